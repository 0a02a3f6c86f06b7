import * as v from 'valibot';
import { GuardError } from '../../base/errors.ts';
import type { Document } from '../../formats/document.ts';
import { validate } from '../../formats/validate.ts';
import { valueAt } from '../../formats/values.ts';
import type { Points } from '../../score/levels.ts';
import type { ScoreResult } from '../public-types.ts';
import { signed } from './wording.ts';

/** Only what a comparison needs, so that a report of either tool, in any version, will do. */
const savedReport = () =>
  v.looseObject({
    level: v.looseObject({ index: v.number(), name: v.string() }),
    score: v.looseObject({ earned: v.number(), max: v.number(), percent: v.number() }),
    dimensions: v.array(v.looseObject({ id: v.string(), percent: v.number() })),
    checks: v.array(
      v.looseObject({ id: v.string(), points: v.number(), passed: v.boolean(), severity: v.optional(v.string()) }),
    ),
  });

export type SavedReport = v.InferOutput<ReturnType<typeof savedReport>>;

type Moved<T> = { before: T; after: T };

export interface Diff {
  level: Moved<number> & { beforeName: string; afterName: string; delta: number };
  score: Moved<Points> & { deltaEarned: number; deltaPercent: number };
  /** In percent. */
  dimensions: (Moved<number> & { id: string; title: string; delta: number })[];
  checksChanged: { id: string; title: string; points: number; change: 'newly-passing' | 'newly-failing' }[];
  maturityModelChanged: boolean;
  presetChanged: boolean;
}

/** The output of `--json --diff` also serves: its `current` is a report. */
export function savedReportFrom(path: string, document: Document): SavedReport {
  const data = valueAt(document.data, ['current']) ?? document.data;
  const checked = validate(savedReport(), path, { ...document, data });
  if ('value' in checked) return checked.value;
  throw new GuardError(
    `${path} is not a score report: ${checked.problem.message}`,
    'Save one with "harness-guard score --json".',
  );
}

type Checks = readonly { id: string; points: number; severity?: string }[];

const modelOf = (checks: Checks): string => `${checks.map(({ id, points }) => `${id} ${points}`).sort()}`;

const offIn = (checks: Checks): string[] => checks.flatMap(({ id, severity }) => (severity === 'off' ? id : [])).sort();

export function diffOf(before: SavedReport, after: ScoreResult): Diff {
  const [offBefore, offAfter] = [offIn(before.checks), offIn(after.checks)];
  const flipped = after.checks.filter(
    ({ id, passed }) =>
      ![...offBefore, ...offAfter].includes(id) && before.checks.some((old) => old.id === id && old.passed !== passed),
  );
  return {
    level: {
      ...{ before: before.level.index, after: after.level.index },
      ...{ beforeName: before.level.name, afterName: after.level.name },
      delta: after.level.index - before.level.index,
    },
    score: {
      before: before.score,
      after: after.score,
      deltaEarned: after.score.earned - before.score.earned,
      deltaPercent: after.score.percent - before.score.percent,
    },
    dimensions: after.dimensions.map(({ id, title, percent }) => {
      const was = before.dimensions.find((old) => old.id === id)?.percent ?? 0;
      return { id, title, before: was, after: percent, delta: percent - was };
    }),
    checksChanged: flipped.map(({ id, title, points, passed }) => ({
      ...{ id, title, points },
      change: passed ? 'newly-passing' : 'newly-failing',
    })),
    maturityModelChanged: before.score.max !== after.score.max || modelOf(before.checks) !== modelOf(after.checks),
    presetChanged: `${offBefore}` !== `${offAfter}`,
  };
}

const OTHER_CHECKS = 'That report counted other checks, so the totals do not compare.';

/** A sentence for each thing that moved. */
export function describeDiff({ level, score, dimensions, checksChanged, ...changed }: Diff): string[] {
  const points = ({ earned, max }: Points): string => `${earned}/${max}`;
  return [
    `L${level.before} → L${level.after}, ${points(score.before)} → ${points(score.after)} (${signed(score.deltaEarned)})`,
    ...dimensions
      .filter(({ delta }) => delta !== 0)
      .map(({ title, before, after }) => `${title}: ${before}% → ${after}%`),
    ...checksChanged.map(({ id, title, points, change }) =>
      change === 'newly-passing' ? `${id} now passes (+${points}): ${title}` : `${id} now fails (-${points}): ${title}`,
    ),
    ...(changed.maturityModelChanged || changed.presetChanged ? [OTHER_CHECKS] : []),
  ];
}
