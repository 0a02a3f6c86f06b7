import { parseYaml } from '../../../formats/yaml.ts';
import { derived, type Tree } from '../../../snapshot/tree.ts';
import {
  type CheckRun,
  neverRuns,
  opaquePipeline,
  REACH,
  type Reading,
  type Stop,
  strongestMuting,
} from '../../check-run.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { type Placement, Runs } from '../../runs/runs.ts';
import { closed, interpolate } from '../expression.ts';
import { legsOf, withoutNumbers } from '../matrix.ts';
import { MAX_STEPS, type Provider, TRIGGERS } from '../provider.ts';
import { gatingOf } from './conditions.ts';
import { inputsFor, mutingOf, stepsOf, usedBy, withEnv } from './context.ts';
import { rejectionOf } from './faults.ts';
import { resultsOf } from './results.ts';
import { isTooDeep, type StepScope, traceSteps, unsureMutingOf } from './steps.ts';
import { summingsOf } from './summaries.ts';
import { type Firing, firingsOf, githubContext, settingsOf, WORKFLOWS } from './triggers.ts';

const MANY_LEGS = 4;

/** What a job takes over from its trigger and from the job that calls its workflow. */
type Inherited = Omit<Placement, 'job' | 'step'>;

function callWorkflow(
  job: Cursor,
  uses: string,
  scope: StepScope,
  placement: Omit<Placement, 'step'>,
  runs: Runs,
): void {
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
  if (!settings) return;
  const inputs = closed(inputsFor(settings.get('inputs'), job, scope.context));
  const context = { github: scope.context.github, triggerAt: scope.context.triggerAt, env: {}, inputs };
  readJobs(called, { ...scope, context, via: [...scope.via, { text: uses, at }] }, placement, runs);
}

function systemOf(runner: string): string | undefined {
  if (/windows/i.test(runner)) return 'Windows';
  return /macos/i.test(runner) ? 'macOS' : /ubuntu|linux/i.test(runner) ? 'Linux' : undefined;
}

function readLeg(job: Cursor, scope: StepScope, placement: Omit<Placement, 'step'>, runs: Runs): void {
  const uses = usedBy(job);
  if (uses) callWorkflow(job, uses, scope, placement, runs);
  // A job that checks nothing out has no code to check.
  const isBot = !stepsOf(job).some((step) => /checkout/.test(usedBy(step) ?? '') || step.get('run').exists);
  for (const { commands, filters, ...step } of traceSteps(stepsOf(job), scope)) {
    const called = commands.map((command) => ({
      ...command,
      via: [...scope.via, ...command.via],
      ...(isBot && command.isOpaque && command.role === 'unknown' && { likelyChore: true as const }),
    }));
    runs.add(called, { ...placement, step, filters: [...(placement.filters ?? []), ...filters] });
  }
}

function readJobs(workflow: Cursor, outer: StepScope, inherited: Inherited, runs: Runs): void {
  const jobs = workflow.get('jobs').entries;
  const shared = withEnv(outer.context, workflow);
  const results = resultsOf(jobs, shared);
  // Only a pull request waits for a required check.
  const summings = inherited.trigger === 'pull_request' ? summingsOf(outer.tree, jobs, shared) : undefined;
  for (const [id, job] of jobs) {
    const result = results.get(id.toLowerCase());
    const skipped = result ? result.skipped : neverRuns(job.get('needs').at, 'needs-circle');
    const summed = [...(inherited.summings ?? []), ...(summings?.get(id.toLowerCase()) ?? [])];
    const delivers = inherited.delivers ?? (job.get('environment').exists || undefined);
    const defaults = [job, workflow].map((owner) => owner.get('defaults', 'run'));
    const gating = gatingOf(job, shared, { jobs });
    const legs = legsOf(job.get('strategy', 'matrix').value, shared);
    for (const matrix of legs) {
      if (outer.budget.steps <= 0 && isTooDeep(outer, workflow.path)) return;
      const os = systemOf(interpolate(JSON.stringify(job.get('runs-on').value ?? ''), { ...shared, matrix }));
      const context = withEnv({ ...(result?.context ?? shared), matrix, runner: { os } }, job);
      const tolerated = mutingOf(job.holding({ 'continue-on-error': job.get('continue-on-error').value }), context);
      const muted = strongestMuting(
        skipped,
        inherited.muted,
        tolerated && { ...tolerated, isShown: true },
        unsureMutingOf(job, context),
      );
      const values = Object.values(matrix).filter((value) => typeof value !== 'boolean' && value !== undefined);
      const labels = values.map((value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)));
      const leg = [inherited.leg, os === 'Linux' ? '' : os, ...labels.sort()].filter(Boolean).join(', ');
      const placement = {
        ...inherited,
        job: { path: workflow.path, name: id },
        delivers,
        muted,
        leg,
        conditions: [...(inherited.conditions ?? []), ...gating.conditions],
        filters: [...(inherited.filters ?? []), ...gating.filters],
        summings: summed.length > 0 ? summed : undefined,
      };
      const plain = legs.length > MANY_LEGS && withEnv({ ...shared, matrix: withoutNumbers(matrix) }, job);
      const shardless = plain ? { matrix: plain.matrix, env: plain.env } : undefined;
      readLeg(job, { ...outer, context, shardless, defaults, jobs }, placement, runs);
    }
  }
}

function readFiring(
  workflow: Cursor,
  inherited: Inherited,
  firing: Firing,
  shared: Pick<StepScope, 'tree' | 'budget'>,
  runs: Runs,
): void {
  const triggerAt = workflow.get('on', firing.event).at;
  const context = { github: githubContext(firing), triggerAt, env: {}, inputs: closed({}) };
  const { filters, limited, branches } = firing;
  readJobs(
    workflow,
    { ...shared, context, defaults: [], via: [] },
    { ...inherited, muted: inherited.muted ?? firing.muted, filters, limited, branches },
    runs,
  );
}

function read(tree: Tree, path: string): Reading {
  const workflow = open(tree, path, parseYaml);
  const rejection = rejectionOf(tree, path);
  if (rejection?.neverRuns) return { runs: [], stops: [{ ...rejection, files: [path] }] };
  const runs = new Runs(tree);
  const stops: Stop[] = [];
  const budget = { steps: MAX_STEPS };
  for (const trigger of TRIGGERS) {
    const { firings, why } = firingsOf(tree, workflow, trigger);
    if (firings.every(({ limited }) => limited?.reach === REACH.ownBranches))
      stops.push({ ...why, trigger, sparesTopicBranches: firings.length > 0 });
    for (const firing of firings) readFiring(workflow, { trigger, muted: rejection }, firing, { tree, budget }, runs);
  }
  return { runs: runs.all, stops };
}

/** What a workflow runs on a schedule or for a tag. For one that no branch and no pull request starts. */
export const readOccasional = derived('github-occasional', (tree, path: string): CheckRun[] => {
  const workflow = open(tree, path, parseYaml);
  const event = ['schedule', 'push'].find((one) => settingsOf(workflow, one));
  if (!event || rejectionOf(tree, path)?.neverRuns) return [];
  const runs = new Runs(tree);
  const firing = { event, branch: 'main', filters: [] };
  readFiring(workflow, { trigger: 'occasionally' }, firing, { tree, budget: { steps: MAX_STEPS } }, runs);
  return runs.all;
});

export const github: Provider = { files: [WORKFLOWS], read };
