// https://hexdocs.pm/credo/config_file.html
import { isOpaque } from '../../../formats/javascript-values.ts';
import type { Field } from '../field.ts';
import { type Context, LayerReader } from '../keys.ts';
import type { Layer } from '../sensor.ts';
import { unreadValues } from '../unread.ts';

export function readCredo(context: Context, file: Field): Layer {
  const configs = file.get('configs').items();
  const config = configs.find((one) => one.get('name').text === 'default') ?? configs[0] ?? file;
  const reader = new LayerReader(context).read(config);
  for (const pattern of config.get('files', 'excluded').items()) {
    const regex = pattern.get('regex');
    reader.exclude(regex.exists ? regex : pattern, regex.exists ? 'regex' : 'glob');
  }
  const checks = config.get('checks');
  const lists = checks.isObject ? checks.entries() : [['extra', checks] as const];
  for (const [list, entries] of lists) {
    for (const entry of entries.items()) {
      const [name, options] = [entry.get(0), entry.get(1)];
      const rule = name.text?.replace(/^Credo\.Check\./, '') ?? '';
      reader.set(rule, list === 'disabled' || options.value === false ? 0 : 1, name);
      if (options.isObject) for (const value of unreadValues(rule, options, [])) reader.set(...value);
    }
  }
  const isComputed = [file, config, checks, ...lists.map(([, entries]) => entries)].some(({ value }) =>
    isOpaque(value),
  );
  return { ...reader.layer, ...(isComputed && { computed: ['*'] }) };
}
