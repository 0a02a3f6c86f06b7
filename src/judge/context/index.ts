import type { Area } from '../detector.ts';
import { Edit } from '../guidance/edit.ts';
import { coarse } from '../guidance/retention.ts';
import { hidingLosses } from './hiding.ts';
import { noteLoss, notesOf, oneForEachRule } from './notes.ts';
import { A_THIRD, ROOT_SIZE, rootLosses, rootSize } from './root.ts';

export const context: Area = {
  reads: ['context'],
  protections(harness) {
    const size = coarse(rootSize(harness.context));
    const notes = notesOf(harness.context).map(({ id }) => [id, 1]);
    return { ...(size > 0 && { [ROOT_SIZE]: size }), ...Object.fromEntries(notes) };
  },
  losses(comparison) {
    const edit = new Edit(comparison);
    const roots = rootLosses(edit);
    const hidden = hidingLosses(edit);
    const notes = notesOf(comparison.before.harness.context).filter(({ path }) => edit.changed.has(path));
    return [
      ...roots.filter(({ path }) => !hidden.some((loss) => loss.path === path)),
      ...hidden,
      ...oneForEachRule(notes.flatMap((note) => noteLoss(edit, note) ?? [])),
    ];
  },
  tolerance: (id) => (id === ROOT_SIZE ? A_THIRD : 1),
};
