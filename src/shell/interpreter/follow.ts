// The status and the output of a program, for a caller that asks when a script exits and what it then prints.
import { allOf, type Condition, fingerprintOf, not } from '../../patterns/condition.ts';
import type { Case, Invocation } from '../invocation.ts';
import { isJudge } from '../utilities.ts';
import { programOf } from '../words.ts';
import { type Call, folderIn, pathFrom } from './builtins.ts';
import { asFilled, statusCases } from './cases.ts';
import { search } from './patterns.ts';
import { locationOf } from './scope.ts';
import { guess } from './value.ts';

/** They print something if they are given something. */
const FILTERS = /^(head|tail|sort|uniq|tr|sed|cut|xargs|tee|wc|paste)$/;

export interface Followed {
  status: readonly Case[];
  /** Stands for its output, and differs with what it is given. */
  text: string;
  output?: readonly Case[];
}

export function followProgram(invocation: Invocation, { args, state, scope }: Call): Followed | undefined {
  const { follow, source } = scope.analysis.options;
  if (!follow || state.dead) return undefined;
  const program = programOf(invocation.argv[0] ?? '');
  const at = locationOf(invocation);
  const input = scope.stdin ?? guess('');
  const code = `${invocation.argv.join(' ')} ${input.text.trim()}`;
  const text = `$(${program.replace(/[^\w.-]/g, '')}-${fingerprintOf(code)}…)`;
  const known = follow(invocation, at);
  const searched = search(program, args, input.text, at, (path) => source?.(pathFrom(folderIn(state), path)));
  if (searched) return { text, ...searched };
  if (known) {
    const succeeds: Condition = allOf(known.failures.map(({ when }) => not(when)));
    return { text, status: [{ text: '0', when: succeeds }, ...known.failures], output: known.printed };
  }
  const isChore = !isJudge(invocation) && program !== 'git';
  const succeeds: Condition = { is: 'unread', test: { ...at, code: fingerprintOf(code), isChore } };
  const status = statusCases(succeeds);
  if (FILTERS.test(program) && input.cases?.[1])
    return { text, status, output: program === 'tee' ? input.cases : asFilled(input, program === 'wc' ? '0' : '') };
  // jq builds JSON out of its filter and its variables.
  const filter = program === 'jq' ? invocation.argv.find((word) => /\{\s*"?\w+"?\s*:/.test(word)) : undefined;
  const argumentOf = (name: string): string => invocation.argv[invocation.argv.indexOf(name) + 1] ?? '';
  const built = filter?.replace(/\$(\w+)/g, (_, name: string) => JSON.stringify(argumentOf(name).slice(0, 20)));
  return {
    text,
    status,
    output: built
      ? [{ text: built, when: /\b(select|if)\b/.test(filter?.replace(/"[^"]*"/g, '') ?? '') ? succeeds : true }]
      : undefined,
  };
}
