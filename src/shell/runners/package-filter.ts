// The filters of pnpm, turbo, bun and their kin: names, folders, dependencies and exclusions.

import { isWithin, resolvePath } from '../../base/paths.ts';
import { fieldsOf } from '../../formats/values.ts';
import { matchesGlob, splitNegated } from '../../patterns/glob.ts';
import { matchesPattern } from '../../patterns/shell.ts';
import type { Tree } from '../../snapshot/tree.ts';
import {
  dependenciesOf,
  manifestOf,
  type Package,
  scriptedPartOf,
  workspacePackages,
  workspaceRootOf,
} from '../packages.ts';
import { isUnknown } from '../words.ts';

export interface Workspace {
  root: Package;
  members: Package[];
}

export function workspaceOf(tree: Tree, folder: string): Workspace {
  const root = workspaceRootOf(tree, folder) ?? folder;
  const own = {
    folder: root,
    name: scriptedPartOf(tree, root).name,
    // Few calls ask, and the others then do not depend on the whole manifest.
    get uses(): string[] {
      return dependenciesOf(fieldsOf(manifestOf(tree, root)?.data));
    },
  };
  return { root: own, members: workspacePackages(tree, root) };
}

function closure(start: Package[], all: Package[], leadsTo: (from: Package, to: Package) => boolean): Package[] {
  const found = new Set(start);
  for (const from of found) for (const to of all) if (leadsTo(from, to)) found.add(to);
  return [...found];
}

export const dependsOn = (from: Package, to: Package): boolean => from.uses.includes(to.name ?? '');

function matching(selector: string, { root, members }: Workspace, from: string): Package[] {
  // What changed since a commit, and a name that is not known, may be any package.
  if (selector === '' || isUnknown(selector)) return members;
  if (selector === '//') return [root];
  const path = resolvePath(from, selector.replace(/^\{(.*)\}$/, '$1'));
  const isPath = /^(\.|\{[^,]*$)/.test(selector);
  const byName = ({ name = '' }: Package): boolean =>
    matchesPattern(name, selector) || matchesGlob(name, selector) || name.replace(/^@[^/]+\//, '') === selector;
  const named = isPath ? [] : [...members, ...(selector.includes('*') ? [] : [root])].filter(byName);
  if (named.length > 0 || path === undefined) return named;
  const exact = [root, ...members].filter(
    ({ folder }) => folder === path || (folder !== '' && matchesGlob(folder, path)),
  );
  return exact.length > 0 ? exact : members.filter(({ folder }) => isWithin(folder, path));
}

function selectedBy(filter: string, workspace: Workspace, from: string): Package[] {
  const selector = filter.replace(/^\.\.\.\^?|\^?\.\.\.$/g, '').replace(/(\.\.\.)?\[[^\]]*\]$/, '');
  const own = matching(selector, workspace, from);
  const { members } = workspace;
  const all = [
    ...(filter.endsWith('...') ? closure(own, members, dependsOn) : own),
    ...(filter.startsWith('...') ? closure(own, members, (a, b) => dependsOn(b, a)) : []),
  ];
  return filter.includes('^') ? all.filter((each) => !own.includes(each)) : all;
}

/** The packages that the filters select; with none, every member. */
export function selectPackages(workspace: Workspace, filters: readonly string[], from: string): Package[] {
  const pick = (some: string[]): Package[] => some.flatMap((filter) => selectedBy(filter, workspace, from));
  const [wanted, unwanted] = splitNegated(filters);
  const excluded = pick(unwanted.filter((filter) => !isUnknown(filter)));
  return [...new Set(wanted.length > 0 ? pick(wanted) : workspace.members)].filter((each) => !excluded.includes(each));
}
