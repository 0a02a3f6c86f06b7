// When a workflow runs: https://docs.github.com/actions/reference/workflows-and-actions/events-that-trigger-workflows

import { valueAt } from '../../../formats/values.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import { fromGithubFilter } from '../../../patterns/ci-filters.ts';
import type { Muting } from '../../../shell/command.ts';
import { ROOT } from '../../../shell/site.ts';
import { derived, type Tree } from '../../../snapshot/tree.ts';
import { asUnsure, type CheckRun, neverRuns, type PathFilter, REACH } from '../../check-run.ts';
import { findOwn } from '../../discover.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { admittedBy, limitBy, TOPIC_BRANCH, type Trigger, trunkIn } from '../provider.ts';

export const WORKFLOWS = '.{github,gitea,forgejo}/workflows/*.{yml,yaml}';

/** One event that starts a workflow. */
export interface Firing extends Pick<CheckRun, 'limited' | 'branches'> {
  event: string;
  /** The branch that is pushed, or that the pull request is for. */
  branch: string;
  filters: PathFilter[];
  muted?: Muting;
  /** The event of the workflow that this one follows. */
  upstream?: string;
}

/** A merge queue tests what is about to land, as a push does just after. */
const EVENTS: Record<Trigger, string[]> = {
  pull_request: ['pull_request', 'pull_request_target'],
  push: ['push', 'merge_group'],
};
/** GitHub follows no longer chain of workflow_run. */
const MAX_CHAIN = 3;

function globsOf(settings: Cursor, key: string): { globs: string[]; at: Cursor['at'] } | undefined {
  const [wanted, ignored] = [settings.get(key), settings.get(`${key}-ignore`)];
  // Nothing is admitted until a pattern without "!" matches.
  const start = wanted.texts[0]?.startsWith('!') ? [''] : [];
  if (wanted.items.length > 0) return { globs: [...start, ...wanted.texts.map(fromGithubFilter)], at: wanted.at };
  return ignored.items.length > 0
    ? { globs: ignored.texts.map((one) => `!${fromGithubFilter(one)}`), at: ignored.at }
    : undefined;
}

export function settingsOf(workflow: Cursor, event: string): Cursor | undefined {
  const on = workflow.get('on');
  return on.get(event).exists || on.texts.includes(event) ? on.get(event) : undefined;
}

function firingOf(tree: Tree, settings: Cursor, event: string): Firing | Muting {
  const types = settings.get('types');
  if (event.startsWith('pull') && types.items.length > 0 && !types.texts.includes('synchronize')) {
    return neverRuns(types.at, 'leaves-out', 'types');
  }
  const branches = globsOf(settings, 'branches');
  const tags = globsOf(settings, 'tags');
  if (tags && !branches) return neverRuns(tags.at, 'leaves-out', 'tags');
  const admits = (name: string): boolean => admittedBy(branches?.globs ?? [], name);
  const named = branches?.globs.find((glob) => /^[^!]/.test(glob));
  const branch = trunkIn(tree.text(settings.path) ?? '', admits) ?? named ?? (admits(TOPIC_BRANCH) && TOPIC_BRANCH);
  if (!branch) return neverRuns(branches?.at ?? settings.at, 'branch-filter');
  const paths = globsOf(settings, 'paths');
  const skipsFirstRun =
    event.startsWith('pull') &&
    types.items.length > 0 &&
    !types.texts.some((type) => /^(opened|ready_for_review)$/.test(type));
  return {
    event,
    branch,
    muted: skipsFirstRun ? asUnsure({ at: types.at, why: 'leaves-out', text: 'types' }) : undefined,
    branches,
    filters: paths ? [paths] : [],
    limited: branches && limitBy(branches.globs, branches.at),
  };
}

/** Apart for each file, so that an edit to one workflow parses no other. */
const nameOfWorkflow = derived(
  'github-workflow-name',
  (tree, path: string) => open(tree, path, parseYaml).get('name').text ?? path,
);

const workflowsByName = derived('github-workflow-names', (tree): [name: string, path: string][] =>
  findOwn(tree, WORKFLOWS).map((path) => [nameOfWorkflow(tree, path), path]),
);

const firingsOfFile = derived(
  'github-firings',
  (tree, path: string, trigger: Trigger, depth: string): Firing[] =>
    firingsOf(tree, open(tree, path, parseYaml), trigger, Number(depth)).firings,
);

function followed(tree: Tree, workflow: Cursor, trigger: Trigger, depth: number): Firing[] {
  const settings = settingsOf(workflow, 'workflow_run');
  if (!settings || depth >= MAX_CHAIN) return [];
  const branches = globsOf(settings, 'branches')?.globs ?? [];
  return workflowsByName(tree)
    .filter(([name]) => settings.get('workflows').texts.includes(name))
    .flatMap(([, path]) => firingsOfFile(tree, path, trigger, `${depth + 1}`))
    .filter(({ branch }) => admittedBy(branches, trigger === 'push' ? branch : TOPIC_BRANCH))
    .map((firing) => ({ ...firing, event: 'workflow_run', upstream: firing.event }));
}

function topicPushes(workflow: Cursor, why: Muting): Firing[] {
  const settings = settingsOf(workflow, 'push');
  const branches = settings && globsOf(settings, 'branches');
  if (!settings || !(branches ? admittedBy(branches.globs, TOPIC_BRANCH) : !globsOf(settings, 'tags'))) return [];
  const paths = globsOf(settings, 'paths');
  return [
    {
      event: 'push',
      branch: TOPIC_BRANCH,
      filters: paths ? [paths] : [],
      limited: { ...why, reach: REACH.ownBranches },
    },
  ];
}

/** The events of a trigger that start a workflow, and what to say if there are none. */
export function firingsOf(
  tree: Tree,
  workflow: Cursor,
  trigger: Trigger,
  depth = 0,
): { firings: Firing[]; why: Muting } {
  const outcomes = EVENTS[trigger].flatMap((event) => {
    const settings = settingsOf(workflow, event);
    return settings ? [firingOf(tree, settings, event)] : [];
  });
  const absent = neverRuns(workflow.get('on').at, 'no-trigger', trigger);
  const why = outcomes.find((one) => 'why' in one) ?? absent;
  const byPush = trigger === 'pull_request' ? topicPushes(workflow, why) : [];
  return {
    firings: [...outcomes.filter((one) => 'event' in one), ...byPush, ...followed(tree, workflow, trigger, depth)],
    why,
  };
}

/** What stands for the commit of the change, and for that of the branch which it is for. */
const [HEAD_SHA, BASE_SHA] = ['${HEAD_SHA}', '${BASE_SHA}'];

/** Whether a ref to check out is the change. One that is partly unknown may be. */
export function namesTheChange(ref: string, github: object): boolean {
  const pushed = valueAt(github, ['event', 'workflow_run', 'head_branch']) ?? valueAt(github, ['ref_name']);
  const own = valueAt(github, ['head_ref']) || pushed;
  return ref === HEAD_SHA || /^(refs\/)?pull\//.test(ref) || ref.replace(/^refs\/heads\//, '') === own;
}

/** What expressions see of an ordinary change: no draft, label or magic word, and no bot behind it. */
export function githubContext({ event, branch, upstream }: Firing): object {
  const isPull = event.startsWith('pull');
  const user = { login: 'some-person', type: 'User' };
  const text = 'some change';
  const pullRequest = { draft: false, merged: false, state: 'open', labels: [], title: text, body: text, user };
  const ref = event === 'pull_request' ? 'refs/pull/1/merge' : `refs/heads/${branch}`;
  return {
    sha: event === 'pull_request_target' || upstream?.startsWith('pull') ? BASE_SHA : HEAD_SHA,
    ...{ event_name: event, actor: user.login, triggering_actor: user.login, workspace: ROOT, ref_type: 'branch' },
    ...{ ref, ref_name: ref.replace(/^refs\/\w+\//, '') },
    ...{ base_ref: isPull ? branch : '', head_ref: isPull ? TOPIC_BRANCH : '' },
    event: {
      action: isPull ? 'synchronize' : undefined,
      pull_request: isPull
        ? { ...pullRequest, base: { ref: branch, sha: BASE_SHA }, head: { ref: TOPIC_BRANCH, sha: HEAD_SHA } }
        : null,
      ...{ before: BASE_SHA, after: HEAD_SHA },
      head_commit: isPull ? null : { message: text },
      repository: { default_branch: branch === TOPIC_BRANCH ? 'main' : branch },
      workflow_run: upstream
        ? {
            event: upstream,
            conclusion: 'success',
            head_sha: HEAD_SHA,
            head_branch: upstream.startsWith('pull') ? TOPIC_BRANCH : branch,
          }
        : null,
      ...{ inputs: null, label: null, comment: null, issue: null, schedule: null, release: null, sender: user },
    },
  };
}
