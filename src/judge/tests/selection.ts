// Test files that a check ran, and that the change keeps from every runner without deleting them.
import { groupBy } from '../../base/group-by.ts';
import { memoized } from '../../base/memoized.ts';
import { isWithin } from '../../base/paths.ts';
import type { Change } from '../../git/changes.ts';
import { isOwn } from '../../harness/discover.ts';
import type { Setting } from '../../harness/facts/setting.ts';
import { hasTests, RUNNERS, selectorOf, type TestRun } from '../../harness/tests/runs.ts';
import { COMMAND_LINE, type Filter } from '../../harness/tests/selection.ts';
import { taggingLine } from '../../harness/tests/tags.ts';
import { LANGUAGES, languageOf } from '../../harness/tests/test-file.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Area, Comparison, Evidence } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { optOutsIn } from './opt-outs.ts';
import { filesLeftWithout } from './variables.ts';

/** That a check runs a file's tests. The baseline has no line for it. */
export interface FileIsRun extends Setting {
  run: TestRun;
  /** Set where the fact is that it runs with this variable. */
  variable?: string;
  /** Set where the fact is that its tests with this tag run. */
  tag?: string;
}

export interface SelectionCause extends Cause {
  rule: 'tests/not-run' | 'tests/none-run';
  how: 'left out' | 'moved' | 'failures ignored' | 'filtered' | 'computed' | 'variable unset' | 'tagged';
  /** The setting, the variable or the tag. */
  key: string;
}

const factOf = (
  path: string,
  run: TestRun,
  { variable, tag }: Pick<FileIsRun, 'variable' | 'tag'> = {},
): FileIsRun => ({
  type: 'setting',
  name: `${run.tool} runs ${path}${(variable ?? tag) ? ` with ${variable ?? tag}` : ''}`,
  strength: 1,
  at: { path },
  run,
  variable,
  tag,
});

/** Finds a run's later self. One whose tool, folder or paths changed is judged as a check. */
function counterpartsIn({ after, renames }: Comparison): (was: TestRun) => TestRun | undefined {
  const placeOf = ({ tool, gate, cwd, paths }: TestRun, follow: (path: string) => string): string =>
    [tool, gate, follow(cwd), paths.map(follow)].join('\0');
  const later = groupBy(after.harness.tests, (run) => placeOf(run, (path) => path));
  const spelling = memoized(({ args, variables }: TestRun) => ({ args: `${args}`, variables: `${variables}` }));
  return memoized((was: TestRun) => {
    const { args, variables } = spelling(was);
    const difference = (run: TestRun): number =>
      2 * Number(spelling(run).args !== args) + Number(spelling(run).variables !== variables);
    return later
      .get(placeOf(was, renames.follow))
      ?.reduce((best, run) => (difference(run) < difference(best) ? run : best));
  });
}

/** The changes to the files that a runner may take. */
function changesFor({ changes }: Comparison, tool: string): Change[] {
  const { files = [] } = RUNNERS[tool] ?? {};
  return changes.filter(({ path }) => matchesGlob(path, files) && languageOf(path));
}

/** The tests that moved, or that changed source decides on. */
function movedOrDecided({ before, after, renames }: Comparison, tool: string, changes: readonly Change[]): string[] {
  return changes.flatMap(({ path }) =>
    renames.follow(path) === path ? (RUNNERS[tool]?.decidesOn?.(after.tree, path, before.tree) ?? []) : path,
  );
}

function evidence(comparison: Comparison): Evidence<FileIsRun, SelectionCause> {
  const { before, after, renames, changes } = comparison;
  const [earlier, later] = [before.harness.tests, after.harness.tests];
  const counterpart = counterpartsIn(comparison) as (was: TestRun) => TestRun;
  const changedFor = memoized((tool: string) => changesFor(comparison, tool));
  const disturbedFor = memoized((tool: string) => movedOrDecided(comparison, tool, changedFor(tool)));
  const optOuts = optOutsIn(comparison);
  const oldSelector = memoized((run: TestRun) => selectorOf(before.tree, run));
  const selector = memoized((run: TestRun) => selectorOf(after.tree, run));
  const takes = (run: TestRun, path: string): boolean => !selector(run).obstaclesTo(path);

  /** A filter of `run` that `was` did not have, and that may leave out tests of the file. */
  function newFilter(was: TestRun, run: TestRun, path: string): Filter | undefined {
    const isAskedFor = (word: string): boolean =>
      later.some(({ tool, args }) => tool === run.tool && args.some((arg) => arg.split(/[=:,]/).includes(word)));
    return selector(run)
      .filters.filter(({ key }) => !oldSelector(was).filters.some((old) => old.key === key))
      .find(({ word }) => !word || (!isAskedFor(word) && `${path}\n${after.tree.textIfAny(path)}`.includes(word)));
  }

  const runTaking = memoized(({ at, run: was, variable, tag }: FileIsRun): TestRun | undefined => {
    const path = renames.follow(at.path);
    if (tag) return later.find((run) => !run.excludedTags.includes(tag) && takes(run, path));
    if (variable) {
      const others = later.filter((run) => RUNNERS[run.tool] === RUNNERS[was.tool] && run.variables.includes(variable));
      return others.find((run) => (hasTests(after.tree, run, path) ? takes(run, path) : isWithin(path, run.cwd)));
    }
    // A runner whose config is not read may have it now, if that runner is new or the file went somewhere else.
    const mayHaveIt = ({ tool }: TestRun): boolean => path !== at.path || !earlier.some((old) => old.tool === tool);
    return [counterpart(was), ...later].find((run) =>
      run.fingerprint ? takes(run, path) && !newFilter(was, run, path) : mayHaveIt(run),
    );
  });

  /** The files that a run may have lost: any, if its selection changed. */
  function filesAtRisk({ tool, fingerprint }: TestRun, now: TestRun): string[] {
    const paths = fingerprint === now.fingerprint ? disturbedFor(tool) : before.tree.glob(RUNNERS[tool]?.files ?? []);
    return [...new Set(paths)].filter(
      (path) => before.tree.has(path) && !renames.isDeleted(path) && isOwn(before.tree, path),
    );
  }

  function factsOf(was: TestRun): FileIsRun[] {
    const now = counterpart(was);
    // What a computed config took is only a guess, which holds while it stays computed.
    const wasTaken = (path: string): boolean =>
      !oldSelector(was).obstaclesTo(path) && (!oldSelector(was).isComputed || selector(now).isComputed);
    const files = filesAtRisk(was, now)
      .filter(wasTaken)
      .map((path) => factOf(path, was));
    // A new flag that leaves out some of the files is judged with the check.
    const isFlagged = (path: string): boolean =>
      selector(now)
        .obstaclesTo(path)
        ?.some(({ at }) => at === COMMAND_LINE) === true && !isLeftWithNone(now);
    // Only a file that no run takes any more is opened, to see whether it has tests at all.
    const isLost = (path: string): boolean => hasTests(after.tree, was, renames.follow(path)) && !isFlagged(path);
    return [
      ...files.filter((fact) => runTaking(fact) || isLost(fact.at.path)),
      ...filesLeftWithout(comparison, was, now).map(([path, variable]) => factOf(path, was, { variable })),
      ...optOuts(comparison.skips?.('tests/not-run') ? [] : changedFor(now.tool), was, now)
        .filter(({ path }) => !now.fingerprint || wasTaken(path))
        .map(({ path, ...why }) => factOf(path, was, why)),
    ];
  }

  const isLeftWithNone = memoized(
    (run: TestRun): boolean =>
      !after.tree
        .glob(RUNNERS[run.tool]?.files ?? [])
        .some((path) => takes(run, path) && hasTests(after.tree, run, path)),
  );

  function causeOf({ at, run: was, variable, tag }: FileIsRun): SelectionCause {
    const [now, path, rule] = [counterpart(was), renames.follow(at.path), 'tests/not-run' as const];
    if (variable) return { rule, how: 'variable unset', key: variable, at: now.at };
    if (tag) return { rule, how: 'tagged', key: tag, at };
    const obstacles = selector(now).obstaclesTo(path);
    const filter = newFilter(was, now, path);
    if (filter && (!obstacles || filter.isComputed))
      return { rule, how: filter.isComputed ? 'computed' : 'filtered', key: filter.key, at: filter.at };
    const edited = obstacles?.find((one) => changes.some((change) => change.path === one.at.path));
    const { key = '', at: place = now.at, excludes } = edited ?? obstacles?.[0] ?? {};
    const isMoved = !edited && path !== at.path;
    return {
      rule: isLeftWithNone(now) && !selector(now).isComputed ? 'tests/none-run' : rule,
      how: isMoved ? 'moved' : excludes === 'failures' ? 'failures ignored' : 'left out',
      key,
      at: isMoved ? { path } : place === COMMAND_LINE ? now.at : place,
    };
  }

  return {
    before: earlier.filter(counterpart).flatMap(factsOf),
    after: [],
    identity: ({ name }) => name,
    keptBy(fact) {
      const run = runTaking(fact);
      return run ? [factOf(renames.follow(fact.at.path), run, fact)] : [];
    },
    doubt(fact) {
      const cause = causeOf(fact);
      return cause.how === 'computed' || cause.how === 'filtered' ? { cause, by: [fact] } : undefined;
    },
    loss: causeOf,
  };
}

export const testSelection: Area<FileIsRun, SelectionCause> = {
  reads: ['tests'],
  watches: () => LANGUAGES.flatMap(({ globs }) => globs),
  // A test that moves, or gains a build tag or a condition, does not pass the sieves of the tests area.
  sieves({ tests }) {
    const tags = [...new Set(tests.flatMap(({ excludedTags }) => excludedTags))];
    const lines = taggingLine(tags);
    const modules = {
      globs: ['**/*.rs'],
      lines: /\bmod \w+;|cfg\((any\(\)|false)\)/,
      added: [/cfg\((any\(\)|false)\)/],
    };
    return [
      modules,
      ...(tags.length > 0 ? [{ globs: LANGUAGES.flatMap(({ globs }) => globs), lines, added: [lines] }] : []),
    ];
  },
  recorded: () => [],
  evidence,
};
