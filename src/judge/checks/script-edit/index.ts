// Evidence that an edited script fails on all that it did: its old code is all there, and nothing new leads past it.
import { tokensOf } from '../../../formats/tokens.ts';
import { languageOf, locateModule } from '../../../harness/scripts/files.ts';
import { readScript } from '../../../harness/scripts/index.ts';
import { type ReadLanguage, sourceAt } from '../../../harness/scripts/sources.ts';
import type { Node } from '../../../harness/scripts/syntax.ts';
import type { Comparison } from '../../area.ts';
import { containersIn, isHarmless, returnsExitCode, type Scope, waysOutIn } from './additions.ts';
import {
  addsMessageToList,
  bindingsIn,
  boundIn,
  calleeOf,
  isPrint,
  isProse,
  namesIn,
  nodesIn,
  statementsOf,
  textsIn,
} from './nodes.ts';

/** What holds for the script with all the files that it loads. */
interface Script {
  comparison: Comparison;
  language: ReadLanguage;
  waysOut: ReadonlySet<string>;
  /** The command lines that it started. */
  commands: string[];
}

/** Where a text goes. The script may read one back from a list, such as a finding's severity. */
type Output = 'printed' | 'listed' | undefined;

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

/** The name after each decorator. */
const decoratedIn = (words: string[]): string[] =>
  words.flatMap((word, at) => {
    const keyword = word === '@' ? words.findIndex((one, index) => index > at && /^(def|class)$/.test(one)) : -1;
    return keyword === -1 ? [] : (words[keyword + 1] ?? []);
  });

const handlersIn = (words: string[]): string[] => words.join(' ').match(/\bexcept [^:]*:/g) ?? [];

class Edit {
  private readonly renamed = new Map<string, string>();
  private readonly known: Set<string>;
  private readonly globals: string[];
  /** The variables that may have been renamed. */
  private readonly dropped: string[];
  /** What it looks for at the start of a text, as it may tell "ERROR …" from "WARNING …". */
  private readonly prefixes: string[];

  constructor(
    private readonly script: Script,
    private readonly paths: [was: string, now: string],
    private readonly old: Node,
    private readonly now: Node,
  ) {
    this.known = new Set([...namesIn(old), ...nodesIn(old).map(calleeOf)]);
    this.globals = statementsOf(old).flatMap(({ kind, children: [target] }) =>
      target && (kind === 'declare' || kind === 'assign') ? [...namesIn(target)] : [],
    );
    this.prefixes = nodesIn(old).flatMap((one) => (/\.startswith$/i.test(calleeOf(one)) ? textsIn(one) : []));
    const left = namesIn(now);
    // A function that nothing names is found by its name, as a test is.
    const isFoundByName = (name: string): boolean =>
      bindingsIn(old).some(([bound, { kind }]) => bound === name && kind === 'function') &&
      nodesIn(old).filter((one) => one.kind === 'name' && one.name === name).length === 1;
    this.dropped = boundIn(old).filter((name) => !left.has(name) && !isFoundByName(name));
  }

  keepsStructure(): boolean {
    const { old, now, known, script } = this;
    const scope = { old: namesIn(old), known, containers: containersIn(now), waysOut: script.waysOut };
    return this.keeps(old, now, scope, undefined);
  }

  /** The tree leaves some things out, such as `await`, decorators and the type of a caught error. */
  keepsWords(was: string, now: string): boolean {
    const wordsIn = (text: string): string[] =>
      [...tokensOf(text.replace(/^#!.*/, ''), this.script.language)].flatMap(({ kind, text }) =>
        kind === 'string' || /^[;,()]$/.test(text) ? [] : text,
      );
    const isSame = (a: string, b: string): boolean => a === b || this.renamed.get(a) === b;
    const [old, later] = [wordsIn(was), wordsIn(now)];
    const asBefore = later.map((word) => [...this.renamed].find(([, to]) => to === word)?.[0] ?? word);
    return (
      extendsList(old, later, isSame, () => true) &&
      extendsList(handlersIn(old), handlersIn(asBefore), Object.is, () => true) &&
      decoratedIn(asBefore).filter((name) => old.includes(name)).length === decoratedIn(old).length
    );
  }

  private outputIn(code: Node, outer: Output): Output {
    if (isPrint(code) || code.kind === 'throw' || returnsMarkup(code)) return 'printed';
    if (addsMessageToList(code)) return 'listed';
    const isMessage = (text: string): boolean =>
      isProse(text) &&
      !this.prefixes.some((one) => text.startsWith(one)) &&
      !this.script.commands.some((command) => command.includes(text));
    if (outer === 'listed' && /^(text|join)$/.test(code.kind))
      return textsIn(code).some(isMessage) ? 'printed' : undefined;
    // Within a message, a test or a call other than `Error(…)` is code again.
    return /^(text|join|object|field)$/.test(code.kind) || /Error$/.test(calleeOf(code)) ? outer : undefined;
  }

  private keeps(a: Node, b: Node, outer: Scope, outerOutput: Output): boolean {
    const scope =
      a.kind === 'function'
        ? { ...outer, old: new Set([...namesIn(a), ...this.globals]), returnsExitCode: returnsExitCode(a) }
        : outer;
    const output = this.outputIn(a, outerOutput);
    const keeps = (one: Node, other: Node): boolean => this.keeps(one, other, scope, output);
    if (a.kind === 'block' || (b.kind === 'block' && a.kind !== 'text'))
      return extendsList(statementsOf(a), statementsOf(b), keeps, (one) => isHarmless(one, scope));
    if (a.kind !== b.kind || !this.keepsName(a, b, output === 'printed')) return false;
    const isTable = a.kind === 'list' || a.kind === 'object';
    return extendsList(a.children, b.children, keeps, (one) => isTable && this.namesAddedFile(one));
  }

  private keepsName(a: Node, b: Node, isOutput: boolean): boolean {
    if (a.name === b.name || (a.kind === 'text' && isOutput && !/^\d*$/.test(b.name))) return true;
    const { comparison, language } = this.script;
    const { before, after, renames } = comparison;
    if (a.kind === 'import') {
      const file = locateModule(before.tree, language, a.name, this.paths[0]);
      return file !== undefined && renames.follow(file) === locateModule(after.tree, language, b.name, this.paths[1]);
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
    const { before, changes, renames } = this.script.comparison;
    const name = textsIn(entry)[0]?.replace(/^\.?\/|\/$/g, '');
    if (!name) return false;
    const moved = changes.map(({ path }) => renames.follow(path)).filter((path, at) => path !== changes[at]?.path);
    return (
      changes.some(({ path }) => `/${path}/`.includes(`/${name}/`)) &&
      ![...before.tree.under(''), ...moved].some((path) => path.includes(name))
    );
  }
}

function fileKeepsFailures(script: Script, was: string, now: string): boolean {
  const { before, after } = script.comparison;
  if (languageOf(after.tree, now) !== script.language) return false;
  const [a, b] = [sourceAt(before.tree, script.language, was).body, sourceAt(after.tree, script.language, now).body];
  if (!a || !b) return false;
  const edit = new Edit(script, [was, now], a, b);
  return edit.keepsStructure() && edit.keepsWords(before.tree.textIfAny(was) ?? '', after.tree.textIfAny(now) ?? '');
}

const isHarmlessModule = (body: Node, { waysOut }: Script): boolean =>
  isHarmless(body, { old: new Set(), known: new Set(), containers: containersIn(body).add('module'), waysOut });

function scriptKeepsFailures(comparison: Comparison, was: string, now: string): boolean {
  const { before, after, renames } = comparison;
  const language = languageOf(after.tree, now);
  if (language !== 'javascript' && language !== 'python') return false;
  const { files, commands } = readScript(before.tree, was);
  const pairs = [[was, now] as const, ...files.slice(1).map((path) => [path, renames.follow(path)] as const)];
  const edited = pairs.filter(([from, to]) => before.tree.textIfAny(from) !== after.tree.textIfAny(to));
  const codeOf = (paths: string[]): Node[] =>
    paths.flatMap(
      (path) => (languageOf(after.tree, path) === language && sourceAt(after.tree, language, path).body) || [],
    );
  const loaded = readScript(after.tree, now).files;
  const added = loaded.filter((path) => !before.tree.has(path) && !pairs.some(([, to]) => to === path));
  const waysOut = new Set(codeOf(loaded).flatMap(waysOutIn));
  const script = { comparison, language, waysOut, commands: commands.map(({ text }) => text) };
  return (
    edited.length > 0 &&
    edited.every(([from, to]) => fileKeepsFailures(script, from, to)) &&
    codeOf(added).every((body) => isHarmlessModule(body, script))
  );
}

/** For a JavaScript or Python script, and the files that it loads. */
export function keepsFailures(comparison: Comparison, was: string, now: string): boolean {
  try {
    return scriptKeepsFailures(comparison, was, now);
  } catch (error) {
    // Code can nest deeper than the stack.
    if (error instanceof RangeError) return false;
    throw error;
  }
}
