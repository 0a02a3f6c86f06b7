// The patterns of permission rules: commands with wildcards, paths as in gitignore, and host names.
import { alternativesOf, escapeRegex } from './glob.ts';
import { sourceMatches } from './regex.ts';

export type RuleSyntax = 'command' | 'path' | 'host';

/** Stands for any text in a sample, and is matched by wildcards alone. */
const ANY = '\uE000';
/** `//` is the root of the file system and `~` the home folder: a pattern for the project reaches neither. */
const OUTSIDE = /^(\/\/|~)/;

/** As in gitignore, a name with no folder matches at any depth. So does "name/**" in a deny rule. */
const isAnchored = (pattern: string): boolean => pattern.replace(/\/\*\*$/, '').includes('/');
const fromTop = (pattern: string): string => pattern.replace(/^\/(?!\/)/, '');

/** Texts that together stand for all that the pattern covers. */
export function samplesOfRule(syntax: RuleSyntax, pattern: string): string[] {
  if (syntax === 'command') return [pattern.replaceAll('*', ANY)];
  if (syntax === 'host')
    return [pattern.replace(/^\*(?=\.|$)/, `${ANY}.${ANY}`), pattern].map((host) => host.replaceAll('*', ANY));
  return alternativesOf(isAnchored(pattern) ? fromTop(pattern) : `**/${pattern}`)
    .flatMap((path) => [path.replaceAll('**/', ''), path.replaceAll('**', `${ANY}/${ANY}`)])
    .map((path) => path.replace(/\*+/g, ANY).replace(/\[(\w)[^\]]*\]/g, '$1'));
}

const GLOB_PARTS: Readonly<Record<string, string>> = {
  '**/': '(.*/)?',
  '/**': '(/.*)?',
  '**': '.*',
  '*': '[^/]*',
  '?': '[^/]',
};

/** A folder takes in what lies below it. */
function pathRegex(pattern: string): string {
  const bodies = alternativesOf(fromTop(pattern)).map((one) =>
    one.replace(
      /\*\*\/|\/\*\*$|\*\*|\[[^\]]+\]|./gs,
      (part) => GLOB_PARTS[part] ?? (part.length > 1 ? part : escapeRegex(part)),
    ),
  );
  return `^${isAnchored(pattern) ? '' : '(.*/)?'}(${bodies.join('|')})(/.*)?$`;
}

export function ruleMatches(syntax: RuleSyntax, pattern: string, text: string): boolean {
  if (pattern === '*') return true;
  const pieces = pattern.split('*').map(escapeRegex);
  if (syntax === 'command') return sourceMatches(`^${pieces.join('.*')}$`, text);
  // A wildcard stays between two dots, except at the start.
  if (syntax === 'host') return sourceMatches(`^${pattern.startsWith('*.') ? '.*' : ''}${pieces.join('[^.]*')}$`, text);
  if (pattern.startsWith('//**')) return sourceMatches(pathRegex(pattern.slice(2)), text);
  return OUTSIDE.test(text) === OUTSIDE.test(pattern) && sourceMatches(pathRegex(pattern), text);
}
