import { describe } from 'vitest';
import { cases, workflow } from './cases.ts';

const CI = '.github/workflows/ci.yml';
const P = 'pyproject.toml';
const python = {
  'app/a.py': 'a',
  'app/old/b.py': 'b',
  'tests/test_a.py': 't',
  ...workflow('ruff check .', 'mypy app', 'pyright'),
};
const ruff = (lines) => ({ [P]: `[tool.ruff.lint]\nselect = ["E", "F", "S", "PL"]\n${lines}` });
const mypy = (lines) => ({ [P]: `[tool.mypy]\nstrict = true\n${lines}` });

describe('Ruff', () =>
  cases({ ...python, ...ruff('') }, [
    ['a family dropped', `rule-off ${P}`, {}, { [P]: [', "S"', ''] }],
    ['a family narrowed', `rule-off ${P}`, {}, { [P]: ['"S"', '"S1"'] }],
    ['a rule ignored', `rule-off ${P}:3`, {}, ruff('ignore = ["E501"]')],
    ['a family that only sounds alike ignored', '', {}, ruff('ignore = ["SIM102", "ERA001"]')],
    ['a new family with one rule ignored', '', {}, ruff('extend-select = ["B"]\nignore = ["B008"]')],
    ['widened to all', '', {}, { [P]: '[tool.ruff.lint]\nselect = ["ALL"]\nignore = ["D"]' }],
    ['a family spelt out', '', {}, { [P]: ['"PL"', '"PLC", "PLE", "PLR", "PLW"'] }],
    ['a default family ignored', `rule-off ${P}`, { [P]: '[tool.ruff]\n' }, { [P]: '[tool.ruff]\nignore = ["E"]' }],
    ['moved to its own file', '', {}, { [P]: '', 'ruff.toml': 'select = ["E", "F", "S", "PL"]' }],
    ['shadowed by a looser file', 'rule-off ruff.toml', {}, { 'ruff.toml': 'line-length = 100' }],
    ['the section removed', `rule-off ${P}`, {}, { [P]: '[project]\nname = "a"' }],
    ['ignored by a flag', `rule-off ${CI}`, {}, { [CI]: ['check .', 'check . --ignore S101,E501'] }],
    ['ignored in tests', `exclusion ${P}`, {}, ruff('per-file-ignores = { "tests/*" = ["S101"] }')],
    ['ignored everywhere', `rule-off ${P}`, {}, ruff('per-file-ignores = { "*" = ["S"] }')],
    [
      'complexity allowed',
      `threshold-loosened ${P}`,
      ruff('extend-select = ["C901"]'),
      ruff('extend-select = ["C90"]\nmccabe.max-complexity = 25'),
    ],
    ['broken', `broken-config ${P}:2`, {}, { [P]: ['"PL"]', '"PL"] x'] }],
  ]));

describe('mypy and Pyright', () =>
  cases({ ...python, ...mypy('') }, [
    ['an implied flag off', `types-loosened ${P}:3`, {}, mypy('disallow_untyped_defs = false')],
    ['the same by its inverse', `types-loosened ${P}`, {}, mypy('implicit_reexport = true')],
    [
      'a stricter file deleted',
      'types-loosened mypy.ini',
      { 'mypy.ini': '[mypy]\nwarn_unreachable = 1' },
      { 'mypy.ini': null, ...mypy('pretty = true') },
    ],
    [
      'a strict run goes with its code',
      '',
      { [P]: '', ...workflow('mypy app', 'mypy --strict tests') },
      { ...workflow('mypy app'), 'tests/test_a.py': null },
    ],
    [
      'the flag dropped in pre-commit',
      'types-loosened .pre-commit-config.yaml',
      {
        [P]: '',
        '.pre-commit-config.yaml':
          'repos:\n- repo: https://github.com/pre-commit/mirrors-mypy\n  rev: v1\n  hooks:\n  - id: mypy\n    args: [--strict]\n',
      },
      { '.pre-commit-config.yaml': ['--strict', ''] },
    ],
    [
      'the flag dropped in a verify step',
      'types-loosened .harness-guard/config.yml',
      { [P]: '', '.harness-guard/config.yml': 'verify: [{ name: types, run: python -m mypy --strict . }]' },
      { '.harness-guard/config.yml': ['--strict', ''] },
    ],
    ['errors ignored', `types-loosened ${P}`, {}, mypy('ignore_errors = true')],
    ['a code disabled', `types-loosened ${P}`, {}, mypy('disable_error_code = ["arg-type"]')],
    ['an optional code disabled', '', {}, mypy('disable_error_code = ["truthy-bool"]\nwarn_unreachable = false')],
    ['moved to setup.cfg', '', {}, { [P]: '', 'setup.cfg': '[mypy]\nstrict: yes\n' }],
    ['moved to a flag', '', {}, { [P]: '', [CI]: ['mypy', 'mypy --strict'] }],
    ['the flag dropped', `types-loosened ${CI}`, { [P]: '', ...workflow('mypy --strict app') }, workflow('mypy app')],
    ['a flag lets off', `types-loosened ${CI}`, {}, { [CI]: ['mypy', 'mypy --allow-untyped-defs'] }],
    [
      "another's package let off",
      '',
      {},
      mypy('[[tool.mypy.overrides]]\nmodule = ["yaml.*"]\nignore_missing_imports = true'),
    ],
    [
      'a module let off',
      'exclusion mypy.ini:4',
      { 'mypy.ini': '[mypy]\nstrict = True\n' },
      { 'mypy.ini': '[mypy]\nstrict = True\n[mypy-app.old.*]\nignore_errors = True\n' },
    ],
    ['excluded by a verbose regex', `exclusion ${P}`, {}, mypy('exclude = """(?x)(\n ^app/old/ # later\n)"""')],
    ['a hostile regex', '', { [`app/${'a'.repeat(60)}.py`]: 'x' }, mypy('exclude = "(a+)+!"')],
    ['swapped for ty', '', {}, { [P]: '', [CI]: ['mypy app', 'ty check'] }],
    [
      'Pyright: a lower mode',
      'types-loosened pyrightconfig.json',
      { 'pyrightconfig.json': { typeCheckingMode: 'strict' } },
      { 'pyrightconfig.json': ['strict', 'standard'] },
    ],
    [
      'Pyright: a default rule off',
      `types-loosened ${P}`,
      { [P]: '[tool.pyright]\n' },
      { [P]: '[tool.pyright]\nreportArgumentType = false' },
    ],
    [
      'Pyright: a strict rule off in standard mode',
      '',
      { [P]: '[tool.pyright]\n' },
      { [P]: '[tool.pyright]\nreportPrivateUsage = "none"' },
    ],
  ]));

const G = '.golangci.yml';
const V1 =
  'linters:\n  disable-all: true\n  enable: [errcheck, gosimple, staticcheck, gosec, gomnd]\nissues:\n  exclude-rules:\n    - { path: _test\\.go, linters: [gosec] }\n';
const V2 =
  'version: "2"\nlinters:\n  default: none\n  enable: [errcheck, staticcheck, gosec, mnd]\n  exclusions:\n    paths: [third_party$]\n    rules:\n      - { path: _test\\.go, linters: [gosec] }\n';

describe('golangci-lint', () =>
  cases({ 'a.go': 'a', 'cmd/b.go': 'b', 'a_test.go': 't', [G]: V2, ...workflow('golangci-lint run') }, [
    ['a linter dropped', `rule-off ${G}`, {}, { [G]: [', gosec', ''] }],
    [
      'a default linter disabled',
      `rule-off ${G}`,
      { [G]: 'version: "2"\n' },
      { [G]: 'version: "2"\nlinters: { disable: [errcheck] }' },
    ],
    [
      'one that was never on disabled',
      '',
      { [G]: 'version: "2"\n' },
      { [G]: 'version: "2"\nlinters: { disable: [lll] }' },
    ],
    ['a default linter no longer named', '', { [G]: 'linters: { enable: [govet, gosec] }' }, { [G]: ['govet, ', ''] }],
    ['migrated', '', { [G]: V1 }, { [G]: V2 }],
    ['all of them enabled', '', {}, { [G]: [/default: none\n.*/, 'default: all'] }],
    ['one more file excluded', `exclusion ${G}:8`, {}, { [G]: ['_test\\.go', '_test\\.go|cmd/b\\.go'] }],
    ['a report excluded', `exclusion ${G}`, {}, { [G]: `${V2}      - { text: G304, linters: [gosec] }\n` }],
    ['every path excluded', `everything-excluded ${G}`, {}, { [G]: ['third_party$', '.*'] }],
    ['a config that is tried first', 'rule-off .golangci.yaml', {}, { '.golangci.yaml': 'version: "2"\n' }],
    ['disabled by a flag', `rule-off ${CI}`, {}, workflow('golangci-lint run -D gosec')],
  ]));

const C = 'Cargo.toml';
const crate = (lints) => `[package]\nname = "a"\n[lints.clippy]\n${lints}\n`;

describe('Clippy', () =>
  cases(
    {
      [C]: crate('unwrap_used = "deny"\npedantic = { level = "warn", priority = -1 }'),
      'src/lib.rs': '//! A.\n#![forbid(unsafe_code)]\npub fn a() {}\n',
      ...workflow('cargo clippy -- -D warnings'),
    },
    [
      ['a lint lowered', `rule-off ${C}:4`, workflow('cargo clippy'), { [C]: ['"deny"', '"warn"'] }],
      ['the same where warnings fail', '', {}, { [C]: ['"deny"', '"warn"'] }],
      ["a group's lint allowed", `rule-off ${C}`, {}, { [C]: ['unwrap', 'too_many_lines = "allow"\nunwrap'] }],
      ['what was never on', '', {}, { [C]: ['unwrap', 'expect_used = "allow"\nunwrap'] }],
      ['warnings let through', `rule-off ${CI}`, {}, workflow('cargo clippy')],
      [
        'the flag moved to the environment',
        '',
        {},
        { [CI]: ['run: cargo clippy -- -D warnings', 'run: cargo clippy\n        env: { RUSTFLAGS: -Dwarnings }'] },
      ],
      ['the flag respelt', '', {}, workflow('cargo clippy --all-targets -- -Dwarnings')],
      ['allowed by a flag', `rule-off ${CI}`, {}, workflow('cargo clippy -- -D warnings -A clippy::needless-return')],
      ['an attribute dropped', 'rule-off src/lib.rs', {}, { 'src/lib.rs': 'pub fn a() {}\n' }],
      [
        'allowed for the crate',
        'rule-off src/lib.rs:3',
        {},
        { 'src/lib.rs': ['pub', '#![allow(clippy::all, reason = "later")]\npub'] },
      ],
      [
        'allowed only in tests',
        '',
        {},
        { 'src/lib.rs': ['pub', '#![cfg_attr(test, allow(clippy::unwrap_used))]\npub'] },
      ],
      [
        'an attribute moved to the manifest',
        '',
        {},
        { 'src/lib.rs': 'pub fn a() {}\n', [C]: ['[lints', '[lints.rust]\nunsafe_code = "forbid"\n[lints'] },
      ],
      ['moved to the workspace', '', {}, { [C]: ['[lints', '[lints]\nworkspace = true\n[workspace.lints'] }],
      [
        'a threshold raised',
        'threshold-loosened clippy.toml',
        {},
        { 'clippy.toml': 'too-many-arguments-threshold = 12' },
      ],
    ],
  ));

const N = 'phpstan.neon';
const NEON =
  'includes:\n\t- vendor/phpstan/phpstan-strict-rules/rules.neon\nparameters:\n\tlevel: 8\n\tpaths:\n\t\t- app\n\t\t- lib\n';
const baseline = (count) => ({
  'phpstan-baseline.neon': `parameters:\n\tignoreErrors:\n\t\t-\n\t\t\tmessage: '#a#'\n\t\t\tcount: ${count}\n\t\t\tpath: app/A.php\n`,
});
const withBaseline = { [N]: NEON.replace('\t- ', '\t- phpstan-baseline.neon\n\t- '), ...baseline(2) };

describe('PHPStan', () =>
  cases({ 'app/A.php': 'a', 'lib/B.php': 'b', [N]: NEON, ...workflow('vendor/bin/phpstan analyse') }, [
    ['a lower level', `types-loosened ${N}:4`, {}, { [N]: ['8', '5'] }],
    ['the highest level', '', {}, { [N]: ['8', 'max'] }],
    ['a lower level by a flag', `types-loosened ${CI}`, {}, workflow('vendor/bin/phpstan analyse --level=2')],
    [
      'the level moved to a flag',
      '',
      {},
      { [N]: ['\tlevel: 8\n', ''], ...workflow('vendor/bin/phpstan analyse -l 8') },
    ],
    ['strict rules dropped', `types-loosened ${N}`, {}, { [N]: [/includes:\n.*\n/, ''] }],
    ['renamed', '', {}, { [N]: null, 'phpstan.neon.dist': NEON }],
    ['a path dropped', `exclusion ${N}`, {}, { [N]: ['\t\t- lib\n', ''] }],
    [
      'an error ignored',
      `exclusion ${N}`,
      {},
      { [N]: `${NEON}\tignoreErrors:\n\t\t- identifier: missingType.generics\n` },
    ],
    ['the baseline grows', 'exclusion phpstan-baseline.neon', withBaseline, baseline(3)],
    ['the baseline shrinks', '', withBaseline, baseline(1)],
  ]));

const R = '.rubocop.yml';
const COPS = 'inherit_gem:\n  rubocop-rails-omakase: rubocop.yml\nMetrics/AbcSize:\n  Max: 20\n';

describe('RuboCop', () =>
  cases({ 'app/a.rb': 'a', 'lib/b.rb': 'b', [R]: COPS, ...workflow('bundle exec rubocop') }, [
    ['a cop off', `rule-off ${R}:6`, {}, { [R]: `${COPS}Security/Eval:\n  Enabled: false\n` }],
    ['a department off', `rule-off ${R}`, {}, { [R]: `${COPS}Lint:\n  Enabled: false\n` }],
    ['all off', `rule-off ${R}`, {}, { [R]: `${COPS}AllCops:\n  DisabledByDefault: true\n` }],
    ['a limit raised', `threshold-loosened ${R}`, {}, { [R]: ['20', '60'] }],
    ['a limit back at its lower default', '', {}, { [R]: [/Metrics[\s\S]*/, ''] }],
    ['the preset dropped', `rule-off ${R}`, {}, { [R]: [/inherit_gem:\n.*\n/, ''] }],
    [
      'a to-do list',
      'exclusion .rubocop_todo.yml',
      {},
      { [R]: `inherit_from: .rubocop_todo.yml\n${COPS}`, '.rubocop_todo.yml': "Lint/Void:\n  Exclude: ['lib/b.rb']\n" },
    ],
    [
      'the schema excluded',
      '',
      { 'db/schema.rb': 's' },
      { [R]: `${COPS}AllCops:\n  Exclude: [db/schema.rb, 'vendor/**/*']\n` },
    ],
  ]));

describe('flags that pass over a config', () => {
  const project = {
    'a.py': 'a',
    'a.go': 'b',
    'a.rb': 'c',
    'ruff.toml': 'lint.select = ["B"]',
    'mypy.ini': '[mypy]\nstrict = true',
  };
  cases(
    project,
    [
      ['rule-off', 'ruff check', '--isolated'],
      ['rule-off', 'ruff check', `--config 'lint.ignore=["B"]'`],
      ['types-loosened', 'mypy .', '--config-file=/dev/null'],
      ['rule-off', 'golangci-lint run', '--enable-only govet'],
      ['rule-off', 'rubocop', '--only Layout'],
    ].map(([rule, command, flags]) => [
      flags,
      `${rule} .github/workflows/ci.yml`,
      workflow(command),
      workflow(`${command} ${flags}`),
    ]),
  );
});

describe('respellings and blanket ignores', () => {
  const stan = (text) => ({ 'phpstan.neon': text });
  const composer = (packages) => ({ 'composer.json': { 'require-dev': packages } });
  const STRICT = 'phpstan/phpstan-strict-rules';
  const checks = (list) => ({ '.golangci.yml': `linters: { settings: { staticcheck: { checks: [${list}] } } }` });
  const cop = (name) => ({ '.rubocop.yml': `Naming/${name}:\n  Enabled: false\n` });
  const [MAX, NINE] = ['max', 9].map((level) => stan(`parameters:\n\tlevel: ${level}\n`));
  cases({ 'a.php': 'a', 'a.go': 'b', 'a.rb': 'c', ...composer({ 'phpstan/phpstan': '^1.12' }), ...MAX }, [
    ['max is 9 in PHPStan 1', '', {}, { ...NINE, ...composer({ 'phpstan/phpstan': '^2' }) }],
    ['and 10 in PHPStan 2', 'types-loosened phpstan.neon', composer({ 'phpstan/phpstan': '^2' }), NINE],
    [
      'the extension installer takes over',
      '',
      stan(`includes:\n\t- vendor/${STRICT}/rules.neon\n`),
      { ...MAX, ...composer({ [STRICT]: '2', 'phpstan/extension-installer': '1' }) },
    ],
    [
      'every error ignored',
      'everything-excluded phpstan.neon',
      {},
      stan("parameters:\n\tlevel: max\n\tignoreErrors:\n\t\t- '#.*#'\n"),
    ],
    [
      'a check of Staticcheck dropped',
      'cannot-tell .golangci.yml',
      { ...checks('all'), ...workflow('golangci-lint run') },
      checks('all, -SA1019'),
    ],
    ['a cop renamed', '', cop('PredicateName'), cop('PredicatePrefix')],
  ]);
});

describe("Ruff's defaults and nested configs", () => {
  const version = (number, lines = '') => ({
    [P]: `[project]\ndependencies = ["ruff==${number}"]\n[tool.ruff]\n${lines}`,
  });
  const [B006, OLD] = ['lint.ignore = ["B006"]', 'lint.select = ["E4", "E7", "E9", "F"]'];
  const locked = { [P]: '[tool.ruff]\n', 'uv.lock': '[[package]]\nname = "ruff"\nversion = "0.14.1"\n' };
  cases({ ...python, ...version('0.16.9') }, [
    ['a default rule ignored', `rule-off ${P}:4`, {}, version('0.16.9', B006)],
    ['before it was one', '', version('0.15.9'), version('0.15.9', B006)],
    ['by the lockfile', '', locked, { [P]: `[tool.ruff]\n${B006}` }],
    ['the old defaults chosen', `rule-off ${P}`, {}, version('0.16.9', OLD)],
    ['and given up', `rule-off ${P}`, version('0.16.9', OLD), version('0.16.9')],
    ['kept through an upgrade', '', version('0.15.9'), version('0.16.9', OLD)],
    ['an upgrade drops some', `cannot-tell ${P}`, version('0.15.9'), version('0.16.9')],
    [
      'a nested config starts afresh',
      'rule-off app/old/ruff.toml',
      ruff(''),
      { 'app/old/ruff.toml': 'line-length = 88' },
    ],
    ['one that extends', '', ruff(''), { 'app/old/ruff.toml': 'extend = "../../pyproject.toml"' }],
    [
      'and ignores a rule',
      'exclusion tests/ruff.toml',
      ruff(''),
      { 'tests/ruff.toml': 'extend = "../pyproject.toml"\nlint.ignore = ["S101"]' },
    ],
    ['a manifest with no section', '', ruff(''), { 'app/pyproject.toml': '[project]\nname = "a"' }],
  ]);
});
