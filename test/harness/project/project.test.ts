import { describe, expect, it } from 'vitest';
import { readProject } from '../../../src/harness/project/index.ts';
import { touchedBy } from '../../../src/snapshot/interest.ts';
import { Links } from '../../../src/snapshot/links.ts';
import { changed, link, readFrom, snapshotOf } from '../../support/memory.ts';

const depending = (name) => ({ 'package.json': { devDependencies: { [name]: '1' } } });

describe('tools', () => {
  it.each([
    [{ 'package.json': { scripts: { test: 'node --test' } } }, 'a test script'],
    [{ 'package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } } }, ''],
    [{ 'package.json': { scripts: { test: ' ' }, devDependencies: null } }, ''],
    [{ 'package.json': '{ "devDependencies": ' }, ''],
    [{ 'package.json': '\ufeff{\r\n"prettier": {}\r\n}\r\n' }, 'Prettier'],
    [depending('@biomejs/biome'), 'Biome'],
    [depending('eslint-config-team'), ''],
    [{ 'packages/web/vitest.config.mts': '', 'packages/web/tsconfig.build.json': '' }, 'Vitest, TypeScript'],
    [{ 'examples/web/vitest.config.ts': '', 'node_modules/a/tsconfig.json': '' }, ''],
    [{ 'pyproject.toml': '[tool.ruff.lint]\n[tool.pytest.ini_options]\n' }, 'pytest, Ruff'],
    [{ 'pyproject.toml': '# [tool.ruff]\n[tool]\nmypy = { strict = true }\n' }, 'mypy'],
    [{ 'setup.cfg': '[flake8]\nmax-line-length = 99\n[tool:pytest]\n' }, 'pytest, flake8'],
    [{ 'go.mod': '', 'a/a_test.go': '' }, 'go test, the Go toolchain'],
    [{ 'Cargo.toml': '[lints.clippy]\n', 'tests/a.rs': '' }, 'cargo test, Clippy, the Rust toolchain'],
    [{ 'tests/a.rs': '' }, ''],
    [{ Gemfile: 'gem "mocha"\n# gem "minitest"\ngroup :test do\n  gem "rspec-rails"\nend\n' }, 'RSpec'],
    [{ 'composer.json': { 'require-dev': { 'pestphp/pest': '^3' } }, 'phpstan.neon.dist': '' }, 'Pest, PHPStan'],
    [
      { 'build.gradle.kts': 'plugins { id("com.diffplug.spotless") }', 'src/test/A.kt': '' },
      'Gradle, the Java compiler, Spotless',
    ],
    [{ 'Api.Tests/Api.Tests.csproj': '', '.editorconfig': '' }, 'dotnet test, dotnet format, the .NET compiler'],
    [{ '.editorconfig': '' }, ''],
  ])('%j has: %s', async (files, names) => {
    const { tools } = await readFrom(files, readProject);
    expect(tools.map(({ name }) => name).join(', ')).toBe(names);
  });
});

describe('.harness-score.json', () => {
  const read = (content) => readFrom({ '.harness-score.json': content }, readProject);

  it('lets a rule override a preset', async () => {
    const { off, problem } = await read({ extends: ['no-hooks'], rules: { 'HKS-01': 'error', 'CTX-07': 'off' } });
    expect([off, problem]).toEqual([['CTX-07', 'HKS-02', 'HKS-03', 'HKS-04', 'HKS-05'], undefined]);
  });

  it.each([
    ['{\n"rules": {\n', /expected/],
    [{ rule: {} }, /unknown key "rule"; the nearest known one is "rules"/],
    [{ rules: { 'CTX-7': 'off' } }, /nearest known one is "CTX-07"/],
    [{ rules: { 'CTX-07': 'warn' } }, /"rules.CTX-07" must be/],
    [{ rules: { 'CTX-07': 'off', 'HYG-04': 'off' } }, /HYG-04.*cannot be turned off/],
    [{ extends: ['strict'] }, /no-hooks/],
    [{ extraRoots: [{ id: 'team' }] }, /"extraRoots.0.path" is missing/],
    [link('../elsewhere.json'), /leaves the repository/],
  ])('turns nothing off when it is %j', async (content, message) => {
    const { off, problem } = await read(content);
    expect(off).toEqual([]);
    expect(problem).toMatchObject({ path: '.harness-score.json', message: expect.stringMatching(message) });
  });
});

it('takes no interest in edits to a lockfile or a licence, or in one more test', async () => {
  const base = snapshotOf({ ...depending('jest'), 'yarn.lock': 'a', LICENSE: 'a', 'test/a.js': '' });
  base.read(readProject);
  const { derivations } = base.knowledge();
  const matters = (edits) =>
    [...derivations.values()].some(touchedBy(base.changesTo(changed(base, edits)), new Links([])));
  expect(matters({ 'yarn.lock': 'b', LICENSE: 'b', 'test/b.js': '', 'src/c.js': '' })).toBe(false);
  expect([{ 'yarn.lock': null }, { 'test/a.js': null }, { 'biome.json': '' }].map(matters)).toEqual([true, true, true]);
});
