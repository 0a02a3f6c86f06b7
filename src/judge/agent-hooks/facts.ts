// A hook as facts: one for each thing about it that can be lost.

import { groupBy } from '../../base/group-by.ts';
import { memoizedByObjects } from '../../base/memoized.ts';
import { agentNamed, hookRulesOf } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../harness/agent-hooks/matcher.ts';
import type { Refusal } from '../../harness/agent-hooks/refusals.ts';
import { type Denial, denialAt } from '../../harness/facts/denial.ts';
import { ON_ERROR } from '../../patterns/condition.ts';
import { type Rule, rulesOf, type Sample, samplesIn, typed, wordsIn } from './samples.ts';

export type Aspect =
  | { of: 'runs' | 'blocks' | 'is heard' | 'fails closed' }
  | { of: 'tool'; tool: string }
  | { of: 'pattern'; sample: Sample; rules: Rule[] }
  /** A refusal that depends on no pattern. */
  | { of: 'condition'; rule: Rule }
  /** A formatter, or a check whose result is only advice. One that can block is a `Check`. */
  | { of: 'work'; kind: string }
  /** A default: no hook answers "allow" to everything. */
  | { of: 'prompts' };

export type HookFact = Denial & Aspect & { hook: AgentHook; key: string; isRecorded: boolean };

/** A script with no run bit still runs on Windows, where git does not record that bit for a new file. */
export const works = ({ fault, tools }: AgentHook): boolean =>
  (!fault || fault.why === 'no-run-bit') && tools.length > 0;

export const guards = (hook: AgentHook): boolean => works(hook) && hook.protects !== false;

/** Such as: Claude Code PreToolUse hook guard. */
export const hookName = ({
  tool,
  event,
  name,
  folder,
}: Pick<AgentHook, 'tool' | 'event' | 'name' | 'folder'>): string =>
  `${agentNamed(tool).title} ${event} hook ${name}${folder === '' ? '' : ` in ${folder}`}`.replaceAll(': ', ' ');

export const PHRASES = {
  runs: 'runs',
  deny: 'can block',
  ask: 'can ask',
  failsClosed: 'fails closed',
  tool: (name: string): string => `sees ${name === EVERY_TOOL ? 'every tool' : name.replace(/:$/, '')}`,
  pattern: (words: string): string => `looks for ${words}`,
};

/** Outside a gate, the failure of a tool or a program is judged as a `Check`, and that of a chore is no protection. */
export function isOwnRefusal({ role, conduct }: AgentHook, { code, keys, unread }: Refusal): boolean {
  const failures = new Set([ON_ERROR, ...[...conduct.tools, ...conduct.programs].map((one) => one.code)]);
  const handsOn = unread.some((test) => (test.holds ? failures.has(test.code) : test.isChore && test.isRequired));
  return role === 'gate' || ((code ?? keys) !== undefined && !handsOn);
}

const mayBePassword = (word: string): boolean => word.length >= 7 && /\d/.test(word) && /\D/.test(word);

/** Only plain words are written down: anything longer or stranger may be a secret. */
const isPlain = (words: string): boolean =>
  /^[\w ./=-]{3,40}$/.test(words) && !/\w{20}|xxx|000/.test(words) && !wordsIn(words).some(mayBePassword);

function readFacts(hook: AgentHook): HookFact[] {
  const { force, conduct, path, line } = hook;
  const fact = (phrase: string, aspect: Aspect, isRecorded = true, key = phrase): HookFact => ({
    ...aspect,
    ...denialAt(`${hookName(hook)} ${phrase}`, { path, line }),
    hook,
    key,
    isRecorded,
  });
  const rules = rulesOf(hook);
  const tested = rules.flatMap((rule) => samplesIn([rule]).map((sample) => ({ rule, sample })));
  const patterns = [...groupBy(tested, ({ sample }) => sample.key)].map(([key, same]) => {
    const words = typed(same[0].sample.text).toLowerCase();
    const aspect: Aspect = { of: 'pattern', sample: same[0].sample, rules: [...new Set(same.map(({ rule }) => rule))] };
    return fact(PHRASES.pattern(isPlain(words) ? words : 'another pattern'), aspect, isPlain(words), `pattern ${key}`);
  });
  const conditions = rules
    .filter(({ tests, refusal }) => tests.length === 0 && isOwnRefusal(hook, refusal))
    .map((rule) =>
      fact(
        'refuses by code that is not read',
        { of: 'condition', rule },
        false,
        `condition ${rule.refusal.unread.map(({ code }) => code)}`,
      ),
    );
  const blocking = new Set(rules.flatMap(({ refusal }) => refusal.unread.map(({ code }) => code)));
  const kinds = new Set(conduct.tools.flatMap(({ kinds, code }) => (blocking.has(code) ? [] : kinds)));
  const tools = hookRulesOf(hook.tool).toolEvents?.includes(hook.event) ? hook.tools : [];
  return [
    fact(hook.fault ? 'runs on Windows' : PHRASES.runs, { of: 'runs' }),
    ...(force ? [fact(PHRASES[force], { of: 'blocks' })] : []),
    ...(force && !hook.muted ? [fact('gives refusals that count', { of: 'is heard' }, false)] : []),
    ...(force && hook.failClosed ? [fact(PHRASES.failsClosed, { of: 'fails closed' })] : []),
    ...hook.tools.map((tool) => fact(PHRASES.tool(tool), { of: 'tool', tool }, tools.includes(tool))),
    ...patterns,
    ...conditions,
    ...[...kinds].map((kind) => fact(`runs its ${kind} step`, { of: 'work', kind }, false)),
  ];
}

export const factsOf = memoizedByObjects((hook: AgentHook): HookFact[] => (guards(hook) ? readFacts(hook) : []));

export const promptsName = (agent: string): string =>
  `${agentNamed(agent).title} has no hook that approves every command`;
