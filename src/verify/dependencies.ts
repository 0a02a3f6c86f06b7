// Lends a temporary checkout the ignored dependency folders and env files of the working tree.
import fs from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import data from '../../policies/verify.yml';
import { matchesGlob } from '../patterns/glob.ts';

const { lent, lentWhole, notLent } = data as Record<'lent' | 'lentWhole' | 'notLent', string[]>;

/** @param ignored What git ignores; a folder ends with a slash. */
export const dependenciesAmong = (ignored: readonly string[]): string[] =>
  ignored.map((path) => path.replace(/\/$/, '')).filter((path) => matchesGlob(path, lent));

const namesIn = (folder: string): string[] =>
  fs.existsSync(folder) && fs.statSync(folder).isDirectory() ? fs.readdirSync(folder) : [];

/** Whether a Python environment imports the project from the working tree, wherever it is run. */
export function hasEditableInstall(top: string, dependency: string): boolean {
  const lib = join(top, dependency, 'lib');
  const sites = [
    ...namesIn(lib).map((python) => join(lib, python, 'site-packages')),
    join(top, dependency, 'Lib', 'site-packages'),
  ];
  return sites.some((site) =>
    namesIn(site)
      .filter((name) => /\.(pth|egg-link)$|^__editable__.*\.py$/.test(name))
      .some((name) => fs.readFileSync(join(site, name), 'utf8').includes(top)),
  );
}

/** pnpm keeps the links that it hoists, those to workspace packages too, in .pnpm/node_modules. */
const HOLDS_PACKAGES = /^(@[^+]*|\.bin|\.pnpm|node_modules)$/;

/** pnpm's launchers put the working tree's packages on NODE_PATH. */
function copyFile(source: string, target: string, top: string, checkout: string): void {
  fs.copyFileSync(source, target);
  if (basename(dirname(source)) !== '.bin') return;
  const text = fs.readFileSync(source, 'utf8');
  if (!text.startsWith('#!/bin/sh') || !text.includes('NODE_PATH')) return;
  fs.writeFileSync(target, text.split(top + sep).join(checkout + sep));
}

/**
 * Links each package on its own. So a workspace link can lead into the checkout, a step that empties the folder removes
 * only links, and an ignore rule for folders still applies.
 */
function linkPackages(from: string, to: string, top: string, checkout: string): void {
  fs.mkdirSync(to, { recursive: true });
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (notLent.includes(entry.name)) continue;
    if (entry.isSymbolicLink()) {
      const written = fs.readlinkSync(source);
      const leadsTo = isAbsolute(written) ? written : join(from, written);
      fs.symlinkSync(
        leadsTo.startsWith(top + sep) ? join(checkout, relative(top, leadsTo)) : leadsTo,
        target,
        'junction',
      );
    } else if (!entry.isDirectory()) copyFile(source, target, top, checkout);
    else if (HOLDS_PACKAGES.test(entry.name)) linkPackages(source, target, top, checkout);
    else fs.symlinkSync(source, target, 'junction');
  }
}

export function lend(top: string, checkout: string, path: string): void {
  const [source, target] = [join(top, path), join(checkout, path)];
  const parent = fs.existsSync(dirname(target)) && fs.realpathSync(dirname(target));
  // The pushed commit may lack the folder around it, track the path itself, or lead elsewhere through a link.
  if (parent !== dirname(target) || !fs.existsSync(source) || fs.lstatSync(target, { throwIfNoEntry: false })) return;
  // Composer's autoloader finds the project from its own real path, and a step may rewrite an env file.
  if (fs.statSync(source).isFile() || fs.existsSync(join(source, 'autoload.php'))) {
    fs.cpSync(fs.realpathSync(source), target, {
      recursive: true,
      verbatimSymlinks: true,
      mode: fs.constants.COPYFILE_FICLONE,
    });
  } else if (matchesGlob(path, lentWhole)) fs.symlinkSync(source, target, 'junction');
  else linkPackages(fs.realpathSync(source), target, top, checkout);
}
