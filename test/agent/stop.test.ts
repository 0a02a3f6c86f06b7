import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { newFolder } from '../support/repo.ts';
import { CONFIG, claudeCall, guardedRepo, WORKFLOW } from './support.ts';

function session(files = {}) {
  const log = path.join(newFolder(), 'log');
  fs.writeFileSync(log, '');
  const repo = guardedRepo({
    [CONFIG]: { verify: [{ name: 'unit', run: `printf x >> ${log}; if grep -r BROKEN src; then exit 1; fi` }] },
    ...files,
  });
  const hook = (name, payload) => {
    const { status, stdout, output } = repo.guard(['agent', name, '--tool', 'claude'], {
      input: JSON.stringify(payload),
    });
    expect(status, output).toBe(0);
    return JSON.parse(stdout || '{}');
  };
  return {
    repo,
    runs: () => fs.readFileSync(log, 'utf8').length,
    start: () => hook('start', { hook_event_name: 'UserPromptSubmit', session_id: 'one', cwd: repo.dir }),
    gate: (command) => hook('gate', claudeCall(repo.dir, 'Bash', { command })),
    stop: (again = false, more = {}) =>
      hook('stop', { hook_event_name: 'Stop', session_id: 'one', cwd: repo.dir, stop_hook_active: again, ...more }),
  };
}

it('runs nothing while nothing changed, however bad the last commit is', () => {
  const { stop, runs } = session({ 'src/old.js': 'BROKEN\n' });
  expect([stop(), stop(), runs()]).toEqual([{}, {}, 0]);
});

it('verifies each state of the work once', () => {
  const { repo, stop, runs } = session();
  repo.write({ 'src/new.js': 'fine\n' });
  expect([stop(), stop(), runs()]).toEqual([{}, {}, 1]);
  repo.write({ 'src/new.js': 'BROKEN\n' });
  expect(stop().reason).toContain('src/new.js:BROKEN');
});

it('refuses a weakened harness without offering to lower the baseline', () => {
  const { repo, stop } = session();
  repo.edit(WORKFLOW, 'npm test', 'npm test || true');
  const { decision, reason } = stop();
  expect(decision).toBe('block');
  expect(reason).toContain(WORKFLOW);
  expect(reason).not.toContain('--lower');
});

it('counts what the session committed', () => {
  const { repo, gate, stop } = session();
  gate('git commit -am work');
  repo.write({ 'src/new.js': 'BROKEN\n' }).commitUnguarded();
  expect(stop().decision).toBe('block');
  expect(stop(false, { session_id: 'another' })).toEqual({});
  repo.write({ 'src/new.js': 'fine\n' }).commitUnguarded();
  expect(stop(true)).toEqual({});
});

it('counts what the agent has pushed too', () => {
  const { repo, start, stop } = session();
  repo.addRemote();
  start();
  repo.edit(WORKFLOW, 'npm test', 'npm test || true').commitUnguarded().git('push', '-q');
  expect(stop().reason).toContain(WORKFLOW);
});

it("leaves the user's own edits and commits to the user", () => {
  const { repo, start, stop, runs } = session();
  repo.edit(WORKFLOW, 'npm test', 'npm test || true').write({ 'src/mine.js': 'BROKEN\n' });
  expect([start(), stop(), runs()]).toEqual([{}, {}, 0]);

  start();
  repo.write({ 'src/new.js': 'fine\n' });
  const { reason } = stop();
  expect(reason).toContain(`there before you began: ${WORKFLOW}, src/mine.js.`);
  expect(reason).not.toContain('refused');
  stop(true);

  repo.commitUnguarded();
  expect([start(), stop(), runs()]).toEqual([{}, {}, 1]);
});

it("judges an interrupted turn's work with the next one's", () => {
  const { repo, start, stop } = session();
  start();
  repo.write({ 'src/new.js': 'BROKEN\n' });
  start();
  expect(stop().decision).toBe('block');
});

it('counts the refusals itself for an agent that forgets it was sent back', () => {
  const { repo, stop } = session();
  const attempt = (number) => {
    repo.write({ 'src/new.js': `BROKEN ${number}\n` });
    return stop(false, { hook_event_name: 'AfterAgent' }).decision;
  };
  expect([1, 2, 3, 4, 5].map(attempt)).toEqual(['deny', 'deny', 'deny', undefined, 'deny']);
  expect(repo.guard(['doctor']).output).toContain('agent/unfinished');
  repo.write({ 'src/new.js': 'fine\n' });
  expect([stop(), repo.guard(['doctor']).output]).toEqual([{}, expect.not.stringContaining('agent/unfinished')]);
});

it('does not count what the session only pulled', () => {
  const { repo, start, stop, runs } = session();
  repo.write({ 'src/theirs.js': 'BROKEN\n' }).commitUnguarded().addRemote();
  repo.git('switch', '-qc', 'behind', 'HEAD~1');
  start();
  repo.git('merge', '-q', 'origin/main');
  expect([stop(), runs()]).toEqual([{}, 0]);
});

it('gives up, and tells the user, when the agent changes nothing or fails three times', () => {
  const { repo, stop } = session();
  const attempt = (number) => {
    repo.write({ 'src/new.js': `BROKEN ${number}\n` });
    return Object.keys(stop(number > 1))[0];
  };
  expect([1, 2, 3, 4, 5].map(attempt)).toEqual(['decision', 'decision', 'decision', 'systemMessage', 'systemMessage']);
  expect(stop().decision).toBe('block');
  expect(stop(true)).toEqual({ systemMessage: expect.stringContaining('did not pass') });
});

it('cannot loop when it can remember nothing', () => {
  const { repo, stop } = session();
  repo.write({ '.git/harness-guard': 'a file in the way\n', 'src/new.js': 'BROKEN\n' });
  expect([stop().decision, stop(true).decision]).toEqual(['block', undefined]);
});

it('leaves a turn alone that the user aborted', () => {
  const { repo, stop, runs } = session();
  repo.write({ 'src/new.js': 'BROKEN\n' });
  expect([stop(false, { cursor_version: '2', status: 'aborted' }), runs()]).toEqual([{}, 0]);
});
