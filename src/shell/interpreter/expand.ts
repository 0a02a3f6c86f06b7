import {
  type CommandExpansionPart,
  forEachChild,
  type ParameterExpansionPart,
  type ParameterOperation,
  type ProcessSubstitutionPart,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash';
import { fingerprintOf } from '../../patterns/condition.ts';
import { matchesPattern } from '../../patterns/shell.ts';
import { isUnknown, wordsOf } from '../words.ts';
import { asFilled, casesOf } from './cases.ts';
import { inSubshell, placeOf, runScript, type Scope } from './scope.ts';
import { type State, withVariable } from './state.ts';
import { arrayOf, guess, joined, known, touchedBy, union, unknown, type Value } from './value.ts';

const MAX_FIELDS = 10_000;
const MAX_BRACE_WORDS = 64;
/** Removing a prefix or a suffix tries every length. */
const MAX_TRIMMED_TEXT = 1000;

type Substitution = Pick<CommandExpansionPart | ProcessSubstitutionPart, 'script' | 'text' | 'pos' | 'end'>;

function alternativesOf(braces: string): string[] {
  const range = /^\{(\d+)\.\.(\d+)\}$/.exec(braces);
  if (!range) return /^\{[^{}$]*,[^{}$]*\}$/.test(braces) ? braces.slice(1, -1).split(',') : [braces];
  const length = Math.min(Math.abs(Number(range[2]) - Number(range[1])) + 1, MAX_BRACE_WORDS);
  return Array.from({ length }, (_, index) => String(Number(range[1]) + index));
}

function trimmed(text: string, operator: string, pattern: string): string {
  const fromStart = operator.startsWith('#');
  const lengths = Array.from({ length: text.length + 1 }, (_, length) => length);
  if (operator.length === 2) lengths.reverse();
  const piece = (length: number): string => (fromStart ? text.slice(0, length) : text.slice(text.length - length));
  const length = lengths.find((each) => matchesPattern(piece(each), pattern)) ?? 0;
  return fromStart ? text.slice(length) : text.slice(0, text.length - length);
}

/** Expands the words of one command, running the substitutions in them. */
export class Expander {
  /** The statuses of the command substitutions so far. */
  readonly substituted: Value[] = [];

  constructor(
    public state: State,
    private readonly scope: Scope,
  ) {}

  /** A word as one value, as in an assignment. */
  text(word: Pick<Word, 'parts' | 'value'>): Value {
    return word.parts ? joined(word.parts.map((part) => joined(this.part(part), ' '))) : known(word.value);
  }

  /** The same for the right side of `=~`, which keeps its backslashes. */
  regex(word: Word): Value {
    const parts = word.parts?.map((part) =>
      part.type === 'Literal' ? known(part.text) : joined(this.part(part), ' '),
    );
    return parts ? joined(parts) : known(word.text);
  }

  /** A word as the arguments that it becomes. */
  fields(word: Word): Value[] {
    if (!word.parts) return [known(word.value)];
    let variants: (WordPart | string)[][] = [[]];
    for (const part of word.parts) {
      const choices = part.type === 'BraceExpansion' && !part.parts ? alternativesOf(part.text) : [part];
      if (choices.length === 1) for (const parts of variants) parts.push(part);
      else variants = variants.flatMap((parts) => choices.map((one) => [...parts, one])).slice(0, MAX_BRACE_WORDS);
    }
    return variants.flatMap((parts) => this.split(parts)).slice(0, MAX_FIELDS);
  }

  /** A value computed from all that an arithmetic expression reads. Variables that it assigns take that value. */
  arithmetic(node: SyntaxNode | undefined): Value {
    if (node?.type === 'ArithmeticWord' && /^\d+$/.test(node.value)) return known(node.value);
    const read: Value[] = [];
    const assigned: string[] = [];
    const visit = (each: SyntaxNode): void => {
      if (each.type === 'ArithmeticCommandExpansion') read.push(this.substitute(each));
      else if (each.type === 'ArithmeticWord')
        read.push(each.parts ? this.text(each) : this.variable(each.value.replace(/^\$/, '')));
      else forEachChild(each, visit);
      const isAssigning = 'operator' in each && /^(\+\+|--|[-+*/%|&^]?=)$/.test(each.operator);
      const target = each.type === 'ArithmeticUnary' ? each.operand : each.type === 'ArithmeticBinary' && each.left;
      if (isAssigning && target && target.type === 'ArithmeticWord') assigned.push(target.value);
    };
    if (node) visit(node);
    const counts = this.state.path && node && 'operator' in node && node.operator.startsWith('+');
    const result = { ...unknown(touchedBy(read)), cases: counts ? [{ when: true }] : undefined };
    for (const name of assigned) this.state = withVariable(this.state, name, result);
    return result;
  }

  private split(parts: readonly (WordPart | string)[]): Value[] {
    const fields: Value[][] = [];
    const byLine = this.state.variables.get('IFS')?.text === '\n';
    let open = false;
    const add = (value: Value, startsField: boolean): void => {
      if (startsField || !open) fields.push([]);
      fields.at(-1)?.push(value);
      open = true;
    };
    for (const part of parts) {
      const values = typeof part === 'string' ? [known(part)] : this.part(part);
      const splits = typeof part !== 'string' && /^(Simple|Parameter|Command)Expansion$/.test(part.type);
      for (const [index, value] of values.entries()) {
        const pieces = !splits ? [value.text] : byLine ? value.text.split('\n').filter(Boolean) : wordsOf(value.text);
        // An empty value that a failure would fill must stay, or `exit $status` would lose it.
        if (pieces.length === 0 && value.faults.size > 0) pieces.push('');
        if (splits && /^\s/.test(value.text)) open = false;
        for (const [at, text] of pieces.entries()) add({ ...value, text }, index > 0 || at > 0);
        if (splits && /\s/.test(value.text.at(-1) ?? '')) open = false;
      }
    }
    return fields.map((field) => joined(field));
  }

  /** One value, or one for each item of an array. */
  private part(part: WordPart): Value[] {
    switch (part.type) {
      case 'Literal':
      case 'SingleQuoted':
      case 'AnsiCQuoted':
        return [known(part.value)];
      case 'DoubleQuoted':
      case 'LocaleString':
        return this.quoted(part.parts);
      case 'SimpleExpansion':
        return part.text === '$@' ? this.items('@') : [this.variable(part.text.slice(1))];
      case 'ParameterExpansion':
        return this.parameter(part);
      case 'CommandExpansion':
        return [this.substitute(part)];
      case 'ProcessSubstitution': {
        const output = this.substitute(part);
        return [{ ...unknown(output.faults), cases: this.state.path && casesOf(output) }];
      }
      case 'ArithmeticExpansion':
        return [this.arithmetic(part.expression)];
      default:
        return [
          guess(part.parts && part.type === 'BraceExpansion' ? this.text({ ...part, value: '' }).text : part.text),
        ];
    }
  }

  private quoted(parts: readonly WordPart[]): Value[] {
    const each = parts.map((part) => this.part(part));
    return each.length === 1 && each[0] ? each[0] : [joined(each.map((values) => joined(values, ' ')))];
  }

  private lookUp(name: string): Value | undefined {
    const { variables, status } = this.state;
    const args = variables.get('@');
    if (name === '?') return status;
    if (name === '*') return args;
    if (name === 'PIPESTATUS') return variables.get(name) ?? arrayOf([status]);
    if (name === '#') return args?.items && { ...known(String(args.items.length)), sure: args.sure };
    if (!/^[1-9]\d*$/.test(name)) return variables.get(name);
    const argument = args?.items && (args.items[Number(name) - 1] ?? known(''));
    return argument && { ...argument, sure: argument.sure && args.sure };
  }

  private variable(name: string): Value {
    const value = this.lookUp(name) ?? guess(`\${${name}}`);
    return value.items?.[0] && name !== '*' ? { ...value.items[0], sure: value.sure } : value;
  }

  private items(name: string): Value[] {
    const value = this.lookUp(name) ?? guess(`\${${name}}`);
    if (value.sure || !value.items) return [...(value.items ?? [value])];
    if (value.items.length === 0) return value.faults.size > 0 ? [value] : [];
    return value.items.map((item) => guess(item.text, union([item.faults, value.faults])));
  }

  private parameter(part: ParameterExpansionPart): Value[] {
    const { parameter: name, operation, prefix } = part;
    const index = part.index && this.text(part.index).text;
    const whole = this.lookUp(name);
    const isList = name === '@' || index === '@' || index === '*';
    if (prefix === '#' && isList && whole?.sure) return [known(String(this.items(name).length))];
    if (prefix === '!' && !index && whole?.sure && !whole.items && /^\w+$/.test(whole.text))
      return this.parameter({ ...part, prefix: undefined, parameter: whole.text });
    if (prefix) {
      const keys = whole?.items?.map(({ text }) => ({ text: /^\[(.*)\]=/.exec(text)?.[1], when: true }));
      const cases = this.state.path && whole && (prefix === '!' ? keys : isList ? asFilled(whole, '0') : undefined);
      return [{ ...unknown(touchedBy(whole ? [whole] : [])), cases }];
    }
    const separator = this.state.variables.get('IFS')?.text.charAt(0);
    if (index === '*' && separator && !operation) return [joined(this.items(name), separator)];
    if (isList && !operation) return this.items(name);
    if (isList && operation?.type === 'Slice' && whole?.items && /^\d+$/.test(operation.offset.text)) {
      const rest = this.items(name).slice(Math.max(0, Number(operation.offset.text) - (name === '@' ? 1 : 0)));
      return /^\d+$/.test(operation.length?.text ?? '') ? rest.slice(0, Number(operation.length?.text)) : rest;
    }

    let value = isList ? joined(this.items(name), ' ') : this.variable(name);
    if (index !== undefined && !isList && whole?.items)
      value = (whole.sure || name === 'PIPESTATUS' ? whole.items[Number(index)] : undefined) ?? {
        ...unknown(whole.faults),
        cases: this.state.path && whole.items.flatMap(casesOf),
      };
    if (!operation) return [value];
    const isSet = whole !== undefined && !/^\$\{\w+\}$/.test(value.text);
    if (operation.type === 'Default' && operation.operator.endsWith('+')) {
      const alternative = this.fields(operation.operand);
      return isSet && value.text !== '' ? alternative : [{ ...value, text: '' }];
    }
    return [this.operate(name, value, isSet, operation)];
  }

  private operate(name: string, value: Value, isSet: boolean, operation: ParameterOperation): Value {
    if (operation.type === 'Default') {
      const fallback = this.text(operation.operand);
      if (operation.operator.endsWith('?') || (isSet && value.text !== '')) return value;
      const sure = isSet && value.sure && fallback.sure && (operation.operator.startsWith(':') || /^\d/.test(name));
      const result = {
        text: fallback.text,
        sure,
        faults: union([value.faults, fallback.faults]),
        cases: this.state.path && !sure ? casesOf(value) : undefined,
      };
      if (operation.operator.endsWith('=')) this.state = withVariable(this.state, name, result);
      return result;
    }
    if (operation.type === 'Remove' && !isUnknown(value.text) && value.text.length < MAX_TRIMMED_TEXT) {
      const pattern = this.text(operation.operand);
      // Quotes make a wildcard literal, and are gone from the text by now.
      const sure = value.sure && !/["'\\$`]/.test(operation.operand.text);
      return { text: trimmed(value.text, operation.operator, pattern.text), sure, faults: touchedBy([value]) };
    }
    forEachChild(operation, (child) => child.type === 'Word' && this.text(child));
    return guess(
      this.state.path ? `$(edit-${fingerprintOf(`${value.text} ${operation.type}`)}…)` : `\${${name}}`,
      touchedBy([value]),
    );
  }

  private substitute(part: Substitution): Value {
    const { script } = part;
    if (!script) return unknown();
    const source = script.source ? { text: script.source, start: placeOf(this.scope, part) } : this.scope.source;
    // The command in `>(…)` reads what is written to it, and not the script's input.
    const stdin = part.text.startsWith('>') ? unknown() : this.scope.stdin;
    const scope = { ...this.scope, source, stdin, redirections: [] };
    const start = { ...this.state, errexit: this.state.errexit && this.state.variables.has('inherit_errexit') };
    const { status, output } = inSubshell(start, scope, (state, inner) => runScript(script, state, inner));
    this.substituted.push(status);
    // One line that is always printed needs no cases.
    const isPlain = output.cases?.length === 1 && output.cases[0]?.text === output.text;
    const cases = isPlain ? undefined : output.cases;
    if (output.text !== unknown().text && output.text !== '') return { ...output, text: output.text.trimEnd(), cases };
    return { ...guess(`$(${/[\w.-]+/.exec(part.text)?.[0] ?? ''}…)`, output.faults), cases };
  }
}
