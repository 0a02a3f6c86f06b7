// What a hook refuses, as short texts that its patterns match. Two patterns are compared by trying one on the other's.
import { memoizedByObjects } from '../../base/memoized.ts';
import { fromEveryAgent, roleOf } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { seesTool } from '../../harness/agent-hooks/matcher.ts';
import type { Refusal } from '../../harness/agent-hooks/refusals.ts';
import { patternKey } from '../../harness/scripts/exits.ts';
import type { Pattern } from '../../patterns/condition.ts';
import { regexOfPattern, samplesOf, type Term } from '../../patterns/regex.ts';

export interface Sample {
  text: string;
  /** The same for two spellings of one thing. */
  key: string;
  pattern: Pattern;
  regex: Term;
}

/** One way to be refused: a sample of each test must match. */
export interface Rule {
  refusal: Refusal;
  tests: Sample[][];
  /** The tools to which the script confines it. */
  tools?: string[];
}

const SEPARATORS = /^[\s;&|(`'"$]+|[\s;&|)`'"]+$/g;

/** A sample as one would type it. */
export const typed = (text: string): string => (text.replace(SEPARATORS, '') || text).replace(/\s+/g, ' ');

/** Without the fillers that stand for "any character". */
export const wordsIn = (text: string): string[] =>
  (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !/^(x+|0+)$/.test(word));

export function samplesFor(pattern: Pattern): Sample[] {
  const regex = regexOfPattern(pattern);
  return samplesOf(regex).flatMap((text) =>
    text.trim() === '' ? [] : { text, key: typed(text).replaceAll(' ', '').toLowerCase(), pattern, regex },
  );
}

/** One script may serve several agents. */
export const TOOL_NAMES = new Set(fromEveryAgent(({ hooks }) => Object.keys(hooks?.tools ?? {})));

/** A script tells its calls apart by these. A name in small letters, such as "grep", may be a command. */
export const namesToolOrEvent = (agent: string, text: string): boolean =>
  text === 'MultiEdit' || (/[A-Z_]/.test(text) && (TOOL_NAMES.has(text) || roleOf(agent, text) !== undefined));

function ruleOf(hook: AgentHook, refusal: Refusal, all: Sample[][]): Rule[] {
  const naming = all.filter((test) => test.some(({ text }) => namesToolOrEvent(hook.tool, text)));
  const reached = naming.map((test) =>
    test.filter(({ text }) => text === hook.event || (!roleOf(hook.tool, text) && seesTool(hook, text))),
  );
  if (reached.some((test) => test.length === 0)) return [];
  const tools = reached.findLast((test) => test.every(({ text }) => text !== hook.event))?.map(({ text }) => text);
  return [{ refusal, tools, tests: all.filter((test) => !naming.includes(test)) }];
}

function readRules(hook: AgentHook): Rule[] {
  // After "refuse unless it matches", every later refusal asks for that match. It is no part of them.
  const [refusing, allowed] = [new Set<string>(), new Set<string>()];
  // A shell script's answers are listed after its exits, though they may come first.
  const answered = new Set(hook.refusals.flatMap(({ keys, ways }) => (keys ? ways.flat(2).map(patternKey) : [])));
  return hook.refusals.flatMap((refusal) => {
    const ways = refusal.ways.map((way) =>
      way.filter((test) => !test.every((pattern) => allowed.has(patternKey(pattern)))),
    );
    for (const pattern of ways.flat(2)) refusing.add(patternKey(pattern));
    for (const pattern of refusal.exceptions.filter((one) => refusal.keys || !answered.has(patternKey(one))))
      if (pattern.isRequired && !refusing.has(patternKey(pattern))) allowed.add(patternKey(pattern));
    return ways.flatMap((way) =>
      ruleOf(
        hook,
        refusal,
        way.map((test) => test.flatMap(samplesFor)).filter((test) => test.length > 0),
      ),
    );
  });
}

/** Without those for calls that never reach the hook. A rule with no tests depends on code that is not read. */
export const rulesOf = memoizedByObjects((hook: AgentHook): Rule[] => (hook.force ? readRules(hook) : []));

export const samplesIn = (rules: readonly Rule[]): Sample[] => rules.flatMap(({ tests }) => tests.flat());

export const keysOf = (hook: AgentHook): Set<string> => new Set(samplesIn(rulesOf(hook)).map(({ key }) => key));
