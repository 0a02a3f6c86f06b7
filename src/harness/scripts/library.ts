// The functions of JavaScript's and Python's libraries that test a pattern, hand a value on, print or exit.
import type { Location } from '../../base/location.ts';
import { allOf, type Condition, not, type Pattern } from '../../patterns/condition.ts';
import {
  booleanOf,
  type Case,
  codeOf,
  contains,
  eachCase,
  isKnown,
  itemsOf,
  listOf,
  literal,
  matches,
  memberOf,
  objectOf,
  truthOf,
  unknown,
  unread,
  type Value,
  where,
} from './values.ts';

export interface Call {
  /** Such as "sys.exit". */
  name: string;
  method?: string;
  self: Value;
  args: Value[];
  keywords: Map<string, Value>;
  at: Location;
}

export interface Effects {
  exit(code: Value | undefined, mayBeCaught: boolean): void;
  print(value: Value, stream: 'stdout' | 'stderr'): void;
  spawn(args: Value[]): void;
  /** The data in the repository's file at a path. */
  read(path: Value): Value | undefined;
  /** Calls a function where it may as well be called later or never. */
  callBack(callback: Value, args: Value[], isOnce?: boolean): Value;
  /** Adds to a list where the script now stands. */
  append(list: Case, items: Value): void;
}

const EXITS = /^(process|sys|os|Deno)\._?exit$|^(exit|quit|SystemExit)$/;
const PRINTS = /^(print|console\.\w+|json\.dump|(process|sys)\.std(out|err)\.write|fs\.writeSync)$/;
const SPAWNS = /^((child_process|subprocess|execa)\.\w+|os\.(system|popen|exec\w+)|Bun\.(spawn\w*|\$))$/;
const READS = /^(readFile(Sync)?|open|read_text|file)$/;
/** These give back their first argument, as far as patterns and answers go. */
const COPIES =
  /^(JSON\.\w+|json\.(dumps|loads?)|yaml\.\w*load|String(\.raw)?|str|int|re\.escape|list|tuple|(frozen)?set|sorted|Set|Array\.from|Object\.freeze|Promise\.resolve|asyncio\.run)$/;
/** The same for what they are called on. */
const COPYING_METHODS =
  /^(to(Lower|Upper)Case|lower|upper|casefold|trim|[lr]?strip|toString|read(lines)?|splitlines|split|slice|sort|copy|flat|encode)$/;
const REGEX_TESTS = /^(test|exec|search|(full)?match|find(all|iter))$/;

const regexOf = (source: Value, flags: string): Value =>
  source.map((one) => {
    const text = /re\.(X|VERBOSE)/.test(flags) ? one.text?.replace(/(?<!\\)(\s+|#.*)/g, '') : one.text;
    return { ...one, text, isRegex: true, ignoresCase: one.ignoresCase || /^[a-z]*i[a-z]*$|re\.I/.test(flags) };
  });

const pythonAnchors = (method = ''): Partial<Pattern> => ({
  anchors: ({ match: '^', fullmatch: '^$' } as const)[method],
});

/** Calls that tell whether a pattern matches. */
function patternTest({
  name,
  method = '',
  self,
  args: [first = [], second = [], third = []],
  keywords,
  at,
}: Call): Value | undefined {
  const found = (patterns: Value, subject: Value, manner: Partial<Pattern> = {}): Value =>
    booleanOf(matches(patterns, subject, manner, at));
  if (name.startsWith('re.') && REGEX_TESTS.test(method))
    return found(regexOf(first, codeOf(keywords.get('flags') ?? third)), second, pythonAnchors(method));
  if (REGEX_TESTS.test(method) && self.some(({ isRegex }) => isRegex)) return found(self, first, pythonAnchors(method));
  if (/^(minimatch|.*fnmatch(case)?|.*\.isMatch)$/.test(name)) return found(second, first, { syntax: 'wildcards' });
  if (!first.some(isKnown) && !self.some(isKnown)) return undefined;
  if (/^match(All)?$/.test(method)) return found(first, self, { syntax: 'regex' });
  if (/^starts[wW]ith$/.test(method)) return found(first, self, { anchors: '^' });
  if (/^ends[wW]ith$/.test(method)) return found(first, self, { anchors: '$' });
  if (/^(includes|has)$/.test(method)) return booleanOf(contains(self, first, at));
  const givesIndex = /^(indexOf|search|find)$/.test(method) && !first.some(({ call }) => call);
  return givesIndex
    ? [
        ...where(contains(self, first, at), [{ when: true, code: 'index', isTruthy: true }]),
        ...where(not(contains(self, first, at)), literal('-1')),
      ]
    : undefined;
}

/** Which items an operation keeps is not read, so each of them now depends on it. */
const someOf = (items: Value[], operation: string, at: Location): Value[] =>
  items.map((item) => where(unread({ when: true, code: operation }, at), item));

export function mayLoseItems(lists: Value, operation: string, at: Location): void {
  for (const { items } of lists) items?.splice(0, items.length, ...someOf(items, operation, at));
}

/** A loop's variable is all of its items at once, so that a test holds of every one is more than is read. */
const ofEvery = (holds: Condition, at: Location): Value =>
  booleanOf(allOf([holds, unread({ when: true, code: 'every' }, at)]));

/** Methods that hand each item to a function. */
function overItems({ method = '', self, args: [callback = []], at }: Call, effects: Effects): Value | undefined {
  if (self.length === 0 || !/^(some|every|find|findIndex|filter|map|flatMap|forEach)$/.test(method)) return undefined;
  if (codeOf(callback) === 'Boolean')
    return listOf([eachCase(itemsOf(self), (one) => where(truthOf([one], at), [one]))]);
  const result = effects.callBack(callback, [itemsOf(self)]);
  if (/map/i.test(method)) return listOf([method === 'map' ? result : itemsOf(result)]);
  const holds = truthOf(result, at);
  if (method === 'filter') return listOf([where(holds, itemsOf(self))]);
  if (method === 'every') return ofEvery(holds, at);
  if (method !== 'find') return booleanOf(holds, ...(method === 'findIndex' ? ['1', '-1'] : []));
  const items = itemsOf(self).map((one) => ({ ...one, isTruthy: true }));
  return [...where(holds, items), ...where(not(holds), literal(''))];
}

function onCollections({ name, method = '', self, args, keywords, at }: Call, effects: Effects): Value | undefined {
  const [first = [], second] = args;
  const entries = (object: Value): Value =>
    eachCase(object, (one) =>
      one.fields ? listOf([...one.fields].map(([key, value]) => listOf([literal(key, one.at), value]))) : [one],
    );
  if (name === 'Object.entries' || method === 'items') return entries(name === 'Object.entries' ? first : self);
  if (method === 'keys') return listOf([itemsOf(first.length > 0 ? first : self)]);
  if (method === 'values') return listOf([memberOf(first.length > 0 ? first : self, [])]);
  if (method === 'get') return memberOf(self, first);
  if (name === 'dict') return objectOf(keywords, at);
  if (name === 'Map') return args.length > 0 ? first : listOf([]);
  if (name === 'map') return second;
  if (name === 'enumerate') return listOf([listOf([unknown('index'), itemsOf(first)])]);
  if (name === 'next') return [...itemsOf(first), ...where(not(truthOf(first, at)), literal(''))];
  if (name === 'any') return booleanOf(truthOf(itemsOf(first), at));
  if (name === 'all') return ofEvery(truthOf(itemsOf(first), at), at);
  if (/^(pop|shift|splice|remove|delete|discard|clear)$/.test(method)) mayLoseItems(self, method, at);
  if (/^(bool|Boolean)$/.test(name)) return booleanOf(truthOf(first, at));
  if (name === 'len') return sizeOf(first, at);
  // Patterns joined by "|" are still those patterns.
  if (method === 'join' && [self, first].some((value) => value[0]?.text === '|'))
    return itemsOf(self[0]?.text === '|' ? first : self);
  if (method === 'join') return [self, first].find((value) => value.some(({ items }) => items));
  if (!/^(push|unshift|append|add|extend)$/.test(method)) return undefined;
  for (const list of self) effects.append(list, method === 'extend' ? itemsOf(first) : args.flat());
  return literal('');
}

export function sizeOf(value: Value, at: Location): Value {
  const isFilled = truthOf(value, at);
  const size = unknown('size', [value]).map((one) => ({ ...one, isTruthy: true }));
  return [...where(isFilled, size), ...where(not(isFilled), literal('0'))];
}

function withEffects({ name, method = name, self, args, keywords }: Call, effects: Effects): Value | undefined {
  const [first = literal('')] = args;
  if (EXITS.test(name))
    effects.exit(codeOf(first).includes('process.exitCode') ? undefined : args[0], name !== 'os._exit');
  else if (PRINTS.test(name)) {
    const target = `${name} ${codeOf(keywords.get('file') ?? (name === 'json.dump' ? (args[1] ?? []) : []))}`;
    if (/stderr|console\.(error|warn)/.test(target) || (name === 'fs.writeSync' && codeOf(first) === '2'))
      effects.print(args.flat(), 'stderr');
    else if (/ $|stdout/.test(target)) effects.print(args.flat(), 'stdout');
  } else if (SPAWNS.test(name)) effects.spawn(args.slice(0, 2));
  else if (READS.test(method)) return effects.read(args.length > 0 ? first : self);
  return undefined;
}

/** The result of calling something that the script does not define. */
export function callLibrary(call: Call, effects: Effects): Value {
  const { name, method = '', self, args, keywords, at } = call;
  const [first = [], second = []] = args;
  if (/^(RegExp|re\.compile)$/.test(name)) return regexOf(first, codeOf(keywords.get('flags') ?? second));
  if (COPIES.test(name) && args.length === 0) return listOf([]);
  if (COPIES.test(name) && first.some(isKnown)) return first;
  if (/^(trim|strip)$/.test(method) && args.length === 0 && self.length > 0) return self;
  if (method === 'slice' && self.some(({ items }) => items)) {
    const bounds = args.map((bound) => Number(codeOf(bound)));
    const sliced = (items: Value[]): Value[] =>
      bounds.some(Number.isNaN) ? someOf(items, method, at) : items.slice(...bounds);
    return self.map((one) => ({ ...one, items: one.items && sliced(one.items) }));
  }
  const isOwn = self.some(isKnown) && !self.some(({ text }) => text === '');
  if (
    isOwn &&
    (COPYING_METHODS.test(method) || (method === 'replace' && first.some(({ text }) => text?.includes('*'))))
  )
    return self;
  const result =
    withEffects(call, effects) ?? patternTest(call) ?? overItems(call, effects) ?? onCollections(call, effects);
  if (result) return result;
  const given = [...args, ...keywords.values()];
  const isOnce = method === 'then' || first[0]?.text === 'end';
  for (const callback of given) effects.callBack(callback, [method === 'then' ? self : unknown('argument')], isOnce);
  return unknown(name, given);
}
