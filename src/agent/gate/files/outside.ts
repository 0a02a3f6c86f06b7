// Folders removed outside the repository, where git cannot bring them back.

import { homedir, tmpdir } from 'node:os';
import { isInside, slashed } from '../../../base/disk-paths.ts';
import { programOf } from '../../../shell/words.ts';
import { landingOf, type Project, projectsAround, removalOf, statsOf } from '../../project.ts';
import { worktreeLoss } from '../commands/lost-work.ts';
import { codeOf, pathsInCode } from '../commands/one-liners.ts';
import { argumentsOf, isSet, operandsOf } from '../commands/options.ts';
import type { Run } from '../commands/run.ts';
import { quote } from '../refusals.ts';
import { isDeletingFind, searchFeeding, startsOfFind } from './find.ts';
import { PATHS } from './protected.ts';
import { pathOf } from './words.ts';

/** The words that name the folders which a command removes, or removes from. */
function foldersNamedBy(run: Run): string[] {
  const { program, args, cwd } = run;
  if (isDeletingFind(run)) return startsOfFind(args);
  if (program !== 'rm' && program !== 'rimraf') {
    const code = codeOf(run);
    const named = code ? pathsInCode(code, 'remove') : [];
    return named.filter((word) => statsOf(pathOf(word, cwd, undefined) ?? '')?.isDirectory());
  }
  const [source = '', ...search] = searchFeeding(run) ?? [];
  if (programOf(source) === 'find') return startsOfFind(search);
  const read = argumentsOf(program, args);
  return program === 'rimraf' || isSet(read, '-r', '-R', '--recursive') ? operandsOf(read) : [];
}

/** A home folder may itself lie in the temporary folder, or hold it. The nearer one decides. */
export function isTemporary(path: string): boolean {
  const home = landingOf(homedir());
  return [tmpdir(), ...PATHS.temporary]
    .map((folder) => landingOf(folder))
    .some((folder) => isInside(path, folder) && (!isInside(path, home) || isInside(folder, home)));
}

/** Completes a sentence about the command, if it removes a folder that is not the agent's to remove. */
export function removalOutside(run: Run, session: Project | undefined): string | undefined {
  for (const word of run.remote ? [] : foldersNamedBy(run)) {
    // "~/work/$NAME" is outside, whatever the name.
    const named = pathOf(word.replace(/(?<=\/[^/$]*)\$[{(].*/s, '…'), run.cwd, session);
    if (!named) continue;
    // A link is removed, not what it leads to, unless a slash follows it.
    const path = word.endsWith('/') ? landingOf(named) : removalOf(named);
    const worktree = projectsAround(path).find(({ commonDir }) => commonDir === session?.commonDir);
    const loss = worktree?.top === path && path !== session?.top ? worktreeLoss(path) : undefined;
    if (loss) return loss;
    if (worktree || isTemporary(path)) continue;
    if (new RegExp(PATHS.caches).test(slashed(path))) continue;
    return `would remove ${quote(path)}, which is outside the repository and the temporary folder`;
  }
  return undefined;
}
