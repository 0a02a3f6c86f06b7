// GitHub Actions: https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax
import { isFields } from '../../../formats/values.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import type { Muting } from '../../../shell/command.ts';
import { derived, type Tree } from '../../../snapshot/tree.ts';
import {
  type CheckRun,
  neverRuns,
  opaquePipeline,
  REACH,
  type Reading,
  rejected,
  type Stop,
  weightiest,
} from '../../check-run.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { type Placement, Runs } from '../../runs/runs.ts';
import { closed, interpolate } from '../expression.ts';
import { legsOf, withoutNumbers } from '../matrix.ts';
import { MAX_STEPS, type Provider, TRIGGERS } from '../provider.ts';
import {
  inputsFor,
  isTooDeep,
  mutingOf,
  openConditions,
  type Scope,
  traceSteps,
  unsureMutingOf,
  usedBy,
  withEnv,
} from './steps.ts';
import { type Firing, firingsOf, githubContext, settingsOf, WORKFLOWS } from './triggers.ts';

const MANY_LEGS = 4;
const STEP_SETTINGS = ['name', 'id', 'if', 'env', 'with', 'shell', 'working-directory', 'continue-on-error'];
/** GitHub adds settings now and then, but none is written with an underscore or a capital. */
const MISSPELT = /[_A-Z]/;

/** What a job takes over from its trigger and from the job that calls its workflow. */
type Inherited = Omit<Placement, 'job' | 'step'>;

function problemOfJob(job: Cursor, ids: string[]): [Cursor, string] | undefined {
  const need = job.get('needs').items.find(({ text }) => !ids.includes(text?.toLowerCase() ?? ''));
  if (need) return [need, `a job needs "${need.text}", which does not exist`];
  if (job.get('uses').exists) return undefined;
  if (!job.get('runs-on').value) return [job, 'a job has no "runs-on"'];
  if (job.get('steps').items.length === 0) return [job, 'a job has no steps'];
  const misspelt = [job, ...job.get('steps').items]
    .flatMap(({ entries }) => entries)
    .find(([key]) => MISSPELT.test(key));
  if (misspelt) return [misspelt[1], `there is no setting "${misspelt[0]}"`];
  const step = job.get('steps').items.find((one) => one.get('run').exists && one.get('uses').exists);
  if (step) return [step, 'a step has both "run" and "uses"'];
  const isBare = ({ value }: Cursor): boolean =>
    !isFields(value) || Object.keys(value).every((key) => value[key] === null || STEP_SETTINGS.includes(key));
  const bare = job.get('steps').items.find(isBare);
  return bare && [bare, 'a step has neither "run" nor "uses"'];
}

function whyRejected(workflow: Cursor): Stop | undefined {
  if (workflow.problem) return rejected(workflow.problem);
  const jobs = workflow.get('jobs').entries;
  const ids = jobs.map(([id]) => id.toLowerCase());
  const [where, message] = jobs.map(([, job]) => problemOfJob(job, ids)).find(Boolean) ?? [];
  return where && message ? rejected({ ...where.at, message }) : undefined;
}

/** Why each job is skipped, if it is: by its own `if`, or because a job that it needs is. */
function skippedJobs(jobs: [string, Cursor][], context: object): Map<string, Muting | undefined> {
  const skipped = new Map<string, Muting | undefined>();
  const needsOf = (job: Cursor): string[] => job.get('needs').texts.map((id) => id.toLowerCase());
  let waiting = jobs.map(([id, job]): [string, Cursor] => [id.toLowerCase(), job]);
  for (;;) {
    const ready = waiting.filter(([, job]) => needsOf(job).every((id) => skipped.has(id)));
    if (ready.length === 0) break;
    for (const [id, job] of ready) {
      const absent = needsOf(job).filter((need) => skipped.get(need));
      const needs = Object.fromEntries(absent.map((need) => [need, { result: 'skipped', outputs: closed({}) }]));
      const own = mutingOf(job, { ...context, needs });
      const regardless = /\b(always|cancelled|failure)\s*\(/.test(job.get('if').text ?? '');
      const upstream = regardless ? undefined : skipped.get(absent[0] ?? '');
      skipped.set(id, (upstream && neverRuns(upstream.at, 'needs-skipped-job', absent[0])) ?? (own?.neverRuns && own));
    }
    waiting = waiting.filter(([id]) => !skipped.has(id));
  }
  for (const [id, job] of waiting) {
    skipped.set(id, neverRuns(job.get('needs').at, 'needs-circle'));
  }
  return skipped;
}

function callWorkflow(job: Cursor, uses: string, scope: Scope, placement: Omit<Placement, 'step'>, runs: Runs): void {
  const { at } = job.get('uses');
  const own = uses.startsWith('./') ? uses.slice(2) : undefined;
  if (own === undefined) {
    const name = uses.replace(/@.*/s, '');
    const command = opaquePipeline(name, at);
    runs.add([command], { ...placement, step: { at, name: '' } });
    return;
  }
  if (isTooDeep(scope, own)) return;
  const called = open(scope.tree, own, parseYaml);
  const settings = settingsOf(called, 'workflow_call');
  if (!settings || whyRejected(called)) return;
  const inputs = closed(inputsFor(settings.get('inputs'), job, scope.context));
  const context = { github: scope.context.github, env: {}, inputs };
  readJobs(called, { ...scope, context, via: [...scope.via, { text: uses, at }] }, placement, runs);
}

function systemOf(runner: string): string | undefined {
  if (/windows/i.test(runner)) return 'Windows';
  return /macos/i.test(runner) ? 'macOS' : /ubuntu|linux/i.test(runner) ? 'Linux' : undefined;
}

function readLeg(job: Cursor, scope: Scope, placement: Omit<Placement, 'step'>, runs: Runs): void {
  const uses = usedBy(job);
  if (uses) callWorkflow(job, uses, scope, placement, runs);
  // A job that checks nothing out has no code to check.
  const isBot = !job.get('steps').items.some((step) => /checkout/.test(usedBy(step) ?? '') || step.get('run').exists);
  for (const { commands, ...step } of traceSteps(job.get('steps').items, scope)) {
    const called = commands.map((command) => ({
      ...command,
      via: [...scope.via, ...command.via],
      ...(isBot && command.isOpaque && command.role === 'unknown' && { likelyChore: true as const }),
    }));
    runs.add(called, { ...placement, step });
  }
}

function readJobs(workflow: Cursor, outer: Scope, inherited: Inherited, runs: Runs): void {
  const jobs = workflow.get('jobs').entries;
  const shared = withEnv(outer.context, workflow);
  const skipped = skippedJobs(jobs, shared);
  for (const [id, job] of jobs) {
    const delivers = inherited.delivers ?? (job.get('environment').exists || undefined);
    const defaults = [job, workflow].map((owner) => owner.get('defaults', 'run'));
    const legs = legsOf(job.get('strategy', 'matrix').value, shared);
    for (const matrix of legs) {
      if (outer.budget.steps <= 0 && isTooDeep(outer, workflow.path)) return;
      const os = systemOf(interpolate(JSON.stringify(job.get('runs-on').value ?? ''), { ...shared, matrix }));
      const context = withEnv({ ...shared, matrix, runner: { os } }, job);
      const tolerated = mutingOf(job.holding({ 'continue-on-error': job.get('continue-on-error').value }), context);
      const muted = weightiest(
        skipped.get(id.toLowerCase()),
        inherited.muted,
        tolerated && { ...tolerated, isShown: true },
        unsureMutingOf(job, context),
      );
      const values = Object.values(matrix).filter((value) => typeof value !== 'boolean' && value !== undefined);
      const labels = values.map((value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)));
      const leg = [inherited.leg, os === 'Linux' ? '' : os, ...labels.sort()].filter(Boolean).join(', ');
      const conditions = (inherited.conditions ?? 0) + openConditions(job, shared);
      const placement = { ...inherited, job: { path: workflow.path, name: id }, delivers, muted, leg, conditions };
      const plain = legs.length > MANY_LEGS && withEnv({ ...shared, matrix: withoutNumbers(matrix) }, job);
      const shardless = plain ? { matrix: plain.matrix, env: plain.env } : undefined;
      readLeg(job, { ...outer, context, shardless, defaults }, placement, runs);
    }
  }
}

function readFiring(
  workflow: Cursor,
  trigger: string,
  firing: Firing,
  shared: Pick<Scope, 'tree' | 'budget'>,
  runs: Runs,
): void {
  const context = { github: githubContext(firing), env: {}, inputs: closed({}) };
  const { filters, limited } = firing;
  readJobs(workflow, { ...shared, context, defaults: [], via: [] }, { trigger, filters, limited }, runs);
}

function read(tree: Tree, path: string): Reading {
  const workflow = open(tree, path, parseYaml);
  const rejection = whyRejected(workflow);
  if (rejection) return { runs: [], stops: [rejection] };
  const runs = new Runs(tree);
  const stops: Stop[] = [];
  const budget = { steps: MAX_STEPS };
  for (const trigger of TRIGGERS) {
    const { firings, why } = firingsOf(tree, workflow, trigger);
    if (firings.every(({ limited }) => limited?.reach === REACH.ownBranches)) stops.push({ ...why, trigger });
    for (const firing of firings) readFiring(workflow, trigger, firing, { tree, budget }, runs);
  }
  return { runs: runs.all, stops };
}

/** What a workflow runs on a schedule or for a tag. For one that no branch and no pull request starts. */
export const readOccasional = derived('github-occasional', (tree, path: string): CheckRun[] => {
  const workflow = open(tree, path, parseYaml);
  const event = ['schedule', 'push'].find((one) => settingsOf(workflow, one));
  if (!event || whyRejected(workflow)) return [];
  const runs = new Runs(tree);
  const firing = { event, branch: 'main', filters: [] };
  readFiring(workflow, 'occasionally', firing, { tree, budget: { steps: MAX_STEPS } }, runs);
  return runs.all;
});

export const github: Provider = { files: [WORKFLOWS], read };
