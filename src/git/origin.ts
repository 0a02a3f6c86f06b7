// Commits that a pipeline names, and that its clone may lack.
import { findCommit, type Repository, resolveCommit } from './repository.ts';

async function fetchFromOrigin(repository: Repository, name: string): Promise<string> {
  await repository.git.text(['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--', 'origin', name]);
  return resolveCommit(repository, 'FETCH_HEAD');
}

/** The first of the commits that is here, else the last one, fetched. After a forced push, the old tip is on no branch. */
export async function fetchedCommit(repository: Repository, ids: readonly string[]): Promise<string> {
  const found = await Promise.all(ids.map((id) => findCommit(repository, id)));
  return found.find(Boolean) ?? fetchFromOrigin(repository, ids.at(-1) ?? '');
}

/** The tip of a branch of origin. It goes by its full name, since a tag may be called "origin/main". */
export async function fetchedBranch(repository: Repository, name: string, always = false): Promise<string> {
  const known = always ? undefined : await findCommit(repository, `refs/remotes/origin/${name}`);
  return known ?? fetchFromOrigin(repository, `refs/heads/${name}`);
}

export const isShallow = async ({ git }: Repository): Promise<boolean> =>
  (await git.line(['rev-parse', '--is-shallow-repository'])) === 'true';

export const parentsOf = ({ git }: Repository, commit: string): Promise<string[]> =>
  git.lines(['rev-parse', `${commit}^@`]);
