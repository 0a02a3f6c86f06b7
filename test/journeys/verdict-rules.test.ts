import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  acceptedText,
  BASELINE,
  CONFIG,
  findings,
  guarded,
  lockIn,
  push,
  recorded,
  takeWayOut,
  update,
} from '../support/guarded.ts';
import { coverage, library, skill } from '../support/library.mjs';
import { ENTRY, Repo } from '../support/repo.ts';

const skillAt = (name) => `.claude/skills/${name}/SKILL.md`;
const [RENEW, WEED] = [skillAt('renew'), skillAt('weed')];
const lower = (reason) => ['--lower', '--reason', reason];
const renamed = { [RENEW]: null, [skillAt('extend')]: skill('renew').replace('name: renew', 'name: extend') };

describe('what is below the baseline', () => {
  it('an old loss blocks nothing new, stays on record, and --lower accepts it', () => {
    const repo = recorded()
      .write({ [RENEW]: null })
      .commitUnguarded();
    expect(findings(repo.write({ [skillAt('lend')]: skill('lend') }))).toEqual([]);
    expect(update(repo).stdout).toMatch(/Still below the floor.*\n +skill renew/);
    expect(repo.commitUnguarded().read(BASELINE)).toContain('skill renew');
    expect(update(repo, ...lower('Unused')).status).toBe(0);
    expect(repo.read(BASELINE)).not.toContain('skill renew');
    expect(findings(repo)).toEqual([]);
  });

  it('a gain that was never locked in only warns when it goes, also beside an old loss', () => {
    const repo = recorded()
      .write({ [RENEW]: null })
      .commitUnguarded();
    repo.write({ [skillAt('lend')]: skill('lend') }).commitUnguarded();
    expect(findings(repo.write({ [skillAt('lend')]: null }))).toEqual([`warn skills ${skillAt('lend')}`]);
  });

  it('context that moves behind a link loses no check of the score, unlike context that is cut', () => {
    const repo = recorded().write({ 'AGENTS.md': '# Library\n\nRead [the guide](docs/guide.md) first.\n' });
    expect(findings(repo)).toEqual([expect.stringContaining('AGENTS.md')]);
    expect(findings(repo.write({ 'docs/guide.md': library['AGENTS.md'] }))).toEqual([]);
  });

  it('a rename needs no update, its stand-in is protected, and a later update replaces the name', () => {
    const repo = recorded().write(renamed);
    expect(findings(repo)).toEqual([]);
    repo.commitUnguarded();
    expect(findings(repo.write({ [skillAt('extend')]: null }))).toEqual([`block skills ${skillAt('extend')}`]);
    repo.git('reset', '-q', '--hard');
    expect(update(repo).status).toBe(0);
    expect(repo.read(BASELINE)).not.toContain('skill renew');
    expect(findings(repo)).toEqual([]);
  });
});

describe('the base decides', () => {
  it.each([
    ['a protection that is still there', {}],
    ['an old loss', { [WEED]: null }],
  ])('taking %s out of the baseline by hand is refused, and update puts it back', (_name, earlier) => {
    const repo = recorded().write(earlier).commitUnguarded();
    expect(findings(repo.edit(BASELINE, /.*skill weed.*\n/, ''))).toEqual([`block guard ${BASELINE}`]);
    update(repo);
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  it.each([
    ['turned off', { rules: { 'skills/*': 'off' } }],
    ['ignored', { ignore: ['.claude/skills/**'] }],
    ['broken', 'rules: ['],
  ])('a loss is seen though the same change has the config %s', (_name, config) => {
    const repo = recorded().write({ [RENEW]: null, [CONFIG]: config });
    expect(findings(repo)).toEqual([`block guard ${CONFIG}`, `block skills ${RENEW}`]);
  });

  it('an accepted ignore takes what it hides out of the baseline', () => {
    const repo = recorded().write({ [CONFIG]: { ignore: ['.claude/skills/weed'] } });
    expect(update(repo, ...lower('A sample')).status).toBe(0);
    expect(repo.read(BASELINE)).not.toContain('skill weed');
    expect(findings(repo)).toEqual([]);
  });

  it('an accepted loss excuses its own change only, and goes when the protection is back', () => {
    const repo = lockIn(recorded().write({ 'vitest.config.ts': coverage(80) }), ...lower('Generated code'));
    expect(findings(repo.write({ 'vitest.config.ts': coverage(70) }))).toEqual(['block sensors vitest.config.ts']);
    expect(acceptedText(repo)).toContain('Generated code');
    expect(acceptedText(lockIn(repo.write({ 'vitest.config.ts': coverage(90) })))).toBe('');
  });

  it('an accepted loss of what the baseline does not list goes too, once all of it is back', () => {
    const focused = (count) => ({
      'test/fine.test.ts': ['a', 'b']
        .map((name, index) => `it${index < count ? '.only' : ''}('${name}', () => {});\n`)
        .join(''),
    });
    const repo = recorded(focused(0));
    lockIn(repo.write({ ...focused(2), [CONFIG]: { lowering: 'anyone' } }), ...lower('For now'));
    lockIn(repo.write({ ...focused(1), [CONFIG]: null }));
    expect(acceptedText(repo).match(/(?<=^path: ).*/gm)).toEqual(['test/fine.test.ts']);
    expect(acceptedText(lockIn(repo.write(focused(0))))).toBe('');
  });

  it('what goes under a rule that is off leaves the floor', () => {
    const repo = recorded({ [CONFIG]: { rules: { 'skills/*': 'off' } } })
      .write({ [RENEW]: null })
      .commitUnguarded();
    expect(update(repo).stdout).not.toContain('Still below');
    expect(findings(repo)).toEqual([]);
  });

  it('a second update keeps the losses that the first accepted', () => {
    const repo = recorded().write({ [RENEW]: null });
    update(repo, ...lower('Unused'));
    const first = repo.git('write-tree');
    expect([update(repo).status, repo.git('write-tree')]).toEqual([0, first]);
  });
});

describe('broken and missing files', () => {
  it('a broken config warns at every commit, and hides no loss', () => {
    const repo = guarded()
      .write({ [CONFIG]: 'verfy: []\n' })
      .commitUnguarded();
    for (const days of [14, 28]) {
      const { status, output } = repo.write({ 'src/loan.ts': `${days}\n` }).commit();
      expect([status, output]).toEqual([0, expect.stringContaining(`${CONFIG}:1`)]);
    }
    expect(repo.write({ [RENEW]: null }).commit().status).toBe(1);
  });

  it('a range is judged from the commit that first adds a baseline', () => {
    const repo = Repo.create(library).commitUnguarded();
    const start = repo.git('rev-parse', 'HEAD');
    lockIn(repo.write({ [RENEW]: null }).commitUnguarded());
    expect(findings(repo, '--base', start)).toEqual([]);
    expect(findings(repo.write({ [WEED]: null }).commitUnguarded(), '--base', start)).toEqual([`block skills ${WEED}`]);
  });

  it('a retirement is never silent, and one range may also delete its baseline', () => {
    const repo = guarded().write({ [BASELINE]: 'retired: Archived\n', [RENEW]: null });
    expect(repo.commit()).toMatchObject({ status: 0, stderr: expect.stringMatching(/is retired.*: Archived/s) });
    repo.write({ [BASELINE]: null }).commitUnguarded();
    expect(push(repo)).toMatchObject({ status: 0, stderr: expect.stringMatching(/is retired.*: Archived/s) });
  });

  it('a baseline from a newer release passes nothing, and is never written over', () => {
    const repo = recorded().edit(BASELINE, 'version: 2', 'version: 3').commitUnguarded();
    for (const result of [update(repo), repo.guard(['check'])]) {
      expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Upgrade') });
    }
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  it('an update that cannot stage leaves the file as it was', () => {
    const repo = recorded().write({ [skillAt('lend')]: skill('lend') });
    const before = repo.read(BASELINE);
    repo.git('add', '-A');
    expect(repo.write({ '.git/index.lock': '' }).guard(['baseline', 'update']).status).toBe(2);
    expect(repo.read(BASELINE)).toBe(before);
  });

  it('an unreadable file refuses only the change that made it so', () => {
    const repo = recorded().write({ '.github/workflows/big.yml': `# ${'x'.repeat(2 ** 21)}\n` });
    expect(findings(repo)).toEqual(['block guard .github/workflows/big.yml']);
    expect(findings(repo.commitUnguarded().write({ 'README.md': '# Books\n' }))).toEqual([]);
  });
});

describe('several bases and pushes', () => {
  it.each([
    ['a rebase', ['rebase', 'main'], (repo) => repo.guard(['baseline', 'update'])],
    ['a rebase, with its markers staged', ['rebase', 'main'], update],
    ['a squash, with its markers staged', ['merge', '--squash', 'main'], update],
  ])('update resolves a conflict with both sides in %s', (_name, command, resolve) => {
    const repo = recorded();
    repo.git('branch', 'topic');
    lockIn(repo.write({ [RENEW]: null, [skillAt('lend')]: skill('lend') }), ...lower('Main has no use'));
    repo.git('switch', '-q', 'topic');
    lockIn(repo.write({ [WEED]: null, [skillAt('mend')]: skill('mend') }), ...lower('Topic has no use'));
    expect(repo.run('git', command).status).toBe(1);
    expect(resolve(repo).status).toBe(0);
    expect([...new Set(repo.read(BASELINE).match(/skill \w+/g))]).toEqual(['skill lend', 'skill mend']);
    expect(acceptedText(repo).match(/\w+ has no use/g)).toEqual(['Main has no use', 'Topic has no use']);
    expect(findings(repo)).toEqual([]);
  });

  it.each([
    ['a forced push that drops a gain', (repo) => repo.git('reset', '-q', '--hard', 'HEAD^'), ['-f', 'main']],
    [
      'a branch that is not checked out',
      (repo) => {
        repo.git('switch', '-qc', 'topic');
        repo
          .write({ [RENEW]: null })
          .commitUnguarded()
          .git('switch', '-q', 'main');
      },
      ['topic'],
    ],
    [
      'a branch at the same commit as the one that is checked out',
      (repo) =>
        repo
          .write({ [RENEW]: null })
          .commitUnguarded()
          .git('switch', '-qc', 'topic'),
      ['main'],
    ],
  ])('the way out of %s runs once the reason is filled in', (_name, weaken, refs) => {
    const repo = lockIn(guarded().write({ [skillAt('lend')]: skill('lend') }));
    expect(push(repo).status).toBe(0);
    weaken(repo);
    const refusal = push(repo, refs).output;
    expect(takeWayOut(repo, refusal).status).toBe(0);
    expect(repo.commit().status).toBe(0);
    expect(push(repo, refs)).toMatchObject({ status: 0 });
  });

  it('the way out of "commit -a" runs once the reason is filled in in a subfolder, and stages no other work', () => {
    const repo = guarded().write({ [RENEW]: null, 'src/loan.ts': '14\n' });
    const commit = () => repo.run('git', ['commit', '-am', 'change'], { cwd: 'src' });
    const refusal = commit().output;
    expect(takeWayOut(repo, refusal, { cwd: 'src' }).status).toBe(0);
    expect(repo.git('diff', '--name-only')).toBe('src/loan.ts');
    expect(commit().status).toBe(0);
  });

  it.each([1, 2])('a loss is inherited between branches that merged each other (order %d)', (day) => {
    const repo = lockIn(recorded().write({ [skillAt('lend')]: skill('lend') }));
    const dated = (date, ...args) => repo.run('git', args, { env: { GIT_COMMITTER_DATE: `2090-01-0${date} 12:00` } });
    dated(day, 'commit', '--amend', '--no-edit');
    repo.git('switch', '-qc', 'topic', 'main^');
    dated(3 - day, 'commit', '--allow-empty', '-m', 'topic');
    repo.git('merge', '--no-edit', 'main');
    repo
      .write({ [skillAt('lend')]: null })
      .commitUnguarded()
      .git('switch', '-q', 'main');
    repo.git('merge', '--no-edit', 'topic~2');
    repo.git('merge', '--no-commit', 'topic');
    expect(findings(repo)).toEqual([]);
  });

  it("a push by URL knows that remote's default branch", () => {
    const repo = guarded();
    const sent = (ref) => repo.git('push', '-q', '--no-verify', 'origin', `HEAD:refs/heads/${ref}`);
    sent('trunk');
    repo.git('remote', 'set-head', 'origin', 'trunk');
    repo.write({ [RENEW]: null }).commitUnguarded();
    sent('topic');
    expect(repo.run('git', ['push', repo.git('remote', 'get-url', 'origin'), 'HEAD:trunk']).stderr).toContain(RENEW);
  });

  it('an agent cannot lower by naming a base at which anyone could', () => {
    const repo = recorded({ [CONFIG]: { lowering: 'anyone' } })
      .write({ [CONFIG]: {} })
      .commitUnguarded();
    repo.write({ [RENEW]: null }).git('add', '-A');
    const args = ['baseline', 'update', ...lower('In my way'), '--base', 'HEAD^'];
    expect(repo.guard(args, { env: { CURSOR_AGENT: '1' } }).status).toBe(1);
  });

  it("the way out of a pull request's trial merge accepts only the branch's own loss", () => {
    const repo = recorded();
    repo.git('switch', '-qc', 'topic');
    repo
      .write({ [RENEW]: null })
      .commitUnguarded()
      .git('switch', '-q', 'main');
    lockIn(repo.write({ [skillAt('lend')]: skill('lend') })).git('switch', '-q', '--detach');
    repo.git('merge', '--no-edit', 'topic');
    const refusal = repo.guard(['check', '--base', 'main']).output;
    repo.git('switch', '-q', 'topic');
    const { stdout } = takeWayOut(repo, refusal);
    expect(new Set(stdout.match(/skill \w+/g))).toEqual(new Set(['skill renew']));
  });

  it('a server refuses what a client let through', () => {
    const repo = recorded();
    const server = repo.addRemote();
    fs.writeFileSync(server.path('hooks/pre-receive'), `#!/bin/sh\nexec node '${ENTRY}' hook pre-receive\n`, {
      mode: 0o755,
    });
    expect(push(repo.write({ 'src/loan.ts': '14\n' }).commitUnguarded()).status).toBe(0);
    repo.write({ [RENEW]: null }).commitUnguarded();
    for (const ref of ['main', 'HEAD:refs/heads/topic']) {
      expect(push(repo, [ref])).toMatchObject({ status: 1, stderr: expect.stringContaining(RENEW) });
    }
    expect(push(lockIn(repo, ...lower('Unused'))).status).toBe(0);
  });

  it('an agent is told to ask a person, unless anyone may lower', () => {
    const env = { CURSOR_AGENT: '1' };
    const statuses = ['people', 'anyone'].map((lowering) => {
      const repo = recorded({ [CONFIG]: { lowering } }).write({ [RENEW]: null });
      repo.git('add', '-A');
      const asks = repo.guard(['check'], { env }).stdout.includes('Ask a person');
      return [asks, repo.guard(['baseline', 'update', ...lower('In my way')], { env }).status];
    });
    expect(statuses).toEqual([
      [true, 1],
      [false, 0],
    ]);
  });
});
