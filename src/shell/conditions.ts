// Conditions of unknown result, kept as fingerprints so that an edit shows and no secret reaches the cache.
import { fingerprintOf } from '../patterns/condition.ts';

/** It holds if one of its alternatives does. */
export type OpenCondition = string[];

export const eitherOf = (...alternatives: string[]): OpenCondition => alternatives.map(fingerprintOf).sort();

/** Whether a condition holds whenever one of the earlier ones did. */
export const followsFrom = (condition: OpenCondition, earlier: readonly OpenCondition[] = []): boolean =>
  earlier.some((old) => old.every((one) => condition.includes(one)));

/** One spelling for a shell test. Where the commands that it reads follow it, the names of its variables add nothing. */
export function plainTest(test: string): string {
  const plain = test
    .replace(/^test ([^;]*)/, '[ $1 ]')
    .replace(/["'{}]/g, '')
    .replace(/(?<=^| )(\[|\]|=)\1(?=[ ;]|$)/g, '$1');
  return plain.includes('; ') ? plain.replace(/\$[A-Za-z_]\w*/g, '$$') : plain;
}
