import { describe } from 'vitest';
import { cases, workflow } from './cases.ts';

const CI = '.github/workflows/ci.yml';

const F = '.flake8';
const flake8 = (lines) => ({ [F]: `[flake8]\nmax-complexity = 10\n${lines}\n` });

describe('Flake8', () =>
  cases({ 'app/a.py': 'a', 'app/old/b.py': 'b', 'tests/t.py': 't', ...workflow('flake8'), ...flake8('') }, [
    ['a code ignored', `rule-off ${F}:3`, {}, flake8('extend-ignore = F401')],
    ['among others, with spaces', `rule-off ${F}`, {}, flake8('ignore = W503 F401')],
    ['its own ignores spelt out', '', {}, flake8('ignore = E121,\n  E226, W503')],
    ['fewer families selected', `rule-off ${F}`, {}, flake8('select = E9,F63')],
    ['ignored by a flag', `rule-off ${CI}`, {}, workflow('flake8 --extend-ignore=F')],
    ['ignored in some files', `exclusion ${F}`, {}, flake8('per-file-ignores =\n  none.py: E1\n  tests/*: S101, F401')],
    ['ignored in no file', '', {}, flake8('per-file-ignores = none.py:E1,F401 gone/*:F')],
    ['a folder excluded', `exclusion ${F}`, {}, flake8('exclude = .git,old')],
    ['complexity allowed', `threshold-loosened ${F}`, {}, { [F]: ['10', '20'] }],
    ['longer lines', `cannot-tell ${F}`, {}, flake8('max-line-length = 200')],
    ['moved to setup.cfg', '', {}, { [F]: null, 'setup.cfg': '[flake8]\nmax_complexity = 10\n' }],
    ['swapped for Ruff', '', {}, { [F]: null, ...workflow('ruff check') }],
  ]));

const S = '.stylelintrc.json';
const stylelint = (rules, more) => ({ [S]: { extends: 'stylelint-config-standard', rules, ...more } });

describe('Stylelint', () =>
  cases({ 'a.css': 'a', 'old/b.css': 'b', ...workflow('stylelint "**/*.css"'), ...stylelint({}) }, [
    ["a preset's rule off", `rule-off ${S}:4`, {}, stylelint({ 'block-no-empty': null })],
    ['lowered', `rule-off ${S}`, {}, stylelint({ 'block-no-empty': [true, { severity: 'warning' }] })],
    ['what was never on', '', {}, stylelint({ 'color-no-hex': null })],
    ['a rule added', '', {}, stylelint({ 'max-nesting-depth': 2 })],
    ['an option changed', `cannot-tell ${S}`, stylelint({ 'max-nesting-depth': 2 }), { [S]: ['2', '9'] }],
    ['a lower preset', `rule-off ${S}`, {}, { [S]: ['standard', 'recommended'] }],
    ['everything only warns', `rule-off ${S}`, {}, stylelint({}, { defaultSeverity: 'warning' })],
    ['an ignore file', 'exclusion .stylelintignore:1', {}, { '.stylelintignore': 'old\n' }],
  ]));

const D = 'config/detekt/detekt.yml';
const DETEKT = 'complexity:\n  LongMethod:\n    active: true\n    threshold: 40\n';

describe('detekt', () =>
  cases({ 'app/A.kt': 'a', 'app/old/B.kt': 'b', [D]: DETEKT }, [
    ['a rule off', `rule-off ${D}:3`, {}, { [D]: ['true', 'false'] }],
    ['a rule of unknown default off', `cannot-tell ${D}`, {}, { [D]: `${DETEKT}  LargeClass: { active: false }\n` }],
    ['a rule on', '', {}, { [D]: `${DETEKT}  LargeClass: { active: true }\n` }],
    ['a rule set off', `rule-off ${D}`, {}, { [D]: `${DETEKT}style: { active: false }\n` }],
    ['a threshold raised', `threshold-loosened ${D}`, {}, { [D]: ['40', '90'] }],
    ['a threshold lowered', '', {}, { [D]: ['40', '30'] }],
    ['issues allowed', `threshold-loosened ${D}`, {}, { [D]: `${DETEKT}build: { maxIssues: 50 }\n` }],
    ['a folder excluded', `exclusion ${D}`, {}, { [D]: `${DETEKT}    excludes: ['**/old/**']\n` }],
    ['moved to the top', '', {}, { [D]: null, 'detekt.yml': DETEKT }],
  ]));

const C = 'config/checkstyle/checkstyle.xml';
const SUPPRESSIONS = 'config/checkstyle/suppressions.xml';
const CHECKSTYLE = `<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <module name="SuppressionFilter"><property name="file" value="\${config_loc}/suppressions.xml"/></module>
  <module name="TreeWalker">
    <module name="EmptyBlock"/>
    <module name="MethodLength"><property name="max" value="60"/></module>
  </module>
</module>
`;
const suppress = (attributes) => ({ [SUPPRESSIONS]: `<suppressions>\n<suppress ${attributes}/>\n</suppressions>` });

describe('Checkstyle', () =>
  cases({ 'src/A.java': 'a', 'src/old/B.java': 'b', [C]: CHECKSTYLE }, [
    ['a module removed', `rule-off ${C}:6`, {}, { [C]: [/.*EmptyBlock.*\n/, ''] }],
    ['a module commented out', `rule-off ${C}`, {}, { [C]: ['<module name="EmptyBlock"/>', '<!-- -->'] }],
    ['a module by its full name', '', {}, { [C]: ['EmptyBlock', 'com.example.checks.EmptyBlockCheck'] }],
    [
      'all lowered',
      `rule-off ${C}`,
      {},
      { [C]: ['"Checker">', '"Checker"><property name="severity" value="warning"/>'] },
    ],
    ['a limit raised', `threshold-loosened ${C}:7`, {}, { [C]: ['60', '600'] }],
    ['suppressed in a folder', `exclusion ${SUPPRESSIONS}:2`, {}, suppress('files="old" checks="EmptyBlock"')],
    ['suppressed everywhere', `everything-excluded ${SUPPRESSIONS}`, {}, suppress('files="." checks="."')],
    ['suppressed by message', `cannot-tell ${SUPPRESSIONS}`, {}, suppress('message="empty"')],
    ['broken', `broken-config ${C}`, {}, { [C]: ['</module>\n</module>', '</module>'] }],
  ]));

const W = '.swiftlint.yml';
const SWIFT = 'opt_in_rules: [force_unwrapping]\nstrict: true\nline_length: 100\n';

describe('SwiftLint', () =>
  cases({ 'App/A.swift': 'a', 'App/Old/B.swift': 'b', [W]: SWIFT }, [
    ['a rule disabled', `rule-off ${W}:4`, {}, { [W]: `${SWIFT}disabled_rules: [force_cast]\n` }],
    ['an opt-in rule dropped', `rule-off ${W}`, {}, { [W]: ['force_unwrapping', ''] }],
    ['an opt-in rule added', '', {}, { [W]: ['[', '[empty_count, '] }],
    ['no longer strict', `rule-off ${W}`, {}, { [W]: ['true', 'false'] }],
    ['strict by a flag', '', workflow('swiftlint'), { [W]: ['true', 'false'], ...workflow('swiftlint --strict') }],
    ['a limit raised', `threshold-loosened ${W}`, {}, { [W]: ['100', '{ warning: 200 }'] }],
    ['a limit set for the first time', `cannot-tell ${W}`, {}, { [W]: `${SWIFT}file_length: 2000\n` }],
    ['a folder excluded', `exclusion ${W}`, {}, { [W]: `${SWIFT}excluded: [Pods, App/Old]\n` }],
  ]));

const [PROPS, PROJECT, E] = ['Directory.Build.props', 'src/Shop/Shop.csproj', '.editorconfig'];
const msbuild = (...lines) => `<Project>\n<PropertyGroup>\n${lines.join('\n')}\n</PropertyGroup>\n</Project>\n`;
const ERRORS = '<TreatWarningsAsErrors>true</TreatWarningsAsErrors>';
const EDITOR = 'root = true\n\n[*.cs]\nindent_size = 4\ndotnet_diagnostic.CA2000.severity = error\n';
const dotnet = {
  ...{ 'src/Shop/A.cs': 'a', 'src/Shop/Old/B.cs': 'b', [E]: EDITOR },
  ...{
    [PROPS]: msbuild(ERRORS, '<AnalysisMode>All</AnalysisMode>'),
    [PROJECT]: msbuild('<Nullable>enable</Nullable>'),
  },
};

describe('.NET analyzers', () =>
  cases(dotnet, [
    ['warnings let through', `rule-off ${PROPS}:3`, {}, { [PROPS]: ['true', 'false'] }],
    ['by one project', `rule-off ${PROJECT}`, {}, { [PROJECT]: ['<Null', `${ERRORS.replace('true', 'false')}<Null`] }],
    ['moved into the project', '', {}, { [PROPS]: [ERRORS, ''], [PROJECT]: ['<Null', `${ERRORS}<Null`] }],
    ['under a condition', `cannot-tell ${PROPS}`, {}, { [PROPS]: ['Errors>true', 'Errors Condition="$(CI)">true'] }],
    ['a lower mode', `threshold-loosened ${PROPS}`, {}, { [PROPS]: ['All', 'Minimum'] }],
    ['nullable off', `rule-off ${PROJECT}`, {}, { [PROJECT]: ['enable', 'disable'] }],
    ['NoWarn', `cannot-tell ${PROJECT}`, {}, { [PROJECT]: ['<Null', '<NoWarn>$(NoWarn);CS8618</NoWarn><Null'] }],
    ['another framework', '', {}, { [PROJECT]: ['<Null', '<TargetFramework>net9.0</TargetFramework><Null'] }],
    ['a severity lowered', `rule-off ${E}:5`, {}, { [E]: ['error', 'suggestion'] }],
    [
      'off in a folder',
      `exclusion ${E}`,
      {},
      { [E]: `${EDITOR}[**/Old/*.cs]\ndotnet_diagnostic.CA2000.severity = none\n` },
    ],
    ['another indentation', '', {}, { [E]: ['4', '2'] }],
  ]));

const X = '.credo.exs';
const CREDO = `%{
  configs: [
    %{
      name: "default", # the only one
      strict: true,
      files: %{included: ["lib/"], excluded: [~r"/_build/"]},
      checks: %{enabled: [{Credo.Check.Warning.IoInspect, []}, {Credo.Check.Refactor.Nesting, max_nesting: 2}]}
    }
  ]
}
`;

describe('Credo', () =>
  cases({ 'lib/a.ex': 'a', 'lib/old/b.ex': 'b', [X]: CREDO, ...workflow('mix credo') }, [
    ['no longer strict', `rule-off ${X}:5`, {}, { [X]: ['true', 'false'] }],
    ['a check off', `rule-off ${X}:7`, {}, { [X]: ['IoInspect, []', 'IoInspect, false'] }],
    ['one of unknown default off', `cannot-tell ${X}`, {}, { [X]: ['}]}', '}], disabled: [{Credo.Check.A.B, []}]}'] }],
    ['an option changed', `cannot-tell ${X}`, {}, { [X]: ['nesting: 2', 'nesting: 6'] }],
    ['the options in brackets', '', {}, { [X]: ['max_nesting: 2', '[max_nesting: 2]'] }],
    ['a folder excluded', `exclusion ${X}`, {}, { [X]: ['~r"/_build/"', '~r/old\\//'] }],
    ['broken', `broken-config ${X}`, {}, { [X]: ['  ]\n', ''] }],
  ]));

const M = '.markdownlint.json';

describe('a tool that has no record', () =>
  cases(
    {
      'a.js': 'a',
      'b.js': 'b',
      ...workflow('markdownlint .', 'shellcheck a.sh', 'gitleaks git'),
      [M]: { MD001: true },
    },
    [
      ['its config edited', `cannot-tell ${M}`, {}, { [M]: { MD001: false } }],
      ['its config reformatted and renamed', '', {}, { [M]: null, '.markdownlint.yaml': '# Ours\nMD001: true\n' }],
      ['a second config, which may win', 'cannot-tell .markdownlintrc', {}, { '.markdownlintrc': '{}' }],
      ['an empty ignore file beside it', '', {}, { '.markdownlintignore': '' }],
      ['a first config', 'cannot-tell .shellcheckrc:1', {}, { '.shellcheckrc': 'disable=SC2086\n' }],
      ['its ignore file grows', 'cannot-tell .gitleaksignore', {}, { '.gitleaksignore': 'a.js:rule:1\n' }],
      ['and shrinks', '', { '.gitleaksignore': 'a\nb\n' }, { '.gitleaksignore': 'a\n' }],
      ['no gate runs it', '', workflow('true'), { [M]: { MD001: false } }],
      [
        "a formatter's ignore file",
        'exclusion .prettierignore',
        workflow('prettier --check .'),
        { '.prettierignore': 'b.js' },
      ],
      ['with no code in it', '', workflow('prettier --check .'), { '.prettierignore': 'dist\n*.md\n' }],
    ],
  ));

describe('SimpleCov', () => {
  const HELPER = 'spec/spec_helper.rb';
  const setup = "require 'simplecov'\nSimpleCov.start do\n  add_filter '/spec/'\n  minimum_coverage 90\nend\n";
  cases({ ...workflow('bundle exec rspec'), 'lib/a.rb': 'a', 'lib/b.rb': 'b', 'lib/old/c.rb': 'c', [HELPER]: setup }, [
    ['the minimum lowered', `threshold-loosened ${HELPER}:4`, {}, { [HELPER]: ['90', '50'] }],
    ['commented out', `threshold-loosened ${HELPER}`, {}, { [HELPER]: ['minimum', '# minimum'] }],
    ['code filtered out', `exclusion ${HELPER}`, {}, { [HELPER]: ["'/spec/'", "['/spec/', '/lib/old/']"] }],
    ['branches added', '', {}, { [HELPER]: ['90', 'line: 90, branch: 80'] }],
    ['moved', '', {}, { [HELPER]: "require 'simplecov'\n", '.simplecov': setup }],
  ]);
});
