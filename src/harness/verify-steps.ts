import { isPlain } from '../shell/utilities.ts';
import { derived, type Tree } from '../snapshot/tree.ts';
import { type CheckRun, opaqueCommand } from './check-run.ts';
import { readConfig } from './config/config.ts';
import type { VerifyStep } from './config/model.ts';
import { Runs } from './runs/runs.ts';
import { SHELL_CODE, traceStep } from './runs/trace-step.ts';

const NO_OPS = /^(true|:|echo|printf|sleep|cd|set|export|pwd|date|ls|cat|exit)$/;

function runsOf(tree: Tree, { name, run, paths, at }: VerifyStep): CheckRun[] {
  const commands = traceStep(tree, { text: run, at, cwd: '', errexit: true, everything: true });
  const filters = paths.length > 0 ? [{ globs: paths, at }] : [];
  const placement = { trigger: 'verify', job: { path: at.path, name }, step: { at, name }, filters };
  const runs = new Runs(tree);
  runs.add(commands, placement);
  // A step of nothing but utilities, such as "test -f README.md", is there for their status.
  const utility = commands.find(({ argv: [program = ''] }) => !NO_OPS.test(program) && isPlain(program));
  if (utility && runs.all.length === 0) {
    const own = { ...opaqueCommand(SHELL_CODE, utility.at), argv: [SHELL_CODE, utility.text], muted: utility.muted };
    runs.add([own], placement);
  }
  return runs.all;
}

/** What the verify steps run in the end. */
export const readVerifyRuns = derived('verify-runs', (tree): CheckRun[] =>
  readConfig(tree).config.verify.flatMap((step) => runsOf(tree, step)),
);
