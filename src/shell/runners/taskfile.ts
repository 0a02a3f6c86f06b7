// Task: https://taskfile.dev/reference/schema

import { folderOf } from '../../base/paths.ts';
import type { Document, KeyPath } from '../../formats/document.ts';
import { type Fields, fieldsOf, isFields, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { fileIn, nearestFile } from '../packages.ts';
import { absolute, leaf, locate, movedTo, mutedBy, mutingOf, pathIn, type Runner } from '../site.ts';
import { assignmentOf, commandLine, hasOption, readArguments, valuesOf, wordsOf } from '../words.ts';
import { shellFlagsIn } from '../wrappers.ts';
import { callsOf, filledIn, runTasks, type Step, type Task, type TaskCall } from './tasks.ts';

const NAMES = ['Taskfile', 'taskfile', 'Taskfile.dist'].flatMap((name) => [`${name}.yml`, `${name}.yaml`]);

interface Taskfile {
  path: string;
  document: Document;
  /** Such as "docs:". */
  namespace: string;
  /** Where its tasks run. */
  folder: string;
  vars: Fields;
}

const fileAt = (tree: Tree, path: string | undefined): string | undefined =>
  path === undefined ? undefined : [path, ...NAMES.map((name) => fileIn(path, name))].find((each) => tree.has(each));

/** The Taskfile and all that it includes. One that cannot be read is undefined. */
function load(tree: Tree, path: string | undefined, folder: string): (Taskfile | undefined)[] {
  const open = (file: string | undefined, rest: Omit<Taskfile, 'path' | 'document'>): Taskfile | undefined => {
    const document = file === undefined ? undefined : tree.parse(file, parseYaml);
    return file && document
      ? { ...rest, path: file, document, vars: { ...rest.vars, ...fieldsOf(valueAt(document.data, ['vars'])) } }
      : undefined;
  };
  const files = [open(path, { namespace: '', folder, vars: {} })];
  for (const file of files) {
    if (!file || files.length > 4 * MAX_REFERENCES) continue;
    for (const [name, value] of Object.entries(fieldsOf(valueAt(file.document.data, ['includes'])))) {
      const include = isFields(value) ? value : { taskfile: value };
      const from = (word: unknown): string | undefined =>
        typeof word === 'string' ? pathIn(absolute(folderOf(file.path)), word) : undefined;
      const namespace = include.flatten ? file.namespace : `${file.namespace}${name}:`;
      const vars = { ...file.vars, ...fieldsOf(include.vars) };
      files.push(
        open(fileAt(tree, from(include.taskfile)), { namespace, folder: from(include.dir) ?? file.folder, vars }),
      );
    }
  }
  return files;
}

function expand(text: string, vars: Fields, depth = 0): string {
  return filledIn(text, (expression) => {
    if (/^(if|else|end|range|with)\b/.test(expression)) return '';
    const name = /\.(\w+)/.exec(expression)?.[1] ?? '';
    const fallback = /default "([^"]*)"/.exec(expression)?.[1];
    const value = valueAt(vars, [name]);
    if (isFields(value)) return typeof value.sh === 'string' ? `$(${value.sh})` : undefined;
    return value === undefined || depth > 3
      ? fallback
      : expand(String(value), { ...vars, [name]: undefined }, depth + 1);
  });
}

const pairsOf = (words: readonly string[]): Fields =>
  Object.fromEntries(words.map(assignmentOf).filter((pair) => pair !== undefined));

function taskIn(tree: Tree, file: Taskfile, key: string, given: Fields): Task {
  const { path, document, namespace } = file;
  const written = valueAt(document.data, ['tasks', key]);
  const task = fieldsOf(written);
  const vars = { TASKFILE_DIR: absolute(folderOf(path)), ...file.vars, ...fieldsOf(task.vars), ...given };
  const lineOf = (...keys: KeyPath): { path: string; line?: number } => ({
    path,
    line: document.lineOf(['tasks', key, ...keys]),
  });
  const folder = expand(stringOf(task.dir) ?? '.', vars);
  const cwd = folder.startsWith('/') ? folder : `${absolute(file.folder)}/${folder}`;
  const flags = shellFlagsIn([valueAt(document.data, ['set']), task.set].flatMap(stringsOf).join(' '));

  function stepOf(item: unknown, keys: KeyPath): Step[] {
    const fields = isFields(item) ? item : { [keys[0] === 'deps' ? 'task' : 'cmd']: item };
    const ignoring =
      fields.ignore_error === true ? keys : task.ignore_error === true && keys[0] !== 'deps' ? [] : undefined;
    const muted = ignoring && mutingOf('ignore_error: true', lineOf(...ignoring, 'ignore_error'), 'ignores');
    const text = stringOf(fields.cmd);
    if (text !== undefined)
      return [
        {
          text: expand(text, vars),
          at: locate(tree, path, lineOf(...keys).line, text),
          cwd,
          ...flags,
          errexit: true,
          muted,
        },
      ];
    const name = expand(stringOf(fields.task) ?? '', vars);
    const args = Object.entries(fieldsOf(fields.vars)).map(([each, value]) => `${each}=${expand(String(value), vars)}`);
    return name
      ? [{ name: name.startsWith(':') ? name.slice(1) : namespace + name, args, at: lineOf(...keys), muted }]
      : [];
  }

  const listed = (value: unknown, ...keys: KeyPath): Step[] =>
    listOf(value).flatMap((item, index) => stepOf(item, [...keys, index]));
  const steps = isFields(written)
    ? ['deps', 'cmds', 'cmd'].flatMap((field) => listed(task[field], field))
    : listed(written);
  return { at: lineOf(), steps };
}

function keyIn({ document, namespace }: Taskfile, name: string): string | undefined {
  if (!`${name}:`.startsWith(namespace)) return undefined;
  const own = name.slice(namespace.length) || 'default';
  const tasks = Object.entries(fieldsOf(valueAt(document.data, ['tasks'])));
  return tasks.find(([key, task]) => key === own || stringsOf(fieldsOf(task).aliases).includes(own))?.[0];
}

export const taskfile: Runner = (call, tracer) => {
  const { tree } = tracer;
  const read = readArguments(call.argv.slice(1), wordsOf('-d --dir -t --taskfile -o --output -C --concurrency'));
  if (hasOption(read, ...wordsOf('-l --list -a --list-all --version --init'))) return [leaf(call, 'task', 'inert')];
  const site = movedTo(call, valuesOf(read, '-d', '--dir')[0]);
  const [given] = valuesOf(read, '-t', '--taskfile');
  const folder = pathIn(site.cwd);
  const path = given
    ? fileAt(tree, pathIn(site.cwd, given))
    : folder === undefined
      ? undefined
      : nearestFile(tree, folder, NAMES);
  const home = folderOf(path ?? '');
  const files = load(tree, path, home);
  const vars = {
    ROOT_DIR: absolute(home),
    USER_WORKING_DIR: site.cwd,
    TASK_EXE: 'task',
    CLI_ARGS: commandLine(read.rest),
    ...pairsOf(read.operands),
  };

  function find({ name, args }: TaskCall): Task | undefined {
    for (const file of files) {
      const key = file && keyIn(file, name);
      if (file && key !== undefined) return taskIn(tree, file, key, { ...vars, ...pairsOf(args) });
    }
    return undefined;
  }

  const names = read.operands.filter((word) => !assignmentOf(word));
  const source = { runner: 'task', find, complete: !files.includes(undefined) };
  const dryRun = read.options.find(([name]) => /^(-n|--dry|--summary)$/.test(name))?.[0];
  return mutedBy(
    mutingOf(dryRun, site.at, 'skips'),
    runTasks(source, callsOf(names.length > 0 ? names : ['default']), site, tracer),
  );
};
