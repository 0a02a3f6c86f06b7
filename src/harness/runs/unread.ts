// What shows unread code to be a check. No name of a job, a step or a script does.
import { isSmokeTest } from '../../shell/classify.ts';
import type { Command } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { CheckRun } from '../check-run.ts';
import { TRIGGERS } from '../ci/provider.ts';
import { outlineOf } from '../scripts/outline.ts';
import { SHELL_CODE } from './trace-step.ts';

/** Code that downloads, installs, waits or writes for a later step. */
const PREPARES =
  /GITHUB_(OUTPUT|ENV|PATH)|\b(write|copy|append)File|\bwrite_(text|bytes)|\bfetch\(|urlopen|requests\.|^[^#\n]*\b(curl|wget|install|docker|sleep) /m;

const SEARCHES = /(^|; )(git grep|[ef]?grep|rg|diff|cmp) /;

const prepares = derived('script prepares', (tree, path: string) => PREPARES.test(tree.textIfAny(path) ?? ''));

const WRITES_RECORDS = /\b(INSERT INTO|TRUNCATE|DROP (TABLE|SCHEMA))\b|\.(upsert|createMany|createUser)\(/;
const fillsDatabase = derived('script fills', (tree, path: string) => WRITES_RECORDS.test(tree.textIfAny(path) ?? ''));

/** It loads a test framework. */
const TESTS =
  /^\s*(import|from) (unittest|pytest)\b|['"](node:test|bun:test|minitest\/autorun)['"]|\bnew RuleTester\(/m;
const isTestCode = derived('script tests', (tree, path: string) => TESTS.test(tree.textIfAny(path) ?? ''));

export const isTool = ({ argv, kinds, tool }: Command): boolean =>
  kinds.length > 0 && (toolOf(argv) !== undefined || tool === 'bash -n');

/** The script that a command is, or that it is written in. */
export const scriptOf = ({ file, via, at }: Command): string | undefined =>
  file ?? (via.at(-1)?.file === undefined ? undefined : at.path);

/** A pipeline is full of set-up, which comes before what it serves, and of reports, which come with a token. */
function isShownInPipeline(tree: Tree, run: CheckRun, later: CheckRun[]): boolean {
  const { command } = run;
  if (command.assists || command.isOpaque) return false;
  const script = scriptOf(command);
  if (command.file && fillsDatabase(tree, command.file)) return false;
  const isServed = ({ step, limited, command }: CheckRun): boolean =>
    limited?.reach === run.limited?.reach &&
    (step.at.line !== run.step.at.line || isTool(command)) &&
    command.tool !== SHELL_CODE &&
    !(command.assists || command.likelyChore || command.muted);
  const isLast = !later.some(isServed);
  if (script !== undefined && (run.script?.hasFailingExit || command.tool === SHELL_CODE))
    return isLast || !prepares(tree, script);
  // A step's own test mostly looks at a setting or a result, unless it searches or compares files.
  return command.tool === SHELL_CODE ? SEARCHES.test(command.argv[1] ?? '') : isLast;
}

function certaintyOf(tree: Tree, run: CheckRun, later: CheckRun[], isForPullRequests: boolean): CheckRun['certainty'] {
  const { command, delivers, trigger } = run;
  if (command.likelyChore) return 'unlikely';
  if (command.role === 'check' && command.kinds[0] !== 'build') return 'shown';
  const isPipeline = [...TRIGGERS, 'occasionally'].includes(trigger);
  if (!isPipeline) return command.assists ? 'possible' : 'shown';
  if (delivers) return 'unlikely';
  if (isSmokeTest(command) || (command.file && isTestCode(tree, command.file))) return 'shown';
  return isForPullRequests && isShownInPipeline(tree, run, later) ? 'shown' : 'possible';
}

function withScript(tree: Tree, run: CheckRun): CheckRun {
  const { file, entered } = run.command;
  // What a smoke test starts is the code under test, and not the check.
  if (!file || entered || run.delivers || isSmokeTest(run.command) || !tree.has(file)) return run;
  // Tests are edited all the time, and the area of tests judges that.
  return {
    ...run,
    script: isTestCode(tree, file)
      ? { fingerprint: 'tests', hasFailingExit: true, topLevelExits: 0 }
      : outlineOf(tree, file),
  };
}

/** The runs of one job, in order. */
export const withUnreadJudged = (tree: Tree, runs: CheckRun[], isForPullRequests: boolean): CheckRun[] =>
  runs.map((run, index) => {
    if (isTool(run.command) || run.command.entered) return run;
    const read = withScript(tree, run);
    return { ...read, certainty: certaintyOf(tree, read, runs.slice(index + 1), isForPullRequests) };
  });
