// Checks that are no known tool: a step's own shell code, and whatever is named like a check.
import { isPlain } from '../../shell/classify.ts';
import type { CheckKind, Command } from '../../shell/command.ts';
import { purposeOf } from '../../shell/names.ts';
import { toolOf } from '../../shell/tools.ts';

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

export const asLikelyChore = (command: Command): Command => ({ ...command, role: 'unknown', likelyChore: true });

/** Fails if an earlier command changed a file. */
export const isComparison = ({ tool }: Command): boolean => /^git (diff|status)$/.test(tool);

export const INLINE_CODE = 'shell code';

/** A utility, a one-line program or a word that is computed: a piece of a check rather than one. */
const isFragment = ({ tool, argv, file }: Command): boolean =>
  !file && !toolOf(argv) && (isPlain(tool) || /^(git grep|node|python|ruby|perl|php)$|^[^a-z]|[^\w ./:@+-]/.test(tool));

/**
 * A step's own shell code is one check, however it is written: where a piece of it is taken for one, or where the
 * step is named like a check and can end in an `exit 1`. What a script of the repository is made of is that script's.
 */
export function withInlineCheck(commands: Command[], stepName: string): Command[] {
  const scripts = new Set(commands.flatMap(({ file, role }) => (role === 'check' && file) || []));
  const isPiece = (command: Command): boolean =>
    command.role !== 'inert' && scripts.has(command.at.path) && !command.file && !toolOf(command.argv);
  const own = commands.filter((command) => !isPiece(command));
  const whole = own.filter((command) => command.role !== 'check' || !isFragment(command));
  const isNamed = kindNamed(stepName) && !whole.some(({ role }) => role === 'check');
  const verdicts = own.filter((command) =>
    command.role === 'check'
      ? isFragment(command)
      : isNamed && /^(exit|false)$/.test(command.tool) && command.argv[1] !== '0',
  );
  const verdict = verdicts.find(({ muted }) => !muted) ?? verdicts.at(-1);
  if (!verdict || (stepName !== '' && whole.some(({ role }) => role === 'check'))) return whole;
  return [
    ...whole,
    { ...verdict, tool: INLINE_CODE, argv: [INLINE_CODE, stepName], cwd: '', role: 'check', kinds: ['custom'] },
  ];
}
