import type { Protection } from './protection.ts';

/** A switch or a threshold: a lint rule, a coverage minimum, a sandbox, a rule's severity. */
export interface Setting extends Protection {
  type: 'setting';
}
