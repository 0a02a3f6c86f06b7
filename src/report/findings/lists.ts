import { counted } from '../../base/text.ts';

const MAX_QUOTED = 5;

/** Such as: "a", "b" and 3 more rules. */
export function quotedList(texts: readonly string[], noun: string): string {
  const quoted = [...new Set(texts)].map((text) => `"${text}"`);
  const more = quoted.length - MAX_QUOTED;
  return quoted.slice(0, MAX_QUOTED).join(', ') + (more > 0 ? ` and ${counted(more, `more ${noun}`)}` : '');
}

const MAX_NAMED = 3;

/** Such as "a, b or c", and "a, b, c and 2 more". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  const all = [...new Set(items)];
  const shown = all.length > MAX_NAMED + 1 ? [...all.slice(0, MAX_NAMED), `${all.length - MAX_NAMED} more`] : all;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(` ${conjunction} `);
}
