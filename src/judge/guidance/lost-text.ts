// How a guide's text was lost.
import { folderOf } from '../../base/paths.ts';
import type { Guide } from '../../harness/facts/guidance.ts';
import { readPage } from '../../harness/guidance/page.ts';
import { locate } from '../../harness/guidance/references.ts';
import { isSkill } from '../../harness/skills/index.ts';
import { causeOf, type GuidanceCause, type Harm } from './causes.ts';
import type { Edit } from './edit.ts';
import { shareOf } from './facts.ts';
import type { Whereabouts } from './substance.ts';

/** The root files that block: the one that the score reads, the fullest, and CLAUDE.md, which Claude Code reads alone. */
function isMainContext(edit: Edit, was: Guide): boolean {
  const roots = edit.earlier.filter(({ kind }) => kind === 'context');
  return was === roots[0] || was.path.endsWith('CLAUDE.md') || roots.every(({ size }) => size <= was.size);
}

function ruleFor(edit: Edit, was: Guide, loss: 'removed' | 'gutted'): string {
  if (isSkill(was)) return `skills/${loss}`;
  if (was.kind === 'decisions') return 'context/decisions-lost';
  return was.kind === 'context' && isMainContext(edit, was) ? `context/${loss}` : 'context/rule-lost';
}

function removal(edit: Edit, was: Guide): GuidanceCause {
  const { changes, renames } = edit.comparison;
  const path = isSkill(was) ? was.path : edit.blamed(was);
  const rule = ruleFor(edit, was, 'removed');
  const to = renames.follow(path);
  if (to !== path) return causeOf(rule, was, { is: 'moved out of reach', to }, { path });
  if (renames.isDeleted(path)) return causeOf(rule, was, { is: 'deleted' }, { path });

  const link = changes.find(({ before }) => before?.mode === 'link')?.path;
  const harm: Harm =
    edit.after.text(was.path) === undefined
      ? { is: 'unreadable', why: edit.after.whyUnreadable(was.path) }
      : { is: 'not found' };
  return causeOf(isSkill(was) ? 'skills/does-not-load' : rule, was, harm, {
    path: edit.changed.has(path) ? path : link,
  });
}

function shortfall(edit: Edit, was: Guide, { now, retention, recorded }: Required<Whereabouts>['remains']): Harm {
  const blamed = edit.blamed(was, now);
  if (blamed !== now.path && !edit.after.has(blamed)) return { is: 'linked file gone', file: blamed };
  const imports = now.kind === 'context' ? (readPage(edit.after, now.path)?.markdown.imports ?? []) : [];
  const absent = imports.find((one) => one.endsWith('.md') && !locate(edit.after, one, [folderOf(now.path), '']));
  if (absent) return { is: 'import missing', file: absent };
  if (recorded !== undefined) return { is: 'worn down', words: now.size, recorded };
  const isOverwritten = now.size >= was.size * shareOf(was) && retention.share < shareOf(was);
  return isOverwritten ? { is: 'overwritten' } : { is: 'cut', words: [was.size, now.size], points: retention.points };
}

export function lostText(edit: Edit, was: Guide, { remains }: Whereabouts): GuidanceCause {
  if (!remains) return removal(edit, was);
  const { now, retention } = remains;
  const doubt = retention.isInDoubt && (isSkill(was) ? 'skills/rewritten' : 'context/rewritten');
  if (doubt && was.path !== now.path && !edit.touches([now.path]))
    return causeOf(doubt, was, { is: 'left to a likeness', rest: now.path });
  const at = { path: edit.blamed(was, now) };
  return causeOf(doubt || ruleFor(edit, was, 'gutted'), now, shortfall(edit, was, remains), at);
}
