import fs from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseYaml } from '../../src/formats/yaml.ts';
import { compileGlob } from '../../src/patterns/glob.ts';
import { Blobs } from '../../src/snapshot/blobs.ts';
import { filesOfTree, Listing } from '../../src/snapshot/listing.ts';
import { Snapshot } from '../../src/snapshot/snapshot.ts';
import { findings, recorded } from '../support/guarded.ts';
import { workflow } from '../support/library.mjs';

const CI = '.github/workflows/ci.yml';

it('reads the small files of a batch that holds a huge one', () => {
  const repo = recorded().write({
    '.github/workflows/huge.yml': 'x'.repeat(40e6),
    [CI]: workflow('npm run lint', 'npm test'),
  });
  expect(findings(repo)).toEqual(['block guard .github/workflows/huge.yml', `block ci ${CI}`]);
  // Node counts what git prints on stderr towards the same limit.
  expect(repo.guard(['check'], { env: { GIT_TRACE: '1' } }).status).toBe(1);
});

it('scores a work tree that has a named pipe in place of a tracked file', () => {
  const repo = recorded().write({ 'AGENTS.md': null });
  repo.run('mkfifo', ['AGENTS.md']);
  expect(repo.guard(['score'])).toMatchObject({ status: 0, output: expect.stringContaining('not a regular file') });
});

it('forgets the steps that are gone, and keeps what another command has derived', () => {
  const repo = recorded();
  for (const folder of ['first', 'second']) {
    repo.write({ [CI]: workflow('npm test', `npx eslint ${folder}-folder`) }).commitUnguarded();
    repo.guard(['check']);
  }
  repo.guard(['score']);
  const cache = repo.read('.git/harness-guard/cache/derivations');
  expect(new Set(cache.match(/\w+-folder/g))).toEqual(new Set(['second-folder']));
  repo.guard(['check']);
  repo.guard(['score']);
  expect(repo.read('.git/harness-guard/cache/derivations')).toBe(cache);
});

it('cannot run when git lacks a harness file of the base', () => {
  const repo = recorded();
  const id = repo.git('rev-parse', `HEAD:${CI}`);
  repo.write({ [CI]: null, '.git/harness-guard': null }).git('add', '-A');
  fs.rmSync(repo.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  expect(repo.guard(['check'])).toMatchObject({ status: 2, stderr: expect.stringContaining(`Cannot read ${CI}`) });
});

it('judges a change although git lacks a program that a step starts, and has doctor name it', () => {
  const repo = recorded({ [CI]: workflow('npm test', 'bin/tool check'), 'bin/tool': '\0one' });
  const id = repo.git('rev-parse', 'HEAD:bin/tool');
  fs.rmSync(repo.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  repo.git('update-index', '--skip-worktree', 'bin/tool');
  repo.write({ '.git/harness-guard': null, 'bin/tool': null, 'src/loan.ts': '14\n' }).git('add', 'src');
  expect(repo.guard(['check']).status).toBe(0);
  expect(repo.guard(['doctor']).stdout).toContain(`git does not have the object ${id}`);
});

it('takes YAML that holds itself for broken', () => {
  expect(parseYaml('matrix: &m { os: [*m] }').error).toEqual({
    line: 1,
    message: 'an alias stands inside its own anchor',
  });
});

it('finds in the output of ls-tree exactly what a glob matches', async () => {
  const name = fc.constantFrom('a', 'b.md', '.c', 'a b', 'a\tb', 'é', '😀', 'ﬁ', '[a]', '120000 x');
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join('/'));
  const piece = fc.constantFrom(
    'a',
    'b.md',
    '*',
    '**',
    '*.md',
    '{a,.c}',
    '{a,b}*',
    '[ab]*',
    '@(a|é)',
    'a|é',
    '"a"',
    '(a)+',
    '!(a)',
    './a',
    '😀',
    '?',
  );
  const glob = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join('/'));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(path), glob, async (paths, pattern) => {
      const sorted = paths.sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
      const output = sorted.map((one) => `100644 blob ${'a'.repeat(40)}\t${one}\0`).join('');
      const snapshot = new Snapshot(Listing.of(filesOfTree(() => output)), new Blobs());
      expect(snapshot.read((tree) => tree.glob(pattern))).toEqual(
        paths.filter((one) => compileGlob(pattern).regex.test(one)).sort(),
      );
    }),
    { seed: 3, numRuns: 1000 },
  );
});
