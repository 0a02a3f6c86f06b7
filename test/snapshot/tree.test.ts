import { expect, it } from 'vitest';
import { derived } from '../../src/snapshot/tree.ts';
import { changed, link, readFrom, snapshotOf } from '../support/memory.ts';

it('finds files by glob, at the top and below', async () => {
  const files = { 'a.json': '', 'x/.b/a.json': '', 'x/a.jsonc': '', 'x/b.json': '' };
  expect(await readFrom(files, (tree) => tree.glob('**/a.{json,jsonc}'))).toEqual([
    'a.json',
    'x/.b/a.json',
    'x/a.jsonc',
  ]);
});

it('reads CRLF and a byte order mark as clean text', async () => {
  expect(await readFrom({ a: '\uFEFFone\r\ntwo\r\n' }, (tree) => tree.text('a'))).toBe('one\ntwo\n');
});

it('follows links to folders that hold further links', async () => {
  const files = { 'lib/x/SKILL.md': 'text', '.agents/x': link('../lib/x'), '.claude': link('.agents') };
  const found = await readFrom(files, (tree) => tree.glob('.claude/*/SKILL.md').map((path) => [path, tree.text(path)]));
  expect(found).toEqual([['.claude/x/SKILL.md', 'text']]);
});

it.each([
  ['a link that loops', { a: link('b'), b: link('a') }],
  ['a link that leaves the repository', { a: link('../a') }],
  ['larger than 2 MiB', { a: 'x'.repeat(2 ** 21 + 1) }],
])('reports a file that is %s', async (cause, files) => {
  const read = derived('read', (tree) => tree.text('a'));
  expect(await readFrom(files, (tree) => tree.unreadableIn(() => read(tree)))).toEqual([
    { path: 'a', cause: `it is ${cause}` },
  ]);
});

it.each([
  ['a note\0', 'it has a NUL byte at offset 6'],
  ['a\0b\0', 'it is not UTF-8 text'],
])('says why it does not read %j', async (a, cause) => {
  expect(await readFrom({ a }, (tree) => [tree.text('a'), tree.whyUnreadable('a')])).toEqual([undefined, cause]);
});

it('looks past a broken link for a file of a folder or a glob', async () => {
  const files = { 'lib/a': link('../../outside'), 'lib/b.ts': '' };
  expect(await readFrom(files, (tree) => [tree.hasFolder('lib'), tree.any('lib/*')])).toEqual([true, 'lib/b.ts']);
});

it('derives again only what a change touches', async () => {
  const calls = [];
  const one = derived('one', (tree, path) => calls.push(path) && tree.text(path));
  const all = derived('all', (tree) => tree.glob('*.md').map((path) => one(tree, path)));
  const base = snapshotOf({ 'a.md': 'a', 'b.md': 'b' });
  base.read(all);
  expect(await changed(base, { 'b.md': 'B', 'c.md': 'c', 'd.ts': '' }).read(all)).toEqual(['a', 'B', 'c']);
  expect(calls).toEqual(['a.md', 'b.md', 'b.md', 'c.md']);
});

it('keeps a result whose inputs come out the same, and one that only asked whether a file exists', async () => {
  const calls = [];
  const trimmed = derived('trimmed', (tree) => [tree.text('a').trim()]);
  const user = derived('user', (tree) => calls.push('user') && [trimmed(tree), tree.has('b')]);
  const base = snapshotOf({ a: 'one', b: 'one' });
  const before = base.read(user);
  const edited = changed(base, { a: 'one\n', b: 'two' });
  expect(edited.read(user)).toBe(before);
  expect(await changed(edited, { a: 'two', b: null }).read(user)).toEqual([['two'], false]);
  expect(calls).toEqual(['user', 'user']);
});

it('lets a glob past the limits of the matcher match nothing', async () => {
  expect(await readFrom({ 5: '', a: '' }, (tree) => tree.glob(['', '{a,b}'.repeat(40), `x{1..99999999}`]))).toEqual([]);
});
