// The calls of a SimpleCov setup that have literal arguments. The rest of the Ruby file is passed over.
import type { Document } from '../../../formats/document.ts';
import { UNKNOWN } from '../../../formats/javascript-values.ts';
import { escapeRegex } from '../../../patterns/glob.ts';

const CALL = /^\s*(?:SimpleCov\.)?(minimum_coverage(?:_by_file)?|add_filter)[ (]+([^#]*)/;

/** Gives `{ minimum_coverage: { line: 90, branch: 80 }, add_filter: ['/legacy/'] }`. */
export function parseSimpleCov(text: string): Document {
  const data: Record<string, unknown> = {};
  const lines = new Map<unknown, number>();
  const filters: string[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const [, name, args = ''] = CALL.exec(line) ?? [];
    if (!name) continue;
    lines.set(name, index + 1);
    if (name === 'add_filter') {
      filters.push(
        ...(/^\[?["']/.test(args) ? [...args.matchAll(/["']([^"']+)["']/g)].map(([, part = '']) => part) : []),
      );
      continue;
    }
    const floors = [...args.matchAll(/(?:^|\b(line|branch):\s*)([\d.]+)/g)].map(([, kind = 'line', value]) => [
      kind,
      Number(value),
    ]);
    data[name] = floors.length > 0 ? Object.fromEntries(floors) : { line: UNKNOWN };
  }
  // A filter that is a string matches any part of the path, which starts with a slash.
  const regexes = filters.map((part) => escapeRegex(part).replace(/^\\?\//, '(^|/)'));
  return { data: { ...data, add_filter: regexes }, lineOf: ([name]) => lines.get(name) };
}
