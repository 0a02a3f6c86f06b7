// A root context file that is still there, but that a tool no longer reads.
import type { ContextFile } from '../../harness/context/index.ts';
import { readContextFile } from '../../harness/context/index.ts';
import { linesIn } from '../../harness/guidance/page.ts';
import type { Side } from '../area.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { shareKept } from '../guidance/retention.ts';

const ROOT_VISIBLE = 'context: visible';
const SHARED = 'AGENTS.md';

/** Each tool reads AGENTS.md only when none of these exists. */
const DISPLACERS = [
  { tool: 'Claude Code', files: ['CLAUDE.md', '.claude/CLAUDE.md', 'CLAUDE.local.md'] },
  { tool: 'Codex', files: ['AGENTS.override.md'] },
];

const filesOf = ({ tree }: Side, paths: string[]): ContextFile[] =>
  paths.flatMap((path) => readContextFile(tree, path) ?? []);

const pointsAt = (files: ContextFile[], shared: ContextFile): boolean =>
  files.some((file) => [...file.files, ...file.documents].includes(shared.files[0] ?? ''));

function displacements({ comparison: { before, after }, changed }: Edit): Loss[] {
  const [was, now] = [before, after].map(({ harness }) => harness.context.roots.find(({ path }) => path === SHARED));
  if (!was || !now || was.unfilled) return [];
  return DISPLACERS.flatMap(({ tool, files }): Loss[] => {
    const [earlier, later] = [filesOf(before, files), filesOf(after, files)];
    const culprit = later.find(({ path }) => changed.has(path));
    const reachedBefore = earlier.length === 0 || earlier.some((file) => file.files.includes(was.files[0] ?? ''));
    // Where AGENTS.md itself only points at that file, nothing is out of reach.
    if (!culprit || !reachedBefore || pointsAt(later, now) || later.some((file) => pointsAt([now], file))) return [];
    const old = linesIn(after.tree, now.files);
    const text = linesIn(
      after.tree,
      later.flatMap((file) => file.files),
    );
    if (shareKept({ old, now: text, enough: 0.5 }) >= 0.5) return [];
    return [
      {
        rule: 'context/hidden',
        protections: [ROOT_VISIBLE],
        path: culprit.path,
        message: `${tool} reads ${culprit.path} instead of ${SHARED}, and it neither imports nor repeats that file.`,
        fix:
          tool === 'Codex'
            ? `Move the text of ${culprit.path} into ${SHARED}.`
            : `Add the line "@${culprit.path.includes('/') ? '../' : ''}${SHARED}" to ${culprit.path}.`,
      },
    ];
  });
}

function switchesThrown({ comparison: { before, after }, changed }: Edit): Loss[] {
  const { switches, roots } = before.harness.context;
  return after.harness.context.switches
    .filter(({ by, path }) => changed.has(path) && roots.length > 0 && !switches.some((earlier) => earlier.by === by))
    .map(({ by, tool, hides, path, line }) => ({
      rule: 'context/hidden',
      protections: [ROOT_VISIBLE],
      ...{ path, line, message: `"${by}" keeps ${hides}, or part of it, from ${tool}.` },
      fix: `Put "${by}" back as it was.`,
    }));
}

export const hidingLosses = (edit: Edit): Loss[] => [...displacements(edit), ...switchesThrown(edit)];
