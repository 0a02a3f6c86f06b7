import { BASELINE_PATH } from '../../base/guard-paths.ts';
import type { Snapshot } from '../../snapshot/snapshot.ts';
import { formatAccepted, readAccepted } from '../stored/accepted-files.ts';
import { formatBaseline } from '../stored/format-2.ts';
import type { Update } from './plan.ts';

/**
 * The text of each file that an update stages, or undefined for one that it deletes. An accepted-loss file that says
 * the same as before keeps its text, with any comments that people added.
 */
export function filesFor(
  { baseline, accepted }: Update,
  staged: Snapshot,
  onDisk: Snapshot,
): { files: Map<string, string | undefined>; changed: boolean } {
  const files = new Map<string, string | undefined>([[BASELINE_PATH, formatBaseline(baseline)]]);
  const textIn = (snapshot: Snapshot, path: string) => snapshot.read((tree) => tree.textIfAny(path));
  if (accepted) {
    const [inIndex, written] = [staged.read(readAccepted), onDisk.read(readAccepted)];
    const [wanted, current] = [formatAccepted(accepted), formatAccepted(written.entries)];
    const broken = inIndex.problems.map(({ path }) => path);
    for (const path of new Set([
      ...wanted.keys(),
      ...current.keys(),
      ...formatAccepted(inIndex.entries).keys(),
      ...broken,
    ])) {
      const isSame = wanted.has(path) && wanted.get(path) === current.get(path);
      const text = isSame ? textIn(onDisk, path) : wanted.get(path);
      if (!isSame || text !== textIn(staged, path)) files.set(path, text);
    }
  }
  return { files, changed: files.size > 1 || files.get(BASELINE_PATH) !== textIn(staged, BASELINE_PATH) };
}
