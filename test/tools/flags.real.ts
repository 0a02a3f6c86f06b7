// Each tool's flags, on one faulty file. The flags are from its --help.
import { inCi, partly, withFlags } from './support.ts';

const unusedImport = { 'a.py': 'import os\n' };
withFlags(
  'ruff check .',
  unusedImport,
  '--fix, --fix --exit-non-zero-on-fix, --fix --no-fix, --fix-only, -qe, --add-noqa, --add-ignore, --show-files, --show-settings, --ignore F401, -sn, --statistics --unsafe-fixes --output-format github --color never',
  '--exclude a.py, --per-file-ignores a.py:F401',
);
withFlags(
  'flake8',
  unusedImport,
  '--exit-zero, --bug-report, -qq --count --tee -j 1',
  '--extend-ignore F401, --filename b.py',
);
withFlags('mypy .', { 'a.py': 'x: int = ""\n' }, '-V, --pretty --hide-error-codes --no-color-output -O json');

const unformatted = { 'a.py': 'x=1\n' };
withFlags('ruff format --check .', unformatted, '--diff, -s --output-format concise', '--exclude a.py');
withFlags('black --check .', unformatted, '--diff --fast -W 1', '--extend-exclude a.py');
inCi('ruff format --check .', unformatted, ['ruff format .', 'ruff format --exit-non-zero-on-format .']);

const failingTest = { 'test_a.py': 'def test_a():\n    assert False\n\ndef test_b():\n    pass\n' };
withFlags(
  'pytest',
  failingTest,
  '-V, -p no:python || test $? = 5, --co, --funcargs, --cache-show, --setup-plan, -xvs -ra --sw --nf --no-summary --color no, --cache-clear .',
  '-k test_b, --deselect test_a.py::test_a',
);
inCi('ruff check', unusedImport, ['A=1 ruff check']);
inCi('pytest', failingTest, [
  'PYTEST_ADDOPTS=--co pytest',
  'PYTEST_ADDOPTS="-q --tb=short" pytest',
  partly('PYTEST_ADDOPTS="-k test_b" pytest'),
]);

withFlags(
  'yamllint a.yml',
  { 'a.yml': 'a: 1\na: 2\n' },
  '-v, --list-files, --no-warnings -f parsable',
  '-d {rules:{}}',
);
inCi('shfmt -d .', { 'a.sh': 'echo  a\n' }, ['shfmt -l .', 'shfmt -w .', 'shfmt -l -w .', 'shfmt -d -w .']);

const fixable = { 'a.js': 'let a = 1;\nconsole.log(a);\n' };
withFlags(
  'eslint .',
  { ...fixable, 'eslint.config.mjs': "export default [{ rules: { 'prefer-const': 'error' } }];\n" },
  '--fix, --fix-dry-run, --suppress-all, --suppress-rule prefer-const, -v, --stats --quiet --cache --concurrency off -f json',
);
withFlags(
  'eslint a.js',
  { 'a.js': 'debugger;\n', 'eslint.config.mjs': "export default [{ rules: { 'no-debugger': 'error' } }];\n" },
  '--fix, --fix-dry-run',
);
withFlags(
  'oxlint --deny-warnings',
  { 'a.js': 'debugger;\n' },
  '-V, -A all, --allow=all, --fix --fix-suggestions, --debug=files, --print-config, --silent --import-plugin --threads 1',
  '--ignore-pattern a.js --no-error-on-unmatched-pattern',
);
withFlags('oxlint --deny-warnings', { 'a.js': 'export const a = new Array(3);\n' }, '', '--disable-unicorn-plugin');
withFlags(
  'biome check a.js',
  { 'a.js': 'console.log( 1 )\n' },
  '--write, --fix, --formatter-enabled=false, --max-diagnostics=0 --colors off --reporter=summary',
);
withFlags(
  'biome lint a.js',
  { 'a.js': 'debugger;\n' },
  '--write --unsafe, --suppress --reason later',
  '--only=style, --skip=suspicious',
);
withFlags(
  'prettier --check a.js',
  { 'a.js': 'console.log( 1 )\n' },
  '--write, -v, --support-info, --require-pragma, -u --log-level silent --cache --no-color',
  '--range-end 0',
);
withFlags(
  'stylelint a.css',
  { 'a.css': 'a { color: #ffffff; }\n', '.stylelintrc.json': { rules: { 'color-hex-length': 'short' } } },
  '--fix, --suppress, -v, --print-config, -q --aei -f json --report-needless-disables',
);
withFlags(
  'tsc --noEmit',
  {
    'a.ts': 'const a: number = "";\n',
    'tsconfig.json': { compilerOptions: { types: [], lib: ['es5'] }, files: ['a.ts'] },
  },
  '--noCheck, --nocheck, --noCheck false, --all, --listFiles --pretty false',
);

const snapshot = (head) => ({
  'package.json': {},
  'a.test.js': `${head}test('a', () => expect(1).toMatchInlineSnapshot(\`2\`));\ntest('b', () => {});\n`,
});
withFlags(
  'jest',
  snapshot(''),
  '-iu, --update-snapshot, --list-tests, --testFailureExitCode 0, --run-in-band -b --randomize --ci',
  '-o, -t b, --shard=2/2 --passWithNoTests',
);
withFlags(
  'vitest run',
  snapshot("import { expect, test } from 'vitest';\n"),
  '-u, --clearCache, --hideSkippedTests --bail 1 --reporter dot',
  '--changed, -t b',
);
withFlags(
  'mocha',
  { 'test/a.js': "it('a', () => { throw new Error(); });\n" },
  '-V, --list-reporters, --dry-run, -bC --full-trace -R dot',
  '-g other',
);

withFlags(
  'biome lint --error-on-warnings a.js',
  { 'a.js': 'const a = 1;\n' },
  '--diagnostic-level=warn',
  '--diagnostic-level=error',
);
withFlags(
  'stylelint a.css --max-warnings 0',
  {
    'a.css': 'a { color: #ffffff; }\n',
    '.stylelintrc.json': { defaultSeverity: 'warning', rules: { 'color-hex-length': 'short' } },
  },
  '',
  '--quiet',
);

const fixture = (body) => ({
  'conftest.py': `import pytest\n@pytest.fixture(autouse=True)\ndef each():\n    ${body}\n`,
});
inCi('pytest', failingTest, {
  'a fixture that skips every test': partly(fixture('pytest.skip("later")')),
  'one that skips on a condition': fixture('if False:\n        pytest.skip("later")'),
});
inCi('mocha', { 'test/a.js': "it('a', () => { throw new Error(); });\n" }, ['MOCHA_OPTIONS=--dry-run mocha']);
