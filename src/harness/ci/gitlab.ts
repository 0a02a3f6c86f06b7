// GitLab CI: https://docs.gitlab.com/ci/yaml/
import { type Fields, fieldsOf, isFields, listOf } from '../../formats/values.ts';
import type { Muting } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { neverRuns, opaqueCommand, type PathFilter, type Reading, rejected } from '../check-run.ts';
import type { Cursor } from '../runs/cursor.ts';
import { below, keysOf, type Layers } from '../runs/layers.ts';
import { namedCheck } from '../runs/own-checks.ts';
import { type Placement, Runs } from '../runs/runs.ts';
import { traceLines } from '../runs/trace-step.ts';
import { evaluate, matchesPattern, textOf, truthOf } from './expression.ts';
import { combinations } from './github/matrix.ts';
import { GitlabConfig } from './gitlab-config.ts';
import { namesDelivery, type Provider, TOPIC_BRANCH, type Trigger, trunkIn } from './provider.ts';

const NOT_JOBS = 'default include stages variables workflow image services cache before_script after_script'.split(' ');
const DEFAULT_STAGES = ['build', 'test', 'deploy'];
/** Pipelines that another's pipeline starts, one inside the other. */
const MAX_CHILDREN = 2;

interface Pipeline {
  trigger: Trigger;
  variables: Fields;
  /** The words of `only` and `except` that name it. */
  refs: string[];
}

/** A merge request is checked by its own pipeline or by its branch's. */
function pipelinesFor(trunk: string): Pipeline[] {
  const common = { CI: 'true', CI_DEFAULT_BRANCH: trunk, CI_COMMIT_TAG: null, CI_PROJECT_DIR: '.' };
  const change = (ref: string) => ({
    ...{ ...common, CI_COMMIT_REF_NAME: ref, CI_COMMIT_REF_SLUG: ref },
    ...{ CI_COMMIT_MESSAGE: 'some change', CI_COMMIT_TITLE: 'some change' },
  });
  const request = (id: string | null, target: string | null) => ({
    ...{ CI_MERGE_REQUEST_ID: id, CI_MERGE_REQUEST_IID: id, CI_MERGE_REQUEST_LABELS: null },
    ...{ CI_MERGE_REQUEST_TARGET_BRANCH_NAME: target, CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: id && TOPIC_BRANCH },
  });
  const branch = (trigger: Trigger, ref: string): Pipeline => ({
    trigger,
    variables: { ...change(ref), ...request(null, null), CI_PIPELINE_SOURCE: 'push', CI_COMMIT_BRANCH: ref },
    refs: ['branches', 'pushes', ref],
  });
  const source = { CI_PIPELINE_SOURCE: 'merge_request_event', CI_COMMIT_BRANCH: null };
  const variables = { ...change(TOPIC_BRANCH), ...request('1', trunk), ...source };
  const own: Pipeline = { trigger: 'pull_request', variables, refs: ['merge_requests'] };
  return [own, branch('pull_request', TOPIC_BRANCH), branch('push', trunk)];
}

const variablesOf = (layers: Layers): Fields =>
  Object.fromEntries(
    keysOf(layers).map((name) => {
      const written = below(layers, name)[0]?.value;
      const text = textOf(isFields(written) ? written.value : written);
      return [name, text?.includes('$') ? undefined : text];
    }),
  );

const conditionOf = (rule: Cursor, variables: Fields): boolean | undefined =>
  rule.get('if').text === undefined ? true : truthOf(evaluate(rule.get('if').text ?? '', variables));

const changesOf = (rule: Cursor): string[] => {
  const changes = rule.get('changes');
  return (changes.get('paths').exists ? changes.get('paths') : changes).texts;
};

interface Decision {
  muted?: Muting;
  filters?: PathFilter[];
}

/** What `when` and `allow_failure` do, as a rule sets them or else the job. */
function effectOf(layers: Layers, rule?: Cursor): Muting | undefined {
  const [when] = below([...(rule ? [rule] : []), ...layers], 'when');
  if (when && ['never', 'manual', 'on_failure'].includes(when.text ?? '')) {
    return neverRuns(when.at, `"when: ${when.text}" keeps it from starting`, `Remove "when: ${when.text}".`);
  }
  const [allowed] = below([...(rule ? [rule] : []), ...layers], 'allow_failure');
  if (allowed?.value !== true && !allowed?.get('exit_codes').texts.includes('1')) return undefined;
  return allowed && { at: allowed.at, cause: '"allow_failure" tolerates its failure', fix: 'Remove "allow_failure".' };
}

/** The first rule that matches decides. Of those that may match, the best outcome counts. */
function byRules(list: Cursor, rules: Cursor[], layers: Layers, variables: Fields): Decision {
  const wanted: string[] = [];
  const ignored: string[] = [];
  let muted: Muting | undefined;
  let at = list.at;
  for (const rule of rules) {
    const matches = conditionOf(rule, variables);
    if (matches === false) continue;
    const effect = effectOf(layers, rule);
    const changes = changesOf(rule);
    if (changes.length > 0) at = rule.get('changes').at;
    if (!effect && changes.length === 0) return { filters: ignored.length > 0 ? [{ globs: ignored, at }] : [] };
    if (!effect) wanted.push(...changes);
    else if (matches) ignored.push(...changes.map((glob) => `!${glob}`));
    if (effect && (!muted || muted.neverRuns)) muted = effect;
    if (matches && changes.length === 0 && !rule.get('exists').exists) break;
  }
  if (wanted.length > 0) return { filters: [{ globs: [...wanted, ...ignored], at }] };
  return { muted: muted ?? neverRuns(list.at, 'none of its "rules" matches there', 'Add a rule that matches.') };
}

/** Whether `only` or `except` names the pipeline, for each of its keys. */
function namedBy(setting: Cursor, { refs, variables }: Pipeline): (boolean | undefined)[] {
  const names = isFields(setting.value) ? setting.get('refs') : setting;
  const isNamed = (name: string): boolean => {
    const ref = name.replace(/@[\w./-]+$/, '');
    return refs.includes(ref) || matchesPattern(variables.CI_COMMIT_BRANCH ?? undefined, ref) === true;
  };
  const conditions = setting.get('variables').texts.map((text) => truthOf(evaluate(text, variables)));
  const anyHolds = conditions.includes(true) || (conditions.includes(undefined) ? undefined : false);
  return [...(names.exists ? [names.texts.some(isNamed)] : []), ...(conditions.length > 0 ? [anyHolds] : [])];
}

function decide(config: GitlabConfig, job: Layers, pipeline: Pipeline): Decision {
  const [rules] = below(job, 'rules');
  if (rules?.value) return byRules(rules, config.flatten(rules), job, pipeline.variables);
  const [[only], [except]] = [below(job, 'only'), below(job, 'except')];
  if (only && namedBy(only, pipeline).includes(false)) {
    return { muted: neverRuns(only.at, '"only" leaves it out there', 'Widen "only", or remove it.') };
  }
  if (except && namedBy(except, pipeline).includes(true)) {
    return { muted: neverRuns(except.at, '"except" leaves it out there', 'Narrow "except", or remove it.') };
  }
  const globs = [...(only ? changesOf(only) : []), ...(except ? changesOf(except) : []).map((glob) => `!${glob}`)];
  const at = (only ?? except)?.get('changes').at;
  return { muted: effectOf(job), filters: at && globs.length > 0 ? [{ globs, at }] : [] };
}

/** Without rules of its own or of the workflow, a job is in branch pipelines only. */
function isInRequestPipeline(job: Layers, hasWorkflowRules: boolean): boolean {
  const [only] = below(job, 'only');
  return (
    hasWorkflowRules || below(job, 'rules').length > 0 || JSON.stringify(only?.value ?? '').includes('merge_requests')
  );
}

function legsOf(job: Layers): Fields[] {
  const matrix = below(below(job, 'parallel'), 'matrix')[0]?.items ?? [];
  const axes = matrix.map(({ value }) => Object.entries(fieldsOf(value)));
  const legs = axes.flatMap((one) => combinations(one.map(([name, values]) => [name, listOf(values).map(String)])));
  return legs.length > 0 ? legs.slice(0, 200) : [{}];
}

function whyRejected(config: GitlabConfig, jobs: [string, Layers][]): GitlabConfig['problem'] {
  if (config.problem || config.outside.length > 0) return config.problem;
  const stages = [
    '.pre',
    '.post',
    ...(below(config.files, 'stages')[0]?.value
      ? config.flatten(below(config.files, 'stages')[0]).map(({ text }) => text)
      : DEFAULT_STAGES),
  ];
  for (const [name, job] of jobs) {
    const [stage] = below(job, 'stage');
    if (stage?.text && !stages.includes(stage.text))
      return { ...stage.at, message: `there is no stage "${stage.text}"` };
    if (job[0] && !['script', 'trigger', 'run'].some((key) => below(job, key)[0]?.value)) {
      return { ...job[0].at, message: `the job "${name}" has no script` };
    }
    const needs = config.flatten(below(job, 'needs')[0]);
    const lost = needs.find(({ text }) => text !== undefined && !jobs.some(([other]) => text.startsWith(other)));
    if (lost) return { ...lost.at, message: `a job needs "${lost.text}", which does not exist` };
  }
  return undefined;
}

function traceJob(tree: Tree, config: GitlabConfig, name: string, job: Layers, variables: Fields) {
  const inherits = below(below(job, 'inherit'), 'default')[0]?.value !== false;
  const setUp = below(
    [...job, ...(inherits ? [...below(config.files, 'default'), ...config.files] : [])],
    'before_script',
  );
  const lines = [setUp[0], below(job, 'script')[0]].flatMap((list) => config.flatten(list));
  // What only tells pipelines apart would make each of them trace the script anew.
  const known = Object.entries(variables).filter(
    ([key, value]) => typeof value === 'string' && !/^CI_(COM|MER|PIP)/.test(key),
  );
  const env = Object.fromEntries(known) as Record<string, string>;
  const script = { cwd: '', errexit: true, pipefail: true, env, name };
  return traceLines(
    tree,
    lines.map((line) => ({ text: line.text ?? '', at: line.textAt })),
    script,
  );
}

function readPipeline(
  tree: Tree,
  path: string,
  start: Pipeline,
  runs: Runs,
  parent: Decision & { depth: number },
): Reading['stops'] {
  const admits = ({ value }: Cursor): boolean =>
    !isFields(value) ||
    !value.rules ||
    listOf(value.rules).some(
      (rule) =>
        fieldsOf(rule).when !== 'never' && evaluate(String(fieldsOf(rule).if ?? true), start.variables) !== false,
    );
  const config = new GitlabConfig(tree, path, admits);
  const names = keysOf(config.files).filter((name) => !name.startsWith('.') && !NOT_JOBS.includes(name));
  const jobs = names.map((name): [string, Layers] => [name, config.job(name)]);
  const problem = whyRejected(config, jobs);
  if (problem) return [rejected(problem)];

  const globals = { ...start.variables, ...variablesOf(below(config.files, 'variables')) };
  const [rules] = below(below(config.files, 'workflow'), 'rules');
  const workflow = rules ? byRules(rules, config.flatten(rules), [], globals) : {};
  const place = (name: string, at: Cursor['at'], own: Decision): Placement => ({
    ...{ trigger: start.trigger, job: { path: at.path, name }, step: { at, name: '' } },
    muted: parent.muted ?? workflow.muted ?? own.muted,
    filters: [parent, workflow, own].flatMap(({ filters }) => filters ?? []),
  });
  for (const { name, at } of config.outside) runs.add([namedCheck(opaqueCommand(name, at), name)], place(name, at, {}));
  return jobs.flatMap(([name, job]) => {
    const at = job[0]?.at;
    if (!at || (start.refs.includes('merge_requests') && !isInRequestPipeline(job, Boolean(rules)))) return [];
    const delivers =
      namesDelivery(name, below(job, 'stage')[0]?.text) ?? (below(job, 'environment').length > 0 || undefined);
    return legsOf(job).flatMap((leg) => {
      const variables = { ...globals, ...variablesOf(below(job, 'variables')), ...leg };
      const placement = place(name, at, decide(config, job, { ...start, variables }));
      const commands =
        below(job, 'script').length > 0
          ? traceJob(tree, config, name, job, variables)
          : [namedCheck(opaqueCommand(name, at), name)];
      const children = (below(below(job, 'trigger'), 'include')[0]?.items ?? []).flatMap(
        (one) => one.text ?? one.get('local').text ?? [],
      );
      if (children.length === 0) runs.add(commands, { ...placement, delivers, leg: Object.values(leg).join(', ') });
      if (parent.depth >= MAX_CHILDREN) return [];
      const child = { ...start, variables: { ...start.variables, CI_PIPELINE_SOURCE: 'parent_pipeline' } };
      return children.flatMap((one) =>
        readPipeline(tree, one.replace(/^\//, ''), child, runs, { ...placement, depth: parent.depth + 1 }),
      );
    });
  });
}

function read(tree: Tree, path: string): Reading {
  const runs = new Runs(tree);
  const pipelines = pipelinesFor(trunkIn(tree.text(path) ?? '') ?? 'main');
  const stops = pipelines.flatMap((pipeline) => readPipeline(tree, path, pipeline, runs, { depth: 0 }));
  return { runs: runs.all, stops: stops.slice(0, 1) };
}

export const gitlab: Provider = { files: ['.gitlab-ci.yml'], read };
