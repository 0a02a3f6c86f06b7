// From a word of a command to the paths that it names.

import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, parse, sep } from 'node:path';
import { matchesWildcards } from '../../../patterns/wildcards.ts';
import { isUnknown } from '../../../shell/words.ts';
import { type Project, statsOf } from '../../project.ts';
import { resolveTyped } from '../../typed-paths.ts';

const MAX_MATCHES = 5000;

const hasWildcard = (text: string): boolean => /[*?[]/.test(text);

/** "?" and "[ab]" are taken for "*": matching too much is the safe side. */
export const matchesName = (name: string, glob: string): boolean =>
  matchesWildcards(name, glob.replace(/\[[^\]]+\]|\?/g, '*'));

function namesMatching(folder: string, glob: string): string[] {
  if (!hasWildcard(glob) || existsSync(join(folder, glob))) return [glob];
  const names = statsOf(folder)?.isDirectory() ? readdirSync(folder) : [];
  return names.filter((name) => name.startsWith('.') === glob.startsWith('.') && matchesName(name, glob));
}

export function expanded(path: string): string[] {
  if (!hasWildcard(path)) return [path];
  const { root } = parse(path);
  const descend = (folders: string[], glob: string): string[] =>
    folders.flatMap((folder) => namesMatching(folder, glob).map((name) => join(folder, name))).slice(0, MAX_MATCHES);
  return path.slice(root.length).split(sep).reduce(descend, [root]);
}

/** Absolute, with its wildcards. Behind a folder that is not known, only the guard's own names say where it is. */
export function pathOf(word: string, cwd: string, project: Project | undefined): string | undefined {
  if (word === '') return undefined;
  const path = (/^([/~$]|[A-Za-z]:)/.test(word) ? word : `${cwd}/${word}`)
    .replace(/^~(?=\/|$)/, () => homedir())
    .replace(/^~root(?=\/|$)/, '/root')
    .replace(/^~(?=\w)/, '/home/');
  if (!isUnknown(path)) return resolveTyped(path);
  const own = /\/(\.git\/.+|\.harness-guard(\/.*)?)$/.exec(path)?.[1];
  if (own && project) return join(project.top, own);
  const inGit = /^\$\(git[^)]*\)(\/hooks.*|\/pre-[\w-]+|\/config)$/.exec(path)?.[1];
  return inGit && project && join(project.commonDir, inGit.startsWith('/pre-') ? 'hooks' : '', inGit);
}
