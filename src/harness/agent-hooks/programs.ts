// The programs that a hook starts and that the guard cannot read.
import { isBuiltin } from 'node:module';
import hookPrograms from '../../../policies/hook-programs.yml';
import shellPrograms from '../../../policies/tools/programs.yml';
import type { Command } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import { isPlain } from '../../shell/utilities.ts';
import { isListed, isOption, isUnknown, programOf } from '../../shell/words.ts';

const { harmless, informative, pythonLibrary } = hookPrograms as Record<'harmless' | 'informative', string[]> & {
  pythonLibrary: string;
};
const { inert } = shellPrograms as Record<'inert', string>;

/** Only the catalog says so. That a program's name sounds like a chore says nothing. */
export function isChore({ argv, role }: Command): 'set-up' | 'harmless' | undefined {
  const program = programOf(argv[0] ?? '');
  if (isPlain(program) || harmless.includes(program) || informative.includes(program)) return 'harmless';
  return role === 'inert' && (toolOf(argv) || isListed(inert, program)) && !/^(go|bun|deno) run\b/.test(argv.join(' '))
    ? 'set-up'
    : undefined;
}

/** The subcommands at the end of a command line, which say what it does whatever launches it. */
export function subcommandsOf(line: string): string {
  const words = line.replace(/ -.*/s, '').split(' ').slice(1);
  return words.slice(words.findLastIndex((word) => !/^[a-z][\w:-]*$/.test(word)) + 1).join(' ');
}

/** The same for a program that is installed, fetched or built from source. */
export function identityOf(argv: readonly string[]): string {
  const subcommands = subcommandsOf(argv.join(' '));
  const program = subcommands.includes(' ') || isUnknown(argv[0] ?? '') ? '' : programOf(argv[0] ?? '');
  return [program, subcommands, ...argv.filter(isOption).sort()].join(' ');
}

export const isStandardModule = (name: string): boolean =>
  /^(node|bun):|^bun$/.test(name) || isBuiltin(name) || isListed(pythonLibrary, name.split('.')[0]);
