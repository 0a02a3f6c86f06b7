// The files that a script loads.
import { folderOf, foldersUpFrom, resolvePath } from '../../base/paths.ts';
import type { Document } from '../../formats/document.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import { parseYaml } from '../../formats/yaml.ts';
import { HOLE } from '../../patterns/condition.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { listOf, literal, objectOf, unknown, type Value } from './values.ts';

export type Language = 'javascript' | 'python' | 'shell';

const LANGUAGES: { language: Language; extension: RegExp; program: RegExp }[] = [
  { language: 'shell', extension: /\.(ba|z)?sh$/, program: /^(ba|z|da)?sh$/ },
  { language: 'javascript', extension: /\.[cm]?[jt]s$/, program: /^(node|bun|deno|tsx|ts-node(-\w+)?)$/ },
  { language: 'python', extension: /\.py$/, program: /^(python[\d.]*|uv)$/ },
];

export const languageRunBy = (command: string): Language | undefined =>
  LANGUAGES.find(({ program }) => command.split(/[\s/!]/).some((word) => program.test(word)))?.language;

/** By its extension, or else by its #! line. Undefined for any other language. */
export function languageOf(tree: Tree, path: string): Language | undefined {
  if (/[^/]\.\w+$/.test(path)) return LANGUAGES.find(({ extension }) => extension.test(path))?.language;
  return languageRunBy(/^#!.*/.exec(tree.textIfAny(path) ?? '')?.[0] ?? '');
}

const firstFile = (tree: Tree, folders: string[], names: string[]): string | undefined =>
  folders.flatMap((folder) => names.flatMap((name) => resolvePath(folder, name) ?? [])).find((path) => tree.has(path));

/** Scripts build paths from their own folder or the project's, so each folder above the script is tried. */
export function locateFile(tree: Tree, reference: string, script: string): string | undefined {
  const tail = reference.slice(reference.lastIndexOf(HOLE) + 1).replace(/^\//, '');
  return /^[^\n*]{0,300}\w$/.test(tail) ? firstFile(tree, foldersUpFrom(folderOf(script)), [tail]) : undefined;
}

const JAVASCRIPT_ENDINGS = ['', '.js', '.ts', '.mjs', '.cjs', '.json', '/index.js', '/index.ts'];

export function locateModule(tree: Tree, language: Language, module: string, script: string): string | undefined {
  const folder = folderOf(script);
  if (language === 'javascript') {
    // TypeScript names a .ts file by its .js output.
    const names = [...JAVASCRIPT_ENDINGS.map((ending) => module + ending), module.replace(/js$/, 'ts')];
    return module.startsWith('.') ? firstFile(tree, [folder], names) : undefined;
  }
  const dots = module.length - module.replace(/^\.+/, '').length;
  const path = module.slice(dots).replaceAll('.', '/');
  // Scripts often put their parent folder, or a lib beside them, on sys.path.
  const roots = dots > 0 ? foldersUpFrom(folder).slice(dots - 1, dots) : [folder, `${folder}/lib`, folderOf(folder)];
  return firstFile(tree, roots, [`${path}.py`, `./${path}/__init__.py`]);
}

const MAX_NESTING = 8;
const MAX_ENTRIES = 500;
const PARSERS: [RegExp, (text: string) => Document][] = [
  [/\.jsonc?$/, parseJsonc],
  [/\.ya?ml$/, parseYaml],
  [/\.toml$/, parseToml],
];

function valueFrom(data: unknown, path: string, depth = 0): Value {
  if (typeof data !== 'object' || data === null) return literal(`${data ?? ''}`, { path });
  if (depth > MAX_NESTING) return unknown('data');
  const entries = Object.entries(data)
    .slice(0, MAX_ENTRIES)
    .map(([key, item]) => [key, valueFrom(item, path, depth + 1)] as const);
  return Array.isArray(data) ? listOf(entries.map(([, item]) => item)) : objectOf(new Map(entries), { path });
}

/** A structured file's data, or any other file's lines without its comments. */
export function dataIn(tree: Tree, path: string): Value {
  const [, parser] = PARSERS.find(([extension]) => extension.test(path)) ?? [];
  if (parser) return valueFrom(tree.parse(path, parser)?.data, path);
  const lines = (tree.textIfAny(path) ?? '').split('\n', MAX_ENTRIES);
  return listOf(
    lines.flatMap((text, index) => (/^\s*(#|$)/.test(text) ? [] : [literal(text.trim(), { path, line: index + 1 })])),
  );
}
