import { SENSOR_TOOLS } from '../../catalog/sensors.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import { ignoredName } from '../../judge/secrets/index.ts';
import { describe } from '../../judge/sensors/names.ts';
import type { Translation } from './translation.ts';

/** "eslint in web: eqeqeq". A default that was off is no longer recorded. */
export const sensorNames: Translation = (subject, facet, level) => {
  const [, tool = '', folder = ''] = /^(\S+)(?: in (.+))?$/s.exec(subject) ?? [];
  if (!Object.hasOwn(SENSOR_TOOLS, tool)) return undefined;
  const { name, strength } = describe(tool, folder, facet, level);
  return isWeaker(0, level) ? { [name]: strength } : {};
};

/** "env files in api: .env ignored". Credentials that were there already are no longer counted. */
export const secretNames: Translation = (subject, facet, strength) => {
  if (subject === 'credentials') return {};
  const place = /^env files(?: in (.+))?$/s.exec(subject);
  const path = [place?.[1] ?? [], facet.replace(/ ignored$/, '')].flat().join('/');
  return place ? { [ignoredName(path)]: strength } : undefined;
};
