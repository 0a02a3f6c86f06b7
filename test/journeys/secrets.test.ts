import { expect, it } from 'vitest';
import { readCall } from '../../src/shell/call.ts';
import { guarded, push } from '../support/guarded.ts';
import { workflow } from '../support/library.mjs';
import { readFrom } from '../support/memory.ts';
import { Repo } from '../support/repo.ts';

const SETTINGS = '.claude/settings.json';
const BASELINE = '.harness-guard/baseline.yml';
const TOKEN = ['ghp', 'Zq8Lm3Vx7Rt2Bn5Kd9Wc4Hy6Pf1Js0Ga3Ue7'].join('_');
const ruleWith = (password) => `Bash(psql postgres://admin:${password}@db.example.com/shop:*)`;
const denying = (...deny) => ({ [SETTINGS]: { permissions: { deny } } });
const SECRETS = /sunshine|moonlight|starfish|seahorse|Zq8Lm3/;
const FORMAT_1 = `version: 1
level: 0
checks: []
protections:
  claude deny shell: [deploy ghp_…, psql postgres://admin:sunshine@db.example.com/shop *]
  credentials: [GitHub token = -1]
`;

it('prints and stores no password, and still tells one rule from another', () => {
  const workflowWith = (more) =>
    `on: pull_request\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: API_PASSWORD=starfish npx vitest run${more}\n` +
    `      - run: npx jest --reporters "$DB_PASSWORD"${more}\n        env: { DB_PASSWORD: seahorse }\n`;
  const repo = Repo.create({
    ...denying(ruleWith('sunshine'), ruleWith('moonlight')),
    '.github/workflows/ci.yml': workflowWith(''),
    '.harness-guard/config.yml': 'verify: []\n',
  });
  repo.commitUnguarded().guard(['install']);
  expect(repo.commit().status).toBe(0);
  repo
    .write({ ...denying(ruleWith('sunshine')), '.github/workflows/ci.yml': workflowWith(' || true') })
    .git('add', '-A');

  const reports = ['text', 'json', 'github', 'sarif', 'markdown'].map((name) =>
    repo.guard(['check', '--format', name]),
  );
  for (const { status, stdout } of reports) expect([status, stdout.includes('db.example.com')]).toEqual([1, true]);
  const commands = [
    'doctor',
    'doctor --json',
    'baseline show',
    'baseline show --json',
    'baseline update --lower --reason Moved',
  ];
  const others = commands.map((line) => repo.guard(line.split(' ')));
  expect(repo.commit().status).toBe(0);
  for (const { output } of [...reports, ...others, repo.guard(['history', '--json'])])
    expect(output).not.toMatch(SECRETS);
  const stored = ['.harness-guard', '.git/harness-guard/cache'];
  expect(repo.run('grep', ['-rlE', SECRETS.source, ...stored])).toMatchObject({ status: 1, output: '' });

  // The loss that was accepted does not excuse its sibling.
  expect(repo.write(denying()).commit().status).toBe(1);
});

it('opens a baseline of format 1 that holds a password, or a token masked with no tag', () => {
  const repo = Repo.create({ ...denying(ruleWith('sunshine'), `Bash(deploy ${TOKEN})`), [BASELINE]: FORMAT_1 });
  repo.commitUnguarded();
  expect(repo.guard(['doctor', '--json']).stdout).not.toContain('baseline/standing-loss');
  expect(repo.write(denying()).guard(['doctor', '--json']).stdout).toContain('baseline/standing-loss');
});

it('keeps what it derived from a file with a password, without the password', () => {
  const repo = Repo.create(denying(ruleWith('sunshine'), ruleWith('Moon.Light')));
  repo.commitUnguarded();
  const check = () => repo.guard(['check', '--json']);
  repo.write(denying(ruleWith('sunshine'))).git('add', '-A');
  const cold = check();
  const cache = repo.read('.git/harness-guard/cache/derivations');
  expect(cache).toContain('db.example.com');
  expect(cache).not.toMatch(/sunshine|moon.{1,5}light/i);
  expect(JSON.parse(cold.stdout).findings).toHaveLength(1);
  expect(check().stdout).toBe(cold.stdout);
  expect(repo.read('.git/harness-guard/cache/derivations')).toBe(cache);
});

it('stores no password that only the base of a range has', () => {
  const repo = Repo.create({ '.github/workflows/ci.yml': workflow('API_PASSWORD=starfish npx vitest run') });
  repo.commitUnguarded().edit('.github/workflows/ci.yml', 'API_PASSWORD=starfish ', '').commitUnguarded();
  repo.guard(['check', '--base', 'HEAD~1']);
  const cache = repo.read('.git/harness-guard/cache/derivations');
  expect(cache).toContain('npx vitest run');
  expect(cache).not.toMatch(SECRETS);
});

it.each(['--token starfish', '--token=a/./starfish', 'postgres://admin:starfish@db.example.com/shop'])(
  'stores no password that may as well be a path, as in %s',
  (given) => {
    const CI = '.github/workflows/ci.yml';
    const repo = guarded([], { [CI]: workflow('npm test', 'pytest') });
    const leaks = () => repo.run('grep', ['-rl', 'starfish', '.git/harness-guard/cache']).output;
    for (const command of [`pytest ${given}`, 'pytest']) {
      expect(repo.write({ [CI]: workflow('npm test', command) }).commit().status).toBe(0);
      expect(leaks()).toBe('');
      expect(push(repo.write({ '.git/harness-guard/cache': null })).status).toBe(0);
      expect(leaks()).toBe('');
    }
  },
);

it('takes no URL for the path of a program', () => {
  const repo = guarded([], {
    '.github/workflows/ci.yml': workflow('docker run img postgres://u:starfish@db', 'pytest'),
  });
  expect(repo.write({ 'notes.txt': 'one\n' }).commit().status).toBe(0);
  expect(repo.run('grep', ['-rl', 'starfish', '.git/harness-guard/cache']).output).toBe('');
});

it.each([
  ['export DB_PASSWORD := "starfish"', '$(MAKE) unit'],
  ['export DB_PASSWORD ?= starfish\\1', 'true'],
  ['DB_PASSWORD := starfish', 'echo $(DB_PASSWORD) > .password'],
  ['DB_PASSWORD= starfish', 'echo $(DB_PASSWORD) > .password'],
  ['DB_PASSWORD    = starfish # local', 'echo $(DB_PASSWORD) > .password'],
  ['API_TOKEN?=starfish\nexport T = $(API_TOKEN)', '$(MAKE) unit'],
  ['PW := starfish', 'cd db && \\\n\tmysql -p$(PW) shop'],
])('stores no password of a Makefile that has %j', (assignment, recipe) => {
  const Makefile = `${assignment}\ntest: unit\n\t${recipe}\nunit:\n\tpytest\n`;
  const repo = Repo.create({ Makefile, '.github/workflows/ci.yml': workflow('make test') });
  const check = () => repo.guard(['check', '--json']).stdout;
  repo.commitUnguarded().edit('Makefile', 'pytest', '-pytest').git('add', '-A');
  const cold = check();
  expect(cold).toContain('ci/cannot-fail');
  expect(repo.run('grep', ['-rl', 'starfish', '.git/harness-guard/cache'])).toMatchObject({ status: 1, output: '' });
  expect(check()).toBe(cold);
});

it('still finds a path that only looks like a password', () => {
  const files = { 'suite/a_test.py': '', 'suite/unit/b_test.py': '' };
  const pathsIn = (word) =>
    readFrom(files, (tree) => readCall(tree, { cwd: '', tool: 'pytest', argv: ['pytest', '--no-auth', word] })).paths;
  const words = ['suite', 'suite/unit', 'suite/a_test.py', 'other'];
  expect(words.map(pathsIn)).toEqual([['suite'], ['suite/unit'], ['suite/a_test.py'], ['']]);
});

it('stores no password that JSON escapes', () => {
  const repo = Repo.create({
    'package.json': { scripts: { test: 'vitest run', seed: 'psql postgres://admin:a\\seahorse@db.example.com/shop' } },
    '.github/workflows/ci.yml': workflow('npm test', `DB_PASSWORD='a"starfish' npx eslint .`),
  });
  const check = () => repo.guard(['check', '--json']).stdout;
  repo.commitUnguarded().edit('.github/workflows/ci.yml', 'eslint .', 'eslint . || true').git('add', '-A');
  const cold = check();
  const cache = repo.read('.git/harness-guard/cache/derivations');
  expect(cache).toContain('db.example.com');
  expect(cache).not.toMatch(SECRETS);
  expect(check()).toBe(cold);
});
