// Whether the rules of later hooks still refuse a sample.
import { regexMatches, sizeOf } from '../../patterns/regex.ts';
import { type Rule, type Sample, wordsIn } from './samples.ts';

/** In terms tried on characters, for one hook. */
const MAX_STEPS = 30_000_000;
const MAX_CONTEXT = 20;

export class Coverage {
  private steps = 0;

  /** `known` are the keys of the samples before the change. */
  constructor(private readonly known: ReadonlySet<string> = new Set()) {}

  get isExhausted(): boolean {
    return this.steps > MAX_STEPS;
  }

  catches(test: readonly Sample[], texts: readonly string[]): boolean {
    return [...new Set(test.map(({ regex }) => regex))].some((regex) => {
      this.steps += sizeOf(regex) * texts.reduce((sum, text) => sum + text.length, 1);
      return !this.isExhausted && !regexMatches(regex, '') && texts.some((text) => regexMatches(regex, text, true));
    });
  }

  /** The rules that refuse the sample along with what else its old rule asked for. */
  rulesFor(sample: Sample, old: Rule, rules: readonly Rule[], isNew: (rule: Rule) => boolean): Rule[] {
    const others = old.tests.filter((test) => !test.some(({ key }) => key === sample.key));
    const keys = new Set([sample, ...others.flat()].map(({ key }) => key));
    const able = rules.filter(({ refusal }) => refusal.answer === 'deny' || old.refusal.answer === 'ask');
    const hasIt = (test: Sample[]): boolean => test.some(({ key }) => key === sample.key);
    const same = able.filter(
      ({ tests }) => tests.some(hasIt) && tests.every((test) => test.some(({ key }) => keys.has(key))),
    );
    if (same.length > 0) return same;

    const text = sample.text.trim();
    const firsts = others.map(([first]) => first?.text.trim() ?? '');
    const own = [sample.text, text, `${text} x`, `x/${text}`, `x${text}`];
    const context = [
      ...others.flatMap((test) => test.slice(0, MAX_CONTEXT).map((one) => one.text)),
      [...firsts, text].join(' '),
      [text, ...firsts].join(' '),
    ];
    // A new pattern with the very same words is the old one respelt.
    const words = wordsIn(text).join(' ');
    const respells = (test: Sample[]): boolean =>
      /\w\W+\w/.test(words) && test.some((one) => !this.known.has(one.key) && wordsIn(one.text).join(' ') === words);
    return able.filter(
      (rule) =>
        rule.tests.length > 0 &&
        rule.tests.every(
          (test) => hasIt(test) || (isNew(rule) && respells(test)) || this.catches(test, [...own, ...context]),
        ) &&
        // A rule that was there before and does not look at the sample has conditions that are not patterns.
        (isNew(rule) || rule.tests.some((test) => this.catches(test, own))),
    );
  }
}
