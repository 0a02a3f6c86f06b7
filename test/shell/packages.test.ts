import { describe, expect, it } from 'vitest';
import { routes, summaries, trace } from './support.ts';

const single = {
  'package.json': {
    scripts: {
      test: 'vitest run',
      prelint: 'tsc',
      lint: 'eslint .',
      check: 'npm run lint && npm test',
      soft: 'vitest || true',
      loop: 'npm run loop && jest',
      format: 'prettier .',
      'test:own': 'node run.js',
    },
  },
  'run.js': '',
};

describe('one package', () => {
  it.each([
    ...[
      'npm test',
      'npm t',
      'npm run -s test',
      'npm run-script test --silent',
      'pnpm test',
      'yarn test',
      'bun run test',
    ].map((text) => [text, ['vitest test']]),
    ['node --run test', ['vitest test']],
    ['bun test', ['bun test test']],
    ['npm run lint', ['tsc types', 'eslint lint']],
    ['npm run soft', ['vitest test muted at package.json:7']],
    ['echo\nnpm test || true', ['vitest test muted at ci.yml:2']],
    ['npm run loop', ['jest test']],
    ['npm run format', ['prettier inert']],
    ['npm run format --check', ['prettier inert']],
    ['npm run format -- --check', ['prettier format']],
    ['pnpm format --check', ['prettier format']],
    ['npm run test:own', ['run.js test']],
    ['npm run gone --if-present', ['npm gone inert missing']],
    ['yarn typecheck', ['yarn typecheck inert missing']],
    ['yarn jest', ['jest test']],
    ['pnpm exec tsc', ['tsc types']],
    ['bun run.js', ['run.js unknown']],
    ['npm ci && pnpm install && yarn && bun install', ['npm inert', 'pnpm inert', 'yarn inert', 'bun inert']],
    ['pnpm audit', ['npm audit audit']],
    ['cd made-later && npm test', ['npm test test in made-later']],
  ])('%s', async (text, expected) => expect(await summaries(text, single)).toEqual(expected));

  it('keeps the way to each command', async () => {
    expect((await routes('CI=1 npm run check', single)).at(-1)).toBe(
      'CI=1 npm run check (ci.yml:1) > npm test (package.json:6) > vitest run (package.json:3)',
    );
    expect(await trace('pnpm vitest -t "a b"', single)).toMatchObject([
      { text: "pnpm vitest -t 'a b'", argv: ['vitest', '-t', 'a b'], via: [] },
    ]);
  });
});

const workspace = {
  'package.json': { name: 'root', workspaces: ['apps/*', 'libs/*', '!libs/old'], scripts: { test: 'ava' } },
  'apps/web/package.json': { name: '@x/web', scripts: { test: 'vitest' }, dependencies: { '@x/ui': '*' } },
  'libs/ui/package.json': { name: '@x/ui', scripts: { test: 'jest', build: 'tsup' } },
  'libs/old/package.json': { name: 'old', scripts: { test: 'mocha' } },
};
const [WEB, UI] = ['vitest test in apps/web', 'jest test in libs/ui'];

describe('workspaces', () => {
  it.each([
    ['npm test --workspaces --if-present', [WEB, UI]],
    ['npm -w apps/web test', [WEB]],
    ['npm run test --workspace=@x/ui', [UI]],
    ['npm --prefix apps/web test', [WEB]],
    ['cd apps/web; npm test', [WEB]],
    ['pnpm -r test', [WEB, UI]],
    ['pnpm -C libs/ui run test', [UI]],
    ['pnpm --filter web test', [WEB]],
    ['pnpm --filter "@x/web..." test', [WEB, UI]],
    ['pnpm --filter "...^@x/ui" test', [WEB]],
    ['pnpm -F "./libs/*" test', [UI]],
    ['pnpm --filter "!@x/ui" test', [WEB]],
    ['pnpm --filter "...[origin/main]" test', [WEB, UI]],
    ['pnpm --filter nothing test', ['pnpm test inert missing']],
    ['pnpm --filter web exec tsc', ['tsc types in apps/web']],
    ['cd apps/web && pnpm -w test', ['ava test']],
    ['yarn workspace @x/ui test', [UI]],
    ['yarn workspaces foreach -A run test', [WEB, UI]],
    ['yarn --cwd apps/web test', [WEB]],
    ['bun run --filter "*" test', [WEB, UI]],
  ])('%s', async (text, expected) => expect(await summaries(text, workspace)).toEqual(expected));
});
