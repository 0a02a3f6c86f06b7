import { type CheckRun, opaqueCommand } from '../../harness/check-run.ts';
import type { VerifyStep } from '../../harness/config/config.ts';
import { Runs } from '../../harness/runs/runs.ts';
import { traceStep } from '../../harness/runs/trace-step.ts';
import type { Side } from '../area.ts';

const NO_OPS = /^(true|:|echo|printf|sleep|cd|set|export|pwd|date|ls|cat|exit)$/;

/** Whatever a verify step runs is its check: known checks first, else unknown commands, else its own shell code. */
function runsOf({ name, run, paths, at }: VerifyStep, { tree }: Side): CheckRun[] {
  const commands = traceStep(tree, { text: run, at, cwd: '', errexit: true, everything: true });
  const placement = {
    trigger: 'verify',
    job: { path: at.path, name },
    step: { at, name },
    filters: paths.length > 0 ? [{ globs: paths, at }] : [],
  };
  const runs = new Runs(tree);
  runs.add(commands, placement);
  const checks = runs.all.filter(({ command }) => command.role === 'check');
  if (runs.all.length > 0) return checks.length > 0 ? checks : runs.all;
  const acting = commands.filter(({ argv }) => !NO_OPS.test(argv[0] ?? '') || (argv[0] === 'exit' && argv[1] !== '0'));
  const telling = acting.find(({ muted }) => !muted) ?? acting[0];
  if (telling)
    runs.add(
      [{ ...opaqueCommand('sh', telling.at), argv: ['sh', name], via: telling.via, muted: telling.muted }],
      placement,
    );
  return runs.all;
}

export const verifyRunsOf = (side: Side): CheckRun[] =>
  side.harness.policy.config.verify.flatMap((step) => runsOf(step, side));
