// Format 1 listed facets under their subjects, and held the accepted losses too.
import * as v from 'valibot';
import type { Shift, Strength } from '../../harness/facts/strength.ts';
import { LEVEL, scoreCheckId } from '../../judge/score/names.ts';
import type { AcceptedLoss } from '../accepted.ts';
import type { Baseline } from '../floor.ts';
import { storedName } from '../stored/names.ts';
import { levelSchema, shiftEntries, textSchema } from '../stored/yaml.ts';
import { translated } from './names.ts';

export const format1Schema = v.strictObject({
  version: v.literal(1),
  level: levelSchema,
  checks: v.array(v.string()),
  protections: v.record(v.string(), v.array(v.string())),
  accepted: v.optional(
    v.array(v.strictObject({ reason: textSchema, losses: v.array(v.strictObject(shiftEntries)) })),
    [],
  ),
});

/** A facet is written "name" at strength 1, else "name = 90" or "name <= 5". An id with no facet is "= 1". */
const WRITTEN_STRENGTH = /(?:^| )(<?=) (-?\d[\d.]*(?:e[+-]?\d+)?)$/;

function readFacet(subject: string, written: string): [id: string, Strength] {
  const [suffix = '', sign, number = '1'] = WRITTEN_STRENGTH.exec(written) ?? [];
  const id =
    sign && suffix.startsWith(sign) ? subject : `${subject}: ${written.slice(0, written.length - suffix.length)}`;
  return [id, sign === '<=' ? `<=${Number(number)}` : Number(number)];
}

function translatedLoss({ protection, from, to }: Shift): Shift[] {
  const after = translated(protection, to);
  return Object.entries(translated(protection, from)).map(([name, strength]) => ({
    protection: name,
    from: strength,
    to: after[name] ?? 0,
  }));
}

export function fromFormat1(stored: v.InferOutput<typeof format1Schema>): Baseline & { accepted: AcceptedLoss[] } {
  const protections = Object.entries(stored.protections).flatMap(([subject, facets]) =>
    facets.flatMap((facet) => Object.entries(translated(...readFacet(subject, facet)))),
  );
  const checks = stored.checks.map((check) => [scoreCheckId(check), 1]);
  const accepted = stored.accepted.flatMap(({ reason, losses }) => {
    const renamed = losses.flatMap(translatedLoss);
    // A reason is kept even where nothing that it names has a name today.
    const kept = renamed.length > 0 ? renamed : losses;
    return kept.map((loss) => ({ ...loss, protection: storedName(loss.protection), reason }));
  });
  return { floor: Object.fromEntries([[LEVEL, stored.level], ...checks, ...protections]), heldBy: {}, accepted };
}
