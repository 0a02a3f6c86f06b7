// What a script can be seen to do: its patterns, its failing exits and its answers. The rest of it is unread.
import type { Location } from '../../base/location.ts';
import { shellWord } from '../../base/text.ts';
import { allOf, type Condition, fingerprintOf, HOLE } from '../../patterns/condition.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { answersIn, keysIn } from './answers.ts';
import { type Exit, ExitReader } from './exits.ts';
import { dataIn, languageOf, locateFile, locateModule } from './files.ts';
import { awaitsModules, codeIn, MAX_FILES, PARSERS, type ReadLanguage, type Source, sourceAt } from './sources.ts';
import { type Case, literal, memberOf, objectOf, unknown, type Value } from './values.ts';
import { type Host, Walk } from './walk.ts';

export interface ScriptReading {
  /** The script, and then the files that it loads. */
  files: string[];
  /** Changes with their code, and not with their comments, layout or paths. */
  fingerprint: string;
  /** False for another language, past the size limit, and where it does not parse. */
  isRead: boolean;
  /** Some of what it calls was too large or too deep to follow. */
  isPartial: boolean;
  syntaxError?: Location & { message: string };
  /** Those that something leads to. */
  exits: Exit[];
  /** The command lines that it starts, with `${?}` for what is computed. */
  commands: { text: string; path: string }[];
  /** What it loads from outside the repository, or from a file that is not there. */
  modules: { name: string; isOptional: boolean }[];
  streams: ('stdout' | 'stderr')[];
  /** It has no exit code that blocks, and prints something where a pattern has matched. */
  advises: boolean;
  /** The keys of the JSON that it prints. */
  printedKeys: string[];
}

const MAX_ROUNDS = 12;

export const unreadScript = (files: string[], code: string): ScriptReading => ({
  files,
  fingerprint: fingerprintOf(code),
  isRead: false,
  isPartial: false,
  exits: [],
  commands: [],
  modules: [],
  streams: [],
  advises: false,
  printedKeys: [],
});

class Reader implements Host {
  readonly reading: ScriptReading;
  readonly walk = new Walk(this);
  readonly code: string[] = [];
  readonly exits = new ExitReader();
  readonly printsWhen: Condition[] = [];
  private readonly loaded = new Map<string, Value>();

  constructor(
    private readonly tree: Tree,
    private readonly language: ReadLanguage,
    readonly entry: string,
  ) {
    this.reading = unreadScript([], '');
  }

  /** Walks a file's top level, and gives what it exports. Undefined if it cannot be read. */
  run({ code, body, error }: Source, path: string): Value | undefined {
    this.code.push(code);
    if (error) this.reading.syntaxError ??= { ...error, path };
    if (!body) return undefined;
    const variables = new Map<string, Value>();
    const exported = objectOf(variables);
    const module = objectOf(new Map([['exports', exported]]));
    const isEntry = path === this.entry;
    const given = new Map([
      ['module', module],
      ['exports', exported],
      ['__name__', literal(isEntry ? '__main__' : 'module')],
      ['require', objectOf(new Map([['main', isEntry ? unknown('main') : literal('other')]]))],
    ]);
    this.loaded.set(path, exported);
    this.walk.module(body, path, variables, given);
    return memberOf(module, literal('exports'));
  }

  load(name: string, from: string, isOptional: boolean): Value {
    const file = locateModule(this.tree, this.language, name, from);
    if (!file) {
      if (!this.reading.modules.some((one) => one.name === name)) this.reading.modules.push({ name, isOptional });
      return unknown(name.replace(/^node:/, ''));
    }
    if (!this.loaded.has(file)) {
      const isFollowed = this.reading.files.length < MAX_FILES;
      if (isFollowed) this.reading.files.push(file);
      const value = !isFollowed
        ? undefined
        : file.endsWith('.json')
          ? this.data(file)
          : this.run(sourceAt(this.tree, this.language, file), file);
      this.reading.isPartial ||= !value;
      this.loaded.set(file, value ?? unknown('module'));
    }
    return this.loaded.get(file) ?? [];
  }

  private data(file: string): Value {
    if (!this.reading.files.includes(file)) this.reading.files.push(file);
    this.code.push(codeIn(this.tree.textIfAny(file) ?? '', undefined));
    return dataIn(this.tree, file);
  }

  /** Only data beside the script is its own. Any other file is what it checks. */
  read([path]: Value): Value | undefined {
    const file = locateFile(this.tree, path?.text ?? path?.tail ?? '', this.entry);
    const folder = this.entry.slice(0, this.entry.lastIndexOf('/') + 1);
    const isOwn =
      file !== undefined &&
      folder !== '' &&
      file.startsWith(folder) &&
      /\.(jsonc?|ya?ml|toml|txt|list|conf)$/.test(file);
    return isOwn ? this.data(file) : undefined;
  }

  /** In a loop over several commands, the arguments have a case for each round. */
  spawn(args: Value[]): void {
    const words = ({ text = HOLE, items, fields }: Case, isWord = false): string[] =>
      items?.flatMap(([item]) => (item ? words(item, true) : [])) ?? (fields ? [] : [isWord ? shellWord(text) : text]);
    const rounds = Math.min(Math.max(...args.map(({ length }) => length)), MAX_ROUNDS);
    for (let round = 0; round < rounds; round += 1) {
      const text = args
        .flatMap((cases) => cases[round] ?? cases[0] ?? [])
        .flatMap((one) => words(one))
        .join(' ')
        .replaceAll(HOLE, '${?}');
      if (!this.reading.commands.some((one) => one.text === text))
        this.reading.commands.push({ text, path: this.entry });
    }
  }

  private note(when: Condition, exit: Parameters<ExitReader['read']>[1]): void {
    const found = this.exits.read(when, exit);
    if (found) this.reading.exits.push(found);
  }

  /** Python exits with 1 when it is given a message. */
  exit(codes: Value, when: Condition, at: Location): void {
    for (const { text, when: ifCode } of codes) {
      const code =
        text === undefined ? undefined : /^(|false)$/.test(text) ? 0 : /^\d+$/.test(text) ? Number(text) % 256 : 1;
      if (code !== 0) this.note(allOf([when, ifCode]), { at, code });
    }
  }

  print(value: Value, stream: 'stdout' | 'stderr', when: Condition, at: Location): void {
    const { streams, printedKeys } = this.reading;
    if (!streams.includes(stream)) streams.push(stream);
    this.printsWhen.push(when);
    if (stream === 'stderr') return;
    printedKeys.push(...keysIn(value).filter((key) => !printedKeys.includes(key)));
    for (const { when: ifAnswer, ...answer } of answersIn(value)) this.note(allOf([when, ifAnswer]), { at, ...answer });
  }
}

/** With `event`, it is a plugin whose handler the agent calls. */
function readSource(
  tree: Tree,
  language: ReadLanguage,
  path: string,
  parse: () => Source,
  event?: string,
): ScriptReading {
  const reader = new Reader(tree, language, path);
  const { walk, reading, code } = reader;
  try {
    const source = parse();
    if (awaitsModules(tree, language, path, source)) return reading;
    const exported = reader.run(source, path);
    if (exported && event) {
      const members = memberOf(exported, []);
      const handlers = [...members, ...walk.callBack(members, [unknown('context')])];
      walk.callBack(memberOf(handlers, literal(event)), [unknown('input'), unknown('output')]);
    }
    walk.end();
    return {
      ...reading,
      isRead: exported !== undefined,
      advises:
        !reading.exits.some(({ code }) => code === 2) &&
        reader.printsWhen.some((when) => reader.exits.testsPatterns(when)),
      isPartial: reading.isPartial || walk.isPartial || reader.exits.isExhausted,
      fingerprint: fingerprintOf(code.join('\n')),
    };
  } catch (error) {
    // Code can nest deeper than the stack.
    if (!(error instanceof RangeError)) throw error;
    return unreadScript(reading.files, [tree.textIfAny(path), ...code].join('\n'));
  }
}

/** Code that is no file of its own, as after `python3 -c`. */
export const readCode = (
  tree: Tree,
  language: ReadLanguage,
  text: string,
  { path, line = 1 }: Location,
): ScriptReading => readSource(tree, language, path, () => PARSERS[language]('\n'.repeat(line - 1) + text));

/** A JavaScript, TypeScript or Python file. One in any other language has only its fingerprint. */
export const readScript = derived('script', (tree, file: string, ...[event]: string[]): ScriptReading => {
  const path = tree.realPath(file);
  const [language, text] = [languageOf(tree, path), tree.textIfAny(path)];
  if (text === undefined || !language || language === 'shell')
    return unreadScript([path], codeIn(text ?? '', language));
  const reading = readSource(tree, language, path, () => sourceAt(tree, language, path), event);
  return { ...reading, files: [path, ...reading.files] };
});
