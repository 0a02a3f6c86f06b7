// The test runners that the gates run, each with what its config selects.
import { createHash } from 'node:crypto';
import { groupBy } from '../../base/group-by.ts';
import type { Location } from '../../base/location.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import { readCall } from '../../shell/call.ts';
import { programOf } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { CheckRun } from '../check-run.ts';
import { readAgentChecks } from '../checks/agent-checks.ts';
import { checksIn } from '../checks/index.ts';
import { readCi } from '../ci/index.ts';
import type { Check } from '../facts/check.ts';
import { readGitHooks } from '../git-hooks/index.ts';
import { readVerifyRuns } from '../verify-steps.ts';
import { cargo } from './runners/cargo.ts';
import { dotnet } from './runners/dotnet.ts';
import { go } from './runners/go.ts';
import { gradle } from './runners/gradle.ts';
import { jest } from './runners/jest.ts';
import { maven } from './runners/maven.ts';
import { phpunit } from './runners/phpunit.ts';
import { pytest } from './runners/pytest.ts';
import { rspec } from './runners/rspec.ts';
import { vitest } from './runners/vitest.ts';
import {
  below,
  compileSuites,
  type Filter,
  including,
  meaningOf,
  type Origin,
  type PathRule,
  type Runner,
  type RunnerCall,
} from './selection.ts';
import { tagsExcludedBy } from './tags.ts';

/** By the tool's name in the catalog. */
export const RUNNERS: Readonly<Record<string, Runner | undefined>> = {
  vitest,
  jest,
  pytest,
  'go test': go,
  'cargo test': cargo,
  rspec,
  phpunit,
  pest: phpunit,
  'artisan test': phpunit,
  gradle,
  'mvn test': maven,
  'dotnet test': dotnet,
};

/** These bring a config of their own. */
const WRAPPERS = ['react-scripts', 'craco', 'vue-cli-service'];
const OFF = /^(0|false|no|off)$/i;

export interface TestRun extends RunnerCall {
  tool: string;
  gate: Check['gate'];
  /** The step that runs it. */
  at: Location;
  /** Changes when what its config selects does. Undefined for a runner whose config is not read. */
  fingerprint?: string;
  /** It leaves out the tests that have one of these markers, tags or groups. */
  excludedTags: string[];
}

/** A workspace's selection is large, so only this is cached. */
const summaryOf = derived(
  'test selection',
  (tree, tool: string, call: string): { fingerprint: string; tags: string[] } => {
    const selection = RUNNERS[tool]?.read(tree, JSON.parse(call));
    return {
      fingerprint: createHash('sha256').update(meaningOf(selection)).digest('hex').slice(0, 16),
      tags: selection?.filters.flatMap(({ word }) => word ?? []) ?? [],
    };
  },
);

/** Apart from the runs, which are read again whenever a line of a pipeline moves. */
const pathsGivenTo = derived('test paths', (tree, command: string) => readCall(tree, JSON.parse(command)).paths);

/** A hook runs on any machine of the team. */
const systemsOf = ({ gate, legs = [''] }: Check): RunnerCall['systems'] =>
  gate === 'ci'
    ? legs.map((leg) => (['Windows', 'macOS'] as const).find((system) => leg.includes(system)) ?? 'Linux')
    : ['Linux', 'macOS'];

/** @param alike The checks that make the same call in one gate. */
function runOf(tree: Tree, alike: [Check, ...Check[]]): TestRun {
  const [{ command, gate, step }] = alike;
  const systems = [...new Set(alike.flatMap(systemsOf))].sort();
  const { cwd, argv, file, test, env = {} } = command;
  // These tasks of Gradle run `test`, and no other is read.
  const tool = command.tool.replace(/^gradle (.*[ :])?(test|check|build)\b.*/, 'gradle');
  const paths = pathsGivenTo(tree, JSON.stringify({ cwd, argv, file, test, tool: command.tool }));
  const isGivenNone = paths.length === 1 && paths[0] === cwd && !argv.includes('.');
  const variables = Object.keys(env)
    .filter((name) => !OFF.test(env[name] ?? ''))
    .sort();
  const call: RunnerCall = { cwd, args: argv.slice(1), paths: isGivenNone ? [] : paths, variables, systems };
  const isRead = RUNNERS[tool] && !WRAPPERS.includes(programOf(argv[0] ?? ''));
  const { fingerprint, tags = [] } = isRead ? summaryOf(tree, tool, JSON.stringify(call)) : {};
  return {
    ...call,
    tool,
    gate,
    at: step.at,
    fingerprint,
    excludedTags: [...tags, ...tagsExcludedBy(call.args)],
  };
}

export const readTestRuns = derived('test runs', (tree): TestRun[] => {
  const testsIn = (gate: Check['gate'], runs: readonly CheckRun[]): Check[] =>
    checksIn(
      gate,
      runs.filter(({ command }) => command.kinds.includes('test') && !command.muted),
    ).filter(({ kind }) => kind === 'test');
  const checks = [
    ...testsIn('ci', readCi(tree).runs),
    ...testsIn('git-hooks', readGitHooks(tree).runs),
    ...testsIn('verify', readVerifyRuns(tree)),
    ...testsIn('agent-hooks', readAgentChecks(tree)),
  ];
  const calls = groupBy(checks, ({ gate, command: { cwd, argv, env } }) => JSON.stringify([gate, cwd, argv, env]));
  return [...calls.values()].map((alike) => runOf(tree, alike));
});

/** What one run takes. */
export interface Selector {
  filters: Filter[];
  isComputed: boolean;
  /** Undefined if it takes the file, else what keeps that out, likeliest first. */
  obstaclesTo(path: string): (Origin & Partial<PathRule>)[] | undefined;
}

export function selectorOf(tree: Tree, run: TestRun): Selector {
  const runner = RUNNERS[run.tool];
  if (!runner || !run.fingerprint) return { filters: [], isComputed: true, obstaclesTo: () => [] };
  const selection = runner.read(tree, run);
  // The other runners take their paths into account themselves, or are given a project.
  const isNarrowed = run.paths.length > 0 && [vitest, jest].includes(runner);
  const given = isNarrowed ? [including({ key: 'its arguments', at: run.at }, below(run.paths))] : [];
  const brokenRules = compileSuites(selection.suites.map((rules) => [...rules, ...given]));
  const leavesOut = runner.leavesOut?.(tree, selection);
  function byContent(path: string): Origin[] | undefined {
    const origin = leavesOut?.(path);
    return origin && [origin];
  }
  return {
    filters: selection.filters,
    isComputed: selection.filters.some(({ isComputed }) => isComputed),
    obstaclesTo: (path) => (matchesGlob(path, runner.files) ? (brokenRules(path) ?? byContent(path)) : []),
  };
}

export const hasTests = (tree: Tree, { tool }: TestRun, path: string): boolean =>
  RUNNERS[tool]?.hasTests.test(tree.textIfAny(path) ?? '') ?? false;
