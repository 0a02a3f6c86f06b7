// xargs and GNU parallel, which run a command on each of a list of words.
import { shellWord } from '../../../base/text.ts';
import type { Invocation } from '../../../shell/invocation.ts';
import { commandLine, programOf, readArguments, valuesOf, wordsOf } from '../../../shell/words.ts';
import { isShell } from '../../../shell/wrappers.ts';
import { optionsIn } from './programs.ts';
import type { Run } from './run.ts';

const MAX_JOBS = 50;
const UNKNOWN_WORD = '${INPUT}';

const xargsAround = ({ wrappers }: Invocation): string[] | undefined =>
  wrappers.find(([word = '']) => programOf(word) === 'xargs');

const linesOf = (text: string): string[] => text.split('\n').filter(Boolean).slice(0, MAX_JOBS);

/** Whether xargs gives it words that cannot be told beforehand. */
export const hasUnknownInput = (run: Invocation): boolean => xargsAround(run) !== undefined && run.stdin === undefined;

/** The text that xargs replaces with each line of its input. */
function markerOf(xargs: readonly string[]): string | undefined {
  const joined = xargs.map((word) => /^(?:-i|--replace=?)(.*)/.exec(word)?.[1]).find((one) => one !== undefined);
  return joined === '' ? '{}' : (joined ?? valuesOf(readArguments(xargs, ['-I', '-J']), '-I', '-J')[0]);
}

/** The words of a command, with those that xargs would put in. */
export function withXargsInput(invocation: Invocation): string[] {
  const [xargs, { argv, stdin }] = [xargsAround(invocation), invocation];
  if (!xargs || stdin === undefined) return argv;
  const marker = markerOf(xargs);
  if (!marker || !argv.some((word) => word.includes(marker))) return [...argv, ...wordsOf(stdin)];
  const words = argv.flatMap((word) =>
    word.includes(marker) ? linesOf(stdin).map((line) => word.replaceAll(marker, () => line)) : word,
  );
  // Inside "sh -c", the shell splits what was put in.
  return isShell(programOf(invocation.wrappers.at(-1)?.[0] ?? '')) ? words.flatMap(wordsOf) : words;
}

/** Each job of a call of parallel, as shell text. */
export function jobsOfParallel({ args, stdin }: Run): { text: string; remote?: true }[] {
  const start = args.findIndex((word) => /^::::?\+?$/.test(word));
  const own = start === -1 ? args : args.slice(0, start);
  const read = readArguments(own, optionsIn('values', 'parallel'), 1);
  const words = [...read.operands, ...read.rest];
  const isQuoted = own.includes('-q') || own.includes('--quote') || words.slice(1).some((word) => /\s/.test(word));
  const command = isQuoted ? commandLine(words).replace(/'(\{[^{}]*\})'/g, '$1') : words.join(' ');
  const given = start === -1 ? (stdin === undefined ? [] : linesOf(stdin)) : args.slice(start + 1, start + MAX_JOBS);
  const inputs = args[start] === '::::' ? [] : given.filter((word) => !word.startsWith(':::'));
  const remote = valuesOf(read, '-S', '--sshlogin').length > 0 || undefined;
  return (inputs.length > 0 ? inputs : [UNKNOWN_WORD]).map((input) => {
    const word = input === UNKNOWN_WORD ? input : shellWord(input);
    const filled = command.replace(/\{\d*\}/g, () => word);
    return {
      text: command === '' ? input : filled === command ? `${command} ${word}` : filled,
      ...(remote && { remote }),
    };
  });
}
