// The filter patterns of CI providers, as the globs that glob.ts reads.

/** No path or branch holds it. */
const NOTHING = '\n';

/**
 * `**` also matches inside a name, as in `**.md`. `?` and `+` repeat what is before them. Braces and parentheses are
 * plain text, and so is a leading "./".
 * https://docs.github.com/actions/reference/workflows-and-actions/workflow-syntax#filter-pattern-cheat-sheet
 */
export const fromGithubFilter = (pattern: string): string =>
  pattern
    .replace(/[{}()]/g, '\\$&')
    .replace(/(\[[^\]]+\]|[\w.-])([?+])/g, '$2($1)')
    .replace(/([^/!])\*\*$/, '$1*{,/**}')
    .replace(/\*\*(?=[^/])/g, '**/*')
    .replace(/^(!?)\.\//, `$1${NOTHING}`);

/** Ruby's File.fnmatch with FNM_PATHNAME, in which `**` goes into folders only before a "/". */
export const fromGitlabFilter = (pattern: string): string =>
  pattern.replace(/\*\*(?!\/)/g, '*').replace(/^\.\//, NOTHING);
