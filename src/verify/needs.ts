import data from '../../policies/verify.yml';
import { readVerifyCommands } from '../harness/verify-steps.ts';
import type { Command } from '../shell/command.ts';
import { nameOf } from '../snapshot/paths.ts';
import type { Tree } from '../snapshot/tree.ts';

const { containers } = data as { containers: string[] };

const wordsOf = ({ argv, via }: Command): string[] => [...argv, ...via.flatMap(({ text }) => text.split(/\s+/))];

export const runsInContainer = (command: Command): boolean =>
  wordsOf(command).some((word) => containers.includes(nameOf(word)));

/** The names of the verify steps that run in a container. */
export const mountedSteps = (tree: Tree): string[] =>
  readVerifyCommands(tree).flatMap(([name, commands]) => (commands.some(runsInContainer) ? name : []));
