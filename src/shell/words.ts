// Helpers for the words of one command. The agent gate loads them, so they import next to nothing.

import { memoized } from '../base/memoized.ts';
import { shellWord } from '../base/text.ts';

/** A list in policies/, written as words with spaces between. */
export const wordsOf = (text: string | undefined): string[] => text?.match(/\S+/g) ?? [];

const setOf = memoized((list: string) => new Set(wordsOf(list)));

export const isListed = (list: string | undefined, word = ''): boolean => setOf(list ?? '').has(word);

/** Whether a word holds an expansion whose value is not known. */
export const isUnknown = (word: string): boolean => /\$[{(]/.test(word);

const MAX_PROGRAM_LENGTH = 255;

/** The name of a program without its folder, version or .exe: "python" for ".venv/bin/python3.12". */
export function programOf(word: string): string {
  // Most names are plain, and each pattern below costs the agent gate its compilation.
  if (/^[a-z-]*$/.test(word)) return word;
  const path = word
    .slice(-MAX_PROGRAM_LENGTH)
    .replace(/^npm:/, '')
    .replace(/(?<=[^/])(@|==)[^/]*$/, '')
    .replace(/\/v\d+$/, '');
  const name = path.slice(path.lastIndexOf('/') + 1).replace(/\.(exe|cmd|bat|phar)$/i, '');
  if (path === '@playwright/test') return 'playwright';
  // Such a package is named by its scope: @commitlint/cli.
  if (name === 'cli' && path.startsWith('@')) return path.slice(1, -'/cli'.length);
  return name.replace(/^(python|pip|php)[\d.]+$/, '$1');
}

export const commandLine = (argv: readonly string[]): string => argv.map(shellWord).join(' ');

export const isOption = (word: string): boolean => word.length > 1 && word.startsWith('-');

export interface Arguments {
  /** Each option with its value, or with '' if it takes none. */
  options: [name: string, value: string][];
  operands: string[];
  /** What follows "--" or the last operand that was asked for, untouched. */
  rest: string[];
}

/** What a list of valued options cannot say. */
interface Grammar {
  /** The options that one word stands for. */
  split(word: string): string[];
  takes(option: string, next: string): boolean;
}

/** Sorts words into options and operands. `valued` names the options that take a value. */
export function readArguments(
  words: readonly string[],
  valued: readonly string[],
  maxOperands = Infinity,
  grammar?: Grammar,
): Arguments {
  const read: Arguments = { options: [], operands: [], rest: [] };
  for (let index = 0; index < words.length; index += 1) {
    const word = words[index] ?? '';
    if (word === '--') return { ...read, rest: words.slice(index + 1) };
    if (!isOption(word) && read.operands.push(word) >= maxOperands) return { ...read, rest: words.slice(index + 1) };
    const options = isOption(word) ? (grammar?.split(word) ?? [word]) : [];
    for (const [at, option] of options.entries()) {
      const next = at === options.length - 1 && !option.includes('=') ? words[index + 1] : undefined;
      const takesNext = valued.includes(option) || (next !== undefined && grammar?.takes(option, next));
      read.options.push(takesNext ? [option, words[++index] ?? ''] : splitOption(option, valued));
    }
  }
  return read;
}

function splitOption(word: string, valued: readonly string[]): [string, string] {
  const equals = word.indexOf('=');
  if (equals !== 2 && valued.includes(word.slice(0, 2))) return [word.slice(0, 2), word.slice(2)];
  return equals === -1 ? [word, ''] : [word.slice(0, equals), word.slice(equals + 1)];
}

export const valuesOf = ({ options }: Arguments, ...names: string[]): string[] =>
  options.filter(([name]) => names.includes(name)).map(([, value]) => value);

export const hasOption = (read: Arguments, ...names: string[]): boolean => valuesOf(read, ...names).length > 0;

/** "NAME=value" as a pair. */
export function assignmentOf(word: string): [name: string, value: string] | undefined {
  const name = /^[A-Za-z_][\w.-]*(?==)/.exec(word)?.[0];
  return name === undefined ? undefined : [name, word.slice(name.length + 1)];
}
