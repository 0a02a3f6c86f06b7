import { CONTEXT_SIZE, DECISIONS, RULES, SKILL_ASPECTS } from '../../judge/guidance/facts.ts';
import type { Translation } from './translation.ts';

const CONTEXT = new Map(Object.entries({ size: CONTEXT_SIZE, rules: RULES, decisions: DECISIONS }));
const { text, loads, description, verification, script, offered } = SKILL_ASPECTS;
const SKILL = new Map(
  Object.entries({ size: text, loads, description, verification, scripts: script, visible: offered }),
);

export const guidance: Translation = (subject, facet, strength) => {
  const ofSkill = subject.startsWith('skill ') && SKILL.has(facet) ? `${subject} ${SKILL.get(facet)}` : undefined;
  const name = subject === 'context' ? CONTEXT.get(facet) : ofSkill;
  return name === undefined ? undefined : { [name]: strength };
};
