import type { Command } from '../../shell/command.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { Reading } from '../check-run.ts';
import { Runs } from '../runs/runs.ts';
import { oldHusky, simpleGitHooks } from './command-maps.ts';
import { isManager, unstaged } from './delegates.ts';
import { type Installer, readInstallers, scriptsIgnored } from './installers.ts';
import { lefthook } from './lefthook.ts';
import { readLintStaged } from './lint-staged.ts';
import { BLOCKING_HOOKS, joinSetups, type Task } from './manager.ts';
import { installedHookTypes, preCommit } from './pre-commit.ts';
import { hooksFolder, husky, vitePlus } from './scripts.ts';

export interface GitHooks extends Reading {
  /** Every committed file that sets up a hook or a hook manager. */
  files: string[];
  installers: Installer[];
  /** Calls of a script, a target or a file that does not exist. */
  missing: { hook: string; command: Command }[];
}

const MANAGERS = [husky, vitePlus, oldHusky, lefthook, preCommit, simpleGitHooks, hooksFolder];

const STAGES = /\bgit\b.*\b(add|update-index)\b|git-format-staged|pretty-quick/;

/** Whether what a command repairs is committed or refused. pre-commit fails a hook that changes a file. */
function keepsFixes(tree: Tree, manager: string, { hook, at, stagesFixes }: Task, command: Command): boolean {
  if (manager === 'pre-commit' || hook === 'pre-push') return manager === 'pre-commit';
  if (stagesFixes || isManager(command)) return true;
  const paths = [at, command.at, ...command.via.map((call) => call.at)].map(({ path }) => path);
  return command.rewrites === true && paths.some((path) => STAGES.test(tree.textIfAny(path) ?? ''));
}

/** At a commit a formatter does its work on the files, even where that is not staged. */
function asFormatter({ disarmed, ...command }: Command): Command {
  const fix = { flag: command.text, value: '', effect: 'fixes' } as const;
  return { ...command, role: 'check', outer: [...(command.outer ?? []), fix] };
}

export const readGitHooks = derived('git-hooks', (tree): GitHooks => {
  const runs = new Runs(tree);
  const setups = MANAGERS.map(({ name: manager, read }) => {
    const setup = read(tree);
    const uninstalled = setup.tasks.length > 0 ? scriptsIgnored(tree, manager) : undefined;
    for (const task of setup.tasks.filter(({ hook }) => BLOCKING_HOOKS.includes(hook))) {
      const { hook, name, at, commands, filters, skipped, needs } = task;
      const muted = skipped ?? (manager === 'lefthook' ? unstaged(task, hook, at) : undefined) ?? uninstalled;
      const place = { trigger: hook, job: { path: at.path, name: hook }, step: { at, name } };
      for (const command of commands) {
        const keeps = keepsFixes(tree, manager, task, command);
        const formats = !keeps && hook !== 'pre-push' && command.disarmed && command.rewrites;
        const placement = { ...place, filters, manager: needs ?? manager, keepsFixes: keeps, muted };
        runs.add([formats ? asFormatter(command) : command], placement);
      }
    }
    return setup;
  });
  const { files, tasks, stops } = joinSetups([...setups, readLintStaged(tree)]);
  return {
    files: [...new Set(files)].sort(),
    runs: runs.all,
    stops,
    missing: tasks.flatMap(({ hook, commands }) =>
      commands.filter(({ missing }) => missing).map((command) => ({ hook, command })),
    ),
    installers: [...readInstallers(tree), ...installedHookTypes(tree)],
  };
});
