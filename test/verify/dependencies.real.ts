// The guard's checkout, with what the real pnpm and the real Python install.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { cleanEnv, newFolder, PROJECT, Repo } from '../support/repo.ts';
import { passed, project, verifyHead } from './support.ts';

const sawTheCommit = { status: 1, stdout: expect.stringContaining('saw committed') };

it("runs a pnpm workspace's committed code: linked, injected, and loaded by a package of the store", () => {
  const PATH = `${path.join(PROJECT, 'test/managers/node_modules/.bin')}:${cleanEnv.PATH}`;
  const loader = new Repo().write({
    'package/package.json': { name: 'loader', version: '1.0.0', bin: 'cli.js' },
    'package/cli.js': '#!/usr/bin/env node\nconsole.log("loader saw", require("core"))',
  });
  loader.run('tar', ['czf', 'loader.tgz', 'package']);
  const user = (name, more) => ({
    name,
    scripts: { test: `node -p '"${name} saw " + require("core")'` },
    dependencies: { core: 'workspace:*' },
    ...more,
  });
  const repo = project('pnpm -r test; loader; echo theirs >> node_modules/loader/cli.js; false', {
    'package.json': { private: true, devDependencies: { loader: `file:${loader.path('loader.tgz')}` } },
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    'packages/core/package.json': { name: 'core', version: '1.0.0' },
    'packages/core/index.js': 'module.exports = "committed"',
    'packages/linked/package.json': user('linked'),
    'packages/injected/package.json': user('injected', { dependenciesMeta: { core: { injected: true } } }),
  });
  expect(repo.run('pnpm', ['install', '--offline'], { env: { PATH } })).toMatchObject(passed);
  fs.writeFileSync(repo.commitUnguarded().path('packages/core/index.js'), 'module.exports = "draft"');
  const seen = ({ stdout }) => [...new Set(stdout.match(/\w+ saw \w+/g))].sort();
  const all = (what) => ['injected', 'linked', 'loader'].map((name) => `${name} saw ${what}`);
  expect(seen(verifyHead(repo, { PATH }))).toEqual(all('committed'));
  expect(repo.read('node_modules/loader/cli.js')).not.toContain('theirs');
  expect(seen(repo.guard(['verify'], { env: { PATH } }))).toEqual(all('draft'));
});

describe('Python', () => {
  const files = { 'lib/shop/__init__.py': 'def main():\n    raise SystemExit("saw committed")\n' };
  const fix = { 'lib/shop/__init__.py': 'def main():\n    pass\n' };
  const run = 'python -c "import shop; shop.main()"';
  const active = (venv) => ({ VIRTUAL_ENV: venv, PATH: `${venv}/bin:${cleanEnv.PATH}` });

  function makeVenv(repo, venv, ...flags) {
    expect(repo.run('python3', ['-m', 'venv', ...flags, venv])).toMatchObject(passed);
    return new Repo(
      repo.run(`${venv}/bin/python`, ['-c', 'import site; print(site.getsitepackages()[0])']).stdout.trim(),
    );
  }

  it("keeps a venv's own pip from changing the user's venv", () => {
    const repo = project('. .venv/bin/activate; pip uninstall --yes pip; ! python -m pip --version');
    const site = makeVenv(repo, repo.path('.venv'));
    expect(verifyHead(repo)).toMatchObject(passed);
    expect(site.exists('pip/__init__.py')).toBe(true);
  });

  const finder = (repo) => ({
    '__editable__.shop.pth': 'import __editable___shop_finder\n',
    '__editable___shop_finder.py': `import sys\nMAPPING = {'shop': '${repo.path('lib')}'}\nsys.path.append(MAPPING['shop'])\n`,
  });
  function throughLink(repo) {
    const alias = path.join(newFolder(), 'alias');
    fs.symlinkSync(repo.dir, alias);
    return { 'shop.pth': `${alias}/lib\n` };
  }

  it.each([
    ['a .pth file, in the repository', '.venv', (repo) => ({ 'shop.pth': `${repo.path('lib')}\n` })],
    ['a relative .pth file', '.venv', () => ({ 'shop.pth': '../../../../lib\n' })],
    ['a compiled finder, outside the repository', path.join(newFolder(), 'venv'), finder],
    ['a .pth file that goes through a link', path.join(newFolder(), 'venv'), throughLink],
  ])('imports the commit in place of an editable install with %s', (_name, place, install) => {
    const repo = project(run, files).write(fix);
    const venv = repo.path(place);
    makeVenv(repo, venv, '--without-pip').write(install(repo));
    expect(repo.guard(['verify'], { env: active(venv) })).toMatchObject(passed);
    expect(verifyHead(repo, active(venv))).toMatchObject(sawTheCommit);
  });

  it('refuses where an install outside any venv would import files that differ', () => {
    const repo = project('python3 -c "import shop"', files);
    const env = { PYTHONUSERBASE: newFolder() };
    const site = repo.run('python3', ['-m', 'site', '--user-site'], { env }).stdout.trim();
    new Repo(site).write({ 'shop.pth': `${repo.path('lib')}\n` });
    expect(verifyHead(repo.write(fix), env)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(
        /shop.pth makes Python import your working tree.*: lib\/shop\/__init__.py\n.*git stash/,
      ),
    });
    expect(verifyHead(repo.write(files), env)).toMatchObject(passed);
    expect(repo.exists('lib/shop/__pycache__')).toBe(false);
  });
});
