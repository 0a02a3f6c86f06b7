// ESLint's flat config, and the names of its presets. https://eslint.org/docs/latest/use/configure/configuration-files

import { PRESET, UNREAD } from '../../../catalog/facets.ts';
import { membersOf, sensorToolOf } from '../../../catalog/sensors.ts';
import { isOpaque, MAYBE_OFF, type Opaque, SPREADS } from '../../../formats/javascript-values.ts';
import type { PathPattern } from '../../../patterns/config-paths.ts';
import type { Field } from '../field.ts';
import { patternOf, patternsOf } from '../file-keys.ts';
import { type Context, LayerReader } from '../keys.ts';
import { restricted, stacked } from '../layers.ts';
import { emptyLayer, type Layer } from '../sensor.ts';

/** What stands between a plugin and its preset's name, and the methods that only pass a preset on. */
const NOT_A_NAME = /^(configs?|flatConfigs?|flat|rules|meta|\d+)$/;
const METHODS = /^(map|filter|flatMap|concat|flat|append|prepend|override|overrideRules|toConfigs|then|find|slice)$/;
/** Packages whose functions wrap or convert configs, and are no preset themselves. */
const HELPERS =
  /^(eslint($|\/)|@eslint\/(compat|eslintrc|config-helpers)|eslint-flat-config-utils|eslint-config-flat-gitignore|node:)/;
const MAX_NESTING = 12;

const kebab = (name: string): string => name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

/** `eslint-plugin-react` as `react`, and `@scope/eslint-config` as `@scope`, the way legacy configs write them. */
function shortName(module: string): string {
  if (module === 'typescript-eslint') return '@typescript-eslint';
  if (module === '@eslint/js') return 'eslint';
  return module.replace(/(^|\/)eslint-(plugin|config)-/, '$1').replace(/\/eslint-(plugin|config)(?=\/|$)/, '');
}

/** One name for a preset, whether a flat config imports it or a legacy one extends it. */
export function presetName(reference: string): string {
  const name = shortName(reference.replace(/^plugin:/, '').replace(/^eslint:/, 'eslint/'));
  return `${PRESET}${name.replace(/\.[cm]?js$/, '').replace(/\/(flat|configs?)(?=\/|$)/g, '')}`;
}

function presetOf({ from }: Opaque): string | undefined {
  // A file of the repository's own that is missing is no preset, unless a build writes it, as into .nuxt/.
  if (!from || HELPERS.test(from.module) || /^\.(?!.*\/\.\w)/.test(from.module)) return undefined;
  const method = from.keys.findIndex(
    (key, index) => METHODS.test(key) && (key !== 'flat' || index === from.keys.length - 1),
  );
  const keys = from.keys.slice(0, method === -1 ? undefined : method).filter((key) => !NOT_A_NAME.test(key));
  return presetName([shortName(from.module), ...keys.map(kebab)].join('/'));
}

function turnedOffBy(preset = ''): string[] {
  const groups = sensorToolOf('eslint').turnsOff?.[preset] ?? [];
  return groups
    .flatMap((group) => membersOf('eslint', undefined, group) ?? [])
    .filter((rule) => !rule.startsWith(PRESET));
}

function readOpaque(context: Context, field: Field, value: Opaque, depth: number): Layer {
  const args = field.holding(value.args ?? []).items();
  const helper = value.from?.keys.at(-1);
  const reader = new LayerReader(context);
  if (value === MAYBE_OFF) return reader.set(`${UNREAD}-${value.name}`, -1, field).layer;
  if (helper === 'globalIgnores') return args[0] ? reader.exclude(args[0], 'glob').layer : emptyLayer();
  if (value.from?.module === '@eslint/eslintrc') {
    // The first argument is that of `new FlatCompat`.
    const given = args.filter((arg) => !arg.get('baseDirectory').exists && !arg.get('recommendedConfig').exists);
    const names = given.flatMap((arg) => arg.items()).filter(({ text }) => text);
    return stacked('eslint', [
      ...names.map(context.extend),
      ...given.map((arg) => new LayerReader(context).read(arg).layer),
    ]);
  }
  const preset = presetOf(value);
  if (preset) reader.set(preset, 2, field);
  for (const rule of turnedOffBy(preset)) reader.set(rule, 0, field);
  if (helper === 'overrideRules') for (const rules of args.splice(-1)) reader.read(rules, ['rules']);
  const own = value.from ? reader.layer : { ...emptyLayer(), computed: [`*${value.name}`] };
  const blocks = args.filter(({ text }) => text === undefined && helper !== 'includeIgnoreFile');
  // The options of a preset's factory, as in `antfu({ type: 'lib', ignores })`, ignore for every rule.
  const [options] = preset ? blocks.filter((block) => block.isObject && !block.get('files').exists) : [];
  const ignored = options ? new LayerReader(context).exclude(options.get('ignores'), 'glob').layer : emptyLayer();
  return stacked('eslint', [own, ignored, ...blocks.map((block) => readFlatConfig(context, block, depth + 1))]);
}

function readBlock(outer: Context, block: Field, depth: number): Layer {
  const basePath = block.get('basePath').text;
  const context = basePath ? { ...outer, base: `${outer.base}/${basePath}`.replace(/^\//, '') } : outer;
  const [files, ignores, rules] = [block.get('files'), block.get('ignores'), block.get('rules')];
  const inherited = [block.get(SPREADS), block.get('extends'), rules.get(SPREADS), ...(rules.isObject ? [] : [rules])];
  const own = new LayerReader(context).read(rules, ['rules']).read(block.get('linterOptions'), ['linterOptions']);
  // `{ ...preset, rules: { … } }` drops the rules of the preset, if that has any.
  const keys = Object.keys(block.value as object);
  if (
    block.get(SPREADS).exists &&
    keys.indexOf(SPREADS) < keys.indexOf('rules') &&
    rules.isObject &&
    !rules.get(SPREADS).exists
  )
    own.set(`${UNREAD}-rules in place of a spread config's`, -1, rules);
  const layer = stacked('eslint', [...inherited.map((field) => readFlatConfig(context, field, depth + 1)), own.layer]);
  const isGlobalIgnore = block.entries().every(([key]) => /^(name|basePath|ignores)$/.test(key));
  if (isGlobalIgnore && !block.get(SPREADS).exists) return new LayerReader(context).exclude(ignores, 'glob').layer;
  const patterns = (field: Field): PathPattern[] =>
    field
      .items()
      .flatMap((item) => patternsOf(context, item.holding([item.value].flat()), 'glob').map(([pattern]) => pattern));
  if (!files.exists && !ignores.exists && !basePath) return layer;
  if (!files.exists || patterns(files)[0]) {
    return restricted(layer, files.exists ? patterns(files) : [patternOf(context, '**', 'glob')], patterns(ignores));
  }
  // Where the files are not known, neither is what an "off" takes away.
  return {
    ...layer,
    settings: Object.fromEntries(Object.entries(layer.settings).filter(([, { level }]) => level !== 0)),
  };
}

export function readFlatConfig(context: Context, field: Field, depth = 0): Layer {
  const { value } = field;
  if (depth > MAX_NESTING || !value) return emptyLayer();
  if (Array.isArray(value))
    return stacked(
      'eslint',
      field.items().map((item) => readFlatConfig(context, item, depth + 1)),
    );
  if (isOpaque(value)) return readOpaque(context, field, value, depth);
  if (typeof value === 'string') return new LayerReader(context).set(presetName(value), 2, field).layer;
  return readBlock(context, field, depth);
}
