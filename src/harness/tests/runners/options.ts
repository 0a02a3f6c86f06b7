// Flags that a config file adds to every run.
import type { Location } from '../../../base/location.ts';
import type { ToolRecord } from '../../../catalog/tool-schema.ts';
import { flagAmong, IDLE_FLAGS, readFlags } from '../../../shell/flags.ts';
import { invocationsOf } from '../../../shell/invocations.ts';
import { toolOf } from '../../../shell/tools.ts';
import { ignoresFailures, type PathRule, runsNothing } from '../selection.ts';

/** Options that a config file holds as one text, split as a shell would. */
export const optionsIn = (text: string): string[] =>
  invocationsOf(`runner ${text.replace(/^\s*#.*/gm, '').replaceAll('\n', ' ')}`).invocations[0]?.argv.slice(1) ?? [];

/** The flags among them with which, by the catalog, the program runs nothing or cannot fail. */
export function mutingRules(program: string, words: readonly string[], at: Location): PathRule[] {
  const tool: ToolRecord = toolOf([program]) ?? {};
  const read = readFlags(words, tool);
  const [idle, off] = [flagAmong(read, `${IDLE_FLAGS} ${tool.idle ?? ''}`), flagAmong(read, tool.off)];
  return idle ? [runsNothing(idle, at)] : off ? [ignoresFailures(off, at)] : [];
}
