import type { Protection } from './protection.ts';

/** One set of instructions for an agent, with the files that it is made of. */
export interface Guide {
  kind: 'skill' | 'command' | 'subagent' | 'context' | 'rule' | 'decisions';
  /** Its copies for several tools share it. */
  name: string;
  path: string;
  /** The file itself with links followed, then those that are part of it: imports, or a skill's own linked files. */
  files: string[];
  /** The other documents that those name. */
  documents: string[];
  /** Of its files, so that an edit which keeps every count still makes it another. */
  version: string;
  /** Words. */
  size: number;
  /** It is still the template that `add` wrote. */
  unfilled: boolean;
  /** The folder whose code it is about, or its plugin's; '' at the top. */
  project: string;
  /** The globs to which it is limited. */
  scope: string[];
}

/** The things that a guide can lose, each on its own. */
export type Aspect =
  'text' | 'loads' | 'description' | 'verification' | 'script' | 'task' | 'offered' | 'callable' | 'reader';

/** What an agent is told: one aspect of a context file, a rule file, a skill, a command or a subagent. */
export interface Guidance extends Protection {
  type: 'guidance';
  guide: Guide;
  aspect: Aspect;
  /** Which script, task or agent it is about. */
  detail?: string;
}
