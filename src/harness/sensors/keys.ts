// Reads a config by its tool's table of keys.
import { posix } from 'node:path';
import { BASELINED, CHECKED, type Level, LIMIT } from '../../catalog/facets.ts';
import type { Key } from '../../catalog/sensor-record.ts';
import { canonical, formOf, groupsOf, isHarmless, meaningsOf, regexOf, sensorToolOf } from '../../catalog/sensors.ts';
import { isOpaque, SPREADS } from '../../formats/javascript-values.ts';
import type { PathPattern, PatternStyle } from '../../patterns/config-paths.ts';
import type { Field } from './field.ts';
import { patternOf, patternsOf, readFileKey } from './file-keys.ts';
import { restricted, stacked } from './layers.ts';
import { assignmentOf, emptyLayer, type Layer, type Settings } from './sensor.ts';
import { markedValues, unreadValues } from './unread.ts';

export interface Context {
  tool: string;
  /** The folder that the config governs, and the one from which its patterns start. */
  scope: string;
  base: string;
  /** What a config extends: a file, an outside preset or an imported value. */
  extend(reference: Field): Layer;
}

const SEVERITIES: Record<string, number> = {
  ...{
    off: 0,
    ignore: 0,
    none: 0,
    silent: 0,
    suggestion: 0.5,
    allow: 0,
    false: 0,
    0: 0,
    hint: 0.5,
    info: 0.5,
    information: 0.5,
  },
  ...{ warn: 1, warning: 1, 1: 1, recommended: 1, error: 2, deny: 2, forbid: 2, all: 2, 2: 2 },
};
const LIMIT_OPTIONS = ['max', 'maximum', 'maxAllowedComplexity', 'maxLines'];
const MAX_KEY_DEPTH = 6;

const isTrue = (field: Field): boolean => /^(true|yes|on|1)$/i.test(field.text ?? '');

export function numberOf(field: Field): number | undefined {
  const number = Number.parseFloat(field.text ?? '');
  return Number.isFinite(number) ? number : undefined;
}

export const ceilingOf = (limit: number): Level => (limit < 0 ? 0 : `<=${limit}`);

/** Collects what one config, or one block of it, sets by itself. */
export class LayerReader {
  readonly own = emptyLayer();
  private readonly parents: Layer[] = [];
  private readonly blocks: Layer[] = [];

  constructor(readonly context: Context) {}

  get layer(): Layer {
    return stacked(this.context.tool, [...this.parents, this.own, ...this.blocks]);
  }

  set(facet: string, level: Level, field: Field, settings: Settings = this.own.settings): this {
    const name = canonical(this.context.tool, facet);
    const under = name?.includes('/') ? undefined : /^(.+)\//.exec(facet)?.[1];
    if (name !== undefined) settings[name] = { level, ...field.at, ...(under && { under }) };
    return this;
  }

  /** Sets facets in some files only; in all of them where no pattern is given. */
  setIn(
    patterns: PathPattern[],
    levels: [facet: string, level: Level][],
    field: Field,
    except: PathPattern[] = [],
  ): this {
    const settings = {};
    for (const [facet, level] of levels) this.set(facet, level, field, settings);
    this.own.overrides.push({ files: patterns[0] ? [patterns] : [], except, settings });
    return this;
  }

  /** A baseline's thousands of entries are rewritten at once, so only their number counts. */
  tolerate(count: number, field: Field): this {
    return count > 0 ? this.setIn([], [[BASELINED, -count]], field) : this;
  }

  exclude(field: Field, style: PatternStyle, facet: string = CHECKED): this {
    for (const [pattern, item] of patternsOf(this.context, field, style)) {
      const isNegated = style !== 'regex' && pattern.text.startsWith('!');
      this.setIn([{ ...pattern, text: pattern.text.slice(isNegated ? 1 : 0) }], [[facet, isNegated ? 1 : 0]], item);
    }
    return this;
  }

  read(field: Field, names: readonly string[] = []): this {
    if (field.value === undefined || names.length > MAX_KEY_DEPTH) return this;
    const facet = names.at(-1) ?? '';
    if (names[0] && meaningsOf(this.context.tool, names).some((key) => this.apply(key, facet, field))) return this;
    if (isOpaque(field.value) || field.get(SPREADS).exists) this.noteComputed(names, field);
    for (const [name, child] of field.entries()) this.read(child, [...names, name]);
    if (!field.isObject && !isHarmless(this.context.tool, names))
      for (const value of unreadValues('', field, names)) this.set(...value);
    return this;
  }

  /** A part of the config that is not known may set any facet below it. */
  private noteComputed(names: readonly string[], field: Field): void {
    const { tool } = this.context;
    const leadsToKeys = Object.keys(sensorToolOf(tool).keys ?? {}).some((key) => key.startsWith(`${names.join('.')}.`));
    if (tool === 'eslint' || (names.length > 0 && !leadsToKeys)) return;
    const sources = [field, ...field.get(SPREADS).items()].map(({ value }) => value).filter(isOpaque);
    this.own.computed = [...(this.own.computed ?? []), ...sources.map(({ name }) => `*${name}`)];
  }

  /** Returns whether the value has the shape that the key expects. */
  private apply(key: Key, name: string, field: Field): boolean {
    const facet = key.as ?? name;
    if (key.is === 'primary-option') return this.ruleWithOptions(facet, field);
    if (!field.exists) {
      // Null takes an inherited switch back, unless it leaves the choice to a wider one such as "strict".
      const { tool } = this.context;
      const turnsOff =
        key.is === 'tightens' && !groupsOf(tool, undefined, facet).some(({ group }) => formOf(tool, group));
      return !turnsOff || this.scalar(key, facet, field.holding(false));
    }
    for (const value of markedValues(key, facet, field)) this.set(...value);
    if (key.is === 'extends') this.parents.push(...field.items().map((item) => this.context.extend(item)));
    else if (key.is) return this.scalar(key, facet, field);
    else if (key.optionOf) for (const value of unreadValues(key.optionOf, field, [name])) this.set(...value);
    else if (key.floorsIn) return field.isObject && name !== 'global' && this.floors(name, key.floorsIn, field);
    else if (field.isObject) return false;
    else if (key.choices) {
      const chosen = Object.entries(key.choices).find(([value]) => value === field.text?.toLowerCase());
      for (const [one, level] of Object.entries(chosen?.[1] ?? {})) this.set(one, level, field);
    } else if (key.rules !== undefined) this.rules(key, key.rules, field);
    else if (key.overrides) this.blocks.push(...field.items().map((block) => this.override(key, block)));
    else readFileKey(this, key, name, key.only ? field.picked(regexOf(key.only)) : field);
    return true;
  }

  private scalar({ is, words }: Key, facet: string, field: Field): boolean {
    if (isOpaque(field.value))
      this.own.computed = [...(this.own.computed ?? []), canonical(this.context.tool, facet) ?? facet];
    if (is === 'rule') return this.rule(facet, field);
    if (field.text === undefined) return false;
    const number =
      Object.entries(words ?? {}).find(([word]) => word.toLowerCase() === field.text?.toLowerCase())?.[1] ??
      numberOf(field);
    if (is === 'floor' || is === 'ceiling') {
      if (number === undefined) this.own.computed = [...(this.own.computed ?? []), facet];
      else if (is === 'ceiling') this.set(facet, ceilingOf(number), field);
      // A negative coverage threshold is how many may be left uncovered.
      else if (number < 0 && !words) this.set(`uncovered-${facet}`, ceilingOf(-number), field);
      else this.set(facet, number, field);
      return true;
    }
    const levels = { tightens: [0, 1], loosens: [0, -1], negates: [1, 0] }[is as 'tightens'];
    this.set(facet, levels[isTrue(field) ? 1 : 0] ?? 0, field);
    return true;
  }

  private rule(facet: string, field: Field): boolean {
    const { limits = {}, error = 1 } = sensorToolOf(this.context.tool);
    const [severity = field, options = field.get('options')] = field.isObject ? [field.get('level')] : field.items();
    const word = severity.exists || !options.exists ? (severity.text?.toLowerCase() ?? '') : 'on';
    const level = /^(true|on|pending)$/.test(word) ? error : Object.hasOwn(SEVERITIES, word) && SEVERITIES[word];
    if (typeof level !== 'number') return false;
    this.set(facet, level, field);
    const limit = [options, ...LIMIT_OPTIONS.map((name) => options.get(name))].map(numberOf).find(Number.isFinite);
    const hasLimit = Object.hasOwn(limits, canonical(this.context.tool, facet) ?? '');
    if (hasLimit && limit !== undefined) this.set(`${facet}${LIMIT}`, ceilingOf(limit), field);
    else {
      const given = field.isObject ? [options] : field.items().slice(1);
      for (const value of given.flatMap((one) => unreadValues(facet, one, []))) this.set(...value);
    }
    return true;
  }

  /** Stylelint's form: `null` is off, and anything else is the rule's first option. */
  private ruleWithOptions(facet: string, field: Field): true {
    const [first, second] = Array.isArray(field.value) ? field.items() : [field];
    const isWarning = second?.get('severity').text === 'warning';
    this.set(facet, !first?.exists ? 0 : isWarning ? 1 : 2, field);
    const options = [first, second].filter((one): one is Field => one !== undefined && one.value !== true);
    for (const value of options.flatMap((one) => unreadValues(facet, one, []))) this.set(...value);
    return true;
  }

  private rules({ as = '$item', replaces }: Key, level: number, field: Field): void {
    const { tool } = this.context;
    if (replaces) this.set(replaces, 0, field);
    for (const [word, item] of field.words(/[,\s]/)) {
      const facet = as.replace('$item', () => word);
      const isIgnoredHere = assignmentOf(this.own.settings, canonical(tool, facet) ?? '')?.level === 0;
      if (!isIgnoredHere || facet === replaces) this.set(facet, level, item);
    }
  }

  private floors(glob: string, style: PatternStyle, field: Field): boolean {
    const settings = {};
    for (const [name, floor] of field.entries()) {
      if ((numberOf(floor) ?? -1) >= 0) this.set(name, numberOf(floor) ?? 0, floor, settings);
    }
    this.own.overrides.push({ files: [[patternOf(this.context, posix.normalize(glob), style)]], except: [], settings });
    return true;
  }

  private override({ overrides = [], except = '', style = 'glob' }: Key, block: Field): Layer {
    const patterns = (names: string[]): PathPattern[] =>
      names.flatMap((name) => patternsOf(this.context, block.get(name), style).map(([pattern]) => pattern));
    const reader = new LayerReader(this.context);
    const selectors = [overrides, except].flat();
    for (const [name, field] of block.entries()) if (!selectors.includes(name)) reader.read(field, [name]);
    const { layer } = reader;
    return restricted(layer, patterns([overrides].flat()), patterns([except]));
  }
}
