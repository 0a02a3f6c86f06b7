import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  evaluateJavaScript,
  nodesOf,
  parseJavaScript,
  parseJavaScriptConfig,
  resultOf,
} from '../../src/formats/javascript.ts';

test.each([
  ['export default { a: 1, "b": [true, null, -2] }', { a: 1, b: [true, null, -2] }],
  ['const a = { x: 1 }; module.exports = { ...a, y: a.x + 1 }', { x: 1, y: 2 }],
  ['exports.a = 1; module.exports.b = 2', { a: 1, b: 2 }],
  ['const c = { a: 1 } satisfies X; export { c as default }', { a: 1 }],
  ['import { defineConfig as d } from "vite"; export default d(({ mode }) => ({ a: <number>1 }))', { a: 1 }],
  ['export default async function () { const a = 1; if (process.env.X) return {}; return { a } }', { a: 1 }],
  ['export default make(2); function make(a, b = 3) { return { a, b } }', { a: 2, b: 3 }],
  ['const t = "eslint"; export default { a: `${t} --fix` }', { a: 'eslint --fix' }],
  ['const l = [1]; l.push(2); export default l.concat([3]).map((n) => n * 2)', [2, 4, 6]],
  ['export default mergeConfig({ a: { b: 1, c: [1] } }, { a: { c: [2] } })', { a: { b: 1, c: [1, 2] } }],
  ['export default Object.fromEntries(["a"].map((k) => [k, "off"]))', { a: 'off' }],
  ['export default { a: process.env.CI ? 2 : 1 }', { a: 2 }],
  ['export default { __proto__: { a: 1 } }', {}],
])('evaluates %s', (text, data) => expect(parseJavaScriptConfig(text).data).toEqual(data));

test('what comes from outside keeps its name and import', () => {
  const { data } = parseJavaScriptConfig('import ts, { x } from "p"; export default [...ts.configs.a, x(1), { ...x }]');
  expect(data).toEqual([
    { name: 'ts.configs.a', from: { module: 'p', keys: ['configs', 'a'] } },
    { name: 'x', from: { module: 'p', keys: ['x'] }, args: [1] },
    { '...': [{ name: 'x', from: { module: 'p', keys: ['x'] } }] },
  ]);
});

test('a function can be called on what is not known', () => {
  const { data } = parseJavaScriptConfig('export default { "*.ts": (files) => `eslint ${files.join(" ")}` }');
  expect(resultOf(data['*.ts'])).toBe('eslint ${value}');
});

test('follows imports, and gives lines of this file only', () => {
  const base = evaluateJavaScript(parseJavaScript('export const rules = { a: 1 }'), 'base.js', () => undefined);
  const text =
    'import { rules } from "./base.js"\nconst own = {\n b: 2 }\nexport default {\n rules: { ...rules, ...own } }';
  const { data, lineOf } = evaluateJavaScript(parseJavaScript(text), 'main.js', () => base.exports);
  expect([data, lineOf(['rules', 'a']), lineOf(['rules', 'b'])]).toEqual([{ rules: { a: 1, b: 2 } }, 5, 3]);
});

test.each([
  ['\nexport default {', /Unexpected token/],
  [`export default ${'['.repeat(50_000)}`, /stack/],
])('names the cause when it cannot read (%#)', (text, cause) =>
  expect(parseJavaScriptConfig(text).error.message).toMatch(cause),
);

test.each([
  'const f = () => [f(), f(), f(), f()]; export default f()',
  `let a = [1]; ${'a = [...a, ...a];'.repeat(40)}`,
])('a config that computes too much is unknown, not broken (%#)', (text) =>
  expect(parseJavaScriptConfig(text)).toMatchObject({ data: { name: '' }, exports: { default: { name: '' } } }),
);

test('walks in source order, JSX included', () => {
  const nodes = [...nodesOf(parseJavaScript('a(<b x={c} />, d)').program)];
  expect(nodes.filter(({ type }) => type === 'Identifier').map(({ name }) => name)).toEqual(['a', 'c', 'd']);
});

test('never throws', () => {
  const words = [
    'export default ',
    'const a = ',
    'a',
    '...',
    '[',
    ']',
    '{',
    '}',
    '(',
    ')',
    '=>',
    '.',
    ',',
    ';',
    '`',
    '1',
  ];
  const texts = fc.array(fc.constantFrom(...words)).map((parts) => parts.join(''));
  fc.assert(
    fc.property(texts, (text) => 'data' in parseJavaScriptConfig(text)),
    { seed: 1 },
  );
});
