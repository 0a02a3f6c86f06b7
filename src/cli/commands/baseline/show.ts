import { GuardError } from '../../../base/errors.ts';
import { BASELINE_PATH } from '../../../base/guard-paths.ts';
import { jsonText, printable } from '../../../base/text.ts';
import { assertKnownFormat, readBaseline } from '../../../baseline/baseline.ts';
import { readAccepted } from '../../../baseline/stored/accepted-files.ts';
import { describeProblem } from '../../../formats/validate.ts';
import { openRepository } from '../../../git/repository.ts';
import { LEVEL } from '../../../judge/score/names.ts';
import { describeBaseline } from '../../../report/baseline.ts';
import { selfCommand } from '../../../report/self-command.ts';
import { styleFor } from '../../../report/style.ts';
import { Snapshots } from '../../../snapshot/snapshots.ts';

export async function showBaseline(json: boolean): Promise<number> {
  const snapshots = new Snapshots(await openRepository());
  const snapshot = snapshots.repository.top ? snapshots.workingTree() : snapshots.head();
  const baseline = snapshot.read(readBaseline);
  assertKnownFormat(baseline);
  const fix = `Run "${selfCommand()} baseline update".`;
  if (baseline.state === 'missing') throw new GuardError(`There is no ${BASELINE_PATH}.`, fix);
  if (baseline.state === 'broken') throw new GuardError(describeProblem(baseline.problem), fix);
  if (baseline.state === 'retired') {
    console.log(
      json ? jsonText({ retired: baseline.reason }, 0) : `The guard is retired: ${printable(baseline.reason)}`,
    );
    return 0;
  }
  const { [LEVEL]: level, ...protections } = baseline.floor;
  const { entries: accepted, problems } = snapshot.read(readAccepted);
  if (problems[0]) throw new GuardError(describeProblem(problems[0]), 'Correct that file, or delete it.');
  console.log(
    json
      ? jsonText({ level, protections, heldBy: baseline.heldBy, accepted })
      : describeBaseline(baseline, accepted, styleFor(process.stdout)),
  );
  return 0;
}
