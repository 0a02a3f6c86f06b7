// Which hooks after a change may do the work of one before it. Names only pair them; their facts decide.
import { hookRulesOf } from '../../catalog/agents.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { subcommandsOf } from '../../harness/agent-hooks/programs.ts';
import type { Comparison } from '../area.ts';
import { servesProject } from '../projects.ts';
import { guards, hookName, works } from './facts.ts';
import { overlaps } from './reach.ts';
import { keysOf, wordsIn } from './samples.ts';

export interface Succession {
  hook: AgentHook;
  /** Working hooks at its moment that are the same hook, or took over some of its work. */
  successors: AgentHook[];
  /** Every hook that guards the same moment, the successors first. */
  peers: AgentHook[];
  /** The peers that this change added. */
  newcomers: AgentHook[];
  /** The same hook where it does no good: broken, switched off or at another moment. */
  stranded?: AgentHook;
  comparison: Comparison;
}

export const hasSameCommand = (a: AgentHook, b: AgentHook): boolean =>
  a.command === b.command && `${a.args}` === `${b.args}` && a.request === b.request;

const shares = <T>(first: readonly T[], second: readonly T[]): boolean => first.some((one) => second.includes(one));

/** Whatever launches it, and wherever it lies. */
function isSameHook(later: AgentHook, hook: AgentHook, isNew: boolean, follow: (path: string) => string): boolean {
  if (hasSameCommand(later, hook) || (later.name === hook.name && later.name !== 'inline')) return true;
  const [script] = hook.conduct.files;
  // One launcher may start several hooks, each by a word of its own.
  const words = hook.name.split(' ').slice(1);
  const keepsScript =
    script !== undefined &&
    later.conduct.files.includes(follow(script)) &&
    words.every((word) => later.name.includes(word) || later.conduct.programs.length === 0);
  if (!isNew) return keepsScript && words.length === 0;
  const subcommands = ({ command, args = [] }: AgentHook): string => subcommandsOf([command, ...args].join(' '));
  const [old, now] = [subcommands(hook), subcommands(later)];
  const endsAlike = old.includes(' ') && now.includes(' ') && (old.endsWith(now) || now.endsWith(old));
  return keepsScript || endsAlike || (script !== undefined && later.conduct.fingerprint === hook.conduct.fingerprint);
}

function sharesWork(later: AgentHook, hook: AgentHook): boolean {
  const keys = [...keysOf(hook)];
  if (keys.length > 0) return shares(keys, [...keysOf(later)]);
  const work = ({ conduct }: AgentHook): string[] => [
    ...conduct.tools.flatMap(({ kinds }) => kinds),
    ...conduct.programs.map(({ code }) => code),
  ];
  if (work(hook).length > 0) return shares(work(hook), work(later));
  const [old, now] = [wordsIn(hook.command), wordsIn(later.command)];
  return hook.conduct.files.length === 0 && old.filter((word) => now.includes(word)).length * 2 > old.length;
}

function isSameMoment(later: AgentHook, hook: AgentHook, isNew: boolean, comparison: Comparison): boolean {
  if (later.scope !== undefined && (hook.scope === undefined || (later.scope !== hook.scope && !isNew))) return false;
  const isLoaded =
    later.tool === hook.tool || (hookRulesOf(hook.tool).alsoRuns === later.tool && later.command === hook.command);
  if (!isNew && !(isLoaded && later.folder === hook.folder)) return false;
  if (!servesProject(later.folder, hook.folder, comparison)) return false;
  // Another agent's hook stands in only where the change gives up this agent's file.
  if (!isLoaded && hookRulesOf(hook.tool).alsoRuns !== later.tool && comparison.after.tree.has(hook.path)) return false;
  if (later.event.toLowerCase() === hook.event.toLowerCase()) return true;
  if (later.role !== hook.role) return isNew && hook.role === 'feedback' && later.role === 'stop';
  // The stop of a subagent is a moment of its own.
  const isOtherStop = hook.role === 'stop' && /subagent/i.test(later.event) !== /subagent/i.test(hook.event);
  return hook.role === 'gate' || (hook.role !== 'other' && !isOtherStop && (isNew || later.tool !== hook.tool));
}

export function successionOf(hook: AgentHook, comparison: Comparison): Succession {
  const [before, after] = [comparison.before.harness.agentHooks.hooks, comparison.after.harness.agentHooks.hooks];
  const earlier = (later: AgentHook): AgentHook[] =>
    before.filter(
      (old) =>
        works(old) && hookName(old) === hookName(later) && (later.name !== 'inline' || old.command === later.command),
    );
  const isNew = (later: AgentHook): boolean => earlier(later).length === 0;
  const isChanged = (later: AgentHook): boolean =>
    !earlier(later).some(({ conduct }) => conduct.fingerprint === later.conduct.fingerprint);
  const isSame = (later: AgentHook): boolean => isSameHook(later, hook, isNew(later), comparison.renames.follow);
  const runsAsWidely = (later: AgentHook): boolean => works(later) && (!later.fault || hook.fault !== undefined);
  const present = after.filter((later) => runsAsWidely(later) && isSameMoment(later, hook, isNew(later), comparison));
  const others = present.filter((later) => guards(later) && overlaps(later, hook));
  const isItself = (later: AgentHook): boolean => hookName(later) === hookName(hook);
  const successors = present
    .filter((later) => isSame(later) || (others.includes(later) && isChanged(later) && sharesWork(later, hook)))
    .sort((a, b) => Number(isItself(b)) - Number(isItself(a)));
  const strays = after.filter(
    (later) =>
      later.tool === hook.tool &&
      !present.includes(later) &&
      (isSame(later) || (later.path === hook.path && later.event === hook.event && isNew(later))),
  );
  const stranded =
    strays.find((later) => later.event === hook.event && !runsAsWidely(later) && isSame(later)) ??
    strays.find((later) => !before.some((old) => old.event === later.event && hasSameCommand(old, later)));
  return {
    hook,
    successors,
    peers: [...new Set([...successors, ...others])],
    newcomers: others.filter(isNew),
    stranded,
    comparison,
  };
}
