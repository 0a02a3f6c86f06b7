// The world around a hook's scripts: the repository's files, and their output.

import type { Location } from '../../../base/location.ts';
import type { Command } from '../../../shell/command.ts';
import { MAX_REFERENCES } from '../../../snapshot/links.ts';
import type { Tree } from '../../../snapshot/tree.ts';
import { ALWAYS, testsIn } from './conditions.ts';
import { dataIn, type Lowerer, languageOf, locate } from './files.ts';
import { lowerShell } from './lower-shell.ts';
import { Scope } from './scope.ts';
import { EXPORTS, type Program } from './steps.ts';
import { literal, merged, type Possibility, textsOf, UNKNOWN, under, type Value } from './values.ts';
import type { Walk } from './walk.ts';

const SUCCEEDS = literal('true');
const MAX_FILES = 64;

export class Host {
  /** The scripts that were walked, the hook's own first. */
  readonly scripts = new Set<string>();
  readonly checks: Command[] = [];
  readonly routes = new Set<string>();
  /** The command lines of the programs that are not read, and not known to be harmless. */
  readonly programs = new Set<string>();
  /** It prints something on stdout. */
  speaks = false;
  /** It prints a remark, on either stream, where a pattern has matched. */
  advises = false;
  /** The hook's command feeds its script a fixed text in place of the call. */
  isCutOff = false;
  /** The modules that it always loads and that are not in the repository, as written. */
  readonly outsideModules = new Set<string>();
  syntaxError?: Location & { message: string };
  /** Where output goes, if not to the agent. */
  captured?: Possibility[];
  private readonly modules = new Map<string, Value>();
  private readonly open: string[] = [];

  constructor(
    readonly tree: Tree,
    readonly cwd: string,
  ) {}

  remark(walk: Walk): void {
    this.advises ||= !this.captured && testsIn(walk.path) !== 0n;
  }

  print(walk: Walk, values: Value[]): Value {
    if (textsOf(values.flat()).some((text) => /\w \w/.test(text))) this.remark(walk);
    if (this.captured) this.captured.push(...under(walk.path, merged(...values)));
    else
      this.speaks ||= values
        .flat()
        .some(({ text }) => text === undefined || !/^\s*(\{\s*\}|\{\s*"?continue"?:\s*true\s*\})?\s*$/.test(text));
    return SUCCEEDS;
  }

  /** What something prints, and its value. */
  capture(walk: () => Value): { output: Value; value: Value } {
    const outer = this.captured;
    const output: Possibility[] = [];
    this.captured = output;
    const value = walk();
    this.captured = outer;
    return { output, value };
  }

  /** The repository's files that a value may name. */
  find(walk: Walk, reference: Value): string[] {
    return [
      ...new Set(
        textsOf(reference)
          .slice(0, MAX_FILES)
          .flatMap((text) => locate(this.tree, text, walk.scope.file, this.cwd) ?? []),
      ),
    ];
  }

  read(walk: Walk, reference: Value): Value {
    const paths = this.find(walk, reference);
    return paths.length > 0 ? merged(...paths.map((path) => dataIn(this.tree, path))) : UNKNOWN;
  }

  /** Walks a file in a scope. Undefined if it is in no language that is read, or too far down a chain. */
  walkFile(walk: Walk, path: string, scope: Scope, lower = languageOf(this.tree, path)): Value | undefined {
    if (this.open.length >= MAX_REFERENCES)
      this.tree.reportUnreadable(path, `it is more than ${MAX_REFERENCES} references away`);
    const isRefused = this.open.includes(path) || this.open.length >= MAX_REFERENCES || this.scripts.size >= MAX_FILES;
    const program = lower && !isRefused ? this.tree.parse(path, lower) : undefined;
    if (!program) return undefined;
    this.scripts.add(scope.file);
    if (program.error) this.syntaxError ??= { path: scope.file, ...program.error };
    this.open.push(path);
    const value = this.walkProgram(walk, program, scope, lower);
    this.open.pop();
    return value;
  }

  /** What a JavaScript or Python module defines. */
  import(walk: Walk, path: string): Value {
    if (path.endsWith('.json')) return dataIn(this.tree, path);
    if (!this.modules.has(path)) {
      this.modules.set(path, UNKNOWN);
      const scope = new Scope(this.tree.realPath(path)).write('__name__', literal('module'));
      if (!walk.aside(() => this.walkFile(walk, path, scope) ?? [])[0]) walk.blind = true;
      const fields = new Map(scope.names.map((name) => [name, scope.read(name) ?? UNKNOWN]));
      // Members of classes are found by their names alone, from any file.
      for (const [name, value] of fields) if (name.startsWith('.')) walk.scope.top.write(name, value, [], true);
      this.modules.set(
        path,
        merged([{ when: ALWAYS, fields }], scope.read(EXPORTS) ?? [], scope.read('%reexports') ?? []),
      );
    }
    return this.modules.get(path) ?? UNKNOWN;
  }

  walkProgram(walk: Walk, { body }: Program, scope: Scope, lower?: Lowerer): Value {
    const last = walk.inScope(scope, () => walk.evaluate(body));
    return lower === lowerShell ? last : SUCCEEDS;
  }
}
