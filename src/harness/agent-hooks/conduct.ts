// What a hook's command does. The shell interpreter walks it.
import hookPrograms from '../../../policies/hook-programs.yml';
import { fingerprintOf } from '../../patterns/condition.ts';
import type { Invocation } from '../../shell/invocation.ts';
import { invocationsOf } from '../../shell/invocations.ts';
import { absolute, pathIn, ROOT, withoutRoot } from '../../shell/site.ts';
import { isJudge } from '../../shell/utilities.ts';
import { isUnknown, programOf } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { answersIn, keysIn } from '../scripts/answers.ts';
import { ExitReader } from '../scripts/exits.ts';
import type { ScriptReading } from '../scripts/index.ts';
import { codeIn } from '../scripts/sources.ts';
import { Follower, STDIN } from './follower.ts';
import { PROJECT_VARIABLES } from './launch.ts';

const { informative, readers } = hookPrograms as Record<'informative' | 'readers', string[]>;

export interface Conduct extends ScriptReading {
  /** The programs that are not read. One that `printsToAgent` prints to the agent. */
  programs: { line: string; code: string; printsToAgent: boolean }[];
  /** The known tools that check or rewrite files. `code` is that of the test whether one fails. */
  tools: { tool: string; kinds: string[]; code: string }[];
  /** The package manifests and task files through which it calls things. */
  routes: string[];
  /** It installs or starts something. */
  setsUp: boolean;
  takesInput: boolean;
  /** The program that reads the call when an earlier one has left nothing of it. */
  secondReader?: string;
  /** Its script is given something else than the call. */
  getsOtherInput: boolean;
  /** The variables that it sets for its scripts. */
  switches: string[];
}

export interface Launch {
  /** Shell text, or undefined for the script at `path`. */
  text?: string;
  path: string;
  cwd: string;
  args: string[];
  /** The scripts on the way here. */
  callers: string[];
  /** The script is a module, and the agent calls its handler for this event. */
  event?: string;
}

/** Exits and patterns in the text itself have the path ''. A command has no lines of its own. */
function located<T>(data: T, { path, text }: Launch): T {
  return JSON.parse(JSON.stringify(data), (_, value) => {
    if (typeof value?.path !== 'string') return value;
    const file = value.path === '' ? path : withoutRoot(value.path);
    return { ...value, path: file, line: file === path && text !== undefined ? undefined : value.line };
  });
}

/** Without a file to read, these take all of their standard input. */
function drains({ argv: [program = '', ...args] }: Invocation): boolean {
  const operands = args.filter((word) => !word.startsWith('-')).length;
  const name = programOf(program);
  return (
    name === 'tee' || (name === 'cat' && operands === 0) || (name === 'jq' && operands === 1 && !args.some(isNullInput))
  );
}

const getsTheCall = ({ stdin, pipedFrom, redirections }: Invocation): boolean =>
  !pipedFrom && (stdin === STDIN || redirections.some(({ target }) => target === '/dev/stdin'));

const isNullInput = (word: string): boolean => /^(-\w*n\w*|--null-input)$/.test(word);

function secondReaderIn(invocations: readonly Invocation[], scripts: ReadonlySet<string>): string | undefined {
  const reading = invocations.filter(
    (one) => !one.unused && getsTheCall(one) && (drains(one) || scripts.has(`${one.argv}`)),
  );
  const first = reading.findIndex(({ condition }) => condition === undefined);
  return first === -1 ? undefined : reading[first + 1]?.argv[0];
}

const readLaunch = derived('hook-conduct', (tree, request: string): Conduct => {
  const launch = JSON.parse(request) as Launch;
  const { path, cwd, args } = launch;
  const text = launch.text ?? tree.text(path) ?? '';
  const follower = new Follower(tree, launch, readConduct);
  const { conduct, code } = follower;
  if (launch.text === undefined) conduct.files.push(path);
  const { invocations, parsed, endings } = invocationsOf(text, {
    args,
    cwd: absolute(cwd),
    root: ROOT,
    env: Object.fromEntries(PROJECT_VARIABLES.map((name) => [name, ROOT])),
    path: launch.text === undefined ? absolute(path) : undefined,
    stdin: STDIN,
    source: (file) => follower.source(file),
    isPending: (file) => tree.isPending(pathIn(ROOT, file) ?? ''),
    follow: (invocation, at) => follower.follow(invocation, at),
  });
  const { statuses = [], printed = [] } = endings ?? {};
  const reader = new ExitReader();
  const failures = statuses.flatMap(
    ({ text: status, when, at }) =>
      (at && status !== '0' && reader.read(when, { at, code: status ? Number(status) || undefined : undefined })) || [],
  );
  const answers = printed.flatMap((one) =>
    answersIn([{ ...one, code: '' }]).flatMap(
      ({ when, ...answer }) => reader.read(when, { at: one.at ?? { path: '' }, ...answer }) ?? [],
    ),
  );
  const output = printed.map((one) => one.text ?? 'something').join('\n');
  const speech = output.replace(/\$\(([\w.-]+)-\w+…\)/g, (_, program: string) =>
    informative.includes(program) ? program : '',
  );
  for (const { argv, stdin, redirections, unused, condition, decisions = [], cwd: folder } of invocations) {
    if (unused) continue;
    conduct.takesInput ||= stdin === STDIN && readers.includes(programOf(argv[0] ?? ''));
    if (redirections.some(({ operator, target }) => operator === '>&' && target === '2')) {
      follower.complains();
      conduct.advises ||= decisions.some(({ test = '', reads }) => /=~| is |\*/.test(test) || reads.some(isJudge));
    }
    const sourced = /^(source|\.)$/.test(argv[0] ?? '') ? pathIn(folder, argv[1]) : undefined;
    if (sourced && !tree.has(sourced)) conduct.modules.push({ name: sourced, isOptional: condition !== undefined });
  }
  return {
    ...conduct,
    fingerprint: fingerprintOf(
      [launch.text === undefined || conduct.files.length === 0 ? codeIn(text, 'shell') : '', ...new Set(code)].join(
        '\n',
      ),
    ),
    advises:
      conduct.advises || printed.some(({ text: said, when }) => said && !isUnknown(said) && reader.testsPatterns(when)),
    isPartial: conduct.isPartial || !parsed || reader.isExhausted,
    takesInput: conduct.takesInput || text.includes('/dev/stdin'),
    secondReader: conduct.secondReader ?? secondReaderIn(invocations, follower.readingInput),
    exits: located([...failures, ...answers], launch),
    programs: conduct.programs.map((one) => ({ ...one, printsToAgent: output.includes(`unread-${one.code}…`) })),
    tools: [...new Map(conduct.tools.map((one) => [one.tool, one])).values()],
    routes: [...new Set(conduct.routes)],
    streams: [...conduct.streams, ...(speech.trim() === '' ? [] : ['stdout' as const])],
    printedKeys: keysIn(printed.map((one) => ({ ...one, code: '' }))),
  };
});

export const readConduct = (tree: Tree, launch: Launch): Conduct => readLaunch(tree, JSON.stringify(launch));
