// What the baseline records: each setting once, under the folder in which it is written.

import { folderOf } from '../../base/paths.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import { isWeaker, stronger } from '../../harness/facts/strength.ts';
import type { Sensors } from '../../harness/sensors/index.ts';
import { CHECKED, type Setting } from '../../harness/sensors/sensor.ts';
import { inheritedLevel } from './levels.ts';

export const idOf = (tool: string, folder: string, facet: string): string =>
  `${tool}${folder === '' ? '' : ` in ${folder}`}: ${facet}`;

/** What a config's own files set belongs to its folder, such as a crate's src/lib.rs to the crate. */
export const homeOf = (tool: string, scope: string, { path }: Setting): string =>
  tool === 'codecov' || (tool === 'clippy' && path.endsWith('.rs')) ? scope : folderOf(path);

export function protectionsOf({ configs, runs }: Sensors): Protections {
  const protections: Protections = {};
  const record = (id: string, level: Protections[string]): void => {
    if (level !== 0) protections[id] = stronger(protections[id] ?? level, level);
  };
  for (const sensor of configs.filter(({ problem }) => !problem)) {
    const { tool, scope, settings, overrides } = sensor;
    for (const [facet, setting] of Object.entries(settings)) {
      const isHole = setting.level === 0 && isWeaker(0, inheritedLevel(sensor, facet));
      record(idOf(tool, homeOf(tool, scope, setting), facet), isHole ? -1 : setting.level);
    }
    for (const [facet, setting] of overrides.flatMap((override) => Object.entries(override.settings))) {
      if (facet !== CHECKED && isWeaker(0, setting.level))
        record(idOf(tool, homeOf(tool, scope, setting), facet), setting.level);
    }
  }
  for (const { tool, scope, settings } of runs) {
    for (const [facet, { level }] of Object.entries(settings)) record(idOf(tool, scope, facet), level);
  }
  return protections;
}
