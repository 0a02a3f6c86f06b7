import { expect, it } from 'vitest';
import { findings, recorded } from '../support/guarded.ts';
import { PROJECT, Repo } from '../support/repo.ts';

const CI = '.github/workflows/ci.yml';
const weakened = () => recorded().edit(CI, 'npm test', 'npm test || true');

/** A project that depends on the package. */
function consumer(files) {
  const project = Repo.create({ 'node_modules/.keep': '', ...files });
  project.run('ln', ['-s', PROJECT, 'node_modules/harness-guard']);
  return project;
}

it('exports check and score, which return what --json prints', () => {
  const repo = weakened().commitUnguarded();
  const project = consumer({
    'use.mjs': `import { check, score } from 'harness-guard';
      const cwd = process.argv[2];
      const failure = await check({ cwd, base: 'nowhere' }).catch(({ message }) => message);
      console.log(JSON.stringify([await check({ cwd, base: 'HEAD~1' }), await check({ cwd }), await score({ cwd }), failure]));`,
  });
  const { status, stdout } = project.run(process.execPath, ['use.mjs', repo.dir]);
  const printed = (...args) => JSON.parse(repo.guard([...args, '--json']).stdout);
  const expected = [printed('check', '--base', 'HEAD~1'), printed('check'), printed('score')];
  expect(JSON.parse(stdout)).toEqual([...expected, '"nowhere" is not a commit of this repository.']);
  expect([status, expected[0].verdict]).toEqual([0, 'refuse']);
});

it('ships types that stand alone', () => {
  const project = consumer({
    'use.mts': `import { check, score } from 'harness-guard';
      export const rule: string | undefined = (await check({ base: 'main' })).findings[0]?.rule;
      export const level: string = (await score()).level.index;`,
  });
  const { stdout } = project.run(`${PROJECT}/node_modules/.bin/tsc`, [
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    'use.mts',
  ]);
  expect(stdout.trim()).toMatch(
    /^use\.mts\(3,\d+\): error TS2322: Type 'number' is not assignable to type 'string'\.$/,
  );
});

it('judges the working tree on request, and otherwise names what is not staged', () => {
  const repo = weakened();
  expect(repo.guard(['check'])).toMatchObject({ status: 0, stderr: expect.stringContaining(`not judged: ${CI}.`) });
  expect(repo.guard(['check', '--working-tree'])).toMatchObject({ status: 1, stdout: expect.stringContaining(CI) });
  expect(repo.git('diff', '--cached')).toBe('');
  expect(findings(repo)).toEqual([`block ci ${CI}`]);
  expect(repo.guard(['check']).stderr).toBe('');
});

it('sets a git alias that works in a subfolder of a linked worktree, and removes only its own', () => {
  const repo = recorded();
  repo.guard(['install']);
  repo.commitUnguarded().git('worktree', 'add', '-q', '../linked-alias');
  const linked = new Repo(repo.path('../linked-alias')).edit(CI, 'npm test', 'npm test || true');
  const { status, stdout } = linked.run('git', ['harness-guard', 'check', '--working-tree'], { cwd: 'src' });
  expect({ status, stdout }).toEqual({
    status: 1,
    stdout: expect.stringContaining('git harness-guard baseline update'),
  });

  repo.guard(['uninstall']);
  expect(repo.git('config', '--local', '--list')).not.toContain('alias');
  repo.git('config', 'alias.harness-guard', 'status');
  for (const command of ['install', 'uninstall']) repo.guard([command]);
  expect(repo.git('config', 'alias.harness-guard')).toBe('status');
});
