import policy from '../../../policies/skills.yml';
import { folderOf, nameOf, resolvePath } from '../../base/paths.ts';
import { guidanceGlobs } from '../../catalog/agents.ts';
import { parseJson } from '../../formats/json.ts';
import { fieldsOf, stringsOf } from '../../formats/values.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn, isOwn } from '../discover.ts';

const KINDS = ['skill', 'command', 'subagent'] as const;
export type Kind = (typeof KINDS)[number];

const { plugins, supporting, shelved } = policy as {
  plugins: Record<Kind, { folder: string; files: string }> & { manifests: string; marketplace: string };
  supporting: string[];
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
  hasNoManifest?: boolean;
}

const EXTENSION = /(\.(prompt|agent|chatmode))?\.\w+$/;
const TOOL_FOLDER = /^((?:.*\/)?)(\.[\w-]+)\/(?:skills?|commands?|prompts|workflows|agents?|subagents|chatmodes)\//;

function placeOf(kind: Kind, path: string, project: string, toolFolder: string): Place {
  const name = kind === 'skill' ? nameOf(folderOf(path)) : nameOf(path).replace(EXTENSION, '');
  return { kind, name, path, project, toolFolder };
}

function inToolFolders(tree: Tree, kind: Kind): Place[] {
  const globs = guidanceGlobs(kind).map((glob) => `**/${glob}`);
  return findOwn(tree, globs).map((path) => {
    const [, project = '', toolFolder = ''] = TOOL_FOLDER.exec(path) ?? [];
    return placeOf(kind, path, project.slice(0, -1), toolFolder);
  });
}

function inPlugin(tree: Tree, manifest: string): Place[] {
  const root = folderOf(manifest).replace(/\/?\.\w+-plugin$/, '');
  const fields = fieldsOf(tree.parse(manifest, parseJson)?.data);
  return KINDS.flatMap((kind) => {
    const { folder, files } = plugins[kind];
    const named = [folder, ...stringsOf(fields[folder])].flatMap((entry) => resolvePath(root, entry) || []);
    return named
      .flatMap((entry) =>
        entry.endsWith('.md')
          ? [entry].filter((path) => tree.has(path))
          : tree.under(entry).filter((path) => matchesGlob(path.slice(entry.length + 1), [files, 'SKILL.md'])),
      )
      .map((path) => placeOf(kind, path, root, ''));
  });
}

function inPlugins(tree: Tree): Place[] {
  const withoutManifest = findOwn(tree, `{,plugin/,plugins/*/}skills/${plugins.skill.files}`).map((path) =>
    placeOf('skill', path, path.slice(0, Math.max(0, `/${path}`.indexOf('/skills/') - 1)), ''),
  );
  const declared = findOwn(tree, `**/${plugins.manifests}`).flatMap((manifest) => inPlugin(tree, manifest));
  const hasNoManifest = withoutManifest.length > 0 && !tree.has(plugins.marketplace);
  return [
    ...withoutManifest.map((place) => ({ ...place, hasNoManifest })),
    ...declared.filter(({ path }) => isOwn(tree, path)),
  ];
}

export const findPlaces = derived('skill places', (tree): Place[] => {
  const shelf = new RegExp(shelved, 'i');
  function isInUse({ kind, path, project }: Place): boolean {
    const groups = folderOf(path.slice(project.length)).split('/');
    if (project.split('/').some((name) => shelf.test(name))) return false;
    return kind === 'skill' ? !shelf.test(groups.at(-2) ?? '') : !groups.some((name) => supporting.includes(name));
  }
  return [...KINDS.flatMap((kind) => inToolFolders(tree, kind)), ...inPlugins(tree)].filter(isInUse);
});

/** A command or a subagent has no folder of its own, so its path stands for one. */
export const ownFolderOf = (path: string): string => (nameOf(path) === 'SKILL.md' ? folderOf(path) : path);

/** The folders from which a skill's references may start. */
export const basesOf = (path: string, project: string): string[] => [...new Set([folderOf(path), project, ''])];
