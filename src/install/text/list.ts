// One more item in a top-level list of a YAML, JSON or TOML config, with its comments and layout left alone.
import { isDeepStrictEqual } from 'node:util';
import { isSeq, parseDocument, stringify } from 'yaml';
import { GuardError } from '../../errors.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, listOf } from '../../formats/values.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import { block, insertLines, withoutBlocks } from './block.ts';
import { jsonLiteral, memberOf, splice, withMember, withoutMember } from './literal.ts';

export interface ListItem {
  path: string;
  key: string;
  item: unknown;
}

type Adder = (text: string, key: string, item: unknown) => string | undefined;

const lineEndOf = (text: string): string => (text.includes('\r\n') ? '\r\n' : '\n');
const yamlLines = (value: unknown): string[] => stringify(value, { lineWidth: 0 }).trimEnd().split('\n');

/** Right after the list's opening bracket. */
function inline(text: string, bracket: number, item: unknown): string {
  const isEmpty = /^\s*\]/.test(text.slice(bracket + 1));
  return splice(text, bracket + 1, bracket + 1, JSON.stringify(item) + (isEmpty ? '' : ', '));
}

const toYaml: Adder = (text, key, item) => {
  const list = parseDocument(text, { uniqueKeys: false }).get(key, true);
  if (!isSeq(list) || !list.range) {
    return insertLines(text, text.length, block(yamlLines({ [key]: [item] }), text === ''), lineEndOf(text));
  }
  const [start, end] = list.range;
  if (list.flow) return inline(text, start, item);
  const indent = ' '.repeat(start - text.lastIndexOf('\n', start) - 1);
  const nextLine = text.indexOf('\n', end - 1) + 1 || text.length;
  const lines = block(yamlLines([item])).map((line) => indent + line);
  return insertLines(text, nextLine, lines, lineEndOf(text));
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
  return insertLines(text, 0, block([`${key} = ${JSON.stringify([item])}`]), lineEndOf(text));
};

function formatOf(path: string) {
  if (path.endsWith('.toml')) return { parse: parseToml, add: toToml };
  return /\.jsonc?$/.test(path) ? { parse: parseJsonc, add: toJson } : { parse: parseLenientYaml, add: toYaml };
}

export const parseConfig = (path: string, text: string) => formatOf(path).parse(text.replace(/^\uFEFF/, ''));

/** The result is parsed again: it must hold the item, and otherwise mean what it meant. */
export function withListItem(text: string, { path, key, item }: ListItem): string {
  const { data, error } = parseConfig(path, text);
  if (error) throw new GuardError(`${path}:${error.line}: ${error.message}`, 'Repair the file.');
  const before = fieldsOf(data);
  if (listOf(before[key]).some((one) => isDeepStrictEqual(one, item))) return text;
  const edited = formatOf(path).add(text, key, item) ?? '';
  const after = fieldsOf(parseConfig(path, edited).data);
  const others = listOf(after[key]).filter((one) => !isDeepStrictEqual(one, item));
  const isAdded = others.length === listOf(after[key]).length - 1;
  if (isAdded && isDeepStrictEqual({ ...after, [key]: others }, { ...before, [key]: listOf(before[key]) }))
    return edited;
  throw new GuardError(
    `${path} is laid out in a way that cannot be edited safely.`,
    `Add ${JSON.stringify(item)} to its list "${key}" by hand, and run install again.`,
  );
}

/** Undefined when the file held nothing else. */
export function withoutListItem(text: string, { path, key, item }: ListItem): string | undefined {
  const root = /\.jsonc?$/.test(path) ? jsonLiteral(text) : undefined;
  const isAlone = isDeepStrictEqual(fieldsOf(parseConfig(path, text).data)[key], [item]);
  if (root && isAlone) return withoutMember(text, root, key);
  return withoutBlocks(text)
    ?.replace(`${JSON.stringify(item)}, `, '')
    .replace(JSON.stringify(item), '');
}
