// policies/file-types.yml is what pre-commit's own library says. `npm run test:tools -- file-types -u` writes it.
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { projectOf, shell } from './support.ts';

const LIST = `
import json
from importlib.metadata import version
from identify.extensions import EXTENSIONS, NAMES
print(json.dumps([version("identify"), [(prefix + name, sorted(tags)) for prefix, table in (("*.", EXTENSIONS), ("", NAMES)) for name, tags in table.items()]]))
`;

test('the table of file types is the one that pre-commit uses', async () => {
  const [version, files] = JSON.parse(shell(projectOf({ 'list.py': LIST }), 'python list.py').stdout);
  const types = {};
  for (const [name, tags] of files) for (const tag of tags) types[tag] = `${types[tag] ?? ''} ${name}`.trim();
  const { text, ...others } = types;
  const header = `# The files of each of pre-commit's types, from identify ${version}. Written by test/tools/file-types.real.ts.\n`;
  const table = stringify(others, { sortMapEntries: true, lineWidth: 120 });
  await expect(header + table).toMatchFileSnapshot('../../policies/file-types.yml');
});
