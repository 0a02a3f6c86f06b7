// mise tasks, in TOML and as files: https://mise.jdx.dev/tasks/

import type { Location } from '../../base/location.ts';
import { fileIn, foldersUpFrom } from '../../base/paths.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { matchesPattern } from '../../patterns/shell.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { absolute, locate, movedTo, pathIn, type Runner } from '../site.ts';
import { commandLine, valuesOf, wordsOf } from '../words.ts';
import { shellFlagsIn } from '../wrappers.ts';
import { readOptions, underOptions } from './options.ts';
import { filledIn, runTasks, type Step, type Task, type TaskCall } from './tasks.ts';

const CONFIGS = wordsOf(
  'mise.toml .mise.toml mise/config.toml .mise/config.toml .config/mise.toml .config/mise/config.toml',
);
const TASK_FOLDERS = wordsOf('mise-tasks .mise-tasks mise/tasks .mise/tasks .config/mise/tasks');

interface Definition {
  names: string[];
  task(args: readonly string[]): Task;
}

function callIn(text: string, at: Location): Step {
  const [name = '', ...args] = wordsOf(text);
  return { name, args, at };
}

function tomlTasks(tree: Tree, folder: string, path: string, prefix: string[]): Definition[] {
  const document = tree.parse(path, parseToml);
  return Object.entries(fieldsOf(valueAt(document?.data, prefix))).map(([name, written]) => {
    const fields = isFields(written) ? written : { run: written };
    const task = (args: readonly string[]): Task => {
      const at = { path, line: document?.lineOf([...prefix, name]) };
      const fill = (text: string): string =>
        filledIn(text, (each) =>
          /^(config_root|cwd)$/.test(each) ? absolute(folder) : stringOf(valueAt(document?.data, each.split('.'))),
        );
      const dir = fill(stringOf(fields.dir) ?? '.');
      const cwd = dir.startsWith('/') ? dir : `${absolute(folder)}/${dir}`;
      const flags = shellFlagsIn(stringOf(fields.shell) ?? 'errexit');
      const runs = listOf(fields.run ?? (fields.file && `./${fields.file}`)).flatMap((run, index, all): Step[] => {
        if (typeof run !== 'string')
          return [fieldsOf(run).task, fieldsOf(run).tasks].flatMap(stringsOf).map((each) => callIn(each, at));
        const text = `${fill(run).trim()} ${index === all.length - 1 && !run.trim().includes('\n') ? commandLine(args) : ''}`;
        return [{ text, at: locate(tree, path, at.line, run), cwd, ...flags }];
      });
      const calls = (value: unknown): Step[] =>
        listOf(value).map((each) => callIn(String(fieldsOf(each).task ?? each), at));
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
    const task = (args: readonly string[]): Task => {
      const at = { path, line: 1 };
      const header = /^# ?\[?MISE\]? (depends ?=.*)/m.exec(tree.text(path) ?? '')?.[1] ?? '';
      const before = stringsOf(valueAt(parseToml(header).data, ['depends'])).map((each) => callIn(each, at));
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

export const mise: Runner = (call, tracer) => {
  const outer = readOptions('mise', call.argv.slice(1), 1);
  const isExplicit = /^(run|r)$/.test(outer.operands[0] ?? '');
  const read = isExplicit ? readOptions('mise', outer.rest, 1) : outer;
  const site = movedTo(call, [outer, read].flatMap((each) => valuesOf(each, '-C', '--cd'))[0]);
  const folder = pathIn(site.cwd);
  const definitions =
    folder === undefined ? [] : foldersUpFrom(folder).flatMap((each) => definitionsIn(tracer.tree, each));

  function find({ name, args }: TaskCall): Task | undefined {
    const found = definitions.filter(({ names }) => names.some((each) => matchesPattern(each, name)));
    const first = found[0]?.task(args);
    if (!first || !name.includes('*')) return first;
    return { at: first.at, steps: found.map(({ names, task }) => ({ name: names[0] ?? '', args, at: task(args).at })) };
  }

  const [first = 'default'] = read.operands;
  if (!isExplicit && (/^(install|i|use|trust|ls)$/.test(first) || !find({ name: first, args: [] }))) return undefined;
  const groups = [first, ...read.rest.filter((word) => word !== '--')].join('\0').split('\0:::\0');
  const calls = groups.map((group) => group.split('\0')).map(([name = '', ...args]) => ({ name, args }));
  const source = { runner: 'mise run', find, complete: definitions.length > 0 && !first.startsWith('//') };
  const options = isExplicit ? [...outer.options, ...read.options] : read.options;
  return underOptions('mise', { ...read, options }, site.at, runTasks(source, calls, site, tracer));
};
