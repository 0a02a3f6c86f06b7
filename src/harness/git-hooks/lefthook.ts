// https://lefthook.dev/configuration/

import { resolvePath } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { fieldsOf } from '../../formats/values.ts';
import { lefthookRegex } from '../../patterns/lefthook-glob.ts';
import type { Command, Muting } from '../../shell/command.ts';
import type { Argument } from '../../shell/flags.ts';
import { succeeds } from '../../shell/outcome.ts';
import { narrowing, subjectTo } from '../../shell/site.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { mutedBy, neverRuns, opaquePipeline, type PathFilter, rejected } from '../check-run.ts';
import type { Cursor } from '../runs/cursor.ts';
import { below, keysOf, type Layers } from '../runs/layers.ts';
import { traceStep } from '../runs/trace-step.ts';
import { openConfig } from './config-file.ts';
import { byTypes } from './file-types.ts';
import { comparisonAfter, FILES, type Manager, type Setup, type Task, unknownKeysOf } from './manager.ts';

/** In the order in which lefthook looks for them. It reads only the first. */
const configsNamed = (suffix: string): string[] =>
  ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((extension) =>
    ['', '.', '.config/'].map((prefix) => `${prefix}lefthook${suffix}.${extension}`),
  );
const MAX_NESTING = 8;

/** What a job takes over from its hook and its groups. */
interface GroupScope {
  tree: Tree;
  config: Layers;
  hook: string;
  excludedTags?: Cursor;
  root: string;
  /** A job's globs add to those of its groups. */
  globs: Cursor[];
  filters: PathFilter[];
  outer: Argument[];
  /** Its name and tags, and those of its groups. */
  names: string[];
  env: Record<string, string>;
  skipped?: Muting;
  depth: number;
}

/** The file and those that it extends, which win over it. */
function layersOf(tree: Tree, path: string, seen: Set<string>): Layers {
  if (seen.has(path)) return [];
  if (seen.add(path).size > MAX_REFERENCES) {
    tree.reportUnreadable(path, `"extends" names over ${MAX_REFERENCES} files`);
    return [];
  }
  const file = openConfig(tree, path);
  const extended = file.get('extends').texts.flatMap((name) => tree.glob(resolvePath('', name) ?? ''));
  return [...extended.reverse().flatMap((one) => layersOf(tree, one, seen)), file];
}

/** Whether a condition of "skip" or "only" holds at an ordinary commit, where that can be told. */
function holds(condition: Cursor): boolean | undefined {
  const [ref, run] = [condition.get('ref').text, condition.get('run').text];
  if (ref !== undefined) return /^\*+$/.test(ref) || undefined;
  return run === undefined ? condition.value === true : succeeds(run);
}

function conditionsOf(owner: Layers): Pick<GroupScope, 'skipped' | 'outer'> {
  const [[skip], [only]] = [below(owner, 'skip'), below(owner, 'only')];
  if (skip?.items.some(holds)) return { skipped: neverRuns(skip.at, 'skipped', 'skip'), outer: [] };
  if (only && only.value !== null && only.items.every((one) => holds(one) === false))
    return { skipped: neverRuns(only.at, 'leaves-out', 'only'), outer: [] };
  const open = (key: string, conditions: Cursor | undefined): Argument[] =>
    (conditions?.items ?? [])
      .filter((one) => holds(one) === undefined)
      .map((one) => narrowing(`${key}:`, one.entries.map(([name, { text }]) => `${name}: ${text}`).join(', ')));
  return { outer: [...open('skip', skip), ...(only?.items.some(holds) ? [] : open('only', only))] };
}

const matcherOf = (config: Layers): string | undefined => below(config, 'glob_matcher')[0]?.text;

/** Before version 2, a single "exclude" was a regular expression. */
function exclusionOf(owner: Layers, config: Layers): PathFilter[] {
  const [exclude] = below(owner, 'exclude');
  if (!exclude?.texts.length) return [];
  const isRegex = exclude.text !== undefined && /[$(|\\^]|\.[*+]/.test(exclude.text);
  return [{ exclude: isRegex ? exclude.text : lefthookRegex(exclude.texts, matcherOf(config)), at: exclude.at }];
}

/** A command that only asks git for files lists the changed ones, or all. */
const LISTS_FILES = /^git (diff|diff-tree|ls-files|ls-tree)\b[^|;&]*$/;

function within(owner: Layers, name: string, outer: GroupScope): GroupScope {
  const { excludedTags, config } = outer;
  const [[root], [files], [fileTypes]] = [below(owner, 'root'), below(owner, 'files'), below(owner, 'file_types')];
  const tags = [name, ...(below(owner, 'tags')[0]?.texts ?? []).flatMap((text) => text.split(/[\s,]+/))];
  const excluded = excludedTags?.texts.some((tag) => tags.includes(tag))
    ? neverRuns(excludedTags.at, 'skipped', 'exclude_tags')
    : undefined;
  const conditions = conditionsOf(owner);
  const types = fileTypes && byTypes('file_types', fileTypes, 'all');
  const env = below(owner, 'env');
  return {
    ...outer,
    root: resolvePath('', root?.text ?? outer.root) ?? '',
    globs: [...outer.globs, ...(below(owner, 'glob')[0]?.items.filter(({ text }) => text) ?? [])],
    filters: [...outer.filters, ...exclusionOf(owner, config), ...(types?.filters ?? [])],
    outer: [
      ...outer.outer,
      ...conditions.outer,
      ...(types?.outer ?? []),
      ...(files?.text && !LISTS_FILES.test(files.text.trim()) ? [narrowing('files:', files.text.trim())] : []),
      ...unknownKeysOf('lefthook', keysOf(owner)),
    ],
    names: [...outer.names, ...tags],
    env: { ...outer.env, ...Object.fromEntries(keysOf(env).map((key) => [key, below(env, key)[0]?.text ?? ''])) },
    skipped: outer.skipped ?? conditions.skipped ?? excluded,
    depth: outer.depth + 1,
  };
}

/** Globs ignore case, and match paths from the repository's top whatever the root is. */
function filtersOf({ globs, filters, config }: GroupScope): PathFilter[] {
  const files = `(?i)${lefthookRegex(
    globs.flatMap(({ texts }) => texts),
    matcherOf(config),
  )}`;
  return globs[0] ? [{ files, at: globs[0].at }, ...filters] : filters;
}

/** In a file that overrides another, "{cmd}" is the command of that other one. */
function runOf(job: Layers): string | undefined {
  const texts = job.flatMap((layer) => layer.get('run').text ?? []);
  return texts.length > 0 ? texts.reduce((outer, inner) => outer.replaceAll('{cmd}', () => inner)) : undefined;
}

const argsOf = (job: Layers): string => below(job, 'args')[0]?.text ?? '';

function commandsOf(job: Layers, script: string | undefined, { tree, config, hook, root, env }: GroupScope): Command[] {
  const [written] = below(job, 'run');
  const template = (whole: string, key: string): string =>
    below(below(config, 'templates'), key)[0]?.text ?? (/files$|^\d+$/.test(key) ? FILES : whole);
  const filled = (text: string): string => `${text.trimEnd()} ${argsOf(job)}`.replace(/(?<!\$)\{(\w+)\}/g, template);
  if (written?.text) return traceStep(tree, { text: filled(runOf(job) ?? ''), at: written.textAt, cwd: root, env });
  if (!script || !job[0]) return [];
  const path = `${below(config, 'source_dir')[0]?.text ?? '.lefthook'}/${hook}/${script}`;
  const text = filled(`${below(job, 'runner')[0]?.text ?? ''} ./${shellWord(path)}`);
  return traceStep(tree, { text, at: job[0].at, cwd: '', env });
}

/** Why git's hook does not get to lefthook: it first sources "rc", and then runs what "lefthook" names. */
function bypassOf(tree: Tree, config: Layers): Muting | undefined {
  const [[rc], [program]] = [below(config, 'rc'), below(config, 'lefthook')];
  const setting = program ?? rc;
  if (!setting) return undefined;
  const text = `${rc?.text ? `. ${rc.text}` : ''}\n${program?.text?.trim() || 'lefthook'} run pre-commit`;
  const calls = traceStep(tree, { text, at: setting.at, cwd: '' }).filter(({ missing }) => !missing);
  if (calls.some((call) => !call.muted && !isSwitchedOff(call))) return undefined;
  return neverRuns(setting.at, 'skipped', `${program ? 'lefthook' : 'rc'}: ${setting.text}`);
}

export const isSwitchedOff = ({ variables }: Command): boolean => /^(0|false)$/.test(variables?.LEFTHOOK ?? '');

/** Jobs of one name are merged across files. */
function jobsOf(owner: Layers): Layers[] {
  const all = owner.flatMap((layer) => layer.get('jobs').items);
  const groups = new Map<unknown, Layers>();
  for (const job of all) {
    const name = job.get('name').text;
    const key = name && !groups.get(name)?.some(({ path }) => path === job.path) ? name : job;
    groups.set(key, [...(groups.get(key) ?? []), job]);
  }
  return [...groups.values()];
}

function tasksOfJob(job: Layers, name: string, script: string | undefined, outer: GroupScope): Task[] {
  const scope = within(job, name, outer);
  const group = below(job, 'group');
  if (group.length > 0) return scope.depth < MAX_NESTING ? tasksIn(group, scope) : [];
  if (!job[0]) return [];
  const stagesFixes = below(job, 'stage_fixed')[0]?.value === true || undefined;
  const commands = commandsOf(job, script, scope).map((one) =>
    mutedBy({ assists: stagesFixes, ...one }, scope.skipped),
  );
  const run = `${runOf(job)} ${argsOf(job)}`;
  const needsFiles =
    run.includes('{staged_files}') || (scope.hook === 'pre-commit' && !/\{(all_|push_)?files\}/.test(run));
  const { hook, names } = scope;
  // These are the files of earlier commits, and not those of this one.
  const looksBack = hook === 'pre-commit' && run.includes('{push_files}');
  const conditions = [...scope.outer, ...(looksBack ? [narrowing('{push_files}')] : [])];
  return [
    {
      hook,
      name,
      names,
      at: job[0].at,
      commands: subjectTo(conditions, commands),
      filters: filtersOf(scope),
      needsFiles,
      stagesFixes,
    },
  ];
}

/** Only jobs and scripts take "args". */
const withoutArgs = (command: Cursor): Cursor => command.holding({ ...fieldsOf(command.value), args: undefined });

function tasksIn(owner: Layers, scope: GroupScope): Task[] {
  const [commands, scripts] = [below(owner, 'commands'), below(owner, 'scripts')];
  return [
    ...keysOf(commands).flatMap((name) => tasksOfJob(below(commands, name).map(withoutArgs), name, undefined, scope)),
    ...keysOf(scripts).flatMap((name) => tasksOfJob(below(scripts, name), name, name, scope)),
    ...jobsOf(owner).flatMap((job) =>
      tasksOfJob(job, below(job, 'name')[0]?.text ?? '', below(job, 'script')[0]?.text, scope),
    ),
  ];
}

const read = derived('lefthook', (tree): Setup => {
  const seen = new Set<string>();
  const tops = ['-local', ''].flatMap((suffix) => configsNamed(suffix).find((path) => tree.has(path)) ?? []);
  const config = tops.flatMap((path) => layersOf(tree, path, seen));
  const files = config.map(({ path }) => path);
  const problem = config.find((file) => file.problem)?.problem;
  if (problem) return { files, tasks: [], stops: [rejected(problem)] };
  const skipped = bypassOf(tree, config);
  const tasks = keysOf(config).flatMap((hook) => {
    const settings = below(config, hook);
    const excludedTags = below(settings, 'exclude_tags')[0];
    const scope = {
      tree,
      config,
      hook,
      excludedTags,
      root: '',
      globs: [],
      filters: [],
      outer: [],
      names: [],
      env: {},
      depth: 0,
    };
    const [failsOnChanges] = below(settings, 'fail_on_changes');
    const comparisons =
      /^(always|true|1|ci|non-ci)$/.test(failsOnChanges?.text ?? '') && failsOnChanges
        ? [comparisonAfter(tree, hook, failsOnChanges.at)]
        : [];
    const inCiOnly =
      failsOnChanges?.text === 'ci' ? neverRuns(failsOnChanges.at, 'leaves-out', 'fail_on_changes') : undefined;
    return [
      ...tasksIn(settings, within(settings, '', scope)).map((task) => ({ ...task, skipped })),
      ...comparisons.map((task) => ({ ...task, skipped: skipped ?? inCiOnly })),
    ];
  });
  const remote = (below(config, 'remotes')[0]?.items ?? []).map((one): Task => {
    const name = one.get('git_url').text ?? 'a remote config';
    return { hook: 'pre-commit', name, at: one.at, commands: [opaquePipeline(name, one.at)], filters: [] };
  });
  return { files, tasks: [...tasks, ...remote], stops: [] };
});

export const lefthook: Manager = { name: 'lefthook', read };
