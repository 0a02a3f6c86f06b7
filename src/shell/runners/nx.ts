// Nx: https://nx.dev/reference/project-configuration

import { fileIn, folderOf, nameOf } from '../../base/paths.ts';
import { parseJsonc } from '../../formats/json.ts';
import { fieldsOf, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Command } from '../command.ts';
import { manifestOf, type Package } from '../packages.ts';
import {
  absolute,
  byName,
  leaf,
  locate,
  movedTo,
  named,
  pathIn,
  type Runner,
  type Site,
  type Tracer,
  through,
} from '../site.ts';
import { hasOption } from '../words.ts';
import { type PackageTask, taskGraph } from './monorepo.ts';
import { readOptions, underOptions } from './options.ts';
import { selectPackages, type Workspace, workspaceOf } from './package-filter.ts';
import { hasScript, runPackageScript } from './package-script.ts';

function projectsOf(tree: Tree, { root, members }: Workspace): Package[] {
  const files = tree.glob(fileIn(root.folder, '**/project.json')).filter((path) => !path.includes('node_modules/'));
  const declared = files.map((path) => ({
    folder: folderOf(path),
    name: stringOf(valueAt(tree.parse(path, parseJsonc)?.data, ['name'])) ?? nameOf(folderOf(path)),
    uses: [],
  }));
  return [...declared, ...members.filter(({ folder }) => !declared.some((each) => each.folder === folder))];
}

/** The globs and named sets in a list of inputs, each a text or an object. Those of other projects are left out. */
const inputsIn = (list: unknown): string[] =>
  listOf(list).flatMap((item) => {
    const { fileset, input, dependencies, projects } = fieldsOf(item);
    return dependencies || projects ? [] : stringsOf(fileset ?? input ?? item);
  });

/** An object such as `{ target: 'build', dependencies: true }` is another way to write "^build". */
const dependenciesIn = (list: unknown): string[] =>
  listOf(list).flatMap((item) => {
    const { target, dependencies, projects = 'self' } = fieldsOf(item);
    if (target === undefined) return stringsOf(item);
    const owners =
      dependencies || projects === 'dependencies'
        ? ['^']
        : stringsOf(projects).map((one) => (one === 'self' ? '' : `${one}#`));
    return owners.map((owner) => `${owner}${target}`);
  });

function targetOf(site: Site, tracer: Tracer, root: string, folder: string, name: string): PackageTask | undefined {
  const { tree } = tracer;
  const [path, shared] = [fileIn(folder, 'project.json'), fileIn(root, 'nx.json')];
  const document = tree.parse(path, parseJsonc);
  const workspace = fieldsOf(tree.parse(shared, parseJsonc)?.data);
  const project = { ...fieldsOf(valueAt(manifestOf(tree, folder)?.data, ['nx'])), ...fieldsOf(document?.data) };
  const own = valueAt(project, ['targets', name]);
  const isScript = hasScript(tracer, folder, name) && stringsOf(project.includedScripts ?? name).includes(name);
  if (!own && !isScript) return undefined;

  const target = { ...fieldsOf(valueAt(workspace, ['targetDefaults', name])), ...fieldsOf(own) };
  const filled = (text: string): string =>
    text.replaceAll('{projectRoot}', absolute(folder)).replaceAll('{workspaceRoot}', absolute(root));
  const sets = { default: '{projectRoot}/**', ...fieldsOf(workspace.namedInputs), ...fieldsOf(project.namedInputs) };
  const inputs = new Set(inputsIn(target.inputs));
  for (const input of inputs) for (const part of inputsIn(valueAt(sets, [input]))) inputs.add(part);
  const globs = [...inputs].filter((input) => input.includes('Root}')).map(filled);

  function commands(): Command[] {
    const options = fieldsOf(target.options);
    const at = { path, line: document?.lineOf(['targets', name]) };
    const texts = listOf(target.command ?? options.command ?? options.commands).map((each) =>
      String(fieldsOf(each).command ?? each),
    );
    if (target.executor === 'nx:noop') return [];
    if (texts.length === 0 && isScript && !fieldsOf(own).executor) return runPackageScript(site, tracer, folder, name);
    if (texts.length === 0) return [byName({ ...site, cwd: absolute(folder), at }, 'nx', name)];
    const { cwd } = movedTo({ ...site, cwd: absolute(root) }, filled(stringOf(options.cwd) ?? '.'));
    const run = (text: string): Command[] =>
      tracer.script({ text: filled(text), at: locate(tree, path, at.line, text), cwd, oneLine: true });
    return tracer.enter(`${path} ${name}`, at, () => named(name, texts.flatMap(run)));
  }
  const isCached = target.cache === true && globs.length > 0;
  return {
    dependsOn: dependenciesIn(target.dependsOn),
    inputs: isCached ? { globs, path: shared } : undefined,
    commands,
  };
}

/** The values of an option that takes a list, as in `-t lint test` and `--targets=lint,test`. */
function listAfter(argv: readonly string[], option: RegExp): string[] {
  const words = argv.flatMap((word) => (word.startsWith('-') ? word.split('=') : word));
  const start = words.findIndex((word) => option.test(word));
  const end = words.findIndex((word, index) => index > start && word.startsWith('-'));
  return start === -1 ? [] : words.slice(start + 1, end === -1 ? undefined : end).flatMap((word) => word.split(','));
}

const TARGETS = /^(-t|--targets?)$/;

export const nx: Runner = (site, tracer) => {
  const read = readOptions('nx', site.argv.slice(1));
  const [subcommand = '', operand] = read.operands;
  const folder = pathIn(site.cwd);
  if (/^(format:check|sync:check)$/.test(subcommand) || folder === undefined) return [byName(site, 'nx', subcommand)];
  if (/^(|release|reset|graph|show|report|g|generate|migrate|format|format:write|sync|fix-ci)$/.test(subcommand))
    return [leaf(site, 'nx', 'inert')];

  const isMany = /^(run-many|affected)$/.test(subcommand);
  const [project, target = ''] =
    subcommand === 'run' ? (operand ?? '').split(':') : [operand, subcommand.replace('affected:', '')];
  const targets = isMany ? listAfter(site.argv, TARGETS) : [target];
  const wanted = isMany ? listAfter(site.argv, /^(-p|--projects)$/) : stringsOf(project);
  const excluded = listAfter(site.argv, /^--exclude$/).map((name) => `!${name}`);
  const packages = workspaceOf(tracer.tree, folder);
  const workspace = { ...packages, members: projectsOf(tracer.tree, packages) };
  const projects = selectPackages(workspace, [...wanted, ...excluded], folder);
  const find = (member: Package, name: string) => targetOf(site, tracer, workspace.root.folder, member.folder, name);
  const run = taskGraph(workspace, find, hasOption(read, '--excludeTaskDependencies', '--exclude-task-dependencies'));
  const argv = site.argv.filter(
    (word) => !word.split(/[=,]/).some((part) => targets.includes(part)) && !TARGETS.test(word),
  );
  // Plugins infer targets that no file of the project spells out.
  const commands = targets.flatMap((name) =>
    projects.some((each) => find(each, name))
      ? through(site, run(projects, name))
      : [byName({ ...site, argv: [...argv, name] }, 'nx', name)],
  );
  return underOptions('nx', read, site.at, commands);
};
