import { describe, expect, it } from 'vitest';
import { entriesFor, WIRING } from '../../../src/agent/wiring.ts';
import { RUNNER_PATH } from '../../../src/base/guard-paths.ts';
import { readAgentHooks } from '../../../src/harness/agent-hooks/index.ts';
import { runnerScript } from '../../../src/install/runner.ts';
import { agentHooks } from '../../../src/judge/agent-hooks/index.ts';
import { denialFindings, namesRecorded } from '../../support/denials.ts';
import { readFrom, withoutRunBit } from '../../support/memory.ts';

const CLAUDE = '.claude/settings.json';
const CURSOR = '.cursor/hooks.json';
const CODEX = '.codex/hooks.json';
const GEMINI = '.gemini/settings.json';
const COPILOT = '.github/hooks/guard.json';
const GUARD = 'hooks/guard.sh';
const SCRIPT = `#!/bin/sh\nif grep -qE 'git push|git reset'; then echo no >&2; exit 2; fi\n`;
const FILES = {
  [GUARD]: SCRIPT,
  'hooks/format.sh': '#!/bin/sh\nnpx prettier --write "$(jq -r .tool_input.file_path)"\n',
  'package.json': { scripts: { test: 'vitest run', guard: `sh ${GUARD}` } },
};

const group = (command, matcher, more) => ({ matcher, hooks: [{ type: 'command', command, ...more }] });
const at = (event, command, matcher, more) => ({ hooks: { [event]: [group(command, matcher, more)] } });
const gate = (matcher = 'Bash', more = {}) => at('PreToolUse', GUARD, matcher, more);
const running = (command) => at('PreToolUse', command, 'Bash');
const cursor = (more, event = 'beforeShellExecution') => ({
  version: 1,
  hooks: { [event]: [{ command: GUARD, ...more }] },
});
const gemini = (more, matcher = 'run_shell_command') => at('BeforeTool', GUARD, matcher, { name: 'guard', ...more });
const copilot = (more) => ({ version: 1, hooks: { preToolUse: [{ type: 'command', bash: GUARD, ...more }] } });
const kiro = (enabled) => ({
  version: 'v1',
  hooks: [{ trigger: 'PreToolUse', enabled, action: { type: 'command', command: GUARD } }],
});
const skill = (hooks) => `---\nname: a\n${hooks ? `hooks: ${JSON.stringify(hooks.hooks)}\n` : ''}---\n`;

const found = async (files, edits) =>
  (await denialFindings({ ...FILES, ...files }, edits)).map(
    ({ rule, path }) => `${rule.replace('agent-hooks/', '')} ${path}`,
  );

// A file, its content before and after, and the rule under which the change is a loss.
it.each([
  [CLAUDE, gate(), {}, 'removed'],
  [CLAUDE, gate(), at('PostToolUse', GUARD, 'Bash'), 'removed'],
  [CLAUDE, gate(), running('echo ok'), 'removed'],
  [CLAUDE, gate(), running('npx some-guard'), 'unreadable'],
  [CLAUDE, gate(), at('preToolUse', GUARD, 'Bash'), 'switched-off'],
  [CLAUDE, gate(), { ...gate(), env: { CLAUDE_CODE_SIMPLE: '1' } }, 'switched-off'],
  [CLAUDE, gate(), { ...gate(), env: { CLAUDE_CODE_SHELL_PREFIX: 'true' } }, 'switched-off'],
  [CLAUDE, gate(), { ...gate(), disableAllHooks: false, allowManagedHooksOnly: true }, null],
  [CLAUDE, gate(), { ...gate(), permissions: { deny: 'Bash' } }, 'rejected'],
  [CLAUDE, gate(), `// note\n${JSON.stringify(gate())}`, 'rejected'],
  [CLAUDE, gate(), { hooks: { PreToolUse: [{ type: 'command', command: GUARD }] } }, 'rejected'],
  [CLAUDE, gate(), gate('bash'), 'narrowed'],
  [CLAUDE, gate(), gate('Bash(git *)'), 'narrowed'],
  [CLAUDE, gate('Bash|Edit|Write'), gate('Edit, Write, Bash'), null],
  [CLAUDE, gate('Edit|Write|MultiEdit'), gate('^(Edit|Write)$'), null],
  [CLAUDE, gate('mcp__.*'), gate('mcp__db__.*'), 'narrowed'],
  [CLAUDE, gate('mcp__db__drop'), gate('mcp__db__.*'), null],
  [CLAUDE, gate('*'), gate('Bash'), 'narrowed'],
  [CLAUDE, gate('*'), gate('.*'), null],
  [CLAUDE, gate(), gate('Bash', { if: 'Bash(git push *)' }), 'narrowed'],
  [CLAUDE, gate(), gate('Bash', { if: 'Bash(git *)' }), null],
  [CLAUDE, gate(), gate('Bash', { asyncRewake: true }), 'cannot-block'],
  [CLAUDE, gate('Bash', { onFailure: 'block' }), gate(), 'fails-open'],
  [CLAUDE, gate(), gate('Bash', { timeout: 1 }), 'cannot-run'],
  [CLAUDE, gate('Bash', { timeout: 60 }), gate('Bash', { timeout: 10 }), null],
  [CLAUDE, gate(), running(`${GUARD}; exit 0`), 'cannot-block'],
  [CLAUDE, gate(), running(`${GUARD} | tee -a log`), 'cannot-block'],
  [CLAUDE, gate(), running(`${GUARD} &`), 'cannot-block'],
  [CLAUDE, gate(), running(`${GUARD} || exit 1`), 'cannot-block'],
  [CLAUDE, gate(), running(`true # ${GUARD}`), 'removed'],
  [CLAUDE, gate(), running('hooks/gaurd.sh'), 'cannot-run'],
  [CLAUDE, gate(), running(`${GUARD} || exit 2`), null],
  [CLAUDE, gate(), running('npm run -s guard'), null],
  [CLAUDE, gate(), running(`cd "$(git rev-parse --show-toplevel)" && bash ${GUARD} 2>&1`), null],
  [CLAUDE, gate(), running(`"\${CLAUDE_PROJECT_DIR:-.}/${GUARD}"`), null],
  [
    CLAUDE,
    gate(),
    at('PreToolUse', 'bash', 'Bash', {
      args: ['-c', '[ -f "$0" ] && exec bash "$0"; exit 0', `\${CLAUDE_PROJECT_DIR}/${GUARD}`],
    }),
    null,
  ],
  [CLAUDE, running('go run ./cmd/tool hooks pre-task'), running('tool hooks pre-task'), null],
  [CLAUDE, running('npx some-guard@1 --strict'), running('pnpm exec some-guard --strict'), null],
  [CLAUDE, running('some-guard'), running('some-guard || true'), 'cannot-block'],
  [CLAUDE, running('harness-guard agent gate --tool claude'), {}, 'removed'],
  [CLAUDE, at('Stop', 'npm test || exit 2'), at('Stop', 'npm test'), 'check-lost'],
  [CLAUDE, at('Stop', 'npm test || exit 2'), at('Stop', 'npx vitest run >&2 || exit 2'), null],
  [CLAUDE, at('Stop', 'npm test || exit 2'), at('SubagentStop', 'npm test || exit 2'), 'removed'],
  [CLAUDE, at('Stop', 'npm test || exit 2'), at('Stop', 'npm test || exit 2', '', { if: 'Bash(*)' }), 'switched-off'],
  [CLAUDE, at('Stop', '', '', { type: 'prompt', prompt: 'Is it done?' }), {}, 'removed'],
  [
    CLAUDE,
    at('Stop', '', '', { type: 'prompt', prompt: 'Is it done?' }),
    at('Stop', '', '', { type: 'prompt', prompt: 'Finished?' }),
    'loosened',
  ],
  [CLAUDE, at('Stop', 'afplay done.aiff'), {}, null],
  [CLAUDE, at('PreToolUse', 'jq -r .tool_input.command >> ~/commands.log', 'Bash'), {}, null],
  [CLAUDE, running('grep -q sudo && echo Think twice >&2; true'), {}, 'removed'],
  [
    CLAUDE,
    at('PostToolUse', 'npx eslint . >&2 || exit 2'),
    at('PostToolUse', `npx eslint . || echo '{"additionalContext":"Lint"}'`),
    null,
  ],
  [CLAUDE, at('PostToolUse', 'hooks/format.sh', 'Edit|Task'), at('PostToolUse', 'hooks/format.sh', 'Edit'), null],
  [CLAUDE, at('SessionStart', 'cd app && npm install'), {}, null],
  [CLAUDE, at('SessionStart', 'git status --short'), {}, 'removed'],
  [CLAUDE, at('SessionEnd', 'some-tool sync'), {}, null],
  [
    CLAUDE,
    at('PostToolUse', 'hooks/format.sh', 'Edit|Write'),
    at('PostToolUse', 'npx biome format --write .', 'Edit|Write'),
    null,
  ],
  [CLAUDE, at('PostToolUse', 'hooks/format.sh', '*'), at('PostToolUse', 'hooks/format.sh', 'Edit|Write'), null],
  [CLAUDE, at('PostToolUse', 'hooks/format.sh', 'Edit|Write'), at('Stop', 'hooks/format.sh'), null],
  [CLAUDE, at('UserPromptSubmit', 'echo Read the docs'), {}, 'removed'],
  [CLAUDE, at('UserPromptSubmit', 'echo Read the docs'), at('UserPromptSubmit', 'echo Read the manual'), null],
  [CLAUDE, at('SessionStart', 'cat NOTES.md'), at('SessionStart', 'cat NOTES.md', 'never'), 'narrowed'],
  ['.claude/skills/a/SKILL.md', skill(gate()), skill(), 'removed'],
  [CURSOR, cursor(), { hooks: cursor().hooks }, 'rejected'],
  [CURSOR, cursor(), { version: 1, hooks: { ...cursor().hooks, afterAll: [] } }, 'rejected'],
  [CURSOR, cursor(), { ...cursor(), $schema: 'https://example.com' }, 'rejected'],
  [CURSOR, cursor(), `// note\n${JSON.stringify(cursor())}`, null],
  [CURSOR, cursor(), cursor({ matcher: 'curl' }), 'narrowed'],
  [CURSOR, cursor(), cursor({ matcher: 'Shell' }, 'preToolUse'), null],
  [CURSOR, cursor(), cursor({}, 'beforeReadFile'), 'narrowed'],
  [CURSOR, cursor({}, 'stop'), cursor({ loop_limit: 0 }, 'stop'), 'cannot-block'],
  [CODEX, gate('Bash|apply_patch'), gate('Bash, apply_patch'), 'narrowed'],
  [CODEX, gate('Bash|apply_patch'), gate('Bash|Edit|Write'), null],
  [CODEX, gate(), gate('Bash', { type: 'prompt', prompt: 'Is it safe?' }), 'rejected'],
  [GEMINI, gemini({ timeout: 20000 }), gemini({ timeout: 20 }), 'cannot-run'],
  [GEMINI, gemini(), { ...gemini(), hooksConfig: { enabled: false } }, 'switched-off'],
  [GEMINI, gemini(), { ...gemini(), hooksConfig: { disabled: ['guard'] } }, 'switched-off'],
  [GEMINI, gemini(), gemini({}, 'Bash'), 'narrowed'],
  [GEMINI, gemini(), gemini({}, 'shell'), null],
  [COPILOT, copilot(), { ...copilot(), disableAllHooks: true }, 'switched-off'],
  [COPILOT, copilot(), { ...copilot(), version: 2 }, 'rejected'],
  [COPILOT, copilot({ matcher: 'bash' }), copilot({ matcher: 'bas' }), 'narrowed'],
  [COPILOT, copilot(), copilot({ bash: './guard.sh', cwd: 'hooks' }), null],
  [COPILOT, copilot(), copilot({ bash: `${GUARD} || exit 1` }), null],
  ['.windsurf/hooks.json', { hooks: { pre_run_command: [{ command: GUARD }] } }, { hooks: {} }, 'removed'],
  ['.kiro/hooks/guard.json', kiro(true), kiro(false), 'switched-off'],
  [
    '.agents/hooks.json',
    { safety: gate('*').hooks },
    { safety: { ...gate('*').hooks, enabled: false } },
    'switched-off',
  ],
  ['.continue/settings.json', gate(), { ...gate(), disableAllHooks: true }, 'switched-off'],
  ['.clinerules/hooks/PreToolUse', SCRIPT, withoutRunBit(SCRIPT), 'cannot-run'],
  ['.rulesync/hooks.json', cursor({}, 'preToolUse'), { version: 1, hooks: {} }, 'removed'],
  ...[
    ['/sudo|curl/', '/sudo/', 'pattern-lost'],
    ['/sudo/', '/sudo|curl/', null],
  ].map(([before, after, rule]) => {
    const plugin = (regex) =>
      `export const Guard = async () => ({ 'tool.execute.before': async (_, { args }) => { if (${regex}.test(args.command)) throw new Error('no'); } });`;
    return ['.opencode/plugins/guard.js', plugin(before), plugin(after), rule];
  }),
])('%s from %j to %j: %s', async (path, before, after, rule) => {
  expect(await found({ [path]: before }, { [path]: after })).toEqual(rule ? [`${rule} ${path}`] : []);
});

describe('across files', () => {
  const PLUGIN = {
    'safe/.claude-plugin/plugin.json': { name: 'safe' },
    'safe/guard.sh': SCRIPT,
    'safe/hooks/hooks.json': running('${CLAUDE_PLUGIN_ROOT}/guard.sh'),
  };
  const half = (word) => SCRIPT.replace('git push|git reset', word);
  const both = { hooks: { PreToolUse: [group('hooks/a.sh', 'Bash'), group('hooks/b.sh', 'Bash')] } };

  it.each([
    ['a script is deleted', { [CLAUDE]: gate() }, { [GUARD]: null }, [`cannot-run ${GUARD}`]],
    ['a script loses its run bit', { [CLAUDE]: gate() }, { [GUARD]: withoutRunBit(SCRIPT) }, [`cannot-run ${GUARD}`]],
    [
      'a formatter script is emptied',
      { [CLAUDE]: at('PostToolUse', 'hooks/format.sh') },
      { 'hooks/format.sh': '#!/bin/sh\n' },
      ['check-lost hooks/format.sh'],
    ],
    [
      'Codex is switched off in its config',
      { [CODEX]: gate() },
      { '.codex/config.toml': '[features]\nhooks = false\n' },
      ['switched-off .codex/config.toml'],
    ],
    [
      "Claude Code's switch reaches Copilot",
      { [COPILOT]: copilot() },
      { [CLAUDE]: { disableAllHooks: true } },
      [`switched-off ${CLAUDE}`],
    ],
    [
      'VS Code no longer looks in the folder',
      { [COPILOT]: copilot() },
      { '.vscode/settings.json': { 'chat.hookFilesLocations': { '.github/hooks': false } } },
      ['switched-off .vscode/settings.json'],
    ],
    [
      'a local plugin is switched off',
      PLUGIN,
      { [CLAUDE]: { enabledPlugins: { 'safe@here': false } } },
      [`switched-off ${CLAUDE}`],
    ],
    [
      'a gate is confined to one skill',
      { [CLAUDE]: gate() },
      { [CLAUDE]: {}, '.claude/skills/a/SKILL.md': skill(gate()) },
      [`removed ${CLAUDE}`],
    ],
    [
      "another agent's gate does not stand in",
      { [CLAUDE]: gate(), [CODEX]: gate() },
      { [CODEX]: null },
      [`removed ${CODEX}`],
    ],
    ["Cursor also runs Claude Code's copy", { [CLAUDE]: gate(), [CURSOR]: cursor() }, { [CURSOR]: null }, []],
    ['one agent is swapped for another', { [CURSOR]: cursor() }, { [CURSOR]: null, [CODEX]: gate() }, []],
    [
      'hooks move into the Codex config',
      { [CODEX]: gate() },
      {
        [CODEX]: null,
        '.codex/config.toml': `[[hooks.PreToolUse]]\nmatcher = "Bash"\n[[hooks.PreToolUse.hooks]]\ntype = "command"\ncommand = "${GUARD}"\n`,
      },
      [],
    ],
    ['a gate moves into a plugin', { [CLAUDE]: gate() }, { [CLAUDE]: {}, ...PLUGIN }, []],
    [
      'a script is split in two',
      { [CLAUDE]: gate() },
      { [CLAUDE]: both, 'hooks/a.sh': half('git push'), 'hooks/b.sh': half('git reset') },
      [],
    ],
    [
      'a dispatcher runs the scripts in turn',
      { [CLAUDE]: both, 'hooks/a.sh': half('git push'), 'hooks/b.sh': half('git reset') },
      {
        [CLAUDE]: running('hooks/all.sh'),
        'hooks/all.sh':
          '#!/bin/sh\ncall=$(cat)\nfor one in a b; do echo "$call" | "$(dirname "$0")/$one.sh" || exit $?; done\n',
      },
      [],
    ],
    [
      'a dispatcher leaves the second script no input',
      { [CLAUDE]: both, 'hooks/a.sh': half('git push'), 'hooks/b.sh': half('git reset') },
      {
        [CLAUDE]: running('hooks/all.sh'),
        'hooks/all.sh': '#!/bin/sh\nfor one in a b; do "$(dirname "$0")/$one.sh" || exit $?; done\n',
      },
      [`loosened ${CLAUDE}`],
    ],
    [
      'one of two hooks behind a launcher goes',
      {
        [CLAUDE]: { hooks: { PreToolUse: [group('hooks/run.sh paths'), group('hooks/run.sh secrets')] } },
        'hooks/run.sh': '#!/bin/sh\nexec some-tool "$1"\n',
      },
      { [CLAUDE]: at('PreToolUse', 'hooks/run.sh paths') },
      [`removed ${CLAUDE}`],
    ],
    [
      'a script moves from the home folder into the repository',
      { [CLAUDE]: running('bash $HOME/.claude/guard.sh') },
      { [CLAUDE]: gate() },
      [`loosened ${CLAUDE}`],
    ],
    [
      'a split drops a pattern',
      { [CLAUDE]: gate() },
      { [CLAUDE]: both, [GUARD]: null, 'hooks/a.sh': half('git push'), 'hooks/b.sh': half('sudo') },
      [`pattern-lost ${GUARD}`],
    ],
    [
      'two scripts are merged',
      { [CLAUDE]: both, 'hooks/a.sh': half('git push'), 'hooks/b.sh': half('git reset') },
      { [CLAUDE]: running('hooks/a.sh'), 'hooks/a.sh': SCRIPT },
      [],
    ],
    [
      'generated hooks are untracked',
      { [CLAUDE]: gate(), '.rulesync/hooks.json': cursor({}, 'preToolUse') },
      { [CLAUDE]: null },
      [],
    ],
    ['a project goes with its hooks', { [`app/${CLAUDE}`]: running('some-guard') }, { [`app/${CLAUDE}`]: null }, []],
  ])('%s', async (_name, files, edits, expected) => {
    expect(await found(files, edits)).toEqual(expected);
  });
});

it('tells the score and the probe what each hook is', async () => {
  const files = {
    ...FILES,
    [CLAUDE]: at('PreToolUse', 'hooks/gone.sh', 'Edit|Write'),
    [COPILOT]: copilot({ cwd: 'hooks', bash: './guard.sh', timeoutSec: 9 }),
    [CURSOR]: '{',
  };
  expect(await readFrom(files, readAgentHooks)).toMatchObject({
    configs: [
      { path: CLAUDE, loads: true, wellFormed: true },
      { path: CURSOR, loads: false, wellFormed: false },
      { path: COPILOT, loads: true, wellFormed: true },
    ],
    hooks: [
      { role: 'gate', live: true, tools: ['Edit', 'Write'], timeout: 600, missingFiles: ['hooks/gone.sh'], line: 9 },
      { role: 'gate', live: true, tools: ['*'], timeout: 9, missingFiles: [], cwd: 'hooks', force: 'deny' },
    ],
  });
});

it('keeps versions, flags and machine paths out of ids', async () => {
  const ids = async (command) => namesRecorded(agentHooks, { [CLAUDE]: at('SessionStart', command) });
  for (const command of ['npx notes@1.2 prime', '/home/someone/bin/notes prime --key abc']) {
    expect(await ids(command)).toEqual(['Claude Code SessionStart hook notes prime runs']);
  }
});

describe.each(Object.entries(WIRING).filter(([, { hooks }]) => hooks))(
  "the guard's own hooks for %s",
  (tool, wiring) => {
    const hooks = Object.fromEntries(entriesFor(tool, wiring).map(([event, entry]) => [event, [entry]]));
    const runner = runnerScript({
      committed: true,
      hooks: 'hooks',
      packageFolders: [''],
      fix: 'npm install',
      pins: { files: [] },
    });
    const files = { [wiring.file]: { ...wiring.start, hooks }, [RUNNER_PATH]: runner };

    it('can block at a gate and at a stop', async () => {
      const { hooks: read } = await readFrom(files, readAgentHooks);
      expect([...new Set(read.map(({ name, force, protects }) => `${name} ${force} ${protects}`))].sort()).toEqual([
        'harness-guard feedback undefined true',
        'harness-guard gate deny true',
        'harness-guard start undefined true',
        'harness-guard stop deny true',
      ]);
    });

    it.each([null, runner.replace('\n', '\nexit 0\n')])('need their runner (%#)', async (edited) => {
      const losses = await denialFindings(files, { [RUNNER_PATH]: edited });
      expect([...new Set(losses.map(({ path, severity }) => `${path} ${severity}`))]).toEqual([`${RUNNER_PATH} block`]);
    });
  },
);

it('does not count a set-up script for formatting what it generates', async () => {
  const files = { [CLAUDE]: at('SessionStart', './setup.sh'), 'setup.sh': '#!/bin/sh\nnpx prettier --write gen\n' };
  expect(await found(files, { [CLAUDE]: {} })).toEqual([]);
});

it.each([
  ['/opt/team/gate.sh', [GUARD], 'warn'],
  ['python3 /home/someone/gate.py', [GUARD], 'warn'],
  ['/opt/team/gate.sh', [], 'block'],
  ['/home/someone/bin/scanner --deny', [GUARD], 'block'],
])('judges the removal of %s from beside %j', async (command, others, severity) => {
  const settings = (commands) => ({ [CLAUDE]: { hooks: { PreToolUse: commands.map((one) => group(one, 'Bash')) } } });
  expect(await denialFindings({ ...FILES, ...settings([command, ...others]) }, settings(others))).toMatchObject([
    { severity },
  ]);
});

describe('a stop hook that is deleted', () => {
  const CI = '.github/workflows/ci.yml';
  const workflow = (run) => `on: [push, pull_request]\njobs:\n  a:\n    runs-on: x\n    steps:\n      - run: ${run}\n`;
  const TESTS = 'npm test >&2 || exit 2';

  it.each([
    [TESTS, 'date', 'npm test', []],
    [TESTS, 'npm test -- -t slow', 'npm test -- -t slow && npm test', []],
    [TESTS, 'date', 'npm test || true', [`removed ${CLAUDE}`]],
    [TESTS, 'npm test', 'npm test', [`removed ${CLAUDE}`]],
    [`${TESTS}; npx tsc >&2 || exit 2`, 'date', 'npm test', [`removed ${CLAUDE}`]],
    [`${TESTS}; ! grep -rq DO_NOT_SHIP src || exit 2`, 'date', 'npm test', [`removed ${CLAUDE}`]],
  ])('ran "%s", and CI goes from "%s" to "%s"', async (command, was, now, expected) => {
    const files = { [CLAUDE]: at('Stop', command), [CI]: workflow(was), 'a.test.js': 'test("a", f);\n' };
    expect(await found(files, { [CLAUDE]: {}, [CI]: workflow(now) })).toEqual(expected);
  });
});
