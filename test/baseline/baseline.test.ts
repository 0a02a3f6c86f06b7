import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseBaseline } from '../../src/baseline/baseline.ts';
import { formatAccepted, readAccepted, withFiles } from '../../src/baseline/stored/accepted-files.ts';
import { formatBaseline } from '../../src/baseline/stored/format-2.ts';
import { storedName } from '../../src/baseline/stored/names.ts';
import { isRealReason } from '../../src/baseline/update/reason.ts';
import { readFrom } from '../support/memory.ts';
import { PROJECT, Repo } from '../support/repo.ts';

const VERSION_1 = `version: 1
level: 3
checks: [CI-01, CTX-01]
protections:
  acme: [depth = 2, warnings <= 0, signed]
accepted:
  - reason: 'Flaky: see #12'
    losses:
      - {protection: 'acme: lines', from: 90, to: 80}
`;

const VERSION_2 = `version: 2
level: 3
checks:
  - CI-01
  - CTX-01
protections:
  - name: acme checks the schema
    held by:
      - CI runs ruby tools/all.rb
  - 'acme depth: at least 2'
  - acme is signed
  - 'acme warnings: at most 0'
`;

const SCORE = { level: 3, 'score: CI-01': 1, 'score: CTX-01': 1 };
const withoutComments = (text) => text.replace(/^(#.*)?\n/gm, '');

it('opens format 1, with its accepted losses', () => {
  expect(parseBaseline(VERSION_1)).toEqual({
    state: 'recorded',
    floor: { ...SCORE, 'acme: depth': 2, 'acme: warnings': '<=0', 'acme: signed': 1 },
    heldBy: {},
    accepted: [{ protection: 'acme: lines', from: 90, to: 80, reason: 'Flaky: see #12' }],
  });
});

it('opens and writes format 2', () => {
  const baseline = parseBaseline(VERSION_2);
  expect(baseline).toEqual({
    state: 'recorded',
    floor: { ...SCORE, 'acme checks the schema': 1, 'acme depth': 2, 'acme is signed': 1, 'acme warnings': '<=0' },
    heldBy: { 'acme checks the schema': ['CI runs ruby tools/all.rb'] },
  });
  expect(withoutComments(formatBaseline(baseline))).toBe(VERSION_2);
});

it('opens what a merge can leave: an empty list, and a name twice', () => {
  const text = "version: 2\nlevel: 0\nchecks:\nprotections:\n  - 'a: at least 9'\n  - 'a: at least 5'\n";
  expect(parseBaseline(text).floor).toEqual({ level: 0, a: 9 });
});

it.each([
  ['', 1, '"version" is missing'],
  [VERSION_1.replace("'Flaky: see #12'", "' '"), 7, '"accepted.0.reason" must not be empty'],
  [VERSION_2.replace('level: 3', 'level: 9'), 2, '"level" must be (0 | 1 | 2 | 3 | 4), not 9'],
  [`${VERSION_2}  - acme: at least 3\n`, 13, '"protections.4" must be a quoted name, or a "name" with "held by"'],
  ['version: 2\n<<<<<<< HEAD\n', 2, 'it holds the markers of a merge conflict'],
  ['version: 3\n', 1, expect.stringContaining('needs a newer harness-guard')],
])('says what is wrong with a broken baseline (%#)', (text, line, message) => {
  expect(parseBaseline(text).problem).toMatchObject({ line, message });
});

const PIECES = [
  'a',
  ' ',
  ': ',
  '#',
  "'",
  '"',
  '\\',
  '\n',
  ': at least 2',
  ': at most 1',
  '[',
  '- ',
  '*',
  'é',
  '日',
  '😀',
  '1',
  'null',
  '__proto__',
  "it's ".repeat(30),
];
const text = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
const name = text.map(storedName);
const strength = fc.constantFrom(1, 2, 87.5, '<=0', '<=12');

it('reads back whatever it writes, in short lines, in whatever order it was given', () => {
  fc.assert(
    fc.property(fc.dictionary(name, strength), name, (protections, holder) => {
      const floor = { level: 2, ...protections };
      const heldBy = Object.fromEntries(
        Object.keys(floor).flatMap((one, index) => (index % 3 ? [] : [[one, [holder]]])),
      );
      const written = formatBaseline({ floor, heldBy });
      expect(parseBaseline(written)).toEqual({ state: 'recorded', floor, heldBy });
      expect(written.split('\n').filter((line) => line.length > 200)).toEqual([]);
      expect(formatBaseline({ floor: Object.fromEntries(Object.entries(floor).reverse()), heldBy })).toBe(written);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('keeps two long names apart, and leaves a stored name as it is', () => {
  const names = ['a', 'b'].map((end) => storedName(`${'long '.repeat(50)}${end}`));
  expect(new Set(names).size).toBe(2);
  expect(names.map(storedName)).toEqual(names);
});

const filesOf = (entries, packages = []) => Object.fromEntries(formatAccepted(withFiles(entries, [], packages)));
const loss = { protection: 'CI runs tests', from: 1, to: 0, reason: 'Flaky: see #12' };

it('reads back whatever accepted loss it writes', async () => {
  await fc.assert(
    fc.asyncProperty(name, text, strength, async (protection, why, from) => {
      const entry = { protection, from, to: 0, reason: `Since ${why}.`, until: '2030-01-31', path: 'a/b.yml' };
      expect((await readFrom(filesOf([entry]), readAccepted)).entries).toMatchObject([entry]);
    }),
    { seed: 2, numRuns: 100 },
  );
});

it('gives each loss a file in the folder of its package', () => {
  const paths = ['packages/api/src/a.ts', 'packages/api/b.ts', 'packages/apis/c.ts', 'ci.yml'];
  const files = Object.keys(
    filesOf(
      paths.map((path) => ({ ...loss, path })),
      ['', 'packages/api'],
    ),
  );
  expect(files.map((file) => file.replace(/-[0-9a-f]{8}/, ''))).toEqual([
    '.harness-guard/accepted/packages/api/ci-runs-tests.yml',
    '.harness-guard/accepted/packages/api/ci-runs-tests-2.yml',
    '.harness-guard/accepted/ci-runs-tests.yml',
    '.harness-guard/accepted/ci-runs-tests-2.yml',
  ]);
});

const LOSSES = 'losses: [{ protection: a, from: 1, to: 0 }]\n';

it.each([
  [`reason: Flaky\nuntil: 2030-02-30\n${LOSSES}`, 2, '"until" must be a day of the calendar, written YYYY-MM-DD'],
  [`reason: Flaky\nuntil: 20300201\n${LOSSES}`, 2, '"until" must be a day of the calendar, written YYYY-MM-DD'],
  [`reason: Flaky\nuntill: 2030-02-01\n${LOSSES}`, 2, 'unknown key "untill"; the nearest known one is "until"'],
  [LOSSES, 1, '"reason" is missing'],
  ['reason: Flaky\nlosses: []\n', 2, '"losses" must name a protection'],
  [`<<<<<<< HEAD\nreason: Flaky\n${LOSSES}`, 1, 'it holds the markers of a merge conflict'],
])('says what is wrong with a broken accepted loss (%#)', async (content, line, message) => {
  const path = '.harness-guard/accepted/a.yml';
  const files = { [path]: content, '.harness-guard/accepted/README.md': 'Ask the platform team.\n' };
  expect(await readFrom(files, readAccepted)).toEqual({ entries: [], problems: [{ path, line, message }] });
});

it('takes no placeholder for a reason', () => {
  expect(['why', '"Why?"', '<reason>', 'TODO', 'n/a', '...', ' ', 'x'].filter(isRealReason)).toEqual([]);
  expect(['Flaky', '#12', '不要', 'Why not'].every(isRealReason)).toBe(true);
});

it('passes the format check of a project that has one', () => {
  const floor = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`eslint: rule-${index}`, 1]));
  const repo = Repo.create({
    'baseline.yml': formatBaseline({ floor: { ...floor, level: 1 }, heldBy: {} }),
    ...filesOf([loss]),
  });
  const { status, output } = repo.run(`${PROJECT}/node_modules/.bin/biome`, ['format', '.']);
  expect([status, output]).toEqual([0, expect.stringContaining('Checked 2 files')]);
});
