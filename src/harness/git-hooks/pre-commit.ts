// pre-commit, and prek, which reads the same files: https://pre-commit.com/#plugins
import table from '../../../policies/pre-commit-hooks.yml';
import { folderOf } from '../../base/paths.ts';
import { tableOf } from '../../catalog/tools.ts';
import type { Command } from '../../shell/command.ts';
import { toolOf } from '../../shell/tools.ts';
import { quoted } from '../../shell/words.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { neverRuns, opaqueCommand, type PathFilter, rejected } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import type { Cursor } from '../runs/cursor.ts';
import { traceStep } from '../runs/trace-step.ts';
import { openConfig } from './config-file.ts';
import type { Installer } from './installers.ts';
import { BLOCKING_HOOKS, joinSetups, type Manager, type Setup, type Task } from './manager.ts';

const known = table as {
  stages: Record<string, string[]>;
  types: Record<string, string[]>;
  inert: string[];
};

const COMMANDS = tableOf(({ preCommit }) => preCommit);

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
  const text = [(entry.text ?? COMMANDS.get(id) ?? quoted(id)).trim(), ...args.map(quoted)].join(' ');
  const commands = traceStep(tree, { text, at: entry.text ? entry.textAt : hook.at, cwd, errexit: true });
  if (isLocal || entry.text) return commands;
  const tools = commands.filter(({ argv }) => toolOf(argv));
  // The hook's own repository passes the flags with which the tool fails.
  return tools.length > 0
    ? tools.map(({ disarmed, ...tool }) => ({ ...tool, role: 'check' }))
    : [{ ...unread, argv: [id, ...args] }];
}

/** File types that are not in the table, such as "text", are taken to filter nothing. */
function typeFilters(types: Cursor, sign: '' | '!'): PathFilter[] {
  const extensions = types.texts.map((type) => (Object.hasOwn(known.types, type) ? known.types[type] : undefined));
  const globs = extensions.flatMap((list) => list?.map((extension) => `${sign}**/*.${extension}`) ?? []);
  return globs.length > 0 && (sign || extensions.every(Boolean)) ? [{ globs, at: types.at }] : [];
}

function filtersOf(owner: Cursor): PathFilter[] {
  const [files, exclude] = [owner.get('files'), owner.get('exclude')];
  return [
    ...['types', 'types_or'].flatMap((key) => typeFilters(owner.get(key), '')),
    ...typeFilters(owner.get('exclude_types'), '!'),
    ...(files.text ? [{ files: files.text, at: files.at }] : []),
    ...(exclude.text === undefined ? [] : [{ exclude: exclude.text, at: exclude.at }]),
  ];
}

function tasksOf(tree: Tree, config: Cursor, repo: Cursor, hook: Cursor): Task[] {
  const name = hook.get('id').text ?? '';
  const usual = keysListing(known.stages, name);
  const setting =
    hook.get('stages').items.length > 0 || usual.length > 0 ? hook.get('stages') : config.get('default_stages');
  const listed = setting.texts.map((stage) => OLD_STAGES[stage] ?? stage);
  const stages = listed.length > 0 ? listed : usual.length > 0 ? usual : ['pre-commit'];
  const filters = hook.get('always_run').value === true ? [] : [config, hook].flatMap(filtersOf);
  const task = { name, at: hook.at, commands: commandsOf(tree, hook, repo.get('repo').text === 'local'), filters };
  const skipped = neverRuns(setting.at, 'leaves-out', 'stages');
  const idle = stages.some((stage) => BLOCKING_HOOKS.includes(stage)) ? [] : [{ ...task, hook: 'pre-commit', skipped }];
  return [...stages.map((stage) => ({ ...task, hook: stage, needs: managerOf(stage) })), ...idle];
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
