// Runners of many packages. Ruff stands for any check, and only the package "a" has a fault.
import { inCi, partly, withFlags } from './support.ts';

const member = (name, more = {}) => ({
  [`packages/${name}/package.json`]: { name, version: '1.0.0', scripts: { lint: 'ruff check .' }, ...more },
});
const workspace = (root) => ({
  'package.json': { name: 'top', private: true, ...root },
  ...member('a'),
  ...member('b'),
  'packages/a/a.py': 'import os\n',
  'packages/b/b.py': '',
});
const members = (globs, more = {}) => ({ 'pnpm-workspace.yaml': { packages: globs, ...more } });
const beforeLint = member('a', { scripts: { prelint: 'ruff check .', lint: 'echo' } });

const pnpm = { ...workspace(), ...members(['packages/*']) };
inCi('pnpm -r lint', pnpm, [
  'pnpm -r --no-bail --stream --workspace-concurrency 1 lint',
  'pnpm --parallel lint',
  'pnpm -F "./packages/**" --aggregate-output run lint',
  'pnpm -r --if-present lint:all',
  'pnpm --filter nothing lint',
  'pnpm -w --if-present lint',
  'pnpm -r exec ruff check .',
  partly('pnpm -r --config.script-shell=/bin/true lint'),
  partly('pnpm --filter "!a" lint'),
  partly('pnpm --filter "a^..." lint'),
  partly('pnpm -r --resume-from b lint'),
]);
inCi('pnpm -r lint', pnpm, {
  'a package that is no member': partly(members(['packages/*', '!packages/a'])),
  'a script renamed': partly(member('a', { scripts: { check: 'ruff check .' } })),
  'a shell that does nothing': members(['packages/*'], { scriptShell: '/bin/true' }),
});
inCi(
  'pnpm -F a lint',
  { ...pnpm, ...beforeLint },
  {
    'no scripts around it': members(['packages/*'], { enablePrePostScripts: false }),
    'the same in .npmrc': { '.npmrc': 'enable-pre-post-scripts=false\n' },
    'scripts ignored': { '.npmrc': 'ignore-scripts=true\n' },
  },
);

const yarn = (args) => `yarn install && yarn ${args}`;
inCi(yarn('workspaces foreach -A run lint'), { ...workspace({ workspaces: ['packages/*'] }), 'yarn.lock': '' }, [
  yarn('workspaces foreach -Apt -j 2 -vv run lint'),
  yarn('workspaces foreach -An run lint'),
  yarn('workspaces foreach -R run lint'),
  yarn('workspaces foreach -A --include "{a,b}" run lint'),
  partly(yarn('workspaces foreach -A --exclude a run lint')),
  partly(yarn('workspaces foreach -R --from b run lint')),
  partly(yarn('workspace b lint')),
]);

const tasks = (lint, more = {}) => ({ 'turbo.json': { tasks: { lint, ...more } } });
const turbo = {
  ...workspace({ packageManager: 'npm@10.0.0', workspaces: ['packages/*'] }),
  ...tasks({}),
  '.gitignore': '.turbo\n',
};
withFlags(
  'turbo run lint',
  turbo,
  '--continue=always --force --concurrency 1 --output-logs errors-only, --dry=json, --graph, --summarize --log-file, -F "./packages/*", --only, -- --exit-zero',
  '--filter=!a, --single-package',
);
inCi('turbo run lint', turbo, {
  'a task of another': { ...tasks({}, { all: { dependsOn: ['lint'] } }), command: 'turbo all' },
  'only that other': { ...tasks({}, { all: { dependsOn: ['lint'] } }), command: 'turbo all --only' },
  'a package opts out': partly({ 'packages/a/turbo.json': { extends: ['//'], tasks: { lint: { extends: false } } } }),
});

// The fault comes after a run that passed, whose result is cached.
const again = (run) => `mv packages/a/a.py a; ${run}; mv a packages/a/a.py; ${run}`;
inCi(again('turbo lint'), turbo, {
  'inputs without the code': partly(tasks({ inputs: ['package.json'] })),
  'the code left out': partly(tasks({ inputs: ['$TURBO_DEFAULT$', '!**/*.py'] })),
  'inputs of one package': partly({
    'packages/a/turbo.json': { extends: ['//'], tasks: { lint: { inputs: ['*.json'] } } },
  }),
  'inputs with the code': tasks({ inputs: ['**/*.py'] }),
  'inputs from "."': tasks({ inputs: ['./*.py'] }),
  'documents left out': tasks({ inputs: ['$TURBO_DEFAULT$', '!README.md'] }),
  'few inputs and no cache': tasks({ inputs: ['package.json'], cache: false }),
});

const defaults = (targetDefaults = {}, more = {}) => ({ 'nx.json': { targetDefaults, ...more } });
const nx = { ...workspace({ workspaces: ['packages/*'] }), ...defaults(), '.gitignore': '.nx\n' };
withFlags(
  'nx run-many -t lint',
  nx,
  '--nxBail --parallel 1 --outputStyle static --disableNxCache, --graph=stdout, -p "packages/*"',
  '--exclude a, --exit-zero',
);
inCi('nx run-many -t lint', nx, {
  'a target that nothing has': partly('nx run-many -t lints'),
  'a target of another': {
    ...defaults({ test: { dependsOn: ['lint'] } }),
    ...member('a', { scripts: { lint: 'ruff check .', test: 'echo' } }),
    ...member('b', { scripts: { lint: 'ruff check .', test: 'echo' } }),
    command: 'nx run-many -t test',
  },
  'the same as an object': {
    ...defaults({ test: { dependsOn: [{ target: 'lint' }] } }),
    ...member('a', { scripts: { lint: 'ruff check .', test: 'echo' } }),
    ...member('b', { scripts: { lint: 'ruff check .', test: 'echo' } }),
    command: 'nx run-many -t test',
  },
  'a script that is no target': partly(member('a', { nx: { includedScripts: [] } })),
  'a target that does nothing': partly(member('a', { nx: { targets: { lint: { executor: 'nx:noop' } } } })),
});
inCi(
  again('nx run a:lint'),
  { ...nx, ...defaults({ lint: { cache: true } }) },
  {
    'inputs without the code': partly(
      defaults({ lint: { cache: true, inputs: ['code'] } }, { namedInputs: { code: ['{projectRoot}/*.json'] } }),
    ),
  },
);
