import type { Protections, Strength } from '../../harness/facts/strength.ts';

/**
 * Gives one protection of format 1 its names of today, or undefined if it belongs to another area. Its id there was
 * "SUBJECT: FACET", such as "skill release: verification". A negative strength stood for a default that was turned off.
 */
export type Translation = (subject: string, facet: string, strength: Strength) => Protections | undefined;
