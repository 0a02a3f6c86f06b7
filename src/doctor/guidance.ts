// What an agent is told, and what its hooks call, held against what the repository has.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../base/group-by.ts';
import { RUNNER_PATH } from '../base/guard-paths.ts';
import type { Location } from '../base/location.ts';
import { folderOf, foldersUpFrom } from '../base/paths.ts';
import { findOwn, GENERATED_FOLDERS } from '../harness/discover.ts';
import { commandsNamedIn, type NamedCommand } from '../harness/guidance/commands.ts';
import type { Harness } from '../harness/harness.ts';
import type { Skill } from '../harness/skills/index.ts';
import type { Command } from '../shell/command.ts';
import { traceCommands } from '../shell/trace.ts';
import type { Tree } from '../snapshot/tree.ts';
import { advice, type Problem, warning } from './problem.ts';

const MAX_SKILL_LINES = 500;
const MAX_PROJECTS = 100;
const PLACEHOLDER = /[<{[$*…]|\.\.\.|path\/to|\b(foo|example|your|my)[-_./A-Z]/;
const SCRIPT = /\.(sh|bash|py|rb|pl|php|[cm]?[jt]s)$|(^|\/)scripts?\/[\w-]+$/;
const TASK_FILES = '**/{package.json,composer.json,Makefile,justfile,Justfile,Taskfile.yml}';

/** What a build or an install makes is not in the repository, and may still be there when it is called. */
function isAbsent(top: string, { missing, file }: Pick<Command, 'missing' | 'file'>): boolean {
  if (!missing || !file) return missing === true;
  return !file.split('/').some((name) => GENERATED_FOLDERS.has(name)) && !existsSync(join(top, file));
}

/** Documents also show folders, branches and built programs, so a path counts only if it is named like a script. */
const isCall = ({ via, file }: Command): boolean => via.length === 0 && (file === undefined || SCRIPT.test(file));

/** A skill outside the agents' own folders is shipped to other projects, and names their commands. */
const isForThisProject = (path: string): boolean => /(^|\/)\.[^/]+\//.test(path);

function missingCommands(tree: Tree, top: string, { context, skills }: Harness): Problem[] {
  const projects = findOwn(tree, TASK_FILES).slice(0, MAX_PROJECTS).map(folderOf);
  /** Prose seldom says where a command is run, so it counts as there if it works in any project's folder. */
  const missingFrom = ({ text, ...at }: NamedCommand): Command | undefined => {
    const missingIn = (cwd: string): Command | undefined =>
      traceCommands(tree, { text, at, cwd, shallow: true }).find(
        (command) => isCall(command) && isAbsent(top, command),
      );
    const folders = new Set([...foldersUpFrom(folderOf(at.path)), ...projects]);
    const missing = missingIn('');
    return missing && [...folders].every(missingIn) ? missing : undefined;
  };
  const files = new Set([
    ...context.roots.flatMap((root) => root.files),
    ...context.rules.map(({ path }) => path),
    ...skills.map(({ path }) => path).filter(isForThisProject),
  ]);
  const fix = 'Name the command that does the job now, or remove it.';
  return [...files].flatMap((path) => {
    const reported = new Set<string>();
    return commandsNamedIn(tree, path).flatMap((named) => {
      const missing = PLACEHOLDER.test(named.text) ? undefined : missingFrom(named);
      const name = missing?.file ?? missing?.argv.slice(0, 3).join(' ');
      if (name === undefined || reported.has(name)) return [];
      reported.add(name);
      return advice('command/missing', `"${named.text}" calls something that does not exist.`, fix, named);
    });
  });
}

function skillProblems({ skills }: Harness): Problem[] {
  const written = skills.filter(({ kind, unfilled }) => kind === 'skill' && !unfilled);
  const withoutCopies = (some: Skill[]): Skill[] =>
    [...groupBy(some, ({ name }) => name).values()].flatMap((same) => same.slice(0, 1));
  return [
    ...withoutCopies(written.filter(({ verifies }) => !verifies)).map(({ name, path }) =>
      advice(
        'skill/no-verification',
        `The skill "${name}" does not say how to check its result.`,
        'End it with a command that fails when the work is wrong.',
        { path },
      ),
    ),
    ...withoutCopies(written.filter(({ lines }) => lines > MAX_SKILL_LINES)).map(({ name, path, lines }) =>
      advice(
        'skill/too-long',
        `The skill "${name}" has ${lines} lines. Past ${MAX_SKILL_LINES}, it crowds out the task.`,
        'Move the details into files that it links.',
        { path },
      ),
    ),
  ];
}

const unfilledTemplates = ({ context, skills }: Harness): Problem[] =>
  [...context.roots, ...context.decisions, ...skills]
    .filter(({ unfilled }) => unfilled)
    .map(({ path }) =>
      advice('template/unfilled', 'This is still only the template.', 'Fill in the marked places.', { path }),
    );

function missingScripts(top: string, { agentHooks, gitHooks }: Harness): Problem[] {
  const missing = (hook: string, script: string, at: Location): Problem =>
    warning(
      'hook/missing-script',
      `The ${hook} hook calls ${script}, which does not exist.`,
      'Restore it, or correct the hook.',
      at,
    );
  return [
    ...agentHooks.hooks.flatMap((hook) =>
      hook.missingFiles
        .filter((file) => isAbsent(top, { missing: true, file }))
        .map((file) => missing(hook.event, file, hook)),
    ),
    ...gitHooks.missing
      .filter(({ command }) => command.file !== RUNNER_PATH && isAbsent(top, command))
      // Husky writes this folder when it is set up.
      .filter(({ command }) => !command.file?.includes('.husky/_/'))
      .map(({ hook, command }) => missing(hook, command.file ?? `"${command.argv.join(' ')}"`, command.at)),
  ];
}

export const guidanceProblems = (tree: Tree, top: string, harness: Harness): Problem[] => [
  ...missingScripts(top, harness),
  ...missingCommands(tree, top, harness),
  ...skillProblems(harness),
  ...unfilledTemplates(harness),
];
