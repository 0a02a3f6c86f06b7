// One row of "status": where a repository stands at its checked-out commit.
import { join } from 'node:path';
import type { AcceptedLoss } from '../baseline/accepted.ts';
import { readBaseline } from '../baseline/baseline.ts';
import { acceptedLossesOf } from '../baseline/restored.ts';
import { parseJson } from '../formats/json.ts';
import { stringOf, valueAt } from '../formats/values.ts';
import { openRepository, type Repository } from '../git/repository.ts';
import { readParts } from '../harness/harness.ts';
import { isRunnable, stateOnDisk } from '../install/file-state.ts';
import { realPath } from '../install/plan.ts';
import { openScene } from '../install/scene.ts';
import { LEVEL } from '../judge/score/names.ts';
import { SCORED_PARTS, scoreOf } from '../score/score.ts';
import { Snapshots } from '../snapshot/snapshots.ts';
import type { Tree } from '../snapshot/tree.ts';
import { examineHooks } from './diagnose.ts';

type Loss = Pick<AcceptedLoss, 'protection' | 'reason' | 'until'>;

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
}

function pinnedVersion(tree: Tree): string | undefined {
  const { jobs, tarballs } = readParts(tree, ['enforcement']).enforcement;
  const manifest = tree.parse('package.json', parseJson)?.data;
  const wanted = ['devDependencies', 'dependencies'].map((key) => stringOf(valueAt(manifest, [key, 'harness-guard'])));
  const pins = [...tarballs, ...jobs.map(({ pin }) => pin?.text), ...wanted];
  return pins.map((pin) => /\d+\.\d+\.\d+/.exec(pin ?? '')?.[0]).find(Boolean);
}

function hasServerHook({ commonDir }: Repository): boolean {
  const hook = stateOnDisk(realPath(join(commonDir, 'hooks', 'pre-receive')));
  return isRunnable(hook) && /^[^#\n]*\bhook pre-receive\b/m.test(String(hook.content));
}

async function localHooks(snapshots: Snapshots): Promise<{ areLive: boolean; version?: string }> {
  if (!snapshots.repository.top) return { areLive: false };
  const workingTree = await snapshots.workingTree();
  const { hooks, version } = await examineHooks(await openScene(snapshots.repository, workingTree), workingTree, '');
  return { areLive: hooks.every(({ live }) => live), version };
}

const shownLoss = ({ protection, reason, until }: AcceptedLoss): Loss => ({ protection, reason, until });

export async function statusOf(path: string, today: string): Promise<Status> {
  const repository = await openRepository(realPath(path));
  const snapshots = new Snapshots(repository);
  const head = await snapshots.head();
  const { harness, baseline, pinned } = await head.read((tree) => ({
    harness: readParts(tree, SCORED_PARTS),
    baseline: readBaseline(tree),
    pinned: pinnedVersion(tree),
  }));
  const { accepted, overdue } = await acceptedLossesOf(snapshots, head, today);
  const hooks = await localHooks(snapshots);
  await snapshots.remember(head);

  const inCi = harness.ci.runs.some(({ command }) => command.tool === 'harness-guard' && !command.muted);
  const places = { hooks: hooks.areLive, ci: inCi, server: hasServerHook(repository) };
  const liveIn = baseline.state === 'retired' ? [] : (['hooks', 'ci', 'server'] as const).filter((one) => places[one]);
  return {
    path,
    level: {
      current: scoreOf(harness).level,
      baseline: baseline.state === 'recorded' ? Number(baseline.floor[LEVEL] ?? 0) : undefined,
    },
    baseline: baseline.state,
    version: hooks.version ?? pinned,
    live: liveIn.length > 0,
    liveIn,
    accepted: accepted.map(shownLoss),
    overdue: overdue.map(shownLoss),
  };
}
