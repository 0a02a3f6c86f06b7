// npm, pnpm, yarn and bun.
import type { Command } from '../command.ts';
import { purposeOf } from '../names.ts';
import type { Package } from '../packages.ts';
import {
  absolute,
  byName,
  leaf,
  missingTask,
  movedTo,
  pathIn,
  type Runner,
  type Site,
  type Tracer,
  through,
} from '../site.ts';
import { toolOf } from '../tools.ts';
import { type Arguments, hasOption, isUnknown, programOf, valuesOf, wordsOf } from '../words.ts';
import { readOptions, underOptions } from './options.ts';
import { selectPackages, workspaceOf } from './package-filter.ts';
import { hasScript, packageAt, runPackageScript } from './package-script.ts';
import { runByExpression } from './script-groups.ts';

const FOLDER = ['--prefix', '-C', '--dir', '--cwd'];
const FILTER = ['--filter', '-F', '--filter-prod', '--workspace', '--include'];
/** Subcommands that a script of the same name does not replace. */
const OWN_COMMANDS =
  wordsOf(`add audit bin cache ci config create dedupe deploy dlx env fetch i import info init install
  licenses link list login ls npm outdated pack patch plugin pm prune publish rebuild remove root set setup store unlink up
  update upgrade version view why workspaces x`);

interface Request {
  manager: string;
  /** Said with `run`, so it is never the manager's own command. */
  explicit: boolean;
  name: string;
  args: string[];
  options: Arguments;
  everywhere: boolean;
}

/** pnpm's record also holds the flags of yarn and bun. */
const recordOf = (manager: string): string => (manager === 'npm' ? manager : 'pnpm');

function readRequest(argv: readonly string[]): Request {
  const manager = programOf(argv[0] ?? '');
  const options: Arguments = { options: [], operands: [], rest: [] };
  let rest = argv.slice(1);
  const next = (): string => {
    const read = readOptions(recordOf(manager), rest, 1);
    options.options.push(...read.options);
    rest = read.operands.length > 0 ? read.rest : read.rest.slice(1);
    return read.operands[0] ?? read.rest[0] ?? '';
  };
  let name = next();
  let everywhere =
    /^(recursive|multi|m)$/.test(name) || (name === 'workspaces' && /^(foreach|run)$/.test(rest[0] ?? ''));
  if (name === 'workspace') {
    options.options.push(['--workspace', next()]);
    name = next();
  } else if (everywhere) name = next();
  if (name === 'foreach') name = next();
  const explicit = /^(run|run-script)$/.test(name);
  if (explicit) name = next();
  else if (/^(t|tst|it|cit|install-test)$/.test(name)) name = 'test';

  // npm keeps the options before "--" for itself; the others pass on all that follows the name.
  if (manager === 'npm' && !/^(exec|x)$/.test(name)) {
    const read = readOptions(manager, rest);
    options.options.push(...read.options);
    rest = [...read.operands, ...read.rest];
  }
  everywhere ||=
    hasOption(options, '-r', '--recursive', '--workspaces', '-ws', '--ws') ||
    (manager === 'pnpm' && hasOption(options, '--parallel'));
  return { manager, explicit, name, args: rest[0] === '--' ? rest.slice(1) : rest, options, everywhere };
}

function selection({ manager, options, everywhere }: Request, from: string, tracer: Tracer): Package[] | undefined {
  // Yarn's --recursive goes from some packages to those that they use.
  const given = valuesOf(options, '--from');
  const starts = given[0] ? given : manager === 'yarn' && hasOption(options, '-R', '--recursive') ? ['.'] : [];
  const filters = [
    ...valuesOf(options, ...FILTER, ...(manager === 'npm' ? ['-w'] : [])),
    ...starts.map((name) => `${name}...`),
    ...valuesOf(options, '--exclude').map((name) => `!${name}`),
  ];
  const atRoot = manager !== 'npm' && hasOption(options, '-w', '--workspace-root', '-T', '--top-level');
  if (filters.length === 0 && !everywhere && !atRoot) return undefined;
  const workspace = workspaceOf(tracer.tree, from);
  if (filters.length === 0 && (!everywhere || workspace.members.length === 0)) return [workspace.root];
  const withRoot = hasOption(options, '--include-workspace-root') ? [workspace.root] : [];
  return [...withRoot, ...selectPackages(workspace, filters, from)];
}

function runIn(folders: string[], request: Request, site: Site, tracer: Tracer): Command[] | undefined {
  const { manager, name, args, explicit, options } = request;
  const execute = (argv: string[]): Command[] =>
    folders.flatMap((folder) => tracer.instead({ ...site, cwd: absolute(folder) }, argv));
  if (name === 'exec') return execute(['npx', ...args]);
  const having = folders.filter((folder) => hasScript(tracer, folder, name));
  if (having.length > 0) {
    const commands = having.flatMap((folder) => runPackageScript(site, tracer, folder, name, args));
    return through(site, underOptions(recordOf(manager), options, site.at, commands));
  }
  if (manager === 'bun' && /[./]/.test(name)) return execute(['node', name, ...args]);
  // Without such a script, all but npm run the installed program of that name.
  const mayBeProgram = manager !== 'npm' && !(explicit && manager === 'pnpm') && !hasOption(options, '--if-present');
  const isProgram =
    toolOf([name, ...args]) ||
    (/^[\w@./-]+$/.test(name) && !purposeOf(name) && !/^(format|fmt|ci|coverage)$/.test(name));
  return mayBeProgram && isProgram && folders.length > 0
    ? execute([name, ...args])
    : [missingTask(site, manager, name)];
}

function run(call: Site, tracer: Tracer, argv: readonly string[]): Command[] | undefined {
  const request = readRequest(argv);
  const { manager, name, explicit, options } = request;
  const site = movedTo(call, valuesOf(options, ...FOLDER).at(-1));
  const isOwn = manager === 'npm' ? !/^(test|start|exec)$/.test(name) : OWN_COMMANDS.includes(name);
  const isBuiltIn = manager === 'bun' && /^(test|build)$/.test(name) && !hasOption(options, ...FILTER);
  // For "yarn workspaces foreach", -v is --verbose.
  const describes =
    hasOption(options, '--help', '-h', '--version') || (hasOption(options, '-v') && !request.everywhere);
  if (name === '' || describes || (!explicit && (isOwn || isBuiltIn)))
    return manager === 'bun' && !toolOf(call.argv) ? [leaf(site, manager, 'inert')] : undefined;

  const home = packageAt(site, tracer);
  const from = pathIn(site.cwd);
  if (/^\/.*\/$/.test(name)) return runByExpression(site, tracer, name);
  if (isUnknown(name)) return [leaf(site, manager, 'unknown')];
  const selected = from === undefined ? undefined : selection(request, from, tracer);
  const folders = selected?.map(({ folder }) => folder) ?? (home === undefined ? undefined : [home]);
  if (folders && (home !== undefined || folders.length > 1)) return runIn(folders, request, site, tracer);
  if (name === 'exec') return tracer.instead(site, ['npx', ...request.args]);
  if (manager === 'bun' && /[./]/.test(name)) return tracer.instead(site, ['node', name, ...request.args]);
  if (manager !== 'npm' && toolOf([name, ...request.args])) return tracer.instead(site, [name, ...request.args]);
  return [byName(site, manager, name)];
}

export const packageManager: Runner = (site, tracer) => run(site, tracer, site.argv);

/** `nr NAME` and `vp run NAME`, which hand a script to the project's package manager. */
export const anyManager: Runner = (site, tracer) => {
  const args = site.argv[0] === 'nr' ? site.argv.slice(1) : site.argv[1] === 'run' ? site.argv.slice(2) : undefined;
  return args && packageManager({ ...site, argv: ['pnpm', 'run', ...args] }, tracer);
};

/** `node --run NAME`. */
export const nodeRun: Runner = (site, tracer) =>
  site.argv[1] === '--run' ? run(site, tracer, ['npm', 'run', ...site.argv.slice(2)]) : undefined;
