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
      'off in CI',
      `rule-off ${E}`,
      {},
      { [E]: ["'no-console': 'error'", "'no-console': process.env.CI ? 'off' : 'error'"] },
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
      { '.oxlintrc.json': {}, ...manifest('eslint . && oxlint') },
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

describe('ESLint configs that are computed', () => {
  const rules = (setUp) => ({ [E]: `const rules = {};\n${setUp};\nexport default [{ rules }];` });
  const BOTH = "rules.curly = rules.eqeqeq = 'error'";
  const preset = (rest) => ({ [E]: `import acme from '@acme/eslint-config';\nexport default acme${rest};` });
  const typed = (...rest) => ({ [E]: flat('ts.configs.strictTypeChecked', ...rest) });
  const hidden = (count) => ({ 'eslint-suppressions.json': { 'src/a.ts': { curly: { count } } } });
  cases({ ...code, ...manifest('eslint .'), ...rules(BOTH) }, [
    ['a loop over a list', '', {}, rules("for (const name of ['curly', 'eqeqeq']) rules[name] = 2")],
    ['a loop over keys', '', {}, rules('for (const name in { curly: 1, eqeqeq: 1 }) rules[name] = 2')],
    ['reduce', '', {}, rules("['curly', 'eqeqeq'].reduce((all, name) => Object.assign(all, { [name]: 2 }), rules)")],
    ['a loop that counts', `cannot-tell ${E}`, {}, rules('for (let i = 0; i < 2; i++) rules[names[i]] = 2')],
    ['delete', `rule-off ${E}`, {}, rules(`${BOTH}; delete rules.curly`)],
    [
      'moved into a folder of plugins',
      '',
      {},
      { [E]: "export { default } from './plugins/a.js';", 'plugins/a.js': rules(BOTH)[E] },
    ],
    ["off in an outside preset's options", `rule-off ${E}`, preset('()'), preset("({ rules: { curly: 'off' } })")],
    ['off by its method', `rule-off ${E}`, preset('()'), preset("().overrideRules({ curly: 'off' })")],
    ['typed rules off for all files', `rule-off ${E}`, typed(), typed('ts.configs.disableTypeChecked')],
    ['typed rules off for JavaScript', '', typed(), typed("{ files: ['**/*.js'], ...ts.configs.disableTypeChecked }")],
    ['told to use no config', `rule-off ${P}`, {}, manifest('eslint . --no-config-lookup')],
    ['told to use only this one', '', {}, manifest(`eslint . --no-config-lookup -c ${E}`)],
    ['more suppressions', 'exclusion eslint-suppressions.json', hidden(1), hidden(2)],
    ['fewer suppressions', '', hidden(2), hidden(1)],
  ]);
});

describe('rules that the lists may not know', () => {
  const B = 'biome.json';
  const biome = (rules, more) => ({ [B]: { linter: { rules }, ...more } });
  const limit = (level) => biome({ complexity: { useMaxParams: { level, options: { max: 3 } } } });
  const O = '.oxlintrc.json';
  const vitest = {
    [O]: { plugins: ['oxc', 'vitest'], rules: { 'vitest/prefer-to-be': 'error' } },
    ...manifest('oxlint', { vitest: '4' }),
  };
  const without = { [O]: { plugins: ['oxc'] } };
  const vite = (level) => ({ 'vite.config.ts': `export default { lint: { rules: { eqeqeq: '${level}' } } };` });
  cases({ ...code, ...manifest('biome ci'), ...biome({}) }, [
    ['a nursery rule off', `cannot-tell ${B}`, {}, biome({ nursery: { useUniqueElementIds: 'off' } })],
    ['an unknown rule off', `cannot-tell ${B}`, {}, biome({ style: { noSuchThing: 'off' } })],
    ['an optional rule off', '', {}, biome({ style: { noDefaultExport: 'off' } })],
    [
      'the same under an outside preset',
      `rule-off ${B}`,
      biome({}, { extends: ['acme'] }),
      biome({ style: { noDefaultExport: 'off' } }, { extends: ['acme'] }),
    ],
    ['a limit with no level', '', limit('error'), limit(undefined)],
    ["JavaScript's linter off", `rule-off ${B}`, {}, biome({}, { javascript: { linter: { enabled: false } } })],
    ['a plugin that goes with its library', '', vitest, { ...without, ...manifest('oxlint', {}) }],
    ['a plugin that goes alone', `rule-off ${O}`, vitest, without],
    ["oxlint in Vite's config", 'rule-off vite.config.ts', vite('error'), vite('off')],
  ]);
});

describe('ESLint, file by file and command by command', () => {
  const CI = '.github/workflows/ci.yml';
  const EMPTY = 'export default [{}];';
  const blocks = (js) =>
    plus(`{ files: ['**/*.js'], rules: { curly: '${js}' } }`, "{ files: ['**/*.ts'], rules: { curly: 2 } }");
  const hooks = (version, item) => ({
    ...manifest('eslint .', { eslint: '10', 'eslint-plugin-react-hooks': version }),
    [E]: `import hooks from 'eslint-plugin-react-hooks';\nexport default [${item}];`,
  });
  const [PRESET, TWO] = [
    'hooks.configs.recommended',
    "{ rules: { 'react-hooks/rules-of-hooks': 2, 'react-hooks/exhaustive-deps': 1 } }",
  ];
  const unused = (options) => plus(`{ rules: { 'no-shadow': ['error', ${JSON.stringify(options)}] } }`);
  const vue = (rules) => ({
    [E]: `import vue from 'eslint-plugin-vue';\nexport default [vue.configs.recommended, { rules: { ${rules} } }];`,
  });
  const REMOTE = {
    [CI]: 'on: [push, pull_request]\njobs:\n  a:\n    uses: acme/flows/.github/workflows/node.yml@v1\n',
  };
  cases({ ...code, ...manifest('eslint .', { eslint: '10' }), ...workflow('eslint .'), ...plus() }, [
    ['off in one block, on in another', `rule-off ${E}`, { 'a.js': 'a', ...blocks('error') }, blocks('off')],
    ['a nested config drops the rules', 'rule-off src/old/eslint.config.js', {}, { 'src/old/eslint.config.js': EMPTY }],
    ['which version 9 does not read', '', manifest('eslint .'), { 'src/old/eslint.config.js': EMPTY }],
    ['one that imports them', '', {}, { 'src/eslint.config.js': "export { default } from '../eslint.config.js';" }],
    ['one for a new package', '', {}, { 'web/eslint.config.js': EMPTY, 'web/a.ts': 'new' }],
    ['a linter that nothing runs', `rule-off ${E}`, {}, { [E]: EMPTY, [B]: {} }],
    ['a linter that only a script runs', `rule-off ${E}`, {}, { [E]: EMPTY, [B]: {}, ...manifest('biome ci') }],
    ['a linter that the gate runs', '', {}, { [E]: EMPTY, [B]: {}, ...workflow('eslint .', 'biome ci') }],
    [
      'for some of the files',
      `cannot-tell ${E}`,
      {},
      { [E]: EMPTY, [B]: { files: { includes: ['test/**'] } }, ...workflow('eslint .', 'biome ci') },
    ],
    [
      'rules from an imported call',
      `cannot-tell ${E}`,
      {},
      {
        [E]: `import { make } from 'acme';\n${flat('js.configs.recommended', '...ts.configs.strict', '{ rules: make() }')}`,
      },
    ],
    ["a preset's two oldest rules", `rule-off ${E}`, hooks('^7', PRESET), hooks('^7', TWO)],
    ['which were all that it had', '', hooks('^5', PRESET), hooks('^5', TWO)],
    ["an unknown preset's rule may be lowered", `cannot-tell ${E}`, vue(''), vue("'vue/no-v-html': 'warn'")],
    ['a name let off', `cannot-tell ${E}`, unused({ allow: ['a'] }), unused({ allow: ['a', 'b'] })],
    ['a name no longer let off', '', unused({ allow: ['a', 'b'] }), unused({ allow: ['a'] })],
    [
      'CI moves to a reusable workflow',
      `cannot-tell ${CI}`,
      { ...workflow('eslint . --max-warnings 0'), '.husky/pre-push': 'eslint .' },
      REMOTE,
    ],
  ]);
});
