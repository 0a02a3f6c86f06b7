// The two dialects of CODEOWNERS patterns.
import { matchesGlob } from './glob.ts';

/** Neither has braces, groups or negation. */
const asGlob = (pattern: string): string => pattern.replace(/(?<!\\)[(){}!+@|"]/g, '\\$&').replaceAll('\\ ', ' ');

/** As in .gitignore, except that "docs/*" does not reach into the folders of docs. */
export function matchesOnGithub(pattern: string, path: string): boolean {
  const name = asGlob(pattern.replace(/^\/|\/$/g, ''));
  const glob = pattern.slice(0, -1).includes('/') ? name : `**/${name}`;
  if (name === '') return false;
  if (!pattern.endsWith('/') && matchesGlob(path, glob)) return true;
  return !pattern.endsWith('/*') && matchesGlob(path, `${glob}/**/*`);
}

/** Ruby's fnmatch: only a closing slash makes it a folder, only a leading one anchors it, and "**" needs a slash after it. */
export function matchesOnGitlab(pattern: string, path: string): boolean {
  const glob = asGlob(pattern)
    .replace(/\*\*+(?!\/)/g, '*')
    .replace(/\/$/, '/**/*');
  return matchesGlob(path, glob.startsWith('/') ? glob.slice(1) : `**/${glob}`);
}
