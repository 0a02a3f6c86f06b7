// Actions of other repositories, by what policies/actions.yml knows of them.

import table from '../../../../policies/actions.yml';
import { fieldsOf } from '../../../formats/values.ts';
import type { CheckKind, Command, Script } from '../../../shell/command.ts';
import { mentionsCheck } from '../../../shell/names.ts';
import { resolvePath } from '../../../snapshot/paths.ts';
import type { Location, Tree } from '../../../snapshot/tree.ts';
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

const { known, inertWords } = table as { known: Record<string, KnownAction>; inertWords: string[] };

/** What `uses: NAME@VERSION` runs. */
export function commandsOfAction(
  tree: Tree,
  uses: string,
  inputs: object,
  step: Pick<Script, 'at' | 'name' | 'env'>,
): Command[] {
  const { at } = step;
  const name = uses.replace(/@.*/s, '').toLowerCase();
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
      ? { at, cause: `the inputs of ${name} keep it from failing`, fix: `Set its inputs so that ${action.failsIf}.` }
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
