import type { Skill } from '../../harness/skills/index.ts';
import { every, existsFilledIn, type Outcome, type Outcomes, type ScoredHarness } from './outcome.ts';

const MIN_DESCRIPTION = 40;

export function skillChecks({ skills }: ScoredHarness): Outcomes {
  // What a plugin holds is shipped to others: no agent finds it by opening this repository.
  const own = skills.filter(({ toolFolders }) => toolFolders.some(Boolean));
  const all = (kind: Skill['kind']): Skill[] => own.filter((skill) => skill.kind === kind);
  const filledIn = (kind: Skill['kind']): Skill[] => all(kind).filter(({ unfilled }) => !unfilled);
  const described = (kind: Skill['kind']): Outcome =>
    every(kind, filledIn(kind), 'has a name and a description', (one) => one.named && one.descriptionLength > 0);

  return {
    'SKL-01': existsFilledIn('skill', all('skill')),
    'SKL-02': described('skill'),
    'SKL-03': existsFilledIn('command', all('command')),
    'SKL-04': every(
      'skill',
      filledIn('skill'),
      `has a description of ${MIN_DESCRIPTION} characters or more`,
      ({ descriptionLength }) => descriptionLength >= MIN_DESCRIPTION,
    ),
    'AGT-01': existsFilledIn('subagent', all('subagent')),
    'AGT-02': described('subagent'),
  };
}
