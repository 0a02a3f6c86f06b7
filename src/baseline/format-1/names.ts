import type { Protections, Strength } from '../../harness/facts/strength.ts';
import { storedName } from '../stored/names.ts';
import { checks } from './checks.ts';
import { denials } from './denials.ts';
import { guidance } from './guidance.ts';
import { secretNames, sensorNames } from './settings.ts';
import type { Translation } from './translation.ts';

const TRANSLATIONS: readonly Translation[] = [checks, denials, secretNames, sensorNames, guidance];

function renamed(id: string, strength: Strength): Protections {
  const [subject = '', ...facet] = id.split(': ');
  for (const translation of TRANSLATIONS) {
    const protections = translation(subject, facet.join(': '), strength);
    if (protections) return protections;
  }
  return { [id]: strength };
}

/** Format 1 stored a password as it stood. */
export const translated = (id: string, strength: Strength): Protections =>
  Object.fromEntries(Object.entries(renamed(id, strength)).map(([name, value]) => [storedName(name), value]));
