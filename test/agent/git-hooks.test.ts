// A shell that switches git's hooks off, as Gemini CLI's does.
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { newFolder, Repo } from '../support/repo.ts';
import { FILES, TOKEN, WORKFLOW } from './support.ts';

const env = { GEMINI_CLI: '1', GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.hooksPath', GIT_CONFIG_VALUE_0: '' };

function installed(name, hooksPath) {
  const repo = new Repo(path.join(newFolder(), name));
  fs.mkdirSync(repo.dir);
  repo.git('init', '-q');
  if (hooksPath) repo.git('config', 'core.hooksPath', hooksPath);
  const { status, output } = repo.write(FILES).guard(['install', '--agents=gemini'], { env });
  expect(status, output).toBe(0);
  return repo.commitUnguarded();
}

function answerTo(repo, command) {
  const payload = {
    hook_event_name: 'BeforeTool',
    cwd: repo.dir,
    tool_name: 'run_shell_command',
    tool_input: { command },
  };
  return JSON.parse(repo.guard(['agent', 'gate', '--tool', 'gemini'], { input: JSON.stringify(payload) }).stdout);
}
const rewritten = (repo, command) => answerTo(repo, command).hookSpecificOutput.tool_input.command;
const runAsAgent = (repo, command) => repo.run('sh', ['-c', rewritten(repo, command)], { env });

it.each([
  ["Ada's [new] $hop", undefined],
  ['shop', '.githooks'],
])('switches them on in %s and its worktrees', (name, hooksPath) => {
  const repo = installed(name, hooksPath);
  const linked = new Repo(path.join(newFolder(), 'linked'));
  repo.git('worktree', 'add', '-q', '-b', 'linked', linked.dir);
  for (const where of [repo, linked]) {
    where.edit(WORKFLOW, 'npm test', 'npm test || true');
    expect(runAsAgent(where, 'git commit -am weaker').stderr).toContain('refused this commit');
  }
});

it('leaves them off in other repositories, and leaves the rest of the command alone', () => {
  const repo = installed('shop');
  const other = Repo.create({ '.git/hooks/pre-commit': '#!/bin/sh\nexit 1\n' });
  expect(runAsAgent(repo, `git -C ${other.dir} commit --allow-empty -m x`).status).toBe(0);
  expect(answerTo(repo, 'git status')).toEqual({});

  const once = rewritten(repo, `TOKEN=${TOKEN} git push`);
  expect(once).toContain(`; TOKEN=${TOKEN} git push`);
  expect(rewritten(repo, once)).toBe(once);
  expect(answerTo(repo, `${once} --no-verify`).decision).toBe('deny');
  expect(answerTo(repo, 'unset GIT_CONFIG_PARAMETERS; git push').decision).toBe('deny');
});

it('is named by doctor, with a fix that fits the shell', () => {
  const repo = installed('shop');
  expect(repo.guard(['doctor'], { env }).output).toContain('is live');
  expect(repo.guard(['doctor'], { env: { ...env, GEMINI_CLI: '' } }).output).toContain('Unset GIT_CONFIG_COUNT');
});
