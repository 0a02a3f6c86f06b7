// The files that a step depends on: its paths, those of its needs, and the manifests and lockfiles above them.
import { createHash } from 'node:crypto';
import data from '../../policies/verify.yml';
import { folderOf, nameOf } from '../base/paths.ts';
import { type FileRecord, pathOfRecord } from '../git/work-trees.ts';
import type { VerifyStep } from '../harness/config/model.ts';
import { isSelected, matchesGlob } from '../patterns/glob.ts';

const { manifests } = data as { manifests: string[] };

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

export const digestOfFiles = (files: readonly FileRecord[]): string => digestOf(files.join('\0'));

/** The step, then all that it needs, directly or not. */
export function withNeeds(step: VerifyStep, steps: readonly VerifyStep[]): VerifyStep[] {
  const found = new Set([step]);
  for (const { needs } of found) for (const other of steps) if (needs.includes(other.name)) found.add(other);
  return [...found];
}

export interface Inputs {
  /** Names the step and the content that it depends on. */
  key: string;
  /** Names the step and all the files. */
  wholeKey: string;
  includes(path: string): boolean;
  /** No file matches its paths, which may be a typing error. */
  isEmpty: boolean;
}

/** @param digestOfAll What `digestOfFiles` gives for the files. */
export function inputsOf(
  step: VerifyStep,
  steps: readonly VerifyStep[],
  files: readonly FileRecord[],
  digestOfAll: string,
): Inputs {
  const chain = withNeeds(step, steps);
  const keyOf = (content: string): string =>
    digestOf(JSON.stringify([chain.map(({ run, paths }) => [run, paths]), content]));
  const wholeKey = keyOf(digestOfAll);
  if (chain.some(({ paths }) => paths.length === 0))
    return { key: wholeKey, wholeKey, includes: () => true, isEmpty: false };

  const isListed = (path: string): boolean => chain.some(({ paths }) => isSelected(path, paths));
  const listed = new Set(files.map(pathOfRecord).filter(isListed));
  const above = new Set(['']);
  for (const path of listed)
    for (let folder = folderOf(path); !above.has(folder); folder = folderOf(folder)) above.add(folder);
  const isManifest = (path: string): boolean => above.has(folderOf(path)) && matchesGlob(nameOf(path), manifests);
  return {
    key: keyOf(
      digestOfFiles(files.filter((record) => listed.has(pathOfRecord(record)) || isManifest(pathOfRecord(record)))),
    ),
    wholeKey,
    includes: (path) => isListed(path) || isManifest(path),
    isEmpty: listed.size === 0,
  };
}
