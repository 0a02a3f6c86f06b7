// "check --ci": from a provider's variables to the commits to judge.
import { GuardError } from '../../base/errors.ts';
import { partingFrom } from '../../git/history.ts';
import { fetchedBranch, fetchedCommit, isShallow, parentsOf } from '../../git/origin.ts';
import type { Repository } from '../../git/repository.ts';
import type { Base, CiEvent, Variables } from './event.ts';
import { githubEvent } from './github.ts';
import { gitlabEvent } from './gitlab.ts';

export function ciEvent(env: Variables): CiEvent {
  const event = githubEvent(env) ?? gitlabEvent(env);
  if (event) return event;
  throw new GuardError(
    '--ci finds the variables of neither GitHub Actions nor GitLab CI.',
    'Run "harness-guard check --base TARGET" on a full clone.',
  );
}

async function basesOf(repository: Repository, base: Base, head: string): Promise<string[]> {
  switch (base.kind) {
    case 'branch':
      return partingFrom(repository, await fetchedBranch(repository, base.name, base.isStale), head);
    case 'target':
      return partingFrom(repository, await fetchedCommit(repository, [base.commit]), head);
    case 'old tip':
      return [await fetchedCommit(repository, [base.commit])];
    case 'parents':
      return parentsOf(repository, head);
    case 'none':
      return [];
  }
}

export async function rangeOf(repository: Repository, event: CiEvent): Promise<{ commit: string; bases: string[] }> {
  // Where history is cut off, a commit seems to have no parent, and so nothing to lose.
  if (await isShallow(repository)) {
    throw new GuardError(
      'This clone is shallow, and the base may lie beyond its end.',
      'Fetch the whole history: "fetch-depth: 0" in GitHub Actions, or GIT_DEPTH: "0" in GitLab CI.',
    );
  }
  const commit = await fetchedCommit(repository, event.heads);
  return { commit, bases: await basesOf(repository, event.base, commit) };
}
