// Asks the real linters and type checkers for their rules, presets and defaults, and writes policies/sensors/groups.yml.
//
//   node scripts/sensor-lists.mjs FOLDER [ENTRY...]
//
// It installs the npm packages below in FOLDER. Ruff and clippy-driver must be on PATH.
// Given the names of entries, it writes only those anew.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { Document, parse, visit } from 'yaml';

const PACKAGES = [
  ...['eslint', '@eslint/js', 'typescript@5', 'typescript-eslint', 'eslint-plugin-react-hooks'],
  ...['react-hooks-5@npm:eslint-plugin-react-hooks@5', '@biomejs/biome', 'biome-1@npm:@biomejs/biome@1'],
  ...['eslint-js-9@npm:@eslint/js@9', 'eslint-js-8@npm:@eslint/js@8'],
  ...['eslint-plugin-react', 'eslint-plugin-jsx-a11y', 'eslint-plugin-import'],
  ...['oxlint', 'pyright', 'stylelint-config-recommended', 'stylelint-config-standard'],
];

const folder = path.resolve(process.argv[2] ?? '');
if (!process.argv[2]) throw new Error('Name a folder to install the tools in.');
fs.mkdirSync(folder, { recursive: true });
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', maxBuffer: 1e8 });
run('npm', 'install', '--prefix', folder, '--legacy-peer-deps', '--ignore-scripts', '--no-audit', ...PACKAGES);

const require = createRequire(path.join(folder, 'index.js'));
const inPackage = (...parts) => path.join(folder, 'node_modules', ...parts);
const jsonAt = (...parts) => JSON.parse(fs.readFileSync(inPackage(...parts), 'utf8'));
const versionsOf = (...names) =>
  names
    .map((one) => jsonAt(one, 'package.json'))
    .map((one) => `${one.name} ${one.version}`)
    .join(', ');
const list = (names) => [...new Set(names)].sort().join(' ');

/** Pairs of a key and a name, as lists by key. */
function listsOf(pairs) {
  const keys = [...new Set(pairs.map(([key]) => key))].sort();
  return Object.fromEntries(keys.map((key) => [key, list(pairs.flatMap(([one, name]) => (one === key ? name : [])))]));
}

const LEVELS = { error: 2, 2: 2, warn: 1, warning: 1, 1: 1, info: 0.5, information: 0.5 };

/** The rules that a flat config turns on, by level, without those of the presets that it builds on. */
function preset(config, bases = {}) {
  const rulesOf = (one) =>
    Object.entries(Object.assign({}, ...[one].flat().map(({ rules }) => rules))).flatMap(([rule, value]) => {
      const level = LEVELS[[value].flat()[0]];
      return level ? [[level, rule]] : [];
    });
  const inherited = Object.values(bases)
    .flatMap(rulesOf)
    .map(([, rule]) => rule);
  return listsOf([
    ...rulesOf(config).filter(([, rule]) => !inherited.includes(rule)),
    ...Object.keys(bases).map((name) => [2, name]),
  ]);
}

function eslint() {
  const plugins = ['react-hooks', 'react', 'jsx-a11y', 'import'];
  const { builtinRules } = require('eslint/use-at-your-own-risk');
  const { configs } = require('typescript-eslint');
  const nameOf = (key) => `preset:@typescript-eslint/${key.replace('TypeChecked', '-type-checked')}`;
  const bases = {
    recommended: [],
    strict: ['recommended'],
    stylistic: [],
    recommendedTypeChecked: ['recommended'],
    strictTypeChecked: ['strict', 'recommendedTypeChecked'],
    stylisticTypeChecked: ['stylistic'],
  };
  // Every one of these starts with the same two blocks of set-up, which belong to `recommended`.
  const own = (key) => (key.startsWith('stylistic') ? configs[key].slice(2) : configs[key]);
  const typescript = Object.entries(bases).map(([key, below]) => [
    nameOf(key),
    preset(own(key), Object.fromEntries(below.map((one) => [nameOf(one), own(one)]))),
  ]);
  return {
    from: versionsOf('eslint', '@eslint/js', 'typescript-eslint', ...plugins.map((name) => `eslint-plugin-${name}`)),
    unfixable: list([...builtinRules].flatMap(([name, rule]) => (rule.meta.fixable ? [] : name))),
    groups: {
      ...recommended('@eslint/js', 'eslint').groups,
      ...Object.fromEntries(typescript),
      ...Object.assign({}, ...plugins.map((name) => recommended(`eslint-plugin-${name}`, name).groups)),
    },
  };
}

const recommended = (name, prefix) => ({
  from: versionsOf(name),
  groups: { [`preset:${prefix}/recommended`]: preset(require(name).configs.recommended) },
});

/** Each group has its recommended rules by their default severity. `all` has the others. */
function biome(name) {
  const program = createRequire(inPackage(name, 'package.json')).resolve(
    `@biomejs/cli-${process.platform}-${process.arch}/biome`,
  );
  const schema = jsonAt(name, 'configuration_schema.json');
  const groups = ['a11y', 'complexity', 'correctness', 'nursery', 'performance', 'security', 'style', 'suspicious'];
  const rules = groups.flatMap((group) =>
    Object.keys((schema.$defs ?? schema.definitions)[group[0].toUpperCase() + group.slice(1)].properties)
      .filter((rule) => /^(no|use)[A-Z]/.test(rule))
      .map((rule) => {
        const [summary] = run(program, 'explain', rule).split(/^#* ?Description/m);
        const isOn =
          group !== 'nursery' &&
          /This rule is recommended|recommended for this domain\n- The rule is enabled when/.test(summary);
        return {
          rule,
          group: isOn ? group : 'all',
          level: LEVELS[/Default severity: (\w+)/.exec(summary)?.[1] ?? 'error'],
        };
      }),
  );
  const stable = groups.filter((group) => group !== 'nursery');
  const rulesIn = (group) => rules.filter((one) => one.group === group);
  return {
    from: versionsOf(name),
    groups: {
      recommended: list(stable),
      ...Object.fromEntries(
        stable.map((group) => [group, listsOf(rulesIn(group).map(({ level, rule }) => [level, rule]))]),
      ),
      all: list(rulesIn('all').map(({ rule }) => rule)),
    },
  };
}

/** Without their plugins, as oxlint itself matches them. */
function oxlint() {
  const rules = JSON.parse(run('node', inPackage('oxlint', 'bin', 'oxlint'), '--rules', '--format', 'json'));
  return { from: versionsOf('oxlint'), groups: listsOf(rules.map(({ category, value }) => [category, value])) };
}

/** Pyright has no command for this, so its four rule sets are cut from its bundle. Each has what the last one lacks. */
function pyright() {
  const bundle = fs.readFileSync(inPackage('pyright', 'dist', 'pyright-internal.js'), 'utf8');
  const sets = bundle
    .match(/\{printUnknownAsAny:[^}]*reportUnusedExpression:"[^}]*\}/g)
    .map((text) =>
      [...text.matchAll(/(\w+):(?:"(error|warning)"|!0)/g)].map(([, rule, level = 'error']) => [LEVELS[level], rule]),
    )
    .map((set) => set.filter(([, rule]) => /^(report|strict|analyze)/.test(rule)))
    .sort((a, b) => a.length - b.length)
    .slice(1);
  const added = (index) => sets[index].filter((pair) => !sets[index - 1]?.some((one) => `${one}` === `${pair}`));
  const modes = ['basic', 'standard', 'strict'];
  const lower = (index) => (index > 0 ? [[2, modes[index - 1]]] : []);
  const groups = modes.map((mode, index) => [mode, listsOf([...added(index), ...lower(index)])]);
  return { from: versionsOf('pyright'), groups: Object.fromEntries(groups) };
}

/** `defaults` tells how they differ from E4, E7, E9 and F, with which the versions before 0.16 start. */
function ruff() {
  const rules = JSON.parse(run('ruff', 'rule', '--all', '--output-format', 'json'));
  const codes = rules.filter(({ status, code }) => status.Stable && code).map(({ code }) => code);
  fs.writeFileSync(path.join(folder, 'empty.py'), '');
  const [enabled] = /linter\.rules\.enabled = \[[^\]]*/.exec(
    run('ruff', 'check', '--isolated', '--show-settings', 'empty.py'),
  );
  const differing = codes.filter((code) => enabled.includes(`(${code})`) !== /^(E[479]|F)\d/.test(code));
  return {
    from: run('ruff', '--version').trim(),
    codes: list(codes),
    defaults: listsOf(differing.map((code) => [enabled.includes(`(${code})`) ? 1 : 0, code])),
  };
}

/** Only the lints that are off by default. */
function clippy() {
  const help = run('clippy-driver', '-W', 'help').replaceAll('-', '_');
  const groups = ['pedantic', 'nursery', 'restriction', 'cargo'].map((name) => [
    `clippy::${name}`,
    list(new RegExp(`^ *clippy::${name}  (.*)`, 'm').exec(help)[1].split(', ')),
  ]);
  const allowed = [...help.matchAll(/^ *(\w+) {2}allow /gm)].map(([, lint]) => lint);
  return {
    from: run('clippy-driver', '-V').trim(),
    groups: { ...Object.fromEntries(groups), 'allowed-by-default': list(allowed) },
  };
}

async function stylelint() {
  const rulesOf = async (name) => {
    const { rules } = (await import(pathToFileURL(inPackage(`stylelint-config-${name}`, 'index.js')))).default;
    return Object.keys(rules).filter((rule) => rules[rule] !== null);
  };
  return {
    from: versionsOf('stylelint-config-recommended', 'stylelint-config-standard'),
    groups: {
      'preset:stylelint-config-recommended': list(await rulesOf('recommended')),
      'preset:stylelint-config-standard': list([...(await rulesOf('standard')), 'preset:stylelint-config-recommended']),
    },
  };
}

/** The compiler's options that are about something other than type checking. */
function typescript() {
  const others = require('typescript').optionDeclarations.filter(
    ({ category }) => category?.message !== 'Type Checking',
  );
  return {
    from: versionsOf('typescript'),
    harmless: `compilerOptions.{${list(others.map(({ name }) => name)).replaceAll(' ', ',')}}`,
  };
}

const ENTRIES = {
  eslint,
  'eslint-9': () => recommended('eslint-js-9', 'eslint'),
  'eslint-8': () => recommended('eslint-js-8', 'eslint'),
  'react-hooks-5': () => recommended('react-hooks-5', 'react-hooks'),
  biome: () => biome('@biomejs/biome'),
  'biome-1': () => biome('biome-1'),
  oxlint,
  stylelint,
  typescript,
  ruff,
  'ruff-0.15': () => ({ defaults: {} }),
  pyright,
  clippy,
};
const file = new URL('../policies/sensors/groups.yml', import.meta.url);
const old = parse(fs.readFileSync(file, 'utf8'));
const asked = process.argv.slice(3);
const lists = {};
for (const [name, ask] of Object.entries(ENTRIES))
  lists[name] = asked.length === 0 || asked.includes(name) ? await ask() : old[name];
const document = new Document(lists);
document.commentBefore = ` Written by scripts/sensor-lists.mjs. Do not edit.
 A rule has its group's strength, or at most the number that it is listed under.`;
visit(document, {
  Scalar(_, node) {
    if (node.value.length > 80) node.type = 'BLOCK_FOLDED';
  },
});
fs.writeFileSync(file, document.toString({ lineWidth: 120 }));
