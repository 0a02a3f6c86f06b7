// A hook's command as the shell text that its tool runs.
import { posix } from 'node:path';
import { shellWord } from '../../base/text.ts';
import { fromEveryAgent } from '../../catalog/agents.ts';
import type { Command } from '../../shell/command.ts';
import { traceCommands } from '../../shell/trace.ts';
import { isUnknown } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { DeclaredHook } from './declared.ts';

export const PROJECT_VARIABLES = fromEveryAgent(({ projectVariable }) => projectVariable);
const PROJECT_NAMES = [...PROJECT_VARIABLES, 'workspaceFolder'].join('|');
const PROJECT = new RegExp(String.raw`\$\{?(?:env:)?(?:${PROJECT_NAMES})(?:(?::?-[^{}]*(?:\$\{\w+\})?)?\}|\b)`, 'g');
const PLUGIN = /\$\{?(?:(?:CLAUDE_)?PLUGIN_ROOT|CLAUDE_SKILL_DIR)(?:(?::?-[^{}]*)?\}|\b)/g;
/** How the guard's own hooks reach sh from PowerShell. Git starts an alias at the top of the repository. */
const THROUGH_ALIAS = /^git -c "alias\.harness-guard=!sh ([^"]*)" harness-guard; exit \$LASTEXITCODE$/;

/** The tools' variables for folders are replaced by paths from the folder in which the hook starts. */
export function shellTextOf({ command, args, cwd, folder, plugin }: DeclaredHook): string {
  const pathTo = (target: string): string => `./${posix.relative(`/${cwd}`, `/${target}`)}`.replace(/\/$/, '');
  const text = args ? [command, ...args].map(shellWord).join(' ') : command;
  return text
    .replace(THROUGH_ALIAS, (_all, call: string) => `sh ${pathTo('')}/${call}`)
    .replace(PROJECT, () => pathTo(folder))
    .replace(PLUGIN, (name) => (plugin === undefined ? name : pathTo(plugin)));
}

/** The commands of a trace that lie inside none of its scripts. */
export function outermostOf(commands: Command[]): Command[] {
  const scripts = commands.filter(({ file }) => file !== undefined);
  return commands.filter(({ via }) => !scripts.some((script) => via[script.via.length]?.text === script.text));
}

export const OWN_HOOK = /\bagent (gate|feedback|start|stop) --tool \w+/;

export type Start = Pick<Command, 'argv' | 'file' | 'missing' | 'notExecutable'> & {
  /** Something inside it is handed the arguments of one of the guard's own hooks. */
  startsGuard: boolean;
};

const readStarts = derived('hook-starts', (tree, text: string, cwd: string): Start[] => {
  const shallow = !OWN_HOOK.test(text);
  const commands = traceCommands(tree, { text, at: { path: '' }, cwd, everything: true, shallow });
  const startsGuard = commands.some(
    ({ argv, via, muted }) => via.length > 0 && !muted?.neverRuns && argv.includes('--tool'),
  );
  return outermostOf(commands)
    .filter(({ file, missing }) => file || missing)
    .map(({ argv, file, missing, notExecutable }) => ({ argv, file, missing, notExecutable, startsGuard }));
});

/** The repository's files that a command starts. The guard's own hooks share one script, which is traced once. */
export const startsOf = (tree: Tree, text: string, cwd: string): Start[] =>
  readStarts(tree, text.replace(OWN_HOOK, 'agent gate --tool claude'), cwd);

/** Whether a variable's value switches something on. */
export const isOn = (value: unknown): boolean => !/^(|0|false|no|off)$/i.test(`${value}`) && !isUnknown(`${value}`);
