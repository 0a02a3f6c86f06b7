// Hooks that are committed scripts: husky's from version 5 on, and those of a hooks folder.

import { nameOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import type { Command } from '../../shell/command.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { mutedBy, neverRuns } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import { traceStep } from '../runs/trace-step.ts';
import { readInstallers } from './installers.ts';
import { BLOCKING_HOOKS, type Manager, type Setup } from './manager.ts';

const HOOK_NAMES = `{${BLOCKING_HOOKS.join(',')}}`;
const USUAL_FOLDERS = '{.githooks,githooks,.git-hooks,git-hooks,.git_hooks,.hooks,hooks}';

const setupOf = (files: string[], trace: (path: string) => Command[]): Setup => ({
  files,
  tasks: files.map((path) => {
    const hook = nameOf(path).replace(/\.sh$/, '');
    return { hook, name: '', at: { path }, commands: trace(path), filters: [] };
  }),
  stops: [],
});

/** Husky gives the file to `sh -e`, whatever its #! line and mode. */
const traceHusky = (tree: Tree, path: string): Command[] =>
  traceStep(tree, { text: tree.text(path) ?? '', at: { path, line: 1 }, cwd: '', errexit: true, isFile: true });

/** The hooks in the folders that a manager's installers name. */
const namedHooks = (tree: Tree, name: string): string[] =>
  readInstallers(tree)
    .flatMap(({ manager, folder }) =>
      manager === name && folder ? BLOCKING_HOOKS.map((hook) => `${folder}/${hook}`) : [],
    )
    .filter((path) => tree.has(path));

const huskyLike = (name: string, folder: string): Manager => ({
  name,
  read(tree) {
    const files = new Set([...findOwn(tree, `**/${folder}/${HOOK_NAMES}`), ...namedHooks(tree, name)]);
    return setupOf([...files].sort(), (path) => traceHusky(tree, path));
  },
});

export const husky = huskyLike('husky', '.husky');
export const vitePlus = huskyLike('vite-plus', '.vite-hooks');

function traceHook(tree: Tree, path: string): Command[] {
  const text = tree.text(path) ?? '';
  const at = { path, line: 1 };
  const isShell = !text.startsWith('#!') || /^#!.*\b(ba|da|z|k)?sh\b/.test(text);
  const script = isShell ? { text, isFile: true } : { text: `./${shellWord(path)}` };
  return traceStep(tree, { ...script, at, cwd: '' });
}

/** Git skips a hook that has no run bit. */
function withRunBit(tree: Tree, path: string, commands: Command[]): Command[] {
  const muted = tree.isExecutable(path) ? undefined : neverRuns({ path }, 'no-run-bit', shellWord(path));
  return commands.map((command) => mutedBy(command, muted));
}

export const hooksFolder: Manager = {
  name: 'hooks folder',
  read(tree) {
    const named = namedHooks(tree, 'hooks folder');
    const usual = findOwn(tree, `{,scripts/,tools/,bin/,.github/,.config/,dev/}${USUAL_FOLDERS}/${HOOK_NAMES}`);
    const files = [...new Set([...usual, ...named.filter((path) => !path.includes('.husky/'))])].sort();
    // Hooks in a folder with any other name are commonly copied into place, and given the bit there.
    const isInPlace = (path: string): boolean => named.includes(path) || /^\.git.?hooks\//.test(path);
    return setupOf(files, (path) =>
      isInPlace(path) ? withRunBit(tree, path, traceHook(tree, path)) : traceHook(tree, path),
    );
  },
};
