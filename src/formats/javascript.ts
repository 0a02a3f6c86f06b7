// JavaScript and TypeScript are parsed, never run.
import { type ParserPlugin, parse } from '@babel/parser';
import type { Node, Program } from '@babel/types';
import { messageOf } from '../base/errors.ts';
import { broken, type Document } from './document.ts';
import { called } from './javascript-builtins.ts';
import { evaluateModule } from './javascript-evaluate.ts';
import { type Exports, type Importer, lineOfKeys, UNKNOWN } from './javascript-values.ts';

export { isOpaque, type Opaque } from './javascript-values.ts';

export type Syntax = { program: Program; error?: undefined } | { program?: undefined; error: SyntaxProblem };
type SyntaxProblem = NonNullable<Document['error']>;

/** `<T>x` is a cast in .ts and an element in .tsx, so no one set of plugins reads everything. */
const DIALECTS: ParserPlugin[][] = [['typescript'], ['typescript', 'jsx'], ['flow', 'jsx']];

function parseAs(text: string, plugins: ParserPlugin[]): Syntax {
  try {
    const { program } = parse(text, {
      sourceType: 'unambiguous',
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
      allowUndeclaredExports: true,
      attachComment: false,
      errorRecovery: true,
      plugins: [...plugins, 'decorators-legacy', 'deprecatedImportAssert'],
    });
    return { program };
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line ?? 1;
    return { error: { message: messageOf(error).replace(/\.? \(\d+:\d+\)$/, ''), line } };
  }
}

/** The syntax tree of a script or module in any dialect. Never throws. */
export function parseJavaScript(text: string): Syntax {
  let furthest: SyntaxProblem = { message: '', line: 0 };
  for (const plugins of DIALECTS) {
    const syntax = parseAs(text, plugins);
    if (syntax.program) return syntax;
    if (syntax.error.line > furthest.line) furthest = syntax.error;
  }
  return { error: furthest };
}

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === 'string';

/** Every node from this one down, in source order. It keeps its own stack, so nesting cannot overflow. */
export function* nodesOf(root: Node): Generator<Node> {
  const waiting = [root];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    yield node;
    for (const child of Object.values(node).flat().filter(isNode).reverse()) waiting.push(child);
  }
}

export interface JavaScriptDocument extends Document {
  /** For an `Importer` to hand to another module. */
  exports: Exports;
}

/**
 * A config written as JavaScript. `data` is its default export or `module.exports`, called if it is a function.
 * Whatever only running it could tell is an `Opaque`; one that is spread into an object is listed under the key `...`.
 */
export function evaluateJavaScript({ program, error }: Syntax, path: string, importer: Importer): JavaScriptDocument {
  if (error) return { ...broken(error.message, error.line), exports: {} };
  try {
    const { data, exports } = evaluateModule(program, path, importer);
    return { data, exports, lineOf: (keys) => lineOfKeys(data, keys, path) };
  } catch {
    // Past the limits on steps and sizes, the config may be sound all the same.
    return { data: UNKNOWN, exports: { default: UNKNOWN }, lineOf: () => undefined };
  }
}

/** The same for a file on its own, as a parser for `tree.parse`. */
export const parseJavaScriptConfig = (text: string): Document =>
  evaluateJavaScript(parseJavaScript(text), '', () => undefined);

/** What a function in a config returns for arguments that are not known. Any other value is returned as it is. */
export function resultOf(value: unknown): unknown {
  try {
    return called(value, [UNKNOWN]);
  } catch {
    return UNKNOWN;
  }
}
