// A manager's hooks guard a teammate only if setting the project up installs them.

import { groupBy } from '../../base/group-by.ts';
import type { CheckRun } from '../../harness/check-run.ts';
import type { GitHooks } from '../../harness/git-hooks/index.ts';
import type { Installer } from '../../harness/git-hooks/installers.ts';
import { splitLines } from '../../harness/runs/cursor.ts';
import type { Comparison } from '../area.ts';
import type { Loss } from '../detector.ts';
import { lineAfter } from './blame.ts';

const INSTALL_COMMANDS =
  /husky(?! *["'.:/])|(lefthook|pre-commit|prek) install|core\.hookspath|simple-git-hooks(?!["'.])/gi;

const guards = ({ command }: CheckRun): boolean => !command.muted && command.role === 'check';

export const installedManagers = ({ installers, runs }: GitHooks): Installer[] =>
  installers.filter(
    ({ manager }) =>
      installers.some((one) => one.manager === manager && !one.isPackage) &&
      runs.some((run) => run.manager === manager && guards(run)),
  );

export const installationId = (manager: string): string => `git hooks by ${manager}: installed`;

/** Whether the change put an install command into a task runner or a script. */
function installsElsewhere({ before, after, changes }: Comparison): boolean {
  const count = (text = ''): number => text.match(INSTALL_COMMANDS)?.length ?? 0;
  const scripts = changes.filter(({ path }) =>
    /file$|\.(sh|toml|nix|envrc|[cm]?js|py)$|(Taskfile\.ya?ml|devcontainer\.json)$/i.test(path),
  );
  return scripts.some(({ path }) => count(after.tree.text(path)) > count(before.tree.text(path)));
}

/** The managers that still have checks to run and that nothing installs any more, unless another took those over. */
export function installationLosses(comparison: Comparison): Loss[] {
  const { before, after } = comparison;
  const { installers, runs } = after.harness.gitHooks;
  const was = installedManagers(before.harness.gitHooks);
  const isInstalled = ({ manager, folder, isPackage }: Installer): boolean =>
    installers.some(
      (one) =>
        one.manager === manager &&
        one.isPackage === isPackage &&
        (!one.folder || one.folder === folder || runs.some(({ job }) => job.path.startsWith(`${one.folder}/`))),
    );
  const gone = [
    ...groupBy(
      was.filter((one) => !isInstalled(one)),
      ({ manager }) => manager,
    ).values(),
  ].map(([one]) => one);
  return gone.flatMap(({ manager, at: { path, line = 1 } }) => {
    const elsewhere = runs.filter((run) => run.manager !== manager && guards(run));
    const isCarriedOver = ({ command }: CheckRun): boolean =>
      elsewhere.some((run) => run.command.tool === command.tool);
    if (
      runs.filter((run) => run.manager === manager && guards(run)).every(isCarriedOver) ||
      installsElsewhere(comparison)
    )
      return [];
    const [old, now] = [before, after].map(({ tree }) => tree.parse(path, splitLines));
    return {
      ...{ rule: 'git-hooks/not-installed', protections: [installationId(manager)] },
      ...{ path, line: old && now && lineAfter(old, now, line).line },
      message: `Setting the project up no longer installs its git hooks (${manager}), so a fresh clone runs none of them.`,
      fix: 'Put back the script or the dependency that installed them.',
    };
  });
}
