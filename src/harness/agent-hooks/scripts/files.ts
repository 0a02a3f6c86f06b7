// The files that a hook's script loads.

import { folderOf, foldersUpFrom, resolvePath } from '../../../base/paths.ts';
import type { Document } from '../../../formats/document.ts';
import { parseJsonc } from '../../../formats/json.ts';
import { parseToml } from '../../../formats/toml.ts';
import { parseYaml } from '../../../formats/yaml.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { ALWAYS } from './conditions.ts';
import { lowerJavaScript } from './lower-javascript.ts';
import { lowerPython } from './lower-python.ts';
import { lowerShell } from './lower-shell.ts';
import type { Program } from './steps.ts';
import { HOLE, listed, literal, UNKNOWN, type Value } from './values.ts';

export type Lowerer = (source: string) => Program;

const LANGUAGES: { extension: RegExp; interpreter: RegExp; lower: Lowerer }[] = [
  { extension: /\.(ba|z)?sh$/, interpreter: /\b(ba|z|da)?sh\b/, lower: lowerShell },
  { extension: /\.[cm]?[jt]s$/, interpreter: /\b(node|bun|deno|tsx|ts-node)\b/, lower: lowerJavaScript },
  { extension: /\.py$/, interpreter: /\b(python[\d.]*|uv)\b/, lower: lowerPython },
];

export const languageRunBy = (program: string): Lowerer | undefined =>
  LANGUAGES.find(({ interpreter }) => interpreter.test(program))?.lower;

/** Undefined for a file in a language that is not read. */
export function languageOf(tree: Tree, path: string): Lowerer | undefined {
  const named = LANGUAGES.find(({ extension }) => extension.test(path))?.lower;
  if (named || /[^/]\.\w+$/.test(path)) return named;
  const [shebang] = /^#!.*/.exec(tree.textIfAny(path) ?? '') ?? [];
  return shebang ? languageRunBy(shebang) : undefined;
}

/** Scripts build paths from their own folder or the project's, so an unknown start stands for each folder above. */
export function locate(tree: Tree, reference: string, script: string, cwd: string, endings = ['']): string | undefined {
  const tail = reference.slice(reference.lastIndexOf(HOLE) + 1);
  const isWhole = tail === reference;
  if (!/^[^\n*]{0,300}\w$/.test(tail) || (!isWhole && !tail.startsWith('/'))) return undefined;
  const folders = isWhole ? [cwd, folderOf(script)] : foldersUpFrom(folderOf(script));
  const places = folders.flatMap((folder) => resolvePath(folder, isWhole ? tail : tail.slice(1)) ?? []);
  return places.flatMap((place) => endings.map((ending) => place + ending)).find((path) => tree.has(path));
}

const SCRIPT_ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];

/** TypeScript names a .ts file by its .js output. */
export const locateJavaScript = (tree: Tree, reference: string, script: string): string | undefined =>
  locate(tree, reference, script, folderOf(script), SCRIPT_ENDINGS) ??
  locate(tree, reference.replace(/js$/, 'ts'), script, folderOf(script));

export function locatePython(tree: Tree, module: string, script: string): string | undefined {
  const dots = /^\.*/.exec(module)?.[0].length ?? 0;
  const path = module.slice(dots).replaceAll('.', '/');
  const folder = folderOf(script);
  // Hooks often put their parent folder, or a lib beside them, on sys.path.
  const roots = dots > 0 ? foldersUpFrom(folder).slice(dots - 1, dots) : [folder, `${folder}/lib`, folderOf(folder)];
  return roots
    .flatMap((root) =>
      [`${path}.py`, `${path}/__init__.py`].flatMap((one) => resolvePath(root, one.replace(/^\//, '')) ?? []),
    )
    .find((one) => tree.has(one));
}

const MAX_NESTING = 8;
const MAX_ENTRIES = 1000;
const PARSERS: Readonly<Record<string, (text: string) => Document>> = {
  json: parseJsonc,
  jsonc: parseJsonc,
  yml: parseYaml,
  yaml: parseYaml,
  toml: parseToml,
};

function dataValue(data: unknown, path: string, depth = 0): Value {
  if (typeof data !== 'object' || data === null) return literal(`${data ?? ''}`, { path });
  if (depth > MAX_NESTING) return UNKNOWN;
  const entries = Object.entries(data).slice(0, MAX_ENTRIES);
  const keys = Array.isArray(data) ? [] : entries.flatMap(([key]) => literal(key, { path }));
  return [
    { when: ALWAYS, keys, fields: new Map(entries.map(([key, item]) => [key, dataValue(item, path, depth + 1)])) },
  ];
}

/** A structured file's data, or any other file's lines without its comments. */
export function dataIn(tree: Tree, file: string): Value {
  const path = tree.realPath(file);
  const parser = PARSERS[/\.(jsonc?|ya?ml|toml)$/.exec(path)?.[1] ?? ''];
  if (parser) return dataValue(tree.parse(path, parser)?.data, path);
  const lines = (tree.textIfAny(path) ?? '').split('\n', MAX_ENTRIES);
  return listed(
    lines.flatMap((text, index) => (/^\s*(#|$)/.test(text) ? [] : [literal(text.trim(), { path, line: index + 1 })])),
  );
}
