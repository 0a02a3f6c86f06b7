import { expect, test } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';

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
