// Runners whose tasks are one table of a manifest: Composer, Deno, Poe, PDM, Hatch, taskipy, Pipenv and Pixi.

import type { Location } from '../../base/location.ts';
import { folderOf } from '../../base/paths.ts';
import type { Document, KeyPath } from '../../formats/document.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, listOf, stringOf, stringsOf, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { nearestFile } from '../packages.ts';
import { absolute, locate, movedTo, mutingOf, pathIn, type Runner, type Site, type Tracer } from '../site.ts';
import { commandLine, isListed, readArguments, valuesOf, wordsOf } from '../words.ts';
import { onlyDescribes, readOptions, underOptions } from './options.ts';
import { runTasks, type Step, type Task, type TaskCall } from './tasks.ts';

interface Dialect {
  runner: string;
  files: string[];
  /** Where the tasks stand, for a task's name. */
  tables(name: string): KeyPath[];
  /** The task that an item of a list calls, where it is no shell text. */
  calls?(item: string, isTask: (name: string) => boolean): string | undefined;
}

const firstWordIfTask: Dialect['calls'] = (item, isTask) => (isTask(wordsOf(item)[0] ?? '') ? item : undefined);

function stepsOf(
  written: unknown,
  dialect: Dialect,
  place: (text: string) => Location,
  script: { cwd: string; args: readonly string[] },
  isTask: (name: string) => boolean,
): Step[] {
  const fields = isFields(written) ? written : { [Array.isArray(written) ? 'sequence' : 'cmd']: written };
  const call = (text: string): Step => ({
    name: wordsOf(text)[0] ?? '',
    args: [...wordsOf(text).slice(1), ...script.args],
    at: place(text),
  });
  const step = (item: string): Step => {
    const bare = item.replace(/^- /, '');
    const muted = bare === item ? undefined : mutingOf('-', place(item), 'ignores');
    const called = dialect.calls?.(bare, isTask);
    if (called !== undefined) return { ...call(called), muted };
    const passed = commandLine(script.args);
    const text = bare
      .replace(/^@/, '')
      .replace(/\{args(?::([^}]*))?\}|$/, (_, fallback = '') => ` ${passed || fallback}`);
    return { text, at: place(item), cwd: script.cwd, muted, oneLine: !item.trim().includes('\n') };
  };
  const own = fields.cmd ?? fields.command ?? fields.shell;
  const ignored = fields.ignore_fail === true || fields.ignore_fail === 'return_zero';
  const items = listOf(fields.sequence ?? fields.composite ?? fields.parallel).flatMap((item) =>
    typeof item === 'string' ? [step(item)] : stepsOf(item, dialect, place, script, isTask),
  );
  return [
    ...[fields.dependencies, fields.deps, fields['depends-on'], fields.ref].flatMap(stringsOf).map(call),
    ...(own ? [step(Array.isArray(own) ? commandLine(stringsOf(own)) : String(own))] : []),
    ...items.map((item) =>
      ignored ? { ...item, muted: mutingOf('ignore_fail', place('ignore_fail'), 'ignores') } : item,
    ),
    ...stringsOf(fields.script ?? fields.call).map((name) => step(name.replace(/\W+/g, '-'))),
  ];
}

function finder(tree: Tree, dialect: Dialect, site: Site): ((call: TaskCall) => Task | undefined) | undefined {
  const folder = pathIn(site.cwd);
  const path = folder === undefined ? undefined : nearestFile(tree, folder, dialect.files);
  const document: Document | undefined =
    path === undefined ? undefined : tree.parse(path, /\.jsonc?$/.test(path) ? parseJsonc : parseToml);
  if (!path || !document) return undefined;
  const keysOf = (name: string): KeyPath | undefined =>
    dialect.tables(name).find((keys) => valueAt(document.data, keys) !== undefined);
  return ({ name, args }) => {
    const keys = keysOf(name);
    if (!keys) return undefined;
    const line = document.lineOf(keys);
    const written = valueAt(document.data, keys);
    const cwd = `${absolute(folderOf(path))}/${stringOf(fieldsOf(written).cwd) ?? ''}`;
    const isTask = (other: string): boolean => other !== name && keysOf(other) !== undefined;
    return {
      at: { path, line },
      steps: stepsOf(written, dialect, (text) => locate(tree, path, line, text), { cwd, args }, isTask),
    };
  };
}

/** `isSure` where the word can only be a task's name, and not a program's or a subcommand's. */
function run(dialect: Dialect, site: Site, tracer: Tracer, words: string[], isSure: boolean): ReturnType<Runner> {
  const read = readArguments(words, ['-e', '--environment', '--timeout'], 1);
  const call = { name: read.operands[0] ?? '', args: read.rest.filter((word) => word !== '--') };
  const find = finder(tracer.tree, dialect, site);
  if (!isSure && !find?.(call)) return undefined;
  return runTasks(
    { runner: dialect.runner, find: find ?? (() => undefined), complete: find !== undefined },
    [call],
    site,
    tracer,
  );
}

const COMPOSER: Dialect = {
  runner: 'composer',
  files: ['composer.json'],
  tables: (name) => [['scripts', name]],
  calls: (item) => /^@(?!(?:php|composer|putenv)\s)(.*)/.exec(item)?.[1],
};

const COMPOSER_COMMANDS =
  'install update require validate audit config global dump-autoload dumpautoload self-update selfupdate show outdated';

export const composer: Runner = (call, tracer) => {
  const read = readOptions('composer', call.argv.slice(1));
  const [first = ''] = read.operands;
  const isExplicit = /^run(-script)?$/.test(first);
  if (onlyDescribes('composer', read) || isListed(COMPOSER_COMMANDS, first)) return undefined;
  // Composer keeps the options before "--" for itself.
  const words = [...read.operands.slice(isExplicit ? 1 : 0), ...read.rest];
  const site = movedTo(call, valuesOf(read, '-d', '--working-dir')[0]);
  const commands = run(COMPOSER, site, tracer, words, isExplicit || /test|lint|check|analy[sz]e/.test(first));
  return commands && underOptions('composer', read, site.at, commands);
};

const DENO: Dialect = { runner: 'deno task', files: ['deno.json', 'deno.jsonc'], tables: (name) => [['tasks', name]] };

export const deno: Runner = (site, tracer) => {
  if (site.argv[1] !== 'task') return undefined;
  const read = readArguments(site.argv.slice(2), ['--cwd', '-c', '--config'], 1);
  const moved = movedTo(site, valuesOf(read, '--cwd')[0]);
  return (
    run(DENO, moved, tracer, [...read.operands, ...read.rest], false) ??
    tracer.instead(moved, ['npm', 'run', ...read.operands, '--', ...read.rest])
  );
};

const inPyproject = (runner: string, ...keys: string[]): Dialect => ({
  runner,
  files: ['pyproject.toml'],
  tables: (name) => [['tool', ...keys, name]],
  calls: firstWordIfTask,
});

export const poe: Runner = (site, tracer) =>
  run(inPyproject('poe', 'poe', 'tasks'), site, tracer, site.argv.slice(1), true);

export const taskipy: Runner = (site, tracer) =>
  run({ ...inPyproject('task', 'taskipy', 'tasks'), calls: undefined }, site, tracer, site.argv.slice(1), false);

function hatchTables(name: string): KeyPath[] {
  const [script = '', environment = 'default'] = name.split(/:(.*)/, 2).reverse();
  return [[], ['tool', 'hatch']].map((prefix) => [...prefix, 'envs', environment, 'scripts', script]);
}

const ENVIRONMENTS = new Map<string, Dialect>([
  ['pdm', inPyproject('pdm run', 'pdm', 'scripts')],
  ['rye', inPyproject('rye run', 'rye', 'scripts')],
  [
    'hatch',
    { runner: 'hatch run', files: ['hatch.toml', 'pyproject.toml'], tables: hatchTables, calls: firstWordIfTask },
  ],
  ['pipenv', { runner: 'pipenv run', files: ['Pipfile'], tables: (name) => [['scripts', name]] }],
  [
    'pixi',
    {
      runner: 'pixi run',
      files: ['pixi.toml', 'pyproject.toml'],
      tables: (name) => [
        ['tasks', name],
        ['tool', 'pixi', 'tasks', name],
      ],
    },
  ],
]);

export const isEnvironmentRun = ([program = '', subcommand]: readonly string[]): boolean =>
  ENVIRONMENTS.has(program) && subcommand === 'run';

/** `pdm run NAME` and its kin, where NAME is a script of the manifest or else a program. */
export const environmentRun: Runner = (site, tracer) => {
  const dialect = ENVIRONMENTS.get(site.argv[0] ?? '');
  if (!dialect || !isEnvironmentRun(site.argv)) return undefined;
  const { operands, rest } = readArguments(site.argv.slice(2), ['-e', '--environment', '-p'], 1);
  const program = operands.map((word) => word.replace(/^[\w.-]+:/, ''));
  return (
    run(dialect, site, tracer, [...operands, ...rest], false) ??
    tracer.instead(site, ['uv', 'run', ...program, ...rest])
  );
};
