// Where a change did the harm to a check that is simply gone.

import type { Location } from '../../base/location.ts';
import { splitLines } from '../../harness/runs/cursor.ts';
import type { Comparison } from '../area.ts';
import type { Check } from './check.ts';

/** The line of the new text at which an old line stands, or stood. Lines that each text has just once tie them. */
export function lineAfter(before: string[], after: string[], line: number): { line: number; kept: boolean } {
  const isOnce = (lines: string[], text: string): boolean =>
    lines.includes(text) && lines.indexOf(text) === lines.lastIndexOf(text);
  let old = line - 1;
  while (old >= 0 && !(isOnce(before, before[old] ?? '') && isOnce(after, before[old] ?? ''))) old -= 1;
  let now = old < 0 ? -1 : after.indexOf(before[old] ?? '');
  while (old < line - 1 && before[old + 1] === after[now + 1]) [old, now] = [old + 1, now + 1];
  const kept = old === line - 1;
  // Lines that were edited in place keep their distance; otherwise it stood where the edit starts.
  const inPlace = now + line - old;
  const isInPlace = kept || (line < before.length && before[line] === after[inPlace]);
  return { line: Math.max(1, Math.min(isInPlace ? inPlace : now + 2, after.findLastIndex(Boolean) + 1)), kept };
}

export const isChanged = ({ changes }: Comparison, path: string): boolean =>
  changes.some((change) => change.path === path);

interface Link extends Location {
  /** How surely the chain broke here. */
  suspicion: number;
}

function linkAt(comparison: Comparison, at: Location, word: string): Link {
  const { before, after } = comparison;
  const path = before.tree.realPath(at.path);
  if (!isChanged(comparison, path)) return { path, suspicion: 0 };
  const [old, now] = [before, after].map(({ tree }) =>
    tree.parse(path, splitLines)?.map((text) => text.trim().replace(/,$/, '')),
  );
  if (!now) return { path, suspicion: 3 };
  if (!old || at.line === undefined) return { path, suspicion: 1 };
  const { line, kept } = lineAfter(old, now, at.line);
  if (kept) return { path, line, suspicion: 1 };
  const stillNamed = now[line - 1]?.replace(/(^|\s)(#|\/\/).*/, '').includes(word);
  return { path, line, suspicion: stillNamed ? 2 : 3 };
}

/** The link of the chain from the job to the command that most surely broke; of several, the outermost. */
export function blame(check: Check, comparison: Comparison): Location {
  const { job, step, command } = check.run;
  const links = [
    ...command.via.map(({ at, text }) =>
      linkAt(comparison, at, text.split(' ').findLast((word) => /^[\w.]/.test(word)) ?? ''),
    ),
    linkAt(comparison, command.at, command.argv[0] ?? ''),
    ...(command.file ? [linkAt(comparison, { path: command.file }, '')] : []),
    { ...linkAt(comparison, step.at, ''), suspicion: isChanged(comparison, step.at.path) ? 1.5 : 0 },
    { ...linkAt(comparison, { path: job.path }, '') },
  ];
  const { suspicion, ...at } = links.reduce((best, link) => (link.suspicion > best.suspicion ? link : best));
  if (suspicion > 0) return at;
  // A file that only pointed the way, such as a list of includes or of workspaces, no longer does.
  const names = [command.at.path, job.path].flatMap((path) => [path, path.split('/')[0] ?? '']);
  const configs = comparison.changes.filter(({ path }) => /\.(ya?ml|json|toml)$|file$/.test(path));
  const pointer = configs.find(({ path }) => names.some((name) => comparison.before.tree.text(path)?.includes(name)));
  return pointer ? { path: pointer.path } : at;
}
