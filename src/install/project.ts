// The package that depends on the guard, if any does. It may lie in a subfolder of the repository.

import { posix } from 'node:path';
import { fileIn, folderOf, foldersUpFrom } from '../base/paths.ts';
import { shellWord } from '../base/text.ts';
import { parseJson } from '../formats/json.ts';
import { stringOf, valueAt } from '../formats/values.ts';
import { findOwn } from '../harness/discover.ts';
import type { Tree } from '../snapshot/tree.ts';

export interface Project {
  folder: string;
  manifest: string;
  /** The version range or the URL that it asks for. */
  wants: string;
  packageManager: string;
  /** Yarn from version 2 on runs no "prepare" when a project is installed. */
  setUpScript: 'prepare' | 'postinstall' | undefined;
}

const LOCKFILES = { npm: 'package-lock.json', pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock', bun: 'bun.lock{,b}' };

/** The shallowest first. */
export const manifestsOf = (tree: Tree): string[] =>
  findOwn(tree, '**/package.json').sort((a, b) => a.split('/').length - b.split('/').length);

function projectAt(tree: Tree, manifest: string): Project[] {
  const data = tree.parse(manifest, parseJson)?.data;
  const wants = ['devDependencies', 'dependencies']
    .map((key) => stringOf(valueAt(data, [key, 'harness-guard'])))
    .find(Boolean);
  if (!wants) return [];
  const folder = folderOf(manifest);
  const isNear = (glob: string): boolean => foldersUpFrom(folder).some((one) => tree.any(fileIn(one, glob)));
  const named = /^(npm|pnpm|yarn|bun)@/.exec(stringOf(valueAt(data, ['packageManager'])) ?? '')?.[1];
  const packageManager = named ?? Object.entries(LOCKFILES).find(([, glob]) => isNear(glob))?.[0] ?? 'npm';
  // A published package's "postinstall" would run for its users.
  const postinstall = valueAt(data, ['private']) === true ? 'postinstall' : undefined;
  const setUpScript = packageManager === 'yarn' && isNear('.yarnrc.yml') ? postinstall : 'prepare';
  return [{ folder, manifest, wants, packageManager, setUpScript }];
}

export const findProject = (tree: Tree): Project | undefined =>
  manifestsOf(tree).flatMap((manifest) => projectAt(tree, manifest))[0];

export const packageInstall = ({ folder, packageManager }: Project): string =>
  folder ? `(cd ${shellWord(folder)} && ${packageManager} install)` : `${packageManager} install`;

/** The tarball in the repository that the package takes the guard from, if it does. */
export function tarballOf({ folder, wants }: Project): string | undefined {
  const named = /^(?:file:)?([^/:~][^:]*\.(?:tgz|tar\.gz))$/.exec(wants)?.[1];
  const path = named && posix.join(folder, named);
  return path?.startsWith('../') ? undefined : path;
}
