// Hook managers, at a commit and in CI. Ruff stands for any check.
import fs from 'node:fs';
import { atCommit, inCi, PREK, partly } from './support.ts';

const FAULT = 'import os\n';
const nested = { 'pkg/a.py': FAULT, 'pkg/b.py': FAULT, 'docs/index.md': 'Text\n' };
const atTop = { 'a.py': FAULT };

const lint = { run: 'ruff check {staged_files}', glob: '*.py' };
const lefthook = (job = {}, hook = {}, top = {}) => ({
  'lefthook.yml': { ...top, 'pre-commit': { commands: { lint: { ...lint, ...job } }, ...hook } },
});
const grouped = (group, job) => ({
  'lefthook.yml': { 'pre-commit': { jobs: [{ ...group, group: { jobs: [{ ...lint, ...job }] } }] } },
});
const local = (job) => ({ 'lefthook-local.yml': { 'pre-commit': { commands: { lint: job } } } });
const doublestar = { glob_matcher: 'doublestar' };

atCommit(
  'lefthook install',
  { ...nested, ...lefthook() },
  {
    'two stars need a folder': lefthook({ glob: 'pkg/**/*.py' }),
    'two stars need none in doublestar': lefthook({ glob: 'pkg/**/*.py' }, {}, doublestar),
    'one star stops at a folder in doublestar': lefthook({}, {}, doublestar),
    'a glob in capitals': lefthook({ glob: '*.PY' }),
    'a space in braces': lefthook({ glob: '*.{pyi, py}' }),
    'a class and a list': lefthook({ glob: ['*.js', 'p?g/[ab].{py,pyi}'] }),
    'a glob from "./"': lefthook({ glob: './pkg/*.py' }),
    'a negated glob': lefthook({ glob: '!*.md' }),
    "a group's glob adds to the job's": grouped({ glob: '*.js' }, {}),
    'one glob excluded': lefthook({ exclude: 'pkg/*' }),
    'a folder excluded by its name alone': lefthook({ exclude: ['pkg'] }),
    'another root': lefthook({ root: 'docs/' }),
    'its own root': lefthook({ root: 'pkg/' }),
    'a glob from the root': lefthook({ root: 'pkg/', glob: '[ab].py' }),
    'binary files': lefthook({ file_types: ['binary'] }),
    'text files': lefthook({ file_types: ['text', 'not symlink'] }),
    links: lefthook({ file_types: ['symlink'] }),
    executables: partly(lefthook({ file_types: ['executable'] })),
    'the files of a push': partly(lefthook({ run: 'ruff check {push_files}' })),
    'no files listed': partly(lefthook({ run: 'ruff check {files}', files: 'echo' })),
    'files listed by git': lefthook({ run: 'ruff check {files}', files: 'git ls-files' }),
    'arguments for a job': grouped({}, { args: '--exit-zero' }),
    'arguments for a command': lefthook({ args: '--exit-zero' }),
    'fixed and not staged': lefthook({ run: 'ruff check --fix {staged_files}' }),
    'skipped by a command': lefthook({ skip: [{ run: 'exit 0' }] }),
    'skipped on this branch': partly(lefthook({ skip: [{ ref: 'main' }] })),
    'skipped in a merge': lefthook({ skip: ['merge', 'rebase'] }),
    'only on nothing': lefthook({ only: [] }),
    'only on another branch': partly(lefthook({ only: [{ ref: 'release' }] })),
    'another program in its place': lefthook({}, {}, { lefthook: 'true' }),
    'the program by its path': lefthook({}, {}, { lefthook: 'node_modules/.bin/lefthook' }),
    'switched off by its rc file': { ...lefthook({}, {}, { rc: './hooks.rc' }), 'hooks.rc': 'export LEFTHOOK=0\n' },
    'a harmless rc file': { ...lefthook({}, {}, { rc: './hooks.rc' }), 'hooks.rc': 'export EDITOR=vi\n' },
    'wrapped by a local file': local({ run: 'env LC_ALL=C {cmd}' }),
    'swallowed by a local file': local({ run: '{cmd} || true' }),
    'a config that is read later': { 'lefthook.json': { 'pre-commit': { jobs: [{ run: 'true' }] } } },
  },
);
atCommit('lefthook install', { ...atTop, ...lefthook() }, { 'two stars miss the top': lefthook({ glob: '**/*.py' }) });

const ALL = 'lefthook run pre-commit --all-files';
inCi(ALL, { ...nested, ...lefthook({ tags: ['python'] }) }, [
  'lefthook run pre-commit',
  `LEFTHOOK=0 ${ALL}`,
  `LEFTHOOK=false ${ALL}`,
  `${ALL} --no-tty --colors off`,
  `LEFTHOOK_EXCLUDE=lint ${ALL}`,
  `LEFTHOOK_EXCLUDE=docs,python ${ALL}`,
  `LEFTHOOK_EXCLUDE=docs ${ALL}`,
  `${ALL} --command lint`,
  `${ALL} --tag python`,
  `${ALL} --tag other`,
  'lefthook run pre-commit --file docs/index.md',
  'lefthook run pre-push --all-files',
  partly(`${ALL} --exclude '*.py'`),
]);

const hook = { id: 'lint', name: 'lint', alias: 'py', language: 'system', entry: 'ruff check', types: ['python'] };
const preCommit = (own = {}, top = {}) => ({
  '.pre-commit-config.yaml': { ...top, repos: [{ repo: 'local', hooks: [{ ...hook, ...own }] }] },
});

atCommit(
  'pre-commit install',
  { ...nested, ...preCommit() },
  {
    'two types at once': preCommit({ types: ['python', 'pyi'] }),
    'either of two types': preCommit({ types: ['file'], types_or: ['python', 'pyi'] }),
    'a type, and either of two others': preCommit({ types_or: ['sql', 'yaml'] }),
    'another type': preCommit({ types: ['sql'] }),
    'text too': preCommit({ types: ['python', 'text'] }),
    'no text': preCommit({ exclude_types: ['text'] }),
    'no binaries': preCommit({ exclude_types: ['binary', 'symlink'] }),
    executables: partly(preCommit({ types: ['python', 'executable'] })),
    'after "&&"': preCommit({ entry: 'echo lint && ruff check' }),
    'after "&&" in a shell': preCommit({ entry: 'sh -c "echo lint && ruff check"' }),
    'always run, with no file': preCommit({
      entry: 'ruff check --stdin-filename a.py',
      always_run: true,
      exclude: '.*',
    }),
    'always run, by itself': preCommit({ always_run: true, pass_filenames: false, exclude: '.*' }),
    'with fixes': preCommit({ args: ['--fix'] }),
    'another hook installed': preCommit({}, { default_install_hook_types: ['commit-msg'] }),
    'two hooks installed': preCommit({}, { default_install_hook_types: ['pre-commit', 'commit-msg'] }),
  },
);

for (const program of process.env.CI || fs.existsSync(PREK) ? ['pre-commit', 'prek'] : ['pre-commit']) {
  const all = `${program} run --all-files`;
  inCi(all, { ...nested, ...preCommit({ stages: ['pre-commit'] }) }, [
    `${program} run`,
    `${program} run -av --show-diff-on-failure --color=always`,
    `${program} run py -a`,
    `SKIP=py ${all}`,
    `SKIP='other, lint' ${all}`,
    `SKIP=other ${all}`,
    `PREK_SKIP=lint ${all}`,
    `${program} run --files docs/index.md`,
    `${program} run --files pkg/a.py pkg/b.py`,
    `${program} run --from-ref HEAD --to-ref HEAD`,
    ...(program === 'prek' ? [`${all} --dry-run`, `${all} --skip lint`, 'prek run --directory docs', 'prek -a'] : []),
    ...(program === 'prek' ? [] : [`${all} --hook-stage manual`]),
  ]);
}

const manifest = (tasks, prepare = 'husky') => ({
  'package.json': { scripts: { prepare }, ...(tasks && { 'lint-staged': tasks }) },
});
const husky = (text) => ({ '.husky/pre-commit': `${text}\n` });

atCommit(
  'npm install --no-package-lock --dry-run --offline',
  { ...nested, ...husky('lint-staged'), ...manifest({ '*.py': 'ruff check' }) },
  {
    'braces around one name': manifest({ '*.{py}': 'ruff check' }),
    'double braces': manifest({ '*.{{py,pyi}}': 'ruff check' }),
    'a negated glob': manifest({ '!*.py': 'true', '!(*.md|*.json|pre-commit)': 'ruff check' }),
    'only the top': manifest({ './*.py': 'ruff check' }),
    'after "&&"': manifest({ '*.py': 'echo lint && ruff check' }),
    'after ";"': manifest({ '*.py': 'echo lint; ruff check' }),
    'in a shell': manifest({ '*.py': 'sh -c "echo lint && ruff check"' }),
    'in package.yaml': { ...manifest(), 'package.yaml': 'lint-staged: { "*.py": ruff check }\n' },
    'a nearer config': { 'pkg/.lintstagedrc': { '*.md': 'true' } },
    'a nearer config that checks too': { 'pkg/.lintstagedrc': { '*.py': 'ruff check' } },
    'a config elsewhere': { 'docs/.lintstagedrc': { '*.md': 'true' } },
    'a second config': { '.lintstagedrc': { '*.md': 'true' } },
    'only deleted files': husky('lint-staged --diff-filter=D'),
    'only modified files': partly(husky('lint-staged --diff-filter=M')),
    'harmless flags': husky('lint-staged -q --no-stash --concurrent false --relative'),
    'its version': husky('lint-staged -V'),
    'fixed and not staged': husky('ruff check --fix .'),
    'the hooks folder unset again': manifest({ '*.py': 'ruff check' }, 'husky && git config --unset core.hooksPath'),
    'the hooks folder unset first': manifest({ '*.py': 'ruff check' }, 'git config --unset core.hooksPath; husky'),
    'scripts ignored': partly({ '.npmrc': 'ignore-scripts=true\n' }),
    'another setting': { '.npmrc': 'save-exact=true\n' },
  },
);
