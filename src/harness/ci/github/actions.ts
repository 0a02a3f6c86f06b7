// Actions of other repositories, by what the catalog knows of them.

import table from '../../../../policies/actions.yml';
import type { Location } from '../../../base/location.ts';
import { resolvePath } from '../../../base/paths.ts';
import type { KnownAction } from '../../../catalog/tool-schema.ts';
import { tableOf } from '../../../catalog/tools.ts';
import { fieldsOf, stringOf } from '../../../formats/values.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import type { Command, Muting, Script } from '../../../shell/command.ts';
import { type Argument, lists } from '../../../shell/flags.ts';
import { mentionsCheck, purposeOf } from '../../../shell/names.ts';
import { roleFor, subjectTo } from '../../../shell/site.ts';
import { isListed } from '../../../shell/words.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { mutedBy, opaqueCommand } from '../../check-run.ts';
import { traceStep } from '../../runs/trace-step.ts';
import { closed, holds, interpolate, textOf } from '../expression.ts';

const { runners, reporters, deliveryWords, inertWords, harmlessInputs } = table as {
  runners: Record<string, KnownAction>;
  reporters: Record<string, string>;
  deliveryWords: string[];
  inertWords: string;
  harmlessInputs: string;
};

const KNOWN = new Map([...tableOf(({ actions }) => actions), ...Object.entries(runners)]);

const nameIn = (uses: string): string => uses.replace(/@.*/s, '').toLowerCase();

export const failsOnReport = (uses: string, inputs: object): boolean =>
  Object.entries(reporters).some(([name, condition]) => name === nameIn(uses) && holds(condition, { inputs }) === true);

/** The inputs that may bear on what an action finds, and that its record does not follow. */
function unknownInputs(inputs: object, action?: KnownAction): Argument[] {
  const followed =
    Object.values(action ?? {})
      .join(' ')
      .match(/(?<=inputs\.)[\w-]+/g) ?? ([] as string[]);
  return Object.entries(inputs).flatMap(([name, given]) => {
    const value = textOf(given) ?? '';
    if (followed.includes(name) || lists(harmlessInputs, name.toLowerCase().replaceAll('_', '-'))) return [];
    const tightens = /^(fail|strict)/.test(name) && /^(true|any|error)$/.test(value);
    return { flag: `${name}:`, value, effect: tightens ? 'tightens' : 'unknown' };
  });
}

/** What `uses: NAME@VERSION` runs. */
export function commandsOfAction(
  tree: Tree,
  uses: string,
  inputs: object,
  step: Pick<Script, 'at' | 'env'>,
): Command[] {
  const { at } = step;
  const name = nameIn(uses);
  // This one retries another action, whose inputs it takes as YAML text.
  const { action: inner, with: given } = fieldsOf(inputs);
  if (name.startsWith('wandalen/wretry.action') && typeof inner === 'string')
    return commandsOfAction(tree, inner, closed(fieldsOf(parseYaml(stringOf(given) ?? '').data)), step);
  const action = KNOWN.get(name) ?? KNOWN.get(name.replace(/^[^/]*/, '*'));
  if (!action) {
    const commands = unknownAction(name, inputs, at);
    return commands[0]?.role === 'check' ? subjectTo(unknownInputs(inputs), commands) : commands;
  }
  const context = { inputs };
  if (action.if && holds(action.if, context) === false) return [];
  const cwd = resolvePath('', interpolate(action.cwd ?? '', context)) ?? '';
  const text = interpolate(action.run, context);
  const muted: Muting | undefined =
    action.failsIf && holds(action.failsIf, context) === false
      ? { at, why: 'action-input', text: /inputs\.([\w-]+)/.exec(action.failsIf)?.[1] }
      : undefined;
  const commands = traceStep(tree, { ...step, text, cwd, errexit: true }).map((command) => mutedBy(command, muted));
  // The inputs of an action that runs the user's command only set up a machine.
  return Object.hasOwn(runners, name) ? commands : subjectTo(unknownInputs(inputs, action), commands);
}

/** Another project chose the action's name, so that tells what it is for. */
function unknownAction(name: string, inputs: object, at: Location): Command[] {
  const words = name.replace(/^[^/]*\/(.*\.github\/\w+\/)?/, '').split(/[^a-z0-9]+/);
  const command = opaqueCommand(name, at);
  const { target, script, push } = fieldsOf(inputs);
  if (!words.some((word) => isListed(inertWords, word))) {
    const purpose = purposeOf(words.join(' '));
    // One that is only called a check as often looks something up.
    return [purpose === 'custom' || purpose === 'build' ? command : { ...command, ...roleFor(purpose) }];
  }
  const delivers =
    words.some((word) => deliveryWords.includes(word)) ||
    String(push) === 'true' ||
    name.endsWith('/create-pull-request');
  if (delivers) return [{ ...command, role: 'inert', delivers }];
  return mentionsCheck([...words, target, /\bexec\b.*/.exec(String(script))].join(' '))
    ? [{ ...command, likelyChore: true }]
    : [];
}
