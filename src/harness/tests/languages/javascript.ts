// Jest, Vitest, Mocha, Jasmine, Playwright, Cypress, AVA, node:test and Deno all declare tests as calls.
import type { Token } from '../../../formats/tokens.ts';
import { closersOf, shapeOf, type TestFile, type TestLanguage, unconditional, unquoted } from '../test-case.ts';

const ENDINGS = '{js,jsx,ts,tsx,mjs,cjs,mts,cts}';
/** The frameworks' own functions, and a project's wrappers such as `testOnLinux` or `dbTest`. */
const STARTS =
  /^([xf]?(it|describe)|x?(test|context|specify)|suite|Deno|(it|test|describe)[A-Z]\w*|[a-eg-wyz]\w*(It|Test))$/;
const SUITES = /describe|context|suite/;
const MODIFIERS =
  /^(only|skip|todo|fixme|ignore|each|for|concurrent|sequential|serial|parallel|shuffle|fails?|failing|skipIf|runIf|if|describe|test|effect|live|scoped)$/;
/** These take arguments of their own before the test's. */
const CURRIED = /^(each|for|skipIf|runIf|if)$/;
const NEVER_RUNS =
  /^(skipIf\((true|(!!)?process\.env\.(CI|GITHUB_ACTIONS))[)|]|(runIf|if)\((false|!process\.env\.CI)\)|(each|for)\(\[\])/;
const SKIP_CALL =
  /^((this|t|ctx|context|test|testInfo)\.)?(skip|fixme|pending)\((\)|"\)|(true|!!process\.env\.CI)[,)])/;

interface Declaration {
  words: string[];
  /** The brackets of its last call. */
  open: number;
  close: number;
}

type CloserOf = (open: number) => number;

function declarationAt(tokens: Token[], closerOf: CloserOf, start: number): Declaration | undefined {
  const words = [tokens[start]?.text ?? ''];
  let index = start + 1;
  for (;;) {
    const [mark, name] = [tokens[index]?.text, tokens[index + 1]];
    if (mark === '(') return { words, open: index, close: closerOf(index) };
    // As in `(hasDatabase ? it : it.skip)('adds', ...)`.
    if (mark === ')' && name?.text === '(' && tokens[start - 1]?.text === ':') {
      return { words: words.slice(0, 1), open: index + 1, close: closerOf(index + 1) };
    }
    if ((mark !== '.' && mark !== '?.' && mark !== '[') || !name || !MODIFIERS.test(unquoted(name))) return undefined;
    words.push(unquoted(name));
    index += mark === '[' ? 3 : 2;
    if (!CURRIED.test(name.text)) continue;
    if (NEVER_RUNS.test(shapeOf(tokens, index - 1, 10))) words.push('skip');
    // Past type arguments, then a list or a template's table.
    while (tokens[index]?.kind !== 'string' && index < start + 200 && tokens[index]?.text !== '(') index += 1;
    if (tokens[index]?.kind === 'string')
      while (index < tokens.length && !/`$/.test(tokens[index]?.text ?? '')) index += 1;
    index = (tokens[index]?.text === '(' ? closerOf(index) : index) + 1;
  }
}

/** The options object that is its first or second argument, and its callback's own statements. */
function partsOf(
  tokens: Token[],
  closerOf: CloserOf,
  { open, close }: Declaration,
): { options: string; block: Token[]; isCall: boolean } {
  let options = '';
  let commas = 0;
  for (let index = open + 1; index < close; index += 1) {
    const { kind, text } = tokens[index] as Token;
    if (kind === 'mark' && text === ',') commas += 1;
    if (kind !== 'mark' || !/^[([{]$/.test(text)) continue;
    if (text === '{' && /^(=>|\))$/.test(tokens[index - 1]?.text ?? '')) {
      return { options, block: tokens.slice(index + 1, closerOf(index)), isCall: true };
    }
    if (text === '{') options += shapeOf(tokens, index, Math.min(40, closerOf(index) - index + 1));
    index = closerOf(index);
  }
  return { options, block: [], isCall: commas > 0 || options !== '' };
}

const MAX_NESTING = 32;

function read(tokens: Token[], source: string): TestFile {
  const closerOf = closersOf(tokens);
  const file: TestFile = { tests: [], focuses: [] };
  const maySkip = /skip|fixme|pending|return;/.test(source);
  const isSkipAt = (block: Token[]): Token | undefined => (maySkip ? unconditional(block, SKIP_CALL) : undefined);
  const around = [{ close: tokens.length, skip: isSkipAt(tokens)?.offset, isRepeated: false }];
  for (const [index, { kind, text, offset }] of tokens.entries()) {
    if (kind !== 'word' || !STARTS.test(text) || /^(\??\.|function)$/.test(tokens[index - 1]?.text ?? '')) continue;
    const declaration = declarationAt(tokens, closerOf, index);
    const title = declaration && tokens[declaration.open + 1];
    while ((around.at(-1)?.close ?? index) < index) around.pop();
    if (!declaration || !title || around.length > MAX_NESTING) continue;
    const { words, open, close } = declaration;
    const { options, block, isCall } = partsOf(tokens, closerOf, declaration);
    const isSuite = words.some((word) => SUITES.test(word));
    // `test.skip(condition, 'why')` inside a test, and a function of the project's own that is called `fit`.
    const isOther =
      title.kind !== 'string' && (/^fit$|[a-z][A-Z]/.test(text) || (/skip|fixme|fail/.test(words.join()) && !block[0]));
    if (isOther || (!isCall && !words.includes('todo'))) continue;

    const name =
      title.text === '{'
        ? unquoted(tokens.slice(open, close).find((one) => one.kind === 'string') ?? title)
        : unquoted(title);
    if (words.includes('only') || text.startsWith('f') || /[{,]only:true/.test(options))
      file.focuses.push({ name, offset });
    const isMarked =
      /^x|,(skip|todo|fixme|ignore|fails?|failing)\b/.test(words.join()) ||
      /[{,](skip|todo|ignore|fails):(true|")[,}]/.test(options);
    const outer = around.at(-1);
    const skip = outer?.skip ?? (isMarked ? offset : isSkipAt(block)?.offset);
    const isComputed = title.kind !== 'string' || title.text.endsWith('${');
    const isRepeated =
      outer?.isRepeated === true || words.includes('each') || words.includes('for') || (isComputed && !isSuite);
    around.push({ close, skip, isRepeated });
    if (!isSuite)
      file.tests.push({
        name,
        offset: skip ?? offset,
        isSkipped: skip !== undefined,
        isRepeated,
        body: tokens.slice(open + 2, close),
      });
  }
  return file;
}

export const javascript: TestLanguage = {
  language: 'javascript',
  globs: [
    `**/*[._-]{test,tests,spec,cy,e2e,vitest}.${ENDINGS}`,
    `**/*[a-z]{Test,Spec}.${ENDINGS}`,
    `**/{test,tests,__tests__,spec,specs,e2e,cypress}/**/*.${ENDINGS}`,
    `**/test.${ENDINGS}`,
  ],
  marks:
    /\b[xf]?(it|test|describe|context|specify|suite)([A-Z]\w*)?\s*([(.[?)]|$)|(It|Test)\(|\b(skip|only\b|todo|fixme|pending|fails:)|(?<!-)\bignore\b|runIf|\/\*|\*\//,
  focus: /(\.\s*|\[["'`])only\b|\bonly\s*:|\bf(it|describe)\b/,
  read,
};
