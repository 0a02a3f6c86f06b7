// What was derived from one commit, kept for the next run in any worktree.

import { readCacheBytes, writeCacheBytes } from '../base/cache.ts';
import { storeIn } from '../base/guard-paths.ts';
import { memoized } from '../base/memoized.ts';
import type { Mode } from '../git/changes.ts';
import type { Repository } from '../git/repository.ts';
import type { Blobs } from './blobs.ts';
import type { Derivation, Unreadable } from './derivations.ts';
import type { LinkTargets } from './links.ts';
import { Result } from './result.ts';
import type { Answers } from './searches.ts';
import { fetchSecrets, type Secret, type SecretPlace, withoutSecrets, withSecrets } from './secrets.ts';

export interface Stored {
  commit: string;
  secrets: Secret[];
  links: LinkTargets;
  answers: Answers;
  /** The keys that some command has asked for directly. */
  roots: string[];
  derivations: ReadonlyMap<string, Derivation>;
}

// The file is lines of JSON: the header, the body, then each derivation's result, which is parsed only if it is used.
type Header = SecretPlace[];
interface Body extends Pick<Stored, 'commit' | 'links'>, Pick<Answers, 'examples'> {
  /** Each path, pattern and key once. The numbers below are places in this list. */
  texts: string[];
  roots: number[];
  trails: [key: number, paths: number[], sought: number[], patterns: number[], uses: number[], Unreadable[]][];
  entries: [path: number, id?: string, mode?: Mode][];
  matches: [regex: string, paths: number[]][];
}

const NEWLINE = 10;

export function readStore(repository: Repository, blobs: Blobs): Stored | undefined {
  const bytes = readCacheBytes(storeIn(repository.commonDir));
  if (!bytes) return undefined;
  let offset = 0;
  const nextLine = (): ((secrets: readonly Secret[]) => string) => {
    const [start, end] = [offset, bytes.indexOf(NEWLINE, offset)];
    offset = end + 1;
    return (secrets) => withSecrets(bytes.toString('utf8', start, end), secrets);
  };
  const secrets = fetchSecrets(blobs, JSON.parse(nextLine()([])) as Header);
  if (!secrets) return undefined;
  const { commit, links, examples, texts, roots, trails, entries, matches } = JSON.parse(nextLine()(secrets)) as Body;
  const textAt = (place: number): string => texts[place] ?? '';
  const derivations = new Map<string, Derivation>();
  for (const [key, paths, sought, patterns, uses, unreadable] of trails) {
    const line = nextLine();
    derivations.set(textAt(key), {
      result: Result.stored(() => line(secrets)),
      paths: paths.map(textAt),
      sought: sought.map(textAt),
      patterns: patterns.map(textAt),
      uses: uses.map(textAt),
      unreadable,
    });
  }
  const answers: Answers = {
    entries: entries.map(([path, id, mode]) => [textAt(path), id && mode ? { id, mode } : null]),
    matches: matches.map(([regex, paths]) => [regex, paths.map(textAt)]),
    examples,
  };
  return { commit, secrets, links, answers, roots: roots.map(textAt), derivations };
}

function bodyOf({ commit, links, answers, roots, derivations }: Stored): Body {
  const texts: string[] = [];
  const placeOf = memoized((text: string): number => texts.push(text) - 1);
  const places = (some: string[]): number[] => some.map(placeOf);
  return {
    ...{ commit, links, texts, roots: places(roots), examples: answers.examples },
    trails: [...derivations].map(([key, { paths, sought, patterns, uses, unreadable }]) => [
      placeOf(key),
      places(paths),
      places(sought),
      places(patterns),
      places(uses),
      unreadable,
    ]),
    entries: answers.entries.map(([path, entry]) => (entry ? [placeOf(path), entry.id, entry.mode] : [placeOf(path)])),
    matches: answers.matches.map(([regex, paths]) => [regex, places(paths)]),
  };
}

/** Takes all the secrets of the files that were read, and returns what was stored, with only those that it refers to. */
export function writeStore(repository: Repository, stored: Stored): Stored {
  const lines = [JSON.stringify(bodyOf(stored)), ...[...stored.derivations.values()].map(({ result }) => result.json)];
  const { text, secrets } = withoutSecrets(lines.join('\n'), stored.secrets);
  const header: Header = secrets.map(({ place }) => place);
  writeCacheBytes(storeIn(repository.commonDir), Buffer.from(`${JSON.stringify(header)}\n${text}\n`));
  return { ...stored, secrets };
}
