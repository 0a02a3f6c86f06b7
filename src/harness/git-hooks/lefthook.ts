// https://lefthook.dev/configuration/

import { resolvePath } from '../../base/paths.ts';
import type { Command, Muting } from '../../shell/command.ts';
import { quoted } from '../../shell/words.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { mutedBy, neverRuns, opaquePipeline, type PathFilter, rejected } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import type { Cursor } from '../runs/cursor.ts';
import { below, keysOf, type Layers } from '../runs/layers.ts';
import { traceStep } from '../runs/trace-step.ts';
import { openConfig } from './config-file.ts';
import { FILES, type Manager, type Setup, type Task } from './manager.ts';

const configsNamed = (suffix: string): string => `{,.,.config/}lefthook${suffix}.{yml,yaml,toml,json,jsonc}`;
const MAX_NESTING = 8;

/** What a job takes over from its hook and its groups. */
interface Scope {
  tree: Tree;
  config: Layers;
  hook: string;
  excludedTags?: Cursor;
  root: string;
  filters: PathFilter[];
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

/** Skipping during a merge or a rebase, or on one branch, leaves ordinary commits checked. */
function skipping(owner: Layers): Muting | undefined {
  const [[skip], [only]] = [below(owner, 'skip'), below(owner, 'only')];
  const always = ({ value }: Cursor): boolean => value === true || value === 'true';
  if (skip?.items.some((one) => always(one) || always(one.get('run')) || /^\*+$/.test(one.get('ref').text ?? ''))) {
    return neverRuns(skip.at, 'skipped', 'skip');
  }
  const rarely = (one: Cursor): boolean =>
    /^(false|merge|rebase|merge-commit)$/.test(one.text ?? one.get('run').text ?? '');
  if (!only?.items.length || !only.items.every(rarely)) return undefined;
  return neverRuns(only.at, 'leaves-out', 'only');
}

function filtersOf(owner: Layers, { config }: Scope): PathFilter[] {
  const [[glob], [exclude]] = [below(owner, 'glob'), below(owner, 'exclude')];
  // In lefthook's default matcher a star also crosses folders.
  const isStandard = below(config, 'glob_matcher')[0]?.text === 'doublestar';
  const asGlob = (text: string): string => (isStandard ? text : text.replace(/(^|\/)(\*\*\/)?\*+(?=[^/]*$)/, '$1**/*'));
  const filters: PathFilter[] = glob?.texts.length ? [{ globs: glob.texts.map(asGlob), at: glob.at }] : [];
  if (exclude?.text && !/^\*|\*\*/.test(exclude.text)) return [...filters, { exclude: exclude.text, at: exclude.at }];
  return exclude?.texts.length
    ? [...filters, { globs: exclude.texts.map((one) => `!${asGlob(one)}`), at: exclude.at }]
    : filters;
}

function within(owner: Layers, name: string, outer: Scope): Scope {
  const { excludedTags } = outer;
  const tags = [name, ...(below(owner, 'tags')[0]?.texts ?? []).flatMap((text) => text.split(/[\s,]+/))];
  const excluded = excludedTags?.texts.some((tag) => tags.includes(tag))
    ? neverRuns(excludedTags.at, 'skipped', 'exclude_tags')
    : undefined;
  return {
    ...outer,
    root: resolvePath('', below(owner, 'root')[0]?.text ?? outer.root) ?? '',
    filters: [...outer.filters, ...filtersOf(owner, outer)],
    skipped: outer.skipped ?? skipping(owner) ?? excluded,
    depth: outer.depth + 1,
  };
}

function commandsOf(job: Layers, script: string | undefined, { tree, config, hook, root }: Scope): Command[] {
  const [run] = below(job, 'run');
  const template = (whole: string, key: string): string =>
    below(below(config, 'templates'), key)[0]?.text ?? (/files$|^\d+$/.test(key) ? FILES : whole);
  if (run?.text)
    return traceStep(tree, { text: run.text.replace(/(?<!\$)\{(\w+)\}/g, template), at: run.textAt, cwd: root });
  if (!script || !job[0]) return [];
  const path = `${below(config, 'source_dir')[0]?.text ?? '.lefthook'}/${hook}/${script}`;
  const text = `${below(job, 'runner')[0]?.text ?? ''} ./${quoted(path)}`;
  return traceStep(tree, { text, at: job[0].at, cwd: '' });
}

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

function tasksOfJob(job: Layers, name: string, script: string | undefined, outer: Scope): Task[] {
  const scope = within(job, name, outer);
  const group = below(job, 'group');
  if (group.length > 0) return scope.depth < MAX_NESTING ? tasksIn(group, scope) : [];
  const assists = below(job, 'stage_fixed')[0]?.value === true || undefined;
  const commands = commandsOf(job, script, scope).map((command) => mutedBy({ assists, ...command }, scope.skipped));
  return job[0] ? [{ hook: scope.hook, name, at: job[0].at, commands, filters: scope.filters }] : [];
}

function tasksIn(owner: Layers, scope: Scope): Task[] {
  const [commands, scripts] = [below(owner, 'commands'), below(owner, 'scripts')];
  return [
    ...keysOf(commands).flatMap((name) => tasksOfJob(below(commands, name), name, undefined, scope)),
    ...keysOf(scripts).flatMap((name) => tasksOfJob(below(scripts, name), name, name, scope)),
    ...jobsOf(owner).flatMap((job) =>
      tasksOfJob(job, below(job, 'name')[0]?.text ?? '', below(job, 'script')[0]?.text, scope),
    ),
  ];
}

const read = derived('lefthook', (tree): Setup => {
  const seen = new Set<string>();
  const tops = ['-local', ''].flatMap((suffix) => findOwn(tree, configsNamed(suffix)).slice(-1));
  const config = tops.flatMap((path) => layersOf(tree, path, seen));
  const files = config.map(({ path }) => path);
  const problem = config.find((file) => file.problem)?.problem;
  if (problem) return { files, tasks: [], stops: [rejected(problem)] };
  const tasks = keysOf(config).flatMap((hook) => {
    const settings = below(config, hook);
    const scope = {
      tree,
      config,
      hook,
      root: '',
      filters: [],
      depth: 0,
      excludedTags: below(settings, 'exclude_tags')[0],
    };
    return tasksIn(settings, within(settings, '', scope));
  });
  const remote = (below(config, 'remotes')[0]?.items ?? []).map((one): Task => {
    const name = one.get('git_url').text ?? 'a remote config';
    return { hook: 'pre-commit', name, at: one.at, commands: [opaquePipeline(name, one.at)], filters: [] };
  });
  return { files, tasks: [...tasks, ...remote], stops: [] };
});

export const lefthook: Manager = { name: 'lefthook', read };
