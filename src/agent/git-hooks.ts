// For an agent whose shell switches git's hooks off, by setting core.hooksPath to nothing in its environment.
// A command that commits or pushes is given a prefix that switches them on again, for the guarded repository alone.

import { join } from 'node:path';
import { slashed } from '../base/disk-paths.ts';
import { stateFolder } from '../base/guard-paths.ts';
import { shellWord } from '../base/text.ts';
import { writeAtomically } from '../base/write.ts';
import { hooksPathConfig, hooksPathSetting, includingOnlyIn, OVERRIDING_VARIABLE } from '../git/hooks-path.ts';
import { landingOf, type Project } from './project.ts';

const forGit = (path: string): string => slashed(landingOf(path));
const settingsFile = ({ commonDir }: Project): string => join(stateFolder(commonDir), 'hooks-path.config');

export function gitHooksPrefix(project: Project): string {
  const parameters = includingOnlyIn(forGit(project.commonDir), forGit(settingsFile(project)));
  return process.platform === 'win32'
    ? `$env:${OVERRIDING_VARIABLE} = '${parameters.replaceAll("'", "''")}'; `
    : `export ${OVERRIDING_VARIABLE}=${/["$`\\!]/.test(parameters) ? shellWord(parameters) : `"${parameters}"`}; `;
}

/** Writes the file that the prefix makes git read. */
export function prepareGitHooks(project: Project): void {
  const folder = hooksPathSetting(project.top).inFiles ?? forGit(join(project.commonDir, 'hooks'));
  writeAtomically(settingsFile(project), hooksPathConfig(folder));
}
