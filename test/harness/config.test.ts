import { expect, it } from 'vitest';
import { readConfig } from '../../src/harness/config/config.ts';
import { severityOf } from '../../src/harness/config/model.ts';
import { findOwn } from '../../src/harness/discover.ts';
import { CONFIG } from '../support/guarded.ts';
import { readFrom } from '../support/memory.ts';

const read = (text, files = {}) => readFrom({ [CONFIG]: text, ...files }, readConfig);

it.each([
  ['verfy: []', 1, 'unknown key "verfy"; the nearest known one is "verify"'],
  ['verify:\n  - name: a\n    runs: x', 3, 'unknown key "runs"; the nearest known one is "run"'],
  ['verify:\n  - name: a', 2, '"verify.0.run" is missing'],
  ['verify: npm test', 1, '"verify" must be a list, not "npm test"'],
  ['verify:\n  - { name: a, run: x, timeout: 0 }', 2, '"verify.0.timeout" must be >0, not 0'],
  ['verify:\n  - { name: a, run: x }\n  - { name: a, run: y }', 3, '"a" is used twice'],
  ['verify:\n  - { name: lint, run: x, needs: [lnit] }', 2, 'unknown step "lnit"; the nearest known one is "lint"'],
  ['verify:\n  - { name: a, run: x, needs: [a] }', 2, 'the step "a" waits in a circle of "needs"'],
  ['rules:\n  level/droped: off', 2, 'unknown rule "level/droped"; the nearest known one is "level/dropped"'],
  ['extends: [stricter]', 1, 'unknown preset "stricter"; the nearest known one is "strict"'],
  ['extends: [./team.yml]', 1, 'it extends ./team.yml, which is not in the repository'],
  ['extends: [./config.yml]', 1, '"extends" loops, or is over 32 files long'],
  ['guardrails:\n  - { id: a, reason: b }', 2, 'the guardrail "a" needs "forbid" or "command"'],
  ['- a', 1, 'the file must be a map, not a list'],
  ['ignore: [a]\nignore: [b]', 2, 'Map keys must be unique'],
])('names the line and the cause in %j', async (text, line, message) => {
  expect((await read(text)).problem).toEqual({ path: CONFIG, line, message });
});

it('takes a glob that starts with a slash from the top of the repository', async () => {
  const { config } = await read('verify: [{ name: a, run: x, paths: [/src/**, ./lib, "!/src/gen"] }]');
  expect(config.verify[0].paths).toEqual(['src/**', 'lib', '!src/gen']);
});

it.each([
  ['[a, "!a/own"]', ['a/own/AGENTS.md', 'b/AGENTS.md']],
  ['["!a/own"]', ['a/AGENTS.md', 'a/own/AGENTS.md', 'b/AGENTS.md']],
])('takes "!" in the ignores %s as an exception', async (globs, own) => {
  const files = { [CONFIG]: `ignore: ${globs}`, 'a/AGENTS.md': '', 'a/own/AGENTS.md': '', 'b/AGENTS.md': '' };
  expect((await readFrom(files, (tree) => findOwn(tree, '**/AGENTS.md'))).sort()).toEqual(own);
});

it('counts as the defaults when broken', async () => {
  expect((await read('lowering: anyone\nnonsense: 1')).config).toEqual((await read('')).config);
});

it('lets a file override what it extends', async () => {
  const team = 'extends: strict\nverify: [{ name: test, run: a }, { name: lint, run: b }]';
  const own = '\uFEFFextends: [./team.yml]\r\nrules: { level/dropped: warn }\r\nverify: [{ name: test, run: c }]\r\n';
  const { config } = await read(own, { '.harness-guard/team.yml': team });
  expect(config.verify.map(({ name, run }) => `${name} ${run}`)).toEqual(['lint b', 'test c']);
  expect(['level/dropped', 'level/check-lost'].map((rule) => severityOf(config, rule))).toEqual(['warn', 'block']);
});
