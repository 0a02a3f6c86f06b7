import { groupBy } from '../../base/group-by.ts';
import type { Location } from '../../base/location.ts';
import { masked } from '../../base/mask.ts';
import { counted } from '../../base/text.ts';
import type { Fault } from '../../baseline/faults.ts';
import type { QuotedLoss, Verdict } from '../../baseline/verdict.ts';
import type { Fact } from '../../harness/facts/fact.ts';
import type { Loss } from '../../judge/loss.ts';
import type { Cause } from '../../judge/outcome.ts';
import { isEffectOf, isScoreRule } from '../../judge/score/effects.ts';
import type { SuppressionCount } from '../../judge/suppressions.ts';
import type { ExplainedOutcome } from '../public-types.ts';
import { faultWords } from './baseline-faults.ts';
import { tellsMoreOfJob } from './enforcement.ts';
import type { Wording, Words } from './wording.ts';
import { WORDINGS } from './wordings.ts';

export interface Finding extends Location {
  rule: string;
  severity: 'block' | 'warn';
  message: string;
  fix: string;
  /** The line that it points at. */
  excerpt?: string;
}

const MAX_MESSAGES = 3;

/** Words losses that share a place: once for each rule. */
export function wordsFor(losses: readonly (Loss & { fault?: Fault })[]): Words[] {
  const harmedIn = ({ judgement }: Loss) =>
    judgement && 'cause' in judgement.outcome ? { fact: judgement.fact, cause: judgement.outcome.cause } : [];
  return [...groupBy(losses, ({ judgement, rule }) => `${judgement?.area} ${rule}`).values()].flatMap((same) => {
    if (same[0].fault) return same.flatMap(({ fault }) => (fault ? faultWords(fault) : []));
    const [first, ...others] = same.flatMap(harmedIn);
    const area = same[0]?.judgement?.area;
    return first && area ? (WORDINGS[area] as Wording<Fact, Cause>)([first, ...others]) : [];
  });
}

function findingOf(losses: [QuotedLoss, ...QuotedLoss[]]): Finding {
  const [{ rule, severity, path, line, excerpt }] = losses;
  const words = wordsFor(losses);
  const messages = [...new Set(words.map(({ message }) => message))];
  const more = messages.length - MAX_MESSAGES;
  const shown = [
    ...messages.slice(0, MAX_MESSAGES),
    ...(more > 0 ? [`And ${counted(more, 'more loss', 'more losses')}.`] : []),
  ];
  return {
    rule,
    severity,
    path,
    ...(line !== undefined && { line }),
    message: masked(shown.join(' ')),
    fix: masked(words[0]?.fix ?? ''),
    ...(excerpt && !losses.some(({ secret }) => secret) && { excerpt: masked(excerpt) }),
  };
}

/** A stop or feedback hook that can no longer block, because a check in it went. */
const followsFromCheck = (loss: Loss, cause: Loss): boolean =>
  cause.judgement?.fact.type === 'check' &&
  cause.path === loss.path &&
  /\/(cannot-block|hollowed|loosened|unreadable)$/.test(loss.rule);

/** One cause is one finding: losses at one place are joined, and a lost level or check gives way to what caused it. */
export function findingsOf(losses: readonly QuotedLoss[]): Finding[] {
  const places = new Map<string, [QuotedLoss, ...QuotedLoss[]]>();
  const blockingFirst = ['block', 'warn'].flatMap((severity) => losses.filter((loss) => loss.severity === severity));
  for (const loss of blockingFirst) {
    const explains = (cause: QuotedLoss): boolean =>
      (cause.severity === 'block' || loss.severity === 'warn') &&
      (isScoreRule(loss.rule) ? isEffectOf(loss, cause) : followsFromCheck(loss, cause));
    if ((isScoreRule(loss.rule) || loss.judgement?.area === 'agentHooks') && losses.some(explains)) continue;
    if (losses.some((other) => other.severity === 'block' && tellsMoreOfJob(other, loss))) continue;
    const place = `${loss.path}\0${loss.line}\0${loss.deleted ?? false}`;
    const others = places.get(place);
    if (others) others.push(loss);
    else places.set(place, [loss]);
  }
  return [...places.values()].map(findingOf);
}

/** A verdict with its losses in words. */
export interface Report extends Verdict {
  findings: Finding[];
  /** Counted only for a summary in Markdown. */
  suppressions?: SuppressionCount[];
  /** Only with --explain. */
  outcomes?: ExplainedOutcome[];
}

export const reportOf = (verdict: Verdict): Report => ({ ...verdict, findings: findingsOf(verdict.losses) });
