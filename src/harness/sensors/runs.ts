// The commands that run a linter, a type checker or a coverage tool, with the strictness that their flags add.

import { folderOf, nameOf, resolvePath } from '../../base/paths.ts';
import { CHECKED } from '../../catalog/facets.ts';
import { programsStartingWith, SENSOR_TOOLS, sensorScripts, sensorToolOf } from '../../catalog/sensors.ts';
import { isOpaque } from '../../formats/javascript-values.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf, stringsOf } from '../../formats/values.ts';
import type { Command } from '../../shell/command.ts';
import { firstFile } from '../../shell/packages.ts';
import { traceCommands } from '../../shell/trace.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { readCi } from '../ci/index.ts';
import { findOwn } from '../discover.ts';
import { readGitHooks } from '../git-hooks/index.ts';
import { readVerifyRuns } from '../verify-steps.ts';
import { type Flags, readFlags } from './flags.ts';
import { configsIn, openAlone } from './loader.ts';
import { resolveModule } from './modules.ts';
import { emptyLayer, type Layer, type Run } from './sensor.ts';

type ToolCall = [tool: string, args: string[]];

const UNREAD_KINDS = ['lint', 'types', 'audit'];
/** Their files are about other things than what they report. */
const NO_CONFIG = /^(npm|pnpm|yarn|bun|composer|bundle|uv|poetry|pip|go|mix|gradlew?|mvnw?|turbo|nx|docker|git)$/;

function toolsIn([path = '', ...args]: readonly string[]): ToolCall[] {
  const words = [nameOf(path).replace(/\.(phar|[cm]?js|exe)$/, ''), ...args.filter((word) => !word.startsWith('+'))];
  return programsStartingWith(words[0] ?? '')
    .filter((program) => program.words.every((word, index) => word === words[index]))
    .map((program) => [program.tool, words.slice(program.words.length)]);
}

/** The known tools that a command runs, a wrapper that measures its coverage included. */
function toolsRunBy({ argv, text, tool, kinds }: Command): ToolCall[] {
  const words = text.split(' ');
  const wrappers = words.slice(0, Math.max(0, words.indexOf(argv[0] ?? '')));
  const start = wrappers.findIndex((word) => SENSOR_TOOLS.nyc?.programs.includes(word));
  const known = [...toolsIn(argv), ...(start === -1 ? [] : toolsIn(wrappers.slice(start)))];
  // Of any other linter or scanner, the config is compared without being understood.
  const [name = ''] = tool.replace(/^cargo[ -]/, '').split(' ');
  const hasConfig =
    kinds.some((kind) => UNREAD_KINDS.includes(kind)) && /^[a-z][\w-]*$/.test(name) && !NO_CONFIG.test(name);
  return known[0] || !hasConfig || Object.hasOwn(SENSOR_TOOLS, name) ? known : [[name, argv.slice(1)]];
}

/** tsc takes a project by its folder, and with `-b` as an operand. Given source files, it reads no config. */
function projectsOf(tree: Tree, scope: string, { configs, followsReferences, operands }: Flags): string[] | undefined {
  if (!configs && !followsReferences) return operands.some((word) => /\.[cm]?tsx?$/.test(word)) ? [] : undefined;
  const projects = (configs ?? operands).flatMap((one) => resolveModule(tree, scope, `./${one}`, 'tsconfig') ?? []);
  return projects[0] ? projects : undefined;
}

const BUILDS = Object.entries(SENSOR_TOOLS).flatMap(([tool, { builds = {} }]) =>
  Object.keys(builds).map((program) => ({ tool, program })),
);

type BuildStep = Layer & Pick<Run, 'tool' | 'configs'>;

const readBuildStep = derived(
  'build-step',
  (tree, tool: string, program: string, cwd: string): BuildStep | undefined => {
    const build = sensorToolOf(tool).builds?.[program];
    if (!build) return undefined;
    const path = firstFile(tree, cwd, build.files);
    const config = path === undefined ? [] : configsIn(openAlone(tree, path));
    const fieldAt = (names: string) => config.map((one) => one.section(names)).find(({ exists }) => exists);
    const key = fieldAt(build.key);
    if (!key && !build.skips) return undefined;
    const named = build.config && fieldAt(build.config)?.text;
    const step = { ...emptyLayer(), tool, configs: named ? [resolvePath(cwd, named) ?? named] : undefined };
    if (!key || Boolean(key.value) !== build.skips) return step;
    const computed = isOpaque(key.value) ? [CHECKED] : undefined;
    return { ...step, computed, settings: { [CHECKED]: { level: 0, ...key.at } } };
  },
);

/** The tools that a build runs on the way, as `next build` checks types, and whether its config turns them off. */
function buildSteps(tree: Tree, { argv, cwd }: Command): BuildStep[] {
  const words = `${[nameOf(argv[0] ?? ''), ...argv.slice(1)].join(' ')} `;
  return BUILDS.filter(({ program }) => words.startsWith(`${program} `)).flatMap(
    ({ tool, program }) => readBuildStep(tree, tool, program, cwd) ?? [],
  );
}

function runsOf(tree: Tree, command: Command, site: string, isGate: boolean): Run[] {
  const { cwd: scope, at, argv, env } = command;
  // Merging the reports of shards runs no test, but it is where their coverage is held to the floor.
  const muted = argv.some((word) => /^--merge-?reports/i.test(word)) ? undefined : command.muted;
  if (muted?.neverRuns) return [];
  const callers = [...new Set(command.via.map((call) => call.at.path))];
  const run = { scope, site, isEnforced: isGate && !muted, text: argv.join(' '), at, callers, operands: [] };
  const pathsOf = (words: string[]): string[] => words.flatMap((word) => resolvePath(scope, word) ?? []);
  const direct = toolsRunBy(command).flatMap(([tool, args]): Run[] => {
    if (tool === 'node-test' && !args.includes('--test')) return [];
    const rustflags = tool === 'clippy' ? (env?.RUSTFLAGS?.split(/\s+/) ?? []) : [];
    const flags = readFlags({ tool, scope, base: scope, extend: emptyLayer }, [...rustflags, ...args], at);
    const { layer, followsReferences } = flags;
    const configs = tool === 'typescript' ? projectsOf(tree, scope, flags) : flags.configs && pathsOf(flags.configs);
    const operands = followsReferences || sensorToolOf(tool).kind === 'coverage' ? [] : pathsOf(flags.operands);
    return [{ ...run, ...layer, tool, configs, followsReferences, operands }];
  });
  return [...direct, ...buildSteps(tree, command).map((step) => ({ ...run, ...step }))];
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
        return own.flatMap((command) => runsOf(tree, command, `script ${name}`, false));
      }),
  );
});

/** Equal for a run and its unchanged later self. */
export const runKey = ({ tool, site, isEnforced, scope, text, settings }: Run): string =>
  JSON.stringify([
    tool,
    site,
    isEnforced,
    scope,
    text,
    Object.entries(settings).map(([facet, { level }]) => [facet, level]),
  ]);

export function readRuns(tree: Tree): Run[] {
  const gates = Object.entries({
    ci: readCi(tree).runs.map(({ command }) => command),
    'git-hooks': readGitHooks(tree).runs.map(({ command }) => command),
    verify: readVerifyRuns(tree).map(({ command }) => command),
  });
  const gated = gates.flatMap(([gate, commands]) => commands.flatMap((one) => runsOf(tree, one, gate, true)));
  // A script that a gate calls is judged as the gate runs it, with the flags that it adds.
  const isCalled = (run: Run): boolean =>
    gated.some(({ tool, at, text }) => tool === run.tool && at.path === run.at.path && text.startsWith(run.text));
  const scripts = findOwn(tree, '**/{package,composer}.json').flatMap((path) => readScriptRuns(tree, path));
  const all = [...gated, ...scripts.filter((run) => !isCalled(run))];
  return [...new Map(all.map((run) => [runKey(run), run])).values()];
}
