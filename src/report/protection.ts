// "explain" for a protection.
import { placeOf, printable } from '../base/text.ts';
import type { ProtectionRecord } from '../baseline/lookup.ts';
import { protectionLine } from '../baseline/stored/format-2.ts';
import type { Strength } from '../harness/facts/strength.ts';
import { decisionText, successorsText } from './baseline.ts';
import { wordsFor } from './findings/index.ts';
import type { Style } from './style.ts';

/** Such as "at least 90", and nothing for a switch. */
const amountOf = (name: string, strength: Strength): string => protectionLine(name, strength).slice(name.length + 2);

function floorText({ name, recorded, present }: ProtectionRecord): string {
  if (recorded !== 0) return amountOf(name, recorded) || 'recorded';
  return present === 0 ? 'not recorded' : 'not recorded, and held once it is on the default branch';
}

function presentText({ name, present, fate }: ProtectionRecord): string {
  const amount = present === 0 ? 'absent' : amountOf(name, present) || 'present';
  if (!fate) return amount;
  if (fate.is === 'obsolete')
    return `${amount}; what it covered is gone, its rule is off, or only an older version counted it`;
  if (fate.is !== 'lost') return `${amount}; ${fate.is} by ${successorsText(fate.by)}`;
  const [words] = wordsFor(fate.cause ? [fate.cause] : []);
  return `${amount}, which is below the floor${fate.cause ? `. ${placeOf(fate.cause)}: ${words?.message}` : ''}`;
}

export function describeProtection(record: ProtectionRecord, style: Style): string {
  const row = (label: string, text: string): string => `  ${label.padEnd(9)} ${printable(text)}`;
  return [
    style.bold(printable(record.name)),
    row('Baseline', floorText(record)),
    row('Now', presentText(record)),
    ...[...new Set(record.places.map(placeOf))].map((place) => row('Written', place)),
    ...record.accepted.map((entry) =>
      row('Accepted', `${decisionText(entry)}${entry.file ? `, in ${entry.file}` : ''}`),
    ),
  ].join('\n');
}
