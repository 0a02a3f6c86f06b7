import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT, Repo } from '../support/repo.ts';
import { claudeCall } from './support.ts';

function feedback(repo, file) {
  const input = JSON.stringify(
    claudeCall(repo.dir, 'Write', { file_path: repo.path(file), content: '' }, 'PostToolUse'),
  );
  const { status, stdout, stderr } = repo.guard(['agent', 'feedback', '--tool', 'claude'], { input });
  expect([status, stderr]).toEqual([0, '']);
  return stdout && JSON.parse(stdout).hookSpecificOutput.additionalContext;
}

/** Stand-ins that only note how they were called. */
const tools = (folder, ...names) =>
  Object.fromEntries(names.map((name) => [`${folder}/${name}`, `#!/bin/sh\necho "${name} $*" >> calls\n`]));
const calls = (repo, file = 'calls') =>
  repo.exists(file) ? repo.read(file).replaceAll(`${repo.dir}/`, '').trim().split('\n') : [];

it('formats the file with the real Biome, and hands back what its linter finds', () => {
  const repo = Repo.create({
    'biome.json': {},
    'src/a.js': 'export  const a=1',
    'src/b.js': 'debugger',
    'src/c.js': 'let  c',
  });
  fs.symlinkSync(path.join(PROJECT, 'node_modules'), repo.path('node_modules'));
  expect(feedback(repo, 'src/a.js')).toBe('');
  expect(feedback(repo, 'src/b.js')).toContain('noDebugger');
  expect([repo.read('src/a.js'), repo.read('src/c.js')]).toEqual(['export const a = 1;\n', 'let  c']);
});

it.each([
  ['a.ts', { '.prettierrc': {}, 'eslint.config.js': '' }, ['prettier --write --ignore-unknown a.ts', 'eslint a.ts']],
  ['a.md', { 'package.json': { prettier: {} }, 'eslint.config.js': '' }, ['prettier --write --ignore-unknown a.md']],
  [
    'a.py',
    { 'pyproject.toml': '[tool.ruff]\n' },
    ['ruff format --force-exclude a.py', 'ruff check --no-fix --force-exclude a.py'],
  ],
  [
    'a.py',
    { 'pyproject.toml': '[tool.black]\n[tool.ruff]\n' },
    ['black --quiet a.py', 'ruff check --no-fix --force-exclude a.py'],
  ],
  ['$(touch x); a.js', { '.eslintrc.json': {} }, ['eslint $(touch x); a.js']],
  ['a.ts', { 'package.json': {} }, []],
  ['a.py', { '.prettierrc': {} }, []],
  ['a.lua', { 'stylua.toml': '' }, []],
  ['node_modules/a/a.js', { '.prettierrc': {} }, []],
])('runs on %s only what the project uses and has', (file, files, expected) => {
  const installed = {
    ...tools('node_modules/.bin', 'prettier', 'eslint', 'npx'),
    ...tools('.venv/bin', 'ruff', 'black'),
  };
  const repo = Repo.create({ ...installed, ...files, [file]: '\n' });
  expect([feedback(repo, file), calls(repo)]).toEqual(['', expected]);
});

it("runs a workspace's tool in its own folder", () => {
  const repo = Repo.create({ ...tools('node_modules/.bin', 'eslint'), 'web/eslint.config.js': '', 'web/src/a.js': '' });
  feedback(repo, 'web/src/a.js');
  expect(calls(repo, 'web/calls')).toEqual(['eslint web/src/a.js']);
});

it('keeps a flood of problems within what an agent takes', () => {
  const repo = Repo.create({
    'node_modules/.bin/eslint': '#!/bin/sh\nseq -f "%0200g" 999\nexit 1\n',
    '.eslintrc': '',
    'a.js': '',
  });
  expect(feedback(repo, 'a.js').length).toBeLessThan(9000);
});
