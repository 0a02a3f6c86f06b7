import { fileIn } from '../../base/paths.ts';
import type { Command, Muting } from '../command.ts';
import {
  byName,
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

interface Build {
  makefile: Makefile;
  site: Site;
  tracer: Tracer;
  isForced: boolean;
  /** Make builds each target once. */
  done: Set<string>;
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
function upToDate(
  { makefile, site, isForced, tracer: { tree } }: Build,
  target: string,
  rule: Rule,
): Muting | undefined {
  const phony = makefile.rules.get('.PHONY');
  const isPhony = phony?.prerequisites.some(({ name }) => name === target || isUnknown(name));
  const path = pathIn(site.cwd, target);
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

function runRecipe({ makefile, site, tracer }: Build, recipe: Line[], variables: Map<string, string>): Command[] {
  const shell = expandMake(`$(SHELL) $(.SHELLFLAGS)${makefile.rules.has('.POSIX') ? ' -e' : ''}`, variables);
  const options = shellFlagsIn(shell);
  const exported = [...makefile.exported].filter((name) => variables.has(name));
  const env = {
    ...site.env,
    ...Object.fromEntries(exported.map((name) => [name, expandMake(`$(${name})`, variables)])),
  };
  const lines = shellLines(recipe, variables, makefile.rules.has('.ONESHELL')).flatMap(({ text, at }) => {
    const [prefix = ''] = /^[\s@+-]*/.exec(text) ?? [];
    const commands = tracer.script({ text: text.slice(prefix.length), at, cwd: site.cwd, env, ...options });
    const muted = { at, why: 'dash-prefix', text: 'make' } as const;
    return mutedBy(prefix.includes('-') ? muted : undefined, commands);
  });
  const at = makefile.origins.get('SHELL') ?? makefile.origins.get('.SHELLFLAGS') ?? site.at;
  return underShell('SHELL =', shell, at, lines);
}

/** In MAKEFLAGS the first word needs no dash. */
const flagsIn = (text = ''): Arguments =>
  readOptions('make', wordsOf(text.trim().replace(/^(?=[a-zA-Z]+(\s|$))/, '-')));

function runTarget(build: Build, target: string, inherited: Map<string, string>): Command[] {
  const { makefile, tracer, done, site } = build;
  const found = done.has(target) ? undefined : ruleFor(makefile, target);
  if (!found) return [];
  done.add(target);
  const { rule, stem } = found;
  return tracer.enter(`make ${site.cwd} ${target}`, rule.at, () => {
    const variables = new Map(inherited);
    for (const assignment of rule.assignments) makefile.assign(assignment, variables);
    const prerequisites = rule.prerequisites.map(({ name, at }) => ({ name: name.replace('%', stem), at }));
    const before = prerequisites.flatMap(({ name, at }) =>
      through({ text: `make ${name}`, at }, runTarget(build, name, variables)),
    );
    const names = prerequisites.map(({ name }) => name);
    variables
      .set('@', target)
      .set('*', stem)
      .set('<', names[0] ?? '')
      .set('^', names.join(' '));
    return [
      ...before,
      ...mutedBy(
        upToDate(build, target, rule) ?? ignoring(makefile, target),
        named(target, runRecipe(build, rule.recipe, variables)),
      ),
    ];
  });
}

export const make: Runner = (call, tracer) => {
  const read = readOptions('make', call.argv.slice(1));
  const moved = valuesOf(read, '-C', '--directory').reduce(movedTo, call);
  const overrides = new Map(read.operands.map(assignmentOf).filter((pair) => pair !== undefined));
  const site = { ...moved, env: { ...moved.env, ...Object.fromEntries(overrides) } };
  const asked = read.operands.filter((word) => !assignmentOf(word) && !/^(\d+|\$\(.*)$/.test(word));
  const folder = pathIn(site.cwd);
  const given = valuesOf(read, '-f', '--file', '--makefile').flatMap((name) => pathIn(site.cwd, name) ?? []);
  const usual = folder === undefined ? [] : ['GNUmakefile', 'makefile', 'Makefile'].map((name) => fileIn(folder, name));
  const path = (given.length > 0 ? given : usual).find((each) => tracer.tree.has(each));
  if (folder === undefined || !path)
    return (asked.length > 0 ? asked : ['build']).map((name) => byName(site, 'make', name));

  const makefile = new Makefile(tracer.tree, folder, site.env, overrides);
  makefile.variables.set('MAKECMDGOALS', asked.join(' '));
  makefile.read(path);
  const targets =
    asked.length > 0 ? asked : wordsOf(makefile.expand('$(.DEFAULT_GOAL)').trim() || makefile.firstTarget);
  read.options.push(...[site.env.MAKEFLAGS, site.env.GNUMAKEFLAGS].flatMap((text) => flagsIn(text).options));
  const origin = makefile.origins.get('MAKEFLAGS');
  const inFile = flagsIn(origin && makefile.expand('$(MAKEFLAGS)'));
  const isForced = [read, inFile].some((each) => hasOption(each, '-B', '--always-make'));
  const build = { makefile, site, tracer, isForced, done: new Set<string>() };
  const commands = targets.flatMap((target) => {
    if (ruleFor(makefile, target)) return through(site, runTarget(build, target, makefile.variables));
    return [makefile.complete && !isUnknown(target) ? missingTask(site, 'make', target) : byName(site, 'make', target)];
  });
  return underOptions('make', inFile, origin ?? site.at, underOptions('make', read, site.at, commands));
};
