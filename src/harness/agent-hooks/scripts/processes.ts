// The processes that a hook starts: the repository's scripts are walked, and other programs are noted.
import { posix } from 'node:path';
import hookPrograms from '../../../../policies/hook-programs.yml';
import shellPrograms from '../../../../policies/tools/programs.yml';
import type { Location } from '../../../base/location.ts';
import { nameOf } from '../../../base/paths.ts';
import { isPlain } from '../../../shell/classify.ts';
import type { Command } from '../../../shell/command.ts';
import { toolOf } from '../../../shell/tools.ts';
import { traceCommands } from '../../../shell/trace.ts';
import { programOf, quoted, wordsOf } from '../../../shell/words.ts';
import { OWN_HOOK, outermostOf, type Start, startsOf } from '../launch.ts';
import { ALWAYS } from './conditions.ts';
import { type Lowerer, languageOf, languageRunBy } from './files.ts';
import type { Host } from './host.ts';
import { lowerShell } from './lower-shell.ts';
import { STDIN } from './lower-shell-commands.ts';
import { Scope } from './scope.ts';
import { ARGUMENTS } from './steps.ts';
import { HOLE, listed, merged, type Possibility, textsOf, UNKNOWN, type Value } from './values.ts';
import type { Walk } from './walk.ts';

const { bystanders, informants } = hookPrograms as Record<'bystanders' | 'informants', string[]>;
const { inert } = shellPrograms as Record<'inert', string>;
const INTERPRETER = /^((ba|z|da)?sh|node|bun|python)$/;

/** A command, both as text and as the values of its words. */
interface Call {
  words: string[];
  args: Value[];
  at: Location;
}

/** The exit status of a script that is given as text. */
export function runText(
  host: Host,
  walk: Walk,
  lower: Lowerer,
  source: string,
  at: Location,
  args: Value[] = [],
): Value {
  const program = lower(source.replaceAll(HOLE, lower === lowerShell ? '${UNKNOWN}' : 'UNKNOWN'));
  const scope = new Scope(at.path, undefined, at.line ?? 1).write(ARGUMENTS, listed(args));
  return walk.inProcess(() => host.walkProgram(walk, program, scope, lower));
}

/** `bash -c TEXT`, `node -e TEXT`, `python3 - <<EOF`. */
function runInline(host: Host, walk: Walk, { words, args, at }: Call): Value | undefined {
  const start = words.findIndex((word) => INTERPRETER.test(programOf(word)));
  const lower = languageRunBy(words[start] ?? '');
  const operand = words.findIndex((word, index) => index > start && !/^-\S*$/.test(word));
  const flag = operand === -1 ? '-' : (words[operand - 1] ?? '');
  if (!lower || !(lower === lowerShell ? /^-([a-z]*c)?$/ : /^(-[cep]?|--eval)$/).test(flag)) return undefined;
  const source = (flag === '-' ? walk.lookUp(STDIN) : args[operand])?.find(({ text }) => text);
  return source?.text ? runText(host, walk, lower, source.text, source.at ?? at, args.slice(operand + 1)) : undefined;
}

/** A name that sounds like a check or a chore says nothing about what a hook's program does. */
function kindOf({ argv, role, via }: Command): Possibility['program'] {
  const program = programOf(argv[0] ?? '');
  if (bystanders.includes(program)) return undefined;
  const isKnown = via.length > 0 || toolOf(argv) || isPlain(program) || wordsOf(inert).includes(program);
  return !isKnown || (role === 'inert' && INTERPRETER.test(program) && !argv[1]?.startsWith('-'))
    ? 'unknown'
    : role === 'inert'
      ? undefined
      : role;
}

function runProgram(host: Host, walk: Walk, command: Command, args: Value[]): Value {
  walk.findings.escape(args.slice(1));
  const name = programOf(command.argv[0] ?? '');
  const program = command.missing ? undefined : kindOf(command);
  walk.findings.complains ||= program !== undefined;
  if (host.captured) host.print(walk, [UNKNOWN]);
  if (program === 'check' || command.rewrites) host.checks.push(command);
  else if (program) host.programs.add(command.argv.join(' '));
  else host.speaks ||= !host.captured && informants.includes(name);
  return command.muted || !program ? UNKNOWN : [{ when: ALWAYS, program }];
}

function runTraced(host: Host, walk: Walk, command: Command, { words, args }: Call): Value {
  const { argv, file, muted, via } = command;
  const lower =
    file === undefined ? undefined : (languageOf(host.tree, file) ?? languageRunBy(programOf(argv[0] ?? '')));
  if (file === undefined || !lower || host.tree.text(file) === undefined) return runProgram(host, walk, command, args);
  const input = host.scripts.size === 0 ? walk.lookUp(STDIN) : undefined;
  host.isCutOff ||= input?.every(({ text }) => /^[\s{}]*$/.test(text ?? HOLE)) ?? false;
  const start = words.findIndex((word) => word.endsWith(nameOf(file)));
  const scope = new Scope(host.tree.realPath(file)).write(
    ARGUMENTS,
    listed([UNKNOWN, ...(start === -1 ? [] : args.slice(start + 1))]),
  );
  const status = walk.inProcess(() => host.walkFile(walk, file, scope, lower) ?? UNKNOWN);
  // The walk judges a script's own failures; the trace only knows better about a package script on the way to it.
  return muted && via.length > 0 && muted.at.path !== scope.file ? UNKNOWN : status;
}

/** The guard's own hooks are known. All that matters of the script that starts them is that it does. */
function runOwnHook(host: Host, walk: Walk, name: string, [runner]: Start[]): Value {
  if (runner?.file && !runner.missing) {
    host.routes.add(runner.file);
    if (!runner.startsGuard && languageOf(host.tree, runner.file) === lowerShell) return UNKNOWN;
  }
  host.programs.add(`harness-guard ${name}`);
  walk.findings.complains = true;
  // They answer on stdout. A gate that cannot run also needs its exit code.
  if (host.captured) return UNKNOWN;
  if (name === 'stop') walk.findings.answers.push({ answer: 'deny', when: walk.path });
  return [{ when: ALWAYS, program: 'unknown' }];
}

function runWords(host: Host, walk: Walk, call: Call): Value {
  const { words, at } = call;
  // A launcher that a variable names is passed over.
  const known = words[0] === HOLE && words[1]?.startsWith('./') ? words.with(0, 'node') : words;
  const text = known
    .map(
      (word) =>
        word
          .split(HOLE)
          .map((part) => part && quoted(part))
          .join('"$UNKNOWN"') || "''",
    )
    .join(' ');
  const own = OWN_HOOK.exec(text)?.[1];
  if (own) return runOwnHook(host, walk, own, startsOf(host.tree, text, host.cwd));
  const commands = traceCommands(host.tree, { text, at, cwd: host.cwd, everything: true, shallow: true }).filter(
    ({ muted }) => !muted?.neverRuns,
  );

  for (const { via, at } of commands) for (const step of [...via.slice(1), { at }]) host.routes.add(step.at.path);
  // What lies inside a script is met again when that is walked.
  const statuses = outermostOf(commands).map((command) => runTraced(host, walk, command, call));
  return statuses.length > 0 ? merged(...statuses) : UNKNOWN;
}

/** The exit status of a command. A word that may name several scripts, as in a loop over them, runs each. */
export function run(host: Host, walk: Walk, args: Value[], at: Location): Value {
  const choices = args.map((arg, index) => {
    const texts = textsOf(arg).filter(Boolean);
    const isPath = index < 4 && (texts.length > 1 || texts[0]?.includes(HOLE));
    const paths = isPath ? host.find(walk, arg).map((path) => `./${posix.relative(`/${host.cwd}`, `/${path}`)}`) : [];
    return paths.length > 0 ? paths : [texts.find((text) => !text.includes(HOLE)) ?? texts[0] ?? HOLE];
  });
  const words = choices.map(([first = HOLE]) => first);
  const varied = Math.max(
    0,
    choices.findIndex((paths) => paths.length > 1),
  );
  return (
    runInline(host, walk, { words, args, at }) ??
    merged(
      ...(choices[varied] ?? []).map((word) => runWords(host, walk, { words: words.with(varied, word), args, at })),
    )
  );
}
