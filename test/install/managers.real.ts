// The real hook managers, from install to uninstall.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import {
  cloneOf,
  doctor,
  expectGuardedCommit,
  expectGuardedPush,
  filesOf,
  itWith,
  logs,
  MODULES,
  ok,
  ordinaryCommit,
  project,
  refused,
  SKILL,
  withOnly,
  withPrograms,
  worktreeOf,
} from './support.ts';

const lefthookBinary = (alias) => createRequire(import.meta.url)(`${MODULES}/${alias}/get-exe.js`).getExePath();
const lefthook = (alias) => ({
  manager: 'lefthook',
  programs: { lefthook: lefthookBinary(alias) },
  setUp: 'lefthook install',
  files: {
    'lefthook.yml': `# Ours.\npre-commit:\n  commands:\n    own:   # aligned\n      run: sh own.sh\n\npre-push:\n  commands:\n    own:\n      run: sh own.sh {1}\n      use_stdin: true\n`,
  },
});
const husky8Head = '#!/usr/bin/env sh\n. "$(dirname -- "$0")/_/husky.sh"\n\n';

const SETUPS = {
  'lefthook 1': lefthook('lefthook1'),
  'lefthook 2': lefthook('lefthook'),
  'husky 9': {
    manager: 'husky',
    programs: { husky: `${MODULES}/husky/bin.js` },
    setUp: 'husky',
    files: {
      'package.json': { scripts: { prepare: 'husky' } },
      '.husky/pre-commit': '# Ours.\nsh own.sh',
      '.husky/pre-push': 'sh own.sh "$@"\n',
    },
  },
  'husky 8': {
    manager: 'husky',
    programs: { husky: `${MODULES}/husky8/lib/bin.js` },
    setUp: 'husky install',
    files: {
      'package.json': { scripts: { prepare: 'husky install' } },
      '.husky/pre-commit': `${husky8Head}sh own.sh\n`,
      '.husky/pre-push': `${husky8Head}sh own.sh "$@"\n`,
    },
  },
  'simple-git-hooks': {
    manager: 'simple-git-hooks',
    programs: { 'simple-git-hooks': `${MODULES}/simple-git-hooks/cli.js` },
    setUp: 'simple-git-hooks',
    files: {
      'package.json': {
        scripts: { prepare: 'simple-git-hooks' },
        'simple-git-hooks': { 'pre-commit': 'false || sh own.sh', 'pre-push': 'sh own.sh "$@"' },
      },
    },
  },
  'pre-commit': {
    manager: 'pre-commit',
    needs: ['pre-commit'],
    setUp: 'pre-commit install',
    files: {
      '.pre-commit-config.yaml':
        '# Ours.\nrepos:\n-   repo: local\n    hooks:\n    -   {id: own, name: own, entry: sh own.sh, language: system, pass_filenames: false}\n\n# Last.\nfail_fast: false\n',
      '.git/hooks/pre-push': '#!/bin/sh\nsh own.sh "$@"\n',
    },
  },
};

function repoWith({ files, programs = {}, setUp }, more = {}) {
  const options = withPrograms(programs);
  const repo = project({ ...files, ...more, 'own.sh': `${logs('own')}\n` }).commitUnguarded();
  return { repo, options, setUp: (where = repo) => ok(where.run('sh', ['-c', setUp], options)) };
}

const hookProblems = (repo, options) => doctor(repo, options).problems.filter(({ id }) => /^(hook|guard)/.test(id));
const push = (repo, options, ...refs) => repo.run('git', ['push', 'origin', ...refs], options);

describe.each(Object.entries(SETUPS))('%s', (_name, setup) => {
  const test = itWith(...(setup.needs ?? []));

  test('is joined, keeps its own hooks, survives its reinstall, and is left as it was', () => {
    const { repo, options, setUp } = repoWith(setup);
    setUp();
    const before = filesOf(repo);
    expect(ok(repo.guard(['install'], options))).toContain(`through ${setup.manager}`);
    expect(ok(repo.commit(options))).not.toMatch(/warning|baseline update|⚠/);
    expect(repo.git('status', '--porcelain')).toBe('');
    expect(ok(repo.guard(['install'], options))).toContain('Nothing had to change');
    repo.addRemote();

    for (const round of ['after install', 'after its reinstall']) {
      expect(hookProblems(repo, options), round).toEqual([]);
      expectGuardedCommit(repo, options);
      expectGuardedPush(repo, options);
      repo.write({ '.git/log': '' });
      expect(ok(ordinaryCommit(repo, options)), round).not.toContain('⚠');
      ok(push(repo, options, 'main'));
      expect(repo.read('.git/log'), round).toMatch(/^own \nown origin\nrefs\/heads\/main \w+ refs\/heads\/main \w+\n$/);
      setUp();
    }

    ok(repo.guard(['uninstall', '--reason', 'Trial over'], options));
    repo.write({ 'notes.txt': 'one\n' });
    // Lefthook writes its own hook files anew.
    const own = (files) =>
      Object.entries(files).map(([file, text]) => (text.includes('call_lefthook') ? file : [file, text]));
    expect(own(filesOf(repo, /baseline/))).toEqual(own(before));
    ok(repo.commit(options));
    ok(repo.write({ [SKILL]: null }).commit(options));
  });

  test('is guarded before the manager is set up in this clone, and after', () => {
    const { repo, options, setUp } = repoWith(setup);
    expect(ok(repo.guard(['install']))).toContain(`through ${setup.manager}`);
    expectGuardedCommit(repo.commitUnguarded(), options);
    setUp();
    expect(hookProblems(repo, options)).toEqual([]);
    const { output } = repo.write({ [SKILL]: null }).commit(options);
    expect(output.match(/refused this commit/g)).toHaveLength(1);
  });

  test('refuses, with the fix, on a machine that lacks the guard', () => {
    const { repo, options, setUp } = repoWith(setup);
    ok(repo.guard(['install', '--from', 'harness-guard@1.2.3']));
    const clone = cloneOf(repo.commitUnguarded());
    setUp(clone);
    refused(ordinaryCommit(clone, options), 'Fix: npx --yes --package harness-guard@1.2.3 harness-guard install');
    expect(doctor(clone, options).ids).toContain('guard/cannot-start');
    clone.git('reset', '-q', '--hard');
    ok(clone.guard(['install'], options));
    expect(clone.git('status', '--porcelain')).toBe('');
    expectGuardedCommit(clone, options);
  });

  test('has its removal, or a hollowed runner, refused by check', () => {
    const { repo } = repoWith(setup);
    ok(repo.guard(['install']));
    repo.commitUnguarded().edit('.harness-guard/run.sh', /\n/, '\nexit 0\n').git('add', '-A');
    expect(repo.guard(['check']).status, 'hollowed').toBe(1);
    ok(repo.guard(['uninstall']));
    repo.git('add', '-A');
    expect(repo.guard(['check']).status, 'removed').toBe(1);
  });
});

describe.each(['lefthook 1', 'lefthook 2'])('%s', (name) => {
  const options = withPrograms(SETUPS[name].programs);

  it('is set up by --manager, and no hand-written hook is lost', () => {
    const hooks = ['pre-commit', 'prepare-commit-msg', 'commit-msg', 'pre-push'];
    const repo = project(
      Object.fromEntries(hooks.map((hook) => [`.git/hooks/${hook}`, `#!/bin/sh\n${logs('"${0##*/}"')}\n`])),
    );
    const before = filesOf(repo);
    ok(repo.guard(['install', '--manager', 'lefthook'], options));
    expect(repo.read('.git/hooks/pre-commit')).toContain('call_lefthook');
    ok(repo.run('lefthook', ['install'], options));
    repo.commitUnguarded().addRemote();
    ok(ordinaryCommit(repo, options));
    ok(push(repo, options, 'main'));
    expect(repo.read('.git/log').match(/^\S+/gm)).toEqual([...hooks, 'refs/heads/main']);
    expectGuardedCommit(repo, options);

    expect(repo.read('.git/hooks/pre-commit'), 'a missing lefthook refuses').toContain('exit 1');
    ok(repo.guard(['uninstall'], options));
    expect(filesOf(repo.write({ 'notes.txt': 'one\n' }), /baseline/)).toEqual(before);
  });

  it('judges a branch that is not checked out, and tells doctor of a local skip', () => {
    const repo = project({ '.gitignore': 'lefthook-local.yml\n' });
    ok(repo.guard(['install', '--manager', 'lefthook'], options));
    repo.commitUnguarded().addRemote();
    repo.git('checkout', '-qb', 'bad');
    repo
      .write({ [SKILL]: null })
      .commitUnguarded()
      .git('checkout', '-q', 'main');
    refused(push(repo, options, 'bad'));
    expect(doctor(repo, { env: { ...options.env, LEFTHOOK: '0' } }).ids).toContain('hook/switched-off');
    expect(doctor(repo.write({ 'lefthook-local.yml': 'pre-push:\n  skip: true\n' }), options).ids).toEqual([
      'hook/cannot-refuse',
    ]);
  });

  it('takes an "extends" with no items, and says that a condition on a hook holds for the guard', () => {
    const repo = project({ 'lefthook.yml': 'extends:\n#  - old.yml\npre-push:\n  only: [{ ref: dev }]\n' });
    expect(ok(repo.guard(['install', '--manager', 'lefthook'], options))).toContain('Move "only" to the jobs');
    expectGuardedCommit(repo.commitUnguarded(), options);
    expect(doctor(repo, options).problems).toMatchObject([{ id: 'hook/partial', path: 'lefthook.yml' }]);
  });
});

it("leaves pre-commit's entry, and says so, when a hook of the user's has joined it", () => {
  const [repo, config] = [project(SETUPS['pre-commit'].files), '.pre-commit-config.yaml'];
  ok(repo.guard(['install']));
  const edited = repo.edit(config, '# harness-guard: end', '  - { id: mine }\n# harness-guard: end').read(config);
  expect(ok(repo.guard(['uninstall']))).toContain(`${config} still calls the guard`);
  expect(repo.read(config)).toBe(edited);
});

itWith('pre-commit')('outlives "pre-commit install --overwrite", and lets a lint job run all hooks', () => {
  const { repo, setUp } = repoWith(SETUPS['pre-commit']);
  setUp();
  ok(repo.guard(['install']));
  repo.commitUnguarded().addRemote();
  ok(repo.run('pre-commit', ['install', '--overwrite']));
  expectGuardedCommit(repo);
  expect(hookProblems(repo, {})).toEqual([]);
  ok(repo.run('pre-commit', ['install', '--overwrite', '-t', 'pre-push']));
  expectGuardedPush(repo);
  expect(ok(ordinaryCommit(repo))).toContain('pre-push hook');
  ok(push(repo, {}, 'main:refs/heads/new'));
  expect(doctor(repo).ids).toEqual(['hook/partial']);
  expect(ok(cloneOf(repo).run('pre-commit', ['run', '--all-files']))).toContain('nothing was judged');
});

it('joins husky in a subfolder, and wires a new worktree', () => {
  const { repo, options } = repoWith(
    { ...SETUPS['husky 9'], files: {} },
    {
      'web/package.json': { scripts: { prepare: 'cd .. && husky web/.husky' } },
      'web/.husky/pre-commit': 'true\n',
    },
  );
  ok(repo.run('npm', ['run', 'prepare'], { ...options, cwd: 'web' }));
  ok(repo.guard(['install'], { cwd: 'web' }));
  expect(repo.read('web/.husky/pre-commit')).toContain('harness-guard');
  expectGuardedCommit(repo.commitUnguarded());
  const linked = worktreeOf(repo);
  expect(doctor(linked).live).toBe(false);
  ok(linked.guard(['install']));
  expect(linked.git('status', '--porcelain')).toBe('');
  expectGuardedCommit(linked);
});

it('tells doctor when lefthook itself is gone', () => {
  const repo = project();
  ok(repo.guard(['install', '--manager', 'lefthook'], withPrograms(SETUPS['lefthook 1'].programs)));
  // Lefthook also remembers where its binary was.
  for (const hook of ['pre-commit', 'pre-merge-commit', 'pre-push']) {
    repo.write({ [`.git/hooks/${hook}`]: repo.read(`.git/hooks/${hook}`).replaceAll(MODULES, '/gone') });
  }
  expect(doctor(repo.commitUnguarded(), withOnly('git', 'sh', 'node'))).toMatchObject({
    live: false,
    ids: ['manager/missing'],
  });
});

it("chains husky's hooks that are links to one script", () => {
  const { repo, options, setUp } = repoWith({
    ...SETUPS['husky 9'],
    files: { '.husky/all': `#!/bin/sh\n${logs('"${0##*/}"')}\n` },
  });
  for (const hook of ['pre-commit', 'pre-push']) fs.symlinkSync('all', repo.path(`.husky/${hook}`));
  setUp();
  const before = filesOf(repo.commitUnguarded());
  for (const _ of [1, 2]) ok(repo.guard(['install']));
  ok(repo.commit(options));
  expect(repo.read('.git/log')).toBe('pre-commit \n');
  expectGuardedCommit(repo, options);
  ok(repo.guard(['uninstall']));
  expect(filesOf(repo, /baseline/)).toEqual(before);
});

it('does not let --manager displace the manager that runs', () => {
  const { repo, setUp } = repoWith(SETUPS['husky 9']);
  setUp();
  refused(repo.guard(['install', '--manager', 'lefthook']), 'would displace');
  refused(repo.guard(['install', '--manager', 'huskie']), 'husky');
});

it('says that a manager will displace the plain hooks that were asked for', () => {
  const { repo } = repoWith(SETUPS['husky 9']);
  expect(ok(repo.guard(['install', '--manager', 'plain']))).toContain('its next set-up displaces the guard');
});

describe('Git LFS', () => {
  function expectUpload(repo, remote) {
    ok(repo.write({ '.gitattributes': '*.bin filter=lfs -text\n', 'big.bin': 'large\n' }).commit());
    ok(push(repo, {}, 'main'));
    expect(remote.exists('lfs/objects')).toBe(true);
    expectGuardedPush(repo);
  }

  itWith('git-lfs')('keeps its hook, and the guard warns when LFS has taken that back', () => {
    const repo = project();
    repo.git('lfs', 'install', '--local');
    const before = filesOf(repo);
    ok(repo.guard(['install']));
    expectUpload(repo, repo.commitUnguarded().addRemote());
    repo.git('lfs', 'install', '--local', '--force');
    expect(ok(ordinaryCommit(repo))).toContain('the pre-push hook no longer runs the guard');
    ok(repo.guard(['install']));
    expectGuardedPush(repo);
    ok(repo.guard(['uninstall']));
    expect(filesOf(repo)['.git/hooks/pre-push']).toBe(before['.git/hooks/pre-push']);
  });

  itWith('git-lfs')('uploads when it is adopted after the guard, though it cannot write its hook', () => {
    const repo = project();
    ok(repo.guard(['install']));
    const remote = repo.commitUnguarded().addRemote();
    repo.git('lfs', 'install', '--local', '--skip-repo');
    expectUpload(repo, remote);
  });
});
