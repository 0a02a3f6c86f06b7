import fc from 'fast-check';
import { expect, it } from 'vitest';
import { closed, evaluate, holds, interpolate } from '../../../src/harness/ci/expression.ts';
import { legsOf } from '../../../src/harness/ci/matrix.ts';

const context = {
  github: { event_name: 'push', labels: [{ name: 'ci' }] },
  matrix: closed({ node: 20 }),
  BRANCH: 'main',
};

it.each([
  ["github.event_name == 'PUSH'", true],
  ["${{ GitHub['event_name'] != 'push' }}", false],
  ["matrix.node == '20' && matrix.node >= 18", true],
  ['matrix.absent', false],
  ['github.absent', undefined],
  ['!github.absent', undefined],
  ['github.absent && false', false],
  ['github.absent || true', true],
  ["(github.absent || 'x') == 'x'", undefined],
  ['true || false && false', true],
  ["contains(github.labels.*.name, 'ci')", true],
  [`contains(fromJSON('["push", "schedule"]'), github.event_name)`, true],
  ["startsWith(format('{0}-x', matrix.node), '20-')", true],
  ['${{ false }} && more', true],
  ['$BRANCH =~ /^ma/ && $BRANCH != "dev"', true],
  ['$ABSENT !~ /x/', undefined],
  ["and(succeeded(), notIn(BRANCH, 'dev', 'main'))", false],
  ['false &&', undefined],
  ['(false', undefined],
  ['constructor(1)', undefined],
])('%s is %s', (condition, expected) => expect(holds(condition, context)).toBe(expected));

it('leaves what is unknown as a variable', () => {
  expect(interpolate('a ${{ matrix.node }} ${{ vars.X }}${{ matrix.absent }}', context)).toBe('a 20 ${UNKNOWN}');
});

it('never throws', () => {
  const pieces = fc.constantFrom(
    '(',
    ')',
    '[',
    ']',
    '.',
    '*',
    '!',
    '&&',
    '=~',
    "'",
    '/(/',
    'github',
    'format',
    ',',
    '1',
    '$A',
  );
  fc.assert(
    fc.property(fc.array(pieces), (parts) => void evaluate(parts.join(' '), context)),
    { seed: 1, numRuns: 2000 },
  );
  expect(evaluate('('.repeat(50_000), context)).toBeUndefined();
});

it('expands a matrix as GitHub does', () => {
  const include = [{ color: 'green' }, { os: 'b', node: 1, color: 'red' }, { os: 'c' }];
  const legs = legsOf({ os: ['a', 'b'], node: [1, 2], exclude: [{ os: 'a', node: 1 }], include }, {});
  expect(legs.map((leg) => Object.values(leg).join(' '))).toEqual(['a 2 green', 'b 1 red', 'b 2 green', 'c']);
  expect(legsOf('${{ fromJSON(needs.plan.outputs.matrix) }}', {})).toEqual([{}]);
});
