import fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatBaseline, parseBaseline } from '../../src/baseline/baseline.ts';
import { PROJECT, Repo } from '../support/repo.ts';

// Format version 1 as users store it. Every later release must open this text whole.
const VERSION_1 = `version: 1
level: 3
checks: [CI-01, CTX-01]
protections:
  eslint: [eqeqeq = 2, max-warnings <= 0, no-console = -1]
  skill renew: [loads]
accepted:
  - reason: 'Flaky: see #12'
    losses:
      - {protection: 'vitest: lines', from: 90, to: 80}
`;

it('opens and writes format version 1', () => {
  const baseline = parseBaseline(VERSION_1);
  expect(baseline).toEqual({
    state: 'recorded',
    floor: {
      level: 3,
      'score: CI-01': 1,
      'score: CTX-01': 1,
      'eslint: eqeqeq': 2,
      'eslint: max-warnings': '<=0',
      'eslint: no-console': -1,
      'skill renew: loads': 1,
    },
    accepted: [{ protection: 'vitest: lines', from: 90, to: 80, reason: 'Flaky: see #12' }],
  });
  expect(formatBaseline(baseline).replace(/^(#.*)?\n/gm, '')).toBe(VERSION_1);
});

it.each([
  ['', 1, '"version" is missing'],
  [VERSION_1.replace('level: 3', 'level: 9'), 2, '"level" must be (0 | 1 | 2 | 3 | 4), not 9'],
  [VERSION_1.replace("'Flaky: see #12'", "' '"), 8, '"accepted.0.reason" must not be empty'],
  [`version: 1\n<<<<<<< HEAD\n`, 2, 'it holds the markers of a merge conflict'],
  ['version: 2\n', 1, expect.stringContaining('needs a newer harness-guard')],
])('says what is wrong with a broken file (%#)', (text, line, message) => {
  expect(parseBaseline(text).problem).toMatchObject({ line, message });
});

it('reads back whatever it writes, in whatever order it was given', () => {
  const piece = fc.constantFrom(
    'a',
    ' ',
    ': ',
    '#',
    "'",
    '"',
    '\n',
    ' = 2',
    ' <= 1',
    '[',
    ',',
    '*',
    'é',
    '日',
    '<<',
    '1',
    'null',
    '__proto__',
  );
  const text = fc.array(piece, { minLength: 1, maxLength: 5 }).map((pieces) => pieces.join(''));
  const id = fc.array(text, { minLength: 1, maxLength: 2 }).map((parts) => `x${parts.join(': ')}`);
  const strength = fc.constantFrom(1, 2, -1, 87.5, '<=0', '<=12');
  fc.assert(
    fc.property(fc.dictionary(id, strength), (protections) => {
      const floor = { level: 2, ...protections };
      const written = formatBaseline({ floor, accepted: [] });
      expect(parseBaseline(written).floor).toEqual(floor);
      expect(formatBaseline({ floor: Object.fromEntries(Object.entries(floor).reverse()), accepted: [] })).toBe(
        written,
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});

it('passes the format check of a project that has one', () => {
  const floor = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`eslint: rule-${index}`, 1]));
  const accepted = [{ protection: 'a: b', from: 1, to: 0, reason: 'Flaky: see #12' }];
  const repo = Repo.create({ 'baseline.yml': formatBaseline({ floor: { ...floor, level: 1 }, accepted }) });
  const { status, output } = repo.run(`${PROJECT}/node_modules/.bin/biome`, ['format', 'baseline.yml']);
  expect([status, output]).toEqual([0, expect.stringContaining('Checked 1 file')]);
});
