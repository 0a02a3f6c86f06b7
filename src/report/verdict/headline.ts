// What every format says first. A change that gives something up is never headed "passed".
import { counted } from '../../base/text.ts';
import { LEVEL } from '../../judge/score/names.ts';
import type { Report } from '../findings/index.ts';
import type { Occasion } from './occasion.ts';

export const givesSomethingUp = ({ retired, accepted }: Report): boolean =>
  retired !== undefined || accepted.length > 0;

/** One decision may name several protections. */
function tally(entries: Report['accepted'], noun: string, plural?: string): string[] {
  const { size } = new Set(entries.map(({ file, reason }) => file ?? reason));
  return size > 0 ? [counted(size, noun, plural)] : [];
}

function outcomeOf({ verdict, retired, accepted, findings }: Report, { subject, failOn }: Occasion): string {
  const overruled = accepted.filter(({ heldBy }) => heldBy);
  const losses = accepted.filter(({ heldBy }) => !heldBy);
  const decisions = [...tally(losses, 'accepted loss', 'accepted losses'), ...tally(overruled, 'overruled refusal')];
  const given = retired ? 'the retirement of the guard' : decisions.join(' and ') || undefined;
  if (verdict === 'pass') return retired ? 'is retired' : given ? `lets ${subject} through with ${given}` : 'passed';
  if (findings.some(({ severity }) => severity === 'block')) return `refused ${subject}`;
  return `holds ${subject} for ${given ?? counted(findings.length, 'warning')}, as --fail-on ${failOn} asks`;
}

export const headlineOf = (report: Report, occasion: Occasion): string =>
  `harness-guard ${outcomeOf(report, occasion)} (L${report.level.current}, ${report.score.earned}/${report.score.max})`;

/** Only a higher level is worth a hint: the rest is held once it reaches the default branch. */
export const raisesLevel = ({ gains }: Report): boolean => gains.some(({ protection }) => protection === LEVEL);

/** Whether accepting losses would get the change through. */
export const canBeAccepted = ({ losses }: Report): boolean =>
  losses.some(({ severity, falls }) => severity === 'block' && falls.length > 0);
