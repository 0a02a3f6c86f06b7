// Turborepo and Lerna, which run a task in many packages.

import { fileIn } from '../../base/paths.ts';
import { parseJsonc } from '../../formats/json.ts';
import { type Fields, fieldsOf, stringsOf, valueAt } from '../../formats/values.ts';
import type { Command } from '../command.ts';
import type { Package } from '../packages.ts';
import {
  absolute,
  byName,
  kindsSuggestedBy,
  leaf,
  missingTask,
  movedTo,
  pathIn,
  type Runner,
  type Tracer,
  through,
  withoutRoot,
} from '../site.ts';
import { hasOption, isUnknown, valuesOf } from '../words.ts';
import { readOptions, underOptions } from './options.ts';
import { dependsOn, selectPackages, type Workspace, workspaceOf } from './package-filter.ts';
import { hasScript, runPackageScript } from './package-script.ts';

export interface PackageTask {
  /** Such as "build", "^build" for the packages that it uses, and "app#build". */
  dependsOn: string[];
  /** Its cached result stands while no file that matches changes. */
  inputs?: Command['inputs'];
  commands(): Command[];
}

/** Gives what a task runs in some packages, with the tasks that it depends on. Each runs once. */
export function taskGraph(
  workspace: Workspace,
  find: (member: Package, name: string) => PackageTask | undefined,
  skipsDependencies: boolean,
): (members: readonly Package[], name: string) => Command[] {
  const done = new Set<string>();
  return (selected, first) => {
    // A queue, since a chain of packages may be longer than the stack is deep.
    const queue = selected.map((member): [Package, string] => [member, first]);
    const commands: Command[] = [];
    for (const [member, name] of queue) {
      const task = done.has(`${member.folder} ${name}`) ? undefined : find(member, name);
      if (!task) continue;
      done.add(`${member.folder} ${name}`);
      for (const written of skipsDependencies ? [] : task.dependsOn) {
        const [needed = '', owner] = written.replace(/^\^/, '').split('#').reverse();
        const used = written.startsWith('^') ? workspace.members.filter((other) => dependsOn(member, other)) : [member];
        for (const each of owner ? selectPackages(workspace, [owner], workspace.root.folder) : used)
          queue.push([each, needed]);
      }
      // A task also runs again when one that it depends on does, and a build rightly leaves tests out.
      const decides = task.dependsOn.every((one) => one.startsWith('^')) && kindsSuggestedBy(name)[0] !== 'build';
      const inputs = decides && task.inputs && { ...task.inputs, globs: task.inputs.globs.map(withoutRoot) };
      commands.push(...task.commands().map((command) => (inputs ? { ...command, inputs } : command)));
    }
    return commands;
  };
}

function turboTask(
  tracer: Tracer,
  { root, members }: Workspace,
  member: Package,
  name: string,
): Omit<PackageTask, 'commands'> | undefined {
  const declared = (folder: string, key: string): (Fields & { path: string })[] =>
    ['turbo.json', 'turbo.jsonc'].flatMap((file) => {
      const path = fileIn(folder, file);
      const { tasks, pipeline } = fieldsOf(tracer.tree.parse(path, parseJsonc)?.data);
      const task = valueAt(tasks ?? pipeline, [key]);
      return task ? { ...fieldsOf(task), path } : [];
    });
  const isRoot = member === root && members.length > 0;
  const own = declared(root.folder, `${isRoot ? '//' : member.name}#${name}`);
  const layers = [...(isRoot ? [] : declared(member.folder, name)), ...own, ...declared(root.folder, name)];
  const layerWith = (key: string) => layers.find((layer) => key in layer);
  // With no other key, "extends": false takes the task away from a package.
  if ((isRoot && !own[0]) || (layers[0]?.extends === false && Object.keys(layers[0]).length === 2)) return undefined;
  const { inputs, path = '' } = layerWith('inputs') ?? { inputs: [] };
  const globs = stringsOf(inputs).map((glob) =>
    glob
      .replace(/^\$TURBO_(DEFAULT|EXTENDS)\$$/, '**')
      .replace(
        /^(!?)(\$TURBO_ROOT\$\/)?(?:\.\/)?/,
        (_, not, top) => `${not}${absolute((top ? root : member).folder)}/`,
      ),
  );
  const isCached = globs.length > 0 && layerWith('cache')?.cache !== false;
  return { dependsOn: stringsOf(layerWith('dependsOn')?.dependsOn), inputs: isCached ? { globs, path } : undefined };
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
  function find(member: Package, name: string): PackageTask | undefined {
    const task = turboTask(tracer, workspace, member, name);
    const args = tasks.some((written) => written.split('#').at(-1) === name) ? read.rest : [];
    const commands = (): Command[] =>
      hasScript(tracer, member.folder, name) ? runPackageScript(site, tracer, member.folder, name, args) : [];
    return task && { ...task, commands };
  }
  const run = taskGraph(workspace, find, hasOption(read, '--only'));
  const commands = tasks.flatMap((written) => {
    const [task = '', owner] = written.split('#').reverse();
    const selected =
      owner || filters.length > 0 ? selectPackages(workspace, owner ? [owner] : filters, folder) : unfiltered;
    const found = through(site, run(selected, task));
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
