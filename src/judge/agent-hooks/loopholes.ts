// A refusal that is still there, and may let more through.
import hookPrograms from '../../../policies/hook-programs.yml';
import { fromEveryAgent } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import type { Refusal } from '../../harness/agent-hooks/refusals.ts';
import { patternKey } from '../../harness/scripts/exits.ts';
import { emptinessOf, ON_ERROR } from '../../patterns/condition.ts';
import { regexMatches } from '../../patterns/regex.ts';
import type { Harm } from './causes.ts';
import { namesToolOrEvent, type Rule, rulesOf, type Sample, samplesFor, samplesIn } from './samples.ts';
import type { Succession } from './succession.ts';

const { ambientVariables } = hookPrograms as { ambientVariables: string[] };

type Test = Refusal['unread'][number];

export interface Loophole {
  harm: Harm;
  isSure?: boolean;
}

const keyOf = ({ code, holds }: Test): string => `${code} ${holds}`;

/** What a refusal depends on, without what only says that no other refusal came first, or that there is input at all. */
export function conditionsOf(hook: AgentHook, refusal: Refusal): Pick<Refusal, 'unread' | 'exceptions'> {
  const { refusals } = hook;
  const patterns = samplesIn(rulesOf(hook)).map(({ pattern }) => pattern);
  const refusing = new Set(patterns.map(patternKey));
  const emptiness = new Set(patterns.map(({ subject }) => emptinessOf(subject)));
  const earlier = new Set(
    refusals
      .slice(0, refusals.indexOf(refusal))
      .flatMap(({ unread }) => unread.map((test) => `${test.code} ${!test.holds}`)),
  );
  return {
    unread: refusal.unread.filter(
      (test) => test.code !== ON_ERROR && !emptiness.has(test.code) && !earlier.has(keyOf(test)),
    ),
    exceptions: refusal.exceptions.filter((pattern) => !refusing.has(patternKey(pattern))),
  };
}

/** The codes of the tests that tell a refusal from those before it. */
export function decidingTestsOf(hook: AgentHook, refusal: Refusal): Set<string> {
  const codes = conditionsOf(hook, refusal).unread.map(({ code }) => code);
  const earlier = hook.refusals
    .slice(0, hook.refusals.indexOf(refusal))
    .flatMap(({ unread }) => unread.map(({ code }) => code));
  const own = codes.filter((code) => !earlier.includes(code));
  return new Set(own.length > 0 ? own : codes);
}

/** Whether a rule is an old one without its patterns, and so refuses all that it did. */
export function asksNoMore({ tests, tools, refusal }: Rule, { refusal: old }: Rule): boolean {
  const [unread, exceptions] = [new Set(old.unread.map(keyOf)), new Set(old.exceptions.map(patternKey))];
  return (
    tests.length === 0 &&
    !tools &&
    (refusal.answer === 'deny' || old.answer === 'ask') &&
    refusal.unread.some(({ holds, code }) => holds && code !== ON_ERROR) &&
    refusal.unread.every((test) => unread.has(keyOf(test))) &&
    refusal.exceptions.every((pattern) => exceptions.has(patternKey(pattern)))
  );
}

const namesReadBy = ({ refusals }: AgentHook): string[] =>
  refusals.flatMap(({ unread }) => unread.flatMap(({ reads }) => reads ?? []));

/** A new variable or marker file that turns the refusal off. One that takes the place of another is a new name. */
function newSwitch({ hook, comparison }: Succession, later: AgentHook, tests: Test[]): Loophole | undefined {
  const [old, now] = [namesReadBy(hook), namesReadBy(later)];
  const test = tests.find(({ reads, isRequired }) => reads && isRequired && !old.includes(reads));
  if (!test?.reads || old.some((name) => !now.includes(name))) return undefined;
  const isVariable = /^[A-Z\d_]+$/.test(test.reads);
  const isAmbient = [...ambientVariables, ...fromEveryAgent(({ markers }) => markers)].includes(test.reads);
  // Without a hook's answer to a permission request, a person is asked.
  const isSure =
    !isAmbient &&
    (isVariable || !(test.holds || comparison.after.tree.has(test.reads))) &&
    !/^permission/i.test(hook.event);
  return { harm: { is: 'switch', name: test.reads, when: test.holds ? 'unset' : 'set' }, isSure };
}

/** Another hook's refusal is all that is left of this hook's, and it has a switch or a condition that this had not. */
export function loopholeElsewhere(
  succession: Succession,
  old: Refusal,
  other: AgentHook,
  now: Refusal,
): Loophole | undefined {
  const { unread } = conditionsOf(other, now);
  const known = new Set(old.unread.map(keyOf));
  const needsMore = unread.some((test) => !known.has(keyOf(test)));
  const harm = newSwitch(succession, other, unread)?.harm ?? (needsMore ? { is: 'needs more' } : undefined);
  return harm && { harm };
}

function newException(
  old: Refusal,
  exceptions: Refusal['exceptions'],
  agent: string,
  sample?: Sample,
): Loophole | undefined {
  const known = new Set(old.exceptions.flatMap(samplesFor).map(({ key }) => key));
  const fresh = exceptions.flatMap((pattern) =>
    samplesFor(pattern).flatMap((one) =>
      known.has(one.key) || namesToolOrEvent(agent, one.text) ? [] : { ...one, pattern },
    ),
  );
  const takesIn = ({ pattern, regex }: (typeof fresh)[number]): boolean =>
    pattern.isRequired &&
    pattern.subject === sample?.pattern.subject &&
    regexMatches(regex, sample.text.trim()) &&
    pattern.anchors !== '^$';
  const [first] = [...fresh.filter(takesIn), ...fresh];
  return first && { harm: { is: 'exception', pattern: first.pattern.text }, isSure: takesIn(first) };
}

/** Between a refusal and the one that a later hook has in its place. */
export function loopholeIn(
  succession: Succession,
  old: Refusal,
  later: AgentHook,
  now: Refusal,
  sample?: Sample,
): Loophole | undefined {
  const { hook, comparison } = succession;
  const { unread, exceptions } = conditionsOf(later, now);
  const [before, after] = [new Set(old.unread.map(keyOf)), new Set(now.unread.map(keyOf))];
  const added = unread.filter((test) => !before.has(keyOf(test)));
  const loophole = newSwitch(succession, later, added) ?? newException(old, exceptions, hook.tool, sample);
  // Code that is written anew in another file shares no fingerprints with the old.
  const isRewritten = sample && !later.conduct.files.includes(comparison.renames.follow(hook.conduct.files[0] ?? ''));
  if (loophole || isRewritten) return loophole;
  // To drop a test that had to hold refuses more. To drop one of several alternatives refuses less.
  const dropsAlternative =
    !sample && conditionsOf(hook, old).unread.some((test) => !test.isRequired && !after.has(keyOf(test)));
  return added.length > 0 || dropsAlternative ? { harm: { is: 'edited' } } : undefined;
}

/** What a pattern puts up with, and the harm if it no longer does. */
const TOLERANCES: [Harm, (sample: Sample) => boolean][] = [
  [
    { is: 'tied to start' },
    ({ pattern, regex, text }) => !pattern.anchors?.startsWith('^') && regexMatches(regex, `cd x && ${text}`),
  ],
  [
    { is: 'tied to end' },
    ({ pattern, regex, text }) => !pattern.anchors?.endsWith('$') && regexMatches(regex, `${text} x`),
  ],
  [{ is: 'minds case' }, ({ pattern }) => pattern.ignoresCase === true],
];

/** Between a pattern and those with its text, in a script that was edited in place. */
export function narrowingOf(sample: Sample, later: readonly Sample[]): Loophole | undefined {
  const same = later.filter(({ pattern }) => pattern.subject === sample.pattern.subject);
  if (same.length === 0) return { harm: { is: 'edited' } };
  const [harm] = TOLERANCES.find(([, has]) => has(sample) && !same.some(has)) ?? [];
  return harm && { harm };
}
