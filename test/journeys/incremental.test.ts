import fs from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { State } from '../../src/baseline/state.ts';
import { readHarness } from '../../src/harness/harness.ts';
import { Result } from '../../src/snapshot/result.ts';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { CONFIG, guarded, push, recorded } from '../support/guarded.ts';
import { coverage, library, skill, workflow } from '../support/library.mjs';
import { changed, link, snapshotOf } from '../support/memory.ts';
import { Repo } from '../support/repo.ts';

const CI = '.github/workflows/ci.yml';
const SCRIPTED = {
  [CI]: workflow('sh tools/check.sh'),
  'tools/check.sh': 'set -e\nnpm run lint\nnpm run types\nnpm test\n',
};

/** Edits that make files wanted, unwanted, present and missing. */
const EDITS = [
  ...Object.keys(library).flatMap((path) => [{ [path]: null }, { [path]: library[path] }]),
  SCRIPTED,
  { 'tools/check.sh': 'true\n' },
  { 'tools/check.sh': null },
  { 'tsconfig.json': { extends: './config/base.json' }, 'config/base.json': { compilerOptions: { strict: true } } },
  { 'config/base.json': {} },
  { 'vitest.config.ts': coverage(50) },
  { '.claude/skills/lend/SKILL.md': skill('lend') },
  { '.claude/settings.local.json': { disableAllHooks: true } },
  { 'test/loan.test.ts': "it.only('a', () => {});\n" },
  { [CONFIG]: { ignore: ['.claude/skills'] } },
  { 'src/fine.ts': '1\n' },
  { 'src/loan.ts': '2\n' },
];

const withoutWitness = (harness) =>
  JSON.parse(JSON.stringify({ ...harness, project: { ...harness.project, testFile: null } }));

it('reading from a stored cache equals reading from nothing', () => {
  const links = [{ '.agents/skills': link('../.claude/skills') }, { 'CLAUDE.md': link('AGENTS.md') }];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...EDITS, ...links), { minLength: 1, maxLength: 8 }), (edits) => {
      let snapshot = snapshotOf(library);
      for (const edit of edits) {
        snapshot.read(readHarness);
        const known = snapshot.knowledge();
        const derivations = new Map(
          [...known.derivations].map(([key, one]) => [key, { ...one, result: Result.stored(() => one.result.json) }]),
        );
        snapshot = new Snapshot(changed(snapshot, edit).listing, snapshot.blobs, () => ({
          ...known,
          derivations,
        }));
        const [incremental, full] = [State.of(snapshot), State.of(new Snapshot(snapshot.listing, snapshot.blobs))];
        expect(withoutWitness(incremental.harness)).toEqual(withoutWitness(full.harness));
        expect(incremental.protections).toEqual(full.protections);
      }
    }),
    { seed: 7, numRuns: 60 },
  );
});

it('the hook, short cut and all, gives the verdict of a check with no cache', () => {
  const repo = recorded();
  const state = repo.path('.git/harness-guard');
  const steps = fc.sample(fc.tuple(fc.constantFrom(...EDITS, ...EDITS.slice(-2), ...EDITS.slice(-2)), fc.nat(3)), {
    seed: 11,
    numRuns: 40,
  });
  const verdicts = steps.flatMap(([edit, skipsHook]) => {
    repo.write(edit).git('add', '-A');
    const hook = skipsHook === 0 ? undefined : repo.guard(['hook', 'pre-commit']).status;
    if (hook !== undefined) {
      fs.renameSync(state, `${state}.kept`);
      expect(hook, JSON.stringify(edit)).toBe(repo.guard(['check']).status);
      fs.rmSync(state, { recursive: true });
      fs.renameSync(`${state}.kept`, state);
    }
    repo.commitUnguarded();
    return hook ?? [];
  });
  expect(new Set(verdicts)).toEqual(new Set([0, 1]));
});

it('a file that became part of the harness behind the hook’s back is judged', () => {
  const repo = guarded();
  expect(repo.write({ 'src/loan.ts': '14\n' }).commit().status).toBe(0);
  repo.write(SCRIPTED).commitUnguarded();
  expect(repo.write({ 'tools/check.sh': 'true\n' }).commit().status).toBe(1);
});

it('an ordinary commit reads no file content, also right after a change to the harness', () => {
  const repo = guarded();
  expect(repo.write(SCRIPTED).commit().status).toBe(0);
  const log = repo.path('.git/trace');
  expect(repo.write({ 'src/fine.ts': '1\n' }).commit({ env: { GIT_TRACE: log } })).toMatchObject({
    status: 0,
    output: '',
  });
  expect(
    fs
      .readFileSync(log, 'utf8')
      .match(/git (diff-index|diff|ls-tree|cat-file)/g)
      .sort(),
  ).toEqual(['git diff', 'git diff-index']);
});

it('options given to git with -c, and an odd file name, change nothing', () => {
  const repo = guarded([], {
    '.claude/skills/日本 語😀/SKILL.md': skill('japanese'),
    '.claude/skills/日本 語ﬁ/SKILL.md': skill('ligature'),
  });
  repo.write({ '.claude/skills/日本 語😀': null });
  const { status, output } = repo.run('git', [
    '-c',
    'core.quotePath=true',
    '-c',
    'diff.renames=copies',
    '-c',
    'core.editor=true',
    'commit',
    '-am',
    'x',
  ]);
  expect([status, output]).toEqual([1, expect.stringContaining('日本 語😀/SKILL.md')]);
});

it.each([
  ['a test added', 'test/loan.test.ts', (text) => `${text}it('renews', () => {});\n`, 'short cut'],
  ['Rust code edited beside its tests', 'src/lib.rs', (text) => text.replace('21', '14'), 'short cut'],
  ['an expectation changed', 'src/lib.rs', (text) => text.replace('> 0', '> 1'), 'short cut'],
  ['a line excused', 'src/a.ts', () => '// eslint-disable-next-line\nrun();\n', 'short cut'],
  ['a file excused', 'src/a.ts', () => '// @ts-nocheck\nrun();\n', 'sensors/file-suppressed'],
  ['a Rust test emptied', 'src/lib.rs', (text) => text.replace('days() > 0', 'true'), 'tests/emptied'],
  ['a test focused', 'test/loan.test.ts', (text) => `${text}it.only('renews', () => {});\n`, 'tests/focused'],
  ['a focused test in a new file', 'test/fine.test.ts', () => "fit('adds up', () => {});\n", 'tests/focused'],
  ['a Rust test ignored', 'src/lib.rs', (text) => text.replace('#[test]', '#[test]\n#[ignore]'), 'tests/skipped'],
  ['a Rust test deleted', 'src/lib.rs', (text) => text.replace(/#\[test][^$]*/, ''), 'tests/deleted'],
])('the hook tells from the diff whether tests matter: %s', (_name, path, edit, expected) => {
  const repo = recorded({ 'src/lib.rs': 'fn days() -> u8 { 21 }\n#[test]\nfn lasts() { assert!(days() > 0); }\n' });
  repo.guard(['hook', 'pre-commit']);
  repo.write({ [path]: edit(repo.exists(path) ? repo.read(path) : '') }).git('add', '-A');
  const { output } = repo.guard(['hook', 'pre-commit'], { env: { GIT_TRACE: repo.path('.git/trace') } });
  expect(repo.read('.git/trace').includes('rev-parse') ? output : 'short cut').toContain(expected);
});

it('an edit that leaves the checks as they were is judged without listing the repository, however large a folder is', () => {
  const pages = Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`pages/${index}.md`, 'Text\n']));
  const repo = guarded([], pages);
  repo.edit(CI, '- run: npm test', '- run: npx markdownlint pages\n      - run: npm test').commitUnguarded();
  expect(repo.write({ 'src/fine.ts': '1\n' }).commit().status).toBe(0);
  const { status } = repo
    .edit(CI, '- run: npm test', '- run: echo Testing\n      - run: npm test')
    .commit({ env: { GIT_TRACE: repo.path('.git/trace') } });
  const trace = repo.read('.git/trace');
  expect([status, trace.includes('--absolute-git-dir'), trace.includes('ls-tree')]).toEqual([0, true, false]);
});

it('takes a file from the work tree only if it holds what is staged', () => {
  const repo = guarded();
  const check = () => {
    repo.write({ '.git/trace': '', '.git/harness-guard/cache': null });
    const { status } = repo.guard(['check'], { env: { GIT_TRACE: repo.path('.git/trace') } });
    return [status, repo.read('.git/trace').includes('cat-file')];
  };
  expect(check()).toEqual([0, false]);
  // Of the same size, so that only the hash tells the two apart.
  repo.edit(CI, 'npm test', 'npm help');
  expect(check()).toEqual([0, true]);
  repo.git('add', CI);
  repo.edit(CI, 'npm help', 'npm test');
  expect(check()).toEqual([1, true]);
});

it('the first commit in a new worktree takes the short cut, and a weakening there is still refused', () => {
  const repo = guarded();
  expect(repo.write({ 'src/loan.ts': '14\n' }).commit().status).toBe(0);
  const worktree = new Repo(`${repo.dir}-worktree`);
  repo.git('worktree', 'add', '-q', worktree.dir);
  const log = repo.path('.git/trace');
  expect(worktree.write({ 'src/fine.ts': '1\n' }).commit({ env: { GIT_TRACE: log } }).status).toBe(0);
  expect(fs.readFileSync(log, 'utf8')).not.toMatch(/git (ls-tree|cat-file)/);
  expect(worktree.write({ 'AGENTS.md': null }).commit().status).toBe(1);
});

it('the first commit in a prepared clone takes the short cut, and a weakening there is still refused', () => {
  const origin = recorded();
  const clone = new Repo(`${origin.dir}-clone`);
  origin.git('clone', '-q', '.', clone.dir);
  expect(clone.guard(['install', '--prepare'])).toMatchObject({ status: 0, output: '' });
  const log = clone.path('.git/trace');
  expect(clone.write({ 'src/fine.ts': '1\n' }).commit({ env: { GIT_TRACE: log } }).status).toBe(0);
  expect(fs.readFileSync(log, 'utf8')).toContain('git diff-index');
  expect(fs.readFileSync(log, 'utf8')).not.toContain('--absolute-git-dir');
  expect(clone.write({ 'AGENTS.md': null }).commit().status).toBe(1);
});

it('a push keeps what it read of HEAD, so the next check does not read that change again', () => {
  const repo = guarded();
  expect(repo.write(SCRIPTED).commit().status).toBe(0);
  expect(push(repo).status).toBe(0);
  // Now only git has the committed script, so reading it would show.
  repo.write({ 'tools/check.sh': 'true\n' });
  const { status } = repo.guard(['check', '--staged'], { env: { GIT_TRACE: repo.path('.git/trace') } });
  expect([status, repo.read('.git/trace').includes('cat-file')]).toEqual([0, false]);
});
