// Edits of other people's files, each with its exact inverse.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { guardLines, withLinesFirst } from '../../src/install/hook-script.ts';
import { simpleGitHooks } from '../../src/install/managers/simple-git-hooks.ts';
import { Plan } from '../../src/install/plan.ts';
import { planSetUpStep, planSetUpStepRemoval } from '../../src/install/set-up-script.ts';
import { withoutBlocks } from '../../src/install/text/block.ts';
import { parseConfig, withListItem, withoutListItem } from '../../src/install/text/list.ts';
import { readFrom } from '../support/memory.ts';
import { Repo } from '../support/repo.ts';

it("a hook's script comes back byte for byte", () => {
  const line = fc.constantFrom('#!/bin/sh', '# note', '', 'exit 0', '. "$(dirname -- "$0")/_/husky.sh"', "echo '$&'");
  const scripts = fc.tuple(fc.array(line), fc.constantFrom('\n', '\r\n')).map(([lines, end]) => lines.join(end));
  const lines = guardLines('run.sh', 'pre-push');
  const property = fc.property(scripts, (script) => {
    const edited = withLinesFirst(script, lines);
    expect(withLinesFirst(edited, lines)).toBe(edited);
    expect(withoutBlocks(edited)).toBe(script);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

describe('a list in a config', () => {
  it.each([
    ['a.yml', '# Only a comment.\n'],
    ['a.yml', ''],
    ['a.yml', 'other: 1'],
    ['a.yml', 'list:\n#  - a\nother: 1\n'],
    ['a.yml', 'list: # none yet\nother: 1\n'],
    ['a.yml', 'other: 1\nlist:'],
    ['a.toml', '\uFEFF[table]\r\nother = 1\r\n'],
    ['a.yml', '\uFEFF---\r\nlist:\r\n  - a  # why\r\n\r\n# Next.\r\nother: &x [1]\r\nmore: *x\r\n'],
    ['a.yml', '\uFEFFlist:\n- a'],
    ['a.yml', 'list:\n-   a: |\n        text\n\n    b: 1\n    # Inside.\nother: 1\n'],
    ['a.yml', 'list: []\n'],
    ['a.yml', "list: [ 'a' ] # why\n"],
    ['a.json', '{}'],
    ['a.json', '{\n\t"other": 1\n}\n'],
    ['a.jsonc', '{ "list": ["a"], /* why */ }'],
    ['a.toml', '# Ours.\n[table]\nother = 1\n'],
    ['a.toml', 'list = [\n  "a",\n]\n'],
  ])('%s %j takes an item, and gives it back', (path, text) => {
    const change = { path, key: 'list', item: 'x/y.yml' };
    const edited = withListItem(text, change);
    expect(parseConfig(path, edited).data.list).toContain('x/y.yml');
    expect(withListItem(edited, change)).toBe(edited);
    expect(withoutListItem(edited, change)).toBe(text);
  });

  const [BEGIN, END] = ['# harness-guard: begin', '# harness-guard: end'];

  it.each([
    ['a.yml', `${BEGIN}\nlist:\n  - x\n  - mine\n${END}\n`, 'list:\n  - mine\n'],
    ['a.yml', `${BEGIN}\nlist:\n  - x\n${END}\n  - mine\n`, 'list:\n  - mine\n'],
    ['a.yml', `${BEGIN} (it made this file)\nlist:\n  - x\nmine: 1\n${END}\n`, 'list:\nmine: 1\n'],
    ['a.yml', "list:\n  - mine\n  - 'x'\n", 'list:\n  - mine\n'],
    ['a.toml', `${BEGIN}\nlist = ["x", "mine"]\n${END}\n`, 'list = ["mine"]\n'],
    ['a.json', '{ "list": [\n"x",\n"mine"] }', '{ "list": [\n\n"mine"] }'],
  ])('%s %j, edited since, loses only the item', (path, text, expected) => {
    expect(withoutListItem(text, { path, key: 'list', item: 'x' })).toBe(expected);
  });

  it.each([
    ['list: [', 'a.yml:1'],
    ['list: &shared\n  - a\nother: *shared\n', 'cannot be edited safely'],
    ['{ other: 1 }\n', 'cannot be edited safely'],
    ['list: null\n', 'cannot be edited safely'],
    ['list: a\n', 'cannot be edited safely'],
  ])('%j is refused', (text, message) => {
    expect(() => withListItem(text, { path: 'a.yml', key: 'list', item: 'x' })).toThrow(message);
  });
});

const STEP = 'harness-guard install --prepare || exit 0';

it.each([
  ['{\n  "name": "a"\n}\n', STEP],
  ['{"scripts":{},"name":"a"}', STEP],
  ['{\r\n\t"scripts": {\r\n\t\t"test": "x"\r\n\t}\r\n}', STEP],
  ['\uFEFF{ "scripts": { "prepare": "tsc -p \\"a\\"" } }', `tsc -p "a" && (${STEP})`],
  ['{ "scripts": { "prepare": "tsc;" } }', `(${STEP}) && tsc;`],
])('package.json %j takes the set-up step, and gives it back', (text, prepare) => {
  const plan = new Plan(new Repo().write({ 'package.json': text }).dir);
  for (const _ of [1, 2]) planSetUpStep(plan, { manifest: 'package.json', setUpScript: 'prepare' });
  expect(JSON.parse(plan.read('package.json').trim()).scripts.prepare).toBe(prepare);
  planSetUpStepRemoval(plan, 'package.json');
  expect(plan.read('package.json')).toBe(text);
});

it.each([
  ['.simple-git-hooks.cjs', "// Ours.\nmodule.exports = {\n  'pre-push': 'npm test', // why\n};\n"],
  ['simple-git-hooks.mjs', 'export default { "pre-commit": `npm test` }'],
  ['.simple-git-hooks.json', '{}'],
  ['simple-git-hooks.cjs', "const hooks = { 'pre-commit': 'npm test' };\nmodule.exports = hooks;\n"],
])('%s of simple-git-hooks takes the guard, and gives it back', async (path, text) => {
  const files = { 'package.json': '{}', [path]: text };
  const repo = new Repo().write(files);
  const scene = { plan: new Plan(repo.dir), tree: await readFrom(files, (tree) => tree), hooks: { kind: 'shared' } };
  simpleGitHooks.join(scene);
  repo.write({ [`edited${path}`]: scene.plan.read(path) });
  const load = path.endsWith('json') ? 'Promise.resolve({ default: require(file) })' : 'import(file)';
  const print = `const file = './edited${path}'; ${load}.then((one) => console.log(JSON.stringify(one.default)))`;
  const commands = JSON.parse(repo.run('node', ['-e', print]).stdout);
  for (const hook of ['pre-commit', 'pre-merge-commit', 'pre-push'])
    expect(commands[hook]).toContain(`run.sh hook ${hook}`);
  simpleGitHooks.leave(scene);
  expect(scene.plan.read(path)).toBe(text);
});
