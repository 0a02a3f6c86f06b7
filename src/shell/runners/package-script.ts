import { folderOf } from '../../base/paths.ts';
import type { Command } from '../command.ts';
import { fileIn, manifestOf, nearestFile, scriptsOf } from '../packages.ts';
import { absolute, named, pathIn, type Site, type Tracer } from '../site.ts';
import { commandLine } from '../words.ts';

/** The folder of the package.json that a call uses. */
export function packageAt(site: Site, { tree }: Tracer): string | undefined {
  const folder = pathIn(site.cwd);
  const manifest = folder === undefined ? undefined : nearestFile(tree, folder, ['package.json']);
  if (folder === undefined || manifest === undefined) return undefined;
  // A folder that is not in the repository is made by the job, and has a package.json of its own.
  return folderOf(manifest) === folder || tree.hasFolder(folder) ? folderOf(manifest) : undefined;
}

export const hasScript = ({ tree }: Tracer, folder: string, name: string): boolean =>
  Object.hasOwn(scriptsOf(tree, folder), name);

/** What a package's script runs, with the scripts named pre… and post… around it. */
export function runPackageScript(
  site: Site,
  tracer: Tracer,
  folder: string,
  name: string,
  args: readonly string[] = [],
): Command[] {
  const path = fileIn(folder, 'package.json');
  return [`pre${name}`, name, `post${name}`].flatMap((each) => {
    if (!hasScript(tracer, folder, each)) return [];
    const text = `${scriptsOf(tracer.tree, folder)[each]} ${each === name ? commandLine(args) : ''}`;
    const at = { path, line: manifestOf(tracer.tree, folder)?.lineOf(['scripts', each]) };
    const script = { text, at, cwd: absolute(folder), env: site.env, args: [], oneLine: true };
    return tracer.enter(`${path} ${each}`, at, () => named(each, tracer.script(script)));
  });
}
