// https://docs.codecov.com/docs/commit-status
import type { Field } from '../field.ts';
import { type Context, ceilingOf, LayerReader, numberOf } from '../keys.ts';
import type { Layer } from '../sensor.ts';

const isOff = ({ text }: Field): boolean => /^(false|off|no)$/i.test(text ?? '');
const isOn = ({ text }: Field): boolean => /^(true|on|yes)$/i.test(text ?? '');

/** Statuses are numbered from the strictest, so that renaming one loses nothing. */
const numbered = (facet: string, index: number): string => (index === 0 ? facet : `${facet}-${index + 1}`);

export function readCodecov(context: Context, config: Field): Layer {
  const reader = new LayerReader(context).read(config);
  const all = config.get('coverage', 'status');
  for (const kind of ['project', 'patch']) {
    const section = all.get(kind);
    const named = section
      .entries()
      .map(([, status]) => status)
      .filter((status) => status.text === undefined || isOff(status));
    const statuses = isOff(all) ? [all] : named[0] && !section.get('target').exists ? named : [section];
    const switchOf = (status: Field): Field | undefined =>
      [status, status.get('enabled')].find(isOff) ?? [status.get('informational')].find(isOn);
    const binding = statuses.filter((status) => !switchOf(status));
    const [off] = statuses.flatMap((status) => switchOf(status) ?? []);
    if (off && !binding[0]) reader.set(`${kind}-status`, 0, off);

    const sorted = (key: string, order: number): Field[] =>
      binding
        .map((status) => status.get(key))
        .filter((field) => numberOf(field) !== undefined)
        .sort((a, b) => order * ((numberOf(a) ?? 0) - (numberOf(b) ?? 0)));
    for (const [index, target] of sorted('target', -1).entries()) {
      reader.set(numbered(kind === 'project' ? 'lines' : kind, index), numberOf(target) ?? 0, target);
    }
    const [threshold] = sorted('threshold', 1);
    const isEverywhere = sorted('threshold', 1).length === binding.length;
    if (threshold && isEverywhere) reader.set(`${kind}-threshold`, ceilingOf(numberOf(threshold) ?? 0), threshold);
  }
  return reader.layer;
}
