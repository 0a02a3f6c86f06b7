import { unknownName } from '../formats/validate.ts';
import type { Repository } from '../git/repository.ts';
import type { FileRecord } from '../git/work-trees.ts';
import type { VerifyStep } from '../harness/config/model.ts';
import { isProse } from './checkout/ignored.ts';
import { digestOf, type Inputs, inputsOf, withNeeds } from './inputs.ts';
import { readPasses, rememberPasses } from './record.ts';
import { type Exemptions, exemptionsOf, notRun, type Progress } from './schedule.ts';
import type { StepResult } from './step.ts';

export interface Gate {
  repository: Repository;
  steps: readonly VerifyStep[];
  progress: Progress;
  /** The paths that the change touches, for the steps' `paths`. Undefined runs every step. */
  changed?: readonly string[];
  /** Whether an earlier pass on the same content counts. */
  trustPasses: boolean;
}

export interface Plan {
  inputs: Map<string, Inputs>;
  exempt: Exemptions;
  /** The git tree that the files are, if they are one. */
  tree?: string;
}

/** A second name for a pass, which a push can look up without listing the commit's files. */
const treeKey = (tree: string, step: VerifyStep): string => `${tree} ${digestOf(step.run)}`;

export function planOf(
  { repository, steps, progress, changed, trustPasses }: Gate,
  files: readonly FileRecord[],
  tree?: string,
): Plan {
  const names = steps.map(({ name }) => name);
  const skipped = (process.env.HARNESS_GUARD_SKIP ?? '').split(',').flatMap((name) => name.trim() || []);
  for (const name of skipped) {
    if (!names.includes(name)) progress.note(`HARNESS_GUARD_SKIP: ${unknownName('step', name, names)}`);
  }
  const inputs = inputsOf(steps, files);
  const passes = trustPasses ? readPasses(repository) : [];
  const exempt = exemptionsOf(steps, ({ name, paths, at }) => {
    const { key, wholeKey, includes, isEmpty } = inputs.get(name) as Inputs;
    if (isEmpty) progress.note(`No file matches the paths of ${name}.`);
    if (skipped.includes(name)) return 'skipped';
    if (passes.includes(key) || passes.includes(wholeKey)) return 'remembered';
    // The file that defines the step may have changed what it runs.
    const isAffected = !changed || paths.length === 0 || changed.some((path) => path === at.path || includes(path));
    return isAffected ? undefined : 'unaffected';
  });
  return { inputs, exempt, tree };
}

interface Doubts {
  /** What changed while the steps ran, which leaves it open what they saw. */
  edited?: string[];
  /** Such a file may have saved a step whose paths do not list it. */
  uncommitted?: string[];
}

export function remember(
  { repository, steps }: Gate,
  plan: Plan,
  results: StepResult[],
  { edited = [], uncommitted = [] }: Doubts = {},
): void {
  const passed: string[] = [];
  const failed: string[] = [];
  for (const [index, step] of steps.entries()) {
    const { key, wholeKey, includes } = plan.inputs.get(step.name) as Inputs;
    const exactKeys = plan.tree ? [wholeKey, treeKey(plan.tree, step)] : [wholeKey];
    const outcome = results[index]?.outcome;
    if (outcome === 'failed' || outcome === 'timed out') failed.push(key, ...exactKeys);
    const ranWhole = withNeeds(step, steps).every(({ name }) => !plan.exempt.has(name));
    if (outcome !== 'passed' || !ranWhole || edited.some(includes)) continue;
    passed.push(...exactKeys, ...(uncommitted.every((path) => includes(path) || isProse(path)) ? [key] : []));
  }
  rememberPasses(repository, { passed: [...new Set(passed)], failed });
}

export function exempted({ steps, progress }: Gate, { exempt }: Pick<Plan, 'exempt'>): StepResult[] | undefined {
  if (exempt.size < steps.length) return undefined;
  const results = steps.map((step) => notRun(step, exempt.get(step.name) ?? 'skipped'));
  for (const result of results) progress.finished(result);
  return results;
}

/** The results, if every step has passed on this very tree. */
export function passedOnTree(gate: Gate, tree: string): StepResult[] | undefined {
  const passes = readPasses(gate.repository);
  const exempt = exemptionsOf(gate.steps, (step) => (passes.includes(treeKey(tree, step)) ? 'remembered' : undefined));
  return exempted(gate, { exempt });
}
