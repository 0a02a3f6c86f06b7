import { expect, test } from 'vitest';
import { commandsNamedIn } from '../../src/harness/guidance/commands.ts';
import { countWords } from '../../src/harness/guidance/words.ts';
import { readSkills } from '../../src/harness/skills/index.ts';
import { STEPS, skillText } from '../support/guidance.ts';
import { link, readFrom } from '../support/memory.ts';

const found = async (files) => (await readFrom(files, readSkills)).map(({ kind, name }) => `${kind} ${name}`);

test.each([
  ...['claude', 'agents', 'cursor', 'codex', 'gemini', 'github', 'devin', 'cline', 'opencode', 'kiro', 'rulesync'].map(
    (tool) => [`.${tool}/skills/a/SKILL.md`, 'skill a'],
  ),
  ['.claude/skills/build/SKILL.md', 'skill build'],
  ['.cursor/skills/group/a/SKILL.md', 'skill a'],
  ['apps/web/.claude/skills/a/SKILL.md', 'skill a'],
  ['skills/a/SKILL.md', 'skill a'],
  ['plugins/p/skills/a/SKILL.md', 'skill a'],
  ['.claude/commands/git/a.md', 'command a'],
  ['.gemini/commands/a.toml', 'command a'],
  ['.github/prompts/a.prompt.md', 'command a'],
  ['.clinerules/workflows/a.md', 'command a'],
  ['.github/agents/a.agent.md', 'subagent a'],
  ['.codex/agents/a.toml', 'subagent a'],
  ['.rulesync/subagents/a.md', 'subagent a'],
  ['.claude/skills/group/a/SKILL.md'],
  ['.agents/skills/_archive/a/SKILL.md'],
  ['old/.claude/skills/a/SKILL.md'],
  ['docs/skills/a/SKILL.md'],
  ['test/fixtures/x/.claude/skills/a/SKILL.md'],
  ['.claude/commands/scripts/golden.md'],
  ['commands/a.md'],
])('%s', async (path, expected) => {
  expect(await found({ [path]: '' })).toEqual(expected ? [expected] : []);
});

test("a plugin's manifest brings its folders, and those that it names", async () => {
  const files = { 'p/commands/a.md': '', 'p/more/b.md': '', 'p/agents/c.md': '', 'p/skills/d/SKILL.md': '' };
  const manifest = { 'p/.claude-plugin/plugin.json': { commands: './more/' } };
  expect(await found({ ...files, ...manifest })).toEqual(['skill d', 'command a', 'command b', 'subagent c']);
});

test('a linked skill is one, with its files and scripts but not the source that it shows', async () => {
  const steps = 'See [more](references/more.md), `docs/db.md` and `src/db.ts`. Run `${CLAUDE_SKILL_DIR}/new.py`.\n';
  const skills = await readFrom(
    {
      '.agents/skills/migrate/SKILL.md': skillText({ steps }),
      '.agents/skills/migrate/references/more.md': 'Then `bash tools/seed.sh`. Back to ../SKILL.md.',
      '.agents/skills/migrate/new.py': '',
      '.claude/skills': link('../.agents/skills'),
      ...{ 'docs/db.md': STEPS, 'src/db.ts': '', 'tools/seed.sh': '' },
    },
    readSkills,
  );
  expect(skills).toMatchObject([
    {
      ...{ named: true, descriptionLength: 57, verifies: true, unfilled: false, toolFolders: ['.agents', '.claude'] },
      files: ['.agents/skills/migrate/SKILL.md', '.agents/skills/migrate/references/more.md'],
      documents: ['docs/db.md'],
      scripts: [{ path: '.agents/skills/migrate/new.py' }, { path: 'tools/seed.sh' }],
    },
  ]);
});

test.each([
  ['one two, three-four', 4],
  ['один два три', 3],
  ['每次发布之前运行测试', 7],
  ['| --- | --- |', 0],
])('%s has %i words', (line, words) => expect(countWords([line, line])).toBe(words));

test('the commands that a file names come with their lines', async () => {
  const text = 'Run `npm run lint` on `src/a.ts` and `Foo`.\n```bash\n./ci.sh\n```\n```js\nlet a = 1\n```\n';
  expect(await readFrom({ 'AGENTS.md': text }, (tree) => commandsNamedIn(tree, 'AGENTS.md'))).toEqual([
    { text: 'npm run lint', path: 'AGENTS.md', line: 1 },
    { text: './ci.sh', path: 'AGENTS.md', line: 3 },
  ]);
});
