import type { Protections } from '../../harness/facts/strength.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { ownFolderOf } from '../../harness/skills/locations.ts';
import type { Comparison } from '../area.ts';
import type { Area, Loss } from '../detector.ts';
import { Edit } from '../guidance/edit.ts';
import { Heirs } from './heirs.ts';
import { guides, HALF, protectionsOf, titleOf } from './ids.ts';
import { frontmatterLoss, hidingLoss } from './loading.ts';
import { scriptLosses } from './scripts.ts';
import { substanceLoss } from './substance.ts';
import { taskFilesOf, taskLosses } from './tasks.ts';
import { verificationLoss } from './verification.ts';

/** What one file lost. A gutted skill has lost its verification too, which is no second cause. */
function weakenings(edit: Edit, was: Skill, now: Skill): Loss[] {
  const edited = was.path !== now.path || edit.touches([...was.files, ...was.documents]);
  const textual = edited
    ? (substanceLoss(edit, was, now) ?? frontmatterLoss(edit, was, now) ?? verificationLoss(edit, was, now))
    : undefined;
  const kept = protectionsOf(now);
  const gone = Object.keys(protectionsOf(was)).filter((id) => was.name === now.name && !(id in kept));
  const scripts = edited || edit.touches(was.scripts) ? scriptLosses(edit, was, now) : [];
  return [
    ...(textual ? [{ ...textual, protections: [...new Set([...textual.protections, ...gone])] }] : []),
    ...[hidingLoss(edit, was, now) ?? []].flat(),
    ...scripts,
  ];
}

function removal({ after, changes }: Comparison, skill: Skill): Loss {
  const change = changes.find(({ path }) => path === skill.path);
  const entry = change?.before;
  const moved = entry && changes.find((other) => other.after?.id === entry.id && other !== change)?.path;
  const link = changes.find(({ before }) => before?.mode === 'link')?.path;
  const loss = { rule: 'skills/removed', protections: Object.keys(protectionsOf(skill)), path: skill.path };
  if (moved)
    return { ...loss, message: `${titleOf(skill)} moved to ${moved}, where no tool loads it.`, fix: 'Move it back.' };
  if (change ? !change.after : !after.tree.has(skill.path))
    return {
      ...loss,
      message: `${titleOf(skill)} is gone, and nothing in this change takes over its instructions.`,
      fix: `Restore ${ownFolderOf(skill.path)}.`,
    };
  const why =
    after.tree.text(skill.path) === undefined ? after.tree.whyUnreadable(skill.path) : 'no tool finds it there';
  const path = entry ? skill.path : (link ?? skill.path);
  return {
    ...loss,
    rule: 'skills/does-not-load',
    path,
    message: `${titleOf(skill)} no longer loads: ${why}.`,
    fix: 'Undo that change.',
  };
}

function lossesOfGone(edit: Edit, heirs: Heirs, skill: Skill, namesakes: Skill[]): Loss[] {
  const { before, after } = edit.comparison;
  // A plugin is nothing but its skills; a project's go with its code.
  const inProject = skill.project !== '' && !skill.toolFolders.includes('');
  if (skill.size === 0 || (inProject && !after.tree.hasFolder(skill.project))) return [];
  const isNew = ({ path }: Skill): boolean => !before.harness.skills.some((earlier) => earlier.path === path);

  // A copy that stays is judged as itself, and need only say the same. One that is new must be as good.
  const outcomes = namesakes.map((heir) =>
    isNew(heir)
      ? weakenings(edit, skill, heir)
      : substanceLoss(edit, skill, heir)
        ? [removal(edit.comparison, skill)]
        : [],
  );
  const renamed = namesakes.length === 0 ? heirs.renamed(skill) : undefined;
  const [losses = [removal(edit.comparison, skill)]] = renamed
    ? [weakenings(edit, skill, renamed)]
    : outcomes.sort((a, b) => a.length - b.length);
  const lostText = losses.some(({ rule }) => rule === 'skills/removed' || rule === 'skills/gutted');
  return lostText && heirs.livesOn(skill) ? [] : losses;
}

/** A skill's copies for several tools are one subject, so the same harm to each is one loss. */
function merged(losses: [Skill, Loss][]): Loss[] {
  const byCause = new Map<string, Loss>();
  for (const [{ name }, loss] of losses) {
    const cause = `${name}\0${loss.rule}`;
    const first = byCause.get(cause) ?? loss;
    byCause.set(cause, { ...first, protections: [...new Set([...first.protections, ...loss.protections])] });
  }
  return [...byCause.values()];
}

function losses(comparison: Comparison): Loss[] {
  const edit = new Edit(comparison);
  const [earlier, later] = [comparison.before.harness.skills.filter(guides), comparison.after.harness.skills];
  const byPath = new Map(later.map((skill) => [skill.path, skill]));
  const namesOf = (all: Skill[]): Set<string> => new Set(all.map(({ name }) => name));
  const [oldNames, newNames] = [namesOf(earlier), namesOf(later)];
  const heirs = new Heirs(
    edit,
    later.filter(({ name }) => !oldNames.has(name)),
    earlier.filter(({ name }) => newNames.has(name)),
  );
  return merged(
    earlier.flatMap((was) => {
      const now = byPath.get(was.path);
      const namesakes = (): Skill[] => later.filter(({ name }) => name === was.name);
      const found = now ? weakenings(edit, was, now) : lossesOfGone(edit, heirs, was, namesakes());
      return found.map((loss): [Skill, Loss] => [was, loss]);
    }),
  );
}

export const skills: Area = {
  reads: ['skills'],
  protections(harness) {
    const strongest: Protections = {};
    for (const [id, strength] of harness.skills.filter(guides).flatMap((one) => Object.entries(protectionsOf(one))))
      strongest[id] = Math.max(Number(strength), Number(strongest[id] ?? 0));
    return strongest;
  },
  watches: (harness) => taskFilesOf(harness.skills),
  losses: (comparison) => [...losses(comparison), ...taskLosses(comparison)],
  tolerance: (id) => (id.endsWith(': size') ? HALF : 1),
};
