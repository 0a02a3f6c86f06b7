import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { CONFIG } from '../support/guarded.ts';
import { skill } from '../support/library.mjs';
import { cleanEnv, newFolder, PROJECT, Repo } from '../support/repo.ts';

export const SKILL = '.claude/skills/renew/SKILL.md';
export const MODULES = path.join(PROJECT, 'test/managers/node_modules');

export const small = {
  '.gitignore': 'node_modules\n',
  'notes.txt': 'one\n',
  [SKILL]: skill('renew'),
  [CONFIG]: 'verify: [{ name: notes, run: "! grep BROKEN notes.txt" }]\n',
};

export const project = (files = {}, ...initFlags) => Repo.create({ ...small, ...files }, ...initFlags);

/** `it` where the programs are installed. Elsewhere the test is skipped, but not in CI. */
export const itWith = (...programs) =>
  it.skipIf(!process.env.CI && programs.some((name) => spawnSync('sh', ['-c', `command -v ${name}`]).status !== 0));

export function ok(result) {
  expect(result.status, result.output).toBe(0);
  return result.output;
}

export function refused(result, text = 'renew') {
  expect(result.output).toContain(text);
  expect(result.status, result.output).not.toBe(0);
}

/** A repository in which install has run. */
export const installed = (files = {}, ...flags) =>
  Repo.copyOf(['installed', files, flags], () => {
    const template = project(files);
    ok(template.guard(['install', ...flags]));
    return template.commitUnguarded();
  });

let notes = 0;
export const ordinaryCommit = (repo, options = {}) => repo.write({ 'notes.txt': `note ${notes++}\n` }).commit(options);

export function expectGuardedCommit(repo, options = {}) {
  refused(repo.write({ [SKILL]: null }).commit(options));
  repo.git('reset', '-q', '--hard');
}

export function expectGuardedPush(repo, options = {}) {
  repo.write({ [SKILL]: null }).commitUnguarded();
  refused(repo.run('git', ['push', 'origin', 'HEAD'], options));
  repo.git('reset', '-q', '--hard', 'HEAD^');
}

export function doctor(repo, options = {}) {
  const { status, stdout, output } = repo.guard(['doctor', '--json'], options);
  expect(status, output).toBeLessThan(2);
  const report = JSON.parse(stdout);
  expect(status).toBe(report.live ? 0 : 1);
  return { ...report, ids: report.problems.map(({ id }) => id) };
}

/** The work tree and git's hooks, with modes and links. */
export function filesOf(repo, skipped = /^$/) {
  const walk = (folder) =>
    fs.readdirSync(repo.path(folder), { withFileTypes: true }).flatMap((entry) => {
      const file = path.join(folder, entry.name);
      if (/^node_modules|^\.git\/(?!hooks)|\.sample$/.test(file) || skipped.test(file)) return [];
      if (entry.isSymbolicLink()) return [[file, `-> ${fs.readlinkSync(repo.path(file))}`]];
      return entry.isDirectory()
        ? walk(file)
        : [[file, `${fs.statSync(repo.path(file)).mode.toString(8)} ${repo.read(file)}`]];
    });
  return Object.fromEntries(walk('.'));
}

/** An environment whose PATH starts with these programs, given by their paths. */
export function withPrograms(programs, rest = cleanEnv.PATH) {
  const folder = newFolder();
  for (const [name, target] of Object.entries(programs)) {
    const command = `${target.endsWith('.js') ? 'node ' : ''}'${target}'`;
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  }
  return { env: { PATH: [folder, rest].filter(Boolean).join(':') } };
}

/** An environment whose PATH has only these of the system's programs. */
export function withOnly(...names) {
  const find = (name) => spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout.trim();
  return withPrograms(Object.fromEntries(names.map((name) => [name, find(name)])), '');
}

export function cloneOf(repo, ...flags) {
  const clone = new Repo();
  clone.git('clone', '-q', ...flags, `file://${repo.dir}`, '.');
  return clone;
}

export function worktreeOf(repo) {
  const linked = new Repo(path.join(newFolder(), 'linked'));
  repo.git('-c', 'core.hooksPath=/dev/null', 'worktree', 'add', '-q', '--detach', linked.dir);
  return linked;
}

/** Shell text that logs a hook's arguments and input under the git folder. */
export const logs = (label) => `echo ${label} "$1" >> .git/log; [ "$1" != origin ] || cat >> .git/log`;
