// A command that leads no further: a known tool, a known chore, the repository's own program, or something unknown.
import folders from '../../policies/folders.yml';
import programs from '../../policies/tools/programs.yml';
import { folderOf, nameOf } from '../snapshot/paths.ts';
import type { Command } from './command.ts';
import { type Purpose, purposeOf } from './names.ts';
import { leaf, pathIn, roleFor, type Site, type Tracer } from './site.ts';
import { classifyTool, toolOf } from './tools.ts';
import { hasOption, isOption, programOf, readArguments, wordsOf } from './words.ts';

interface Interpreter {
  values?: string;
  inline?: string;
}

const table = programs as Record<'idle' | 'plain' | 'judges' | 'inert', string> & {
  interpreters: Record<string, Interpreter>;
};

const lists = (list: string, program: string): boolean => program !== '' && ` ${list} `.includes(` ${program} `);

export const isPlain = (program: string): boolean => lists(table.plain, program);
export const isJudge = ({ argv: [program = '', subcommand] }: Pick<Site, 'argv'>): boolean =>
  lists(table.judges, programOf(program)) || (program === 'git' && subcommand === 'grep');

const isGenerated = (path: string): boolean =>
  folderOf(path)
    .split('/')
    .some((name) => (folders as { generated: string[] }).generated.includes(name));

const stemOf = (path: string): string => nameOf(path).replace(/(?<=.)\.\w+$/, '');

/** What a call of an unknown program is for, by its flags, its name, its subcommand and its folder. */
export function purposeOfCall(path: string, args: readonly string[]): Purpose | undefined {
  const own = purposeOf(stemOf(path));
  if (args.some((word) => /^--(check|verify|validate)$/.test(word)))
    return own && own !== 'chore' && own !== 'build' ? own : 'custom';
  const subcommand = args.find((word) => !isOption(word));
  const folder = purposeOf(nameOf(folderOf(path)));
  const fromSubcommand = subcommand && /^[\w:-]+$/.test(subcommand) ? purposeOf(subcommand) : undefined;
  return own ?? fromSubcommand ?? (folder === 'build' ? undefined : folder);
}

/** The call of a file of the repository. `isDirect` where it needs its run bit. */
export function ownProgram(
  site: Site,
  file: string,
  args: readonly string[],
  isDirect: boolean,
  { tree }: Tracer,
): Command {
  const exists = tree.has(file) || (!isDirect && tree.hasFolder(file));
  if (!exists && !isGenerated(file)) return leaf(site, file, 'inert', { file, missing: true });
  const notExecutable = exists && isDirect && !tree.isExecutable(file);
  return leaf(site, file, 'unknown', {
    ...roleFor(purposeOfCall(file, args)),
    file,
    ...(notExecutable && { notExecutable }),
  });
}

/** The tool that an installed script is, as in `node node_modules/jest/bin/jest.js`. */
function installedProgram(path: string): string | undefined {
  if (/(^|\/)harness-guard(\.c?js$|\/(dist\/)?(launch|main)\.cjs$)/.test(path)) return 'harness-guard';
  const owner = /(?:^|\/)node_modules\/(?:@[^/]+\/)?([^/]+)\//.exec(path)?.[1];
  if (!owner) return undefined;
  return /^(cli|index|bin|main|run)$/.test(stemOf(path)) ? owner : stemOf(path);
}

function interpreted(site: Site, tracer: Tracer): Command[] | undefined {
  const program = programOf(site.argv[0] ?? '');
  for (const [key, { values, inline }] of Object.entries(table.interpreters)) {
    const spelling = key.split(', ').find((each) => each === program || each === `${program} ${site.argv[1]}`);
    if (!spelling) continue;
    const read = readArguments(
      site.argv.slice(wordsOf(spelling).length),
      wordsOf(`${values ?? ''} ${inline ?? ''}`),
      1,
    );
    const [script = '-'] = read.operands;
    if (hasOption(read, '-v', '-V', '--version')) return [leaf(site, program, 'inert')];
    if (script === '-' || hasOption(read, ...wordsOf(inline))) return [leaf(site, program, 'unknown')];
    const argv = [installedProgram(script) ?? script, ...read.rest];
    if (argv[0] !== script || toolOf(argv) || /^(artisan|manage\.py|composer)$/.test(programOf(script)))
      return tracer.instead(site, argv[0] === script ? [programOf(script), ...read.rest] : argv);
    const file = pathIn(site.cwd, script);
    return [file ? ownProgram(site, file, read.rest, false, tracer) : unknownProgram(site, script, read.rest)];
  }
  return undefined;
}

const unknownProgram = (site: Site, path: string, args: readonly string[]): Command =>
  leaf(site, programOf(path), 'unknown', roleFor(purposeOfCall(path, args)));

/** `python -m package.module`, which may be a file of the repository. */
function pythonModule(site: Site, tracer: Tracer): Command[] | undefined {
  const [name = '', ...args] = site.argv;
  if (site.wrappers.at(-1)?.at(-1) !== '-m') return undefined;
  const path = name.replaceAll('.', '/');
  const files = [`${path}.py`, `${path}/__main__.py`].flatMap((each) => pathIn(site.cwd, each) ?? []);
  const file = files.find((each) => tracer.tree.has(each));
  if (file) return [ownProgram(site, file, args, false, tracer)];
  return name === 'build' ? classify({ ...site, argv: ['uv', 'build', ...args] }, tracer) : undefined;
}

export function classify(site: Site, tracer: Tracer): Command[] {
  const [first = '', ...args] = site.argv;
  const program = programOf(first);
  const tool = toolOf(site.argv);
  if (tool) return classifyTool(tool, site, table.idle);
  const installed = installedProgram(first);
  if (installed) return tracer.instead(site, [installed, ...args]);
  const followed = interpreted(site, tracer) ?? pythonModule(site, tracer);
  if (followed) return followed;

  // `uv run gate.py` starts an interpreter, so the file needs neither a folder in its name nor a run bit.
  const isHandedOver =
    site.wrappers.some(([wrapper]) => /^(uv|poetry|pipenv|pdm|hatch|pipx|coverage)$/.test(wrapper ?? '')) &&
    first.endsWith('.py');
  const isKnown = lists(table.inert, program) && !/^(install|serve|patch|coverage)$/.test(program);
  const file = (first.includes('/') || isHandedOver) && !isKnown ? pathIn(site.cwd, first) : undefined;
  if (file && (tracer.tree.has(file) || !isGenerated(file)))
    return [ownProgram(site, file, args, !isHandedOver, tracer)];
  if (isJudge(site) && site.outputTested) return [leaf(site, program, 'unknown')];
  if (isPlain(program) || lists(table.inert, program)) return [leaf(site, program, 'inert')];
  return [unknownProgram(site, first, args)];
}
