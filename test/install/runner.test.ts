// The committed runner in a clone that has no guard, or an older one than the repository asks for.
import fs from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { claudeCall, commands } from '../agent/support.ts';
import { Repo } from '../support/repo.ts';

function installed(files, ...flags) {
  const repo = Repo.create({ 'README.md': '# Shop\n', ...files }).commitUnguarded();
  const { status, output } = repo.guard(['install', ...flags]);
  expect(status, output).toBe(0);
  return repo.commitUnguarded();
}

function cloneOf(repo) {
  const clone = new Repo();
  clone.git('clone', '-q', repo.dir, '.');
  return clone;
}

const hook = (repo, name, payload, env = {}) =>
  repo.run('sh', [repo.path('.harness-guard/run.sh'), 'agent', name, '--tool', 'claude'], {
    input: typeof payload === 'string' ? payload : JSON.stringify(payload),
    env,
  });
const gate = (repo, command) => hook(repo, 'gate', claudeCall(repo.dir, 'Bash', { command }));
const dependingOn = (wants) => ({ 'package.json': { devDependencies: { 'harness-guard': wants } } });
const tarballIn = (repo) => repo.git('ls-files', '*.tgz');

describe('with a copy of the guard in the repository', () => {
  let origin: Repo;
  beforeAll(() => {
    origin = installed({}, '--agents=claude', '--vendor');
  });

  it("the agent's first hook installs it, wires git's hooks, and changes no committed file", () => {
    const clone = cloneOf(origin);
    expect(gate(clone, 'touch a')).toMatchObject({ status: 0, output: '' });
    expect(gate(clone, 'git push --force').stdout).toContain('"deny"');
    expect(clone.guard(['doctor']).output).toContain('is live');
    expect(clone.git('status', '--short')).toBe('');
  });

  it('takes the tarball that package.json depends on', () => {
    const repo = installed(dependingOn('file:tools/guard.tgz'), '--agents=claude');
    fs.cpSync(origin.path(tarballIn(origin)), repo.path('tools/guard.tgz'));
    expect(gate(cloneOf(repo.commitUnguarded()), 'git push --force').stdout).toContain('"deny"');
  });

  it('replaces an older guard', () => {
    const clone = cloneOf(origin);
    gate(clone, 'ls');
    clone.write({ '.git/harness-guard/bundle/version.txt': '0.0.9\n', '.git/harness-guard/bundle/gate.cjs': '' });
    expect(gate(clone, 'git push --force').stdout).toContain('"deny"');
  });

  it('does not take a damaged tarball for a guard', () => {
    const clone = cloneOf(origin).write({ [tarballIn(origin)]: 'not a tarball\n' });
    expect(gate(clone, 'git push --force')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not installed'),
    });
  });
});

describe('with no copy', () => {
  let clone: Repo;
  beforeAll(() => {
    clone = cloneOf(installed(dependingOn('^1.0.0'), '--agents=claude'));
  });

  it.each(commands`
    npm install
    npm ci --no-audit 2>&1 | tail -n 5
    cd src && ls -la; git status
    grep -rn "a|b" src
    sed -n '1,20p' README.md
  `)('lets through %s', (command) => expect(gate(clone, command).status).toBe(0));

  it.each(commands`
    touch a
    npm install left-pad
    npm install --ignore-scripts
    pnpm install
    npm install && git push --force
    npm installx
    ls & git push --force
    ls⏎git push --force
    cat a > b
    cat "$(git push --force)"
    cat \"; git push --force; \"
    ls # "⏎git push --force⏎# "
    git diff "--output=a"
    git diff --out""put=a
    rg --pre ./run x
    sed -n 1p -i a
  `)('denies %s', (command) =>
    expect(gate(clone, command)).toMatchObject({ status: 2, stderr: expect.stringContaining('Fix: npm install') }),
  );

  it('lets a tool read but not write, and blocks no prompt or stop', () => {
    const statusOf = (tool) => hook(clone, 'gate', { toolName: tool, toolArgs: '{"path":"a"}' }).status;
    expect(['view', 'create', 'apply_patch'].map(statusOf)).toEqual([0, 2, 2]);
    expect(['start', 'gate', 'stop'].map((name) => hook(clone, name, '{').status)).toEqual([0, 2, 1]);
  });
});

describe('a commit says when the pin has moved past this clone', () => {
  const warningAfter = (repo, files) => {
    repo.write(files).commitUnguarded();
    return repo.write({ 'notes.md': JSON.stringify(files) }).commit().stderr;
  };

  it('in package.json', () => {
    const repo = installed(dependingOn('^0.0.1'));
    repo.write({ '.git/harness-guard/bundle/version.txt': '1.9.0\n' });
    for (const wants of ['^1.9.0', '1.8.20', 'github:acme/harness-guard#1234567'])
      expect(warningAfter(repo, dependingOn(wants))).toBe('');
    expect(warningAfter(repo, dependingOn('^1.10.0'))).toBe(
      '⚠ harness-guard: this clone runs 1.9.0, and the repository has moved to 1.10.0. Fix: npm install\n',
    );
  });

  it('in the pipeline', () => {
    const repo = installed({}, '--ci=github', '--from', 'harness-guard@0.0.1');
    const pipeline = '.github/workflows/harness-guard.yml';
    expect(warningAfter(repo, { [pipeline]: repo.read(pipeline).replaceAll('@0.0.1', '@99.0.0') })).toContain(
      'moved to 99.0.0. Fix: npx --yes --package harness-guard@99.0.0 harness-guard install\n',
    );
  });

  it('as a tarball', () => {
    const repo = installed({}, '--vendor');
    const newer = '.harness-guard/harness-guard-99.0.0-0123abcd.tgz';
    expect(warningAfter(repo, {})).toBe('');
    expect(warningAfter(repo, { [tarballIn(repo)]: null, [newer]: 'new\n' })).toContain(
      `moved to 99.0.0. Fix: npx --yes --package ./${newer} harness-guard install\n`,
    );
  });
});
