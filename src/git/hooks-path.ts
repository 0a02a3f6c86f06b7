// core.hooksPath, which a shell may override through git's variables. Paths are given with "/".
import { askGit } from './quick-git.ts';

/** `core.hooksPath` as git would use it now, and as the config files have it, whatever the environment says. */
export function hooksPathSetting(top: string): { inForce?: string; inFiles?: string } {
  const listed = askGit(top, ['config', '-z', '--show-scope', '--type=path', '--get-all', 'core.hooksPath']).output;
  const pairs = [...listed.matchAll(/([^\0]*)\0([^\0]*)\0/g)];
  return { inForce: pairs.at(-1)?.[2], inFiles: pairs.findLast(([, scope]) => scope !== 'command')?.[2] };
}

/** A config file that sets it. */
export const hooksPathConfig = (folder: string): string =>
  `[core]\n\thooksPath = "${folder.replace(/["\\]/g, '\\$&')}"\n`;

/** Git reads this variable after the numbered ones, so it wins. */
export const OVERRIDING_VARIABLE = 'GIT_CONFIG_PARAMETERS';

/** Its value that includes a config file in one repository and its worktrees. */
export function includingOnlyIn(commonDir: string, file: string): string {
  const gitDir = commonDir.replace(/[*?[]/g, '\\$&');
  const inQuotes = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  return [gitDir, `${gitDir}/worktrees/*`]
    .map((pattern) => `${inQuotes(`includeIf.gitdir:${pattern}.path`)}=${inQuotes(file)}`)
    .join(' ');
}
