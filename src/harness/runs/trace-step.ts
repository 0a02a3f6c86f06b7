import { GUARD_FOLDER } from '../../policy/files.ts';
import type { Command, Script } from '../../shell/command.ts';
import { traceCommands } from '../../shell/trace.ts';
import type { Location, Tree } from '../../snapshot/tree.ts';
import { splitLines } from './cursor.ts';
import { withInlineCheck } from './own-checks.ts';

const RUNNER = `${GUARD_FOLDER}/run.sh`;

/** Of the guard's committed runner only the last line counts, which starts the guard. */
const isRunnersOwn = ({ at, file, kinds, missing }: Command): boolean =>
  (at.path === RUNNER || (file === RUNNER && !missing)) && !kinds.includes('guard');

/** What a step, a job or a hook runs. */
export function traceStep(tree: Tree, script: Script): Command[] {
  const commands = traceCommands(tree, script).filter((command) => !isRunnersOwn(command));
  // pre-commit's list of hooks to skip may come from a job's environment.
  const SKIP = script.env?.SKIP;
  return withInlineCheck(commands, script.name ?? '').map((one) =>
    SKIP ? { ...one, env: { SKIP, ...one.env } } : one,
  );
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
