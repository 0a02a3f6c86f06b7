// One file of instructions for an agent: a skill, a command, a subagent, a context file or a rule.
import { memoizedByObjects } from '../../base/memoized.ts';
import type { Document } from '../../formats/document.ts';
import { type Frontmatter, parseFrontmatter } from '../../formats/frontmatter.ts';
import { parseJson } from '../../formats/json.ts';
import { type Markdown, parseMarkdown } from '../../formats/markdown.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, stringOf, stringsOf } from '../../formats/values.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { countWords } from './words.ts';

/** Opens a mark for what only the user can know, in a file that `add` wrote. */
export const FILL_IN = '[TODO (fill in):';

export interface Page {
  frontmatter: Frontmatter;
  markdown: Markdown;
  words: number;
  /** As an editor counts them. */
  lines: number;
  /** It is still the template that `add` wrote. */
  unfilled: boolean;
}

const WORDS_OF_A_FILLED_TEMPLATE = 30;

/** The words that a person wrote: a template has only headings, marks, and short labels for paths and commands. */
function writtenWords({ lines }: Markdown): number {
  const prose = lines.filter((line) => !line.includes(FILL_IN) && !/^(#|Stack:)/.test(line));
  return countWords(prose.map((line) => line.replace(/`.*`/, '')).filter((line) => countWords([line]) > 2));
}

function pageOf(text: string, frontmatter: Frontmatter): Page {
  const markdown = parseMarkdown(frontmatter.body, frontmatter.bodyLine);
  return {
    frontmatter,
    markdown,
    words: countWords(markdown.lines),
    lines: text.replace(/\n$/, '').split('\n').length,
    unfilled: text.includes(FILL_IN) && writtenWords(markdown) < WORDS_OF_A_FILLED_TEMPLATE,
  };
}

/** Gemini CLI, Codex and Kiro keep the instructions in a field. */
function structuredPage(text: string, document: Document): Page {
  const data = fieldsOf(document.data);
  const key = 'prompt' in data ? 'prompt' : 'developer_instructions';
  const body = stringOf(data[key]) ?? '';
  return pageOf(text, { ...document, data, present: true, body, bodyLine: document.lineOf([key]) ?? 1 });
}

const markdownPage = (text: string): Page => pageOf(text, parseFrontmatter(text));
const tomlPage = (text: string): Page => structuredPage(text, parseToml(text));
const jsonPage = (text: string): Page => structuredPage(text, parseJson(text));

export const readPage = (tree: Tree, path: string): Page | undefined =>
  tree.parse(path, path.endsWith('.toml') ? tomlPage : path.endsWith('.json') ? jsonPage : markdownPage);

const SCOPE_KEYS = ['paths', 'globs', 'applyTo', 'fileMatchPattern'];

/** The globs to which its frontmatter limits it. The tools also take several in one string, parted by commas. */
export const scopeOf = ({ frontmatter }: Page): string[] =>
  SCOPE_KEYS.flatMap((key) => stringsOf(frontmatter.data[key]))
    .flatMap((globs) => globs.split(/,(?![^{]*\})/))
    .map((glob) => glob.trim())
    .filter(Boolean);

const joined = memoizedByObjects((...pages: Page[]) => pages.flatMap(({ markdown }) => markdown.lines));

/** The same content gives the same list, so what is worked out from it serves a file's copies and the next commit. */
export const linesIn = (tree: Tree, paths: readonly string[]): readonly string[] =>
  joined(...paths.flatMap((path) => readPage(tree, path) ?? []));

export const wordsIn = (tree: Tree, paths: readonly string[]): number =>
  paths.reduce((sum, path) => sum + (readPage(tree, path)?.words ?? 0), 0);
