// Regular expressions from a repository, in the dialects of JavaScript, Python, PCRE and POSIX. They are parsed and
// simulated, never handed to the backtracking engine, so that no pattern can hang the guard.
import { HOLE, type Pattern } from './condition.ts';
import { escapeRegex } from './glob.ts';

export type Term =
  /** One character out of a set; `sample` is a member. */
  | { kind: 'character'; set: string; sample: string }
  | { kind: 'choice'; branches: Term[][] }
  | { kind: 'repeat'; term: Term; min: number; max: number }
  | { kind: 'edge'; edge: '^' | '$' | 'b' | 'B' }
  | { kind: 'look'; term: Term; behind: boolean; negated: boolean };

const MAX_DEPTH = 32;
const MAX_COUNT = 64;
const POSIX_CLASSES: Record<string, string> = {
  space: '\\s',
  blank: ' \\t',
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  digit: '0-9',
  xdigit: '0-9a-fA-F',
  upper: 'A-Z',
  lower: 'a-z',
  punct: '!-/:-@\\[-`{-~',
};
const EDGES: Record<string, '^' | '$' | 'b' | 'B'> = { b: 'b', B: 'B', '<': 'b', '>': 'b', A: '^', Z: '$', z: '$' };
const TOKEN = new RegExp(
  [
    String.raw`\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|[^])`,
    String.raw`\[\^?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\\?\]`,
    String.raw`\(\?[a-zA-Z]+\)`,
    String.raw`\((?:\?(?:<?[=!]|P?<\w+>|[a-zA-Z-]*:|>))?`,
    String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})[?+]?`,
    '[^]',
  ].join('|'),
  'g',
);

const literal = (char: string): Term => ({ kind: 'character', set: char.replace(/[^\w\s]/, '\\$&'), sample: char });

/** A space comes first, so that what may stand between two words is sampled as a gap. */
function oneOf(set: string): Term {
  try {
    const regex = new RegExp(set);
    return { kind: 'character', set, sample: [...` x0X/-_.;&|'"=:\n\t${set}`].find((char) => regex.test(char)) ?? '' };
  } catch {
    return { kind: 'character', set: '[^]', sample: ' ' };
  }
}

function atom(token: string): Term {
  if (token === '^' || token === '$') return { kind: 'edge', edge: token };
  if (token === '.') return oneOf('[^]');
  if (token.length === 1) return literal(token);
  if (token.startsWith('[')) {
    const classes = token.replace(/\[:(\w+):\]/g, (_, name: string) => POSIX_CLASSES[name] ?? '\\S');
    return oneOf(classes.replace(/^(\[\^?)\]/, '$1\\]'));
  }
  const escaped = token.slice(1);
  const edge = EDGES[escaped];
  if (edge) return { kind: 'edge', edge };
  return /^([sSdDwWntr]|[xu]..+)$/.test(escaped) ? oneOf(token) : literal(escaped);
}

function repeated(term: Term, token: string): Term {
  const [min = '', max = min] = ({ '*': '0,', '+': '1,', '?': '0,1' }[token.charAt(0)] ?? token)
    .replace(/[^\d,]/g, '')
    .split(',');
  return { kind: 'repeat', term, min: Math.min(Number(min), MAX_COUNT), max: max === '' ? Infinity : Number(max) };
}

function grouped(opening: string, branches: Term[][]): Term {
  const term: Term = { kind: 'choice', branches };
  if (!/[=!]$/.test(opening)) return term;
  return { kind: 'look', term, behind: opening.includes('<'), negated: opening.endsWith('!') };
}

/** Undefined when its brackets do not pair, or nest too deep. */
export function parseRegex(source: string): Term | undefined {
  const open = [{ opening: '', branches: [[]] as Term[][] }];
  for (const token of source.match(TOKEN) ?? []) {
    const group = open.at(-1);
    const terms = group?.branches.at(-1);
    if (!group || !terms || open.length > MAX_DEPTH) return undefined;
    const last = terms.at(-1);
    if (token === '|') group.branches.push([]);
    else if (token === ')') {
      open.pop();
      open.at(-1)?.branches.at(-1)?.push(grouped(group.opening, group.branches));
    } else if (token.startsWith('(')) {
      if (!token.endsWith(')')) open.push({ opening: token, branches: [[]] });
    } else if (!/^([*+?]|\{\d)/.test(token)) terms.push(atom(token));
    else if (last && last.kind !== 'repeat') terms[terms.length - 1] = repeated(last, token);
  }
  return open.length === 1 && open[0] ? grouped('', open[0].branches) : undefined;
}

/** A basic regex, as plain grep and sed take it, in the extended syntax. */
export const fromBasicRegex = (source: string): string =>
  source.replace(/\\[\s\S]|[|(){}+?]/g, (token) =>
    token.length === 1 ? `\\${token}` : /[|(){}+?]/.test(token) ? token.charAt(1) : token,
  );

/** A regex for texts in which `*` stands for anything and `?` for one character. */
export const fromWildcards = (pattern: string): string =>
  `^${pattern.replace(/\*+|[\\^$.+?()[\]{}|]/g, (token) => (token.startsWith('*') ? '.*' : token === '?' ? '.' : `\\${token}`))}$`;

const SOURCES: Record<Pattern['syntax'], (text: string) => string> = {
  plain: escapeRegex,
  regex: (text) => text,
  'basic-regex': fromBasicRegex,
  wildcards: (text) => fromWildcards(text).replace(/^\^\.\*|\.\*\$$/g, ''),
};

/** A pattern that does not parse stands for its own text. */
export function regexOfPattern({ text, syntax }: Pick<Pattern, 'text' | 'syntax'>): Term {
  const parse = (source: string): Term | undefined => parseRegex(source.replaceAll(HOLE, '.*'));
  return parse(SOURCES[syntax](text)) ?? parse(escapeRegex(text)) ?? grouped('', []);
}

/** How many terms it has, which bounds the work of trying it on one character. */
export function sizeOf(term: Term): number {
  if (term.kind === 'choice') return term.branches.flat().reduce((size, one) => size + sizeOf(one), 1);
  return 'term' in term ? 1 + sizeOf(term.term) : 1;
}

/** Whether the regex matches anywhere in a short text, in polynomial time. */
export function regexMatches(regex: Term, text: string, ignoreCase = false): boolean {
  const known = new Map<Term, Map<number, number[]>>();
  const everywhere = Array.from({ length: text.length + 1 }, (_, index) => index);
  const step = (term: Term, starts: number[]): number[] => [...new Set(starts.flatMap((at) => endsOf(term, at)))];

  function endsOf(term: Term, at: number): number[] {
    if (term.kind === 'character')
      return at < text.length && holds(term.set, text.charAt(at), ignoreCase) ? [at + 1] : [];
    const ends = known.get(term) ?? new Map<number, number[]>();
    known.set(term, ends);
    if (!ends.has(at)) ends.set(at, simulate(term, at));
    return ends.get(at) ?? [];
  }

  function simulate(term: Exclude<Term, { kind: 'character' }>, at: number): number[] {
    if (term.kind === 'edge') return isAtEdge(term.edge, text, at) ? [at] : [];
    if (term.kind === 'choice')
      return term.branches.flatMap((terms) => terms.reduce((from, one) => step(one, from), [at]));
    if (term.kind === 'look') {
      const found = term.behind ? step(term.term, everywhere).includes(at) : endsOf(term.term, at).length > 0;
      return found === term.negated ? [] : [at];
    }
    let fresh = [at];
    for (let count = 0; count < term.min; count += 1) fresh = step(term.term, fresh);
    const reached = new Set(fresh);
    for (let count = term.min; count < term.max && fresh.length > 0; count += 1) {
      fresh = step(term.term, fresh).filter((end) => !reached.has(end));
      for (const end of fresh) reached.add(end);
    }
    return [...reached];
  }

  return step(regex, everywhere).length > 0;
}

const sets = new Map<string, RegExp>();

function holds(set: string, char: string, ignoreCase: boolean): boolean {
  const regex = sets.get(set) ?? new RegExp(set);
  sets.set(set, regex);
  return regex.test(char) || (ignoreCase && (regex.test(char.toLowerCase()) || regex.test(char.toUpperCase())));
}

function isAtEdge(edge: string, text: string, at: number): boolean {
  if (edge === '^' || edge === '$') return at === (edge === '^' ? 0 : text.length);
  return (/\w/.test(text.charAt(at - 1)) !== /\w/.test(text.charAt(at))) === (edge === 'b');
}

/** As `regexMatches`, from the source. One that does not parse matches nothing. */
export function sourceMatches(source: string, text: string, ignoreCase = false): boolean {
  const regex = parseRegex(source);
  return regex !== undefined && regexMatches(regex, text, ignoreCase);
}

const MAX_SAMPLE = 200;

/** Short texts that the regex matches: one at least for each of its alternatives. */
export function samplesOf(term: Term): string[] {
  if (term.kind === 'character') return [term.sample];
  if (term.kind === 'choice') return [...new Set(term.branches.flatMap(samplesInTurn))];
  if (term.kind !== 'repeat') return [''];
  const once = samplesOf(term.term);
  if (term.min > 0) return once.map((sample) => sample.repeat(term.min).slice(0, MAX_SAMPLE));
  // A gap keeps the words on its two sides apart. An optional group of words is an alternative of its own.
  return term.term.kind === 'choice' ? ['', ...once] : [once[0] === ' ' ? ' ' : ''];
}

/** Varies one term at a time, so that the number of samples is a sum and not a product. */
function samplesInTurn(terms: Term[]): string[] {
  const choices = terms.slice(0, MAX_SAMPLE).map(samplesOf);
  const usual = choices.map((samples) => samples[0] ?? '');
  const varied = choices.flatMap((samples, index) => samples.slice(1).map((sample) => usual.with(index, sample)));
  return [usual, ...varied].map((parts) => parts.join('').slice(0, MAX_SAMPLE));
}
