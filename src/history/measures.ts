// Whether the harness works, by month. A measure with no data behind it is null, never 0.

import type { Commit } from '../git/log.ts';
import type { VerifyRun } from '../verify/record.ts';

export interface Durations {
  count: number;
  medianSeconds: number;
}

export interface Month {
  /** Such as 2026-03, in UTC. */
  month: string;
  /** Those of merged branches included, and the merges themselves left out. */
  commits: number;
  fixUps: { count: number; percent: number } | null;
  /** One for each rule that a commit was refused by, or accepted a loss under. */
  losses: number;
  /** The rule of each of those that an earlier commit had broken too. */
  repeatedLosses: string[];
  redToGreen: Durations | null;
  mergeWait: Durations | null;
}

export interface Evidence {
  /** The branch's own commits, oldest first, with the rules under which each lost something. */
  mainline: { commit: Commit; lost: string[] }[];
  /** Those, and all that they merged. */
  commits: Commit[];
  runs: VerifyRun[];
}

interface Span {
  at: number;
  seconds: number;
}

const CHORES =
  'lint\\w*|format\\w*|fmt|typos?|tests?|ci|builds?|types?|type-?check\\w*|clippy|prettier|eslint|ruff|mypy';

/** Subjects of commits that repair work just done. A bug fix as such is not one. */
const FIX_UPS = [
  /^(fixup|squash|amend)! /,
  /^(revert|oops|whoops|typo|fix-?up)\b/i,
  new RegExp(`\\bfix(e[sd]|ing)?:? (an? |the )?(failing |broken )?(${CHORES})\\b`, 'i'),
  new RegExp(`^fix\\((${CHORES})\\)`, 'i'),
  new RegExp(`\\b(${CHORES}) fix(es)?$`, 'i'),
  /\b(address|apply)\w* (\S+ ){0,3}(review|feedback|comments|suggestions?)\b/i,
];

export const isFixUp = (subject: string): boolean => FIX_UPS.some((pattern) => pattern.test(subject.slice(0, 200)));

/** What `git pull` writes: nobody reviewed anything. */
const PULL = /^Merge (branch '[^']*' of |remote-tracking branch )/;

const monthOf = (at: number): string => new Date(at).toISOString().slice(0, 7);

/** From the first of a row of failed runs to the next one that passed. */
function recoveries(runs: readonly VerifyRun[]): Span[] {
  const spans: Span[] = [];
  let redSince: number | undefined;
  for (const { at, passed } of [...runs].sort((a, b) => a.at - b.at)) {
    if (passed && redSince !== undefined) spans.push({ at: redSince, seconds: (at - redSince) / 1000 });
    redSince = passed ? undefined : (redSince ?? at);
  }
  return spans;
}

function mergeWaits({ mainline, commits }: Evidence): Span[] {
  const timeOf = new Map(commits.map(({ id, at }) => [id, at]));
  return mainline.flatMap(({ commit: { parents, at, subject } }) => {
    const last = timeOf.get(parents[1] ?? '');
    return last === undefined || last > at || PULL.test(subject) ? [] : { at, seconds: (at - last) / 1000 };
  });
}

function lossesIn({ mainline }: Evidence): { at: number; rule: string; repeated: boolean }[] {
  const seen = new Set<string>();
  return mainline.flatMap(({ commit: { at }, lost }) =>
    lost.map((rule) => {
      const repeated = seen.has(rule);
      seen.add(rule);
      return { at, rule, repeated };
    }),
  );
}

function durationsOf(spans: readonly Span[]): Durations | null {
  const sorted = spans.map(({ seconds }) => seconds).sort((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  if (low === undefined || high === undefined) return null;
  return { count: sorted.length, medianSeconds: Math.round((low + high) / 2) };
}

function byMonth<T extends { at: number }>(items: readonly T[]): Map<string, T[]> {
  const months = new Map<string, T[]>();
  for (const item of items) {
    const group = months.get(monthOf(item.at)) ?? [];
    group.push(item);
    months.set(monthOf(item.at), group);
  }
  return months;
}

export function monthsOf(evidence: Evidence): Month[] {
  const commits = byMonth(evidence.commits);
  const losses = byMonth(lossesIn(evidence));
  const reds = byMonth(recoveries(evidence.runs));
  const waits = byMonth(mergeWaits(evidence));
  return [...new Set([...commits.keys(), ...reds.keys()])].sort().map((month) => {
    const work = (commits.get(month) ?? []).filter(({ parents }) => parents.length < 2);
    const count = work.filter(({ subject }) => isFixUp(subject)).length;
    const lost = losses.get(month) ?? [];
    return {
      month,
      commits: work.length,
      fixUps: work.length > 0 ? { count, percent: Math.round((count / work.length) * 100) } : null,
      losses: lost.length,
      repeatedLosses: lost.filter(({ repeated }) => repeated).map(({ rule }) => rule),
      redToGreen: durationsOf(reds.get(month) ?? []),
      mergeWait: durationsOf(waits.get(month) ?? []),
    };
  });
}
