import { ALWAYS, type Condition, either, isAlways, NEVER } from './conditions.ts';
import { isFalsy, merged, tested, truthOf, type Value } from './values.ts';

/** The value of `and` or `or`. The second operand is empty where it is never reached. */
export function combined(kind: 'and' | 'or', first: Value, second: Value): Value {
  const before = truthOf(first);
  const after = second.length > 0 ? truthOf(second) : { yes: NEVER, no: NEVER };
  // Where the first operand alone may decide for no known reason, its patterns say nothing about the outcome.
  const orElse = (sure: Condition, rest: Condition): Condition =>
    isAlways(sure) && kind === 'and' ? ALWAYS : either(sure, rest);
  const truth =
    kind === 'and'
      ? { yes: after.yes, no: orElse(before.no, after.no) }
      : { yes: orElse(before.yes, after.yes), no: after.no };
  const decides = first.filter(
    ({ text, program }) => (kind === 'or') === (text === undefined ? !program : !isFalsy(text)),
  );
  const content = [...decides, ...second].filter(
    (one) => one.text !== undefined || one.fields || one.call || one.program,
  );
  return merged(
    tested(truth),
    content.map((one) => ({ ...one, truth: { yes: NEVER, no: NEVER } })),
  );
}
