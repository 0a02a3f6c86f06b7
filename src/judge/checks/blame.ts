// Where a change did the harm to a check.

import type { Location } from '../../base/location.ts';
import { splitLines } from '../../base/text.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Comparison } from '../area.ts';
import type { Place } from '../outcome.ts';

interface Link extends Location {
  /** What it calls or runs. */
  word: string;
}

const linesIn = (tree: Tree, path: string): string[] | undefined =>
  tree.parse(path, splitLines)?.map((text) => text.trim().replace(/,$/, ''));

const countOf = (lines: string[], holds: (line: string) => boolean): number => lines.filter(holds).length;

/** From the step to the command, outermost first. */
const linksOf = ({ command, step, job }: Check): Link[] => [
  ...command.via.map(({ at, text }) => ({
    ...at,
    word: text.split(' ').findLast((word) => /^[\w.]/.test(word)) ?? '',
  })),
  { ...command.at, word: command.argv[0] ?? '' },
  ...[command.file ? { path: command.file } : [], step.at, { path: job.path }]
    .flat()
    .map((at) => ({ ...at, word: '' })),
];

export class Blame {
  private readonly changed: Set<string>;
  /** The first line blamed in each run of deleted lines, so that one deletion is one finding. */
  private readonly firstLines = new Map<string, number>();

  constructor(private readonly comparison: Comparison) {
    this.changed = new Set(comparison.changes.map(({ path }) => path));
  }

  private isChanged(path: string): boolean {
    return this.changed.has(path);
  }

  /** A cause in a file that did not change was set off by one that did. */
  placeOf(at: Location | undefined, check: Check): Place {
    return at && this.isChanged(at.path) ? { at } : this.removal(check);
  }

  /** For a check that goes on as `next`: the cause, if that has a place of its own. */
  change(at: Location | undefined, check: Check, next: Check): Place {
    return at ? this.placeOf(at, check) : this.arrival(next, check);
  }

  /** The line of a check that the change wrote: the innermost that is new. */
  arrival(check: Check, earlier: Check): Place {
    const { before, after } = this.comparison;
    const chain = [check.at, ...check.command.via.map(({ at }) => at).reverse(), check.step.at].filter(({ path }) =>
      this.isChanged(path),
    );
    const isNew = ({ path, line = 0 }: Location): boolean =>
      !linesIn(before.tree, path)?.includes(linesIn(after.tree, path)?.[line - 1] ?? '');
    const at = chain.find(isNew) ?? chain.at(-1);
    return at ? { at } : this.removal(earlier);
  }

  /** The link of the base at which the way to a check broke. */
  removal(check: Check): Place {
    const { before, after, renames } = this.comparison;
    const links = linksOf(check)
      .map((link) => ({ ...link, path: before.tree.realPath(link.path) }))
      .filter(({ path }) => this.isChanged(path));
    const broken = links.flatMap(({ path, line, word }) => {
      const [old = [], now] = [linesIn(before.tree, path), linesIn(after.tree, renames.follow(path))];
      if (!now) return { place: { at: { path } }, isCut: true };
      const isDeleted = (number: number): boolean =>
        countOf(now, (text) => text === old[number - 1]) < countOf(old, (text) => text === old[number - 1]);
      if (!line || word === '' || !isDeleted(line)) return [];
      let start = line;
      while (start > 1 && (isDeleted(start - 1) || old[start - 2] === '')) start -= 1;
      const first = this.firstLines.get(`${path}:${start}`) ?? line;
      this.firstLines.set(`${path}:${start}`, first);
      const names = (text: string): boolean => text.replace(/(^|\s)(#|\/\/).*/, '').includes(word);
      return { place: { at: { path, line: first }, deleted: true }, isCut: countOf(now, names) < countOf(old, names) };
    });
    const found = broken.find(({ isCut }) => isCut) ?? broken.at(-1);
    return found?.place ?? { at: { path: links[0]?.path ?? this.pointerTo(check) ?? check.at.path } };
  }

  /** A file that only pointed the way, such as a list of includes or of workspaces. */
  private pointerTo({ at, job }: Check): string | undefined {
    const names = [at.path, job.path].flatMap((path) => [path, path.split('/')[0] ?? '']);
    return [...this.changed]
      .filter((path) => /\.(ya?ml|json|toml)$|file$/.test(path))
      .find((path) => names.some((name) => this.comparison.before.tree.textIfAny(path)?.includes(name)));
  }
}
