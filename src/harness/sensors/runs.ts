// The commands that run a linter, a type checker or a coverage tool, with the strictness that their flags add.

import { folderOf, nameOf, resolvePath } from '../../base/paths.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf, stringsOf } from '../../formats/values.ts';
import type { Command } from '../../shell/command.ts';
import { traceCommands } from '../../shell/trace.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { readCi } from '../ci/index.ts';
import { findOwn } from '../discover.ts';
import { readGitHooks } from '../git-hooks/index.ts';
import { readVerifyCommands } from '../verify-steps.ts';
import { readFlags } from './flags.ts';
import { emptyLayer, type Run } from './sensor.ts';
import { programsStartingWith, sensorScripts, TOOLS } from './tools.ts';

type ToolCall = [tool: string, args: string[]];

function toolsIn([path = '', ...args]: readonly string[]): ToolCall[] {
  const words = [nameOf(path).replace(/\.(phar|[cm]?js|exe)$/, ''), ...args.filter((word) => !word.startsWith('+'))];
  return programsStartingWith(words[0] ?? '')
    .filter((program) => program.words.every((word, index) => word === words[index]))
    .map((program) => [program.tool, words.slice(program.words.length)]);
}

/** The known tools that a command runs, a wrapper that measures its coverage included. */
function toolsRunBy({ argv, text }: Command): ToolCall[] {
  const words = text.split(' ');
  const wrappers = words.slice(0, Math.max(0, words.indexOf(argv[0] ?? '')));
  const start = wrappers.findIndex((word) => TOOLS.nyc?.programs.includes(word));
  return [...toolsIn(argv), ...(start === -1 ? [] : toolsIn(wrappers.slice(start)))];
}

function runsOf(command: Command, site: string, isEnforced: boolean): Run[] {
  const { cwd: scope, at, argv, env } = command;
  // Merging the reports of shards runs no test, but it is where their coverage is held to the floor.
  const muted = argv.some((word) => /^--merge-?reports/i.test(word)) ? undefined : command.muted;
  if (muted?.neverRuns) return [];
  const callers = [...new Set(command.via.map((call) => call.at.path))];
  const run = { scope, site, isEnforced: isEnforced && !muted, text: argv.join(' '), at, callers };
  return toolsRunBy(command).flatMap(([tool, args]): Run[] => {
    const rustflags = tool === 'clippy' ? (env?.RUSTFLAGS?.split(/\s+/) ?? []) : [];
    const { layer, config } = readFlags({ tool, scope, base: scope, extend: emptyLayer }, [...rustflags, ...args], at);
    if (tool === 'node-test' && !args.includes('--test')) return [];
    return [{ ...run, ...layer, tool, config: config && resolvePath(scope, config) }];
  });
}

const readScriptRuns = derived('script-runs', (tree, path: string): Run[] => {
  const document = tree.parse(path, parseJson);
  return Object.entries(fieldsOf(fieldsOf(document?.data).scripts)).flatMap(([name, script]) =>
    stringsOf(script)
      .filter((text) => sensorScripts().test(text))
      .flatMap((text) => {
        const at = { path, line: document?.lineOf(['scripts', name]) };
        const commands = traceCommands(tree, { text: text.replace(/^@php /, 'php '), at, cwd: folderOf(path) });
        const own = commands.filter(({ via }) => via.length === 0 || text.includes(' -- '));
        return own.flatMap((command) => runsOf(command, `script ${name}`, false));
      }),
  );
});

export const runKey = ({ tool, site, scope, text, settings }: Run): string =>
  JSON.stringify([tool, site, scope, text, Object.entries(settings).map(([facet, { level }]) => [facet, level])]);

export function readRuns(tree: Tree): Run[] {
  const enforced = [
    ...readCi(tree).runs.flatMap(({ command }) => runsOf(command, 'ci', true)),
    ...readGitHooks(tree).runs.flatMap(({ command }) => runsOf(command, 'hook', true)),
    ...readVerifyCommands(tree).flatMap(([, commands]) =>
      commands.flatMap((command) => runsOf(command, 'verify', true)),
    ),
  ];
  // A script that CI or a hook calls is judged as they run it, with the flags that they add.
  const isCalled = (run: Run): boolean =>
    enforced.some(({ tool, at, text }) => tool === run.tool && at.path === run.at.path && text.startsWith(run.text));
  const scripts = findOwn(tree, '**/{package,composer}.json').flatMap((path) => readScriptRuns(tree, path));
  return [
    ...new Map([...enforced, ...scripts.filter((run) => !isCalled(run))].map((run) => [runKey(run), run])).values(),
  ];
}
