import { printable } from '../base/text.ts';
import { FILL_IN } from '../harness/guidance/page.ts';

/** What `add` is about to write. It creates files and appends lines, and can do nothing else. */
export interface Addition {
  create: { path: string; text: string }[];
  /** A file that does not exist is created. */
  append: { path: string; lines: string[] }[];
  /** What to do next. */
  next: string;
}

/** The piece is there already, or the repository has nothing to write it from. */
export class NothingToAdd extends Error {}

export const toFillIn = (what: string): string => `${FILL_IN} ${what}]`;

export const fillInNext = (path: string): string =>
  `Replace each "${FILL_IN} ...]" in ${path}. Until then it earns no points.`;

/** Repository text as a Markdown code span, whatever it holds. */
export function codeSpan(text: string): string {
  const fence = '`'.repeat(Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const padding = fence.length > 1 ? ' ' : '';
  return `${fence}${padding}${printable(text)}${padding}${fence}`;
}

export const textOf = (lines: readonly string[]): string => `${lines.join('\n')}\n`;
