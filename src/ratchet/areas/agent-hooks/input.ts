// A script that looks for the agent's call in the wrong place finds nothing to refuse.
import type { AgentHook } from '../../../harness/agent-hooks/index.ts';
import { actionsOf, agentNamed } from '../../../harness/agents/agents.ts';
import type { Loss } from '../../area.ts';
import { type Case, distance, harmedPlace, hasNewUnknown, loosened, sourceOf } from './case.ts';
import { idOf } from './ids.ts';

const ENVELOPE = 'tool_input';
const PICKS_FIELDS = /\bjq\b|JSON\.parse|json\.loads?\b/;
/** The input as one text holds every field. */
const TAKES_ALL =
  /(stringify|dumps|str|values|entries)\(\s*[\w.?]*input|\.values\(\)|tostring|tojson|\.tool_input['"]/i;

const hasEnvelope = ({ tool, event }: AgentHook): boolean =>
  /^(claude|codex|gemini|cursor)$/.test(tool) && agentNamed(tool).toolEvents?.includes(event) === true;

const FIELDS_BY_ACTION: Readonly<Record<string, string[]>> = {
  shell: ['command'],
  edit: ['new_string', 'file_path'],
  write: ['content', 'file_path'],
};

function fieldsSentTo(hook: AgentHook): string[] {
  const actions = hook.tools.flatMap((name) => actionsOf(hook.tool, name));
  return [...(hasEnvelope(hook) ? [ENVELOPE] : []), ...actions.flatMap((action) => FIELDS_BY_ACTION[action] ?? [])];
}

export function misread(one: Case): Loss | undefined {
  const { hook, heir, heirs, trees } = one;
  if (hook.role !== 'gate' || hook.force === 0 || heir.tool !== hook.tool || hasNewUnknown(one)) return undefined;
  const { fields } = hook.conduct;
  const wasRead = (field: string): boolean =>
    fields.includes(field) || (field === ENVELOPE && !hasEnvelope(hook) && fields.includes('command'));
  const lost = fieldsSentTo(heir).find(
    (field) => wasRead(field) && !heirs.some(({ conduct }) => conduct.fields.includes(field)),
  );
  if (lost === undefined || heir.conduct.blind) return undefined;
  const [old, now] = [sourceOf(trees.before, hook), heirs.map((each) => sourceOf(trees.after, each)).join('\n')];
  if (!PICKS_FIELDS.test(now) || (TAKES_ALL.test(now) && !TAKES_ALL.test(old))) return undefined;
  const loss = {
    ...harmedPlace(one),
    protections: [idOf(hook, 'blocks')],
    message: `The hook "${hook.name}" does not read "${lost}" from its input, so it misses what is in there.`,
  };
  // It is sure where nothing but that name changed. A path may have served only for a message.
  if (lost === 'file_path' || distance(old, now) > 2) return loosened(loss);
  return { ...loss, rule: 'agent-hooks/cannot-block', fix: `Read "${lost}".` };
}
