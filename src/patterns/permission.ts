// The patterns of permission rules: commands with wildcards, paths as in gitignore, and host names.
import { alternativesOf, escapeRegex } from './glob.ts';
import { sourceMatches } from './regex.ts';

export type RuleSyntax = 'command' | 'path' | 'host';

/** Stands for any text in a sample, and is matched by wildcards alone. */
const ANY = '\uE000';
const LAST_WILDCARD = /\uE000+(?!.*[/\uE000])/;
/** `//` is the root of the file system and `~` the home folder: a pattern for the project reaches neither. */
const OUTSIDE = /^(\/\/|~)/;

/** As in gitignore, a name with no folder matches at any depth. So does "name/**" in a deny rule. */
const isAnchored = (pattern: string): boolean => pattern.replace(/\/\*\*$/, '').includes('/');
const fromTop = (pattern: string): string => pattern.replace(/^\/(?!\/)/, '');

const PATH_PART = /\*\*\/|\/\*\*$|\*\*|\\.|\[[^\]]+\]|./gs;

/** What each wildcard may stand for. The first is the usual one. */
const PART_SAMPLES: Readonly<Record<string, string[]>> = {
  '**/': [`${ANY}/${ANY}/`, ''],
  '/**': [`/${ANY}${ANY}/${ANY}`, `/${ANY}`],
  '**': [`${ANY}${ANY}/${ANY}`, ANY],
  '*': [ANY + ANY, ANY],
  '?': [ANY],
};

function samplesOfPart(part: string): string[] {
  if (!/^\[.+\]$/s.test(part)) return PART_SAMPLES[part] ?? [part.slice(-1)];
  return /^\[[!^]/.test(part) ? [ANY] : [...part.slice(1, -1).replace(/(?<=.)-(?=.)/g, '')];
}

/** Varies one wildcard at a time. */
function samplesOfPath(path: string): string[] {
  const choices = (path.match(PATH_PART) ?? []).map(samplesOfPart);
  const usual = choices.map(([first = '']) => first);
  const varied = choices.flatMap((samples, index) => samples.slice(1).map((sample) => usual.with(index, sample)));
  return [usual, ...varied].map((parts) => parts.join(''));
}

/** Texts that together stand for all that the pattern covers. */
export function samplesOfRule(syntax: RuleSyntax, pattern: string): string[] {
  if (syntax === 'command') return [pattern.replaceAll('*', ANY)];
  if (syntax === 'host')
    return [pattern.replace(/^\*(?=\.|$)/, `${ANY}.${ANY}`), pattern].map((host) => host.replaceAll('*', ANY));
  return alternativesOf(isAnchored(pattern) ? fromTop(pattern) : `**/${pattern}`).flatMap(samplesOfPath);
}

/** Paths that two patterns may both match: those of each, and those with the other's name in place of a wildcard. */
export function samplesOfBoth(first: string, second: string): string[] {
  const filled = (pattern: string, other: string): string[] => {
    const name = samplesOfPath(other.replace(/.*\//, ''))[0] ?? '';
    return samplesOfRule('path', pattern).flatMap((sample) => [sample, sample.replace(LAST_WILDCARD, () => name)]);
  };
  return [...filled(first, second), ...filled(second, first)];
}

const GLOB_PARTS: Readonly<Record<string, string>> = {
  '**/': '(.*/)?',
  '/**': '(/.*)?',
  '**': '.*',
  '*': '[^/]*',
  '?': '[^/]',
};

const regexOfPart = (part: string): string =>
  GLOB_PARTS[part] ?? (/^\[.+\]$/s.test(part) ? part.replace(/^\[!/, '[^') : escapeRegex(part.slice(-1)));

function pathMatches(pattern: string, path: string): boolean {
  if (pattern === '*') return true;
  if (pattern.startsWith('//**')) return pathMatches(`/${pattern.slice(2)}`, path.replace(OUTSIDE, ''));
  const bodies = alternativesOf(fromTop(pattern)).map((one) => one.replace(PATH_PART, regexOfPart));
  const regex = `^${isAnchored(pattern) ? '' : '(.*/)?'}(${bodies.join('|')})$`;
  return OUTSIDE.test(path) === OUTSIDE.test(pattern) && sourceMatches(regex, path);
}

/** As in gitignore, a folder takes in what lies below it, and no exception reopens that. */
export function pathIsCovered(path: string, patterns: readonly string[], exceptions: readonly string[]): boolean {
  const names = path.split('/');
  return names
    .map((_, index) => names.slice(0, index + 1).join('/'))
    .filter((place) => !/^\/?$/.test(place))
    .some(
      (place) => patterns.some((one) => pathMatches(one, place)) && !exceptions.some((one) => pathMatches(one, place)),
    );
}

export function ruleMatches(syntax: Exclude<RuleSyntax, 'path'>, pattern: string, text: string): boolean {
  if (pattern === '*') return true;
  const pieces = pattern.split('*').map(escapeRegex);
  if (syntax === 'command') return sourceMatches(`^${pieces.join('.*')}$`, text);
  // A wildcard stays between two dots, except at the start.
  return sourceMatches(`^${pattern.startsWith('*.') ? '.*' : ''}${pieces.join('[^.]*')}$`, text);
}
