import { expect, test } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { workflow } from '../../support/library.mjs';

const TESTS = "it('adds', () => {\n  expect(add()).toBe(1);\n});\nit('pays', () => {\n  expect(pay()).toBe(2);\n});\n";

test.each([
  ['tests/focused', TESTS.replace('it(', 'it.only(')],
  ['tests/skipped', TESTS.replaceAll('it(', 'it.skip(')],
  ['tests/emptied', TESTS.replace('.toBe(1)', '')],
  ['tests/deleted', '\n'],
  ['sensors/file-suppressed', `// @ts-nocheck\n/* eslint-disable eqeqeq, no-var */\n${TESTS}`],
])('%s', async (rule, text) => {
  const findings = await findingsAfter({ 'a.test.ts': TESTS }, { 'a.test.ts': text });
  expect(new Set(findings.map((finding) => finding.rule))).toEqual(new Set([rule]));
  expect(
    findings.map(({ line, message, fix }) => `${line ?? '-'}: ${message} Fix: ${fix}`).join('\n'),
  ).toMatchSnapshot();
});

const config = (test) => ({
  'vitest.config.js': `import { slow } from 'acme';\nexport default { test: { ${test} } };\n`,
});
const CI = '.github/workflows/ci.yml';

test.each([
  ['tests/not-run', config("exclude: ['a.test.ts']")],
  ['tests/not-run', config("testNamePattern: 'adds'")],
  ['tests/not-run', config('exclude: slow')],
  ['tests/not-run', { [CI]: workflow('npx vitest run') }],
  ['tests/not-run', { 'a.test.ts': null, 'test/a.ts': TESTS }],
  ['tests/none-run', config("include: ['spec/**']")],
])('%s (%#)', async (rule, edits) => {
  const skipping = "it.skipIf(!process.env.DB_URL)('saves', () => {});\n";
  const files = { ...config(''), [CI]: workflow('DB_URL=x npx vitest run'), 'a.test.ts': TESTS, 'b.test.ts': skipping };
  const findings = (await findingsAfter(files, edits)).filter((finding) => finding.rule === rule);
  expect(findings).toHaveLength(1);
  expect(`${findings[0].path}: ${findings[0].message} Fix: ${findings[0].fix}`).toMatchSnapshot();
});
