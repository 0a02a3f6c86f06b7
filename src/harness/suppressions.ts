// The comments and attributes with which a source file switches a tool off.
import table from '../../policies/suppressions.yml';
import { type Language, tokensOf } from '../formats/tokens.ts';

type Patterns<T> = Partial<Record<'file' | 'until' | 'before' | 'optIn' | 'line', T>>;

export interface SuppressionSyntax {
  extensions: string[];
  syntax?: Language;
  tools: (Patterns<RegExp> & { tool: string })[];
  /** Matches every line that starts or ends a file-wide suppression. */
  marks: RegExp;
}

const records = table as { extensions: string[]; syntax?: Language; tools: (Patterns<string> & { tool: string })[] }[];

export const SYNTAXES: readonly SuppressionSyntax[] = records.map(({ tools, ...language }) => ({
  ...language,
  tools: tools.map(({ tool, ...patterns }) => ({
    tool,
    ...Object.fromEntries(Object.entries(patterns).map(([key, source]) => [key, new RegExp(source)])),
  })),
  marks: new RegExp(tools.flatMap(({ file, until, optIn }) => [file, until, optIn].filter(Boolean)).join('|')),
}));

export function syntaxOf(path: string): SuppressionSyntax | undefined {
  const extension = path.slice(path.lastIndexOf('.') + 1);
  return SYNTAXES.find(({ extensions }) => extensions.includes(extension));
}

export interface Suppression {
  tool: string;
  /** Undefined where all of the tool's rules are off. */
  rule?: string;
  /** Undefined where the comment that turned the tool on is gone. */
  line?: number;
}

/** "no-console, eqeqeq -- why" lists two rules. */
function rulesIn(list = ''): (string | undefined)[] {
  const rules = list.replace(/(\*\/|-->|\breason *=|\s(--|-|#|\/\/)\s).*/, '').match(/[@\w][\w:./-]*/g) ?? [];
  return rules.length === 0 || rules.some((rule) => /^all$/i.test(rule)) ? [undefined] : rules;
}

/** As in a linter's own tests, or in a template for generated code. */
function isInString({ syntax }: SuppressionSyntax, lines: readonly string[], index: number): boolean {
  if (!syntax || index === 0) return false;
  const start = lines.slice(0, index).join('\n').length + 1;
  for (const { kind, offset, text } of tokensOf(lines.join('\n'), syntax)) {
    if (offset + text.length > start) return kind === 'string' && offset < start;
  }
  return false;
}

export function fileWideSuppressions(syntax: SuppressionSyntax, lines: readonly string[]): Suppression[] {
  return syntax.tools.flatMap(({ tool, file, until, before }) => {
    const ends = lines.flatMap((text, index) => {
      const found = until?.exec(text);
      return found ? { index, rules: rulesIn(found[1]) } : [];
    });
    const limit = before ? lines.findIndex((line) => before.test(line)) : lines.length;
    return lines.flatMap((text, index) => {
      const found = index < limit && file?.exec(text);
      if (!found || isInString(syntax, lines, index)) return [];
      const isEnded = (rule: string | undefined): boolean =>
        ends.some((end) => end.index >= index && end.rules.some((one) => !one || !rule || one === rule));
      return rulesIn(found[1]).flatMap((rule) => (isEnded(rule) ? [] : { tool, rule, line: index + 1 }));
    });
  });
}

/** The tools that a file turned on for itself, and no longer does. */
export const droppedOptIns = (
  { tools }: SuppressionSyntax,
  old: readonly string[],
  now: readonly string[],
): Suppression[] =>
  tools.flatMap(({ tool, optIn }) =>
    optIn && old.some((line) => optIn.test(line)) && !now.some((line) => optIn.test(line)) ? { tool } : [],
  );

/** The tool of each suppression that holds for a line or a block. */
export function lineSuppressions(syntax: SuppressionSyntax, text: string): string[] {
  const tools = syntax.tools.filter(({ line }) => line?.test(text));
  const lines = tools.length > 0 ? text.split('\n') : [];
  const fileWide = new Set(fileWideSuppressions(syntax, lines).map(({ line = 0 }) => line - 1));
  return lines
    .flatMap((one, index) => (fileWide.has(index) ? [] : tools.filter(({ line }) => line?.test(one))))
    .map(({ tool }) => tool);
}
