// A command that leads no further: a known tool, a known chore, the repository's own program, or something unknown.

import folders from '../../policies/folders.yml';
import programs from '../../policies/tools/programs.yml';
import { folderOf, nameOf } from '../base/paths.ts';
import type { Command } from './command.ts';
import { IDLE_FLAGS } from './flags.ts';
import { mentionsCheck, type Purpose, purposeOf } from './names.ts';
import { kindsSuggestedBy, leaf, pathIn, roleFor, type Site, type Tracer } from './site.ts';
import { classifyTool, toolOf } from './tools.ts';
import { isPlain } from './utilities.ts';
import { hasOption, isListed, isOption, programOf, readArguments, valuesOf, wordsOf } from './words.ts';
import { isShell } from './wrappers.ts';

interface Interpreter {
  values?: string;
  inline?: string;
}

const table = programs as Record<'deliveries' | 'inert' | 'launchers' | 'carriers' | 'extensible', string> & {
  interpreters: Record<string, Interpreter>;
};

function isDelivery([first = '', ...args]: readonly string[]): boolean {
  const line = `${programOf(first)} ${args.filter((word) => !isOption(word)).join(' ')} `;
  return table.deliveries.split(', ').some((each) => line.startsWith(`${each} `));
}

const isGenerated = (path: string): boolean =>
  folderOf(path)
    .split('/')
    .some((name) => (folders as { generated: string[] }).generated.includes(name));

const stemOf = (path: string): string => nameOf(path).replace(/(?<=.)\.\w+$/, '');

/** What the arguments of an unread call say that it is for: a flag such as --check, or its subcommand. */
function purposeOfArguments(args: readonly string[]): Purpose | undefined {
  if (args.some((word) => /^--(check|verify|validate)$/.test(word))) return 'custom';
  const subcommand = args.find((word) => !isOption(word) && !/^(run|exec|xtask|make)$/.test(word));
  const purpose = subcommand && /^[\w:-]+$/.test(subcommand) ? purposeOf(subcommand) : undefined;
  // After an option it may be that option's value, as in "--profile push".
  return purpose === 'chore' && isOption(args[args.indexOf(subcommand ?? '') - 1] ?? '') ? undefined : purpose;
}

/** Another project chose the name of its program, so that counts among the words of the call. */
const purposeOfCall = (program: string, args: readonly string[]): Purpose | undefined =>
  purposeOf(stemOf(program)) ?? purposeOfArguments(args);

/** The call of a file of the repository. `isDirect` where it needs its run bit. */
export function ownProgram(
  site: Site,
  file: string,
  args: readonly string[],
  isDirect: boolean,
  { tree }: Tracer,
): Command {
  const exists = tree.has(file) || (!isDirect && tree.hasFolder(file));
  if (!exists && !isGenerated(file)) {
    // A name such as ./bin/tool is more likely a program that the job builds than a script that is gone.
    const isBuilt = !/\.(?!exe$)\w+$/.test(nameOf(file)) && !purposeOf(nameOf(file));
    return leaf(site, file, 'inert', {
      ...(isBuilt && roleFor(purposeOfCall(nameOf(file), args))),
      file,
      missing: true,
    });
  }
  const notExecutable = exists && isDirect && !tree.isExecutable(file);
  const { role, kinds } = roleFor(purposeOfArguments(args));
  const suggested = [stemOf(file), nameOf(folderOf(file))].flatMap(kindsSuggestedBy).find((kind) => kind !== 'build');
  return leaf(site, file, role, {
    kinds: suggested && role !== 'inert' ? [suggested] : kinds,
    file,
    ...(notExecutable && { notExecutable }),
  });
}

/** Nobody reads a script's help in a gate: the call shows that the script still starts. */
export const isSmokeTest = ({ file, argv }: Command): boolean =>
  file !== undefined && /^--?help$/i.test(argv.at(-1) ?? '');

/** The tool that an installed script is, as in `node node_modules/jest/bin/jest.js`. */
function installedProgram(path: string): string | undefined {
  if (/(^|\/)harness-guard(\.c?js$|\/(dist\/)?(launch|main)\.cjs$)/.test(path)) return 'harness-guard';
  const owner = /(?:^|\/)node_modules\/(?:@[^/]+\/)?([^/]+)\//.exec(path)?.[1];
  if (!owner) return undefined;
  return /^(cli|index|bin|main|run)$/.test(stemOf(path)) ? owner : stemOf(path);
}

/** A one-line program that only prints a text or exits with success. */
const doesNothing = (code: string): boolean =>
  code
    .replace(/"[^"]*"|'[^']*'/g, '')
    .split(/[;\n]/)
    .every((statement) =>
      /^(0|1|true|pass|importsys|(\w+\.)?(exit|log|print|puts|echo)\(?0?\)?)?$/.test(statement.replace(/\s/g, '')),
    );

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
    const [code] = valuesOf(read, ...wordsOf(inline));
    if (code !== undefined) return [leaf(site, program, doesNothing(code) ? 'inert' : 'unknown')];
    if (script === '-') return [leaf(site, program, 'unknown')];
    const argv = [installedProgram(script) ?? script, ...read.rest];
    if (argv[0] !== script || toolOf(argv) || /^(artisan|manage\.py|composer)$/.test(programOf(script)))
      return tracer.instead(site, argv[0] === script ? [programOf(script), ...read.rest] : argv);
    const file = pathIn(site.cwd, script);
    return [file ? ownProgram(site, file, read.rest, false, tracer) : unknownProgram(site, script, read.rest)];
  }
  return undefined;
}

const unknownProgram = (site: Site, path: string, args: readonly string[]): Command =>
  leaf(
    site,
    programOf(path),
    'unknown',
    roleFor(args.some((word) => isListed(IDLE_FLAGS, word)) ? 'chore' : purposeOfCall(programOf(path), args)),
  );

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

/** The project's own code, started by a program that is otherwise no check. */
function ownCommand(site: Site, program: string): Command | undefined {
  const args = site.argv.slice(1);
  const launcher = table.launchers.split(', ').find((each) => `${program} ${args.join(' ')} `.startsWith(`${each} `));
  if (launcher) {
    const words = args.filter((word) => !isOption(word) && !word.includes('='));
    const purpose = words.map((word) => purposeOf(nameOf(word))).findLast(Boolean);
    return leaf(site, launcher, 'unknown', roleFor(purpose));
  }
  const [subcommand = ''] = args;
  const purpose = isListed(table.extensible, program) && !/^(-|db:|make:)/.test(subcommand) && purposeOf(subcommand);
  return purpose && purpose !== 'chore' ? leaf(site, `${program} ${subcommand}`, 'check', roleFor(purpose)) : undefined;
}

/** An image that is named after a tool starts that tool, and takes its arguments. */
function toolImage({ argv, wrappers }: Site): string[] | undefined {
  const own = /^(docker|podman)$/.test(argv[0] ?? '') && argv[1] === 'run';
  const words = own
    ? argv
    : (wrappers.findLast(([program, subcommand]) => program === 'docker' && subcommand === 'run') ?? []);
  const calls = words.map((word, index) => {
    const isImage =
      /^[a-z][\w.-]*(\/[\w.-]+)+(:[\w.${}-]+)?(@.*)?$/.test(word) && !/^-[vwe]$/.test(words[index - 1] ?? '');
    return isImage ? [programOf(word).replace(/:.*/, ''), ...words.slice(index + 1), ...(own ? [] : argv)] : [];
  });
  return calls.find((call) => toolOf(call));
}

/** Whether a command that is taken for a chore may run checks after all: by its words, or as a task of the project's. */
export function mayRunChecks({ argv: [first = '', ...args], role, file, disarmed, missing }: Command): boolean {
  const program = programOf(first);
  if (role !== 'inert' || file || disarmed || missing || isPlain(program) || isListed(table.carriers, program))
    return false;
  const operands = args.filter((word) => !isOption(word));
  if (/\b(install|add|get|require|remove|npm (i|ci))\b/.test([program, ...operands.slice(0, 2)].join(' ')))
    return false;
  const isOwnTask =
    isListed(table.extensible, program) && operands.length > 0 && !operands.some((word) => purposeOf(word) === 'chore');
  return isOwnTask || (isShell(program) && operands.length === 0) || operands.some(mentionsCheck);
}

export function classify(site: Site, tracer: Tracer): Command[] {
  const [first = '', ...args] = site.argv;
  const program = programOf(first);
  const tool = toolOf(site.argv);
  if (tool) return classifyTool(tracer.tree, tool, site);
  const image = toolImage(site);
  if (image) return tracer.instead(site, image).map((command) => ({ ...command, needs: ['container'] }));
  const installed = installedProgram(first);
  if (installed) return tracer.instead(site, [installed, ...args]);
  const followed = interpreted(site, tracer) ?? pythonModule(site, tracer);
  if (followed) return followed;

  // `uv run gate.py` starts an interpreter, so the file needs neither a folder in its name nor a run bit.
  const isHandedOver =
    site.wrappers.some(([wrapper]) => /^(uv|poetry|pipenv|pdm|hatch|pipx|coverage)$/.test(wrapper ?? '')) &&
    first.endsWith('.py');
  const isKnown = isListed(table.inert, program) && !/^(install|serve|patch|coverage)$/.test(program);
  const isPackage = /^(@|[\w-]+\.[a-z]+\/|[a-z+]+:)/.test(first);
  const file = (first.includes('/') || isHandedOver) && !isKnown && !isPackage ? pathIn(site.cwd, first) : undefined;
  if (file && (tracer.tree.has(file) || !isGenerated(file)))
    return [ownProgram(site, file, args, !isHandedOver, tracer)];
  if (isDelivery(site.argv)) return [leaf(site, program, 'inert', { delivers: true })];
  const launched = ownCommand(site, program);
  if (launched) return [launched];
  // `uv run test` is a project's own entry point, and not the builtin.
  const isEntryPoint = program === 'test' && args.length === 0;
  if ((isPlain(program) && !isEntryPoint) || isListed(table.inert, program)) return [leaf(site, program, 'inert')];
  return [unknownProgram(site, first, args)];
}
