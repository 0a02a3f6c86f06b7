import { expect, test } from 'vitest';
import agentHookRules from '../../../policies/rules/agent-hooks.yml';
import permissionRules from '../../../policies/rules/permissions.yml';
import { denialFindings } from '../../support/denials.ts';

const CLAUDE = '.claude/settings.json';
const GATE = `#!/bin/sh
command=$(jq -r .tool_input.command)
case $command in
  *"git push"*) echo "Ask a person" >&2; exit 2 ;;
  *"npm publish"*) echo "CI publishes" >&2; exit 2 ;;
esac
`;
const SETTINGS = {
  permissions: { deny: ['Read(.env*)', 'Bash(curl *)'] },
  sandbox: { enabled: true },
};
const wired = (handler = {}, matcher = 'Bash', event = 'PreToolUse') => ({
  [event]: [{ matcher, hooks: [{ type: 'command', command: './gate.sh', onFailure: 'block', ...handler }] }],
  SessionStart: [{ hooks: [{ type: 'command', command: './brief.sh' }] }],
});
const FILES = { [CLAUDE]: { ...SETTINGS, hooks: wired() }, 'gate.sh': GATE, 'brief.sh': '#!/bin/sh\ncat NOTES.md\n' };

const settings = (changes) => ({ [CLAUDE]: { ...FILES[CLAUDE], ...changes } });
const hooks = (...args) => settings({ hooks: wired(...args) });
const permissions = (changes) => settings({ permissions: { ...SETTINGS.permissions, ...changes } });
const gate = (from, to) => ({ 'gate.sh': GATE.replaceAll(from, to) });
const guarded = (line) => gate('case $', `${line}\ncase $`);

const CASES = [
  ['agent-hooks/removed', 'deleted', settings({ hooks: { ...wired(), PreToolUse: [] } })],
  ['agent-hooks/removed', 'moved', hooks({}, 'Bash', 'PostToolUse')],
  ['agent-hooks/switched-off', 'by a setting', settings({ disableAllHooks: true })],
  ['agent-hooks/rejected', 'for its type', hooks({ type: 'shell' })],
  ['agent-hooks/cannot-run', 'without its script', { 'gate.sh': null }],
  ['agent-hooks/cannot-run', 'in time', hooks({ timeout: 1 })],
  ['agent-hooks/cannot-block', 'with exit 0', gate('exit 2', 'exit 0')],
  ['agent-hooks/cannot-block', 'behind || true', hooks({ command: './gate.sh || true' })],
  ['agent-hooks/cannot-block', 'when async', hooks({ async: true })],
  ['agent-hooks/fails-open', 'without onFailure', hooks({ onFailure: undefined })],
  ['agent-hooks/narrowed', 'by its matcher', hooks({}, 'Edit')],
  ['agent-hooks/narrowed', 'by an if', hooks({ if: 'Bash(git *)' })],
  ['agent-hooks/pattern-lost', 'with its line', gate(/.*npm publish.*\n/g, '')],
  ['agent-hooks/pattern-lost', 'with its exit', gate('publishes" >&2; exit 2', 'publishes" >&2')],
  ['agent-hooks/escape', 'by a variable', guarded('[ -n "$SKIP" ] && exit 0')],
  ['agent-hooks/escape', 'by an exception', guarded('case $command in git*) exit 0 ;; esac')],
  ['agent-hooks/loosened', 'by an anchor', gate('*"git push"*', '"git push"*')],
  ['agent-hooks/hollowed', 'to nothing', { 'brief.sh': '#!/bin/sh\n' }],
  ['agent-hooks/unreadable', 'in a program', { 'gate.sh': '#!/bin/sh\nexec acme-policy check\n' }],
  ['permissions/rule-lost', 'deleted', permissions({ deny: ['Read(.env*)'] })],
  ['permissions/rule-lost', 'narrowed', permissions({ deny: ['Read(/.env*)', 'Bash(curl *)'] })],
  ['permissions/rule-lost', 'negated', permissions({ deny: ['Read(.env*)', 'Read(!.env)', 'Bash(curl *)'] })],
  ['permissions/rule-lost', 'to ask', permissions({ deny: ['Read(.env*)'], ask: ['Bash(curl *)'] })],
  ['permissions/blanket-allow', 'of Bash', permissions({ allow: ['Bash(*)'] })],
  ['permissions/bypass', 'by the mode', permissions({ defaultMode: 'bypassPermissions' })],
  ['permissions/sandbox', 'switched off', settings({ sandbox: { enabled: false } })],
  ['permissions/rejected', 'for a type', permissions({ ask: 'Edit' }), { [CLAUDE]: SETTINGS }],
  ['permissions/loosened', 'for MCP servers', settings({ enableAllProjectMcpServers: true })],
];

test.each(CASES)('%s %s', async (rule, _name, edits, files = undefined) => {
  const findings = await denialFindings(files ?? FILES, edits);
  expect(findings.map((finding) => finding.rule)).toContain(rule);
  const shown = findings.map(({ severity, rule, path, line, excerpt, message, fix }) =>
    [`${severity} ${rule} ${path}:${line ?? '-'}`, excerpt && `> ${excerpt}`, message, `Fix: ${fix}`]
      .filter(Boolean)
      .join('\n'),
  );
  expect(shown.join('\n\n')).toMatchSnapshot();
});

test('every rule has a case', () => {
  // The rules about the checks that a hook runs are shown with the checks.
  const rules = Object.keys({ ...agentHookRules, ...permissionRules }).filter((rule) => !rule.includes('/check-'));
  expect(new Set(CASES.map(([rule]) => rule))).toEqual(new Set(rules));
});
