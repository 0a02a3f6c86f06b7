// The verify gate: where the steps run. In place if the working tree is the commit, else in the guard's own checkout.
import { delimiter, dirname, join } from 'node:path';
import { type FileRecord, filesOfCommit, pathOfRecord, treeOf } from '../git/work-trees.ts';
import { allAffected } from './affected.ts';
import type { Omission } from './checkout/ignored.ts';
import { prepareCheckout } from './checkout/prepare.ts';
import { removeLeftovers, Slot } from './checkout/store.ts';
import { exempted, type Gate, type Plan, passedOnTree, planOf, remember } from './plan.ts';
import { recordRun } from './record.ts';
import { interruptible, runSteps } from './schedule.ts';
import { isFailure, type Place, type StepResult } from './step.ts';
import { examineWorkingTree, filesOnDisk, sharesDependencies, type WorkingTree } from './working-tree.ts';

/** Why the steps would run the working tree's code, even from a checkout. */
export type Obstacle = { steps: string[]; differing: string[] } & (
  | { is: 'container' }
  | { is: 'editable install'; file: string }
);

export interface CommitResult {
  results: StepResult[];
  /** Set when the steps ran in the guard's checkout: how the working tree differs from it. */
  checkout?: { folder: string; edited: string[]; untracked: string[]; omissions: Omission[] };
  /** Set when no step ran, and the commit is not verified. */
  obstacle?: Obstacle;
}

export const hasPassed = ({ results, obstacle }: CommitResult): boolean => !obstacle && !results.some(isFailure);

/** This node comes last on PATH, for clients that start hooks without one. */
const placeAt = (cwd: string, env: NodeJS.ProcessEnv): Place => ({
  cwd,
  env: {
    ...env,
    PWD: cwd,
    PATH: [join(cwd, 'node_modules', '.bin'), env.PATH, dirname(process.execPath)].join(delimiter),
  },
});

async function run(gate: Gate, { exempt }: Plan, place: Place): Promise<StepResult[]> {
  const started = Date.now();
  const env = { ...place.env, ...allAffected(gate.repository.emptyTree) };
  const results = await interruptible((interrupt) =>
    runSteps(gate.steps, exempt, { ...place, env }, gate.progress, interrupt),
  );
  recordRun(gate.repository, started, results);
  return results;
}

/** Runs the steps on the files as they are. A pass holds for a later commit of the same content. */
export async function verifyWorkingTree(gate: Gate): Promise<StepResult[]> {
  const { repository } = gate;
  const base = repository.head ?? repository.emptyTree;
  const [committed, user] = await Promise.all([filesOfCommit(repository, base), examineWorkingTree(repository, base)]);
  removeLeftovers(user.top);
  const files = await filesOnDisk(repository, committed, user);
  const plan = planOf(gate, files, files === committed ? await treeOf(repository, base) : undefined);
  const unneeded = exempted(gate, plan);
  if (unneeded) return unneeded;

  const results = await run(gate, plan, placeAt(user.top, user.env));
  if (sharesDependencies(user)) return results;
  const later = await examineWorkingTree(repository, base);
  // A report that a step wrote is no input.
  const after = await filesOnDisk(repository, committed, { ...later, untracked: user.untracked });
  const [then, now] = [new Set(files), new Set(after)];
  const edited = [...files.filter((one) => !now.has(one)), ...after.filter((one) => !then.has(one))];
  remember(gate, plan, results, {
    edited: edited.map(pathOfRecord),
    uncommitted: [...user.tracked, ...user.untracked],
  });
  return results;
}

async function runInCheckout(
  gate: Gate,
  plan: Plan,
  user: WorkingTree,
  commit: { commit: string; records: FileRecord[] },
): Promise<CommitResult> {
  const slot = Slot.claim([user.top, ...user.otherWorkTrees]);
  try {
    const wait = slot.isNew() ? ' It copies your dependencies, which is slow only this first time.' : '';
    gate.progress.note(`Verifying ${commit.commit.slice(0, 12)} in the guard's own checkout.${wait}`);
    const commands = gate.steps.map((step) => step.run);
    const { folder, env, relocation, omissions, editable } = prepareCheckout(slot, user, commit, commands);
    const steps = gate.steps.flatMap(({ name }) => (plan.exempt.has(name) ? [] : name));
    if (editable) return { results: [], obstacle: { is: 'editable install', steps, ...editable } };
    const results = await run(gate, plan, { ...placeAt(folder, env), relocate: (text) => relocation.text(text) });
    remember(gate, plan, results);
    return { results, checkout: { folder, edited: user.tracked, untracked: user.untracked, omissions } };
  } finally {
    slot.release();
  }
}

/** @param mounted The steps that run in a container which has the working tree mounted. */
export async function verifyCommit(gate: Gate, commit: string, mounted: readonly string[]): Promise<CommitResult> {
  const { repository, progress } = gate;
  const tree = await treeOf(repository, commit);
  const known = passedOnTree(gate, tree);
  if (known) return { results: known };
  const records = await filesOfCommit(repository, commit);
  const plan = planOf(gate, records, tree);
  const unneeded = exempted(gate, plan);
  if (unneeded) return { results: unneeded };

  const inContainer = mounted.filter((name) => !plan.exempt.has(name));
  let user = await examineWorkingTree(repository, commit);
  removeLeftovers(user.top);
  const isCommit = user.tracked.length + user.untracked.length === 0;
  if (isCommit && (inContainer.length > 0 || !sharesDependencies(user))) {
    const results = await run(gate, plan, placeAt(user.top, user.env));
    user = await examineWorkingTree(repository, commit);
    const inputs = [...plan.inputs].flatMap(([name, { includes }]) => (plan.exempt.has(name) ? [] : includes));
    const edited = user.tracked.find((path) => inputs.some((includes) => includes(path)));
    if (!edited || results.some(isFailure)) {
      remember(gate, plan, results, { edited: user.tracked });
      return { results };
    }
    progress.note(`${edited} changed while the steps ran, so they may not have seen the commit.`);
  }
  if (inContainer.length === 0) return runInCheckout(gate, plan, user, { commit, records });
  return {
    results: [],
    obstacle: { is: 'container', steps: inContainer, differing: [...user.tracked, ...user.untracked] },
  };
}
