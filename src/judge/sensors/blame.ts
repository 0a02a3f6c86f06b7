import type { Comparison } from '../area.ts';
import type { Place } from '../outcome.ts';
import { placeOf } from './facts.ts';
import { sourceOf } from './levels.ts';
import type { Part } from './reach.ts';

/** The changed line that lowers a setting, else the deleted line that made it, else a changed file on the way. */
export function blame(
  { before, after, changes, renames }: Comparison,
  facet: string,
  { was, now, command }: Part,
): Place {
  const isChanged = (path?: string): path is string => changes.some((change) => change.path === path);
  const [made, lowered] = [sourceOf(was, facet), now && sourceOf(now, facet)];
  const rewritten = command === 'rewritten' ? now?.run : undefined;
  const namesOtherConfig = rewritten && `${rewritten.configs}` !== `${was.run?.configs}`;
  const lines = [now?.config.problem, lowered?.isDefault || namesOtherConfig ? undefined : lowered, rewritten?.at];
  const at = lines.find((one) => isChanged(one?.path));
  if (at) return { at: placeOf(at) };

  const line = made?.line && before.tree.text(made.path)?.split('\n')[made.line - 1];
  if (line && after.tree.text(made.path)?.split('\n').includes(line) === false)
    return { at: placeOf(made), deleted: true };
  const runFiles = was.run ? [was.run.at.path, ...was.run.callers] : [];
  const paths = [
    ...(rewritten?.callers ?? []),
    ...(command === 'gone' ? runFiles : []),
    made && (now?.config.path === renames.follow(made.path) ? now.config.path : made.path),
    ...(now?.config.files ?? []),
    ...was.config.files,
    ...runFiles,
  ];
  return { at: { path: paths.find(isChanged) ?? (was.config.path || (runFiles[0] ?? '')) } };
}
