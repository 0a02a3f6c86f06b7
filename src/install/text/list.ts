// One more item in a top-level list of a YAML, JSON or TOML config, with its comments and layout left alone.

import { isDeepStrictEqual } from 'node:util';
import { isNode, isScalar, isSeq, parseDocument, stringify } from 'yaml';
import { GuardError } from '../../base/errors.ts';
import { lineEndOf, withoutBom } from '../../base/text.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, listOf } from '../../formats/values.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import { block, insertLines, withoutBlocks, withoutMarks } from './block.ts';
import { jsonLiteral, memberOf, splice, withMember, withoutMember } from './literal.ts';

export interface ListItem {
  path: string;
  key: string;
  item: unknown;
}

type Adder = (text: string, key: string, item: unknown) => string | undefined;

const yamlLines = (value: unknown): string[] => stringify(value, { lineWidth: 0 }).trimEnd().split('\n');

/** Right after the list's opening bracket. */
function inline(text: string, bracket: number, item: unknown): string {
  const isEmpty = /^\s*\]/.test(text.slice(bracket + 1));
  return splice(text, bracket + 1, bracket + 1, JSON.stringify(item) + (isEmpty ? '' : ', '));
}

const yamlNode = (text: string, key: string): unknown => parseDocument(text, { uniqueKeys: false }).get(key, true);
const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset) + 1;
const nextLine = (text: string, end: number): number => text.indexOf('\n', end - 1) + 1 || text.length;

const toYaml: Adder = (text, key, item) => {
  const list = yamlNode(text, key);
  if (list === undefined) return insertLines(text, text.length, block(yamlLines({ [key]: [item] })), lineEndOf(text));
  // A scalar may be the empty value of a key whose items are commented out.
  if (!(isSeq(list) || isScalar(list)) || !list.range) return undefined;
  const [start, end] = list.range;
  if (isSeq(list) && list.flow) return inline(text, start, item);
  const indent = ' '.repeat(isSeq(list) ? start - lineStart(text, start) : 2);
  const lines = block(yamlLines([item])).map((line) => indent + line);
  return insertLines(text, nextLine(text, end), lines, lineEndOf(text));
};

const toJson: Adder = (text, key, item) => {
  const root = jsonLiteral(text);
  const list = memberOf(root, key);
  return list ? inline(text, list.start, item) : root && withMember(text, root, key, [item]);
};

const toToml: Adder = (text, key, item) => {
  // The parser keeps no positions. A wrong guess here fails the comparison of the result.
  const opening = new RegExp(`^\\s*${key}\\s*=\\s*\\[`, 'm').exec(text);
  if (opening) return inline(text, opening.index + opening[0].length - 1, item);
  return insertLines(
    text,
    text.startsWith('\uFEFF') ? 1 : 0,
    block([`${key} = ${JSON.stringify([item])}`]),
    lineEndOf(text),
  );
};

function formatOf(path: string) {
  if (path.endsWith('.toml')) return { parse: parseToml, add: toToml };
  return /\.jsonc?$/.test(path) ? { parse: parseJsonc, add: toJson } : { parse: parseLenientYaml, add: toYaml };
}

export const parseConfig = (path: string, text: string) => formatOf(path).parse(withoutBom(text));

/** What a config means, apart from the item. Undefined for one that does not load. */
function meaningWithout(text: string, { path, key, item }: ListItem): unknown {
  const { data, error } = parseConfig(path, text);
  const fields = fieldsOf(data);
  return error ? undefined : { ...fields, [key]: listOf(fields[key]).filter((one) => !isDeepStrictEqual(one, item)) };
}

const indexIn = (text: string, { path, key, item }: ListItem): number =>
  listOf(fieldsOf(parseConfig(path, text).data)[key]).findIndex((one) => isDeepStrictEqual(one, item));

const differsOnlyByItem = (longer: string, shorter: string, change: ListItem): boolean =>
  indexIn(longer, change) !== -1 &&
  indexIn(shorter, change) === -1 &&
  isDeepStrictEqual(meaningWithout(longer, change), meaningWithout(shorter, change));

/**
 * The result is parsed again: it must hold the item, and otherwise mean what it meant.
 * @param text Undefined for a new YAML file.
 */
export function withListItem(text: string | undefined, change: ListItem): string {
  const { path, key, item } = change;
  if (text === undefined) return insertLines('', 0, block(yamlLines({ [key]: [item] }), true));
  const { error } = parseConfig(path, text);
  if (error) throw new GuardError(`${path}:${error.line}: ${error.message}`, 'Repair the file.');
  if (indexIn(text, change) !== -1) return text;
  const edited = formatOf(path).add(text, key, item) ?? '';
  if (differsOnlyByItem(edited, text, change)) return edited;
  throw new GuardError(
    `${path} is laid out in a way that cannot be edited safely.`,
    `Add ${JSON.stringify(item)} to its list "${key}" by hand, and run install again.`,
  );
}

function withoutYamlLines(text: string, change: ListItem): string {
  const list = yamlNode(text, change.key);
  const node = isSeq(list) && !list.flow && list.items[indexIn(text, change)];
  if (!isNode(node) || !node.range) return text;
  return splice(text, lineStart(text, node.range[0]), nextLine(text, node.range[1]));
}

/**
 * The file may have been edited since, even between the marks, so only a result that loses nothing else is taken.
 * If there is none, the text stays. Undefined when the guard made the file, and it holds nothing else.
 */
export function withoutListItem(text: string, change: ListItem): string | undefined {
  const { path, key, item } = change;
  const root = /\.jsonc?$/.test(path) ? jsonLiteral(text) : undefined;
  const [written, unmarked] = [JSON.stringify(item), withoutMarks(text)];
  const attempts = [
    root ? withoutMember(text, root, key) : withoutBlocks(text),
    ...[`${written}, `, `${written},`, written].map((spelling) => unmarked.replace(spelling, '')),
    /\.ya?ml$/.test(path) ? withoutYamlLines(unmarked, change) : text,
  ];
  const index = attempts.findIndex((attempt = '') => differsOnlyByItem(text, attempt, change));
  return index === -1 ? text : attempts[index];
}
