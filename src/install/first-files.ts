// The first config and baseline. Neither is ever written over one that exists.

import { isAbsolute } from 'node:path';
import { BASELINE_PATH, CONFIG_PATH } from '../base/guard-paths.ts';
import { placeOf } from '../base/text.ts';
import { readBaseline } from '../baseline/baseline.ts';
import { firstBaseline } from '../baseline/update/plan.ts';
import type { Repository } from '../git/repository.ts';
import { ignoredAmong } from '../git/stage.ts';
import { readConfig } from '../harness/config/config.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { firstConfig, type Proposal, proposeSteps } from '../verify/proposals/propose.ts';
import { isRunnable } from './file-state.ts';
import type { Plan } from './plan.ts';

/** The working tree as it will be, so that the baseline records the wiring too. */
async function withPlan(snapshot: Snapshot, plan: Plan, repository: Repository): Promise<Snapshot> {
  const inWorkTree = plan.edits().filter(({ path }) => !isAbsolute(path));
  // No commit will hold a file that git ignores, so recording it would start the repository below its baseline.
  const ignored = await ignoredAmong(
    repository,
    inWorkTree.flatMap(({ path }) => (snapshot.listing.get(path) ? [] : path)),
  );
  const committed = inWorkTree.filter(({ path }) => !ignored.includes(path));
  return snapshot.with(
    committed.map((edit) => {
      const mode = edit.link ? 'link' : isRunnable(edit) ? 'executable' : 'file';
      const after = edit.content === undefined ? undefined : snapshot.blobs.proposed(edit.content.toString(), mode);
      return { path: edit.path, after };
    }),
  );
}

function noteFaults(plan: Plan, workingTree: Snapshot): void {
  const [baseline, config] = [workingTree.read(readBaseline), workingTree.read(readConfig)];
  for (const problem of [baseline.state === 'broken' && baseline.problem, config.problem]) {
    if (problem) plan.notes.push(`Repair ${placeOf(problem)}: ${problem.message}`);
  }
  if (baseline.state === 'retired') {
    plan.notes.push(`The guard was retired here (${baseline.reason}). "baseline update" sets a new floor.`);
  }
}

/** Resolves to the verify steps, if the config is new. */
export async function planFirstFiles(
  plan: Plan,
  workingTree: Snapshot,
  head: Snapshot,
  repository: Repository,
): Promise<Proposal | undefined> {
  const [onDisk, committed] = [workingTree.tree(), head.tree()];
  const wasRetired = head.read(readBaseline).state === 'retired';
  const isNew = (path: string): boolean => {
    if (onDisk.has(path) || plan.state(path).content !== undefined) return false;
    if (!committed.has(path) || wasRetired) return true;
    plan.notes.push(`${path} is committed, but not on disk. Run "git restore --source=HEAD ${path}".`);
    return false;
  };
  noteFaults(plan, workingTree);
  const proposal = isNew(CONFIG_PATH) ? (await withPlan(workingTree, plan, repository)).read(proposeSteps) : undefined;
  if (proposal) plan.write(CONFIG_PATH, firstConfig(proposal));
  if (isNew(BASELINE_PATH)) plan.write(BASELINE_PATH, firstBaseline(await withPlan(workingTree, plan, repository)));
  return proposal;
}
