// Task: https://taskfile.dev/reference/schema

import type { Location } from '../../base/location.ts';
import { folderOf } from '../../base/paths.ts';
import type { Document, KeyPath } from '../../formats/document.ts';
import { type Fields, fieldsOf, isFields, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { succeeds } from '../outcome.ts';
import { firstFile, nearestFile } from '../packages.ts';
import { absolute, leaf, locate, movedTo, mutingOf, narrowing, pathIn, type Runner, unknownKeys } from '../site.ts';
import { assignmentOf, commandLine, hasOption, valuesOf } from '../words.ts';
import { shellFlagsIn } from '../wrappers.ts';
import { onlyDescribes, readOptions, runnerRecord, underOptions } from './options.ts';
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
  path === undefined || tree.has(path) ? path : firstFile(tree, path, NAMES);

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

/** The steps as the keys of their task or command let them run. */
function guarded(steps: Step[], fields: Fields, vars: Fields, placeOf: (key: string) => Location): Step[] {
  const holds = (text: unknown): boolean | undefined => succeeds(expand(String(text), vars));
  const status = listOf(fields.status).map(holds);
  const platforms = stringsOf(fields.platforms);
  // Whether each key lets them run. With "sources", a fresh checkout is never up to date.
  const answers = Object.entries({
    if: fields.if === undefined || holds(fields.if),
    status:
      status.length === 0 ||
      fields.sources !== undefined ||
      status.includes(false) ||
      (status.every(Boolean) ? false : undefined),
    platforms: platforms.length === 0 || platforms.some((one) => /^(linux(\/amd64)?|amd64)$/.test(one)) || undefined,
    for: !Array.isArray(fields.for) || fields.for.length > 0,
  });
  const [key] = answers.find(([, runs]) => runs === false) ?? [];
  const muted = key === undefined ? undefined : mutingOf(key, placeOf(key), 'skips');
  const outer = [
    ...answers.flatMap(([each, runs]) => (runs === undefined ? narrowing(`${each}:`, String(fields[each])) : [])),
    ...unknownKeys(Object.keys(fields), runnerRecord('task').keys),
  ];
  return steps.map((step) => ({ ...step, muted: muted ?? step.muted, outer: [...outer, ...(step.outer ?? [])] }));
}

function taskIn(tree: Tree, file: Taskfile, key: string, given: Fields, isForced: boolean): Task {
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

  const variables = Object.entries({ ...fieldsOf(valueAt(document.data, ['env'])), ...fieldsOf(task.env) });
  const env = Object.fromEntries(
    variables.flatMap(([name, value]) => (isFields(value) ? [] : [[name, expand(String(value), vars)]])),
  );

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
          env,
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
    listOf(value).flatMap((item, index) =>
      guarded(stepOf(item, [...keys, index]), fieldsOf(item), vars, (each) => lineOf(...keys, index, each)),
    );
  if (!isFields(written)) return { at: lineOf(), steps: listed(written) };
  // A task that is up to date still runs its dependencies.
  const { status, ...always } = task;
  const own = guarded(
    [...listed(task.cmds, 'cmds'), ...listed(task.cmd, 'cmd')],
    isForced ? {} : { status, sources: task.sources },
    vars,
    lineOf,
  );
  return { at: lineOf(), steps: guarded([...listed(task.deps, 'deps'), ...own], always, vars, lineOf) };
}

function keyIn({ document, namespace }: Taskfile, name: string): string | undefined {
  if (!`${name}:`.startsWith(namespace)) return undefined;
  const own = name.slice(namespace.length) || 'default';
  const tasks = Object.entries(fieldsOf(valueAt(document.data, ['tasks'])));
  return tasks.find(([key, task]) => key === own || stringsOf(fieldsOf(task).aliases).includes(own))?.[0];
}

export const taskfile: Runner = (call, tracer) => {
  const { tree } = tracer;
  const read = readOptions('task', call.argv.slice(1));
  if (onlyDescribes('task', read)) return [leaf(call, 'task', 'inert')];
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
      if (file && key !== undefined)
        return taskIn(tree, file, key, { ...vars, ...pairsOf(args) }, hasOption(read, '-f', '--force'));
    }
    return undefined;
  }

  const names = read.operands.filter((word) => !assignmentOf(word));
  const source = { runner: 'task', find, complete: !files.includes(undefined) };
  const commands = runTasks(source, callsOf(names.length > 0 ? names : ['default']), site, tracer);
  return underOptions('task', read, site.at, commands);
};
