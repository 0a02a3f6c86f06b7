// Checks that are no known tool: a step's own shell code, and whatever is named like a check.
import type { CheckKind, Command } from '../../shell/command.ts';
import { purposeOf } from '../../shell/names.ts';

/** The kind of check that a name tells of. A build's name says too little to go by. */
export function kindNamed(name: string): CheckKind | undefined {
  const purpose = purposeOf(name);
  return purpose === 'chore' || purpose === 'build' ? undefined : purpose;
}

/** A command that is a check by its place, whatever else is known of it. */
export function asCheck(command: Command, kind: CheckKind): Command {
  const { disarmed, ...armed } = command;
  return { ...armed, role: 'check', kinds: command.kinds.length > 0 ? command.kinds : [kind] };
}

export function namedCheck(command: Command, name: string): Command {
  const kind = kindNamed(name);
  return kind ? asCheck(command, kind) : command;
}

export const INLINE_CODE = 'shell code';

/** A step that is named like a check, runs none, and can end in an `exit 1` of its own, is one. */
export function inlineCheckOf(commands: Command[], stepName: string): Command[] {
  const exits = commands.filter(({ tool }) => /^(exit|false)$/.test(tool)).filter(({ argv }) => argv[1] !== '0');
  const exit = exits.find(({ muted }) => !muted) ?? exits.at(-1);
  if (!exit || !kindNamed(stepName) || commands.some(({ role }) => role === 'check')) return [];
  return [{ ...exit, tool: INLINE_CODE, argv: [INLINE_CODE, stepName], role: 'check', kinds: ['custom'] }];
}
