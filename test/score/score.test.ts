import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MATURITY } from '../../src/catalog/maturity.ts';
import { standingOf } from '../../src/score/levels.ts';
import { nextSteps } from '../../src/score/next-steps.ts';
import { scoreOf } from '../../src/score/score.ts';
import { harnessOf } from '../support/memory.ts';

const scored = async (files) => scoreOf(await harnessOf(files));
const lines = (count) => 'Text.\n'.repeat(count);
const front = (fields) => `---\n${fields}\n---\nText.\n`;
const skill = (description) => ({ '.claude/skills/a/SKILL.md': front(`name: a\ndescription: ${description}`) });
const claude = (event, command, more = {}) => ({
  '.claude/settings.json': { hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] }, ...more },
});
const WORKFLOW = '.github/workflows/ci.yml';
const workflow = (run) => ({
  [WORKFLOW]: `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${run}\n`,
});
const mcp = (value) => ({ '.mcp.json': { mcpServers: { a: { command: 'a', env: { API_TOKEN: value } } } } });
const TOKEN = ['ghp', 'Zr8Lw2Qn5Tb7Yx1Kd4Vm9Hc3Fs6Jp0Ga8UeN'].join('_');
const ALWAYS = front('alwaysApply: true');

/** For each check: files with which it passes, and edits that make it fail. */
const CASES = {
  'CTX-01': [{ 'GEMINI.md': 'Text.\n' }, { 'GEMINI.md': null }],
  'CTX-02': [{ 'AGENTS.md': `# A\n## B\n${lines(18)}` }, { 'AGENTS.md': `# A\n\n\n## B\n${lines(17)}` }],
  'CTX-03': [{ 'api/AGENTS.md': 'Text.\n' }, { 'api/AGENTS.md': null, 'fixtures/AGENTS.md': 'Text.\n' }],
  'CTX-04': [{ '.cursor/rules/a.mdc': ALWAYS }, { '.cursor/rules/b.mdc': 'Text.\n' }],
  'CTX-05': [{ '.cursor/rules/a.mdc': ALWAYS }, { '.cursor/rules/b.mdc': `${ALWAYS}More.\n` }],
  'CTX-06': [{ 'api/AGENTS.md': lines(499) }, { 'api/AGENTS.md': lines(501) }],
  'CTX-07': [{ 'README.rst': '' }, { 'README.rst': null, 'docs/README.md': '' }],
  'CTX-08': [{ '.cursorrules': 'Text.\n', '.cursor/rules/a.mdc': ALWAYS }, { '.cursor/rules/a.mdc': null }],
  'SKL-01': [skill('Short'), { '.claude/skills/a/SKILL.md': null }],
  'SKL-02': [skill('Short'), { '.claude/skills/b/SKILL.md': front('description: Nameless') }],
  'SKL-03': [{ '.cursor/commands/a.md': 'Text.\n' }, { '.cursor/commands/a.md': null }],
  'SKL-04': [skill('x'.repeat(40)), skill('x'.repeat(39))],
  'AGT-01': [{ '.claude/agents/a.md': front('name: a') }, { '.claude/agents/a.md': null }],
  'AGT-02': [{ '.claude/agents/a.md': front('name: a\ndescription: b') }, { '.claude/agents/a.md': front('name: a') }],
  'HKS-01': [claude('Stop', 'true'), claude('Stop', 'true', { disableAllHooks: true })],
  'HKS-02': [claude('Stop', 'true'), claude('Stop', undefined)],
  'HKS-03': [claude('PreToolUse', 'true'), claude('UserPromptSubmit', 'true')],
  'HKS-04': [claude('Stop', 'true'), claude('SessionStart', 'true')],
  'HKS-05': [{ ...claude('Stop', '"$CLAUDE_PROJECT_DIR"/a.sh 2>/dev/null'), 'a.sh': '#!/bin/sh\n' }, { 'a.sh': null }],
  'SNS-01': [{ 'tox.ini': '' }, { 'tox.ini': null }],
  'SNS-02': [{ 'pyproject.toml': '[tool.ruff]' }, { 'pyproject.toml': '[tool.black]' }],
  'SNS-03': [{ 'web/tsconfig.json': '{}' }, { 'web/tsconfig.json': null }],
  'SNS-04': [{ 'pyproject.toml': '[tool.black]' }, { 'pyproject.toml': '[tool.mypy]' }],
  'SNS-05': [{ 'src/a.spec.tsx': '' }, { 'src/a.spec.tsx': null, 'src/contest.ts': '' }],
  'CI-01': [workflow('echo'), { [WORKFLOW]: null }],
  'CI-02': [workflow('pytest'), workflow('pytest || true')],
  'CI-03': [workflow('mypy .'), workflow('echo lint')],
  'CI-04': [{ '.husky/pre-commit': 'npm test\n' }, { '.husky/pre-commit': null }],
  'HYG-01': [{ '.gitignore': '' }, { '.gitignore': null }],
  'HYG-02': [{ '.gitignore': '.env*\n' }, { '.gitignore': '# .env\n' }],
  'HYG-03': [{ '.gitignore': '.env\n', '.env': 'PORT=1\n' }, { '.env': `TOKEN=${TOKEN}\n` }],
  'HYG-04': [mcp('plain'), mcp(TOKEN)],
  'HYG-05': [{ 'LICENSE-MIT': '' }, { 'LICENSE-MIT': null }],
  'HYG-06': [{ 'AGENTS.md': 'Use $TOKEN.\n' }, { 'AGENTS.md': `Use ${TOKEN}.\n` }],
  'HYG-07': [
    { 'package.json': {}, 'go.mod': '', 'go.sum': '' },
    { 'go.sum': null, 'Cargo.lock': '' },
  ],
  'HYG-08': [mcp('${env:TOKEN}'), mcp('plain')],
};

describe('checks', () => {
  it.each(Object.keys(MATURITY.checks))('%s passes, fails, and names a file that changed', async (id) => {
    const [files, edits] = CASES[id];
    const [before, after] = await Promise.all(
      [files, { ...files, ...edits }].map(async (all) => (await scored(all)).checks.find((check) => check.id === id)),
    );
    expect([before.passed, after.passed], `${before.evidence} / ${after.evidence}`).toEqual([true, false]);
    expect([...after.paths, ...before.paths].filter((path) => path in edits)).not.toEqual([]);
    expect(after.evidence).not.toContain(TOKEN);
  });

  it("does not count a plugin's skills, for or against", async () => {
    const plugin = { 'plugin/.claude-plugin/plugin.json': { name: 'a' }, 'plugin/skills/b/SKILL.md': 'Text.\n' };
    const scores = await Promise.all([plugin, { ...plugin, ...skill('Short') }].map(scored));
    expect(scores.map(({ earned }) => earned)).toEqual([14, 21]);
  });

  it("gives the model's reference points", async () => {
    const bare = await scored({ 'a.js': '' });
    const documented = await scored({ 'a.js': '', 'README.md': '', 'AGENTS.md': `# A\n## B\n${lines(18)}` });
    expect([bare.level, bare.earned, documented.level, documented.earned]).toEqual([0, 14, 1, 22]);
    expect(bare.dimensions.map(({ max }) => max)).toEqual([20, 17, 14, 20, 14, 23]);
  });

  it("turns off the same checks for the guard's no-hooks preset as for the scorer's", async () => {
    const byGuard = await scored({ '.harness-guard/config.yml': 'extends: [no-hooks]\n' });
    expect(byGuard).toEqual(await scored({ '.harness-score.json': { extends: ['no-hooks'] } }));
    expect(byGuard.max).toBe(94);
  });
});

function scoreWith(isFailing, isOff = (_id) => false) {
  const checks = Object.entries(MATURITY.checks).map(([id, check]) => ({
    ...check,
    ...{ id, passed: !isFailing(id), off: isOff(id) },
  }));
  return { ...standingOf(checks), checks };
}

const matching = (pattern) => (id) => pattern.test(id);

describe('levels', () => {
  it.each([
    [/none/, /none/, 4, false],
    [/CTX-0[1-4]/, /none/, 0, false],
    [/CTX-0[3-6]/, /none/, 1, false],
    [/SKL|AGT/, /none/, 4, false],
    [/SKL|AGT|HKS/, /none/, 1, false],
    [/CI-0[123]/, /none/, 2, false],
    [/HKS-0[45]/, /none/, 4, false],
    [/HKS-0[34]/, /none/, 3, false],
    // 86 of 108 is 79.6%, which is rounded before it is compared.
    [/SKL|AGT|CI-04|HYG-05/, /none/, 4, false],
    [/SKL|AGT|CI-04|HYG-05|CTX-07/, /none/, 3, false],
    [/none/, /HKS/, 3, true],
    [/SKL|AGT/, /HKS/, 1, false],
    [/none/, /SKL|AGT|HKS/, 1, true],
  ])('with %s failing and %s off is L%i', (failing, off, level, capped) => {
    expect(scoreWith(matching(failing), matching(off))).toMatchObject({ level, capped });
  });
});

describe('next steps', () => {
  it('takes the shorter way through a gate with two', () => {
    const { toNextLevel } = nextSteps(scoreWith(matching(/SKL|AGT|HKS-0[2-5]/)));
    expect(toNextLevel.map(({ id }) => id)).toEqual(['HKS-02']);
  });

  it('always reach the next level, and list each failing check once', () => {
    const ids = Object.keys(MATURITY.checks);
    const property = fc.property(fc.subarray(ids), fc.subarray(ids, { maxLength: 8 }), (failing, off) => {
      const isOff = (id) => off.includes(id);
      const score = scoreWith((id) => failing.includes(id), isOff);
      const { toNextLevel, others } = nextSteps(score);
      const listed = [...toNextLevel, ...others].map(({ id }) => id);
      expect(listed.sort()).toEqual(failing.filter((id) => !isOff(id)).sort());
      const after = scoreWith((id) => others.some((check) => check.id === id), isOff);
      expect(after.level > score.level).toBe(score.level < 4 && !score.capped);
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
