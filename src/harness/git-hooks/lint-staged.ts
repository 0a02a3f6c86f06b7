// https://github.com/lint-staged/lint-staged#configuration

import { folderOf, isWithin } from '../../base/paths.ts';
import { resultOf } from '../../formats/javascript.ts';
import { escapeGlob } from '../../patterns/glob.ts';
import type { Command } from '../../shell/command.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { opaqueCommand, type PathFilter, rejected } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import type { Cursor } from '../runs/cursor.ts';
import { openConfig, openSection } from './config-file.ts';
import { joinSetups, type Setup, type Task } from './manager.ts';
import { traceWithoutShell } from './no-shell.ts';

const CONFIGS = [
  '**/package.{json,yaml,yml}',
  '**/.{lintstagedrc,nano-staged}{,.json,.yaml,.yml,.js,.mjs,.cjs,.ts,.mts,.cts}',
  '**/lint-staged.config.{js,mjs,cjs,ts,mts,cts}',
];

/** An entry is a command, a list of entries, or a function that returns either. */
function commandsOf(tree: Tree, entry: Cursor, depth = 0): Command[] {
  const value = resultOf(entry.value);
  const cwd = folderOf(entry.path);
  if (typeof value === 'string') return traceWithoutShell(tree, { text: value, at: entry.at, cwd });
  if (!Array.isArray(value) || depth > 3) return [opaqueCommand('a function', entry.at, cwd)];
  return entry.holding(value).items.flatMap((item) => commandsOf(tree, item, depth + 1));
}

/** A glob with no slash matches a file's name at any depth. lint-staged repairs "*.{js}" and "*.{{js,ts}}". */
function taskOf(tree: Tree, glob: string, entry: Cursor): Task {
  const folder = folderOf(entry.path);
  const repaired = glob.replace(/\{([^{},]*)\}/g, '$1').replace(/\{(\{[^{}]*\})\}/, '$1');
  const [, negation = '', own = ''] = /^(!(?!\())?(?:\.\/)?(.*)$/s.exec(repaired) ?? [];
  const pattern = `${negation}${folder && `${escapeGlob(folder)}/`}${glob.includes('/') ? own : `**/${own}`}`;
  const filters = [{ globs: [pattern], at: entry.at }];
  return { hook: 'pre-commit', name: glob, at: entry.at, commands: commandsOf(tree, entry), filters, needsFiles: true };
}

export const readLintStagedConfig = derived('lint-staged', (tree, path: string): Setup => {
  const config = /vite\.config\.\w+$/.test(path)
    ? openConfig(tree, path).get('staged')
    : openSection(tree, path, 'lint-staged');
  if (config.problem) return { files: [], tasks: [], stops: [rejected(config.problem)] };
  if (!config.exists) return joinSetups([]);
  const byGlob = config.get('linters').exists ? config.get('linters') : config;
  const isPlain = Object.getPrototypeOf(byGlob.value ?? {}) === Object.prototype;
  const entries: [string, Cursor][] = isPlain ? byGlob.entries : [['*', byGlob]];
  return { files: [path], tasks: entries.map(([glob, entry]) => taskOf(tree, glob, entry)), stops: [] };
});

/** Each staged file goes to the config nearest to it, and to no other. Of those in one folder, the first by name counts. */
export const readLintStaged = derived('lint-staged-all', (tree): Setup => {
  const setups = findOwn(tree, CONFIGS).map((path) => readLintStagedConfig(tree, path));
  const { files, tasks, stops } = joinSetups(setups);
  const used = files.filter((path) => path === files.find((other) => folderOf(other) === folderOf(path)));
  const nearerThan = (path: string): PathFilter[] =>
    used
      .filter((other) => other !== path && isWithin(other, folderOf(path)))
      .map((other) => ({ globs: [`!${escapeGlob(folderOf(other))}/**`], at: { path: other } }));
  return {
    files,
    stops,
    tasks: tasks
      .filter(({ at }) => used.includes(at.path))
      .map((task) => ({ ...task, filters: [...task.filters, ...nearerThan(task.at.path)] })),
  };
});
