// The small language into which shell, JavaScript and Python are lowered, so that one walk can say what a hook's script
// refuses. Every step has a value. Builtins that no script can name start with `%`.

export type PatternSyntax = 'plain' | 'regex' | 'basic' | 'glob';

export type Step =
  /** Any literal. Null and its kin are empty. */
  | { kind: 'text'; text: string; line?: number; isRegex?: boolean; ignoresCase?: boolean }
  /** Something that is not modelled, computed from these. */
  | { kind: 'unknown'; of: Step[] }
  | { kind: 'name'; name: string }
  | { kind: 'join'; parts: Step[] }
  /** A list, or with keys a dictionary. */
  | { kind: 'record'; entries: { key?: Step; value: Step; spread?: boolean }[] }
  | { kind: 'member'; of: Step; key: Step }
  | { kind: 'match'; subject: Step; pattern: Step; syntax: PatternSyntax | 'equal'; ignoresCase?: boolean }
  | { kind: 'not'; of: Step }
  | { kind: 'and' | 'or'; left: Step; right: Step; test?: Test }
  | { kind: 'branch'; condition: Step; ifSo: Step; ifNot: Step; test?: Test }
  | { kind: 'attempt'; body: Step; rescue: Step; test: Test }
  /** A function with no scope of its own. */
  | { kind: 'inline'; body: Step }
  | { kind: 'block'; steps: Step[] }
  /** Binds ITEM to the elements of `over`. */
  | { kind: 'loop'; over: Step; body: Step }
  | { kind: 'set'; name: string; value: Step; local?: boolean; adds?: boolean }
  /** Its arguments are the list ARGUMENTS. */
  | { kind: 'function'; body: Step }
  /** `name` is the callee as written, such as process.exit. */
  | { kind: 'call'; callee: Step; name: string; args: Step[]; line?: number }
  | { kind: 'leave'; scope: 'loop' | 'function' | 'process'; value: Step; line?: number };

/** A condition as its author wrote it. */
export interface Test {
  source: string;
  line: number;
}

export interface Program {
  body: Step;
  /** Set when the script's own language would reject it. */
  error?: { message: string; line: number };
}

export const ITEM = '%item';
export const ARGUMENTS = '%arguments';
export const EXPORTS = '%exports';

export const text = (value: string, line?: number): Step => ({ kind: 'text', text: value, line });
export const unknown = (...of: Step[]): Step => ({ kind: 'unknown', of });
export const name = (variable: string): Step => ({ kind: 'name', name: variable });
export const not = (of: Step): Step => ({ kind: 'not', of });
export const block = (steps: Step[]): Step => ({ kind: 'block', steps });
export const list = (items: Step[]): Step => ({ kind: 'record', entries: items.map((value) => ({ value })) });
export const member = (of: Step, key: string | number): Step => ({ kind: 'member', of, key: text(`${key}`) });
export const set = (variable: string, value: Step, local = false): Step => ({
  kind: 'set',
  name: variable,
  value,
  local,
});
export const call = (callee: string, args: Step[], line?: number): Step => ({
  kind: 'call',
  callee: name(callee),
  name: callee,
  args,
  line,
});
export const branch = (condition: Step, ifSo: Step, ifNot = block([]), test?: Test): Step => ({
  kind: 'branch',
  condition,
  ifSo,
  ifNot,
  test,
});

/** Tries each arm in turn. */
export const firstOf = (arms: { condition: Step; body: Step; test?: Test }[], otherwise = block([])): Step =>
  arms.reduceRight((rest, { condition, body, test }) => branch(condition, body, rest, test), otherwise);

/** A body, or else what runs if it fails. */
export const attempt = (body: Step, rescue: Step | undefined, line: number): Step =>
  rescue ? { kind: 'attempt', body, rescue, test: { source: 'an error', line } } : body;

/** A step that a builtin runs in a way of its own, such as in a subshell. */
export const within = (builtin: string, body: Step): Step => call(builtin, [{ kind: 'inline', body }]);

/** A comparison in any of the three languages. Against 0 or 1, an order is a test for "is there any?". */
export function comparison(operator: string, left: Step, right: Step): Step {
  const equal: Step = { kind: 'match', subject: left, pattern: right, syntax: 'equal' };
  if (/^(={1,3}|is|-eq)$/.test(operator)) return equal;
  if (/^(!==?|is not|-ne)$/.test(operator)) return not(equal);
  const countsAny = right.kind === 'text' && /^(-1|0|1)$/.test(right.text);
  if (countsAny && /^(>=?|-g[te])$/.test(operator)) return unknown(left);
  return countsAny && /^(<=?|-l[te])$/.test(operator) ? not(unknown(left)) : unknown(left, right);
}

/** The names that a step may assign. */
export function assignedIn(step: unknown): string[] {
  if (typeof step !== 'object' || step === null) return [];
  const inner = Object.values(step).flatMap(assignedIn);
  return (step as Step).kind === 'set' ? [(step as { name: string }).name, ...inner] : inner;
}

/** Lowers with a parser's own recursion, which nesting can overflow. */
export function loweredBy(lower: () => Program): Program {
  try {
    return lower();
  } catch (error) {
    if (error instanceof RangeError) return { body: call('%blind', []) };
    throw error;
  }
}
