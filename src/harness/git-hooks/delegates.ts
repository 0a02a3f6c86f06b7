// Commands that run what a hook manager's config lists, from a hook or from CI.

import { isWithin, resolvePath } from '../../base/paths.ts';
import type { Command } from '../../shell/command.ts';
import { nearestFile } from '../../shell/packages.ts';
import { type Arguments, hasOption, isUnknown, readArguments, valuesOf } from '../../shell/words.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { mutedBy, neverRuns } from '../check-run.ts';
import { lefthook } from './lefthook.ts';
import { readLintStaged, readLintStagedConfig } from './lint-staged.ts';
import type { Task } from './manager.ts';
import { preCommit, readPreCommitConfig } from './pre-commit.ts';

const VALUED = [
  '-c',
  '--config',
  '--hook-stage',
  '--stage',
  '--hook-type',
  '--from-ref',
  '--to-ref',
  '--files',
  '--color',
];

const argumentsOf = ({ argv }: Command): Arguments => readArguments(argv.slice(1), VALUED);

function configOf(command: Command): string | undefined {
  const [written] = valuesOf(argumentsOf(command), '-c', '--config');
  return written && resolvePath(command.cwd, written);
}

function byLintStaged(tree: Tree, command: Command): Task[] {
  const config = configOf(command);
  if (config) return readLintStagedConfig(tree, config).tasks;
  const { tasks } = readLintStaged(tree);
  const nearby = tasks.filter(({ at }) => isWithin(at.path, command.cwd));
  return nearby.length > 0 ? nearby : tasks;
}

/** Vite+ keeps lint-staged's config under a key of its own. */
function byVitePlus(tree: Tree, { cwd }: Command): Task[] | undefined {
  const path = nearestFile(tree, cwd, ['vite.config.ts', 'vite.config.mts', 'vite.config.js', 'vite.config.mjs']);
  const setup = path === undefined ? undefined : readLintStagedConfig(tree, path);
  return setup?.files.length ? setup.tasks : undefined;
}

function byPreCommit(tree: Tree, command: Command): Task[] {
  const read = argumentsOf(command);
  const [action = 'run', id] = read.operands;
  if (action !== 'run' && action !== 'hook-impl') return [];
  const config = configOf(command);
  const [stage = 'pre-commit'] = valuesOf(read, '--hook-stage', '--stage', '--hook-type');
  const skip = command.env?.SKIP?.split(',').map((name) => name.trim()) ?? [];
  const listed = neverRuns(command.at, 'skipped', `SKIP=${command.env?.SKIP}`);
  // A hook that lists no stages runs in every one, and is given here as one of pre-commit.
  const isInStage = ({ hook, skipped }: Task): boolean =>
    skipped ? stage === hook : hook === 'pre-commit' || hook === stage || hook === `pre-${stage}`;
  return (config ? readPreCommitConfig(tree, config) : preCommit.read(tree)).tasks
    .filter((task) => isInStage(task) && (!id || isUnknown(id) || hasOption(read, '--files') || task.name === id))
    .map((task) => {
      const muted = skip.includes(task.name) ? listed : task.skipped;
      return { ...task, commands: task.commands.map((one) => mutedBy(one, muted)) };
    });
}

function byLefthook(tree: Tree, command: Command): Task[] {
  const [action, hook] = argumentsOf(command).operands;
  return action === 'run' ? lefthook.read(tree).tasks.filter((task) => task.hook === hook) : [];
}

const DELEGATES = new Map<string, (tree: Tree, command: Command, trigger: string) => Task[] | undefined>([
  ['lint-staged', byLintStaged],
  ['nano-staged', byLintStaged],
  ['vp staged', byVitePlus],
  ['pre-commit', byPreCommit],
  ['prek', byPreCommit],
  ['lefthook', byLefthook],
]);

/** Undefined for a command that is not a hook manager. */
export const delegatedBy = (tree: Tree, command: Command, trigger = ''): Task[] | undefined =>
  DELEGATES.get(command.tool)?.(tree, command, trigger);
