import { expect, it } from 'vitest';
import { findingsAfter } from '../support/findings.ts';
import { CONFIG, guarded, update } from '../support/guarded.ts';

const config = (fields = {}) => ({
  guardrails: [{ id: 'no-console', files: 'src/**', forbid: 'console\\.log', reason: 'Use the logger', ...fields }],
});
const OLD = 'const a = 1;\nconsole.log(a);\n';
const files = { [CONFIG]: config(), 'src/a.js': OLD, 'tools/b.js': 'console.log(2);\n' };

const places = async (edits, base = {}) =>
  (await findingsAfter({ ...files, ...base }, edits))
    .filter(({ rule }) => rule.startsWith('guardrails/'))
    .map(({ path, line }) => `${path}:${line}`);

it.each([
  ['an added line', { 'src/a.js': `${OLD}console.log(1);\n` }, ['src/a.js:3']],
  ['a second copy of an old line', { 'src/a.js': `${OLD}console.log(a);\n` }, ['src/a.js:3']],
  ['a new file', { 'src/deep/.b.js': '\r\nconsole.log(1);\r\n' }, ['src/deep/.b.js:2']],
  ['a change that drops the guardrail too', { [CONFIG]: {}, 'src/b.js': 'console.log(1);' }, ['src/b.js:1']],
  ['a rename that adds one', { 'src/a.js': null, 'src/b.js': `${OLD}console.log(1);` }, ['src/b.js:3']],
  ['an edit beside an old line', { 'src/a.js': `// note\n${OLD}` }, []],
  ['a line that is moved and indented', { 'src/a.js': '{\n  console.log(a);\n}\nconst a = 1;\n' }, []],
  ['a line that moves to another file', { 'src/a.js': 'const a = 1;\n', 'src/b.js': 'console.log(a);\n' }, []],
  ['a renamed file', { 'src/a.js': null, 'src/b.js': OLD }, []],
  ['a file renamed into its reach', { 'tools/b.js': null, 'src/b.js': files['tools/b.js'] }, []],
  ['new line ends', { 'src/a.js': OLD.replaceAll('\n', '\r\n') }, []],
  ['a file out of its reach', { 'tools/c.js': 'console.log(1);' }, []],
  ['a binary file', { 'src/c.bin': '\0console.log(1);' }, []],
])('judges %s', async (_name, edits, expected) => expect(await places(edits)).toEqual(expected));

it('takes folders and exceptions, and never trips over its own config', async () => {
  const added = { 'src/b.js': 'console.log(1)', 'src/cli/c.js': 'console.log(2 + 1)' };
  expect(await places(added, { [CONFIG]: config({ files: ['src', '!src/cli'] }) })).toEqual(['src/b.js:1']);
  const everywhere = { files: undefined, forbid: 'debugger' };
  expect(
    await places({ [CONFIG]: config({ ...everywhere, reason: 'No debugger' }) }, { [CONFIG]: config(everywhere) }),
  ).toEqual([]);
});

it.each([
  ['^(a+)+$', `${'a'.repeat(80)}!`, []],
  ['^(a+)+$', 'a'.repeat(80), ['block guardrails/forbidden']],
  [
    '^(a+)+$',
    `${'a'.repeat(800)}!
`.repeat(2),
    ['warn guardrails/too-slow'],
  ],
  ['^(a+)+\\1$', `${'a'.repeat(80)}!`, ['warn guardrails/too-slow']],
  ['eval\\s*\\(\\s*x', `${'a = 1; '.repeat(20_000)}eval (x)`, ['block guardrails/forbidden']],
])('tries %s only as far as its cost allows (%#)', async (forbid, text, expected) => {
  const findings = await findingsAfter({ [CONFIG]: config({ forbid }) }, { 'src/a.js': text });
  expect(findings.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
});

it('is enforced by pre-commit, after ordinary commits too, and has a way out', () => {
  const repo = guarded().write(files).commitUnguarded();
  for (const note of ['one', 'two']) expect(repo.write({ 'notes.txt': note }).commit().status).toBe(0);
  expect(repo.write({ 'src/b.js': 'console.log(1);\n' }).commit()).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Use the logger'),
  });
  expect(update(repo, '--lower', '--reason', 'A command-line tool').status).toBe(0);
  expect(repo.commit().status).toBe(0);
  expect(repo.write({ 'src/b.js': 'console.log(1);\nconsole.log(3);\n' }).commit().status).toBe(1);
});
