// GitLab CI: https://docs.gitlab.com/ci/yaml/

import type { Location } from '../../../base/location.ts';
import { type Fields, fieldsOf, isFields, listOf } from '../../../formats/values.ts';
import type { Command, Muting } from '../../../shell/command.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { neverRuns, opaquePipeline, type Reading, type Stop, strongestMuting, unlessSet } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { below, keysOf, type Layers } from '../../runs/layers.ts';
import { type Placement, Runs } from '../../runs/runs.ts';
import { traceLines } from '../../runs/trace-step.ts';
import { textOf } from '../expression.ts';
import { combinations } from '../matrix.ts';
import { type Provider, TRUNKS, trunkIn } from '../provider.ts';
import { GitlabConfig } from './config.ts';
import { type Jobs, needsOf, rejectionOf, whyNoPipeline } from './faults.ts';
import { byRules, type Decision, decide, isInRequestPipeline, type Pipeline, pipelinesFor } from './rules.ts';

const NOT_JOBS = 'default include stages variables workflow image services cache before_script after_script'.split(' ');
/** GitLab's own limits. */
const MAX_CHILD_DEPTH = 2;
const MAX_LEGS = 200;
/** What only tells pipelines apart is kept from scripts, so that they read the same in each. */
const OF_THE_PIPELINE = /^CI_(COMMIT|MERGE|OPEN|PIPELINE)/;

/** What a job is read with: its pipeline, and what `workflow` and a parent pipeline's job decided. */
interface PipelineScope extends Omit<Decision, 'isSure'> {
  tree: Tree;
  runs: Runs;
  pipeline: Pipeline;
  branches?: Placement['branches'];
  depth: number;
}

const variablesOf = (layers: Layers): Fields =>
  Object.fromEntries(
    keysOf(layers).map((name) => {
      const written = below(layers, name)[0]?.value;
      const text = textOf(isFields(written) ? written.value : written);
      return [name, text?.includes('$') ? undefined : text];
    }),
  );

function legsOf(job: Layers): Fields[] {
  const matrix = below(below(job, 'parallel'), 'matrix')[0]?.items ?? [];
  const axes = matrix.map(({ value }) => Object.entries(fieldsOf(value)));
  const legs = axes.flatMap((one) => combinations(one.map(([name, values]) => [name, listOf(values).map(String)])));
  return legs.length > 0 ? legs.slice(0, MAX_LEGS) : [{}];
}

function traceJob(tree: Tree, config: GitlabConfig, job: Layers, variables: Fields): Command[] {
  const inherits = below(below(job, 'inherit'), 'default')[0]?.value !== false;
  const defaults = inherits ? [...below(config.files, 'default'), ...config.files] : [];
  const lists = [below([...job, ...defaults], 'before_script')[0], below(job, 'script')[0]];
  const lines = lists
    .flatMap((list) => config.flatten(list))
    .map((line) => ({ text: line.text ?? '', at: line.textAt }));
  const known = Object.entries(variables).filter(
    ([key, value]) => typeof value === 'string' && !OF_THE_PIPELINE.test(key),
  );
  const env = Object.fromEntries(known) as Record<string, string>;
  return traceLines(tree, lines, { cwd: '', errexit: true, pipefail: true, env });
}

const placementOf = (name: string, at: Location, scope: PipelineScope, own: Decision = {}): Placement => ({
  ...{ trigger: scope.pipeline.trigger, job: { path: at.path, name }, step: { at, name: '' } },
  branches: scope.branches,
  conditions: [...(scope.conditions ?? []), ...(own.conditions ?? [])],
  muted: strongestMuting(scope.muted, own.muted),
  filters: [...(scope.filters ?? []), ...(own.filters ?? [])],
});

/** The files of this repository that a job starts as a pipeline of their own. */
const childrenOf = (job: Layers): string[] =>
  (below(below(job, 'trigger'), 'include')[0]?.items ?? []).flatMap((one) => one.text ?? one.get('local').text ?? []);

/** The project's own variables that a job's rules name, each as not set. */
function unsetIn(config: GitlabConfig, job: Layers): Fields {
  const conditions = config.flatten(below(job, 'rules')[0]).map((rule) => rule.get('if').text);
  const names = conditions.join(' ').match(/(?<=\$\{?)(?!CI_|GITLAB_)\w+/g) ?? [];
  return Object.fromEntries(names.map((name) => [name, null]));
}

/** The variables that a job's rules and scripts see. `inherit: variables` picks among the file's own. */
function variablesFor(config: GitlabConfig, job: Layers, { variables }: Pipeline, ofWorkflow?: Cursor): Fields {
  const [inherited] = below(below(job, 'inherit'), 'variables');
  const isDropped = (name: string): boolean =>
    inherited !== undefined && inherited.value !== true && !inherited.texts.includes(name);
  const shared = Object.entries(variablesOf(below(config.files, 'variables')));
  return {
    ...variables,
    ...Object.fromEntries(shared.map(([name, value]) => [name, isDropped(name) ? null : value])),
    ...variablesOf(ofWorkflow?.exists ? [ofWorkflow] : []),
    ...variablesOf(below(job, 'variables')),
  };
}

/** A job that starts another pipeline passes at once, unless its strategy is to wait. */
function unawaited(job: Layers): Muting | undefined {
  const triggers = below(job, 'trigger');
  return triggers[0] && !below(triggers, 'strategy')[0]?.value
    ? { at: triggers[0].at, why: 'child-not-awaited', isShown: true }
    : undefined;
}

/** The usual main branches for whose pushes some rules hold, if that is not all of them. */
function branchesFor(
  scope: PipelineScope,
  at: Location,
  decideIn: (pipeline: Pipeline) => Decision | undefined,
): PipelineScope['branches'] {
  if (scope.pipeline.trigger !== 'push' || scope.depth > 0) return scope.branches;
  const shutOut = TRUNKS.filter((trunk) =>
    pipelinesFor(trunk).some((one) => one.trigger === 'push' && decideIn(one)?.muted?.neverRuns),
  );
  const globs = [...(scope.branches?.globs ?? []), ...shutOut.map((trunk) => `!${trunk}`)];
  return shutOut.length > 0 ? { globs, at } : scope.branches;
}

function readJob(config: GitlabConfig, name: string, job: Layers, at: Location, outer: PipelineScope): Stop[] {
  const { tree, runs, pipeline, depth } = outer;
  const delivers = below(job, 'environment').length > 0 || undefined;
  const children = depth < MAX_CHILD_DEPTH ? childrenOf(job) : [];
  const [condition] = ['rules', 'only', 'except'].flatMap((key) => below(job, key));
  const decideIn = (one: Pipeline): Decision =>
    decide(config, job, { ...one, variables: variablesFor(config, job, one, outer.variables) });
  const scope = { ...outer, branches: condition ? branchesFor(outer, condition.at, decideIn) : outer.branches };
  return legsOf(job)
    .slice(0, children.length > 0 ? 1 : undefined)
    .flatMap((leg) => {
      const variables = { ...variablesFor(config, job, pipeline, scope.variables), ...leg };
      const decision = decide(config, job, { ...pipeline, variables });
      const unset = decide(config, job, { ...pipeline, variables: { ...unsetIn(config, job), ...variables } }).muted;
      const muted = strongestMuting(decision.muted, unset && unlessSet(unset), unawaited(job));
      const placement = placementOf(name, at, scope, { ...decision, muted });
      const isRead = below(job, 'script').length > 0 || children.length > 0;
      const commands = isRead ? traceJob(tree, config, job, variables) : [opaquePipeline(name, at)];
      runs.add(commands, { ...placement, delivers, leg: Object.values(leg).join(', ') });
      const child = { ...pipeline, variables: { ...variables, CI_PIPELINE_SOURCE: 'parent_pipeline' } };
      const inner = { ...scope, muted: placement.muted, filters: placement.filters, pipeline: child, depth: depth + 1 };
      return children.flatMap((path) => readPipeline(path.replace(/^\//, ''), inner));
    });
}

function readJobs(config: GitlabConfig, jobs: Jobs, scope: PipelineScope, hasWorkflowRules: boolean): Stop[] {
  const { pipeline } = scope;
  const listed: Jobs = new Map(
    [...jobs].filter(
      ([, job]) => !pipeline.refs.includes('merge_requests') || isInRequestPipeline(job, hasWorkflowRules),
    ),
  );
  const decisions = new Map(
    [...listed].map(([name, job]) => [
      name,
      decide(config, job, { ...pipeline, variables: variablesFor(config, job, pipeline, scope.variables) }),
    ]),
  );
  const isManual = (name: string): boolean => decisions.get(name)?.muted?.text === 'when: manual';
  const absent = new Map<string, Muting>();
  for (const [name, [own]] of jobs) {
    const muted = listed.has(name) ? decisions.get(name)?.muted : own && neverRuns(own.at, 'leaves-out', 'rules');
    if (muted?.neverRuns && !/^when: (manual|on_failure)/.test(muted.text ?? '')) absent.set(name, muted);
  }
  const sure = [...decisions].flatMap(([name, { isSure }]) => (isSure && !absent.has(name) ? name : []));
  const stopped = strongestMuting(scope.muted, whyNoPipeline(config, jobs, absent, sure));
  return [...listed].flatMap(([name, job]) => {
    const awaited = needsOf(config, job).find((need) => isManual(need.name));
    const muted = strongestMuting(stopped, awaited && neverRuns(awaited.at.at, 'needs-skipped-job', awaited.name));
    return job[0] ? readJob(config, name, job, job[0].at, { ...scope, muted }) : [];
  });
}

function readPipeline(path: string, outer: PipelineScope): Stop[] {
  const { tree } = outer;
  const isIncluded = (include: Cursor): boolean => {
    const rules = include.get('rules');
    return !rules.exists || !byRules(rules, rules.items, [], outer.pipeline.variables).muted;
  };
  const config = new GitlabConfig(tree, path, isIncluded);
  const names = keysOf(config.files).filter((name) => !name.startsWith('.') && !NOT_JOBS.includes(name));
  const jobs: Jobs = new Map(names.map((name) => [name, config.job(name)]));
  const rejection = rejectionOf(config, jobs);
  if (rejection?.neverRuns) return [{ ...rejection, files: config.files.map((file) => file.path) }];

  const shared = variablesOf(below(config.files, 'variables'));
  const [rules] = below(below(config.files, 'workflow'), 'rules');
  const decideIn = ({ variables }: Pipeline): Decision | undefined =>
    rules && byRules(rules, config.flatten(rules), [], { ...variables, ...shared });
  const workflow = decideIn(outer.pipeline);
  const { muted, filters, conditions } = placementOf('', { path }, outer, {
    ...workflow,
    muted: strongestMuting(workflow?.muted, rejection),
  });
  const scope = {
    ...outer,
    muted,
    filters,
    conditions,
    variables: workflow?.variables,
    branches: rules ? branchesFor(outer, rules.at, decideIn) : outer.branches,
  };
  for (const { name, at } of config.outside) {
    scope.runs.add([opaquePipeline(name, at)], placementOf(name, at, scope));
  }
  return readJobs(config, jobs, scope, Boolean(rules));
}

function read(tree: Tree, path: string): Reading {
  const runs = new Runs(tree);
  const pipelines = pipelinesFor(trunkIn(tree.text(path) ?? '') ?? 'main');
  const stops = pipelines.flatMap((pipeline) => readPipeline(path, { tree, runs, pipeline, depth: 0 }));
  return { runs: runs.all, stops: stops.slice(0, 1) };
}

export const gitlab: Provider = { files: ['.gitlab-ci.yml'], read };
