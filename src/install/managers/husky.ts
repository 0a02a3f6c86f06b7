// https://typicode.github.io/husky/ From version 9, git runs FOLDER/_/HOOK, which runs FOLDER/HOOK.
// From 5 to 8, git runs FOLDER/HOOK itself.

import { GuardError } from '../../base/errors.ts';
import { RUNNER_PATH } from '../../base/guard-paths.ts';
import { folderOf, nameOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { findOwn } from '../../harness/discover.ts';
import { isRunnable } from '../file-state.ts';
import { guardLines, HOOKS, type Hook, withLinesFirst } from '../hook-script.ts';
import type { Plan } from '../plan.ts';
import { planShim } from '../shims.ts';
import { isOwnFile } from '../text/block.ts';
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

function joinHook(plan: Plan, folder: string, hook: Hook): void {
  const path = `${folder}/${hook}`;
  const [script, { link }] = [plan.read(path), plan.state(path)];
  // What a link leads to may serve other hooks too, so it is chained and not edited.
  if (link && !isRunnable(plan.target(path))) {
    throw new GuardError(`${path} is a link to a script with no run bit.`, 'Give that script its run bit.');
  }
  if (link || script === undefined || isOwnFile(script)) planShim(plan, { path: folder, kind: 'committed' }, hook);
  else plan.write(path, withLinesFirst(script, guardLines(RUNNER_PATH, hook)));
}

export const husky: Manager = {
  name: 'husky',
  setUp: 'Install the project\'s packages, as with "npm install", which sets husky up.',
  owns,
  configOf,
  join(scene) {
    const { plan } = scene;
    for (const hook of HOOKS) joinHook(plan, hooksFolder(scene), hook);
    plan.notes.push('Husky runs no hook in a new worktree until the packages are installed there.');
  },
  wire({ plan, hooks }, hook) {
    if (owns(plan.read(`${hooks.path}/${hook}`) ?? '')) return;
    // As in a new worktree. Husky writes over all this when it is set up.
    const ignoreFile = `${hooks.path}/.gitignore`;
    if (hooks.inWorkTree?.endsWith('/_') && plan.read(ignoreFile) === undefined) plan.write(ignoreFile, '*');
    planShim(plan, hooks, hook);
  },
  offSwitch: ({ HUSKY }) => (HUSKY === '0' ? 'HUSKY' : undefined),
  hooksFolder,
  wired: (scene) => `has "$top"/${shellWord(hooksFolder(scene))}/"$1" harness-guard`,
};
