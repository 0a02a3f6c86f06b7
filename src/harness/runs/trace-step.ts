import { GUARD_FOLDER } from '../../policy/files.ts';
import type { Command, Script } from '../../shell/command.ts';
import { traceCommands } from '../../shell/trace.ts';
import type { Location, Tree } from '../../snapshot/tree.ts';
import { splitLines } from './cursor.ts';
import { withInlineCheck } from './own-checks.ts';

const RUNNER = `${GUARD_FOLDER}/run.sh`;

/** The guard's committed runner counts as the guard while its last line, which starts the bundle, is reached. */
function throughRunner(command: Command): Command[] {
  if (command.at.path !== RUNNER) return command.file === RUNNER ? [] : [command];
  const [, bundle, ...args] = command.argv;
  if (!bundle?.endsWith('/launch.cjs')) return [];
  const { file, missing, ...call } = command;
  return [{ ...call, argv: ['harness-guard', ...args], tool: 'harness-guard', role: 'check', kinds: ['guard'] }];
}

/** What a step, a job or a hook runs. */
export function traceStep(tree: Tree, script: Script): Command[] {
  // pre-commit's list of hooks to skip may come from a job's environment.
  const SKIP = script.env?.SKIP;
  const traced = traceCommands(tree, script).flatMap(throughRunner);
  const commands = SKIP ? traced.map((one) => ({ ...one, env: { SKIP, ...one.env } })) : traced;
  return withInlineCheck(commands, script.name ?? '');
}

export interface Line {
  text: string;
  at: Location;
}

/** Traces the items of a list as the one script that they are joined into, each keeping its own location. */
export function traceLines(tree: Tree, lines: readonly Line[], script: Omit<Script, 'text' | 'at'>): Command[] {
  const joined = '\0joined';
  const places = lines.flatMap(({ text, at }) =>
    splitLines(text).map((_, offset) => ({ path: at.path, line: at.line && at.line + offset })),
  );
  const placed = <T extends { at: Location }>(item: T): T =>
    item.at.path === joined ? { ...item, at: places[(item.at.line ?? 1) - 1] ?? places[0] } : item;
  const text = lines.map((line) => line.text).join('\n');
  return traceStep(tree, { ...script, text, at: { path: joined, line: 1 } }).map((command) => ({
    ...placed(command),
    via: command.via.map(placed),
    muted: command.muted && placed(command.muted),
    disarmed: command.disarmed && placed(command.disarmed),
  }));
}
