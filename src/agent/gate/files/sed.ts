// The result of a simple `sed -i` or `perl -pi`, so that a harmless one on a harness file needs nobody's approval.
import { lineReplacement, lineSearch } from '../../../patterns/line-search.ts';
import { fromBasicRegex } from '../../../patterns/regex.ts';

const ADDRESS = String.raw`\d+|\$|/(?:[^/\\]|\\.)*/`;
const PART = String.raw`(?:(?!\k<mark>)[^\\\n]|\\.)*`;
const COMMAND = new RegExp(
  String.raw`[\s;]*(?:(?<address>${ADDRESS})\s*)?(?:d|(?<insert>[ai])[\\\s]+(?<text>.+)|s(?<mark>[^\w\s\\])(?<from>${PART})\k<mark>(?<to>${PART})\k<mark>(?<flags>[giI]*))[ \t]*(?:[;\n]\s*|$)`,
  'gy',
);

type Syntax = 'basic' | 'extended' | 'perl';
type Command = Partial<Record<'address' | 'insert' | 'text' | 'from' | 'to' | 'flags', string>>;

function unsupported(): never {
  throw new SyntaxError('not supported');
}

function asJavaScript(source: string, syntax: Syntax): string {
  const classes = source.replaceAll('[:space:]', '\\s').replaceAll('[:digit:]', '\\d');
  if (/\[:|\\[<>]/.test(classes)) unsupported();
  return syntax === 'basic' ? fromBasicRegex(classes) : classes;
}

const replacementOf = (text: string, perl: boolean): string =>
  text.replace(perl ? /\\./g : /\\.|[&$]/g, (match) => {
    if (match.length === 1) return `$${match}`;
    return /\d/.test(match) ? `$${match[1]}` : ({ '\\n': '\n', '\\t': '\t' }[match] ?? match.slice(1));
  });

/** Returns a test for whether a command applies to a line. */
function selector(
  address: string | undefined,
  syntax: Syntax,
  last: number,
): (line: string, number: number) => boolean {
  if (!address) return () => true;
  if (!address.startsWith('/')) return (_line, number) => number === (address === '$' ? last : Number(address));
  const matches = lineSearch(asJavaScript(address.slice(1, -1), syntax));
  return (line) => matches(line) ?? unsupported();
}

function run(commands: readonly Command[], lines: readonly string[], syntax: Syntax): string[] {
  const steps = commands.map(({ address, insert, text = '', from, to = '', flags = '' }) => ({
    selects: selector(address, syntax, lines.length),
    insert,
    text,
    // An empty pattern stands for the last one used.
    replace:
      from === undefined
        ? undefined
        : lineReplacement(
            asJavaScript(from || unsupported(), syntax),
            flags.toLowerCase(),
            replacementOf(to, syntax === 'perl'),
          ),
  }));
  return lines.flatMap((original, index) => {
    let line = original;
    const [above, below]: [string[], string[]] = [[], []];
    for (const { selects, insert, text, replace } of steps) {
      if (!selects(line, index + 1)) continue;
      if (insert) (insert === 'i' ? above : below).push(text);
      else if (replace) line = replace(line) ?? unsupported();
      else return [...above, ...below];
    }
    return [...above, line, ...below];
  });
}

/** Undefined for any script but substitutions, deletions and insertions of single lines, and for a costly pattern. */
export function afterSed(before: string, script: string, syntax: Syntax): string | undefined {
  const matches = [...script.matchAll(COMMAND)];
  if (matches.length === 0 || matches.map(([text]) => text).join('') !== script) return undefined;
  const commands = matches.map(({ groups }): Command => groups ?? {});
  try {
    return run(commands, before.replace(/\n$/, '').split('\n'), syntax)
      .map((line) => `${line}\n`)
      .join('');
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
