// tox: https://tox.wiki/en/latest/config.html

import type { Location } from '../../base/location.ts';
import { fileIn } from '../../base/paths.ts';
import { parseToml } from '../../formats/toml.ts';
import { listOf, stringsOf, valueAt } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { absolute, leaf, locate, mutingOf, pathIn, type Runner } from '../site.ts';
import { commandLine, isUnknown, valuesOf } from '../words.ts';
import { onlyDescribes, readOptions, underOptions } from './options.ts';
import { callsOf, runTasks, type Task } from './tasks.ts';

interface Line {
  text: string;
  at: Location;
}

/** The lines of a setting of an environment; '' is what all environments share, and undefined is tox's own section. */
type Settings = (environment: string | undefined, key: string) => Line[] | undefined;

/** Each line of a value, by "section key". Its place matters here, which libraries for INI do not keep. */
function iniLines(text: string): Map<string, { text: string; line: number }[]> {
  const values = new Map<string, { text: string; line: number }[]>();
  let section = '';
  let value: { text: string; line: number }[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    const [, key, rest = line] = /^(\w+)\s*[=:](.*)/.exec(line) ?? [];
    const last = value.at(-1);
    if (line.startsWith('[')) section = line.trim().slice(1, -1);
    else if (key) {
      value = rest.trim() ? [{ text: rest.trim(), line: index + 1 }] : [];
      values.set(`${section} ${key}`, value);
    } else if (last?.text.endsWith('\\')) last.text = last.text.slice(0, -1) + line.trim();
    else if (/^\s+[^\s#;]/.test(line)) value.push({ text: line.trim(), line: index + 1 });
  }
  return values;
}

function iniSettings(tree: Tree, path: string): Settings | undefined {
  const values = tree.parse(path, iniLines);
  const sectionOf = (name: string | undefined): string =>
    name === undefined ? 'tox' : name ? `testenv:${name}` : 'testenv';
  const linesOf = (key: string): Line[] | undefined =>
    values?.get(key)?.map(({ text, line }) => ({ text, at: { path, line } }));
  const borrowed = (line: Line): Line[] => linesOf(line.text.replace(/^\{\[(.*)\](\w+)\}$/, '$1 $2')) ?? [line];
  return values && ((environment, key) => linesOf(`${sectionOf(environment)} ${key}`)?.flatMap(borrowed));
}

function tomlSettings(tree: Tree, path: string, prefix: string[]): Settings | undefined {
  const document = tree.parse(path, parseToml);
  if (!valueAt(document?.data, prefix)) return undefined;
  return (environment, key) => {
    const keys = [
      ...prefix,
      ...(environment === undefined ? [] : environment ? ['env', environment] : ['env_run_base']),
      key,
    ];
    const value = valueAt(document?.data, keys);
    if (value === undefined) return undefined;
    return listOf(value).map((item) => ({
      text: Array.isArray(item) ? commandLine(stringsOf(item)) : String(item),
      at: locate(tree, path, document?.lineOf(keys), stringsOf(item)[0] ?? ''),
    }));
  };
}

function taskOf(settings: Settings, name: string, args: readonly string[], folder: string): Task | undefined {
  const setting = (key: string): Line[] | undefined => settings(name, key) ?? settings('', key);
  const lines = setting('commands');
  const ignoring = setting('ignore_outcome')?.find(({ text }) => /^true$/i.test(text));
  const factors = name.split('-');
  const steps = (lines ?? []).flatMap(({ text, at }) => {
    const [, condition, command = text] = /^([\w!,{}.-]+):\s+(.*)/.exec(text) ?? [];
    const holds = (factor: string): boolean => factors.includes(factor.replace('!', '')) !== factor.startsWith('!');
    if (condition && !isUnknown(name) && !condition.split(',').some((each) => each.split('-').every(holds))) return [];
    const filled = command
      .replace(/\{posargs(?::([^}]*))?\}/g, (_, fallback = '') => commandLine(args) || fallback)
      .replace(/\{env_?python\}/g, 'python')
      .replace(/\{(toxinidir|tox_root)\}/g, absolute(folder));
    const muted = command.startsWith('-')
      ? mutingOf('-', at, 'ignores')
      : ignoring && mutingOf('ignore_outcome', ignoring.at, 'ignores');
    return [{ text: filled.replace(/^-\s*/, ''), at, cwd: absolute(folder), muted }];
  });
  return lines?.[0] && { at: lines[0].at, steps };
}

export const tox: Runner = (site, tracer) => {
  const { tree } = tracer;
  const read = readOptions('tox', site.argv.slice(1));
  const folder = pathIn(site.cwd);
  if (onlyDescribes('tox', read)) return [leaf(site, 'tox', 'inert')];
  const settings =
    folder === undefined
      ? undefined
      : (iniSettings(tree, fileIn(folder, 'tox.ini')) ??
        tomlSettings(tree, fileIn(folder, 'pyproject.toml'), ['tool', 'tox']) ??
        tomlSettings(tree, fileIn(folder, 'tox.toml'), []));
  const listed = (settings?.(undefined, 'envlist') ?? settings?.(undefined, 'env_list') ?? []).map(({ text }) => text);
  const asked = [...valuesOf(read, '-e'), ...stringsOf(site.env.TOXENV)];
  // The environments of several interpreters run the same commands, so one stands for all.
  const names = (asked.length > 0 ? asked : listed)
    .flatMap((text) => text.replace(/(?<!\$)\{[^}]*\}/g, '').split(/[,\s]+/))
    .map((name) => name.replace(/^(py(py)?[\d.]*|[\d.]+)(?=-|$)/, 'py'));
  const chosen = [...new Set(names.filter(Boolean))].map((name) =>
    settings || !/^(py\b|\$)/.test(name) ? name : 'test',
  );
  const find = ({ name }: { name: string }): Task | undefined =>
    settings && taskOf(settings, name, read.rest, folder ?? '');
  const calls = callsOf(chosen.length > 0 ? chosen : ['test']);
  return underOptions('tox', read, site.at, runTasks({ runner: 'tox -e', find, complete: false }, calls, site, tracer));
};
