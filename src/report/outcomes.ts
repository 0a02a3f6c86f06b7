// "check --explain": what became of each fact, with the evidence.

import { masked, maskedName } from '../base/mask.ts';
import { counted, firstFew, placeOf, printable } from '../base/text.ts';
import type { Fact } from '../harness/facts/fact.ts';
import type { Judgement } from '../judge/judge.ts';
import { lossOf } from '../judge/loss.ts';
import { wordsFor } from './findings/index.ts';
import type { ExplainedOutcome } from './public-types.ts';
import type { Style } from './style.ts';

const ORDER = ['lost', 'uncertain', 'replaced', 'obsolete', 'kept'] as const;
const listed = (items: readonly string[]): string => firstFew([...new Set(items)]);

function evidenceOf(judgement: Judgement): string {
  const { fact, outcome } = judgement;
  const where = ({ at }: Fact): string => (at.path === '.' ? 'the repository as a whole' : placeOf(at));
  const described = (facts: readonly Fact[]): string =>
    listed(facts.map((other) => (other.name === fact.name ? where(other) : `"${other.name}" (${where(other)})`)));
  if (outcome.is === 'obsolete')
    return outcome.deleted.length > 0
      ? `Its files are deleted: ${listed(outcome.deleted)}.`
      : 'Nothing is left for it to cover.';
  if (!('cause' in outcome)) return `${outcome.is === 'kept' ? 'Held by' : 'Now done by'} ${described(outcome.by)}.`;
  const [words] = wordsFor([lossOf(judgement)].flat());
  const heldBy = outcome.is === 'uncertain' && outcome.by.length > 0 ? ` It passes to ${described(outcome.by)}.` : '';
  return `${words?.message}${heldBy}`;
}

/** What matters most comes first. Copies of a fact that fared alike are listed once. */
export function explained(judgements: readonly Judgement[]): ExplainedOutcome[] {
  const all = judgements.map((judgement) => ({
    outcome: judgement.outcome.is,
    protection: maskedName(judgement.fact.name),
    ...judgement.fact.at,
    evidence: masked(evidenceOf(judgement)),
  }));
  const distinct = [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
  return ORDER.flatMap((outcome) => distinct.filter((one) => one.outcome === outcome));
}

export function outcomesForTerminal(outcomes: readonly ExplainedOutcome[], style: Style): string {
  const sections = ORDER.flatMap((name) => {
    const lines = outcomes
      .filter(({ outcome }) => outcome === name)
      .map((one) => `  ${printable(one.protection)}\n    ${style.dim(printable(one.evidence))}`);
    return lines.length > 0
      ? `${style.bold(`${counted(lines.length, 'protection')} ${name}`)}\n${lines.join('\n')}`
      : [];
  });
  return sections.join('\n\n');
}
