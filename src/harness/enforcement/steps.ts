// From the steps of a job, in a form that both providers share, to what it does before and with the guard.

import type { Location } from '../../base/location.ts';
import type { Invocation } from '../../shell/invocation.ts';
import { invocationsOf } from '../../shell/invocations.ts';
import { assignmentOf, hasOption, readArguments, valuesOf } from '../../shell/words.ts';
import { effectOf, type GuardCall, guardCallIn, pinIn } from './commands.ts';
import type { Excerpt, GuardJob, Notes } from './guard-job.ts';
import { effectOfVariable, fits, LOADS_MODULE, POLICY } from './policy.ts';
import { isOwnHead, withHeadSpelledOut } from './revisions.ts';

export interface Variable {
  name: string;
  value: string;
  at: Location;
}

export interface Step {
  /** Those of the job too; the last of a name wins. */
  variables: Variable[];
  /** What its provider's reader found in it. */
  notes: Notes;
  /** Its failure may not fail the job. */
  isOptional?: boolean;
  script?: { text: string; placeOf(line: number): Location };
  /** Set for the guard's action. */
  action?: GuardCall & { at: Location };
}

/** One command, or the guard's action. */
interface Piece {
  step: Step;
  at: Location;
  command?: Invocation;
  call?: GuardCall;
}

/** The shell's reader lists no command for some lines, such as "printf -v PATH" or one that defines a function. */
function linesWithNoCommand({ text, placeOf }: NonNullable<Step['script']>, commands: readonly Invocation[]): Notes {
  const lines = text.split('\n').map((line) => line.trim());
  return lines.flatMap((line, index) => {
    const isLayout = /^(#.*|then|else|fi|do|done|esac|[{}()]|)$/.test(line) || lines[index - 1]?.endsWith('\\');
    const isRead = commands.some((command) => command.line === index + 1);
    return isLayout || isRead ? [] : { is: 'unknown', text: line, at: placeOf(index + 1) };
  });
}

/** One piece for each step, followed by one for each of its commands. */
function piecesOf(steps: readonly Step[]): Piece[] {
  const exported: Record<string, string> = {};
  return steps.flatMap((step): Piece[] => {
    const { script, action, variables } = step;
    if (!script) return [{ step, at: action?.at ?? { path: '' }, call: action }];
    const env = { ...exported, ...Object.fromEntries(variables.map(({ name, value }) => [name, value])) };
    const commands = invocationsOf(withHeadSpelledOut(script.text), { env, errexit: true }).invocations;
    for (const [name, value] of commands.flatMap(exportsOf)) exported[name] = value;
    return [
      { step: { ...step, notes: [...step.notes, ...linesWithNoCommand(script, commands)] }, at: script.placeOf(1) },
      ...commands.map((command) => ({ step, at: script.placeOf(command.line), command, call: guardCallIn(command) })),
    ];
  });
}

/** What a command hands on to later steps, as in `echo "BASE=main" >> "$GITHUB_ENV"`. */
const exportsOf = ({ redirections, prints = '' }: Invocation): [string, string][] =>
  redirections.some(({ target }) => target === '${GITHUB_ENV}')
    ? prints
        .split('\n')
        .map(assignmentOf)
        .filter((pair) => pair !== undefined)
    : [];

function notesOnVariables(variables: readonly Variable[]): Notes {
  return variables.flatMap(({ name, value, at }) => {
    const is = effectOfVariable(name, value);
    return is ? { is, text: `${name}=${value}`, at } : [];
  });
}

/** @param feedsBase The script works out the base, so even a plain assignment in it counts. */
function notesOnCommand(command: Invocation, at: Location, feedsBase: boolean): Notes {
  const set = [...Object.entries(command.env), ...exportsOf(command)].map(([name, value]) => ({ name, value, at }));
  // A bare assignment reaches a program only if the variable is exported already, as PATH is.
  const variables = notesOnVariables(set).filter(({ is }) => is !== 'unknown' || command.argv.length > 0);
  const is = guardCallIn(command) ? undefined : (effectOf(command) ?? (feedsBase ? 'unknown' : undefined));
  const targets = command.redirections.map(({ operator, target }) => `${operator} ${target}`);
  const isPinOrMessage = pinIn(command) !== undefined || (command.prints !== undefined && !effectOf(command));
  const isQuiet = isPinOrMessage && targets.length === 0;
  return [...variables, ...(is && !isQuiet ? [{ is, text: [...command.written, ...targets].join(' '), at }] : [])];
}

function readCall({ args, isFromChange, others }: GuardCall, at: Location) {
  const read = readArguments(args, ['--base', '--head', '--format', '--fail-on']);
  const [base, head, failOn] = ['--base', '--head', '--fail-on'].map((name) => valuesOf(read, name).at(-1));
  const findsBase = hasOption(read, '--ci');
  const unread = read.options.filter(([name]) => !/^--(ci|head|format|json|explain|fail-on)$/.test(name));
  const notes: Notes = [...others, ...read.operands, ...unread.map((option) => option.join(' ').trim())].map(
    (text) => ({ is: 'unknown', text, at }),
  );
  if (hasOption(read, '--help', '-h') || (!findsBase && !base)) notes.push({ is: 'no base', text: '', at });
  if (base !== undefined && isOwnHead(base)) notes.push({ is: 'base is head', text: base, at });
  if (head !== undefined && !isOwnHead(head)) notes.push({ is: 'other head', text: `--head ${head}`, at });
  if (LOADS_MODULE.test(others.join(' '))) notes.push({ is: 'loads code', text: others.join(' '), at });
  const skip = others.find((word) => fits(word, POLICY.node.skipTheScript));
  if (skip) notes.push({ is: 'skipped', text: skip, at });
  if (isFromChange) notes.push({ is: 'guard from the change', text: '', at });
  return { findsBase, failOn, notes };
}

/**
 * Undefined for a job that does not run the guard. What comes after the guard's first binding call cannot save a change.
 * @param jobNotes What the provider's reader found outside the steps.
 */
export function readSteps(steps: readonly Step[], jobNotes: Notes): Omit<GuardJob, 'provider' | 'id'> | undefined {
  const pieces = piecesOf(steps);
  const calls = pieces.filter(({ call }) => call);
  const binding = calls.find(({ step, command }) => !step.isOptional && !command?.swallowed) ?? calls[0];
  if (!binding?.call) return undefined;
  const { at, call, command } = binding;
  const { findsBase, failOn, notes: callNotes } = readCall(call, at);
  const earlier = pieces.slice(0, pieces.indexOf(binding) + 1);
  const notesOn = (piece: Piece): Notes =>
    piece.command
      ? notesOnCommand(piece.command, piece.at, !findsBase)
      : [...piece.step.notes, ...notesOnVariables(piece.step.variables)];
  const surroundings = [command?.condition, command?.cwd].filter((text) => text !== undefined && text !== '.');
  const own: Notes = [...callNotes, ...surroundings.map((text = '') => ({ is: 'unknown' as const, text, at }))];
  const around = [...jobNotes, ...earlier.flatMap(notesOn)];
  // A job that also builds and tests the project changes all the time, and was never safe from the change.
  const isShared = around.some(({ is }) => is === 'runs the change');
  const notes = [...own, ...around.filter(({ is }) => !isShared || is !== 'unknown')];

  const pins = earlier.flatMap((piece): Excerpt | [] => {
    const text = piece === binding ? call.pin : piece.command && pinIn(piece.command);
    return text ? { text, at: piece.at } : [];
  });
  const [first] = pins;
  const pin = first && { text: pins.map(({ text }) => text).join(', '), at: first.at };
  const tarball = /^[\da-f]{40,64}$/.test(pin?.text ?? '') ? '' : /^\.\/(.+\.tgz)$/.exec(pin?.text ?? '')?.[1];
  return { at, pin, tarball, findsBase, failOn, notes };
}
