// What the standard libraries of JavaScript and Python do to patterns, answers and exit codes. A function is known by
// its last name, since the walk does not know the type of what it is called on.
import { ALWAYS, both, either } from './conditions.ts';
import type { Manner } from './findings.ts';
import type { PatternSyntax } from './steps.ts';
import {
  addTo,
  codeOf,
  concatenated,
  contentsOf,
  derivedFrom,
  elementsOf,
  itemsOf,
  listed,
  literal,
  merged,
  statusOf,
  tested,
  truthOf,
  UNKNOWN,
  under,
  type Value,
  withDefault,
} from './values.ts';
import type { BuiltinCall, Walk } from './walk.ts';

/** Undefined leaves the call to be treated as unknown. */
export type Builtin = (walk: Walk, call: BuiltinCall) => Value | undefined;

const isRegex = (value: Value = []): boolean => value.some((one) => one.isRegex);
const isCollection = (value: Value = []): boolean => value.some(({ fields }) => fields);
const isCallable = (value: Value = []): boolean => value.some(({ call }) => call);
const MODULE = /^(re|regex|json|JSON|yaml|YAML|toml|tomllib|Object|Array|Promise|path|posixpath|os\.path|shlex)\.\w+$/;

/** What a call works on: its receiver, or its first argument if it is a function of a module. */
const subjectOf = ({ name, receiver, args }: BuiltinCall): Value =>
  receiver && !MODULE.test(name) ? receiver : (args[0] ?? UNKNOWN);

const matching = (walk: Walk, pattern: Value = [], syntax: PatternSyntax = 'plain', manner?: Manner): Value =>
  tested(walk.findings.match(itemsOf(pattern), syntax, manner));

/** Among the arguments after a regex: JavaScript's "i", or Python's re.I. */
const hasCaseFlag = ([, ...others]: Value[]): boolean =>
  contentsOf(others.flat()).some(({ text = '' }) => /^[gmsu\0]*i[gmsu\0]*$/.test(text));

/** The first argument, without the spacing and comments of Python's verbose form. */
function regexesIn([first = UNKNOWN]: Value[]): Value {
  const compact = (text: string): string =>
    text.replace(/\\.|\[(?:\\.|[^\]\\])*\]|#.*|\s/g, (token) => (/^[#\s]/.test(token) ? '' : token));
  return itemsOf(first).map((one) =>
    one.text && /\n\s|^\(\?x/.test(one.text) ? { ...one, text: compact(one.text) } : one,
  );
}

const search: Builtin = (walk, { name, receiver, args }) => {
  const ofString = receiver && !MODULE.test(name) && !isRegex(receiver);
  const isGlob = ofString && args[0]?.some(({ text, isRegex }) => !isRegex && /^\*|\*\*/.test(text ?? ''));
  const isPython = !ofString && /\b(full)?match$/.test(name);
  const anchors = isPython ? (name.endsWith('fullmatch') ? '^$' : '^') : undefined;
  const manner = { anchors, ignoresCase: hasCaseFlag(args) } as const;
  return matching(walk, isRegex(receiver) ? receiver : regexesIn(args), isGlob ? 'glob' : 'regex', manner);
};

const contains: Builtin = (walk, { receiver = [], args: [part = []] }) =>
  isCollection(receiver) ? tested(walk.findings.equal(part, merged(itemsOf(receiver)))) : matching(walk, part);

/** Calls a callback once, with every element at a time. */
function applied(walk: Walk, { receiver, args }: BuiltinCall): { items: Value; result: Value } {
  const items = receiver ? elementsOf(receiver) : itemsOf(args[1] ?? UNKNOWN);
  return { items, result: isCallable(args[0]) ? walk.aside(() => walk.invoke(args[0] ?? [], [items])) : items };
}

const select: Builtin = (walk, call) => {
  if (!isCallable(call.args[0]))
    return call.name.endsWith('filter') ? (call.receiver ?? call.args[1]) : contains(walk, call);
  const { items, result } = applied(walk, call);
  const { yes } = truthOf(result);
  const chosen = items.map((one) => ({ ...one, when: both(yes, one.when), truth: { yes: ALWAYS, no: [] } }));
  return merged(chosen, literal(''));
};

const anyOf: Builtin = (walk, call) => {
  const { yes, no } = truthOf(call.receiver ? applied(walk, call).result : elementsOf(call.args[0] ?? []));
  return tested({ yes: yes.length > 0 ? yes : ALWAYS, no: either(no, ALWAYS) });
};

const add: Builtin = (walk, { name, receiver = [], args }) => {
  for (const arg of args)
    addTo(receiver, undefined, under(walk.path, /extend|update/.test(name) ? elementsOf(arg) : arg));
  if (!isCollection(receiver)) walk.findings.escape(args);
  walk.noteEffect();
  return UNKNOWN;
};

const asPath: Builtin = (_walk, { args }) => concatenated(args.flatMap((part) => [literal('/'), part]).slice(1));

/** A list that is joined stands for its elements, as the alternatives of a regex do. */
const join: Builtin = (walk, call) => {
  const items = [call.receiver, call.args[0]].find(isCollection);
  return items ? itemsOf(items) : call.args.length > 1 ? asPath(walk, call) : subjectOf(call);
};

const split: Builtin = (_walk, call) => {
  const separator = call.args.at(-1)?.[0]?.text || /\s+/;
  return subjectOf(call).flatMap((one) =>
    one.text ? under(one.when, listed(one.text.split(separator).map((part) => literal(part, one.at)))) : [one],
  );
};

const pairs: Builtin = (_walk, call) =>
  listed(subjectOf(call).map((one) => listed([one.keys?.length ? one.keys : UNKNOWN, elementsOf([one])])));

/** What Python and Node.js give back for a process that has ended. */
export const processResult = (status: Value): Value => [
  { when: ALWAYS, fields: new Map(['status', 'returncode', 'exitCode'].map((key) => [key, codeOf(status)])) },
];

const BY_NAMES: Record<string, Builtin> = {
  'exit _exit SystemExit quit': (walk, { args, at }) => walk.exit(statusOf(args[0] ?? literal('0')), at),
  'match search matchAll fullmatch findall finditer': search,
  test: (walk, { receiver }) => matching(walk, receiver, 'regex'),
  'includes has indexOf count': contains,
  'startsWith startswith': (walk, { args }) => matching(walk, args[0], 'plain', { anchors: '^' }),
  'endsWith endswith': (walk, { args }) => matching(walk, args[0], 'plain', { anchors: '$' }),
  getenv: (walk, { args: [name = [], usual = []] }) =>
    withDefault(
      walk.findings.surroundings.variable(name[0]?.text ?? ''),
      usual.filter(({ text }) => text),
    ),
  'exists existsSync isfile is_file': (walk, { args, receiver = [] }) =>
    walk.findings.surroundings.marker(args[0] ?? receiver),
  '%exists': (walk, { args }) => walk.findings.surroundings.marker(args[0] ?? []) ?? derivedFrom([]),
  'fnmatch fnmatchcase minimatch isMatch': (walk, { args }) => matching(walk, args[1], 'glob'),
  intersection: (walk, { receiver = [], args }) =>
    matching(
      walk,
      merged(receiver, ...args).filter(({ fields }) => fields),
    ),
  'RegExp compile': (_walk, { args }) =>
    regexesIn(args).map((one) => ({
      ...one,
      isRegex: one.text !== undefined,
      ignoresCase: one.ignoresCase || hasCaseFlag(args),
    })),
  'some any every all': anyOf,
  'find findLast findIndex filter': select,
  'map flatMap forEach': (walk, call) => listed([applied(walk, call).result]),
  next: (_walk, { args: [items = [], otherwise = []] }) => merged(elementsOf(items), otherwise),
  'push append add extend unshift insert update': add,
  concat: (_walk, { receiver = [], args }) => listed([receiver, ...args].map(elementsOf)),
  join,
  'Path joinpath': asPath,
  resolve: (walk, call) => (call.args.length > 1 ? asPath(walk, call) : (call.args[0] ?? call.receiver)),
  with_name: (_walk, { args }) => concatenated([UNKNOWN, literal('/'), args[0] ?? UNKNOWN]),
  'split splitlines': split,
  'items entries': pairs,
  enumerate: (_walk, { args }) => listed([listed([UNKNOWN, itemsOf(args[0] ?? UNKNOWN)])]),
  keys: (_walk, call) => listed([itemsOf(subjectOf(call))]),
  values: (_walk, call) => listed([elementsOf(subjectOf(call))]),
  get: (walk, { receiver = UNKNOWN, args: [key = [], otherwise = []] }) =>
    withDefault(
      walk.member(receiver, key),
      otherwise.filter(({ text, fields }) => text || fields?.size),
    ),
  'len bool Boolean': (_walk, { args }) => tested(truthOf(args[0] ?? [])),
  'then finally': (walk, { receiver = UNKNOWN, args }) => walk.invoke(args[0] ?? [], [receiver]),
  format: (_walk, { receiver }) => receiver,
  'Set Map set frozenset tuple list dict sorted reversed freeze from String str URL fileURLToPath escape': (
    _walk,
    { args },
  ) => args[0] ?? listed([]),
  'lower upper casefold toLowerCase toUpperCase trim strip rstrip lstrip replace replaceAll slice flat sort toString': (
    _walk,
    call,
  ) => subjectOf(call),
  'stringify dumps parse loads load safe_load read readlines text json': (_walk, call) => subjectOf(call),
  '%nothing': () => [],
  '%keywords': (_walk, { args }) => args[0]?.map((one) => ({ ...one, isKeywords: true })),
  '%parameter': (_walk, { args: [given = [], position = [], key = [], usual = []] }) => {
    const all = given[0]?.fields ?? new Map<string, Value>();
    const byKeyword = all.get(`${all.size - 1}`)?.[0];
    const named = byKeyword?.isKeywords ? byKeyword.fields?.get(key[0]?.text ?? '') : undefined;
    const placed = all.get(position[0]?.text ?? '');
    return named ?? (placed && !placed[0]?.isKeywords ? placed : usual);
  },
  '%throw': (walk, { at }) => walk.throw(at),
  '%exitCode': (walk, { args }) => {
    walk.endWith(statusOf(args[0] ?? []));
    return UNKNOWN;
  },
  '%either': (_walk, { args: [first = [], second = []] }) =>
    withDefault(
      first,
      second.filter(({ text }) => text !== ''),
    ),
  '%contains': (walk, call) => contains(walk, { ...call, receiver: call.args[1] }),
  '%plus': (_walk, { args }) => (args.some(isCollection) ? listed(args.map(elementsOf)) : concatenated(args)),
  '%store': (walk, { args: [target = [], key = [], value = []] }) => {
    addTo(target, key[0]?.text, under(walk.path, value));
    walk.findings.answerInField(key[0]?.text ?? '', value, walk.path);
    if (!isCollection(target)) walk.findings.escape([value]);
    walk.noteEffect();
    return value;
  },
};

/** A function that is handed to something unknown is taken to be called. */
function unknownCall(walk: Walk, { receiver = [], args }: BuiltinCall): Value {
  walk.findings.escape([receiver, ...args]);
  walk.findings.complains ||= args.flat().some(({ text = '' }) => /\w:? [\w\0]/.test(text));
  for (const callback of args.filter(isCallable))
    walk.aside(() => walk.invoke(callback, [merged(elementsOf(receiver), UNKNOWN)]));
  return derivedFrom([receiver, ...args]);
}

export function libraryWith(others: Record<string, Builtin>): (walk: Walk, call: BuiltinCall) => Value {
  const all = Object.entries({ ...BY_NAMES, ...others });
  const byName = new Map(all.flatMap(([names, builtin]) => names.split(' ').map((name) => [name, builtin])));
  return (walk, call) => byName.get(call.name.replace(/.*\./s, ''))?.(walk, call) ?? unknownCall(walk, call);
}
