// The guard's own checkout of a commit, with copies of the user's dependencies and build output.

import fs from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, relative } from 'node:path';
import { isInside, slashed } from '../../base/disk-paths.ts';
import { GuardError, messageOf } from '../../base/errors.ts';
import { isWithin } from '../../base/paths.ts';
import { GitError } from '../../git/git.ts';
import type { FileRecord } from '../../git/work-trees.ts';
import { packagesFoundFrom, type WorkingTree } from '../working-tree.ts';
import { Copies } from './copies.ts';
import { namesIn, realPathOf, remove, statsOf } from './disk.ts';
import { checkOut } from './files.ts';
import { isCache, isPythonEnvironment, type Omission, treatmentOf, uncommittedSources } from './ignored.ts';
import { editableInstalls, managedEnvironment, namedEnvironments, sitesOf, sitesOnPath, usualSites } from './python.ts';
import type { Relocation } from './relocation.ts';
import type { Slot } from './store.ts';

export interface Checkout {
  folder: string;
  env: NodeJS.ProcessEnv;
  relocation: Relocation;
  omissions: Omission[];
  /** An install outside any virtual environment, which would import these files from the working tree. */
  editable?: { file: string; differing: string[] };
}

/** A command on PATH may be a link into the working tree, as after "npm link". Returns a folder of stand-ins. */
function linkPrograms(slot: Slot, { env, top }: WorkingTree, relocation: Relocation): string[] {
  const folder = join(slot.folder, 'programs');
  remove(folder);
  const seen = new Set<string>();
  const onPath = new Set((env.PATH ?? '').split(delimiter).flatMap((one) => realPathOf(one) ?? []));
  for (const programs of [...onPath].filter((one) => statsOf(one)?.isDirectory())) {
    const isRelocated = relocation.path(programs) !== undefined;
    for (const name of namesIn(programs).filter((one) => !seen.has(one))) {
      seen.add(name);
      const file = join(programs, name);
      const real = !isRelocated && statsOf(file)?.isSymbolicLink() && realPathOf(file);
      if (!real || !isInside(real, top)) continue;
      fs.mkdirSync(folder, { recursive: true });
      fs.symlinkSync(relocation.path(real) ?? real, join(folder, name));
    }
  }
  return fs.existsSync(folder) ? [folder] : [];
}

function uncopiedInstall(folder: string, env: NodeJS.ProcessEnv, user: WorkingTree): Checkout['editable'] {
  const differing = [...user.tracked, ...user.untracked.filter((path) => path.endsWith('.py'))];
  // On Windows, a copy of pytest.exe or its like still starts the Python of the original environment.
  const originals = process.platform === 'win32' ? usualSites(user.top, user.env) : [];
  for (const { file, real } of editableInstalls([...sitesOnPath(folder, env), ...originals], [user.top])) {
    const imported = differing.filter((path) => isWithin(path, slashed(relative(user.top, real))));
    if (imported.length > 0) return { file, differing: imported };
    // The files are the commit's, and no bytecode may land beside them.
    env.PYTHONDONTWRITEBYTECODE = '1';
  }
  return undefined;
}

/**
 * Copies the Python environments that lie outside the working tree, and notes each path by which they or a variable
 * reach it. Returns the variables, not yet relocated.
 */
function copyEnvironments(
  copies: Copies,
  { top, otherWorkTrees, env }: WorkingTree,
  ignored: readonly string[],
  commands: readonly string[],
): NodeJS.ProcessEnv {
  const { relocation } = copies;
  const managed = managedEnvironment(top, env);
  const variables = { ...env, ...(managed && { VIRTUAL_ENV: managed }) };
  const named = namedEnvironments(variables, commands);
  const environments = [...named, ...ignored.map((path) => join(top, path)).filter(isPythonEnvironment)];
  // Either may spell the working tree through a link, as PYTHONPATH=$PWD/src does in a linked folder.
  const spellings = [
    ...editableInstalls(environments.flatMap(sitesOf), [top, ...otherWorkTrees]).map(({ written }) => written),
    ...Object.values(variables).flatMap((value = '') => value.split(delimiter).filter(isAbsolute)),
  ];
  for (const written of spellings) {
    const standIn = relocation.path(realPathOf(written) ?? realPathOf(`${written}.py`) ?? written);
    if (standIn && !relocation.path(written)) relocation.add(written, standIn);
  }
  for (const written of named) {
    const real = realPathOf(written) ?? written;
    const copy = isInside(real, top) ? relocation.path(real) : copies.standInFolderFor(real);
    if (written !== real && copy) relocation.add(written, copy);
    if (!isInside(real, top)) copies.copyFromOutside(real, 'dependency');
  }
  return variables;
}

/** @param commands What the steps run, which may name a Python environment. */
function update(
  slot: Slot,
  user: WorkingTree,
  commit: { commit: string; records: readonly FileRecord[] },
  commands: readonly string[],
): Checkout {
  const { top } = user;
  // Tools name things after the project's folder.
  const folder = join(slot.folder, 'work', basename(top));
  const { files, folders, farLinks, ignored, others } = checkOut(slot, folder, user, commit);
  const copies = new Copies(slot, folder, user, (path) => files.has(path) || folders.has(path));
  const { relocation, omissions } = copies;

  const variables = copyEnvironments(copies, user, ignored, commands);

  const taken = new Map<string, 'dependency' | 'output' | 'temporary'>();
  const sources = uncommittedSources(user, folders);
  for (const path of ignored) {
    const treatment = treatmentOf(path, user, sources);
    if (typeof treatment === 'object') omissions.push(treatment);
    else if (treatment !== 'unneeded') taken.set(path, treatment);
  }
  for (const path of others) if (!taken.has(path) && !isCache(folder, path)) remove(join(folder, path));
  for (const [path, kind] of taken) copies.copy(join(top, path), join(folder, path), kind);
  for (const [path, destination] of farLinks) {
    remove(join(folder, path));
    copies.placeLink(join(top, path), destination, join(folder, path), 'output');
  }
  for (const name of namesIn(dirname(folder))) if (name !== basename(folder)) remove(join(dirname(folder), name));
  // Node also finds packages above the project, as in a work tree that lies inside the main one.
  const above = taken.has('node_modules') ? undefined : packagesFoundFrom(dirname(top));
  if (above && files.has('package.json'))
    copies.placeLink(above, above, join(folder, '..', 'node_modules'), 'dependency');
  copies.finish();

  const env = Object.fromEntries(
    Object.entries(variables).map(([name, value]) => [name, value && relocation.text(value)]),
  );
  env.PATH = [...linkPrograms(slot, user, relocation), env.PATH].join(delimiter);
  // Cargo would take the working tree's artifacts in a shared folder for the checkout's.
  if (env.CARGO_TARGET_DIR) env.CARGO_TARGET_DIR = join(folder, 'target');
  const hasPython = [...files].some((path) => path.endsWith('.py'));
  return { folder, env, relocation, omissions, editable: hasPython ? uncopiedInstall(folder, env, user) : undefined };
}

/** A step may have left the checkout beyond repair, so a failure gets a second try from nothing. */
export function prepareCheckout(...args: Parameters<typeof update>): Checkout {
  const [slot] = args;
  for (let isFresh = false; ; isFresh = true) {
    try {
      return update(...args);
    } catch (error) {
      if (error instanceof GuardError && !(error instanceof GitError)) throw error;
      slot.empty();
      if (!isFresh) continue;
      throw new GuardError(
        `The commit could not be checked out in ${slot.folder}: ${messageOf(error)}`,
        'Repair that, or push from a clean checkout of the commit.',
      );
    }
  }
}
