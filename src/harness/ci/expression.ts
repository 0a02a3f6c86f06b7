// The conditions of GitHub Actions, GitLab CI and Azure Pipelines, evaluated with three values: `undefined` is unknown.
import { memoized } from '../../base/memoized.ts';
import { escapeRegex } from '../../patterns/glob.ts';

/** Known to be true as a condition, though its value is not known. */
const TRUTHY = Symbol('truthy');
const CLOSED = Symbol('closed');

/** An object whose missing keys are known to be null. Those of any other object are unknown. */
export const closed = (fields: object): object => ({ ...fields, [CLOSED]: true });

const STATUS = Symbol('status');
const EXACT = Symbol('exact');

/** Without this nothing has failed yet, since the question is whether a check can fail a run that is otherwise green. */
export const withStatus = (context: object, status: { success: boolean; failure: boolean }): object => ({
  ...context,
  [STATUS]: status,
});

/** For GitLab, whose "==" minds case and converts no type. */
export const comparedExactly = (context: object): object => ({ ...context, [EXACT]: true });

export const truthOf = (value: unknown): boolean | undefined => (value === undefined ? undefined : Boolean(value));

export const textOf = (value: unknown): string | undefined =>
  value === null ? '' : ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : undefined;

const TOKEN =
  /\s*('(?:[^']|'')*'|"[^"]*"|\/(?:[^/\\]|\\.)*\/[a-z]*|\$\{\w+\}|\$\w+|-?\d[\w.]*|[a-z_][\w-]*|[=!]~|[=!<>]=|&&|\|\||\S)/giy;
const LEVELS = [['||'], ['&&'], ['==', '!=', '=~', '!~'], ['<', '<=', '>', '>=']];
const LITERALS: Record<string, unknown> = { true: true, false: false, null: null };
const MAX_TOKENS = 1000;
/** Bounds what a hostile regular expression can cost: the texts worth matching are names of branches and events. */
const MAX_MATCHED_LENGTH = 20;

const isOpen = (value: unknown): boolean => value === undefined || value === TRUTHY;
const not = (value: unknown): boolean | undefined => (value === undefined ? undefined : !value);

function and(left: unknown, right: unknown): unknown {
  if (left !== undefined) return left ? right : left;
  return truthOf(right) === false ? false : undefined;
}

function or(left: unknown, right: unknown): unknown {
  if (left !== undefined) return left || right;
  return right ? TRUTHY : undefined;
}

function equal(left: unknown, right: unknown): boolean | undefined {
  if (isOpen(left) || isOpen(right)) return undefined;
  if (typeof left === 'string' && typeof right === 'string') return left.toLowerCase() === right.toLowerCase();
  return typeof left === typeof right ? left === right : Number(left) === Number(right);
}

/** Whether a text matches "/pattern/flags". */
export function matchesPattern(value: unknown, pattern: unknown): boolean | undefined {
  const text = textOf(value);
  const [, source, flags] = /^\/(.*)\/([a-z]*)$/s.exec(textOf(pattern) ?? '') ?? [];
  if (text === undefined || source === undefined || text.length > MAX_MATCHED_LENGTH) return undefined;
  try {
    return new RegExp(source, flags).test(text);
  } catch {
    return undefined;
  }
}

function operate(operator: string, left: unknown, right: unknown, isExact: boolean): unknown {
  const isEqual = (): boolean | undefined =>
    isExact && !isOpen(left) && !isOpen(right) ? left === right : equal(left, right);
  if (operator === '||') return or(left, right);
  if (operator === '&&') return and(left, right);
  if (operator === '==') return isEqual();
  if (operator === '!=') return not(isEqual());
  if (operator === '=~') return matchesPattern(left, right);
  if (operator === '!~') return not(matchesPattern(left, right));
  if (isOpen(left) || isOpen(right)) return undefined;
  const difference = Number(left) - Number(right);
  return difference === 0 ? operator.endsWith('=') : operator.startsWith('<') ? difference < 0 : difference > 0;
}

function member(parent: unknown, key: unknown): unknown {
  if (parent === null) return null;
  const name = textOf(key)?.toLowerCase();
  if (typeof parent !== 'object' || name === undefined) return undefined;
  if (name === '*') return Object.values(parent);
  if (Array.isArray(parent) && Number.isNaN(Number(name))) return parent.map((item) => member(item, name));
  const found = Object.keys(parent).find((own) => own.toLowerCase() === name);
  return found !== undefined ? Reflect.get(parent, found) : CLOSED in parent ? null : undefined;
}

const onTexts =
  (test: (text: string, part: string) => boolean) =>
  (...values: unknown[]): boolean | undefined => {
    const [text, part] = values.map((value) => textOf(value)?.toLowerCase());
    return text === undefined || part === undefined ? undefined : test(text, part);
  };

const isAmong = (value: unknown, ...items: unknown[]): boolean | undefined =>
  truthOf(items.map((item) => equal(item, value)).reduce(or, false));

function format(template: unknown, ...values: unknown[]): string | undefined {
  const texts = values.map(textOf);
  if (texts.includes(undefined)) return undefined;
  return textOf(template)?.replace(/\{(\d+)\}/g, (_, index) => texts[Number(index)] ?? '');
}

function fromJson(value: unknown): unknown {
  try {
    return JSON.parse(textOf(value) ?? '');
  } catch {
    return undefined;
  }
}

/** Pairs of a condition and a value, then the value for none. */
function firstCase(condition: unknown, ...rest: unknown[]): unknown {
  if (rest.length === 0 || condition === undefined) return condition;
  return condition ? rest[0] : firstCase(rest[1], ...rest.slice(2));
}

function join(list: unknown, separator: unknown = ','): string | undefined {
  const texts = [list].flat().map(textOf);
  return texts.includes(undefined) ? undefined : texts.join(textOf(separator));
}

/** Of an object, only a closed one is known whole. A list is known if its items are. */
const toJson = (value: unknown): string | undefined =>
  (Array.isArray(value) ? !value.includes(undefined) : typeof value !== 'object' || !value || CLOSED in value)
    ? JSON.stringify(value)
    : undefined;

const FUNCTIONS: Record<string, (...values: unknown[]) => unknown> = {
  ...Object.fromEntries(['always', 'success', 'succeeded', 'succeededorfailed'].map((name) => [name, () => true])),
  ...Object.fromEntries(['failure', 'failed', 'cancelled', 'canceled'].map((name) => [name, () => false])),
  contains: (whole, part) =>
    Array.isArray(whole) ? isAmong(part, ...whole) : onTexts((text, wanted) => text.includes(wanted))(whole, part),
  startswith: onTexts((text, part) => text.startsWith(part)),
  endswith: onTexts((text, part) => text.endsWith(part)),
  format,
  fromjson: fromJson,
  tojson: toJson,
  join,
  case: firstCase,
  and: (...values) => values.reduce(and, true),
  or: (...values) => values.reduce(or, false),
  not,
  eq: equal,
  ne: (left, right) => not(equal(left, right)),
  in: isAmong,
  notin: (...values) => not(isAmong(values[0], ...values.slice(1))),
};

class Evaluation {
  private index = 0;

  constructor(
    private readonly tokens: string[],
    private readonly context: object,
  ) {}

  whole(): unknown {
    const value = this.binary(0);
    return this.index === this.tokens.length ? value : undefined;
  }

  private take(...wanted: string[]): string | undefined {
    return wanted.includes(this.tokens[this.index] ?? '') ? this.tokens[this.index++] : undefined;
  }

  private binary(level: number): unknown {
    const operators = LEVELS[level];
    if (!operators) return this.take('!') ? not(this.binary(level)) : this.access();
    let value = this.binary(level + 1);
    for (let operator = this.take(...operators); operator; operator = this.take(...operators)) {
      value = operate(operator, value, this.binary(level + 1), EXACT in this.context);
    }
    return value;
  }

  private list(end: string): unknown[] {
    const values: unknown[] = [];
    if (this.take(end)) return values;
    do values.push(this.binary(0));
    while (this.take(','));
    // A missing bracket moves past the end, so that the whole is unknown.
    if (!this.take(end)) this.index = this.tokens.length + 1;
    return values;
  }

  private access(): unknown {
    let value = this.primary();
    for (let opener = this.take('.', '['); opener; opener = this.take('.', '[')) {
      value = member(value, opener === '.' ? this.tokens[this.index++] : this.list(']')[0]);
    }
    return value;
  }

  private primary(): unknown {
    const token = this.tokens[this.index++] ?? '';
    const word = token.toLowerCase();
    if (token === '(') return this.list(')')[0];
    if (/^['"]/.test(token)) return token.slice(1, -1).replaceAll("''", "'");
    if (token.startsWith('/')) return token;
    if (token.startsWith('$')) return member(this.context, token.replace(/[${}]/g, ''));
    if (/^-?\d/.test(token)) return Number(token);
    if (!this.take('(')) return Object.hasOwn(LITERALS, word) ? LITERALS[word] : member(this.context, token);
    const values = this.list(')');
    const status = STATUS in this.context ? member(this.context[STATUS], word) : undefined;
    if (status !== undefined) return status;
    return Object.hasOwn(FUNCTIONS, word) ? FUNCTIONS[word]?.(...values) : undefined;
  }
}

const tokensIn = memoized((expression: string): string[] =>
  [...expression.matchAll(TOKEN)].map(([, token = '']) => token),
);

/** An expression that cannot be parsed is unknown. */
export function evaluate(expression: string, context: object): unknown {
  const tokens = tokensIn(expression);
  return tokens.length > MAX_TOKENS ? undefined : new Evaluation(tokens, context).whole();
}

/** Stands in a command for a value that is not known, as a variable that is never set. */
export const UNKNOWN_TEXT = '${UNKNOWN}';

/** Replaces each expression between the marks. It keeps the number of lines, so that locations stay right. */
export function interpolate(text: string, context: object, open = '${{', close = '}}'): string {
  if (!text.includes(open)) return text;
  const pattern = new RegExp(`${escapeRegex(open)}(.{0,2000}?)${escapeRegex(close)}`, 'gs');
  return text.replace(pattern, (_, expression: string) => textOf(evaluate(expression, context)) ?? UNKNOWN_TEXT);
}

/** A field's value, which keeps its type if it is one expression and nothing else. */
export function resolve(value: unknown, context: object): unknown {
  if (typeof value !== 'string' || !value.includes('${{')) return value;
  const whole = value.trim();
  if (whole.lastIndexOf('${{') === 0 && whole.endsWith('}}')) return evaluate(whole.slice(3, -2), context);
  const text = interpolate(value, context);
  return text.includes(UNKNOWN_TEXT) ? undefined : text;
}

/** Whether a condition holds, written with `${{ }}` or without. */
export const holds = (condition: string, context: object): boolean | undefined =>
  truthOf(condition.includes('${{') ? resolve(condition, context) : evaluate(condition, context));

/** The runs of tokens between the operators that stand outside any bracket. */
function splitAt(operator: string, tokens: string[]): string[][] {
  const parts: string[][] = [[]];
  let depth = 0;
  for (const token of tokens) {
    depth += Number(token === '(') - Number(token === ')');
    if (token === operator && depth === 0) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}

function clausesIn(tokens: string[], context: object): string[][] {
  const isUnknown = (part: string[]): boolean => new Evaluation(part, context).whole() === undefined;
  const [either, all] = [splitAt('||', tokens), splitAt('&&', tokens)];
  if (either.length > 1) {
    const open = either.filter(isUnknown).map((part) => clausesIn(part, context));
    const alternatives = open.flatMap(([first = [], ...rest]) =>
      rest.length === 0 ? first : [first, ...rest].sort().join('&&'),
    );
    return open.length > 1 ? [alternatives] : open.flat();
  }
  if (all.length > 1) return all.filter(isUnknown).flatMap((part) => clausesIn(part, context));
  const isBracketed = tokens[0] === '(' && splitAt(')', tokens).length === 2 && tokens.at(-1) === ')';
  return isBracketed ? clausesIn(tokens.slice(1, -1), context) : [[tokens.join('')]];
}

/** What must hold for a condition of unknown result to be true: one test of each list. Known parts are left out. */
export function openClauses(condition: string | undefined, context: object): string[][] {
  if (!condition || holds(condition, context) !== undefined) return [];
  const tokens = tokensIn(condition.replace(/\$\{\{|\}\}/g, ''));
  return tokens.length > MAX_TOKENS ? [[condition]] : clausesIn(tokens, context);
}
