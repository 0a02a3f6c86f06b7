// Which test files each runner takes under a config. `npm test` holds the guard to this table, and
// `npm run test:tools` holds the real runners to it. Each test file prints its path when it runs.

const js = (path) => `test('a', () => { require('node:fs').writeSync(2, 'ran ${path}\\n'); });\n`;
const vitest = (test) => ({ 'vitest.config.mjs': `export default { test: ${JSON.stringify(test)} };\n` });
const jest = (config) => ({ 'jest.config.json': config });
const pytest = (...lines) => ({ 'pytest.ini': `[pytest]\n${lines.join('\n')}\n` });
const crate = (name, more = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;
const workspace = (keys) => ({ 'Cargo.toml': crate('top', `[workspace]\n${keys}\n`) });
const phpunit = (suites, attributes = '') => ({
  'phpunit.xml': `<phpunit ${attributes}>\n<testsuites>\n${suites}\n</testsuites>\n</phpunit>\n`,
});
const helper = (setting) => ({
  '.rspec': '--require spec_helper\n',
  'spec/spec_helper.rb': `RSpec.configure do |config|\n  config.${setting}\nend\n`,
});
const UNIT = '<testsuite name="unit"><directory>tests/Unit</directory></testsuite>';

/** A row is the files to add, the letters of the tests that run, and more arguments. */
const RUNNERS = [
  {
    command: 'vitest run --globals',
    tests: { a: 'src/a.test.js', b: 'test/b.spec.js', c: 'test/slow/c.test.js', d: 'test/d.js' },
    textOf: js,
    files: { 'package.json': {} },
    rows: [
      [{}, 'abc'],
      [{}, 'bc', 'test/'],
      [vitest({ include: ['test/**/*.js'] }), 'bcd'],
      [vitest({ include: ['**/*.test.js', '!**/slow/**'] }), 'a'],
      [vitest({ exclude: ['test/slow'] }), 'ab'],
      [vitest({ exclude: ['c.test.js'] }), 'abc'],
      [vitest({ dir: 'test' }), 'bc'],
      [{}, 'ac', '--exclude test/b.spec.js'],
      [vitest({ projects: ['src', 'test'].map((name) => ({ test: { name, dir: name } })) }), 'a', '--project src'],
      [vitest({ root: 'src' }), 'a'],
      [vitest({ projects: ['src'], exclude: ['**/a.test.js'] }), 'a'],
      [vitest({ exclude: ['**/slow/**'], projects: [{ extends: true, test: { include: ['test/**'] } }] }), 'bd'],
      [{ 'vite.config.mjs': "export default { test: { exclude: ['src/**'] } };" }, 'bc'],
      [{ ...vitest({}), 'other.mjs': "export default { test: { dir: 'src' } };" }, 'a', '-c other.mjs'],
    ],
  },
  {
    command: 'jest -i',
    tests: { a: 'src/a.test.js', b: '__tests__/b.js', c: 'src/slow/c.spec.js', d: 'checks/d.js' },
    textOf: js,
    files: { 'package.json': {} },
    rows: [
      [{}, 'abc'],
      [{ 'package.json': { jest: { roots: ['<rootDir>/src'] } } }, 'ac'],
      [jest({ rootDir: 'src', testPathIgnorePatterns: ['<rootDir>/slow/'] }), 'a'],
      [jest({ testPathIgnorePatterns: ['/__tests__/', 'spec\\.js$'] }), 'a'],
      [jest({ moduleFileExtensions: ['js', 'json'] }), 'abc'],
      [jest({ modulePathIgnorePatterns: ['slow'] }), 'ab'],
      [jest({ testMatch: ['<rootDir>/checks/*.js', 'src/*.js'] }), 'd'],
      [jest({ testMatch: ['**/src/**/*.js', '!**/slow/**'] }), 'a'],
      [jest({ testRegex: '(/__tests__/.*|\\.spec)\\.js$' }), 'bc'],
      [jest({ projects: [{ testMatch: ['**/d.js'] }, { rootDir: 'src/slow' }] }), 'cd'],
    ],
  },
  {
    command: 'pytest -s',
    tests: { a: 'tests/test_a.py', b: 'tests/slow/test_b.py', c: 'app/c_test.py', d: 'tests/check_d.py' },
    textOf: (path) => `def test_a():\n    print("ran ${path}")\n`,
    files: {},
    rows: [
      [{}, 'abc'],
      [pytest('testpaths = tests'), 'ab'],
      [pytest('testpaths = tests'), 'c', 'app'],
      [pytest('testpaths = gone'), 'abc'],
      [pytest('python_files = check_*.py'), 'd'],
      [pytest('norecursedirs = slow'), 'ac'],
      [pytest('addopts =', '  -q', '  --ignore=tests/slow'), 'ac'],
      [pytest('addopts = --ignore-glob "*_b.py" --deselect app/c_test.py'), 'a'],
      [pytest('addopts = --collect-only'), ''],
      [pytest('addopts = --fixtures'), ''],
      [pytest('addopts = -q app'), 'c'],
      [pytest('addopts = --rootdir tests'), 'abc'],
      [pytest('addopts = -o python_files=check_*.py'), 'd'],
      [{}, 'ac', '--ignore tests/slow'],
      [{ 'pyproject.toml': '[tool.pytest.ini_options]\naddopts = ["--ignore", "app"]\n' }, 'ab'],
      [{ 'setup.cfg': '[tool:pytest]\ntestpaths = app\n' }, 'c'],
      [{ 'pytest.ini': '', 'tox.ini': '[pytest]\ntestpaths = app\n' }, 'abc'],
      [{ 'tests/conftest.py': 'collect_ignore = ["test_a.py"]\ncollect_ignore_glob = ["slow/*"]\n' }, 'c'],
    ],
  },
  {
    command: 'go test -v',
    tests: { a: 'a_test.go', b: 'db/b_test.go', c: 'db/c_test.go', d: '_old/d_test.go', e: 'e_windows_test.go' },
    textOf: (path) =>
      `${path.includes('c_') ? '//go:build integration && !windows\n\n' : ''}package x\n\nimport "testing"\n\nfunc Test${path.split('/').at(-1)[0].toUpperCase()}(t *testing.T) { t.Log("ran ${path}") }\n`,
    files: { 'go.mod': 'module x\n\ngo 1.21\n' },
    rows: [
      [{}, 'ab', './...'],
      [{}, 'a'],
      [{}, 'bc', '-tags=integration ./db'],
      [{ 'go.mod': 'module x\n\ngo 1.25\n\nignore ./db\n' }, 'a', './...'],
      [{ 'db/go.mod': 'module y\n\ngo 1.21\n' }, 'a', './...'],
    ],
  },
  {
    command: 'cargo test --offline',
    tests: { a: 'src/lib.rs', b: 'tests/b.rs', c: 'crates/c/src/lib.rs', d: 'src/undeclared.rs' },
    // Cargo hides what a passing test prints with println.
    textOf: (path) =>
      `#[test]\nfn a() { std::io::Write::write_all(&mut std::io::stderr(), b"ran ${path}\\n").unwrap(); }\n`,
    files: { ...workspace('members = ["crates/*"]'), 'crates/c/Cargo.toml': crate('c') },
    rows: [
      [{}, 'ab'],
      [{}, 'abc', '--workspace'],
      [workspace('members = ["crates/*"]\ndefault-members = ["crates/c"]'), 'c'],
      [workspace('members = []\nexclude = ["crates/c"]'), 'ab', '--workspace'],
      [{ 'Cargo.toml': '[workspace]\nmembers = ["crates/c"]\n' }, 'c'],
      [workspace('[lib]\ntest = false'), 'b'],
      [{ 'Cargo.toml': crate('top', 'autotests = false\n') }, 'a'],
      [workspace('[[test]]\nname = "b"\ntest = false'), 'a'],
      [workspace('[features]\ndb = []\n[[test]]\nname = "b"\nrequired-features = ["db"]'), 'a'],
      [workspace('[features]\ndb = []\n[[test]]\nname = "b"\nrequired-features = ["db"]'), 'ab', '--features db'],
    ],
  },
  {
    command: 'rspec',
    tests: { a: 'spec/a_spec.rb', b: 'spec/system/b_spec.rb', c: 'checks/c_spec.rb', d: 'spec/d_test.rb' },
    textOf: (path) => `RSpec.describe("a") { it("b") { puts "ran ${path}" } }\n`,
    files: {},
    rows: [
      [{}, 'ab'],
      [{}, 'c', 'checks'],
      [{ '.rspec': '--default-path checks\n' }, 'c'],
      [{ '.rspec': '--color\n--pattern **/*_test.rb\n' }, 'd'],
      [{ '.rspec': '--exclude-pattern "spec/system/**/*_spec.rb"\n' }, 'a'],
      [{ '.rspec': '--exclude-pattern system/*\n' }, 'a'],
      [{ '.rspec': '--dry-run\n' }, ''],
      [helper('dry_run = true'), ''],
      [helper('exclude_pattern = "**/b_spec.rb"'), 'a'],
    ],
  },
  {
    command: 'phpunit',
    tests: { a: 'tests/Unit/ATest.php', b: 'tests/Feature/BTest.php', c: 'tests/Unit/CCheck.php' },
    textOf: (path) =>
      `<?php\nclass ${/(\w+)\.php/.exec(path)[1]} extends PHPUnit\\Framework\\TestCase {\n  public function testA(): void { fwrite(STDERR, "ran ${path}\\n"); }\n}\n`,
    files: {},
    rows: [
      [phpunit(UNIT), 'a'],
      [phpunit(UNIT), 'ab', 'tests'],
      [
        phpunit(
          '<testsuite name="a"><directory suffix=".php">./tests/</directory><exclude>tests/Feature</exclude></testsuite>',
        ),
        'ac',
      ],
      [phpunit(`${UNIT}<testsuite name="b"><file>tests/Feature/BTest.php</file></testsuite>`), 'ab'],
      [
        phpunit(`${UNIT}<testsuite name="b"><directory>tests/Feature</directory></testsuite>`, 'defaultTestSuite="b"'),
        'b',
      ],
    ],
  },
];

export const CASES = RUNNERS.flatMap(({ command, tests, textOf, files, rows }) =>
  rows.map(([more, letters, args = ''], index) => ({
    name: `${command}, row ${index + 1}`,
    command: `${command} ${args}`.trim(),
    tests: Object.values(tests),
    files: { ...Object.fromEntries(Object.values(tests).map((path) => [path, textOf(path)])), ...files, ...more },
    taken: [...letters].map((letter) => tests[letter]),
  })),
);
