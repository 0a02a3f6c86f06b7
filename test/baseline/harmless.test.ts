import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { lossesBetween } from '../../src/baseline/compare.ts';
import { State } from '../../src/baseline/state.ts';
import { library, skill, workflow } from '../support/library.mjs';
import { changed, snapshotOf } from '../support/memory.ts';
import { asText } from '../support/repo.ts';

const ADDITIONS = [
  { '.claude/skills/lend/SKILL.md': skill('lend') },
  { '.github/workflows/audit.yml': workflow('npm audit') },
  { '.husky/pre-push': 'npm test\n' },
  { '.cursor/hooks.json': { version: 1, hooks: { beforeShellExecution: [{ command: 'sh .claude/gate.sh' }] } } },
  { 'mypy.ini': '[mypy]\nstrict = True\n' },
  { 'test/fine.test.ts': "it('adds up', () => {});\n" },
];

function shuffled(value, random) {
  if (Array.isArray(value)) return value.map((item) => shuffled(item, random));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, item]) => [random.next().value, key, shuffled(item, random)]);
  return Object.fromEntries(entries.sort(([a], [b]) => a - b).map(([, key, item]) => [key, item]));
}

function resaved(path, content, { random, indent, flow, windows }) {
  let text = asText(content);
  if (path.endsWith('.json')) text = JSON.stringify(shuffled(content, random), null, indent);
  if (path.endsWith('.yml'))
    text = stringify(shuffled(parse(text), random), { collectionStyle: flow ? 'flow' : 'block' });
  return windows ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text;
}

it('reordering keys and reformatting leave the baseline alone, and with additions lose nothing', async () => {
  const base = State.of(snapshotOf(library));
  const style = fc.record({
    random: fc.infiniteStream(fc.nat()),
    indent: fc.nat(4),
    flow: fc.boolean(),
    windows: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(style, fc.subarray(ADDITIONS), async (how, additions) => {
      const files = Object.entries(library).map(([path, content]) => [path, resaved(path, content, how)]);
      const same = State.of(changed(base.snapshot, Object.fromEntries(files)));
      expect(same.protections).toEqual(base.protections);
      const more = State.of(changed(same.snapshot, Object.assign({}, ...additions)));
      expect(await lossesBetween(base, more)).toEqual([]);
    }),
    { seed: 5, numRuns: 60 },
  );
});
