// tox: https://tox.wiki/en/latest/config.html

import type { Location } from '../../base/location.ts';
import { fileIn, folderOf, nameOf } from '../../base/paths.ts';
import { parseIni } from '../../formats/ini.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields, listOf, stringsOf, valueAt } from '../../formats/values.ts';
import { alternativesOf } from '../../patterns/glob.ts';
import { pythonSearch } from '../../patterns/python-regex.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { absolute, leaf, locate, mutingOf, narrowing, pathIn, type Runner } from '../site.ts';
import { assignmentOf, commandLine, isUnknown, valuesOf } from '../words.ts';
import { onlyDescribes, readOptions, underOptions } from './options.ts';
import { callsOf, runTasks, type Task, type TaskCall } from './tasks.ts';

interface Line {
  text: string;
  at: Location;
}

interface Config {
  environments: string[];
  /** The lines of a setting of an environment; '' is what all environments share, and undefined is tox's own section. */
  linesOf(environment: string | undefined, key: string): Line[] | undefined;
}

function iniConfig(tree: Tree, path: string, own: string): Config | undefined {
  const document = tree.parse(path, parseIni);
  const sections = Object.keys(fieldsOf(document?.data));
  const linesAt = (...keys: string[]): Line[] | undefined =>
    stringsOf(valueAt(document?.data, keys))[0]
      ?.split(/(?<!\\)\n/)
      .filter(Boolean)
      .map((text) => ({ text: text.replaceAll('\\\n', ''), at: locate(tree, path, document?.lineOf(keys), text) }));
  const borrowed = (line: Line): Line[] =>
    linesAt(...(/^\{\[(.*)\](\w+)\}$/.exec(line.text)?.slice(1) ?? [])) ?? [line];
  if (!sections.some((name) => name === own || name.startsWith('testenv'))) return undefined;
  // One section may serve several environments, as [testenv:{lint,style}] does.
  const named = sections.flatMap((section) =>
    section.startsWith('testenv:')
      ? alternativesOf(section).map((one) => ({ name: one.replace('testenv:', ''), section }))
      : [],
  );
  const sectionsOf = (name: string | undefined): string[] =>
    name ? named.flatMap((one) => (one.name === name ? one.section : [])) : [name === undefined ? own : 'testenv'];
  return {
    environments: named.map(({ name }) => name),
    linesOf: (name, key) =>
      sectionsOf(name)
        .map((section) => linesAt(section, key))
        .find(Boolean)
        ?.flatMap(borrowed),
  };
}

function tomlConfig(tree: Tree, path: string, prefix: string[]): Config | undefined {
  const document = tree.parse(path, parseToml);
  if (!valueAt(document?.data, prefix)) return undefined;
  return {
    environments: Object.keys(fieldsOf(valueAt(document?.data, [...prefix, 'env']))),
    linesOf(name, key) {
      const keys = [...prefix, ...(name === undefined ? [] : name ? ['env', name] : ['env_run_base']), key];
      const value = valueAt(document?.data, keys);
      if (value === undefined) return undefined;
      return (isFields(value) ? Object.entries(value).map((pair) => pair.join('=')) : listOf(value)).map((item) => ({
        text: Array.isArray(item) ? commandLine(stringsOf(item)) : String(item),
        at: locate(tree, path, document?.lineOf(keys), stringsOf(item)[0] ?? ''),
      }));
    },
  };
}

function configAt(tree: Tree, path: string): Config | undefined {
  if (path.endsWith('.toml')) return tomlConfig(tree, path, nameOf(path) === 'pyproject.toml' ? ['tool', 'tox'] : []);
  return iniConfig(tree, path, nameOf(path) === 'setup.cfg' ? 'tox:tox' : 'tox');
}

/** In the order in which tox tries them. */
const CONFIGS = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];

function configIn(tree: Tree, paths: readonly string[]): Config | undefined {
  for (const path of paths) {
    const config = configAt(tree, path);
    if (config) return config;
  }
  return undefined;
}

/** A line may start with the factors that it is for, as in "py-{a,b},!docs: pytest". */
function forEnvironment(name: string, { text, at }: Line): Line[] {
  const [, condition, rest = text] = /^([\w!,{}.-]+):\s+(.*)/.exec(text) ?? [];
  const has = (factor: string): boolean => name.split('-').includes(factor.replace('!', '')) !== factor.startsWith('!');
  const holds = (all: string): boolean => all.split('-').every((some) => some.split(/[{,}]/).some(has));
  return !condition || isUnknown(name) || condition.split(/,(?![^{]*\})/).some(holds) ? [{ text: rest, at }] : [];
}

function taskOf({ linesOf }: Config, name: string, args: readonly string[], folder: string): Task | undefined {
  const written = (key: string): Line[] => linesOf(name, key) ?? linesOf('', key) ?? [];
  const setting = (...keys: string[]): Line[] => keys.flatMap(written).flatMap((line) => forEnvironment(name, line));
  const ignoring = setting('ignore_outcome').find(({ text }) => /^true$/i.test(text));
  const outer = setting('platform').flatMap(({ text }) =>
    pythonSearch(`^(?:${text})$`)('linux') ? [] : narrowing('platform', text),
  );
  const variables = setting('set_env', 'setenv').map(({ text }) => assignmentOf(text.replace(/\s*=\s*/, '=')));
  const env = Object.fromEntries(variables.filter((pair) => pair !== undefined));
  const steps = setting('commands_pre', 'commands', 'commands_post').map(({ text, at }) => {
    const filled = text
      .replace(/\{posargs(?::([^}]*))?\}/g, (_, fallback = '') => commandLine(args) || fallback)
      .replace(/\{env_?python\}/g, 'python')
      .replace(/\{(toxinidir|tox_root)\}/g, absolute(folder));
    const muted = text.startsWith('-')
      ? mutingOf('-', at, 'ignores')
      : ignoring && mutingOf('ignore_outcome', ignoring.at, 'ignores');
    return { text: filled.replace(/^-\s*/, ''), at, cwd: absolute(folder), env, muted, outer };
  });
  const [first] = written('commands');
  return first && { at: first.at, steps };
}

export const tox: Runner = (site, tracer) => {
  const { TOXENV, TOX_SKIP_ENV } = site.env;
  const read = readOptions('tox', [...(TOX_SKIP_ENV ? [`--skip-env=${TOX_SKIP_ENV}`] : []), ...site.argv.slice(1)]);
  if (/^e(xec)?$/.test(read.operands[0] ?? '')) return tracer.instead(site, read.rest);
  if (onlyDescribes('tox', read)) return [leaf(site, 'tox', 'inert')];
  // -c names a config or its folder, and the commands run there.
  const given = pathIn(site.cwd, valuesOf(read, '-c', '--conf')[0]);
  const isFile = given !== undefined && tracer.tree.has(given);
  const folder = isFile ? folderOf(given) : given;
  const usual = folder === undefined ? [] : CONFIGS.map((name) => fileIn(folder, name));
  const config = configIn(tracer.tree, isFile ? [given] : usual);
  const listed = ['envlist', 'env_list']
    .flatMap((key) => config?.linesOf(undefined, key) ?? [])
    .map(({ text }) => text);
  const asked = [...valuesOf(read, '-e'), ...stringsOf(TOXENV)];
  // The environments of several interpreters run the same commands, so one stands for all.
  const names = (asked.length > 0 ? asked : listed)
    .flatMap((text) => (text === 'ALL' ? [...listed, ...(config?.environments ?? [])] : text))
    .flatMap((text) => text.replace(/(?<!\$)\{[^}]*\}/g, '').split(/[,\s]+/))
    .map((name) => name.replace(/^(py(py)?[\d.]*|[\d.]+)(?=-|$)/, 'py'));
  const chosen = [...new Set(names.filter(Boolean))].map((name) =>
    config || !/^(py\b|\$)/.test(name) ? name : 'test',
  );
  const find = ({ name }: TaskCall): Task | undefined => config && taskOf(config, name, read.rest, folder ?? '');
  const calls = callsOf(chosen.length > 0 ? chosen : ['test']);
  return underOptions('tox', read, site.at, runTasks({ runner: 'tox -e', find, complete: false }, calls, site, tracer));
};
