import fs from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { newFolder, Repo } from '../support/repo.ts';

const NODE = {
  'package.json': { name: 'shop', scripts: { lint: 'eslint .', typecheck: 'tsc --noEmit', test: 'vitest run' } },
  'package-lock.json': {},
  'src/billing/total.ts': '',
  'test/total.test.ts': '',
};
const SKILL = '.claude/skills/add-endpoint/SKILL.md';

const add = (repo, ...args) => repo.guard(['add', ...args]);
const points = (repo) => JSON.parse(repo.guard(['score', '--json']).stdout).score.earned;
const fillIn = (repo, path) =>
  repo.write({ [path]: repo.read(path).replace(/\[TODO \(fill in\): (.*?)\]/g, (_, what) => `Here is ${what}.`) });

test('templates hold the real layout and commands, and earn points only once filled in', () => {
  const repo = Repo.create(NODE).commitUnguarded();
  const bare = points(repo);
  for (const args of [['context'], ['skill', 'add-endpoint'], ['decisions']]) expect(add(repo, ...args).status).toBe(0);
  const spans = (path) => [...new Set(repo.read(path).match(/(?<=`)\S[^`\n]*(?=`)/g))].filter((one) => /^\w/.test(one));
  const commands = ['npm run lint', 'npm run typecheck', 'npm test'];
  expect(spans('AGENTS.md')).toEqual(['src/', 'src/billing/', 'test/', ...commands]);
  expect(spans(SKILL)).toEqual(commands);
  expect(repo.read('AGENTS.md')).toContain('(DECISIONS.md)');
  expect(points(repo)).toBe(bare);

  repo.commitUnguarded();
  for (const path of ['AGENTS.md', SKILL, 'DECISIONS.md']) fillIn(repo, path).git('add', path);
  expect(points(repo)).toBe(bare + 7 + 9);
  expect(JSON.parse(repo.guard(['check', '--json']).stdout).findings).toEqual([]);
});

test.each([
  [['context'], { 'CLAUDE.md': 'Mine.\n' }],
  [['context'], { 'AGENTS.md': 'Mine.\n', '.gitignore': 'AGENTS.md\n' }],
  [['skill', 'add-endpoint'], { [SKILL]: 'Mine.\n' }],
  [['decisions'], { 'DECISIONS.md': 'Mine.\n' }],
  [['ci'], { 'README.md': 'No commands.\n' }],
  [['ci'], { ...NODE, '.gitlab-ci.yml': 'a:\n  script: echo\n' }],
])('add %j writes nothing beside %j', (args, files) => {
  const repo = Repo.create(files).commitUnguarded();
  expect(add(repo, ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining('Nothing was written') });
  expect(repo.git('status', '--porcelain')).toBe('');
  for (const [path, text] of Object.entries(files)) if (typeof text === 'string') expect(repo.read(path)).toBe(text);
});

test.each([
  [[]],
  [['contxt']],
  [['skill']],
  [['ci', 'x']],
  ...['../x', 'Big', 'a--b', '', 'a'.repeat(65)].map((name) => [['skill', name]]),
])('add %j is bad usage', (args) => {
  const repo = Repo.create();
  expect(add(repo, ...args).status).toBe(2);
  expect(fs.readdirSync(repo.dir)).toEqual(['.git']);
});

test.each([
  ['.claude', ['skill', 'a']],
  ['.github', ['ci']],
  ['.gitignore', ['hygiene']],
])('nothing is written through a link at %s that leaves the repository', (path, args) => {
  const [repo, outside] = [Repo.create(NODE), newFolder()];
  fs.symlinkSync(path === '.gitignore' ? `${outside}/file` : outside, repo.path(path));
  expect(add(repo, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining('link') });
  expect(fs.readdirSync(outside)).toEqual([]);
});

test('a skill goes beside the others, and a dry run writes nothing', () => {
  const repo = Repo.create({ '.agents/skills/a/SKILL.md': 'One.\n' });
  expect(add(repo, 'skill', 'b', '--dry-run').stdout).toContain('Would write .agents/skills/b/SKILL.md');
  expect(repo.exists('.agents/skills/b')).toBe(false);
});

test('appended lines keep the line endings, the link and the exceptions, and come once', () => {
  const repo = Repo.create({ '.gitignore': '\uFEFFdist\r\n!.env.test', 'CLAUDE.md': '# Shop\r\n', '.env.sample': '' });
  fs.symlinkSync('CLAUDE.md', repo.path('AGENTS.md'));
  for (const kind of ['hygiene', 'decisions', 'hygiene', 'decisions']) add(repo, kind);
  expect(repo.read('.gitignore')).toBe(
    '\uFEFFdist\r\n!.env.test\r\n\r\n# Env files hold secrets.\r\n.env\r\n.env.*\r\n!.env.test\r\n!.env.example\r\n!.env.sample\r\n',
  );
  expect(repo.read('CLAUDE.md')).toMatch(/^# Shop\r\n\r\nRead \[DECISIONS.md\][^\n]*\r\n$/);
  expect(fs.readlinkSync(repo.path('AGENTS.md'))).toBe('CLAUDE.md');
  expect(repo.git('check-ignore', '.env', 'a/.env.local', '.env.test', '.env.sample')).toBe('.env\na/.env.local');
});

test('hygiene says which env files git still tracks', () => {
  expect(add(Repo.create({ '.env': 'A=1\n' }).commitUnguarded(), 'hygiene').stdout).toContain('git rm --cached .env');
});

test.each([
  [NODE, ['actions/setup-node@v4', 'npm ci', 'npm run lint', 'npm run typecheck', 'npm test']],
  [{ 'go.mod': 'module a\n' }, ['actions/setup-go@v5', 'go vet ./...', 'go test ./...']],
  [
    { 'api/pyproject.toml': '[tool.ruff]\n[tool.pytest.ini_options]\n', 'api/uv.lock': '', 'api/test_app.py': '' },
    [
      'actions/setup-python@v5',
      'astral-sh/setup-uv@v6',
      'uv sync --locked --all-extras',
      'cd api && uv run ruff check .',
      'cd api && uv run pytest',
    ],
  ],
])('the pipeline for stack %# sets it up, then runs each check as a step', (files, expected) => {
  const repo = Repo.create(files);
  const bare = points(repo);
  expect(add(repo, 'ci').status).toBe(0);
  const { steps } = parse(repo.read('.github/workflows/ci.yml')).jobs.check;
  expect(steps.map(({ uses, run }) => uses ?? run)).toEqual(['actions/checkout@v4', ...expected]);
  expect(points(repo)).toBe(bare + 11);
  expect(add(repo, 'ci').status).toBe(1);
});
