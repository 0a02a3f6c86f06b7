// The one reading of a call's arguments by its record in the catalog.
import programs from '../../policies/tools/programs.yml';
import type { ToolRecord } from '../catalog/tool-schema.ts';
import { matchesPattern } from '../patterns/shell.ts';
import { type Arguments, readArguments, wordsOf } from './words.ts';

/** src/catalog/tool-schema.ts explains each. */
export type Effect = 'tightens' | 'fixes' | 'selects' | 'narrows' | 'omits' | 'unknown';

export interface Argument {
  /** Empty for an operand that is no path. */
  flag: string;
  value: string;
  effect: Effect;
  /** The file or folder that the value names. */
  path?: string;
}

export const { flags: COMMON_FLAGS, idle: IDLE_FLAGS } = programs as {
  flags: Record<'harmless' | 'values' | 'fixes' | 'selects' | 'subcommands' | 'namesNoSource', string>;
  idle: string;
};

/** Jest, Vitest and their kin take --passWithNoTests and --pass-with-no-tests alike. */
const inKebabCase = (word: string): string =>
  word.replace(/^--[\w*-]+/, (name) => name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase());

/** tsc also takes --noCheck as --nocheck. */
const spellingsOf = (entry: string): string[] =>
  /^--.*[A-Z]/.test(entry) ? [inKebabCase(entry), entry.toLowerCase()] : [entry];

const entries = new Map<string | undefined, string[]>();

/** Whether one of a record's lists holds a word. */
export function lists(list: string | undefined, word: string): boolean {
  if (!entries.has(list)) entries.set(list, wordsOf(list).flatMap(spellingsOf));
  const spelling = inKebabCase(word);
  return entries.get(list)?.some((entry) => matchesPattern(spelling, entry)) === true;
}

type Meaning = [effect: Effect | 'harmless', takesValue?: boolean];

/** The flags that decide whether it can fail and of which kind it is, which the trace settles. */
const settledBy = ({ only, off, idle, rewrites, adds, skips }: ToolRecord): string =>
  [only, off, idle, rewrites, ...Object.values(adds ?? {}), ...Object.values(skips ?? {})].join(' ');

function ownMeaningOf(flag: string, record: ToolRecord): Meaning | undefined {
  for (const effect of ['narrows', 'omits', 'selects'] as const)
    if (lists(record[effect], flag)) return [effect, !lists(record.switches, flag)];
  if (lists(record.fixes, flag)) return ['fixes', false];
  if (lists(record.tightens, flag)) return ['tightens'];
  if (lists(record.values, flag)) return ['harmless', true];
  if (lists(record.harmless, flag) || lists(record.failsOnFix, flag)) return ['harmless', false];
  const settled = settledBy(record);
  // "--rule=off" says nothing about the flag's other values.
  if (` ${settled}`.includes(` ${flag}=`))
    return [lists(record.only, flag) ? 'harmless' : commonMeaningOf(flag)[0], true];
  if (lists(settled, flag)) return ['harmless'];
  return record.kinds && lists(COMMON_FLAGS.fixes, flag) ? ['fixes', false] : undefined;
}

function commonMeaningOf(flag: string): Meaning {
  if (lists(COMMON_FLAGS.selects, flag)) return ['selects', true];
  if (lists(COMMON_FLAGS.values, flag)) return ['harmless', true];
  return lists(COMMON_FLAGS.harmless, flag) ? ['harmless', false] : ['unknown'];
}

/** What a flag does, and whether it takes a value if that is known. */
const meaningOf = (flag: string, record: ToolRecord): Meaning => ownMeaningOf(flag, record) ?? commonMeaningOf(flag);

/** "-xq" is "-x -q" where both are known, and "-j4" is "-j=4". Anything else may be one flag, as Go's "-cpu" is. */
function unbundled(word: string, record: ToolRecord): string[] {
  const [, letters = '', digits = ''] = /^-([a-zA-Z]+)(\d*)$/.exec(word) ?? [];
  if (letters.length + digits.length < 2 || meaningOf(word, record)[0] !== 'unknown') return [word];
  const flags = [...letters].map((letter) => `-${letter}`);
  const isBundle = flags.every((flag, index) => {
    const [effect, takesValue] = meaningOf(flag, record);
    return index === flags.length - 1 ? effect !== 'unknown' || index === 0 : effect !== 'unknown' && !takesValue;
  });
  return isBundle ? [...flags.slice(0, -1), `${flags.at(-1)}${digits && `=${digits}`}`] : [word];
}

interface Reading {
  maxOperands?: number;
  /** The flags whose value may follow with nothing between, as in "-Cdocs". */
  attached?: string;
  /** Whether the next word belongs to a flag of which the record does not say so. */
  isValue?(flag: string, next: string): boolean;
}

export function readFlags(
  words: readonly string[],
  record: ToolRecord,
  { maxOperands, attached, isValue }: Reading = {},
): Arguments {
  return readArguments(words, wordsOf(attached), maxOperands, {
    split: (word) => unbundled(word, record),
    takes: (flag, next) =>
      /^(true|false)$/.test(next) ||
      (!/^-\D/.test(next) && (meaningOf(flag, record)[1] ?? isValue?.(flag, next) ?? false)),
  });
}

/** The first of a list's flags or words that a call has. */
export function flagAmong({ options, operands }: Arguments, list: string | undefined): string | undefined {
  for (const [flag, value] of options) {
    if (value !== 'false' && lists(list, flag)) return flag;
    if (value !== '' && !lists(list, flag) && lists(list, `${flag}=${value}`))
      return `${flag}${flag.length > 2 ? '=' : ' '}${value}`;
  }
  return operands.find((word) => lists(list, word));
}

/** The options that are not harmless, each with what it does. */
export function effectsOf(read: Arguments, record: ToolRecord): Argument[] {
  const failsOnFix = flagAmong(read, record.failsOnFix);
  const hiding = flagAmong(read, record.hidesWarnings?.beside) && record.hidesWarnings?.flags;
  return read.options.flatMap(([flag, value]): Argument | [] => {
    if (lists(hiding, value ? `${flag}=${value}` : flag) || lists(record.narrows, `${flag}=${value}`))
      return { flag, value, effect: 'narrows' };
    const [effect, takesValue] = meaningOf(flag, record);
    const isSettled = effect === 'unknown' && lists(settledBy(record), `${flag}=${value}`);
    const isOff = (value === 'false' && effect !== 'unknown' && !takesValue) || (effect === 'fixes' && failsOnFix);
    return effect === 'harmless' || isSettled || isOff ? [] : { flag, value, effect };
  });
}

/** The same for a runner or a hook manager. Its name tells its flags from those of the checks that it runs. */
export const outerEffectsOf = (program: string, read: Arguments, record: ToolRecord): Argument[] =>
  effectsOf(read, record).map((one) => ({ ...one, flag: `${program} ${one.flag}` }));
