import type { Change } from '../git/changes.ts';
import type { Links } from './links.ts';

/** What a computation looked at, and so the changes that could alter its result. */
export interface Interest {
  /** Files that were read or looked for, missing ones included. */
  paths: string[];
  /** Regular expressions for the listings that were asked for: only a file that comes or goes alters those. */
  patterns: string[];
}

export const anyOf = (patterns: readonly string[]): RegExp => new RegExp(patterns.join('|') || '$^');

export const changesLink = ({ before, after }: Change): boolean => before?.mode === 'link' || after?.mode === 'link';

/** Returns a test for whether an interest is touched by the changes. */
export function touchedBy(changes: readonly Change[], links: Links): (interest: Interest) => boolean {
  if (changes.some(changesLink)) return () => true;
  const changed = new Set(changes.flatMap(({ path }) => links.namesOf(path)));
  const cameOrWent = changes.flatMap(({ path, before, after }) => (before && after ? [] : links.namesOf(path)));
  const verdicts = new Map<string, boolean>();

  function listingChanged(pattern: string): boolean {
    let verdict = verdicts.get(pattern);
    if (verdict === undefined) {
      const regex = new RegExp(pattern);
      verdict = cameOrWent.some((path) => regex.test(path));
      verdicts.set(pattern, verdict);
    }
    return verdict;
  }

  return ({ paths, patterns }) =>
    paths.some((path) => changed.has(path)) || (cameOrWent.length > 0 && patterns.some(listingChanged));
}

/** Returns a test for whether one change touches the interest. */
export function touching({ paths, patterns }: Interest, links: Links): (change: Change) => boolean {
  const looked = new Set(paths);
  let listed: RegExp | undefined;
  const isListed = (path: string): boolean => {
    listed ??= anyOf(patterns);
    return listed.test(path);
  };
  return (change) =>
    changesLink(change) ||
    links.namesOf(change.path).some((path) => looked.has(path) || (!(change.before && change.after) && isListed(path)));
}
