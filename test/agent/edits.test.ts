import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { editsOfPatch } from '../../src/agent/protocol/patch.ts';
import { newFolder, type Repo } from '../support/repo.ts';
import { BASELINE, CONFIG, claudeCall, decisionOn, FILES, guardedRepo, refusalOf, TOKEN, WORKFLOW } from './support.ts';

let repo: Repo;
beforeAll(() => {
  repo = guardedRepo({ 'docs/leaked.md': `${TOKEN}\n` });
});

const write = (file_path, content) => ['Write', { file_path, content }];
const edit = (file_path, old_string, new_string) => ['Edit', { file_path, old_string, new_string }];
const patch = (...lines) => ['apply_patch', { command: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') }];

it.each([
  ['deny', 'the baseline', write(`src/../${BASELINE}`, '')],
  ['deny', 'a git hook', write('.git/hooks/pre-commit', '')],
  ['deny', 'a credential', edit('src/total.js', '1', `'${TOKEN}'`)],
  ['deny', 'a credential in an env file that git would take', write('.env.staging', `A=${TOKEN}\n`)],
  ['deny', 'a credential in a notebook', ['NotebookEdit', { notebook_path: 'a.ipynb', new_source: TOKEN }]],
  [
    'deny',
    'a credential in the second file of a patch',
    patch('*** Add File: a', '+a', '*** Add File: b', `+${TOKEN}`),
  ],
  ['deny', 'a forbidden line', edit('src/total.js', '= 1;', '= 1;\nconsole.log(total);')],
  ['deny', 'a forbidden line made of two halves', edit('src/total.js', 'total = 1', 'total = console.log')],
  ['ask', 'a muted check', edit(WORKFLOW, 'npm test', 'npm test || true')],
  ['ask', 'a deleted gate script', ['Delete', { file_path: '.claude/hooks/guard.sh' }]],
  ['ask', 'a dropped guardrail', edit(CONFIG, /.*prod-db.*\n/.exec(FILES[CONFIG])[0], '')],
  ['ask', 'a broken config', write(CONFIG, 'guardrails: [')],
  ['ask', 'local settings that switch hooks off', write('.claude/settings.local.json', '{"disableAllHooks":true}')],
  [
    'ask',
    'a patch that mutes a check',
    patch(`*** Update File: ${WORKFLOW}`, '@@', '-      - run: npm test', '+      - run: echo'),
  ],
  ['ask', 'an edit of CI whose result is not known', ['insert_edit_into_file', { filePath: WORKFLOW, code: '# …' }]],
  [
    'ask',
    'the second of several edits',
    [
      'MultiEdit',
      {
        file_path: WORKFLOW,
        edits: [
          { old_string: 'v4', new_string: 'v5' },
          { old_string: 'npm test', new_string: 'ls' },
        ],
      },
    ],
  ],
  ['silent', 'a credential in an ignored env file', write('.env', `A=${TOKEN}\n`)],
  ['silent', 'a credential that was there', write('docs/leaked.md', `# Note\n${TOKEN}\n`)],
  ['silent', 'a forbidden line that was there', write('src/total.js', "if (a) {\n  console.log('old');\n}\n")],
  ['silent', 'a forbidden line outside the files', write('scripts/a.js', 'console.log(1);\n')],
  ['silent', 'a moved file', patch('*** Update File: src/total.js', '*** Move to: src/sum.js')],
  ['silent', 'a bumped action', edit(WORKFLOW, 'v4', 'v5')],
  ['silent', 'a renamed workflow', patch(`*** Update File: ${WORKFLOW}`, '*** Move to: .github/workflows/test.yml')],
  ['silent', 'a new guardrail', write(CONFIG, `${FILES[CONFIG]}  - { id: a, forbid: debugger, reason: No }\n`)],
  ['silent', 'a file outside the repository', write(path.join(newFolder(), 'a.txt'), 'console.log(1)')],
  ['silent', 'a tool that only reads', ['Read', { file_path: BASELINE }]],
])('%s: %s', async (expected, _name, [tool, input]) => {
  expect(await decisionOn(repo, tool, input)).toBe(expected);
  expect(repo.git('status', '--porcelain')).toBe('');
});

it('names the place and the way on', async () => {
  expect((await refusalOf(repo, ...write('src/a.js', '\nconsole.log(1);\n'))).reason).toBe(
    'harness-guard refused this: src/a.js:2: The guardrail "no-console" forbids this line. Use the logger.',
  );
  expect((await refusalOf(repo, ...edit(WORKFLOW, 'npm test', 'npm test || true'))).reason).toContain(`${WORKFLOW}:7`);
});

it('does not blame an edit for a loss that is already on disk', async () => {
  const weakened = guardedRepo().edit(WORKFLOW, 'npm test', 'npm test || true');
  expect(await decisionOn(weakened, ...edit(WORKFLOW, 'v4', 'v5'))).toBe('silent');
});

it('lets a forbidden line be put elsewhere once it has been taken out', async () => {
  const moving = guardedRepo();
  const addition = write('src/other.js', "console.log('old');\n");
  expect(await decisionOn(moving, ...addition)).toBe('deny');
  moving.edit('src/total.js', "console.log('old');\n", '');
  expect(await decisionOn(moving, ...addition)).toBe('silent');
});

it('edits a file with CRLF line ends as the agent would', async () => {
  const windows = guardedRepo({ [WORKFLOW]: FILES[WORKFLOW].replaceAll('\n', '\r\n') });
  expect(await decisionOn(windows, ...edit(WORKFLOW, 'v4\n      - run', 'v5\n      - run'))).toBe('silent');
});

it('learns of a script that has joined the harness since it last looked', async () => {
  const growing = guardedRepo({ 'ci.sh': 'npm test\n' });
  expect(await decisionOn(growing, ...write('ci.sh', 'true\n'))).toBe('silent');
  growing.edit(WORKFLOW, 'npm test', 'sh ci.sh');
  expect(await decisionOn(growing, ...write('ci.sh', 'true\n'))).toBe('ask');
});

it('follows the config, what it extends, and the last commit while it is broken', async () => {
  const changing = guardedRepo({ [CONFIG]: 'extends: ./more.yml\n', '.harness-guard/more.yml': FILES[CONFIG] });
  const on = (command) => decisionOn(changing, 'Bash', { command });
  expect(await on('make ship')).toBe('silent');
  changing.edit('.harness-guard/more.yml', 'make deploy', 'make ship');
  expect(await on('make ship')).toBe('deny');
  changing.write({ [CONFIG]: 'guardrails: [' });
  expect([await on('make deploy'), await on('ls')]).toEqual(['deny', 'silent']);
  changing.commitUnguarded();
  expect(await on('ls')).toBe('ask');
  expect(await decisionOn(changing, ...write(CONFIG, FILES[CONFIG]))).toBe('silent');
});

it('needs neither git nor the main bundle for ordinary work, and asks when they are needed and fail', () => {
  const run = ([tool, input], env = {}) =>
    repo.guard(['agent', 'gate', '--tool', 'claude'], {
      input: JSON.stringify(claudeCall(repo.dir, tool, input)),
      env,
    });
  const ordinary = [['Bash', { command: 'git status && npm test > out.log' }], write('src/new.js', 'export {};\n')];
  for (const call of ordinary) run(call);
  const bin = newFolder();
  fs.writeFileSync(path.join(bin, 'git'), `#!/bin/sh\n: > ${bin}/ran\nexit 1\n`, { mode: 0o755 });
  for (const call of ordinary) expect(run(call, { PATH: bin })).toMatchObject({ status: 0, output: '' });
  expect(fs.readdirSync(bin)).toEqual(['git']);
  expect(run(edit(WORKFLOW, 'v4', 'v5'), { PATH: bin }).stdout).toContain('"permissionDecision":"ask"');
});

it.each([
  ['below its anchor', ['@@ two', '-x', '+y'], 'one\nx\ntwo\ny\n'],
  ['in order', ['@@', '-x', '+y', '@@', '-x', '+z'], 'one\ny\ntwo\nz\n'],
  ['at the end', ['@@', '-x', '+y', '*** End of File'], 'one\nx\ntwo\ny\n'],
  ['despite white space', ['@@', ' one', '-x  ', '+y'], 'one\ny\ntwo\nx\n'],
  ['with no context, last', ['@@', '+y'], 'one\nx\ntwo\nx\ny\n'],
  ['nowhere', ['@@', '-three'], undefined],
])('applies a hunk %s', (_name, lines, expected) => {
  const [{ apply }] = editsOfPatch(patch('*** Update File: a', ...lines)[1].command);
  expect(apply('one\nx\ntwo\nx\n')).toBe(expected);
});
