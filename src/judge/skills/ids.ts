import { nameOf } from '../../base/paths.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { coarse } from '../guidance/retention.ts';

export type Facet = 'loads' | 'description' | 'size' | 'verification' | 'scripts' | 'visible';

/** The share of its substance that a skill must keep. */
export const HALF = 0.5;

export const idOf = ({ name }: Skill, facet: Facet): string => `skill ${name.replaceAll(': ', ':')}: ${facet}`;

/** Such as: The command "review". */
export const titleOf = ({ kind, name }: Skill): string => `The ${kind} "${name}"`;

/** A README among the commands or subagents is there for people, and an empty template guides nobody. */
export const guides = ({ path, unfilled }: Skill): boolean => !/^README\b/i.test(nameOf(path)) && !unfilled;

export function protectionsOf(skill: Skill): Protections {
  const strengths: Record<Facet, number | boolean> = {
    loads: !skill.broken,
    description: skill.descriptionLength > 0,
    size: coarse(skill.size),
    verification: skill.verifies,
    scripts: skill.scripts.length > 0,
    visible: skill.hidden.length === 0,
  };
  return Object.fromEntries(
    Object.entries(strengths).flatMap(([facet, strength]) =>
      strength ? [[idOf(skill, facet as Facet), Number(strength)]] : [],
    ),
  );
}
