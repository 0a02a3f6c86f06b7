import type { Assignment, CommandArgument } from 'unbash';
import type { Swallowing } from '../invocation.ts';
import { assignmentOf } from '../words.ts';
import type { Expander } from './expand.ts';
import { placeOf, type Scope } from './scope.ts';
import { withVariable } from './state.ts';
import { arrayOf, guess, joined, known, touchedBy, type Value } from './value.ts';

const MAX_ITEMS = 1000;

export function assignedValue(node: Assignment, expander: Expander): Value {
  const previous = expander.state.variables.get(node.name);
  if (node.value.type === 'ArrayValue') {
    const items = node.value.elements.flatMap((word) => expander.fields(word));
    const kept = node.append && previous ? (previous.items ?? [previous]) : [];
    const array = arrayOf([...kept, ...items].slice(0, MAX_ITEMS));
    if (!node.append) return array;
    return { ...array, sure: array.sure && previous?.sure === true, faults: touchedBy([array, previous ?? array]) };
  }
  const value = expander.text(node.value);
  if (node.index) return guess(`\${${node.name}}`, touchedBy([value, previous ?? value]));
  return node.append ? joined([previous ?? guess(''), value]) : value;
}

function store(name: string, value: Value, exported: boolean, expander: Expander): void {
  const wasExported = expander.state.variables.get(name)?.exported;
  expander.state = withVariable(expander.state, name, { ...value, exported: exported || wasExported });
}

export function assign(node: Assignment, exported: boolean, expander: Expander, scope: Scope): void {
  const value = assignedValue(node, expander);
  if (/\$\{?(\?|PIPESTATUS)/.test(node.text)) {
    const swallowing: Swallowing = { ...placeOf(scope, node), why: 'saved', text: node.name };
    for (const fault of value.faults.keys()) fault.blame = swallowing;
  }
  store(node.name, value, exported, expander);
}

export const isDeclaration = (name: string | undefined): boolean =>
  /^(export|declare|typeset|local|readonly)$/.test(name ?? '');

/** Runs `export`, `local` or one of their kin, and gives its arguments. */
export function declare(builtin: string, args: readonly CommandArgument[], expander: Expander, scope: Scope): string[] {
  const options = args.map(({ text }) => text).filter((text) => text.startsWith('-'));
  const exported = builtin === 'export' || options.some((option) => option.includes('x'));
  const isLocal = builtin !== 'export' && builtin !== 'readonly' && !options.some((option) => option.includes('g'));
  const words: string[] = [];
  for (const arg of args) {
    if (arg.type === 'Assignment') {
      assign(arg, exported, expander, scope);
      words.push(`${arg.name}=${expander.state.variables.get(arg.name)?.text}`);
      continue;
    }
    for (const field of expander.fields(arg)) {
      const [name, text] = assignmentOf(field.text) ?? [field.text];
      const previous = builtin === 'local' ? known('') : (expander.state.variables.get(name) ?? guess(`\${${name}}`));
      if (/^[A-Za-z_]\w*$/.test(name))
        store(name, text === undefined ? previous : { ...field, text }, exported, expander);
      words.push(field.text);
    }
  }
  if (isLocal) for (const word of words) scope.call?.locals.add(assignmentOf(word)?.[0] ?? word);
  return words;
}
