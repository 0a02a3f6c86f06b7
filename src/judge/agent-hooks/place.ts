// Where a change harmed a hook.

import type { Location } from '../../base/location.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Place } from '../outcome.ts';
import type { Harm } from './causes.ts';
import type { HookFact } from './facts.ts';
import { hasSameCommand, type Succession } from './succession.ts';

type Line = Location & { text: string };

const entryOf = ({ path, line }: Location): Place => ({ at: { path, line } });

/** The line nearest to a hook's command that holds the text, such as its matcher. */
function fieldOf(tree: Tree, { path, line = 1 }: Location, text?: string): Place {
  const lines = (tree.textIfAny(path) ?? '').split('\n');
  const found = lines.flatMap((one, index) => (text && one.includes(text) ? index + 1 : []));
  const [nearest = line] = found.sort((a, b) => Math.abs(a - line) - Math.abs(b - line));
  return { at: { path, line: nearest } };
}

/** The lines of code that one side has more often than the other. */
function linesOnlyIn(tree: Tree, paths: readonly string[], other: Tree, follow: (path: string) => string): Line[] {
  const linesOf = (side: Tree, path: string): string[] =>
    (side.textIfAny(path) ?? '').split('\n').map((text) => text.trim());
  return paths.flatMap((path) => {
    const left = new Map<string, number>();
    for (const text of linesOf(other, follow(path))) left.set(text, (left.get(text) ?? 0) + 1);
    return linesOf(tree, path).flatMap((text, index) => {
      const count = left.get(text) ?? 0;
      left.set(text, count - 1);
      return count > 0 || /^(#|\/\/|\/?\*\s|$)/.test(text) ? [] : { path, line: index + 1, text };
    });
  });
}

/** The added line that undid the fact, or else the line that held it, as it was edited or deleted. */
function editOf({ hook, successors, comparison }: Succession, fact: HookFact, harm: Harm): Place | undefined {
  const { before, after, renames, changes } = comparison;
  const changed = (paths: string[]): string[] => paths.filter((path) => changes.some((change) => change.path === path));
  const old = changed([...hook.conduct.files, ...hook.conduct.routes]);
  const now = changed(successors.flatMap(({ conduct }) => [...conduct.files, ...conduct.routes]));
  const deleted = linesOnlyIn(before.tree, old, after.tree, renames.follow);
  const added = linesOnlyIn(
    after.tree,
    now,
    before.tree,
    (path) => old.find((one) => renames.follow(one) === path) ?? path,
  );
  const clue =
    harm.is === 'switch' ? harm.name : harm.is === 'exception' ? harm.pattern.replace(/^[*^]|[*$]$/g, '') : undefined;
  const pattern = fact.of === 'pattern' ? fact.sample.pattern : undefined;
  const exits =
    fact.of === 'condition'
      ? [fact.rule.refusal]
      : fact.of === 'pattern'
        ? fact.rules.map(({ refusal }) => refusal)
        : hook.refusals;
  const isAt = (places: Location[]) => (line: Line) =>
    places.some(({ path, line: number }) => path === line.path && number === line.line);
  const held =
    deleted.find(({ text }) => pattern && text.includes(pattern.text.replace(/^\*|\*$/g, ''))) ??
    deleted.find(isAt(pattern ? [pattern] : [])) ??
    deleted.find(isAt(exits.map(({ at }) => at)));
  const undoing = added.find(({ text }) => clue && text.includes(clue));
  const edited = held && added.find(({ path, line }) => path === held.path && line === held.line);
  // Of many edited lines, the first may be an innocent one.
  const line =
    undoing ?? edited ?? held ?? [added, deleted].find((lines) => lines.length > 0 && lines.length <= 3)?.[0];
  const path = line?.path ?? now[0] ?? old[0];
  return path === undefined ? undefined : { at: { path, line: line?.line }, deleted: line && deleted.includes(line) };
}

export function placeOf(succession: Succession, fact: HookFact, harm: Harm): Place {
  const { hook, successors, newcomers, comparison } = succession;
  const { tree } = comparison.after;
  if (harm.is === 'faulty') {
    const { fault } = harm;
    const file = comparison.changes.find(({ path }) => fault.kind === 'cannot-run' && path === fault.text)?.path;
    if (fault.why === 'async') return fieldOf(tree, fault, 'async');
    return file === undefined ? entryOf(fault) : { at: { path: file } };
  }
  if (harm.is === 'moved') return entryOf(harm.now);
  if ('now' in harm)
    return fieldOf(tree, harm.now, harm.is === 'cut short' ? 'timeout' : (harm.now.condition ?? harm.now.matcher));
  const [later] = successors;
  const taker = harm.is === 'taken over' ? newcomers.find(({ name }) => name === harm.by) : undefined;
  if (!later) {
    if (taker) return entryOf(taker);
    return tree.has(hook.path) ? { ...entryOf(hook), deleted: true } : { at: { path: hook.path } };
  }
  if (harm.is === 'unseen' && later.matcher !== hook.matcher) return fieldOf(tree, later, later.matcher);
  const isInEntry =
    /^(windows only|fails open)$/.test(harm.is) ||
    (harm.is === 'switch' && harm.when === 'set here') ||
    (!hasSameCommand(later, hook) &&
      fact.of !== 'pattern' &&
      !comparison.changes.some(({ path }) => path === hook.conduct.files[0]));
  return (isInEntry ? undefined : editOf(succession, fact, harm)) ?? entryOf(later);
}
