// The agent gate runs this before every command, so it imports the parser and the wrappers' table and no more.
import { memoized } from '../base/memoized.ts';
import { withoutBom } from '../base/text.ts';
import { withOptions } from './interpreter/builtins.ts';
import { joinCases } from './interpreter/cases.ts';
import { type Analysis, type Ending, inSubshell, runText, type Scope } from './interpreter/scope.ts';
import type { State } from './interpreter/state.ts';
import { arrayOf, FILTERED, guess, known, mayFail, SUCCESS, type Value } from './interpreter/value.ts';
import { Variables } from './interpreter/variables.ts';
import { walk } from './interpreter/walk.ts';
import type { ShellAnalysis, ShellOptions } from './invocation.ts';
import { isUnknown } from './words.ts';
import { shebangOf, shellCallOf } from './wrappers.ts';

const given = (text: string): Value => (isUnknown(text) ? guess(text) : known(text));

function firstState(text: string, options: ShellOptions): State {
  const { env = {}, args, cwd = '.', path, errexit = false, pipefail = false } = options;
  const own = new Map([['PWD', guess(cwd)]]);
  if (args) own.set('@', arrayOf(args.map(given)));
  if (path !== undefined) own.set('0', known(path)).set('BASH_SOURCE', known(path));
  const inherited = memoized((name: string) => {
    options.onRead?.(name);
    return Object.hasOwn(env, name) ? given(env[name] ?? '') : undefined;
  });
  const variables = new Variables(inherited, own);
  const open = { causes: new Map(), ruledOut: new Set<never>(), conditions: [], decisions: [], relaxed: {} };
  const state = { variables, status: SUCCESS, errexit, pipefail, ...open, path: options.follow && [] };
  return options.ignoresShebang ? state : withOptions(state, shellCallOf(shebangOf(text))?.options ?? [], { line: 1 });
}

const codeOf = (text: string): number | undefined => (/^\d+$/.test(text) ? Number(text) % 256 : undefined);

/** Marks each invocation by whether its failure reached the end. */
function conclude({ faults }: Analysis, { status }: Ending): void {
  for (const [{ channel, invocation }, effect] of status.faults)
    if (channel === 'output' && mayFail(effect) && effect !== FILTERED) invocation.outputTested = true;
  for (const fault of faults) {
    const { invocation } = fault;
    const effect = status.faults.get(fault) ?? '0';
    const code = codeOf(effect);
    if (code) invocation.exitCode = code;
    if (code !== 0 || invocation.unused) continue;
    const { line, file } = invocation;
    invocation.swallowed ??= fault.blame ?? { line, ...(file && { file }), why: 'ignored' };
  }
}

/** Every simple command that a script would run, and whether its failure gets out. Never throws. */
export function invocationsOf(script: string, options: ShellOptions = {}): ShellAnalysis {
  const text = withoutBom(script).replaceAll('\r\n', '\n');
  const found = { invocations: [], faults: [], functions: new Map(), files: new Map() };
  const analysis: Analysis = { options, run: walk, ...found, parsed: true, steps: 0 };
  const source = { text, start: { line: 1 } };
  const scope: Scope = { analysis, source, depth: 0, exits: [], output: [], redirections: [], wrappers: [] };
  if (options.stdin) scope.stdin = guess(options.stdin);
  const first = firstState(text, options);
  try {
    const ending = inSubshell(first, scope, (state, inner) => runText(text, source.start, state, inner));
    for (const { body, source, called } of [...analysis.functions.values()])
      if (!called && !source.start.file) walk(body, { ...first, dead: 'unused' }, { ...scope, source });
    conclude(analysis, ending);
    const codes = ending.ends.flatMap(({ dead, status }) => (!dead && codeOf(status.text)) || []);
    const { invocations, parsed, steps } = analysis;
    const endings = options.follow && {
      statuses:
        joinCases(
          ending.ends.flatMap(({ dead, path, status }) => (dead ? [] : { path, value: status })),
          [],
        ) ?? [],
      printed: [...(ending.output.cases ?? [])],
    };
    return {
      invocations,
      parsed,
      steps,
      exitCodes: [...new Set(codes)].sort((a, b) => a - b),
      ...(endings && { endings }),
    };
  } catch (error) {
    // Words can nest deeper than the stack, and text can grow past the longest string.
    if (!(error instanceof RangeError)) throw error;
    return { invocations: analysis.invocations, parsed: false, steps: analysis.steps, exitCodes: [] };
  }
}
