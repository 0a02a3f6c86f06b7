// Markers, tags, groups and categories: what a run leaves out, and the lines that put a test among that.
import { escapeRegex } from '../../patterns/glob.ts';

/** pytest's `-m "not slow"`, RSpec's `--tag ~slow`, PHPUnit's and Maven's groups, and .NET's `Category!=Slow`. */
const EXCLUSION = /(?:\bnot |(?:--tag|-t)[ =]~|--exclude-group[ =]|-DexcludedGroups=|\w!=)([\w,]+)/g;

export const tagsExcludedBy = (args: readonly string[]): string[] => [
  ...[...args.join(' ').matchAll(EXCLUSION)].flatMap(([, list = '']) => list.split(',').filter(Boolean)),
  // Go's tests ask testing.Short().
  ...(args.includes('-short') ? ['Short'] : []),
];

/** Matches a line that gives a test one of the tags. */
export function taggingLine(tags: readonly string[]): RegExp {
  const tag = `(${tags.map(escapeRegex).join('|')})\\b`;
  const forms = [
    String.raw`\bmark\.${tag}`,
    String.raw`^\s*(RSpec\.)?(describe|context|feature|it|specify|scenario)\b.*, *(:${tag}|${tag}: true)`,
    String.raw`[@[](Tag|group|Group|Category|TestCategory|Trait)\b.*\b${tag}`,
    String.raw`\bif testing\.${tag}`,
  ];
  return new RegExp(forms.join('|'));
}
