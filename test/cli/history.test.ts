import { describe, expect, it } from 'vitest';
import { repoAt } from '../support/fixtures.ts';
import { Repo } from '../support/repo.ts';

function history(repo, ...args) {
  const { status, stdout, output } = repo.guard(['history', '--json', ...args]);
  expect(status, output).toBe(0);
  return JSON.parse(stdout);
}

const subjects = (entries) => entries.map(({ subject }) => subject);

/** A repository of one commit for each [subject, files], a day apart from 1 January 2026. */
function imported(commits) {
  const data = (text) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const input = commits.map(([subject, files], day) => {
    const changes = Object.entries(files).map(([path, text]) =>
      text === null ? `D ${path}\n` : `M 100644 inline ${path}\n${data(text)}`,
    );
    const committer = `committer A <a@example.com> ${Date.UTC(2026, 0, 1 + day) / 1000} +0000`;
    return `commit refs/heads/main\n${committer}\n${data(subject)}${changes.join('')}`;
  });
  const repo = Repo.create({}, '--bare');
  expect(repo.run('git', ['fast-import', '--quiet'], { input: input.join('') }).status).toBe(0);
  return repo;
}

describe('before the guard is installed', () => {
  const repo = repoAt(1);
  const context = repo.read('AGENTS.md');
  repo.write({ 'count.rb': 'puts 1\n' }).commitUnguarded('Work');
  repo.write({ 'AGENTS.md': null }).commitUnguarded('Tidy \x1b[2J');
  repo.write({ 'CLAUDE.md': context }).commitUnguarded('Restore').commitUnguarded('Empty');
  repo.git('checkout', '-qb', 'topic');
  repo.write({ 'CLAUDE.md': null }).commitUnguarded('Tidy again');
  repo.git('checkout', '-q', 'main');
  repo.git('merge', '-q', '--no-ff', '-m', 'Merge topic', 'topic');

  it('previews what would have been refused, a merged branch by its net effect', () => {
    const { timeline, refused, months, missing } = history(repo);
    expect(timeline.map(({ level, earned }) => `L${level} ${earned}`).join()).toBe(
      'L1 22,L1 22,L0 15,L1 22,L1 22,L0 15',
    );
    expect(refused.map(({ subject, findings }) => [subject, findings.map(({ path }) => path)])).toEqual([
      ['Tidy \x1b[2J', ['AGENTS.md']],
      ['Merge topic', ['CLAUDE.md']],
    ]);
    expect(months.flatMap(({ repeatedLosses }) => repeatedLosses)).toEqual([refused[0].findings[0].rule]);
    expect(months.at(-1).mergeWait.count).toBe(1);
    expect(missing).toEqual([expect.stringContaining('no record of a verify run')]);
  });

  it('draws a chart, keeps subjects as text, and changes nothing', () => {
    const { stdout } = repo.write({ 'AGENTS.md': 'Not committed.\n' }).guard(['history']);
    expect(stdout).toContain('6 commits: L1 Documented, 22/108 → L0 Unharnessed, 15/108');
    expect(stdout).toMatch(/level 1─+0─+1─+0─+\n/);
    expect(stdout).toMatch(/L1 → L0 {2}\w{9} [\d-]{10} {2}Tidy \\u001b\[2J/);
    expect(repo.git('status', '--porcelain')).toBe('?? AGENTS.md');
  });

  it('judges the oldest commit of a range, but not the edge of a shallow clone', () => {
    const { refused, missing } = history(repo, 'topic', '--limit', '1');
    expect([subjects(refused), missing[0]]).toEqual([['Tidy again'], expect.stringContaining('Older commits')]);
    const shallow = new Repo();
    shallow.git('clone', '-q', '--depth=1', `file://${repo.dir}`, '.');
    expect(history(shallow)).toMatchObject({ refused: [], timeline: [{ earned: 15 }] });
    expect(history(shallow).missing[0]).toContain('shallow');
  });
});

it('lists accepted losses with their reasons, and the time from red to green', () => {
  const repo = repoAt(1).write({ '.harness-guard/config.yml': 'verify:\n  - { name: ready, run: test -f ready }\n' });
  const update = (...flags) => {
    repo.git('add', '-A');
    expect(repo.guard(['baseline', 'update', ...flags]).status).toBe(0);
  };
  update();
  repo.commitUnguarded('Guard').write({ 'AGENTS.md': null });
  update('--lower', '--reason', 'It moved to the wiki');
  repo.commitUnguarded('Drop the context file');
  expect([repo.guard(['verify']).status, repo.write({ ready: '' }).guard(['verify']).status]).toEqual([1, 0]);

  const { accepted, refused, months } = history(repo);
  expect(refused).toEqual([]);
  expect(accepted).toMatchObject([{ subject: 'Drop the context file', reason: 'It moved to the wiki' }]);
  expect(accepted[0].losses).toContainEqual({ protection: 'level', from: 1, to: 0 });
  expect(months.at(-1)).toMatchObject({ losses: 1, redToGreen: { count: 1 } });
  expect(repo.guard(['history']).stdout).toContain('Reason: It moved to the wiki');
});

it('walks a long history in a bare repository, carrying skipped commits along', () => {
  const context = repoAt(1).read('AGENTS.md');
  const special = {
    0: { 'AGENTS.md': context },
    // These two only come to matter when a later commit names the script.
    100: { 'scripts/stop.sh': 'exit 0\n' },
    120: {
      '.cursor/hooks.json': JSON.stringify({ version: 1, hooks: { stop: [{ command: 'sh scripts/stop.sh' }] } }),
    },
    251: { 'AGENTS.md': null },
  };
  const repo = imported(Array.from({ length: 300 }, (_, n) => [`c${n}`, special[n] ?? { [`src/${n % 9}.c`]: `${n}` }]));
  const { timeline, refused } = history(repo);
  expect([0, 119, 120, 250, 251, 299].map((n) => timeline[n].earned)).toEqual([21, 21, 31, 31, 24, 24]);
  expect(subjects(refused)).toEqual(['c251']);
  expect(subjects(history(repo, '--since', '2026-10-26').timeline)).toEqual(['c298', 'c299']);
  expect(history(repo, '--since', '2027-01')).toMatchObject({ timeline: [], missing: [expect.any(String)] });
});

it('judges with files that were read, or only written, long before', () => {
  const hooks = (command) => JSON.stringify({ version: 1, hooks: { beforeShellExecution: [{ command }] } });
  const gate = `grep -q sudo && echo '{"permission":"deny"}'\n`;
  const special = {
    0: { '.cursor/hooks.json': hooks('sh a.sh'), 'a.sh': gate, 'b.sh': 'true\n' },
    199: { 'b.sh': gate },
    201: { '.cursor/hooks.json': hooks('sh b.sh') },
    400: { 'a.sh': 'true\n' },
    401: { 'b.sh': 'true\n' },
  };
  const repo = imported(Array.from({ length: 402 }, (_, n) => [`c${n}`, special[n] ?? { 'count.c': `${n}` }]));
  expect(subjects(history(repo).refused)).toEqual(['c401']);
});

it.each([
  [[], 'no commit yet'],
  [['nowhere'], '"nowhere" is not a commit'],
  [['--limit', '0'], '--limit takes'],
  [['--since', 'last week'], '--since takes'],
])('exits 2 for %j', (args, message) => {
  const { status, stderr } = Repo.create().guard(['history', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

it('refuses a commit that only switches a linter off in a source file, where the config says so', () => {
  const config = 'rules: { sensors/file-suppressed: block }\n';
  const repo = imported([
    ['Start', { '.harness-guard/config.yml': config, 'a.js': 'run();\n' }],
    ['Silence', { 'a.js': '/* eslint-disable */\nrun();\n' }],
  ]);
  expect(subjects(history(repo).refused)).toEqual(['Silence']);
});
