import { expect, test } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { CONFIG } from '../../support/guarded.ts';
import { library } from '../../support/library.mjs';

const RAIL = 'guardrails:\n  - { id: no-log, files: src, forbid: console, reason: Use the logger }\n';
const STEP = 'verify:\n  - { name: test, run: npm test }\n';
const EXTENDS = 'extends: npm:acme@1.0.0\n';
const policy = (text) => ({
  '.harness-guard/policies/acme/origin.yml': 'source: npm:acme@1.0.0\n',
  '.harness-guard/policies/acme/harness-guard.yml': text,
});
const override = (severity) => `overrides:\n  - { paths: test, rules: { tests/deleted: ${severity} } }\n`;
const config = (text) => ({ [CONFIG]: text });

test.each([
  ['a rule that only warns', {}, config('rules:\n  level/dropped: warn\n')],
  ['a group turned off', {}, config('rules:\n  guardrails/*: off\n')],
  ['a rule lowered for a path', {}, config('overrides:\n  - { paths: web, rules: { level/dropped: warn } }\n')],
  ['an ignore', {}, config('ignore: [docs]\n')],
  ['an allowed command', {}, config('allow:\n  - { command: npm publish, reason: Releases }\n')],
  ['lowering by anyone', {}, config('lowering: anyone\n')],
  ['a guardrail removed', config(RAIL), config('')],
  ['a guardrail narrowed', config(RAIL), config(RAIL.replace('src', 'src/api'))],
  ['a check of the score turned off', {}, { '.harness-score.json': { rules: { 'HYG-05': 'off' } } }],
  ['an inherited step replaced', { ...policy(STEP), ...config(EXTENDS) }, config(`${EXTENDS}${STEP}`)],
  [
    'a policy loosened for a path as it is adopted',
    {},
    { ...policy(override('block')), ...config(EXTENDS + override('warn')) },
  ],
  ['a policy that is not fetched', {}, config(EXTENDS)],
  ['a misspelt rule', {}, config('rules:\n  level/droped: warn\n')],
  ['a forbidden line', config(RAIL), { 'src/a.ts': 'console.log(1);\n' }],
  ['a costly pattern', config(RAIL.replace('console', () => "'^(a+)+\\1$'")), { 'src/a.ts': `${'a'.repeat(80)}!` }],
  [
    'a level that would fall even if an unread workflow ran the checks',
    {},
    {
      '.github/workflows/ci.yml':
        'on: [push, pull_request]\njobs:\n  all:\n    uses: acme/ci/.github/workflows/node.yml@v1\n',
      'AGENTS.md': library['AGENTS.md'].replaceAll('#', ''),
      LICENSE: null,
      'README.md': null,
      'package-lock.json': null,
    },
  ],
  ['a check of the score', {}, { LICENSE: null }],
  [
    'the level',
    {},
    {
      LICENSE: null,
      'README.md': null,
      'package-lock.json': null,
      'AGENTS.md': library['AGENTS.md'].replaceAll('#', ''),
    },
  ],
])('%s', async (_name, files, edits) => {
  const findings = await findingsAfter({ ...library, ...files }, edits);
  expect(findings).not.toEqual([]);
  const lines = findings.map(
    ({ severity, rule, path, line, message, fix }) =>
      `${severity} ${rule} ${path}:${line ?? '-'}\n${message}\nFix: ${fix}`,
  );
  expect(lines.join('\n\n')).toMatchSnapshot();
});
