// The files that a page sends its reader to.

import { folderOf, resolvePath } from '../../base/paths.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { readPage } from './page.ts';

const DOCUMENT = /\.(md|mdc|mdx|markdown|txt|rst)$/i;
const DOCUMENT_EXTENSION = /\.(?:md|mdc|mdx|markdown|txt|rst)\b/i;
/** Files that instructions often name, and that are not part of them. */
export const FOR_PEOPLE =
  /(^|\/)((README|CHANGELOG|CONTRIBUTING|LICENSE)\b[^/]*|requirements[^/]*\.txt|CMakeLists\.txt)$/;
const PATH = /[\p{L}\p{N}_$@{}./-]+/gu;
/** `${CLAUDE_SKILL_DIR}/`, `{baseDir}/`, `$ROOT/`, `@`, and the `/` with which a link starts at the top. */
const BASE = /^@?(?:\$?\{\w+\}|\$\w+)?\/?/;

/** The runs of characters in a line that may be paths. */
export const pathsIn = (line: string): string[] =>
  (line.replace(/"\//g, '/').match(PATH) ?? []).filter((run) => run.length < 300).map((run) => run.replace(/\.+$/, ''));

/** The file that a reference means, as seen from the first of the folders from which it means one. */
export function locate(tree: Tree, reference: string, folders: readonly string[]): string | undefined {
  const relative = reference.replace(BASE, '');
  const found = folders.map((folder) => resolvePath(folder, relative)).find((path) => path && tree.has(path));
  return found && tree.realPath(found);
}

/** The documents that a page names in any way: a link, an import, a code span or a bare path. */
export function documentsNamedBy(tree: Tree, path: string, folders: readonly string[]): string[] {
  const { lines = [], links = [] } = readPage(tree, path)?.markdown ?? {};
  const named = [
    ...links.map((target) => target.replace(/#.*/, '').replaceAll('%20', ' ')).filter((one) => !one.includes(':')),
    ...lines.filter((line) => DOCUMENT_EXTENSION.test(line)).flatMap(pathsIn),
  ];
  const bases = [...new Set([folderOf(path), ...folders])];
  return [...new Set(named)].flatMap((one) => (DOCUMENT.test(one) && locate(tree, one, bases)) || []);
}

export function importsOf(tree: Tree, path: string): string[] {
  const { imports = [] } = readPage(tree, path)?.markdown ?? {};
  return imports.flatMap((one) => (DOCUMENT.test(one) && locate(tree, one, [folderOf(path), ''])) || []);
}

/** The file and all that is reached from it, nearest first. */
export function reachedFrom(tree: Tree, start: string, next: (path: string) => string[]): string[] {
  const depths = new Map([[start, 0]]);
  for (const [path, depth] of depths) {
    const unseen = next(path).filter((one) => !depths.has(one));
    if (depth < MAX_REFERENCES) for (const one of unseen) depths.set(one, depth + 1);
    else if (unseen.length > 0) tree.reportUnreadable(start, `its chain of references is over ${MAX_REFERENCES} long`);
  }
  return [...depths.keys()];
}
