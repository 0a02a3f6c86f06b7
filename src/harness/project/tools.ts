import { derived, type Tree } from '../../snapshot/tree.ts';
import { anyOwn } from '../discover.ts';
import { readEcosystems } from './ecosystems.ts';
import { type Job, KNOWN, type KnownTool } from './known.ts';
import {
  manifestWithGem,
  manifestWithKey,
  manifestWithPackage,
  manifestWithPlugin,
  manifestWithTestScript,
} from './manifests.ts';

export interface Tool {
  name: string;
  does: Job[];
  /** The files that show it to be set up. Of several that match one glob, any may be the one named. */
  paths: string[];
}

/** Derived apart from the manifests, whose every edit would otherwise search the whole listing again. */
const fileOfTool = derived(
  'tool-file',
  (tree, name: string): string | null => anyOwn(tree, KNOWN.tools[name]?.files ?? []) ?? null,
);

function signsOf(tree: Tree, name: string, { ecosystem, files, packages, gems, keys, plugins }: KnownTool): string[] {
  if (ecosystem) {
    const found = readEcosystems(tree).find(({ id }) => id === ecosystem);
    if (!found || !files) return found ? [found.manifest] : [];
  }
  const signs = [
    files && fileOfTool(tree, name),
    keys && manifestWithKey(tree, keys),
    packages && manifestWithPackage(tree, packages),
    gems && manifestWithGem(tree, gems),
    plugins && manifestWithPlugin(tree, plugins),
  ];
  return [...new Set(signs.filter((path) => typeof path === 'string'))];
}

export function readTools(tree: Tree): Tool[] {
  const tools = Object.entries(KNOWN.tools)
    .map(([name, tool]) => ({ name, does: tool.does, paths: signsOf(tree, name, tool) }))
    .filter(({ paths }) => paths.length > 0);
  const scripted = manifestWithTestScript(tree);
  return scripted ? [...tools, { name: 'a test script', does: ['test'], paths: [scripted] }] : tools;
}
