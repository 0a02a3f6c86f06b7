// https://docs.github.com/actions/reference/workflows-and-actions/events-that-trigger-workflows
import { readFileSync } from 'node:fs';
import { parseJson } from '../../formats/json.ts';
import { stringOf, valueAt } from '../../formats/values.ts';
import { type Base, baseOfPush, type CiEvent, type Variables } from './event.ts';

export function githubEvent(env: Variables): CiEvent | undefined {
  const { GITHUB_EVENT_PATH: file, GITHUB_EVENT_NAME: name, GITHUB_SHA: sha } = env;
  if (!file || !sha) return undefined;
  const { data } = parseJson(readFileSync(file, 'utf8'));
  const field = (path: string): string | undefined => stringOf(valueAt(data, path.split('.')));

  function baseOf(): Base {
    const target = field('pull_request.base.ref');
    if (target) return { kind: 'branch', name: target };
    const queue = field('merge_group.base_sha');
    if (queue) return { kind: 'target', commit: queue };
    const trunk = field('repository.default_branch');
    if (trunk && (env.GITHUB_REF_NAME !== trunk || env.GITHUB_REF_TYPE === 'tag'))
      return { kind: 'branch', name: trunk };
    return name === 'push' ? baseOfPush(field('before') ?? '') : { kind: 'parents' };
  }

  // GITHUB_SHA is the trial merge for "pull_request", but a commit of the base for "pull_request_target".
  const proposed = field('pull_request.head.sha');
  const heads = proposed ? [...(name === 'pull_request' ? [sha] : []), proposed] : [sha];
  return { heads, base: baseOf(), format: 'github', summaryFile: env.GITHUB_STEP_SUMMARY };
}
