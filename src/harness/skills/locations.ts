import policy from '../../../policies/skills.yml';
import { matchesGlob } from '../../snapshot/glob.ts';
import { folderOf, nameOf } from '../../snapshot/paths.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';

const KINDS = ['skill', 'command', 'subagent'] as const;
export type Kind = (typeof KINDS)[number];

const { locations, plugins, shelved } = policy as {
  locations: Record<Kind, string[]>;
  plugins: Record<Kind, string[]> & { manifests: string };
  shelved: string;
};

/** A path at which a tool finds a skill. It may lead through a link. */
export interface Place {
  kind: Kind;
  name: string;
  path: string;
  /** The project or plugin folder that it belongs to. */
  project: string;
  /** Such as ".claude"; '' in a plugin. */
  toolFolder: string;
}

const EXTENSION = /(\.(prompt|agent|chatmode))?\.\w+$/;
const TOOL_FOLDER = /^((?:.*\/)?)(\.[\w-]+)\/(?:skills?|commands?|prompts|workflows|agents?|subagents|chatmodes)\//;

function placeOf(kind: Kind, path: string, project: string, toolFolder: string): Place {
  const name = kind === 'skill' ? nameOf(folderOf(path)) : nameOf(path).replace(EXTENSION, '');
  return { kind, name, path, project, toolFolder };
}

function inToolFolders(tree: Tree, kind: Kind): Place[] {
  const globs = locations[kind].map((glob) => `**/${glob}`);
  return findOwn(tree, globs).map((path) => {
    const [, project = '', toolFolder = ''] = TOOL_FOLDER.exec(path) ?? [];
    return placeOf(kind, path, project.slice(0, -1), toolFolder);
  });
}

function inPlugins(tree: Tree): Place[] {
  const manifests = findOwn(tree, `**/${plugins.manifests}`);
  const roots = new Set(manifests.map((path) => folderOf(path).replace(/\/?\.\w+-plugin$/, '')));
  const skills = findOwn(tree, `**/${plugins.skill[0]}`).flatMap((path) => {
    const root = path.slice(0, Math.max(0, `/${path}`.indexOf('/skills/') - 1));
    const inPlugin = root === '' || roots.has(root) || /^plugins?(\/[^/]+)?$/.test(root);
    return inPlugin ? [placeOf('skill', path, root, '')] : [];
  });
  const others = [...roots].flatMap((root) =>
    (['command', 'subagent'] as const).flatMap((kind) => {
      const prefix = root && `${root}/`;
      const files = tree.under(`${prefix}${plugins[kind][0]?.split('/')[0]}`);
      return files
        .filter((path) => matchesGlob(path.slice(prefix.length), plugins[kind]))
        .map((path) => placeOf(kind, path, root, ''));
    }),
  );
  return [...skills, ...others];
}

export function findPlaces(tree: Tree): Place[] {
  const shelf = new RegExp(shelved, 'i');
  return [...KINDS.flatMap((kind) => inToolFolders(tree, kind)), ...inPlugins(tree)].filter(
    ({ kind, path }) => kind !== 'skill' || !shelf.test(nameOf(folderOf(folderOf(path)))),
  );
}

/** A command or a subagent has no folder of its own, so its path stands for one. */
export const ownFolderOf = (path: string): string => (nameOf(path) === 'SKILL.md' ? folderOf(path) : path);

/** The folders from which a skill's references may start. */
export const basesOf = (path: string, project: string): string[] => [...new Set([folderOf(path), project, ''])];
