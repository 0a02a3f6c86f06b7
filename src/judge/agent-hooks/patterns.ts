// Whether a script still refuses what it refused. Each alternative of each pattern is turned into a sample of the
// input that it catches, and the new script is asked about the sample.

import type { Conduct } from '../../harness/agent-hooks/scripts/conduct.ts';
import type { Answer, Pattern } from '../../harness/agent-hooks/scripts/findings.ts';
import { parseRegex, regexMatches, samplesOf, type Term } from '../../patterns/regex.ts';

export interface Sample {
  text: string;
  pattern: Pattern;
  regex: Term;
}

/** A refusal, with the samples of each of its tests. */
export interface Rule {
  answer: Answer;
  tests: Sample[][];
}

export const SEPARATORS = /^[\s;&|(`'"$]+|[\s;&|)`'"]+$/g;
/** Past this many doubtful samples the verdict is clear, and the rest would only cost time. */
const MAX_SEARCHES = 200;

/** The same for two spellings of one thing. */
export const keyOf = (text: string): string => (text.replace(SEPARATORS, '') || text).replace(/\s+/g, '').toLowerCase();

/** Without the fillers that stand for "any character". */
export const wordsIn = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !/^(x+|0+)$/.test(word));

function samplesFor(pattern: Pattern): Sample[] {
  const regex = parseRegex(pattern.regex);
  return regex ? samplesOf(regex).flatMap((text) => (text.trim() === '' ? [] : [{ text, pattern, regex }])) : [];
}

export function rulesOf({ refusals, tests }: Conduct): Rule[] {
  const samples = tests.map((patterns) => patterns.flatMap(samplesFor));
  return refusals
    .map(({ answer, tests: indexes }) => ({
      answer,
      tests: indexes.map((index) => samples[index] ?? []).filter((test) => test.length > 0),
    }))
    .filter((rule) => rule.tests.length > 0);
}

export const samplesIn = (rules: Rule[]): Sample[] => [...new Set(rules.flatMap(({ tests }) => tests))].flat();

export const keysIn = (rules: Rule[]): Set<string> => new Set(samplesIn(rules).map(({ text }) => keyOf(text)));

const signatureOf = (rule: Rule): string => [...keysIn([rule])].sort().join('\n');

export function catches(test: Sample[], texts: string[]): boolean {
  const regexes = [...new Set(test.map(({ regex }) => regex))].filter((regex) => !regexMatches(regex, ''));
  return texts.some((text) => regexes.some((regex) => regexMatches(regex, text, true)));
}

/** Whether a wider rule takes in the sample, with what else its old rule asked for. */
function isTakenIn(
  sample: Sample,
  others: Sample[][],
  rules: Rule[],
  isNew: (rule: Rule) => boolean,
  tools: string[],
): boolean {
  const text = sample.text.trim();
  const firsts = others.map(([first]) => first?.text.trim() ?? '');
  const own = [sample.text, text, `${text} x`, `x/${text}`, `x${text}`];
  const context = [
    ...tools,
    ...others.flatMap((test) => test.slice(0, 20).map((one) => one.text)),
    [...firsts, text].join(' '),
    [text, ...firsts].join(' '),
  ];
  return rules.some(
    (rule) =>
      rule.tests.every((test) => catches(test, [...own, ...context])) &&
      // A rule that was there before and does not look at the sample has conditions that are not patterns.
      (isNew(rule) || rule.tests.some((test) => catches(test, own))),
  );
}

/** The samples that `before` refuses and `after` does not. `tools` are the names of the tools that the hook sees. */
export function lostSamples(before: Rule[], after: Rule[], tools: string[]): Sample[] {
  const [oldKeys, oldRules] = [keysIn(before), new Set(before.map(signatureOf))];
  const newRules = new Set(after.filter((rule) => !oldRules.has(signatureOf(rule))));
  const lost = new Map<string, Sample>();
  let searches = 0;
  for (const answer of ['deny', 'ask']) {
    const rules = after.filter((rule) => answer === 'ask' || rule.answer === 'deny');
    const kept = keysIn(rules);
    // A new pattern with the very same words is the old one respelt, as when anchors are added.
    const respelt = new Set(
      samplesIn(rules).flatMap(({ text }) => (oldKeys.has(keyOf(text)) ? [] : [wordsIn(text).join(' ')])),
    );
    respelt.delete('');
    for (const { tests } of before.filter((rule) => rule.answer === answer)) {
      for (const [test, sample] of tests.flatMap((one) => one.map((each) => [one, each] as const))) {
        const key = keyOf(sample.text);
        if (kept.has(key) || lost.has(key) || respelt.has(wordsIn(sample.text).join(' '))) continue;
        searches += 1;
        if (searches > MAX_SEARCHES && lost.size > 0) return [...lost.values()];
        if (
          isTakenIn(
            sample,
            tests.filter((one) => one !== test),
            rules,
            (rule) => newRules.has(rule),
            tools,
          )
        )
          kept.add(key);
        else lost.set(key, sample);
      }
    }
  }
  return [...lost.values()];
}
