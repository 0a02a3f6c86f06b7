import { fileIn, folderOf } from '../../base/paths.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Command, Muting } from '../command.ts';
import { nearestFile, scriptedPartOf, scriptsOf } from '../packages.ts';
import { absolute, mutedBy, mutingOf, named, pathIn, type Site, type Tracer } from '../site.ts';
import { commandLine, programOf } from '../words.ts';
import { npmSetting } from './npm-settings.ts';
import { underShell } from './options.ts';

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

/** Why the scripts named pre… and post… do not run. */
function withoutLifecycle(site: Site, tree: Tree, folder: string): Muting | undefined {
  const program = programOf(site.argv[0] ?? '');
  if (program === 'node') return mutingOf('node --run', site.at, 'skips');
  if (program === 'yarn') {
    const path = nearestFile(tree, folder, ['.yarnrc.yml']);
    return path === undefined ? undefined : { at: { path }, why: 'no-lifecycle', neverRuns: true };
  }
  const [name, value] = program === 'pnpm' ? ['enable-pre-post-scripts', 'false'] : ['ignore-scripts', 'true'];
  const setting = program === 'bun' ? undefined : npmSetting(tree, folder, name, site);
  return setting?.value === value ? mutingOf(`${name}=${value}`, setting.at, 'skips') : undefined;
}

/** What a package's script runs, with the scripts named pre… and post… around it. */
export function runPackageScript(
  site: Site,
  tracer: Tracer,
  folder: string,
  name: string,
  args: readonly string[] = [],
): Command[] {
  const { tree } = tracer;
  const path = fileIn(folder, 'package.json');
  const commands = [`pre${name}`, name, `post${name}`].flatMap((each) => {
    if (!hasScript(tracer, folder, each)) return [];
    const text = `${scriptsOf(tree, folder)[each]} ${each === name ? commandLine(args) : ''}`;
    const at = { path, line: scriptedPartOf(tree, folder).scriptLines[each] };
    const script = { text, at, cwd: absolute(folder), env: site.env, args: [], oneLine: true };
    const muted = each === name ? undefined : withoutLifecycle(site, tree, folder);
    return mutedBy(
      muted,
      tracer.enter(`${path} ${each}`, at, () => named(each, tracer.script(script))),
    );
  });
  const shell = npmSetting(tree, folder, 'script-shell', site);
  return shell ? underShell('script-shell', shell.value, shell.at, commands) : commands;
}
