import fs from 'node:fs';
import { expect, it } from 'vitest';
import { doctor, filesOf, installed, ok, project, SKILL, withOnly } from '../install/support.ts';
import { BASELINE, CONFIG } from '../support/guarded.ts';
import { skill, workflow } from '../support/library.mjs';

const HOOK = '.git/hooks/pre-push';

it('says what git runs', () => {
  const repo = installed();
  const before = filesOf(repo);
  expect(ok(repo.guard(['doctor']))).toBe(`✔ harness-guard is live

  Git runs the hooks in .git/hooks (plain):
  ✔ pre-commit        .git/hooks/pre-commit → .git/hooks/harness-guard.sh
  ✔ pre-merge-commit  .git/hooks/pre-merge-commit → .git/hooks/harness-guard.sh
  ✔ pre-push          .git/hooks/pre-push → .git/hooks/harness-guard.sh
`);
  expect(filesOf(repo)).toEqual(before);
});

it('is not live before install', () => {
  expect(doctor(project())).toMatchObject({
    live: false,
    problems: [{ id: 'hook/not-wired', message: 'Git has no pre-commit, pre-merge-commit or pre-push hook to run.' }],
  });
});

it.each([
  ['hook/not-wired', (repo) => repo.write({ [HOOK]: null })],
  ['hook/displaced', (repo) => repo.write({ [HOOK]: '#!/bin/sh\n# harness-guard hook pre-push\n' })],
  ['hook/not-executable', (repo) => fs.chmodSync(repo.path(HOOK), 0o644)],
  ['hook/cannot-refuse', (repo) => repo.edit(HOOK, '\n', '\nexit 0\n')],
  ['hook/cannot-refuse', (repo) => repo.edit(HOOK, 'exit $?', 'true')],
  ['hook/missing-script', (repo) => repo.write({ '.git/hooks/harness-guard.sh': null })],
  ['guard/cannot-start', (repo) => repo.write({ '.git/hooks/harness-guard.sh': 'exit 0\n' })],
  ['guard/cannot-start', (repo) => repo.write({ '.git/harness-guard/bundle': null })],
])('finds %s, and its fix works', (id, damage) => {
  const repo = installed();
  damage(repo);
  const report = doctor(repo);
  expect(report).toMatchObject({ live: false, ids: [id] });
  ok(repo.run('sh', ['-c', /"(.*)"/.exec(report.problems[0].fix)[1]]));
  expect(doctor(repo).ids).toEqual([]);
});

it('finds that there is no node', () => {
  const repo = installed().write({ '.git/harness-guard/node': '/gone/node\n' });
  expect(doctor(repo)).toMatchObject({ live: true, ids: ['guard/no-recorded-node'] });
  expect(doctor(repo, withOnly('git', 'sh'))).toMatchObject({
    live: false,
    ids: ['guard/no-node', 'guard/no-recorded-node'],
  });
});

const slowRun = { at: 0, passed: true, seconds: 95, steps: [{ name: 'notes', passed: true, seconds: 94 }] };

it.each([
  ['baseline/standing-loss', SKILL, { [SKILL]: null }],
  ['baseline/broken', BASELINE, { [BASELINE]: 'level: [\n' }],
  ['config/broken', CONFIG, { [CONFIG]: 'verfy: []\n' }],
  ['verify/slow', CONFIG, { '.git/harness-guard/verify-runs.jsonl': `${JSON.stringify(slowRun)}\n` }],
])('warns of %s after install', (id, path, files) => {
  const { live, problems } = doctor(installed().write(files).commitUnguarded());
  expect(live).toBe(true);
  expect(problems).toContainEqual(expect.objectContaining({ id, path, severity: 'warn' }));
});

const scripts = { 'package.json': { scripts: { test: 'vitest run' } } };
const gate = {
  hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'sh .claude/gate.sh' }] }] },
};

it.each([
  ['a gate with no step', { [CONFIG]: 'verify: []\n' }, [`verify/no-step ${CONFIG}`]],
  [
    'a skill with no verification',
    { [SKILL]: skill('renew').split('## Verification')[0] },
    [`skill/no-verification ${SKILL}`],
  ],
  [
    'a test that nothing runs, and none of another framework',
    {
      'vitest.config.js': "export default { test: { include: ['test/**'] } };\n",
      'src/a.test.js': "it('a', () => {});\n",
      'test/b.test.js': "it('b', () => {});\n",
      'e2e/a.spec.js': "import { test } from '@playwright/test';\ntest('a', () => {});\n",
      '.github/workflows/test.yml': workflow('npx vitest run'),
    },
    ['tests/not-run src/a.test.js'],
  ],
  ['a long skill', { [SKILL]: skill('renew', 500) }, [`skill/too-long ${SKILL}`]],
  ["an agent hook's missing script", { '.claude/settings.json': gate }, ['hook/missing-script .claude/settings.json']],
  [
    "a git hook's missing script",
    { '.husky/pre-push': 'sh scripts/lint.sh\n' },
    ['manager/not-set-up undefined', 'hook/missing-script .husky/pre-push'],
  ],
  [
    'commands that do not exist',
    {
      Makefile: 'all:\n\ttrue\n',
      'AGENTS.md': 'Run `npm run gone`,\n`make gone`,\n`./scripts/gone.sh` and\n`npm run gone`.\n',
    },
    Array(3).fill('command/missing AGENTS.md'),
  ],
  [
    "a skill's missing script once, and none in a skill that is shipped to other projects",
    {
      [SKILL]: `${skill('renew')}\nRun \`sh scripts/gone.sh a\`, then \`sh scripts/gone.sh b\`.\n`,
      'plugin/skills/flask/SKILL.md': `${skill('flask')}\nRun \`python app.py\` and \`npm run lint\`.\n`,
    },
    [`command/missing ${SKILL}`],
  ],
  [
    'no fault in commands of a subproject, of a build, or with a placeholder',
    {
      'web/package.json': { scripts: { dev: 'vite' } },
      'AGENTS.md':
        'Run `npm test`, `npm run dev`, `node dist/main.js`, `npm run <name>` `./data.json`, `feature/login → main` and `git status`.\n',
    },
    [],
  ],
])('finds %s', (_name, files, expected) => {
  const { live, problems } = doctor(installed({ ...scripts, ...files }));
  expect([live, problems.map(({ id, path }) => `${id} ${path}`)]).toEqual([true, expected]);
});

it('opens with what does not work, lists what it cannot read, and folds advice away', () => {
  const repo = installed({
    [SKILL]: skill('renew', 500),
    [CONFIG]: 'verify: []\n',
    'AGENTS.md': 'A line of the context.\n'.repeat(2000),
    '.travis.yml': 'script: make test\n',
  });
  repo.write({ '.githooks/commit-msg': 'npx commitlint --edit "$1"\n' });
  const output = ok(repo.guard(['doctor']));
  expect(output.replace(/\n\n {2}Git runs.*?\n\n/s, '\n\n')).toMatchInlineSnapshot(`
    "✔ harness-guard is live, 3 problems

      .githooks/commit-msg  hook/no-run-bit (warning)
      Git skips this hook, which has no run bit.
      Fix: chmod +x .githooks/commit-msg && git add --chmod=+x .githooks/commit-msg

      AGENTS.md  context/too-long (warning)
      Codex stops reading after 32768 bytes of context, and this file ends at byte 46000.
      Fix: Move details into files that it links, or raise "project_doc_max_bytes".

      .harness-guard/config.yml  verify/no-step (warning)
      The verify gate has no step, so a push with failing tests goes through.
      Fix: Add one under "verify", such as { name: test, run: npm test }.

      The guard cannot read these, so it does not protect what they hold:
        .travis.yml: pipelines of this provider are not read

      1 piece of advice about skills and context files: add --all to read it.
    "
  `);
  expect(ok(repo.guard(['doctor', '--all']))).toContain('skill/too-long (advice)');
});

it('lists a template that nobody filled in', () => {
  const repo = project();
  ok(repo.guard(['add', 'skill', 'weed']));
  expect(doctor(repo).ids).toContain('template/unfilled');
});

it('prints repository text as text', () => {
  const repo = installed({ '.claude/skills/a\x1b[2Jb/SKILL.md': skill('weed', 500) });
  expect(ok(repo.guard(['doctor', '--all']))).toContain('a\\u001b[2Jb');
});
