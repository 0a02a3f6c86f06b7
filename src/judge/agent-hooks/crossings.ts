// A command may be refused by a gate or by a deny rule. A change that moves it from one to the other loses nothing.
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { FORCE } from '../../harness/agent-hooks/resolve.ts';
import { deniesCommand, type PermissionRule } from '../../harness/permissions/rule.ts';
import type { Comparison, Side } from '../area.ts';
import { works } from './ids.ts';
import { catches, rulesOf, SEPARATORS } from './patterns.ts';
import { seesShell } from './reach.ts';

export function deniedAnew({ before, after }: Comparison, hook: AgentHook): (command: string) => boolean {
  const denies = ({ harness }: Side, command: string): boolean =>
    harness.permissions.rules.some(
      (rule) => rule.tool === hook.tool && rule.folder === hook.folder && deniesCommand(rule, command),
    );
  return (text) => {
    const command = text.replace(SEPARATORS, '').replace(/\s+/g, ' ');
    return seesShell(hook) && denies(after, command) && !denies(before, command);
  };
}

export function gatedAnew({ before, after }: Comparison, { tool, folder, action, pattern }: PermissionRule): boolean {
  const command = pattern.replaceAll('*', 'x');
  const isGate = (hook: AgentHook): boolean =>
    hook.tool === tool &&
    hook.folder === folder &&
    hook.role === 'gate' &&
    hook.force === FORCE.blocks &&
    !(hook.condition || hook.scope) &&
    works(hook) &&
    seesShell(hook);
  const refuses = ({ harness }: Side): boolean =>
    harness.agentHooks.hooks
      .filter(isGate)
      .flatMap(({ conduct }) => rulesOf(conduct))
      .some(
        ({ answer, tests }) =>
          answer === 'deny' &&
          tests.every((test) => catches(test, [command, 'Bash'])) &&
          tests.some((test) => catches(test, [command])),
      );
  return action === 'shell' && refuses(after) && !refuses(before);
}
