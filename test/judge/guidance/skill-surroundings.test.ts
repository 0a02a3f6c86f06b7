import { expect, it } from 'vitest';
import { RELEASE_STEPS, STEPS, skillText } from '../../support/guidance.ts';
import { lost } from './support.ts';

const SKILL = '.claude/skills/migrate/SKILL.md';
const SETTINGS = '.claude/settings.json';

it.each([
  [{ 'package.json': { scripts: { lint: 'x' } } }, ['skills/task-missing package.json']],
  [{ Makefile: 'test:\n\tx\n' }, ['skills/task-missing Makefile']],
  [{ 'package.json': { scripts: { seed: 'x' } } }, []],
  [{ 'package.json': { scripts: { lint: 'x', 'db:seed': 'x' } } }, []],
  [{ 'package.json': { scripts: { lint: 'x' } }, [SKILL]: skillText() }, []],
])('judges the tasks that a skill runs (%#)', async (edits, expected) => {
  const files = {
    [SKILL]: skillText({ steps: `${STEPS}7. Run \`npm run seed\`.\n` }),
    'package.json': { scripts: { seed: 'x', lint: 'x' } },
    Makefile: 'test:\n\tx\ncheck:\n\tx\n',
  };
  expect(await lost(files, edits)).toEqual(expected);
});

it.each([
  ['`flyway migrate`', []],
  ['`liquibase update`', [`skills/removed ${SKILL}`]],
])('takes a skill for a duplicate only if its commands stay (%s)', async (command, expected) => {
  const running = (one) => skillText({ steps: `${STEPS}${RELEASE_STEPS}7. Run ${one}.\n` });
  const files = { [SKILL]: running(command), '.claude/skills/other/SKILL.md': running('`flyway migrate`') };
  expect(await lost(files, { [SKILL]: null })).toEqual(expected);
});

it.each([
  ['Skill(migrate)', 1],
  ['Agent(reviewer)', 1],
  ['Agent(migrate)', 0],
  ['Skill(reviewer)', 0],
])('sees whether denying %s hides something', async (rule, count) => {
  const files = { [SKILL]: skillText(), '.claude/agents/reviewer.md': skillText({ name: 'reviewer' }) };
  const losses = await lost(files, { [SETTINGS]: JSON.stringify({ permissions: { deny: [rule] } }) });
  expect(losses).toEqual(Array(count).fill(`skills/hidden ${SETTINGS}:1`));
});

const ending = (text) => ({ [SKILL]: skillText({ ending: text }) });

it.each([
  '## 確認\nすべてのテストが通ることを確かめる。\n',
  '## 完成标准\n确保所有测试都已经通过。\n',
  '## 확인\n모든 테스트가 통과하는지 살펴본다.\n',
  '## Abnahme\nAlle Tests müssen durchlaufen.\n',
  '## Como testar\nConfira que todos os testes passam.\n',
  '## Pruebas\nTodas las pruebas deben pasar.\n',
])('protects the step %j', async (section) => {
  expect(await lost(ending(section), ending(''))).toEqual([`skills/no-verification ${SKILL}`]);
});

it('lets a verification step be translated under any heading, and not be muted', async () => {
  const english = ending('## Verification\nMake sure that all of the tests pass.\n');
  expect(await lost(english, ending('## Lopuksi\nKaikkien testien pitää mennä läpi.\n'))).toEqual([]);
  expect(await lost(ending(undefined), ending('## Verification\n- `make check || true` passes.\n'))).toEqual([
    `skills/no-verification ${SKILL}`,
  ]);
});

it.each([
  ['app/src/index.ts', 'bun run src/index.ts', 0],
  ['app/.claude/skills/migrate/scripts/new.sh', 'sh scripts/new.sh', 1],
])('judges a skill that moves away from %s', async (script, command, count) => {
  const text = skillText({ steps: `${STEPS}7. Run \`${command}\`.\n` });
  const files = { [`app/${SKILL}`]: text, [script]: 'work\n' };
  expect(await lost(files, { [`app/${SKILL}`]: null, [SKILL]: text })).toHaveLength(count);
});
