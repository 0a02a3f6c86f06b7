import { Git } from './git.ts';
import { openRepository, type Repository, resolveCommit } from './repository.ts';

/** Fetches one revision of a remote repository into an empty folder, with no checkout, so none of its hooks or filters run. */
export async function fetchRevision(
  folder: string,
  url: string,
  revision: string,
): Promise<{ repository: Repository; commit: string }> {
  const git = new Git(folder);
  await git.text(['init', '--quiet', '--bare']);
  await git.text(['fetch', '--quiet', '--depth=1', '--no-tags', '--', url, revision]);
  const repository = await openRepository(folder);
  return { repository, commit: await resolveCommit(repository, 'FETCH_HEAD') };
}
