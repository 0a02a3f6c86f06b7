import { counted } from '../../base/text.ts';
import type { ConfigFact } from '../../judge/guard-config/facts.ts';
import type { ConfigCause } from '../../judge/guard-config/index.ts';
import type { Harmed, Wording, Words } from './wording.ts';

type Harm = Harmed<ConfigFact, ConfigCause>;

function wordsOf({ fact, cause }: Harm, all: readonly Harm[]): Words {
  switch (fact.of) {
    case 'severity': {
      const others = new Set(all.flatMap((one) => (one.fact.of === 'severity' ? one.fact.rule : []))).size - 1;
      const now = cause.severity === 'off' ? 'is now off' : 'now only warns';
      const more = others > 0 ? `, and the severity of ${counted(others, 'more rule')} fell` : '';
      return {
        message: `The rule ${fact.rule} ${now}${fact.glob ? ` in ${fact.glob}` : ''}${more}.`,
        fix: 'Put the earlier severity or preset back.',
      };
    }
    case 'ignore':
      return { message: `The guard would no longer look at ${fact.glob}.`, fix: 'Take it out of "ignore".' };
    case 'lowering':
      return { message: 'Coding agents could now lower the baseline themselves.', fix: 'Remove "lowering: anyone".' };
    case 'allow':
      return { message: `The agent gate would now let "${fact.command}" through.`, fix: 'Take it out of "allow".' };
    case 'score check': {
      const ids = all.flatMap((one) => (one.fact.of === 'score check' ? one.fact.id : []));
      return {
        message: `The score no longer counts ${ids.join(', ')}.`,
        fix: 'Take out the rule or the preset that turns it off.',
      };
    }
    case 'inherited step':
      return {
        message: `The step "${fact.step.name}" replaces the shared policy's, which runs "${fact.step.run}".`,
        fix: 'Make sure that it checks as much, or give it another name so that both run.',
      };
    case 'guardrail':
      return cause.isEdited
        ? {
            message: `The guardrail "${fact.guardrail.id}" no longer covers all that it did.`,
            fix: 'Keep its earlier pattern, and add a second guardrail beside it.',
          }
        : { message: `The guardrail "${fact.guardrail.id}" is gone.`, fix: 'Put it back.' };
  }
}

/** Severities and checks of the score are summed up in one sentence each. */
const isSummedUp = ({ fact }: Harm, index: number, all: readonly Harm[]): boolean =>
  ['severity', 'score check'].includes(fact.of) && all.findIndex((one) => one.fact.of === fact.of) < index;

export const guardConfigWording: Wording<ConfigFact, ConfigCause> = (harmed) => {
  const words = harmed.filter((...harm) => !isSummedUp(...harm)).map((harm) => wordsOf(harm, harmed));
  return { message: words.map(({ message }) => message).join(' '), fix: words[0]?.fix ?? '' };
};
