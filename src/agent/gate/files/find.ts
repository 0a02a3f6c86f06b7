import { basename, join } from 'node:path';
import { isInside } from '../../../base/disk-paths.ts';
import { programOf } from '../../../shell/words.ts';
import { type Project, statsOf } from '../../project.ts';
import type { Run } from '../commands/run.ts';
import { guardPathsOf } from './protected.ts';
import { expanded, matchesName, pathOf } from './words.ts';

const NARROWS = /^-(i?name|i?path|i?regex|[acm](time|min)|newer|size|empty|user|perm|lname|xtype)$/;

/** The command whose results it is run on, by `find -exec` or xargs. */
export function searchFeeding({ wrappers, pipedFrom }: Run): string[] | undefined {
  const named = (name: string): string[] | undefined => wrappers.find(([word = '']) => programOf(word) === name);
  return named('find') ?? (named('xargs') && pipedFrom?.argv);
}

/** A "-delete" among the words of "-exec" is not its own. */
export function isDeletingFind({ program, args }: Run): boolean {
  let isInCommand = false;
  for (const word of program === 'find' ? args : []) {
    if (word === '-delete' && !isInCommand) return true;
    isInCommand = isInCommand ? word !== ';' && word !== '+' : /^-(exec|ok)(dir)?$/.test(word);
  }
  return false;
}

/** The folders in which `find` looks, as they are written. */
export function startsOfFind(args: readonly string[]): string[] {
  const words = args.filter((word) => !/^-[HLP]$/.test(word));
  const end = words.findIndex((word) => /^[-(!]/.test(word));
  const given = end === -1 ? words : words.slice(0, end);
  return given.length > 0 ? given : ['.'];
}

/**
 * What `find` would come upon, as far as it matters: with no test, all that it starts from. With one, the guard's own
 * files and the entries of the starting folders that go by the name. A whole search could take minutes.
 */
export function foundBy(words: readonly string[], cwd: string, project: Project | undefined): string[] {
  const starts = startsOfFind(words)
    .flatMap((word) => pathOf(word, cwd, project) ?? [])
    .flatMap(expanded);
  if (!words.some((word, index) => NARROWS.test(word) || (word === '-type' && words[index + 1] === 'l'))) return starts;

  const names = words.filter(
    (_word, index) =>
      /^-i?name$/.test(words[index - 1] ?? '') &&
      !/^(!|-not)$/.test(words[index - 2] ?? '') &&
      words[index + 1] !== '-prune',
  );
  const folders = [...starts, ...(project ? guardPathsOf(project) : [])];
  const candidates = folders.flatMap((path) => [
    path,
    ...(statsOf(path)?.isDirectory() ? expanded(join(path, '*')) : []),
  ]);
  return candidates.filter(
    (path) => starts.some((start) => isInside(path, start)) && names.some((glob) => matchesName(basename(path), glob)),
  );
}
