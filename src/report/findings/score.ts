import type { ScoreCause, ScoreFact } from '../../judge/score/index.ts';
import type { Harmed, Wording } from './wording.ts';

function sentences({ fact, cause: { rule, failing, level } }: Harmed<ScoreFact, ScoreCause>): string[] {
  return [
    ...(rule === 'level/dropped' ? [`The maturity level falls from L${fact.strength} to L${level}.`] : []),
    ...(failing ? [`The score loses ${failing.id} (${failing.title}). ${failing.evidence}`] : []),
  ];
}

export const scoreWording: Wording<ScoreFact, ScoreCause> = (harmed) => ({
  message: harmed.flatMap(sentences).join(' '),
  fix: harmed[0].cause.failing?.remediation ?? 'Take out the rule or the preset that turns checks of the score off.',
});
