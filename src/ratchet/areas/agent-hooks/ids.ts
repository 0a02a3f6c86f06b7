import type { AgentHook } from '../../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../../harness/agent-hooks/matcher.ts';
import { agentNamed } from '../../../harness/agents/agents.ts';
import type { Protections } from '../../area.ts';
import { keysIn, rulesOf } from './patterns.ts';

export const works = ({ fault, tools }: AgentHook): boolean => !fault && tools.length > 0;

export const guards = (hook: AgentHook): boolean => works(hook) && hook.protects;

export function idOf({ tool, event, name, folder }: AgentHook, facet: string): string {
  const subject = `${tool} hook ${event} ${name}${folder === '' ? '' : ` in ${folder}`}`;
  return `${subject.replaceAll(': ', ' ')}: ${facet}`;
}

export const toolFacet = (name: string): string => `on ${name === EVERY_TOOL ? 'every tool' : name.replace(/:$/, '')}`;

/** Patterns are only counted: there may be hundreds, and one may be a secret. */
export function protectionsOf(hook: AgentHook): Protections {
  const facets = {
    runs: 1,
    blocks: hook.force,
    'fails closed': Number(hook.failClosed && hook.force > 0),
    patterns: hook.force > 0 ? keysIn(rulesOf(hook.conduct)).size : 0,
    ...Object.fromEntries(
      agentNamed(hook.tool).toolEvents?.includes(hook.event) ? hook.tools.map((name) => [toolFacet(name), 1]) : [],
    ),
  };
  return Object.fromEntries(
    Object.entries(facets).flatMap(([facet, strength]) => (strength > 0 ? [[idOf(hook, facet), strength]] : [])),
  );
}

/** Such as: Claude Code's PreToolUse hook "guard". */
export const titleOf = ({ tool, event, name }: AgentHook): string =>
  `${agentNamed(tool).title}'s ${event} hook${name === 'inline' ? '' : ` "${name}"`}`;
