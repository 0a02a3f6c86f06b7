// What one shell command in the guard's job does to the guard's verdict.
import type { Invocation } from '../../shell/invocation.ts';
import { isListed, isOption, programOf, readArguments, valuesOf } from '../../shell/words.ts';
import type { Flaw, Unknown } from './guard-job.ts';
import { fits, POLICY } from './policy.ts';
import { isOwnHead } from './revisions.ts';

const GUARD = /(^|\/)harness-guard(@[^/]*|\.c?js|-[^/]*\.tgz|\/(dist|bundle)\/launch\.cjs)?$|\.harness-guard\/run\.sh$/;

/** The checkout, as a command in another folder names it. */
const CHECKOUT = /\$\{(github_workspace|ci_project_dir|oldpwd)\}/i;

/** A folder that the change cannot have filled. */
const isOutside = (path: string): boolean =>
  /^(\$\(mktemp|\$\{(runner_temp|home)\}|\/(tmp|opt|usr)\b|~|\.\.\/)/i.test(path) && !path.includes('/..');

const isInCheckout = (path: string, { cwd }: Invocation): boolean =>
  !isOutside(path) && (!isOutside(cwd) || /^[$/]/.test(path));

const runsTheProject = (program = ''): boolean => isListed(POLICY.programs.runTheProject, programOf(program));

export interface GuardCall {
  /** The words after "check". */
  args: string[];
  /** The package that npx is given. */
  pin?: string;
  /** It is a file of the checkout, or a package manager starts it there, which obeys .npmrc and package.json. */
  isFromChange: boolean;
  /** What stands before it, other than Node, package managers and what is known to be harmless. */
  others: string[];
}

export function guardCallIn(command: Invocation): GuardCall | undefined {
  const { argv, wrappers } = command;
  const [first = ''] = argv;
  const isInterpreted = isListed(POLICY.programs.interpreters, programOf(first));
  const index = argv.findIndex((word, place) => GUARD.test(word) && (place === 0 || isInterpreted));
  const [program = '', subcommand, ...args] = argv.slice(index);
  if (index === -1 || subcommand !== 'check') return undefined;
  const managers = wrappers.filter(([name]) => runsTheProject(name));
  const [named] = valuesOf(readArguments(managers.flat(), ['--package', '-p']), '--package', '-p');
  return {
    args,
    pin: named ?? (/@|\.tgz$/.test(program) ? program : undefined),
    isFromChange:
      managers.length > 0 ||
      [first, program].some((path) => path.includes('/') && isInCheckout(path, command) && !path.startsWith('/')),
    others: [
      ...wrappers.filter(([name]) => !runsTheProject(name) && !isListed(POLICY.programs.plainWrappers, name)).flat(),
      ...argv.slice(programOf(first) === 'node' ? 1 : 0, index).filter((word) => !fits(word, POLICY.node.harmless)),
    ],
  };
}

/** The blob or the package that a command gets the guard from, without obeying the checkout. */
export function pinIn({ argv, cwd }: Invocation): string | undefined {
  const blob = /^git (?:cat-file blob|cat-file -p|show) ([\da-f]{40,64})$/.exec(argv.join(' '))?.[1];
  const { options, operands } = readArguments(argv.slice(1), ['--prefix']);
  const [subcommand = '', spec, ...more] = operands;
  if (argv[0] !== 'npm' || !/^(i|install)$/.test(subcommand) || more.length > 0) return blob;
  const isPlain = options.every(([name]) => /^(--prefix|-g|--global|--no-\w+|--ignore-scripts)$/.test(name));
  // A global install reads no .npmrc of the project.
  const isApart = isOutside(cwd) || options.some(([name]) => /^(-g|--global)$/.test(name));
  return isPlain && isApart && !/^(file:|[.$/])/.test(spec ?? '.') ? spec : undefined;
}

type Effect = (Flaw | Unknown)['is'] | undefined;

function effectOfGit(args: readonly string[]): Effect {
  const { operands, rest } = readArguments(args, ['-c', '-C'], 1);
  const [subcommand = args[0] ?? ''] = operands;
  const revisions = rest.filter((word) => !isOption(word));
  const shadowsRemote = /^(branch|tag)$/.test(subcommand) && revisions[0]?.startsWith('origin/');
  if (shadowsRemote || isListed(POLICY.git.moveBase, subcommand)) return 'moves the base';
  if (isListed(POLICY.git.moveHead, subcommand)) {
    const staysOnHead = /^(checkout|switch)$/.test(subcommand) && revisions.length === 1 && revisions.every(isOwnHead);
    return staysOnHead ? undefined : 'other head';
  }
  // With nothing before the colon, it is the index.
  const isCheckedOut = (word: string) => /^[^:]*:.*harness-guard/.test(word) && isOwnHead(word.split(':')[0] || 'HEAD');
  if (revisions.some(subcommand === 'hash-object' ? (word) => word.includes('harness-guard') : isCheckedOut))
    return 'guard from the change';
  if (revisions.some((word) => /^\+?[^:]+:.*origin\//.test(word) && isOwnHead(word.replace(/^\+|:.*/g, ''))))
    return 'moves the base';
  const isPlainFetch = subcommand === 'fetch' && revisions[0] === 'origin';
  const namesNoFile = !args.some((word) => /:|^-c$|^--output/.test(word));
  return (isPlainFetch || isListed(POLICY.git.harmless, subcommand)) && namesNoFile ? undefined : 'unknown';
}

/** The files whose content comes in on standard input, as in `cat FILE | sh` and `sh < FILE`. */
const inputsOf = ({ redirections, pipedFrom }: Invocation): string[] => [
  ...redirections.flatMap(({ operator, target }) => (operator === '<' ? target : [])),
  ...(pipedFrom ? filesPrintedBy(pipedFrom) : []),
];

const filesPrintedBy = (command: Invocation): string[] => [
  ...(/^(cat|zcat|gzip|gunzip)$/.test(command.argv[0] ?? '') ? readArguments(command.argv.slice(1), []).operands : []),
  ...inputsOf(command),
];

/** Files that go into a folder outside the checkout, where the guard is. */
function effectOfCopy(command: Invocation, words: readonly string[]): Effect {
  const read = readArguments(words, ['--strip-components', '-C', '--directory', '--file']);
  // Tar takes its letters with no dash too.
  const operands = read.operands.filter((word) => !/^[a-z]{1,4}$/.test(word));
  const paths = [...operands, ...valuesOf(read, '-C', '--directory', '--file'), ...inputsOf(command)];
  if (!paths.some(isOutside)) return 'unknown';
  if (paths.some((path) => path !== '-' && isInCheckout(path, command))) return 'guard from the change';
  const onlyUnpacks = read.options.every(([name]) =>
    /^(-[xzvf]+|-C|--(extract|gzip|file|directory|strip-components))$/.test(name),
  );
  return onlyUnpacks && command.pipedFrom && pinIn(command.pipedFrom) ? undefined : 'unknown';
}

/** The file whose code a command runs: itself, an interpreter's script, or what an interpreter reads as its input. */
function fileRunBy(command: Invocation): string | undefined {
  const [first = '', ...args] = command.argv;
  if (first.includes('/') && !first.startsWith('/')) return first;
  const isInline = args.some((word) => /^(-e|-p|-c|--eval)$/.test(word));
  if (isInline || !isListed(POLICY.programs.interpreters, programOf(first))) return undefined;
  return args.find((word) => !isOption(word)) ?? inputsOf(command)[0];
}

function effectOfProgram(command: Invocation): Effect {
  const [first = '', ...args] = command.argv;
  const program = programOf(first);
  const isOnlyAsked = args.length === 1 && /^(-v|--version)$/.test(args[0] ?? '');
  const file = fileRunBy(command);
  if (file !== undefined && isInCheckout(file, command)) return 'runs the change';
  if (pinIn(command) || first === '' || (program === 'node' && isOnlyAsked)) return undefined;
  if ([first, ...command.wrappers.map(([name]) => name)].some(runsTheProject)) {
    if (args.some((word) => CHECKOUT.test(word))) return 'guard from the change';
    const isGlobal = args.some((word) => /^(-g|--global)$/.test(word));
    return isOutside(command.cwd) || isOnlyAsked || isGlobal ? 'unknown' : 'runs the change';
  }
  if (program === 'git') return effectOfGit(args);
  if (/^(tar|cp|mv|ln|rsync)$/.test(program)) return effectOfCopy(command, args);
  return isListed(POLICY.programs.harmless, program) ? undefined : 'unknown';
}

/** Undefined for a command that is known to be harmless before the guard. */
export function effectOf(command: Invocation): Effect {
  const effect = effectOfProgram(command);
  if (effect !== undefined && effect !== 'unknown') return effect;
  const written = command.redirections
    .flatMap(({ operator, target }) => (operator.includes('>') ? target : []))
    .filter((target) => !/^(\d|\/dev\/null|\$\{GITHUB_STEP_SUMMARY\})$/.test(target));
  if (written.includes('${GITHUB_EVENT_PATH}')) return 'overrides the event';
  // The runner hands these two files on to later steps as their PATH and their variables.
  const handedOn = [
    ...(written.includes('${GITHUB_PATH}') ? [command.prints?.trim() ?? '/'] : []),
    ...(written.includes('${GITHUB_ENV}') ? filesPrintedBy(command) : []),
  ];
  if (handedOn.some((path) => !path.startsWith('/') && isInCheckout(path, command))) return 'loads code';
  const touched = [...written, ...(effect && command.argv[0] !== 'chmod' ? command.argv.slice(1) : [])];
  if (touched.some((path) => isOutside(path) && /\.cjs$/.test(path))) return 'edits the guard';
  return written.length > 0 ? 'unknown' : effect;
}
