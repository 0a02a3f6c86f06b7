import fc from 'fast-check';
import { expect, test } from 'vitest';
import { translated } from '../../../src/baseline/format-1/names.ts';
import { sensors } from '../../../src/judge/sensors/index.ts';
import { harnessOf } from '../../support/memory.ts';
import { findingsIn } from './cases.ts';

const protectionsOf = async (files) =>
  Object.fromEntries(sensors.recorded(await harnessOf(files)).map(({ name, strength }) => [name, strength]));

test('an inherited setting is recorded once', async () => {
  const packages = ['a', 'b', 'c'].map((name) => [`${name}/tsconfig.json`, { extends: '../tsconfig.base.json' }]);
  const files = {
    ...Object.fromEntries(packages),
    'tsconfig.base.json': { compilerOptions: { strict: true, noUnusedLocals: false } },
    'package.json': { scripts: { lint: 'eslint --max-warnings 3' } },
    'api/ruff.toml': 'select = ["B"]\nignore = ["B008", "E501"]',
  };
  expect(await protectionsOf(files)).toEqual({
    'TypeScript strict is on': 1,
    'ESLint max-warnings': '<=3',
    'Ruff in api rule B is on': 1,
  });
});

test('a chain of over 32 configs is reported, not followed', async () => {
  const chain = Array.from({ length: 40 }, (_, index) => [`c${index}.json`, { extends: `./c${index + 1}.json` }]);
  const files = { ...Object.fromEntries(chain), 'c40.json': { compilerOptions: { strict: true } } };
  expect(await protectionsOf({ ...files, 'tsconfig.json': { extends: './c0.json' } })).toEqual({});
});

const RULES = ['no-debugger', 'no-console', 'curly', 'eqeqeq', 'import/no-cycle', 'no-empty'];
const levels = fc.dictionary(fc.constantFrom(...RULES), fc.integer({ min: 0, max: 2 }));

test('raising rules, in any order and any format, loses nothing', () =>
  fc.assert(
    fc.asyncProperty(levels, levels, async (rules, raises) => {
      const raised = Object.entries(rules).map(([rule, level]) => [
        rule,
        ['off', 'warn', 'error'][Math.max(level, raises[rule] ?? 0)],
      ]);
      const flat = `import js from '@eslint/js';\r\nexport default [js.configs.recommended, { rules: ${JSON.stringify(Object.fromEntries(raised.reverse()))} }];`;
      const files = { 'a.js': 'a', '.eslintrc.json': { extends: 'eslint:recommended', rules } };
      expect(await findingsIn('sensors', files, { '.eslintrc.json': null, 'eslint.config.js': flat })).toEqual([]);
    }),
    { seed: 1, numRuns: 40 },
  ));

const KEYS =
  'extends rules overrides files include exclude compilerOptions linter linters enable ignore select tool ruff mypy coverage status project parameters includes level constructor';
const { value: anything } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, -1, 2, '', 'off', '..', '[', '**', '//', 'constructor'),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...KEYS.split(' ')), tie('value'), { maxKeys: 4 }),
  ),
}));
const NAMES = [
  'tsconfig.json',
  '.eslintrc.json',
  'biome.json',
  '.oxlintrc.json',
  '.golangci.json',
  '.rubocop.yml',
  'pyrightconfig.json',
  'codecov.yml',
  'phpstan.neon',
  '.nycrc',
];

test('a config of any shape can be judged', () =>
  fc.assert(
    fc.asyncProperty(anything, anything, async (old, now) => {
      const configs = (value) => ({
        ...Object.fromEntries(NAMES.map((name) => [name, JSON.stringify(value)])),
        'eslint/eslint.config.js': `export default ${JSON.stringify(value)}`,
      });
      const code = Object.fromEntries(['ts', 'go', 'rb', 'py', 'php'].map((ending) => [`eslint/a.${ending}`, 'a']));
      for (const loss of await findingsIn('sensors', { ...code, ...configs(old) }, configs(now)))
        expect(loss.message).not.toMatch(/undefined|NaN/);
    }),
    { seed: 1, numRuns: 150 },
  ));

test('turning off a rule in one block is never silent, wherever the block applies', () =>
  fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.constantFrom('a', 'b', 'c'), { minLength: 1 }),
      fc.nat(),
      async (folders, pick) => {
        const config = (off) =>
          `export default ${JSON.stringify(folders.map((one) => ({ files: [`${one}/**`], rules: { curly: one === off ? 0 : 2 } })))}`;
        const files = { 'a/x.js': 'a', 'b/x.js': 'b', 'c/x.js': 'c', 'eslint.config.js': config() };
        const findings = await findingsIn('sensors', files, {
          'eslint.config.js': config(folders[pick % folders.length]),
        });
        expect(findings.map(({ rule }) => rule)).toEqual(['sensors/rule-off']);
      },
    ),
    { seed: 1, numRuns: 15 },
  ));

test('the ids of format 1 become the names that are recorded today', async () => {
  const files = {
    '.gitignore': '.env\n',
    'web/.eslintrc.json': { extends: 'eslint:recommended', rules: { curly: 1, complexity: [2, 9], 'no-empty': 0 } },
    'ruff.toml': '',
    'phpstan.neon': 'parameters:\n\tlevel: 1\n',
    'vitest.config.ts': 'export default { test: { coverage: { enabled: true, thresholds: { lines: 90 } } } };',
  };
  const stored = {
    ...{ 'env files: .env ignored': 1, 'credentials: GitHub token': -1, 'phpstan: level': 1 },
    ...{ 'eslint in web: preset:eslint/recommended': 2, 'eslint in web: curly': 1, 'eslint in web: no-empty': -1 },
    ...{ 'eslint in web: complexity': 2, 'eslint in web: complexity limit': '<=9' },
    ...{ 'ruff: E4': 1, 'ruff: E7': 1, 'ruff: E9': 1, 'ruff: F': 1, 'vitest: lines': 90, 'vitest: measured': 1 },
  };
  const names = Object.assign({}, ...Object.entries(stored).map(([id, strength]) => translated(id, strength)));
  expect(names).toEqual({ ...(await protectionsOf(files)), 'git ignores .env': 1 });
});
