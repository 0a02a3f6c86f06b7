// The maturity level and the 36 checks of the score. It comes last, since it uses the other areas' outcomes.
import { CONFIG_PATH } from '../../base/guard-paths.ts';
import type { Location } from '../../base/location.ts';
import type { Check } from '../../harness/facts/check.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import { type Setting, settingAt } from '../../harness/facts/setting.ts';
import { isWeaker } from '../../harness/facts/strength.ts';
import { SCORE_CONFIG_PATH } from '../../harness/project/score-config.ts';
import { standingOf } from '../../score/levels.ts';
import { SCORED_PARTS, type Score, type ScoreCheck, scoreOf } from '../../score/score.ts';
import type { Area, Comparison, Evidence, Side } from '../area.ts';
import type { Cause, Judged } from '../outcome.ts';
import { keptByStrength } from '../settings.ts';
import { canFailCheck } from './effects.ts';
import { LEVEL, scoreCheckId } from './names.ts';

/** With no check, it is the level. */
export interface ScoreFact extends Setting {
  check?: ScoreCheck;
}

export interface ScoreCause extends Cause {
  rule: 'level/dropped' | 'level/check-lost';
  /** The check as it fails now. For the level, the first one that does. */
  failing?: ScoreCheck;
  level: number;
}

/**
 * The first check of each row only asks whether a kind of file exists, and the others fail for want of one. The
 * facts of those files tell better whether anything was lost, as when the last command became a skill.
 */
const ABOUT_A_KIND_OF_FILE = [
  ['SKL-01', 'SKL-02', 'SKL-04'],
  ['SKL-03'],
  ['AGT-01', 'AGT-02'],
  ['CTX-03', 'CTX-04', 'CTX-05', 'CTX-06'],
  ['CI-04'],
];
const CONTEXT_LENGTH = 'CTX-02';

/** The checks of the score that ask what CI runs. */
const RUN_IN_CI: Record<string, string[]> = { 'CI-02': ['test'], 'CI-03': ['lint', 'types'] };

const isInCi = (fact: Fact): fact is Check => fact.type === 'check' && fact.gate === 'ci';

/** What may now do such a check's work in CI unseen, such as another repository's workflow. */
const unreadSuccessors = (id: string, others: readonly Judged[]): Fact[] =>
  others.flatMap(({ fact, outcome }) =>
    outcome.is === 'uncertain' && isInCi(fact) && RUN_IN_CI[id]?.includes(fact.kind) ? outcome.by.filter(isInCi) : [],
  );

const checkFact = (check: ScoreCheck): ScoreFact => ({
  ...settingAt(scoreCheckId(check.id), { path: check.paths[0] ?? '.' }),
  check,
});

const levelFact = ({ level }: Score): ScoreFact => ({ ...settingAt(LEVEL, { path: '.' }), strength: level });

const factsOf = (score: Score): ScoreFact[] => [
  levelFact(score),
  ...score.checks.filter(({ passed, off }) => passed && !off).map(checkFact),
];

/** Whether the change writes a file that the root context file now leads to, or a new rule. */
function movesContext({ before, after, changes }: Comparison): boolean {
  const reached = ({ harness: { context } }: Side): string[] => [
    ...context.roots.flatMap(({ files, documents }) => [...files, ...documents]),
    ...context.rules.map(({ path }) => path),
  ];
  const [old, now] = [reached(before), reached(after)];
  return changes.some(({ path }) => now.includes(path) && !old.includes(path));
}

function evidence(comparison: Comparison, others: readonly Judged[]): Evidence<ScoreFact, ScoreCause> {
  const [before, after] = [scoreOf(comparison.before.harness), scoreOf(comparison.after.harness)];
  const earlier = (id: string): ScoreCheck | undefined => before.checks.find((check) => check.id === id);
  const failing = after.checks.filter(
    ({ id, passed, off }) => !passed && !off && earlier(id)?.passed && !earlier(id)?.off,
  );
  const turnedOff = after.checks.filter(({ id, off }) => off && !earlier(id)?.off);

  /** The files that a check was about, if it fails only because their facts went elsewhere or became obsolete. */
  function refactoredFiles(id: string): string[] {
    const first =
      id === CONTEXT_LENGTH && movesContext(comparison)
        ? id
        : ABOUT_A_KIND_OF_FILE.find((ids) => ids.includes(id))?.[0];
    if (!first || !failing.some((check) => check.id === first)) return [];
    const isHarmed = others.some(({ outcome }) => 'cause' in outcome && canFailCheck(outcome.cause.rule, id));
    return isHarmed ? [] : (earlier(first)?.paths ?? []);
  }

  /** A level falls with its checks, so it is excused only if each of them is. */
  function filesExcusing({ check }: ScoreFact): string[] {
    const each = (check ? [check] : failing).map(({ id }) => refactoredFiles(id));
    return each.some((paths) => paths.length === 0) || (!check && turnedOff.length > 0) ? [] : each.flat();
  }

  function successorsIn(paths: readonly string[]): Fact[] {
    return others
      .filter(({ fact }) => paths.includes(fact.at.path))
      .flatMap(({ outcome }) => ('by' in outcome ? outcome.by : []));
  }

  function placeOf(check: ScoreCheck | undefined): Location {
    const candidates = check ? [...check.paths, ...(earlier(check.id)?.paths ?? [])] : [SCORE_CONFIG_PATH, CONFIG_PATH];
    const changed = comparison.changes.map(({ path }) => path);
    return { path: candidates.find((path) => changed.includes(path)) ?? candidates[0] ?? changed[0] ?? '.' };
  }

  function loss({ check }: ScoreFact): ScoreCause {
    const cause = failing.find(({ id }) => (check ? id === check.id : refactoredFiles(id).length === 0));
    return {
      rule: check ? 'level/check-lost' : 'level/dropped',
      at: placeOf(cause),
      failing: cause,
      level: after.level,
    };
  }

  return {
    ...keptByStrength,
    before: factsOf(before),
    // Turning a check off is a loss in the guard's config.
    after: [...factsOf(after), ...turnedOff.map(checkFact)],
    replacedBy: (fact) => successorsIn(filesExcusing(fact)),
    obsolete: (fact) => (filesExcusing(fact).length > 0 ? [] : undefined),
    doubt(fact) {
      const isExcused = (id: string): boolean => refactoredFiles(id).length + unreadSuccessors(id, others).length > 0;
      // The level is in doubt only if it would stand with those checks passing.
      const hoped = after.checks.map((one) =>
        failing.includes(one) && isExcused(one.id) ? { ...one, passed: true } : one,
      );
      const by = (fact.check ? [fact.check] : failing).flatMap(({ id }) => unreadSuccessors(id, others));
      if (by.length === 0 || (!fact.check && isWeaker(standingOf(hoped).level, fact.strength))) return undefined;
      return { cause: { ...loss(fact), rule: 'level/check-lost' }, by };
    },
    loss,
  };
}

export const score: Area<ScoreFact, ScoreCause> = {
  reads: SCORED_PARTS,
  recorded: (harness) => factsOf(scoreOf(harness)),
  evidence,
};
