// The source files that a tool checks.
import table from '../../../policies/sensors/code.yml';
import { sensorToolOf } from '../../catalog/sensors.ts';
import { isOwn } from '../../harness/discover.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Tree } from '../../snapshot/tree.ts';

export const CODE = table as {
  languages: Record<string, string[]>;
  unchecked: string[];
  uncovered: string[];
  generatedHeader: string;
  twins: string[][];
  manifests: string[];
  formatters: string;
};

const MAX_HEADERS = 200;
const EVERY_ENDING = Object.values(CODE.languages).flat();

export const isInLanguage = (tool: string, path: string): boolean =>
  (CODE.languages[sensorToolOf(tool).language] ?? EVERY_ENDING).includes(path.slice(path.lastIndexOf('.') + 1));

/** Whether somebody would want the tool to check a file, seen from the folder of its config. */
export function isCode(tree: Tree, tool: string, path: string, folder = ''): boolean {
  if (!isInLanguage(tool, path)) return false;
  const skipped = sensorToolOf(tool).kind === 'coverage' ? [...CODE.unchecked, ...CODE.uncovered] : CODE.unchecked;
  return !matchesGlob(path.slice(folder.length).replace(/^\//, ''), skipped) && isOwn(tree, path);
}

export const codeIn = (tree: Tree, tool: string, folder: string): string[] =>
  tree.under(folder).filter((path) => isCode(tree, tool, path, folder));

export function areGenerated(tree: Tree, files: readonly string[]): boolean {
  const header = new RegExp(CODE.generatedHeader, 'i');
  return files.length <= MAX_HEADERS && files.every((path) => header.test(tree.textIfAny(path)?.slice(0, 600) ?? ''));
}
