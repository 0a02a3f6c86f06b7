// What the parts of a trace share: the call in hand, and the ways to go on from it.

import type { Location } from '../base/location.ts';
import { resolvePath } from '../base/paths.ts';
import { splitLines } from '../base/text.ts';
import { MAX_REFERENCES } from '../snapshot/links.ts';
import type { Tree } from '../snapshot/tree.ts';
import type { Call, Command, Muting, Script } from './command.ts';
import type { Argument } from './flags.ts';
import { type Purpose, purposeOf } from './names.ts';
import { isListed, isUnknown } from './words.ts';

/** Stands for the repository's top in the paths that scripts compute. */
export const ROOT = '/__repository__';

/** One call, before it is followed or classified. */
export interface Site {
  argv: string[];
  text: string;
  wrappers: string[][];
  /** Below ROOT, unless the script went somewhere else. */
  cwd: string;
  env: Readonly<Record<string, string>>;
  at: Location;
  /** What it prints can fail the script. */
  outputTested?: boolean;
}

export interface ScriptFile extends Omit<Script, 'text' | 'isFile'> {
  /** False where a shell is named in front of it. */
  obeysShebang: boolean;
}

export interface Tracer {
  tree: Tree;
  /** Shell scripts are not entered. */
  shallow?: boolean;
  /** The keys of the definitions that are being followed. */
  active: readonly string[];
  /** What shell text runs. Its `cwd` is a `Site`'s. */
  script(script: Script): Command[];
  /** What the shell script at `at.path` runs. */
  file(script: ScriptFile): Command[];
  /** What a call runs when it is another spelling of `argv`. */
  instead(site: Site, argv: readonly string[]): Command[];
  /** Follows a definition, unless it is being followed already or the trace has reached its limits. */
  enter(key: string, at: Location, follow: () => Command[]): Command[];
}

export const mayEnter = (active: readonly string[], key: string): boolean =>
  !active.includes(key) && active.length < MAX_REFERENCES;

/** Follows one kind of program. Undefined leaves the call to be classified as it stands. */
export type Runner = (site: Site, tracer: Tracer) => Command[] | undefined;

export const absolute = (path: string): string => (path === '' ? ROOT : `${ROOT}/${path}`);

/** The repository path that a word names from a `Site`'s folder, if it names one. */
export function pathIn(cwd: string, word = '.'): string | undefined {
  const path = /^[/~$]/.test(word) ? word : `${cwd}/${word}`;
  const isInside = (path === ROOT || path.startsWith(`${ROOT}/`)) && !isUnknown(path);
  return isInside ? resolvePath('', `./${path.slice(ROOT.length)}`) : undefined;
}

/** The call as it is after an option such as `-C folder`. */
export function movedTo(site: Site, folder: string | undefined): Site {
  if (folder === undefined) return site;
  const path = pathIn(site.cwd, folder);
  return { ...site, cwd: path === undefined ? folder : absolute(path) };
}

export const withoutRoot = (text: string): string => text.replaceAll(`${ROOT}/`, '').replaceAll(ROOT, '.');

export function leaf(site: Site, tool: string, role: Command['role'], more: Partial<Command> = {}): Command {
  const { argv, text, at, cwd } = site;
  return {
    argv: argv.map(withoutRoot),
    text,
    cwd: pathIn(cwd) ?? withoutRoot(cwd),
    at,
    via: [],
    tool,
    role,
    kinds: [],
    ...more,
  };
}

export const roleFor = (purpose: Purpose | undefined): Pick<Command, 'role' | 'kinds'> =>
  purpose === undefined || purpose === 'chore'
    ? { role: purpose ? 'inert' : 'unknown', kinds: [] }
    : { role: 'check', kinds: [purpose] };

/** A task whose definition cannot be read, judged by the words of its call. */
export const byName = (site: Site, runner: string, name: string): Command =>
  leaf(site, `${runner} ${name}`.trim(), 'unknown', roleFor(purposeOf(name)));

export const missingTask = (site: Site, runner: string, name: string): Command =>
  leaf(site, `${runner} ${name}`, 'inert', { missing: true });

export const through = ({ text, at, file }: Call, commands: Command[]): Command[] =>
  commands.map((command) => ({ ...command, via: [{ text, at, ...(file && { file }) }, ...command.via] }));

export const mutedBy = (muted: Muting | undefined, commands: Command[]): Command[] =>
  muted ? commands.map((command) => ({ ...command, muted: command.muted ?? muted })) : commands;

export const subjectTo = (outer: readonly Argument[], commands: Command[]): Command[] =>
  outer.length > 0 ? commands.map((one) => ({ ...one, outer: [...outer, ...(one.outer ?? [])] })) : commands;

/** A flag or key with which a check may not run, depending on what cannot be seen from here. */
export const narrowing = (flag: string, value = ''): Argument => ({ flag, value, effect: 'narrows' });

/** The keys of a task or a hook that its record does not list. */
export const unknownKeys = (keys: readonly string[], known: string | undefined): Argument[] =>
  keys.flatMap((key) => (isListed(known, key) ? [] : { flag: `${key}:`, value: '', effect: 'unknown' }));

/** The muting of a flag or a setting, if it is there. */
export function mutingOf(flag: string | undefined, at: Location, effect: 'ignores' | 'skips'): Muting | undefined {
  if (flag === undefined) return undefined;
  return effect === 'ignores'
    ? { at, why: 'flag-ignores', text: flag }
    : { at, why: 'flag-skips', text: flag, neverRuns: true };
}

/** The kind that a name suggests, which decides no verdict. */
export function kindsSuggestedBy(name: string): Command['kinds'] {
  const purpose = purposeOf(name);
  return purpose === undefined || purpose === 'chore' ? [] : [purpose];
}

/** Unknown commands take the kind that their task's name suggests, unless a check there is of that kind. */
export function named(name: string, commands: Command[]): Command[] {
  const [kind] = kindsSuggestedBy(name);
  if (!kind) return commands;
  const emits = ({ tool, argv }: Command): boolean => kind === 'build' && tool === 'tsc' && !argv.includes('--noEmit');
  const isServed = commands.some((one) => one.role === 'check' && (one.kinds.includes(kind) || emits(one)));
  const takesIt = (command: Command): boolean =>
    isServed
      ? emits(command) && !commands.some(({ kinds }) => kinds.includes(kind))
      : command.role === 'unknown' && command.kinds.length === 0 && !command.via.some(({ file }) => file);
  return commands.map((command) => (takesIt(command) ? { ...command, kinds: [...command.kinds, kind] } : command));
}

/** Where a text from a structured file begins, given the line of its key: a block starts further down. */
export function locate(tree: Tree, path: string, keyLine: number | undefined, text: string): Location {
  const start = text.trim().split('\n', 1)[0]?.slice(0, 40) ?? '';
  const line = keyLine ?? 1;
  const offset = (tree.parse(path, splitLines) ?? [])
    .slice(line - 1, line + 50)
    .findIndex((each) => each.includes(start));
  return { path, line: line + Math.max(0, offset) };
}
