import type { Location } from '../../base/location.ts';
import type { Protection } from './protection.ts';

/** Something that an agent may not do: a deny or ask rule, or what a hook sees and refuses. */
export interface Denial extends Protection {
  type: 'denial';
}

export const denialAt = (name: string, at: Location): Denial => ({ type: 'denial', name, strength: 1, at });
