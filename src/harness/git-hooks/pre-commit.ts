// pre-commit, and prek, which reads the same files: https://pre-commit.com/#plugins

import table from '../../../policies/pre-commit-hooks.yml';
import { once } from '../../base/memoized.ts';
import { folderOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { tableOf } from '../../catalog/tools.ts';
import type { Command } from '../../shell/command.ts';
import { subjectTo } from '../../shell/site.ts';
import { toolOf } from '../../shell/tools.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { neverRuns, opaqueCommand, type PathFilter, rejected } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import type { Cursor } from '../runs/cursor.ts';
import { openConfig } from './config-file.ts';
import { byTypes, type Selection } from './file-types.ts';
import type { Installer } from './installers.ts';
import { BLOCKING_HOOKS, joinSetups, type Manager, type Setup, type Task, unknownKeysOf } from './manager.ts';
import { traceWithoutShell } from './no-shell.ts';

const known = table as {
  stages: Record<string, string[]>;
  inert: string[];
};

const commandsOfHooks = once(() => tableOf(({ preCommit }) => preCommit));

const OLD_STAGES: Record<string, string> = {
  commit: 'pre-commit',
  push: 'pre-push',
  'merge-commit': 'pre-merge-commit',
};

const CONFIGS = ['**/.pre-commit-config.{yaml,yml}', '**/prek.toml'];

/** "pre-commit install" sets up only the hook of that name, unless the config lists others. */
const managerOf = (hook: string): string => (hook === 'pre-commit' ? hook : `pre-commit for ${hook}`);

const keysListing = (lists: Record<string, string[]>, id: string): string[] =>
  Object.keys(lists).filter((key) => lists[key]?.includes(id));

function commandsOf(tree: Tree, hook: Cursor, isLocal: boolean): Command[] {
  const id = hook.get('id').text ?? '';
  const entry = hook.get('entry');
  const cwd = folderOf(hook.path).replace(/^\.config$/, '');
  const unread: Command = { ...opaqueCommand(id, hook.at, cwd), role: 'check' };
  if (known.inert.includes(id)) return [];
  // These two languages hold a pattern or a message in "entry", and no command.
  if (['pygrep', 'fail'].includes(hook.get('language').text ?? ''))
    return [{ ...unread, argv: [id, entry.text ?? ''] }];
  const args = hook.get('args').texts;
  const text = [(entry.text ?? commandsOfHooks().get(id) ?? shellWord(id)).trim(), ...args.map(shellWord)].join(' ');
  const commands = traceWithoutShell(tree, { text, at: entry.text ? entry.textAt : hook.at, cwd });
  if (isLocal || entry.text) return commands;
  const tools = commands.filter(({ argv }) => toolOf(argv));
  // The hook's own repository passes the flags with which the tool fails.
  return tools.length > 0
    ? tools.map(({ disarmed, ...tool }) => ({ ...tool, role: 'check' }))
    : [{ ...unread, argv: [id, ...args] }];
}

/** prek also takes globs. */
function patternFilters(owner: Cursor, key: 'files' | 'exclude'): PathFilter[] {
  const { text, at } = owner.get(key);
  const globs = owner.get(key, 'glob').texts.map((glob) => (key === 'files' ? glob : `!${glob}`));
  return globs.length > 0 ? [{ globs, at }] : text === undefined ? [] : [{ [key]: text, at }];
}

function selectionOf(config: Cursor, hook: Cursor): Selection {
  const types = [
    byTypes('types', hook.get('types'), 'all'),
    byTypes('types_or', hook.get('types_or'), 'any'),
    byTypes('exclude_types', hook.get('exclude_types'), 'none'),
  ];
  const patterns = [config, hook].flatMap((owner) => [
    ...patternFilters(owner, 'files'),
    ...patternFilters(owner, 'exclude'),
  ]);
  return {
    filters: [...patterns, ...types.flatMap(({ filters }) => filters)],
    outer: types.flatMap(({ outer }) => outer),
  };
}

export const stageNamed = (stage: string): string => OLD_STAGES[stage] ?? stage;

function tasksOf(tree: Tree, config: Cursor, repo: Cursor, hook: Cursor): Task[] {
  const name = hook.get('id').text ?? '';
  const usual = keysListing(known.stages, name);
  const setting =
    hook.get('stages').items.length > 0 || usual.length > 0 ? hook.get('stages') : config.get('default_stages');
  const listed = setting.texts.length > 0 ? setting.texts.map(stageNamed) : usual;
  const needsFiles = hook.get('always_run').value !== true;
  // A hook that always runs is still given only the files that its filters admit.
  const isUnfiltered = !needsFiles && hook.get('pass_filenames').value === false;
  const { filters, outer } = isUnfiltered ? { filters: [], outer: [] } : selectionOf(config, hook);
  const commands = subjectTo(
    [
      ...outer,
      ...unknownKeysOf(
        'pre-commit',
        hook.entries.map(([key]) => key),
      ),
    ],
    commandsOf(tree, hook, repo.get('repo').text === 'local'),
  );
  const task = {
    name,
    names: [name, ...hook.get('alias').texts],
    at: hook.at,
    commands,
    filters,
    needsFiles,
    inAnyStage: listed.length === 0,
  };
  const installed = config.get('default_install_hook_types');
  const uninstalled =
    installed.exists && !installed.texts.includes('pre-commit')
      ? neverRuns(installed.at, 'leaves-out', 'default_install_hook_types')
      : undefined;
  const unlisted = [uninstalled && installed.texts.includes('pre-push') ? 'pre-push' : 'pre-commit'];
  const stages = listed.length > 0 ? listed : unlisted;
  const skipped = neverRuns(setting.at, 'leaves-out', 'stages');
  const idle = stages.some((stage) => BLOCKING_HOOKS.includes(stage)) ? [] : [{ ...task, hook: 'pre-commit', skipped }];
  return [
    ...stages.map((stage) => ({
      ...task,
      hook: stage,
      needs: managerOf(stage),
      skipped: stage === 'pre-commit' ? uninstalled : undefined,
    })),
    ...idle,
  ];
}

function problemOf(config: Cursor): Cursor['problem'] {
  if (config.problem) return config.problem;
  if (!Array.isArray(config.get('repos').value)) return { ...config.at, message: 'it has no "repos"' };
  for (const repo of config.get('repos').items) {
    const source = repo.get('repo').text ?? '';
    const isRemote = !['local', 'meta', 'builtin'].includes(source);
    const required: [Cursor, string[]][] = [
      [repo, isRemote ? ['repo', 'rev', 'hooks'] : ['hooks']],
      ...repo
        .get('hooks')
        .items.map((hook): [Cursor, string[]] => [hook, source === 'local' ? ['id', 'entry'] : ['id']]),
    ];
    for (const [owner, keys] of required) {
      const missing = keys.find((key) => (owner.get(key).value ?? null) === null);
      if (missing) return { ...owner.at, message: `an entry has no "${missing}"` };
    }
  }
  return undefined;
}

export const readPreCommitConfig = derived('pre-commit', (tree, path: string): Setup => {
  const config = openConfig(tree, path);
  const problem = problemOf(config);
  if (problem) return { files: [path], tasks: [], stops: [rejected(problem)] };
  const repos = config.get('repos').items;
  const tasks = repos.flatMap((repo) => repo.get('hooks').items.flatMap((hook) => tasksOf(tree, config, repo, hook)));
  return { files: [path], tasks, stops: [] };
});

export const preCommit: Manager = {
  name: 'pre-commit',
  read: (tree) => joinSetups(findOwn(tree, CONFIGS).map((path) => readPreCommitConfig(tree, path))),
};

export const installedHookTypes = (tree: Tree): Installer[] =>
  findOwn(tree, CONFIGS)
    .flatMap((path) => openConfig(tree, path).get('default_install_hook_types').items)
    .flatMap(({ text, at }) => (text && text !== 'pre-commit' ? [{ manager: managerOf(text), at }] : []));
