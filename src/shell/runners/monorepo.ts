// Turborepo, Lerna and Nx, which run a task in many packages.

import { fileIn, folderOf, nameOf } from '../../base/paths.ts';
import { parseJsonc } from '../../formats/json.ts';
import { fieldsOf, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import type { Command } from '../command.ts';
import type { Package } from '../packages.ts';
import {
  absolute,
  byName,
  leaf,
  locate,
  missingTask,
  movedTo,
  named,
  pathIn,
  type Runner,
  type Site,
  type Tracer,
  through,
} from '../site.ts';
import { isUnknown, valuesOf } from '../words.ts';
import { readOptions, underOptions } from './options.ts';
import { dependsOn, selectPackages, type Workspace, workspaceOf } from './package-filter.ts';
import { hasScript, runPackageScript } from './package-script.ts';

function turboTasks(
  workspace: Workspace,
  site: Site,
  tracer: Tracer,
): (member: Package, task: string, args: string[]) => Command[] {
  const done = new Set<string>();
  const { root, members } = workspace;
  const declared = (folder: string, key: string): unknown =>
    ['turbo.json', 'turbo.jsonc']
      .map((name) => fieldsOf(tracer.tree.parse(fileIn(folder, name), parseJsonc)?.data))
      .map(({ tasks, pipeline }) => valueAt(tasks ?? pipeline, [key]))
      .find(Boolean);

  // A queue, since a chain of packages may be longer than the stack is deep.
  return (first, firstTask, args) => {
    const queue: [Package, string][] = [[first, firstTask]];
    const commands: Command[] = [];
    for (const [member, task] of queue) {
      const isRoot = member === root && members.length > 0;
      const own = declared(root.folder, `${isRoot ? '//' : member.name}#${task}`);
      if (done.has(`${member.folder} ${task}`) || (isRoot && !own)) continue;
      done.add(`${member.folder} ${task}`);
      const settings = [isRoot ? undefined : declared(member.folder, task), own, declared(root.folder, task)];
      for (const name of stringsOf(settings.map((each) => fieldsOf(each).dependsOn).find(Boolean))) {
        const [needed = '', owner] = name.replace(/^\^/, '').split('#').reverse();
        const used = name.startsWith('^') ? members.filter((other) => dependsOn(member, other)) : [member];
        for (const each of owner ? selectPackages(workspace, [owner], root.folder) : used) queue.push([each, needed]);
      }
      if (hasScript(tracer, member.folder, task))
        commands.push(...runPackageScript(site, tracer, member.folder, task, task === firstTask ? args : []));
    }
    return commands;
  };
}

export const turbo: Runner = (call, tracer) => {
  const read = readOptions('turbo', call.argv.slice(1));
  const site = movedTo(call, valuesOf(read, '--cwd')[0]);
  const tasks = read.operands.slice(read.operands[0] === 'run' ? 1 : 0);
  const folder = pathIn(site.cwd);
  if (/^(prune|login|link|gen|daemon|telemetry|ls|query|watch)$/.test(read.operands[0] ?? 'ls'))
    return [leaf(site, 'turbo', 'inert')];
  if (folder === undefined || tasks[0] === 'boundaries') return tasks.map((task) => byName(site, 'turbo', task));

  const workspace = workspaceOf(tracer.tree, folder);
  const { root, members } = workspace;
  const filters = valuesOf(read, '-F', '--filter', '--scope');
  const here = members.filter((member) => member.folder === folder);
  const unfiltered = here.length > 0 ? here : [root, ...members];
  const run = turboTasks(workspace, site, tracer);
  const commands = tasks.flatMap((written) => {
    const [task = '', owner] = written.split('#').reverse();
    const selected =
      owner || filters.length > 0 ? selectPackages(workspace, owner ? [owner] : filters, folder) : unfiltered;
    const found = through(
      site,
      selected.flatMap((member) => run(member, task, read.rest)),
    );
    const exists =
      found.length > 0 || selected.some((member) => member !== root && hasScript(tracer, member.folder, task));
    return exists ? found : [(isUnknown(task) ? byName : missingTask)(site, 'turbo', task)];
  });
  return underOptions('turbo', read, site.at, commands);
};

export const lerna: Runner = (site, tracer) => {
  const read = readOptions('lerna', site.argv.slice(1));
  const [subcommand, name = '', ...args] = read.operands;
  const folder = pathIn(site.cwd);
  if (folder === undefined || !/^(run|exec)$/.test(subcommand ?? '')) return [leaf(site, 'lerna', 'inert')];
  const filters = [...valuesOf(read, '--scope'), ...valuesOf(read, '--ignore').map((each) => `!${each}`)];
  const workspace = workspaceOf(tracer.tree, folder);
  if (workspace.members.length === 0) return [byName(site, 'lerna', name)];
  const commands = selectPackages(workspace, filters, folder).flatMap((member) => {
    if (subcommand === 'exec')
      return tracer.instead({ ...site, cwd: absolute(member.folder) }, [name, ...args, ...read.rest].filter(Boolean));
    return through(site, runPackageScript(site, tracer, member.folder, name, read.rest));
  });
  return underOptions('lerna', read, site.at, commands);
};

function nxProjects({ tree }: Tracer, { root, members }: Workspace): Package[] {
  const files = tree.glob(fileIn(root.folder, '**/project.json')).filter((path) => !path.includes('node_modules/'));
  const declared = files.map((path) => ({
    folder: folderOf(path),
    name: stringOf(valueAt(tree.parse(path, parseJsonc)?.data, ['name'])) ?? nameOf(folderOf(path)),
    uses: [],
  }));
  return [...declared, ...members.filter(({ folder }) => !declared.some((each) => each.folder === folder))];
}

function nxTarget(site: Site, tracer: Tracer, root: string, { folder }: Package, target: string): Command[] {
  const path = fileIn(folder, 'project.json');
  const document = tracer.tree.parse(path, parseJsonc);
  const written = valueAt(document?.data, ['targets', target]);
  if (!written) return runPackageScript(site, tracer, folder, target);
  const options = fieldsOf(fieldsOf(written).options);
  const line = document?.lineOf(['targets', target]);
  const texts = listOf(fieldsOf(written).command ?? options.command ?? options.commands).map((each) =>
    String(fieldsOf(each).command ?? each),
  );
  if (texts.length === 0) return [byName({ ...site, cwd: absolute(folder), at: { path, line } }, 'nx', target)];
  const filled = (text: string): string =>
    text.replaceAll('{projectRoot}', absolute(folder)).replaceAll('{workspaceRoot}', absolute(root));
  const { cwd } = movedTo({ ...site, cwd: absolute(root) }, filled(stringOf(options.cwd) ?? '.'));
  const scripts = texts.map((text) => ({
    text: filled(text),
    at: locate(tracer.tree, path, line, text),
    cwd,
    oneLine: true,
  }));
  return tracer.enter(`${path} ${target}`, { path, line }, () =>
    named(
      target,
      scripts.flatMap((script) => tracer.script(script)),
    ),
  );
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
  const workspace = workspaceOf(tracer.tree, folder);
  const projects = selectPackages(
    { ...workspace, members: nxProjects(tracer, workspace) },
    [...wanted, ...excluded],
    folder,
  );
  // Plugins infer targets that no file of the project spells out.
  const commands = targets.flatMap((name) => {
    const found = projects.flatMap((each) => nxTarget(site, tracer, workspace.root.folder, each, name));
    const isSpeltOut = found.length > 0 || projects.some((each) => hasScript(tracer, each.folder, name));
    const argv = site.argv.filter(
      (word) => !word.split(/[=,]/).some((part) => targets.includes(part)) && !TARGETS.test(word),
    );
    return isSpeltOut ? through(site, found) : [byName({ ...site, argv: [...argv, name] }, 'nx', name)];
  });
  return underOptions('nx', read, site.at, commands);
};
