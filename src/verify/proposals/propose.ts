// The verify steps that "install" proposes: for each project, one command for each role. It runs none of them.
import { foldersUpFrom, nameOf } from '../../base/paths.ts';
import type { CheckRun } from '../../harness/check-run.ts';
import { readParts } from '../../harness/harness.ts';
import type { Tree } from '../../snapshot/tree.ts';
import {
  type Candidate,
  Candidates,
  callOf,
  candidateOf,
  inFolder,
  isOfLanguage,
  isSameCheck,
  roleOf,
} from './candidates.ts';
import type { Role } from './policy.ts';
import { allProjectsOf, contains, type Project } from './projects.ts';
import { type ProposedStep, stepLines } from './step.ts';
import { buildsBefore, hookRunning, whyUnsuitable } from './surroundings.ts';
import { workspaceSteps } from './workspace.ts';

export type { ProposedStep };

export interface Proposal {
  steps: ProposedStep[];
  /** The languages of the repository that no step and no git hook checks. */
  uncovered: string[];
}

interface Setting {
  tree: Tree;
  /** Only what can fail. */
  ci: CheckRun[];
  hooks: CheckRun[];
  beforePush: boolean;
}

interface Choice {
  role: Role;
  candidate: Candidate;
  leftOut?: string;
}

/** Below this share of the largest project's files, a project in a folder is a side matter, unless CI tests it. */
const MIN_SHARE = 0.1;

/** In this order, a command that does several things is taken for the most important one. */
const CHOOSING_ORDER: readonly Role[] = ['test', 'lint', 'types', 'format', 'build'];
const RUNNING_ORDER: readonly Role[] = ['build', 'format', 'lint', 'types', 'test'];

function whyLeftOut({ tree, ci, hooks }: Setting, candidate: Candidate): string | undefined {
  const hook = hookRunning(candidate, hooks);
  return hook ? `the ${hook} hook runs it already` : whyUnsuitable(tree, candidate, ci);
}

function choicesFor(setting: Setting, project: Project, roles: readonly Role[], isMain: boolean): Choice[] {
  const { tree, ci, beforePush } = setting;
  const candidates = new Candidates(tree, project, ci, isMain);
  const choices: Choice[] = [];
  const isFilled = (role: Role): boolean =>
    choices.some(
      ({ candidate, leftOut }) =>
        !leftOut && candidate.checks.some(({ kinds, cwd }) => kinds[0] === role && cwd === project.folder),
    );
  function isWanted(role: Role): boolean {
    if (role === 'types' && project.language.isCompiled) return false;
    if (role !== 'build') return !isFilled(role);
    // A build is slow. Before a push it earns a step of its own only by standing in for a type check.
    return (
      project.language.name === 'JavaScript' &&
      !(beforePush && (!isMain || choices.some((one) => one.role === 'types')))
    );
  }
  for (const role of roles) {
    if (!isWanted(role)) continue;
    const all = candidates
      .for(role, role === 'format' || (role === 'build' && beforePush))
      .filter(({ text }) => !choices.some((other) => other.candidate.text === text));
    const candidate = all.find((one) => !whyUnsuitable(tree, one, ci)) ?? (role === 'format' ? undefined : all[0]);
    if (candidate) choices.push({ role, candidate, leftOut: whyLeftOut(setting, candidate) });
  }
  return choices.sort((a, b) => RUNNING_ORDER.indexOf(a.role) - RUNNING_ORDER.indexOf(b.role));
}

/** Two steps that build the same thing on their way must not do so at once. */
function buildsAlike(a: Candidate, b: Candidate): boolean {
  const buildsOf = ({ commands }: Candidate): string[] =>
    commands.flatMap(({ via, at }) => (via.some(({ text }) => /\bbuild\b/.test(text)) ? `${at.path}:${at.line}` : []));
  return buildsOf(a).some((line) => buildsOf(b).includes(line));
}

/** The calls that build scripts or assets before the command in CI. A compiler's test command builds for itself. */
function buildsFor(setting: Setting, candidate: Candidate): string[] {
  const runs = buildsBefore(candidate, setting.ci).flatMap(({ command }) => {
    const text = callOf(command);
    if (!/^(npm|pnpm|yarn|bun|npx) /.test(text) || text.includes('$')) return [];
    const folder = foldersUpFrom(command.cwd).findLast((one) => {
      const build = candidateOf(setting.tree, one, text);
      return (
        build?.checks.some((check) => isSameCheck(check, command)) && !whyUnsuitable(setting.tree, build, setting.ci)
      );
    });
    return folder === undefined ? [] : inFolder(folder, text);
  });
  return [...new Set(runs)].slice(0, 1);
}

/** Adds a step under a name of its own, unless its command is there already. Returns that name. */
function add(steps: ProposedStep[], step: ProposedStep): string {
  const spelling = (run: string): string => run.replace(' run ', ' ');
  const same = steps.find(({ run }) => spelling(run) === spelling(step.run));
  if (same) return same.name;
  let name = step.name;
  for (let number = 2; steps.some((other) => other.name === name); number += 1) name = `${step.name}-${number}`;
  steps.push({ ...step, name });
  return name;
}

/** Adds a project's steps. Returns the roles that they fill, commented out or not. */
function addProject(
  steps: ProposedStep[],
  setting: Setting,
  project: Project,
  { roles, suffix, isMain }: { roles: readonly Role[]; suffix: string; isMain: boolean },
): Role[] {
  const { tree, beforePush } = setting;
  const choices = choicesFor(setting, project, roles, isMain);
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

  const added: [name: string, Candidate][] = [];
  for (const { role, candidate, leftOut } of choices) {
    if (narrowed && (narrowed.roles.includes(role) || role === 'build')) continue;
    // The workspace's own steps build the packages, and a second build beside them would get in their way.
    const builds = leftOut || narrowed || role === 'format' || role === 'build' ? [] : buildsFor(setting, candidate);
    const needs = [
      ...builds.map((run) =>
        add(steps, {
          name: 'build',
          kind: 'build',
          run,
          needs: [],
          paths: run.startsWith(inFolder(project.folder, '')) ? paths : [],
        }),
      ),
      ...added.flatMap(([name, other]) => (!leftOut && buildsAlike(candidate, other) ? name : [])),
    ];
    const name = add(steps, {
      name: role + suffix,
      kind: role,
      run: inFolder(project.folder, candidate.text),
      needs: [...new Set(needs)],
      paths,
      leftOut,
    });
    if (!leftOut) added.push([name, candidate]);
  }
  // A step comes after those that it needs.
  const names = new Map<string, string>();
  for (const step of narrowed?.steps ?? []) {
    const needs = step.needs.map((name) => names.get(name) ?? name);
    names.set(step.name, add(steps, { ...step, needs, paths: step.paths.length > 0 ? step.paths : paths }));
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
    const roles = addProject(steps, setting, project, {
      roles: outerRoles.length > 0 ? ['test'] : CHOOSING_ORDER,
      suffix,
      isMain,
    });
    if (roles.length > 0) filled.set(project, roles);
    if (steps.slice(before).some(({ leftOut }) => !leftOut || leftOut.endsWith('already')))
      covered.add(project.language.name);
  }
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
