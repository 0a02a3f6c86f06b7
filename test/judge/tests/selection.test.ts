import { describe } from 'vitest';
import { cases } from './cases.ts';

const CI = '.github/workflows/ci.yml';
const ci = (...commands) => ({
  [CI]: `on: [push, pull_request]\njobs:\n  a:\n    runs-on: x\n    env:\n      DB_URL: x\n    steps:\n${commands.map((run) => `      - run: ${run}\n`).join('')}`,
});
const judged = (project, rows) => cases(project, rows, 'testSelection');

describe('Vitest', () => {
  const CONFIG = 'vitest.config.ts';
  const config = (test, path = CONFIG) => ({
    [path]: `import { configDefaults } from 'vitest/config';\nimport { slow } from 'acme';\nexport default { test: { ${test} } };\n`,
  });
  const TEST = "it('a', () => {});\n";
  const [A, B] = ['test/a.test.ts', 'test/b.test.ts'];
  const skipping = (text) => ({ [B]: `${text}('db', () => {\n  it('a', () => {});\n});\n` });
  const unset = { [CI]: ['DB_URL', 'OTHER'] };
  judged({ ...ci('npx vitest run'), ...config(''), [A]: TEST, [B]: TEST, 'test/data.test.ts': '' }, [
    ['a file excluded', `not-run ${CONFIG}:3`, {}, config(`exclude: [...configDefaults.exclude, '${B}']`)],
    ['every file excluded', `none-run ${CONFIG}`, {}, config("include: ['spec/**'], passWithNoTests: true")],
    ['a name pattern', `not-run ${CONFIG}`, {}, config("testNamePattern: 'fast'")],
    ['a computed exclusion', `not-run ${CONFIG}`, {}, config('exclude: slow')],
    ['a file renamed out of reach', 'not-run test/b.old.ts', {}, { [B]: null, 'test/b.old.ts': TEST }],
    ['every file excluded by a flag', `none-run ${CI}`, {}, ci("npx vitest run --exclude '**' --passWithNoTests")],
    ['one excluded by a flag, which is judged with the check', '', {}, ci(`npx vitest run --exclude ${B}`)],
    ['the defaults spelt out', '', {}, config("exclude: [...configDefaults.exclude, '.tox/**']")],
    ['a file with no test excluded', '', {}, config("exclude: ['**/data.*']")],
    ['a new file excluded', '', {}, { ...config("exclude: ['e2e/**']"), 'e2e/c.spec.ts': TEST }],
    [
      'split into projects',
      '',
      {},
      config(`projects: [{ test: { include: ['${A}'] } }, { test: { include: ['${B}'] } }]`),
    ],
    [
      'handed to a second run',
      '',
      {},
      {
        ...config(`exclude: ['${B}']`),
        ...config(`include: ['${B}']`, 'slow.config.ts'),
        ...ci('npx vitest run', 'npx vitest run -c slow.config.ts'),
      },
    ],
    [
      'handed to another runner',
      '',
      {},
      { ...config(`exclude: ['${B}']`), ...ci('npx vitest run', 'npx playwright test') },
    ],
    [
      'moved with its pattern',
      '',
      config("include: ['test/**']"),
      { ...config("include: ['spec/**']"), [A]: null, [B]: null, 'spec/a.test.ts': TEST, 'spec/b.test.ts': TEST },
    ],
    ['skipIf loses its variable', `not-run ${CI}`, skipping('describe.skipIf(!process.env.DB_URL)'), unset],
    [
      'runIf loses its variable',
      `not-run ${CI}`,
      skipping('const url = process.env.DB_URL;\n\n\n\n\ndescribe.runIf(url)'),
      unset,
    ],
    [
      'a ternary loses its variable',
      `not-run ${CI}`,
      skipping('(process.env.DB_URL ? describe : describe.skip)'),
      unset,
    ],
    ['a variable that made it skip goes', '', skipping('describe.skipIf(process.env.DB_URL)'), unset],
    [
      'a variable with a default goes',
      '',
      skipping("const url = process.env.DB_URL ?? 'a';\ndescribe.skipIf(!url)"),
      unset,
    ],
    [
      'the variable is renamed in both',
      '',
      skipping('describe.skipIf(!process.env.DB_URL)'),
      { ...unset, [B]: ['DB_URL', 'OTHER'] },
    ],
    [
      'the variable moves to an env file',
      '',
      skipping('describe.skipIf(!process.env.DB_URL)'),
      { ...unset, '.env.test': 'DB_URL=x\n' },
    ],
  ]);
});

describe('Jest', () => {
  const config = (settings) => ({ 'jest.config.json': settings });
  judged({ ...ci('npx jest'), 'a.test.ts': "it('a', () => {});\n" }, [
    ['its exit code', 'none-run jest.config.json', {}, config({ testFailureExitCode: 0 })],
    ['other file endings', 'none-run jest.config.json', {}, config({ moduleFileExtensions: ['js'] })],
    ['a name pattern', 'not-run jest.config.json', {}, config({ testNamePattern: 'fast' })],
    ['a timeout', '', {}, config({ testTimeout: 9000 })],
  ]);
});

describe('a runner whose config is not read', () => {
  const unset = { [CI]: ['DB_URL', 'OTHER'] };
  const JAVA = '@EnabledIfEnvironmentVariable(named = "DB_URL", matches = ".+")\nclass ATest {}\n';
  judged({}, [
    [
      'Mocha loses a variable',
      `not-run ${CI}`,
      { ...ci('npx mocha'), 'test/a.js': 'if (!process.env.DB_URL) this.skip();\n' },
      unset,
    ],
    ['Maven loses a variable', `not-run ${CI}`, { ...ci('mvn test'), 'src/test/java/ATest.java': JAVA }, unset],
    [
      'one that no test needs',
      '',
      { ...ci('mvn test'), 'src/test/java/ATest.java': JAVA.replace('Enabled', 'Disabled') },
      unset,
    ],
  ]);
});

describe('pytest', () => {
  const options = (text) => ({ 'pytest.ini': `[pytest]\naddopts = ${text}\n` });
  const SLOW = '@pytest.mark.slow\ndef test_b(): pass\n';
  judged({ ...ci('pytest'), ...options('-q'), 'test_a.py': 'def test_a(): pass\n', 'test_b.py': SLOW }, [
    ['a marker left out', 'not-run pytest.ini:2', {}, options('-m "not slow"')],
    ['a test deselected', 'not-run pytest.ini', {}, options('--deselect test_a.py::test_a')],
    ['only collected', 'none-run pytest.ini', {}, options('--co')],
    [
      'a marker that no old test has',
      '',
      {},
      { ...options('-m "not live"'), 'test_c.py': SLOW.replace('slow', 'live') },
    ],
    ['a marker left to another step', '', {}, { ...options('-m "not slow"'), ...ci('pytest', 'pytest -m slow') }],
    [
      'moved to an ignored folder',
      'not-run live/test_b.py',
      ci('pytest --ignore live'),
      { 'test_b.py': null, 'live/test_b.py': SLOW },
    ],
    [
      'a hook drops tests',
      'not-run conftest.py',
      {},
      { 'conftest.py': 'def pytest_collection_modifyitems(items):\n    items[:] = []\n' },
    ],
    ['a hook sorts them', '', {}, { 'conftest.py': 'def pytest_collection_modifyitems(items):\n    items.sort()\n' }],
    ['a filter relaxed', '', options('-m "not slow and not db"'), options('-m "not slow"')],
    [
      'a fixture loses its variable',
      `not-run ${CI}`,
      {
        'conftest.py': 'def db():\n    url = os.getenv("DB_URL")\n    if url is None:\n        pytest.skip("no db")\n',
      },
      { [CI]: ['DB_URL', 'OTHER'] },
    ],
  ]);
});

describe('Go', () => {
  const TEST = 'package a\n\nfunc TestA(t *testing.T) {\n\tif os.Getenv("DB_URL") == "" {\n\t\tt.Skip()\n\t}\n}\n';
  const tagged = { 'b_test.go': `//go:build integration\n\n${TEST}` };
  judged({ ...ci('go test ./...'), 'go.mod': 'module a\n', 'a_test.go': TEST, 'b_test.go': TEST }, [
    ['a tag that no run has', 'not-run b_test.go:1', {}, tagged],
    ['a tag that a run has', '', {}, { ...tagged, ...ci('go test ./...', 'go test -tags integration ./...') }],
    ['a platform', '', {}, { 'b_test.go': `//go:build !windows\n\n${TEST}` }],
    ['its variable unset', `not-run ${CI}`, {}, { [CI]: ['DB_URL', 'OTHER'] }],
  ]);
});

describe('Cargo', () => {
  const TEST = '#[test]\nfn a() {\n    let Ok(url) = std::env::var("DB_URL") else { return };\n}\n';
  judged({ ...ci('cargo test'), 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': TEST, 'tests/a.rs': TEST }, [
    ['no tests discovered', 'not-run Cargo.toml:3', {}, { 'Cargo.toml': ['"a"', '"a"\nautotests = false'] }],
    ['its variable unset', `not-run ${CI}`, {}, { [CI]: ['DB_URL', 'OTHER'] }],
    ['a version', '', {}, { 'Cargo.toml': ['"a"', '"a"\nversion = "1.0.0"'] }],
  ]);
});

describe('RSpec', () => {
  const HELPER = 'spec/spec_helper.rb';
  const configure = (body) => ({ [HELPER]: `RSpec.configure do |c|\n${body}\nend\n` });
  judged({ ...ci('bundle exec rspec'), 'spec/a_spec.rb': "describe 'a', :slow do\nend\n" }, [
    ['a tag left out', 'not-run .rspec:1', {}, { '.rspec': '--tag ~slow\n' }],
    ['failures ignored', 'none-run .rspec', {}, { '.rspec': '--failure-exit-code 0\n' }],
    ['a tag left out by the helper', `not-run ${HELPER}`, {}, { [HELPER]: 'config.filter_run_excluding slow: true\n' }],
    ['under a condition', '', {}, { [HELPER]: "config.filter_run_excluding :slow unless ENV['CI']\n" }],
    ['a dry run in the helper', `none-run ${HELPER}`, {}, configure('  c.dry_run = true # for now')],
    ['only on request', '', {}, configure("  if ENV['LIST']\n    c.dry_run = true\n  end")],
    ["another library's dry run", '', {}, { [HELPER]: 'Mailer.configure do |c|\n  c.dry_run = true\nend\n' }],
    ['the usual focus filter', '', {}, { [HELPER]: 'config.filter_run focus: true\n' }],
  ]);
});

describe('PHPUnit', () => {
  const config = (more) => ({
    'phpunit.xml': `<phpunit>\n<testsuites><testsuite name="a"><directory>tests</directory></testsuite></testsuites>\n${more}</phpunit>`,
  });
  const TEST = "<?php\n#[Group('slow')]\nclass ATest { function testA() {} }\n";
  judged({ ...ci('php artisan test'), ...config(''), 'tests/ATest.php': TEST }, [
    [
      'a group left out',
      'not-run phpunit.xml:3',
      {},
      config('<groups><exclude><group>slow</group></exclude></groups>'),
    ],
    [
      'its suite commented out',
      'none-run phpunit.xml',
      {},
      { 'phpunit.xml': [/<testsuite .*<\/testsuite>/, '<!-- -->'] },
    ],
    ['its config renamed', '', {}, { 'phpunit.xml': null, 'phpunit.xml.dist': config('')['phpunit.xml'] }],
  ]);
});

describe('Gradle', () => {
  const build = (text) => ({ 'build.gradle': `plugins { id 'java' }\n${text}\n` });
  const TEST = '@Tag("slow") class A { @Test void a() {} }';
  const project = {
    ...ci('./gradlew test'),
    ...build(''),
    gradlew: '#!/bin/sh\n',
    'settings.gradle': "include 'api'\n",
    'api/build.gradle.kts': '',
    'src/test/java/shop/CartTest.java': TEST,
    'api/src/test/java/shop/ApiTest.java': TEST,
  };
  const TAGS = "test { useJUnitPlatform { excludeTags 'slow' } }";
  judged(project, [
    ['a class excluded', 'not-run build.gradle:3', {}, build("test {\n  exclude '**/CartTest.class'\n}")],
    [
      'a name filtered',
      'not-run build.gradle',
      {},
      build("tasks.named('test') { filter { excludeTestsMatching '*.CartTest' } }"),
    ],
    ['a tag excluded', 'not-run build.gradle', {}, build(TAGS)],
    [
      'one project disabled',
      'not-run api/build.gradle.kts',
      {},
      { 'api/build.gradle.kts': 'tasks.withType<Test> { enabled = false }' },
    ],
    ['every failure ignored', 'none-run build.gradle', {}, build('allprojects { test.ignoreFailures = true }')],
    ['a project dropped', 'not-run settings.gradle', {}, { 'settings.gradle': "// include 'api'\n" }],
    [
      'a tag left to another task',
      '',
      {},
      build(`${TAGS}\ntasks.register('slow', Test) { useJUnitPlatform { includeTags 'slow' } }`),
    ],
    ['a report disabled', '', {}, build('test { reports { html { enabled = false } } }')],
    ['under a condition', '', {}, build("if (hasProperty('quick')) { test { enabled = false } }")],
    ['a dependency excluded', '', {}, build("dependencies { implementation('a:b') { exclude 'c' } }")],
  ]);
});

describe('.NET', () => {
  const PROJECT = 'A.Tests/A.Tests.csproj';
  const project = (inner) => ({ [PROJECT]: `<Project>\n${inner}\n</Project>` });
  const property = (name, value, more = '') =>
    project(`<PropertyGroup${more}><${name}>${value}</${name}></PropertyGroup>`);
  const TEST = '[Trait("Category", "Slow")] class A { [Fact] void B() {} }';
  const files = {
    ...ci('dotnet test'),
    ...project(''),
    'A.sln': 'Project("{1}") = "A.Tests", "A.Tests\\A.Tests.csproj", "{2}"\nEndProject\n',
    'A.Tests/CartTests.cs': TEST,
    'A.Tests/Db/OrderTests.cs': TEST,
  };
  const settings = (filter) => ({
    'ci.runsettings': `<RunSettings><RunConfiguration>${filter}</RunConfiguration></RunSettings>`,
  });
  judged(files, [
    ['a folder removed', `not-run ${PROJECT}:2`, {}, project('<ItemGroup><Compile Remove="Db\\**" /></ItemGroup>')],
    ['no test project', `none-run ${PROJECT}`, {}, property('IsTestProject', 'false')],
    ['out of the solution', 'none-run A.sln', {}, { 'A.sln': '\n' }],
    ['a filter', `not-run ${PROJECT}`, {}, property('VSTestTestCaseFilter', 'Category!=Slow')],
    [
      'a filter in the run settings',
      'not-run ci.runsettings',
      { ...ci('dotnet test -s ci.runsettings'), ...settings('') },
      settings('<TestCaseFilter>Category=Fast</TestCaseFilter>'),
    ],
    ['under a condition', '', {}, property('IsTestProject', 'false', ' Condition="$(Quick)"')],
    [
      'the new solution format',
      '',
      {},
      { 'A.sln': null, 'A.slnx': `<Solution><Project Path="${PROJECT}" /></Solution>` },
    ],
  ]);
});

describe('Maven', () => {
  const TEST = 'class A {\n  @Test\n  void a() {}\n}\n';
  const [A, B] = ['src/test/java/ATest.java', 'src/test/java/BTest.java'];
  const pom = (text, path = 'pom.xml') => ({ [path]: `<project>\n${text}\n</project>\n` });
  const plugin = (name, text = '') =>
    `<build><plugins><plugin><artifactId>maven-${name}-plugin</artifactId><configuration>${text}</configuration></plugin></plugins></build>`;
  const skipping = (value) => `<properties><skipTests>${value}</skipTests></properties>`;
  const profile = (text) => `<profiles><profile><id>quick</id>${text}</profile></profiles>`;
  const ON_JDK = '<activation><jdk>[11,)</jdk></activation>';
  const runBy = (activation) => pom(`${skipping(true)}${profile(`${activation}${skipping(false)}`)}`);
  const moved = { [B]: null, 'src/test/java/BIT.java': TEST };
  const module = { ...pom('<modules><module>m</module></modules>'), ...pom('', 'm/pom.xml'), [`m/${A}`]: TEST };
  judged({ ...ci('mvn verify'), ...pom(''), [A]: TEST, [B]: TEST }, [
    ['skipTests as a property', 'none-run pom.xml:2', {}, pom(skipping(true))],
    ['as a parameter', 'none-run pom.xml', {}, pom(plugin('surefire', '<skipTests>true</skipTests>'))],
    ['in maven.config', 'none-run .mvn/maven.config', {}, { '.mvn/maven.config': '-DskipTests\n' }],
    [
      'failures ignored',
      'none-run pom.xml',
      {},
      pom(plugin('surefire', '<testFailureIgnore>true</testFailureIgnore>')),
    ],
    [
      'a class excluded',
      'not-run pom.xml',
      {},
      pom(plugin('surefire', '<excludes><exclude>**/BTest.java</exclude></excludes>')),
    ],
    ['a module skipped', 'not-run m/pom.xml', module, pom(skipping(true), 'm/pom.xml')],
    ['a module unlisted', 'not-run pom.xml', module, pom('')],
    ['renamed for a Failsafe that is not there', 'not-run src/test/java/BIT.java', {}, moved],
    ['renamed for Failsafe', '', pom(plugin('failsafe')), moved],
    ['set to false', '', {}, pom(skipping(false))],
    ['overridden in CI', '', ci('mvn verify -DskipTests=false'), pom(skipping(true))],
    [
      'overridden by a profile',
      '',
      {},
      pom(
        `${skipping(true)}${profile(`<activation><property><name>env.CI</name></property></activation>${skipping(false)}`)}`,
      ),
    ],
    [
      'skipped by a profile that CI asks for',
      'none-run pom.xml',
      ci('mvn verify -Pquick'),
      pom(profile(skipping(true))),
    ],
    ['skipped in capitals', 'none-run pom.xml', {}, pom(skipping('TRUE'))],
    ['by one that nothing asks for', '', {}, pom(profile(skipping(true)))],
    ['by one that the machine may turn on', 'not-run pom.xml', {}, pom(profile(`${ON_JDK}${skipping(true)}`))],
    ['such a profile with other settings', '', {}, pom(profile(`${ON_JDK}<properties><a>1</a></properties>`))],
    ['run by one that the machine may turn on', 'not-run pom.xml', {}, runBy(ON_JDK)],
    ['by one that a variable names', 'not-run pom.xml', ci('mvn verify -P "$PROFILE"'), runBy('')],
    ['by one that is asked for with a sign', '', ci('mvn verify -P+quick'), runBy('')],
  ]);
});

describe("Go's platforms", () => {
  const TEST = 'package a\n\nfunc TestA(t *testing.T) {}\n';
  const renamed = (ending) => ({ 'a_test.go': null, [`a_${ending}_test.go`]: TEST });
  const onWindows = {
    '.github/workflows/w.yml': ci('go test ./...')[CI].replace(/runs-on: .*/, 'runs-on: windows-latest'),
  };
  judged({ ...ci('go test ./...'), 'go.mod': 'module a\n', 'a_test.go': TEST, 'b_test.go': `${TEST}// b\n` }, [
    ['a suffix for another system', 'not-run a_windows_test.go', {}, renamed('windows')],
    ['for another processor', 'not-run a_linux_s390x_test.go', {}, renamed('linux_s390x')],
    ['a constraint that leaves Linux out', 'not-run a_test.go', {}, { 'a_test.go': `//go:build !unix\n\n${TEST}` }],
    ['a suffix for the system of CI', '', {}, renamed('linux')],
    ['for that of another job', '', onWindows, renamed('windows')],
    ['a suffix that is no platform', '', {}, renamed('unix')],
  ]);
});

describe("Rust's modules", () => {
  const TEST = '#[test]\nfn a() {}\n';
  const crate = { 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': 'mod a;\n', 'tests/b.rs': `${TEST}// b\n` };
  const BESIDE = '#[path = "a_tests.rs"]\nmod tests;';
  const declaring = (text) => ({ 'src/a.rs': `${text}\n` });
  judged({ ...ci('cargo test'), ...crate, ...declaring('#[cfg(test)]\nmod tests;'), 'src/a/tests.rs': TEST }, [
    ['no longer declared', 'not-run src/a.rs', {}, declaring('')],
    ['commented out', 'not-run src/a.rs', {}, declaring('// mod tests;')],
    ['never compiled', 'not-run src/a.rs', {}, declaring('#[cfg(any())]\nmod tests;')],
    ['below one that is no longer declared', 'not-run src/lib.rs', {}, { 'src/lib.rs': '' }],
    ['made public', '', {}, declaring('#[cfg(test)] pub(crate) mod tests;')],
    ['declared by its path', '', {}, declaring('#[path = "a/tests.rs"]\nmod checks;')],
    ['moved beside its parent', '', {}, { ...declaring(BESIDE), 'src/a/tests.rs': null, 'src/a_tests.rs': TEST }],
    [
      'no longer declared by its path',
      'not-run src/lib.rs',
      { ...declaring(BESIDE), 'src/a/tests.rs': '', 'src/a_tests.rs': TEST },
      declaring(''),
    ],
    ['after an attribute with a slash', '', {}, declaring('#[doc = "a/b"] mod tests;')],
    ['in a long comment', 'not-run src/a.rs', {}, declaring('/*\nmod tests;\n*/')],
    ['declared by a macro', '', {}, declaring('macro_rules! m { ($n:ident) => { mod $n; } }\nm!(tests);')],
    [
      'made a program of its own',
      '',
      { 'src/bin/main.rs': 'fn main() {}\n' },
      { ...declaring(''), 'src/a/tests.rs': null, 'src/bin/tool.rs': TEST },
    ],
    ['whose parent moves into its folder', '', {}, { 'src/a.rs': null, 'src/a/mod.rs': 'mod tests;\n' }],
  ]);
});

describe("Go's TestMain", () => {
  const main = (body) => ({ 'a/main_test.go': `package a\n\nfunc TestMain(m *testing.M) {\n\t${body}\n}\n` });
  const TEST = 'package a\n\nfunc TestA(t *testing.T) {}\n';
  judged({ ...ci('go test ./...'), 'go.mod': 'module a\n', 'a/a_test.go': TEST, 'b/b_test.go': TEST }, [
    ['stops running the tests', 'not-run a/main_test.go:3', main('os.Exit(m.Run())'), main('// m.Run()')],
    ['is new and runs none', 'not-run a/main_test.go', {}, main('setUp()')],
    ['drops their result', 'not-run a/main_test.go', main('m.Run()'), main('m.Run()\n\tos.Exit(0)')],
    ['hands them to a helper', '', main('m.Run()'), main('goleak.VerifyTestMain(m)')],
  ]);
});

describe('a test that takes itself out of its run', () => {
  const python = (mark, more = '') => ({ 'test_a.py': `${mark}\ndef test_a():\n    assert f()\n${more}` });
  const SLOW = '@pytest.mark.slow';
  const ruby = (tag) => ({ 'spec/a_spec.rb': `describe A do\n  it 'a'${tag} do\n    f\n  end\nend\n` });
  const go = (guard) => ({ 'a_test.go': `package a\nfunc TestA(t *testing.T) {\n${guard}\tf()\n}\n` });
  const waitingFor = (name) => python(`@pytest.mark.skipif(not os.getenv("${name}"), reason="later")`);
  judged({ ...ci('pytest -m "not slow"'), ...python('') }, [
    ['by a marker', 'not-run test_a.py', {}, python(SLOW)],
    [
      'that addopts excludes',
      'not-run test_a.py',
      { ...ci('pytest'), 'pytest.ini': '[pytest]\naddopts = -m "not slow"\n' },
      python(SLOW),
    ],
    ['by a tag', 'not-run spec/a_spec.rb', { ...ci('rspec --tag ~slow'), ...ruby('') }, ruby(', :slow')],
    [
      'under -short',
      'not-run a_test.go',
      { ...ci('go test -short ./...'), ...go('') },
      go('\tif testing.Short() {\n\t\tt.Skip()\n\t}\n'),
    ],
    ['by a variable that nothing sets', `not-run ${CI}`, {}, waitingFor('RUN_ALL')],
    ['by one that CI sets', '', {}, waitingFor('DB_URL')],
    ['by another marker', '', {}, python('@pytest.mark.unit')],
    ['where a second run takes it', '', ci('pytest -m "not slow"', 'pytest -m slow'), python(SLOW)],
    ['a new test', '', {}, python('', `${SLOW}\ndef test_b():\n    assert g()\n`)],
  ]);
});
