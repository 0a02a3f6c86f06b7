import policy from '../../../policies/context.yml';
import { LABEL_LEVEL } from '../../formats/markdown.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import { readPage, wordsIn } from '../guidance/page.ts';
import { documentsNamedBy, FOR_PEOPLE, importsOf, reachedFrom } from '../guidance/references.ts';
import { type RuleFile, readRules } from './rules.ts';
import { type ContextSwitch, readContextSwitches } from './switches.ts';

export type { RuleFile };

export interface ContextFile {
  /** The name by which tools look for it; it may be a link. */
  path: string;
  /** With its imports. */
  nonBlankLines: number;
  headings: number;
  /** It is still the template that `add` wrote. */
  unfilled: boolean;
  /** The file itself with links followed, then what it imports; for a mere signpost, also what it links. */
  files: string[];
  /** The other documents that those name. */
  documents: string[];
  /** The words of its files. */
  size: number;
}

export interface Context {
  /** The root context files, in the maturity model's order of precedence. */
  roots: ContextFile[];
  /** `.cursorrules` and its kin. */
  legacy: ContextFile[];
  rules: RuleFile[];
  decisions: ContextFile[];
  switches: ContextSwitch[];
}

const { roots, legacy, decisions } = policy as { roots: string[]; legacy: string[]; decisions: string };

const WORDS_OF_A_SIGNPOST = 60;

export const readContextFile = derived('context-file', (tree, path: string): ContextFile | null => {
  if (tree.text(path) === undefined) return null;
  const imported = reachedFrom(tree, tree.realPath(path), (file) => importsOf(tree, file));
  const pages = imported.flatMap((file) => readPage(tree, file) ?? []);
  const named = new Set(imported.flatMap((file) => documentsNamedBy(tree, file, [''])));
  const signpost = wordsIn(tree, imported) < WORDS_OF_A_SIGNPOST;
  const files = [...new Set([...imported, ...[...named].filter((file) => signpost && !FOR_PEOPLE.test(file))])];
  return {
    path,
    nonBlankLines: imported.flatMap((file) => tree.text(file)?.split('\n') ?? []).filter((line) => line.trim()).length,
    headings: pages.flatMap(({ markdown }) => markdown.headings).filter(({ level }) => level < LABEL_LEVEL).length,
    unfilled: pages.some(({ unfilled }) => unfilled) && pages.every(({ unfilled, words }) => unfilled || words < 20),
    files,
    documents: [...named].filter((file) => !files.includes(file)),
    size: wordsIn(tree, files),
  };
});

const readEach = (tree: Tree, paths: readonly string[]): ContextFile[] =>
  paths.flatMap((path) => readContextFile(tree, path) ?? []);

export const readContext = derived('context', (tree): Context => {
  const rules = readRules(tree);
  const sources = rules.filter(({ root }) => root).map(({ path }) => path);
  const rootFiles = readEach(tree, [...roots, ...sources]);
  const isRoot = (path: string): boolean => rootFiles.some(({ files }) => files[0] === path);
  return {
    roots: rootFiles,
    legacy: readEach(tree, legacy),
    rules: rules.filter(({ path }) => !isRoot(path)),
    decisions: readEach(tree, findOwn(tree, decisions)),
    switches: readContextSwitches(tree, rootFiles),
  };
});
