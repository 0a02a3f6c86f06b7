import { describe } from 'vitest';
import { cases, workflow } from './cases.ts';

const CI = '.github/workflows/ci.yml';
const V = 'vitest.config.ts';
const vitest = (thresholds) =>
  `export default defineConfig({\n  test: { coverage: { thresholds: { ${thresholds} } } },\n});\n`;
const jest = (lines) => ({ coverageThreshold: { global: { lines } } });
const node = {
  'src/a.ts': 'a',
  'src/core/b.ts': 'b',
  'package.json': { devDependencies: { vitest: '3', jest: '29', nyc: '1' } },
};

describe('JavaScript', () => {
  cases({ ...node, [V]: vitest('lines: 90'), ...workflow('vitest run --coverage') }, [
    ['lowered', `threshold-loosened ${V}:2`, {}, { [V]: ['90', '89.5'] }],
    ['removed', `threshold-loosened ${V}`, {}, { [V]: 'export default {};' }],
    ['raised to everything', '', {}, { [V]: vitest('100: true') }],
    ['moved to a constant', '', {}, { [V]: `const MIN = 90;\n${vitest('lines: MIN')}` }],
    ['computed', `cannot-tell ${V}`, {}, { [V]: vitest('lines: Number(process.env.MIN)') }],
    [
      'skipped on request',
      '',
      {},
      { [V]: 'export default { test: { coverage: { thresholds: process.env.FAST ? undefined : { lines: 90 } } } };' },
    ],
    ['moved to the Vite config', '', {}, { [V]: null, 'vite.config.ts': vitest('lines: 90') }],
    ['moved to a flag', '', {}, { [V]: null, ...workflow('vitest run --coverage --coverage.thresholds.lines=90') }],
    [
      'lowered by a flag',
      `threshold-loosened ${CI}`,
      {},
      workflow('vitest run --coverage --coverage.thresholds.lines 10'),
    ],
    ['no longer measured', `threshold-loosened ${CI}`, {}, workflow('vitest run')],
    ['no longer measured, with no floor', '', { [V]: 'export default {};' }, workflow('vitest run')],
    [
      'measured by the config',
      '',
      {},
      { [V]: ['coverage: {', 'coverage: { enabled: true,'], ...workflow('vitest run') },
    ],
    [
      "a folder's floor lowered",
      `threshold-loosened ${V}`,
      { [V]: vitest("lines: 50, 'src/core/**': { lines: 95 }") },
      { [V]: ['95', '60'] },
    ],
    [
      "a folder's floor goes with it",
      '',
      { [V]: vitest("lines: 90, 'src/core/**': { lines: 95 }") },
      { [V]: vitest('lines: 90'), 'src/core/b.ts': null },
    ],
    ['swapped for Jest', '', {}, { [V]: null, 'jest.config.json': jest(90), ...workflow('jest --coverage') }],
    [
      'swapped for Jest, and lowered',
      `threshold-loosened ${V}; cannot-tell ${CI}`,
      {},
      { [V]: null, 'jest.config.json': jest(40), ...workflow('jest --coverage') },
    ],
  ]);
  cases(node, [
    [
      'Jest behind a wrapper',
      'threshold-loosened jest.config.js',
      { 'jest.config.js': `module.exports = require('next/jest')({ dir: '.' })(${JSON.stringify(jest(80))});` },
      { 'jest.config.js': ['80', '8'] },
    ],
    [
      'Jest: more left uncovered',
      'threshold-loosened jest.config.json',
      { 'jest.config.json': jest(-10) },
      { 'jest.config.json': jest(-50) },
    ],
    [
      'nyc: no longer checked',
      'threshold-loosened .nycrc',
      { '.nycrc': { 'check-coverage': true, lines: 90 } },
      { '.nycrc': ['true', 'false'] },
    ],
    [
      'c8: a flag lowered',
      `threshold-loosened ${CI}`,
      workflow('c8 --check-coverage --lines 90 mocha'),
      { [CI]: ['90', '70'] },
    ],
    [
      'node --test',
      `threshold-loosened ${CI}`,
      workflow('node --test --test-coverage-lines=90'),
      { [CI]: ['90', '70'] },
    ],
  ]);
});

const P = 'pyproject.toml';
const addopts = { [P]: '[tool.pytest.ini_options]\naddopts = "--cov=app --cov-fail-under=85"\n' };

describe('coverage.py', () =>
  cases({ 'app/a.py': 'a', [P]: '[tool.coverage.report]\nfail_under = 85\n', ...workflow('pytest --cov') }, [
    ['lowered', `threshold-loosened ${P}:2`, {}, { [P]: ['85', '50'] }],
    ['moved to .coveragerc', '', {}, { [P]: '', '.coveragerc': '[report]\nfail_under = 85\n' }],
    [
      'moved to tox.ini and lowered',
      'threshold-loosened tox.ini:2',
      {},
      { [P]: '', 'tox.ini': '[coverage:report]\nfail_under = 5\n' },
    ],
    ['moved to addopts', '', {}, { ...addopts, ...workflow('pytest') }],
    ['lowered in addopts', `threshold-loosened ${P}`, addopts, { [P]: ['85', '0'] }],
    [
      'moved from addopts to CI',
      '',
      { ...addopts, ...workflow('pytest') },
      { [P]: '', ...workflow('pytest --cov --cov-fail-under 90') },
    ],
    ['overridden by a flag', `threshold-loosened ${CI}`, {}, workflow('pytest --cov --cov-fail-under=0')],
    ['checked by a report', '', {}, workflow('coverage run -m pytest', 'coverage report')],
    [
      'the step that checks it removed',
      `threshold-loosened ${CI}`,
      { [P]: '', ...workflow('pytest', 'pytest --cov --cov-fail-under=80') },
      workflow('pytest'),
    ],
  ]));

const C = 'codecov.yml';
const CODECOV = 'coverage:\n  status:\n    project:\n      default:\n        target: 80%\n        threshold: 1%\n';

describe('Codecov', () =>
  cases(
    {
      'a.go': 'a',
      [C]: CODECOV,
      '.github/workflows/ci.yml': 'on: push\njobs: { a: { steps: [{ uses: codecov/codecov-action@v4 }] } }',
    },
    [
      ['the target lowered', `threshold-loosened ${C}:5`, {}, { [C]: ['80', '60'] }],
      ['a larger drop allowed', `threshold-loosened ${C}`, {}, { [C]: ['1%', '9%'] }],
      ['made informational', `threshold-loosened ${C}`, {}, { [C]: `${CODECOV}        informational: true\n` }],
      ['the patch status off', `threshold-loosened ${C}`, {}, { [C]: `${CODECOV}    patch: off\n` }],
      [
        'a status renamed, and the file moved',
        '',
        {},
        { [C]: null, '.github/codecov.yml': CODECOV.replace('default', 'all') },
      ],
    ],
  ));

describe('what counts toward a floor', () => {
  const vitest = (exclude, lines = 90) => ({
    'vitest.config.ts': `export default { test: { coverage: ${JSON.stringify({ exclude, thresholds: lines ? { lines } : {} })} } };`,
  });
  const jest = (more) => ({ 'jest.config.json': { coverageThreshold: { global: { lines: 90 } }, ...more } });
  const python = (omit) => ({
    '.coveragerc': `[run]\nomit = ${omit}\n[report]\nfail_under = 90\n`,
    'pytest.ini': '[pytest]\naddopts = --cov',
  });
  const codecov = (ignore) => ({
    'codecov.yml': { ignore, coverage: { status: { project: { default: { target: 80 } } } } },
  });
  const included = (glob) => ({
    'vitest.config.ts': vitest([])['vitest.config.ts'].replace('"exclude":[]', `include: ['${glob}']`),
  });
  const bun = (floor) => ({ 'bunfig.toml': `[test]\ncoverageThreshold = ${floor}\n` });
  const sources = { 'src/a.ts': 'a', 'src/old/b.ts': 'b', 'test/a.test.ts': 't', 'app/a.py': 'c', 'app/old/b.py': 'd' };
  const CI = '.github/workflows/ci.yml';
  cases({ ...sources, ...vitest([]), ...workflow('vitest run --coverage') }, [
    ['a folder excluded', 'exclusion vitest.config.ts', {}, vitest(['src/old/**'])],
    ['all that was left excluded', 'everything-excluded vitest.config.ts', vitest(['src/old']), vitest(['src/**'])],
    ['fewer files included', 'exclusion vitest.config.ts', included('src/**'), included('src/old/**')],
    ['more files included', '', included('src/old/**'), included('src/**')],
    [
      'a narrower --cov',
      `exclusion ${CI}`,
      workflow('pytest --cov=app --cov-fail-under=90'),
      { [CI]: ['=app', ' app.old'] },
    ],
    ['tests excluded', '', {}, vitest(['test/**'])],
    ['under no floor', '', vitest(['dist'], 0), vitest(['src/old/**'], 0)],
    [
      'Jest, by a negation',
      'exclusion jest.config.json',
      jest(),
      jest({ collectCoverageFrom: ['src/**', '!src/old/**'] }),
    ],
    ['Jest, by a regex', 'exclusion jest.config.json', jest(), jest({ coveragePathIgnorePatterns: ['/src/old/'] })],
    ['coverage.py', 'exclusion .coveragerc', python('x'), python('*/old/*')],
    ['Codecov', 'exclusion codecov.yml', codecov([]), codecov(['src/old'])],
    ['--no-cov', `threshold-loosened ${CI}`, { ...python('x'), ...workflow('pytest') }, workflow('pytest --no-cov')],
    [
      'shards that are merged',
      '',
      {},
      workflow('vitest run --shard=1/2 --coverage --coverage.thresholds.lines=0', 'vitest --merge-reports --coverage'),
    ],
    ['Bun', 'threshold-loosened bunfig.toml', bun(0.9), bun(0.5)],
  ]);
});
