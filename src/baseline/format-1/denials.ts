import { AGENTS, hookRulesOf } from '../../catalog/agents.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import { hookName, PHRASES, promptsName } from '../../judge/agent-hooks/facts.ts';
import { TOOL_NAMES } from '../../judge/agent-hooks/samples.ts';
import { levelsBetween, ruleName, switchName } from '../../judge/permissions/facts.ts';
import type { Translation } from './translation.ts';

const named = (...names: string[]): Protections => Object.fromEntries(names.map((name) => [name, 1]));

function hookPhrases(tool: string, facet: string, strength: number): string[] {
  if (facet === 'runs' || facet === 'fails closed') return [facet];
  // Strength 1 also stood for a check whose failure does not block.
  if (facet === 'blocks') return strength > 1 ? [PHRASES.deny] : [];
  if (facet.startsWith('on ')) return [PHRASES.tool(facet.slice('on '.length))];
  // The names of tools and events, and the number of patterns, are no longer protections.
  const { events } = hookRulesOf(tool);
  const names = ['MultiEdit', ...TOOL_NAMES, ...Object.values(events).flat()].map(
    (name) => `pattern ${name.toLowerCase()}`,
  );
  return facet.startsWith('pattern ') && !names.includes(facet)
    ? [PHRASES.pattern(facet.slice('pattern '.length))]
    : [];
}

/** Such as "claude hook PreToolUse guard in app: runs", "claude deny shell: curl *" and "codex settings: sandbox_mode". */
export const denials: Translation = (subject, facet, written) => {
  const [, tool = '', kind = '', rest = '', folder = ''] =
    /^(\w+) (hooks?|deny|ask|settings)(?: (?!in )(.*?))?(?: in (.*))?$/.exec(subject) ?? [];
  if (!Object.hasOwn(AGENTS, tool)) return undefined;
  const strength = Number(written);
  // Only an accepted loss has a strength of 0: it is where the loss of a default starts.
  if (kind === 'hooks') return strength === 0 ? named(promptsName(tool)) : {};
  if (kind === 'settings')
    return named(
      ...(strength === 0 ? [0] : levelsBetween(0, strength)).map((level) =>
        switchName({ tool, folder, key: facet }, level),
      ),
    );
  if (strength === 0) return {};
  if (kind === 'deny' || kind === 'ask')
    return named(ruleName({ tool, folder, effect: kind, action: rest, pattern: facet }));
  const [event = '', ...name] = rest.split(' ');
  return named(
    ...hookPhrases(tool, facet, strength).map(
      (phrase) => `${hookName({ tool, event, name: name.join(' '), folder })} ${phrase}`,
    ),
  );
};
