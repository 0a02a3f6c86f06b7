// Why a check that is neither kept nor replaced may still do its work, or may have had none to do.
import { folderOf, foldersUpFrom } from '../../base/paths.ts';
import { REACH } from '../../harness/check-run.ts';
import { extensionsOf } from '../../harness/checks/reach.ts';
import type { Check } from '../../harness/facts/check.ts';
import { scriptOf } from '../../harness/runs/unread.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Place } from '../outcome.ts';
import { type CheckCause, causeOf, GUARD, type Harm } from './cause.ts';
import type { Inquiry } from './inquiry.ts';
import { reachOf } from './pairing.ts';
import { checksInPlaceOf, fileInPlaceOf } from './takeovers.ts';

export interface Doubt {
  cause: CheckCause;
  by: readonly Check[];
}

/** A check whose files are deleted but for this share has probably left with them. */
const REMNANT = 0.2;

const narrowed = (check: Check, place: Place, harm: Harm, by: readonly Check[] = []): Doubt => ({
  cause: causeOf(check, 'narrowed', place, harm),
  by,
});

function leftTo(by: Check[], check: Check, { mutings, blame }: Inquiry): Doubt | undefined {
  const [first] = by;
  if (!first) return undefined;
  const place = blame.placeOf(mutings.of(check)?.at, check);
  return narrowed(check, place, { is: 'copy-left', tool: first.command.tool, place: first.job.path }, by);
}

/** What ran before the change too, and does its work or some of it. */
function leftOver(check: Check, inquiry: Inquiry): Doubt | undefined {
  const { standIns, coverage } = inquiry;
  const copies = standIns.copies(check);
  const reachesAll = copies.length > 0 && coverage.shortfall(check, copies)?.harm.is !== 'fewer-files';
  return leftTo(reachesAll ? copies : standIns.rivals(check), check, inquiry);
}

/** It goes on, but not as it was. */
function changed(check: Check, inquiry: Inquiry): Doubt | undefined {
  const { standIns, coverage, mutings, blame, differences } = inquiry;
  const by = standIns.successors(check).filter((one) => !mutings.disarming(check, one));
  const [first] = by;
  if (!first) return undefined;
  const shortfall = coverage.shortfall(check, by);
  if (shortfall?.isLost) return leftOver(check, inquiry);
  if (shortfall) return narrowed(check, blame.change(shortfall.filter?.at, check, first), shortfall.harm, by);
  if (standIns.ranItAnyway(by, check)) return leftTo(by, check, inquiry);
  // Its own later self tells best what happened to it.
  const next =
    standIns.selves(check).find((one) => by.includes(one) && differences.between(check, one)) ??
    by.find((one) => differences.between(check, one, by)) ??
    first;
  const harm = differences.between(check, next, by) ?? { is: 'taken-over', by: next.command.tool };
  const at = harm.is === 'script-edited' ? { path: harm.path } : next.unsure?.at;
  return narrowed(check, blame.change(at, check, next), harm, by);
}

function takenOver(check: Check, { comparison, standIns, pairing, blame }: Inquiry): Doubt | undefined {
  const by = checksInPlaceOf(check, standIns.live, pairing, comparison);
  const first = by.find(({ runs }) => runs === 'unread') ?? by[0];
  const name = first?.command.tool ?? fileInPlaceOf(check, standIns.live, comparison);
  if (name === undefined) return undefined;
  const place = first ? blame.arrival(first, check) : { at: { path: name } };
  return { cause: causeOf(check, 'unknown-command', place, { is: 'taken-over', by: name }), by };
}

/** What it was given to read, and the folders with deleted files that its script names. */
function inputsOf(check: Check, { comparison: { before, changes, renames }, calls }: Inquiry): string[] {
  const { paths, arguments: others } = calls.of(check);
  const script = scriptOf(check.command) ?? '';
  const text = (script && before.tree.textIfAny(script)) || '';
  const folders = changes.flatMap(({ path }) => (text && renames.isDeleted(path) ? foldersUpFrom(folderOf(path)) : []));
  return [
    ...(check.kind === 'test' ? [] : paths),
    ...others.flatMap(({ path }) => (check.kind === 'build' && path) || []),
    ...[...new Set(folders)].filter((one) => one.includes('/') && !script.startsWith(`${one}/`) && text.includes(one)),
  ];
}

function leftWithItsCode(check: Check, inquiry: Inquiry): Doubt | undefined {
  const { renames, before, after } = inquiry.comparison;
  const holds = (tree: Tree, path: string): boolean => tree.has(path) || tree.hasFolder(path);
  const files = inquiry.coverage.filesOf(check);
  const isGone =
    files.filter((path) => !renames.isDeleted(path)).length < files.length * REMNANT ||
    inputsOf(check, inquiry).some((path) => holds(before.tree, path) && !holds(after.tree, path));
  return isGone ? narrowed(check, inquiry.blame.removal(check), { is: 'code-mostly-gone' }) : undefined;
}

/** An image is mostly built to be shipped, and a branch of its own comes and goes with its pipeline. */
const mayBeChore = (check: Check): boolean =>
  check.gate === 'ci' &&
  ((check.kind === 'build' && extensionsOf(check).length === 0) || reachOf(check) === REACH.sideBranch);

/** Nothing showed it to be a check. */
function unproven(check: Check, inquiry: Inquiry): Doubt {
  const { standIns, mutings, blame } = inquiry;
  const [next] = standIns.successors(check);
  const reason = mutings.of(check) ?? (next && mutings.disarming(check, next));
  const takeover = next ? undefined : takenOver(check, inquiry);
  return takeover ?? narrowed(check, blame.placeOf(reason?.at, check), { is: 'unproven', reason });
}

export function doubtAbout(check: Check, inquiry: Inquiry): Doubt | undefined {
  const { standIns, mutings, blame } = inquiry;
  if (check.certainty === 'possible') return unproven(check, inquiry);
  if (mutings.tolerance(check)) return undefined;
  if (standIns.successors(check).length > 0) return changed(check, inquiry);
  const muting = mutings.of(check);
  if (muting && !muting.neverRuns) return undefined;
  if (check.command.tool === GUARD) return check.gate === 'ci' ? takenOver(check, inquiry) : undefined;
  return (
    leftOver(check, inquiry) ??
    takenOver(check, inquiry) ??
    (mayBeChore(check) ? narrowed(check, blame.removal(check), { is: 'unproven' }) : leftWithItsCode(check, inquiry))
  );
}

/** For a check that stopped nothing, but whose failure was seen. */
export function hiddenFailure(check: Check, { mutings, blame }: Inquiry): Doubt | undefined {
  const reason = mutings.tolerance(check)?.muting;
  if (!reason) return undefined;
  const place = blame.placeOf(reason.at, check);
  return { cause: causeOf(check, 'failure-hidden', place, { is: 'failure-hidden', reason }), by: [] };
}
