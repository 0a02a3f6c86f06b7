// Tells the commands that a person types before a push from those that only a pipeline runs.
import { nameOf } from '../../base/paths.ts';
import type { Command } from '../../shell/command.ts';
import { POLICY, type Role } from './policy.ts';

const partsOf = (text: string): string[] => text.toLowerCase().split(/[^a-z\d]+/);

/** An option that names a suite in order to leave it out. */
const EXCLUSION = /\s-[mk] (['"])not .*?\1|\s--?(ignore|exclude|skip)[\w-]*[= ]\S+|\s--no-\S+/g;

export const namesSpecialSuite = (text: string): boolean =>
  partsOf(text.replace(EXCLUSION, '')).some((word) => POLICY.special.includes(word));

/** Whether the call of a task says what it is for, as "just test-node" does. */
export const namesRole = (text: string, role: Role): boolean =>
  partsOf(text).some((word) => POLICY.taskNames[role].includes(word));

/** A value that only the pipeline knows, or the second half of a pipe. */
const NEEDS_PIPELINE = /\$[{(\w]|…|''|\n|^xargs /;

export const isEveryday = (text: string): boolean =>
  !NEEDS_PIPELINE.test(text) &&
  !namesSpecialSuite(text) &&
  !text.split(/\s+/).some((word) => POLICY.partial.includes(word.split('=')[0] ?? ''));

/** A run of some files, some markers or one package is not the suite. */
export function isWholeRun({ argv, tool, kinds, text }: Command): boolean {
  const [program = '', subcommand = ''] = argv.filter((word) => !word.startsWith('+'));
  if (POLICY.subcommands[program]?.includes(subcommand) === false) return false;
  if (program === 'cargo' && argv.some((word) => /^(-p|--test|--bin)$/.test(word))) return false;
  if (!kinds.includes('test')) return true;
  const paths = argv.slice(tool.split(' ').length).filter((word) => !word.startsWith('-') && /[/.]/.test(word));
  const isWhole = (path: string): boolean =>
    /^(\.\/)?(\.\.\.|\.|[^/.]+\/?)$/.test(path) || nameOf(path.replace(/\/$/, '')) === 'unit';
  return paths.every(isWhole) && !/\s-[mk] (?!pytest|unittest)/.test(text.replace(EXCLUSION, ''));
}
