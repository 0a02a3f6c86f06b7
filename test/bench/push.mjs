// Usage: npm run bench:push -- [--runs N] [--only REGEX]
//        npm run bench:push -- [--runs N] --repo FOLDER --edit FILE --full COMMAND [--full COMMAND...]
// The verify gate beside lefthook, which runs the project's full commands.
// By default it generates a pnpm workspace of eight packages. --repo takes your own, with its dependencies installed
// and the guard committed: FILE gains a "//" comment on a detached HEAD, and lefthook runs each --full command.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { env, git, node, run, scratch, time } from './measure.mjs';

const { values: options } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string', default: '' },
    repo: { type: 'string' },
    edit: { type: 'string' },
    full: { type: 'string', multiple: true },
  },
});
const PROJECT = path.resolve(import.meta.dirname, '../..');
const ENTRY = path.join(PROJECT, 'bin/harness-guard.cjs');
const MANAGERS = path.join(PROJECT, 'test/managers/node_modules');
const LEFTHOOK = path.join(MANAGERS, `lefthook-${process.platform}-${process.arch}/bin/lefthook`);
if (!options.repo) env.PATH = [`${MANAGERS}/.bin`, `${PROJECT}/node_modules/.bin`, env.PATH].join(path.delimiter);

const range = (count) => Array.from({ length: count }, (_, index) => index);

function write(cwd, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** Its content is new each time, since the gate remembers passes from earlier runs. */
function commitEdit(cwd, file) {
  fs.appendFileSync(path.join(cwd, file), `// ${Date.now()}\n`);
  git(cwd, ['commit', '-qnm', 'Edit', file]);
}

/** A new repository with the guard installed. */
function guarded(name, files, setUp = () => {}) {
  const cwd = path.join(scratch, name);
  write(cwd, { '.gitignore': 'node_modules\n', 'README.md': '', ...files });
  git(cwd, ['init', '-q', '-b', 'main']);
  setUp(cwd);
  node({ cwd, args: [ENTRY, 'install'] });
  git(cwd, ['add', '-A']);
  git(cwd, ['commit', '-qnm', 'Start']);
  return cwd;
}

/** The two ways to check a push of all that is committed from now on. */
function contestants(cwd, fullCommands) {
  const base = git(cwd, ['rev-parse', 'HEAD']);
  env.LEFTHOOK_CONFIG = path.join(scratch, 'lefthook.json');
  const jobs = fullCommands.map((command) => ({ run: command }));
  fs.writeFileSync(env.LEFTHOOK_CONFIG, JSON.stringify({ 'pre-push': { parallel: true, jobs } }));
  const ours = (change) => ({
    cwd,
    args: [ENTRY, 'hook', 'pre-push', 'origin'],
    prepare() {
      change();
      this.input = `main ${git(cwd, ['rev-parse', 'HEAD'])} refs/heads/main ${base}\n`;
    },
  });
  return { ours, lefthook: { cwd, command: LEFTHOOK, args: ['run', 'pre-push', '--force', '--no-auto-install'] } };
}

/** A pnpm workspace of eight packages with the real tsc and vitest. The steps are those that "install" proposes. */
function monorepo() {
  const packages = range(8).flatMap((n) => [
    [
      `packages/p${n}/package.json`,
      {
        name: `p${n}`,
        type: 'module',
        main: 'index.ts',
        scripts: { typecheck: 'tsc', test: 'vitest run --globals' },
        dependencies: n > 0 ? { p0: 'workspace:*' } : {},
      },
    ],
    [`packages/p${n}/tsconfig.json`, { compilerOptions: { noEmit: true, types: [] }, files: ['index.ts'] }],
    [`packages/p${n}/index.ts`, `export const value: number = ${n};\n`],
    [`packages/p${n}/index.test.js`, `import { value } from './index';\nit('is', () => expect(value).toBe(${n}));\n`],
  ]);
  const files = {
    'package.json': { private: true, scripts: { typecheck: 'pnpm -r typecheck', test: 'pnpm -r test' } },
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    ...Object.fromEntries(packages),
  };
  return guarded('monorepo', files, (cwd) => run('pnpm', ['install', '--offline'], cwd));
}

function manyDependencies() {
  const config = { '.harness-guard/config.yml': "verify: [{ name: ok, run: 'true' }]\n" };
  const cwd = guarded('dependencies', config);
  const files = range(50_000).map((n) => [
    `node_modules/p${n % 1000}/lib/part${Math.floor(n / 10_000)}/f${n}.js`,
    `exports.n = ${n};\n`,
  ]);
  write(cwd, { ...Object.fromEntries(files), 'notes.txt': 'later\n' });
  return cwd;
}

/** The user's own monorepo. The commits are made on a detached HEAD, which is left again at the end. */
function borrowed(folder) {
  const cwd = path.resolve(process.env.INIT_CWD ?? '', folder);
  if (!options.edit || !options.full) throw new Error('--repo needs --edit and --full.');
  if (git(cwd, ['status', '--porcelain'])) throw new Error(`Commit the changes in ${cwd} first.`);
  const start = git(cwd, ['branch', '--show-current']) || git(cwd, ['rev-parse', 'HEAD']);
  git(cwd, ['checkout', '-q', '--detach']);
  process.prependListener('exit', () => git(cwd, ['checkout', '-q', start]));
  return cwd;
}

const stepsRun = ({ stderr }) => stderr.match(/^ {2}… /gm)?.length ?? 0;

function row(work, ours, lefthook) {
  const [ms, peer] = time([ours, lefthook], Number(options.runs), 1);
  ours.prepare();
  const cells = [work, stepsRun(node(ours)), ms.toFixed(0), peer.toFixed(0), (peer / ms).toFixed(2)];
  console.log(`| ${cells.join(' | ')} |`);
}

const isWanted = (work) => new RegExp(options.only).test(work);

function monorepoRows(cwd, file, fullCommands) {
  const { ours, lefthook } = contestants(cwd, fullCommands);
  const [changed, reworded] = ['one package changed', 'after verify, a reworded commit and a commit to the docs'];
  if (isWanted(changed))
    row(
      changed,
      ours(() => commitEdit(cwd, file)),
      lefthook,
    );
  if (!isWanted(reworded)) return;
  commitEdit(cwd, file);
  node({ cwd, args: [ENTRY, 'verify'] });
  function rewordAndDocument() {
    git(cwd, ['commit', '-qn', '--amend', '-m', `Reworded ${Date.now()}`]);
    commitEdit(cwd, 'README.md');
  }
  row(reworded, ours(rewordAndDocument), lefthook);
}

function dirtyTreeRow() {
  const work = 'a dirty tree, 50,000 dependency files, a step that does nothing';
  if (!isWanted(work)) return;
  const cwd = manyDependencies();
  const { ours, lefthook } = contestants(cwd, ['true']);
  row(
    work,
    ours(() => commitEdit(cwd, 'README.md')),
    lefthook,
  );
}

console.log('| push | steps run | ms | lefthook ms | times faster |\n| --- | --- | --- | --- | --- |');
if (options.repo) monorepoRows(borrowed(options.repo), options.edit, options.full);
else {
  monorepoRows(monorepo(), 'packages/p5/index.ts', ['pnpm -r typecheck', 'pnpm -r test']);
  dirtyTreeRow();
}
