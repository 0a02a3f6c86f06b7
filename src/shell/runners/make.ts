import type { Location } from '../../base/location.ts';
import { secretsIn } from '../../base/mask.ts';
import { fileIn } from '../../base/paths.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { Command, Muting } from '../command.ts';
import {
  byName,
  mayEnter,
  missingTask,
  movedTo,
  mutedBy,
  mutingOf,
  named,
  pathIn,
  type Runner,
  type Site,
  type Tracer,
  through,
} from '../site.ts';
import { type Arguments, assignmentOf, hasOption, isUnknown, valuesOf, wordsOf } from '../words.ts';
import { shellFlagsIn } from '../wrappers.ts';
import { expandMake, stemOf } from './make-variables.ts';
import { type Line, Makefile, type Rule } from './makefile.ts';
import { readOptions, underOptions, underShell } from './options.ts';

interface Request extends Pick<Site, 'cwd' | 'env'> {
  path: string;
  folder: string;
  asked: string[];
  overrides: [name: string, value: string][];
  isForced: boolean;
  active: readonly string[];
}

interface Build {
  makefile: Makefile;
  tree: Tree;
  cwd: string;
  isForced: boolean;
  /** Make builds each target once. */
  done: Set<string>;
}

interface Recipe {
  lines: Line[];
  shell: string;
  shellAt?: Location;
  exported: Record<string, string>;
}

/** A target as one call builds it. */
interface Target {
  name: string;
  at: Location;
  prerequisites: { at: Location; target: Target }[];
  recipe?: Recipe;
  muted?: Muting;
}

interface Plan {
  /** A goal that an earlier one has built has no `target`. */
  goals: { name: string; hasRule: boolean; target?: Target }[];
  complete: boolean;
  flags: Arguments;
  flagsAt?: Location;
}

function ruleFor({ rules }: Makefile, target: string): { rule: Rule; stem: string } | undefined {
  const own = rules.get(target);
  if (own?.recipe.length) return { rule: own, stem: '' };
  for (const [pattern, rule] of rules) {
    const stem = pattern.includes('%') && pattern !== '%' ? stemOf(pattern, target) : undefined;
    if (stem) return { rule: { ...rule, prerequisites: [...(own?.prerequisites ?? []), ...rule.prerequisites] }, stem };
  }
  return own && { rule: own, stem: '' };
}

function ignoring({ rules }: Makefile, target: string): Muting | undefined {
  const rule = rules.get('.IGNORE');
  const covers = rule && (rule.prerequisites.length === 0 || rule.prerequisites.some(({ name }) => name === target));
  return covers
    ? mutingOf('.IGNORE', rule.prerequisites.find(({ name }) => name === target)?.at ?? rule.at, 'ignores')
    : undefined;
}

/** A target that is not phony, has no prerequisite and is named like something in the repository is always up to date. */
function upToDate({ makefile, cwd, isForced, tree }: Build, target: string, rule: Rule): Muting | undefined {
  const phony = makefile.rules.get('.PHONY');
  const isPhony = phony?.prerequisites.some(({ name }) => name === target || isUnknown(name));
  const path = pathIn(cwd, target);
  if (isPhony || isForced || !makefile.complete || rule.prerequisites.length > 0 || !path) return undefined;
  if (!tree.has(path) && !tree.hasFolder(path)) return undefined;
  return { at: phony?.at ?? rule.at, why: 'up-to-date', text: target, neverRuns: true };
}

/** What each shell is given: a line of the recipe, or all of it under .ONESHELL. */
function shellLines(recipe: Line[], variables: Map<string, string>, oneShell: boolean): Line[] {
  const lines = recipe.flatMap(({ text, at }) =>
    expandMake(text, variables)
      .split(/(?<!\\)\n/)
      .map((each) => ({ text: each, at })),
  );
  const [first, ...others] = lines;
  if (!oneShell || !first) return lines;
  return [{ text: [first.text, ...others.map(({ text }) => text.replace(/^[\s@+-]+/, ''))].join('\n'), at: first.at }];
}

function recipeOf({ rules, exported, origins }: Makefile, recipe: Line[], variables: Map<string, string>): Recipe {
  const names = [...exported].filter((name) => variables.has(name));
  return {
    lines: shellLines(recipe, variables, rules.has('.ONESHELL')),
    shell: expandMake(`$(SHELL) $(.SHELLFLAGS)${rules.has('.POSIX') ? ' -e' : ''}`, variables),
    shellAt: origins.get('SHELL') ?? origins.get('.SHELLFLAGS'),
    exported: Object.fromEntries(names.map((name) => [name, expandMake(`$(${name})`, variables)])),
  };
}

/** In MAKEFLAGS the first word needs no dash. */
const flagsIn = (text = ''): Arguments =>
  readOptions('make', wordsOf(text.trim().replace(/^(?=[a-zA-Z]+(\s|$))/, '-')));

const forces = (flags: Arguments): boolean => hasOption(flags, '-B', '--always-make');

const keyOf = (cwd: string, target: string): string => `make ${cwd} ${target}`;

function planTarget(
  build: Build,
  name: string,
  inherited: Map<string, string>,
  active: readonly string[],
): Target | undefined {
  const { makefile, done, cwd } = build;
  const found = done.has(name) ? undefined : ruleFor(makefile, name);
  if (!found) return undefined;
  done.add(name);
  const { rule, stem } = found;
  const key = keyOf(cwd, name);
  if (!mayEnter(active, key)) return { name, at: rule.at, prerequisites: [] };
  const variables = new Map(inherited);
  for (const assignment of rule.assignments) makefile.assign(assignment, variables);
  const needed = rule.prerequisites.map((one) => ({ ...one, name: one.name.replace('%', stem) }));
  const prerequisites = needed.flatMap((one) => {
    const target = planTarget(build, one.name, variables, [...active, key]);
    return target ? { at: one.at, target } : [];
  });
  const names = needed.map((one) => one.name);
  variables
    .set('@', name)
    .set('*', stem)
    .set('<', names[0] ?? '')
    .set('^', names.join(' '));
  const muted = upToDate(build, name, rule) ?? ignoring(makefile, name);
  return { name, at: rule.at, prerequisites, recipe: recipeOf(makefile, rule.recipe, variables), muted };
}

function readPlan(tree: Tree, { path, folder, cwd, env, asked, overrides, isForced, active }: Request): Plan {
  const makefile = new Makefile(tree, folder, env, new Map(overrides));
  makefile.variables.set('MAKECMDGOALS', asked.join(' '));
  makefile.read(path);
  const names = asked.length > 0 ? asked : wordsOf(makefile.expand('$(.DEFAULT_GOAL)').trim() || makefile.firstTarget);
  const flagsAt = makefile.origins.get('MAKEFLAGS');
  const flags = flagsIn(flagsAt && makefile.expand('$(MAKEFLAGS)'));
  const build = { makefile, tree, cwd, isForced: isForced || forces(flags), done: new Set<string>() };
  const goals = names.map((name) => ({
    name,
    hasRule: ruleFor(makefile, name) !== undefined,
    target: planTarget(build, name, makefile.variables, active),
  }));
  return { goals, complete: makefile.complete, flags, flagsAt };
}

/**
 * The cache hides the secrets that it finds in files, and so misses one that make puts together, as in `mysql -p$(PW)`.
 * Each string is searched as it is too, because JSON's escapes can hide what marks a secret.
 */
function mayBeStored(value: Request | Plan): boolean {
  const strings: string[] = [];
  const json = JSON.stringify(value, (key, each: unknown) => {
    if (typeof each === 'string') strings.push(`${key}=${each}`);
    return each;
  });
  return secretsIn([json, ...strings].join('\n')).length === 0;
}

const storedPlan = derived('make', (tree, request: string): Plan | undefined => {
  const plan = readPlan(tree, JSON.parse(request) as Request);
  return mayBeStored(plan) ? plan : undefined;
});

/** What a call takes from the Makefile. It is cached, so that an edit elsewhere in that file has nothing traced again. */
const planOf = (tree: Tree, request: Request): Plan =>
  (mayBeStored(request) && storedPlan(tree, JSON.stringify(request))) || readPlan(tree, request);

function runRecipe({ lines, shell, shellAt, exported }: Recipe, site: Site, tracer: Tracer): Command[] {
  const script = { cwd: site.cwd, env: { ...site.env, ...exported }, ...shellFlagsIn(shell) };
  const commands = lines.flatMap(({ text, at }) => {
    const [prefix = ''] = /^[\s@+-]*/.exec(text) ?? [];
    const muted = prefix.includes('-') ? ({ at, why: 'dash-prefix', text: 'make' } as const) : undefined;
    return mutedBy(muted, tracer.script({ text: text.slice(prefix.length), at, ...script }));
  });
  return underShell('SHELL =', shell, shellAt ?? site.at, commands);
}

const runTarget = ({ name, at, prerequisites, recipe, muted }: Target, site: Site, tracer: Tracer): Command[] =>
  tracer.enter(keyOf(site.cwd, name), at, () => [
    ...prerequisites.flatMap((one) =>
      through({ text: `make ${one.target.name}`, at: one.at }, runTarget(one.target, site, tracer)),
    ),
    ...mutedBy(muted, named(name, recipe ? runRecipe(recipe, site, tracer) : [])),
  ]);

export const make: Runner = (call, tracer) => {
  const read = readOptions('make', call.argv.slice(1));
  const moved = valuesOf(read, '-C', '--directory').reduce(movedTo, call);
  const overrides = read.operands.map(assignmentOf).filter((pair) => pair !== undefined);
  const site = { ...moved, env: { ...moved.env, ...Object.fromEntries(overrides) } };
  const asked = read.operands.filter((word) => !assignmentOf(word) && !/^(\d+|\$\(.*)$/.test(word));
  const folder = pathIn(site.cwd);
  const given = valuesOf(read, '-f', '--file', '--makefile').flatMap((name) => pathIn(site.cwd, name) ?? []);
  const usual = folder === undefined ? [] : ['GNUmakefile', 'makefile', 'Makefile'].map((name) => fileIn(folder, name));
  const path = (given.length > 0 ? given : usual).find((each) => tracer.tree.has(each));
  if (folder === undefined || !path)
    return (asked.length > 0 ? asked : ['build']).map((name) => byName(site, 'make', name));

  const { cwd, env } = site;
  read.options.push(...[env.MAKEFLAGS, env.GNUMAKEFLAGS].flatMap((text) => flagsIn(text).options));
  const request: Request = { path, folder, cwd, env, asked, overrides, isForced: forces(read), active: tracer.active };
  const { goals, complete, flags, flagsAt } = planOf(tracer.tree, request);
  const commands = goals.flatMap(({ name, hasRule, target }) => {
    if (hasRule) return target ? through(site, runTarget(target, site, tracer)) : [];
    return [complete && !isUnknown(name) ? missingTask(site, 'make', name) : byName(site, 'make', name)];
  });
  return underOptions('make', flags, flagsAt ?? site.at, underOptions('make', read, site.at, commands));
};
