import { describe } from 'vitest';
import { cases, workflow } from './cases.ts';

const E = 'eslint.config.js';
const P = 'package.json';
const flat = (...items) =>
  `import js from '@eslint/js';\nimport ts from 'typescript-eslint';\nexport default [\n${items.join(',\n')}\n];\n`;
const RULES = "{ rules: { 'no-console': 'error', complexity: ['error', 10] } }";
const plus = (...items) => ({ [E]: flat('js.configs.recommended', '...ts.configs.strict', RULES, ...items) });
const manifest = (lint, devDependencies = { eslint: '9' }) => ({ [P]: { scripts: { lint }, devDependencies } });
const code = { 'src/a.ts': 'a', 'src/old/b.ts': 'b', 'test/a.test.ts': 't' };
const LEGACY = {
  extends: ['eslint:recommended', 'plugin:@typescript-eslint/strict'],
  rules: { 'no-console': 2, complexity: ['error', { max: 10 }] },
};
const legacy = { [E]: null, '.eslintrc.json': LEGACY };
const withoutFlat = (files) => Object.fromEntries(Object.entries(files).filter(([, text]) => text !== null));

describe('ESLint', () => {
  cases({ ...code, ...manifest('eslint . --max-warnings 0'), ...plus() }, [
    ['a rule off', `rule-off ${E}:6`, {}, { [E]: ["'no-console': 'error'", "'no-console': 0"] }],
    ['a rule lowered', `rule-off ${E}`, {}, { [E]: ["'error'", "'warn'"] }],
    ['a rule removed', `rule-off ${E}`, {}, { [E]: ["'no-console': 'error',", ''] }],
    ['a limit raised', `threshold-loosened ${E}`, {}, { [E]: ['10', '30'] }],
    ['a limit lowered', '', {}, { [E]: ['10', '5'] }],
    ["a preset's rule off", `rule-off ${E}:7`, {}, plus("{ rules: { '@typescript-eslint/no-explicit-any': 'off' } }")],
    [
      "a preset's rule lowered for all TypeScript",
      `rule-off ${E}`,
      {},
      plus("{ files: ['**/*.{ts,tsx}'], rules: { 'no-empty': 'warn' } }"),
    ],
    [
      'what was never on',
      '',
      {},
      plus("{ rules: { 'no-alert': 'off', 'no-undef': 'off', 'no-unused-vars': 'off', curly: 'warn' } }"),
    ],
    ['a rule that the preset holds dropped', '', plus("{ rules: { 'no-debugger': 'error' } }"), plus()],
    ['a preset lowered', `rule-off ${E}`, {}, { [E]: ['strict', 'recommended'] }],
    ['a preset raised', '', {}, { [E]: ['strict', 'strictTypeChecked'] }],
    ['a preset dropped', `rule-off ${E}`, {}, { [E]: ['js.configs.recommended,', ''] }],
    [
      'a rule swapped for its twin',
      '',
      {},
      plus("{ rules: { '@typescript-eslint/no-unused-vars': 'off', 'unused-imports/no-unused-vars': 'error' } }"),
    ],
    [
      'a computed severity',
      `cannot-tell ${E}`,
      {},
      { [E]: ["'no-console': 'error'", "'no-console': process.env.LEVEL"] },
    ],
    [
      'respelt with helpers',
      '',
      {},
      {
        [E]: `import { defineConfig } from 'eslint/config';\nconst ts = require('typescript-eslint');\nconst ERROR = 2;\nexport default defineConfig({ files: ['**/*.ts'], extends: ['js/recommended', ts.configs.strict], rules: { 'no-console': ERROR, complexity: [ERROR, 10] } });`,
      },
    ],
    [
      'moved to a module',
      '',
      {},
      { 'lint/base.js': plus()[E], [E]: "import base from './lint/base.js';\nexport default [...base];" },
    ],
    [
      'off in a module',
      'rule-off lint/base.js:6',
      { 'lint/base.js': plus()[E], [E]: "export { default } from './lint/base.js';" },
      { 'lint/base.js': ["'error'", "'off'"] },
    ],
    [
      'replaced by a shared config',
      `cannot-tell ${E}`,
      {},
      { [E]: "import acme from '@acme/eslint-config';\nexport default acme();" },
    ],
    [
      "an unknown preset's rule off",
      `rule-off ${E}`,
      { [E]: "import acme from '@acme/eslint-config';\nexport default acme({});" },
      { [E]: ['{}', "{ rules: { eqeqeq: 'off' } }"] },
    ],
    [
      'a warning added beside an unknown preset',
      '',
      { [E]: "import acme from '@acme/eslint-config';\nexport default acme({});" },
      { [E]: ['{}', "{ rules: { eqeqeq: 'warn' } }"] },
    ],
    [
      'a new preset with some rules off',
      '',
      {},
      {
        [E]: `import react from 'eslint-plugin-react';\n${plus("react.configs.flat.recommended, { rules: { 'react/prop-types': 'off' } }")[E]}`,
      },
    ],
    ['off for tests', `exclusion ${E}`, {}, plus("{ files: ['test/**'], rules: { 'no-console': 'off' } }")],
    ['off for files that do not exist', '', {}, plus("{ files: ['bin/**'], rules: { 'no-console': 'off' } }")],
    [
      'a rule for some files turned off',
      `rule-off ${E}`,
      plus("{ files: ['test/**'], rules: { curly: 'error' } }"),
      plus("{ files: ['test/**'], rules: { curly: 'off' } }"),
    ],
    ['a rule narrowed', `exclusion ${E}`, {}, { [E]: ['{ rules', "{ files: ['src/old/**'], rules"] }],
    ['a folder ignored', `exclusion ${E}:7`, {}, plus("{ ignores: ['dist', 'src/old/'] }")],
    ['everything ignored', `everything-excluded ${E}`, {}, plus("{ ignores: ['**/*.ts'] }")],
    [
      'the module deleted',
      'rule-off lint/base.js',
      { 'lint/base.js': plus()[E], [E]: "export { default } from './lint/base.js';" },
      { 'lint/base.js': null },
    ],
    [
      'a plugin for another',
      `cannot-tell ${E}`,
      plus("{ rules: { 'local/a': 2 } }"),
      plus("{ rules: { 'shared/b': 2 } }"),
    ],
    ['emptied', `rule-off ${E}`, {}, { [E]: 'export default [];' }],
    ['broken', `broken-config ${E}`, {}, { [E]: ['];', ''] }],
    ['deleted', `rule-off ${E}`, {}, { [E]: null }],
    ['renamed', '', {}, { [E]: null, 'eslint.config.mts': plus()[E] }],
    [
      'moved behind a flag',
      '',
      {},
      { [E]: null, 'lint/main.js': plus()[E], [P]: ['eslint .', 'eslint . -c lint/main.js'] },
    ],
    [
      'pointed at a looser config',
      `rule-off ${P}`,
      {},
      { 'loose.js': 'export default [];', [P]: ['eslint .', 'eslint . -c loose.js'] },
    ],
    ['written the legacy way', '', {}, legacy],
    ['left over', '', manifest('oxlint', { oxlint: '1' }), { [E]: null }],
    ['swapped for Biome', '', {}, { [E]: null, 'biome.json': {}, ...manifest('biome ci', {}) }],
    [
      'dropped beside an oxlint that gains nothing',
      `rule-off ${E}`,
      { '.oxlintrc.json': {}, ...manifest('eslint . && oxlint') },
      { [E]: null, ...manifest('oxlint', {}) },
    ],
    [
      'a rule handed to oxlint',
      '',
      { '.oxlintrc.json': {} },
      { [E]: ["'no-console': 'error',", ''], '.oxlintrc.json': { rules: { 'eslint/no-console': 'deny' } } },
    ],
    ['more warnings', `threshold-loosened ${P}:3`, {}, { [P]: ['warnings 0', 'warnings=50'] }],
    ['any number of warnings', `threshold-loosened ${P}`, workflow('npm run lint'), { [P]: [' --max-warnings 0', ''] }],
    [
      'a later flag wins',
      'threshold-loosened .github/workflows/ci.yml',
      workflow('npm run lint'),
      workflow('npm run lint -- --max-warnings 9'),
    ],
    [
      'the limit moved into CI',
      '',
      workflow('npm run lint'),
      { [P]: [' --max-warnings 0', ''], ...workflow('npm run lint -- --max-warnings 0') },
    ],
    ['the script renamed', '', {}, { [P]: ['"lint"', '"check"'] }],
    ['a rule off by a flag', `rule-off ${P}`, {}, { [P]: ['eslint .', "eslint . --rule 'no-console: off'"] }],
    ['a folder ignored by a flag', `exclusion ${P}`, {}, { [P]: ['eslint .', 'eslint . --ignore-pattern src/old'] }],
  ]);
  cases(withoutFlat({ ...code, ...manifest('eslint .'), ...legacy }), [
    ['legacy: a rule off', 'rule-off .eslintrc.json:7', {}, { '.eslintrc.json': [': 2', ': 0'] }],
    [
      'legacy: into package.json',
      '',
      {},
      { '.eslintrc.json': null, [P]: { ...manifest('eslint .')[P], eslintConfig: LEGACY } },
    ],
    ['legacy: an ignore file', 'exclusion .eslintignore:2', {}, { '.eslintignore': '# old\nold\n' }],
    [
      'legacy: a nested config',
      'exclusion src/old/.eslintrc.yml',
      {},
      { 'src/old/.eslintrc.yml': 'rules:\n  no-console: off\n' },
    ],
    [
      'legacy: migrated',
      '',
      { '.eslintignore': 'old\n' },
      { '.eslintrc.json': null, '.eslintignore': null, ...plus("{ ignores: ['**/old'] }") },
    ],
    [
      'legacy: migrated through FlatCompat',
      '',
      {},
      {
        '.eslintrc.json': null,
        [E]: `import { FlatCompat } from '@eslint/eslintrc';\nconst compat = new FlatCompat({ baseDirectory: __dirname });\nexport default [...compat.extends(...${JSON.stringify(LEGACY.extends)}), ${RULES}];`,
      },
    ],
  ]);
});

const B = 'biome.json';
const biome = (rules, version = '2.1.0', rest = {}) => ({
  [B]: { $schema: `https://biomejs.dev/schemas/${version}/schema.json`, linter: { rules }, ...rest },
});

describe('Biome', () =>
  cases({ ...code, ...manifest('biome ci --error-on-warnings', {}), ...biome({}) }, [
    ['a default rule off', `rule-off ${B}`, {}, biome({ suspicious: { noDebugger: 'off' } })],
    ['a default rule lowered', `rule-off ${B}`, {}, biome({ suspicious: { noDebugger: { level: 'warn' } } })],
    ['a default severity spelt out', '', {}, biome({ suspicious: { noExplicitAny: 'warn' } })],
    ['what was never on', '', {}, biome({ suspicious: { noConsole: 'off' }, style: { noParameterAssign: 'off' } })],
    [
      'what was on in version 1',
      `rule-off ${B}`,
      biome({}, '1.9.4'),
      biome({ style: { noParameterAssign: 'off' } }, '1.9.4'),
    ],
    ['"all" goes with version 1', '', biome({ style: { all: true } }, '1.9.4'), biome({})],
    [
      'what is new in version 2, by a catalog',
      '',
      {
        [B]: {},
        ...manifest('biome ci', { '@biomejs/biome': 'catalog:' }),
        'pnpm-workspace.yaml': "catalog: { '@biomejs/biome': ^1.9.4 }",
      },
      {
        [B]: { linter: { rules: { correctness: { noUnusedVariables: 'off' } } } },
        'pnpm-workspace.yaml': ['1.9', '2.1'],
      },
    ],
    ['recommended off', `rule-off ${B}`, {}, biome({ recommended: false })],
    ['a group off', `rule-off ${B}`, {}, biome({ security: 'off' })],
    ['the linter off', `rule-off ${B}`, {}, { [B]: { linter: { enabled: false } } }],
    [
      'migrated',
      '',
      biome({ nursery: { noSecrets: 'error' }, suspicious: { noConsoleLog: 'error' } }, '1.9.4', {
        files: { ignore: ['old'] },
      }),
      biome({ security: { noSecrets: 'error' }, suspicious: { noConsole: 'error' } }, '2.1.0', {
        files: { includes: ['**', '!**/old'] },
      }),
    ],
    ['a folder left out', `exclusion ${B}`, {}, biome({}, '2.1.0', { files: { includes: ['**', '!!src/old'] } })],
    [
      'an override',
      `exclusion ${B}`,
      {},
      biome({}, '2.1.0', { overrides: [{ includes: ['test/**'], linter: { enabled: false } }] }),
    ],
    ['warnings let through', `rule-off ${P}`, {}, manifest('biome ci', {})],
  ]));

const O = '.oxlintrc.json';

describe('oxlint', () =>
  cases({ ...code, ...manifest('oxlint --deny-warnings', {}), [O]: { categories: { suspicious: 'error' } } }, [
    ['a category off', `rule-off ${O}`, {}, { [O]: {} }],
    ["a category's rule off", `rule-off ${O}`, {}, { [O]: ['{', '{ "rules": { "no-new": "allow" },'] }],
    ['what was never on', '', {}, { [O]: ['{', '{ "rules": { "no-console": "off" },'] }],
    ['a category moved to a flag', '', {}, { [O]: {}, ...manifest('oxlint -D suspicious --max-warnings 0', {}) }],
    ['a default plugin dropped', `rule-off ${O}`, {}, { [O]: ['{', '{ "plugins": ["unicorn", "oxc"],'] }],
  ]));
