// For an agent whose shell switches git's hooks off, by setting core.hooksPath to nothing in its environment.
// A command that commits or pushes is given a prefix that switches them on again, for the guarded repository alone.
import { join } from 'node:path';
import { writeAtomically } from '../base/write.ts';
import { hooksPathSetting } from '../git/working-state.ts';
import { quoted } from '../shell/words.ts';
import { landingOf, type Project } from './project.ts';

const forGit = (path: string): string => landingOf(path).replaceAll('\\', '/');
const settingsFile = ({ commonDir }: Project): string => join(commonDir, 'harness-guard', 'hooks-path.config');

/** Git reads GIT_CONFIG_PARAMETERS after the numbered variables, so it wins. */
export function gitHooksPrefix(project: Project): string {
  const gitDir = forGit(project.commonDir).replace(/[*?[]/g, '\\$&');
  const inQuotes = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  const parameters = [gitDir, `${gitDir}/worktrees/*`]
    .map((pattern) => [`includeIf.gitdir:${pattern}.path`, forGit(settingsFile(project))].map(inQuotes).join('='))
    .join(' ');
  return process.platform === 'win32'
    ? `$env:GIT_CONFIG_PARAMETERS = '${parameters.replaceAll("'", "''")}'; `
    : `export GIT_CONFIG_PARAMETERS=${/["$`\\!]/.test(parameters) ? quoted(parameters) : `"${parameters}"`}; `;
}

/** Writes the file that the prefix makes git read. */
export function prepareGitHooks(project: Project): void {
  const folder = hooksPathSetting(project.top).inFiles ?? forGit(join(project.commonDir, 'hooks'));
  writeAtomically(settingsFile(project), `[core]\n\thooksPath = "${folder.replace(/["\\]/g, '\\$&')}"\n`);
}
