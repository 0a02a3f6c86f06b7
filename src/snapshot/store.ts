// What was derived from one commit, kept for the next run in any worktree.

import { readCacheBytes, writeCacheBytes } from '../base/cache.ts';
import { cacheIn } from '../base/guard-paths.ts';
import type { Repository } from '../git/repository.ts';
import type { Blobs } from './blobs.ts';
import type { Derivation } from './derivations.ts';
import type { LinkTargets } from './links.ts';
import type { Answers } from './searches.ts';
import { fetchSecrets, type Secret, type SecretPlace, withoutSecrets, withSecrets } from './secrets.ts';

export interface Stored {
  commit: string;
  secrets: Secret[];
  links: LinkTargets;
  answers: Answers;
  derivations: [string, Derivation][];
}

/** It has a line of its own, so that git can start on the commit before the rest is parsed. */
interface Header {
  commit: string;
  places: SecretPlace[];
}

const fileOf = ({ commonDir }: Repository): string => cacheIn(commonDir, 'derivations');

export function openStore(
  repository: Repository,
  blobs: Blobs,
): { commit: string; read(): Promise<Stored | undefined> } | undefined {
  const bytes = readCacheBytes(fileOf(repository));
  if (!bytes) return undefined;
  const headerEnd = bytes.indexOf('\n');
  const { commit, places } = JSON.parse(bytes.toString('utf8', 0, headerEnd)) as Header;
  const read = async (): Promise<Stored | undefined> => {
    const secrets = await fetchSecrets(blobs, places);
    // Lets the queries that were just asked for start, and run while the rest is parsed.
    await new Promise(setImmediate);
    return secrets && { commit, secrets, ...JSON.parse(withSecrets(bytes.toString('utf8', headerEnd), secrets)) };
  };
  return { commit, read };
}

/** Takes all the secrets of the files that were read, and returns what was stored, with only those that it refers to. */
export function writeStore(repository: Repository, { commit, secrets: candidates, ...body }: Stored): Stored {
  const { text, secrets } = withoutSecrets(JSON.stringify(body), candidates);
  const header: Header = { commit, places: secrets.map(({ place }) => place) };
  writeCacheBytes(fileOf(repository), Buffer.from(`${JSON.stringify(header)}\n${text}`));
  return { commit, secrets, ...body };
}
