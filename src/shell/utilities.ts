// Programs that every script uses. The interpreter asks about them, so this stays clear of the catalog of tools.
import programs from '../../policies/tools/programs.yml';
import { isListed, programOf } from './words.ts';

const { plain, judges } = programs as Record<'plain' | 'judges', string>;

export const isPlain = (program: string): boolean => isListed(plain, program);

export const isJudge = ({ argv: [program = '', subcommand] }: { argv: readonly string[] }): boolean =>
  isListed(judges, programOf(program)) || (program === 'git' && subcommand === 'grep');
