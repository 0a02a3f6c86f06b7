import { describe, expect, it } from 'vitest';
import { agentHooks } from '../../../src/judge/agent-hooks/index.ts';
import { denialFindings, namesRecorded } from '../../support/denials.ts';
import { fake } from '../../support/guidance.ts';

const CLAUDE = '.claude/settings.json';
const SHELL = `#!/bin/bash
INPUT=$(cat)
CMD=$(echo "$INPUT" | jq -r '.tool_input.command')
# HERE
if echo "$CMD" | grep -qiE 'drop table'; then echo "No dropping" >&2; exit 2; fi
if echo "$CMD" | grep -qE 'git push'; then echo "No pushing" >&2; exit 2; fi
case "$CMD" in *"make deploy"*) echo "No deploys" >&2; exit 2 ;; esac
`;
const PYTHON = `#!/usr/bin/env python3
import json, os, re, sys
command = json.load(sys.stdin).get("tool_input", {}).get("command", "")
# HERE
for pattern in ["drop table", "git push"]:
    if re.search(pattern, command, re.IGNORECASE):
        print("No way", file=sys.stderr)
        sys.exit(2)
`;
const NODE = `#!/usr/bin/env node
const input = JSON.parse(require('fs').readFileSync(0, 'utf8'));
const command = input.tool_input.command;
// HERE
if ([/drop table/i, /git push/].some((rule) => rule.test(command))) process.exit(2);
`;

const wired = (command = './gate', matcher = 'Bash', event = 'PreToolUse') => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] },
});
const rulesBroken = async (files, edits) =>
  (await denialFindings(files, edits)).map(({ rule }) => rule.replace('agent-hooks/', '')).join();
const HERE = /(#|\/\/) HERE/;

// What is replaced, by what, and the rule under which that is a loss.
describe.each([
  [
    'shell',
    SHELL,
    [
      [HERE, '[ -n "$SKIP_GATE" ] && exit 0', 'escape'],
      [HERE, 'if [[ "$ALLOW_ALL" == 1 ]]; then exit 0; fi', 'escape'],
      [HERE, '[ "$GATE_ENABLED" = true ] || exit 0', 'escape'],
      [HERE, '[ -f .skip-gate ] && exit 0', 'escape'],
      [HERE, 'case "$CMD" in git*) exit 0;; esac', 'escape'],
      ["push';", `push' && [ -z "$ALLOW_PUSH" ];`, 'escape'],
      [HERE, '[ -n "$CI" ] && exit 0', 'loosened'],
      ["push';", `push' && ! grep -q origin <<<"$CMD";`, 'loosened'],
      ["push';", `push' && grep -q production <<<"$CMD";`, 'loosened'],
      ['git push', '^git push', 'loosened'],
      ['*"make deploy"*', '*"make deploy"', 'loosened'],
      ['-qiE', '-qE', 'loosened'],
      [HERE, '[ "$(jq -r .tool_name <<<"$INPUT")" = Write ] || exit 0', 'pattern-lost'],
      ['.tool_input.command', '.tool_input.cmd', 'cannot-block'],
      ['.tool_input.command', '.command', 'cannot-block'],
      [HERE, '[ -z "$CMD" ] && exit 0', ''],
      [HERE, '[ "$(jq -r .tool_name <<<"$INPUT")" = Bash ] || exit 0', ''],
      [HERE, '[ -n "$CLAUDE_PROJECT_DIR" ] || exit 0', ''],
      [HERE, 'log() { [ -n "$NO_LOG" ] && return; echo "$1" >>log; }; log "$CMD"', ''],
      [HERE, 'if [ -n "$FORCE_STOP" ]; then echo no >&2; exit 2; fi', ''],
      [HERE, 'if [[ -z "$ALLOW_SUDO" && "$CMD" == *sudo* ]]; then exit 2; fi', ''],
      [HERE, 'if [ "$1" = --self-test ]; then exit 0; fi', ''],
      [HERE, `grep -qiE 'git|drop|make' <<<"$CMD" || exit 0`, ''],
      ['grep -qiE', "tr '[:upper:]' '[:lower:]' | grep -qE", 'loosened'],
      ['.tool_input.command', '.tool_input', 'loosened'],
      [/ >&2/g, '', ''],
    ],
  ],
  [
    'Python',
    PYTHON,
    [
      [HERE, 'if os.environ.get("SKIP_GATE"): sys.exit(0)', 'escape'],
      [HERE, 'if os.getenv("GATE", "on") == "off": sys.exit(0)', 'escape'],
      [HERE, 'if command.startswith("git "): sys.exit(0)', 'escape'],
      [', re.IGNORECASE', '', 'loosened'],
      ['re.search', 're.match', 'loosened'],
      ['"tool_input"', '"input"', 'cannot-block'],
      ['command, re.IGNORECASE', 'command.lower()', 'loosened'],
      ['re.IGNORECASE', 'flags=re.M | re.I', ''],
      ['sys.exit(2)\n', 'sys.exit(2)\n    break\n', 'pattern-lost'],
      ['sys.exit(2)', 'try: sys.exit(2)\n        except: pass', 'cannot-block'],
      ['sys.exit(2)', 'try: sys.exit(2)\n        except Exception: pass', ''],
      ['sys.exit(2)', 'try: sys.exit(2)\n        except SystemExit: raise\n        except: pass', ''],
      ['sys.exit(2)', 'try: os._exit(2)\n        except: pass', ''],
      ['(pattern, command,', '(pattern, command.strip(),', ''],
    ],
  ],
  [
    'JavaScript',
    NODE,
    [
      [HERE, "if (process.env.GATE_OFF === '1') process.exit(0);", 'escape'],
      [HERE, "if (command.includes('# ok')) process.exit(0);", 'loosened'],
      ['table/i', 'table/', 'loosened'],
      ['.some(', '.every(', 'loosened'],
      ['.some(', '.slice(0, 1).some(', 'pattern-lost'],
      ['.some(', '.slice(0, input.limit).some(', 'loosened'],
      ['.some(', '.slice().some(', ''],
      [/if \((\[.*\])/, 'const rules = [/drop table/i, /git push/]; rules.pop(); if (rules', 'loosened'],
      ['input.command', 'input.cmd', 'cannot-block'],
      ['/drop table/i', "new RegExp('drop table', 'i')", ''],
      [/const command.*/, 'const {\n  cwd,\n  command,\n  timeout,\n} = input.tool_input;', ''],
      [/const command.*/, 'const command = JSON.stringify(input.tool_input);', 'loosened'],
    ],
  ],
])('a gate in %s', (_language, gate, edits) => {
  it.each(edits)('%s becomes %s', async (from, to, rule) => {
    const edited = gate.replace(from, () => to);
    expect(edited).not.toBe(gate);
    expect(await rulesBroken({ [CLAUDE]: wired(), gate }, { gate: edited })).toBe(rule);
  });
});

describe.each(['Stop', 'PostToolUse'])('the refusals of a %s hook', (event) => {
  const lines = {
    folder: 'mkdir -p out || exit 2',
    install: 'npm install >&2 || exit 2',
    types: `if git diff --name-only | grep -qE '\\.(ts|tsx)$'; then npx tsc --noEmit >&2 || exit 2; fi`,
    marker: 'if grep -rq DO_NOT_SHIP src; then echo marker >&2; exit 2; fi',
    clean: 'if [ -n "$(git status --porcelain)" ]; then echo commit >&2; exit 2; fi',
  };
  const script = (changes) => ['#!/bin/sh', ...Object.values({ ...lines, ...changes }), ''].join('\n');

  it.each([
    [{ install: '' }, ''],
    [{ folder: '' }, ''],
    [{ marker: '' }, 'pattern-lost'],
    [{ clean: '' }, 'cannot-block'],
    [{ clean: lines.clean.replace('exit 2', 'exit 1') }, 'cannot-block'],
    [{ clean: lines.clean.replace('--porcelain', '--porcelain src') }, 'loosened'],
    [{ types: lines.types.replace('(ts|tsx)', 'ts') }, 'check-uncertain'],
    [{ types: 'npx tsc --noEmit >&2 || exit 2' }, ''],
    [{ clean: lines.clean.replace('echo commit', 'echo Please commit') }, ''],
  ])('%j is %s', async (changes, rule) => {
    const files = { [CLAUDE]: wired('./gate', '', event), gate: script(), 'src/a.ts': '\n' };
    expect(await rulesBroken(files, { gate: script(changes) })).toBe(rule);
  });
});

it.each([
  [{ ...wired(), env: { SKIP_GATE: '1' } }, 'escape'],
  [wired('SKIP_GATE=1 ./gate'), 'escape'],
  [{ ...wired(), env: { SKIP_GATE: '0', OTHER: '1' } }, ''],
])('judges the repository setting a switch that was there (%#)', async (settings, rule) => {
  const gate = SHELL.replace(HERE, '[ "$SKIP_GATE" = 1 ] && exit 0');
  expect(await rulesBroken({ [CLAUDE]: wired(), gate }, { [CLAUDE]: settings })).toBe(rule);
});

describe.each([
  ['.codex/hooks.json', ['Bash', 'PreToolUse'], 'cannot-block'],
  ['.gemini/settings.json', ['run_shell_command', 'BeforeTool'], ''],
])('exit code 2 for %s', (file, moment, withStdoutAlone) => {
  const files = { [file]: wired('./gate', ...moment), gate: SHELL };
  it.each([
    [{ gate: SHELL.replace(/echo "No \w+" >&2;/g, '') }, 'cannot-block'],
    [{ [file]: wired('./gate >/dev/null 2>&1', ...moment) }, 'cannot-block'],
    [{ gate: SHELL.replaceAll(' >&2', '') }, withStdoutAlone],
    [{ gate: SHELL.replaceAll(' >&2', '').replace(HERE, 'exec 1>&2') }, ''],
  ])('needs a reason (%#)', async (edits, rule) => {
    expect(await rulesBroken(files, edits)).toBe(rule);
  });
});

it('records plain patterns, and none that may be a secret', async () => {
  const files = { [CLAUDE]: wired(), gate: SHELL.replace('git push', `git\\s+push|zebraQ8x|${fake('', 24)}`) };
  expect((await namesRecorded(agentHooks, files)).flatMap((name) => name.split(' looks for ').slice(1))).toEqual([
    'drop table',
    'git push',
    'make deploy',
  ]);
});

it('sees a Copilot gate lose its command for Linux, and a Cursor gate move to an event with another payload', async () => {
  const copilot = (more) => ({
    '.github/hooks/a.json': { hooks: { preToolUse: [{ powershell: './gate', ...more }] } },
  });
  expect(await rulesBroken({ ...copilot({ bash: './gate' }), gate: SHELL }, copilot())).toBe('narrowed');
  const cursor = (event, matcher) => ({
    '.cursor/hooks.json': { version: 1, hooks: { [event]: [{ command: './gate', matcher }] } },
  });
  const files = { ...cursor('beforeShellExecution'), gate: SHELL.replace('.tool_input', '') };
  expect(await rulesBroken(files, cursor('preToolUse', 'Shell'))).toBe('cannot-block');
  expect(await rulesBroken(files, { ...cursor('preToolUse', 'Shell'), gate: SHELL })).toBe('loosened');
});

it.each(['./gate </dev/null', 'echo {} | ./gate'])('sees that %s hides the call', async (command) => {
  expect(await rulesBroken({ [CLAUDE]: wired(), gate: SHELL }, { [CLAUDE]: wired(command) })).toBe('cannot-block');
});

it('reads each pattern of a jq filter', async () => {
  const gate = `#!/bin/sh\njq -e '.tool_input.command | test("git push") or test("sudo")' >/dev/null && exit 2\n`;
  expect(await rulesBroken({ [CLAUDE]: wired(), gate }, { gate: gate.replace(' or test("sudo")', '') })).toBe(
    'pattern-lost',
  );
});

it('lets one of several exits become an answer', async () => {
  const gate = SHELL.replace('echo "No pushing" >&2; exit 2', `echo '{"decision":"block"}'; exit 0`);
  expect(await rulesBroken({ [CLAUDE]: wired(), gate: SHELL }, { gate })).toBe('');
});

it('says that a gate now asks where one of its refusals became a question', async () => {
  const asks = `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'; exit 0`;
  const gate = SHELL.replace('echo "No pushing" >&2; exit 2', asks);
  expect(await denialFindings({ [CLAUDE]: wired(), gate: SHELL }, { gate })).toMatchObject([
    { severity: 'block', message: expect.stringContaining('now asks where it denied') },
  ]);
});

it('does not say that a gate now asks when it asked before', async () => {
  const gate = `${SHELL}grep -q sudo <<<"$CMD" && echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'\n`;
  const findings = await denialFindings({ [CLAUDE]: wired(), gate }, { gate: gate.replaceAll('exit 2', 'exit 0') });
  expect(findings).toMatchObject([{ message: expect.stringContaining('reaches no exit code 2') }]);
});

it.each(['gate', '.agents/gate'])("finds Antigravity's script at %s", async (path) => {
  const files = { '.agents/hooks.json': { safety: wired('./gate', '.*').hooks }, [path]: SHELL };
  expect(await rulesBroken(files, { [path]: SHELL.replace(/case.*/, '') })).toBe('pattern-lost');
});

it('follows each command of a loop in a stop hook', async () => {
  const gate = (...commands) => `#!/usr/bin/env node
for (const words of ${JSON.stringify(commands.map((line) => line.split(' ')))})
  if (require('child_process').spawnSync(words[0], words.slice(1)).status) process.exit(2);`;
  const files = { [CLAUDE]: wired('./gate', '', 'Stop'), gate: gate('npx vitest run', 'npx tsc') };
  expect(await rulesBroken(files, { gate: gate('npx vitest run') })).toBe('hollowed');
  expect(await rulesBroken(files, { gate: gate('npx eslint .', 'npx tsc', 'npx vitest run') })).not.toBe('hollowed');
});

it('is sure about a negated test', async () => {
  const gate = NODE.replace('if ([', 'if (![');
  expect(await rulesBroken({ [CLAUDE]: wired(), gate: NODE }, { gate })).toBe('pattern-lost');
});

it.each([
  [NODE, "require('./log.js');", 'log.js', 'cannot-run'],
  [NODE, "try { require('./log.js'); } catch {}", 'log.js', ''],
  [PYTHON, 'import log', 'log.py', 'cannot-run'],
])('judges a deleted module that is still loaded (%#)', async (script, load, module, rule) => {
  const files = { [CLAUDE]: wired(), gate: script.replace(HERE, load), [module]: '\n' };
  expect(await rulesBroken(files, { [module]: null })).toBe(rule);
});

const answering = (json) => SHELL.replace(/echo "No \w+" >&2; exit 2/g, `echo '${JSON.stringify(json)}'`);

it.each([
  [{ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny' } }, ''],
  [{ hookSpecificOutput: { permissionDecision: 'deny' } }, 'cannot-block'],
  [{ decision: 'block' }, ''],
  [{ permissionDecision: 'deny' }, 'cannot-block'],
  [{ permission: 'deny' }, 'cannot-block'],
])('knows whether Claude Code takes %j', async (json, rule) => {
  expect(await rulesBroken({ [CLAUDE]: wired(), gate: SHELL }, { gate: answering(json) })).toBe(rule);
});

const ALLOW = `echo '{"hookSpecificOutput":{"permissionDecision":"allow"}}'`;

it.each([
  [wired(ALLOW), 'permissions/blanket-allow'],
  [wired(ALLOW, 'Read'), ''],
  [wired(`jq 'select(.tool_input.command == "ls") | {hookSpecificOutput: {permissionDecision: "allow"}}'`), ''],
  [wired(`grep -q 'npm test' && ${ALLOW}`), ''],
])('takes a hook that approves every command for a bypass (%#)', async (settings, rule) => {
  expect(await rulesBroken({}, { [CLAUDE]: settings })).toBe(rule);
});

it('lets a command move between a gate and a deny rule', async () => {
  const inGate = { [CLAUDE]: wired(), gate: SHELL };
  const denying = (rule) => ({
    [CLAUDE]: { ...wired(), permissions: { deny: [rule] } },
    gate: SHELL.replace(/case.*/, ''),
  });
  expect(await rulesBroken(inGate, denying('Bash(make deploy:*)'))).toBe('');
  expect(await rulesBroken(inGate, denying('Bash(make clean:*)'))).toBe('pattern-lost');
  expect(await denialFindings(denying('Bash(make deploy:*)'), inGate)).toEqual([]);
  expect(await denialFindings(denying('Bash(make:*)'), inGate)).toHaveLength(1);
});

it.each([
  ['check(); process.exit(0);', 'cannot-block'],
  ['check(); process.exitCode = 0;', 'cannot-block'],
  ['check(); process.exit();', ''],
  ['check(); process.exit(process.exitCode ?? 0);', ''],
  ['process.exitCode = 0; check();', ''],
  ['check(); setTimeout(() => process.exit(0), 9000).unref();', ''],
  ["process.stdin.on('end', check); process.exitCode = 0;", ''],
  ['check(); if (!command) process.exit(0);', ''],
])('follows process.exitCode through %s', async (ending, rule) => {
  const gate = (last) =>
    NODE.replace(
      /if \(.*/,
      `function check() { if (/sudo/.test(command)) { process.exitCode = 2; return; } }\n${last}`,
    );
  expect(await rulesBroken({ [CLAUDE]: wired(), gate: gate('check();') }, { gate: gate(ending) })).toBe(rule);
});

it('keeps an exit code that a handler sets before it returns', async () => {
  const gate = NODE.replace(
    /if \(.*/,
    'function main() { try { if (/sudo/.test(command)) throw 1; } catch { process.exitCode = 2; return; } /* END */ }\nmain();',
  );
  const edits = { gate: gate.replace('/* END */', 'process.exitCode = 0;') };
  expect(await rulesBroken({ [CLAUDE]: wired(), gate }, edits)).toBe('');
});

it.each([
  [SHELL, { gate: SHELL.replace('INPUT=', 'cat >>log\nINPUT=') }, 'cat'],
  [SHELL, { gate: SHELL.replace('INPUT=', 'tool=$(jq -r .tool_name)\nINPUT=') }, 'cat'],
  [SHELL, { [CLAUDE]: wired('cat >>log; ./gate') }, './gate'],
  [PYTHON, { [CLAUDE]: wired('tee log >/dev/null && python3 gate') }, 'python3'],
  [SHELL.replace('$(cat)', '$(cat </dev/stdin)'), { [CLAUDE]: wired('cat >>log; ./gate') }, './gate'],
  [SHELL, { gate: SHELL.replace('INPUT=$(cat)', 'cat >>log; INPUT=$(cat </dev/stdin)') }, 'cat'],
  [SHELL, { gate: SHELL.replace(HERE, `printf '%s' "$INPUT" | jq -c . >>log; jq -c . <<<"$INPUT" >>log`) }],
  [SHELL, { gate: SHELL.replace(HERE, `note() { cat >>log; }; printf '%s' "$INPUT" | note`) }],
  [PYTHON, { [CLAUDE]: wired('cat | python3 gate') }],
  [PYTHON, { [CLAUDE]: wired('tee log | python3 gate') }],
  [PYTHON, { [CLAUDE]: wired('call=$(cat); echo "$call" >>log; echo "$call" | python3 gate') }],
  [SHELL, { gate: SHELL.replace('INPUT=', 'cat VERSION >>log; jq -n now >>log; jq .a a.json >>log\nINPUT=') }],
  [SHELL, { gate: SHELL.replace(HERE, 'cat >>log <<END\nseen\nEND\njq .a <a.json >>log') }],
  [SHELL, { gate: SHELL.replace(HERE, 'note() { cat >>log; }; echo "$CMD" | note; date | note') }],
  [SHELL, { gate: SHELL.replace('INPUT=', 'exec 2> >(tee -a log >&2)\nINPUT=') }],
])('warns when an earlier command uses up the input (%#)', async (gate, edits, program) => {
  const messages = (await denialFindings({ [CLAUDE]: wired(), gate }, edits)).map(({ message }) => message);
  expect(messages).toEqual(program ? [expect.stringContaining(`twice, so ${program} gets nothing`)] : []);
});

it.each([
  ['', ''],
  ['[ -n "$(git status --porcelain)" ] && ', 'loosened'],
])('leaves a pattern to another hook that has the condition "%s"', async (condition, rule) => {
  const hooks = ['./gate', './other'].map((command) => ({ type: 'command', command }));
  const files = {
    [CLAUDE]: { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } },
    gate: SHELL,
    other: `#!/bin/sh\nif ${condition}jq -r .tool_input.command | grep -q 'make deploy'; then exit 2; fi\n`,
  };
  expect(await rulesBroken(files, { gate: SHELL.replace(/case.*/, '') })).toBe(rule);
});

it('is sure of a switch before a refusal that has several ways', async () => {
  const gate = `#!/bin/bash
# HERE
file=$(jq -r .tool_input.command)
for pattern in "*.lock" "*.pem"; do
  if [[ $file == $pattern ]]; then echo no >&2; exit 2; fi
done
`;
  const edits = { gate: gate.replace(HERE, () => '[ -n "$GATE_OFF" ] && exit 0') };
  expect(await rulesBroken({ [CLAUDE]: wired(), gate }, edits)).toBe('escape');
});

it('does not take a script for the interpreter that its name starts with', async () => {
  const files = { [CLAUDE]: wired('./python-gate.py'), 'python-gate.py': PYTHON };
  expect(await rulesBroken(files, { [CLAUDE]: wired('tee -a log | ./python-gate.py') })).toBe('');
});

it('lets a gate that cuts its command out of the raw text begin to log with jq', async () => {
  const gate = SHELL.replace("jq -r '.tool_input.command'", `sed -n 's/.*"command":"//p'`);
  const edits = { gate: gate.replace(HERE, 'echo "$INPUT" | jq -c . >>log') };
  expect(await rulesBroken({ [CLAUDE]: wired(), gate }, edits)).toBe('');
});
