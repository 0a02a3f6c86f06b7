import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseFrontmatter } from '../../src/formats/frontmatter.ts';

const parsed = (source) => parseFrontmatter(`---\n${source}\n---\nBody\n`);

test.each([
  ['description: Use when: a table changes', { description: 'Use when: a table changes' }],
  ['description: Use when: a table\n  changes', { description: 'Use when: a table changes' }],
  ['description: >-\n  one\n  two\nname: x', { description: 'one two', name: 'x' }],
  ['description: "Quoted" and more', { description: '"Quoted" and more' }],
  ['argument-hint: [from] [to]', { 'argument-hint': '[from] [to]' }],
  ['globs: *.ts,*.tsx\nalwaysApply: false', { globs: '*.ts,*.tsx', alwaysApply: false }],
  ['paths:\n- src/**\n# why\nroot: true # a note', { paths: ['src/**'], root: true }],
  ['a: &same text\nb: *same', { a: 'text', b: 'text' }],
  ['description: データベースの変更: 列の追加', { description: 'データベースの変更: 列の追加' }],
  ['', {}],
])('reads %j', (source, data) => {
  expect(parsed(source)).toMatchObject({ data, error: undefined, present: true, body: 'Body\n' });
});

test.each(['description: "never closed', 'description: [a, b', 'description: x\nstray words', 'tools:\n  - a\n b: c'])(
  'rejects %j, and still gives the other entries',
  (source) => {
    expect(parsed(`name: x\n${source}`)).toMatchObject({ data: { name: 'x' }, error: { line: 3 } });
  },
);

test('frontmatter starts on the first line, and is closed', () => {
  expect(parseFrontmatter('\n---\nname: x\n---\n').present).toBe(false);
  expect(parseFrontmatter('---\nname: x\n').error.message).toMatch(/closing/);
});

test('lines count from the top of the file', () => {
  const { lineOf, bodyLine } = parsed('name: x\nhooks:\n  Stop: []');
  expect([lineOf(['name']), lineOf(['hooks', 'Stop']), lineOf(['none']), bodyLine]).toEqual([2, 4, undefined, 6]);
});

test('never throws', () => {
  const pieces = fc.array(fc.constantFrom('a', ': ', '\n', ' ', '"', '[', '*', '&a', '- ', '---', '#', '__proto__'));
  fc.assert(
    fc.property(pieces, (parts) => typeof parsed(parts.join('')).data === 'object'),
    { seed: 1, numRuns: 500 },
  );
});
