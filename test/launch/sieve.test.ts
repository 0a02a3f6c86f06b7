import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hunksOf, parseRawDiff, splitPatch, stagedPatchArgs } from '../../src/git/changes.ts';
import { AREA_NAMES } from '../../src/judge/areas.ts';
import { watchOf } from '../../src/judge/watch.ts';
import { sieveFor } from '../../src/launch/sieve.ts';
import { anyOf } from '../../src/patterns/stored.ts';
import { findingsAfter } from '../support/findings.ts';
import { readFrom } from '../support/memory.ts';
import { Repo } from '../support/repo.ts';

const STATEMENTS = [
  'expect(add()).toBe(1);',
  'expect(add()).toBe(2);',
  'expect(pay()).toBe(2);',
  'expect(1).toBe(1);',
  '// expect(add()).toBe(1);',
  'add();',
  '/*\nexpect(add()).toBe(1);\n*/',
  "});\nit.only('skips', () => {",
  'return;',
  'try {\n  expect(add()).toBe(1);\n} catch {}',
  'if (false) {\n  expect(add()).toBe(1);\n}',
  '/* eslint-disable */',
  '/* eslint-enable */',
  "});\nit('more', () => {",
  '});\nafterEach(() => {',
];
const body = fc.array(fc.constantFrom(...STATEMENTS), { maxLength: 2 }).map((lines) => lines.join('\n'));
const fileOf = (bodies) => bodies.map((lines, index) => `it('t${index}', () => {\n${lines}\n});\n`).join('');

const SIEVES = readFrom({}, (tree) => AREA_NAMES.flatMap((name) => watchOf(tree, name).sieves ?? []));
const passesSieves = (path, patch) =>
  SIEVES.filter(({ files }) => anyOf(files).test(path)).every((sieve) => hunksOf(patch).every(sieveFor(sieve)));

test('the short cut passes no edit that the full check flags', async () => {
  const edits = fc
    .sample(fc.tuple(body, body, body, body, fc.boolean()), { seed: 3, numRuns: 600 })
    .map(([a, b, c, d, both]) => [fileOf([a, b]), fileOf([c, both ? d : b])]);
  const side = (index) => Object.fromEntries(edits.map((texts, at) => [`${at}.test.js`, texts[index]]));
  const repo = Repo.create(side(0));
  repo.commitUnguarded();
  repo.write(side(1)).git('add', '-A');
  const { raw, patches } = splitPatch(repo.run('git', stagedPatchArgs('HEAD')).stdout);
  const passed = parseRawDiff(raw).changes.filter(({ path }, index) => passesSieves(path, patches[index]));
  expect(passed.length).toBeGreaterThan(30);
  for (const { path } of passed) {
    const [before, after] = edits[Number.parseInt(path, 10)];
    expect(await findingsAfter({ [path]: before }, { [path]: after }), `${before}\n${after}`).toEqual([]);
  }
});

const patchOf = (removed, added) =>
  ['', '@@ ', ...removed.map((line) => `<${line}`), ...added.map((line) => `>${line}`)].join('\n');

test.each([
  ['a.test.js', true, [], ['/**', ' * To do: skip less.', ' */', "it('skips a pending build', () => {", '});']],
  ['a.test.js', false, [], ['/*']],
  ['a.test.js', false, [], ["it['only']('a', () => {"]],
  ['test_a.py', true, ['    """Skips."""'], ['def test_skips():', '    """Ignores it.', '    """']],
  ['test_a.py', false, [], ['"""']],
  ['test_a.py', false, [], ['@pytest.mark.skip(reason="later")']],
  ['test_a.py', false, ['    """', 'def test_b():', '    """'], []],
  ['a.rs', true, [], ['#[cfg(test)]', 'mod tests {']],
  ['a.rs', true, [], ['mod more;']],
  ['a.rs', false, ['pub(in crate::a) mod checks;'], []],
  ['a.rs', false, ['mod checks;'], ['mod other;']],
  ['a.rs', false, [], ['#[ignore = "later"]']],
  ['a_test.go', true, [], ['func TestSkipsBuild(t *testing.T) {', '\tt.Run("ignores a build error", func() {']],
  ['a_test.go', false, [], ['//go:build integration']],
])('%s keeps the short cut: %s (%#)', (path, keeps, removed, added) => {
  expect(passesSieves(path, patchOf(removed, added))).toBe(keeps);
});
