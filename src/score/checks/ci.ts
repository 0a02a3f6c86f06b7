import { firstFew } from '../../base/text.ts';
import type { Ci } from '../../harness/ci/index.ts';
import type { CheckKind, Command } from '../../shell/command.ts';
import { distinct, exists, fail, type Outcome, type Outcomes, pass, pathsOf, type ScoredHarness } from './outcome.ts';
import { toolFor } from './sensors.ts';

/** From the pipeline down to the line on which the command is written. */
const filesBehind = ({ via, at }: Command): string[] => pathsOf([...via.map((call) => call.at), at]);

function runs(ci: Ci, kinds: CheckKind[], what: string): Outcome {
  if (ci.files.length === 0) return fail('There is no pipeline.');
  const commands = ci.runs.map((run) => run.command).filter((one) => one.kinds.some((kind) => kinds.includes(kind)));
  const failable = commands.filter(({ muted }) => !muted);
  if (failable.length > 0) {
    const tools = distinct(failable.map(({ tool }) => tool));
    return pass(`CI runs ${firstFew(tools)}.`, distinct(failable.flatMap(filesBehind)));
  }
  const mutings = commands.flatMap(({ muted }) => muted ?? []);
  const [first] = mutings;
  if (!first) return fail(`No step runs ${what} on a push or a pull request.`, ci.files);
  const evidence = `No step that runs ${what} can fail, because of ${first.at.path}${first.at.line ? `:${first.at.line}` : ''}.`;
  return fail(evidence, pathsOf(mutings.map(({ at }) => at)));
}

export function ciChecks({ ci, gitHooks, project }: ScoredHarness): Outcomes {
  return {
    'CI-01': exists('pipeline', ci.files),
    'CI-02': runs(ci, ['test'], 'tests'),
    'CI-03': runs(ci, ['lint', 'types'], 'a linter or a type checker'),
    'CI-04': gitHooks.files.length > 0 ? exists('git hook', gitHooks.files) : toolFor('hooks', 'hook manager', project),
  };
}
