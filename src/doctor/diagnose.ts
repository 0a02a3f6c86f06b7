import { groupBy } from '../base/group-by.ts';
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { standingOf } from '../baseline/standing.ts';
import type { Repository } from '../git/repository.ts';
import { readGitHooks } from '../harness/git-hooks/index.ts';
import { HOOKS, type Hook } from '../install/hook-script.ts';
import { detectManager, whyIdle } from '../install/managers/index.ts';
import { LOCAL_CONFIGS } from '../install/managers/lefthook.ts';
import type { Scene } from '../install/managers/manager.ts';
import { openScene } from '../install/scene.ts';
import { sharedFolderProblem } from '../install/wiring.ts';
import { listed } from '../report/findings/lists.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { Snapshots } from '../snapshot/snapshots.ts';
import { agentHookProblems } from './agent-hooks.ts';
import { agentProblems } from './agents.ts';
import { type Checkouts, examineCheckouts } from './checkouts.ts';
import { enforcementProblems } from './enforcement.ts';
import { baselineProblems, gateProblems } from './floor.ts';
import { guidanceProblems } from './guidance.ts';
import { idleProblems } from './idle.ts';
import { error, type Problem, warning, worstFirst } from './problem.ts';
import { type Route, routeOf, shown } from './routes.ts';
import { recordedNodeProblem, tryRunner } from './runners.ts';
import { type Unread, unreadIn } from './unread.ts';

export interface Diagnosis {
  /** Every hook reaches a guard that starts and can refuse. */
  live: boolean;
  manager: string;
  hooksPath: string;
  hooks: { name: Hook; live: boolean; runs: string[] }[];
  problems: Problem[];
  unread: Unread[];
  checkouts: Checkouts;
}

const isError = (problem: Problem | undefined): boolean => problem?.severity === 'error';

/** Hooks with the same fault make one problem, at the first of them. */
function routeProblems(routes: readonly Route[]): Problem[] {
  const faults = routes.flatMap(({ hook, problem }) => (problem ? { hook, problem } : []));
  const alike = groupBy(faults, ({ hook, problem }) =>
    problem.message.replace(` ${hook} hook`, '').replace(` at ${hook}`, ''),
  );
  return [...alike.values()].map(([{ hook, problem }, ...others]) => {
    const hooks = listed([hook, ...others.map((one) => one.hook)], 'or');
    return { ...problem, message: problem.message.replace(new RegExp(`${hook}(?= hook|:)`), hooks) };
  });
}

export function examineHooks(
  scene: Scene,
  workingTree: Snapshot,
  self: string,
): Pick<Diagnosis, 'hooks' | 'problems'> & { version?: string } {
  const install = `Run "${self} install".`;
  // Git ignores these files, and lefthook obeys them.
  const local = Object.fromEntries(LOCAL_CONFIGS.map((path) => [path, scene.plan.read(path)]));
  const { runs } = workingTree.withEdits(local).read(readGitHooks);
  const routes = HOOKS.map((hook) => routeOf({ scene, runs, install }, hook));
  const runners = [...new Set(routes.flatMap(({ runner }) => runner ?? []))];
  const starts = new Map(runners.map((runner) => [runner, tryRunner(scene, runner, install)]));
  const hooks = routes.map(({ hook, files, runner, problem }) => ({
    name: hook,
    live: !isError(problem) && !isError(starts.get(runner ?? '')?.problem),
    runs: [...files, ...(runner ? [runner] : [])].map((path) => shown(scene, path)),
  }));
  if (scene.hooks.kind === 'shared' && hooks.some(({ live }) => !live)) {
    const { message, fix = '' } = sharedFolderProblem(scene);
    return { hooks, problems: [error('hook/shared-folder', message, fix)] };
  }
  const node = runners.length > 0 ? recordedNodeProblem(scene, install) : undefined;
  return {
    hooks,
    problems: [
      ...routeProblems(routes),
      ...[...starts.values(), { problem: node }].flatMap(({ problem }) => problem ?? []),
    ],
    version: [...starts.values()][0]?.version,
  };
}

/** @param self The command that runs this guard. */
export async function diagnose(repository: Repository, self: string): Promise<Diagnosis> {
  const snapshots = new Snapshots(repository);
  const workingTree = snapshots.workingTree();
  const scene = await openScene(repository, workingTree);
  const wiring = examineHooks(scene, workingTree, self);
  const standing = await standingOf(snapshots, workingTree);
  const isCommitted = snapshots.head().tree().has(BASELINE_PATH);
  const { manager } = detectManager(scene);
  const idle = whyIdle(scene, manager);
  // The first "install" wires the hooks, and also writes the baseline and the config.
  const isNew = standing.state.baseline.state === 'missing' && wiring.hooks.every(({ live }) => !live);
  const all = [
    ...wiring.problems,
    ...agentProblems(scene, self),
    ...(idle ? [warning('manager/not-set-up', idle, manager.setUp)] : []),
    ...baselineProblems(standing, isCommitted, self),
    ...enforcementProblems(standing.state.harness.enforcement, self),
    ...workingTree.read((tree) => idleProblems(tree, standing.state.harness)),
    ...agentHookProblems(standing.state.harness.agentHooks),
    ...gateProblems(repository, standing.state),
    ...workingTree.read((tree) => guidanceProblems(tree, scene.top, standing.state.harness)),
  ].filter(({ id }) => !isNew || !['baseline/missing', 'verify/no-step'].includes(id));
  const problems = [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
  return {
    live: !problems.some(isError),
    manager: idle ? 'plain' : manager.name,
    hooksPath: shown(scene, scene.hooks.path),
    hooks: wiring.hooks,
    checkouts: await examineCheckouts(repository, self),
    problems: worstFirst(problems),
    unread: workingTree.read((tree) => unreadIn(tree, standing.state)),
  };
}
