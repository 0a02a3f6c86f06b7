// Checks that are no known tool: the project's own shell code, and whatever is named like a check.
import type { CheckKind, Command } from '../../shell/command.ts';

const CHECK_WORD = /(?<![a-z])(tests?|lint(er|ing)?|checks?|verify|validate|audit|e2e|smoke|guard|typecheck)(?![a-z])/i;

export const isCheckName = (name: string): boolean => CHECK_WORD.test(name);

/** A command that is a check by its place, whatever else is known of it. */
export const asCheck = (command: Command, kind: CheckKind): Command =>
  command.role === 'check'
    ? command
    : { ...command, role: 'check', kinds: command.kinds.length > 0 ? command.kinds : [kind] };

export const namedCheck = (command: Command, name: string): Command =>
  isCheckName(name) ? asCheck(command, 'custom') : command;

/** Hand-written code is a check if it can end in a failure on purpose. */
const VERDICTS = /^(exit|return|false|test|\[\[?|diff|cmp|grep)$/;

const isVerdict = ({ argv: [program = '', code] }: Command): boolean =>
  VERDICTS.test(program) && (!/^(exit|return)$/.test(program) || (code !== undefined && code !== '0'));

/** One check for commands that belong together, which can fail if one of their verdicts can. */
function checkFrom(commands: Command[], own: Pick<Command, 'tool' | 'argv' | 'at' | 'via' | 'file'>): Command[] {
  const verdicts = commands.filter(isVerdict);
  const verdict = verdicts.find(({ muted }) => !muted) ?? verdicts.at(-1);
  if (!verdict || commands.some(({ role }) => role === 'check')) return [];
  return [{ ...own, cwd: '', role: 'check', kinds: ['custom'], muted: verdict.muted }];
}

/** The checks that shell scripts with telling names, and a step with one, make of plain utilities. */
export function ownChecksIn(commands: Command[], stepName: string): Command[] {
  const scripts = new Map<string, { depth: number; inside: Command[] }>();
  for (const command of commands) {
    const depth = command.via.findLastIndex(({ file }) => file && isCheckName(file.replace(/.*\//, '')));
    const file = command.via[depth]?.file;
    if (file) scripts.get(file)?.inside.push(command) ?? scripts.set(file, { depth, inside: [command] });
  }
  const scripted = [...scripts].flatMap(([file, { depth, inside }]) => {
    const via = inside[0]?.via.slice(0, depth + 1) ?? [];
    const all = commands.filter((command) => command.via.some((call) => call.file === file));
    return checkFrom(all, { tool: file, file, argv: [file], at: via.pop()?.at ?? { path: file }, via });
  });
  const [first] = commands;
  if (!first || scripted.length > 0 || !isCheckName(stepName)) return scripted;
  return checkFrom(commands, { tool: 'shell', argv: ['shell', stepName], at: first.via[0]?.at ?? first.at, via: [] });
}
