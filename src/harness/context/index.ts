import policy from '../../../policies/context.yml';
import { LABEL_LEVEL } from '../../formats/markdown.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { findOwn } from '../discover.ts';
import type { Guide } from '../facts/guidance.ts';
import { readPage, wordsIn } from '../guidance/page.ts';
import { documentsNamedBy, FOR_PEOPLE, importsOf, reachedFrom } from '../guidance/references.ts';
import { type Reader, readReaders } from './readers.ts';
import { type RuleFile, readRules } from './rules.ts';

export type { RuleFile };

/** Its path is the name by which tools look for it, and may be a link. One that only links others is made of those. */
export interface ContextFile extends Guide {
  /** With its imports. */
  nonBlankLines: number;
  headings: number;
}

export interface Context {
  /** The root context files, in the maturity model's order of precedence. */
  roots: ContextFile[];
  /** `.cursorrules` and its kin. */
  legacy: ContextFile[];
  rules: RuleFile[];
  decisions: ContextFile[];
  readers: Reader[];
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
    kind: 'context',
    name: 'context',
    path,
    project: '',
    scope: [],
    nonBlankLines: imported.flatMap((file) => tree.text(file)?.split('\n') ?? []).filter((line) => line.trim()).length,
    headings: pages.flatMap(({ markdown }) => markdown.headings).filter(({ level }) => level < LABEL_LEVEL).length,
    unfilled: pages.some(({ unfilled }) => unfilled) && pages.every(({ unfilled, words }) => unfilled || words < 20),
    files,
    documents: [...named].filter((file) => !files.includes(file)),
    version: tree.versionOf(files),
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
    legacy: readEach(tree, legacy).map((file) => ({ ...file, kind: 'rule', name: 'single file' })),
    rules: rules.filter(({ path }) => !isRoot(path)),
    decisions: readEach(tree, findOwn(tree, decisions)).map((file) => ({
      ...file,
      kind: 'decisions',
      name: 'decisions',
    })),
    readers: readReaders(tree),
  };
});
