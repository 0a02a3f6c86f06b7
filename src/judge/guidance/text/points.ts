// What a text says, apart from how many words it takes: its commands, paths and names, its sections, rules and steps.
import { parseMarkdown, shellCodeOf } from '../../../formats/markdown.ts';
import { isPadding, sizeOf, type Words, without, wordsOf } from './words.ts';

export interface Points {
  /** Commands, paths and names. They count only as written. */
  literals: ReadonlySet<string>;
  /** Headings, list items, table rows, and sentences that give an order. */
  statements: readonly Words[];
}

/** `docs/db.md`, `MAX_ROWS`, `useOrders`. */
const NAME = /\b[\w-]{1,60}(?:[./_][\w-]{2,60}){1,12}|\b[a-z]{1,30}[A-Z]\w+/g;
const STATEMENT = /^[\s>]*(?:#+ |[-*+] |\d+[.)] |\|)/;
const ORDER = /^\W*(?:never|always|do not|don't)\b|\bmust\b/i;

export function pointsOf(lines: readonly string[]): Points {
  const markdown = parseMarkdown(lines.join('\n'));
  const inBlocks = new Set(markdown.code.flatMap(({ language, line }) => (language === undefined ? [] : line)));
  const prose = [...new Set(markdown.lines.filter((_, index) => !inBlocks.has(index + 1)))];
  const literals = [
    ...shellCodeOf(markdown).map(({ text }) => text),
    ...prose.flatMap((line) => line.replace(/`[^`]*`/g, ' ').match(NAME) ?? []),
  ];
  const statements = prose
    .flatMap((line) => (STATEMENT.test(line) ? line : line.split(/(?<=[.!]) /).filter((one) => ORDER.test(one))))
    .map((line) => wordsOf([line]));
  return {
    literals: new Set(literals.filter((text) => /\p{L}/u.test(text))),
    statements: statements.filter((words) => !isPadding(words)),
  };
}

export const countPoints = ({ literals, statements }: Points): number => literals.size + statements.length;

/** The points that a text lacks. A statement is there if half of its words are, in their order. */
export function missingFrom({ literals, statements }: Points, text: Points, runs: ReadonlySet<string>): Points {
  const whole = new Set(text.statements.map(String));
  const isMissing = (words: Words): boolean =>
    !whole.has(String(words)) && sizeOf(without(words, runs)) * 2 > sizeOf(words);
  return {
    literals: new Set([...literals].filter((literal) => !text.literals.has(literal))),
    statements: statements.filter(isMissing),
  };
}
