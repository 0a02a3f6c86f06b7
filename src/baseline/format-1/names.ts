import type { Protections, Strength } from '../../harness/facts/strength.ts';
import type { Translation } from './translation.ts';

const TRANSLATIONS: readonly Translation[] = [];

export function translated(id: string, strength: Strength): Protections {
  const [subject = '', ...facet] = id.split(': ');
  for (const translation of TRANSLATIONS) {
    const protections = translation(subject, facet.join(': '), strength);
    if (protections) return protections;
  }
  return { [id]: strength };
}
