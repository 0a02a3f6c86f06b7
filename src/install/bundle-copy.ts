// The copy of the guard under the common git folder, for a repository or a worktree with no node_modules.

import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { slashed } from '../base/disk-paths.ts';
import { cacheIn, stateFolder } from '../base/guard-paths.ts';
import type { Plan } from './plan.ts';

export const ENTRY = 'launch.cjs';

export const copyFolder = (commonDir: string): string => join(stateFolder(commonDir), 'bundle');
export const nodeRecord = (commonDir: string): string => join(stateFolder(commonDir), 'node');

/** The entry comes last: a copy that has it is whole. */
export function bundleFiles(folder: string): string[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : []));
  return [...names.filter((name) => name !== ENTRY && !name.endsWith('.tmp')).sort(), ENTRY];
}

/** The copy, if it is this very guard. The running one may lie in npx's cache, or inside a zip file of Yarn's. */
export function lastingBundle(commonDir: string, bundle: string): string {
  const copy = copyFolder(commonDir);
  const isCopied = (name: string): boolean =>
    existsSync(join(copy, name)) && readFileSync(join(copy, name)).equals(readFileSync(join(bundle, name)));
  return bundleFiles(bundle).every(isCopied) ? copy : bundle;
}

export function planBundleCopy(plan: Plan, commonDir: string, bundle: string): void {
  for (const name of bundleFiles(bundle)) {
    plan.put({ path: join(copyFolder(commonDir), name), content: readFileSync(join(bundle, name)) });
  }
  plan.write(nodeRecord(commonDir), `${slashed(process.execPath)}\n`);
}

function planRemoval(plan: Plan, path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) plan.put({ path, content: undefined });
  else for (const name of readdirSync(path)) planRemoval(plan, join(path, name));
}

/** The record of verify's runs stays, since it cannot be made again. */
export function planBundleRemoval(plan: Plan, commonDir: string): void {
  const cache = cacheIn(commonDir);
  for (const path of [copyFolder(commonDir), nodeRecord(commonDir), cache]) planRemoval(plan, path);
}
