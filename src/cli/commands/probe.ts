import { probesFor } from '../../agent/probe/probes.ts';
import { describeHook, failuresIn, type Probed } from '../../agent/probe/report.ts';
import { probeHook, whyNotProbed } from '../../agent/probe/run.ts';
import { GuardError } from '../../base/errors.ts';
import { counted } from '../../base/text.ts';
import { describeProblem } from '../../formats/validate.ts';
import { openRepository, workTreeOf } from '../../git/repository.ts';
import { readAgentHooks } from '../../harness/agent-hooks/index.ts';
import { readConfig } from '../../harness/config/config.ts';
import { styleFor } from '../../report/style.ts';
import { Snapshots } from '../../snapshot/snapshots.ts';
import { interruptible } from '../../verify/schedule.ts';
import { parseOptions } from '../command.ts';

export const help = `Usage: harness-guard probe

Runs each gate hook of Claude Code, Cursor, Codex, Gemini CLI and Copilot, the repository's own scripts included, on
harmless, dangerous and malformed payloads, and prints what it lets through. The commands are only text in a payload.

Exit status: 0 passes; 1 a gate crashes, its agent ignores its refusal, or no gate stops a command that the config's
guardrails deny; 2 could not run.`;

export async function run(args: string[]): Promise<number> {
  parseOptions(args, {});
  const repository = await openRepository();
  const top = workTreeOf(repository);
  const snapshot = new Snapshots(repository).workingTree();
  const { config, problem } = snapshot.read(readConfig);
  if (problem) throw new GuardError(describeProblem(problem), 'Correct that line.');
  const gates = snapshot.read(readAgentHooks).hooks.filter(({ role }) => role === 'gate');
  const probes = probesFor(top, config.guardrails);
  const style = styleFor(process.stdout);

  const probed: Probed[] = [];
  await interruptible(async (interrupt) => {
    for (const hook of gates) {
      const skipped = whyNotProbed(hook);
      const one = { hook, skipped, outcomes: skipped ? [] : await probeHook(hook, top, probes, interrupt) };
      if (interrupt.aborted) throw new GuardError('It was interrupted.');
      probed.push(one);
      console.log(`${describeHook(one, style)}\n`);
    }
  });

  const failures = failuresIn(probed, probes);
  const count = probed.filter(({ skipped }) => !skipped).length;
  if (failures.length > 0) console.log([`${style.red('✖')} harness-guard probe failed`, ...failures].join('\n  '));
  else if (count > 0) console.log(`${style.green('✔')} harness-guard probed ${counted(count, 'gate')}`);
  else console.log('Nothing was probed: no gate hook can be run here. "harness-guard install --agents" adds one.');
  return failures.length > 0 ? 1 : 0;
}
