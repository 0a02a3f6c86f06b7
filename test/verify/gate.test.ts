import fs from 'node:fs';
import { expect, it } from 'vitest';
import { CONFIG, guarded, push } from '../support/guarded.ts';
import { logged, passed, project } from './support.ts';

const edited = (repo, text = '14\n') => repo.write({ 'src/loan.ts': text }).commitUnguarded();
const sound = { name: 'unit', run: '! grep BROKEN src/loan.ts' };

it('orders steps by needs, and does not run those whose need failed', () => {
  const log = logged();
  const step = (name, needs, run = '') => ({ name, needs, run: `${run} echo ${name} >> ${log.file}` });
  const repo = guarded([
    step('b', ['a']),
    step('a', [], 'sleep 0.2;'),
    step('d', ['c']),
    step('c', [], 'echo boom; false;'),
  ]);
  const { status, output } = repo.guard(['verify']);
  expect([status, log.read()]).toEqual([1, ['a', 'b']]);
  expect(output).toMatch(/boom\n\n✖ harness-guard verify did not pass: c failed/);
});

it('skips a step whose paths the push leaves alone, unless another needs it', () => {
  const log = logged();
  const step = (name, paths, needs) => ({ name, paths, needs, run: `echo ${name} >> ${log.file}` });
  const repo = guarded([step('docs', ['docs/**']), step('build', ['lib/**']), step('test', ['src'], ['build'])]);
  expect([push(edited(repo)).status, log.read()]).toEqual([0, ['build', 'test']]);
});

it('skips a step visibly, and does not remember that as a pass', () => {
  const repo = edited(guarded([sound]), 'BROKEN\n');
  const skipped = push(repo, ['--dry-run', 'HEAD'], { HARNESS_GUARD_SKIP: 'unit' });
  expect(skipped).toMatchObject({ status: 0, stderr: expect.stringContaining('unit SKIPPED') });
  expect(push(repo).status).toBe(1);
});

it('is not fooled by a fix that git status does not show', () => {
  const repo = edited(guarded([sound]), 'BROKEN\n');
  repo.git('update-index', '--assume-unchanged', 'src/loan.ts');
  expect(push(repo.write({ 'src/loan.ts': 'fixed\n' })).status).toBe(1);
});

it('does not remember a pass if the files changed under it', () => {
  const repo = edited(
    guarded([{ name: 'unit', run: 'sed -i.bak s/BROKEN// src/loan.ts; rm src/*.bak; test ! -f .git/red' }]),
    'BROKEN\n',
  );
  expect(repo.guard(['verify']).status).toBe(0);
  repo.write({ '.git/red': '' }).git('checkout', '.');
  expect(push(repo).status).toBe(1);
});

it('lets a step write to /dev/stderr, and is not held up by what it leaves running', () => {
  const repo = guarded([
    { name: 'server', run: 'sleep 60 & echo started > /dev/stderr', timeout: 30 },
    { name: 'unit', run: 'echo first; echo second > /dev/stderr; echo third > /dev/stdout; exit 3' },
  ]);
  const { status, output } = repo.guard(['verify']);
  expect([status, output]).toEqual([1, expect.stringMatching(/first\nsecond\nthird\n.*not pass: unit failed/s)]);
});

it('verifies the commit again if a file changed under the steps', () => {
  const repo = project('if [ -f .git/editor ]; then echo fixed > src/loan.js; fi; grep fixed src/loan.js');
  expect(repo.write({ '.git/editor': '' }).guard(['verify', 'HEAD']).status).toBe(1);
});

it('remembers a pass by the content of its paths, of its needs and of the manifests above them', () => {
  const log = logged();
  const step = (name, paths, needs) => ({ name, paths, needs, run: `echo ${name} >> ${log.file}` });
  const files = { 'apps/web/a.js': '', 'libs/core/a.js': '', 'libs/other/a.js': '' };
  const repo = project([step('core', ['libs/core']), step('web', ['apps/web/**'], ['core'])], files);
  function ranAfter(edits) {
    fs.writeFileSync(log.file, '');
    expect(repo.write(edits).commitUnguarded().guard(['verify', 'HEAD'])).toMatchObject(passed);
    return log.read().join(' ');
  }
  expect(repo.write({ 'apps/web/new.js': '', 'libs/core/a.js': '0' }).guard(['verify'])).toMatchObject(passed);
  expect(ranAfter({})).toBe('');
  expect(repo.write({ 'libs/core/a.js': '1' }).guard(['verify'])).toMatchObject(passed);
  expect(ranAfter({ 'README.md': '', 'libs/other/package.json': '{}' })).toBe('');
  expect(ranAfter({ 'libs/core/a.js': '2' })).toBe('core web');
  expect(ranAfter({ 'libs/core/a.js': '1' })).toBe('');
  expect(ranAfter({ 'apps/package.json': '{}' })).toBe('core web');
  expect(ranAfter({ 'yarn.lock': '' })).toBe('core web');
});

it('remembers the passes of two edited packages past a commit to the docs', () => {
  const step = (name) => ({ name, paths: [name], run: 'true' });
  const repo = project([step('api'), step('web')]).write({ 'api/a.js': '', 'web/a.js': '' });
  expect(repo.guard(['verify'])).toMatchObject(passed);
  const { stderr } = repo.write({ 'docs/guide.md': '' }).commitUnguarded().guard(['verify', 'HEAD']);
  expect(stderr).toBe('  ✔ api passed on this content before\n  ✔ web passed on this content before\n');
});

it('runs a step with paths when the push changes only a lockfile, or the step itself', () => {
  const step = (run) => [{ name: 'unit', run, paths: ['src'] }];
  const repo = guarded(step('test ! -f yarn.lock'));
  expect(push(repo.write({ 'yarn.lock': '' }).commitUnguarded()).stderr).toContain('unit failed');
  repo.write({ 'yarn.lock': null, [CONFIG]: { verify: step('test ! -d src') } }).commitUnguarded();
  expect(repo.guard(['verify', 'HEAD']).stdout).toContain('unit failed');
});

it('does not let an uncommitted fix outside its paths earn a commit a pass', () => {
  const repo = project([{ name: 'unit', run: 'sh test.sh', paths: ['src'] }], { 'test.sh': 'false' });
  expect(repo.write({ 'test.sh': 'true' }).guard(['verify'])).toMatchObject(passed);
  expect(repo.guard(['verify', 'HEAD']).status).toBe(1);
});

it('does not remember a pass whose need was skipped', () => {
  const repo = project([
    { name: 'generate', run: 'echo BROKEN > .git/generated' },
    { name: 'unit', run: '! grep BROKEN .git/generated', needs: ['generate'] },
  ]);
  expect(repo.guard(['verify'], { env: { HARNESS_GUARD_SKIP: 'generate' } })).toMatchObject(passed);
  expect(repo.guard(['verify', 'HEAD']).status).toBe(1);
});

it('says what the checkout left out, and gives a command that fails the same way', () => {
  const token = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const repo = edited(guarded([{ name: 'unit', run: `echo ${token}; test -f src/new.ts` }]));
  const { stderr } = push(repo.write({ 'src/new.ts': '\n', 'src/loan.ts': 'draft\n' }));
  const [, commit] = /verify (\w{12})\n/.exec(stderr);
  const shown = stderr.slice(stderr.indexOf('unit failed: '), stderr.indexOf('error: failed to push'));
  expect(shown.replace(/ \/\S+,/, ' FOLDER,').replace(/with: .*/, 'with: COMMAND')).toMatchInlineSnapshot(`
    "unit failed: echo ghp_…; test -f src/new.ts
    ghp_…

    ✖ harness-guard refused the push of main: unit failed
      It ran in FOLDER, without this of your working tree:
        - files that are not committed: src/new.ts
        - your versions of src/loan.ts
      Fix: make it pass, and commit. Run it again with: COMMAND
      A person can skip it once, and keep the ratchet:  HARNESS_GUARD_SKIP=unit git push
    "
  `);
  expect([repo.guard(['verify', commit]).status, repo.guard(['verify']).status]).toEqual([1, 0]);
});

it("points turbo and nx at the remote's commit, and runs every package where there is none", () => {
  const log = logged();
  const tool = `#!/bin/sh\necho "$* [$TURBO_SCM_BASE $NX_BASE]" >> ${log.file}\n`;
  const repo = project('npm run -s test && nx affected -t test', {
    'package.json': { scripts: { test: 'turbo run test --affected' } },
    'node_modules/.bin/turbo': tool,
    'node_modules/.bin/nx': tool,
  });
  repo.addRemote();
  const base = repo.git('rev-parse', 'HEAD');
  edited(repo).guard(['verify']);
  repo.guard(['verify', 'HEAD']);
  const none = `${'0'.repeat(40)} 4b825dc642cb6eb9a060e54bf8d69288fbee4904`;
  expect(log.read()).toEqual([
    `run test --affected [${none}]`,
    `affected -t test [${none}]`,
    `run test --affected [${base} ${base}]`,
    `affected -t test [${base} ${base}]`,
  ]);
});
