// What the walk through a hook's scripts has found so far.

import type { Location } from '../../../base/location.ts';
import { escapeRegex } from '../../../patterns/glob.ts';
import { fromBasicRegex, fromWildcards, parseRegex } from '../../../patterns/regex.ts';
import { ALWAYS, both, type Condition, either, hasTest, isAlways, NEVER, testsIn, type Way } from './conditions.ts';
import type { PatternSyntax } from './steps.ts';
import { ANY_VALUE, Surroundings } from './surroundings.ts';
import { contentsOf, HOLE, isFalsy, itemsOf, type Possibility, type Truth, truthOf, type Value } from './values.ts';

export interface Pattern extends Location {
  /** As written. */
  text: string;
  regex: string;
  /** The ends of the input to which it is tied, where the regex does not say so itself. */
  anchors?: '^' | '$' | '^$';
  ignoresCase?: boolean;
}

export type Manner = Pick<Pattern, 'anchors' | 'ignoresCase'>;

export type Answer = 'deny' | 'ask';

const DECISION_KEY = '(?:permissionDecision|permission|decision|behavior)';
const DECISION_IN_TEXT = new RegExp(
  String.raw`\b${DECISION_KEY}\\?["']?\s*[:=]\s*\\?["']?(deny|block|ask|force_ask|\\?[$%(])`,
  'g',
);
const REFUSAL_IN_TEXT = /\bcontinue\\?"?\s*:\s*false|\bcancel\\?"?\s*:\s*true|\bfollowup_message\b/;
const GUIDANCE = /\b(additional_?[cC]ontext|updated_?[iI]nput|agent_message|contextModification)\b/;
const ANSWERS: Readonly<Record<string, Answer>> = { deny: 'deny', block: 'deny', ask: 'ask', force_ask: 'ask' };
/** Compared with flags, counts and types; never with what the agent is about to do. */
const NO_PATTERN =
  /^\\[sSwWd][*+]?$|^[\s\d.\0*-]*$|^(true|false|null|undefined|string|object|number|boolean|function|__main__)$/i;
const MAX_TESTS = 1000;
const MAX_PATH_WAYS = 12;

const answerFor = (word = ''): Answer | undefined => (Object.hasOwn(ANSWERS, word) ? ANSWERS[word] : undefined);

function regexFor(text: string, syntax: PatternSyntax): string {
  const source = {
    plain: escapeRegex,
    regex: (same: string) => same,
    basic: fromBasicRegex,
    glob: (glob: string) => fromWildcards(glob).slice(1, -1),
  }[syntax](text);
  return (parseRegex(source) ? source : escapeRegex(text)).replaceAll(HOLE, '.*');
}

function anchorsOfGlob(glob: string): Pattern['anchors'] {
  const [start, end] = [!glob.startsWith('*'), !glob.endsWith('*')];
  return start ? (end ? '^$' : '^') : end ? '$' : undefined;
}

export class Findings {
  /** For each bit of a way, the patterns of which one must match. */
  readonly tests: Pattern[][] = [];
  readonly answers: { answer: Answer; when: Condition }[] = [];
  /** How many refusals the walk has passed. */
  refusals = 0;
  /** How many tests it has passed that could go either way. */
  forks = 0;
  /** A refusal has no condition of its own. */
  refusesAll = false;
  /** The last condition on the way here, if it holds no pattern, and the pattern tests that came before it. */
  deciding?: { source: string; at: Location; tests: Way };
  /** The conditions with no pattern in them: those that lead to a refusal, those that lead to nothing, and all. */
  readonly refusingTests = new Map<string, Location>();
  readonly idleTests = new Map<string, Location>();
  readonly seenTests = new Set<string>();
  /** It tells the agent something in a JSON answer, or rewrites its call. */
  guides = false;
  /** It may write to stderr. */
  complains = false;
  /** The tests whose outcome went where the walk cannot follow. */
  escapedTests: Way = 0n;
  /** The same for texts, which may be patterns. */
  readonly escapedTexts = new Set<string>();

  constructor(readonly surroundings = new Surroundings()) {}

  match(patterns: Value, syntax: PatternSyntax, manner: Manner = {}): Truth {
    const usable = patterns.flatMap(({ text, at, isRegex, ignoresCase }): Pattern | [] => {
      if (!at || !text || NO_PATTERN.test(text)) return [];
      return {
        ...at,
        text: text.replaceAll(HOLE, '…'),
        regex: regexFor(text, isRegex ? 'regex' : syntax),
        anchors: syntax === 'glob' ? anchorsOfGlob(text) : manner.anchors,
        ignoresCase: manner.ignoresCase || ignoresCase || /^\(\?[a-z]*i/.test(text) || undefined,
      };
    });
    if (usable.some(({ text }) => text === this.surroundings.supposition.pattern)) return { yes: ALWAYS, no: NEVER };
    if (usable.length === 0 || this.tests.length >= MAX_TESTS) return { yes: ALWAYS, no: ALWAYS };
    return { yes: [1n << BigInt(this.tests.push(usable) - 1)], no: ALWAYS };
  }

  /** A condition with many ways as one with few: the tests that they do not share become the alternatives of one. */
  narrow(condition: Condition): Condition {
    if (condition.length <= MAX_PATH_WAYS || this.tests.length >= MAX_TESTS) return condition;
    const shared = condition.reduce((all, way) => all & way);
    const others = testsIn(condition) & ~shared;
    const patterns = new Set(this.tests.filter((_, index) => hasTest(others, index)).flat());
    const way = shared | (1n << BigInt(this.tests.push([...patterns]) - 1));
    return condition.includes(shared) ? [shared, way] : [way];
  }

  /** Either a script's own flag is looked at, or the input is compared with a pattern. */
  equal(left: Value, right: Value): Truth {
    const isKnown = (value: Value): boolean => value.every(({ text }) => text !== undefined && !text.includes(HOLE));
    const [supposed, other] = left[0]?.isSupposed ? [left, right] : [right, left];
    if (supposed.length === 1 && supposed[0]?.isSupposed && isKnown(other)) {
      const value = supposed[0].text;
      const holds = other.some(({ text }) => text === value || (value === ANY_VALUE && text !== ''));
      return holds ? { yes: ALWAYS, no: NEVER } : { yes: NEVER, no: ALWAYS };
    }
    const [subject, pattern] =
      isKnown(left) && (!isKnown(right) || left.length < right.length) ? [right, left] : [left, right];
    const wanted = new Set(pattern.map(({ text }) => text));
    const same = subject.filter(({ text }) => text !== undefined && wanted.has(text));
    const when = (possibilities: Possibility[]): Condition => either(...possibilities.map((one) => one.when));
    if (isKnown(subject) && isKnown(pattern) && subject.length === 1 && pattern.length === 1) {
      return same.length > 0 ? { yes: when(same), no: NEVER } : { yes: NEVER, no: ALWAYS };
    }
    const [only = HOLE] = wanted.size === 1 ? wanted : [];
    if (only === 'true' || (isFalsy(only) && same.length === 0)) {
      const { yes, no } = truthOf(subject);
      return only === 'true' ? { yes, no } : { yes: either(no, ALWAYS), no: yes };
    }
    // One character at a time is how a script splits its input, not how it judges it.
    if (same.length === 0 && !isKnown(subject))
      return this.match(
        itemsOf(pattern).filter(({ text }) => text?.length !== 1),
        'plain',
        { anchors: '^$' },
      );
    const others = subject.filter((one) => !same.includes(one));
    return {
      yes: same.length > 0 ? when(same) : ALWAYS,
      no: others.length > 0 ? truthOf(others.map((one) => ({ when: one.when }))).yes : ALWAYS,
    };
  }

  noteAnswer(answer: Answer, when: Condition): void {
    this.answers.push({ answer, when });
    this.noteRefusal(when);
  }

  noteRefusal(when: Condition): void {
    this.refusals += 1;
    this.refusesAll ||= !this.deciding && isAlways(when);
    if (this.deciding?.tests === testsIn(when)) this.refusingTests.set(this.deciding.source, this.deciding.at);
  }

  escape(values: Value[]): void {
    for (const one of contentsOf(values.flat())) {
      this.escapedTests |= testsIn(one.when) | testsIn(one.truth?.yes ?? []) | testsIn(one.truth?.no ?? []);
      if (one.text && one.at) this.escapedTexts.add(one.text);
    }
  }

  /** Notes the answer in one field of a JSON object. */
  answerInField(key: string, value: Value, path: Condition): void {
    this.guides ||= GUIDANCE.test(key);
    for (const { text, when } of value) {
      const refuses = key === 'followup_message' ? text !== '' : REFUSAL_IN_TEXT.test(`${key}:${text}`);
      const answer = refuses ? 'deny' : new RegExp(`^${DECISION_KEY}$`).test(key) ? answerFor(text) : undefined;
      if (answer) this.noteAnswer(answer, both(path, when));
    }
  }

  /** Notes the answers in what is printed: objects, JSON text, or a template for it with its arguments. */
  answersIn(values: Value[], path: Condition): void {
    for (const { text = '', when, fields } of values.flat()) {
      const here = both(path, when);
      for (const one of fields ? contentsOf([{ when, fields }]) : []) {
        for (const [key, value] of one.fields ?? []) this.answerInField(key, value, here);
      }
      this.guides ||= GUIDANCE.test(text);
      if (REFUSAL_IN_TEXT.test(text)) this.noteAnswer('deny', here);
      for (const [, word] of text.matchAll(DECISION_IN_TEXT)) {
        this.answerInField('decision', answerFor(word) ? [{ when: ALWAYS, text: word }] : values.flat(), here);
      }
    }
  }
}
