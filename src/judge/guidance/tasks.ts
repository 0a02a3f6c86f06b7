// The package scripts and tasks that a skill tells the agent to run. They are facts only once a task file changes.
import { fileIn, folderOf, nameOf } from '../../base/paths.ts';
import type { Guidance, Guide } from '../../harness/facts/guidance.ts';
import { commandsNamedIn, type NamedCommand } from '../../harness/guidance/commands.ts';
import { isSkill, type Skill } from '../../harness/skills/index.ts';
import { scriptsOf } from '../../shell/packages.ts';
import { traceCommands } from '../../shell/trace.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { causeOf, type GuidanceCause } from './causes.ts';
import type { Edit } from './edit.ts';
import { skillFact } from './facts.ts';

const TASK_FILES = ['package.json', 'Makefile', 'justfile', 'Justfile'];

/** Those at the top and in the skills' own projects. */
export const taskFilesOf = (skills: readonly Guide[]): string[] =>
  [...new Set(skills.flatMap(({ project }) => ['', project]))].flatMap((folder) =>
    TASK_FILES.map((name) => fileIn(folder, name)),
  );

/** Only names to look for: the trace decides whether a command needed one. */
function tasksIn(tree: Tree, path: string): string[] {
  if (nameOf(path) === 'package.json') return Object.keys(scriptsOf(tree, folderOf(path)));
  return tree.text(path)?.match(/^\w[\w./-]*(?=[^=\n]*:(?!=))/gm) ?? [];
}

const tasksOnlyIn = (tree: Tree, other: Tree, path: string): string[] =>
  tasksIn(tree, path).filter((name) => !tasksIn(other, path).includes(name));

const commandsRunning = (tree: Tree, { files }: Guide, tasks: string[]): NamedCommand[] =>
  files
    .flatMap((file) => commandsNamedIn(tree, file))
    .filter(({ text }) => text.split(' ').some((one) => tasks.includes(one)));

/** One for each skill and task file. Where tasks also come, one may have been renamed: `doctor` lists a stale command. */
export function taskFacts({ before, after, changed, earlier }: Edit): Guidance[] {
  const edited = [...changed].filter((path) => TASK_FILES.includes(nameOf(path)) && after.has(path));
  if (edited.some((path) => tasksOnlyIn(after, before, path).length > 0)) return [];
  const skills = earlier.filter(isSkill);
  return taskFilesOf(skills).flatMap((path) => {
    const gone = edited.includes(path) ? tasksOnlyIn(before, after, path) : [];
    const running = gone.length > 0 ? skills.filter((skill) => commandsRunning(before, skill, gone).length > 0) : [];
    return running.map((skill) => skillFact(skill, 'task', path));
  });
}

export function missingTask({ before, after }: Edit, _was: Skill, now: Skill, path: string): GuidanceCause | undefined {
  const isMissing = (tree: Tree, text: string): boolean =>
    traceCommands(tree, { text, at: { path }, cwd: folderOf(path) }).some(
      ({ missing, via }) => missing && via.length === 0,
    );
  const broken = commandsRunning(after, now, tasksOnlyIn(before, after, path)).find(
    ({ text }) => isMissing(after, text) && !isMissing(before, text),
  );
  return (
    broken && causeOf('skills/task-missing', now, { is: 'task gone', command: broken.text, named: broken }, { path })
  );
}
