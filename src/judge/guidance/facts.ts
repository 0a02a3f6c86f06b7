// The guides of a harness, and the facts that each one has.
import { nameOf } from '../../base/paths.ts';
import type { RuleFile } from '../../harness/context/index.ts';
import type { Aspect, Guidance, Guide } from '../../harness/facts/guidance.ts';
import type { Harness } from '../../harness/harness.ts';
import { isSkill, type Skill } from '../../harness/skills/index.ts';

/** The share of its substance that a guide must keep. Trimming context and rules is good practice, so less of those. */
export const shareOf = (guide: Guide): number => (isSkill(guide) ? 1 / 2 : 1 / 3);
/** A context file is held to its share of only this many words. */
export const CONTEXT_WORDS = 300;

export const CONTEXT_SIZE = 'context size in words';
export const RULES = 'context has rule files';
export const DECISIONS = 'context has a decisions file';

export const SKILL_ASPECTS = {
  text: 'size in words',
  loads: 'loads',
  description: 'has a description',
  verification: 'has a verification step',
  script: 'has the scripts that it names',
  task: 'has the tasks that it runs',
  offered: 'is offered to the agent',
  callable: 'can be called by people',
} satisfies Partial<Record<Aspect, string>>;

export const toleranceOf = (name: string): number =>
  name === CONTEXT_SIZE ? 1 / 3 : name.startsWith('skill ') && name.endsWith(SKILL_ASPECTS.text) ? 1 / 2 : 1;

const STEPS = [10, 12, 15, 20, 25, 30, 40, 50, 60, 80, 100];

/** The nearest of ten steps to each tenfold, so that most edits leave the baseline as it is. */
function roundedSize(size: number): number {
  if (size < 10) return size < 7 ? 5 : 10;
  const scale = 10 ** (String(Math.round(size)).length - 2);
  const distance = (step: number): number => Math.abs(step * scale - size);
  return scale * STEPS.reduce((best, step) => (distance(step) < distance(best) ? step : best));
}

export function factOf(guide: Guide, aspect: Aspect, name: string, detail?: string): Guidance {
  return { type: 'guidance', name, strength: 1, at: { path: guide.path }, guide, aspect, detail };
}

export const skillFact = (skill: Guide, aspect: keyof typeof SKILL_ASPECTS, detail?: string): Guidance =>
  factOf(skill, aspect, `skill ${skill.name} ${SKILL_ASPECTS[aspect]}`, detail);

export function textFact(guide: Guide): Guidance {
  if (isSkill(guide)) return { ...skillFact(guide, 'text'), strength: roundedSize(guide.size) };
  if (guide.kind !== 'context') return factOf(guide, 'text', guide.kind === 'rule' ? RULES : DECISIONS);
  return { ...factOf(guide, 'text', CONTEXT_SIZE), strength: roundedSize(Math.min(guide.size, CONTEXT_WORDS)) };
}

function skillFacts(skill: Skill): Guidance[] {
  const has = {
    loads: !skill.broken,
    description: skill.descriptionLength > 0,
    verification: skill.verifies,
    offered: skill.hidden.length === 0,
  };
  return [
    ...Object.entries(has).flatMap(([aspect, holds]) => (holds ? skillFact(skill, aspect as keyof typeof has) : [])),
    ...skill.scripts.map(({ path }) => skillFact(skill, 'script', path)),
  ];
}

export const recordedFacts = (guide: Guide): Guidance[] => [
  ...(guide.size > 0 ? [textFact(guide)] : []),
  ...(isSkill(guide) ? skillFacts(guide) : []),
];

/** What holds unless somebody switches it off. The baseline has no line for it. */
export function defaultFacts(guide: Guide): Guidance[] {
  if (isSkill(guide)) return guide.agentOnly ? [] : [skillFact(guide, 'callable')];
  const loadsByItself = guide.kind === 'rule' && guide.size > 0 && !(guide as RuleFile).manual;
  return loadsByItself ? [factOf(guide, 'offered', `rule ${guide.path} loads by itself`)] : [];
}

export const guidesOf = ({ skills, context }: Harness): Guide[] => [
  ...context.roots,
  ...skills,
  ...context.rules,
  ...context.legacy,
  ...context.decisions,
];

/** A README among the commands or subagents is there for people, and an empty template guides nobody. */
export const isInUse = ({ path, unfilled }: Guide): boolean => !/^README\b/i.test(nameOf(path)) && !unfilled;
