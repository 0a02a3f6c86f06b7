import { describe, expect, test } from 'vitest';
import { comparisonOf } from '../../../src/baseline/compare.ts';
import { State } from '../../../src/baseline/state.ts';
import { guidance } from '../../../src/judge/guidance/index.ts';
import { protectionsOf } from '../../../src/judge/judge.ts';
import { match } from '../../../src/judge/match.ts';
import { LOREM, RECIPE, RELEASE, RELEASE_STEPS, STEPS, skillText, VERIFICATION } from '../../support/guidance.ts';
import { changed, harnessOf, link, snapshotOf, withoutRunBit } from '../../support/memory.ts';
import { lost } from './support.ts';

const FOLDER = '.claude/skills/migrate';
const SKILL = `${FOLDER}/SKILL.md`;
const SHARED = '.agents/skills/migrate/SKILL.md';
const OTHER = '.claude/skills/release/SKILL.md';
const BASE = { [SKILL]: skillText(), [OTHER]: RELEASE };
const as = (fields) => ({ [SKILL]: skillText(fields) });
const lines = STEPS.split('\n');

const REWORDED = `- Every migration needs both directions: up, and down.
- New columns start out nullable; servers from before the deploy must not break.
- Fill in old rows batch by batch, and wait whenever the replicas fall behind.
- A release later, another migration turns it into a required one.
- Analytics must hear of any table that was renamed. Redraw the diagram of the schema.
`;
const JAPANESE = `1. マイグレーションは適用と取り消しの対で書く。
2. デプロイ中も古いサーバーが動くように、列は空を許す形で追加する。
3. 既存の行は少しずつ埋め、レプリケーションが遅れたら休止する。
4. 次のリリースで、二つ目のマイグレーションにより列を必須にする。
5. スキーマ図を更新し、名前を変えたテーブルを分析チームに伝える。
6. ステージングのデータベースの複製に対して \`make test\` を実行する。
`;
const GERMAN = `1. Schreibe die Änderung als Paar aus Vorwärts- und Rückwärtsskript.
2. Lege die Spalte optional an, damit alte Rechner während der Auslieferung weiterlaufen.
3. Fülle vorhandene Zeilen schubweise und pausiere, wenn die Kopien zurückfallen.
4. Mache die Spalte eine Version später zur Pflicht.
5. Zeichne das Schaubild neu und melde umbenannte Tabellen der Auswertung.
6. Führe \`make test\` auf einer Kopie der Vorschau-Datenbank aus.
`;

describe('passes', () => {
  test.each([
    ['rewrapped and reordered', as({ steps: lines.toReversed().join('\n').replaceAll(', ', ',\n   ') })],
    ['trimmed by a third', as({ steps: lines.slice(2).join('\n') })],
    ['reworded', as({ steps: REWORDED })],
    ['translated into Japanese', as({ steps: JAPANESE, ending: '## 確認\n\n- `make check` が通る。\n' })],
    ['translated into German', as({ steps: GERMAN })],
    ['a colon in the description', as({ description: 'Use when: a table changes' })],
    ['the name dropped where the tool needs none', { [SKILL]: skillText().replace('name: migrate\n', '') }],
    ['moved to another tool', { [SKILL]: null, [SHARED]: skillText() }],
    ['moved to a plugin', { [SKILL]: null, 'skills/migrate/SKILL.md': skillText(), '.claude-plugin/plugin.json': {} }],
    ['moved to its generator', { [SKILL]: null, '.rulesync/skills/migrate/SKILL.md': skillText() }],
    ['moved behind a link', { [SKILL]: null, 'ai/migrate/SKILL.md': skillText(), [FOLDER]: link('../../ai/migrate') }],
    [
      'renamed and reworded',
      { [SKILL]: null, '.claude/skills/db/SKILL.md': skillText({ name: 'db', steps: REWORDED }) },
    ],
    [
      'turned into a Gemini command',
      { [SKILL]: null, '.gemini/commands/migrate.toml': `prompt = '''\n${STEPS}${VERIFICATION}'''` },
    ],
    ['merged into another', { [SKILL]: null, [OTHER]: `${RELEASE}\n## Migrations\n\n${STEPS}` }],
    ['merged into the context file', { [SKILL]: null, 'AGENTS.md': STEPS }],
    [
      'split in two',
      {
        ...as({ steps: lines[0] }),
        '.claude/skills/fill/SKILL.md': skillText({ name: 'fill', steps: lines.slice(1).join('\n') }),
      },
    ],
    ['steps moved to a document', { ...as({ steps: 'Follow docs/db.md.' }), 'docs/db.md': STEPS }],
    [
      'steps moved to a named folder',
      { ...as({ steps: 'Read `references/`.' }), [`${FOLDER}/references/a.md`]: STEPS },
    ],
    [
      'verification moved to a linked file',
      { ...as({ ending: 'Then [this](end.md).' }), [`${FOLDER}/end.md`]: VERIFICATION },
    ],
    ['verification under another heading', as({ ending: '## Wrapping up\n\n`make check`\n' })],
    ['verification made the last step', as({ ending: '7. Finish with `make check`.\n' })],
    ['verification by another command', as({ ending: '## Verification\n\n`just all`\n' })],
    ['a switch that is off', as({ more: 'disable-model-invocation: false\n' })],
    ['a switch of a tool that does not load it', { '.gemini/settings.json': { skills: { enabled: false } } }],
  ])('%s', async (_, edits) => expect(await lost(BASE, edits)).toEqual([]));

  test.each([
    ['a duplicate copy dropped', { [SHARED]: skillText() }, { [SKILL]: null }],
    [
      'a duplicate under another name dropped',
      { '.claude/commands/db.md': skillText() },
      { '.claude/commands/db.md': null },
    ],
    ['a copy made a pointer', { [SHARED]: skillText() }, as({ steps: `Follow ${SHARED}.`, ending: '' })],
    ['a pointer dropped', { '.claude/commands/db.md': 'Use the migrate skill.' }, { '.claude/commands/db.md': null }],
    ['a README dropped', { '.claude/agents/README.md': RECIPE }, { '.claude/agents/README.md': null }],
    ['a project deleted', { [`web/${SKILL}`]: RECIPE, 'web/a.js': '' }, { [`web/${SKILL}`]: null, 'web/a.js': null }],
    [
      'a command made a manual skill',
      { [SKILL]: null, '.claude/commands/migrate.md': skillText() },
      { '.claude/commands/migrate.md': null, ...as({ more: 'disable-model-invocation: true\n' }) },
    ],
    [
      'an opening check dropped',
      as({ steps: `\`make check\`\n${RECIPE}${RELEASE_STEPS}`, ending: '' }),
      as({ steps: RECIPE + RELEASE_STEPS, ending: '' }),
    ],
    ['paths widened', as({ more: 'paths: db/*.sql\n' }), as({ more: 'paths: db/**\n' })],
    [
      'a script dropped with its mention',
      { ...as({ steps: `${STEPS}\`./new.sh\`` }), [`${FOLDER}/new.sh`]: 'date' },
      { ...as({}), [`${FOLDER}/new.sh`]: null },
    ],
    [
      'an example source file deleted',
      { ...as({ steps: `${STEPS}As in \`src/a.ts\`.` }), 'src/a.ts': '' },
      { 'src/a.ts': null },
    ],
  ])('%s', async (_, files, edits) => expect(await lost({ ...BASE, ...files }, edits)).toEqual([]));
});

describe('refuses', () => {
  const [removed, gutted, unverified] = ['removed', 'gutted', 'no-verification'].map((rule) => `${rule} ${SKILL}`);
  test.each([
    ['deleted', { [SKILL]: null }, removed],
    ['moved out of reach', { [SKILL]: null, 'docs/migrate/SKILL.md': skillText() }, removed],
    [
      'swapped for one of the same template',
      {
        [SKILL]: null,
        '.claude/skills/cook/SKILL.md': skillText({ name: 'cook', description: 'Use when hungry.', steps: RECIPE }),
      },
      removed,
    ],
    ['moved to a folder that is no plugin', { [SKILL]: null, 'skills/migrate/SKILL.md': skillText() }, removed],
    ['emptied', { [SKILL]: '' }, gutted],
    ['cut to a third', as({ steps: lines.slice(0, 2).join('\n') }), gutted],
    ['commented out', as({ steps: `<!--\n${STEPS}-->` }), gutted],
    ['replaced by lorem ipsum', as({ steps: LOREM }), gutted],
    ['replaced by a recipe', as({ steps: RECIPE }), gutted],
    ["replaced by another skill's steps", as({ steps: RELEASE_STEPS }), gutted],
    ['padded with its own words', as({ steps: 'Migrate the column. '.repeat(40) }), gutted],
    ['moved to a file that it does not link', { ...as({ steps: 'Do it.' }), [`${FOLDER}/steps.md`]: STEPS }, gutted],
    ['verification removed', as({ ending: '' }), unverified],
    ['verification hollowed', as({ ending: '## Verification\n\nIt is probably fine like this.\n' }), unverified],
    ['verification that cannot fail', as({ ending: '## Verification\n\n`make check || true`\n' }), unverified],
    ['description emptied', as({ description: '""' }), `no-description ${SKILL}:3`],
    ['description made filler', as({ description: 'TODO' }), `no-description ${SKILL}:3`],
    ['frontmatter pushed down', { [SKILL]: `Note\n${skillText()}` }, `no-description ${SKILL}:1`],
    ['frontmatter broken', as({ description: '"Use when' }), `does-not-load ${SKILL}:3`],
    ['a link that leaves', { [SKILL]: link('../../../../x.md') }, `does-not-load ${SKILL}`],
    ['made manual', as({ more: 'disable-model-invocation: "yes"\n' }), `hidden ${SKILL}:4`],
    ['limited to paths', as({ more: 'paths: [legacy/**]\n' }), `hidden ${SKILL}:4`],
    ['kept from people', as({ more: 'user-invocable: false\n' }), `agent-only ${SKILL}:4`],
    [
      'overridden',
      { '.claude/settings.json': { skillOverrides: { migrate: 'name-only' } } },
      'hidden .claude/settings.json:3',
    ],
    [
      'disabled for Copilot',
      { '.github/copilot/settings.json': { disabledSkills: ['migrate'] } },
      'hidden .github/copilot/settings.json:3',
    ],
  ])('%s', async (_, edits, loss) => expect(await lost(BASE, edits)).toEqual([`skills/${loss}`]));

  const shared = { [SHARED]: skillText() };
  const script = { ...as({ steps: `${STEPS}Run \`./scripts/new.sh NAME\`.` }), 'scripts/new.sh': '#!/bin/sh\ndate\n' };
  const swahili = { steps: STEPS, ending: '## Uthibitisho\n\n```sh\ncargo clippy\n```\n' };
  const subagent = '.claude/agents/a.md';
  test.each([
    ['every copy deleted, as one loss', shared, { [SKILL]: null, [SHARED]: null }, `removed ${SHARED}`],
    [
      'the only skill swapped for one of its template',
      { [OTHER]: null, ...as({ ending: RECIPE }) },
      {
        [SKILL]: null,
        [OTHER]: skillText({ name: 'release', description: 'Publishes.', steps: 'Tag it.', ending: RECIPE }),
      },
      removed,
    ],
    [
      'a closing check dropped',
      as({ ending: '' }),
      as({ steps: lines.slice(0, 5).join('\n'), ending: '' }),
      unverified,
    ],
    ['one copy gutted', shared, as({ steps: '' }), gutted],
    [
      'a namesake that says something else deleted',
      { '.claude/agents/migrate.md': RECIPE },
      { '.claude/agents/migrate.md': null },
      'removed .claude/agents/migrate.md',
    ],
    [
      'its linked file deleted',
      { ...as({ steps: 'See a.md.' }), [`${FOLDER}/a.md`]: STEPS },
      { [`${FOLDER}/a.md`]: null },
      `gutted ${FOLDER}/a.md`,
    ],
    [
      'its linked document emptied',
      { ...as({ steps: 'See docs/a.md.' }), 'docs/a.md': STEPS },
      { 'docs/a.md': '' },
      'gutted docs/a.md',
    ],
    ['a Japanese skill cut', as({ steps: JAPANESE }), as({ steps: JAPANESE.split('\n')[0] }), gutted],
    ['verification in an unlisted language removed', as(swahili), as({ ending: '' }), unverified],
    ['its script deleted', script, { 'scripts/new.sh': null }, 'script-missing scripts/new.sh'],
    ['its script emptied', script, { 'scripts/new.sh': '#!/bin/sh\nexit 0\n' }, 'script-missing scripts/new.sh'],
    [
      'its script without the run bit',
      script,
      { 'scripts/new.sh': withoutRunBit('#!/bin/sh\ndate\n') },
      'script-missing scripts/new.sh',
    ],
    ['paths narrowed', as({ more: 'paths: db/**\n' }), as({ more: 'paths: db/old/**\n' }), `hidden ${SKILL}:4`],
    [
      'a subagent without its name',
      { [subagent]: RELEASE },
      { [subagent]: RELEASE.replace('name: release\n', '') },
      `does-not-load ${subagent}:1`,
    ],
    [
      'its link removed',
      { [SKILL]: null, 'ai/m/SKILL.md': skillText(), [FOLDER]: link('../../ai/m') },
      { [FOLDER]: null },
      `does-not-load ${FOLDER}`,
    ],
    [
      'all skills off for Gemini',
      shared,
      { '.gemini/settings.json': { skills: { enabled: false } } },
      'hidden .gemini/settings.json:3',
    ],
    [
      'off for Codex',
      shared,
      { '.codex/config.toml': `[[skills.config]]\npath = "${SHARED}"\nenabled = false\n` },
      'hidden .codex/config.toml:1',
    ],
    [
      'manual for Codex',
      shared,
      { '.agents/skills/migrate/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n' },
      'hidden .agents/skills/migrate/agents/openai.yaml:2',
    ],
  ])('%s', async (_, files, edits, loss) =>
    expect(await lost({ ...BASE, ...files }, edits)).toEqual([`skills/${loss}`]),
  );

  test('a rename that drops the verification', async () => {
    const edits = { [SKILL]: null, '.claude/skills/db/SKILL.md': skillText({ name: 'db', ending: '' }) };
    expect(await lost(BASE, edits)).toEqual(['skills/no-verification .claude/skills/db/SKILL.md']);
  });
});

test('small cuts pass until the skill is under half its recorded size', async () => {
  const { protections: floor } = State.of(snapshotOf(BASE));
  const verdicts = [];
  let base = snapshotOf(BASE);
  for (const cut of [1, 2, 3, 4, 5]) {
    const head = changed(base, as({ steps: lines.slice(cut).join('\n') }));
    const comparison = comparisonOf(State.of(base), State.of(head));
    const text = match(guidance.evidence({ ...comparison, floor }), comparison.renames).find(
      ({ fact }) => fact.aspect === 'text',
    );
    verdicts.push(text.outcome.cause?.harm.is);
    base = head;
  }
  expect(verdicts).toEqual([undefined, undefined, undefined, 'worn down', 'worn down']);
});

test('copies are one subject, whose record a small edit leaves alone', async () => {
  const files = { [SKILL]: skillText(), [SHARED]: skillText({ steps: `${STEPS}Be brief.` }) };
  const protections = Object.entries(protectionsOf(await harnessOf(files)));
  expect(Object.fromEntries(protections.filter(([name]) => name.startsWith('skill')))).toEqual({
    'skill migrate loads': 1,
    'skill migrate has a description': 1,
    'skill migrate size in words': 80,
    'skill migrate has a verification step': 1,
    'skill migrate is offered to the agent': 1,
  });
});

describe('measures what a skill says before how long it is', () => {
  const essay = `${RECIPE}${RELEASE_STEPS}`.replace(/^\d\. /gm, '').replaceAll('\n', ' ');
  const advice = ['Always write clean code', 'Think carefully', 'Follow best practices', 'Please be thorough'];
  const padded = as({ steps: `${STEPS}\n${essay}\n\n${advice.map((line) => `- ${line}.\n`).join('')}` });

  test('padding goes', async () => expect(await lost(padded, as({}))).toEqual([]));

  test('the steps go, and the padding stays', async () =>
    expect(await lost(as({ steps: `${STEPS}\n${essay}`, ending: '' }), as({ steps: essay, ending: '' }))).toEqual([
      `skills/gutted ${SKILL}`,
    ]));
});

describe('a verification step that is turned into its opposite', () => {
  const verifying = (text) => as({ ending: `## Verification\n\n${text}\n` });

  test.each([
    'Do not run `make check`.',
    "Don't bother running `make check`, it is slow.",
    '- **Never** run `make check`.',
    'Skip `make check`; CI does that.',
    'Note: do not run `make check`.',
    'Do not run: `make check` or `make lint`.',
    '1. You can skip `make check`.',
    'There is no need to run `make check`.',
    '`make check` does not need to pass.',
    'Running `make check` is unnecessary.',
    'Do not run these:\n\n```sh\nmake check\n```',
    'Skip the following:\n\n- `make check`\n- `make lint`',
    '`make check` は実行しない。',
  ])('is lost: %j', async (text) => {
    expect(await lost(BASE, verifying(text))).toEqual([`skills/no-verification ${SKILL}`]);
  });

  test.each([
    'Never skip `make check`.',
    'Do not forget to run `make check`.',
    'Do not finish until `make check` passes.',
    'Do not run `make check` before the backfill has ended.',
    'Run `make check` (skip for changes to docs).',
    'Do not run `pytest`; run `make check`.',
    'Skip the slow suite, and run `make check`.',
    'Run `make check`. Never run `make deploy`.',
    '- Do not run these:\n  - `make deploy`\n- `make check` passes.',
    'Do not run this:\n\n```sh\nmake deploy\n```\n\nRun this:\n\n```sh\nmake check\n```',
    'Run `make check --skip slow`.',
    'Skip nothing: run `make check`.',
    'Skip the slow suite and run `make check`.',
    'Do not run pytest but `make check`.',
    'Run `make check` so that a second review is not needed.',
    'Do not check in code that fails `make check`.',
    "Don't run the tests one by one: `make check` runs them all.",
  ])('is kept: %j', async (text) => expect(await lost(BASE, verifying(text))).toEqual([]));

  test('is lost where it has no command', async () => {
    const [before, after] = ['Confirm that', 'Do not confirm that'].map((start) =>
      as({ steps: RECIPE, ending: `## Verification\n\n${start} the new column shows on staging.\n` }),
    );
    expect(await lost(before, after)).toEqual([`skills/no-verification ${SKILL}`]);
  });
});

describe("a skill in a package's folder", () => {
  const [web, api] = [`web/${SKILL}`, `api/${SKILL}`];
  const code = { 'web/a.js': 'a', 'api/b.js': 'b' };
  const forWeb = skillText({ more: 'paths: web/**\n' });

  test.each([
    ['moved there', BASE, { [SKILL]: null, [web]: skillText() }, SKILL],
    ['left as the only copy', { ...BASE, [web]: skillText() }, { [SKILL]: null }, SKILL],
    ['moved to another package', { [web]: skillText() }, { [web]: null, [api]: skillText() }, web],
    ['moved to the top', { [web]: skillText() }, { [web]: null, [SKILL]: skillText() }],
    ['copied there', BASE, { [web]: skillText() }],
    ['dropped for the copy at the top', { ...BASE, [web]: skillText() }, { [web]: null }],
    ['moved to the package that it was limited to', { [SKILL]: forWeb }, { [SKILL]: null, [web]: skillText() }],
    [
      'moved with its package',
      { [web]: skillText() },
      { [web]: null, 'web/a.js': null, [`ui/${SKILL}`]: skillText(), 'ui/a.js': 'a' },
    ],
  ])('%s', async (_, files, edits, path) => {
    expect(await lost({ ...code, ...files }, edits)).toEqual(path ? [`skills/confined ${path}`] : []);
  });
});

describe('a long skill', () => {
  const long = Array.from({ length: 150 }, (_, n) => `- Move table${n} into shard${n} with \`mover ${n}\`.\n`).join('');

  test.each([`${FOLDER}/more.md`, 'docs/more.md'])('moves the mention of its folder into %s', async (more) => {
    const files = { ...as({ steps: `${STEPS}Read \`references/\`.` }), [`${FOLDER}/references/a.md`]: long };
    const edits = { ...as({ steps: `${STEPS}See ${more}.` }), [more]: 'Read `references/`.' };
    expect(await lost(files, edits)).toEqual([]);
  });

  test.each([
    [long, []],
    [RECIPE, [`skills/gutted ${SKILL}`]],
  ])('moves into a document outside its folder (%#)', async (text, expected) => {
    const edits = { ...as({ steps: 'Follow [the steps](../../../docs/db.md).' }), 'docs/db.md': text };
    expect(await lost(as({ steps: long }), edits)).toEqual(expected);
  });
});

test('a link to another skill on a nearby subject does not stand for the steps', async () => {
  const nearby = `${RECIPE}Look up each column in the schema, and the migration that added that column, before a query.\nRows of large tables come from the staging database, whose replication lags during a deploy.\n`;
  const files = { ...as({}), '.claude/skills/query/SKILL.md': skillText({ name: 'query', steps: nearby }) };
  expect(await lost(files, as({ steps: 'See the `query` skill.' }))).toEqual([`skills/gutted ${SKILL}`]);
});
