import fs from 'node:fs';
import { expect, it } from 'vitest';
import { installed, ok, project, refused, SKILL } from '../install/support.ts';
import { CONFIG, recorded } from '../support/guarded.ts';
import { ENTRY, Repo } from '../support/repo.ts';

const TOKEN = ['ghp', 'Zq8Lm3Vx7Rt2Bn5Kd9Wc4Hy6Pf1Js0Ga3Ue7'].join('_');

it('keeps watching the folder behind a link, after a refused commit pointed the link elsewhere', () => {
  const repo = project({
    'prompts/ship.md': '# Ship\n\nRun `npm test`, then tag the release.\n',
    'other/a.txt': 'a\n',
  });
  const linkTo = (folder) =>
    fs.symlinkSync(`../${folder}`, repo.write({ '.claude/commands': null }).path('.claude/commands'));
  linkTo('prompts');
  ok(repo.guard(['install']));
  ok(repo.commit());
  linkTo('other');
  refused(repo.commit(), 'ship');
  repo.git('reset', '-q', '--hard');
  refused(repo.write({ 'prompts/new.md': `Use ${TOKEN}\n` }).commit(), 'secrets/credential');
});

it("judges what only a fork's branch has, and not what its default branch has", () => {
  const repo = installed();
  repo.addRemote();
  repo.git('remote', 'add', 'fork', Repo.create({}, '--bare').dir);
  repo.git('checkout', '-qb', 'topic');
  repo
    .write({ [SKILL]: null })
    .commitUnguarded()
    .git('push', '-q', '--no-verify', 'fork', 'topic');
  refused(repo.run('git', ['push', 'origin', 'topic:develop']));
  repo.git('push', '-q', '--no-verify', 'fork', 'topic:main');
  ok(repo.run('git', ['push', 'origin', 'topic:develop']));
});

it('leaves nothing that git would add when it is killed while it writes', () => {
  const repo = project().commitUnguarded();
  const kill = `const fs = require('node:fs'), { renameSync } = fs;
    fs.renameSync = (from, to) => to.endsWith('baseline.yml') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to);`;
  const preload = new Repo().write({ 'kill.cjs': kill }).path('kill.cjs');
  expect(repo.run(process.execPath, ['--require', preload, ENTRY, 'baseline', 'update']).status).toBe(null);
  repo.git('add', '-A');
  expect(repo.git('status', '--porcelain')).toBe('');
  ok(repo.guard(['baseline', 'update']));
  expect(fs.readdirSync(repo.path('.harness-guard'))).toEqual(['baseline.yml', 'config.yml']);
});

it('stages the baseline outside a sparse checkout', () => {
  const repo = installed();
  repo.write({ '.claude/skills/lend/SKILL.md': repo.read(SKILL).replaceAll('renew', 'lend') }).commitUnguarded();
  repo.git('sparse-checkout', 'init', '--cone');
  ok(repo.guard(['baseline', 'update']));
  expect(repo.git('diff', '--cached')).toMatch(/^\+.*skill lend/m);
});

it('says that a partial clone cannot reach its remote', () => {
  const origin = installed().edit(SKILL, 'renew', 'extend').commitUnguarded();
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = new Repo();
  clone.git('clone', '-q', '--filter=blob:none', `file://${origin.dir}`, '.');
  fs.rmSync(origin.dir, { recursive: true });
  expect(clone.guard(['check', '--base', 'HEAD~1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('partial clone'),
  });
});

it('prepares a clone whose harness cannot be read yet, and says so at the first commit', () => {
  const origin = recorded();
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = new Repo();
  clone.git('clone', '-q', '--filter=blob:none', '--sparse', `file://${origin.dir}`, '.');
  clone.git('sparse-checkout', 'add', '.harness-guard');
  fs.rmSync(origin.dir, { recursive: true });
  expect(clone.guard(['install', '--prepare'])).toMatchObject({ status: 0, output: '' });
  refused(clone.write({ 'notes.txt': 'one\n' }).commit(), 'partial clone');
});

it('names a config that is not UTF-8, and still reads such a skill', () => {
  const repo = installed();
  fs.appendFileSync(repo.path(SKILL), '\nCafé.\n', 'latin1');
  ok(repo.commit());
  fs.appendFileSync(repo.path(CONFIG), 'ignore: [café]\n', 'latin1');
  refused(repo.commit(), 'it is not UTF-8 text');
});
