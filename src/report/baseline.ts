// What "baseline show" and "baseline update" print.
import { groupBy } from '../base/group-by.ts';
import { counted, firstFew, printable } from '../base/text.ts';
import type { AcceptedLoss } from '../baseline/accepted.ts';
import { type Baseline, holdersOf } from '../baseline/floor.ts';
import { protectionLine } from '../baseline/stored/format-2.ts';
import type { Settled } from '../baseline/update/next-baseline.ts';
import type { Update } from '../baseline/update/plan.ts';
import { idsOf, type Shift, strengthOf } from '../harness/facts/strength.ts';
import { LEVEL, scoreCheckId } from '../judge/score/names.ts';
import type { Style } from './style.ts';

const MAX_LISTED = 10;
const MAX_SUCCESSORS = 3;

/** A protection that came or went is its line of the baseline. One that moved has both strengths. */
function shiftText({ protection, from, to }: Shift): string {
  if (protection === LEVEL) return `the level (L${from} → L${to})`;
  return from === 0 || to === 0 ? protectionLine(protection, from || to) : `${protection} (${from} → ${to})`;
}

export function successorsText(names: readonly string[]): string {
  const quoted = names.map((name) => `"${name}"`);
  return names.length > 0 ? firstFew(quoted, MAX_SUCCESSORS) : 'nothing that the guard can see';
}

/** The reason, with its terms. */
export function decisionText({ reason, until, heldBy }: AcceptedLoss): string {
  return heldBy ? `${reason} (not a loss)` : until ? `${reason} (until ${until})` : reason;
}

function section(title: string, lines: readonly string[], limit = Number.POSITIVE_INFINITY): string[] {
  const more = lines.length > limit ? [`and ${lines.length - limit} more`] : [];
  const shown = [...lines.slice(0, limit), ...more].map((line) => `    ${printable(line)}`);
  return lines.length > 0 ? [`  ${printable(title)}`, ...shown] : [];
}

export function describeBaseline(baseline: Baseline, accepted: readonly AcceptedLoss[], style: Style): string {
  const { floor } = baseline;
  const isCheck = (name: string): boolean => name.startsWith(scoreCheckId(''));
  const checks = idsOf(floor).filter(isCheck);
  const lines = idsOf(floor)
    .filter((name) => name !== LEVEL && !isCheck(name))
    .map((name) => {
      const holders = holdersOf(baseline, name);
      const note = holders ? style.dim(` (held by ${printable(successorsText(holders))})`) : '';
      return `  ${printable(protectionLine(name, strengthOf(floor, name)))}${note}`;
    });
  return [
    style.bold(`The floor is L${strengthOf(floor, LEVEL)}, with ${counted(checks.length, 'check')} of the score`),
    ...lines,
    ...(accepted.length > 0 ? ['', style.bold('Accepted losses')] : []),
    ...[...groupBy(accepted, decisionText)].flatMap(([text, entries]) => section(text, entries.map(shiftText))),
  ].join('\n');
}

interface UpdateSummary extends Update {
  unstaged: string[];
  changed: boolean;
  /** It was run with --lower or --not-a-loss. */
  wasAsked: boolean;
}

function settledText({ fate, ...shift }: Settled): string {
  if (fate.is === 'held') return `${shiftText(shift)}, by ${successorsText(fate.by)}`;
  const others = fate.is === 'replaced' ? fate.by.filter((name) => name !== shift.protection) : [];
  return others.length > 0 ? `${shiftText(shift)}, by ${successorsText(others)}` : shiftText(shift);
}

/** Every protection that leaves the floor is named, however many there are. */
export function describeUpdate(summary: UpdateSummary, style: Style): string {
  const { baseline, accepted, raised, settled, decided, restored, unstaged, changed, wasAsked } = summary;
  const size = `L${strengthOf(baseline.floor, LEVEL)}, ${counted(Object.keys(baseline.floor).length - 1, 'protection')}`;
  const state = changed ? `${accepted ? 'updated' : 'recorded'} and staged` : 'up to date';
  const those = (is: Settled['fate']['is']): Settled[] => settled.filter(({ fate }) => fate.is === is);
  const lowered = [...decided.filter(({ heldBy }) => !heldBy), ...those('accepted')];
  const names = [...groupBy<Shift>(lowered, ({ protection }) => protection).values()].map(([shift]) =>
    shiftText(shift),
  );
  return [
    `${style.green('✔')} The baseline is ${state} (${size})`,
    ...(wasAsked && decided.length === 0 ? ['  There was no new loss, so the reason is not recorded.'] : []),
    ...section('Raised:', raised.map(shiftText), MAX_LISTED),
    ...section('Replaced:', those('replaced').map(settledText)),
    ...section(
      'Obsolete (what it covered is gone, its rule is off, or only an older version counted it):',
      those('obsolete').map(settledText),
    ),
    ...section('Accepted as lost:', names),
    ...section('Held by what took over:', those('held').map(settledText), MAX_LISTED),
    ...section('Back, so no longer an accepted loss:', restored.map(shiftText)),
    ...section(
      'Still below the floor (restore them, or accept them with --lower --reason):',
      those('lost').map(settledText),
      MAX_LISTED,
    ),
    ...section('Your reason is in:', [...new Set(decided.flatMap(({ file }) => file ?? []))], MAX_LISTED),
    ...section('Not staged, so not recorded:', unstaged, MAX_LISTED),
  ].join('\n');
}
