// After --not-a-loss the guard may see no fact that took over, as with a hook whose script it misreads. The file then
// holds the protection, for as long as the harness uses it.
import { GUARD_FOLDER } from '../base/guard-paths.ts';
import { isWithin } from '../base/paths.ts';
import { type Harness, readParts } from '../harness/harness.ts';
import type { Comparison, Side } from '../judge/area.ts';
import { type BaselineLoss, lossFor } from './faults.ts';
import type { Baseline } from './floor.ts';

const PREFIX = 'the file ';

const pathOf = (holder: string): string | undefined =>
  holder.startsWith(PREFIX) ? holder.slice(PREFIX.length) : undefined;

/** Scanning a file for credentials, or for a tool's name, is no use of it. */
function isInUse({ harness, tree }: Side, path: string): boolean {
  const parts = (Object.keys(harness) as (keyof Harness)[]).filter((part) => part !== 'secrets' && part !== 'project');
  const used = tree.derivations.usedBy(() => readParts(tree, parts));
  return [...used.values()].some(({ paths }) => paths.includes(path)) && tree.has(path);
}

/** The file in which a loss was seen, or else those that the change wrote. */
export function holdingFiles({ after, changes, renames }: Comparison, lostIn: string): string[] {
  const holders = (paths: string[]): string[] =>
    paths.filter((path) => !isWithin(path, GUARD_FOLDER) && isInUse(after, path)).map((path) => PREFIX + path);
  const itself = holders([renames.follow(lostIn)]);
  return itself.length > 0 ? itself : holders(changes.map(({ path }) => path));
}

/** The new name of a holder whose file has moved. */
export function movedHolder({ after, renames }: Comparison, holder: string): string | undefined {
  const path = pathOf(holder);
  const moved = path && renames.follow(path);
  return moved && moved !== path && isInUse(after, moved) ? PREFIX + moved : undefined;
}

/** A loss for each set of holders whose last file the change takes out of use. */
export function lostHoldingFiles({ before, after, renames }: Comparison, { heldBy }: Baseline): BaselineLoss[] {
  const entries = Object.entries(heldBy);
  return [...new Set(entries.map(([, holders]) => holders.join('\n')))].flatMap((key) => {
    const holders = key.split('\n');
    const paths = holders.flatMap((holder) => pathOf(holder) ?? []);
    const path = paths.find((one) => isInUse(before, one));
    if (!path || paths.some((one) => isInUse(after, renames.follow(one)))) return [];
    const held = entries.filter(([, others]) => others.join('\n') === key).map(([name]) => name);
    const falls = holders.map((protection) => ({ protection, from: 1, to: 0 }));
    return lossFor('guard/stand-in-lost', { path }, { is: 'stand-in unused', held }, falls);
  });
}
