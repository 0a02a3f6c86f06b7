// When a script reaches a line, in terms of the patterns that it tests. Any other test is known only by its fingerprint.
import type { Location } from '../base/location.ts';

/** Stands in a text for a part that is computed. */
export const HOLE = '\0';

export interface Pattern extends Location {
  /** As written, or as put together from its parts. */
  text: string;
  syntax: 'plain' | 'regex' | 'basic-regex' | 'wildcards';
  /** The ends of the input to which the test ties it. */
  anchors?: '^' | '$' | '^$';
  ignoresCase?: boolean;
  /** A fingerprint of the code that computes what it is tried on. */
  subject: string;
}

export interface UnreadTest extends Location {
  /** A fingerprint of the test, and of the code that computes its operands. */
  code: string;
  /** The environment variable or the marker file that it looks at. */
  reads?: string;
  /** It is whether a command succeeds that judges nothing, such as `mkdir` or `npm install`. */
  isChore?: boolean;
}

/** One way to an exit: each of its tests must hold, and a test holds if one of its patterns matches. */
export type Way = Pattern[][];

/** A condition sorted by kind of test. What `isRequired` is the same on every way. */
export interface Summary {
  /** A way with no tests depends on `unread` and `exceptions` alone. */
  ways: Way[];
  /** Patterns that lead past the exit. */
  exceptions: (Pattern & { isRequired: boolean })[];
  /** The other tests, each with the result that leads to the exit. */
  unread: (UnreadTest & { holds: boolean; isRequired: boolean })[];
}

export type Condition =
  | boolean
  | { is: 'all' | 'any'; of: readonly Condition[] }
  /** `passed` is what holds after branches of which some ended the script. */
  | { is: 'not' | 'passed'; of: Condition }
  /** It holds by `yes` and fails by `no`. Negating `yes` would give ways that contradict themselves. */
  | { is: 'split'; yes: Condition; no: Condition }
  | { is: 'match'; pattern: Pattern }
  | { is: 'unread'; test: UnreadTest }
  /** When another script exits. */
  | { is: 'summary'; of: Summary };

function combined(is: 'all' | 'any', conditions: readonly Condition[]): Condition {
  const neutral = is === 'all';
  if (conditions.includes(!neutral)) return !neutral;
  const of = [...new Set(conditions)].filter((one) => one !== neutral);
  return of.length > 1 ? { is, of } : (of[0] ?? neutral);
}

export const allOf = (conditions: readonly Condition[]): Condition => combined('all', conditions);
export const anyOf = (conditions: readonly Condition[]): Condition => combined('any', conditions);

export function not(condition: Condition): Condition {
  if (typeof condition === 'boolean') return !condition;
  return condition.is === 'not' ? condition.of : { is: 'not', of: condition };
}

/** When a test holds of a value that is one thing or another, each `when` some condition holds. */
export function acrossCases(cases: readonly { when: Condition; holds: Condition }[]): Condition {
  const yes = anyOf(cases.map(({ when, holds }) => allOf([when, holds])));
  const no = anyOf(cases.map(({ when, holds }) => allOf([when, not(holds)])));
  return typeof yes === 'boolean' || typeof no === 'boolean' || not(yes) === no || not(no) === yes
    ? yes
    : { is: 'split', yes, no };
}

/** The conditions that lead to a line, outermost first. */
export type Path = readonly Condition[];

export function sharedLength(first: Path, second: Path): number {
  const index = first.findIndex((condition, at) => condition !== second[at]);
  return index === -1 ? first.length : index;
}

/** What `path` asks for beyond `start`. */
export const beyond = (path: Path, start: Path): Condition => allOf(path.slice(sharedLength(path, start)));

/** The path after two branches meet again. */
export function joinPaths(first: Path, second: Path): Path {
  const shared = first.slice(0, sharedLength(first, second));
  const [a, b] = [beyond(first, shared), beyond(second, shared)];
  const either = not(a) === b || not(b) === a || anyOf([a, b]);
  return either === true ? shared : [...shared, { is: 'passed', of: either }];
}

/** Compared with flags, counts, types and separators; never with what an agent is about to do. */
const NO_PATTERN =
  /^.?$|^\\[sSwWd][*+]?$|^[\s\d.\0*-]*$|^(true|false|null|undefined|string|object|number|boolean|function|__main__)$/is;

export function matching(pattern: Pattern): Condition {
  const { text, subject, path, line } = pattern;
  if (!NO_PATTERN.test(text)) return { is: 'match', pattern };
  return { is: 'unread', test: { code: fingerprintOf(`${subject} ${text}`), path, line } };
}

/** The fingerprint of the test whether a pattern's subject is empty. */
export const emptinessOf = (subject: string): string => fingerprintOf(`empty ${subject}`);

/** Stands for any error that a script does not bring about itself. */
export const ON_ERROR = 'error';

/** FNV-1a. The agent gate loads this module, and node:crypto would slow down its every call. */
export function fingerprintOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
