import type { Location } from '../../base/location.ts';
import type { Protection } from './protection.ts';

/** A switch or a threshold: a lint rule, a coverage minimum, a sandbox, a rule's severity. */
export interface Setting extends Protection {
  type: 'setting';
}

export const settingAt = (name: string, at: Location): Setting => ({ type: 'setting', name, strength: 1, at });
