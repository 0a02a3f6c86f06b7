import { isatty } from 'node:tty';
import { fromEveryAgent } from '../catalog/agents.ts';
import type { Config } from '../harness/config/model.ts';

/** The variable that shows a coding agent at work. A person's terminal may have it too, so a terminal overrules it. */
function agentAtWork(): string | undefined {
  return isatty(0) ? undefined : fromEveryAgent(({ markers }) => markers).find((name) => process.env[name]);
}

/** @param config The base's config. */
export function whyLoweringIsBarred(config: Config): string | undefined {
  const marker = config.lowering === 'people' ? agentAtWork() : undefined;
  return (
    marker && `Only a person may do this, and ${marker} shows a coding agent. Ask a person to run it in a terminal.`
  );
}
