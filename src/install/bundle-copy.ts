// The copy of the guard under the common git folder, for a repository or a worktree with no node_modules.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateFolder } from '../git/repository.ts';
import { namesIn } from './file-state.ts';
import type { Plan } from './plan.ts';

export const ENTRY = 'launch.cjs';

export const copyFolder = (commonDir: string): string => join(stateFolder(commonDir), 'bundle');
export const nodeRecord = (commonDir: string): string => join(stateFolder(commonDir), 'node');

/** The entry comes last: a copy that has it is whole. */
export function bundleFiles(folder: string): string[] {
  const names = readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : []));
  return [...names.filter((name) => name !== ENTRY && !name.endsWith('.tmp')).sort(), ENTRY];
}

export function planBundleCopy(plan: Plan, commonDir: string, bundle: string): void {
  for (const name of bundleFiles(bundle)) {
    plan.put({ path: join(copyFolder(commonDir), name), content: readFileSync(join(bundle, name)) });
  }
  plan.write(nodeRecord(commonDir), `${process.execPath.replaceAll('\\', '/')}\n`);
}

export function planBundleRemoval(plan: Plan, commonDir: string): void {
  const folder = copyFolder(commonDir);
  const compiled = namesIn(join(folder, 'compiled')).map((name) => join('compiled', name));
  const files = namesIn(folder).filter((name) => name !== 'compiled');
  for (const name of [...compiled, ...files]) plan.put({ path: join(folder, name), content: undefined });
  plan.put({ path: nodeRecord(commonDir), content: undefined });
}
