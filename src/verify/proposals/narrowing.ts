// The edit of the config that makes a slow step run less often, or do less.
import { foldersUpFrom, isWithin } from '../../base/paths.ts';
import { placeOf, printable, printableLines } from '../../base/text.ts';
import type { VerifyStep } from '../../harness/config/model.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { isAffectedMode } from '../affected.ts';
import { SLOW_SECONDS } from '../record.ts';
import type { StepResult } from '../step.ts';
import { type Candidate, candidateOf, fillsRole, isOfLanguage } from './candidates.ts';
import { POLICY } from './policy.ts';
import { allProjectsOf, contains } from './projects.ts';
import { type Entry, stepLines } from './step.ts';
import { whyUnsuitable } from './surroundings.ts';
import { workspaceSteps } from './workspace.ts';

/** For a command that only fans out over a workspace: steps that run for the affected packages. */
function byPackage(tree: Tree, candidate: Candidate): Entry[] | undefined {
  const roles = (['lint', 'types', 'test'] as const).filter((role) => fillsRole(candidate, role));
  const project = allProjectsOf(tree).find(
    ({ folder, language }) =>
      language.name === 'JavaScript' && candidate.checks.every(({ cwd }) => cwd !== folder && isWithin(cwd, folder)),
  );
  if (!project || new Set(candidate.checks.map(({ cwd }) => cwd)).size < 2) return undefined;
  const found = workspaceSteps({ tree, project, whyLeftOut: (one) => whyUnsuitable(tree, one, []) }, roles);
  return found?.roles.length === roles.length ? found.steps : undefined;
}

/** The one folder that it works in, else all but the prose and the projects of other languages. */
function pathsFor(tree: Tree, candidate: Candidate | undefined): string[] {
  const commands = candidate?.commands ?? [];
  const folder = foldersUpFrom(commands[0]?.cwd ?? '').find((one) => commands.every(({ cwd }) => isWithin(cwd, one)));
  const projects = allProjectsOf(tree);
  const isOutermost = projects.some((one) => one.folder === folder && !projects.some((outer) => contains(outer, one)));
  if (folder && isOutermost) return [`${folder}/**`];
  const languages = POLICY.languages.filter((language) => commands.some((command) => isOfLanguage(command, language)));
  const isForeign = (path: string): boolean =>
    languages.length > 0 &&
    !projects.some(
      (one) =>
        languages.includes(one.language) &&
        one.folder !== '' &&
        (isWithin(one.folder, path) || isWithin(path, one.folder)),
    );
  const foreign = projects.filter(
    (one) => one.folder !== '' && !languages.includes(one.language) && isForeign(one.folder),
  );
  return ['**', '!**/*.md', ...new Set(foreign.map((one) => `!${one.folder}/**`))];
}

/** What replaces the step, or undefined if nothing would narrow it. */
function narrowed(tree: Tree, step: VerifyStep, steps: readonly VerifyStep[]): Entry[] | undefined {
  if (step.paths.length > 0 || isAffectedMode(step.run)) return undefined;
  const candidate = candidateOf(tree, '', step.run);
  const others = steps.filter((other) => other !== step);
  // Other steps wait for this one by its name.
  const packages = candidate && !others.some(({ needs }) => needs.includes(step.name)) && byPackage(tree, candidate);
  if (!packages) return [{ ...step, paths: pathsFor(tree, candidate) }];
  const nameOf = (name: string): string =>
    others.some((other) => other.name === name) ? `${step.name}-${name}` : name;
  return packages.map((one) => ({
    ...one,
    name: nameOf(one.name),
    needs: one.needs.map(nameOf),
    timeout: step.timeout,
  }));
}

/** Advice for each step that took over a minute. */
export function narrowingLines(tree: Tree, steps: readonly VerifyStep[], results: readonly StepResult[]): string[] {
  return steps.flatMap((step) => {
    const seconds = results.find(({ name }) => name === step.name)?.seconds ?? 0;
    if (seconds <= SLOW_SECONDS) return [];
    const slow = `${printable(step.name)} took ${Math.round(seconds)} s, and people skip a gate that takes over a minute.`;
    const entries = narrowed(tree, step, steps);
    if (!entries)
      return ['', `${slow} Give it a quicker command, such as the unit tests alone, and leave the rest to CI.`];
    const edit = printableLines(entries.flatMap(stepLines).join('\n'));
    return [
      '',
      `${slow} To run it only for what a push changes, replace it at ${printable(placeOf(step.at))} with:`,
      edit,
    ];
  });
}
