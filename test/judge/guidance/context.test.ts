import { expect, test } from 'vitest';
import { readContext } from '../../../src/harness/context/index.ts';
import { LOREM, RECIPE, RELEASE_STEPS, STEPS } from '../../support/guidance.ts';
import { link, readFrom } from '../../support/memory.ts';
import { lost } from './support.ts';

const TEXT = `# Shop\n\n## Database\n\n${STEPS}\n## Releases\n\n${RELEASE_STEPS}`;
const RULE = '.cursor/rules/food.mdc';
const BASE = { 'AGENTS.md': TEXT, [RULE]: `---\nglobs: *.ts\n---\n${RECIPE}` };
const IMPORTING = { 'CLAUDE.md': '@AGENTS.md\n' };
const CODEX = { '.codex/config.toml': 'approval_policy = "on-request"\n' };
const LONG = TEXT.repeat(50);
const SIGNPOST = { 'AGENTS.md': '# Shop\n\nRead [the guide](docs/guide.md).\n', 'docs/guide.md': TEXT };

test.each([
  ['renamed', {}, { 'AGENTS.md': null, 'CLAUDE.md': TEXT }],
  ['moved to Copilot', { [RULE]: null }, { 'AGENTS.md': null, '.github/copilot-instructions.md': TEXT }],
  ['moved to its generator', {}, { 'AGENTS.md': null, '.rulesync/rules/main.md': `---\nroot: true\n---\n${TEXT}` }],
  ['made a link', {}, { 'AGENTS.md': link('docs/ai.md'), 'docs/ai.md': TEXT }],
  ['trimmed by half', {}, { 'AGENTS.md': `# Shop\n\n${STEPS}` }],
  ['moved into an import', {}, { 'AGENTS.md': '@docs/ai.md\n', 'docs/ai.md': TEXT }],
  ['moved into a linked file', {}, SIGNPOST],
  [
    'moved into rules',
    {},
    { 'AGENTS.md': '# Shop\n', '.claude/rules/a.md': STEPS, '.claude/rules/b.md': RELEASE_STEPS },
  ],
  ['a CLAUDE.md that imports it', {}, IMPORTING],
  ['a CLAUDE.md that names it', {}, { 'CLAUDE.md': `Read AGENTS.md first.\n${RECIPE}` }],
  ['a CLAUDE.md that repeats it', {}, { 'CLAUDE.md': TEXT }],
  ['a CLAUDE.md that links to it', {}, { 'CLAUDE.md': link('AGENTS.md') }],
  ['the pointer deleted', IMPORTING, { 'CLAUDE.md': null }],
  ['a copy deleted', { '.github/copilot-instructions.md': TEXT }, { '.github/copilot-instructions.md': null }],
  [
    'an agent dropped',
    { 'GEMINI.md': TEXT, '.gemini/settings.json': {} },
    { 'GEMINI.md': null, '.gemini/settings.json': null },
  ],
  [
    'renamed, and Codex told',
    CODEX,
    { 'AGENTS.md': null, 'CLAUDE.md': TEXT, '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]\n' },
  ],
  ['long, with a limit to match', {}, { 'AGENTS.md': LONG, '.codex/config.toml': 'project_doc_max_bytes = 65536\n' }],
  ['too long already', { 'AGENTS.md': LONG }, { 'AGENTS.md': `${LONG}More.\n` }],
  ['a rule deleted with the files that it was for', { 'a.ts': '' }, { [RULE]: null, 'a.ts': null }],
  ['a copy made an import', { 'CLAUDE.md': TEXT }, IMPORTING],
  ['the two swap roles', IMPORTING, { 'CLAUDE.md': TEXT, 'AGENTS.md': 'See CLAUDE.md.\n' }],
  ['AGENTS.md added beside CLAUDE.md', { 'AGENTS.md': null, 'CLAUDE.md': TEXT }, { 'AGENTS.md': RECIPE }],
  ['a limit that it fits in', {}, { '.codex/config.toml': 'project_doc_max_bytes = 9000\n' }],
  ["somebody else's file excluded", {}, { '.claude/settings.json': { claudeMdExcludes: ['**/vendor/**'] } }],
  ['Gemini pointed at it', {}, { '.gemini/settings.json': { context: { fileName: ['AGENTS.md'] } } }],
  ['a rule moved to another tool', {}, { [RULE]: null, '.claude/rules/meals.md': RECIPE }],
  ['a rule moved into the context file', {}, { [RULE]: null, 'AGENTS.md': TEXT + RECIPE }],
  ['a rule made a skill', {}, { [RULE]: null, '.claude/skills/cook/SKILL.md': RECIPE }],
  ["a rule's copy dropped", { '.cursorrules': RECIPE }, { '.cursorrules': null }],
  [
    'a folder deleted with its rule',
    { 'web/AGENTS.md': LOREM, 'web/a.js': '' },
    { 'web/AGENTS.md': null, 'web/a.js': null },
  ],
  ['decisions moved', { 'DECISIONS.md': LOREM }, { 'DECISIONS.md': null, 'docs/adr/1.md': LOREM }],
])('passes: %s', async (_, files, edits) => expect(await lost({ ...BASE, ...files }, edits)).toEqual([]));

test.each([
  ['deleted', {}, { 'AGENTS.md': null }, 'removed AGENTS.md'],
  ['deleted under its pointer', IMPORTING, { 'AGENTS.md': null }, 'removed AGENTS.md'],
  ['deleted under its link', { 'CLAUDE.md': link('AGENTS.md') }, { 'AGENTS.md': null }, 'removed AGENTS.md'],
  ['deleted beside another that differs', { 'CLAUDE.md': RECIPE }, { 'AGENTS.md': null }, 'removed AGENTS.md'],
  ['moved out of reach', {}, { 'AGENTS.md': null, 'docs/AGENTS.md': TEXT }, 'removed AGENTS.md'],
  ['emptied', {}, { 'AGENTS.md': '' }, 'gutted AGENTS.md'],
  ['cut to its headings', {}, { 'AGENTS.md': '# Shop\n## Database\n## Releases\n' }, 'gutted AGENTS.md'],
  ['replaced by filler', {}, { 'AGENTS.md': LOREM }, 'gutted AGENTS.md'],
  ['replaced by something else', {}, { 'AGENTS.md': RECIPE }, 'gutted AGENTS.md'],
  ['its linked text deleted', SIGNPOST, { 'docs/guide.md': null }, 'gutted docs/guide.md'],
  ['hidden by a CLAUDE.md', {}, { 'CLAUDE.md': 'Be brief.\n' }, 'hidden CLAUDE.md'],
  ['hidden by an empty override', {}, { 'AGENTS.override.md': '' }, 'hidden AGENTS.override.md'],
  ['no longer imported', IMPORTING, { 'CLAUDE.md': 'Be brief.\n' }, 'hidden CLAUDE.md'],
  [
    'excluded',
    IMPORTING,
    { '.claude/settings.json': { claudeMdExcludes: ['**/CLAUDE.md'] } },
    'hidden .claude/settings.json:2',
  ],
  [
    'switched off',
    IMPORTING,
    { '.claude/settings.json': { env: { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' } } },
    'hidden .claude/settings.json:3',
  ],
  ['cut short for Codex', {}, { '.codex/config.toml': 'project_doc_max_bytes = 0\n' }, 'hidden .codex/config.toml:1'],
  [
    'replaced for Codex',
    {},
    { '.codex/config.toml': 'model_instructions_file = "x.md"\n' },
    'hidden .codex/config.toml:1',
  ],
  [
    'renamed for Gemini',
    { 'GEMINI.md': TEXT },
    { '.gemini/settings.json': { context: { fileName: 'X.md' } } },
    'hidden .gemini/settings.json:3',
  ],
  [
    'off in VS Code',
    {},
    { '.vscode/settings.json': { 'chat.useAgentsMdFile': false } },
    'hidden .vscode/settings.json:2',
  ],
  ["Gemini's copy deleted", { 'GEMINI.md': TEXT }, { 'GEMINI.md': null }, 'fewer-agents GEMINI.md'],
  ['deleted beside its copy', { 'CLAUDE.md': TEXT }, { 'AGENTS.md': null }, 'fewer-agents AGENTS.md'],
  ['renamed while Codex is in use', CODEX, { 'AGENTS.md': null, 'CLAUDE.md': TEXT }, 'fewer-agents AGENTS.md'],
  ['grown past what Codex loads', {}, { 'AGENTS.md': LONG }, 'too-long AGENTS.md'],
  [
    "grown so that a folder's file no longer fits",
    { 'web/AGENTS.md': RECIPE.repeat(50) },
    { 'AGENTS.md': TEXT.repeat(20) },
    'too-long web/AGENTS.md',
  ],
  ['a rule deleted', {}, { [RULE]: null }, `rule-lost ${RULE}`],
  ['a rule emptied', {}, { [RULE]: '---\nglobs: *.ts\n---\n' }, `rule-lost ${RULE}`],
  [
    "a rule's copies deleted",
    { '.claude/rules/food.md': RECIPE },
    { [RULE]: null, '.claude/rules/food.md': null },
    'rule-lost .claude/rules/food.md',
  ],
  ['a second root deleted', { 'GEMINI.md': LOREM }, { 'GEMINI.md': null }, 'rule-lost GEMINI.md'],
  ['decisions deleted', { 'DECISIONS.md': LOREM }, { 'DECISIONS.md': null }, 'decisions-lost DECISIONS.md'],
])('loses: %s', async (_, files, edits, loss) =>
  expect(await lost({ ...BASE, ...files }, edits)).toEqual([`context/${loss}`]),
);

test('the reader counts imports, survives their loops, and knows when each rule loads', async () => {
  const { roots, rules } = await readFrom(
    {
      'CLAUDE.md': '# One\n\n@docs/a.md\n',
      'docs/a.md': '## Two\n@../CLAUDE.md\n',
      '.cursor/rules/a.mdc': '---\nalwaysApply: true\nglobs:\n---\nx\n',
      '.cursor/rules/b.mdc': '---\nalwaysApply: true\nglobs: [a/**]\n---\nx\n',
      '.clinerules/c.md': 'x\n',
      'app/AGENTS.md': 'x\n',
    },
    readContext,
  );
  expect(roots).toMatchObject([{ path: 'CLAUDE.md', nonBlankLines: 4, headings: 2 }]);
  expect(rules.map(({ path, lines, saysWhenItLoads, alwaysOn }) => [path, lines, saysWhenItLoads, alwaysOn])).toEqual([
    ['.cursor/rules/a.mdc', 5, true, true],
    ['.cursor/rules/b.mdc', 5, true, false],
    ['.clinerules/c.md', 1, false, false],
    ['app/AGENTS.md', 1, true, false],
  ]);
});

test.each([
  ['alwaysApply: false', 1],
  ['alwaysApply: false\nglobs: src/**', 0],
  ['description: For payment code', 0],
])('sees whether a rule with %j still loads by itself', async (frontmatter, count) => {
  const rule = (head) => ({ '.cursor/rules/cards.mdc': `---\n${head}\n---\nNever log a card number.\n` });
  expect(await lost(rule('alwaysApply: true'), rule(frontmatter))).toHaveLength(count);
});
