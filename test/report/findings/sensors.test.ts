import { expect, test } from 'vitest';
import { applied, workflow } from '../../judge/sensors/cases.ts';
import { findingsAfter } from '../../support/findings.ts';
import { fake } from '../../support/guidance.ts';

const E = 'eslint.config.js';
const CI = '.github/workflows/ci.yml';
const project = {
  ...{ 'src/a.ts': 'a', 'src/old/b.ts': 'b', '.gitignore': '.env\n' },
  ...workflow('eslint . --max-warnings 0', 'tsc', 'vitest run --coverage'),
  'tsconfig.json': { compilerOptions: { strict: true } },
  'vitest.config.ts': 'export default { test: { coverage: { thresholds: { lines: 90 } } } };\n',
  [E]: `export default [
  {
    rules: {
      curly: 'error',
      eqeqeq: 'error',
      complexity: ['error', 9],
      'no-shadow': ['error', { allow: [] }],
    },
  },
];
`,
};

test.each([
  ['a rule is deleted', { [E]: ["      eqeqeq: 'error',\n", ''] }],
  [
    'a rule is off, and one only warns where warnings fail',
    { [E]: [/'error',\n.*'error'/, "'warn',\n      eqeqeq: 'off'"] },
  ],
  [
    'a rule is lowered, and warnings pass',
    { [E]: ["curly: 'error'", "curly: 'warn'"], [CI]: [' --max-warnings 0', ''] },
  ],
  ['a limit rises', { [E]: ['9', '12'] }],
  ['a flag goes', { [CI]: [' --max-warnings 0', ''] }],
  ['a floor falls', { 'vitest.config.ts': ['90', '60'] }],
  ['strict goes', { 'tsconfig.json': ['true', 'false'] }],
  ['a config is deleted', { 'tsconfig.json': null }],
  ['a config breaks', { 'tsconfig.json': ['true', 'tru e'] }],
  ['a folder is ignored', { [E]: ['];', "  { ignores: ['src/old'] },\n];"] }],
  ['a rule is off in a folder', { [E]: ['];', "  { files: ['src/old/**'], rules: { curly: 'off' } },\n];"] }],
  ['everything is ignored', { [E]: ['];', "  { ignores: ['src'] },\n];"] }],
  ['a preset takes over', { [E]: "import acme from '@acme/eslint-config';\nexport default acme;\n" }],
  ['an option is added', { [E]: ['[]', "['done']"] }],
  ['a credential is added', { 'AGENTS.md': `Use ${fake('ghp_', 36)}\n` }],
  ['an env file is let in', { '.gitignore': '.env\n!.env\n' }],
])('%s', async (_, edits) => {
  const findings = await findingsAfter(project, applied(project, edits));
  expect(findings.filter(({ rule }) => /^(sensors|secrets)\//.test(rule))).toMatchSnapshot();
});
