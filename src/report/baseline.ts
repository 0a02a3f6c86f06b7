import { counted, printable } from '../base/text.ts';
import { type Baseline, byReason, bySubject, LEVEL } from '../baseline/baseline.ts';
import type { Update } from '../baseline/update.ts';
import { type Shift, strengthOf } from '../harness/facts/strength.ts';
import type { Style } from './style.ts';

const MAX_LISTED = 10;

const shiftLine = ({ protection, from, to }: Shift): string => `    ${printable(protection)} (${from} → ${to})`;

function listed(title: string, lines: string[]): string[] {
  const more = lines.length > MAX_LISTED ? [`    and ${lines.length - MAX_LISTED} more`] : [];
  return lines.length > 0 ? [`  ${title}`, ...lines.slice(0, MAX_LISTED), ...more] : [];
}

export function describeBaseline({ floor, accepted }: Baseline, style: Style): string {
  return [
    style.bold(`The floor is L${strengthOf(floor, LEVEL)}`),
    ...[...bySubject(floor)].map(
      ([subject, facets]) => `  ${printable(subject)}: ${style.dim(printable(facets.join(', ')))}`,
    ),
    ...(accepted.length > 0 ? ['', style.bold('Accepted losses')] : []),
    ...byReason(accepted).flatMap(({ reason, losses }) => [`  ${printable(reason)}`, ...losses.map(shiftLine)]),
  ].join('\n');
}

interface UpdateSummary extends Update {
  unstaged: string[];
  changed: boolean;
}

export function describeUpdate(
  { baseline, raised, accepted, standing, unstaged, changed }: UpdateSummary,
  style: Style,
): string {
  const size = `L${strengthOf(baseline.floor, LEVEL)}, ${counted(Object.keys(baseline.floor).length - 1, 'protection')}`;
  const headline = changed
    ? `The baseline is ${raised ? 'updated' : 'recorded'} and staged`
    : 'The baseline is up to date';
  return [
    `${style.green('✔')} ${headline} (${size})`,
    ...listed('Raised:', (raised ?? []).map(shiftLine)),
    ...listed('Accepted as lost:', accepted.map(shiftLine)),
    ...listed('Still below the floor (restore them, or accept them with --lower --reason):', standing.map(shiftLine)),
    ...listed(
      'Not staged, so not recorded:',
      unstaged.map((path) => `    ${printable(path)}`),
    ),
  ].join('\n');
}
