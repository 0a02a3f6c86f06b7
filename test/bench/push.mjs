// Usage: npm run bench:push -- [--runs N] [--only REGEX]
// The verify gate beside lefthook, which runs the project's full commands. docs/verify.md has the figures.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { env, git, node, run, scratch, time } from './measure.mjs';

const { values: options } = parseArgs({
  options: { runs: { type: 'string', default: '3' }, only: { type: 'string', default: '' } },
});
const PROJECT = path.resolve(import.meta.dirname, '../..');
const ENTRY = path.join(PROJECT, 'bin/harness-guard.cjs');
const MANAGERS = path.join(PROJECT, 'test/managers/node_modules');
const LEFTHOOK = path.join(MANAGERS, `lefthook-${process.platform}-${process.arch}/bin/lefthook`);
env.PATH = [`${MANAGERS}/.bin`, `${PROJECT}/node_modules/.bin`, env.PATH].join(path.delimiter);

const range = (count) => Array.from({ length: count }, (_, index) => index);

function write(cwd, files) {
  for (const [file, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, file)), { recursive: true });
    fs.writeFileSync(path.join(cwd, file), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

let edits = 0;
function commitEdit(cwd, file) {
  edits += 1;
  fs.appendFileSync(path.join(cwd, file), `// ${edits}\n`);
  git(cwd, ['commit', '-qnm', 'Edit', file]);
}

/** A repository with the guard installed, and the two ways to check a push of all that is committed from now on. */
function guarded(name, files, fullCommands, setUp = () => {}) {
  const cwd = path.join(scratch, name);
  write(cwd, { '.gitignore': 'node_modules\n', 'README.md': '', ...files });
  git(cwd, ['init', '-q', '-b', 'main']);
  setUp(cwd);
  node({ cwd, args: [ENTRY, 'install'] });
  git(cwd, ['add', '-A']);
  git(cwd, ['commit', '-qnm', 'Start']);
  const base = git(cwd, ['rev-parse', 'HEAD']);
  env.LEFTHOOK_CONFIG = path.join(scratch, `${name}.json`);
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
  return { cwd, ours, lefthook: { cwd, command: LEFTHOOK, args: ['run', 'pre-push', '--force', '--no-auto-install'] } };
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
  return guarded('monorepo', files, ['pnpm -r typecheck', 'pnpm -r test'], (cwd) =>
    run('pnpm', ['install', '--offline'], cwd),
  );
}

function manyDependencies() {
  const config = { '.harness-guard/config.yml': "verify: [{ name: ok, run: 'true' }]\n" };
  const repository = guarded('dependencies', config, ['true']);
  const files = range(50_000).map((n) => [
    `node_modules/p${n % 1000}/lib/part${Math.floor(n / 10_000)}/f${n}.js`,
    `exports.n = ${n};\n`,
  ]);
  write(repository.cwd, { ...Object.fromEntries(files), 'notes.txt': 'later\n' });
  return repository;
}

const stepsRun = ({ stderr }) => stderr.match(/^ {2}… /gm)?.length ?? 0;

function row(work, ours, lefthook) {
  if (!new RegExp(options.only).test(work)) return;
  const [ms, peer] = time([ours, lefthook], Number(options.runs), 1);
  ours.prepare();
  const cells = [work, stepsRun(node(ours)), ms.toFixed(0), peer.toFixed(0), (peer / ms).toFixed(2)];
  console.log(`| ${cells.join(' | ')} |`);
}

console.log('| push | steps run | ms | lefthook ms | times faster |\n| --- | --- | --- | --- | --- |');
const { cwd, ours, lefthook } = monorepo();
row(
  'one package of eight changed',
  ours(() => commitEdit(cwd, 'packages/p5/index.ts')),
  lefthook,
);
commitEdit(cwd, 'packages/p0/index.ts');
node({ cwd, args: [ENTRY, 'verify'] });
function rewordAndDocument() {
  git(cwd, ['commit', '-qn', '--amend', '-m', `Reworded ${edits}`]);
  commitEdit(cwd, 'README.md');
}
row('after verify, a reworded commit and a commit to the docs', ours(rewordAndDocument), lefthook);

const large = manyDependencies();
row(
  'a dirty tree, 50,000 dependency files, a step that does nothing',
  large.ours(() => commitEdit(large.cwd, 'README.md')),
  large.lefthook,
);
