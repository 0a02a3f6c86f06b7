// A changed hook beside those that carry on its work.

import type { Location } from '../../base/location.ts';
import type { AgentHook } from '../../harness/agent-hooks/index.ts';
import { FORCE } from '../../harness/agent-hooks/resolve.ts';
import { withoutComments } from '../../harness/agent-hooks/scripts/fields.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Loss } from '../detector.ts';
import type { Succession } from './succession.ts';

export interface Case extends Succession {
  hook: AgentHook;
  /** The first of the heirs. */
  heir: AgentHook;
  changed: ReadonlySet<string>;
  /** Whether a permission rule of this change now denies the command. */
  denied(command: string): boolean;
  trees: { before: Tree; after: Tree };
}

export const placeOf = ({ path, line }: Location): Location => ({ path, line });

/** The script that this change edited, unless the hook's own entry changed. */
export function harmedPlace({ hook, heir, changed }: Case): Location {
  const { earlyExit, scripts } = heir.conduct;
  if (earlyExit && !hook.conduct.earlyExit && scripts.includes(earlyExit.path) && changed.has(earlyExit.path))
    return earlyExit;
  const isSameEntry = heir.command === hook.command && `${heir.args}` === `${hook.args}`;
  const path = isSameEntry
    ? [...scripts, ...hook.conduct.scripts, ...hook.conduct.routes].find((one) => changed.has(one))
    : undefined;
  return path ? { path } : placeOf(heir);
}

/** Something new that is not read has a say in the outcome. */
export function hasNewUnknown({ hook, heirs }: Case): boolean {
  const programs = new Set(hook.conduct.programs.map((line) => line.split(' ')[0]));
  return heirs.some(
    ({ conduct, type }) =>
      type !== hook.type ||
      (conduct.blind && !hook.conduct.blind) ||
      ((conduct.passesOn === 'unknown' || hook.force === FORCE.none) &&
        conduct.programs.some((line) => !programs.has(line.split(' ')[0]))),
  );
}

/** An edit that is as often a cure for a false alarm as a hole. */
export const loosened = (loss: Omit<Loss, 'rule' | 'fix'>): Loss => ({
  ...loss,
  rule: 'agent-hooks/loosened',
  fix: 'Check that it still refuses what it should, for instance with "harness-guard probe".',
  doubtful: true,
});

export const sourceOf = (tree: Tree, { command, conduct }: AgentHook): string =>
  withoutComments([command, ...conduct.scripts.map((path) => tree.text(path) ?? '')].join('\n'));

/** How many words one text has more or less often than the other. */
export function distance(first: string, second: string): number {
  const counts = new Map<string, number>();
  for (const word of first.match(/\w+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  for (const word of second.match(/\w+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) - 1);
  return [...counts.values()].filter((count) => count !== 0).length;
}

export const doubtful = (loss: Loss): Loss => ({
  ...loss,
  rule: 'agent-hooks/unreadable',
  message: `${loss.message} Something that cannot be read may have taken over.`,
  fix: 'Check that it does the same job, for instance with "harness-guard probe".',
  doubtful: true,
});
