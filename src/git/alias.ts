// "git harness-guard": a short command for a clone that has no npx to start the guard with.
import type { Repository } from './repository.ts';

export const ALIAS = 'harness-guard';
export const ALIASED_ENTRY = 'harness-guard/bundle/launch.cjs';

const KEY = `alias.${ALIAS}`;
const OPTIONS = { allowConfig: [KEY] };
// Git starts an alias at the top of the work tree, and in a linked worktree it sets GIT_DIR.
const COMMAND = `!cd "./$GIT_PREFIX" && unset GIT_DIR GIT_PREFIX && node "$(git rev-parse --git-common-dir)/${ALIASED_ENTRY}"`;

/** Returns whether it did: an alias of that name is left alone, since it may be the user's own. */
export async function addAlias({ git }: Repository): Promise<boolean> {
  if ((await git.optionalLine(['config', '--get', KEY])) !== undefined) return false;
  await git.text(['config', '--local', KEY, COMMAND], OPTIONS);
  return true;
}

export async function removeAlias({ git }: Repository): Promise<void> {
  const alias = await git.optionalLine(['config', '--local', '--get', KEY]);
  if (alias?.includes(ALIASED_ENTRY)) await git.text(['config', '--local', '--unset', KEY], OPTIONS);
}
