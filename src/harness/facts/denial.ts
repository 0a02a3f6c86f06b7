import type { Protection } from './protection.ts';

/** Something that an agent may not do: a deny or ask rule, or what a hook sees and refuses. */
export interface Denial extends Protection {
  type: 'denial';
}
