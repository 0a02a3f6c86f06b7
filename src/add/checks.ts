import type { CheckKind } from '../shell/command.ts';
import type { Tree } from '../snapshot/tree.ts';
import { type ProposedStep, proposeSteps } from '../verify/propose.ts';

export const TITLES: Partial<Record<CheckKind, string>> = {
  format: 'Format',
  lint: 'Lint',
  types: 'Types',
  test: 'Tests',
  build: 'Build',
};

const ORDER = Object.keys(TITLES);

/** The checks that the repository really has, quickest kind first. One that a git hook runs is a check like any other. */
export const checksOf = (tree: Tree): ProposedStep[] =>
  proposeSteps(tree)
    .steps.map((step) => (step.leftOut?.includes('hook runs') ? { ...step, leftOut: undefined } : step))
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));

/** The commands that prove a change, with no set-up of their own. */
export const provingCommands = (checks: readonly ProposedStep[]): string[] =>
  checks.filter(({ leftOut }) => !leftOut).map(({ run }) => run);
