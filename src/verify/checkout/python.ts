// Python finds an editable install by its absolute path, wherever a step runs.

import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { isInside } from '../../base/disk-paths.ts';
import { bytesOf, foldersAbove, namesIn, realPathOf } from './disk.ts';
import { isPythonEnvironment, POLICY } from './ignored.ts';

const TIMEOUT_MS = 30_000;

function outputOf([program, ...args]: [string, ...string[]], cwd: string, env: NodeJS.ProcessEnv): string[] {
  const { status, stdout } = spawnSync(program, args, { cwd, env, encoding: 'utf8', timeout: TIMEOUT_MS });
  return status === 0 ? stdout.split(/\r?\n/).filter(Boolean) : [];
}

/** The environments that the variables or the commands name, as they spell them. */
export function namedEnvironments(env: NodeJS.ProcessEnv, commands: readonly string[]): string[] {
  const named = [
    env.VIRTUAL_ENV,
    env.CONDA_PREFIX,
    env.UV_PROJECT_ENVIRONMENT,
    ...(env.PATH ?? '').split(delimiter).map(dirname),
    ...commands.flatMap((command) => command.match(/\/[^\s"':;]+/g) ?? []).flatMap(foldersAbove),
  ];
  return [...new Set(named)].flatMap((path) => (path && isAbsolute(path) && isPythonEnvironment(path) ? path : []));
}

/** The one that Poetry or Pipenv keeps for the working tree. In the checkout they would start an empty one. */
export function managedEnvironment(top: string, env: NodeJS.ProcessEnv): string | undefined {
  if (env.VIRTUAL_ENV || isPythonEnvironment(join(top, '.venv'))) return undefined;
  const finder = POLICY.environmentFinders.find(({ file }) => existsSync(join(top, file)));
  return finder && outputOf(finder.command, top, env).find(isPythonEnvironment);
}

export const sitesOf = (environment: string): string[] => [
  ...namesIn(join(environment, 'lib')).map((python) => join(environment, 'lib', python, 'site-packages')),
  join(environment, 'Lib', 'site-packages'),
];

/** Those of the environments that a step in the working tree is likely to use. */
export const usualSites = (top: string, env: NodeJS.ProcessEnv): string[] =>
  [join(top, '.venv'), join(top, 'venv'), ...namedEnvironments(env, [])].flatMap(sitesOf);

const PRINT_SITES =
  'import site; print(*site.getsitepackages(), site.ENABLE_USER_SITE and site.USER_SITE or "", sep="\\n")';

/** Where the Python on PATH looks for packages. */
export function sitesOnPath(cwd: string, env: NodeJS.ProcessEnv): string[] {
  for (const python of ['python', 'python3']) {
    const sites = outputOf([python, '-c', PRINT_SITES], cwd, env);
    if (sites.length > 0) return sites;
  }
  return [];
}

export interface EditableInstall {
  /** The .pth file, .egg-link or finder module. */
  file: string;
  written: string;
  real: string;
}

/** What these site folders import from inside the given folders. */
export function editableInstalls(sites: readonly string[], folders: readonly string[]): EditableInstall[] {
  const files = sites.flatMap((site) =>
    namesIn(site).flatMap((name) => (/\.(pth|egg-link)$|^_.*editable.*\.py$/.test(name) ? join(site, name) : [])),
  );
  return files.flatMap((file) => {
    // A path is a whole line, or a string in code.
    const pieces =
      bytesOf(file)
        ?.toString()
        .split(/[\r\n'"]/) ?? [];
    return pieces.filter(isAbsolute).flatMap((written) => {
      const real = realPathOf(written) ?? realPathOf(`${written}.py`);
      return real && folders.some((folder) => isInside(real, folder)) ? { file, written, real } : [];
    });
  });
}
