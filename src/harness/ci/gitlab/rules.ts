// Which pipelines a job is in: https://docs.gitlab.com/ci/jobs/job_rules/
import { type Fields, isFields } from '../../../formats/values.ts';
import { fromGitlabFilter } from '../../../patterns/ci-filters.ts';
import type { Muting } from '../../../shell/command.ts';
import { eitherOf, type OpenCondition } from '../../../shell/conditions.ts';
import { asUnsure, neverRuns, type PathFilter, tolerated } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { below, type Layers } from '../../runs/layers.ts';
import { comparedExactly, evaluate, matchesPattern, openClauses, truthOf } from '../expression.ts';
import { TOPIC_BRANCH, type Trigger } from '../provider.ts';
import type { GitlabConfig } from './config.ts';

export interface Pipeline {
  trigger: Trigger;
  variables: Fields;
  /** The words of `only` and `except` that name it. */
  refs: string[];
}

/** A merge request is checked by its own pipeline or by its branch's. */
export function pipelinesFor(trunk: string): Pipeline[] {
  const common = { CI: 'true', CI_DEFAULT_BRANCH: trunk, CI_COMMIT_TAG: null, CI_DEPLOY_FREEZE: null };
  const change = (ref: string) => ({
    ...{ ...common, CI_COMMIT_REF_NAME: ref, CI_COMMIT_REF_SLUG: ref },
    ...{ CI_COMMIT_MESSAGE: 'some change', CI_COMMIT_TITLE: 'some change' },
  });
  const request = (id: string | null, target: string | null) => ({
    ...{ CI_MERGE_REQUEST_ID: id, CI_MERGE_REQUEST_IID: id, CI_MERGE_REQUEST_LABELS: null },
    ...{
      CI_OPEN_MERGE_REQUESTS: id,
      CI_MERGE_REQUEST_DRAFT: id && 'false',
      CI_MERGE_REQUEST_TITLE: id && 'some change',
    },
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

const holdsIn = (variables: Fields, condition: string): boolean | undefined =>
  truthOf(evaluate(condition, comparedExactly(variables)));

const pathsIn = (setting: Cursor): string[] => (isFields(setting.value) ? setting.get('paths') : setting).texts;

/** A pattern with a variable in it may match anything. */
const changesOf = (rule: Cursor): string[] =>
  pathsIn(rule.get('changes')).map((path) => (path.includes('$') ? '**' : fromGitlabFilter(path)));

function existsIn(exists: Cursor): boolean | undefined {
  const paths = pathsIn(exists);
  if (paths.length === 0 || exists.get('project').exists || paths.some((path) => path.includes('$'))) return undefined;
  // A trailing "/" asks for a folder.
  return exists.tree.any(paths.map((path) => fromGitlabFilter(path).replace(/\/$/, '/**'))) !== undefined;
}

function conditionOf(rule: Cursor, variables: Fields): boolean | undefined {
  const [condition, exists] = [rule.get('if').text, rule.get('exists')];
  const parts = [condition === undefined || holdsIn(variables, condition), !exists.exists || existsIn(exists)];
  return parts.includes(false) ? false : parts.includes(undefined) ? undefined : true;
}

export interface Decision {
  muted?: Muting;
  filters?: PathFilter[];
  /** The rules of unknown result that could keep it out. */
  conditions?: OpenCondition[];
  /** The `variables` of the rule that surely applies. */
  variables?: Cursor;
  /** No rule of unknown result had a say. */
  isSure?: boolean;
}

/** Tools report findings with small codes, Cargo with 101, nextest with 100 and xargs with 123. Higher ones are signals. */
const reportsFindings = (code: number): boolean => code < 32 || [100, 101, 123].includes(code);

/** What `when` and `allow_failure` do, as a rule sets them or else the job. */
function effectOf(layers: Layers, rule?: Cursor): Muting | undefined {
  const [when] = below([...(rule ? [rule] : []), ...layers], 'when');
  if (when && ['never', 'manual', 'on_failure'].includes(when.text ?? '')) {
    return neverRuns(when.at, 'skipped', `when: ${when.text}`);
  }
  const [allowed] = below([...(rule ? [rule] : []), ...layers], 'allow_failure');
  const codes = allowed?.get('exit_codes').texts ?? [];
  if (allowed && (allowed.value === true || codes.includes('1'))) return tolerated(allowed.at, 'allow_failure');
  const text = codes.find((code) => reportsFindings(Number(code)));
  return allowed && text ? asUnsure({ at: allowed.at, why: 'code-tolerated', text }) : undefined;
}

/** The first rule that matches decides. Of those that may match, the best outcome counts. */
export function byRules(list: Cursor, rules: Cursor[], layers: Layers, variables: Fields): Decision {
  const wanted: string[] = [];
  const ignored: string[] = [];
  let muted: Muting | undefined;
  let at = list.at;
  let isSure = true;
  const conditions: OpenCondition[] = [];
  const mayAdmit: string[] = [];
  for (const rule of rules) {
    const matches = conditionOf(rule, variables);
    if (matches === false) continue;
    isSure &&= matches === true && !rule.get('changes').exists && !rule.get('needs').exists;
    const effect = effectOf(layers, rule);
    const changes = changesOf(rule);
    if (changes.length > 0) at = rule.get('changes').at;
    const tests = openClauses(rule.get('if').text, comparedExactly(variables));
    if (effect && !matches) conditions.push(eitherOf(`not ${tests}`));
    if (!effect && changes.length === 0) {
      const filters = ignored.length > 0 ? [{ globs: ignored, at }] : [];
      if (matches) return { isSure, conditions, filters, variables: isSure ? rule.get('variables') : undefined };
      mayAdmit.push(...(tests.length === 1 ? tests.flat() : [`${tests}`]));
    }
    if (!effect) wanted.push(...changes);
    else if (matches) ignored.push(...changes.map((glob) => `!${glob}`));
    if (effect && (!muted || muted.neverRuns)) muted = effect;
    if (matches && changes.length === 0) break;
  }
  if (mayAdmit.length > 0)
    return {
      conditions: [...conditions, eitherOf(...mayAdmit)],
      filters: ignored.length > 0 ? [{ globs: ignored, at }] : [],
    };
  if (wanted.length > 0) return { conditions, filters: [{ globs: [...wanted, ...ignored], at }] };
  return { muted: muted ?? neverRuns(list.at, 'leaves-out', 'rules') };
}

/** Whether `only` or `except` names the pipeline, for each of its keys. */
function namedBy(setting: Cursor, { refs, variables }: Pipeline): (boolean | undefined)[] {
  const names = isFields(setting.value) ? setting.get('refs') : setting;
  const isNamed = (name: string): boolean => {
    const ref = name.replace(/@[\w./-]+$/, '');
    return refs.includes(ref) || matchesPattern(variables.CI_COMMIT_BRANCH ?? undefined, ref) === true;
  };
  const conditions = setting.get('variables').texts.map((text) => holdsIn(variables, text));
  const anyHolds = conditions.includes(true) || (conditions.includes(undefined) ? undefined : false);
  return [
    ...(names.exists ? [names.texts.some(isNamed)] : []),
    ...(conditions.length > 0 ? [anyHolds] : []),
    ...(setting.get('kubernetes').exists ? [undefined] : []),
  ];
}

export function decide(config: GitlabConfig, job: Layers, pipeline: Pipeline): Decision {
  const [rules] = below(job, 'rules');
  if (rules?.value) return byRules(rules, config.flatten(rules), job, pipeline.variables);
  const [[only], [except]] = [below(job, 'only'), below(job, 'except')];
  if (only && namedBy(only, pipeline).includes(false)) {
    return { muted: neverRuns(only.at, 'leaves-out', 'only') };
  }
  if (except && namedBy(except, pipeline).includes(true)) {
    return { muted: neverRuns(except.at, 'leaves-out', 'except') };
  }
  const globs = [...(only ? changesOf(only) : []), ...(except ? changesOf(except) : []).map((glob) => `!${glob}`)];
  const at = (only ?? except)?.get('changes').at;
  const conditions = [only, except].flatMap((setting) =>
    setting && namedBy(setting, pipeline).includes(undefined) ? [eitherOf(...setting.get('variables').texts)] : [],
  );
  const isSure = globs.length + conditions.length === 0;
  return { isSure, conditions, muted: effectOf(job), filters: at && globs.length > 0 ? [{ globs, at }] : [] };
}

/** Without rules of its own or of the workflow, a job is in branch pipelines only. */
export function isInRequestPipeline(job: Layers, hasWorkflowRules: boolean): boolean {
  const [only] = below(job, 'only');
  return (
    hasWorkflowRules || below(job, 'rules').length > 0 || JSON.stringify(only?.value ?? '').includes('merge_requests')
  );
}
