// What one state lost against another, before any question of baselines, severities or excuses.
import { matchesGlob } from '../snapshot/glob.ts';
import type { Area, Comparison, Loss, Protections } from './area.ts';
import { AREAS } from './areas/index.ts';
import { guardFileLosses } from './guard-files.ts';
import { redacted } from './redact.ts';
import { scoreLosses } from './score-losses.ts';
import type { State } from './state.ts';
import { isWeaker, type Shift, strengthOf } from './strength.ts';

export interface MeasuredLoss extends Loss {
  falls: Shift[];
  /** Whether it leaves something below the floor. */
  recorded: boolean;
}

function isConcerned(area: Area, { before, after, changes }: Comparison): boolean {
  if (area.reads.some((part) => before.harness[part] !== after.harness[part])) return true;
  const watched = area.watches?.(before.harness) ?? [];
  return changes.some(({ path }) => matchesGlob(path, watched));
}

function measure(loss: Loss, before: State, after: State, floor: Readonly<Protections>): MeasuredLoss {
  const protections = loss.protections.map(redacted);
  const measured = protections.map((protection) => {
    const [from, to] = [strengthOf(before.protections, protection), strengthOf(after.protections, protection)];
    const onRecord = strengthOf(floor, protection);
    if (isWeaker(to, from)) return { fall: { protection, from, to }, recorded: isWeaker(to, onRecord) };
    // No listed strength fell: it wore below the floor within one coarse step, or it is a fact of the change alone.
    const fall = isWeaker(to, onRecord) ? { protection, from: onRecord, to } : { protection, from: 1, to: 0 };
    return { fall, recorded: true };
  });
  return {
    ...loss,
    protections,
    falls: measured.map(({ fall }) => fall),
    recorded: measured.some(({ recorded }) => recorded),
  };
}

export async function lossesBetween(before: State, head: State, floor = before.floor): Promise<MeasuredLoss[]> {
  const after = await head.seenBy(before);
  const changes = before.snapshot.changesTo(after.snapshot);
  const comparison = { before, after, changes, floor };
  const concerned = AREAS.filter((area) => isConcerned(area, comparison));
  const losses = await before.snapshot.blobs.settle(() => concerned.flatMap((area) => area.losses(comparison)));
  const all = [...guardFileLosses(before, head), ...losses];
  return [...all, ...scoreLosses(before, after, changes, all)].map((loss) => measure(loss, before, after, floor));
}
