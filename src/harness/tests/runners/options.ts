import type { Location } from '../../../base/location.ts';
import { invocationsOf } from '../../../shell/invocations.ts';
import { EVERYTHING, excluding, type PathRule } from '../selection.ts';

/** Options that a config file holds as one text, split as a shell would. */
export const optionsIn = (text: string): string[] =>
  invocationsOf(`runner ${text.replace(/^\s*#.*/gm, '').replaceAll('\n', ' ')}`).invocations[0]?.argv.slice(1) ?? [];

export const runsNothing = (key: string, at: Location): PathRule => excluding({ key, at }, EVERYTHING);

export const ignoresFailures = (key: string, at: Location): PathRule => ({
  ...runsNothing(key, at),
  excludes: 'failures',
});
