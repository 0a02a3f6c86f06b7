// Every command that a tool call would run. The shell analysis finds most; this adds those that one program hands to
// another: through git's aliases, PowerShell, cmd, ssh, or an interpreter's one-liner.

import { homedir, tmpdir } from 'node:os';
import { slashed } from '../../../base/disk-paths.ts';
import type { Invocation } from '../../../shell/invocation.ts';
import { invocationsOf } from '../../../shell/invocations.ts';
import {
  commandLine,
  isListed,
  isOption,
  isUnknown,
  programOf,
  readArguments,
  valuesOf,
} from '../../../shell/words.ts';
import { shellCallOf } from '../../../shell/wrappers.ts';
import { type Project, textOf } from '../../project.ts';
import type { ToolCall } from '../../protocol/tool-call.ts';
import { pathOf } from '../files/words.ts';
import { jobsOfParallel, withXargsInput } from './batches.ts';
import { scriptsRunByGit, withoutGitOptions } from './git.ts';
import { codeOf, commandsInCode } from './one-liners.ts';
import { argumentsOf } from './options.ts';
import { isAmong, optionsIn } from './programs.ts';
import { asPosixCommand, asPosixText, windowsScriptOf } from './windows.ts';

export interface Run extends Invocation {
  /** Without folder or version. For git, `args` starts at the subcommand. */
  program: string;
  args: string[];
  /** What `git -c` and its kin set, as "key=value". */
  gitConfig?: string[];
  /** What `git --work-tree` or its variable names. */
  workTree?: string;
  /** The command that hands it on, such as ssh or a git alias. */
  startedBy?: Run;
  /** It runs on another machine or in a container, so its paths are not ours. */
  remote?: boolean;
  /** The shell script in which it stands, if that is a file on disk. */
  scriptFile?: string;
}

interface Script extends Partial<Pick<Run, 'cwd' | 'env' | 'remote' | 'scriptFile' | 'startedBy'>> {
  text: string;
  windows?: boolean;
}

const MAX_DEPTH = 6;
const MAX_SCRIPT_LENGTH = 16_000;
/** An agent goes ahead when its hook times out, so the work is bounded. Linux passes no longer text to "sh -c". */
const MAX_COMMAND_LENGTH = 128 * 1024;
const MAX_RUNS = 2000;
const GUARD_SCRIPT = /harness-guard(\/.*launch)?\.(cjs|sh)$|\.harness-guard\/run\.sh$/;

/** "php artisan migrate" as "artisan migrate". */
function withoutInterpreter(argv: readonly string[]): string[] {
  const start = argv.findIndex((word, index) => index > 0 && !isOption(word) && !word.includes('='));
  const interprets = start > 0 && isAmong('interpreters', programOf(argv[0] ?? ''));
  const ownCommand = argv[0] === 'bun' && !/[./]/.test(argv[start] ?? '');
  return interprets && !ownCommand ? withoutInterpreter(argv.slice(start)) : [...argv];
}

function programNamed(word: string, args: readonly string[]): string {
  if (GUARD_SCRIPT.test(word)) return 'harness-guard';
  // Such as "$(which git) push".
  return isUnknown(programOf(word)) && isAmong('gitCommands', args[0] ?? '') ? 'git' : programOf(word).toLowerCase();
}

/** "install" sets the alias "git harness-guard". */
const withGuardAlias = (run: Run): Run =>
  run.args[0] === 'harness-guard' && !run.gitConfig?.some((setting) => /^alias\./i.test(setting))
    ? { ...run, program: 'harness-guard', args: run.args.slice(1) }
    : run;

function runOf(invocation: Invocation, script: Script): Run {
  const argv = withXargsInput(invocation);
  const [first = '', ...args] = codeOf(invocation) === undefined ? withoutInterpreter(argv) : argv;
  // "npm exec NAME -- ARGS" keeps the dashes to itself.
  if (args[0] === '--' && invocation.wrappers.at(-1)?.[0] === 'npm') args.shift();
  const program = programNamed(first, args);
  const remote =
    script.remote ||
    invocation.wrappers.some(([wrapper = '']) => isAmong('remotes', programOf(wrapper).replace('-compose', '')));
  const run = {
    ...invocation,
    argv,
    env: { ...script.env, ...invocation.env },
    program,
    args,
    remote,
    scriptFile: script.scriptFile,
    startedBy: script.startedBy,
  };
  if (program === 'git') return withGuardAlias(withoutGitOptions(run));
  return script.windows || /^\w+-(item|content)$/.test(program) ? asPosixCommand(run) : run;
}

function scriptsRunBy(run: Run): Script[] {
  const { program, args, stdin } = run;
  const windowsScript = windowsScriptOf(run);
  if (windowsScript !== undefined) return [{ text: windowsScript, windows: true }];
  if (program === 'git') return scriptsRunByGit(run).map((text) => ({ text }));
  if (program === 'parallel') return jobsOfParallel(run);
  // "script" gives a command the terminal by which the guard knows a person.
  if (isListed('script fish csh tcsh nu', program)) {
    const read = argumentsOf('script', args);
    return [{ text: valuesOf(read, '-c', '--command')[0] ?? commandLine(readArguments(args, [], 1).rest) }];
  }
  if (isListed('pnpm yarn bun', program)) {
    // They run an installed program by its name alone.
    const { operands, rest } = readArguments(args, optionsIn('values', program), 1);
    const words = operands[0] === 'run' ? rest : operands[0] === 'workspace' ? rest.slice(1) : [...operands, ...rest];
    return /^(rm|unlink|ln|install|patch)$/.test(words[0] ?? 'rm') ? [] : [{ text: commandLine(words) }];
  }
  if (program === 'ssh') {
    const { rest } = readArguments(args, optionsIn('values', 'ssh'), 1);
    const feed = stdin === undefined || rest.length === 0 ? '' : ` <<< ${commandLine([stdin])}`;
    return [{ text: rest.length > 0 ? rest.join(' ') + feed : (stdin ?? ''), remote: true }];
  }
  if (isAmong('remotes', program)) {
    const start = args.findIndex((word) => /^(run|-C|-c|--command)$/.test(word)) + 1;
    const starts = start > 0 ? args.slice(start, start + 6).keys() : [];
    return [...starts].map((skipped) => {
      const words = args.slice(start + skipped);
      return { text: words[0]?.includes(' ') ? words[0] : commandLine(words), remote: true };
    });
  }
  return commandsInCode(codeOf(run) ?? '', program).map((text) => ({ text }));
}

/** The shell script that a command starts: as the same call wrote it, or from disk. */
function scriptStartedBy(run: Run, earlier: readonly Run[]): Script[] {
  const [first = '', second] = run.argv;
  const word = isListed('source .', first)
    ? second
    : (shellCallOf(run.argv)?.file ?? (/\/.*\.(ba)?sh$/.test(first) && first));
  const path = word && !run.remote && pathOf(word, run.cwd, undefined);
  if (!path) return [];
  const writers = earlier.filter(({ redirections, cwd }) =>
    redirections.some(({ operator, target }) => operator.includes('>') && pathOf(target, cwd, undefined) === path),
  );
  if (writers.length > 0) return [{ text: writers.map(({ prints }) => prints ?? '').join('') }];
  const text = textOf(path);
  return text && text.length < MAX_SCRIPT_LENGTH ? [{ text, scriptFile: path }] : [];
}

/** `understood` is false if some of the text could not be read. */
export function runsOf(
  command: NonNullable<ToolCall['command']>,
  project: Project | undefined,
): { runs: Run[]; understood: boolean } {
  const runs: Run[] = [];
  let [understood, count] = [true, 0];
  const root = project && slashed(project.top);
  const known = { HOME: slashed(homedir()), TMPDIR: slashed(tmpdir()), ...(root && { CLAUDE_PROJECT_DIR: root }) };

  function read(script: Script, depth: number): void {
    const fits = depth <= MAX_DEPTH && script.text.length <= MAX_COMMAND_LENGTH && count <= MAX_RUNS;
    const text = !fits ? '' : script.windows ? asPosixText(script.text) : script.text;
    const { invocations, parsed } = invocationsOf(text, { cwd: script.cwd, root, env: known });
    // A script on disk may be the project's own, so it is read as far as it can be.
    if (!script.scriptFile) {
      count += invocations.length;
      // What one program hands to another may be no shell text at all.
      understood &&= fits && count <= MAX_RUNS && (parsed || (depth > 0 && !script.windows));
    }
    for (const invocation of invocations.slice(0, MAX_RUNS)) {
      const run = runOf(invocation, script);
      runs.push(run);
      const started = script.scriptFile ? [] : scriptStartedBy(run, runs);
      for (const inner of [...scriptsRunBy(run), ...started]) {
        const { cwd, env, remote, scriptFile } = run;
        read({ cwd, env, remote, scriptFile, startedBy: run, ...inner }, depth + 1);
      }
    }
  }

  read({ text: command.text, cwd: slashed(command.cwd), windows: command.powershell }, 0);
  return { runs, understood };
}
