// What puts a manager's hooks in place when a teammate sets the project up.

import type { Location } from '../../base/location.ts';
import { folderOf, resolvePath } from '../../base/paths.ts';
import { parseJson } from '../../formats/json.ts';
import type { Command, Muting } from '../../shell/command.ts';
import { npmSetting } from '../../shell/runners/npm-settings.ts';
import { traceCommands } from '../../shell/trace.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import { type Cursor, open } from '../runs/cursor.ts';

export interface Installer {
  manager: string;
  at: Location;
  /** The folder of hooks that it names. */
  folder?: string;
  /** It is the package that a set-up script needs, and installs nothing by itself. */
  isPackage?: true;
}

const SET_UP_SCRIPTS = [
  'prepare',
  'postinstall',
  'install',
  'preinstall',
  'postprepare',
  'post-install-cmd',
  'post-update-cmd',
  'post-autoload-dump',
];
/** These packages install lefthook's hooks when they are installed themselves. */
const LEFTHOOK_PACKAGE = /^(@[\w-]+\/)?lefthook(-installer)?$/;

function installedBy(tree: Tree, { tool, argv, cwd, file }: Command): Omit<Installer, 'at'>[] {
  const words = argv.slice(1).filter((word) => !word.startsWith('-'));
  if (words.includes('uninstall') || argv.includes('--unset')) return [];
  const key = argv.findIndex((word) => word.toLowerCase() === 'core.hookspath');
  if (key !== -1) {
    const folder = resolvePath('', argv[key + 1] ?? '');
    return folder ? [{ manager: folder.includes('.husky') ? 'husky' : 'hooks folder', folder }] : [];
  }
  if (tool === 'husky')
    return [{ manager: tool, folder: resolvePath(cwd, words.find((word) => word !== 'install') ?? '.husky') }];
  if (tool === 'vp config') return [{ manager: 'vite-plus', folder: resolvePath(cwd, words[1] ?? '.vite-hooks') }];
  if (tool === 'simple-git-hooks') return [{ manager: tool }];
  if (['lefthook', 'pre-commit', 'prek'].includes(tool)) {
    return words.includes('install') ? [{ manager: tool.replace('prek', 'pre-commit') }] : [];
  }
  // A script in another language, in a file or inline, is taken at its word.
  const code = file ? tree.text(file) : /^(node|bun|deno)$/.test(argv[0] ?? '') ? argv.join(' ') : '';
  const named = ['husky', 'lefthook', 'simple-git-hooks', 'pre-commit install', 'core.hooksPath'].filter((name) =>
    code?.includes(name),
  );
  return named.map((name) => ({ manager: name.replace(' install', '').replace('core.hooksPath', 'hooks folder') }));
}

const setsHooksPath = ({ argv, condition }: Command): boolean =>
  !condition && /^git config (.* )?(core\.hookspath \S|--unset core\.hookspath)/i.test(argv.join(' '));

const dependenciesOf = (manifest: Cursor): [string, Cursor][] =>
  ['dependencies', 'devDependencies', 'optionalDependencies'].flatMap((key) => manifest.get(key).entries);

const installersIn = derived('hook-installers-in', (tree, path: string): Installer[] => {
  const manifest = open(tree, path, parseJson);
  // From version 2 on, Yarn runs no "prepare" script at an install.
  const skipsPrepare = /^yarn@(?![01]\.)/.test(manifest.get('packageManager').text ?? '');
  const names = SET_UP_SCRIPTS.filter((name) => !(skipsPrepare && name.endsWith('prepare')));
  const scripted = names
    .flatMap((name) => manifest.get('scripts', name).items)
    .flatMap(({ text = '', at }) =>
      traceCommands(tree, { text, at, cwd: folderOf(path), everything: true })
        .filter(({ muted, env }) => !muted?.neverRuns && env?.HUSKY !== '0')
        // Git has one hooks folder, so the last command that sets or unsets it undoes those before it.
        .filter((_, index, all) => !all.slice(index + 1).some(setsHooksPath))
        .flatMap((command) => installedBy(tree, command).map((one) => ({ ...one, at }))),
    );
  const automatic = dependenciesOf(manifest).flatMap(([name, { text = '', at }]): Installer[] => {
    if (name === 'husky')
      return [/^\D*[0-4]\./.test(text) ? { manager: 'husky 4', at } : { manager: name, at, isPackage: true }];
    return LEFTHOOK_PACKAGE.test(name) ? [{ manager: 'lefthook', at }] : [];
  });
  return [...scripted, ...automatic];
});

export const readInstallers = derived('hook-installers', (tree): Installer[] =>
  findOwn(tree, ['{,*/}package.json', 'composer.json']).flatMap((path) => installersIn(tree, path)),
);

/** With "ignore-scripts", npm and pnpm run none of a manager's installers. A teammate may still run one by hand. */
export function scriptsIgnored(tree: Tree, manager: string): (Muting & { unsure: true }) | undefined {
  const settings = readInstallers(tree)
    .filter((one) => one.manager === manager && !one.isPackage)
    .map(({ at }) =>
      at.path.endsWith('package.json') ? npmSetting(tree, folderOf(at.path), 'ignore-scripts') : undefined,
    );
  const [first] = settings;
  if (!first || settings.some((one) => one?.value !== 'true')) return undefined;
  return { at: first.at, why: 'not-installed', text: 'ignore-scripts=true', unsure: true };
}
