// The JSON in which a hook answers an agent, as an object or as text.
import { allOf, type Condition, HOLE } from '../../patterns/condition.ts';
import type { Value } from './values.ts';

export type Answer = 'deny' | 'ask' | 'allow';

interface Answered {
  answer: Answer;
  /** The key that holds the answer, and then the others of the same JSON. */
  keys: string[];
  /** That key's value. */
  word: string;
  when: Condition;
}

const DECISION_KEY = /^(permissionDecision|permission|decision|behavior)$/;
const ANSWERS = new Map<string, Answer>([
  ['deny', 'deny'],
  ['block', 'deny'],
  ['ask', 'ask'],
  ['force_ask', 'ask'],
  ['allow', 'allow'],
  ['approve', 'allow'],
]);
/** In JSON, in a jq filter, or in code that builds either. */
const FIELD = /(\w+)\\?["']?\s*[:=]\s*(?=\\?["']?([$\w\0]*))/g;
const MAX_NESTING = 4;

export function answerOf(key: string, word: string): Answer | undefined {
  if (DECISION_KEY.test(key)) return ANSWERS.get(word);
  const refuses =
    /^(continue false|cancel true)$/.test(`${key} ${word}`) || (key === 'followup_message' && word !== '');
  return refuses ? 'deny' : undefined;
}

interface Field {
  key: string;
  word: string;
  when: Condition;
}

function fieldsIn(value: Value, depth = 0): Field[] {
  return value.flatMap(({ text = '', fields = new Map<string, Value>(), when }) => {
    const written =
      depth === 0 ? [...text.matchAll(FIELD)].map(([, key = '', word = '']) => ({ key, word, when: true })) : [];
    const held = [...(depth < MAX_NESTING ? fields : [])].flatMap(([key, inner]) => [
      ...inner.map((one) => ({ key, word: one.text ?? HOLE, when: one.when })),
      ...fieldsIn(inner, depth + 1),
    ]);
    return [...written, ...held].map((one) => ({ ...one, when: allOf([when, one.when]) }));
  });
}

export const keysIn = (printed: Value): string[] => [...new Set(fieldsIn(printed).map(({ key }) => key))];

export const answersIn = (printed: Value): Answered[] =>
  printed.flatMap((one) =>
    fieldsIn([one]).flatMap(({ key, word, when }) => {
      const answer = answerOf(key, word);
      return answer
        ? { answer, word: word.replaceAll(HOLE, 'x'), keys: [...new Set([key, ...keysIn([one])])], when }
        : [];
    }),
  );
