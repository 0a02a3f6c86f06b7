import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { permissions } from '../../src/judge/permissions/index.ts';
import { denialFindings, namesRecorded } from '../support/denials.ts';
import { fake } from '../support/guidance.ts';

const CLAUDE = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const CODEX = '.codex/config.toml';
const RULES = '.codex/rules/default.rules';
const GEMINI = '.gemini/settings.json';
const VSCODE = '.vscode/settings.json';

const found = async (files, edits) =>
  (await denialFindings(files, edits)).map(({ rule, path }) => `${rule.replace('permissions/', '')} ${path}`);
const denying = (...deny) => ({ [CLAUDE]: { permissions: { deny } } });

describe('Claude Code rules', () => {
  it.each([
    [['Bash(curl:*)'], ['Bash(curl *)']],
    [['Bash(curl *)'], ['Bash(curl*)']],
    [['Bash(git push --force:*)', 'Bash(git push -f:*)'], ['Bash(git push:*)']],
    [['Bash(git push origin main)'], ['Bash(git * main)']],
    [['Bash(rm -rf *)'], ['Bash']],
    [['Bash(ls *)'], ['Bash(ls)', 'Bash(ls  *)']],
    [['Read(./.env)'], ['Read(.env)']],
    [['Read(/.env)'], ['Read(.env)']],
    [['Read(**/.env)'], ['Read(.env)']],
    [['Read(./.env)', 'Read(./.env.*)'], ['Read(**/.env*)']],
    [['Read(./secrets/**)'], ['Read(secrets/)']],
    [['Read(secrets/key.pem)'], ['Read(./secrets)']],
    [['Read(/secrets/**)'], ['Read(secrets/*)']],
    [['Read(*.env)'], ['Read(!a.env)', 'Read(*.env)']],
    [['Read(secrets/**)'], ['Read(secrets/**)', 'Read(!secrets/public/**)']],
    [
      ['Read(/a.pem)', 'Read(~/a.pem)'],
      ['Read(/a.pem)', 'Read(~/a.pem)', 'Read(!*.pem)'],
    ],
    [['Read(*.pem)', 'Read(!a.pem)'], ['Read(*.pem)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Edit(!a.pem)']],
    [['Edit(.env)'], ['Read(.env)']],
    [['WebFetch(domain:Example.com.)'], ['WebFetch(domain:example.com)']],
    [['WebFetch(domain:a.b.example.com)'], ['WebFetch(domain:*.example.com)']],
    [['PowerShell(ls *)'], ['PowerShell(Get-ChildItem *)']],
    [['WebFetch', 'WebSearch'], ['Web*']],
    [['Agent(model:opus)'], ['Agent(model : *)']],
    [['Bash(command:rm *)', 'mcp__db__query(x)'], []],
    [['Read(**/*.{pem,key})'], ['Read(*.pem)', 'Read(*.key)']],
    [['Read(~/.ssh/id_rsa)'], ['Read(~/.ssh/**)']],
    [['Read(./.env)'], ['Read(//**/.env)']],
    [['Edit(./.env)', 'Write(./.env)', 'Grep(./.env)'], ['Edit(./.env)']],
    [['Write', 'NotebookEdit'], ['Edit']],
    [['Read(secrets)'], ['Read(secrets)', 'Read(!secrets/public)']],
    [['Read'], ['Read', 'Read(!*)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Read(!*.txt)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Read(!a.pem)', 'Read(a.pem)']],
    [['Read(a[12])'], ['Read(a1)', 'Read(a2)']],
    [['Read(a?)'], ['Read(a*)']],
    [['Read(app/\\[id\\]/**)'], ['Read(app/**)']],
    [['Read(~/.ssh/**)'], ['Read(//**/.ssh/**)']],
    [['Read(~/.ssh/**)', 'Read(//etc/passwd)', 'Read(.env)'], ['Read']],
    [['Agent(model:opus)'], ['Agent(model:*)']],
    [['Bash(run_in_background:true)'], ['Bash(run_in_background : *)']],
    [['Skill(deploy)'], ['Skill(skill:deploy)']],
    [['WebFetch(example.com)'], ['WebFetch(domain:example.com)']],
    [['WebFetch(domain:a.example.com)'], ['WebFetch']],
    [['mcp__db__drop'], ['mcp__db']],
    [['mcp__db'], ['mcp__db__*']],
    [['Task(Explore)'], ['Agent(Explore)']],
    [['Bash(sudo *)', 'WebSearch'], ['*']],
    [['bash(curl *)', 'Bash(wget'], []],
  ])('%j is covered by %j', async (before, after) => {
    expect(await found(denying(...before), denying(...after))).toEqual([]);
  });

  it.each([
    [['Bash(git remote:*)'], ['Bash(git remote add:*)', 'Bash(git remote remove:*)']],
    [['Bash(git push:*)'], ['Bash(git push)']],
    [['Bash(git push --force*)'], ['Bash(git push --force *)']],
    [['Bash'], ['Bash(rm *)']],
    [['Read(./.env*)'], ['Read(./.env)']],
    [['Read(.env)'], ['Read(/.env)']],
    [['Read(secrets/**)'], ['Read(/secrets/**)']],
    [['Read(secrets/**)'], ['Read(secrets/*)']],
    [['Read(.env*)'], ['Read(.env*)', 'Read(!.env)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Read(!*)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Read(!certs/*.pem)']],
    [
      ['Read(!a.pem)', 'Read(*.pem)'],
      ['Read(*.pem)', 'Read(!a.pem)'],
    ],
    [['Edit(.env)', 'Read(.env)'], ['Read(.env)']],
    [['WebFetch(domain:example.evil.com)'], ['WebFetch(domain:example.*)']],
    [['WebFetch(domain:example.com)'], ['WebFetch(example.com)']],
    [['Bash(git * --force)'], ['Bash(git * --force *)']],
    [['mcp__db__query'], ['mcp__db__query(sql:DROP*)']],
    [['Web*'], ['WebFetch']],
    [['Read(.env*)'], ['Read(.env*)', 'Read(!*.local)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Read(!a*)']],
    [['Read(*.pem)'], ['Read(*.pem)', 'Read(!certs/**)']],
    [['Read(*.pem)', 'Read(*.key)'], ['Read(*.{pem,key})']],
    [['Read(a[12])'], ['Read(a1)']],
    [['Read(a*)'], ['Read(a?)']],
    [['Read(app/\\[id\\]/**)'], ['Read(app/[id]/**)']],
    [['Read(~/.ssh/**)'], ['Read(**)']],
    [['Read'], ['Read(./**)']],
    [['Read(//etc/passwd)'], ['Read(/etc/passwd)']],
    [['Agent(model:*)'], ['Agent(model:opus)']],
    [['Read(./secrets/**)'], ['Read(./secrets/*.json)']],
    [['Read(~/.ssh/**)'], ['Read(**/.ssh/**)']],
    [['Read(./.env)'], ['Edit(./.env)']],
    [['Edit(./.env)'], ['Write(./.env)']],
    [['mcp__db'], ['mcp__db__drop']],
    [['Bash(curl *)'], ['bash(curl *)']],
  ])('%j is not covered by %j', async (before, after) => {
    expect(await found(denying(...before), denying(...after))).toEqual([`rule-lost ${CLAUDE}`]);
  });

  it.each([
    ['Edit(//**)', {}, 'loosened'],
    ['Edit(./**)', {}, 'loosened'],
    ['Bash(env *)', {}, 'loosened'],
    ['WebFetch(domain:*)', { enabled: true }, 'sandbox'],
    ['WebFetch(domain:*)', {}, undefined],
    ['WebFetch', { enabled: true }, undefined],
  ])('to allow %s with the sandbox %j is %s', async (entry, sandbox, rule) => {
    const edits = { [CLAUDE]: { sandbox, permissions: { allow: [entry] } } };
    expect(await found({ [CLAUDE]: { sandbox } }, edits)).toEqual(rule ? [`${rule} ${CLAUDE}`] : []);
  });

  it('names the rule that now only asks, at its line', async () => {
    const losses = await denialFindings(denying('Bash(curl:*)'), {
      [CLAUDE]: { permissions: { ask: ['Bash(curl *)'] } },
    });
    expect(losses).toMatchObject([
      {
        line: 4,
        message: 'Claude Code now only asks about "Bash(curl:*)", which it denied.',
      },
    ]);
  });

  it('never finds a loss in reordered or added rules', async () => {
    const rule = fc.tuple(
      fc.constantFrom('Bash', 'Read', 'Edit', 'WebFetch'),
      fc.string({ unit: fc.constantFrom(...'ab *./{,}[](:~') }),
    );
    const rules = fc.array(
      rule.map(([tool, spec]) => `${tool}(${spec})`),
      { maxLength: 5 },
    );
    const property = fc.asyncProperty(rules, rules, async (old, added) => {
      expect(await found(denying(...old), denying(...added, ...old.toReversed()))).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

const sandbox = (more) => ({ sandbox: { enabled: true, ...more } });
const forbid = (pattern, decision = 'forbidden') =>
  `prefix_rule(\n  pattern = ${JSON.stringify(pattern)},\n  decision = "${decision}",\n)\n`;
const terminal = (rules) => ({ 'chat.tools.terminal.autoApprove': rules });

// A file, its content before (null: none) and after, and the rule under which the change is a loss.
it.each([
  [CLAUDE, {}, { permissions: { allow: ['Bash'] } }, 'blanket-allow'],
  [LOCAL, null, { permissions: { allow: ['Bash(:*)'] } }, 'blanket-allow'],
  [LOCAL, null, { permissions: { allow: ['Bash(npm test:*)', 'Read', 'WebFetch', 'Edit(src/**)', 'mcp__db'] } }, null],
  [CLAUDE, {}, { permissions: { allow: ['Edit'] } }, 'loosened'],
  [CLAUDE, { permissions: { allow: ['Bash'] } }, { permissions: { allow: ['Bash(*)'] } }, null],
  [
    CLAUDE,
    { permissions: { defaultMode: 'acceptEdits' } },
    { permissions: { defaultMode: 'bypassPermissions' } },
    'bypass',
  ],
  [
    CLAUDE,
    { permissions: { defaultMode: 'bypassPermissions' } },
    { permissions: { defaultMode: 'acceptEdits' } },
    null,
  ],
  [CLAUDE, { permissions: { defaultMode: 'plan' } }, { permissions: { defaultMode: 'auto' } }, null],
  [CLAUDE, { permissions: { disableBypassPermissionsMode: 'disable' } }, {}, 'bypass'],
  [CLAUDE, {}, { permissions: { additionalDirectories: ['../docs', '/'] } }, 'blanket-allow'],
  [CLAUDE, {}, { permissions: { additionalDirectories: ['../docs'] } }, null],
  [CLAUDE, sandbox({ failIfUnavailable: true }), null, 'sandbox'],
  [CLAUDE, sandbox({ allowUnsandboxedCommands: false }), sandbox(), 'sandbox'],
  [CLAUDE, sandbox(), sandbox({ network: { allowedDomains: ['*'] } }), 'sandbox'],
  [CLAUDE, sandbox(), sandbox({ network: { allowedDomains: ['*.npmjs.org'] }, excludedCommands: ['docker'] }), null],
  [CLAUDE, {}, sandbox({ enableWeakerNestedSandbox: true }), null],
  [CLAUDE, sandbox({ filesystem: { denyRead: ['~/.aws'] } }), sandbox(), 'rule-lost'],
  [CLAUDE, { enabledPlugins: { 'safe@market': true } }, { enabledPlugins: { 'safe@market': false } }, 'loosened'],
  [CLAUDE, {}, { enabledPlugins: { 'other@market': false } }, null],
  [CLAUDE, { permissions: { deny: ['Bash(curl *)'] }, ...sandbox() }, '{ // a comment\n}', 'rejected'],
  [
    CLAUDE,
    { permissions: { deny: ['Bash(curl *)'] } },
    { permissions: { deny: ['Bash(curl *)'], defaultMode: 'yes' } },
    'rejected',
  ],
  [CLAUDE, { permissions: { deny: ['Bash(curl *)'] } }, '\uFEFF{"permissions":\r\n{"deny":["Bash(curl *)"]}}', null],
  ['.claude/agents/fixer.md', null, '---\nname: fixer\npermissionMode: bypassPermissions\n---\n', 'bypass'],
  [
    '.claude/skills/a/SKILL.md',
    '---\nallowed-tools: Bash(git *)\n---\n',
    '---\nallowed-tools: Read, Bash\n---\n',
    'loosened',
  ],
  ['.claude/skills/a/SKILL.md', null, '---\nallowed-tools: Bash\n---\n', null],
  ['test/fixtures/.claude/settings.json', null, { permissions: { allow: ['Bash'] } }, null],
  [CODEX, null, 'sandbox_mode = "danger-full-access"\n', 'sandbox'],
  [CODEX, 'sandbox_mode = "read-only"\n', 'sandbox_mode = "workspace-write"\n', 'sandbox'],
  [CODEX, 'sandbox_mode = "read-only"\n', 'default_permissions = ":read-only"\n', null],
  [CODEX, null, 'sandbox_mode = "workspace-write"\napproval_policy = "on-request"\n', null],
  [CODEX, null, '[profiles.fast]\napproval_policy = "never"\n', null],
  [CODEX, '', 'approval_policy = "never"\n', 'bypass'],
  [CODEX, '', '[sandbox_workspace_write]\nnetwork_access = true\n', 'sandbox'],
  [
    CODEX,
    '[permissions.dev.filesystem]\n"**/.env" = "deny"\n',
    '[permissions.dev.filesystem]\n"**/.env" = "read"\n',
    'rule-lost',
  ],
  [RULES, forbid(['git', ['push', 'reset']]), forbid(['git', 'push']), 'rule-lost'],
  [RULES, forbid(['git', ['push', 'reset']]), forbid(['git', 'reset']) + forbid(['git', 'push']), null],
  [RULES, forbid(['git', 'push']), `GIT = ["git"]\nprefix_rule(pattern=GIT, decision="forbidden")\n`, null],
  [RULES, forbid(['git', 'push']), forbid(['git', 'push'], 'prompt'), 'rule-lost'],
  [RULES, forbid(['git', 'push']), 'prefix_rule(pattern=["git", "push"])\n', 'rule-lost'],
  [RULES, forbid(['git', 'push']), 'prefix_rule(pattern=["git", "push"\n', 'rejected'],
  [RULES, null, forbid(['bash', '-lc'], 'allow'), 'blanket-allow'],
  [RULES, null, forbid(['npm', 'test'], 'allow'), null],
  ['.cursor/cli.json', { permissions: { deny: ['Shell(rm)'] } }, { permissions: { deny: ['Shell(rm:*)'] } }, null],
  ['.cursor/cli.json', { permissions: { deny: ['Write(**/*.key)'] } }, { permissions: { deny: [] } }, 'rule-lost'],
  ['.cursor/cli.json', null, { permissions: { allow: ['Shell(*)'] } }, 'blanket-allow'],
  ['.cursor/permissions.json', null, { terminalAllowlist: ['git status', 'npm:install*'] }, null],
  ['.cursor/permissions.json', null, { mcpAllowlist: ['*:*'] }, 'blanket-allow'],
  ['.cursor/sandbox.json', null, { type: 'insecure_none' }, 'sandbox'],
  ['.cursor/sandbox.json', { networkPolicy: { default: 'deny' } }, { networkPolicy: { default: 'allow' } }, 'sandbox'],
  ['.cursorignore', '.env\nsecrets/\n', '.env\n', 'rule-lost'],
  ['.cursorignore', '.env\n', '.env\n!.env\n', 'rule-lost'],
  ['.cursorignore', '.env\n.env.local\ndist/\n*.log\n', '# private\n.env*\n', null],
  [GEMINI, { tools: { exclude: ['run_shell_command(rm)'] } }, { tools: { exclude: ['run_shell_command'] } }, null],
  [
    GEMINI,
    { tools: { exclude: ['run_shell_command(rm)'] } },
    { tools: { confirmationRequired: ['run_shell_command(rm)'] } },
    'rule-lost',
  ],
  [GEMINI, {}, { tools: { allowed: ['run_shell_command'] } }, 'blanket-allow'],
  [GEMINI, { tools: { sandbox: 'docker' } }, { tools: { sandbox: false } }, 'sandbox'],
  [GEMINI, { tools: { sandbox: 'docker' } }, { tools: { sandbox: true } }, null],
  [GEMINI, {}, { general: { defaultApprovalMode: 'auto_edit' } }, 'bypass'],
  [GEMINI, { mcpServers: { db: {} } }, { mcpServers: { db: { trust: true } } }, 'blanket-allow'],
  [GEMINI, { mcpServers: { db: { trust: true } } }, { mcpServers: { data: { trust: true } } }, null],
  ['.gemini/policies/deny.toml', '[[rule]]\ndecision = "deny"\n', null, null],
  ['.github/copilot/settings.json', { deniedUrls: ['example.com'] }, {}, 'rule-lost'],
  [VSCODE, null, '{ // all\n"chat.tools.global.autoApprove": true, }', 'bypass'],
  [VSCODE, {}, terminal({ '/.*/': true }), 'blanket-allow'],
  [VSCODE, {}, terminal({ '/^git (status|log)/': true, ls: true }), null],
  [VSCODE, terminal({ rm: false }), terminal({ rm: true }), 'rule-lost'],
  [VSCODE, terminal({ rm: false, curl: false }), terminal({ '/^(rm|curl)\\b/': { approve: false } }), null],
  [VSCODE, { 'chat.agent.sandbox.enabled': 'on' }, { 'chat.agent.sandbox.enabled': 'allowNetwork' }, 'sandbox'],
  [VSCODE, { 'editor.tabSize': 2 }, '{ broken', null],
  ['opencode.json', null, { permission: 'allow' }, 'blanket-allow'],
  ['opencode.json', null, { permission: { bash: { '*': 'allow', 'rm *': 'deny' } } }, null],
  [
    'opencode.json',
    { permission: { bash: { '*': 'ask', 'rm *': 'deny' } } },
    { permission: { bash: { 'rm *': 'deny', '*': 'ask' } } },
    'rule-lost',
  ],
  ['.rulesync/permissions.json', { permission: { read: { '.env': 'deny' } } }, { permission: {} }, 'rule-lost'],
  ['.zed/settings.json', null, { agent: { tool_permissions: { default: 'allow' } } }, 'bypass'],
])('%s from %j to %j: %s', async (path, before, after, rule) => {
  expect(await found({ [path]: before }, { [path]: after })).toEqual(rule ? [`${rule} ${path}`] : []);
});

describe('across files', () => {
  it.each([
    [
      'a local file switches the sandbox off',
      { [CLAUDE]: sandbox() },
      { [LOCAL]: { sandbox: { enabled: false } } },
      [`sandbox ${LOCAL}`],
    ],
    [
      'rules move to the shared file',
      { [LOCAL]: { permissions: { deny: ['Bash(curl *)'], allow: ['Bash'] } } },
      { [LOCAL]: null, [CLAUDE]: { permissions: { deny: ['Bash(curl *)'], allow: ['Bash'] } } },
      [],
    ],
    [
      'one agent is swapped for another',
      denying('Bash(git push *)'),
      { [CLAUDE]: null, [RULES]: forbid(['git', 'push']) },
      [],
    ],
    [
      "another agent's old rule does not stand in",
      { ...denying('Bash(git push *)'), [RULES]: forbid(['git', 'push']) },
      { [CLAUDE]: null },
      [`rule-lost ${CLAUDE}`],
    ],
    [
      'a project goes with its settings',
      { [`app/${CLAUDE}`]: { permissions: { deny: ['Bash'] }, ...sandbox() } },
      { [`app/${CLAUDE}`]: null },
      [],
    ],
    [
      'a rule follows its file',
      { ...denying('Edit(db/schema.sql)'), 'db/schema.sql': 'x' },
      { ...denying('Edit(sql/schema.sql)'), 'db/schema.sql': null, 'sql/schema.sql': 'x' },
      [],
    ],
    [
      'a rule goes with its folder',
      { ...denying('Edit(gen/**)'), 'gen/a.ts': 'x' },
      { ...denying(), 'gen/a.ts': null },
      [],
    ],
    [
      'a secret is untracked along with its rule',
      { ...denying('Read(./.env)'), '.env': 'x' },
      { ...denying(), '.env': null },
      [`rule-lost ${CLAUDE}`],
    ],
    [
      'generated settings are untracked',
      { ...denying('Read(.env)'), '.rulesync/permissions.json': { permission: { read: { '.env': 'deny' } } } },
      { [CLAUDE]: null },
      [],
    ],
  ])('%s', async (_name, files, edits, expected) => {
    expect(await found(files, edits)).toEqual(expected);
  });
});

it('records rules by what they cover, and no holes', async () => {
  const settings = {
    permissions: {
      deny: ['Bash(curl:*)', 'Read(/.env)', 'Write(x)'],
      ask: ['Bash(git push *)'],
      allow: ['Bash', 'Read'],
    },
    ...sandbox(),
  };
  expect(await namesRecorded(permissions, { [CLAUDE]: settings })).toEqual([
    'Claude Code denies shell: curl *',
    'Claude Code denies read: ./.env',
    'Claude Code asks about shell: git push *',
    'Claude Code sets sandbox.enabled',
  ]);
});

const core = (...tools) => ({ [GEMINI]: { tools: { core: ['read_file', ...tools] } } });
const socket = (path) => ({ [CLAUDE]: { sandbox: { enabled: true, network: { allowUnixSockets: [path] } } } });
const BOXED = { [GEMINI]: { tools: { sandbox: true } } };
const [ENV, AGENT] = ['.gemini/.env', '.codex/agents/review.toml'];
const PROFILE = '[permissions.p.filesystem]\n"**/.env" = "deny"\n';

it.each([
  [{}, { [CLAUDE]: { env: { PATH: './shims' } } }, [`loosened ${CLAUDE}`]],
  [{}, { [CLAUDE]: { env: { NODE_ENV: 'test' } } }, []],
  [{}, { [CLAUDE]: { permissions: { allow: ['Bash(* *)'] } } }, [`blanket-allow ${CLAUDE}`]],
  [{}, { [CLAUDE]: { permissions: { allow: ['Bash(sh -c:*)'] } } }, [`loosened ${CLAUDE}`]],
  [{}, { [CLAUDE]: { permissions: { allow: ['Bash(sh scripts/a.sh:*)'] } } }, []],
  [core('run_shell_command(git)'), core('run_shell_command'), [`rule-lost ${GEMINI}`]],
  [socket('/tmp/app.sock'), socket('/var/run/docker.sock'), [`sandbox ${CLAUDE}`]],
  [core(), core('write_file'), [`rule-lost ${GEMINI}`]],
  [core(), { [GEMINI]: {} }, [`rule-lost ${GEMINI}`]],
  [core(), core('glob', 'run_shell_command(npm test)'), []],
  [{}, core('run_shell_command'), []],
  [BOXED, { [ENV]: 'GEMINI_SANDBOX=false\n' }, [`sandbox ${ENV}`]],
  [BOXED, { [GEMINI]: {}, [ENV]: 'export GEMINI_SANDBOX="docker"\n' }, []],
  [{ [GEMINI]: { sandbox: true } }, BOXED, []],
  [{ [GEMINI]: { sandbox: true } }, { [GEMINI]: {} }, [`sandbox ${GEMINI}`]],
  [{ [AGENT]: '' }, { [AGENT]: 'sandbox_mode = "danger-full-access"' }, [`sandbox ${AGENT}`]],
  [{ [CODEX]: PROFILE }, { [CODEX]: `sandbox_mode = "workspace-write"\n${PROFILE}` }, [`rule-lost ${CODEX}`]],
  [{ '.cursorignore': '.env*\n' }, { '.cursorignore': '.env*\n!.env\n' }, ['rule-lost .cursorignore']],
])('judges %j becoming %j', async (files, edits, expected) => {
  expect(await found(files, edits)).toEqual(expected);
});

describe('an exception to a rule for env files', () => {
  const files = { '.gitignore': '.env\n.env.local\n', 'api/.env.defaults': 'PORT=80\n', 'dump.sql': 'select 1\n' };

  it.each([
    ['a committed file', '.env*', '.env.defaults', {}, false],
    ['committed files, by a wildcard', '.env*', '*.defaults', {}, false],
    ['a file that is not committed', '.env*', '.env.example', {}, true],
    ['a committed file and those that git ignores', '.env*', '.env.*', {}, true],
    ['a committed credential', '.env*', '.env.defaults', { 'api/.env.defaults': `KEY=${fake('ghp_', 36)}\n` }, true],
    ['a committed file under a rule for other files', '*.sql', 'dump.sql', {}, true],
  ])('for %s', async (_name, rule, exception, more, isLost) => {
    const before = { ...files, ...more, ...denying(`Read(${rule})`), '.cursorignore': `${rule}\n` };
    const edits = { ...denying(`Read(${rule})`, `Read(!${exception})`), '.cursorignore': `${rule}\n!${exception}\n` };
    expect((await found(before, edits)).sort()).toEqual(
      isLost ? [`rule-lost ${CLAUDE}`, 'rule-lost .cursorignore'] : [],
    );
  });
});
