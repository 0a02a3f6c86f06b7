// The projects of a repository: a language, and the folder of its outermost manifest.
import { fileIn, folderOf, foldersUpFrom, isWithin, nameOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { findOwn } from '../../harness/discover.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Language, POLICY } from './policy.ts';

export interface Project {
  language: Language;
  folder: string;
  manifest: string;
  /** How many source files it has. */
  size: number;
}

/** A repository with no known manifest may still have a Makefile or its like. */
export const UNKNOWN_PROJECT: Project = {
  language: { name: '', manifests: [], sources: '', tools: [] },
  folder: '',
  manifest: '',
  size: 0,
};

export const isSideFolder = (folder: string): boolean =>
  folder.split('/').some((name) => name.startsWith('.') || POLICY.sideFolders.includes(name));

/** Every folder with a manifest, also inside another project. Largest first. */
export function allProjectsOf(tree: Tree): Project[] {
  const projects = POLICY.languages.flatMap((language) => {
    const manifests = findOwn(
      tree,
      language.manifests.map((name) => `{,*/,*/*/}${name}`),
    );
    const sources = manifests.length > 0 ? findOwn(tree, `**/*.${language.sources}`) : [];
    return [
      ...new Map(
        manifests
          .toSorted((a, b) => Number(a.includes('.sln')) - Number(b.includes('.sln')))
          .map((manifest) => [folderOf(manifest), manifest]),
      ),
    ]
      .filter(([folder]) => !isSideFolder(folder))
      .map(([folder, manifest]) => {
        return { language, folder, manifest, size: sources.filter((path) => isWithin(path, folder)).length };
      });
  });
  return projects.sort((a, b) => b.size - a.size || a.folder.length - b.folder.length);
}

export const contains = (outer: Project, inner: Project): boolean =>
  outer !== inner && outer.language === inner.language && isWithin(inner.folder, outer.folder);

/** Each language, with the top folder if it has a manifest there, else that of its largest project. */
export function languagesOf(tree: Tree): { name: string; folder: string }[] {
  const projects = allProjectsOf(tree);
  return POLICY.languages.flatMap((language) => {
    const own = projects.filter((project) => project.language === language);
    const folder = (own.find((project) => project.folder === '') ?? own[0])?.folder;
    return folder === undefined ? [] : { name: language.name, folder };
  });
}

/** What goes before a script's name, and before a tool. */
export function runnerOf(
  tree: Tree,
  { language, folder }: Pick<Project, 'language' | 'folder'>,
): { prefix: string; exec: string } {
  const applies = (file: string): boolean => foldersUpFrom(folder).some((above) => tree.has(fileIn(above, file)));
  const { prefix = '', exec = '' } = language.runners?.find(({ file }) => !file || applies(file)) ?? {};
  return { prefix, exec };
}

/** The commands that a project with these files is usually checked with. */
export function usualCommandsOf(tree: Tree, project: Project): string[] {
  const inFolder = (file: string): string => fileIn(project.folder, file);
  return (project.language.usual ?? [])
    .filter(({ unless }) => !(unless && tree.has(inFolder(unless))))
    .filter(
      ({ files, with: text = '' }) =>
        !files || tree.glob(files.map(inFolder)).some((path) => tree.text(path)?.includes(text)),
    )
    .map(
      ({ run }) => runnerOf(tree, project).exec + run.replace('{manifest}', () => shellWord(nameOf(project.manifest))),
    );
}
