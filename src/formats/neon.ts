// NEON, the format of PHPStan. It looks like YAML, but indents with tabs and lets values start with %, @ and *.
import { messageOf } from '../base/errors.ts';
import { broken, type Document, lineAt, lineByKeys } from './document.ts';

interface Token {
  kind: 'break' | 'string' | 'mark' | 'literal';
  text: string;
  offset: number;
}

const TOKEN = new RegExp(
  [
    /(?<skip>[\t ]+|#.*)/,
    /(?<break>\n[\t ]*)/,
    /(?<string>'''\n[\s\S]*?\n[\t ]*'''|"""\n[\s\S]*?\n[\t ]*"""|'(?:''|[^'\n])*'|"(?:\\.|[^"\\\n])*")/,
    /(?<mark>[,=[\]{}()]|[:-](?=["',=[\]{}()\s]|$))/,
    /(?<literal>[^"'\s](?:[^,:=\]})(\s]|:(?![\s,\]})]|$)|[\t ]+(?=[^#,:=\]})(\s]))*)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
);
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' };
const WORDS: Record<string, unknown> = { true: true, yes: true, false: false, no: false, null: null };

function scalarOf({ kind, text }: Token): unknown {
  if (kind === 'literal') {
    if (Object.hasOwn(WORDS, text.toLowerCase())) return WORDS[text.toLowerCase()];
    return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : text;
  }
  if (/^('''|""")\n/.test(text)) return text.slice(3, -3).trim();
  return text.startsWith("'") ? text.slice(1, -1).replaceAll("''", "'") : text.slice(1, -1).replace(/\\(.)/g, '$1');
}

/** Items with keys make a map, in which the others are numbered. */
const collected = (items: [key: string | undefined, value: unknown][]): unknown =>
  items.every(([key]) => key === undefined)
    ? items.map(([, value]) => value)
    : Object.fromEntries(items.map(([key, value], index) => [key ?? index, value]));

class Parser {
  private readonly tokens: Token[] = [];
  private index = 0;
  offset = 0;

  constructor(private readonly text: string) {}

  document(): unknown {
    for (TOKEN.lastIndex = 0; this.offset < this.text.length; this.offset = TOKEN.lastIndex) {
      const groups = TOKEN.exec(this.text)?.groups ?? this.fail('a quote is not closed');
      const [kind, text = ''] = Object.entries(groups).find(([, found]) => found !== undefined) ?? [];
      if (kind === 'break' && this.tokens.at(-1)?.kind === 'break') this.tokens.pop();
      if (kind !== 'skip') this.tokens.push({ kind: kind as Token['kind'], text, offset: this.offset });
    }
    if (this.tokens.at(-1)?.kind === 'break') this.tokens.pop();
    const data = this.peek() ? this.block(this.take().text.length) : null;
    return this.peek() ? this.fail(`unexpected "${this.take().text.trim() || 'indentation'}"`) : data;
  }

  private fail(message: string): never {
    throw new Error(message);
  }

  private peek(ahead = 0): Token | undefined {
    return this.tokens[this.index + ahead];
  }

  private take(): Token {
    const token = this.tokens[this.index++] ?? this.fail('it ends too early');
    this.offset = token.offset + token.text.length;
    return token;
  }

  private isMark(marks: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token?.kind === 'mark' && marks.includes(token.text);
  }

  /** The width of the next line's indentation, or 0 in the middle of a line. */
  private nextIndent(): number {
    const token = this.peek();
    return token?.kind === 'break' ? token.text.length : 0;
  }

  private key(): string | undefined {
    if (this.peek()?.kind === 'mark' || !this.isMark(':=', 1)) return undefined;
    const key = `${scalarOf(this.take())}`;
    this.take();
    return key;
  }

  /** For a map that starts after a dash, only its second line says how deep it lies. */
  private block(indent: number, place?: 'after a dash' | 'level with its key'): unknown {
    const afterDash = place === 'after a dash';
    const items: [string | undefined, unknown][] = [];
    let depth = indent;
    for (;;) {
      const isItem = this.isMark('-');
      const key = isItem ? void this.take() : this.key();
      if (!isItem && key === undefined) return items[0] ? this.fail('a key or a dash is missing') : this.inline();
      items.push([key, this.valueBelow(depth, isItem)]);
      if (afterDash && items.length === 1 && this.nextIndent() > indent) depth = this.nextIndent();
      else if (afterDash && items.length === 1) break;
      if (this.nextIndent() !== depth || (place === 'level with its key' && !this.isMark('-', 1))) break;
      this.take();
    }
    return collected(items);
  }

  private valueBelow(indent: number, isItem: boolean): unknown {
    const next = this.nextIndent();
    if (next > indent) return this.block(this.take().text.length);
    if (next === indent && !isItem && this.isMark('-', 1))
      return this.block(this.take().text.length, 'level with its key');
    if (next > 0 || !this.peek()) return null;
    return isItem ? this.block(indent, 'after a dash') : this.inline();
  }

  private inline(): unknown {
    const token = this.take();
    if (token.kind === 'mark' && !CLOSERS[token.text]) this.fail(`unexpected "${token.text}"`);
    const value = token.kind === 'mark' ? this.brackets(token) : scalarOf(token);
    // The arguments of an entity, as in `Factory(a)::create(b)`, hold no setting.
    while (this.isMark('(')) {
      this.brackets(this.take());
      if (this.peek()?.kind === 'literal') this.take();
    }
    return value;
  }

  private brackets({ text }: Token): unknown {
    const items: [string | undefined, unknown][] = [];
    while (!this.isMark(CLOSERS[text] ?? '')) {
      if (this.nextIndent() > 0 || this.isMark(',')) {
        this.take();
        continue;
      }
      const key = this.key();
      const isEmpty = key !== undefined && (this.nextIndent() > 0 || this.isMark(',]})'));
      items.push([key, isEmpty ? null : this.inline()]);
    }
    this.take();
    return collected(items);
  }
}

export function parseNeon(text: string): Document {
  const source = `\n${text}`;
  const parser = new Parser(source);
  try {
    return { data: parser.document(), lineOf: (keys) => lineByKeys(text, keys) };
  } catch (error) {
    return broken(messageOf(error), Math.max(1, lineAt(source, parser.offset) - 1));
  }
}
