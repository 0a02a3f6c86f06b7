// What is known of other programs: what they print, and whether their status tells of their input.
import { posix } from 'node:path';
import { beyond } from '../../patterns/condition.ts';
import type { Invocation } from '../invocation.ts';
import { isOption, programOf } from '../words.ts';
import { type Call, folderIn, pathFrom } from './builtins.ts';
import { casesOf, where } from './cases.ts';
import { followProgram } from './follow.ts';
import { locationOf, type Scope } from './scope.ts';
import type { State } from './state.ts';
import {
  CHANGED,
  type Fault,
  FILTERED,
  guess,
  joined,
  known,
  mapFaults,
  OWN,
  SUCCESS,
  touchedBy,
  union,
  unknown,
  type Value,
} from './value.ts';

const unescaped = (text: string): string => text.replaceAll('\\n', '\n').replaceAll('\\t', '\t');

function echo(args: Value[]): Value {
  const start = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const value = joined(args.slice(Math.max(0, start)), ' ');
  return { ...value, text: `${start > 0 && args[0]?.text.includes('e') ? unescaped(value.text) : value.text}\n` };
}

function printf([format, ...args]: Value[]): Value {
  const pieces = unescaped(format?.text ?? '').split(/%[-\d.]*[sdbq]/);
  const values: Value[] = [];
  let next = 0;
  do {
    for (const [index, text] of pieces.entries())
      values.push(index > 0 ? (args[next++] ?? known('')) : known(''), { ...(format ?? known('')), text });
  } while (next > 0 && next < args.length);
  return joined(values);
}

/** What a program prints, for those whose output becomes paths or commands. */
function printedBy(program: string, { args, state, scope }: Call): Value | undefined {
  const operands = args.map(({ text }) => text).filter((word) => !isOption(word));
  const [path] = operands;
  const { root } = scope.analysis.options;
  if (program === 'echo') return echo(args);
  if (program === 'printf') return printf(args);
  if (program === 'pwd') return guess(folderIn(state));
  if (program === 'git' && root && args.some(({ text }) => text === '--show-toplevel')) return guess(root);
  if (program === 'cat') return path === undefined ? scope.stdin : undefined;
  if (path === undefined || (path.startsWith('$') && !path.includes('/'))) return undefined;
  if (program === 'dirname') return guess(posix.dirname(path));
  if (program === 'basename') return guess(posix.basename(path, operands[1]));
  return program === 'realpath' || program === 'readlink' ? guess(pathFrom(folderIn(state), path)) : undefined;
}

const SEARCHES = /^(git )?([ef]?grep|rg|ag)\b/;

/** How a program's status answers to what it reads. */
function effectOfInput(argv: string[]): string | undefined {
  const [program, ...args] = [programOf(argv[0] ?? ''), ...argv.slice(1)];
  if (SEARCHES.test(`${program} ${args[0]}`))
    return args.some((word) => /^(-[a-zA-Z]*q|--quiet)/.test(word)) ? CHANGED : FILTERED;
  const judges =
    /^(diff|cmp|false|ifne|tparse|gotestfmt|faucet|tap-\w+)$/.test(program) ||
    args.some((word) => /^-(set-exit-code|-?fail-on-error(?!=false)|-?fail-level(?!=none))/.test(word)) ||
    (program === 'jq' && args.some((word) => /^(-\w*e|--exit-status)/.test(word))) ||
    (/^(g?awk|node|python|perl|ruby)$/.test(program) && args.some((word) => /\bexit\b/.test(word)));
  return judges ? CHANGED : undefined;
}

/** Notes what went to a file, so that a later test of the file, or a later step of a pipeline, is connected to it. */
export function write(path: string, value: Value, state: State, { analysis }: Scope): void {
  if (path.startsWith('/dev/') || state.dead) return;
  const faults = union([touchedBy([value, analysis.files.get(path) ?? value]), mapFaults(state.causes, () => CHANGED)]);
  analysis.files.set(path, unknown(faults));
  const savedAs = /GITHUB_OUTPUT|GITHUB_ENV|BASH_ENV/.test(path) ? /^[\w-]+(?==)/.exec(value.text)?.[0] : undefined;
  if (!savedAs) return;
  for (const fault of [...value.faults.keys(), ...state.causes.keys()])
    if (fault.blame) fault.blame = { ...fault.blame, savedAs };
}

/** The failure of a command, which is followed from here on. */
export function faultOf(invocation: Invocation, scope: Scope): Fault {
  const fault: Fault = { invocation, channel: 'status' };
  if (!scope.rehearsal) scope.analysis.faults.push(fault);
  return fault;
}

/** The status and the output of a program that the script does not define. */
export function runProgram(invocation: Invocation, call: Call): Value {
  const { args, state, scope } = call;
  const program = programOf(invocation.argv[0] ?? '');
  const printed = printedBy(program, call);
  const print = (value: Value): void => {
    const cases =
      state.path &&
      where(beyond(state.path, scope.entered ?? []), casesOf(value)).map((one) => ({
        at: locationOf(invocation),
        ...one,
      }));
    if (!state.dead)
      scope.output.push({ ...value, cases, faults: union([value.faults, mapFaults(state.causes, () => CHANGED)]) });
  };
  if (printed) {
    if (printed.text !== unknown().text) invocation.prints = printed.text;
    print(printed);
    return SUCCESS;
  }

  const failure = faultOf(invocation, scope);
  const complaint = unknown(new Map([[{ invocation, channel: 'output' }, CHANGED]]));
  const inputs = [complaint, ...args.map((arg) => scope.analysis.files.get(arg.text) ?? arg), scope.stdin ?? SUCCESS];
  const isLookUp = program === 'which' || program === 'command';
  const followed = followProgram(invocation, call);
  const output = guess(isLookUp ? `${args.at(-1)?.text}\n` : (followed ?? unknown()).text, touchedBy(inputs));
  print({ ...output, cases: followed?.output });
  if (program === 'tee' || program === 'touch')
    for (const { text } of args) write(text, scope.stdin ?? output, state, scope);

  const effect = effectOfInput(invocation.argv);
  const faults = union([new Map([[failure, OWN]]), effect ? touchedBy(inputs, effect) : new Map()]);
  return { ...unknown(faults), cases: followed?.status };
}
