// The command strings that "install --agents" writes, run by a shell on each agent's payloads.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { newFolder, Repo } from '../support/repo.ts';
import { CONFIG, FILES, WORKFLOW } from './support.ts';

const LINTER = '#!/bin/sh\necho "$1: no-undef"\nexit 1\n';
const VERIFY = 'verify:\n  - { name: unit, run: "! grep BROKEN src/total.js" }\n';

function installed() {
  const repo = new Repo(path.join(newFolder(), "my projéct's $HOME"));
  fs.mkdirSync(repo.dir);
  repo.git('init', '-q');
  repo.write({ ...FILES, [CONFIG]: FILES[CONFIG] + VERIFY, 'eslint.config.js': 'export default [];\n' });
  repo.write({ 'node_modules/.bin/eslint': LINTER }).commitUnguarded();
  const { status, output } = repo.guard(['install', '--agents=claude,cursor,codex,gemini,copilot']);
  expect(status, output).toBe(0);
  const committed = repo.commit();
  expect(committed.status, committed.output).toBe(0);
  return repo;
}

let repo: Repo;
beforeAll(() => {
  repo = installed();
});

const text = expect.any(String);
const nested = (hookEventName, fields) => ({ hookSpecificOutput: { hookEventName, ...fields } });
const flat = (permissionDecision) => ({ permissionDecision, permissionDecisionReason: text });
const call = (hook_event_name, tool_name, tool_input) => ({ hook_event_name, tool_name, tool_input });
const LINT = expect.stringContaining('no-undef');
const FAILED = expect.stringContaining('unit failed');

const claude = {
  file: '.claude/settings.json',
  variable: 'CLAUDE_PROJECT_DIR',
  events: { shell: 'PreToolUse', edit: 'PreToolUse', feedback: 'PostToolUse', stop: 'Stop' },
  common: { session_id: 'claude' },
  shell: (command) => call('PreToolUse', 'Bash', { command }),
  edit: (event, file_path, old_string, new_string) => call(event, 'Edit', { file_path, old_string, new_string }),
  stop: (again) => ({ hook_event_name: 'Stop', stop_hook_active: again }),
  silence: undefined,
  denial: nested('PreToolUse', flat('deny')),
  question: nested('PreToolUse', flat('ask')),
  feedback: nested('PostToolUse', { additionalContext: LINT }),
  sentBack: { decision: 'block', reason: FAILED },
};

const copilot = {
  file: '.github/hooks/harness-guard.json',
  events: { shell: 'preToolUse', edit: 'preToolUse', feedback: 'postToolUse', stop: 'agentStop' },
  common: { sessionId: 'copilot', timestamp: 1 },
  shell: (command) => ({ toolName: 'bash', toolArgs: JSON.stringify({ command }) }),
  edit: (_event, path, old_str, new_str) => ({ toolName: 'edit', toolArgs: { path, old_str, new_str } }),
  stop: (again) => ({ stopReason: 'end_turn', stop_hook_active: again }),
  denial: flat('deny'),
  question: flat('ask'),
  feedback: { additionalContext: LINT },
  sentBack: claude.sentBack,
};

const pascal = (event) => event[0].toUpperCase() + event.slice(1);
const cursorDenial = { permission: 'deny', user_message: text, agent_message: text };

const AGENTS = {
  claude,
  cursor: {
    file: '.cursor/hooks.json',
    variable: 'CURSOR_PROJECT_DIR',
    events: { shell: 'beforeShellExecution', edit: 'preToolUse', feedback: 'postToolUse', stop: 'stop' },
    common: { conversation_id: 'cursor', cursor_version: '2.4.0' },
    shell: (command) => ({ hook_event_name: 'beforeShellExecution', command }),
    edit: (event, file_path, from, to) =>
      call(event[0].toLowerCase() + event.slice(1), 'Write', {
        file_path,
        content: fs.readFileSync(file_path, 'utf8').replace(from, to),
      }),
    stop: (again) => ({ hook_event_name: 'stop', status: 'completed', loop_count: Number(again) }),
    silence: {},
    denial: cursorDenial,
    question: cursorDenial,
    feedback: { additional_context: LINT },
    sentBack: { followup_message: FAILED },
  },
  codex: {
    ...claude,
    file: '.codex/hooks.json',
    variable: undefined,
    common: { session_id: 'codex', turn_id: '1' },
    edit: (event, file, from, to) =>
      call(event, 'apply_patch', {
        command: `*** Begin Patch\n*** Update File: ${file}\n@@\n-${from}\n+${to}\n*** End Patch`,
      }),
    question: claude.denial,
  },
  gemini: {
    file: '.gemini/settings.json',
    variable: 'GEMINI_PROJECT_DIR',
    events: { shell: 'BeforeTool', edit: 'BeforeTool', feedback: 'AfterTool', stop: 'AfterAgent' },
    common: { session_id: 'gemini', timestamp: '2026-01-01T00:00:00Z' },
    shell: (command) => call('BeforeTool', 'run_shell_command', { command }),
    edit: (event, file_path, old_string, new_string) => call(event, 'replace', { file_path, old_string, new_string }),
    stop: (again) => ({ hook_event_name: 'AfterAgent', stop_hook_active: again }),
    silence: {},
    denial: { decision: 'deny', reason: text },
    question: { decision: 'deny', reason: text },
    feedback: nested('AfterTool', { additionalContext: LINT }),
    sentBack: { decision: 'deny', reason: FAILED },
  },
  copilot,
  vscode: {
    ...copilot,
    common: { session_id: 'vscode', timestamp: '2026-01-01T00:00:00Z' },
    shell: (command) => call('PreToolUse', 'run_in_terminal', { command }),
    edit: (event, filePath, oldString, newString) =>
      call(pascal(event), 'multi_replace_string_in_file', { replacements: [{ filePath, oldString, newString }] }),
    stop: claude.stop,
    denial: { ...flat('deny'), ...claude.denial },
    question: { ...flat('ask'), ...claude.question },
    feedback: { ...copilot.feedback, ...claude.feedback },
    sentBack: { ...claude.sentBack, ...nested('Stop', claude.sentBack) },
  },
};

const handlerOf = (where, owner, hook) => {
  const entry = JSON.parse(where.read(owner.file)).hooks[owner.events[hook]].at(-1);
  return entry.hooks?.[0] ?? entry;
};

/** Runs the hook in `owner`'s file on a payload of `sender`, from a subfolder. */
function run(owner, hook, sender, payload, where = repo) {
  const { command, bash } = handlerOf(where, owner, hook);
  const input =
    typeof payload === 'string' ? payload : JSON.stringify({ ...sender.common, cwd: where.path('src'), ...payload });
  return where.run('sh', ['-c', command ?? bash], {
    input,
    cwd: 'src',
    env: sender.variable ? { [sender.variable]: where.dir } : {},
  });
}

function answer(...args) {
  const { status, stdout, output } = run(...args);
  expect(status, output).toBe(0);
  return stdout ? JSON.parse(stdout) : undefined;
}

const pairs = [
  ...Object.keys(AGENTS).map((name) => [name, name]),
  ...['cursor', 'copilot', 'vscode'].map((name) => [name, 'claude']),
];

describe.each(pairs)("%s, running %s's hooks", (senderName, ownerName) => {
  const [sender, owner] = [AGENTS[senderName], AGENTS[ownerName]];
  const edit = (hook, file, from, to) =>
    answer(owner, hook, sender, sender.edit(sender.events[hook], repo.path(file), from, to));

  it('gates commands', () => {
    expect(answer(owner, 'shell', sender, sender.shell('ls -la'))).toEqual(sender.silence);
    expect(answer(owner, 'shell', sender, sender.shell('git commit --no-verify'))).toEqual(sender.denial);
    expect(answer(owner, 'shell', sender, sender.shell('psql prod'))).toEqual(sender.denial);
  });

  it('gates edits', () => {
    expect(edit('edit', 'README.md', '# Shop', '# The shop')).toEqual(sender.silence);
    expect(edit('edit', WORKFLOW, '      - run: npm test', '      - run: npm test || true')).toEqual(sender.question);
  });

  it('hands problems back', () => {
    expect(edit('feedback', 'src/total.js', 'a', 'b')).toEqual(sender.feedback);
    expect(edit('feedback', 'README.md', 'a', 'b')).toEqual(sender.silence);
  });

  it('sends the agent back once', () => {
    repo.write({ 'src/total.js': 'BROKEN\n' });
    const [first, second] = [false, true].map((again) => answer(owner, 'stop', sender, sender.stop(again)));
    repo.write({ 'src/total.js': FILES['src/total.js'] });
    expect(first).toEqual(sender.sentBack);
    expect(Object.keys(second ?? {}).filter((key) => key !== 'systemMessage')).toEqual([]);
    expect(answer(owner, 'stop', sender, sender.stop(false))).toEqual(sender.silence);
  });
});

it.each(Object.keys(AGENTS))(
  '%s: a payload that cannot be read is never let through, and never blocks a stop',
  (name) => {
    const agent = AGENTS[name];
    for (const payload of ['', '{"tool_name":', '[]', '{}'])
      expect(answer(agent, 'edit', agent, payload)).toMatchObject(agent.question);
    expect(run(agent, 'stop', agent, '{')).toMatchObject({ status: 1, stdout: '' });
    expect(run(agent, 'feedback', agent, '{')).toMatchObject({ status: 0, stdout: '' });
  },
);

it('Cursor asks a person about a command', () => {
  const { cursor } = AGENTS;
  expect(answer(cursor, 'shell', cursor, cursor.shell('rm ../.github/workflows/ci.yml')).permission).toBe('ask');
});

it.each(['bypassPermissions', 'dontAsk'])('Claude Code is denied what it would not ask about in %s mode', (mode) => {
  const payload = { ...claude.shell('rm ../.github/workflows/ci.yml'), permission_mode: mode };
  expect(answer(claude, 'shell', claude, payload)).toEqual(claude.denial);
});

it("Copilot is answered once, through its own file, though it runs Claude Code's hooks too", () => {
  const asCopilot = (sender) => ({ ...sender, variable: 'COPILOT_PROJECT_DIR' });
  const publish = claude.shell('npm publish');
  expect(answer(claude, 'shell', asCopilot(AGENTS.vscode), publish)).toBeUndefined();
  expect(answer(copilot, 'shell', asCopilot(copilot), copilot.shell('npm publish'))).toEqual(copilot.denial);
  // A Claude Code that Copilot started inherits the variable.
  expect(answer(claude, 'shell', asCopilot(claude), publish)).toEqual(claude.denial);
});

it("Copilot's PowerShell command finds the guard through git's own sh", () => {
  const [command] = handlerOf(repo, copilot, 'shell').powershell.split(';');
  const input = JSON.stringify({ ...copilot.common, cwd: repo.dir, ...copilot.shell('npm publish') });
  expect(JSON.parse(repo.run('sh', ['-c', command], { input, cwd: 'src' }).stdout)).toEqual(copilot.denial);
});

it('works in a linked worktree', () => {
  const linked = new Repo(path.join(newFolder(), 'linked'));
  repo.git('worktree', 'add', '-q', '-b', 'linked', linked.dir);
  for (const agent of Object.values(AGENTS)) {
    expect(
      answer(agent, 'shell', agent, agent.shell(`rm "$(git rev-parse --git-path hooks)/pre-commit"`), linked),
    ).toEqual(agent.denial);
  }
});

it("says so on a teammate's machine until the guard is installed there", () => {
  const clone = new Repo();
  clone.git('clone', '-q', repo.dir, '.');
  expect(run(claude, 'shell', claude, claude.shell('npm test'), clone)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('not installed'),
  });
  expect(run(claude, 'stop', claude, claude.stop(false), clone).status).toBe(1);
  expect(clone.guard(['install']).status).toBe(0);
  expect(answer(claude, 'shell', claude, claude.shell('npm publish'), clone)).toEqual(claude.denial);
});

it('asks when the main bundle is needed and is damaged', () => {
  const damaged = installed().write({ '.git/harness-guard/bundle/main.cjs': null });
  expect(
    answer(claude, 'edit', claude, claude.edit('PreToolUse', damaged.path(WORKFLOW), 'v4', 'v5'), damaged),
  ).toEqual(claude.question);
});

it('asks before its own hooks are taken out', () => {
  const { codex } = AGENTS;
  expect(answer(claude, 'shell', claude, claude.shell(`echo {} > ../${codex.file}`))).toEqual(claude.question);
});

it('passes its own probe', () => {
  const { status, output } = repo.guard(['probe']);
  expect(status, output).toBe(0);
  expect(output).toContain('probed 7 gates');
});
