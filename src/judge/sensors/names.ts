// What the baseline calls a setting.
import { BASELINED, CHECKED, type Level, LIMIT, LINTER, MEASURED, PRESET, UNREAD } from '../../catalog/facets.ts';
import { formOf, sensorToolOf } from '../../catalog/sensors.ts';
import type { Protection } from '../../harness/facts/protection.ts';

export function isThreshold(tool: string, facet: string, level: Level): boolean {
  const form = formOf(tool, facet);
  const isCoverage = sensorToolOf(tool).kind === 'coverage' && !facet.endsWith('-status') && facet !== CHECKED;
  return typeof level === 'string' || (level > 0 && (form === 'floor' || (isCoverage && form !== 'switch')));
}

function predicateOf(tool: string, facet: string, level: Level): string {
  const { kind } = sensorToolOf(tool);
  if (facet === CHECKED) return kind === 'coverage' ? 'counts its files' : 'checks its files';
  if (facet === MEASURED) return 'measures coverage';
  if (facet === LINTER) return 'lints';
  if (facet === BASELINED) return 'errors in its baseline';
  if (facet.includes(UNREAD)) return `keeps ${facet.replace(UNREAD, ' option ').trim()}`;
  if (facet.startsWith(PRESET)) return `uses preset ${facet.slice(PRESET.length)}`;
  if (facet.endsWith(LIMIT)) return `rule ${facet}`;
  if (isThreshold(tool, facet, level)) return kind === 'coverage' ? `coverage ${facet}` : facet;
  const subject = kind === 'lint' && formOf(tool, facet) === undefined ? `rule ${facet}` : facet;
  if (Number(level) <= 0) return `${subject} is not loosened`;
  return `${subject} is ${level === 2 ? 'an error' : level === 0.5 ? 'a hint' : 'on'}`;
}

/** Such as "ESLint rule eqeqeq is an error", or "Vitest in web coverage lines" with a strength of 90. */
export function describe(tool: string, folder: string, facet: string, level: Level): Omit<Protection, 'at'> {
  const name = `${sensorToolOf(tool).title}${folder && ` in ${folder}`} ${predicateOf(tool, facet, level)}`;
  if (facet === BASELINED) return { name, strength: `<=${Math.max(0, -Number(level))}` };
  return { name, strength: isThreshold(tool, facet, level) ? level : 1 };
}
