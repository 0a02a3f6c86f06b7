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

/** The files in a folder that somebody would want the tool to check. */
export function codeIn(tree: Tree, tool: string, folder: string): string[] {
  const skipped = [...CODE.unchecked, ...(sensorToolOf(tool).kind === 'coverage' ? CODE.uncovered : [])];
  return tree
    .under(folder)
    .filter((path) => isInLanguage(tool, path))
    .filter((path) => !matchesGlob(path.slice(folder.length).replace(/^\//, ''), skipped) && isOwn(tree, path));
}

export function areGenerated(tree: Tree, files: readonly string[]): boolean {
  const header = new RegExp(CODE.generatedHeader, 'i');
  return files.length <= MAX_HEADERS && files.every((path) => header.test(tree.textIfAny(path)?.slice(0, 600) ?? ''));
}
