// The builtins and utilities with which a shell script tests its input and answers.
import { readArguments } from '../../../shell/words.ts';
import { STATUS } from './lower-shell-words.ts';
import {
  block,
  call,
  comparison,
  list,
  name,
  not,
  type PatternSyntax,
  type Step,
  set,
  text,
  unknown,
} from './steps.ts';

export const STDIN = '%stdin';
export const SUCCESS = text('true');

export interface Argument {
  /** Unquoted, with its expansions as written. */
  word: string;
  step: Step;
}

type Lowerer = (args: Argument[], line: number) => Step;

const stepsOf = (args: Argument[]): Step[] => args.map(({ step }) => step);
const operandsOf = (args: Argument[]): Argument[] => args.filter(({ word }) => !word.startsWith('-'));
const statusFrom = ([code]: Argument[]): Step => (code ? call('%exitStatus', [code.step]) : name(STATUS));
const filesOrInput = (files: Step[]): Step => (files.length > 0 ? call('%read', files) : name(STDIN));

export const unaryTest = (operator: string, operand: Step): Step =>
  operator === '-z'
    ? not(operand)
    : operator === '-n'
      ? not(not(operand))
      : /^-[ef]$/.test(operator)
        ? call('%exists', [operand])
        : unknown();

function test(args: Argument[]): Step {
  for (const [word, kind] of [
    ['-o', 'or'],
    ['-a', 'and'],
  ] as const) {
    const at = args.findIndex((arg, index) => index > 0 && arg.word === word);
    if (at !== -1) return { kind, left: test(args.slice(0, at)), right: test(args.slice(at + 1)) };
  }
  const [first, second, third] = args;
  if (first?.word === '!') return not(test(args.slice(1)));
  if (first && second && third) return comparison(second.word, first.step, third.step);
  return first ? unaryTest(second ? first.word : '-n', (second ?? first).step) : unknown();
}

const GREP_VALUED = ['-e', '-f', '-m', '-A', '-B', '-C', '--regexp', '--file'];

function grep(usual: PatternSyntax): Lowerer {
  return (args) => {
    // Each word is replaced by its position, unless it is an option; `-qe` is `-q -e`.
    const words = args.flatMap(({ word }, index) =>
      /^-[a-zA-Z]+$/.test(word)
        ? [...word.slice(1)].map((flag) => `-${flag}`)
        : /^--([a-z-]+)?$/.test(word) && args[index - 1]?.word !== '--' && args[index - 1]?.word !== '-e'
          ? [word]
          : /^--[a-z]+=/.test(word) && args[index - 1]?.word !== '--'
            ? []
            : [`${index}`],
    );
    const { options, operands, rest } = readArguments(words, GREP_VALUED);
    const stepAt = (index: string): Step => args[Number(index)]?.step ?? unknown();
    const given = (...flags: string[]): Step[] =>
      options.filter(([flag]) => flags.includes(flag)).map(([, index]) => stepAt(index));
    const has = (...flags: string[]): boolean => given(...flags).length > 0;
    const files = [...operands, ...rest].map(stepAt);
    const named = [...given('-e', '--regexp'), ...given('-f', '--file').map((file) => call('%read', [file]))];
    const pattern = call('%lines', named.length > 0 ? named : files.splice(0, 1));
    const syntax = has('-F', '--fixed-strings')
      ? 'plain'
      : has('-E', '-P', '--extended-regexp', '--perl-regexp')
        ? 'regex'
        : usual;
    const found = set(STATUS, {
      kind: 'match',
      subject: unknown(),
      pattern,
      syntax,
      ignoresCase: has('-i', '--ignore-case'),
    });
    const inverts = has('-v', '--invert-match');
    const output = has('-q', '--quiet') ? [] : [call('%pass', [inverts ? filesOrInput(files) : name(STATUS)])];
    return block([found, ...output, inverts ? not(name(STATUS)) : name(STATUS)]);
  };
}

const read: Lowerer = (args) => {
  const variables = operandsOf(args).filter(({ word }) => /^[a-z_]\w*$/i.test(word));
  const line = call('%lines', [name(STDIN)]);
  const part = (index: number): Step =>
    variables.length > 1 ? call('%field', [line, name('IFS'), text(`${index}`)]) : line;
  return block([...variables.map(({ word }, index) => set(word, part(index))), unknown()]);
};

const filter: Lowerer = () => call('%pass', [call('%either', [name(STDIN), unknown()])]);

const BY_NAMES: Record<string, Lowerer> = {
  'true : set unset shopt umask wait export local declare typeset readonly': () => SUCCESS,
  false: () => text('false'),
  exit: (args, line) => ({ kind: 'leave', scope: 'process', value: statusFrom(args), line }),
  return: (args, line) => ({ kind: 'leave', scope: 'function', value: statusFrom(args), line }),
  'continue break': () => ({ kind: 'leave', scope: 'loop', value: SUCCESS }),
  'test [': (args) => test(args.filter(({ word }) => word !== ']')),
  'source .': (args, line) => call('%source', stepsOf(args), line),
  shift: () => call('%shift', []),
  printf: (args) =>
    /^%s(\\n)?$/.test(args[0]?.word ?? '')
      ? call('%echo', [call('%elements', [list(stepsOf(args.slice(1)))])])
      : call('%echo', stepsOf(args)),
  echo: (args) => call('%echo', stepsOf(args.filter(({ word }) => !/^-[neE]+$/.test(word)))),
  cat: (args) => call('%echo', [filesOrInput(stepsOf(operandsOf(args)))]),
  'tee sort uniq tr head tail': filter,
  cd: () => unknown(),
  trap: ([action, ...signals]) =>
    /\bexit 0\b/.test(action?.word ?? '') && signals.some(({ word }) => /^(EXIT|0)$/.test(word))
      ? call('%alwaysSucceed', [])
      : SUCCESS,
  'pwd dirname basename realpath readlink date command which type': () => call('%pass', [unknown()]),
  jq: (args) => call('%jq', [name(STDIN), ...stepsOf(args)]),
  grep: grep('basic'),
  'egrep rg': grep('regex'),
  fgrep: grep('plain'),
  read,
  'mapfile readarray': (args) => block([set(args.at(-1)?.word ?? '', list([call('%lines', [name(STDIN)])])), SUCCESS]),
};

/** Undefined for a function or a program. */
export const lowererFor = (program: string): Lowerer | undefined =>
  Object.entries(BY_NAMES).find(([names]) => names.split(' ').includes(program))?.[1];
