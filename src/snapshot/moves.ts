// The files that a change moves, told without reading any. The commit hook's short cut loads this.
import type { Change } from '../git/changes.ts';

export const namesIn = (text: string): string[] => text.match(/[\w-]+/g) ?? [];

/** The files that reappear, with the same content, name or stem, under a path that gains or loses one of these names. */
export function movesAcross(borders: readonly string[], changes: readonly Change[]): [from: string, to: string][] {
  const keysOf = ({ path, before, after }: Change): string[] => [
    (before ?? after)?.id ?? '',
    path.replace(/.*\//, ''),
    path.replace(/.*\/|\.\w+$/g, ''),
  ];
  const added = changes.filter(({ before }) => !before);
  const arrivals = new Map(added.flatMap((change) => keysOf(change).map((key) => [key, change.path])));
  const sideOf = (path: string): string => `${namesIn(path).filter((name) => borders.includes(name))}`;
  return changes.flatMap((change): [string, string][] => {
    const [to] = change.after ? [] : keysOf(change).flatMap((key) => arrivals.get(key) ?? []);
    return to !== undefined && sideOf(change.path) !== sideOf(to) ? [[change.path, to]] : [];
  });
}
