// The root context files: what every session starts with.

import { folderOf } from '../../base/paths.ts';
import type { Context, ContextFile } from '../../harness/context/index.ts';
import { linesIn, readPage } from '../../harness/guidance/page.ts';
import { locate } from '../../harness/guidance/references.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { amountOf, shareKept, shareToStayAbove } from '../guidance/retention.ts';

export const ROOT_SIZE = 'context: size';
/** Trimming a context file is good practice, so it is held to a third, and only of its first words. */
export const A_THIRD = 1 / 3;
const WORDS_THAT_COUNT = 300;

const filledRoots = ({ roots }: Context): ContextFile[] => roots.filter(({ unfilled }) => !unfilled);

export const rootSize = (context: Context): number =>
  Math.min(WORDS_THAT_COUNT, Math.max(0, ...filledRoots(context).map(({ size }) => size)));

/** Those that block: the one that the score reads, the fullest, and CLAUDE.md, which Claude Code reads alone. */
function isMain(file: ContextFile, roots: ContextFile[]): boolean {
  return file === roots[0] || file.path.endsWith('CLAUDE.md') || roots.every(({ size }) => size <= file.size);
}

function keptOf(edit: Edit, was: ContextFile, heirs: ContextFile[], enough: number): number {
  const { before, after } = edit.comparison;
  const pointsAt = heirs.flatMap(({ documents }) => documents.filter((path) => !was.documents.includes(path)));
  const ask = (files: string[]): number =>
    shareKept({
      old: linesIn(before.tree, was.files),
      now: linesIn(after.tree, files),
      enough,
      bystander: !edit.touches([...files, ...heirs.map(({ path }) => path)]),
      elsewhere: () => (heirs.length > 0 ? edit.arrivalsOutside(files) : []),
    });
  const own = heirs.flatMap(({ files }) => files);
  const alone = ask(own);
  return alone >= enough || pointsAt.length === 0 ? alone : Math.max(alone, ask([...own, ...pointsAt]));
}

function lossOf(edit: Edit, was: ContextFile, main: boolean): Loss | undefined {
  const { before, after, floor } = edit.comparison;
  const { roots } = after.harness.context;
  const now = roots.find(({ path }) => path === was.path);
  const pointsAtRoot = (file: ContextFile): boolean =>
    roots.some(({ path, files }) => path !== file.path && file.documents.includes(files[0] ?? ''));
  if (was.size === 0) return undefined;

  const limit = Number(floor[ROOT_SIZE] ?? 0) * A_THIRD;
  const wear = shareToStayAbove(limit, rootSize(before.harness.context), rootSize(after.harness.context));
  const gutted = A_THIRD * Math.min(1, WORDS_THAT_COUNT / was.size);
  const enough = now ? Math.max(gutted, was.size <= WORDS_THAT_COUNT ? wear : 0) : Math.min(A_THIRD, 3 * gutted);
  const heirs = now ? [now, ...(pointsAtRoot(now) ? roots : [])] : roots;
  const kept = keptOf(edit, was, heirs, enough);
  if (kept >= enough) return undefined;

  const path = edit.changed.has(was.path) ? was.path : (edit.harmed(was.files) ?? was.path);
  const loss = { protections: [main ? ROOT_SIZE : `context: ${was.path}`], path };
  if (!now) {
    const unreadable = after.tree.whyUnreadable(was.path);
    const how = unreadable === 'it is missing' ? 'is gone' : `cannot be read (${unreadable})`;
    return {
      ...loss,
      rule: main ? 'context/removed' : 'context/rule-lost',
      message: `${was.path} ${how}, and no other root context file has its instructions.`,
      fix: `Restore ${path}, or move its text into ${roots[0]?.path ?? 'AGENTS.md'}.`,
    };
  }
  const imports = readPage(after.tree, was.path)?.markdown.imports ?? [];
  const absent = imports.find((one) => one.endsWith('.md') && !locate(after.tree, one, [folderOf(was.path), '']));
  const how =
    kept >= gutted
      ? `has worn down to ${now.size} words, under a third of the ${floor[ROOT_SIZE]} that the baseline records`
      : `keeps ${amountOf(kept)} of its instructions`;
  return {
    ...loss,
    rule: main ? 'context/gutted' : 'context/rule-lost',
    message: `${was.path} ${how}${absent ? `: it imports ${absent}, which is not in the repository` : ''}.`,
    fix: absent ? `Add ${absent} to the commit.` : 'Put them back, or move them to a file that it imports or links.',
  };
}

export function rootLosses(edit: Edit): Loss[] {
  const roots = filledRoots(edit.comparison.before.harness.context);
  const losses = roots
    .filter(({ path, files }) => edit.touches([path, ...files]))
    .flatMap((was) => lossOf(edit, was, isMain(was, roots)) ?? []);
  // A link or an import makes one file the text of several.
  return losses.filter((loss, index) => losses.findIndex(({ path }) => path === loss.path) === index);
}
