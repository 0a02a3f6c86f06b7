// Repositories with no hook manager, of every shape.
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BASELINE, CONFIG, push } from '../support/guarded.ts';
import { newFolder, Repo } from '../support/repo.ts';
import {
  cloneOf,
  doctor,
  expectGuardedCommit,
  expectGuardedPush,
  filesOf,
  installed,
  itWith,
  logs,
  ok,
  ordinaryCommit,
  project,
  refused,
  SKILL,
  withOnly,
  worktreeOf,
} from './support.ts';

it('finds its runner when it is called with a backslash, as pre-commit does on Windows', () => {
  const repo = installed();
  const hook = '.git/hooks\\pre-commit.legacy';
  repo.write({ [hook]: repo.read('.git/hooks/pre-commit'), [SKILL]: null }).git('add', '-A');
  expect(repo.run('sh', [hook])).toMatchObject({ status: 1, output: expect.stringContaining('refused') });
});

describe('a hand-written hook', () => {
  const body = `. "\${0%/*}/helper"\n${logs('"$word-${0##*/}"')}\n[ ! -f veto ]\n`;
  const inNode = `#!/usr/bin/env node
const fs = require('fs'), { basename, dirname } = require('path');
const word = fs.readFileSync(dirname(process.argv[1]) + '/helper', 'utf8').slice(5, -1);
fs.appendFileSync('.git/log', word + '-' + basename(process.argv[1]) + ' ' + process.argv[2] + '\\n' + fs.readFileSync(0));
process.exit(fs.existsSync('veto') ? 1 : 0);
`;
  const KINDS = {
    'in sh': (repo, path) => repo.write({ [path]: `#!/bin/sh\n${body}` }),
    'in strict bash': (repo, path) => repo.write({ [path]: `#!/bin/bash -eu\n${body.trimEnd()}` }),
    'with no #! line': (repo, path) => fs.writeFileSync(repo.path(path), body, { mode: 0o700 }),
    'in another language': (repo, path) => repo.write({ [path]: inNode }),
    'that is a link to a dispatcher': (repo, path) => {
      repo.write({ 'dispatch.sh': `#!/bin/sh\n${body}` });
      fs.symlinkSync(`${'../'.repeat(path.split('/').length - 1)}dispatch.sh`, repo.path(path));
    },
  };
  const cases = [
    ...Object.keys(KINDS).map((kind) => [kind, '.git/hooks']),
    ...['in sh', 'in another language'].map((kind) => [kind, '.githooks']),
  ];

  it.each(cases)('%s, in %s, keeps its name, neighbours, arguments, input and veto', (kind, folder) => {
    const repo = project({ [`${folder}/helper`]: 'word=mine\n' });
    if (folder === '.githooks') repo.git('config', 'core.hooksPath', folder);
    KINDS[kind](repo, `${folder}/pre-push`);
    const before = filesOf(repo.commitUnguarded());
    ok(repo.guard(['install']));
    expect(ok(repo.guard(['install']))).toContain('Nothing had to change');
    expect(ok(repo.commit())).not.toMatch(/warning|baseline update|⚠/);
    expect(doctor(repo).ids).toEqual([]);
    repo.addRemote();
    expectGuardedPush(repo);
    ok(push(repo.commitUnguarded()));
    expect(repo.read('.git/log')).toMatch(/^mine-pre-push origin\nHEAD \w+ refs\/heads\/main \w+\n$/);
    expect(push(repo.write({ veto: '' }).commitUnguarded()).status).toBe(1);
    ok(repo.write({ veto: null }).guard(['uninstall']));
    expect(filesOf(repo, /baseline/)).toEqual(before);
  });

  it('that is switched off stays off', () => {
    const repo = project({ '.git/hooks/pre-commit': 'exit 1\n' });
    const before = filesOf(repo);
    ok(repo.guard(['install']));
    ok(repo.commit());
    ok(repo.guard(['uninstall']));
    expect(filesOf(repo, /baseline/)).toEqual(before);
  });

  it('may be appended to the one that the guard made, and outlives uninstall', () => {
    const repo = installed();
    fs.appendFileSync(repo.path('.git/hooks/pre-commit'), 'echo appended\n');
    ok(repo.guard(['install']));
    expect(ok(ordinaryCommit(repo))).toContain('appended');
    ok(repo.guard(['uninstall']));
    expect(repo.read('.git/hooks/pre-commit')).toBe('#!/bin/sh\necho appended\n');
  });

  it("that displaces one of the guard's gets a warning from the others", () => {
    const repo = installed();
    expect(ok(ordinaryCommit(repo))).not.toContain('⚠');
    const output = ok(ordinaryCommit(repo.write({ '.git/hooks/pre-push': '#!/bin/sh\n' })));
    ok(repo.run('sh', ['-c', /the pre-push hook no longer runs the guard\. Fix: (.*)/.exec(output)[1]]));
    expect(ok(ordinaryCommit(repo))).not.toContain('⚠');
  });
});

it('uninstalls from its own copy, and leaves nothing of it', () => {
  const repo = installed();
  ok(repo.run('git', ['harness-guard', 'uninstall']));
  expect(repo.exists('.git/harness-guard')).toBe(false);
  expect(repo.run('git', ['config', 'alias.harness-guard']).status).toBe(1);
});

it('starts no program but sh, Node and git for a commit', () => {
  const repo = installed();
  repo.git('add', '-A');
  expectGuardedCommit(repo, withOnly('git', 'sh', 'node'));
  expect(ok(ordinaryCommit(worktreeOf(repo), withOnly('git', 'sh', 'node')))).not.toContain('not found');
});

it('uses the recorded Node where PATH has none, and says so when that is gone', () => {
  const repo = installed();
  expectGuardedCommit(repo, withOnly('git', 'sh'));
  repo.write({ '.git/harness-guard/node': '/gone/node\n' });
  refused(ordinaryCommit(repo, withOnly('git', 'sh')), 'no node');
});

it('refuses when the bundle is gone, with a command that brings it back', () => {
  const repo = installed().write({ '.git/harness-guard': null });
  const result = ordinaryCommit(repo);
  refused(result, 'not installed');
  ok(repo.run('sh', ['-c', /Fix: (.*)/.exec(result.output)[1]]));
  ok(ordinaryCommit(repo));
});

it('shows every change in a dry run, and makes none', () => {
  const repo = project({ [CONFIG]: null, '.husky/pre-commit': 'true\n' });
  const before = filesOf(repo);
  const output = ok(repo.guard(['install', '--dry-run', '--ci']));
  expect(output).toContain('change  .husky/pre-commit\n    + # harness-guard: begin');
  expect(filesOf(repo)).toEqual(before);
  expect(repo.exists('.git/harness-guard/bundle')).toBe(false);
  const listed = (text) => [...text.matchAll(/^ {2}(create|change)d? +(\S+)/gm)].map((match) => match.slice(1));
  expect(listed(ok(repo.guard(['install', '--ci'])))).toEqual(listed(output));
});

it('never writes over a baseline or a config, even one that is only committed', () => {
  const repo = installed({ [BASELINE]: 'not: [valid\n' });
  expect(repo.read(BASELINE)).toBe('not: [valid\n');
  expect(ok(repo.write({ [BASELINE]: null }).guard(['install']))).toContain('git restore');
  expect(repo.exists(BASELINE)).toBe(false);
});

it.each(['core.hooksPath', 'a link'])('never writes to a shared hooks folder behind %s', (way) => {
  const [repo, shared] = [project(), new Repo().write({ 'pre-commit': '#!/bin/sh\n' })];
  if (way === 'a link') fs.symlinkSync(shared.dir, repo.write({ '.git/hooks': null }).path('.git/hooks'));
  else repo.git('config', 'core.hooksPath', shared.dir);
  const result = repo.guard(['install']);
  refused(result, 'outside this repository');
  expect(repo.exists(BASELINE)).toBe(false);
  expect(doctor(repo).ids).toContain('hook/shared-folder');
  ok(repo.guard(['uninstall']));
  ok(repo.run('sh', ['-c', /Run "(.*?)"/.exec(result.output)[1]]));
  ok(repo.guard(['install']));
  expectGuardedCommit(repo.commitUnguarded());
  expect(filesOf(shared)).toEqual({ 'pre-commit': '100755 #!/bin/sh\n' });
});

it.each(['', '/dev/null'])('says that core.hooksPath %j switches hooks off', (setting) => {
  const repo = project();
  repo.git('config', 'core.hooksPath', setting);
  refused(repo.guard(['install']), 'git runs none');
  refused(repo.guard(['doctor']), 'git runs none');
});

it('does not write through a link that leaves the repository', () => {
  const [repo, outside] = [project(), new Repo()];
  fs.symlinkSync(outside.dir, repo.path('.github'));
  refused(repo.guard(['install', '--ci']), 'leaves the repository');
  expect([filesOf(outside), repo.exists(BASELINE)]).toEqual([{}, false]);
});

it('joins the hooks folder that a set-up script will switch to', () => {
  const manifest = { scripts: { prepare: 'git config core.hooksPath .githooks' } };
  const repo = installed({ 'package.json': manifest, '.githooks/pre-commit': '#!/bin/sh\n' });
  expectGuardedCommit(repo);
  ok(repo.run('sh', ['-c', manifest.scripts.prepare]));
  expectGuardedCommit(repo);
});

it("keeps to the team's hooks folder in a clone that has not switched to it", () => {
  const repo = project({ '.githooks/pre-commit': '#!/bin/sh\n' });
  repo.git('config', 'core.hooksPath', '.githooks');
  ok(repo.guard(['install']));
  const clone = cloneOf(repo.commitUnguarded());
  ok(clone.guard(['install']));
  expect(clone.git('status', '--porcelain')).toBe('');
  expectGuardedCommit(clone);
  ok(clone.guard(['uninstall']));
  expect(filesOf(clone, /baseline/)).toEqual(filesOf(project({ '.githooks/pre-commit': '#!/bin/sh\n' })));
});

describe('a repository', () => {
  function expectGuarded(repo) {
    ok(repo.guard(['install']));
    expect(doctor(repo.commitUnguarded()).live).toBe(true);
    ok(ordinaryCommit(repo));
    expectGuardedCommit(repo);
  }

  it('of SHA-256 is guarded', () => {
    const repo = project({}, '--object-format=sha256');
    expectGuarded(repo);
    repo.git('remote', 'add', 'origin', Repo.create({}, '--bare', '--object-format=sha256').dir);
    ok(push(repo));
    expectGuardedPush(repo);
  });

  it('that is a shallow clone is guarded', () => {
    const clone = cloneOf(installed().commitUnguarded(), '--depth=1');
    expectGuarded(clone);
    expectGuardedPush(clone);
    ok(push(clone, ['HEAD:refs/heads/topic']));
  });

  it('that is a submodule is guarded, and its parent is left alone', () => {
    const parent = Repo.create();
    parent.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', project().commitUnguarded().dir, 'in ner');
    expectGuarded(new Repo(parent.path('in ner')));
    expect(parent.exists('.git/hooks/pre-commit')).toBe(false);
  });

  it('whose git folder lies elsewhere is guarded', () => {
    expectGuarded(project({}, `--separate-git-dir=${newFolder()}`));
  });

  it('is guarded in every worktree when install ran in a linked one', () => {
    const repo = project().commitUnguarded();
    const linked = worktreeOf(repo);
    expectGuarded(linked);
    repo.git('merge', '-q', linked.git('rev-parse', 'HEAD'));
    expectGuardedCommit(repo);
  });

  it('that is sparse is guarded, and keeps the baseline that it does not show', () => {
    const clone = cloneOf(installed(), '--sparse');
    clone.git('sparse-checkout', 'add', '.claude');
    expectGuarded(clone);
    expect(clone.exists(BASELINE)).toBe(false);
  });

  it("that is sparse is told when a manager's files are left out", () => {
    const clone = cloneOf(project({ '.husky/pre-commit': 'true\n' }).commitUnguarded(), '--sparse');
    refused(clone.guard(['install']), 'git sparse-checkout add .husky');
  });

  it('that is bare, or none at all, gets a message', () => {
    refused(Repo.create({}, '--bare').guard(['install']), 'needs a work tree');
    refused(new Repo().guard(['install']), 'not in a git repository');
  });
});

describe('retiring', () => {
  it('leaves only the reason, which lets the folder go', () => {
    const repo = installed({}, '--ci');
    ok(repo.guard(['uninstall', '--reason', 'We moved on']));
    expect(repo.read(BASELINE)).toBe('retired: We moved on\n');
    repo.git('add', '-A');
    ok(repo.guard(['check']));
    expect(repo.git('ls-files', '.harness-guard', '.github').split('\n')).toEqual([BASELINE, CONFIG]);
    repo
      .commitUnguarded()
      .write({ '.harness-guard': null, [SKILL]: null })
      .git('add', '-A');
    ok(repo.guard(['check']));
  });

  it('is not for a coding agent', () => {
    const repo = installed();
    const before = filesOf(repo);
    expect(repo.guard(['uninstall', '--reason', 'In my way'], { env: { CLAUDECODE: '1' } }).status).toBe(1);
    expect(repo.guard(['uninstall', '--reason', ' ']).status).toBe(2);
    expect(filesOf(repo)).toEqual(before);
  });
});

itWith('shellcheck').each(['plain', 'husky', 'lefthook', 'pre-commit'])('writes POSIX sh for %s', (manager) => {
  const repo = installed({}, '--manager', manager);
  const scripts = Object.entries(filesOf(repo)).flatMap(([file, text]) => (text.includes(' #!/bin/sh') ? file : []));
  expect(scripts.length).toBeGreaterThan(3);
  ok(repo.run('shellcheck', ['--shell=sh', ...scripts]));
});
