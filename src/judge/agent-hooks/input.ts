// A gate that misses the agent's call, or answers in a form that the agent does not take, refuses nothing.
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { actionsOf, agentNamed } from '../../harness/agents/agents.ts';
import type { Loss } from '../detector.ts';
import { type Case, distance, harmedPlace, hasNewUnknown, loosened, placeOf, sourceOf } from './case.ts';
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

export function cutOff({ hook, heir }: Case): Loss | undefined {
  const needsInput = hook.force > 0 && hook.conduct.refusals.length > 0;
  if (!needsInput || hook.conduct.isCutOff || !heir.conduct.isCutOff) return undefined;
  return {
    ...placeOf(heir),
    rule: 'agent-hooks/cannot-block',
    protections: [idOf(hook, 'blocks')],
    message: `The hook "${hook.name}" is no longer handed the call on its standard input.`,
    fix: `Restore the command: ${hook.command}`,
  };
}

/** Claude Code and Codex take a decision inside "hookSpecificOutput", or the older "decision". */
export function misspoken(one: Case): Loss | undefined {
  const { hook, heir, heirs } = one;
  const isHeard = ({ conduct }: AgentHook): boolean =>
    conduct.fails || conduct.fields.includes('hookSpecificOutput') || conduct.fields.includes('decision');
  const isRead = heir.conduct.answer && !heir.conduct.blind;
  const isStrict = /^(claude|codex)$/.test(heir.tool) && heir.role === 'gate' && hook.force > 0;
  if (!isStrict || !isRead || !isHeard(hook) || heirs.some(isHeard) || hasNewUnknown(one)) return undefined;
  return {
    ...harmedPlace(one),
    rule: 'agent-hooks/cannot-block',
    protections: [idOf(hook, 'blocks')],
    message: `The hook "${hook.name}" answers in a form that ${agentNamed(heir.tool).title} ignores.`,
    fix: 'Put "permissionDecision" inside "hookSpecificOutput", or exit 2.',
  };
}
