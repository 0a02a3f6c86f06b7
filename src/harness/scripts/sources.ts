// A script's code, and that of the modules that it imports.
import { tokensOf } from '../../formats/tokens.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Language, locateModule } from './files.ts';
import { readJavaScript } from './javascript.ts';
import { readPython } from './python.ts';
import type { Node, Program } from './syntax.ts';

export type ReadLanguage = Exclude<Language, 'shell'>;

export interface Source extends Program {
  code: string;
  imports: string[];
}

/** In characters. A longer file is a bundle, or is generated. */
const MAX_SIZE = 200_000;
export const MAX_FILES = 40;

/** Without comments and layout. */
export function codeIn(text: string, language: Language | undefined): string {
  if (language !== 'javascript' && language !== 'python')
    return text
      .replace(/^\s*(#|\/\/).*/gm, '')
      .replace(/\s+/g, ' ')
      .trim();
  const tokens = [...tokensOf(text.replace(/^#!.*/, ''), language)];
  // A formatter also changes quotes, semicolons and trailing commas.
  return tokens
    .flatMap(({ kind, text }) => (kind === 'string' ? text.replace(/\\?["'`]/g, '') : /^[;,]$/.test(text) ? [] : text))
    .join(' ');
}

const importsIn = ({ kind, name, children }: Node): string[] =>
  kind === 'import' ? [name] : children.flatMap(importsIn);

const parserOf =
  (language: ReadLanguage, read: (text: string) => Program) =>
  (text: string): Source => {
    if (text.length > MAX_SIZE) return { code: text, imports: [] };
    const { body, error } = read(text);
    return { body, error, code: codeIn(text, language), imports: body ? [...new Set(importsIn(body))] : [] };
  };

export const PARSERS = { javascript: parserOf('javascript', readJavaScript), python: parserOf('python', readPython) };

export const sourceAt = (tree: Tree, language: ReadLanguage, path: string): Source =>
  (tree.textIfAny(path) !== undefined && tree.parse(path, PARSERS[language])) || { code: '', imports: [] };

/** Asks for every module at once. Walking is costly, and a walk that lacks a file must be made again. */
export function awaitsModules(tree: Tree, language: ReadLanguage, script: string, source: Source): boolean {
  const found = new Map([[script, source.imports]]);
  for (const [from, imports] of found) {
    for (const file of imports.flatMap((name) => locateModule(tree, language, name, from) ?? [])) {
      if (found.has(file) || found.size > MAX_FILES) continue;
      found.set(file, file.endsWith('.json') ? [] : sourceAt(tree, language, file).imports);
    }
  }
  return [...found.keys()].filter((file) => tree.isPending(file)).length > 0;
}
