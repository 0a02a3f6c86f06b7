// What must work on Linux, macOS and Windows alike. These use no program but git and Node, and git's Windows defaults.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { findings, guarded, push, recorded } from '../support/guarded.ts';
import { library } from '../support/library.mjs';
import { newFolder, Repo } from '../support/repo.ts';

const WINDOWS_DEFAULTS = ['core.autocrlf=true', 'core.symlinks=false', 'core.fileMode=false'];

function ok({ status, output }) {
  expect(status, output).toBe(0);
  return output;
}

function windowsClone(repo) {
  const clone = new Repo(`${newFolder()}/my project`);
  repo.git('clone', '-q', repo.dir, clone.dir, ...WINDOWS_DEFAULTS.flatMap((setting) => ['-c', setting]));
  return clone;
}

/** Commits a link without making one on disk. */
function withLink(repo, path, target) {
  const id = ok(repo.run('git', ['hash-object', '-w', '--stdin'], { input: target })).trim();
  repo.git('update-index', '--add', '--cacheinfo', `120000,${id},${path}`);
  repo.git('commit', '-qm', 'link');
  return repo;
}

test('a clone with CRLF is guarded, passes a harmless commit and refuses a loss', () => {
  const clone = windowsClone(recorded());
  ok(clone.guard(['install']));
  expect(clone.git('status', '--porcelain', '-uno')).toBe('');
  expect(ok(clone.guard(['doctor']))).toMatch(/is live/);
  ok(clone.write({ 'notes.txt': 'one\r\n' }).commit());
  ok(clone.write({ 'notes.txt': 'two\r\n' }).commit());
  const { status, output } = clone.write({ '.github': null }).commit();
  expect([status, output]).toEqual([1, expect.stringMatching(/refused this commit/)]);
});

test('uninstall knows its own files with CRLF', () => {
  const repo = Repo.create(library);
  ok(repo.guard(['install', '--agents=claude', '--vendor']));
  const clone = windowsClone(repo.commitUnguarded());
  expect(clone.read('.harness-guard/run.sh')).not.toContain('\r');
  ok(clone.guard(['uninstall']));
  expect(fs.readdirSync(clone.path('.harness-guard')).sort()).toEqual(['baseline.yml', 'config.yml']);
});

test('the printed command gives new committed hooks their run bit', () => {
  const clone = windowsClone(recorded());
  clone.git('config', 'core.hooksPath', '.githooks');
  const [, command] = /Run: git (add --chmod.*)/.exec(ok(clone.guard(['install'])));
  clone.git(...command.split(' '));
  expect(clone.git('ls-files', '--stage', '.githooks').match(/^\d+/gm)).toEqual(['100755', '100755', '100755']);
  ok(clone.commit());
});

test('a link that is checked out as a file is judged as a link', () => {
  const clone = windowsClone(withLink(recorded(), 'CLAUDE.md', 'AGENTS.md'));
  expect(ok(clone.guard(['check', '--working-tree']))).not.toContain('CLAUDE.md');
  const onDisk = clone.write({ 'CLAUDE.md': 'gone.md' }).guard(['check', '--working-tree', '--json']);
  expect(onDisk.status, onDisk.output).toBeLessThan(2);
  expect(JSON.parse(onDisk.stdout).findings).toHaveLength(findings(clone).length);
});

test.each([
  ['AGENTS.md', 'docs/guide.md', ['add', 'decisions']],
  ['.husky/pre-commit', '../scripts/check.sh', ['install', '--manager', 'husky']],
])('%s, a link that is checked out as a file, is never written to', (path, target, command) => {
  const repo = Repo.create({ 'docs/guide.md': library['AGENTS.md'], 'scripts/check.sh': '#!/bin/sh\nnpm test\n' });
  const clone = windowsClone(withLink(repo.commitUnguarded(), path, target));
  const { status, output } = clone.guard(command);
  expect([status, output]).toEqual([2, expect.stringMatching(/checked out as a plain file/)]);
  expect(clone.git('status', '--porcelain')).toBe('');
});

test('a verify step gets its command as written, with the user’s PATH', () => {
  const run = String.raw`node words.cjs "it's" '{a,b}' '\\' '*'`;
  const repo = guarded([{ name: 'words', run }], {
    'words.cjs': `require('fs').writeFileSync('words.json', JSON.stringify(process.argv.slice(2)));\n`,
  });
  ok(repo.guard(['verify']));
  expect(JSON.parse(repo.read('words.json'))).toEqual(["it's", '{a,b}', '\\\\', '*']);
});

test('a push is verified on the commit, with linked packages that lead to the commit', () => {
  const repo = guarded([{ name: 'test', run: 'node main.cjs' }], {
    'main.cjs': "process.exit(require('own'));\n",
    'own/index.js': 'module.exports = 0;\n',
  });
  fs.mkdirSync(repo.path('node_modules'));
  fs.symlinkSync(repo.path('own'), repo.path('node_modules/own'), 'junction');
  const exiting = (code) => ({ 'own/index.js': `module.exports = ${code};\n` });
  repo.write(exiting(1)).commitUnguarded().write(exiting(0));
  const { status, output } = push(repo);
  expect([status, output]).toEqual([1, expect.stringMatching(/own checkout/)]);
  ok(push(repo.write(exiting('1 - 1')).commitUnguarded().write(exiting(1))));
});

test('a step that hangs is ended at its timeout', () => {
  const repo = guarded([{ name: 'hangs', run: 'node -e "setTimeout(() => {}, 20000)"', timeout: 1 }]);
  const { status, output } = repo.guard(['verify']);
  expect([status, output]).toEqual([1, expect.stringMatching(/timed out/)]);
});
