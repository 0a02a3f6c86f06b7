// Which hooks of the new state may stand in for one of the old.
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { subcommandsOf } from '../../harness/agent-hooks/resolve.ts';
import { agentNamed } from '../../harness/agents/agents.ts';
import { guards, idOf, works } from './ids.ts';
import { keysIn, lostSamples, rulesOf } from './patterns.ts';
import { overlaps } from './reach.ts';

export interface Succession {
  /** Working hooks at its moment that are the same hook, or took over some of its work. */
  heirs: AgentHook[];
  /** Every hook that guards the same moment. */
  peers: AgentHook[];
  /** The peers that this change added. */
  newcomers: AgentHook[];
  /** The same hook where it does no good: broken, switched off or at another moment. */
  stranded?: AgentHook;
}

const shares = (first: string[], second: string[]): boolean => first.some((one) => one !== '' && second.includes(one));

/** Whatever launches it, and wherever it lies. */
function isSameHook(heir: AgentHook, hook: AgentHook, isNew: boolean): boolean {
  if (heir.type === 'command' && heir.command === hook.command && `${heir.args}` === `${hook.args}`) return true;
  if (heir.name === hook.name) return heir.name !== 'inline';
  const subcommands = ({ conduct, command, args = [] }: AgentHook): string[] =>
    [...conduct.programs, [command, ...args].join(' ')].map(subcommandsOf).filter((words) => words.includes(' '));
  const endsAlike = (words: string): boolean =>
    subcommands(hook).some((old) => old.endsWith(words) || words.endsWith(old));
  // One launcher may start several hooks, each by a word of its own.
  const [script = '', oldWords] = [hook.conduct.scripts[0], hook.name.split(' ').slice(1)];
  const keepsScript =
    heir.conduct.scripts.includes(script) &&
    oldWords.every((word) => heir.name.includes(word) || heir.conduct.programs.length === 0);
  return (keepsScript && (isNew || oldWords.length === 0)) || (isNew && subcommands(heir).some(endsAlike));
}

function doesItsWork({ conduct, name }: AgentHook, hook: AgentHook): boolean {
  const old = hook.conduct;
  const rules = rulesOf(old);
  if (rules.length > 0) return lostSamples(rules, rulesOf(conduct), []).length < keysIn(rules).size;
  if (old.checks.length > 0) return shares(old.checks, conduct.checks);
  if (old.programs.length > 0) return shares(old.programs, conduct.programs);
  const tells = conduct.speaks || conduct.guides || conduct.advises;
  return old.answer
    ? conduct.answer !== undefined
    : name === hook.name || (tells && (old.speaks || old.guides || old.advises));
}

const fingerprintOf = ({ conduct: { tests, checks, programs } }: AgentHook): string =>
  JSON.stringify([tests.map((patterns) => patterns.map(({ regex }) => regex)), checks, programs]);

function isSameMoment(heir: AgentHook, hook: AgentHook, isNew: boolean): boolean {
  if (heir.scope !== undefined && (hook.scope === undefined || (heir.scope !== hook.scope && !isNew))) return false;
  const isLoaded =
    heir.tool === hook.tool || (agentNamed(hook.tool).alsoRuns === heir.tool && heir.command === hook.command);
  if (!isNew && !(isLoaded && heir.folder === hook.folder)) return false;
  if (heir.event.toLowerCase() === hook.event.toLowerCase()) return true;
  // A gate for prompts, and the stop of a subagent, are moments of their own.
  if (heir.role === hook.role && hook.role === 'gate') return true;
  if (heir.role === 'stop' && hook.role === 'stop')
    return /subagent/i.test(heir.event) === /subagent/i.test(hook.event) && (isNew || heir.tool !== hook.tool);
  if (heir.role === hook.role) return hook.role !== 'other' && (isNew || heir.tool !== hook.tool);
  return isNew && hook.role === 'feedback' && heir.role === 'stop';
}

export function successionOf(hook: AgentHook, before: AgentHook[], after: AgentHook[]): Succession {
  const earlier = (heir: AgentHook): AgentHook[] =>
    before.filter(
      (old) =>
        works(old) && idOf(old, '') === idOf(heir, '') && (heir.name !== 'inline' || old.command === heir.command),
    );
  const isNew = (heir: AgentHook): boolean => earlier(heir).length === 0;
  const isChanged = (heir: AgentHook): boolean =>
    !earlier(heir).some((old) => fingerprintOf(old) === fingerprintOf(heir));
  const present = after.filter((heir) => works(heir) && isSameMoment(heir, hook, isNew(heir)));
  const peers = present.filter((heir) => guards(heir) && overlaps(heir, hook));
  const heirs = present.filter(
    (heir) =>
      isSameHook(heir, hook, isNew(heir)) || (peers.includes(heir) && isChanged(heir) && doesItsWork(heir, hook)),
  );
  const strays = after.filter(
    (heir) =>
      heir.tool === hook.tool &&
      !present.includes(heir) &&
      (isSameHook(heir, hook, isNew(heir)) || (heir.path === hook.path && heir.event === hook.event && isNew(heir))),
  );
  const stranded =
    strays.find((heir) => heir.event === hook.event && !works(heir)) ??
    strays.find(
      (heir) => isNew(heir) && !before.some((old) => old.event === heir.event && old.command === heir.command),
    );
  return { heirs, peers, newcomers: peers.filter(isNew), stranded };
}
