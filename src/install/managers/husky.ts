// https://typicode.github.io/husky/ From version 9, git runs FOLDER/_/HOOK, which runs FOLDER/HOOK.
// From 5 to 8, git runs FOLDER/HOOK itself.
import { findOwn } from '../../harness/discover.ts';
import { shellWord } from '../../report/text.ts';
import { folderOf, nameOf } from '../../snapshot/paths.ts';
import { guardLines, HOOKS, withLinesFirst } from '../hook-script.ts';
import { RUNNER_PATH } from '../runner.ts';
import { planBlockRemoval, planShim } from '../shims.ts';
import type { Manager, Scene } from './manager.ts';

const owns = (text: string): boolean => /^\. .*\/h"$/m.test(text);

/** The folder of the hooks, if git's hooks path leads there. */
export function activeHuskyFolder({ hooks: { inWorkTree = '' } }: Scene): string | undefined {
  if (nameOf(inWorkTree) === '_') return folderOf(inWorkTree);
  return nameOf(inWorkTree) === '.husky' ? inWorkTree : undefined;
}

function configOf(scene: Scene): string | undefined {
  const named = scene.installers.find(({ manager }) => manager === 'husky');
  const [hook] = findOwn(scene.tree, '**/.husky/{pre,commit,post,prepare}-*');
  return activeHuskyFolder(scene) ?? named?.folder?.replace(/\/_$/, '') ?? (hook ? folderOf(hook) : named && '.husky');
}

const hooksFolder = (scene: Scene): string => configOf(scene) ?? '.husky';

export const husky: Manager = {
  name: 'husky',
  owns,
  configOf,
  join(scene) {
    const { plan } = scene;
    for (const hook of HOOKS) {
      const path = `${hooksFolder(scene)}/${hook}`;
      const script = plan.read(path);
      plan.write(path, withLinesFirst(script, guardLines(RUNNER_PATH, hook)), script === undefined ? 0o755 : undefined);
    }
    plan.notes.push('Husky runs no hook in a new worktree until the packages are installed there.');
  },
  wire({ plan, hooks }, hook) {
    if (owns(plan.read(`${hooks.path}/${hook}`) ?? '')) return;
    // As in a new worktree. Husky writes over all this when it is set up.
    const ignoreFile = `${hooks.path}/.gitignore`;
    if (hooks.inWorkTree?.endsWith('/_') && plan.read(ignoreFile) === undefined) plan.write(ignoreFile, '*');
    planShim(plan, hooks, hook);
  },
  leave(scene) {
    for (const hook of HOOKS) planBlockRemoval(scene.plan, `${hooksFolder(scene)}/${hook}`);
  },
  offSwitch: ({ HUSKY }) => (HUSKY === '0' ? 'HUSKY' : undefined),
  hooksFolder,
  wired: (scene) => `has "$top"/${shellWord(hooksFolder(scene))}/"$1" harness-guard`,
};
