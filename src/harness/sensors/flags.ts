// Flags are another spelling of a config's keys.

import type { Location } from '../../base/location.ts';
import { meaningsOf, targetOfFlag } from '../../catalog/sensors.ts';
import { parseToml } from '../../formats/toml.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { Field } from './field.ts';
import { type Context, LayerReader } from './keys.ts';
import { overlay } from './layers.ts';
import { emptyLayer, type Layer } from './sensor.ts';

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

/** Puts a flag's optional value, as in `--cov=app`, in the place of "$value". */
function withValue(target: object, attached: string | undefined, waiting: readonly string[]): unknown {
  const given = attached ?? (waiting[0]?.startsWith('-') ? undefined : waiting[0]);
  return JSON.parse(JSON.stringify(target), (_, value) => (value === '$value' ? given : value));
}

export interface Flags {
  layer: Layer;
  /** The config files that they name, as written. An empty list tells the tool to use none. */
  configs?: string[];
  followsReferences?: true;
  /** The words that are no flag, and cannot be the value of one that is not known. */
  operands: string[];
}

/** What the arguments of a command set. */
export function readFlags(context: Context, args: readonly string[], at: Location): Flags {
  const { tool } = context;
  const waiting = [...args];
  const flags: Flags = { layer: emptyLayer(), operands: [] };
  let mayBeValue = false;
  for (let word = waiting.shift(); word !== undefined; word = waiting.shift()) {
    const [flag = '', attached] = targetOfFlag(tool, word) && !word.includes('=') ? [word] : split(word);
    const target = targetOfFlag(tool, flag);
    if (target === undefined && !word.startsWith('-') && !mayBeValue) flags.operands.push(word);
    mayBeValue = target === undefined && /^-[^=]+$/.test(word);
    if (target === 'no-config') flags.configs ??= [];
    else if (target === 'references') flags.followsReferences = true;
    else if (target !== undefined && target !== 'switch') {
      const reader = new LayerReader(context);
      if (typeof target !== 'string') reader.read(Field.at(withValue(target, attached, waiting), at));
      else {
        const takesNext = !isSwitch(tool, target) || /^(true|false)$/.test(waiting[0] ?? '');
        const text = attached ?? (takesNext ? (waiting.shift() ?? '') : 'true');
        const names = target.split('.');
        // Ruff takes a line of TOML in place of a file.
        if (target === 'config' && text.includes('=')) reader.read(Field.at(parseToml(text).data, at));
        else if (target === 'config') flags.configs = text === '/dev/null' ? [] : [text];
        else reader.read(Field.at(meaningsOf(tool, names)[0] ? text : parseYaml(text).data, at), names);
      }
      const { layer } = reader;
      // Unlike the keys of two configs, repeated flags add up.
      layer.includes?.patterns.push(...(flags.layer.includes?.patterns ?? []));
      flags.layer = overlay(tool, flags.layer, layer);
    }
  }
  return flags;
}
