// None of these may lose data, or pass a weakening.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BASELINE } from '../support/guarded.ts';
import { skill } from '../support/library.mjs';
import { cleanEnv, ENTRY, Repo } from '../support/repo.ts';
import {
  expectGuardedCommit,
  filesOf,
  installed,
  ok,
  ordinaryCommit,
  project,
  refused,
  SKILL,
  withOnly,
  withPrograms,
  worktreeOf,
} from './support.ts';

const FAULTS = {
  kill: "process.kill(process.pid, 'SIGKILL')",
  interrupt: "process.kill(process.pid, 'SIGINT')",
  'full disk': "throw new Error('ENOSPC: no space left on device')",
};

/** Has the guard meet a fault halfway through its nth write, not counting caches, nor the libraries: they are copied as every bundle is. */
function faultAt(nth, fault) {
  const preload = `
    const fs = require('fs'), write = fs.writeFileSync;
    let count = 0;
    fs.writeFileSync = (path, data) => {
      if (!/compiled|cache|bundle.lib-/.test(path) && ++count === ${nth}) {
        write(path, data.slice(0, data.length / 2));
        ${FAULTS[fault]};
      }
      write(path, data);
    };`;
  return { env: { NODE_OPTIONS: `--require ${new Repo().write({ 'fault.cjs': preload }).path('fault.cjs')}` } };
}

const HOOKS = {
  '.git/hooks/pre-commit': '#!/usr/bin/env node\nconsole.log("my hook ran");\n',
  '.git/hooks/pre-push': '#!/bin/sh\necho mine\n',
};
const ownHookRuns = (repo) =>
  expect(ok(repo.run('git', ['commit', '--allow-empty', '-m', 'x']))).toContain('my hook ran');

describe('install', () => {
  it('killed in any write leaves hooks that run, and the next install ends the job', () => {
    const wanted = filesOf(installed(HOOKS));
    let nth = 0;
    for (let killed = true; killed; ) {
      const repo = project(HOOKS).commitUnguarded();
      killed = repo.guard(['install'], faultAt(++nth, 'kill')).status === null;
      ownHookRuns(repo);
      ok(repo.guard(['install']));
      expect(filesOf(repo), `write ${nth}`).toEqual(wanted);
    }
    expect(nth).toBeGreaterThan(8);
  });

  it('that fails in any write leaves everything as it was', () => {
    const repo = project({ ...HOOKS, '.husky/pre-commit': 'true\n' });
    const before = filesOf(repo);
    let nth = 1;
    for (; repo.guard(['install'], faultAt(nth, 'full disk')).status === 2; nth++) {
      expect(filesOf(repo), `write ${nth}`).toEqual(before);
      expect(repo.exists('.git/harness-guard/bundle')).toBe(false);
    }
    expect(nth).toBeGreaterThan(12);
  });

  it('is not cut short by Ctrl-C once it has begun to write', () => {
    const repo = project(HOOKS);
    repo.guard(['install'], faultAt(6, 'interrupt'));
    expect(filesOf(repo)).toEqual(filesOf(installed(HOOKS)));
  });
});

it('uninstall, killed in any write, leaves hooks that run, and the next one ends the job', () => {
  const wanted = filesOf(project(HOOKS));
  for (const nth of [1, 2]) {
    const repo = installed(HOOKS);
    expect(repo.guard(['uninstall'], faultAt(nth, 'kill')).status).toBe(null);
    ownHookRuns(repo);
    ok(repo.guard(['uninstall']));
    expect(filesOf(repo, /baseline/)).toEqual(wanted);
  }
});

it('baseline update, killed in its write, leaves the baseline whole', () => {
  const repo = installed().write({ '.claude/skills/weed/SKILL.md': skill('weed') });
  const before = repo.read(BASELINE);
  repo.git('add', '-A');
  expect(repo.guard(['baseline', 'update'], faultAt(1, 'kill')).status).toBe(null);
  expect(repo.read(BASELINE)).toBe(before);
  expectGuardedCommit(repo);
});

it('two commits at once, in two worktrees, each get their own verdict', async () => {
  const repo = installed();
  const trees = [repo, worktreeOf(repo)];
  const commit = async ({ dir }) =>
    (await once(spawn('git', ['commit', '-am', 'x'], { cwd: dir, env: cleanEnv, stdio: 'ignore' }), 'exit'))[0];
  for (const round of [0, 1, 2, 3]) {
    const [honest, weakening] = round % 2 ? trees : trees.toReversed();
    if (round < 2) repo.write({ '.git/harness-guard/bundle/compiled': null });
    honest.write({ [SKILL]: `${honest.read(SKILL)}One more hint.\n` });
    weakening.write({ [SKILL]: null });
    expect(await Promise.all([commit(honest), commit(weakening)])).toEqual([0, 1]);
    weakening.git('reset', '-q', '--hard');
  }
});

describe('a cache', () => {
  const FOLDERS = ['.git/harness-guard/cache', '.git/harness-guard/bundle/compiled'];
  const eachFile = (change) => (folder) => {
    expect(fs.readdirSync(folder)).not.toEqual([]);
    for (const name of fs.readdirSync(folder)) change(`${folder}/${name}`, fs.readFileSync(`${folder}/${name}`));
  };

  it.each(
    Object.entries({
      empty: eachFile((file) => fs.writeFileSync(file, '')),
      'cut short': eachFile((file, bytes) => fs.writeFileSync(file, bytes.subarray(0, bytes.length >> 1))),
      overwritten: eachFile((file, bytes) => fs.writeFileSync(file, bytes.fill(' ', 40, bytes.length >> 2))),
      'read-only': (folder) => fs.chmodSync(folder, 0o555),
      // Permissions do not stop root, and this does.
      'impossible to write': (folder) => {
        fs.rmSync(folder, { recursive: true });
        fs.writeFileSync(folder, '');
      },
    }),
  )('that is %s changes no verdict', (_name, damage) => {
    // Without its link to the compiled code that all tests share, it makes its own.
    const repo = installed().write({ [FOLDERS[1]]: null });
    expectGuardedCommit(repo);
    for (const folder of FOLDERS) damage(repo.path(folder));
    expectGuardedCommit(repo);
    ok(ordinaryCommit(repo));
    for (const folder of FOLDERS) fs.chmodSync(repo.path(folder), 0o755);
  });
});

describe('with a git that', () => {
  const fake = (body) => withPrograms({ git: new Repo().write({ git: `#!/bin/sh\n${body}\n` }).path('git') });

  it.each([
    ['is missing', () => withOnly('sh', 'node')],
    ['fails', () => fake('echo "fatal: broken" >&2; exit 128')],
    ['fails in silence', () => fake('exit 3')],
    ['is killed', () => fake('kill -9 $$')],
  ])('%s, the hook refuses and no command changes a file', (_name, environment) => {
    const repo = installed();
    ok(ordinaryCommit(repo));
    repo.git('rm', '-q', SKILL);
    const before = filesOf(repo);
    const options = environment();
    refused(repo.run('.git/hooks/pre-commit', [], options), 'could not run');
    for (const command of ['install', 'uninstall', 'doctor']) {
      const { status, output } = repo.run(process.execPath, [ENTRY, command], options);
      expect([status, output]).toEqual([2, expect.stringContaining('git')]);
    }
    expect(filesOf(repo)).toEqual(before);
  });
});

it('a bundle that is emptied or cut short refuses', () => {
  const repo = installed();
  const main = '.git/harness-guard/bundle/main.cjs';
  refused(repo.write({ [main]: repo.read(main).slice(0, 5000), [SKILL]: null }).commit(), 'could not run');
  refused(repo.write({ '.git/harness-guard/bundle/launch.cjs': '' }).commit(), 'could not run');
});
