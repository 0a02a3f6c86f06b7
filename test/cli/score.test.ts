import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { fixtureFolder, repoAt } from '../support/fixtures.ts';
import { Repo } from '../support/repo.ts';

function report(repo, args = [], options = {}) {
  const { status, stdout, output } = repo.guard(['score', '--json', ...args], options);
  expect(status, output).toBe(0);
  return JSON.parse(stdout);
}

const passing = ({ checks }) => checks.filter(({ passed }) => passed).map(({ id }) => id);
const gained = (whole) => passing(whole.effective).filter((id) => !passing(whole).includes(id));
const COMMAND = { '.claude/commands/review.md': 'Review the change.\n' };

describe('what is scored', () => {
  it.each([
    [0, 14],
    [1, 22],
    [2, 44],
    [3, 63],
    [4, 94],
  ])('the L%i fixture, alike in git, in a subfolder and outside git', (level, earned) => {
    const repo = repoAt(level);
    const { checks, ...whole } = report(repo);
    expect([whole.level.index, whole.score.earned]).toEqual([level, earned]);
    expect(report(repo).checks, 'from the cache').toEqual(checks);
    expect(report(repo, [fixtureFolder(level)]).checks).toEqual(checks);
    expect(report(repo.write({ '.git': null })).checks).toEqual(checks);
  });

  it('the files on disk, committed or not, also with a warm cache', () => {
    const repo = repoAt(1);
    report(repo);
    repo.write({ 'README.md': null, LICENSE: 'Mine.\n', 'AGENTS.md': 'Short.\n' });
    expect(passing(report(repo)).join(' ')).toBe('CTX-01 CTX-08 HYG-03 HYG-04 HYG-05 HYG-06 HYG-07');
  });

  it('HEAD in a bare repository', () => {
    expect(report(repoAt(1).addRemote()).score.earned).toBe(22);
  });

  it('the folder itself where there is no git', () => {
    const { stdout, stderr } = repoAt(1).guard(['score'], { env: { PATH: '' } });
    expect([stdout, stderr]).toEqual([expect.stringContaining('22/108'), expect.stringContaining('plain folder')]);
  });

  it.each([
    ['in git', '.', () => Repo.create()],
    ['outside git', '.', () => new Repo()],
    ['in a subfolder', 'app', () => Repo.create()],
    ['in an ignored subfolder', 'app', () => Repo.create({ '.gitignore': 'app\n' })],
  ])('ignored files toward the effective score only, %s', (_where, folder, create) => {
    const repo = create();
    new Repo(repo.path(folder)).write({
      ...COMMAND,
      '.gitignore': '.claude/\n*.json\n',
      'web/.gitignore': '!tsconfig.json\n',
      'web/tsconfig.json': '{}',
      'web/biome.json': '{}',
    });
    const whole = report(repo, [folder]);
    expect(passing(whole).filter((id) => /SNS|SKL/.test(id))).toEqual(['SNS-03']);
    expect([gained(whole), whole.scopes.effective]).toEqual([['SKL-03'], ['repo', 'personal']]);
  });

  it('reports a file that it cannot read, and then passes no gate', () => {
    const repo = repoAt(1).write({ '.mcp.json': ' '.repeat(3 << 20) });
    expect(report(repo).verdicts.maturity).toMatchObject({ status: 'incomplete', reasons: [{ path: '.mcp.json' }] });
    const { status, stderr } = repo.guard(['score', '--min-level', '1']);
    expect([status, stderr]).toEqual([2, expect.stringContaining('.mcp.json cannot be read: it is larger than 2 MiB')]);
  });
});

describe('the effective score', () => {
  const home = new Repo().write({ 'dotfiles/commands/review.md': 'Review.\n', '.claude/CLAUDE.md': 'Be brief.\n' });
  fs.symlinkSync('../dotfiles/commands', home.path('.claude/commands'));
  fs.symlinkSync('.', home.path('dotfiles/commands/loop'));
  const env = { HOME: home.dir };

  it('adds the home folder only when asked, following its links', () => {
    const repo = repoAt(0);
    expect(gained(report(repo, [], { env }))).toEqual([]);
    const whole = report(repo, ['--scope', 'user'], { env });
    expect([gained(whole), whole.effective.detectedHarnesses]).toEqual([['CTX-01', 'SKL-03'], ['claude-code']]);
    const moved = { CLAUDE_CONFIG_DIR: home.path('dotfiles') };
    expect(
      gained(report(repo.write({ '.harness-score.json': { scopes: { user: true } } }), [], { env: moved })),
    ).toEqual(['SKL-03']);
  });

  it('adds extra roots, loses to the repository on the same path, and can be the gate', () => {
    const extraRoots = [{ id: 'team', path: fixtureFolder(1) }];
    const repo = repoAt(0).write({ '.harness-score.json': { extraRoots } });
    const status = (...args) => repo.guard(['score', '--min-level', '1', ...args]).status;
    expect([status(), status('--gate', 'effective')]).toEqual([1, 0]);
    expect(repo.guard(['score']).stdout).toContain('Effective  L1 Documented, 21/108 (19%), from repo + team');
    expect(gained(report(repo.write({ 'AGENTS.md': 'Short.\n' })))).toEqual([]);
  });

  it('is incomplete when an extra root is missing, which leaves maturity alone', () => {
    const repo = repoAt(1).write({ 'other.json': { extraRoots: [{ id: 'team', path: 'gone' }], gate: 'effective' } });
    const status = (...args) => repo.guard(['score', '--config', 'other.json', '--min-level', '1', ...args]).status;
    expect([status(), status('--gate', 'maturity')]).toEqual([2, 0]);
  });
});

describe('reports', () => {
  it('lists what opens the next level first, in the terminal', () => {
    const [head, rest] = repoAt(2).guard(['score']).stdout.split('Also open');
    expect(head).toContain('  context  █████████████████░░░  85%  17/20\n');
    expect(head).toContain('L3 Sensing needs sensors ≥ 60%; ci ≥ 50%.');
    expect(head.match(/\b[A-Z]+-\d\d/g)).toEqual(['SNS-01', 'SNS-02', 'SNS-03', 'CI-01', 'CI-02']);
    expect(rest).toMatch(/HYG-05 \+2 {2}A licence\n +There is no licence file at the root.\n +Fix: Add a LICENSE/);
  });

  it('compares with a saved report, and names the cause if it is not UTF-8', () => {
    const repo = repoAt(1);
    const saved = report(repo);
    fs.writeFileSync(repo.path('old.json'), `\ufeff${JSON.stringify(saved)}`, 'utf16le');
    expect(repo.guard(['score', '--diff', 'old.json'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/old\.json.*utf-8/),
    });
    fs.writeFileSync(repo.path('old.json'), `\ufeff${JSON.stringify(saved)}`);
    const { baseline, diff } = report(repo.write({ ...COMMAND, 'README.md': null }), ['--diff', 'old.json']);
    expect(baseline).toEqual(saved);
    expect(diff).toMatchObject({
      level: { before: 1, after: 1, beforeName: 'Documented', delta: 0 },
      score: { before: { earned: 22 }, after: { earned: 24 }, deltaEarned: 2, deltaPercent: 2 },
      checksChanged: [
        { id: 'CTX-07', points: 1, change: 'newly-failing' },
        { id: 'SKL-03', points: 3, change: 'newly-passing' },
      ],
      maturityModelChanged: false,
      presetChanged: false,
    });
    expect(diff.dimensions.map(({ delta }) => delta)).toEqual([-5, 18, 0, 0, 0, 0]);
    repo.write({ '.harness-score.json': { rules: { 'CTX-07': 'off' } } });
    const { stdout } = repo.guard(['score', '--diff', 'old.json']);
    expect(stdout).toMatch(/Turned off: CTX-07.*22\/108 → 24\/107 \(\+2\).*totals do not compare/s);
    expect(stdout).not.toContain('now fails');
  });

  it('writes Markdown and a badge, also below --min-level', () => {
    const repo = repoAt(2);
    const { status, stdout } = repo.guard(['score', '--quiet', '--md', 'r.md', '--badge', 'b.svg', '--min-level', '3']);
    expect([status, stdout]).toEqual([1, '']);
    expect(repo.read('r.md')).toBe(repo.guard(['score', '--md', '-']).stdout);
    expect(repo.read('r.md')).toContain('| Context &amp; Guides | 17/20 (85%) |');
    expect(repo.read('b.svg')).toContain('<title>harness: L2 Guided</title>');
  });

  it('keeps repository text as text', () => {
    const repo = repoAt(0).write({ '.cursor/rules/\x1b[2J<b>|x.mdc': 'No frontmatter.\n' });
    expect(repo.guard(['score']).stdout).toContain('\\u001b[2J<b>|x.mdc');
    expect(repo.guard(['score', '--md', '-']).stdout).toContain('&lt;b&gt;\\|x.mdc');
  });
});

it.each([
  [['nowhere'], {}, '"nowhere" is not a folder'],
  [['--min-level', '5'], {}, '--min-level takes one of 0, 1, 2, 3, 4'],
  [['--scope', 'user,all'], {}, '--scope takes one of'],
  [['--gate', 'total'], {}, '--gate takes one of'],
  [['--diff', 'gone.json'], {}, 'Cannot read gone.json'],
  [['--diff', 'a.json'], { 'a.json': { name: 'a' } }, 'a.json is not a score report'],
  [['--md', 'no/such/folder.md'], {}, 'no/such/folder.md'],
  [[], { '.harness-score.json': { gate: 'maturity', scope: {} } }, '.harness-score.json:3: unknown key "scope"'],
])('exits 2 for %j with %j', (args, files, message) => {
  const { status, stderr } = new Repo().write(files).guard(['score', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
