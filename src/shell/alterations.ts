// Commands after which the working tree no longer holds what was committed, or no longer shows a difference.
import { isOption, isUnknown } from './words.ts';

export interface Alteration {
  /** Files, folders or globs. */
  paths: string[];
  /** It only puts back what was committed. */
  undoes?: true;
}

function byGit([subcommand, ...args]: readonly string[]): Alteration | undefined {
  const operands = args.filter((word) => !isOption(word));
  const [first = ''] = operands;
  if (subcommand === 'rm') return { paths: operands };
  if (subcommand === 'restore')
    return args.some((word) => /^(-s|--source)/.test(word)) ? { paths: operands } : { paths: operands, undoes: true };
  if (subcommand === 'checkout' && (args[0] === '--' || /^(\.|HEAD)$/.test(first)))
    return { paths: operands, undoes: true };
  if (subcommand === 'checkout' && !args.some((word) => /^-[bB]$/.test(word))) return { paths: operands.slice(1) };
  const discards =
    subcommand === 'stash' ? /^(push|save)?$/.test(first) : subcommand === 'reset' && args.includes('--hard');
  return discards ? { paths: ['.'], undoes: true } : undefined;
}

function named([program, ...args]: readonly string[]): Alteration | undefined {
  const operands = args.filter((word) => !isOption(word));
  switch (program) {
    case 'rm':
    case 'truncate':
      return { paths: operands };
    case 'mv':
      return { paths: operands.slice(0, -1) };
    case 'sed':
      return args.some((word) => /^(-[a-zA-Z]*i|--in-place)/.test(word)) ? { paths: operands.slice(1) } : undefined;
    case 'find': {
      const flag = args.findIndex((word) => /^-i?name$/.test(word));
      // With another test, such as -empty or -mtime, the files are not spelt out.
      const takesAll = args.filter(isOption).every((word) => /^-(type|delete|exec|[rf]+)$/.test(word));
      const name = flag === -1 ? takesAll && '*' : args[flag + 1];
      return name && (args.includes('-delete') || args.includes('rm'))
        ? { paths: [`${args[0]}/**/${name}`] }
        : undefined;
    }
    default:
      return program === 'git' ? byGit(args) : undefined;
  }
}

/** What a command deletes, moves, edits in place or takes from another commit, where it spells that out. */
export function alterationBy(argv: readonly string[]): Alteration | undefined {
  const alteration = named(argv);
  const paths = alteration?.paths.filter((word) => word !== '' && !isUnknown(word)) ?? [];
  return paths.length > 0 ? { ...alteration, paths } : undefined;
}
