// What a change did to the code owners of one of the guard's files.
import { type Ownership, ownersOf, shownPathOf } from '../../harness/enforcement/index.ts';
import type { Comparison, Side } from '../area.ts';
import type { EnforcementCause } from './cause.ts';

const namesTheGuard = ({ rules }: Ownership): boolean =>
  rules.some(({ pattern }) => /harness-guard|CODEOWNERS|gitlab-ci/.test(pattern));

/** The line that named the owners was edited, or the guard got a line of its own. A line that overrides it is neither. */
function isHandedOver(old: Ownership, now: Ownership): boolean {
  const isEdited = old.rules.some((rule) =>
    now.rules.some(({ pattern, copies }) => pattern === rule.pattern && copies === rule.copies),
  );
  return isEdited || (namesTheGuard(now) && !namesTheGuard(old));
}

/** Undefined if a change to the file needs the approval of its earlier owners, or some of them. */
export function harmToOwners(
  old: Ownership,
  now: Ownership,
  { before, after }: Comparison,
): EnforcementCause | undefined {
  const [earlier, later] = [ownersOf(old), ownersOf(now)];
  // Any one owner of a line may approve, and each GitLab section needs an approval of its own.
  const required = now.rules.filter(({ owners }) => owners.length > 0);
  if (required.some(({ owners }) => owners.every((owner) => earlier.includes(owner)))) return undefined;

  const isWidened = later.some((owner) => earlier.includes(owner));
  const isOpen = later.length > 0 && (isWidened || isHandedOver(old, now));
  const linesOf = ({ tree }: Side, { file }: Ownership): string[] => (file ? (tree.text(file) ?? '') : '').split('\n');
  const [oldLines, newLines] = [linesOf(before, old), linesOf(after, now)];
  // The line that now decides is to blame if it is new, or used to stand above the one that decided.
  const wasRemoved = old.rules.some(({ text }) => !newLines.includes(text));
  const written = now.rules.findLast(({ text }) => !oldLines.includes(text) || !wasRemoved);
  const place =
    now.file && (written || now.file !== old.file)
      ? { at: { path: now.file, line: written?.line } }
      : now.file
        ? { at: { path: now.file, line: old.rules.at(-1)?.line }, deleted: true }
        : { at: { path: old.file ?? '' } };
  const rule = isOpen ? 'guard/owners-changed' : 'guard/owners-removed';
  return { rule, is: 'owners', path: shownPathOf(now), before: earlier, after: later, ...place };
}

/** Lines that are deleted together, or handed to the same owners, make one finding at the first of them. */
export function asOneEdit(causes: (EnforcementCause | undefined)[]): (EnforcementCause | undefined)[] {
  const editOf = (cause?: EnforcementCause): string | undefined =>
    cause?.is === 'owners' && (cause.deleted || cause.rule === 'guard/owners-changed')
      ? [cause.rule, cause.deleted, cause.at.path, cause.before, cause.after].join(' ')
      : undefined;
  return causes.map((cause) => {
    const first = editOf(cause) && causes.find((other) => editOf(other) === editOf(cause));
    return cause && first ? { ...cause, at: first.at } : cause;
  });
}
