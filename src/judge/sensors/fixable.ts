import { unfixableRulesOf } from '../../catalog/sensors.ts';
import type { Sensors } from '../../harness/sensors/index.ts';
import type { Layer } from '../../harness/sensors/sensor.ts';

export const enabledIn = ({ settings, overrides }: Layer): string[] =>
  [settings, ...overrides.map((one) => one.settings)]
    .flatMap((each) => Object.entries(each))
    .flatMap(([facet, { level }]) => (level === 0 ? [] : facet));

/** Every rule that the tool runs is known to have no automatic fix, so a flag that fixes changes nothing. */
export function fixesNothing({ configs, runs }: Sensors, tool: string): boolean {
  const layers = [...configs, ...runs].filter((one) => one.tool === tool);
  const [rules, unfixable] = [layers.flatMap(enabledIn), unfixableRulesOf(tool)];
  return (
    rules.length > 0 && rules.every((rule) => unfixable.includes(rule)) && !layers.some(({ computed }) => computed?.[0])
  );
}
