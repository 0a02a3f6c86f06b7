// Follows docs/tutorial.md. A "sh" block is run, a "text" block must be in what it printed, and any other block is
// the content of the file that the paragraph above it ends with.
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { cleanEnv, ENTRY, PROJECT, Repo } from '../support/repo.ts';

const tutorial = fs.readFileSync(path.join(PROJECT, 'docs/tutorial.md'), 'utf8');
const blocks = [...tutorial.matchAll(/(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$/gms)];

/** Stands in for `npm install`, which would need the network: this project has both tools already. */
const INSTALL = `mkdir node_modules && ln -s '${PROJECT}/node_modules/.bin' node_modules/.bin && echo {} > package-lock.json`;

it('climbs from L0 to L4, and locks in each level', () => {
  const bin = new Repo().write({ 'harness-guard': `#!/bin/sh\nexec '${process.execPath}' '${ENTRY}' "$@"\n` });
  const env = { PATH: `${bin.dir}${path.delimiter}${cleanEnv.PATH}` };
  const repo = new Repo();
  let printed = '';

  for (const [, file, language, text] of blocks) {
    if (language === 'sh') {
      const { status, output } = repo.run('sh', ['-ec', text.replace(/^npm install$/m, INSTALL)], { env });
      expect(status, `${text}\n${output}`).toBe(0);
      printed = output;
    } else if (language === 'text') {
      for (const line of text.trimEnd().split('\n')) expect(printed).toContain(line);
    } else {
      repo.write({ [file]: text });
    }
  }

  const floors = repo.git('log', '--reverse', '-p', '--', '.harness-guard/baseline.yml').match(/(?<=^\+level: )\d/gm);
  expect(floors).toEqual(['0', '1', '2', '3', '4']);
  const { timeline, refused } = JSON.parse(repo.guard(['history', '--json']).stdout);
  expect([timeline.map(({ level }) => level), refused]).toEqual([[0, 1, 2, 3, 4], []]);
});
