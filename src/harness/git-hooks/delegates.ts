// Commands that run what a hook manager's config lists, from a hook or from CI.

import { isWithin, resolvePath } from '../../base/paths.ts';
import { escapeGlob } from '../../patterns/glob.ts';
import type { Command, Muting } from '../../shell/command.ts';
import { outerEffectsOf, readFlags } from '../../shell/flags.ts';
import { nearestFile } from '../../shell/packages.ts';
import { narrowing, subjectTo } from '../../shell/site.ts';
import { toolOf } from '../../shell/tools.ts';
import { type Arguments, hasOption, isOption, isUnknown, valuesOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { mutedBy, neverRuns, type PathFilter } from '../check-run.ts';
import { isSwitchedOff, lefthook } from './lefthook.ts';
import { readLintStaged, readLintStagedConfig } from './lint-staged.ts';
import { comparisonAfter, type Task } from './manager.ts';
import { preCommit, readPreCommitConfig, stageNamed } from './pre-commit.ts';

interface Call {
  tree: Tree;
  command: Command;
  read: Arguments;
  trigger: string;
}

/** The gates that run on what is committed already. */
const NOTHING_STAGED = ['pull_request', 'push', 'occasionally', 'verify', 'pre-push'];

/** Mutes a task that needs staged files in such a gate. `flag` would give it files. */
export const unstaged = (task: Task, trigger: string, at: Muting['at'], flag?: string): Muting | undefined =>
  task.needsFiles && NOTHING_STAGED.includes(trigger) ? neverRuns(at, 'nothing-staged', flag) : undefined;

const muting = (task: Task, muted: Muting | undefined): Task => ({
  ...task,
  commands: task.commands.map((one) => mutedBy(one, muted)),
});

const isAmong = (names: readonly string[], { names: own = [] }: Task): boolean =>
  own.some((one) => names.includes(one));
const isChosen = (names: readonly string[], task: Task): boolean =>
  names.length === 0 || names.some(isUnknown) || isAmong(names, task);
const listed = (texts: readonly string[]): string[] =>
  texts.flatMap((text) => text.split(',')).map((one) => one.trim());

/** The list of a variable that holds the task, as "NAME=list". */
function skippedByVariable({ variables = {}, at }: Command, task: Task, ...names: string[]): Muting | undefined {
  const name = names.find((one) => variables[one] && isAmong(listed([variables[one]]), task));
  return name === undefined ? undefined : neverRuns(at, 'skipped', `${name}=${variables[name]}`);
}

/** The files and folders that a call names, unless it computes some. */
function onlyFiles({ command: { cwd, at } }: Call, words: readonly string[]): PathFilter[] {
  const paths = words.map((word) => resolvePath(cwd, word) ?? '');
  if (words.length === 0 || words.some(isUnknown) || paths.includes('')) return [];
  return [
    { globs: paths.flatMap((path) => (/[*?]/.test(path) ? path : [escapeGlob(path), `${escapeGlob(path)}/**`])), at },
  ];
}

function configOf({ read, command }: Call): string | undefined {
  const [written] = valuesOf(read, '-c', '--config');
  return written && resolvePath(command.cwd, written);
}

function lintStagedTasks(call: Call): Task[] {
  const config = configOf(call);
  if (config) return readLintStagedConfig(call.tree, config).tasks;
  const { tasks } = readLintStaged(call.tree);
  const nearby = tasks.filter(({ at }) => isWithin(at.path, call.command.cwd));
  return nearby.length > 0 ? nearby : tasks;
}

function byLintStaged(call: Call, tasks = lintStagedTasks(call)): Task[] {
  const { tree, read, trigger, command } = call;
  const [changes = 'AM'] = valuesOf(read, '--diff-filter');
  // Capitals choose kinds of change, and small letters leave them out.
  const seen = [...'AM'].filter((kind) =>
    /[A-Z]/.test(changes) ? changes.includes(kind) : !changes.includes(kind.toLowerCase()),
  );
  const [diff] = valuesOf(read, '--diff');
  const outer = [
    ...(seen.length === 1 ? [narrowing('--diff-filter', changes)] : []),
    ...(diff !== undefined && !NOTHING_STAGED.includes(trigger) ? [narrowing('--diff', diff)] : []),
  ];
  const blind = seen.length === 0 ? neverRuns(command.at, 'flag-skips', `--diff-filter=${changes}`) : undefined;
  // Before version 16 it could be told to use a shell.
  const hasShell = hasOption(read, '-x', '--shell');
  const own = tasks.map((task) => {
    const commands = task.commands.map((one) =>
      hasShell && one.muted?.why === 'no-shell' ? { ...one, muted: undefined } : one,
    );
    const hasFiles = diff !== undefined || hasOption(read, '--unstaged', '--all');
    return muting(
      { ...task, commands: subjectTo(outer, commands) },
      blind ?? (hasFiles ? undefined : unstaged(task, trigger, command.at, '--diff')),
    );
  });
  return hasOption(read, '--fail-on-changes') ? [...own, comparisonAfter(tree, trigger, command.at)] : own;
}

/** Vite+ keeps lint-staged's config under a key of its own. */
function byVitePlus(call: Call): Task[] | undefined {
  const names = ['vite.config.ts', 'vite.config.mts', 'vite.config.js', 'vite.config.mjs'];
  const path = nearestFile(call.tree, call.command.cwd, names);
  const setup = path === undefined ? undefined : readLintStagedConfig(call.tree, path);
  return setup?.files.length ? byLintStaged(call, setup.tasks) : undefined;
}

/** The operands of "pre-commit run": the hooks that it names, and the files after "--files". */
function operandsOf({ read, command: { argv } }: Call): { ids: string[]; files: string[] } {
  const after = argv.includes('--files') ? argv.slice(argv.indexOf('--files') + 1) : [];
  const files = after.filter((_, index) => !after.slice(0, index + 1).some(isOption));
  // prek needs no "run", and also takes a project: "docs/" or "docs:lint".
  const ids = read.operands.filter((word) => word !== 'run' && !word.endsWith('/') && !files.includes(word));
  return { ids: ids.map((word) => word.replace(/.*:/, '')), files };
}

function byPreCommit(call: Call): Task[] {
  const { tree, read, command, trigger } = call;
  const { at, argv } = command;
  // This is how git's hook calls it, with git's arguments.
  const isHook = read.operands[0] === 'hook-impl';
  const { ids, files } = isHook ? { ids: [], files: [] } : operandsOf(call);
  const stage = stageNamed(valuesOf(read, '--hook-stage', '--stage', '--hook-type')[0] ?? 'pre-commit');
  const [[from], [to]] = [valuesOf(read, '-s', '--from-ref', '--source'), valuesOf(read, '-o', '--to-ref', '--origin')];
  const hasRange = from !== undefined && (from !== (to ?? 'HEAD') || isUnknown(from));
  const hasFiles =
    hasRange ||
    isHook ||
    argv.some(isUnknown) ||
    hasOption(read, '-a', '--all-files', '--files', '-d', '--directory', '--glob', '--last-commit');
  const filters = onlyFiles(call, [...files, ...valuesOf(read, '-d', '--directory')]);
  const config = configOf(call);
  const all = (config ? readPreCommitConfig(tree, config) : preCommit.read(tree)).tasks;
  const isInStage = ({ hook, inAnyStage }: Task): boolean => hook === stage || inAnyStage === true;
  return all
    .filter((task) => isInStage(task) && isChosen(ids, task))
    .map((task) =>
      muting(
        { ...task, filters: [...task.filters, ...filters] },
        (task.skipped?.text === 'stages' ? task.skipped : undefined) ??
          skippedByVariable(command, task, 'SKIP', 'PREK_SKIP') ??
          (isAmong(valuesOf(read, '--skip'), task) ? neverRuns(at, 'skipped', `--skip ${task.name}`) : undefined) ??
          (hasFiles ? undefined : unstaged(task, trigger, at, '--all-files')),
      ),
    );
}

function byLefthook(call: Call): Task[] {
  const { tree, read, command, trigger } = call;
  const { at, variables } = command;
  const [, hook = ''] = read.operands;
  const hasFiles = hasOption(read, '--all-files', '--file', '--files', '--files-from-stdin', '-f', '--force');
  const chosen = [
    ['--job', '--jobs', '--command', '--commands'],
    ['--tag', '--tags'],
  ].map((flags) => listed(valuesOf(read, ...flags)));
  const filters = hasOption(read, '--all-files') ? [] : onlyFiles(call, listed(valuesOf(read, '--file', '--files')));
  const off = isSwitchedOff(command) ? neverRuns(at, 'skipped', `LEFTHOOK=${variables?.LEFTHOOK}`) : undefined;
  const outer = variables?.LEFTHOOK_CONFIG ? [narrowing('LEFTHOOK_CONFIG', variables.LEFTHOOK_CONFIG)] : [];
  const tasks = lefthook
    .read(tree)
    .tasks.filter((task) => task.hook === hook && (!task.names || chosen.every((names) => isChosen(names, task))))
    .map((task) =>
      muting(
        { ...task, commands: subjectTo(outer, task.commands), filters: [...task.filters, ...filters] },
        off ??
          skippedByVariable(command, task, 'LEFTHOOK_EXCLUDE') ??
          (hasFiles ? undefined : unstaged(task, trigger, at, '--all-files')),
      ),
    );
  return hasOption(read, '--fail-on-changes') ? [...tasks, muting(comparisonAfter(tree, hook, at), off)] : tasks;
}

const DELEGATES = new Map<string, (call: Call) => Task[] | undefined>([
  ['lint-staged', byLintStaged],
  ['vp staged', byVitePlus],
  ['pre-commit', byPreCommit],
  ['prek', byPreCommit],
  ['lefthook', byLefthook],
]);

export const isManager = ({ tool }: Command): boolean => DELEGATES.has(tool);

/** Undefined for a command that is not a hook manager. */
export function delegatedBy(tree: Tree, command: Command, trigger: string): Task[] | undefined {
  if (!isManager(command)) return undefined;
  // Such as "lefthook install".
  if (command.role === 'inert') return [];
  const record = toolOf(command.argv) ?? {};
  const read = readFlags(command.argv.slice(1), record);
  const outer = [...(command.outer ?? []), ...outerEffectsOf(command.tool, read, record)];
  const tasks = DELEGATES.get(command.tool)?.({ tree, command, read, trigger });
  return tasks?.map((task) => ({ ...task, commands: subjectTo(outer, task.commands) }));
}
