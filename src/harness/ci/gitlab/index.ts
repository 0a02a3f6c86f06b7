// GitLab CI: https://docs.gitlab.com/ci/yaml/

import type { Location } from '../../../base/location.ts';
import { type Fields, fieldsOf, isFields, listOf } from '../../../formats/values.ts';
import type { Command } from '../../../shell/command.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { opaquePipeline, type Reading, rejected, type Stop, unlessSet, weightiest } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { below, keysOf, type Layers } from '../../runs/layers.ts';
import { type Placement, Runs } from '../../runs/runs.ts';
import { traceLines } from '../../runs/trace-step.ts';
import { textOf } from '../expression.ts';
import { combinations } from '../matrix.ts';
import { type Provider, trunkIn } from '../provider.ts';
import { GitlabConfig } from './config.ts';
import { byRules, type Decision, decide, isInRequestPipeline, type Pipeline, pipelinesFor } from './rules.ts';

const NOT_JOBS = 'default include stages variables workflow image services cache before_script after_script'.split(' ');
const DEFAULT_STAGES = ['build', 'test', 'deploy'];
/** GitLab's own limits. */
const MAX_CHILD_DEPTH = 2;
const MAX_LEGS = 200;
/** What only tells pipelines apart is kept from scripts, so that they read the same in each. */
const OF_THE_PIPELINE = /^CI_(COMMIT|MERGE|PIPELINE)/;

/** What a job is read with: its pipeline, and what `workflow` and a parent pipeline's job decided. */
interface Scope extends Decision {
  tree: Tree;
  runs: Runs;
  pipeline: Pipeline;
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

function problemOfJob(config: GitlabConfig, name: string, job: Layers, names: string[]): [Cursor, string] | undefined {
  const listed = config.flatten(below(config.files, 'stages')[0]).map(({ text }) => text);
  const stages = ['.pre', '.post', ...(listed.length > 0 ? listed : DEFAULT_STAGES)];
  const [stage] = below(job, 'stage');
  if (stage?.text && !stages.includes(stage.text)) return [stage, `there is no stage "${stage.text}"`];
  const acts = ['script', 'trigger', 'run'].some((key) => below(job, key)[0]?.value);
  if (job[0] && !acts) return [job[0], `the job "${name}" has no script`];
  const lost = config
    .flatten(below(job, 'needs')[0])
    .find(({ text }) => text && !names.some((one) => text.startsWith(one)));
  return lost && [lost, `a job needs "${lost.text}", which does not exist`];
}

/** What another project's file defines is not known, so with one included nothing counts as missing. */
function whyRejected(config: GitlabConfig, jobs: [string, Layers][]): Stop | undefined {
  if (config.problem) return rejected(config.problem);
  if (config.outside.length > 0) return undefined;
  const names = jobs.map(([name]) => name);
  const [where, message] = jobs.map(([name, job]) => problemOfJob(config, name, job, names)).find(Boolean) ?? [];
  return where && message ? rejected({ ...where.at, message }) : undefined;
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

const placementOf = (name: string, at: Location, scope: Scope, own: Decision = {}): Placement => ({
  ...{ trigger: scope.pipeline.trigger, job: { path: at.path, name }, step: { at, name: '' } },
  muted: weightiest(scope.muted, own.muted),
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

function readJob(config: GitlabConfig, name: string, job: Layers, at: Location, scope: Scope): Stop[] {
  const { tree, runs, pipeline, depth } = scope;
  const delivers = below(job, 'environment').length > 0 || undefined;
  const children = depth < MAX_CHILD_DEPTH ? childrenOf(job) : [];
  return legsOf(job)
    .slice(0, children.length > 0 ? 1 : undefined)
    .flatMap((leg) => {
      const variables = { ...pipeline.variables, ...variablesOf(below(job, 'variables')), ...leg };
      const decision = decide(config, job, { ...pipeline, variables });
      const unset = decide(config, job, { ...pipeline, variables: { ...unsetIn(config, job), ...variables } }).muted;
      const placement = placementOf(name, at, scope, {
        ...decision,
        muted: decision.muted ?? (unset && unlessSet(unset)),
      });
      const isRead = below(job, 'script').length > 0 || children.length > 0;
      const commands = isRead ? traceJob(tree, config, job, variables) : [opaquePipeline(name, at)];
      runs.add(commands, { ...placement, delivers, leg: Object.values(leg).join(', ') });
      const child = { ...pipeline, variables: { ...variables, CI_PIPELINE_SOURCE: 'parent_pipeline' } };
      const inner = { ...scope, muted: placement.muted, filters: placement.filters, pipeline: child, depth: depth + 1 };
      return children.flatMap((path) => readPipeline(path.replace(/^\//, ''), inner));
    });
}

function readPipeline(path: string, outer: Scope): Stop[] {
  const isIncluded = (include: Cursor): boolean => {
    const rules = include.get('rules');
    return !rules.exists || !byRules(rules, rules.items, [], outer.pipeline.variables).muted;
  };
  const config = new GitlabConfig(outer.tree, path, isIncluded);
  const names = keysOf(config.files).filter((name) => !name.startsWith('.') && !NOT_JOBS.includes(name));
  const jobs = names.map((name): [string, Layers] => [name, config.job(name)]);
  const rejection = whyRejected(config, jobs);
  if (rejection) return [{ ...rejection, files: config.files.map((file) => file.path) }];

  const variables = { ...outer.pipeline.variables, ...variablesOf(below(config.files, 'variables')) };
  const [rules] = below(below(config.files, 'workflow'), 'rules');
  const workflow = rules && byRules(rules, config.flatten(rules), [], variables);
  const { muted, filters } = placementOf('', { path }, outer, workflow);
  const scope = { ...outer, muted, filters, pipeline: { ...outer.pipeline, variables } };
  for (const { name, at } of config.outside) {
    scope.runs.add([opaquePipeline(name, at)], placementOf(name, at, scope));
  }
  return jobs
    .filter(([, job]) => !scope.pipeline.refs.includes('merge_requests') || isInRequestPipeline(job, Boolean(rules)))
    .flatMap(([name, job]) => (job[0] ? readJob(config, name, job, job[0].at, scope) : []));
}

function read(tree: Tree, path: string): Reading {
  const runs = new Runs(tree);
  const pipelines = pipelinesFor(trunkIn(tree.text(path) ?? '') ?? 'main');
  const stops = pipelines.flatMap((pipeline) => readPipeline(path, { tree, runs, pipeline, depth: 0 }));
  return { runs: runs.all, stops: stops.slice(0, 1) };
}

export const gitlab: Provider = { files: ['.gitlab-ci.yml'], read };
