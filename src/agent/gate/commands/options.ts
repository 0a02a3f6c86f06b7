// Options as getopt and git take them: run together, abbreviated, or taken back by a later one.
import { type Arguments, readArguments } from '../../../shell/words.ts';
import { optionsIn } from './programs.ts';

const abbreviates = (given: string, name: string): boolean =>
  given === name || (given.length > 2 && given.startsWith('--') && name.startsWith(given));

/** "-am text" as "-a -m text". The whole word is kept too, for programs with long options after one dash. */
function separated(word: string, valued: readonly string[], joined: readonly string[]): string[] {
  if (word.startsWith('--')) return [valued.find((name) => word.length > 3 && abbreviates(word, name)) ?? word];
  if (!/^-\w./s.test(word)) return [word];
  const options: string[] = [];
  for (let index = 1; index < word.length && /\w/.test(word[index] ?? ''); index += 1) {
    const [name, rest] = [`-${word[index]}`, word.slice(index + 1)];
    if (valued.includes(name)) return [...options, name, ...(rest ? [rest] : [])];
    if (joined.includes(name)) return [...options, name];
    options.push(name);
  }
  return [...options, ...(valued.includes(word.slice(0, 2)) ? [] : [word])];
}

/** @param command A key of "values" in policies/gate/programs.yml, if it has one. */
export function argumentsOf(command: string, words: readonly string[]): Arguments {
  const [valued, joined] = [optionsIn('values', command), optionsIn('joined', command)];
  const plain: string[] = [];
  let [isValue, ended] = [false, false];
  for (const word of words) {
    const parts: string[] = isValue || ended ? [word] : separated(word, valued, joined);
    ended ||= word === '--' && !isValue;
    isValue = !isValue && valued.includes(parts.at(-1) ?? '');
    plain.push(...parts);
  }
  return readArguments(plain, valued);
}

export const operandsOf = ({ operands, rest }: Arguments): string[] => [...operands, ...rest];

/** Whether one of the options is in force. "--name=value" asks for that value. */
export function isSet({ options }: Arguments, ...names: string[]): boolean {
  let set = false;
  for (const [given, value] of options) {
    for (const [name = '', wanted] of names.map((one) => one.split('='))) {
      const opposite = name.startsWith('--no-') ? `--${name.slice(5)}` : `--no-${name.slice(2)}`;
      if (abbreviates(given, name))
        set = wanted === undefined ? value !== 'false' : set || value.toLowerCase() === wanted.toLowerCase();
      else if (given === opposite) set = false;
    }
  }
  return set;
}
