// Evidence that an edited script fails on all that it did: its old code is all there, and nothing new leads past it.
import { tokensOf } from '../../../formats/tokens.ts';
import { languageOf, locateModule } from '../../../harness/scripts/files.ts';
import { readScript } from '../../../harness/scripts/index.ts';
import { readJavaScript } from '../../../harness/scripts/javascript.ts';
import { readPython } from '../../../harness/scripts/python.ts';
import type { Node } from '../../../harness/scripts/syntax.ts';
import type { Comparison } from '../../area.ts';
import { isHarmless, type Scope } from './additions.ts';
import { boundIn, calleeOf, isReport, namesIn, nodesIn, statementsOf, textsIn } from './nodes.ts';

type Language = 'javascript' | 'python';

/** In characters. A longer file is a bundle, or is generated. */
const MAX_SIZE = 200_000;
const MARKUP = /<\/\w+>/;

/** Whether `later` is `earlier` with more items, each of which is `allowed`. */
function extendsList<T>(
  earlier: T[],
  later: T[],
  isSame: (a: T, b: T) => boolean,
  allowed: (item: T) => boolean,
): boolean {
  let found = 0;
  for (const item of later) {
    const next = earlier[found];
    if (next !== undefined && isSame(next, item)) found += 1;
    else if (!allowed(item)) return false;
  }
  return found === earlier.length;
}

/** A function that gives back a page or a part of one. Its text is what the script makes, and not what it tests. */
const returnsMarkup = ({ kind, children: [value] }: Node): boolean =>
  kind === 'return' &&
  value?.kind === 'join' &&
  textsIn(value).some((text) => text.includes('\n') && MARKUP.test(text));

class Edit {
  private readonly renamed = new Map<string, string>();
  private readonly known: Set<string>;
  private readonly globals: string[];
  /** The variables that may have been renamed. */
  private readonly dropped: string[];

  constructor(
    private readonly comparison: Comparison,
    private readonly language: Language,
    private readonly paths: [was: string, now: string],
    private readonly old: Node,
    private readonly now: Node,
  ) {
    this.known = new Set([...namesIn(old), ...nodesIn(old).map(calleeOf)]);
    this.globals = statementsOf(old).flatMap(({ kind, children: [target] }) =>
      target && (kind === 'declare' || kind === 'assign') ? [...namesIn(target)] : [],
    );
    const left = namesIn(now);
    this.dropped = boundIn(old).filter((name) => !left.has(name));
  }

  keepsStructure(): boolean {
    return this.keeps(this.old, this.now, { old: namesIn(this.old), known: this.known }, false);
  }

  /** The tree leaves some things out, such as `await` and the type of a caught error. */
  keepsWords(was: string, now: string): boolean {
    const wordsIn = (text: string): string[] =>
      [...tokensOf(text.replace(/^#!.*/, ''), this.language)].flatMap(({ kind, text }) =>
        kind === 'string' || /^[;,()]$/.test(text) ? [] : text,
      );
    const isSame = (a: string, b: string): boolean => a === b || this.renamed.get(a) === b;
    return extendsList(wordsIn(was), wordsIn(now), isSame, () => true);
  }

  private keeps(a: Node, b: Node, outer: Scope, isOutput: boolean): boolean {
    const scope = a.kind === 'function' ? { ...outer, old: new Set([...namesIn(a), ...this.globals]) } : outer;
    // Within a message, a test or a call other than `Error(…)` is code again.
    const passesOn = /^(join|object|field)$/.test(a.kind) || /Error$/.test(calleeOf(a));
    const holdsOutput = (isOutput && passesOn) || isReport(a) || returnsMarkup(a);
    const keeps = (one: Node, other: Node): boolean => this.keeps(one, other, scope, holdsOutput);
    if (a.kind === 'block' || (b.kind === 'block' && a.kind !== 'text'))
      return extendsList(statementsOf(a), statementsOf(b), keeps, (one) => isHarmless(one, scope));
    if (a.kind !== b.kind || !this.keepsName(a, b, isOutput)) return false;
    const isTable = a.kind === 'list' || a.kind === 'object';
    return extendsList(a.children, b.children, keeps, (one) => isTable && this.namesAddedFile(one));
  }

  private keepsName(a: Node, b: Node, isOutput: boolean): boolean {
    if (a.name === b.name || (a.kind === 'text' && isOutput && !/^\d*$/.test(b.name))) return true;
    const { before, after, renames } = this.comparison;
    if (a.kind === 'import') {
      const file = locateModule(before.tree, this.language, a.name, this.paths[0]);
      return (
        file !== undefined && renames.follow(file) === locateModule(after.tree, this.language, b.name, this.paths[1])
      );
    }
    if (a.kind === 'text') return renames.follow(a.name) === b.name;
    // The variable of a comprehension is named after its offset.
    if (a.kind === 'name' && a.name.startsWith('%')) return b.name.startsWith('%');
    if (a.kind !== 'name' || !this.dropped.includes(a.name) || this.known.has(b.name)) return false;
    if (!this.renamed.has(a.name)) this.renamed.set(a.name, b.name);
    return this.renamed.get(a.name) === b.name;
  }

  /** A new entry of a list may be an exception. One for a file that the change adds takes no file out of its reach. */
  private namesAddedFile(entry: Node): boolean {
    const { before, changes, renames } = this.comparison;
    const name = textsIn(entry)[0]?.replace(/^\.?\/|\/$/g, '');
    if (!name) return false;
    const moved = changes.map(({ path }) => renames.follow(path)).filter((path, at) => path !== changes[at]?.path);
    return (
      changes.some(({ path }) => `/${path}/`.includes(`/${name}/`)) &&
      ![...before.tree.under(''), ...moved].some((path) => path.includes(name))
    );
  }
}

function fileKeepsFailures(comparison: Comparison, was: string, now: string): boolean {
  const { before, after } = comparison;
  const [old = '', text = ''] = [before.tree.textIfAny(was), after.tree.textIfAny(now)];
  const language = languageOf(after.tree, now);
  if ((language !== 'javascript' && language !== 'python') || Math.max(old.length, text.length) > MAX_SIZE)
    return false;
  const [a, b] = [old, text].map((one) => (language === 'python' ? readPython : readJavaScript)(one).body);
  if (!a || !b) return false;
  const edit = new Edit(comparison, language, [was, now], a, b);
  return edit.keepsStructure() && edit.keepsWords(old, text);
}

/** For a JavaScript or Python script, and the files that it loads. */
export function keepsFailures(comparison: Comparison, was: string, now: string): boolean {
  const { before, after, renames } = comparison;
  try {
    const loaded = readScript(before.tree, was).files.slice(1);
    const edited = [[was, now] as const, ...loaded.map((path) => [path, renames.follow(path)] as const)].filter(
      ([from, to]) => before.tree.textIfAny(from) !== after.tree.textIfAny(to),
    );
    return edited.length > 0 && edited.every(([from, to]) => fileKeepsFailures(comparison, from, to));
  } catch (error) {
    // Code can nest deeper than the stack.
    if (error instanceof RangeError) return false;
    throw error;
  }
}
