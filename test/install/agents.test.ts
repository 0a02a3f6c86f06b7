import { expect, it } from 'vitest';
import { parseJsonc } from '../../src/formats/json.ts';
import { planAgents, planAgentsRemoval } from '../../src/install/agents.ts';
import { Plan } from '../../src/install/plan.ts';
import { findings } from '../support/guarded.ts';
import { Repo } from '../support/repo.ts';

const CLAUDE = '.claude/settings.json';
const GEMINI = '.gemini/settings.json';
const own = { matcher: 'Bash', hooks: [{ type: 'command', command: './mine.sh' }] };

function planned(files, names = []) {
  const plan = new Plan(new Repo().write(files).dir);
  planAgents(plan, names);
  return plan;
}
const pathsOf = (plan) => plan.edits().map(({ path }) => path);

it.each([
  [{ 'CLAUDE.md': '' }, [], [CLAUDE]],
  [
    { '.cursor/rules/a.mdc': '', '.github/copilot-instructions.md': '' },
    [],
    ['.cursor/hooks.json', '.github/hooks/harness-guard.json'],
  ],
  [{ 'CLAUDE.md': '' }, ['codex', 'vscode'], ['.codex/hooks.json', '.github/hooks/harness-guard.json']],
  [{ 'AGENTS.md': '', '.github/workflows/ci.yml': '' }, [], []],
])('chooses the agents of %j and %j', (files, names, paths) => expect(pathsOf(planned(files, names))).toEqual(paths));

it.each([
  ['no file', CLAUDE, undefined],
  ['other settings', CLAUDE, '{\n    "permissions": { "deny": ["Read(.env)"] }\n}\n'],
  ["the user's hooks", CLAUDE, `${JSON.stringify({ hooks: { PreToolUse: [own] }, model: 'a' }, null, '\t')}\n`],
  ['one line', CLAUDE, JSON.stringify({ hooks: { Stop: [own] } })],
  ['comments, CRLF and a byte order mark', GEMINI, '\uFEFF{\r\n  // Why\r\n  "a": 1 // last\r\n}\r\n'],
  ['hooks that are commented out', GEMINI, '{\n  "hooks": {\n    // "AfterAgent": []\n  }\n}\n'],
  ['an event with only a comment', GEMINI, '{\n  "hooks": {\n    "AfterAgent": [\n      // Later\n    ]\n  }\n}\n'],
  ['only a comment', GEMINI, '{\n  // Nothing yet\n}\n'],
  [
    "Cursor's hooks",
    '.cursor/hooks.json',
    '{\n  "version": 1,\n  "hooks": {\n    "stop": [{ "command": "a" }]\n  }\n}\n',
  ],
])('adds the hooks once to %s, and takes them out to the byte', (_name, file, text) => {
  const tool = [file.split('/')[0].slice(1)];
  const plan = planned(text ? { [file]: text } : {}, tool);
  const after = plan.read(file);
  expect(parseJsonc(after.replace('\uFEFF', '')).error).toBeUndefined();
  expect(new Set(after.match(/agent \w+/g))).toEqual(
    new Set(['agent start', 'agent gate', 'agent feedback', 'agent stop']),
  );
  if (text?.includes('\r\n')) expect(after).not.toMatch(/[^\r]\n/);
  planAgents(plan, tool);
  expect(plan.read(file)).toBe(after);
  planAgentsRemoval(plan);
  expect(plan.read(file)).toBe(text);
});

it("keeps a handler that the user put into the guard's group", () => {
  const settings = JSON.parse(planned({}, ['claude']).read(CLAUDE));
  settings.hooks.Stop[0].hooks.push(...own.hooks);
  const plan = new Plan(new Repo().write({ [CLAUDE]: settings }).dir);
  planAgentsRemoval(plan);
  expect(JSON.parse(plan.read(CLAUDE))).toEqual({ hooks: { Stop: [{ hooks: own.hooks }] } });
});

it('refuses what it cannot edit safely', () => {
  expect(() => planned({ [CLAUDE]: '{\n"a": }' })).toThrow(`${CLAUDE}:2`);
  expect(() => planned({ [CLAUDE]: { hooks: { Stop: {} } } })).toThrow('as lists');
  expect(() => planned({}, ['cursr'])).toThrow('cursor');
});

it('prints a snippet where rulesync owns the hook files', () => {
  const plan = planned({ '.rulesync/hooks.json': { version: 1, hooks: {} }, 'CLAUDE.md': '' });
  expect(pathsOf(plan)).toEqual(['.harness-guard/run.sh']);
  expect(Object.keys(JSON.parse(plan.notes[0].replace(/^.*\n/, '')).hooks)).toEqual([
    'beforeSubmitPrompt',
    'preToolUse',
    'postToolUse',
    'stop',
  ]);
  expect(pathsOf(planned({ '.rulesync/rules/a.md': '', 'CLAUDE.md': '' }))).toEqual([CLAUDE]);
});

it.each(['claude', 'cursor', 'codex', 'gemini', 'copilot'])(
  '%s: the hooks count in the score and are ratcheted',
  (tool) => {
    const repo = Repo.create({ 'README.md': '# Shop\n' }).commitUnguarded();
    expect(repo.guard(['install', `--agents=${tool}`]).status).toBe(0);
    expect(repo.commit()).toMatchObject({ status: 0, output: '' });
    const { checks } = JSON.parse(repo.guard(['score', '--json']).stdout);
    expect(checks.filter(({ id, passed }) => id.startsWith('HKS') && !passed)).toEqual([]);

    const [file] = pathsOf(planned({}, [tool]));
    const wired = repo.read(file);
    repo.write({ [file]: wired.replace(/agent gate --tool \w+/g, '$& || true') });
    expect(findings(repo)).toContain(`block agent-hooks ${file}`);
    repo.write({ [file]: wired }).guard(['uninstall']);
    expect(repo.exists(file)).toBe(false);
  },
);

it('gives OpenCode a plugin, which is ratcheted and taken out whole', () => {
  const plugin = '.opencode/plugins/harness-guard.js';
  const repo = Repo.create({ 'opencode.json': {} }).commitUnguarded();
  expect(repo.guard(['install', '--agents']).output).toContain('--pure');
  expect(repo.commit()).toMatchObject({ status: 0, output: '' });
  const wired = repo.read(plugin);
  expect(findings(repo.write({ [plugin]: null }))).toContain(`block agent-hooks ${plugin}`);
  repo.write({ [plugin]: wired }).guard(['uninstall']);
  expect(repo.exists(plugin)).toBe(false);
});
