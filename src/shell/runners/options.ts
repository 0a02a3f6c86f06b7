// A runner's own flags, by its record in policies/tools/runners.yml.
import table from '../../../policies/tools/runners.yml';
import type { Location } from '../../base/location.ts';
import type { RunnerRecord } from '../../catalog/tool-schema.ts';
import type { Command } from '../command.ts';
import { flagAmong, IDLE_FLAGS, outerEffectsOf, readFlags } from '../flags.ts';
import { mutedBy, mutingOf, narrowing, subjectTo } from '../site.ts';
import { type Arguments, programOf, wordsOf } from '../words.ts';
import { isShell } from '../wrappers.ts';

export const runnerRecord = (runner: string): RunnerRecord => (table as Record<string, RunnerRecord>)[runner] ?? {};

export function readOptions(runner: string, words: readonly string[], maxOperands?: number): Arguments {
  const record = runnerRecord(runner);
  return readFlags(words, record, { maxOperands, attached: record.attached });
}

export const onlyDescribes = (runner: string, read: Arguments): boolean =>
  flagAmong(read, `${IDLE_FLAGS} ${runnerRecord(runner).describes ?? ''}`) !== undefined;

/** What the runner's flags do to the commands of its tasks. */
export function underOptions(runner: string, { options }: Arguments, at: Location, commands: Command[]): Command[] {
  const record = runnerRecord(runner);
  const read = { options, operands: [], rest: [] };
  const muted =
    mutingOf(flagAmong(read, record.idle), at, 'skips') ?? mutingOf(flagAmong(read, record.off), at, 'ignores');
  return subjectTo(outerEffectsOf(runner, read, record), mutedBy(muted, commands));
}

/** What becomes of commands when a setting names the program that their text is given to. */
export function underShell(setting: string, shell: string | undefined, at: Location, commands: Command[]): Command[] {
  const [first = 'sh', ...args] = wordsOf(shell?.replace(/[[\]"',]/g, ' ')).filter(
    (word) => programOf(word) !== 'env' && !word.includes('='),
  );
  const program = programOf(first);
  // With -n a shell only parses, and in "sh -c true TEXT" the text is an argument.
  const runsNothing = isShell(program)
    ? / -[a-z]*(n|c [^-])/.test(` ${args.join(' ')}`)
    : /^(true|:|echo)$/.test(program);
  if (runsNothing) return mutedBy(mutingOf(`${setting} ${shell?.trim()}`, at, 'skips'), commands);
  return isShell(program) || first.includes('$') ? commands : subjectTo([narrowing(setting, first)], commands);
}
