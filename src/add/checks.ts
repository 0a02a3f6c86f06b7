import type { CheckKind } from '../shell/command.ts';
import { traceCommands } from '../shell/trace.ts';
import type { Tree } from '../snapshot/tree.ts';
import { type ProposedStep, proposeSteps } from '../verify/proposals/propose.ts';

export const TITLES: Partial<Record<CheckKind, string>> = {
  format: 'Format',
  lint: 'Lint',
  types: 'Types',
  test: 'Tests',
  build: 'Build',
};

const ORDER = Object.keys(TITLES);

/** The checks that the repository really has, quickest kind first. */
export const checksOf = (tree: Tree): ProposedStep[] =>
  proposeSteps(tree, { beforePush: false }).steps.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

/** One command may do several kinds of check. */
export const kindsDoneBy = (tree: Tree, checks: readonly ProposedStep[]): CheckKind[] =>
  checks
    .flatMap(({ run }) => traceCommands(tree, { text: run, at: { path: '' }, cwd: '' }))
    .flatMap(({ kinds }) => kinds);

/** The commands that prove a change, with no set-up of their own. */
export const provingCommands = (checks: readonly ProposedStep[]): string[] =>
  checks.filter(({ leftOut }) => !leftOut).map(({ run }) => run);
