import { derived } from '../../snapshot/tree.ts';

export interface Skill {
  kind: 'skill' | 'command' | 'subagent';
  name: string;
  path: string;
  /** Whether its frontmatter has a name. */
  named: boolean;
  descriptionLength: number;
  lines: number;
  verifies: boolean;
  /** It is still the template that `add` wrote. */
  unfilled: boolean;
}

export const readSkills = derived('skills', (): Skill[] => []);
