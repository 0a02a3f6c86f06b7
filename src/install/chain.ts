// A hook that cannot take the guard's lines moves to a folder beside the hooks folder, and is called from there.
// It keeps its name, on which dispatchers act, and its depth, on which relative links and paths rely.
import { basename, resolve } from 'node:path';
import { GuardError } from '../errors.ts';
import type { Edit } from './edit.ts';
import { namesIn } from './file-state.ts';
import { HOOKS } from './hook-script.ts';
import type { Plan } from './plan.ts';
import { LOCAL_RUNNER } from './runner.ts';

export const chainFolder = (folder: string): string => `${folder}.chained`;

const linkBack = (folder: string, name: string): string => `../${basename(folder)}/${name}`;

const isLinkBack = (folder: string, { path, link, content }: Edit): boolean =>
  link === true && content === linkBack(folder, basename(path));

/** So that a hook still finds the helpers that stood beside it. */
function linkNeighbours(plan: Plan, folder: string): void {
  for (const name of namesIn(resolve(plan.top, folder))) {
    const path = `${chainFolder(folder)}/${name}`;
    const needless = name.endsWith('.sample') || [LOCAL_RUNNER, ...HOOKS].includes(name);
    if (needless || plan.state(path).content !== undefined || process.platform === 'win32') continue;
    plan.put({ path, content: linkBack(folder, name), link: true });
  }
}

/** Copies a hook into the chain. The caller then replaces the original. */
export function planChaining(plan: Plan, folder: string, name: string): void {
  const hook = plan.state(`${folder}/${name}`);
  const path = `${chainFolder(folder)}/${name}`;
  const earlier = plan.state(path);
  const differs = earlier.content !== undefined && earlier.content.toString() !== hook.content?.toString();
  if (differs && !isLinkBack(folder, earlier)) {
    throw new GuardError(`${hook.path} would replace ${path}, an earlier hook.`, 'Merge the two, or remove one.');
  }
  plan.put({ ...hook, path });
  linkNeighbours(plan, folder);
}

/** Moves each chained hook back, unless another has taken its place. */
export function planUnchaining(plan: Plan, folder: string): void {
  for (const name of namesIn(resolve(plan.top, chainFolder(folder)))) {
    const chained = plan.state(`${chainFolder(folder)}/${name}`);
    if (!isLinkBack(folder, chained)) {
      const home = `${folder}/${name}`;
      const occupant = plan.state(home).content;
      if (occupant !== undefined && occupant.toString() !== chained.content?.toString()) {
        plan.notes.push(`${chained.path} no longer runs: ${home} has taken its place. Merge the two by hand.`);
        continue;
      }
      plan.put({ ...chained, path: home });
    }
    plan.put({ path: chained.path, content: undefined });
  }
}
