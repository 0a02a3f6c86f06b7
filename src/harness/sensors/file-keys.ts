// The keys that say which files a tool checks, and what it leaves out in them.
import { CHECKED, MATCHING } from '../../catalog/facets.ts';
import type { Key } from '../../catalog/sensor-record.ts';
import { isOpaque } from '../../formats/javascript-values.ts';
import type { PathPattern, PatternStyle } from '../../patterns/config-paths.ts';
import type { Field } from './field.ts';
import type { Context, LayerReader } from './keys.ts';

/** `.*`, also between PHP's delimiters. */
const MATCHES_ALL = /^[#~/]?\^?\.[*+]\$?([#~/]\w*)?$/;
/** Flake8's "a.py,b/*: E1, F401", one after another. */
const FILES_AND_RULES = /([^\s:]{1,500}):((?:[\s,]*[A-Z]+\d*\b(?![.:/]))*)/g;
const VARIABLE = /\$(?!\{configDir\})[{A-Z]/;

export function patternOf({ base, scope }: Context, text: string, style: PatternStyle): PathPattern {
  const fromScope = text.replace(/^(\$\{configDir\}|<rootDir>)\//, '');
  const relative = fromScope.replace(/^%(currentWorkingDirectory|rootDir%\/\.\.\/\.\.\/\.\.)%?\//, '');
  // coverage.py matches a pattern that has no slash against a file's name, in any folder.
  const isName = style === 'shell' && !relative.includes('/');
  return { text: isName ? `**/${relative}` : relative, style, base: fromScope === text ? base : scope };
}

export function patternsOf(context: Context, field: Field, style: PatternStyle): [PathPattern, Field][] {
  const texts = style === 'regex' ? field.items().map((item) => [item.text, item] as const) : field.words();
  return texts.flatMap(([text, item]): [PathPattern, Field][] =>
    text ? [[patternOf(context, text, style), item]] : [],
  );
}

const allOff = (facets: readonly string[]): [string, number][] => facets.map((facet) => [facet, 0]);

const patternsIn = ({ context }: LayerReader, field: Field, style: PatternStyle): PathPattern[] =>
  patternsOf(context, field, style).map(([pattern]) => pattern);

function include(reader: LayerReader, field: Field, style: PatternStyle): void {
  // A list that is computed may hold any file.
  if (field.items().some(({ value, text = '' }) => isOpaque(value) || VARIABLE.test(text))) return;
  // An empty regex matches every path.
  if (style === 'regex' && field.text === '') return;
  const patterns = [...(reader.own.includes?.patterns ?? [])];
  const listed = patternsOf(reader.context, field, style);
  for (const [pattern, item] of listed) {
    const text = pattern.text.replace(/^!+/, '');
    if (text === pattern.text) patterns.push(pattern);
    else reader.setIn([{ ...pattern, text }], allOff([CHECKED]), item);
  }
  if (patterns[0] || !listed[0]) reader.own.includes = { patterns, at: field.at };
}

function dropReports(reader: LayerReader, form: NonNullable<Key['exclusions']>, entry: Field): void {
  const patterns = form.paths.flatMap((name) => patternsOf(reader.context, entry.get(name), form.style));
  const texts = form.texts.flatMap((name) => entry.get(name).items()).map((item) => item.text);
  const written = entry.text ?? texts.join(' ');
  const text = MATCHES_ALL.test(written) ? '' : written;
  const named = entry.get(form.rules ?? '').words();
  if (!patterns[0] && !written && !named[0]) return;
  const rules = named[0] ? named.map(([rule]) => rule) : [text ? 'issues' : CHECKED];
  const files = patterns.map(([pattern]) => pattern);
  reader.setIn(
    files,
    allOff(rules.map((rule) => (text ? `${rule}${MATCHING}${text}` : rule))),
    patterns[0]?.[1] ?? entry,
  );
}

export function readFileKey(reader: LayerReader, key: Key, name: string, field: Field): void {
  const { context, own } = reader;
  if (key.excludes) {
    if (key.resets) own.replacesExclusions = true;
    reader.exclude(field, key.excludes, key.as);
  } else if (key.includes) include(reader, field, key.includes);
  else if (key.lists) own.listed = { patterns: patternsIn(reader, field, key.lists), at: field.at };
  else if (key.ignoresIn) {
    // A leading "!" means every other file.
    const pattern = patternOf(context, name.replace(/^!/, ''), key.ignoresIn);
    const levels = allOff(field.words().map(([rule]) => rule));
    if (name.startsWith('!')) reader.setIn([], levels, field, [pattern]);
    else reader.setIn([pattern], levels, field);
  } else if (key.ignoresByFile) {
    for (const [, files, rules = ''] of (field.text ?? '').matchAll(FILES_AND_RULES))
      reader.setIn(
        patternsIn(reader, field.holding(files), key.ignoresByFile),
        allOff(rules.match(/\w+/g) ?? []),
        field,
      );
  } else if (key.sets) {
    for (const [pattern, item] of patternsOf(context, field, key.style ?? 'glob'))
      reader.setIn([pattern], Object.entries(key.sets), item);
  } else if (key.silences) {
    for (const item of field.items().filter(({ value }) => value))
      reader.setIn([], allOff([`${key.silences}${MATCHING}${key.as ?? item.text}`]), item);
  } else if (key.exclusions) for (const entry of field.items()) dropReports(reader, key.exclusions, entry);
}
