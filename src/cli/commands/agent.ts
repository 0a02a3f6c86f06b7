import { isatty } from 'node:tty';
import { HOOK_NAMES, isHookName, readInput, runHook } from '../../agent/hook.ts';
import { TOOLS } from '../../agent/protocol/dialects.ts';
import { workers } from '../../agent/workers.ts';
import { unknownName } from '../../formats/validate.ts';
import { parseOptions, UsageError } from '../command.ts';

export const help = `Usage: harness-guard agent start|gate|feedback|stop --tool NAME [--payload JSON]

What coding agents call, with their payload on stdin; "harness-guard install --agents" wires all four.

  start      at a prompt: notes which changes are there already, and so are not the agent's work
  gate       before a command or a write: denies what is destructive, steps around the guard or saves a
             credential, and asks a person about what would weaken the harness
  feedback   after an edit: runs the project's formatter and linter on that file
  stop       at the end of a turn: sends the agent back until the ratchet and the verify gate pass

  --tool NAME      ${TOOLS.join(', ')}. Another one's payload is answered in its own dialect
  --payload JSON   the payload, in place of stdin`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseOptions(
    args,
    { tool: { type: 'string', default: 'claude' }, payload: { type: 'string' } },
    1,
  );
  const [name = ''] = positionals;
  if (name === '') throw new UsageError('say which hook');
  if (!isHookName(name)) throw new UsageError(unknownName('hook', name, [...HOOK_NAMES]));
  if (!TOOLS.includes(values.tool)) throw new UsageError(unknownName('tool', values.tool, TOOLS));
  if (values.payload === undefined && isatty(0)) throw new UsageError("this command reads an agent's payload on stdin");
  return runHook(name, values.tool, values.payload ?? readInput(), () => workers);
}
