// The tests in which a script tries a pattern: `[[ ]]`, `case`, grep and jq.
import type { Location } from '../../base/location.ts';
import {
  anyOf,
  type Condition,
  emptinessOf,
  fingerprintOf,
  matching,
  not,
  type Pattern,
} from '../../patterns/condition.ts';
import { matchesPattern } from '../../patterns/shell.ts';
import type { Case } from '../invocation.ts';
import { hasOption, readArguments, valuesOf } from '../words.ts';
import { casesOf, isComputed, statusCases, unread, whenCase, withHoles } from './cases.ts';
import { known, type Value } from './value.ts';

const MAX_LINES = 500;

/** The environment variable that a value is, if it is nothing else. */
const variableIn = (text: string): string | undefined => /^\$\{([A-Z][A-Z\d_]+)\}$/.exec(text)?.[1];

/** A loop's variable, or a line that was read from a list, stands for several patterns. */
function textsOf(value: Value): string[] {
  const texts = casesOf(value).flatMap(({ text }) => (text && !isComputed(text) ? text : []));
  return texts.length > 0 ? texts : [value.text];
}

function matches(
  patterns: Value,
  subject: string,
  manner: Pick<Pattern, 'syntax' | 'anchors' | 'ignoresCase'>,
  at: Location,
): Condition {
  const input = subject.trim();
  const test = (text: string): Condition =>
    matching({ ...at, ...manner, text: withHoles(text), subject: fingerprintOf(input) });
  return anyOf(
    textsOf(patterns)
      .flatMap((text) => (manner.syntax === 'wildcards' ? text : text.split('\n').filter(Boolean)))
      .map(test),
  );
}

const isFalsy = (text: string): boolean => /^(|0|false|null)$/.test(text.trim());

function isFilled(value: Value, at: Location): Condition {
  return whenCase(value, (text) =>
    text !== undefined && isComputed(text)
      ? { is: 'unread', test: { ...at, code: emptinessOf(fingerprintOf(text.trim())), reads: variableIn(text) } }
      : text?.trim() !== '',
  );
}

/** When `left OPERATOR right` holds, for the operators of `test`. `decide` compares two texts that are known. */
export function comparison(
  left: Value,
  operator: string,
  right: Value,
  at: Location,
  decide?: (a: string, b: string) => boolean,
): Condition {
  if (operator === '!=' || operator === '-ne')
    return not(comparison(left, operator === '!=' ? '==' : '-eq', right, at, decide && ((a, b) => !decide(a, b))));
  if (operator === '=~') return matches(right, left.text, { syntax: 'regex' }, at);
  const isText = /^==?$/.test(operator);
  if (isText && right.text === '') return not(isFilled(left, at));
  const asked = `${operator} ${right.text}`;
  return whenCase(left, (text) => {
    if (text === undefined && /^(-eq|==?) 0$|^-gt 0$|^-ge 1$/.test(asked)) return operator.startsWith('-g');
    const isExact =
      text !== undefined &&
      left.cases &&
      withHoles(text) === text &&
      !right.cases &&
      withHoles(right.text) === right.text;
    if (isExact && decide) return (isText ? matchesPattern : decide)(text.trim(), right.text);
    const subject = text ?? left.text;
    return isText && !isFalsy(right.text) && (!variableIn(subject) || right.text.includes('*'))
      ? matches(right, subject, { syntax: 'wildcards' }, at)
      : unread(`${subject} ${asked}`, at, variableIn(subject));
  });
}

export const linesOf = (text: string): Case[] =>
  text
    .split('\n', MAX_LINES)
    .filter((line) => !/^\s*(#|$)/.test(line))
    .map((line) => ({ text: line.trim(), when: true }));

export interface Search {
  status: Case[];
  output: Case[];
}

/** `read` gives the text of a file of patterns. */
export function search(
  program: string,
  args: Value[],
  input: string,
  at: Location,
  read: (path: string) => string | undefined,
): Search | undefined {
  const words = args.map(({ text }) => text);
  const found = (holds: Condition, empty = ''): Search => ({
    status: statusCases(holds),
    output: [{ when: holds }, { text: empty, when: not(holds) }],
  });
  if (program === 'jq') {
    const holds = [...words.join(' ').matchAll(/\btest\("((?:[^"\\]|\\.)+)"/g)].map(([, source = '']) =>
      matches(known(source.replaceAll('\\\\', '\\')), input, { syntax: 'regex' }, at),
    );
    return holds.length > 0 ? found(anyOf(holds), 'false') : undefined;
  }
  if (!/^([ef]?grep|rg)$/.test(program)) return undefined;
  // In "-qFf", the last letter takes the value.
  const split = words.flatMap((word) =>
    /^-[a-zA-Z]{2,}$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : word,
  );
  const given = readArguments(split, ['-e', '--regexp', '-f', '--file', '-m', '-A', '-B', '-C']);
  const [named, files] = [valuesOf(given, '-e', '--regexp'), valuesOf(given, '-f', '--file')];
  const operands = [...given.operands, ...given.rest];
  const texts = named.length + files.length > 0 ? named : operands.splice(0, 1);
  const patterns: Value[] = [
    ...texts.map((text) => args.find((arg) => arg.text === text) ?? known(text)),
    ...files.map((file) => ({ ...known('${file}'), cases: linesOf(read(file) ?? '') })),
  ];
  const isPlain = program === 'fgrep' || hasOption(given, '-F', '--fixed-strings');
  const isExtended = program !== 'grep' || hasOption(given, '-E', '-P', '--extended-regexp', '--perl-regexp');
  const manner = {
    syntax: isPlain ? 'plain' : isExtended ? 'regex' : 'basic-regex',
    anchors: hasOption(given, '-x') ? '^$' : undefined,
    ignoresCase: hasOption(given, '-i', '--ignore-case') || undefined,
  } as const;
  const holds = anyOf(patterns.map((one) => matches(one, operands.join(' ') || input, manner, at)));
  const result = found(
    hasOption(given, '-v', '--invert-match') ? not(holds) : holds,
    hasOption(given, '-c', '--count') ? '0' : '',
  );
  return hasOption(given, '-q', '--quiet') ? { ...result, output: [] } : result;
}
