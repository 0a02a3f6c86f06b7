// CircleCI, by its steps and jobs: https://circleci.com/docs/reference/configuration-reference/

import { resolvePath } from '../../base/paths.ts';
import { type Fields, fieldsOf, listOf } from '../../formats/values.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import type { Command, Muting } from '../../shell/command.ts';
import { eitherOf, type OpenCondition } from '../../shell/conditions.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { mutedBy, neverRuns, opaqueCommand, type Reading, rejected, tolerated } from '../check-run.ts';
import { type Cursor, open } from '../runs/cursor.ts';
import { Runs } from '../runs/runs.ts';
import { traceStep } from '../runs/trace-step.ts';
import { codeIn } from '../scripts/sources.ts';
import { interpolate, matchesPattern, UNKNOWN_TEXT } from './expression.ts';
import { combinations } from './matrix.ts';
import { MAX_STEPS, type Provider, TOPIC_BRANCH, TRIGGERS, trunkIn } from './provider.ts';

const BUILT_IN = /^(checkout|setup_remote_docker|add_ssh_keys|\w+_(cache|workspace|artifacts|results)|deploy)$/;
const MAX_NESTING = 8;

const HALT = /^circleci(-agent)? step halt$/;

type Gating = Pick<Command, 'muted' | 'conditions'>;

const gatedBy = (command: Command, { muted, conditions = [] }: Gating): Command => ({
  ...mutedBy(command, muted),
  conditions: [...(command.conditions ?? []), ...conditions],
});

interface CommandScope {
  tree: Tree;
  config: Cursor;
  context: Fields;
  cwd: string;
  depth: number;
  budget: { steps: number };
  /** What the job's `halt` steps so far do to the later ones. */
  halts: Gating[];
  /** Set below a `when` or an `unless` of unknown result. */
  conditions?: OpenCondition[];
}

/** A step or a workflow's job is a name, or a map from its name to its settings. */
const namedEntry = (item: Cursor): [string, Cursor] => item.entries[0] ?? [item.text ?? '', item.holding({})];

const defaultsOf = (owner: Cursor): Fields =>
  Object.fromEntries(owner.get('parameters').entries.map(([name, one]) => [name, one.get('default').value]));

const fill = (text: string, { context }: Pick<CommandScope, 'context'>): string =>
  interpolate(text, context, '<< ', ' >>');
const textIn = (field: Cursor, scope: Pick<CommandScope, 'context'>): string =>
  fill((field.text ?? '').replace(/<<\s*((?:parameters|pipeline|matrix)\.[\w.-]+)\s*>>/g, '<< $1 >>'), scope);

/** A folder below the checkout, which is commonly ~/project or ~/repo. */
const folderIn = (field: Cursor, scope: CommandScope): string =>
  field.text
    ? (resolvePath(field.text.startsWith('~') ? '' : scope.cwd, textIn(field, scope).replace(/^~\/[^/]*\/?/, '')) ?? '')
    : scope.cwd;

function skippedBy(condition: Cursor, runsIf: boolean, scope: Pick<CommandScope, 'context'>): Muting | undefined {
  const text = condition.text === undefined ? undefined : textIn(condition, scope);
  const skipped = runsIf ? text === 'false' || text === '' : text === 'true';
  return skipped ? neverRuns(condition.at, 'condition-false') : undefined;
}

function commandsOfRun(run: Cursor, scope: CommandScope): Command[] {
  const command = run.text === undefined ? run.get('command') : run;
  const shell = run.get('shell').text ?? '-eo pipefail';
  const script = {
    text: textIn(command, scope),
    at: command.textAt,
    cwd: folderIn(run.get('working_directory'), scope),
  };
  const options = {
    errexit: /(^|\s)-\w*e/.test(shell),
    pipefail: shell.includes('pipefail'),
  };
  const ignored = [run.get('background'), run.get('when')].find(({ value }) => value === true || value === 'on_fail');
  const muted = ignored && tolerated(ignored.at, ignored.value === true ? 'background' : 'when: on_fail');
  const commands = traceStep(scope.tree, { ...script, ...options });
  const halts = (one: Command): boolean => HALT.test(one.argv.join(' '));
  const gated = commands.filter((one) => !halts(one)).map((one) => scope.halts.reduce(gatedBy, mutedBy(one, muted)));
  if (HALT.test(script.text.trim()) && !scope.conditions && !muted)
    scope.halts.push({ muted: neverRuns(script.at, 'skipped', 'step halt') });
  else if (commands.some((one) => halts(one) && !one.muted?.neverRuns))
    scope.halts.push({ conditions: [...(scope.conditions ?? []), eitherOf(codeIn(script.text, 'shell'))] });
  return gated;
}

function commandsOfSteps(steps: Cursor, outer: CommandScope): Command[] {
  const scope = { ...outer, depth: outer.depth + 1 };
  scope.budget.steps -= steps.items.length;
  if (scope.depth > MAX_NESTING || scope.budget.steps < 0) return [];
  return steps.items.flatMap((item) => {
    const [name, settings] = namedEntry(item);
    if (name === 'run') return commandsOfRun(settings, scope);
    if (name === 'when' || name === 'unless') {
      const condition = settings.get('condition');
      const muted = skippedBy(condition, name === 'when', scope);
      const isOpen = condition.text === undefined || textIn(condition, scope).includes(UNKNOWN_TEXT);
      const conditions = isOpen ? [eitherOf(name + condition.json)] : undefined;
      // A step that is skipped halts nothing.
      const inner = { ...scope, halts: muted ? [] : scope.halts, conditions: conditions ?? scope.conditions };
      return commandsOfSteps(settings.get('steps'), inner).map((one) => gatedBy(one, { muted, conditions }));
    }
    return BUILT_IN.test(name) ? [] : commandsOfCall(scope.config.get('commands', name), name, settings, scope);
  });
}

/** A job or a command of this file, or else of an orb. */
function commandsOfCall(definition: Cursor, name: string, settings: Cursor, scope: CommandScope): Command[] {
  if (!definition.exists) return [scope.halts.reduce(gatedBy, opaqueCommand(name, settings.at))];
  const given = settings.entries.map(([key, one]) => [
    key,
    typeof one.value === 'string' ? textIn(one, scope) : one.value,
  ]);
  const parameters = { ...defaultsOf(definition), ...Object.fromEntries(given), ...fieldsOf(scope.context.matrix) };
  const inner = { ...scope, context: { ...scope.context, parameters } };
  const directory = definition.get('working_directory');
  return commandsOfSteps(definition.get('steps'), { ...inner, cwd: folderIn(directory, inner) });
}

function filteredOut(use: Cursor, branch: string): Muting | undefined {
  const filter = use.get('filters', 'branches');
  const names = (list: Cursor): boolean =>
    list.texts.some((one) => one === branch || matchesPattern(branch, one.replace(/^\/(.*)\/$/, '/^(?:$1)$/')));
  const isOut = (filter.get('only').exists && !names(filter.get('only'))) || names(filter.get('ignore'));
  return isOut ? neverRuns(filter.at, 'branch-filter') : undefined;
}

/** A job waits for those that it requires, and for ever for one that a person must approve. */
function heldBack(use: Cursor, uses: [string, Cursor][], branch: string, seen = new Set<Cursor>()): Muting | undefined {
  if (seen.has(use)) return undefined;
  seen.add(use);
  if (use.get('type').text === 'approval') return neverRuns(use.at, 'needs-person', 'type: approval');
  const required = uses.filter(([name, other]) => use.get('requires').texts.includes(other.get('name').text ?? name));
  return filteredOut(use, branch) ?? required.map(([, other]) => heldBack(other, uses, branch, seen)).find(Boolean);
}

function read(tree: Tree, path: string): Reading {
  const config = open(tree, path, parseLenientYaml);
  if (config.problem) return { runs: [], stops: [rejected(config.problem)] };
  const runs = new Runs(tree);
  const listed = config
    .get('workflows')
    .entries.map(([, workflow]) => workflow)
    .filter((one) => one.get('jobs').exists);
  const workflows = listed.length > 0 ? listed : [config.holding({ jobs: ['build'] })];
  const context = { pipeline: { parameters: defaultsOf(config) } };
  const scope = { tree, config, context, cwd: '', depth: 0, budget: { steps: MAX_STEPS } };
  for (const workflow of workflows) {
    const schedule = workflow.get('triggers');
    const idle = schedule.exists
      ? neverRuns(schedule.at, 'leaves-out', 'triggers')
      : (skippedBy(workflow.get('when'), true, scope) ?? skippedBy(workflow.get('unless'), false, scope));
    const uses = workflow.get('jobs').items.map(namedEntry);
    for (const [name, use] of uses) {
      const axes = Object.entries(fieldsOf(use.get('matrix', 'parameters').value));
      for (const matrix of combinations(axes.map(([key, values]) => [key, listOf(values)]))) {
        const commands = commandsOfCall(config.get('jobs', name), name, use, {
          ...scope,
          halts: [],
          context: { ...context, matrix },
        });
        for (const trigger of TRIGGERS) {
          const branch = trigger === 'push' ? (trunkIn(tree.text(path) ?? '') ?? '') : TOPIC_BRANCH;
          const muted = idle ?? heldBack(use, uses, branch);
          runs.add(commands, {
            trigger,
            job: { path, name },
            step: { at: use.at, name: '' },
            muted,
          });
        }
      }
    }
  }
  return { runs: runs.all, stops: [] };
}

export const circleci: Provider = { files: ['.circleci/config.{yml,yaml}'], read };
