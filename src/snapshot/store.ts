// What was derived from one commit, kept for the next run in any worktree.

import { readCacheBytes, writeCacheBytes } from '../base/cache.ts';
import { storeIn } from '../base/guard-paths.ts';
import type { Repository } from '../git/repository.ts';
import type { Blobs } from './blobs.ts';
import type { Derivation } from './derivations.ts';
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
  derivations: [string, Derivation][];
}

// The file is lines of JSON: the header, the body, then each derivation's result, which is parsed only if it is used.
type Header = SecretPlace[];
type Body = Omit<Stored, 'secrets'>;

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
  const body = JSON.parse(nextLine()(secrets)) as Body;
  for (const [, derivation] of body.derivations) {
    const line = nextLine();
    derivation.result = Result.stored(() => line(secrets));
  }
  return { ...body, secrets };
}

/** Takes all the secrets of the files that were read, and returns what was stored, with only those that it refers to. */
export function writeStore(repository: Repository, { secrets: candidates, ...body }: Stored): Stored {
  const derivations = body.derivations.map(([key, { result: _, ...trail }]) => [key, trail]);
  const lines = [JSON.stringify({ ...body, derivations }), ...body.derivations.map(([, { result }]) => result.json)];
  const { text, secrets } = withoutSecrets(lines.join('\n'), candidates);
  const header: Header = secrets.map(({ place }) => place);
  writeCacheBytes(storeIn(repository.commonDir), Buffer.from(`${JSON.stringify(header)}\n${text}\n`));
  return { ...body, secrets };
}
