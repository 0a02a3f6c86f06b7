import type { Command } from '../../shell/command.ts';
import { derived } from '../../snapshot/tree.ts';
import type { Reading } from '../check-run.ts';
import { Runs } from '../runs/runs.ts';
import { oldHusky, simpleGitHooks } from './command-maps.ts';
import { type Installer, readInstallers } from './installers.ts';
import { lefthook } from './lefthook.ts';
import { readLintStaged } from './lint-staged.ts';
import { BLOCKING_HOOKS, joinSetups } from './manager.ts';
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

export const readGitHooks = derived('git-hooks', (tree): GitHooks => {
  const runs = new Runs(tree);
  const setups = MANAGERS.map(({ name: manager, read }) => {
    const setup = read(tree);
    for (const { hook, name, at, commands, filters, skipped, needs } of setup.tasks) {
      const placement = {
        trigger: hook,
        job: { path: at.path, name: hook },
        step: { at, name },
        filters,
        manager: needs ?? manager,
        // pre-commit fails a hook that changes a file.
        keepsFixes: hook !== 'pre-push' || manager === 'pre-commit',
      };
      if (BLOCKING_HOOKS.includes(hook)) runs.add(commands, { ...placement, muted: skipped });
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
