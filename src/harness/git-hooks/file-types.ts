// The file types by which pre-commit and lefthook choose files, as far as a file's name tells them.
import table from '../../../policies/file-types.yml';
import { escapeRegex } from '../../patterns/glob.ts';
import type { Argument } from '../../shell/flags.ts';
import { narrowing } from '../../shell/site.ts';
import { wordsOf } from '../../shell/words.ts';
import type { PathFilter } from '../check-run.ts';
import type { Cursor } from '../runs/cursor.ts';

const NAMES = table as Record<string, string>;
const EVERY_FILE = '';
const NO_FILE = '^$';

/** Undefined for a type that goes by a file's mode or content. */
function regexOf(type: string): string | undefined {
  if (/^(file|not symlink)$/.test(type)) return EVERY_FILE;
  if (/^(symlink|directory|socket)$/.test(type)) return NO_FILE;
  if (type === 'text') return `^(?!.*${regexOf('binary')})`;
  if (!Object.hasOwn(NAMES, type)) return undefined;
  const names = wordsOf(NAMES[type]).map(
    (name) => (name.startsWith('*') ? '' : '(?:^|/)') + escapeRegex(name.replace('*', '')),
  );
  return `(?:${names.join('|')})$`;
}

export interface Selection {
  filters: PathFilter[];
  /** What may keep files out too. */
  outer: Argument[];
}

/** The files that have all of the types, any of them, or none. */
export function byTypes(key: string, types: Cursor, needs: 'all' | 'any' | 'none'): Selection {
  const { at, texts } = types;
  const regexes = texts.flatMap((type) => regexOf(type) ?? []);
  const unknown = texts.filter((type) => regexOf(type) === undefined);
  const outer = unknown.map((type) => narrowing(`${key}:`, type));
  if (needs === 'all') return { filters: regexes.filter(Boolean).map((files) => ({ files, at })), outer };
  if (needs === 'none') return { filters: regexes.map((exclude) => ({ exclude, at })), outer };
  if (unknown.length > 0) return { filters: [], outer: [narrowing(`${key}:`, texts.join(', '))] };
  return { filters: regexes.length > 0 ? [{ files: regexes.join('|'), at }] : [], outer };
}
