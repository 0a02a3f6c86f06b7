// The agent gate and its wiring, with each system's own paths and shell.
import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { slashed } from '../../src/base/disk-paths.ts';
import { findings, recorded } from '../support/guarded.ts';
import { ENTRY, newFolder, Repo } from '../support/repo.ts';

const onWindows = process.platform === 'win32';
let repo: Repo;
beforeAll(() => {
  repo = recorded();
  expect(repo.guard(['install', '--agents=claude,codex,cursor,gemini']).status).toBe(0);
  repo.commitUnguarded();
});

function decisionOn(command, env = {}) {
  const input = JSON.stringify({ cwd: repo.dir, tool_name: 'Bash', tool_input: { command } });
  const { stdout } = repo.guard(['agent', 'gate', '--tool', 'claude'], { input, env });
  return stdout ? JSON.parse(stdout).hookSpecificOutput.permissionDecision : 'allow';
}

test('the gate knows the guard’s files by each of their names', () => {
  const top = slashed(repo.dir);
  for (const folder of new Set(['.', top, top.replace(/^(\w):/, '/$1')])) {
    expect(decisionOn(`rm '${folder}/.harness-guard/baseline.yml'`), folder).toBe('deny');
    expect(decisionOn(`cd '${folder}/.git' && rm -r hooks`), folder).toBe('deny');
    expect(decisionOn(`touch '${folder}/notes.txt'`), folder).toBe('allow');
  }
  const ignoresCase = repo.exists('.HARNESS-GUARD');
  expect(decisionOn('rm .harness-guard/BASELINE.yml')).toBe(ignoresCase ? 'deny' : 'allow');
});

test('a script in the temporary folder is read, also where that folder is a link, as on macOS', () => {
  const [real, link] = [new Repo(), `${newFolder()}/tmp`];
  fs.symlinkSync(real.dir, link, 'junction');
  real.write({ 'own.sh': 'git push --force\n' });
  expect(decisionOn(`sh '${slashed(real.path('own.sh'))}'`, { TMPDIR: link, TEMP: link })).toBe('deny');
});

test('the commands for PowerShell are no loss, and run in this system’s shell from any folder', () => {
  const standIn = new Repo().write({
    'windows.cjs': "Object.defineProperty(process, 'platform', { value: 'win32' });",
  });
  const asOnWindows = (...args) =>
    repo.run(process.execPath, ['-r', standIn.path('windows.cjs'), ENTRY, ...args]).output;
  if (!onWindows) expect(asOnWindows('doctor')).toContain("Codex gives the guard's hooks to PowerShell");
  asOnWindows('install', '--agents=codex,cursor,gemini');
  expect(asOnWindows('doctor')).not.toContain('PowerShell');
  expect(findings(repo)).toEqual([]);

  const linked = new Repo(`${newFolder()}/linked`);
  repo.commitUnguarded().git('worktree', 'add', '-q', linked.dir);
  const [{ command }] = JSON.parse(repo.read('.codex/hooks.json')).hooks.PreToolUse[0].hooks;
  const [shell, ...flags] = onWindows ? ['powershell', '-NoProfile', '-Command'] : ['sh', '-c'];
  const answerTo = (typed) => {
    const input = JSON.stringify({ cwd: linked.dir, tool_name: 'Bash', tool_input: { command: typed } });
    return linked.run(shell, [...flags, command], { input, cwd: '.github' });
  };
  expect(answerTo('git push --force')).toMatchObject({ status: 0, stdout: expect.stringContaining('"deny"') });
  expect(answerTo('ls')).toMatchObject({ status: 0, stdout: '' });
  const emptied = repo.write({ '.harness-guard/run.sh': '#!/bin/sh\n' });
  expect(findings(emptied)).toContainEqual(expect.stringMatching(/^block /));
});
