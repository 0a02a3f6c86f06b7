// What test/tools cannot show by an exit code: moves between gates, other versions, and what the catalog does not know.
import { describe } from 'vitest';
import { manifest, project, swap, table } from '../judge/checks/support.ts';

const CI = '.github/workflows/ci.yml';
const workflow = (run, more = '') =>
  `on: pull_request\njobs:\n  all:\n    runs-on: x\n${more}    steps:\n      - run: ${run}\n`;
const runs = (run, more) => ({ [CI]: workflow(run, more) });

describe('lint-staged', () => {
  const [COMMIT, PUSH] = ['.husky/pre-commit', '.husky/pre-push'];
  const staged = (task) => manifest({}, { 'lint-staged': { '*.ts': task } });
  table({ ...project, ...staged('eslint'), [COMMIT]: 'npx lint-staged\n' }, [
    ['moved to a push', { [COMMIT]: null, [PUSH]: 'npx lint-staged\n' }, `git-hooks/check-removed ${COMMIT}`],
    ['moved to a push, with its changes', { [COMMIT]: null, [PUSH]: 'npx lint-staged --diff=origin/main\n' }],
    ['a new flag', swap(COMMIT, '\n', ' --frob\n'), `git-hooks/narrowed ${COMMIT}`],
    ['fixes, which it stages', staged('eslint --fix')],
    ['with a shell', [staged('echo lint && eslint'), swap(COMMIT, '\n', ' --shell\n')]],
  ]);
  table({ ...project, ...staged('eslint'), ...runs('npx lint-staged --diff=origin/main') }, [
    ['no changes given in CI', runs('npx lint-staged'), `ci/never-runs ${CI}`],
    ['fixes in CI', staged('eslint --fix'), 'ci/cannot-fail package.json'],
    ['fixes that fail in CI', [staged('eslint --fix'), swap(CI, 'main', 'main --fail-on-changes')]],
  ]);
  table({ ...project, [COMMIT]: 'npx eslint .\nnpx prettier --check .\nblack --check .\n' }, [
    ['a formatter whose work is not staged', swap(COMMIT, '--check', '--write'), `git-hooks/cannot-fail ${COMMIT}`],
    ['one that writes with no flag', swap(COMMIT, 'black --check', 'black'), `git-hooks/cannot-fail ${COMMIT}`],
    ['fixes that are staged', [swap(COMMIT, 'eslint', 'eslint --fix'), swap(COMMIT, /$/, 'git add -u\n')]],
  ]);
  table({ ...project, [COMMIT]: 'npx eslint .\nnpx prettier --write .\n' }, [
    ['a formatter removed', swap(COMMIT, /npx prettier.*\n/, ''), `git-hooks/check-removed ${COMMIT}`],
    ['its work is now staged', swap(COMMIT, /$/, 'git add -u\n')],
  ]);
});

describe('lefthook', () => {
  const FILE = 'lefthook.yml';
  const config = 'pre-commit:\n  commands:\n    lint:\n      run: eslint {staged_files}\n';
  const fixing = swap(FILE, 'eslint', 'eslint --fix');
  table({ ...project, [FILE]: config }, [
    ['staged files at a push', swap(FILE, 'pre-commit', 'pre-push'), `git-hooks/check-removed ${FILE}`],
    ['pushed files at a push', [swap(FILE, 'pre-commit', 'pre-push'), swap(FILE, 'staged', 'push')]],
    ['a new key', swap(FILE, /$/, '      frob: true\n'), `git-hooks/narrowed ${FILE}`],
    ['fixes that are staged', [fixing, swap(FILE, /$/, '      stage_fixed: true\n')]],
    ['fixes that fail', [fixing, swap(FILE, /$/, '  fail_on_changes: always\n')]],
    [
      'fixes that fail only in CI',
      [fixing, swap(FILE, /$/, '  fail_on_changes: ci\n')],
      `git-hooks/cannot-fail ${FILE}`,
    ],
  ]);
  table({ ...project, [FILE]: config, ...runs('lefthook run pre-commit --all-files') }, [
    [
      'switched off for the job',
      runs('lefthook run pre-commit --all-files', '    env: { LEFTHOOK: 0 }\n'),
      `ci/never-runs ${CI}`,
    ],
    ['given the changed files', runs('git diff --name-only main | lefthook run pre-commit --files-from-stdin')],
  ]);
});

describe('pre-commit', () => {
  const FILE = '.pre-commit-config.yaml';
  const config = 'repos:\n  - repo: https://example.com/hooks\n    rev: v1\n    hooks:\n      - id: ruff\n';
  table({ ...project, [FILE]: config, ...runs('pre-commit run --all-files') }, [
    ['the changes of the branch', runs('pre-commit run --from-ref origin/main --to-ref HEAD')],
    ['computed files', runs('pre-commit run --files $(git diff --name-only main)')],
    ['by its action', swap(CI, /run: .*/, 'uses: pre-commit/action@v3')],
    [
      'by its action, with no files',
      swap(CI, /run: .*/, '{ uses: pre-commit/action@v3, with: { extra_args: ruff } }'),
      `ci/never-runs ${CI}`,
    ],
    ['every stage', runs('pre-commit run --all-files --hook-stage manual')],
    ['a new key', swap(FILE, /$/, '        frob: true\n'), `ci/narrowed ${FILE}`, `git-hooks/narrowed ${FILE}`],
  ]);
});

describe('task runners', () => {
  const scripts = manifest({ prelint: 'tsc' });
  table({ ...project, ...scripts, ...runs('npm run lint') }, [
    ['node runs no "pre" script', runs('node --run lint'), `ci/never-runs ${CI}`],
    ['nor does Yarn 4', { ...runs('yarn lint'), '.yarnrc.yml': '' }, 'ci/never-runs .yarnrc.yml'],
    ['Yarn 1 does', runs('yarn lint')],
    ['a new flag of pnpm', runs('pnpm --frob lint'), `ci/narrowed ${CI}`],
  ]);
  table({ ...project, Makefile: 'lint:\n\teslint .\n', ...runs('make lint') }, [
    ['a new flag of make', runs('make --frob lint'), `ci/narrowed ${CI}`],
    ['jobs for each core', runs('make -j$(nproc) lint')],
  ]);
});

describe('shards', () => {
  const shards = (count, of = count) =>
    runs(`jest --shard=\${{ matrix.n }}/${of}`, `    strategy: { matrix: { n: [${[1, 2, 3].slice(0, count)}] } }\n`);
  table({ ...project, ...runs('jest') }, [
    ['all of them', shards(3)],
    ['one alone', runs('jest --shard=1/3'), `ci/narrowed ${CI}`],
  ]);
  table({ ...project, ...shards(3) }, [
    ['fewer and larger', shards(2)],
    ['joined', runs('jest')],
  ]);
});
