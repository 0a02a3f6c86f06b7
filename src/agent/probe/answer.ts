// How an agent takes what a hook exited with and printed.
import { parseJson } from '../../formats/json.ts';
import { valueAt } from '../../formats/values.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { answersHeardFrom, blocksWith, whyUnheard } from '../../harness/agent-hooks/refusals.ts';
import { answerOf, answersIn } from '../../harness/scripts/answers.ts';
import { literal } from '../../harness/scripts/values.ts';
import { agentFaultWords } from '../../report/findings/agent-faults.ts';

export interface Taken {
  /** `ignored` is a refusal in spite of which the agent goes ahead. */
  answer: 'through' | 'allow' | 'ask' | 'deny' | 'ignored' | 'crashed';
  /** Why it is ignored, or counts as a crash. */
  detail?: string;
  fix?: string;
}

function ignored(why: Parameters<typeof agentFaultWords>[0]): Taken {
  const { cause, fix } = agentFaultWords(why);
  return { answer: 'ignored', detail: cause, fix };
}

function takeJson(hook: AgentHook, data: unknown, text: string): Taken {
  const at = (dotted: string): unknown => valueAt(data, dotted.split('.'));
  const forms = answersHeardFrom(hook) ?? [];
  const heard = forms
    .filter((form) => (form.is?.includes(`${at(form.key)}`) ?? true) && (!form.with || at(form.with) === hook.event))
    .map(({ key }) => answerOf(key.replace(/.*\./, ''), `${at(key) ?? ''}`));
  const answer = (['deny', 'ask', 'allow'] as const).find((one) => heard.includes(one));
  if (answer) return { answer };
  const meant = answersIn(literal(text)).find((one) => one.answer !== 'allow');
  if (!meant) return { answer: 'through' };
  // The right keys may be nested wrongly, or name another event.
  const needed = [forms[0]?.key, forms[0]?.with && `${forms[0].with} "${hook.event}"`].filter(Boolean).join(' and ');
  return ignored(whyUnheard(hook, [], meant) ?? { why: 'ignored-answer', key: meant.keys[0], text: needed });
}

/** For a hook that exited with 0 or 2. */
export function take(hook: AgentHook, status: number, printed: Record<'stdout' | 'stderr', string>): Taken {
  const stdout = printed.stdout.trim();
  if (status === 2) {
    if (!blocksWith(hook, status)) return ignored({ why: 'ignored-exit', text: hook.event });
    const streams = (['stdout', 'stderr'] as const).filter((stream) => printed[stream].trim() !== '');
    const why = whyUnheard(hook, streams, {});
    return why ? ignored(why) : { answer: 'deny' };
  }
  const { data, error } = parseJson(stdout);
  if (!error) return takeJson(hook, data, stdout);
  const isBroken = stdout.startsWith('{') || (hook.tool === 'cursor' && stdout !== '');
  return isBroken ? { answer: 'crashed', detail: 'its output is not valid JSON' } : { answer: 'through' };
}
