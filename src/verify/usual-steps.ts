// The commands that a project of each kind usually verifies itself with.
import data from '../../policies/verify.yml';
import { folderOf } from '../base/paths.ts';
import { parseJson } from '../formats/json.ts';
import { fieldsOf, valueAt } from '../formats/values.ts';
import { anyOwn } from '../harness/discover.ts';
import type { Tree } from '../snapshot/tree.ts';

interface Language {
  name: string;
  manifests: string[];
  /** The tools that show a command to be for this language. */
  tools: string[];
  /** What goes before each command: the first whose file exists, or that names none. */
  runners?: { file?: string; prefix: string }[];
  /** The key of the manifest that holds the project's own scripts. */
  scripts?: string;
  /** A command applies if one of `files` exists, and holds the text `with`, and the file `unless` does not. */
  usual?: { run: string; files?: string[]; with?: string; unless?: string }[];
}

const { languages, taskNames, taskRunners } = data as {
  languages: Language[];
  taskNames: string[];
  taskRunners: { files: string[]; prefix: string }[];
};

export interface PresentLanguage {
  name: string;
  tools: string[];
  folder: string;
  commands: string[];
}

function commandsOf(tree: Tree, { runners, scripts, usual = [] }: Language, manifest: string): string[] {
  const inFolder = (file: string): string => `${manifest.slice(0, manifest.lastIndexOf('/') + 1)}${file}`;
  const prefix = runners?.find(({ file }) => !file || tree.has(inFolder(file)) || tree.has(file))?.prefix ?? '';
  const own = scripts ? fieldsOf(valueAt(tree.parse(manifest, parseJson)?.data, [scripts])) : {};
  const applying = usual.filter(
    ({ files, with: text, unless }) =>
      !(unless && tree.has(inFolder(unless))) &&
      (!files || tree.glob(files.map(inFolder)).some((path) => text === undefined || tree.text(path)?.includes(text))),
  );
  return [
    ...taskNames.filter((name) => name in own).map((name) => prefix + name),
    ...applying.map(({ run }) => (scripts ? run : prefix + run)),
  ];
}

/** Each language at the top of the repository, or else in a folder just below it. */
export function languagesOf(tree: Tree): PresentLanguage[] {
  return languages.flatMap((language) => {
    const manifest =
      anyOwn(tree, language.manifests) ??
      anyOwn(
        tree,
        language.manifests.map((name) => `*/${name}`),
      );
    if (!manifest) return [];
    return {
      name: language.name,
      tools: language.tools,
      folder: folderOf(manifest),
      commands: commandsOf(tree, language, manifest),
    };
  });
}

/** Calls of the usual targets, whether or not the task runner's file has them. */
export const usualTasks = (tree: Tree): string[] =>
  taskRunners
    .filter(({ files }) => files.some((file) => tree.has(file)))
    .flatMap(({ prefix }) => taskNames.map((name) => prefix + name));
