import { folderOf, resolvePath } from '../../base/paths.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Script } from '../command.ts';
import { nearestFile } from '../packages.ts';
import { absolute, leaf, movedTo, mutingOf, pathIn, type Runner, type Site } from '../site.ts';
import { assignmentOf, hasOption, programOf, valuesOf } from '../words.ts';
import { isShell, shebangOf, shellFlagsIn } from '../wrappers.ts';
import { type Justfile, parseJustfile, type Recipe, tokensOf, unquoted } from './justfile.ts';
import { onlyDescribes, readOptions, underOptions, underShell } from './options.ts';
import { filledIn, runTasks, type Step, type Task, type TaskCall } from './tasks.ts';

const NAMES = ['justfile', 'Justfile', '.justfile', 'JUSTFILE'];
const MAX_NESTING = 6;

/** A justfile with those that it imports. */
type Module = { path: string; file: Justfile }[];

function load(tree: Tree, path: string): Module {
  const paths = new Set([path]);
  const module: Module = [];
  for (const each of paths) {
    const file = module.length < MAX_REFERENCES ? tree.parse(each, parseJustfile) : undefined;
    if (file) module.push({ path: each, file });
    for (const name of file?.imports ?? []) paths.add(resolvePath(folderOf(each), name) ?? path);
  }
  return module;
}

const lookUp = (module: Module, table: 'variables' | 'settings' | 'aliases', name: string): string | undefined =>
  module.find(({ file }) => file[table].has(name))?.file[table].get(name);

function submodule(tree: Tree, module: Module, name: string): Module | undefined {
  const owner = module.find(({ file }) => file.modules.has(name));
  if (!owner) return undefined;
  const given = owner.file.modules.get(name) ?? name;
  const candidates = [given, `${given}.just`, ...['mod.just', ...NAMES].map((each) => `${given}/${each}`)];
  const path = candidates
    .flatMap((each) => resolvePath(folderOf(owner.path), each) ?? [])
    .find((each) => tree.has(each));
  return path === undefined ? [] : load(tree, path);
}

function findRecipe(
  tree: Tree,
  module: Module,
  name: string,
): { module: Module; path: string; recipe: Recipe } | undefined {
  const [first = '', ...others] = (lookUp(module, 'aliases', name) ?? name).split('::');
  const inner = submodule(tree, module, first);
  if (inner && name.length < 200 && inner[0]?.path !== module[0]?.path)
    return findRecipe(tree, inner, others.join('::'));
  for (const { path, file } of module) {
    const all = [...file.recipes.values()];
    const recipe =
      name === '' ? (all.find(({ attributes }) => attributes.has('default')) ?? all[0]) : file.recipes.get(first);
    if (recipe) return { module, path, recipe };
  }
  return undefined;
}

/** Strings, variables, "+" and "/", and the fallback of `env`. Anything else is not known. */
function evaluate(
  expression: string,
  module: Module,
  given: ReadonlyMap<string, string>,
  depth = 0,
): string | undefined {
  const call = /^(\w+) ?\((.*)\)$/.exec(expression);
  if (/^env(_var_or_default)?$/.test(call?.[1] ?? ''))
    return evaluate(tokensOf(call?.[2] ?? '')[2] ?? '?', module, given, depth + 1);
  const tokens = tokensOf(expression.replace(/\(\s*\)/g, ''));
  if (depth > MAX_NESTING || tokens.length > 9) return undefined;
  const parts = tokens.map((token) => {
    if (token === '+' || token === '/') return token.replace('+', '');
    if (/^["']/.test(token)) return unquoted(token);
    if (token.startsWith('`')) return `$(${unquoted(token)})`;
    if (token === 'just_executable') return 'just';
    if (/^(justfile|source|invocation)_dir/.test(token)) return absolute(folderOf(module[0]?.path ?? ''));
    const written = lookUp(module, 'variables', token);
    return given.get(token) ?? (written && evaluate(written, module, given, depth + 1));
  });
  return parts.includes(undefined) ? undefined : parts.join('');
}

/** Each line goes to a shell of its own. After "-" its failure is ignored, and after "?" it only ends the recipe. */
function lineSteps(lines: Recipe['body'], path: string, script: Omit<Script, 'text' | 'at'>): Step[] {
  const joined: Recipe['body'] = [];
  for (const { text, line } of lines) {
    const last = joined.at(-1);
    if (last?.text.endsWith('\\')) last.text += `\n${text}`;
    else joined.push({ text: text.trim(), line });
  }
  return joined.map(({ text, line }) => {
    const at = { path, line };
    const [sigils = ''] = /^[@?-]*/.exec(text) ?? [];
    const ignored = { at, why: 'dash-prefix', text: 'just' } as const;
    const muted = sigils.includes('-') ? ignored : mutingOf(/\?/.exec(sigils)?.[0], at, 'ignores');
    return { ...script, text: text.slice(sigils.length), at, muted };
  });
}

function taskOf(
  tree: Tree,
  root: Module,
  overrides: [string, string][],
  { name, args }: TaskCall,
  site: Site,
): Task | undefined {
  const found = findRecipe(tree, root, name);
  if (!found) return undefined;
  const { module, path, recipe } = found;
  const given = new Map(overrides);
  const value = (expression = ''): string | undefined => evaluate(expression, module, given);
  for (const [index, { name: parameter, variadic, fallback }] of recipe.parameters.entries())
    given.set(parameter, (variadic ? args.slice(index).join(' ') : args[index]) || (value(fallback) ?? '${ARGUMENT}'));

  const at = { path, line: recipe.line };
  const prefix = name.slice(0, name.lastIndexOf(':') + 1);
  const before = recipe.dependencies.map((each) => ({
    at,
    name: prefix + each.name,
    args: each.args.map((arg) => value(arg) ?? '${ARGUMENT}'),
  }));
  const folder =
    recipe.attributes.get('working-directory')?.[0] ?? lookUp(module, 'settings', 'working-directory')?.slice(1, -1);
  const home = { ...site, cwd: absolute(folderOf(module[0]?.path ?? '')) };
  const { cwd } = recipe.attributes.has('no-cd') ? site : movedTo(home, folder);
  const lines = recipe.body.map(({ text, line }) => ({ text: filledIn(text, value), line }));
  const indent = /^\s*/.exec(lines[0]?.text ?? '')?.[0].length;
  const text = lines.map((line) => line.text.slice(indent)).join('\n');
  const exported = module.flatMap(({ file }) => file.exported);
  const env = Object.fromEntries(exported.map((each) => [each, value(each) ?? '${TEMPLATE}']));
  const script = recipe.attributes.get('script');
  if (!script && !text.startsWith('#!')) {
    const flags = shellFlagsIn(lookUp(module, 'settings', 'shell') ?? '');
    return { at, steps: [...before, ...lineSteps(lines, path, { cwd, args, env, ...flags })] };
  }
  const usual = tokensOf(lookUp(module, 'settings', 'script-interpreter') ?? "'sh' '-eu'");
  const command = script?.length
    ? script
    : script
      ? usual.filter((token) => /^["']/.test(token)).map(unquoted)
      : shebangOf(text);
  const [interpreter = ''] = command;
  const isForeign = !isShell(programOf(interpreter));
  const flags = shellFlagsIn(command.join(' '));
  return {
    at,
    steps: [
      ...before,
      { text: isForeign ? `${interpreter} -` : text, at: { path, line: recipe.line + 1 }, cwd, args, env, ...flags },
    ],
  };
}

export const just: Runner = (site, tracer) => {
  const { tree } = tracer;
  // "--set NAME VALUE" is the one option with two values.
  const written = site.argv
    .slice(1)
    .join('\0')
    .replace(/(?<=^|\0)--set\0([^\0]*)\0/g, '--set\0$1=');
  const read = readOptions('just', written === '' ? [] : written.split('\0'), 1);
  if (hasOption(read, '--fmt'))
    return [leaf(site, 'just --fmt', 'inert', hasOption(read, '--check') ? { role: 'check', kinds: ['format'] } : {})];
  if (onlyDescribes('just', read)) return [leaf(site, 'just', 'inert')];
  const words = [...read.operands, ...read.rest];
  const overrides = valuesOf(read, '--set')
    .map(assignmentOf)
    .filter((pair) => pair !== undefined);
  for (let pair = assignmentOf(words[0] ?? ''); pair; pair = assignmentOf(words[0] ?? ''))
    words.shift() && overrides.push(pair);

  const inFolder = /^(.*\/)([^/]*)$/.exec(words[0] ?? '');
  if (inFolder) words[0] = inFolder[2] ?? '';
  const [given] = valuesOf(read, '-f', '--justfile');
  const folder = pathIn(site.cwd, inFolder?.[1]);
  const path = given ? pathIn(site.cwd, given) : folder === undefined ? undefined : nearestFile(tree, folder, NAMES);
  const module = path === undefined ? [] : load(tree, path);
  const calls: TaskCall[] = [];
  do {
    let name = words.shift() ?? '';
    if (words.length > 0 && submodule(tree, module, name)) name += `::${words.shift()}`;
    const parameters = findRecipe(tree, module, name)?.recipe.parameters;
    const count = !parameters || parameters.at(-1)?.variadic ? words.length : parameters.length;
    calls.push({ name, args: words.splice(0, count) });
  } while (words.length > 0);

  const source = {
    runner: 'just',
    complete: module.length > 0,
    find(call: TaskCall): Task | undefined {
      const task = taskOf(tree, module, overrides, call, site);
      const muted = mutingOf(hasOption(read, '--no-deps') ? '--no-deps' : undefined, site.at, 'skips');
      return task && { ...task, steps: task.steps.map((step) => ('name' in step ? { ...step, muted } : step)) };
    },
  };
  const commands = underOptions('just', read, site.at, runTasks(source, calls, site, tracer));
  const [shell] = valuesOf(read, '--shell');
  if (shell) return underShell('--shell', shell, site.at, commands);
  return underShell('set shell :=', lookUp(module, 'settings', 'shell'), { path: path ?? '' }, commands);
};
