import type { Protection } from './protection.ts';

/** What an agent is told: a context file, a rule file, a skill, a command or a subagent. */
export interface Guidance extends Protection {
  type: 'guidance';
}
