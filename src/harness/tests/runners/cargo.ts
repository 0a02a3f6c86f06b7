import { memoized } from '../../../base/memoized.ts';
import { fileIn, folderOf, foldersUpFrom, nameOf, resolvePath } from '../../../base/paths.ts';
import { tokensOf } from '../../../formats/tokens.ts';
import { escapeGlob } from '../../../patterns/glob.ts';
import { nearestFile } from '../../../shell/packages.ts';
import { hasOption, readArguments, valuesOf } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import type { Field } from '../../sensors/field.ts';
import { openAlone } from '../../sensors/loader.ts';
import {
  below,
  excluding,
  globsFrom,
  including,
  type Origin,
  type PathRule,
  type Runner,
  type RunnerCall,
  type Selection,
} from '../selection.ts';

const manifestIn = (tree: Tree, folder: string): Field => openAlone(tree, fileIn(folder, 'Cargo.toml'));

/** The setting that keeps `cargo test` from running a target's #[test] functions. */
function switchOf(target: Field, hasFeature: (name: string) => boolean): [key: string, Field] | undefined {
  const key = ['test', 'harness'].find((one) => target.get(one).value === false);
  if (key) return [`${key} = false`, target.get(key)];
  const required = target.get('required-features');
  return required.texts().every(hasFeature) ? undefined : ['required-features', required];
}

function suitesOf(tree: Tree, folder: string, isAskedFor: (feature: string) => boolean): PathRule[][] {
  const manifest = manifestIn(tree, folder);
  if (!manifest.get('package').exists) return [];
  const features = new Set([
    'default',
    ...manifest
      .get('features')
      .entries()
      .flatMap(([name]) => (isAskedFor(name) ? name : [])),
  ]);
  for (const name of features) for (const implied of manifest.get('features', name).texts()) features.add(implied);
  const hasFeature = (name: string): boolean => features.has(name) || isAskedFor(name);
  const suiteOf = (target: Field, globs: string[]): PathRule[] => {
    const [key, field] = switchOf(target, hasFeature) ?? [];
    const rule = including({ key: 'the targets', at: manifest.at }, globsFrom(folder, globs));
    return key && field ? [rule, excluding({ key, at: field.at }, rule.patterns)] : [rule];
  };

  const listed = manifest.get('test').items();
  const filesOf = (target: Field): string[] => {
    const path = target.get('path').text;
    return path ? [path.replace(/\/(main|mod)\.rs$/, '')] : [`tests/${target.get('name').text}{.rs,}`];
  };
  const autotests = manifest.get('package', 'autotests');
  // A file in a folder of tests/ may be a module of any listed test.
  const undiscovered = globsFrom(folder, [listed.length > 0 ? 'tests/*.rs' : 'tests']);
  const bins = manifest.get('bin').items();
  const inSource = [
    ...(tree.has(fileIn(folder, 'src/lib.rs')) || manifest.get('lib').exists ? [manifest.get('lib')] : []),
    ...(bins.length > 0 ? bins : tree.has(fileIn(folder, 'src/main.rs')) ? [manifest.get('bin')] : []),
  ];
  return [
    ...inSource.map((target) => suiteOf(target, ['src'])),
    ...listed.map((target) => suiteOf(target, filesOf(target))),
    [
      including({ key: 'the targets', at: manifest.at }, globsFrom(folder, ['tests'])),
      excluding({ key: 'the targets', at: manifest.at }, globsFrom(folder, listed.flatMap(filesOf))),
      ...(autotests.value === false ? [excluding({ key: 'autotests = false', at: autotests.at }, undiscovered)] : []),
    ],
  ];
}

/** The folders that a list of members names, and with `all`, their path dependencies, which are members too. */
function membersOf(tree: Tree, root: string, list: Field, all: boolean): string[] {
  const globs = list.texts().flatMap((glob) => resolvePath(root, `${glob}/Cargo.toml`) ?? []);
  const folders = new Set([...(all ? [root] : []), ...tree.glob(globs).map(folderOf)]);
  for (const folder of all ? folders : []) {
    const tables = ['dependencies', 'dev-dependencies', 'workspace.dependencies'].map((key) =>
      manifestIn(tree, folder).section(key),
    );
    const paths = tables.flatMap((table) => table.entries().flatMap(([, one]) => one.get('path').text ?? []));
    for (const path of paths) folders.add(resolvePath(folder, path) ?? folder);
  }
  return [...folders];
}

function read(tree: Tree, { cwd, args }: RunnerCall): Selection {
  const given = readArguments(args, ['--manifest-path', '-F', '--features', '-p', '--package']);
  const [named] = valuesOf(given, '--manifest-path');
  const start = folderOf((named ? resolvePath(cwd, named) : nearestFile(tree, cwd, ['Cargo.toml'])) ?? '');
  const root = foldersUpFrom(start).find((folder) => manifestIn(tree, folder).get('workspace').exists) ?? start;
  const workspace = manifestIn(tree, root).get('workspace');
  const picks = hasOption(given, '--workspace', '--all', '-p', '--package');
  const key = !picks && workspace.get('default-members').exists ? 'default-members' : 'members';
  const takesMembers =
    picks || (start === root && (key !== 'members' || !manifestIn(tree, root).get('package').exists));
  const packages = takesMembers ? membersOf(tree, root, workspace.get(key), key === 'members') : [start];

  const features = valuesOf(given, '-F', '--features').flatMap((list) => list.split(/[, /]/));
  const isAskedFor = (name: string): boolean => hasOption(given, '--all-features') || features.includes(name);
  const nextest = args.includes('nextest')
    ? openAlone(tree, fileIn(root, '.config/nextest.toml')).get('profile').entries()
    : [];
  const filters = nextest
    .filter(([name]) => name === 'default' || args.includes(name))
    .map(([, profile]) => profile.get('default-filter'))
    .flatMap(({ text, at }) => (text ? { key: `default-filter ${text}`, at } : []));
  const members = [including({ key, at: workspace.get(key).at }, below([]))];
  return { suites: [members, ...packages.flatMap((folder) => suitesOf(tree, folder, isAskedFor))], filters };
}

/** The code of a file, with one space between its tokens and no comments. */
const codeOf = (source: string): string => Array.from(tokensOf(source, 'rust'), ({ text }) => text).join(' ');

/** A `mod name;` that is not switched off for good, as by `#[cfg(any())]`. */
const DECLARATION = /(?<!cfg \( (?:any \( \)|false) \) \] (?:pub )?)\bmod (?:r # )?(\w+) ;/g;
/** A macro may declare any module. */
const DECLARES_ANY = /\bmod \$|\bautomod\b/;

/** What a module takes in: by `mod`, or by a path in `#[path]` or `include!`. */
function declarationsIn(text: string): { names: string[]; files: string[] } {
  // Tokenising is slow, and most stand at the top.
  const last = [...text.matchAll(/\bmod\s[^;{]{1,200};|\.rs"/g)].at(-1);
  const code = last ? codeOf(text.slice(0, last.index + last[0].length)) : '';
  const each = (pattern: RegExp): string[] => [...code.matchAll(pattern)].map(([, found = '']) => found);
  return { names: each(DECLARATION), files: each(/"([^"]+\.rs)"/g) };
}

function filesDeclaredIn(tree: Tree, path: string): string[] {
  const { names = [], files = [] } = (tree.textIfAny(path) && tree.parse(path, declarationsIn)) || {};
  const folder = path.replace(/(\/(mod|lib|main))?\.rs$/, '');
  return [
    ...names.flatMap((name) => [`${folder}/${name}.rs`, `${folder}/${name}/mod.rs`]),
    ...files.flatMap((file) => resolvePath(folderOf(path), file) ?? []),
  ];
}

/** The compiler reads a file only if the module above it declares it, and so on up to a target's root. */
function undeclaredIn(tree: Tree): (path: string) => Origin | undefined {
  const declaredIn = memoized((path: string) => filesDeclaredIn(tree, path));
  return function undeclared(path: string): Origin | undefined {
    const module = path.replace(/(\/mod)?\.rs$/, '');
    const [folder, name] = [folderOf(module), nameOf(module)];
    const manifest = nearestFile(tree, folder, ['Cargo.toml']) ?? '';
    const holdsTargets = ['tests', 'benches', 'examples', 'src/bin'].some(
      (one) => folder === fileIn(folderOf(manifest), one),
    );
    if (holdsTargets || /^(lib|main)$/.test(name)) return undefined;
    const candidates = [`${folder}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((one) => fileIn(folder, one))];
    const parents = candidates.filter((one) => one !== path && tree.has(one));
    const parent = parents.find(
      (one) => declaredIn(one).includes(path) || DECLARES_ANY.test(codeOf(tree.textIfAny(one) ?? '')),
    );
    if (parent || !parents[0]) return parent ? undeclared(parent) : undefined;
    const isNamedByPath =
      tree.text(manifest)?.includes(`${name}.rs"`) ||
      tree.glob(fileIn(escapeGlob(folder), '*.rs')).some((sibling) => declaredIn(sibling).includes(path));
    return isNamedByPath ? undefined : { key: `no mod ${name};`, at: { path: parents[0] } };
  };
}

function decidesOn(tree: Tree, path: string, earlier: Tree): string[] {
  const declared = filesDeclaredIn(tree, path);
  return filesDeclaredIn(earlier, path)
    .filter((file) => !declared.includes(file))
    .flatMap((file) => [file, ...tree.under(file.replace(/(\/mod)?\.rs$/, ''))]);
}

export const cargo: Runner = {
  files: ['**/*.rs'],
  hasTests: /#\[(\w+::)*\w*test\b/,
  read,
  leavesOut: undeclaredIn,
  decidesOn,
};
