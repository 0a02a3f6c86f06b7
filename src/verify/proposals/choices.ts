// Which command fills each role of a project, and what it needs.
import { foldersUpFrom } from '../../base/paths.ts';
import type { CheckRun } from '../../harness/check-run.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Candidate, Candidates, callOf, candidateOf, commandIn, isSameCheck } from './candidates.ts';
import type { Role } from './policy.ts';
import type { Project } from './projects.ts';
import { buildsBefore, hookRunning, whyUnsuitable } from './surroundings.ts';

export interface Setting {
  tree: Tree;
  /** Only what can fail. */
  ci: CheckRun[];
  hooks: CheckRun[];
  beforePush: boolean;
}

/** A second project shares its folder with a larger one. An inner one lies in another, and gets only the tests that CI runs. */
export type Rank = 'main' | 'second' | 'inner';

export interface Choice {
  role: Role;
  candidate: Candidate;
  leftOut?: string;
}

/** In this order, a command that does several things is taken for the most important one. */
const CHOOSING_ORDER: readonly Role[] = ['test', 'lint', 'types', 'format', 'build'];
const RUNNING_ORDER: readonly Role[] = ['build', 'format', 'lint', 'types', 'test'];

export function whyLeftOut({ tree, ci, hooks }: Setting, candidate: Candidate): string | undefined {
  const hook = hookRunning(candidate, hooks);
  return hook ? `the ${hook} hook runs it already` : whyUnsuitable(tree, candidate, ci);
}

export function choicesFor(setting: Setting, project: Project, rank: Rank): Choice[] {
  const isMain = rank !== 'second';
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
  for (const role of rank === 'inner' ? (['test'] as const) : CHOOSING_ORDER) {
    if (!isWanted(role)) continue;
    const all = candidates
      .for(role, rank === 'inner' || role === 'format' || (role === 'build' && beforePush))
      .filter(({ text }) => !choices.some((other) => other.candidate.text === text));
    const candidate = all.find((one) => !whyUnsuitable(tree, one, ci)) ?? (role === 'format' ? undefined : all[0]);
    if (candidate) choices.push({ role, candidate, leftOut: whyLeftOut(setting, candidate) });
  }
  if (choices.length === 0 && rank === 'main') {
    // With nothing else to run, a build that checks types is the project's check.
    const candidate = candidates
      .for('build', false)
      .find(({ checks }) => checks.every(({ kinds }) => kinds[0] === 'types'));
    if (candidate) return [{ role: 'build', candidate, leftOut: whyLeftOut(setting, candidate) }];
  }
  return choices.sort((a, b) => RUNNING_ORDER.indexOf(a.role) - RUNNING_ORDER.indexOf(b.role));
}

/** Two steps that build the same thing on their way must not do so at once. */
export function buildsAlike(a: Candidate, b: Candidate): boolean {
  const buildsOf = ({ commands }: Candidate): string[] =>
    commands.flatMap(({ via, at }) => (via.some(({ text }) => /\bbuild\b/.test(text)) ? `${at.path}:${at.line}` : []));
  return buildsOf(a).some((line) => buildsOf(b).includes(line));
}

/** The call that builds scripts or assets before the command in CI. A compiler's test command builds for itself. */
export function buildFor(
  { tree, ci }: Setting,
  { role, candidate, leftOut }: Choice,
): { run: string; candidate: Candidate } | undefined {
  if (leftOut || role === 'format' || role === 'build') return undefined;
  for (const { command } of buildsBefore(candidate, ci)) {
    const text = callOf(command);
    if (!/^(npm|pnpm|yarn|bun|npx) /.test(text) || text.includes('$')) continue;
    for (const folder of foldersUpFrom(command.cwd).reverse()) {
      const build = candidateOf(tree, folder, text);
      const isAsInCi = build?.checks.some((check) => isSameCheck(check, command));
      if (build && isAsInCi && !whyUnsuitable(tree, build, ci))
        return { run: commandIn(folder, text), candidate: build };
    }
  }
  return undefined;
}
