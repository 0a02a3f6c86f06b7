import { checkedOutRef } from './history.ts';
import { remoteReceiver, resolvePush } from './pushes.ts';
import type { Repository } from './repository.ts';

/** The bases that "git push" would give a commit, going by the last fetch. Undefined if it would send nothing new. */
export async function basesOfNextPush(repository: Repository, commit: string): Promise<string[] | undefined> {
  const { git } = repository;
  const branches = await git.lines(['for-each-ref', '--format=%(refname)', `--points-at=${commit}`, 'refs/heads']);
  const current = await checkedOutRef(repository);
  const ref = branches.find((branch) => branch === current) ?? branches[0] ?? commit;
  const remote = branches.length > 0 && (await git.line(['for-each-ref', '--format=%(push:remotename)', ref]));
  const receiver = await remoteReceiver(repository, remote || 'origin');
  const from = receiver.lastSeen(ref) ?? '0'.repeat(commit.length);
  return from === commit ? undefined : (await resolvePush(repository, receiver, { ref, from, to: commit }))?.bases;
}
