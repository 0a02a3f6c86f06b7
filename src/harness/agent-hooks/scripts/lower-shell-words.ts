import type * as sh from 'unbash';
import { escapeRegex } from '../../../patterns/glob.ts';
import { ARGUMENTS, call, member, name, type Step, text, unknown } from './steps.ts';

export const STATUS = '%status';

/** What lowering a word needs from the script around it. */
export interface WordContext {
  lineAt(offset: number): number;
  capture(script: sh.Script | undefined): Step;
}

function variable(parameter: string): Step {
  if (parameter === '?') return call('%code', [name(STATUS)]);
  if (parameter === '@' || parameter === '*') return call('%given', [name(ARGUMENTS)]);
  return /^\d+$/.test(parameter) ? member(name(ARGUMENTS), parameter) : name(parameter);
}

function expansion({ parameter, prefix, index, operation }: sh.ParameterExpansionPart, context: WordContext): Step {
  const whole = variable(parameter);
  if (prefix === '#') return call('len', [whole]);
  if (index && /^[@*]$/.test(index.text)) return call(prefix === '!' ? '%keys' : '%elements', [whole]);
  const value: Step = index ? { kind: 'member', of: whole, key: lowerWord(index, context) } : whole;
  if (operation?.type === 'Default') return call('%either', [value, lowerWord(operation.operand, context)]);
  if (operation?.type === 'Remove')
    return call('%trim', [value, text(operation.operator), text(operation.operand.value)]);
  return operation?.type === 'Slice' ? unknown(value) : value;
}

type Mode = 'word' | 'regex';

/** In a regex, what is quoted stands for itself and a backslash is kept. */
function lowerPart(part: sh.WordPart, context: WordContext, mode: Mode, quoted = false): Step[] {
  const line = context.lineAt(part.pos);
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      if (mode === 'word') return [text(part.value, line)];
      return [text(quoted || part.type !== 'Literal' ? escapeRegex(part.value) : part.text, line)];
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.flatMap((inner) => lowerPart(inner, context, mode, true));
    case 'SimpleExpansion':
      return [variable(part.text.slice(1))];
    case 'ParameterExpansion':
      return [expansion(part, context)];
    case 'CommandExpansion':
    case 'ProcessSubstitution':
      return [context.capture(part.script)];
    case 'ArithmeticExpansion':
      return [unknown()];
    default:
      return [text(part.text, line)];
  }
}

export function lowerWord(
  word: Pick<sh.Word, 'parts' | 'text' | 'pos'> & { value?: string },
  context: WordContext,
  mode: Mode = 'word',
): Step {
  if (!word.parts) return text(mode === 'word' ? (word.value ?? word.text) : word.text, context.lineAt(word.pos));
  const parts = word.parts.flatMap((part) => lowerPart(part, context, mode));
  return parts.length > 0 ? { kind: 'join', parts } : text('');
}

/** The words of a `for` or an array. An unquoted expansion among them is split. */
export function lowerWords(words: readonly sh.Word[], context: WordContext): Step {
  const entries = words.map((word) => {
    const [, key, value = ''] = /^\[(.+?)\]=(.*)$/s.exec(word.value) ?? [];
    const line = context.lineAt(word.pos);
    if (key !== undefined) return { key: text(key, line), value: text(value, line) };
    const step = lowerWord(word, context);
    return word.text.startsWith('$') ? { value: call('%words', [step]), spread: true } : { value: step };
  });
  return { kind: 'record', entries };
}
