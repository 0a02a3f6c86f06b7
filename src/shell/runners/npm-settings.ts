// https://docs.npmjs.com/cli/using-npm/config
import type { Location } from '../../base/location.ts';
import { parseIni } from '../../formats/ini.ts';
import { valueAt } from '../../formats/values.ts';
import { parseYaml } from '../../formats/yaml.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { nearestFile } from '../packages.ts';
import type { Site } from '../site.ts';
import { valuesOf } from '../words.ts';
import { readOptions } from './options.ts';

/** The file has no sections, so it is read as one. */
const parseNpmrc = (text: string): ReturnType<typeof parseIni> => parseIni(`[npm]\n${text}`);

/** A setting of npm or pnpm, from the call's flags, else its variables, else the project's pnpm-workspace.yaml or .npmrc. */
export function npmSetting(
  tree: Tree,
  folder: string,
  name: string,
  site?: Site,
): { value: string; at: Location } | undefined {
  if (site) {
    const variable = `npm_config_${name.replaceAll('-', '_')}`;
    const flag = valuesOf(readOptions('npm', site.argv.slice(1)), `--${name}`).at(-1);
    const value = flag === '' ? 'true' : (flag ?? site.env[variable] ?? site.env[variable.toUpperCase()]);
    if (value !== undefined) return { value, at: site.at };
  }
  const shared = site?.argv[0] === 'pnpm' ? nearestFile(tree, folder, ['pnpm-workspace.yaml']) : undefined;
  const key = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const own = shared && valueAt(tree.parse(shared, parseYaml)?.data, [key]);
  if (shared && own !== undefined) return { value: String(own), at: { path: shared } };
  const path = nearestFile(tree, folder, ['.npmrc']);
  const document = path === undefined ? undefined : tree.parse(path, parseNpmrc);
  const value = valueAt(document?.data, ['npm', name]);
  if (path === undefined || value === undefined) return undefined;
  const line = document?.lineOf(['npm', name]);
  return { value: String(value).replace(/^"(.*)"$/, '$1'), at: { path, line: line && line - 1 } };
}
