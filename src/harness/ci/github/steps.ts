import type { Location } from '../../../base/location.ts';
import { memoizedByObjects } from '../../../base/memoized.ts';
import { folderOf, resolvePath } from '../../../base/paths.ts';
import { fieldsOf } from '../../../formats/values.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import type { Call, Command, Muting } from '../../../shell/command.ts';
import { invocationsOf } from '../../../shell/invocations.ts';
import { isFailing } from '../../../shell/own-tests.ts';
import { absolute, pathIn, ROOT } from '../../../shell/site.ts';
import { MAX_REFERENCES } from '../../../snapshot/links.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import {
  asUnsure,
  mutedBy,
  neverRuns,
  opaqueCommand,
  type PathFilter,
  rejected,
  strongestMuting,
  unlessSet,
} from '../../check-run.ts';
import { type Cursor, open } from '../../runs/cursor.ts';
import { SHELL_CODE, traceStep } from '../../runs/trace-step.ts';
import { closed, holds, interpolate, resolve, textOf, UNKNOWN_TEXT } from '../expression.ts';
import { isWindowsShell, traceWindowsStep } from '../powershell.ts';
import { commandsOfAction, failsOnReport } from './actions.ts';
import { otherCodeFor } from './checkout.ts';
import { gatingOf, type Sources } from './conditions.ts';
import { type Context, envOf, inputsFor, mutingOf, stepsOf, usedBy, valuesOf, withEnv } from './context.ts';
import { readsResults } from './summaries.ts';

export interface StepScope {
  tree: Tree;
  context: Context;
  /** Each `defaults.run`, nearest first. */
  defaults: Cursor[];
  /** Those of the workflow. An action sees none. */
  jobs?: Sources['jobs'];
  /** The called workflows and local actions that led here. */
  via: Call[];
  /** For a matrix of many legs: its values and the job's env without numbers, so that each shard reads the same. */
  shardless?: Pick<Context, 'matrix' | 'env'>;
  /** How many more steps may be looked at, since calls and matrices multiply. */
  budget: { steps: number };
}

interface TracedStep {
  at: Location;
  name: string;
  commands: Command[];
  filters: PathFilter[];
}

/** Whether to stop following calls at this file, because they loop or multiply beyond reason. */
export function isTooDeep({ tree, via, budget }: StepScope, path: string): boolean {
  const tooDeep = via.length >= MAX_REFERENCES || via.some(({ at }) => at.path === path);
  if (tooDeep) tree.reportUnreadable(path, `its calls loop, or are over ${MAX_REFERENCES} deep`);
  else if (budget.steps <= 0) tree.reportUnreadable(path, 'its calls and matrices multiply to too many steps');
  return tooDeep || budget.steps <= 0;
}

function commandsOfRun(step: Cursor, { tree, context, defaults }: StepScope): Command[] {
  const setting = (key: string): string =>
    interpolate([step, ...defaults].find((owner) => owner.get(key).text)?.get(key).text ?? '', context);
  const shell = setting('shell').replace(UNKNOWN_TEXT, '') || (context.runner?.os === 'Windows' ? 'pwsh' : '');
  const at = step.get('run').textAt;
  if (/^(cat|true|echo|:)\s|^(ba|z)?sh( -\S+)* -[a-z]*n/.test(shell)) return [];
  if (/^(python|node|perl|ruby)/.test(shell)) return [opaqueCommand(shell.replace(/\s.*/s, ''), at)];

  const script = {
    ...{ text: interpolate(step.get('run').text ?? '', context), at },
    cwd: pathIn(ROOT, setting('working-directory') || '.') ?? UNKNOWN_TEXT,
    // Only a template such as "bash {0}" does without -e, and only "bash" itself adds pipefail.
    errexit: !/\b(ba|z)?sh\b.*\{0\}/.test(shell) || /\s-[a-z]*e|errexit/.test(shell),
    pipefail: /^bash$|pipefail/.test(shell),
    env: envOf(context),
  };
  return isWindowsShell(shell) ? traceWindowsStep(tree, shell, script) : traceStep(tree, script);
}

function commandsOfLocalAction(step: Cursor, uses: string, scope: StepScope): Command[] {
  const { tree, context } = scope;
  const { at } = step.get('uses');
  const path = ['yml', 'yaml']
    .map((end) => resolvePath('', `${uses}/action.${end}`))
    .find((one) => one && tree.has(one));
  // It may be in a folder that an earlier step checks out.
  if (!path) return uses.startsWith('./.github/') ? [] : [opaqueCommand(uses, at)];
  if (isTooDeep(scope, path)) return [];
  const action = open(tree, path, parseYaml);
  if (action.problem) return [];
  if (action.get('runs', 'using').text !== 'composite') return [opaqueCommand(uses, at)];
  const given = Object.entries(inputsFor(action.get('inputs'), step, context));
  const inputs = closed(Object.fromEntries(given.map(([key, value]) => [key, textOf(value)])));
  const github = { ...context.github, action_path: absolute(folderOf(path)) };
  const call = { text: uses, at };
  const inner = {
    ...scope,
    context: { ...context, inputs, github },
    defaults: [],
    jobs: undefined,
    shardless: undefined,
    via: [...scope.via, call],
  };
  const steps = stepsOf(action.get('runs'));
  const bare = steps.find((one) => one.get('run').exists && !one.get('shell').exists);
  const fault = bare && rejected({ ...bare.at, message: 'a step of a composite action needs "shell"' });
  return traceSteps(steps, inner)
    .flatMap(({ commands }) => commands)
    .map((command) => ({ ...mutedBy(command, fault), via: [call, ...command.via] }));
}

function commandsOf(step: Cursor, scope: StepScope): Command[] {
  const uses = usedBy(step);
  if (uses === undefined) return commandsOfRun(step, scope);
  if (uses.startsWith('./')) return commandsOfLocalAction(step, uses, scope);
  const inputs = closed(valuesOf(step.get('with'), scope.context));
  return commandsOfAction(scope.tree, uses, inputs, {
    at: step.get('uses').at,
    env: envOf(scope.context),
  });
}

/** Whether a later step fails the job because of how this one went, by its `outcome` or a status that it saved. */
function isRaised(step: Cursor, later: Cursor[], context: Context, savedAs?: string): boolean {
  const id = step.get('id').text ?? '';
  const signs = savedAs ? [savedAs] : [`steps.${id}.`, `steps['${id}']`, 'steps.*.', '(steps)'];
  const failed = { ...context, steps: { [id]: savedAs ? {} : { outcome: 'failure', conclusion: 'success' } } };
  return later.some((one) => {
    const written = one.json;
    if (!signs.some((sign) => written.includes(sign)) || mutingOf(one, failed)) return false;
    const run = interpolate(one.get('run').text ?? '', failed);
    const { exitCodes, invocations } = invocationsOf(run, { errexit: true });
    const failures = invocations.filter(
      ({ argv, swallowed }) => !swallowed && /^(false|test|\[\[?|exit)$/.test(argv[0] ?? '') && argv[1] !== '0',
    );
    // An output in an `if` mostly says whether there is work to do. It reports a failure only to a step that just fails.
    const rest = JSON.stringify({ ...fieldsOf(one.value), if: one.get('if').text?.replace(/\S+\.outputs\./g, '') });
    if (!savedAs && !signs.some((sign) => rest.includes(sign)))
      return failures.some((call) => isFailing(call) && !call.decisions?.length) || /setFailed/.test(written);
    return exitCodes.length + failures.length > 0 || /setFailed|throw /.test(written);
  });
}

/** Tests whose failure is ignored may still fail the job, through a later step that reads their report. */
function leftToReporter(command: Command, later: Cursor[], context: Context): Command {
  const { muted, kinds } = command;
  // A reporter posts a failed check of its own, also where its step is tolerated.
  const reports = (step: Cursor): boolean =>
    failsOnReport(usedBy(step) ?? '', closed(valuesOf(step.get('with'), context))) &&
    !mutingOf(step, context)?.neverRuns;
  if (!muted || muted.neverRuns || !kinds.includes('test') || !later.some(reports)) return command;
  return { ...command, muted: { ...unlessSet(muted), why: 'left-to-reporter' } };
}

/** A step that is skipped when a tolerated one fails lets that failure switch it off. */
function skippedWith(step: Cursor, steps: Cursor[], context: Context): Muting | undefined {
  const condition = step.get('if').text;
  if (!condition?.includes('.outcome')) return undefined;
  const [muting] = steps.flatMap((other, index) => {
    const [id, own] = [other.get('id').text, mutingOf(other, context)];
    if (
      !id ||
      !own ||
      own.neverRuns ||
      holds(condition, { ...context, steps: { [id]: { outcome: 'failure' } } }) !== false
    )
      return [];
    return isRaised(other, steps.slice(index + 1), context) ? [] : own;
  });
  return muting && { ...muting, why: 'skipped-on-failure' };
}

/** What would mute it if the repository's settings held no variables, and no `earlier` step exported one. */
export function unsureMutingOf(owner: Cursor, context: Context, earlier: Cursor[] = []): Muting | undefined {
  if (!owner.get('if').exists && !owner.get('continue-on-error').exists) return undefined;
  const mayExport = (step: Cursor): boolean =>
    /GITHUB_ENV/.test(step.get('run').text ?? '') || /^(?!actions\/(checkout|setup|cache))./.test(usedBy(step) ?? '');
  const env = earlier.some(mayExport) ? context.env : closed(context.env);
  const muting = mutingOf(owner, context) ? undefined : mutingOf(owner, { ...context, env, vars: closed({}) });
  const tolerance = owner.get('continue-on-error');
  const mayTolerate = tolerance.exists && resolve(tolerance.value, context) === undefined;
  if (muting) return unlessSet(muting);
  return mayTolerate ? asUnsure({ at: tolerance.at, why: 'may-be-tolerated' }) : undefined;
}

/** A step in the background fails the job where it is waited for, unless that is tolerated or it is cancelled first. */
function endOfBackground(step: Cursor, later: Cursor[], context: Context): Muting | undefined {
  if (step.get('background').value !== true) return undefined;
  const names = (one: Cursor, key: string): boolean => one.get(key).texts.includes(step.get('id').text ?? '');
  const end = later.find((one) => names(one, 'cancel') || names(one, 'wait') || one.get('wait-all').exists);
  if (end?.get('cancel').exists) return neverRuns(end.at, 'skipped', 'cancel');
  return end && mutingOf(end, context);
}

/** What a step that always runs writes to GITHUB_ENV, where that is a literal outside any block. */
const exportedBy = memoizedByObjects((step: Cursor): [string, string][] => {
  const run = step.get('if').exists ? '' : (step.get('run').text ?? '');
  const lines = run.matchAll(/^echo (["']?)(\w+)=([^"'$`\n]*)\1 *>> *"?\$\{?GITHUB_ENV\b/gm);
  return [...lines].map(([, , name = '', value = '']) => [name, value.trim()]);
});

const idsOf = memoizedByObjects((step: Cursor): [string, object][] => step.get('id').texts.map((id) => [id, {}]));

/** A step sees only the steps before it. How those went is left open. */
function contextOfStep(step: Cursor, earlier: Cursor[], outer: Context): Context {
  const steps = closed(Object.fromEntries(earlier.flatMap(idsOf)));
  const env = { ...outer.env, ...Object.fromEntries(earlier.flatMap(exportedBy)) };
  return withEnv({ ...outer, env, steps, job: { status: 'success' } }, step);
}

const ASSISTS = /secrets\.|github\.token|GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|(always|failure)\(\)/;

export function traceSteps(steps: Cursor[], scope: StepScope): TracedStep[] {
  scope.budget.steps -= steps.length;
  return steps.map((step, index) => {
    const [earlier, later] = [steps.slice(0, index), steps.slice(index + 1)];
    const context = contextOfStep(step, earlier, scope.context);
    const stated = mutingOf(step, context) ?? endOfBackground(step, later, context);
    const muted =
      stated && !stated.neverRuns && isRaised(step, later, context)
        ? undefined
        : (stated ?? skippedWith(step, steps, context) ?? unsureMutingOf(step, context, earlier));
    const written = scope.shardless ? withEnv({ ...scope.context, ...scope.shardless }, step) : context;
    const assists = ASSISTS.test(step.json) || undefined;
    const { conditions, filters } = gatingOf(step, context, scope.jobs ? { jobs: scope.jobs, steps: earlier } : {});
    // A test of other jobs' results is judged with the summaries.
    const own = commandsOf(step, { ...scope, context: written }).filter(
      ({ tool }) => tool !== SHELL_CODE || !readsResults(step),
    );
    const commands = own.map((traced) => {
      const command = {
        ...traced,
        assists: traced.assists ?? assists,
        conditions: [...(traced.conditions ?? []), ...conditions],
      };
      const savedAs = command.muted?.savedAs;
      const raised = savedAs && isRaised(step, later, context, savedAs);
      const reason = strongestMuting(muted, otherCodeFor(command, [...earlier, step], scope.context));
      return leftToReporter(mutedBy(raised ? { ...command, muted: undefined } : command, reason), later, context);
    });
    return { at: step.at, name: step.get('name').text ?? '', commands, filters };
  });
}
