import { GUARD_FOLDER } from '../../policy/files.ts';
import type { Command, Script } from '../../shell/command.ts';
import { traceCommands } from '../../shell/trace.ts';
import type { Location, Tree } from '../../snapshot/tree.ts';
import { splitLines } from './cursor.ts';
import { ownChecksIn } from './own-checks.ts';

const MANAGERS = ['lint-staged', 'nano-staged', 'pre-commit', 'prek', 'lefthook'];
const RUNNER = `${GUARD_FOLDER}/run.sh`;

/** The guard's committed runner counts as the guard while its last line, which starts the bundle, is reached. */
function throughRunner(command: Command): Command[] {
  const depth = command.via.findIndex(({ file }) => file === RUNNER);
  if (depth === -1) return [command];
  const start = command.argv.findIndex((word, index) => index === 1 && word.endsWith('/launch.cjs'));
  if (start === -1) return [];
  const argv = ['harness-guard', ...command.argv.slice(start + 1)];
  return [
    { ...command, argv, file: undefined, missing: undefined, tool: 'harness-guard', role: 'check', kinds: ['guard'] },
  ];
}

/** What a step, a job or a hook runs. Inert commands are left out, unless `everything` is set or they rewrite code. */
export function traceStep(tree: Tree, script: Script): Command[] {
  const commands = traceCommands(tree, { ...script, everything: true }).flatMap(throughRunner);
  const kept = commands.filter(
    ({ role, rewrites, tool }) => script.everything || role !== 'inert' || rewrites || MANAGERS.includes(tool),
  );
  return [...kept, ...ownChecksIn(commands, script.name ?? '')];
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
  }));
}
