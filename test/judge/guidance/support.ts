import { placeOf } from '../../../src/base/text.ts';
import { outcomesAfter } from '../../support/findings.ts';

/** The distinct causes of harm to guidance, each as "RULE PATH[:LINE]". */
export async function lost(files, edits) {
  const outcomes = (await outcomesAfter(files, edits)).filter(({ area }) => area === 'guidance');
  return [
    ...new Set(outcomes.flatMap(({ outcome: { cause } }) => (cause ? `${cause.rule} ${placeOf(cause.at)}` : []))),
  ];
}
