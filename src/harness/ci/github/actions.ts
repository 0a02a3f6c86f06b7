// Actions of other repositories, by what policies/actions.yml knows of them.

import table from '../../../../policies/actions.yml';
import type { Location } from '../../../base/location.ts';
import { resolvePath } from '../../../base/paths.ts';
import { fieldsOf } from '../../../formats/values.ts';
import type { CheckKind, Command, Script } from '../../../shell/command.ts';
import { mentionsCheck } from '../../../shell/names.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { mutedBy, opaqueCommand } from '../../check-run.ts';
import { asCheck, asLikelyChore, namedCheck } from '../../runs/own-checks.ts';
import { traceStep } from '../../runs/trace-step.ts';
import { holds, interpolate } from '../expression.ts';

interface KnownAction {
  run: string;
  kind?: CheckKind;
  cwd?: string;
  if?: string;
  failsIf?: string;
}

const { known, reporters, inertWords } = table as {
  known: Record<string, KnownAction>;
  reporters: Record<string, string>;
  inertWords: string[];
};

const nameIn = (uses: string): string => uses.replace(/@.*/s, '').toLowerCase();

export const failsOnReport = (uses: string, inputs: object): boolean =>
  Object.entries(reporters).some(([name, condition]) => name === nameIn(uses) && holds(condition, { inputs }) === true);

/** What `uses: NAME@VERSION` runs. */
export function commandsOfAction(
  tree: Tree,
  uses: string,
  inputs: object,
  step: Pick<Script, 'at' | 'name' | 'env'>,
): Command[] {
  const { at } = step;
  const name = nameIn(uses);
  const action = [name, name.replace(/^[^/]*/, '*')]
    .filter((key) => Object.hasOwn(known, key))
    .map((key) => known[key])[0];
  if (!action) return unknownAction(name, inputs, at);
  const context = { inputs };
  if (action.if && holds(action.if, context) === false) return [];
  const cwd = resolvePath('', interpolate(action.cwd ?? '', context)) ?? '';
  const text = interpolate(action.run, context);
  const commands = traceStep(tree, { ...step, text, cwd, errexit: true });
  const muted =
    action.failsIf && holds(action.failsIf, context) === false
      ? ({ at, why: 'action-input', text: /inputs\.([\w-]+)/.exec(action.failsIf)?.[1] } as const)
      : undefined;
  return commands.map((command) => mutedBy(action.kind ? asCheck(command, action.kind) : command, muted));
}

function unknownAction(name: string, inputs: object, at: Location): Command[] {
  const words = name.replace(/^[^/]*\/(.*\.github\/\w+\/)?/, '').split(/[^a-z0-9]+/);
  const command = opaqueCommand(name, at);
  if (!words.some((word) => inertWords.includes(word))) return [namedCheck(command, words.join(' '))];
  const { target, script } = fieldsOf(inputs);
  const said = [...words, target, /\bexec\b.*/.exec(String(script))].join(' ');
  return mentionsCheck(said) ? [asLikelyChore(command)] : [];
}
