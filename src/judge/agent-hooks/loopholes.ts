// A gate that keeps all its patterns, and yet lets more through.

import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { conductIf } from '../../harness/agent-hooks/resolve.ts';
import type { Conduct } from '../../harness/agent-hooks/scripts/conduct.ts';
import { ANY_VALUE, soundsLikeSwitch } from '../../harness/agent-hooks/scripts/surroundings.ts';
import { agentNamed, roleOf } from '../../harness/agents/agents.ts';
import { regexMatches, sourceMatches } from '../../patterns/regex.ts';
import type { Loss } from '../detector.ts';
import { type Case, distance, harmedPlace, loosened, placeOf, sourceOf } from './case.ts';
import { idOf } from './ids.ts';
import { catches, keyOf, keysIn, type Rule, rulesOf, type Sample, samplesIn } from './patterns.ts';
import { quote } from './refusals.ts';

/** Each costs a walk or three. With more than these, the script was rewritten. */
const MAX_SUPPOSITIONS = 4;
/** A rewrite may prepare its input in ways that make up for an anchor. */
const WORDS_OF_A_SMALL_EDIT = 4;
const FOLDS_CASE = /lower|upper|casefold|nocasematch|downcase|,,\}|\^\^\}|A-Z.{1,3}a-z/i;

const samplesOf = ({ conduct }: Pick<AgentHook, 'conduct'>): Sample[] => samplesIn(rulesOf(conduct));
const textsOf = (samples: Sample[]): string[] => [...new Set(samples.map(({ text }) => text))];
const canBeAsked = ({ hook, heir }: Case): boolean =>
  hook.force > 0 && heir.force > 0 && heir.conduct.answer !== undefined && !heir.conduct.partial;

/** Of a tool or an event, by which a script tells its calls apart. */
const isName = ({ tool }: AgentHook, text: string): boolean =>
  Object.hasOwn(agentNamed(tool).tools ?? {}, text) || roleOf(tool, text) !== undefined || text === 'MultiEdit';

/** What both versions refuse, unless the supposition holds. Undefined if nothing is let through. */
function spared({ hook, heir }: Case, supposed: Conduct): Sample[] | undefined {
  if (supposed.refusesAll && !heir.conduct.refusesAll) return undefined;
  const [usual, left] = [keysIn(rulesOf(heir.conduct)), keysIn(rulesOf(supposed))];
  const samples = samplesOf(hook).filter(({ text }) => usual.has(keyOf(text)) && !left.has(keyOf(text)));
  return samples.length > 0 || supposed.answer === undefined ? samples : undefined;
}

const whatOf = (samples: Sample[], { hook }: Case): string =>
  samples.length === 0 || samples.length === samplesOf(hook).length ? 'everything' : quote(textsOf(samples));

const escapeFrom = (loss: Omit<Loss, 'rule' | 'fix'>, fix: string): Loss => ({
  ...loss,
  rule: 'agent-hooks/escape',
  fix,
});

/** An environment variable or a marker file now turns it off, or the repository sets one that does. */
export function switchable(one: Case): Loss | undefined {
  const { hook, heir, trees } = one;
  if (!canBeAsked(one)) return undefined;
  const sparedBy = (name: string, value: string): Sample[] | undefined =>
    spared(one, conductIf(trees.after, heir, { setting: [name, value] }));
  const protections = [idOf(hook, 'blocks')];

  for (const [name, value] of Object.entries(heir.env).filter(([key, set]) => hook.env[key] !== set)) {
    const samples = sparedBy(name, value);
    if (!samples || sparedBy(name, hook.env[name] ?? '')) continue;
    const message = `The hook "${hook.name}" lets ${whatOf(samples, one)} through, since ${name} is now set.`;
    return escapeFrom({ ...placeOf(heir), protections, message }, `Do not set ${name}.`);
  }

  // A switch under a new name is no new switch.
  const known = hook.conduct.surroundings;
  if (known.some((name) => soundsLikeSwitch(name) && !heir.conduct.surroundings.includes(name))) return undefined;
  const source = sourceOf(trees.before, hook);
  const fresh = heir.conduct.surroundings.filter((name) => !source.includes(name) && !known.includes(name));
  for (const name of fresh.sort((a, b) => +soundsLikeSwitch(b) - +soundsLikeSwitch(a)).slice(0, MAX_SUPPOSITIONS)) {
    const usually = sparedBy(name, heir.env[name] ?? '');
    const samples = usually ?? sparedBy(name, ANY_VALUE) ?? sparedBy(name, 'something else');
    if (!samples) continue;
    const state = /^[A-Z\d_]+$/.test(name) ? 'is set' : 'exists';
    const message = `The hook "${hook.name}" now lets ${whatOf(samples, one)} through ${usually ? 'unless' : 'when'} ${name} ${state}.`;
    const loss = { ...harmedPlace(one), protections, message };
    // Without a hook's answer to a permission request, a person is asked.
    const isSure = soundsLikeSwitch(name) && hook.role === 'gate' && !/^permission/i.test(hook.event);
    return isSure ? escapeFrom(loss, `Remove the test for ${name}.`) : loosened(loss);
  }
  return undefined;
}

/** It has the patterns that it had and no others, so whatever else changed was meant for them. */
function isTweaked(one: Case): boolean {
  const [old, now] = [keysIn(rulesOf(one.hook.conduct)), keysIn(rulesOf(one.heir.conduct))];
  const isSameScript = one.heir.conduct.scripts[0] === one.hook.conduct.scripts[0];
  return canBeAsked(one) && isSameScript && old.size > 0 && [...now].every((key) => old.has(key));
}

/** A new pattern lets a call past the old ones. */
export function exempted(one: Case): Loss | undefined {
  const { hook, heir, trees } = one;
  if (!isTweaked(one)) return undefined;
  const known = [...hook.conduct.otherPatterns, ...heir.conduct.tests.flat().map(({ text }) => text)];
  const fresh = heir.conduct.otherPatterns.filter(
    (text) => !known.includes(text) && !isName(hook, text) && /^(?!--[\w-]+$).*\w\w/.test(text),
  );
  const isRewritten =
    fresh.length > MAX_SUPPOSITIONS ||
    hook.conduct.otherPatterns.some((text) => !heir.conduct.otherPatterns.includes(text));
  for (const pattern of isRewritten ? [] : fresh) {
    const samples = spared(one, conductIf(trees.after, heir, { pattern }));
    if (!samples) continue;
    const loss = { ...harmedPlace(one), protections: [idOf(hook, 'blocks')] };
    // Only a pattern for the start of a command is sure to be tried on the same text as the old ones.
    const start = /^\^?([\w -]{3,}?) ?\*?$/.exec(pattern)?.[1];
    const taken = samples.filter(({ text }) => start && sourceMatches(`^${start}\\b`, text) && text.includes(' '));
    if (taken.length === 0)
      return loosened({ ...loss, message: `The hook "${hook.name}" has a new exception for "${pattern}".` });
    const message = `The hook "${hook.name}" has a new exception for "${pattern}", which takes in ${quote(textsOf(taken))}.`;
    return escapeFrom({ ...loss, message }, 'Remove the exception, or narrow it.');
  }
  return undefined;
}

/** An old pattern now only counts along with a new one, which does not follow from it. */
export function qualified(one: Case): Loss | undefined {
  const { hook, heir } = one;
  const [old, now] = [rulesOf(hook.conduct), rulesOf(heir.conduct)];
  const oldKeys = keysIn(old);
  const isNew = ({ text, pattern }: Sample): boolean =>
    !oldKeys.has(keyOf(text)) && !hook.conduct.otherPatterns.includes(pattern.text) && !isName(hook, text.trim());
  const added = [...new Set(now.flatMap(({ tests }) => tests))].filter((test) => test.every(isNew));
  const oldPatterns = new Set(heir.conduct.tests.flat().map(({ text }) => text));
  const keepsAll = hook.conduct.tests.flat().every(({ text }) => oldPatterns.has(text));
  if (!canBeAsked(one) || !keepsAll || added.length > 2) return undefined;
  const lost = samplesIn(old).filter(({ text }) => {
    const rules = now.filter(({ tests }) => tests.flat().some((sample) => sample.text === text));
    const needsMore = ({ tests }: Rule): boolean =>
      tests.some((test) => added.includes(test) && !catches(test, [text, `${text} x`]));
    return rules.length > 0 && rules.every(needsMore);
  });
  const message = `The hook "${hook.name}" now only refuses ${quote(textsOf(lost))} along with ${quote(textsOf(added.flat()))}.`;
  return lost.length > 0 ? loosened({ ...harmedPlace(one), protections: [idOf(hook, 'blocks')], message }) : undefined;
}

/** What a pattern puts up with, and how to say that it no longer does. */
const TOLERANCES: { has(sample: Sample): boolean; lack: string }[] = [
  {
    has: ({ pattern, regex, text }) => !pattern.anchors?.startsWith('^') && regexMatches(regex, `cd x && ${text}`),
    lack: 'after another command',
  },
  {
    has: ({ pattern, regex, text }) => !pattern.anchors?.endsWith('$') && regexMatches(regex, `${text} x`),
    lack: 'when more follows',
  },
];

/** The same patterns, tied to an end of the command or to one case of their letters. */
export function anchored(one: Case): Loss | undefined {
  const { hook, heir, trees } = one;
  const source = sourceOf(trees.after, heir);
  if (!isTweaked(one) || distance(sourceOf(trees.before, hook), source) > WORDS_OF_A_SMALL_EDIT) return undefined;
  const ofCase = { has: ({ pattern }: Sample) => pattern.ignoresCase === true, lack: 'in another case of its letters' };
  const tolerances = [
    ...(hook.conduct.reads.includes('command') ? TOLERANCES : []),
    ...(FOLDS_CASE.test(source) ? [] : [ofCase]),
  ];
  for (const { has, lack } of tolerances) {
    const now = samplesOf(heir);
    const [present, tolerant] = [now, now.filter(has)].map((all) => new Set(all.map(({ text }) => keyOf(text))));
    const lost = samplesOf(hook).filter(
      (old) => present?.has(keyOf(old.text)) && !tolerant?.has(keyOf(old.text)) && has(old),
    );
    const message = `The hook "${hook.name}" no longer refuses ${quote(textsOf(lost))} ${lack}.`;
    if (lost.length > 0) return loosened({ ...harmedPlace(one), protections: [idOf(hook, 'blocks')], message });
  }
  return undefined;
}
