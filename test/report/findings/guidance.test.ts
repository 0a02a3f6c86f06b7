import { expect, test } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { LOREM, RECIPE, RELEASE, RELEASE_STEPS, STEPS, skillText } from '../../support/guidance.ts';

const SKILL = '.claude/skills/migrate/SKILL.md';
const COPY = '.agents/skills/migrate/SKILL.md';
const TEXT = `# Shop\n\n${STEPS}${RELEASE_STEPS}`;
const SUMMARY = `Migrations go up and down. New columns are nullable at first, with rows backfilled by batch,
and required next release. Sign each version's tag, with its changelog.\n`;
const as = (fields) => ({ [SKILL]: skillText(fields) });
const running = (command) => as({ steps: `${STEPS}7. Run \`${command}\`.\n` });
const BASE = { ...as({}), '.claude/skills/release/SKILL.md': RELEASE, 'AGENTS.md': TEXT, '.claude/rules/a.md': LOREM };

test.each([
  ['skills/removed', { [COPY]: skillText() }, { [SKILL]: null, [COPY]: null }],
  ['skills/removed', {}, { [SKILL]: null, 'docs/migrate/SKILL.md': skillText() }],
  ['skills/does-not-load', {}, as({ description: '"Use when' })],
  ['skills/no-description', {}, as({ description: 'TODO' })],
  ['skills/gutted', {}, as({ steps: STEPS.split('\n')[0] })],
  ['skills/gutted', {}, as({ steps: RECIPE })],
  ['skills/rewritten', as({ steps: STEPS + RELEASE_STEPS }), as({ steps: SUMMARY })],
  ['context/rewritten', { 'AGENTS.md': STEPS, 'CLAUDE.md': `${SUMMARY}${RELEASE_STEPS}` }, { 'AGENTS.md': null }],
  ['skills/no-verification', {}, as({ ending: '' })],
  ['skills/script-missing', { ...running('sh tools/new.sh'), 'tools/new.sh': 'date\n' }, { 'tools/new.sh': null }],
  [
    'skills/task-missing',
    { ...running('npm run seed'), 'package.json': { scripts: { seed: 'x' } } },
    { 'package.json': {} },
  ],
  ['skills/hidden', {}, { '.claude/settings.json': { skillOverrides: { migrate: 'off', release: 'off' } } }],
  ['skills/agent-only', {}, as({ more: 'user-invocable: false\n' })],
  ['context/removed', {}, { 'AGENTS.md': null }],
  ['context/gutted', {}, { 'AGENTS.md': '# Shop\n' }],
  ['context/gutted', {}, { 'AGENTS.md': '@docs/ai.md\n' }],
  ['context/hidden', {}, { 'CLAUDE.md': 'Be brief.\n' }],
  ['context/fewer-agents', { 'CLAUDE.md': TEXT }, { 'AGENTS.md': null }],
  ['context/too-long', {}, { 'AGENTS.md': TEXT.repeat(50) }],
  ['context/rule-lost', { '.claude/rules/b.md': RECIPE }, { '.claude/rules/b.md': null }],
  ['context/decisions-lost', { 'DECISIONS.md': RECIPE }, { 'DECISIONS.md': '' }],
  [
    'context/rule-lost',
    { '.claude/rules/b.md': RECIPE, '.claude/rules/c.md': 'Use tabs.' },
    { '.claude/rules/a.md': null, '.claude/rules/b.md': null },
  ],
  ['skills/confined', { 'web/a.js': '' }, { [SKILL]: null, [`web/${SKILL}`]: skillText() }],
])('%s (%#)', async (rule, files, edits) => {
  const findings = (await findingsAfter({ ...BASE, ...files }, edits)).filter((finding) => finding.rule === rule);
  expect(findings).not.toEqual([]);
  expect(findings.map(({ path, message, fix }) => `${path}: ${message} Fix: ${fix}`).join('\n')).toMatchSnapshot();
});
