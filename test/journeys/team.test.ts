// The baseline as a team lives with it: no chores, no conflicts, and a record that is true.
import { describe, expect, it } from 'vitest';
import { acceptedText, BASELINE, findings, guarded, lockIn, push, recorded, update } from '../support/guarded.ts';
import { coverage, library, skill, workflow } from '../support/library.mjs';
import { ENTRY, newFolder, Repo } from '../support/repo.ts';

const CI = '.github/workflows/ci.yml';
const skillAt = (name) => `.claude/skills/${name}/SKILL.md`;
const [RENEW, WEED, LEND] = ['renew', 'weed', 'lend'].map(skillAt);
const lower = (reason, ...flags) => ['--lower', '--reason', reason, ...flags];
const acceptedFiles = (repo) => repo.git('ls-files', '.harness-guard/accepted').split('\n').filter(Boolean);
const testsBy = (...commands) => ({ [CI]: workflow('npm run lint', 'npm run types', ...commands) });
const doctor = (repo) =>
  JSON.parse(repo.guard(['doctor', '--json']).stdout).problems.flatMap(({ id }) =>
    id.startsWith('baseline/') ? id : [],
  );

/** The variables under which the guard believes that it is this day. */
function onDay(day) {
  const clock = new Repo(newFolder()).write({
    'clock.cjs': `const Real = Date;
globalThis.Date = class extends Real { constructor(...args) { super(...(args.length ? args : ['${day}T12:00:00Z'])); } };`,
  });
  return { env: { NODE_OPTIONS: `--require ${clock.path('clock.cjs')}` } };
}

describe('the floor', () => {
  it('holds what has reached the default branch, also under a new name, and lets an experiment go', () => {
    const repo = recorded()
      .write({ [LEND]: skill('lend') })
      .commitUnguarded();
    repo.addRemote();
    repo.git('switch', '-qc', 'topic');
    const renamed = skill('lend').replace('name: lend', 'name: loan');
    repo.write({ [LEND]: null, [skillAt('loan')]: renamed, [skillAt('try')]: skill('try') }).commitUnguarded();
    repo.write({ [skillAt('loan')]: null, [skillAt('try')]: null });
    expect(findings(repo)).toEqual([`block skills ${skillAt('loan')}`, `warn skills ${skillAt('try')}`]);
    const tip = repo.git('rev-parse', 'HEAD');
    expect(findings(repo.commitUnguarded(), '--base', tip)).toContain(`block skills ${skillAt('try')}`);
  });

  it('asks for an update only when the level rises', () => {
    const repo = guarded([], { [CI]: null });
    expect(repo.write({ [LEND]: skill('lend'), [RENEW]: skill('renew', 40) }).commit().output).toBe('');
    expect(doctor(repo)).toEqual([]);
    expect(repo.write({ [CI]: library[CI] }).commit().output).toMatch(/The level rose to L\d\. .* baseline update\n$/);
    expect(doctor(repo)).toEqual(['baseline/unlocked-gain']);
  });

  it('holds no file that git ignores', () => {
    const repo = Repo.create({ 'README.md': '# Library\n', '.gitignore': '.claude\n' });
    expect(repo.guard(['install', '--agents=claude']).status).toBe(0);
    expect(repo.exists('.claude/settings.json')).toBe(true);
    expect(doctor(repo.commitUnguarded())).toEqual([]);
  });

  it('passes a range that renames, updates, and renames back', () => {
    const repo = recorded();
    const start = repo.git('rev-parse', 'HEAD');
    lockIn(repo.write({ [RENEW]: null, [skillAt('extend')]: skill('renew').replace('name: renew', 'name: extend') }));
    repo.write({ [RENEW]: skill('renew'), [skillAt('extend')]: null }).commitUnguarded();
    expect(findings(repo, '--base', start)).toEqual([]);
  });

  it('knows a rename that a squashed merge put into the same commit as another baseline', () => {
    const repo = recorded();
    const raised = repo.read(BASELINE).replace(/^# The floor/, '# Still the floor');
    const renamed = skill('renew').replace('name: renew', 'name: extend');
    repo.write({ [BASELINE]: raised, [RENEW]: null, [skillAt('extend')]: renamed }).commitUnguarded();
    expect(update(repo).stdout).toMatch(/Replaced:\n +skill renew .*, by "skill extend/);
  });
});

describe('what takes a protection over', () => {
  const takenOver = () =>
    recorded().write({ ...testsBy('ruby tools/run.rb all'), 'tools/run.rb': 'exit system(*ARGV)\n' });

  it.each([
    ['before any update', (repo) => repo.commitUnguarded()],
    ['after an update', lockIn],
  ])('cannot go in its turn %s, unless the protection comes back', (_name, commit) => {
    const repo = commit(takenOver());
    expect(doctor(repo)).toEqual([]);
    expect(findings(repo.write(testsBy()))).toEqual([expect.stringMatching(/^block .*ci\.yml$/)]);
    expect(findings(repo.write(testsBy('npm test')))).not.toContainEqual(expect.stringMatching(/^block/));
  });

  it('is named in the baseline, and cannot be taken out by hand', () => {
    const repo = takenOver();
    expect(update(repo).stdout).toMatch(/Held by what took over:\n.*vitest.*, by ".*run\.rb/);
    const held = repo.commitUnguarded().read(BASELINE);
    const edited = held.replace(/ {2}- name: .*\n {4}held by:\n( {6}- .*\n)+/g, '');
    expect(findings(repo.write({ [BASELINE]: edited }))).toEqual([`block guard ${BASELINE}`]);
  });

  it.each([
    ['before any update', (repo) => repo.commitUnguarded()],
    ['after an update', lockIn],
  ])("may be another repository's workflow, which holds the level too, %s", (_name, commit) => {
    const call = 'on: [push, pull_request]\njobs:\n  all:\n    uses: acme/platform/.github/workflows/node.yml@v1\n';
    const repo = recorded();
    const start = repo.git('rev-parse', 'HEAD');
    expect(findings(repo.write({ [CI]: call }))).toEqual([`warn ci ${CI}`]);
    expect(findings(commit(repo), '--base', start)).toEqual([`warn ci ${CI}`]);
    expect(doctor(repo)).toEqual([]);
    expect(repo.read(BASELINE)).toContain('level: 4');
    expect(findings(repo.write({ [CI]: null }))).toContainEqual(expect.stringMatching(/^block .*ci\.yml$/));
    expect(findings(repo.write({ [CI]: library[CI] }))).not.toContainEqual(expect.stringMatching(/^block/));
  });

  it('is the file itself, if the guard sees nothing in it', () => {
    const [SETTINGS, GATE, MOVED] = ['settings.json', 'gate.sh', 'hooks/gate.sh'].map((name) => `.claude/${name}`);
    const repo = recorded();
    const start = repo.git('rev-parse', 'HEAD');
    lockIn(repo.write({ [GATE]: 'exit 0\n' }), '--not-a-loss', '--reason', 'It still refuses');
    expect(repo.read(BASELINE)).toContain(`- the file ${GATE}`);

    expect(findings(repo.write({ [GATE]: null, [MOVED]: 'exit 0\n' }).edit(SETTINGS, GATE, MOVED))).toEqual([]);
    expect(lockIn(repo).read(BASELINE)).toContain(`- the file ${MOVED}`);
    expect(findings(repo, '--base', start)).toEqual([]);
    expect(update(repo).stdout).not.toContain('Held');

    const { PreToolUse: _gate, ...hooks } = library[SETTINGS].hooks;
    repo.write({ [SETTINGS]: { ...library[SETTINGS], hooks } });
    expect(findings(repo)).toContain(`block guard ${MOVED}`);
    expect(findings(repo.commitUnguarded(), '--base', start).join()).toContain('block agent-hooks');
    repo.git('reset', '-q', '--soft', 'HEAD~');
    expect(update(repo, ...lower('The sandbox is enough')).status).toBe(0);
    expect(findings(repo)).toEqual([]);
    expect(repo.read(BASELINE)).not.toContain('hook gate');
  });

  it('keeps the protection after --not-a-loss, also within one push', () => {
    const repo = recorded();
    const start = repo.git('rev-parse', 'HEAD');
    repo.write({ '.claude/gate.sh': 'acme-policy --stdin || true\n' });
    lockIn(repo, '--not-a-loss', '--reason', 'It answers in JSON');
    expect(acceptedText(repo)).toContain('It answers in JSON');
    expect([doctor(repo), findings(repo, '--base', start)]).toEqual([[], []]);
    const { hooks, ...settings } = library['.claude/settings.json'];
    repo.write({ '.claude/settings.json': { ...settings, hooks: { PostToolUse: hooks.PostToolUse } } });
    const refusal = expect.stringMatching(/^block .*settings\.json$/);
    expect(findings(repo)).toContainEqual(refusal);
    expect(findings(repo.commitUnguarded(), '--base', start)).toContainEqual(refusal);
    lockIn(repo, ...lower('No gate now', '--base', start));
    expect([findings(repo, '--base', start), acceptedText(repo).includes('JSON')]).toEqual([[], false]);
  });
});

describe('accepted losses', () => {
  it("take this change's losses and leave the old ones, however often the command runs", () => {
    const repo = recorded()
      .write({ [WEED]: null })
      .commitUnguarded()
      .write({ 'vitest.config.ts': coverage(80) });
    update(repo, ...lower('Generated code'));
    expect(update(repo, ...lower('Again')).stdout).toContain('There was no new loss');
    expect(acceptedText(repo)).not.toMatch(/weed|Again/);
    expect(doctor(repo.commitUnguarded())).toEqual(['baseline/standing-loss']);
  });

  it('leave the old ones alone when the loss that was meant is not staged', () => {
    const repo = recorded()
      .write({ [WEED]: null })
      .commitUnguarded()
      .write({ [RENEW]: null });
    const { status, stderr } = repo.guard(['baseline', 'update', ...lower('Renewals are automatic')]);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${RENEW} is not staged`)]);
    expect(acceptedFiles(repo)).toEqual([]);
  });

  it('list no check of the score that merely follows, and two of them merge with no driver', () => {
    const repo = recorded();
    repo.git('branch', 'topic');
    lockIn(repo.write({ [RENEW]: null, [WEED]: null }), ...lower('No skills'));
    expect([
      acceptedFiles(repo).length,
      acceptedText(repo).includes('SKL-'),
      repo.read(BASELINE).includes('SKL-01'),
    ]).toEqual([2, false, false]);
    expect(findings(repo, '--base', 'topic')).toEqual([]);
    repo.git('switch', '-q', 'topic');
    lockIn(repo.write(testsBy()), ...lower('They run elsewhere'));
    repo.git('merge', '--no-edit', 'main');
    expect([findings(repo, '--base', 'main'), doctor(repo)]).toEqual([[], []]);
  });

  it("lie in their package's folder, and excuse nothing from another's", () => {
    const config = 'packages/api/tsconfig.json';
    const repo = recorded({
      'packages/api/package.json': {},
      'packages/api/a.ts': '\n',
      [config]: library['tsconfig.json'],
    });
    update(repo.write({ [config]: { compilerOptions: { strict: false } } }), ...lower('Old code'));
    expect(acceptedFiles(repo)).toEqual([
      expect.stringMatching(/^\.harness-guard\/accepted\/packages\/api\/[\w-]+\.yml$/),
    ]);
    repo.git('mv', '.harness-guard/accepted/packages/api', '.harness-guard/accepted/packages/web');
    expect(findings(repo)).toEqual([`block sensors ${config}`]);
  });

  it('mask a secret in the reason, and keep the comments that people add', () => {
    const repo = recorded().write({ [RENEW]: null });
    update(repo, ...lower('It leaked API_TOKEN=hunter2hunter2'));
    const [file] = acceptedFiles(repo);
    lockIn(repo.write({ [file]: `${repo.read(file)}# See the incident.\n` }));
    expect(acceptedText(repo)).toMatch(/API_TOKEN=…[\s\S]*See the incident/);
  });

  it.each([
    [['--lower', '--reason', 'why'], '"why" is no reason'],
    [['--not-a-loss'], 'a reason is needed'],
    [lower('Flaky', '--until', '2999-02-30'), 'a day of the calendar'],
    [lower('Flaky', '--until', '2020-01-01'), 'is past'],
    [['--not-a-loss', '--reason', 'Flaky', '--until', '2999-01-01'], '--until goes with --lower'],
  ])('are not written for %j', (flags, message) => {
    expect(update(Repo.create(), ...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it.runIf(process.platform === 'linux')('ask for the reason on a terminal', () => {
    const repo = recorded().write({ [RENEW]: null });
    repo.git('add', '-A');
    const command = `'${process.execPath}' '${ENTRY}' baseline update --lower --reason why`;
    expect(repo.run('script', ['-qec', command, '/dev/null'], { input: 'Nobody renews\n' }).status).toBe(0);
    expect(acceptedText(repo)).toContain('reason: Nobody renews');
  });
});

describe('a temporary loss', () => {
  const [DUE, LATE] = ['2999-01-31', '2999-02-01'];
  const temporary = (repo) =>
    lockIn(repo.write({ 'vitest.config.ts': coverage(80) }), ...lower('Flaky', '--until', DUE));

  it('is shown before its day, warns every commit after it, and then refuses a range until it is back', () => {
    const repo = temporary(guarded());
    expect(doctor(repo)).toEqual(['baseline/temporary-loss']);
    expect(push(repo).status).toBe(0);
    const commitOn = (day, text) => repo.write({ 'src/loan.ts': text }).commit(onDay(day));
    const checkOn = (day) => repo.guard(['check', '--base', 'origin/main', '--format', 'markdown'], onDay(day));
    expect([commitOn(DUE, '1\n').output, commitOn(DUE, '2\n').output]).toEqual(['', '']);
    expect(checkOn(DUE)).toMatchObject({ status: 0, stdout: expect.stringMatching(/Temporary losses[\s\S]*Flaky/) });
    for (const text of ['3\n', '4\n']) {
      expect(commitOn(LATE, text)).toMatchObject({ status: 0, stderr: expect.stringContaining('guard/overdue') });
    }
    expect(checkOn(LATE).status).toBe(1);
    expect(repo.write({ 'vitest.config.ts': coverage(90) }).commit(onDay(LATE)).output).toBe('');
    expect(checkOn(LATE).status).toBe(0);
  });

  it('is accepted again in place of its old record', () => {
    const repo = temporary(recorded());
    expect(repo.guard(['baseline', 'update', ...lower('For good')], onDay(LATE)).status).toBe(0);
    expect(acceptedText(repo).match(/^(reason|until): .*/gm)).toEqual(['reason: For good']);
    expect(findings(repo)).toEqual([]);
  });

  it("is renewed without taking somebody else's old loss along", () => {
    const repo = temporary(recorded())
      .write({ [WEED]: null })
      .commitUnguarded();
    const renewal = ['baseline', 'update', ...lower('Still flaky', '--until', '2999-03-01')];
    expect(repo.guard(renewal, onDay(LATE)).status).toBe(0);
    expect(acceptedText(repo)).toContain('until: 2999-03-01');
    expect(acceptedText(repo)).not.toContain('weed');
  });

  it('does not become permanent when its file is deleted or broken', () => {
    const repo = temporary(recorded());
    const [file] = acceptedFiles(repo);
    expect(findings(repo.write({ [file]: null }))).toEqual([`block guard ${file}`]);
    expect([update(repo).status, repo.git('status', '--porcelain')]).toEqual([0, '']);
    expect(findings(repo.edit(file, DUE, 'next week'))).toEqual([`block guard ${file}`]);
    expect(update(repo)).toMatchObject({ status: 2, stderr: expect.stringContaining(file) });
    repo.commitUnguarded().commitUnguarded();
    expect([findings(repo), findings(repo, '--base', 'HEAD^')]).toEqual([
      [`warn guard ${file}`],
      [`block guard ${file}`],
    ]);
  });
});

it('explain says how a protection stands', () => {
  const repo = recorded()
    .write({ [WEED]: null })
    .commitUnguarded();
  const explain = (...words) => repo.guard(['explain', ...words]).stdout;
  expect(explain('skill renew has a verification step')).toMatch(
    /Baseline +recorded\n +Now +present\n +Written +\.claude\/skills\/renew/,
  );
  expect(explain('weed', 'verification')).toMatch(/Now +absent, which is below the floor\. \.claude\/skills\/weed/);
  expect(explain('skill')).toMatch(/^\d+ protections match:\n/);
  expect(repo.guard(['explain', 'no such thing']).status).toBe(2);
});
