// mise tasks, in TOML and as files: https://mise.jdx.dev/tasks/

import type { Location } from '../../base/location.ts';
import { fileIn, foldersUpFrom } from '../../base/paths.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { matchesPattern } from '../../patterns/shell.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Muting } from '../command.ts';
import { absolute, locate, movedTo, mutingOf, pathIn, type Runner, type Site } from '../site.ts';
import { commandLine, hasOption, valuesOf, wordsOf } from '../words.ts';
import { shebangOf, shellFlagsIn } from '../wrappers.ts';
import { readOptions, underOptions, underShell } from './options.ts';
import { filledIn, runTasks, type Step, type Task, type TaskCall } from './tasks.ts';

/** The first one that has a task or a setting wins. */
const CONFIGS = wordsOf(`.mise.local.toml mise.local.toml .mise.toml mise.toml mise/config.toml .mise/config.toml
  .config/mise.toml .config/mise/config.toml`);
const TASK_FOLDERS = wordsOf('mise-tasks .mise-tasks mise/tasks .mise/tasks .config/mise/tasks');

interface Definition {
  names: string[];
  /** @param skipped Set where its dependencies do not run. */
  task(args: readonly string[], skipped?: Muting): Task;
}

function callIn(text: string, at: Location, muted?: Muting): Step {
  const [name = '', ...args] = wordsOf(text);
  return { name, args, at, muted };
}

function tomlTasks(tree: Tree, folder: string, path: string, prefix: string[]): Definition[] {
  const document = tree.parse(path, parseToml);
  return Object.entries(fieldsOf(valueAt(document?.data, prefix))).map(([name, written]) => {
    const fields = isFields(written) ? written : { run: written };
    const task: Definition['task'] = (args, skipped) => {
      const at = { path, line: document?.lineOf([...prefix, name]) };
      const fill = (text: string): string =>
        filledIn(text, (each) =>
          /^(config_root|cwd)$/.test(each) ? absolute(folder) : stringOf(valueAt(document?.data, each.split('.'))),
        );
      const dir = fill(stringOf(fields.dir) ?? '.');
      const cwd = dir.startsWith('/') ? dir : `${absolute(folder)}/${dir}`;
      const shell = stringOf(fields.shell);
      const variables = Object.entries({ ...fieldsOf(valueAt(document?.data, ['env'])), ...fieldsOf(fields.env) });
      const env = Object.fromEntries(
        variables.flatMap(([key, value]) => stringsOf(value).map((one) => [key, fill(one)])),
      );
      const runs = listOf(fields.run ?? (fields.file && `./${fields.file}`)).flatMap((run, index, all): Step[] => {
        if (typeof run !== 'string')
          return [fieldsOf(run).task, fieldsOf(run).tasks].flatMap(stringsOf).map((each) => callIn(each, at));
        const text = `${fill(run).trim()} ${index === all.length - 1 && !run.trim().includes('\n') ? commandLine(args) : ''}`;
        const flags = shellFlagsIn(shebangOf(text).join(' ') || (shell ?? 'errexit'));
        return [{ text, at: locate(tree, path, at.line, run), cwd, env, shell, ...flags }];
      });
      const calls = (value: unknown): Step[] =>
        listOf(value).map((each) => callIn(String(fieldsOf(each).task ?? each), at, skipped));
      return { at, steps: [...calls(fields.depends), ...runs, ...calls(fields.depends_post)] };
    };
    return { names: [name, ...stringsOf(fields.alias)], task };
  });
}

function fileTasks(tree: Tree, folder: string, tasksFolder: string): Definition[] {
  return tree.under(tasksFolder).map((path) => {
    const name = path
      .slice(tasksFolder.length + 1)
      .replaceAll('/', ':')
      .replace(/:_default$/, '');
    const task: Definition['task'] = (args, skipped) => {
      const at = { path, line: 1 };
      const header = /^# ?\[?MISE\]? (depends ?=.*)/m.exec(tree.text(path) ?? '')?.[1] ?? '';
      const before = stringsOf(valueAt(parseToml(header).data, ['depends'])).map((each) => callIn(each, at, skipped));
      return { at, steps: [...before, { text: commandLine([absolute(path), ...args]), at, cwd: absolute(folder) }] };
    };
    return { names: [name.replace(/\.\w+$/, ''), name], task };
  });
}

function definitionsIn(tree: Tree, folder: string): Definition[] {
  const configs = CONFIGS.map((name) => fileIn(folder, name));
  const included = configs.flatMap((path) =>
    stringsOf(valueAt(tree.parse(path, parseToml)?.data, ['task_config', 'includes'])),
  );
  const places = [...included, ...TASK_FOLDERS].flatMap((name) => pathIn(absolute(folder), name) ?? []);
  return [
    ...configs.flatMap((path) => tomlTasks(tree, folder, path, ['tasks'])),
    ...places.flatMap((path) =>
      path.endsWith('.toml') ? tomlTasks(tree, folder, path, []) : fileTasks(tree, folder, path),
    ),
  ];
}

/** A setting about tasks, from its variable or else from the nearest config that has it. */
function settingOf(tree: Tree, site: Site, folders: string[], key: string): { words: string[]; at: Location } {
  const variable = site.env[`MISE_TASK_${key.toUpperCase()}`];
  const written = folders
    .flatMap((folder) => CONFIGS.map((name) => fileIn(folder, name)))
    .map((path) => ({ path, value: valueAt(tree.parse(path, parseToml)?.data, ['settings', 'task', key]) }))
    .find(({ value }) => value !== undefined);
  if (variable !== undefined || !written) return { words: variable?.split(',') ?? [], at: site.at };
  return { words: listOf(written.value).map(String), at: { path: written.path } };
}

export const mise: Runner = (call, tracer) => {
  const outer = readOptions('mise', call.argv.slice(1), 1);
  const isExplicit = /^(run|r)$/.test(outer.operands[0] ?? '');
  const read = isExplicit ? readOptions('mise', outer.rest, 1) : outer;
  const site = movedTo(call, [outer, read].flatMap((each) => valuesOf(each, '-C', '--cd'))[0]);
  const folder = pathIn(site.cwd);
  const folders = folder === undefined ? [] : foldersUpFrom(folder);
  const definitions = folders.flatMap((each) => definitionsIn(tracer.tree, each));
  const skip = settingOf(tracer.tree, site, folders, 'skip');
  const alone = settingOf(tracer.tree, site, folders, 'skip_depends');
  const skipped = hasOption(read, '--skip-deps')
    ? mutingOf('--skip-deps', site.at, 'skips')
    : mutingOf(alone.words[0] === 'true' ? 'task.skip_depends' : undefined, alone.at, 'skips');

  function find({ name, args }: TaskCall): Task | undefined {
    const found = definitions.filter(({ names }) => names.some((each) => matchesPattern(each, name)));
    const first = found[0]?.task(args, skipped);
    const muted = mutingOf(skip.words.includes(name) ? 'task.skip' : undefined, skip.at, 'skips');
    if (first && muted)
      return { ...first, steps: first.steps.map((step) => ('text' in step ? { ...step, muted } : step)) };
    if (!first || !name.includes('*')) return first;
    return { at: first.at, steps: found.map(({ names, task }) => ({ name: names[0] ?? '', args, at: task(args).at })) };
  }

  const [first = 'default'] = read.operands;
  if (!isExplicit && (/^(install|i|use|trust|ls)$/.test(first) || !find({ name: first, args: [] }))) return undefined;
  const groups = [first, ...read.rest.filter((word) => word !== '--')].join('\0').split('\0:::\0');
  const calls = groups.map((group) => group.split('\0')).map(([name = '', ...args]) => ({ name, args }));
  const source = { runner: 'mise run', find, complete: definitions.length > 0 && !first.startsWith('//') };
  const options = isExplicit ? [...outer.options, ...read.options] : read.options;
  const commands = underOptions('mise', { ...read, options }, site.at, runTasks(source, calls, site, tracer));
  return underShell('--shell', valuesOf(read, '-s', '--shell')[0], site.at, commands);
};
