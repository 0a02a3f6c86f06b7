// A manager's hooks guard a teammate only if setting the project up installs them.
import { checksIn } from '../../harness/checks/index.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Setting } from '../../harness/facts/setting.ts';
import type { GitHooks } from '../../harness/git-hooks/index.ts';
import type { Installer } from '../../harness/git-hooks/installers.ts';
import type { Area, Comparison } from '../area.ts';
import type { Cause } from '../outcome.ts';

export type Installation = Setting & Installer;

const INSTALL_COMMANDS =
  /husky(?! *["'.:/])|(lefthook|pre-commit|prek) install|core\.hookspath|simple-git-hooks(?!["'.])/gi;
const SCRIPT_FILE = /file$|\.(sh|toml|nix|envrc|[cm]?js|py)$|(Taskfile\.ya?ml|devcontainer\.json)$/i;

export const installationName = (manager: string): string => `git hooks of ${manager} are installed at set-up`;

const checksBy = ({ runs }: GitHooks): Check[] => checksIn('git-hooks', runs).filter(({ canFail }) => canFail);

const factOf = (one: Installer): Installation => ({
  ...one,
  type: 'setting',
  name: installationName(one.manager),
  strength: 1,
});

function installationsIn(hooks: GitHooks): Installation[] {
  const used = new Set(checksBy(hooks).map(({ manager }) => manager));
  const isInstalled = (manager: string): boolean =>
    hooks.installers.some((one) => one.manager === manager && !one.isPackage);
  return hooks.installers.filter(({ manager }) => used.has(manager) && isInstalled(manager)).map(factOf);
}

/** The task runner or the script into which the change put an install command. */
function newInstallScript({ before, after, changes }: Comparison): string | undefined {
  const count = (text = ''): number => text.match(INSTALL_COMMANDS)?.length ?? 0;
  return changes.find(
    ({ path }) => SCRIPT_FILE.test(path) && count(after.tree.textIfAny(path)) > count(before.tree.textIfAny(path)),
  )?.path;
}

export const hookInstallation: Area<Installation, Cause> = {
  reads: ['gitHooks'],
  recorded: ({ gitHooks }) => installationsIn(gitHooks),
  evidence(comparison) {
    const hooks = comparison.after.harness.gitHooks;
    const checks = checksBy(hooks);
    const holdsHooks = (folder: string): boolean => hooks.runs.some(({ job }) => job.path.startsWith(`${folder}/`));
    return {
      before: installationsIn(comparison.before.harness.gitHooks),
      after: hooks.installers.map(factOf),
      identity: ({ manager, isPackage }) => `${manager} ${isPackage}`,
      keptBy: (fact, { counterparts }) =>
        counterparts.filter(({ folder }) => !folder || folder === fact.folder || holdsHooks(folder)),
      replacedBy(fact) {
        const path = newInstallScript(comparison);
        return path ? [{ ...fact, at: { path } }] : [];
      },
      // What became of the manager's checks is judged with the checks.
      obsolete: ({ manager }) =>
        checks.every(
          (own) =>
            own.manager !== manager ||
            checks.some((other) => other.manager !== manager && other.command.tool === own.command.tool),
        )
          ? []
          : undefined,
      loss: ({ at }) => ({ rule: 'git-hooks/not-installed', at, deleted: true }),
    };
  },
};
