// The job that sums up the others. It is often the only required check, and GitHub counts a skipped job as passed.
// It is found by what it does: each job is made to fail in turn, and a summary is a job that then fails too.
import type { Location } from '../../../base/location.ts';
import { withoutSecretValues } from '../../../base/mask.ts';
import { fingerprintOf } from '../../../patterns/condition.ts';
import { invocationsOf } from '../../../shell/invocations.ts';
import { derived, type Tree } from '../../../snapshot/tree.ts';
import type { Summing } from '../../check-run.ts';
import type { Cursor } from '../../runs/cursor.ts';
import { interpolate } from '../expression.ts';
import { gatingOf } from './conditions.ts';
import { type Context, envOf, mutingOf, stepsOf, usedBy, valuesOf, withEnv } from './context.ts';
import { needsOf, type Result, resultsOf } from './results.ts';

const READS_RESULTS = /needs(?:\.([\w*-]+)|\['([^']+)'\])\.result|tojson\(\s*needs\s*\)/i;
/** Stand in a script for the result of the job in question, and for another's. */
const [OWN, OTHER] = ['<own>', '<other>'];
/** Programs that may give the verdict, and whose work is not read here. */
const DECIDES = /^(jq .*-(\w*e|-exit-status)\b|(grep|awk|node|python3?|ruby|bash|sh) |\S*\/)/;
const MAX_JOBS = 100;

export const readsResults = (node: Cursor): boolean => READS_RESULTS.test(node.json);

/** `maybe` where that is up to code that is not read. */
type Fails = boolean | 'maybe';

interface Attempt {
  /** All that the step is given. Empty if it is skipped or tolerated. */
  input: string;
  fails(): Fails;
}

const failsInShell = derived('summary-step', (_tree, text: string, env: string): Fails => {
  const { exitCodes, invocations, endings } = invocationsOf(text, {
    errexit: true,
    env: JSON.parse(env),
    follow: () => undefined,
  });
  if (endings?.statuses.some(({ text: code, when }) => when === true && code !== '0')) return true;
  const isUpToProgram = invocations.some(({ argv, swallowed }) => !swallowed && DECIDES.test(argv.join(' ')));
  return (exitCodes.length > 0 || isUpToProgram) && 'maybe';
});

/** https://github.com/re-actors/alls-green */
function failsInAllsGreen(inputs: Record<string, unknown>): boolean {
  const lists = (key: string, id: string): boolean =>
    `${inputs[key]}`
      .toLowerCase()
      .split(/[^\w-]+/)
      .includes(id);
  return [...`${inputs.jobs}`.matchAll(/"([\w-]+)":\{"result":"(failure|skipped)"/g)].some(
    ([, id = '', result]) => !lists('allowed-failures', id) && !(result === 'skipped' && lists('allowed-skips', id)),
  );
}

function failsInAction(step: Cursor, uses: string, inputs: Record<string, unknown>): Fails {
  if (uses.startsWith('re-actors/alls-green')) return failsInAllsGreen(inputs);
  const mayFail = uses.startsWith('actions/github-script')
    ? /setFailed|throw |exit\(/.test(step.get('with', 'script').text ?? '')
    : readsResults(step.get('with'));
  return mayFail && 'maybe';
}

function attempt(step: Cursor, outer: Context): Attempt {
  const context = withEnv(outer, step);
  if (mutingOf(step, context)) return { input: '', fails: () => false };
  const [text, inputs] = [interpolate(step.get('run').text ?? '', context), valuesOf(step.get('with'), context)];
  const uses = usedBy(step);
  return {
    input: JSON.stringify([text, inputs, context.env]),
    fails: () =>
      uses === undefined
        ? failsInShell(step.tree, text, JSON.stringify(withoutSecretValues(envOf(context))))
        : failsInAction(step, uses, inputs),
  };
}

/** Whether a job's steps can tell that another job has failed. */
const looksAtResults = (job: Cursor): boolean =>
  [job.get('steps'), job.get('env')].some((part) => readsResults(part)) ||
  /failure|success/.test(job.get('if').text ?? '');

function attemptsOf(job: Cursor, result: Result | undefined): Attempt[] {
  if (!result || result.skipped || !looksAtResults(job)) return [];
  const context = withEnv(result.context, job);
  return mutingOf(job.holding({ 'continue-on-error': job.get('continue-on-error').value }), context)
    ? []
    : stepsOf(job).map((step) => attempt(step, context));
}

/**
 * A fingerprint of a step's code and of the scripts that it names. Messages and the lines about other jobs are left out,
 * so that those jobs may come and go. Undefined if nothing there can see this job's result.
 */
function codeOf(tree: Tree, id: string, job: Cursor, step: Cursor): string | undefined {
  const markOf = (text: string): string => {
    const [found, name, quoted] = READS_RESULTS.exec(text) ?? [];
    return !found ? '' : [id, '*'].includes((name ?? quoted ?? '*').toLowerCase()) ? OWN : OTHER;
  };
  const variables = new Map(
    [job, step].flatMap((one) => one.get('env').entries).map(([name, { text }]) => [name, markOf(text ?? '')]),
  );
  const text = step.get('run').text ?? JSON.stringify([usedBy(step)?.replace(/@.*/, ''), step.get('with').value]);
  const lines = text
    .replace(new RegExp(READS_RESULTS, 'gi'), markOf)
    .replace(/\w+/g, (word) => variables.get(word) || word)
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => !/^(#|$|echo [^|;&]*$)/.test(line))
    .flatMap((line) => (line.includes(OTHER) ? (line.includes(OWN) ? OWN : []) : line));
  const files = (text.match(/[\w./-]+\.(sh|py|[cm]?[jt]s|rb)\b/g) ?? []).map((path) => path.replace(/^\.\//, ''));
  const isSeen = lines.join().includes(OWN) || (files.length > 0 && [...variables.values()].includes(OWN));
  return isSeen ? fingerprintOf(`${lines} ${tree.versionOf(files)}`) : undefined;
}

/** What a summary does when one job has failed. */
function summingOf(tree: Tree, id: string, [name, job]: [string, Cursor], green: Attempt[], result?: Result): Summing {
  const passes = (why: Summing['ignores'], at: Location): Summing => ({ summary: name, ignores: why, at });
  if (!result?.upstream.has(id)) return passes('not-needed', job.get('needs').at);
  if (result.skipped) return passes('skipped', (job.get('if').exists ? job.get('if') : job).at);
  const steps = stepsOf(job);
  const red = attemptsOf(job, result);
  const failures = red.map((now, index) => now.input !== green[index]?.input && now.fails());
  const sure = steps[failures.indexOf(true)];
  if (sure) {
    const open = [job, sure].find(
      (one) => gatingOf(one, withEnv(withEnv(result.context, job), one), {}).conditions.length > 0,
    );
    return open ? { summary: name, at: open.get('if').at, unread: 'a condition' } : { summary: name, at: sure.at };
  }
  // A step that is handed a secret reports the result somewhere.
  for (const step of steps.filter((one, index) => failures[index] === 'maybe' && !one.json.includes('secrets.'))) {
    const unread = codeOf(tree, id, job, step);
    if (unread) return { summary: name, at: step.at, unread };
  }
  return needsOf(job).includes(id)
    ? passes('passes', (steps.find(readsResults) ?? job.get('steps')).at)
    : passes('not-needed', job.get('needs').at);
}

/** A job that looks at results or runs after a failure, or one of bare commands that may once have. */
const maySumUp = (job: Cursor): boolean =>
  job.get('steps').exists &&
  (readsResults(job) ||
    (job.get('needs').exists &&
      (/\b(always|cancelled|failure|success)\s*\(/.test(job.get('if').text ?? '') || !stepsOf(job).some(usedBy))));

/** For each job that runs, by its id in lower case: what each possible summary does when it fails. */
export function summingsOf(tree: Tree, jobs: [string, Cursor][], context: Context): Map<string, Summing[]> {
  const summaries = jobs.length > MAX_JOBS ? [] : jobs.filter(([, job]) => maySumUp(job));
  if (summaries.length === 0) return new Map();
  const green = resultsOf(jobs, context);
  const greenAttempts = summaries.map(([name, job]) => attemptsOf(job, green.get(name.toLowerCase())));
  return new Map(
    [...green]
      .filter(([, { skipped }]) => !skipped)
      .map(([id]) => {
        const isAwaited = summaries.some(([name]) => green.get(name.toLowerCase())?.upstream.has(id));
        const red = isAwaited ? resultsOf(jobs, context, id) : green;
        const summings = summaries.flatMap((summary, index) => {
          const name = summary[0].toLowerCase();
          return name === id ? [] : summingOf(tree, id, summary, greenAttempts[index] ?? [], red.get(name));
        });
        return [id, summings];
      }),
  );
}
