// The verify gate: which steps run, where, and what is remembered.
import { delimiter, dirname, join } from 'node:path';
import { unknownName } from '../formats/validate.ts';
import { type Repository, workTreeOf } from '../git/repository.ts';
import type { VerifyStep } from '../harness/config/config.ts';
import { isSelected } from '../patterns/glob.ts';
import { inCheckout, whatToBorrow, workingTreeIs } from './checkout.ts';
import { passesOn, recordRun, rememberPasses } from './record.ts';
import { type Exemptions, exemptionsOf, interruptible, notRun, type Progress, runSteps } from './schedule.ts';
import { isFailure, type Place, type StepResult } from './step.ts';

export interface Gate {
  repository: Repository;
  steps: readonly VerifyStep[];
  progress: Progress;
  /** The paths that the change touches, for the steps' `paths`. Undefined runs every step. */
  changed?: readonly string[];
  /** Whether an earlier pass on the same tree counts. */
  trustPasses: boolean;
}

/** With GIT_DIR or GIT_INDEX_FILE from the hook, a test that makes a repository would commit to the user's. */
async function environmentWithoutGit({ git }: Repository): Promise<NodeJS.ProcessEnv> {
  const local = await git.lines(['rev-parse', '--local-env-vars']);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !local.includes(name)));
}

/** This node comes last on PATH, for clients that start hooks without one. */
const placeAt = (cwd: string, env: NodeJS.ProcessEnv): Place => ({
  cwd,
  env: {
    ...env,
    PWD: cwd,
    PATH: [join(cwd, 'node_modules', '.bin'), env.PATH, dirname(process.execPath)].join(delimiter),
  },
});

function exemptionsIn(
  { repository, steps, progress, changed, trustPasses }: Gate,
  tree: string | undefined,
): Exemptions {
  const names = steps.map(({ name }) => name);
  const skipped = (process.env.HARNESS_GUARD_SKIP ?? '').split(',').flatMap((name) => name.trim() || []);
  for (const name of skipped)
    if (!names.includes(name)) progress.note(`HARNESS_GUARD_SKIP: ${unknownName('step', name, names)}`);
  const passes = tree && trustPasses ? passesOn(repository, tree) : [];
  return exemptionsOf(steps, ({ name, run, paths }) => {
    if (passes.includes(run)) return 'remembered';
    if (skipped.includes(name)) return 'skipped';
    return paths.length > 0 && changed && !changed.some((path) => isSelected(path, paths)) ? 'unaffected' : undefined;
  });
}

/** @param tree The tree that the results in `exact` are true of. */
function record(
  repository: Repository,
  started: number,
  results: StepResult[],
  tree: string | undefined,
  exact: StepResult[],
): void {
  const commands = (some: StepResult[]): string[] => some.map(({ run }) => run);
  const passed = exact.filter(({ outcome }) => outcome === 'passed');
  if (tree)
    rememberPasses(repository, tree, commands(passed), commands(exact.filter(({ outcome }) => outcome === 'failed')));
  const ran = results.filter(({ seconds }) => seconds > 0);
  if (ran.length === 0 || results.some(({ outcome }) => outcome === 'interrupted')) return;
  recordRun(repository, {
    at: Date.now(),
    passed: !results.some(isFailure),
    seconds: (Date.now() - started) / 1000,
    steps: ran.map((result) => ({ name: result.name, passed: !isFailure(result), seconds: result.seconds })),
  });
}

/** @param tree What the working tree is known to be. */
async function runInPlace(gate: Gate, exempt: Exemptions, tree: string | undefined): Promise<StepResult[]> {
  const { repository, steps, progress } = gate;
  const started = Date.now();
  const place = placeAt(workTreeOf(repository), await environmentWithoutGit(repository));
  const results = await interruptible((interrupt) => runSteps(steps, exempt, () => place, progress, interrupt));
  // A file edited meanwhile, by a step or by the user, leaves it open what was verified.
  record(repository, started, results, tree, tree && (await workingTreeIs(repository, tree)) ? results : []);
  return results;
}

const treeOf = ({ git }: Repository, commit: string): Promise<string> => git.line(['rev-parse', `${commit}^{tree}`]);

export async function verifyWorkingTree(gate: Gate): Promise<StepResult[]> {
  const { repository } = gate;
  const committed = repository.head && (await treeOf(repository, repository.head));
  const tree = committed && (await workingTreeIs(repository, committed)) ? committed : undefined;
  return runInPlace(gate, exemptionsIn(gate, tree), tree);
}

/** @param mounted The steps that run in a container, which sees only the working tree. */
export async function verifyCommit(gate: Gate, commit: string, mounted: readonly string[]): Promise<StepResult[]> {
  const { repository, steps, progress } = gate;
  const tree = await treeOf(repository, commit);
  const exempt = exemptionsIn(gate, tree);
  if (exempt.size === steps.length) return steps.map((step) => notRun(step, exempt.get(step.name) ?? 'skipped'));
  if (await workingTreeIs(repository, tree)) return runInPlace(gate, exempt, tree);

  const inPlace = (what: string, why: string): void =>
    progress.note(`${what} the working tree, not the pushed commit: ${why}.`);
  const borrowed = await whatToBorrow(repository, commit);
  if (borrowed.leak) {
    inPlace('Verifying', borrowed.leak);
    return runInPlace(gate, exempt, undefined);
  }
  for (const name of mounted.filter((one) => !exempt.has(one))) inPlace(`${name} verifies`, 'it runs in a container');

  const started = Date.now();
  const env = await environmentWithoutGit(repository);
  progress.note(`Verifying ${commit.slice(0, 12)} in a temporary checkout, since the working tree differs from it.`);
  // uv would otherwise point the borrowed environment at the checkout.
  const borrowedEnv = borrowed.dependencies.some((path) => path.endsWith('.venv')) ? { ...env, UV_NO_SYNC: '1' } : env;
  const results = await interruptible((interrupt) =>
    inCheckout(repository, { commit, borrowed, env }, (folder) => {
      const placeOf = ({ name }: VerifyStep): Place =>
        mounted.includes(name) ? placeAt(workTreeOf(repository), env) : placeAt(folder, borrowedEnv);
      return runSteps(steps, exempt, placeOf, progress, interrupt);
    }),
  );
  record(
    repository,
    started,
    results,
    tree,
    results.filter(({ name }) => !mounted.includes(name)),
  );
  return results;
}
