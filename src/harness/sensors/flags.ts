// Flags are another spelling of a config's keys.

import type { Location } from '../../base/location.ts';
import { parseToml } from '../../formats/toml.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { Field } from './field.ts';
import { type Context, LayerReader } from './keys.ts';
import { overlay } from './layers.ts';
import { emptyLayer, type Layer } from './sensor.ts';
import { meaningsOf, toolOf } from './tools.ts';

/** The key that a flag stands for, or the keys and values that it sets. */
function targetOf(tool: string, flag: string): string | Record<string, unknown> | undefined {
  const flags = toolOf(tool).flags ?? {};
  if (Object.hasOwn(flags, flag)) return flags[flag];
  const [prefix, key] =
    Object.entries(flags).find(([name]) => name.endsWith('*') && flag.startsWith(name.slice(0, -1))) ?? [];
  if (!prefix || typeof key !== 'string') return undefined;
  const spelt = key.replace('*', () => flag.slice(prefix.length - 1));
  return [spelt, spelt.replaceAll('-', '_')].find((one) => meaningsOf(tool, one.split('.')).length > 0);
}

function isSwitch(tool: string, key: string): boolean {
  const [meaning] = meaningsOf(tool, key.split('.'));
  return (
    /^(tightens|loosens|negates)$/.test(meaning?.is ?? '') ||
    'true' in (meaning?.choices ?? {}) ||
    'false' in (meaning?.choices ?? {})
  );
}

/** `--flag=value` and `-Dvalue` as a flag and its value. */
function split(word: string): (string | undefined)[] {
  return (/^(-[^=]{2,}?)=(.*)$/s.exec(word) ?? /^(-[A-Za-z])=?(.+)$/s.exec(word))?.slice(1) ?? [word];
}

/** What the arguments of a command set, and the config file that they name. */
export function readFlags(context: Context, args: readonly string[], at: Location): { layer: Layer; config?: string } {
  const { tool } = context;
  const waiting = [...args];
  let layer = emptyLayer();
  let config: string | undefined;
  for (let word = waiting.shift(); word !== undefined; word = waiting.shift()) {
    const [flag = '', attached] = split(word);
    const target = targetOf(tool, flag);
    if (target === 'no-config') config ??= '';
    if (target === undefined || target === 'no-config') continue;
    const reader = new LayerReader(context);
    if (typeof target !== 'string') reader.read(Field.at(target, at));
    else {
      const takesNext = !isSwitch(tool, target) || /^(true|false)$/.test(waiting[0] ?? '');
      const text = attached ?? (takesNext ? (waiting.shift() ?? '') : 'true');
      // Ruff takes a line of TOML in place of a file.
      if (target === 'config' && text.includes('=')) reader.read(Field.at(parseToml(text).data, at));
      else if (target === 'config') config = text === '/dev/null' ? '' : text;
      const names = target.split('.');
      reader.read(Field.at(meaningsOf(tool, names)[0] ? text : parseYaml(text).data, at), names);
    }
    layer = overlay(tool, layer, reader.layer);
  }
  return { layer, config };
}
