import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it, vi } from 'vitest';
import { guarded, push } from '../support/guarded.ts';
import { cleanEnv, ENTRY, newFolder } from '../support/repo.ts';

function logged() {
  const file = path.join(newFolder(), 'log');
  fs.writeFileSync(file, '');
  return { file, read: () => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean) };
}
const edited = (repo, text = '14\n') => repo.write({ 'src/loan.ts': text }).commitUnguarded();
const sound = { name: 'unit', run: '! grep BROKEN src/loan.ts' };
const isRunning = (pid) =>
  !/^(Z|$)/.test(fs.existsSync(`/proc/${pid}`) ? fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1] : '');

it('orders steps by needs, and does not run those whose need failed', () => {
  const log = logged();
  const step = (name, needs, run = '') => ({ name, needs, run: `${run} echo ${name} >> ${log.file}` });
  const repo = guarded([
    step('b', ['a']),
    step('a', [], 'sleep 0.2;'),
    step('d', ['c']),
    step('c', [], 'echo boom; false;'),
  ]);
  const { status, output } = repo.guard(['verify']);
  expect([status, log.read()]).toEqual([1, ['a', 'b']]);
  expect(output).toMatch(/boom\n\n✖ harness-guard verify did not pass: c failed/);
});

it('skips a step whose paths the push leaves alone, unless another needs it', () => {
  const log = logged();
  const step = (name, paths, needs) => ({ name, paths, needs, run: `echo ${name} >> ${log.file}` });
  const repo = guarded([step('docs', ['docs/**']), step('build', ['lib/**']), step('test', ['src'], ['build'])]);
  expect([push(edited(repo)).status, log.read()]).toEqual([0, ['build', 'test']]);
});

it('skips a step visibly, and does not remember that as a pass', () => {
  const repo = edited(guarded([sound]), 'BROKEN\n');
  const skipped = push(repo, ['--dry-run', 'HEAD'], { HARNESS_GUARD_SKIP: 'unit' });
  expect(skipped).toMatchObject({ status: 0, stderr: expect.stringContaining('unit SKIPPED') });
  expect(push(repo).status).toBe(1);
});

it('is not fooled by a fix that git status does not show', () => {
  const repo = edited(guarded([sound]), 'BROKEN\n');
  repo.git('update-index', '--assume-unchanged', 'src/loan.ts');
  expect(push(repo.write({ 'src/loan.ts': 'fixed\n' })).status).toBe(1);
});

it('does not remember a pass if the files changed under it', () => {
  const repo = edited(
    guarded([{ name: 'unit', run: 'sed -i.bak s/BROKEN// src/loan.ts; rm src/*.bak; test ! -f .git/red' }]),
    'BROKEN\n',
  );
  expect(repo.guard(['verify']).status).toBe(0);
  repo.write({ '.git/red': '' }).git('checkout', '.');
  expect(push(repo).status).toBe(1);
});

it('keeps a step in the checkout away from the user’s files, from a linked worktree too', () => {
  const run =
    'grep -q KEY .env && echo changed > .env && rm -r node_modules src && git add -A && git diff --cached --stat';
  const main = guarded([{ name: 'rough', run }]);
  const repo = new main.constructor(path.join(newFolder(), 'linked'));
  main.git('worktree', 'add', '-qb', 'topic', repo.dir);
  edited(repo).write({ '.env': 'KEY=1\n', 'node_modules/a/index.js': '1\n', 'src/loan.ts': 'draft\n' });
  expect(push(repo)).toMatchObject({ status: 0, stderr: expect.stringContaining('temporary checkout') });
  expect(['.env', 'node_modules/a/index.js', 'src/loan.ts'].map((file) => repo.read(file))).toEqual([
    'KEY=1\n',
    '1\n',
    'draft\n',
  ]);
  expect([repo.git('status', '--porcelain'), main.git('worktree', 'list').split('\n').length]).toEqual([
    'M src/loan.ts',
    2,
  ]);
});

it('gives Composer an autoloader that leads to the pushed code', () => {
  const run = '! grep BROKEN "$(cd vendor && pwd -P)/../src/loan.ts"';
  const repo = edited(guarded([{ name: 'unit', run }], { '.gitignore': 'vendor\n.env\n' }), 'BROKEN\n');
  expect(push(repo.write({ 'vendor/autoload.php': '', 'src/loan.ts': 'fixed\n' })).status).toBe(1);
});

it('says so and remembers nothing when an editable install keeps it in place', () => {
  const repo = edited(guarded([sound], { '.gitignore': '.venv\n.env\n' }), 'BROKEN\n');
  repo.write({ '.venv/lib/python3.12/site-packages/_library.pth': repo.path('src'), 'src/loan.ts': 'fixed\n' });
  expect(push(repo, ['--dry-run', 'HEAD'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Verifying the working tree'),
  });
  repo.git('checkout', '.');
  expect(push(repo).status).toBe(1);
});

it('ends the whole process tree on Ctrl-C, and removes the checkout', async () => {
  const log = logged();
  const run = `trap '' TERM; pwd >> ${log.file}; setsid sleep 60 & echo $! >> ${log.file}; wait`;
  const repo = edited(guarded([{ name: 'slow', run }])).write({ 'draft.txt': '' });
  const guard = spawn(process.execPath, [ENTRY, 'hook', 'pre-push', 'origin'], { cwd: repo.dir, env: cleanEnv });
  guard.stdin.end(`HEAD ${repo.git('rev-parse', 'HEAD')} refs/heads/main ${repo.git('rev-parse', 'origin/main')}\n`);
  await vi.waitFor(() => expect(log.read()).toHaveLength(2), { timeout: 60_000 });
  guard.kill('SIGINT');
  expect(await once(guard, 'exit')).toEqual([1, null]);
  const [folder, pid] = log.read();
  await vi.waitFor(() => expect(isRunning(pid)).toBe(false), { timeout: 10_000 });
  expect([fs.existsSync(folder), repo.git('worktree', 'list').split('\n').length]).toEqual([false, 1]);
});

it('lets a step write to /dev/stderr, and is not held up by what it leaves running', () => {
  const repo = guarded([
    { name: 'server', run: 'sleep 60 & echo started > /dev/stderr', timeout: 30 },
    { name: 'unit', run: 'echo first; echo second > /dev/stderr; echo third > /dev/stdout; exit 3' },
  ]);
  const { status, output } = repo.guard(['verify']);
  expect([status, output]).toEqual([1, expect.stringMatching(/first\nsecond\nthird\n.*not pass: unit failed/s)]);
});

it('lends a folder so that git still ignores it, and emptying it leaves the original alone', () => {
  const run = 'test -f vendor/shelf/code; test -z "$(git status --porcelain)"; rm -rf vendor/*';
  const repo = guarded([{ name: 'clean', run }], { '.gitignore': 'vendor/\n', 'vendor/shelf/code': '\n' });
  expect(push(repo.commitUnguarded().write({ 'src/loan.ts': '14\n' }))).toMatchObject({ status: 0 });
  expect(repo.exists('vendor/shelf/code')).toBe(true);
});
