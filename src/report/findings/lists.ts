import { counted } from '../../base/text.ts';

const MAX_QUOTED = 5;

/** Such as: "a", "b" and 3 more rules. */
export function quotedList(texts: readonly string[], noun: string): string {
  const quoted = [...new Set(texts)].map((text) => `"${text}"`);
  const more = quoted.length - MAX_QUOTED;
  return quoted.slice(0, MAX_QUOTED).join(', ') + (more > 0 ? ` and ${counted(more, `more ${noun}`)}` : '');
}
