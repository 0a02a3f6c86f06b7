// The guard as people get it: packed, or from a git URL, far from this checkout.
import fs from 'node:fs';
import { beforeAll, expect, it } from 'vitest';
import { BASELINE, CONFIG, push } from '../support/guarded.ts';
import { skill } from '../support/library.mjs';
import { newFolder, PROJECT, Repo } from '../support/repo.ts';
import {
  cloneOf,
  expectGuardedCommit,
  filesOf,
  ok,
  ordinaryCommit,
  project,
  refused,
  SKILL,
  small,
  withOnly,
  worktreeOf,
} from './support.ts';

const quiet = { npm_config_audit: 'false', npm_config_fund: 'false', npm_config_update_notifier: 'false' };
const offline = { env: { ...quiet, npm_config_offline: 'true' } };

/** What would be published, without building again while other tests use the build. */
function pack(change = (_package) => {}) {
  const copy = new Repo();
  for (const name of ['bin', 'dist', 'package.json']) {
    fs.cpSync(`${PROJECT}/${name}`, copy.path(name), { recursive: true, filter: (file) => !file.endsWith('compiled') });
  }
  change(copy.edit('package.json', /"prepare": .*\n/, ''));
  return copy.path(copy.run('npm', ['pack', '--silent'], offline).stdout.trim());
}

let tarball: string;
beforeAll(() => {
  tarball = pack();
});

function journey(repo) {
  ok(repo.commit());
  repo.addRemote();
  const refusal = repo.write({ [SKILL]: null }).commit();
  refused(refusal, 'baseline update --lower');
  repo.git('reset', '-q', '--hard');

  const weed = '.claude/skills/weed/SKILL.md';
  ok(repo.write({ [weed]: skill('weed') }).commit());
  ok(repo.run('sh', ['-c', /(npx|node|git) \S+ baseline update/.exec(refusal.output)[0]], offline));
  ok(repo.commit());
  refused(repo.write({ [weed]: null }).commit(), 'weed');
  repo.git('reset', '-q', '--hard');

  ok(repo.write({ 'notes.txt': 'BROKEN\n' }).commit());
  refused(push(repo), 'BROKEN');
  ok(ordinaryCommit(repo));
  ok(push(repo));
}

it('guards a repository that has no package.json, after npx has forgotten the tarball', () => {
  const [repo, cache] = [project(), newFolder()];
  const env = { ...offline.env, npm_config_cache: cache };
  repo.write({ [CONFIG]: null, Makefile: 'test:\n\tpytest\n' });
  const typed = `npx --yes --package ${tarball} harness-guard`;
  expect(ok(repo.run('sh', ['-c', `${typed} score`], { env }))).toContain(`${typed} add`);
  const said = ok(repo.run('sh', ['-c', `${typed} install`], { env }));
  expect(said).toContain('Added a git alias to this clone: "git harness-guard"');
  expect(said).toContain('Try them: git harness-guard verify');
  fs.rmSync(cache, { recursive: true });
  ok(repo.write({ [CONFIG]: small[CONFIG], [BASELINE]: null }).guard(['install']));
  journey(repo);
});

it.each([[[]], [['--vendor']]])('gives a teammate who lacks the guard a fix that runs as typed, after %j', (flags) => {
  const repo = project({ '.githooks/pre-commit': '#!/bin/sh\n' });
  repo.git('config', 'core.hooksPath', '.githooks');
  const before = filesOf(repo);
  ok(repo.guard(['install', ...flags]));
  const clone = cloneOf(repo.commitUnguarded());
  clone.git('config', 'core.hooksPath', '.githooks');
  if (flags.length === 0) fs.copyFileSync(tarball, clone.path('harness-guard.tgz'));
  const [fix] = /npx .*/.exec(ordinaryCommit(clone).output);
  ok(clone.run('sh', ['-c', fix], offline));
  expectGuardedCommit(clone);
  ok(repo.guard(['uninstall']));
  expect(filesOf(repo, /baseline/)).toEqual(before);
});

it('builds from a git URL, touches no hook until it is asked to, and guards', () => {
  const source = Repo.create();
  const files = new Repo(PROJECT).git('ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((one) => one && fs.existsSync(`${PROJECT}/${one}`))) {
    fs.cpSync(`${PROJECT}/${file}`, source.path(file));
  }
  source.commitUnguarded();
  const repo = project({ 'package.json': { private: true }, '.git/hooks/prepare-commit-msg': '#!/bin/sh\n' });
  const before = filesOf(repo, /^package/);
  // The build's tools come from the user's registry or cache. Without CI, every install script runs.
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(CI$|GIT_|npm_(package|lifecycle|config_(local_)?prefix))/.test(name),
  );
  const env = { ...Object.fromEntries(own), ...quiet, npm_config_prefer_offline: 'true' };
  ok(repo.run('npm', ['install', '-D', `git+file://${source.dir}`], { env }));
  expect(filesOf(repo, /^package/)).toEqual(before);
  expect(fs.readdirSync(repo.path('node_modules')).filter((name) => name[0] !== '.')).toEqual(['harness-guard']);
  ok(repo.run('npx', ['harness-guard', 'install'], offline));
  journey(repo);
}, 300_000);

it.each(['.', 'apps/web'])("reaches a teammate's clone, and upgrades, as a dev dependency in %s", (cwd) => {
  const inPackage = { ...offline, cwd };
  const repo = project({ [`${cwd}/package.json`]: { private: true, scripts: { prepare: 'echo built' } } });
  ok(repo.run('npm', ['install', '-D', `file:${tarball}`], inPackage));
  ok(repo.run('npx', ['harness-guard', 'install'], inPackage));
  ok(repo.commit());

  const clone = cloneOf(repo);
  ok(clone.run('npm', ['ci', '--omit=dev'], inPackage));
  ok(clone.run('npm', ['ci'], inPackage));
  expect(clone.git('status', '--porcelain')).toBe('');
  expectGuardedCommit(clone, withOnly('git', 'sh'));

  const newer = pack((copy) =>
    copy
      .edit('dist/launch.cjs', /^/, 'console.error("the newer guard");\n')
      .edit('package.json', /"version": ".*"/, '"version": "99.0.0"'),
  );
  ok(clone.run('npm', ['install', '-D', newer], inPackage));
  for (const tree of [clone, worktreeOf(clone)]) expect(ok(ordinaryCommit(tree))).toContain('the newer guard');

  clone.write({ [`${cwd}/node_modules`]: null, '.git/harness-guard': null });
  refused(ordinaryCommit(clone), cwd === '.' ? 'Fix: npm install' : 'Fix: (cd apps/web && npm install)');
});

it('prepares nothing, and exits 0, outside git, without git, and in a repository with no baseline', () => {
  const unguarded = project();
  const before = filesOf(unguarded);
  ok(new Repo().guard(['install', '--prepare']));
  ok(unguarded.guard(['install', '--prepare'], withOnly('sh')));
  ok(unguarded.guard(['install', '--prepare']));
  expect(filesOf(unguarded)).toEqual(before);
});
