// Which version of a tool a folder uses, where its defaults depend on that.
import { fileIn, foldersUpFrom } from '../../base/paths.ts';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { parseJson } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { nearestFile } from '../../shell/packages.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { Field } from './field.ts';

function dataAbove(tree: Tree, folder: string, name: string, parser: typeof parseJson): unknown[] {
  return foldersUpFrom(folder).map((each) => tree.parse(fileIn(each, name), parser)?.data);
}

/** From the nearest package.json or composer.json that has the package, through pnpm's catalogs. */
function manifestVersion(tree: Tree, folder: string, name: string): string | undefined {
  // Only Composer has `vendor/name` without an @.
  const [manifest, ...sections] = /^\w+\//.test(name)
    ? (['composer.json', 'require-dev', 'require'] as const)
    : (['package.json', 'devDependencies', 'dependencies'] as const);
  const range = dataAbove(tree, folder, manifest, parseJson)
    .flatMap((data) => sections.map((key) => stringOf(valueAt(data, [key, name]))))
    .find(Boolean);
  const catalog = range?.match(/^catalog:(.*)/)?.[1];
  if (catalog === undefined) return range;
  const path = nearestFile(tree, folder, ['pnpm-workspace.yaml']);
  const data = path && tree.parse(path, parseYaml)?.data;
  return stringOf(valueAt(data, catalog ? ['catalogs', catalog, name] : ['catalog', name]));
}

const lockedVersion = derived('locked-version', (tree, path: string, name: string) => {
  const packages = listOf(valueAt(tree.parse(path, parseToml)?.data, ['package'])).map(fieldsOf);
  return stringOf(packages.find((one) => one.name === name)?.version) ?? null;
});

const REQUIREMENTS = ['requirements.txt', 'requirements-dev.txt', 'dev-requirements.txt', 'requirements/dev.txt'];

const INSTALLERS = [
  '{pyproject.toml,mise.toml,.mise.toml,.tool-versions,.gitlab-ci.yml}',
  '.github/workflows/*.{yml,yaml}',
];

const pinIn = (specifier: string): string | undefined => /^ *(?:[=~]=)? *(\d+\.\S+)/.exec(specifier)?.[1];

/** The newest minor version that ">=0.12,<0.14" admits. A lower bound says nothing. */
function newestIn(specifier: string): string | undefined {
  const [, orEqual, major, minor, patch = 0] = /<(=?) *(\d+)\.(\d+)(?:\.(\d+))?/.exec(specifier) ?? [];
  return major && `${major}.${Math.max(0, Number(minor) - (orEqual || Number(patch) ? 0 : 1))}`;
}

/** As `uvx ruff@0.14.0`, `pip install ruff==0.14.0`, mise, asdf and Poetry write it. */
function versionInInstallers(tree: Tree, name: string): string | undefined {
  const pin = new RegExp(`\\b${name}(?:@v?|==| ?= ?"[~^]?| )(\\d+\\.\\d+)`);
  return tree
    .glob(INSTALLERS)
    .map((path) => pin.exec(tree.text(path) ?? '')?.[1])
    .find(Boolean);
}

/** From a pin, else a lockfile, else an upper bound, else what installs it, else the revision of its pre-commit hook. */
function pythonVersion(tree: Tree, folder: string, name: string): string | undefined {
  const requirement = new RegExp(`^${name}(?:\\[\\w+\\])? *([=~<>].*)`, 'i');
  const requirements = dataAbove(tree, folder, 'pyproject.toml', parseToml).flatMap((data) =>
    [
      valueAt(data, ['project', 'dependencies']),
      ...Object.values(fieldsOf(valueAt(data, ['project', 'optional-dependencies']))),
      ...Object.values(fieldsOf(valueAt(data, ['dependency-groups']))),
    ].flatMap((list) => stringsOf(list)),
  );
  const listed = foldersUpFrom(folder)
    .flatMap((each) => REQUIREMENTS.map((file) => tree.text(fileIn(each, file))))
    .flatMap((text) => text?.split('\n') ?? []);
  const specifiers = [...requirements, ...listed].flatMap((line) => requirement.exec(line)?.[1] ?? []);
  const pinned = specifiers.map(pinIn).find(Boolean);
  if (pinned) return pinned;
  const lock = nearestFile(tree, folder, ['uv.lock', 'poetry.lock', 'pdm.lock']);
  const hooks = listOf(valueAt(tree.parse('.pre-commit-config.yaml', parseYaml)?.data, ['repos'])).map(fieldsOf);
  return (
    (lock && lockedVersion(tree, lock, name)) ??
    specifiers.map(newestIn).find(Boolean) ??
    versionInInstallers(tree, name) ??
    stringOf(hooks.find(({ repo }) => `${repo}`.includes(name))?.rev)
  );
}

const numbersOf = (version: string): number[] =>
  /^(latest|next|\*)$/.test(version) ? [Infinity] : (/\d+(\.\d+)?/.exec(version)?.[0].split('.').map(Number) ?? []);

/** A range is one major version ("1"), those from one on ("6-"), or those before one ("-0.16"). */
function isIn(range: string, version = ''): boolean {
  const [[major, minor = 0], [first = 0, second = 0]] = [numbersOf(version), numbersOf(range)];
  if (major === undefined) return false;
  const isBefore = major < first || (major === first && minor < second);
  return range.startsWith('-') ? isBefore : range.endsWith('-') ? !isBefore : major === first;
}

/** The version that a config states, by a key or in the address of its schema. */
export function statedVersion(content: Field): string | undefined {
  const required = content.get('required-version').text ?? content.section('tool.ruff.required-version').text ?? '';
  const schema = /\/schemas\/(\d+)\./.exec(content.get('$schema').text ?? '')?.[1];
  return content.get('version').text ?? schema ?? pinIn(required) ?? newestIn(required);
}

/** Most edits to a manifest leave a tool's version alone, and its config is then not read again. */
const installedVersionOf = derived('tool-version', (tree, language: string, folder: string, name: string) =>
  (language === 'python' ? pythonVersion : manifestVersion)(tree, folder, name),
);

/** The keys of the tool's `editions` that apply in a folder, with spaces between them. */
export function editionOf(tree: Tree, tool: string, folder: string, stated?: string): string | undefined {
  const { packages = [], language, editions = {} } = sensorToolOf(tool);
  const installed = (name: string): string | undefined => installedVersionOf(tree, language, folder, name);
  const applies = (key: string): boolean => {
    const [, other, range = ''] = /^(?:(.+)@)?(.*)$/.exec(key) ?? [];
    return isIn(range, other ? installed(other) : (stated ?? packages.map(installed).find(Boolean)));
  };
  return Object.keys(editions).filter(applies).join(' ') || undefined;
}
