// The verify steps that "install" proposes: for each project, one command for each role. It runs none of them.
import { nameOf } from '../../base/paths.ts';
import { readParts } from '../../harness/harness.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Candidate, commandIn, isOfLanguage, roleOf } from './candidates.ts';
import { buildFor, buildsAlike, choicesFor, type Rank, type Setting, whyLeftOut } from './choices.ts';
import type { Role } from './policy.ts';
import { allProjectsOf, contains, type Project, UNKNOWN_PROJECT } from './projects.ts';
import { type ProposedStep, stepLines } from './step.ts';
import { workspaceSteps } from './workspace.ts';

export type { ProposedStep };

export interface Proposal {
  steps: ProposedStep[];
  /** The languages of the repository that no step and no git hook checks. */
  uncovered: string[];
}

/** Below this share of the largest project's files, a project in a folder is a side matter, unless CI tests it. */
const MIN_SHARE = 0.1;

/** Adds a step under a name of its own, unless its command is there already. Returns that name. */
function add(steps: ProposedStep[], step: ProposedStep): string {
  const spelling = (run: string): string => run.replace(' run ', ' ');
  const same = steps.find(({ run }) => spelling(run) === spelling(step.run));
  if (same) return same.name;
  let name = step.name;
  for (let number = 2; steps.some((other) => other.name === name); number += 1) name = `${step.name}-${number}`;
  // Two runs of turbo would build the same packages at once.
  const usesTurbo = ({ run, leftOut }: ProposedStep): boolean => !leftOut && /\bturbo run /.test(run);
  const turbo = usesTurbo(step) ? steps.filter(usesTurbo).map((other) => other.name) : [];
  steps.push({ ...step, name, needs: [...new Set([...step.needs, ...turbo])] });
  return name;
}

/** Adds a project's steps. Returns the roles that they fill, commented out or not. */
function addProject(
  steps: ProposedStep[],
  setting: Setting,
  project: Project,
  { rank, suffix }: { rank: Rank; suffix: string },
): Role[] {
  const { tree, beforePush } = setting;
  const choices = choicesFor(setting, project, rank);
  // What the root only hands on to its packages, or does not do at all, is left to them.
  function isHandedOn(role: Role): boolean {
    const own = choices.find((one) => one.role === role);
    const checks = (own ? [own] : choices).flatMap(({ candidate }) => candidate.checks);
    return !checks.some(({ cwd, kinds, file }) => cwd === project.folder && (kinds[0] === role || (own && file)));
  }
  const workspace = { tree, project, whyLeftOut: (candidate: Candidate) => whyLeftOut(setting, candidate) };
  const narrowed = beforePush
    ? workspaceSteps(workspace, (['lint', 'types', 'test'] as const).filter(isHandedOn))
    : undefined;
  const paths = project.folder ? [`${project.folder}/**`] : [];

  const own = choices
    .filter(({ role }) => !narrowed || !(narrowed.roles.includes(role) || role === 'build'))
    .map((choice) => ({ ...choice, build: buildFor(setting, choice) }));

  // A step comes after those that it needs.
  const names = new Map<string, string>();
  for (const step of narrowed?.steps ?? []) {
    const needs = step.needs.map((name) => names.get(name) ?? name);
    names.set(step.name, add(steps, { ...step, needs, paths: step.paths.length > 0 ? step.paths : paths }));
  }
  // Where the workspace's steps build the packages, a second build beside them would get in their way.
  const packageBuilds = narrowed?.steps.flatMap(({ kind, name }) =>
    kind === 'build' ? (names.get(name) ?? name) : [],
  );
  const addBuild = (run: string): string =>
    add(steps, {
      name: 'build',
      kind: 'build',
      run,
      needs: [],
      paths: run.startsWith(commandIn(project.folder, '')) ? paths : [],
    });
  const earlier = new Map(
    own.flatMap(({ build }) => (build && !narrowed ? [[addBuild(build.run), build.candidate] as const] : [])),
  );
  for (const { role, candidate, leftOut, build } of own) {
    const needs = [
      ...(build ? (packageBuilds ?? [addBuild(build.run)]) : []),
      ...[...earlier].flatMap(([name, other]) => (!leftOut && buildsAlike(candidate, other) ? name : [])),
    ];
    const run = commandIn(project.folder, candidate.text);
    const name = add(steps, { name: role + suffix, kind: role, run, needs: [...new Set(needs)], paths, leftOut });
    if (!leftOut) earlier.set(name, candidate);
  }
  return [...choices.map(({ role }) => role), ...(narrowed?.roles ?? [])];
}

/** @param beforePush False for the project's whole commands, as a pipeline or a guide would list them. */
export function proposeSteps(tree: Tree, { beforePush = true } = {}): Proposal {
  const { ci, gitHooks } = readParts(tree, ['ci', 'gitHooks']);
  const setting = {
    tree,
    beforePush,
    ci: ci.runs.filter(({ command }) => !command.muted),
    hooks: beforePush ? gitHooks.runs : [],
  };
  const isTestedInCi = ({ folder, language }: Project): boolean =>
    setting.ci.some(
      ({ command }) => command.cwd === folder && roleOf(command) === 'test' && isOfLanguage(command, language),
    );
  const all = allProjectsOf(tree);
  const projects = all.filter(
    (one) => one.folder === '' || one.size >= (all[0]?.size ?? 0) * MIN_SHARE || isTestedInCi(one),
  );
  const steps: ProposedStep[] = [];
  const filled = new Map<Project, Role[]>();
  const covered = new Set<string>();
  for (const project of projects) {
    // A project inside another is checked with it, unless that one has no tests of its own.
    const outerRoles = [...filled].flatMap(([outer, roles]) => (contains(outer, project) ? roles : []));
    if (outerRoles.includes('test')) continue;
    const isMain = ![...filled.keys()].some(({ folder }) => folder === project.folder);
    const label = project.folder && isMain ? nameOf(project.folder) : project.language.name;
    const suffix = filled.size > 0 ? `-${label.toLowerCase().replace(/\W+/g, '-').replace(/^-|-$/g, '')}` : '';
    const before = steps.length;
    const rank = outerRoles.length > 0 ? 'inner' : isMain ? 'main' : 'second';
    const roles = addProject(steps, setting, project, { rank, suffix });
    if (roles.length > 0) filled.set(project, roles);
    if (steps.slice(before).some(({ leftOut }) => !leftOut || leftOut.endsWith('already')))
      covered.add(project.language.name);
  }
  if (steps.length === 0) addProject(steps, setting, UNKNOWN_PROJECT, { rank: 'main', suffix: '' });
  const languages = new Set(projects.map(({ language }) => language.name));
  return { steps, uncovered: [...languages].filter((name) => !covered.has(name)) };
}

/** The text of a repository's first config. */
export function firstConfig({ steps }: Proposal): string {
  const example = { name: 'test', run: 'YOUR TEST COMMAND', needs: [], paths: [], leftOut: 'no command was found' };
  return [
    '# The settings of harness-guard. "harness-guard explain" lists the rules.',
    'extends: [recommended]',
    '',
    '# These run side by side before each push. Try them with "harness-guard verify".',
    'verify:',
    ...(steps.length > 0 ? steps : [example]).flatMap(stepLines),
    '',
  ].join('\n');
}
