// https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax

import { parseYaml } from '../../formats/yaml.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type Cursor, open } from '../runs/cursor.ts';
import type { GuardJob, Notes } from './guard-job.ts';
import { POLICY, textOf, unknownKeys } from './policy.ts';
import { isOwnHead, withExpressionsAsVariables } from './revisions.ts';
import { readSteps, type Step, type Variable } from './steps.ts';

export const WORKFLOWS = '.github/workflows/*.{yml,yaml}';

const { jobKeys, stepKeys, values, filters, actions } = POLICY.github;
const CHECKOUT = 'actions/checkout';

const actionOf = (step: Cursor): string => (step.get('uses').text ?? '').replace(/@.*/s, '').toLowerCase();

function variablesOf(holder: Cursor): Variable[] {
  const env = holder.get('env');
  // The whole of it may be one expression.
  const entries: [string, Cursor][] = env.text ? [['variables', env]] : env.entries;
  return entries.map(([name, value]) => ({ name, value: withExpressionsAsVariables(textOf(value)), at: value.at }));
}

const eventsOf = (workflow: Cursor): string[] => [
  ...workflow.get('on').texts,
  ...workflow.get('on').entries.map(([event]) => event),
];

function notesOnCheckout(step: Cursor): Notes {
  const input = (name: string) => step.get('with', name);
  const [ref, repository, depth] = [input('ref'), input('repository'), input('fetch-depth')];
  // With a path it is a second clone.
  const isSecond = input('path').exists;
  const notes: Notes = [];
  if (depth.text !== '0') notes.push({ is: 'unknown', text: `fetch-depth: ${depth.text ?? 1}`, at: depth.at });
  // That repository becomes "origin", and so supplies the base. A fork's branches are its author's.
  if (repository.text && withExpressionsAsVariables(repository.text) !== '${github_repository}')
    notes.push({
      is: isSecond ? 'unknown' : 'moves the base',
      text: `repository: ${repository.text}`,
      at: repository.at,
    });
  if (ref.text && !isOwnHead(withExpressionsAsVariables(ref.text))) {
    // An expression such as `inputs.ref` may well be the change.
    const isOpen = isSecond || /^\$\{\{(?!.*(base|default_branch|before))/.test(ref.text);
    notes.push({ is: isOpen ? 'unknown' : 'other head', text: `ref: ${ref.text}`, at: ref.at });
  }
  return notes;
}

/** The keys of a job or a step that are not known to be harmless. */
const notesOnKeys = (entries: [string, Cursor][], listed: string): Notes =>
  unknownKeys(entries, listed, values).map((note) => {
    if (/^shell: [\w.][^\s/]*\//.test(note.text)) return { ...note, is: 'runs the change' };
    return /^shell: (ba)?sh .*(?<!\S)-[a-z]*n/.test(note.text) ? { ...note, is: 'skipped' } : note;
  });

function notesOnAction(step: Cursor, isAfterCheckout: boolean): Notes {
  const [name, { at }] = [actionOf(step), step.get('uses')];
  if (name.startsWith('./')) return [{ is: 'runs the change', text: `uses: ${name}`, at }];
  const harmless = Object.hasOwn(actions, name) ? actions[name] : undefined;
  const inputs = unknownKeys(step.get('with').entries, `${harmless} ${name === CHECKOUT ? 'ref repository' : ''}`);
  if (name === CHECKOUT) return [...inputs, ...notesOnCheckout(step)];
  if (harmless === undefined) return [{ is: 'unknown', text: `uses: ${name}`, at }, ...inputs];
  // It runs "yarn --version" in the workspace, and Yarn starts whatever the .yarnrc there names.
  const isExposed = name === 'actions/setup-node' && isAfterCheckout;
  return isExposed ? [{ is: 'unknown', text: `${name} after the checkout`, at }, ...inputs] : inputs;
}

function stepOf(step: Cursor, earlier: Cursor[], inherited: Variable[]): Step {
  const [run, uses, failOn] = [step.get('run'), step.get('uses'), step.get('with', 'fail-on').text];
  const common = {
    variables: [...inherited, ...variablesOf(step)],
    notes: notesOnKeys(step.entries, stepKeys),
    isOptional: step.get('continue-on-error').value === true,
  };
  if (run.text !== undefined) {
    const { path, line = 1 } = run.textAt;
    const placeOf = (offset: number) => ({ path, line: line + offset - 1 });
    return { ...common, script: { text: withExpressionsAsVariables(run.text), placeOf } };
  }
  if (/^[\w-]+\/harness-guard$/.test(actionOf(step))) {
    const args = ['--ci', ...(failOn ? ['--fail-on', failOn] : [])];
    const others = unknownKeys(step.get('with').entries, 'fail-on').map(({ text }) => text);
    return { ...common, action: { args, pin: uses.text, isFromChange: false, others, at: uses.at } };
  }
  const isAfterCheckout = earlier.some((other) => actionOf(other) === CHECKOUT);
  return { ...common, notes: [...common.notes, ...notesOnAction(step, isAfterCheckout)] };
}

/** Whether the job runs at all is judged with every other check. A filter lets some changes past it. */
function notesOnTriggers(workflow: Cursor): Notes {
  const { entries, at } = workflow.get('on');
  const events = eventsOf(workflow);
  const binding = events.some((event) => event.startsWith('pull_request')) ? /^(pull_request|merge_group)/ : /^push$/;
  const notes: Notes = entries
    .flatMap(([event, settings]) => (binding.test(event) ? unknownKeys(settings.entries, '', filters) : []))
    .map((note) => (note.text.startsWith('paths') ? { ...note, is: 'path filter' } : note));
  return events.includes('merge_group') ? notes : [...notes, { is: 'unknown', text: 'no merge_group', at }];
}

/** A job whose steps are in another repository counts as the guard's where its names say so. */
function remoteJob(job: Cursor, id: string, notes: Notes): GuardJob | undefined {
  const { text = './', at } = job.get('uses');
  if (text.startsWith('./') || !`${at.path} ${id} ${text}`.includes('harness-guard')) return undefined;
  const inputs = unknownKeys(job.get('with').entries, 'fail-on');
  const failOn = job.get('with', 'fail-on').text;
  return {
    provider: 'github',
    id,
    at,
    pin: { text, at },
    isRemote: true,
    findsBase: true,
    failOn,
    notes: [...notes, ...inputs],
  };
}

function guardJob(workflow: Cursor, id: string, job: Cursor): GuardJob | undefined {
  const keys = [...[workflow, job].flatMap((holder) => holder.get('defaults', 'run').entries), ...job.entries];
  const notes = [...notesOnTriggers(workflow), ...notesOnKeys(keys, `${jobKeys} defaults uses with secrets`)];
  const { items } = job.get('steps');
  const variables = [...variablesOf(workflow), ...variablesOf(job)];
  const steps = items.map((step, index) => stepOf(step, items.slice(0, index), variables));
  const read = readSteps(steps, notes);
  if (!read) return remoteJob(job, id, notes);

  const checkouts = items.filter((step) => actionOf(step) === CHECKOUT);
  // The guard's action checks the whole history out by itself.
  if (steps.some(({ action }) => action)) read.notes = read.notes.filter(({ text }) => !text.startsWith('fetch-depth'));
  else if (checkouts.length === 0) read.notes.push({ is: 'unknown', text: 'no checkout', at: job.at });
  // For this event the checkout is the base, unless it is told otherwise.
  const { at } = workflow.get('on');
  const events = eventsOf(workflow).filter((event) => event.startsWith('pull_request'));
  if (
    events.join() === 'pull_request_target' &&
    !read.findsBase &&
    !checkouts.some((step) => step.get('with', 'ref').exists)
  )
    read.notes.push({ is: 'other head', text: 'on: pull_request_target', at });
  return { provider: 'github', id, ...read };
}

/** A required check is known by its name alone, so another job of that name can report in the guard's place. */
const readWorkflow = derived('guard jobs on GitHub', (tree, path: string): { jobs: GuardJob[]; namesakes: Notes } => {
  if (!`${path} ${tree.text(path)}`.includes('harness-guard')) return { jobs: [], namesakes: [] };
  const workflow = open(tree, path, parseYaml);
  const { entries } = workflow.get('jobs');
  const jobs = entries.flatMap(([id, job]) => guardJob(workflow, id, job) ?? []);
  const namesakes: Notes = entries
    .filter(([id, job]) => (job.get('name').text ?? id) === 'harness-guard' && !jobs.some((one) => one.id === id))
    .map(([, { at }]) => ({ is: 'unknown', text: 'a rival job named harness-guard', at }));
  return { jobs, namesakes };
});

export function githubGuardJobs(tree: Tree, paths: readonly string[]): GuardJob[] {
  const workflows = paths.map((path) => readWorkflow(tree, path));
  const namesakes = workflows.flatMap((workflow) => workflow.namesakes);
  return workflows.flatMap(({ jobs }) => jobs).map((job) => ({ ...job, notes: [...job.notes, ...namesakes] }));
}
