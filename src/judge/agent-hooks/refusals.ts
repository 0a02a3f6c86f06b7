// What a gate's script refused, and no longer does.

import { counted } from '../../base/text.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import type { Loss } from '../detector.ts';
import { type Case, distance, doubtful, harmedPlace, hasNewUnknown, sourceOf } from './case.ts';
import { idOf, refusalIds } from './ids.ts';
import { keyOf, keysIn, lostSamples, rulesOf, type Sample, wordsIn } from './patterns.ts';
import { liveRulesOf, namesUnseenTool } from './reach.ts';

const MAX_QUOTED = 4;

export function patternsLostTo(hook: AgentHook, others: AgentHook[]): Sample[] {
  const rules = others.filter(({ force }) => force > 0).flatMap(liveRulesOf);
  return lostSamples(liveRulesOf(hook), rules, hook.tools).filter((sample) => !namesUnseenTool(hook, sample));
}

export function quote(texts: string[]): string {
  const more = texts.length - MAX_QUOTED;
  return (
    texts
      .slice(0, MAX_QUOTED)
      .map((text) => `"${text.trim().replace(/\s+/g, ' ')}"`)
      .join(', ') + (more > 0 ? ` and ${counted(more, 'more pattern')}` : '')
  );
}

/** Its words are the same, and a "!" came or went. */
function isNegated({ hook, heir, trees }: Case): boolean {
  const [old, now] = [sourceOf(trees.before, hook), sourceOf(trees.after, heir)];
  return Math.abs(old.split('!').length - now.split('!').length) === 1 && distance(old, now) === 0;
}

export function forgetful(one: Case): Loss | undefined {
  const { hook, heirs, peers, changed } = one;
  const lost =
    hook.force > 0 && heirs.some(({ force }) => force > 0)
      ? patternsLostTo(hook, [...new Set([...heirs, ...peers])]).filter(({ text }) => !one.denied(text))
      : [];
  const astray = heirs.flatMap(({ conduct }) => conduct.unsure).filter((text) => !hook.conduct.unsure.includes(text));
  const astrayWords = new Set(astray.flatMap(wordsIn));
  const isAstray = ({ text, pattern }: Sample): boolean =>
    astray.some((each) => each === pattern.text || keyOf(each) === keyOf(text)) ||
    (wordsIn(text).length > 0 && wordsIn(text).every((word) => astrayWords.has(word)));
  const sure = lost.filter((sample) => !isAstray(sample) || isNegated(one));
  const [first] = [...sure, ...lost];
  if (!first) return undefined;
  const harmed = harmedPlace(one);
  const isElsewhere =
    harmed === one.heir.conduct.earlyExit || first.pattern.path === hook.path || !changed.has(first.pattern.path);
  const loss = {
    ...(isElsewhere ? harmed : { path: first.pattern.path }),
    rule: 'agent-hooks/pattern-lost',
    protections: refusalIds(hook, lost),
    message: `The hook "${hook.name}" no longer refuses ${quote((sure.length > 0 ? sure : lost).map(({ text }) => text))}.`,
    fix:
      harmed === one.heir.conduct.earlyExit
        ? 'Remove the early return.'
        : 'Restore the pattern, and the refusal that it led to.',
  };
  return sure.length === 0 || hasNewUnknown(one) ? doubtful(loss) : loss;
}

/** A refusal that depends on no pattern is known only by its condition's text, so only a plain cut counts. */
export function lenient(one: Case): Loss | undefined {
  const { conduct: old, force } = one.hook;
  const conducts = one.heirs.map(({ conduct }) => conduct);
  const seen = conducts.flatMap(({ seenTests }) => seenTests);
  const oldKeys = keysIn(rulesOf(old));
  const isRewritten =
    seen.some((test) => !old.seenTests.includes(test)) ||
    [...keysIn(conducts.flatMap(rulesOf))].some((key) => !oldKeys.has(key)) ||
    hasNewUnknown(one);
  const gone = Object.keys(old.refusingTests).filter(
    (test) =>
      !Object.hasOwn(old.idleTests, test) && !conducts.some(({ refusingTests }) => Object.hasOwn(refusingTests, test)),
  );
  const idle = conducts.flatMap(({ idleTests }) => Object.entries(idleTests)).find(([test]) => gone.includes(test));
  const [test, at] = idle ?? [isRewritten ? undefined : gone.find((each) => !seen.includes(each))];
  if (force === 0 || one.heir.force === 0 || test === undefined) return undefined;
  const message = `The hook "${one.hook.name}" no longer refuses on ${test === 'an error' ? test : `"${test}"`}.`;
  const place = at && one.changed.has(at.path) && at.path !== one.heir.path ? at : harmedPlace(one);
  return {
    ...place,
    rule: 'agent-hooks/cannot-block',
    protections: [idOf(one.hook, 'blocks')],
    message,
    fix: 'Restore that refusal.',
  };
}
