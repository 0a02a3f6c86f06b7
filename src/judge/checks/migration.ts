// A change that hands the git hooks to another manager.
import type { Comparison } from '../area.ts';
import { type Check, GUARD } from './check.ts';

/** Its hook's file is gone, and the change gives another manager checks to run. */
export function isMigrated({ gate, run }: Check, { before, after }: Comparison): boolean {
  if (gate !== 'git-hooks' || after.tree.has(run.job.path)) return false;
  const managers = new Set(before.harness.gitHooks.runs.map(({ manager }) => manager));
  return after.harness.gitHooks.runs.some(
    ({ manager, command }) => !managers.has(manager) && command.role === 'check' && !command.muted,
  );
}

/** A hook manager that is not read here, such as Overcommit or git-hooks.nix, whose config now names the tool. */
export function unreadSuccessor({ gate, tool }: Check, { before, after, changes }: Comparison): string | undefined {
  if (gate !== 'git-hooks' || tool === GUARD) return undefined;
  const isConfig = (path: string): boolean =>
    /(hooks?|overcommit|grumphp|devenv|flake|(^|\/)hk)[^/]*\.(nix|pkl|ya?ml|json|toml)$/.test(path) &&
    !after.harness.gitHooks.files.includes(path) &&
    !/^\.(github|claude|cursor|codex)\//.test(path);
  const hooks = (text = ''): boolean => /pre.?(commit|push)|git.?hooks|grumphp/i.test(text);
  return changes
    .map(({ path }) => path)
    .find((path) => isConfig(path) && hooks(after.tree.text(path)) && !hooks(before.tree.text(path)));
}
