// https://docs.gitlab.com/ci/yaml/

import type { Location } from '../../base/location.ts';
import { isListed } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { GitlabConfig } from '../ci/gitlab/config.ts';
import { byRules, decide, isInRequestPipeline, pipelinesFor } from '../ci/gitlab/rules.ts';
import type { Cursor } from '../runs/cursor.ts';
import { below, keysOf, type Layers } from '../runs/layers.ts';
import type { GuardJob, Notes } from './guard-job.ts';
import { effectOfVariable, fits, POLICY, textOf, unknownKeys } from './policy.ts';
import { readSteps, type Step, type Variable } from './steps.ts';

export const GITLAB_CONFIG = '.gitlab-ci.yml';
/** Where `install` writes the job. */
export const GITLAB_JOB = '.gitlab/harness-guard.yml';

const { jobKeys, values } = POLICY.gitlab;
/** Defaults that may also stand at the top of a file. */
const GLOBAL_DEFAULTS = 'image services cache before_script after_script';

const hasScript = (config: GitlabConfig, id: string): boolean => below(config.job(id), 'script').length > 0;

const jobIdsOf = (config: GitlabConfig): string[] =>
  keysOf(config.files).filter((id) => !id.startsWith('.') && hasScript(config, id));

const entriesOf = (layers: Layers): [string, Cursor][] =>
  keysOf(layers).flatMap((key) =>
    below(layers, key)
      .slice(0, 1)
      .map((value): [string, Cursor] => [key, value]),
  );

/** `inherit` is true, false or a list of names. */
function inherits(job: Layers, what: 'default' | 'variables', name: string): boolean {
  const [setting] = below(below(job, 'inherit'), what);
  return !setting || setting.value === true || setting.texts.includes(name);
}

function variablesOf({ files }: GitlabConfig, job: Layers): Variable[] {
  const ofRules = (holder: Layers) =>
    (below(holder, 'rules')[0]?.items ?? []).flatMap((rule) => rule.get('variables').entries);
  const shared = [...entriesOf(below(files, 'variables')), ...ofRules(below(files, 'workflow'))].filter(
    ([name, value]) =>
      inherits(job, 'variables', name) &&
      (effectOfVariable(name, textOf(value)) !== 'unknown' || fits(name, POLICY.variables.readByTools)),
  );
  const all = [...shared, ...entriesOf(below(job, 'variables')), ...ofRules(job)];
  return [...new Map(all)].map(([name, value]) => ({
    name,
    value: value.get('value').text ?? textOf(value),
    at: value.at,
  }));
}

/** The items of `before_script` and `script` run in one shell. */
function scriptOf(items: Cursor[]): Step['script'] {
  const lines = items.flatMap((item) => {
    const { path, line = 1 } = item.textAt;
    return (item.text ?? '').split('\n').map((text, offset) => ({ text, at: { path, line: line + offset } }));
  });
  return {
    text: lines.map(({ text }) => text).join('\n'),
    placeOf: (line) => lines[line - 1]?.at ?? { path: GITLAB_CONFIG },
  };
}

/** @param others The job's `only` and `except`. */
function notesOnRules(rules: Cursor[], others: (Cursor | undefined)[]): Notes {
  const filters = [...rules, ...others]
    .flatMap((holder) => holder?.get('changes') ?? [])
    .filter(({ exists }) => exists);
  return [
    ...filters.map((one) => ({ is: 'path filter' as const, text: `changes: ${textOf(one)}`, at: one.at })),
    ...rules.flatMap((rule) => unknownKeys(rule.entries, 'changes variables', values)),
  ];
}

/** The rules of each `include` without which there would be no such job. */
const rulesOfIncludes = (tree: Tree, { files }: GitlabConfig, id: string): Cursor[] =>
  files
    .flatMap((file) => file.get('include').items)
    .filter((include) => include.get('rules').exists)
    .filter(
      (include) => !hasScript(new GitlabConfig(tree, GITLAB_CONFIG, (one) => textOf(one) !== textOf(include)), id),
    )
    .flatMap((include) => include.get('rules').items);

/** Where a merge request has a pipeline of its own, that alone decides whether it may be merged. */
function notesOnMergeRequests(config: GitlabConfig, id: string, at: Location): Notes {
  const [request] = pipelinesFor('main');
  const [workflow] = below(below(config.files, 'workflow'), 'rules');
  if (!request || (workflow && byRules(workflow, config.flatten(workflow), [], request.variables).muted)) return [];
  const runsThere = (job: Layers) =>
    isInRequestPipeline(job, Boolean(workflow)) && !decide(config, job, request).muted?.neverRuns;
  const job = config.job(id);
  const { muted } = decide(config, job, request);
  if (runsThere(job) && !muted) return [];
  const isLeftOut = !muted || muted.why === 'leaves-out';
  return isLeftOut && !jobIdsOf(config).some((other) => runsThere(config.job(other)))
    ? [{ is: 'unknown', text: 'no rule for merge requests', at }]
    : [{ is: 'not in merge requests', text: '', at: muted?.at ?? at }];
}

function guardJob(tree: Tree, config: GitlabConfig, id: string): GuardJob | undefined {
  const job = config.job(id);
  const globals = entriesOf(config.files).filter(([key]) => isListed(GLOBAL_DEFAULTS, key));
  const defaults = [...globals, ...entriesOf(below(config.files, 'default'))];
  const keys = new Map([...defaults.filter(([key]) => inherits(job, 'default', key)), ...entriesOf(job)]);
  const items = ['before_script', 'script'].flatMap((key) => config.flatten(keys.get(key)));
  if (!items.some(({ text }) => text?.includes('harness-guard'))) return undefined;
  const variables = variablesOf(config, job);
  const rules = [...config.flatten(keys.get('rules')), ...rulesOfIncludes(tree, config, id)];
  const notes = [
    ...unknownKeys([...keys], jobKeys, values),
    ...notesOnRules(rules, [keys.get('only'), keys.get('except')]),
  ];
  const read = readSteps([{ variables, notes: [], script: scriptOf(items) }], notes);
  if (!read) return undefined;
  const lacks = {
    'no GIT_DEPTH': !variables.some(({ name }) => name === 'GIT_DEPTH'),
    "the pipeline's variables": inherits(job, 'variables', ''),
  };
  for (const [text, applies] of Object.entries(lacks))
    if (applies) read.notes.push({ is: 'unknown', text, at: read.at });
  read.notes.push(...notesOnMergeRequests(config, id, read.at));
  return { provider: 'gitlab', id, ...read };
}

export const gitlabGuardJobs = derived('guard jobs on GitLab', (tree): GuardJob[] => {
  if (!tree.has(GITLAB_CONFIG)) return [];
  const config = new GitlabConfig(tree, GITLAB_CONFIG, () => true);
  const remote = config.outside
    .filter(({ name, at }) => `${at.path} ${name}`.includes('harness-guard'))
    .map(
      ({ name, at }): GuardJob => ({
        provider: 'gitlab',
        id: name,
        at,
        pin: { text: name, at },
        isRemote: true,
        findsBase: true,
        notes: [],
      }),
    );
  return [...jobIdsOf(config).flatMap((id) => guardJob(tree, config, id) ?? []), ...remote];
});
