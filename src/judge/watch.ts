// The files outside the harness that an area must see. Cached, since every change asks and globs are slow to compile.
import { memoizedByObjects } from '../base/memoized.ts';
import { readOnDemand } from '../harness/harness.ts';
import { storedGlobs } from '../patterns/glob.ts';
import { anyOf } from '../patterns/stored.ts';
import { derived, type Tree } from '../snapshot/tree.ts';
import type { StoredSieve } from '../snapshot/watch-list.ts';
import type { Area, Sieve } from './area.ts';
import { AREAS, type AreaName } from './areas.ts';

/** An area's `watches`, `sieves` and `borders`, with the globs as stored patterns. */
export interface Watch {
  files: string[];
  sieves?: StoredSieve[];
  borders: string[];
}

const NOTHING: Watch = { files: [], borders: [] };

const stored = ({ globs, lines, added, replaceable, prose }: Sieve): StoredSieve => ({
  files: storedGlobs(globs),
  lines: [lines.source, lines.flags],
  added: added.map(({ source, flags }) => [source, flags]),
  replaceable: replaceable && [replaceable.source, replaceable.flags],
  prose: prose && [prose.source, prose.flags],
});

/** Apart, since most changes to the harness leave an area's globs as they were. */
const patternsOf = derived('patterns', (_tree, ...globs: string[]) => storedGlobs(globs));

const readWatch = derived('watch', (tree, name: AreaName): Watch => {
  const { watches, sieves, borders }: Area = AREAS[name];
  const harness = readOnDemand(tree);
  return {
    files: patternsOf(tree, ...(watches?.(harness) ?? [])),
    sieves: sieves?.(harness).map(stored),
    borders: borders?.(harness) ?? [],
  };
});

/** The tree's harness must have been read. */
export function watchOf(tree: Tree, name: AreaName): Watch {
  const { watches, sieves, borders }: Area = AREAS[name];
  return watches || sieves || borders ? readWatch(tree, name) : NOTHING;
}

export const filesIn = memoizedByObjects(({ files, sieves = [] }: Watch) =>
  anyOf([...files, ...sieves.flatMap((sieve) => sieve.files)]),
);
