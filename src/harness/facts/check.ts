import type { Protection } from './protection.ts';

/** Something in a gate that can fail: a pipeline's step, a git hook, a verify step, a stop or feedback hook. */
export interface Check extends Protection {
  type: 'check';
}
