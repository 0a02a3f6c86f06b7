// Code handed to an interpreter. It is searched for telling calls, not understood: a parser for each language would
// cost every command its start-up, and still not know a computed path.
import type { Invocation } from '../../../shell/invocation.ts';
import { commandLine, programOf } from '../../../shell/words.ts';
import { isAmong, PROGRAMS } from './programs.ts';

const QUOTED = String.raw`(?<!\\)"(?:[^"\\\n]|\\.)*"|(?<!\\)'(?:[^'\\\n]|\\.)*'|\x60[^\x60]*\x60`;
const PATH_TYPE = String.raw`(?:(?:pathlib\.)?Path\()?`;

const unquoted = (literal: string): string => literal.slice(1, -1).replace(/\\(["'\\])/g, '$1');

const literalsIn = (list: string): string[] => (list.match(new RegExp(QUOTED, 'g')) ?? []).map(unquoted);

export function codeOf({ argv, stdin }: Invocation): string | undefined {
  if (!isAmong('languages', programOf(argv[0] ?? ''))) return undefined;
  const option = argv.findIndex(
    (word) => /^(-[a-z]*[ceE]|-p|--eval|--print|eval)$/.test(word) || (word === '-r' && /php/.test(argv[0] ?? '')),
  );
  if (option > 0) return argv[option + 1];
  return argv.slice(1).every((word) => word.startsWith('-')) || argv[1] === '-' ? stdin : undefined;
}

/** The commands that it starts, as shell text. */
export function commandsInCode(code: string, language: string): string[] {
  if (code === '') return [];
  const calls = new RegExp(`${PROGRAMS.calls.run}((?:[[\\s,]*(?:${QUOTED}))+)`, 'g');
  const called = [...code.matchAll(calls)].map(([, list = '']) => {
    const words = literalsIn(list);
    return words.length === 1 ? (words[0] ?? '') : commandLine(words);
  });
  const backquoted = /^(ruby|perl|php)$/.test(language) ? (code.match(new RegExp(QUOTED, 'g')) ?? []) : [];
  return [...called, ...backquoted.filter((literal) => literal.startsWith('`')).map(unquoted)];
}

/** join("a", "b") as "a/b". */
const withPathsJoined = (code: string): string =>
  code.replace(new RegExp(`(?<![\\w.])[\\w.]*join\\(((?:\\s*(?:${QUOTED}),?)+)\\)`, 'g'), (_call, list: string) =>
    JSON.stringify(literalsIn(list).join('/')),
  );

export function pathsInCode(written: string, action: 'remove' | 'write'): string[] {
  const code = withPathsJoined(written);
  const assignments = new RegExp(`(?<![\\w$])([\\w$]+)\\s*=\\s*${PATH_TYPE}(${QUOTED})`, 'g');
  const variables = new Map([...code.matchAll(assignments)].map(([, name, literal = '']) => [name, unquoted(literal)]));
  const file = `${PATH_TYPE}(${QUOTED}|(?<![\\w$])[\\w$]+)`;
  return PROGRAMS.calls[action].flatMap((call) =>
    [
      ...code.matchAll(
        new RegExp(
          call.replace('FILE', () => file),
          'g',
        ),
      ),
    ].flatMap(([, word = '']) => {
      if (/^["'`]/.test(word)) return unquoted(word);
      return variables.get(word) ?? (/[./]/.test(word) ? word : []);
    }),
  );
}
