// The result of a simple `sed -i` or `perl -pi`, so that a harmless one on a harness file needs nobody's approval.
import { within } from '../../../formats/watchdog.ts';

const ADDRESS = String.raw`\d+|\$|/(?:[^/\\]|\\.)*/`;
const PART = String.raw`(?:(?!\k<mark>)[^\\\n]|\\.)*`;
const COMMAND = new RegExp(
  String.raw`[\s;]*(?<address>${ADDRESS})?\s*(?:d|(?<insert>[ai])[\\\s]+(?<text>.+)|s(?<mark>[^\w\s\\])(?<from>${PART})\k<mark>(?<to>${PART})\k<mark>(?<flags>[giI]*))[ \t]*(?:[;\n]\s*|$)`,
  'gy',
);
const PATIENCE_MS = 500;

type Command = Partial<Record<'address' | 'insert' | 'text' | 'from' | 'to' | 'flags', string>>;

function regexOf(source: string, extended: boolean, flags = ''): RegExp {
  const classes = source.replaceAll('[:space:]', '\\s').replaceAll('[:digit:]', '\\d');
  if (/\[:|\\[<>]/.test(classes)) throw new SyntaxError('not supported');
  // In a basic regular expression, these are special only after a backslash.
  const swap = (match: string): string =>
    /^\\[(){}+?|]$/.test(match) ? match.slice(1) : match.length === 1 ? `\\${match}` : match;
  return new RegExp(extended ? classes : classes.replace(/\\.|[(){}+?|]/g, swap), flags.toLowerCase());
}

const replacementOf = (text: string, perl: boolean): string =>
  text.replace(perl ? /\\./g : /\\.|[&$]/g, (match) => {
    if (match.length === 1) return `$${match}`;
    return /\d/.test(match) ? `$${match[1]}` : ({ '\\n': '\n', '\\t': '\t' }[match] ?? match.slice(1));
  });

function run(commands: readonly Command[], lines: readonly string[], syntax: Syntax): string[] {
  const extended = syntax !== 'basic';
  return lines.flatMap((original, index) => {
    let line = original;
    const around: Record<string, string[]> = { i: [], a: [] };
    for (const { address, insert, text = '', from, to = '', flags } of commands) {
      const number = address === '$' ? lines.length : Number(address);
      const selected = address?.startsWith('/')
        ? regexOf(address.slice(1, -1), extended).test(line)
        : !address || number === index + 1;
      if (!selected) continue;
      if (insert) around[insert]?.push(text);
      else if (from === undefined) return Object.values(around).flat();
      else line = line.replace(regexOf(from, extended, flags), replacementOf(to, syntax === 'perl'));
    }
    return [...(around.i ?? []), line, ...(around.a ?? [])];
  });
}

type Syntax = 'basic' | 'extended' | 'perl';

/** Undefined for any script but substitutions, deletions and insertions of single lines. */
export function afterSed(before: string, script: string, syntax: Syntax): string | undefined {
  const matches = [...script.matchAll(COMMAND)];
  if (matches.length === 0 || matches.map(([text]) => text).join('') !== script) return undefined;
  const commands = matches.map(({ groups }): Command => groups ?? {});
  try {
    const lines = within(PATIENCE_MS, () => run(commands, before.replace(/\n$/, '').split('\n'), syntax));
    return lines?.map((line) => `${line}\n`).join('');
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
