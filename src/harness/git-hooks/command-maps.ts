// Managers whose config maps a hook to one command: simple-git-hooks, and husky up to version 4.
import type { Tree } from '../../snapshot/tree.ts';
import { rejected } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import type { Cursor } from '../runs/cursor.ts';
import { traceStep } from '../runs/trace-step.ts';
import { openSection } from './config-file.ts';
import { BLOCKING_HOOKS, joinSetups, type Manager, type Setup } from './manager.ts';

function setupOf(tree: Tree, hooks: Cursor): Setup {
  const tasks = BLOCKING_HOOKS.filter((hook) => hooks.get(hook).exists).map((hook) => {
    const { at, textAt, texts } = hooks.get(hook);
    return {
      hook,
      name: '',
      at,
      commands: traceStep(tree, { text: texts.join(' && '), at: textAt, cwd: '', oneLine: true }),
      filters: [],
    };
  });
  return { files: hooks.exists ? [hooks.path] : [], tasks, stops: hooks.problem ? [rejected(hooks.problem)] : [] };
}

export const simpleGitHooks: Manager = {
  name: 'simple-git-hooks',
  read(tree) {
    const own = findOwn(tree, '{.,}simple-git-hooks.{js,cjs,mjs,json}')[0];
    const [path] = own ? [own] : findOwn(tree, 'package.json');
    return joinSetups(path ? [setupOf(tree, openSection(tree, path, 'simple-git-hooks'))] : []);
  },
};

export const oldHusky: Manager = {
  name: 'husky 4',
  read(tree) {
    const files = findOwn(tree, [
      'package.json',
      '.huskyrc',
      '.huskyrc.{json,yml,yaml,js,cjs}',
      'husky.config.{js,cjs}',
    ]);
    return joinSetups(files.map((path) => setupOf(tree, openSection(tree, path, 'husky').get('hooks'))));
  },
};
