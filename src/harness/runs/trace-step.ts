import { GUARD_FOLDER } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import { mayRunChecks } from '../../shell/classify.ts';
import type { Command, Script } from '../../shell/command.ts';
import { traceCommands, withoutRepeats } from '../../shell/trace.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { splitLines } from './cursor.ts';
import { mutedIfOptIn } from './opt-in.ts';
import { asLikelyChore, withInlineCheck } from './own-checks.ts';

const RUNNER = `${GUARD_FOLDER}/run.sh`;
/** Stands for the file that a text is written in, so that equal steps are traced once wherever they are. */
const HERE = '\0';
/** The hooks that pre-commit skips, and the warnings that Cargo denies. The rest of the environment is not kept. */
const TELLING_VARIABLES = ['SKIP', 'RUSTFLAGS'];

/** Of the guard's committed runner only the last line counts, which starts the guard. */
const isRunnersOwn = ({ at, file, kinds, missing }: Command): boolean =>
  (at.path === RUNNER || (file === RUNNER && !missing)) && !kinds.includes('guard');

const matters = ({ role, disarmed, missing, muted }: Command): boolean =>
  role === 'check' || Boolean(disarmed || missing) || (role === 'unknown' && !muted?.neverRuns);

const traced = derived('step', (tree, json: string): Command[] => {
  const given: Script = JSON.parse(json);
  const script = given.isFile ? { ...given, text: tree.text(given.at.path) ?? '' } : given;
  const all = traceCommands(tree, script).filter((command) => !isRunnersOwn(command));
  const commands = withInlineCheck(all, script.name ?? '')
    .map((command) =>
      !command.muted && mayRunChecks(command) && !command.via.some(({ file }) => file)
        ? asLikelyChore(command)
        : command,
    )
    .filter((command) => script.everything || matters(command));
  const settled = script.isFile ? commands.map((command) => mutedIfOptIn(tree, command)) : commands;
  return withoutRepeats(settled).map(({ env, condition, ...command }) => {
    const kept = Object.entries({ ...script.env, ...env }).filter(([name]) => TELLING_VARIABLES.includes(name));
    return kept.length > 0 ? { ...command, env: Object.fromEntries(kept) } : command;
  });
});

function traceAt(tree: Tree, script: Omit<Script, 'at'>, placeOf: (line: number) => Location): Command[] {
  const placed = <T extends { at: Location }>(item: T): T =>
    item.at.path === HERE ? { ...item, at: placeOf(item.at.line ?? 1) } : item;
  return traced(tree, JSON.stringify({ ...script, at: { path: HERE, line: 1 } })).map((command) => ({
    ...placed(command),
    via: command.via.map(placed),
    muted: command.muted && placed(command.muted),
    disarmed: command.disarmed && placed(command.disarmed),
  }));
}

const lineOf = ({ path, line }: Location, offset: number): Location => ({ path, line: line && line + offset });

/** What a step, a job or a hook runs that may be a check, or that is missing. */
export const traceStep = (tree: Tree, script: Script): Command[] =>
  script.isFile
    ? traced(tree, JSON.stringify({ ...script, text: '' }))
    : traceAt(tree, script, (line) => lineOf(script.at, line - 1));

export interface Line {
  text: string;
  at: Location;
}

/** Traces the items of a list as the one script that they are joined into, each keeping its own location. */
export function traceLines(tree: Tree, lines: readonly Line[], script: Omit<Script, 'text' | 'at'>): Command[] {
  const places = lines.flatMap(({ text, at }) => splitLines(text).map((_, offset) => lineOf(at, offset)));
  const [first] = places;
  const text = lines.map((line) => line.text).join('\n');
  return first ? traceAt(tree, { ...script, text }, (line) => places[line - 1] ?? first) : [];
}
