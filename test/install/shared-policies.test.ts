import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { CONFIG, findings, recorded } from '../support/guarded.ts';
import { cleanEnv, ENTRY, Repo } from '../support/repo.ts';

const RAIL = { id: 'no-debugger', forbid: 'debugger', reason: 'Remove it' };
const POLICY = {
  'harness-guard.yml': { extends: ['./rails/common.yml'], rules: { 'tests/*': 'block' } },
  'rails/common.yml': { guardrails: [RAIL] },
  'README.md': 'Not part of the policy.',
};

function published(files = POLICY) {
  const policy = Repo.create(files).commitUnguarded();
  policy.git('tag', 'v1');
  return policy;
}

const extending = (source, more = {}) => ({ [CONFIG]: { extends: [source], ...more } });
const fetch = (repo) => repo.guard(['policy', 'fetch']);
const copies = (repo) =>
  repo
    .git('ls-files', '-co', '.harness-guard/policies')
    .split('\n')
    .map((path) => path.split('/').slice(3).join('/'));

it('fetches a policy from git, applies it offline, and judges its update', () => {
  const policy = published();
  const source = `git+file://${policy.dir}#v1`;
  const repo = recorded().write(extending(source));
  expect(findings(repo)).toEqual([`block guard ${CONFIG}`]);
  expect(repo.guard(['check']).stdout).toContain('policy fetch');

  expect(fetch(repo).status).toBe(0);
  expect(copies(repo)).toEqual(['harness-guard.yml', 'origin.yml', 'rails/common.yml']);
  expect(findings(repo)).toEqual([]);
  expect(findings(repo.commitUnguarded().write({ 'src/new.ts': 'debugger;\n' }))).toEqual([
    'block guardrails src/new.ts',
  ]);

  policy.write({ 'rails/common.yml': {} }).commitUnguarded().git('tag', 'v2');
  repo.git('rm', '-qf', 'src/new.ts');
  expect(fetch(repo.write(extending(source.replace('#v1', '#v2')))).status).toBe(0);
  expect(findings(repo)).toEqual([expect.stringMatching(/^block guard \.harness-guard\/policies\/.*common\.yml$/)]);

  expect(fetch(repo.write({ [CONFIG]: {} })).status).toBe(0);
  repo.git('add', '-A');
  expect(copies(repo)).toEqual(['']);
});

it('refuses to loosen what is inherited, also in the change that adopts it', () => {
  const source = `git+file://${published({ ...POLICY, 'more.yml': { verify: [{ name: 'test', run: 'npm test' }] } }).dir}#v1`;
  const repo = recorded().write(extending(source, { rules: { 'tests/skipped': 'warn' } }));
  fetch(repo);
  expect(findings(repo)).toEqual([`block guard ${CONFIG}`]);
  fetch(repo.write(extending(source, { guardrails: [{ ...RAIL, files: 'src/old/**' }] })));
  expect(findings(repo)).toEqual([`block guard ${CONFIG}`]);
  fetch(repo.write(extending(`${source}:more.yml`, { verify: [{ name: 'test', run: 'npm run quick' }] })));
  expect(findings(repo)).toEqual([`warn guard ${CONFIG}`]);
});

it.each([
  ['an unknown tag', () => `git+file://${published().dir}#v9`, "couldn't find remote ref v9"],
  [
    'a broken policy',
    () => `git+file://${published({ 'harness-guard.yml': 'rulez: {}' }).dir}#v1`,
    'harness-guard.yml:1: unknown key',
  ],
  ['no pinned version', () => 'npm:@acme/policy@^1', 'npm:NAME@EXACT-VERSION'],
  ['a credential', () => 'git+https://me:word@example.com/a.git#v1', 'no credential'],
])('names the file and the cause for %s, and writes nothing', (_name, source, cause) => {
  const repo = Repo.create(extending(source()));
  const { status, stderr } = fetch(repo);
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(`${CONFIG}:2: `) });
  expect(stderr).toContain(cause);
  expect(copies(repo)).toEqual(['']);
});

it("fetches a package from the project's registry, and runs none of its scripts", async () => {
  const repo = Repo.create(extending('npm:@acme/policy@1.2.0'));
  const manifest = { name: '@acme/policy', version: '1.2.0', scripts: { postinstall: `touch ${repo.dir}/ran` } };
  const files = Object.entries({ ...POLICY, 'package.json': manifest }).map(([path, text]) => [
    `package/${path}`,
    text,
  ]);
  const { dir } = Repo.create(Object.fromEntries(files));
  execFileSync('tar', ['-czf', 'policy.tgz', 'package'], { cwd: dir });
  const registry = createServer(({ url, headers }, response) => {
    const versions = { '1.2.0': { ...manifest, dist: { tarball: `http://${headers.host}/policy.tgz` } } };
    response.end(url.endsWith('.tgz') ? readFileSync(`${dir}/policy.tgz`) : JSON.stringify({ ...manifest, versions }));
  });
  await new Promise((listening) => registry.listen(0, '127.0.0.1', listening));
  repo.write({ '.npmrc': `registry=http://127.0.0.1:${registry.address().port}/\nupdate-notifier=false\n` });
  await promisify(execFile)(process.execPath, [ENTRY, 'policy', 'fetch'], { cwd: repo.dir, env: cleanEnv }).finally(
    () => registry.close(),
  );
  expect(copies(repo)).toEqual(['harness-guard.yml', 'origin.yml', 'rails/common.yml']);
  expect(repo.git('ls-files', '-o', 'ran')).toBe('');
});
