// Lefthook's globs, as regular expressions: https://lefthook.dev/configuration/glob_matcher
import { escapeRegex } from './glob.ts';

/** By default a star also crosses folders, so the slashes around "**" each need a folder of their own. */
const DEFAULT: Record<string, string> = { '**/': '.*/', '**': '.*', '*': '.*', '?': '.' };
const DOUBLESTAR: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };

function sourceOf(glob: string, wildcards: Record<string, string>): string {
  let depth = 0;
  return glob.replace(/\\.|\[[^\]]+\]|\*\*\/?|./gs, (token) => {
    if (token === '{' && ++depth) return '(?:';
    if (token === '}' && depth > 0 && depth--) return ')';
    if (token === ',' && depth > 0) return '|';
    if (token.length > 2 && token.startsWith('[')) return token.replace(/^\[!/, '[^');
    return wildcards[token] ?? escapeRegex(token.slice(-1));
  });
}

export const lefthookRegex = (globs: readonly string[], matcher: string | undefined): string =>
  `^(?:${globs.map((glob) => sourceOf(glob, matcher === 'doublestar' ? DOUBLESTAR : DEFAULT)).join('|')})$`;
