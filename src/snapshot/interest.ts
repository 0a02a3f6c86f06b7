import { memoized } from '../base/memoized.ts';
import type { Change } from '../git/changes.ts';
import { anyOf } from '../patterns/stored.ts';
import type { Links } from './links.ts';

/** What a computation looked at, and so the changes that could alter its result. */
export interface Interest {
  /** Files whose content was asked for, missing ones included. */
  paths: string[];
  /** Files of which only the presence and the mode were asked for. */
  sought: string[];
  /** Stored patterns for the listings that were asked for: only a file that comes or goes alters those. */
  patterns: string[];
}

export const changesLink = ({ before, after }: Change): boolean => before?.mode === 'link' || after?.mode === 'link';

const onlyEdits = ({ before, after }: Change): boolean => before !== undefined && before.mode === after?.mode;

/** For many interests and one list of changes: returns a test for whether an interest is touched. */
export function touchedBy(changes: readonly Change[], links: Links): (interest: Interest) => boolean {
  if (changes.some(changesLink)) return () => true;
  const namesIn = (some: readonly Change[]): Set<string> => new Set(some.flatMap(({ path }) => links.namesOf(path)));
  const changed = namesIn(changes);
  const cameOrWent = namesIn(changes.filter((change) => !onlyEdits(change)));
  const listed = [...cameOrWent];
  const listingChanged = memoized((pattern: string): boolean => listed.some(anyOf([pattern]).test));

  return ({ paths, sought, patterns }) =>
    paths.some((path) => changed.has(path)) ||
    (listed.length > 0 && (sought.some((path) => cameOrWent.has(path)) || patterns.some(listingChanged)));
}

/** For one interest and many changes: returns a test for whether a change touches it, under any set of links. */
export function touching({ paths, sought, patterns }: Interest, ...linkSets: Links[]): (change: Change) => boolean {
  const read = new Set(paths);
  let lookedFor: { paths: Set<string>; listings: ReturnType<typeof anyOf> } | undefined;
  const isLookedFor = (path: string): boolean => {
    lookedFor ??= { paths: new Set(sought), listings: anyOf(patterns) };
    return lookedFor.paths.has(path) || lookedFor.listings.test(path);
  };
  return (change) =>
    changesLink(change) ||
    linkSets
      .flatMap((links) => links.namesOf(change.path))
      .some((path) => read.has(path) || (!onlyEdits(change) && isLookedFor(path)));
}
