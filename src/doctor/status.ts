// One row of "status": where a repository stands at its checked-out commit.
import { join } from 'node:path';
import type { AcceptedLoss } from '../baseline/accepted.ts';
import { readBaseline } from '../baseline/baseline.ts';
import { acceptedLossesOf } from '../baseline/restored.ts';
import { readAccepted } from '../baseline/stored/accepted-files.ts';
import { parseJson } from '../formats/json.ts';
import { describeProblem } from '../formats/validate.ts';
import { stringOf, valueAt } from '../formats/values.ts';
import { openRepository, type Repository } from '../git/repository.ts';
import { WORKFLOWS } from '../harness/ci/github/triggers.ts';
import { readCi } from '../harness/ci/index.ts';
import { readConfig } from '../harness/config/config.ts';
import { readEnforcement } from '../harness/enforcement/index.ts';
import { isRunnable, stateOnDisk } from '../install/file-state.ts';
import { realPath } from '../install/plan.ts';
import { openScene } from '../install/scene.ts';
import { LEVEL } from '../judge/score/names.ts';
import { levelOf } from '../score/level.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { Snapshots } from '../snapshot/snapshots.ts';
import type { Tree } from '../snapshot/tree.ts';
import { examineHooks } from './diagnose.ts';

type Loss = Pick<AcceptedLoss, 'protection' | 'reason' | 'until' | 'file'>;

export interface Status {
  path: string;
  /** `baseline` is left out unless one is recorded. */
  level: { current: number; baseline?: number };
  baseline: 'recorded' | 'missing' | 'broken' | 'retired';
  /** What this clone's hooks run, else what the repository pins. */
  version?: string;
  live: boolean;
  liveIn: ('hooks' | 'ci' | 'server')[];
  accepted: Loss[];
  overdue: Loss[];
  /** Each of the guard's own files that cannot be used, with the cause. The row leaves out what it holds. */
  problems: string[];
}

function pinnedVersion(tree: Tree): string | undefined {
  const { jobs, tarballs } = readEnforcement(tree);
  const manifest = tree.parse('package.json', parseJson)?.data;
  const wanted = ['devDependencies', 'dependencies'].map((key) => stringOf(valueAt(manifest, [key, 'harness-guard'])));
  const pins = [...tarballs, ...jobs.map(({ pin }) => pin?.text), ...wanted];
  return pins.map((pin) => /\d+\.\d+\.\d+/.exec(pin ?? '')?.[0]).find(Boolean);
}

function problemsIn(tree: Tree): string[] {
  const baseline = readBaseline(tree);
  return [
    ...(baseline.state === 'broken' ? [baseline.problem] : []),
    ...readAccepted(tree).problems,
    readConfig(tree).problem ?? [],
  ]
    .flat()
    .map(describeProblem);
}

/** Of the GitHub workflows, only those that name the guard, or call another one, are traced. */
function runsInCi(head: Snapshot): boolean {
  const { jobs } = head.read(readEnforcement);
  if (jobs.length === 0 || jobs.some(({ isRemote }) => isRemote)) return jobs.length > 0;
  const others = head.read((tree) =>
    tree.glob(WORKFLOWS).filter((path) => !/harness-guard|\.\/\.github\/workflows\//.test(tree.text(path) ?? '')),
  );
  const { runs } = head.with(others.map((path) => ({ path }))).read(readCi);
  return runs.some(({ command }) => command.tool === 'harness-guard' && !command.muted);
}

function hasServerHook({ commonDir }: Repository): boolean {
  const hook = stateOnDisk(realPath(join(commonDir, 'hooks', 'pre-receive')));
  return isRunnable(hook) && /^[^#\n]*\bhook pre-receive\b/m.test(String(hook.content));
}

async function localHooks(snapshots: Snapshots): Promise<{ areLive: boolean; version?: string }> {
  if (!snapshots.repository.top) return { areLive: false };
  const workingTree = snapshots.workingTree();
  const { hooks, version } = examineHooks(await openScene(snapshots.repository, workingTree), workingTree, '');
  return { areLive: hooks.every(({ live }) => live), version };
}

const shownLoss = ({ protection, reason, until, file }: AcceptedLoss): Loss => ({ protection, reason, until, file });

export async function statusOf(path: string, today: string): Promise<Status> {
  const repository = await openRepository(realPath(path));
  const snapshots = new Snapshots(repository);
  const head = snapshots.head();
  const { baseline, pinned, problems } = head.read((tree) => ({
    problems: problemsIn(tree),
    baseline: readBaseline(tree),
    pinned: pinnedVersion(tree),
  }));
  const { accepted, overdue } = await acceptedLossesOf(snapshots, head, today);
  const level = levelOf(head);
  const hooks = await localHooks(snapshots);
  snapshots.remember(head);

  const places = { hooks: hooks.areLive, ci: runsInCi(head), server: hasServerHook(repository) };
  const liveIn = baseline.state === 'retired' ? [] : (['hooks', 'ci', 'server'] as const).filter((one) => places[one]);
  return {
    path,
    level: {
      current: level,
      baseline: baseline.state === 'recorded' ? Number(baseline.floor[LEVEL] ?? 0) : undefined,
    },
    baseline: baseline.state,
    version: hooks.version ?? pinned,
    live: liveIn.length > 0,
    liveIn,
    accepted: accepted.map(shownLoss),
    overdue: overdue.map(shownLoss),
    problems,
  };
}
