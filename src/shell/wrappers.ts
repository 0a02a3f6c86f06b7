import table from '../../policies/tools/wrappers.yml';
import { assignmentOf, commandLine, isListed, programOf, readArguments, valuesOf, wordsOf } from './words.ts';

/** An entry of policies/tools/wrappers.yml, where the fields are explained. */
interface Wrapper {
  values?: string;
  operands?: number;
  after?: string;
  script?: string;
  splits?: string;
  joins?: boolean;
  folder?: string;
  env?: string;
  unless?: string;
  only?: string;
}

interface Unwrapped {
  /** The wrapper's own words. */
  words: string[];
  /** The command inside, or the shell text inside. */
  inner: string[] | string;
  env: Record<string, string>;
  folder?: string;
}

const wrappers = table as Record<string, Wrapper | null>;
const byProgram = new Map<string, { subcommands: string[]; wrapper: Wrapper }[]>();

function wrappersOf(program: string): { subcommands: string[]; wrapper: Wrapper }[] {
  const found =
    byProgram.get(program) ??
    Object.keys(wrappers)
      .filter((names) => names.includes(program))
      .flatMap((names) =>
        names
          .split(',')
          .map(wordsOf)
          .flatMap(([name, ...subcommands]) =>
            name === program ? { subcommands, wrapper: wrappers[names] ?? {} } : [],
          ),
      );
  byProgram.set(program, found);
  return found;
}

/** Where the wrapper's own words end, if the command has its subcommands. */
function endOfWrapper(argv: readonly string[], subcommands: string[], wrapper: Wrapper): number | undefined {
  const valued = wordsOf(wrapper.values);
  const markers = wordsOf(wrapper.after);
  const awaited = [...subcommands];
  let operands = wrapper.operands ?? 0;
  for (let index = 1; index < argv.length; index += 1) {
    const word = argv[index] ?? '';
    const ready = awaited.length === 0;
    if (word === awaited[0]) awaited.shift();
    else if (ready && markers.includes(word)) return index + 1;
    else if (isListed(wrapper.splits, word)) return index + 2;
    else if (valued.includes(word)) index += 1;
    else if (word.startsWith('-')) continue;
    else if (!ready) return undefined;
    else if (!assignmentOf(word) && markers.length === 0 && operands-- === 0) return index;
  }
  return awaited.length === 0 ? argv.length : undefined;
}

function unwrapAs(argv: readonly string[], subcommands: string[], entry: Wrapper): Unwrapped | undefined {
  const valued = [entry.values, entry.script, entry.splits, entry.folder, entry.env].join(' ');
  const end = endOfWrapper(argv, subcommands, { ...entry, values: valued });
  if (end === undefined) return undefined;
  const words = argv.slice(0, end);
  const rest = argv.slice(end);
  const read = readArguments(
    words.slice(1).filter((word) => word !== '--'),
    wordsOf(valued),
  );
  const values = (names?: string): string[] => valuesOf(read, ...wordsOf(names));
  if (values(entry.unless).length > 0 || (entry.only && !new RegExp(entry.only).test(rest[0] ?? ''))) return undefined;

  const [split] = values(entry.splits);
  const unsplit = split === undefined ? undefined : `${argv[0]} ${split} ${commandLine(rest)}`;
  const inner = unsplit ?? values(entry.script)[0] ?? (entry.joins ? rest.join(' ') : rest);
  const assignments = [...read.operands, ...values(entry.env)].map(assignmentOf).filter((pair) => pair !== undefined);
  const env = Object.fromEntries(assignments);
  return inner.length === 0 ? undefined : { words, inner, env, folder: values(entry.folder)[0] };
}

/** Peels one wrapper off a command. */
export function unwrap(argv: readonly string[]): Unwrapped | undefined {
  for (const { subcommands, wrapper } of wrappersOf(programOf(argv[0] ?? ''))) {
    const unwrapped = unwrapAs(argv, subcommands, wrapper);
    if (unwrapped) return unwrapped;
  }
  return undefined;
}

interface ShellCall {
  /** The shell's own words. */
  words: string[];
  /** Its options as `set` takes them. */
  options: string[];
  /** Set for -c. */
  text?: string;
  /** The script to run. With neither this nor `text`, the shell reads its standard input. */
  file?: string;
  /** What `$0` holds after -c. */
  name?: string;
  args: string[];
}

export const isShell = (program: string): boolean => /^(ba|da|z|k|a|mk)?sh$/.test(program);

/** Reads a call of sh, bash or one of their kin. */
export function shellCallOf(argv: readonly string[]): ShellCall | undefined {
  if (!isShell(programOf(argv[0] ?? ''))) return undefined;
  let end = 1;
  for (let word = argv[end]; word !== undefined && /^[-+]/.test(word); word = argv[end])
    end += /^([-+][a-zA-Z]*[oO]|--rcfile|--init-file)$/.test(word) ? 2 : 1;
  const words = argv.slice(0, end);
  const options = words.slice(1);
  const has = (letter: string): boolean => options.some((word) => /^-[a-zA-Z]+$/.test(word) && word.includes(letter));
  if (has('c')) return { words, options, text: argv[end] ?? '', name: argv[end + 1], args: argv.slice(end + 2) };
  if (has('s') || argv[end] === '/dev/stdin') return { words, options, args: argv.slice(end) };
  return { words, options, file: argv[end], args: argv.slice(end + 1) };
}

/** The options that matter to failures, in a setting that names a shell and its flags. */
export const shellFlagsIn = (text: string): { errexit: boolean; pipefail: boolean } => ({
  errexit: /(^|[\s"'])-[a-zA-Z]*e|errexit/.test(text),
  pipefail: text.includes('pipefail'),
});

/** The command of a script's #! line, with `env` peeled off. */
export function shebangOf(text: string): string[] {
  const words = wordsOf(/^#!(.*)/.exec(text)?.[1]);
  return programOf(words[0] ?? '') === 'env' ? words.slice(words[1] === '-S' ? 2 : 1) : words;
}
