// What CI and the git hooks show about a command: what it needs, and whether it is run already.
import { fileIn } from '../../base/paths.ts';
import { fieldsOf, listOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import type { CheckRun } from '../../harness/check-run.ts';
import type { Command } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Candidate, callOf, isSameCheck, isSameLine, roleOf } from './candidates.ts';
import { POLICY } from './policy.ts';

const WATCHES = /^--watch(All)?(=true)?$/;

const isSameJob = (a: CheckRun, b: CheckRun): boolean =>
  a.trigger === b.trigger && a.job.path === b.job.path && a.job.name === b.job.name;

/** CI's runs of the candidate's own lines, or else of the same tools. */
function runsOf({ checks }: Candidate, ci: readonly CheckRun[]): CheckRun[] {
  const own = checks.filter((check) => roleOf(check) !== 'build');
  const alike = ci.filter(({ command }) => own.some((check) => isSameCheck(check, command)));
  const same = alike.filter(({ command }) => own.some((check) => isSameLine(check, command)));
  return same.length > 0 ? same : alike;
}

/** GitHub Actions and GitLab start a job's "services" as containers beside it. */
function hasServices(tree: Tree, { job }: CheckRun): boolean {
  const document = /\.ya?ml$/.test(job.path) ? tree.parse(job.path, parseYaml)?.data : undefined;
  const services = valueAt(document, ['jobs', job.name, 'services']) ?? valueAt(document, [job.name, 'services']);
  return Object.keys(fieldsOf(services)).length > 0 || (Array.isArray(services) && listOf(services).length > 0);
}

function needsDatabase(tree: Tree, candidate: Candidate, ci: readonly CheckRun[]): boolean {
  const tests = candidate.checks.filter((check) => roleOf(check) === 'test');
  const isConfigured = tests.some(({ cwd, tool }) =>
    POLICY.databases.some(
      ({ file, pattern, tools }) =>
        tools.includes(tool.split(' ')[0] ?? '') &&
        tree.glob(fileIn(cwd, file)).some((path) => new RegExp(pattern, 'm').test(tree.text(path) ?? '')),
    ),
  );
  const runs = runsOf({ ...candidate, checks: tests }, ci);
  return (
    isConfigured || (runs.length > 0 && !/\bunit\b/.test(candidate.text) && runs.every((run) => hasServices(tree, run)))
  );
}

/** A generator's script may format what it has just written. */
const isTidyingGenerated = ({ via }: Command): boolean => /\b(generate|codegen)\b/.test(via.at(-1)?.text ?? '');

/** Why a command does not suit a gate that must be quick and harmless. */
export function whyUnsuitable(tree: Tree, candidate: Candidate, ci: readonly CheckRun[]): string | undefined {
  const commands = candidate.commands.filter(({ muted }) => !muted?.neverRuns);
  if (commands.some((command) => command.rewrites && !isTidyingGenerated(command))) return 'it rewrites files';
  if (commands.some(({ argv }) => argv.some((word) => WATCHES.test(word))))
    return 'it waits for changes, and never ends';
  const [need] = commands.flatMap(({ needs }) => needs ?? []);
  if (need) return `it needs a ${need}`;
  if (commands.some(({ argv: [program = ''] }) => /^(kubectl|kind|minikube|k3d|chainsaw)$/.test(program)))
    return 'it needs a cluster';
  return needsDatabase(tree, candidate, ci) ? 'it needs a database' : undefined;
}

/** The git hook that runs all its checks. */
export function hookRunning({ checks }: Candidate, hooks: readonly CheckRun[]): string | undefined {
  const found = checks
    .filter((check) => roleOf(check) !== 'build')
    .map((check) => hooks.find(({ command }) => !command.muted && isSameCheck(check, command)));
  return found.every(Boolean) ? found[0]?.trigger : undefined;
}

/** A script called "build" may run tsc, which is known as a type check. */
const isBuild = ({ command }: CheckRun): boolean =>
  roleOf(command) === 'build' || (command.role !== 'inert' && /\s(run )?build\b/.test(callOf(command)));

/** The builds that come before the command in every job of CI that runs it. */
export function buildsBefore(candidate: Candidate, ci: readonly CheckRun[]): CheckRun[] {
  const isOwn = ({ command }: CheckRun): boolean => candidate.checks.some((check) => isSameLine(check, command));
  const earlier = runsOf(candidate, ci).map((run) =>
    ci.slice(0, ci.indexOf(run)).filter((one) => isSameJob(one, run) && isBuild(one) && !isOwn(one)),
  );
  return earlier.every((builds) => builds.length > 0) ? (earlier[0] ?? []) : [];
}
