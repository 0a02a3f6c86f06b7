// Elixir's literals, as a config is written with them. Any other expression is unknown.
import { broken, type Document, lineAt, lineByKeys } from './document.ts';
import { UNKNOWN } from './javascript-values.ts';

const TOKEN = /#.*|(?:~[a-z])?"(?:[^"\\]|\\.)*"|~[a-z]\/(?:[^/\\\n]|\\.)*\/\w*|%?\{|[\w.?]+:(?=\s)|:?[\w.?]+|\S/gi;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '%{': '}', '(': ')' };
const MAX_DEPTH = 32;

function scalarOf(token: string): unknown {
  if (token.startsWith('~')) return { regex: token.slice(3, token.lastIndexOf(token.charAt(2))) };
  if (token.startsWith('"')) return token.slice(1, -1);
  if (/^\d/.test(token)) return Number(token.replaceAll('_', ''));
  if (token === 'true' || token === 'false') return token === 'true';
  return /^[:A-Z]/.test(token) ? token.replace(/^:/, '') : UNKNOWN;
}

/** Lists and tuples are arrays, maps and keyword lists are objects, atoms are text, and a sigil is `{ regex }`. */
export function parseElixir(text: string): Document {
  const tokens = [...text.matchAll(TOKEN)].filter(([token]) => !token.startsWith('#'));
  let next = 0;

  function collection(closer: string | undefined, depth: number): unknown {
    const items: unknown[] = [];
    const pairs: [string, unknown][] = [];
    let key: string | undefined;
    let parts: unknown[] = [];
    for (;;) {
      const token = tokens[next++]?.[0];
      if (token === closer || token === ',') {
        const value = parts.length > 1 ? UNKNOWN : parts[0];
        if (key) pairs.push([key, value]);
        else if (parts.length > 0) items.push(value);
        [key, parts] = [undefined, []];
        if (token === closer) break;
      } else if (token === undefined || /^[\]})]$/.test(token) || depth > MAX_DEPTH) throw new SyntaxError();
      else if (/^[\w.?]+:$/.test(token)) key = token.slice(0, -1);
      else parts.push(Object.hasOwn(CLOSERS, token) ? collection(CLOSERS[token], depth + 1) : scalarOf(token));
    }
    if (pairs.length === 0) return items;
    return items.length === 0 ? Object.fromEntries(pairs) : [...items, Object.fromEntries(pairs)];
  }

  try {
    const [data] = collection(undefined, 0) as unknown[];
    return { data, lineOf: (keys) => lineByKeys(text, keys) };
  } catch {
    return broken('its brackets do not pair', lineAt(text, tokens[next - 1]?.index ?? text.length));
  }
}
