// The files that a step depends on: its paths, those of its needs, and the manifests and lockfiles above them.
import { createHash } from 'node:crypto';
import data from '../../policies/verify.yml';
import { folderOf, nameOf } from '../base/paths.ts';
import { type FileRecord, pathOfRecord } from '../git/work-trees.ts';
import type { VerifyStep } from '../harness/config/model.ts';
import { isSelected, matchesGlob } from '../patterns/glob.ts';
import { isProse } from './checkout/ignored.ts';

const { manifests } = data as { manifests: string[] };

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);

const digestOfFiles = (files: readonly FileRecord[]): string => digestOf(files.join('\0'));

/** The step, then all that it needs, directly or not. */
export function withNeeds(step: VerifyStep, steps: readonly VerifyStep[]): VerifyStep[] {
  const found = new Set([step]);
  for (const { needs } of found) for (const other of steps) if (needs.includes(other.name)) found.add(other);
  return [...found];
}

export interface Inputs {
  /** Names the step and the content that it depends on. */
  key: string;
  /** Also names every other file but the prose. For a pass that an uncommitted file outside its paths may have earned. */
  wholeKey: string;
  includes(path: string): boolean;
  /** No file matches its paths, which may be a typing error. */
  isEmpty: boolean;
}

/** By the name of the step. */
export function inputsOf(steps: readonly VerifyStep[], files: readonly FileRecord[]): Map<string, Inputs> {
  const hasPaths = steps.some(({ paths }) => paths.length > 0);
  const digests = {
    all: digestOfFiles(files),
    withoutProse: hasPaths ? digestOfFiles(files.filter((record) => !isProse(pathOfRecord(record)))) : '',
  };
  return new Map(steps.map((step) => [step.name, inputsOfChain(withNeeds(step, steps), files, digests)]));
}

function inputsOfChain(
  chain: readonly VerifyStep[],
  files: readonly FileRecord[],
  digests: Record<'all' | 'withoutProse', string>,
): Inputs {
  const keyOf = (content: string): string =>
    digestOf(JSON.stringify([chain.map(({ run, paths }) => [run, paths]), content]));
  if (chain.some(({ paths }) => paths.length === 0)) {
    const key = keyOf(digests.all);
    return { key, wholeKey: key, includes: () => true, isEmpty: false };
  }

  const isListed = (path: string): boolean => chain.some(({ paths }) => isSelected(path, paths));
  const listed = new Set(files.map(pathOfRecord).filter(isListed));
  const above = new Set(['']);
  for (const path of listed)
    for (let folder = folderOf(path); !above.has(folder); folder = folderOf(folder)) above.add(folder);
  const isManifest = (path: string): boolean => above.has(folderOf(path)) && matchesGlob(nameOf(path), manifests);
  const own = digestOfFiles(
    files.filter((record) => listed.has(pathOfRecord(record)) || isManifest(pathOfRecord(record))),
  );
  return {
    key: keyOf(own),
    wholeKey: keyOf(own + digests.withoutProse),
    includes: (path) => isListed(path) || isManifest(path),
    isEmpty: listed.size === 0,
  };
}
