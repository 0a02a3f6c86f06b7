import { RUNNER_PATH } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import { withoutSecretValues } from '../../base/mask.ts';
import { splitLines } from '../../base/text.ts';
import { mayRunChecks } from '../../shell/classify.ts';
import type { Command, Script } from '../../shell/command.ts';
import { traceCommands, withoutRepeats } from '../../shell/trace.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { mutedIfOptIn } from './opt-in.ts';
import { withVariables } from './variables.ts';

/** Stands for the file that a text is written in, so that equal steps are traced once wherever they are. */
const HERE = '\0';

/** What a gate's own shell test is called. */
export const SHELL_CODE = 'shell code';

/** Of the guard's committed runner only the last line counts, which starts the guard. */
const isRunnersOwn = ({ at, file, kinds, missing }: Command): boolean =>
  (at.path === RUNNER_PATH || (file === RUNNER_PATH && !missing)) && !kinds.includes('guard');

/** Whether it leaves changes staged in a clean checkout, as `git reset --soft origin/main` does. */
export const stagesChanges = ({ argv, muted }: Command): boolean =>
  !muted?.neverRuns &&
  /^git (reset .*--soft|(merge|cherry-pick) .*--(squash|no-commit)|apply .*--(index|cached))\b/.test(argv.join(' '));

const matters = ({ role, disarmed, missing, delivers, alters }: Command): boolean =>
  role !== 'inert' || Boolean(disarmed || missing || delivers || alters);

/** A command after which files are staged by name has generated them. With `git add -u` it may be a linter that fixes. */
const stagedBy = (argv: string[]): Partial<Command> =>
  argv.slice(2).some((word) => /^[\w./-]+\.\w+$/.test(word)) ? { likelyChore: true } : { assists: true };

function settled(command: Command, index: number, all: Command[]): Command {
  const { test, muted, via, role } = command;
  if (test !== undefined) return { ...command, tool: SHELL_CODE, argv: [SHELL_CODE, test], role: 'unknown' };
  if (!muted && mayRunChecks(command) && !via.some(({ file }) => file))
    return { ...command, role: 'unknown', likelyChore: true };
  const next = all[index + 1]?.argv;
  return role === 'unknown' && next?.[0] === 'git' && next[1] === 'add' ? { ...command, ...stagedBy(next) } : command;
}

const traced = derived('step', (tree, json: string): Command[] => {
  const given: Script = JSON.parse(json);
  const script = given.isFile ? { ...given, text: tree.text(given.at.path) ?? '' } : given;
  const commands = traceCommands(tree, script)
    .filter((command) => !isRunnersOwn(command))
    .map(settled)
    .filter((command) => script.everything || matters(command) || stagesChanges(command))
    .map((command) => (script.isFile ? mutedIfOptIn(tree, command) : command));
  return withoutRepeats(commands).map((command) => withVariables(command, script.env));
});

function traceAt(tree: Tree, script: Omit<Script, 'at'>, placeOf: (line: number) => Location): Command[] {
  const placed = <T extends { at: Location }>(item: T): T =>
    item.at.path === HERE ? { ...item, at: placeOf(item.at.line ?? 1) } : item;
  const unplaced = { ...script, env: withoutSecretValues(script.env), at: { path: HERE, line: 1 } };
  return traced(tree, JSON.stringify(unplaced)).map((command) => ({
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
