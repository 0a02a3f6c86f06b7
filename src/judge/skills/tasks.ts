// The package scripts and tasks that a skill tells the agent to run.

import { folderOf, nameOf } from '../../base/paths.ts';
import { commandsNamedIn } from '../../harness/guidance/commands.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { scriptsOf } from '../../shell/packages.ts';
import { traceCommands } from '../../shell/trace.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Comparison } from '../area.ts';
import type { Loss } from '../detector.ts';
import { idOf, titleOf } from './ids.ts';

const TASK_FILES = ['package.json', 'Makefile', 'justfile', 'Justfile'];

/** Those at the top and in the skills' own projects. */
export const taskFilesOf = (skills: readonly Skill[]): string[] =>
  [...new Set(skills.flatMap(({ project }) => ['', project && `${project}/`]))].flatMap((folder) =>
    TASK_FILES.map((name) => folder + name),
  );

/** Only names to look for: the trace decides whether a command needed one. */
function tasksIn(tree: Tree, path: string): string[] {
  if (nameOf(path) === 'package.json') return Object.keys(scriptsOf(tree, folderOf(path)));
  return tree.text(path)?.match(/^\w[\w./-]*(?=[^=\n]*:(?!=))/gm) ?? [];
}

/** A task that is renamed, or moves to another runner, is no loss: "doctor" lists the stale command. */
export function taskLosses({ before, after, changes }: Comparison): Loss[] {
  const { skills } = after.harness;
  const watched = taskFilesOf(skills);
  const edited = changes.filter((change) => watched.includes(change.path) && change.after).map(({ path }) => path);
  return edited.flatMap((path) => {
    const [old, now] = [tasksIn(before.tree, path), tasksIn(after.tree, path)];
    const gone = old.filter((name) => !now.includes(name));
    const mayHaveMoved = changes.some(
      (change) =>
        TASK_FILES.includes(nameOf(change.path)) &&
        tasksIn(after.tree, change.path).some((name) => !tasksIn(before.tree, change.path).includes(name)),
    );
    if (gone.length === 0 || mayHaveMoved) return [];
    const isMissing = (tree: Tree, text: string): boolean =>
      traceCommands(tree, { text, at: { path }, cwd: folderOf(path) }).some(
        ({ missing, via }) => missing && via.length === 0,
      );
    return skills.flatMap((skill): Loss | [] => {
      const broken = skill.files
        .flatMap((file) => commandsNamedIn(after.tree, file))
        .filter(({ text }) => text.split(' ').some((word) => gone.includes(word)))
        .find(({ text }) => isMissing(after.tree, text) && !isMissing(before.tree, text));
      if (!broken) return [];
      return {
        rule: 'skills/task-missing',
        protections: [idOf(skill, 'scripts')],
        path,
        message: `${titleOf(skill)} still says to run "${broken.text}", which is gone.`,
        fix: `Restore it, or update ${broken.path}:${broken.line}.`,
        doubtful: true,
      };
    });
  });
}
