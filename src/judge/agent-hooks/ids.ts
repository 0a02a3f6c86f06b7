import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { EVERY_TOOL } from '../../harness/agent-hooks/matcher.ts';
import { agentNamed } from '../../harness/agents/agents.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import { keysIn, rulesOf, type Sample, SEPARATORS, samplesIn } from './patterns.ts';

export const works = ({ fault, tools }: AgentHook): boolean => !fault && tools.length > 0;

export const guards = (hook: AgentHook): boolean => works(hook) && hook.protects;

export function idOf({ tool, event, name, folder }: AgentHook, facet: string): string {
  const subject = `${tool} hook ${event} ${name}${folder === '' ? '' : ` in ${folder}`}`;
  return `${subject.replaceAll(': ', ' ')}: ${facet}`;
}

export const toolFacet = (name: string): string => `on ${name === EVERY_TOOL ? 'every tool' : name.replace(/:$/, '')}`;

const MAX_LISTED = 24;

/** Only plain words are written down: anything longer or stranger may be a secret. */
function patternFacet({ text }: Sample): string[] {
  const words = text.replace(SEPARATORS, '').replace(/\s+/g, ' ').toLowerCase();
  return /^[\w ./=-]{3,40}$/.test(words) && !/\w{20}|xxx|000/.test(words) ? [`pattern ${words}`] : [];
}

/** A long list would drown the baseline, so it is only counted. */
function listedPatterns(hook: AgentHook): string[] {
  const facets = [...new Set(samplesIn(rulesOf(hook.conduct)).flatMap(patternFacet))];
  return facets.length <= MAX_LISTED ? facets : [];
}

/** The protections that fall with these samples. */
export function refusalIds(hook: AgentHook, lost: Sample[]): string[] {
  const facets = new Set(lost.flatMap(patternFacet));
  return ['patterns', ...listedPatterns(hook).filter((facet) => facets.has(facet))].map((facet) => idOf(hook, facet));
}

export function protectionsOf(hook: AgentHook): Protections {
  const facets = {
    runs: 1,
    blocks: hook.force,
    'fails closed': Number(hook.failClosed && hook.force > 0),
    patterns: hook.force > 0 ? keysIn(rulesOf(hook.conduct)).size : 0,
    ...Object.fromEntries(hook.force > 0 ? listedPatterns(hook).map((facet) => [facet, 1]) : []),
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
