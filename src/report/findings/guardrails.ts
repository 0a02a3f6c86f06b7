import type { GuardrailCause, GuardrailFact } from '../../judge/guardrails/index.ts';
import type { Wording, Words } from './wording.ts';

/** For a commit and for an agent's edit alike. */
export const breachWords = ({ id, reason }: { id: string; reason: string }, isTooCostly: boolean): Words =>
  isTooCostly
    ? {
        message: `The pattern of the guardrail "${id}" is too costly to try on this line, so the line is not checked.`,
        fix: 'Look at the line yourself, or rewrite "forbid" with fewer repetitions.',
      }
    : { message: `The guardrail "${id}" forbids this line.`, fix: /[.!?]$/.test(reason) ? reason : `${reason}.` };

export const guardrailsWording: Wording<GuardrailFact, GuardrailCause> = (harmed) => {
  const words = harmed.map(({ fact, cause }) => breachWords(fact.guardrail, cause.rule === 'guardrails/too-slow'));
  return { message: words.map(({ message }) => message).join(' '), fix: words.map(({ fix }) => fix).join(' ') };
};
