import { expect, it } from 'vitest';
import { agentHookProblems, unreadGates } from '../../src/doctor/agent-hooks.ts';
import { readAgentHooks } from '../../src/harness/agent-hooks/index.ts';
import { readFrom, withoutRunBit } from '../support/memory.ts';

const sh = (text) => `#!/bin/sh\n${text}\n`;
const onPush = (action) => sh(`if grep -q 'git push'; then ${action}; fi`);
const answering = (answer) => onPush(`echo '${JSON.stringify(answer)}'`);
const REFUSES = onPush('echo no >&2; exit 2');
const nested = (permissionDecision) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision } });

function hooksOf(script, { file = '.claude/settings.json', event = 'PreToolUse', matcher = 'Bash', ...handler } = {}) {
  const hooks = { [event]: [{ matcher, hooks: [{ type: 'command', command: './gate.sh', ...handler }] }] };
  return readFrom({ [file]: { hooks }, 'gate.sh': script }, readAgentHooks);
}

it.each([
  ['reads a variable that no agent sets', sh('case $CLAUDE_TOOL_INPUT in *"git push"*) exit 2 ;; esac')],
  ['reads the wrong field', sh(`jq -r .command | grep -q 'git push' && exit 2`)],
  ['names no event in its answer', answering({ hookSpecificOutput: { permissionDecision: 'deny' } })],
  ['does not nest its answer', answering({ permissionDecision: 'deny' })],
  ['answers with a value that the agent lacks', answering({ decision: 'deny' })],
  ['asks an agent that cannot ask', answering(nested('ask')), { file: '.codex/hooks.json' }],
  ['gives Codex no reason', onPush('exit 2'), { file: '.codex/hooks.json' }],
  ['exits with 1', onPush('echo no >&2; exit 1')],
  ['exits where only an answer counts', REFUSES, { event: 'PermissionRequest' }],
  ['ends a turn with the exit code of the tests', sh('npx vitest run'), { event: 'Stop' }],
  ['is asynchronous', REFUSES, { async: true }],
  ['has no run bit', withoutRunBit(REFUSES)],
  ['has a permission rule for a matcher', REFUSES, { matcher: 'Bash(git push:*)' }],
  ['is at an event that does not exist', REFUSES, { event: 'PreCommit' }],
])('names a hook that %s', async (_name, script, options) => {
  const problems = agentHookProblems(await hooksOf(script, options));
  expect(problems).toHaveLength(1);
  const [{ path, line, message, fix }] = problems;
  expect(`${path}:${line ?? '-'} ${message} Fix: ${fix}`).toMatchSnapshot();
});

it.each([
  ['exits with 2', REFUSES],
  ['answers "deny"', answering(nested('deny'))],
  ['answers "ask"', answering(nested('ask'))],
  ['answers "block" in the older form', answering({ decision: 'block' })],
  ['sets that variable itself', sh('TOOL_INPUT=$(cat)\ncase $TOOL_INPUT in *"git push"*) exit 2 ;; esac')],
  ['only logs', sh('cat >> calls.log')],
  ['is started by a shell, with no run bit', withoutRunBit(REFUSES), { command: 'sh gate.sh' }],
  ['turns the failure of the tests into 2', sh('npx vitest run >&2 || exit 2'), { event: 'Stop' }],
])('has nothing to say about a hook that %s', async (_name, script, options) => {
  expect(agentHookProblems(await hooksOf(script, options))).toEqual([]);
});

it('lists the programs in a gate that are not read', async () => {
  expect(unreadGates(await hooksOf(REFUSES))).toEqual([]);
  expect(unreadGates(await hooksOf(sh('acme-policy check')))).toMatchObject([
    { reason: 'the rules inside the program acme-policy' },
  ]);
});
