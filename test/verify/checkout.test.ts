// The two promises of the guard's checkout: a step reaches no file of the user's, and runs no code of the working tree.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { movedPlugAndPlayMap } from '../../src/verify/checkout/yarn.ts';
import { cleanEnv, ENTRY, newFolder, Repo } from '../support/repo.ts';
import { isRunning, link, logged, passed, project, verifyHead } from './support.ts';

const start = (repo) =>
  spawn(process.execPath, [ENTRY, 'verify', 'HEAD'], { cwd: repo.dir, env: cleanEnv, detached: true });
const soon = (check) => vi.waitFor(check, { timeout: 60_000 });

describe("the user's files", () => {
  it('are out of reach of a step, through every kind of link', () => {
    const outside = new Repo().write({ 'lib/index.js': 'mine\n', secret: 'mine\n', store: 'mine\n' });
    const files = ['.env', 'dist/a.js', 'shared/index.js', 'node_modules/hard.js', 'node_modules/linked/index.js'];
    const more = ['node_modules/absolute/loan.js', 'node_modules/roundabout/loan.js', 'node_modules/file.js'];
    const repo = link(Repo.create(), 'shared', outside.path('lib'));
    project(`for file in ${[...files, ...more].join(' ')}; do test -s $file; echo theirs >> $file; done`, {}, repo);
    repo.write({ 'dist/a.js': 'mine\n' });
    link(repo, '.env', outside.path('secret'));
    link(repo, 'node_modules/linked', path.relative(repo.path('node_modules'), outside.path('lib')));
    link(repo, 'node_modules/absolute', repo.path('src'));
    link(repo, 'node_modules/roundabout', `../../${path.basename(repo.dir)}/src`);
    link(repo, 'node_modules/file.js', outside.path('store'));
    fs.linkSync(outside.path('store'), repo.path('node_modules/hard.js'));
    expect(verifyHead(repo)).toMatchObject(passed);
    expect(files.map((file) => repo.read(file))).toEqual(files.map(() => 'mine\n'));
    expect(repo.read('src/loan.js')).toBe('sound\n');
  });

  it.each([
    ['ends', 'true'],
    ['is killed', 'sleep 90'],
  ])('outlast the clean-up after a step that links to them and %s', async (_how, last) => {
    const [outside, log] = [new Repo().write({ '.env': 'mine\n' }), logged()];
    const repo = project(`rm -r src; ln -s ${outside.dir} src; pwd > ${log.file}; ${last}`);
    const guard = start(repo.write({ 'src/.env': 'KEY=1\n', '.env': 'KEY=1\n', 'notes.txt': '' }));
    await soon(() => expect(log.read()).toHaveLength(1));
    if (last !== 'true') process.kill(-guard.pid, 'SIGKILL');
    await soon(() => expect(fs.existsSync(`${log.read()[0]}/../../temporary`)).toBe(false));
    expect([fs.existsSync(`${log.read()[0]}/.env`), outside.read('.env')]).toEqual([false, 'mine\n']);
  });

  it('are not named by a variable that reaches them through a link', () => {
    const repo = project('grep sound "${SOURCES#*:}/loan.js"').write({ 'src/loan.js': 'draft\n' });
    const alias = link(new Repo(), 'alias', repo.dir).path('alias');
    expect(verifyHead(repo, { SOURCES: `/usr:${alias}/src` })).toMatchObject(passed);
  });

  it('include their refs, index and git config, which a step can read', () => {
    const run =
      'git describe --tags; test -z "$(git status --porcelain)"; git tag -d v1; git config user.name X; git rm -r src; git commit -m x';
    const repo = project(run, {}, Repo.create({}, '--object-format=sha256'));
    repo.git('tag', 'v1');
    repo.write({ 'node_modules/a/index.js': '1\n' });
    const state = () => [
      repo.git('show-ref', '--head'),
      repo.git('ls-files', '-s'),
      repo.read('.git/config'),
      repo.git('worktree', 'list'),
    ];
    const before = state();
    expect(verifyHead(repo)).toMatchObject(passed);
    expect(state()).toEqual(before);
  });

  it('are not named by a variable, a command or a program on PATH', () => {
    const [repo, programs] = [Repo.create(), new Repo()];
    const run = `grep sound "$PROJECT/src/loan.js"; grep sound ${repo.path('src/loan.js')}; own-tool`;
    project(run, { 'tool.sh': '#!/bin/sh\n' }, repo).write({
      'src/loan.js': 'draft\n',
      'tool.sh': '#!/bin/sh\nexit 1\n',
    });
    link(programs, 'own-tool', repo.path('tool.sh'));
    expect(verifyHead(repo, { PROJECT: repo.dir, PATH: `${programs.dir}:${cleanEnv.PATH}` })).toMatchObject(passed);
  });
});

describe("the commit's code", () => {
  it('replaces hard links to edited files, and copies of them', () => {
    const repo = project('grep sound node_modules/injected/loan.js; grep sound vendor/own/src/loan.js');
    repo.write({ 'src/loan.js': 'draft\n', 'vendor/own/src/loan.js': 'draft\n', 'node_modules/injected/.keep': '' });
    fs.linkSync(repo.path('src/loan.js'), repo.path('node_modules/injected/loan.js'));
    expect(verifyHead(repo)).toMatchObject(passed);
  });

  it("is what Composer's and Bundler's paths lead to", () => {
    const run =
      'grep sound "$(cd vendor && pwd -P)/../src/loan.js" "$(cat vendor/composer/autoload_files.php)"; grep -qF "$PWD/vendor" .bundle/config';
    const repo = project(run, { '.gitignore': 'vendor\n.bundle\n' });
    repo.write({
      'src/loan.js': 'draft\n',
      'vendor/composer/autoload_files.php': repo.path('src/loan.js'),
      '.bundle/config': `BUNDLE_PATH: "${repo.path('vendor/bundle')}"\n`,
    });
    expect(verifyHead(repo)).toMatchObject(passed);
  });

  it("finds the archives of Yarn's global cache", () => {
    const map = (...locations) => locations.map((one) => `"packageLocation": "${one}/node_modules/a/"`).join();
    const [virtual, local] = ['./.yarn/__virtual__/a-1', './.yarn/cache/b.zip'];
    expect(
      movedPlugAndPlayMap(map('../cache/a.zip', `${virtual}/2/cache/a.zip`, local), '/home/app', '/home/x/y/app'),
    ).toBe(map('../../../cache/a.zip', `${virtual}/4/cache/a.zip`, local));
  });

  it('wins over an ignored file of the same name', () => {
    const repo = project('grep committed dist/kept.js; grep mine dist/built.js', { 'dist/kept.js': 'committed\n' });
    repo.git('add', '-f', 'dist');
    repo.commitUnguarded().git('rm', '-q', '--cached', 'dist/kept.js');
    expect(verifyHead(repo.write({ 'dist/kept.js': 'mine\n', 'dist/built.js': 'mine\n' }))).toMatchObject(passed);
  });

  it('is not saved by output that was built from an uncommitted fix', () => {
    const repo = project('grep fixed dist/loan.js').write({ 'src/loan.js': 'fixed\n', 'dist/loan.js': 'fixed\n' });
    fs.utimesSync(repo.path('src/loan.js'), 1, 1);
    const { status, stdout } = verifyHead(repo);
    expect([status, stdout.slice(stdout.indexOf('✖ harness')).replace(/ \/\S+,/, ' FOLDER,')]).toMatchInlineSnapshot(`
      [
        1,
        "✖ harness-guard verify did not pass: unit failed
        It ran in FOLDER, without this of your working tree:
          - files that are not committed: notes.txt
          - your versions of src/loan.js
          - dist, which was built after src/loan.js came to differ. Let a step build it, and name that step in "needs"
        Fix: make it pass.
      ",
      ]
    `);
  });

  it.each([
    ['a file that was never added', 'src/new.ts', 'dist/new.js', 1],
    ['an edit, beside its source', 'src/loan.ts', 'src/loan.mjs', 1],
    ['an edit, in a folder of any name', 'src/loan.ts', '.compiled/loan.js', 1],
    ['an edit of CMakeLists.txt', 'CMakeLists.txt', 'dist/loan.js', 1],
    ['the commit, beside a scratch file', 'try.js', 'dist/loan.js', 0],
    ['the commit, beside an edit of the docs', 'README.md', 'dist/loan.js', 0],
    ['nothing, as local settings are', 'src/loan.ts', 'src/settings.local.js', 0],
    ['nothing, as an env file is', 'src/loan.ts', '.env', 0],
  ])('has ignored files only if they come from it: one built from %s', (_name, source, output, status) => {
    const files = { 'src/loan.ts': '', 'CMakeLists.txt': '', 'README.md': '', '.gitignore': `${output}\n` };
    const repo = project(`test -f ${output}`, files).write({ [source]: 'fixed\n', [output]: 'fixed\n' });
    fs.utimesSync(repo.path(source), 1, 1);
    expect(verifyHead(repo).status).toBe(status);
  });

  it('is built again by make, though the output is newer', () => {
    const Makefile = 'dist/loan.js: src/loan.js\n\tcp $< $@\n';
    const repo = project('make; grep sound dist/loan.js', { Makefile });
    expect(verifyHead(repo.write({ 'dist/loan.js': 'old\n' }))).toMatchObject(passed);
  });

  it('includes each submodule as the commit has it', () => {
    const inner = Repo.create({ 'lib.js': 'first\n', '.gitignore': 'node_modules\n' }).commitUnguarded();
    const repo = Repo.create();
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', inner.dir, 'libs/inner');
    project(
      'cd libs/inner; grep first lib.js; test -f node_modules/a; test ! -f stray; git checkout -f HEAD .; echo theirs | tee lib.js stray',
      {},
      repo,
    );
    new Repo(repo.path('libs/inner')).write({ 'lib.js': 'second\n', 'node_modules/a': '' }).commitUnguarded();
    expect(verifyHead(repo)).toMatchObject(passed);
    fs.rmSync(repo.path('.git/harness-guard/cache'), { recursive: true });
    expect(verifyHead(repo)).toMatchObject(passed);
    expect(repo.read('libs/inner/lib.js')).toBe('second\n');
  });

  it.runIf(new Repo().run('git', ['lfs', 'version']).status === 0)('has the content of files in LFS', () => {
    const repo = Repo.create();
    repo.git('lfs', 'install', '--local');
    repo.git('lfs', 'track', '*.bin');
    project('grep -x large model.bin; test -z "$(git status --porcelain)"', { 'model.bin': 'large\n' }, repo);
    expect(verifyHead(repo)).toMatchObject(passed);
  });

  it('is whole in a sparse, partial clone', () => {
    const origin = project('grep hidden test/a.js', { 'test/a.js': 'hidden\n' });
    origin.git('config', 'uploadpack.allowFilter', 'true');
    const repo = new Repo();
    repo.git('clone', '-q', '--filter=blob:none', '--sparse', `file://${origin.dir}`, '.');
    repo.git('sparse-checkout', 'set', '--sparse-index', '.harness-guard');
    expect(repo.guard(['verify', 'HEAD'])).toMatchObject(passed);
    expect(repo.exists('test')).toBe(false);
  });

  it.each([
    [
      'a link to the main one',
      (main) =>
        link(new Repo(linked(main, path.join(newFolder(), 'topic'))), 'node_modules', main.path('node_modules')),
    ],
    ['its place inside the main one', (main) => new Repo(linked(main, main.path('.worktrees/topic')))],
  ])('runs in a clean work tree that finds its packages through %s', (_how, make) => {
    const main = project(`node -e 'process.exit(require("own") + require("left"))'`, {
      'package.json': {},
      'own/index.js': 'module.exports = 1',
    });
    link(main.write({ 'node_modules/left/index.js': 'module.exports = 0' }), 'node_modules/own', '../own');
    const topic = make(main).write({ 'own/index.js': 'module.exports = 0' }).commitUnguarded();
    expect(topic.guard(['verify', 'HEAD'])).toMatchObject(passed);
  });

  it('cannot be had in a container that mounts the working tree, so the push is refused', () => {
    const { status, output } = verifyHead(project('docker compose exec app npm test'));
    expect([status, output]).toMatchInlineSnapshot(`
      [
        1,
        "✖ harness-guard verify did not pass: the commit cannot be verified from here
        unit runs in a container, which sees your working tree, and these files differ from the commit: notes.txt
        Fix: check out that commit, commit those files or set them aside (git stash --include-untracked), and try again.
      ",
      ]
    `);
  });
});

function linked(main, folder) {
  main.git('worktree', 'add', '-qb', 'topic', folder);
  return folder;
}

describe('the lasting checkout', () => {
  it("follows the user's dependencies, and keeps nothing that a step did but a tagged cache", () => {
    const log = logged();
    const look = `{ cat node_modules/a/index.js src/loan.js; ls -A . node_modules node_modules/a src; } 2>&1 | xargs >> ${log.file}`;
    const harm =
      'echo bad | tee node_modules/a/index.js node_modules/a/x src/loan.js src/x .env; mkdir -p dist/x target; touch target/CACHEDIR.TAG; rm -r node_modules/b; chmod 500 node_modules/a; false';
    const repo = project(`${look}; ${harm}`).write({
      'node_modules/a/index.js': 'one\n',
      'node_modules/b/index.js': '',
      'node_modules/c': '',
    });
    expect(verifyHead(repo).stderr).toContain('only this first time');
    expect(verifyHead(repo).stderr).not.toContain('first time');
    fs.writeFileSync(repo.path('node_modules/a/index.js'), 'two\n');
    verifyHead(repo.write({ 'node_modules/c': null }));
    const top = '.: .git .gitignore .harness-guard node_modules src';
    expect(log.read()).toEqual([
      `one sound ${top} node_modules: a b c node_modules/a: index.js src: loan.js`,
      `one sound ${top} target node_modules: a b c node_modules/a: index.js src: loan.js`,
      `two sound ${top} target node_modules: a b node_modules/a: index.js src: loan.js`,
    ]);
  });

  it('serves two runs at once, each with its own commit', async () => {
    const meeting = newFolder();
    const run = `me=$(cat src/loan.js); touch ${meeting}/$me; until [ $(ls ${meeting} | wc -l) = 2 ]; do sleep 0.1; done; grep $me src/loan.js`;
    const repo = project([{ name: 'unit', run, timeout: 60 }]).write({ 'notes.txt': '' });
    const first = once(start(repo), 'exit');
    await soon(() => expect(fs.readdirSync(meeting)).toEqual(['sound']));
    expect(repo.guard(['verify', '--clean']).status).toBe(2);
    repo.write({ 'src/loan.js': 'other\n', 'notes.txt': null }).commitUnguarded();
    expect(verifyHead(repo)).toMatchObject(passed);
    expect(await first).toEqual([0, null]);
  });

  it.each(['SIGINT', 'SIGKILL'])('leaves no process, env file or lock after %s', async (signal) => {
    const log = logged();
    const run = `trap '' TERM; test -f .env; pwd >> ${log.file}; echo $$ >> ${log.file}; setsid sleep 90 & echo $! >> ${log.file}; wait`;
    const repo = project(run).write({ '.env': 'KEY=1\n', 'notes.txt': '' });
    const guard = start(repo);
    await soon(() => expect(log.read()).toHaveLength(3));
    process.kill(-guard.pid, signal);
    const [folder, ...pids] = log.read();
    const locks = () => fs.readdirSync(path.join(folder, '../..')).filter((name) => name.startsWith('lock'));
    await soon(() =>
      expect([pids.some(isRunning), fs.existsSync(`${folder}/.env`), locks()]).toEqual([false, false, []]),
    );
  });

  it('is swept by the next run, even one in place, if a power cut left an env file', () => {
    const log = logged();
    const repo = project(`pwd >> ${log.file}`);
    verifyHead(repo);
    const checkout = new Repo(log.read()[0]);
    checkout.write({ '.env': 'KEY=1\n', '../../temporary': `work/${path.basename(checkout.dir)}/.env\0work` });
    expect([repo.guard(['verify']).status, checkout.exists('.env')]).toEqual([0, false]);
    // The list's last path was cut short.
    expect(checkout.exists('src')).toBe(true);
  });

  it('is made anew if a step has damaged it', () => {
    const repo = project('for index in ../../index.*; do echo damaged > $index; done; false');
    expect([verifyHead(repo).status, verifyHead(repo).status]).toEqual([1, 1]);
  });

  it('is shown by doctor, and removed on request or once its work tree is gone', () => {
    const env = { XDG_CACHE_HOME: newFolder() };
    const kept = () => fs.readdirSync(`${env.XDG_CACHE_HOME}/harness-guard`);
    const [gone, repo] = [project('true'), project('true')];
    verifyHead(gone, env);
    fs.rmSync(gone.dir, { recursive: true });
    verifyHead(repo, env);
    expect(kept()).toHaveLength(1);
    expect(repo.guard(['doctor'], { env }).stdout).toMatch(
      /keeps a checkout of \d+ MB in \/\S+\n {2}Remove with: .* verify --clean\n/,
    );
    expect([repo.guard(['verify', '--clean'], { env }).stdout, kept()]).toEqual(['Removed 1 checkout.\n', []]);
  });

  const sandbox = ['--ro-bind', '/', '/', '--dev', '/dev'];
  it.runIf(new Repo().run('bwrap', [...sandbox, 'true']).status === 0)(
    'works in a sandbox with placeholders, where git and home are read-only',
    () => {
      const [repo, TMPDIR] = [project('grep sound src/loan.js'), newFolder()];
      const mounts = [
        '--bind',
        TMPDIR,
        TMPDIR,
        '--bind',
        repo.dir,
        repo.dir,
        '--ro-bind',
        repo.path('.git'),
        repo.path('.git'),
      ];
      const placeholders = [
        '--ro-bind',
        '/dev/null',
        repo.path('.bashrc'),
        '--ro-bind',
        logged().file,
        repo.path('.mcp.json'),
      ];
      const verify = () =>
        repo.run('bwrap', [...sandbox, ...mounts, ...placeholders, process.execPath, ENTRY, 'verify', 'HEAD'], {
          env: { TMPDIR },
        });
      expect(verify()).toMatchObject({ status: 0, stderr: expect.not.stringContaining('checkout') });
      repo.write({ 'src/loan.js': 'draft\n' });
      expect(verify()).toMatchObject({ status: 0, stderr: expect.stringContaining('checkout') });
    },
  );
});
