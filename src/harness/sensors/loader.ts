// Opens the files of one config, in whatever format, and follows what they refer to.

import { fileIn, folderOf, foldersUpFrom, nameOf } from '../../base/paths.ts';
import { type Document, type KeyPath, lineByKeys } from '../../formats/document.ts';
import { parseElixir } from '../../formats/elixir.ts';
import { parseIni } from '../../formats/ini.ts';
import { evaluateJavaScript, type JavaScriptDocument, parseJavaScript } from '../../formats/javascript.ts';
import { type Exports, isOpaque, put, UNKNOWN } from '../../formats/javascript-values.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseNeon } from '../../formats/neon.ts';
import { parseToml } from '../../formats/toml.ts';
import { fieldsOf, isFields } from '../../formats/values.ts';
import { parseXml } from '../../formats/xml.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import { MAX_REFERENCES } from '../../snapshot/links.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { Field } from './field.ts';
import { resolveModule } from './modules.ts';
import type { Sensor } from './sensor.ts';
import { parseSimpleCov } from './tools/simplecov.ts';

export const isIgnoreFile = (path: string): boolean => path.endsWith('ignore');

const JAVASCRIPT = /\.[cm]?[jt]s$/;
const INI = /\.(ini|cfg)$|^\.?(coveragerc|flake8|pylintrc)$/;
const SECTION = /^([ \t]*([#;].*)?\r?\n)*\[[\w:.-]+\]\s*\n/;

/** RuboCop's configs may hold ERB. */
const parseYamlConfig = (text: string): Document => parseLenientYaml(text.replace(/<%.{0,500}?%>/g, ''));

function parseJsonOrYaml(text: string): Document {
  return /^\s*[{/]/.test(text) ? parseJsonc(text) : parseYamlConfig(text);
}

function parseXmlConfig(text: string): Document {
  const { root, error } = parseXml(text);
  return { data: root, error, lineOf: () => undefined };
}

function parserOf(path: string): (text: string) => Document {
  if (/\.toml$/.test(path)) return parseToml;
  if (/\.neon(\.dist)?$/.test(path)) return parseNeon;
  if (/\.(xml|props|targets|\w\wproj)$/.test(path)) return parseXmlConfig;
  if (/\.(simplecov|rb)$/.test(path)) return parseSimpleCov;
  if (path.endsWith('.exs')) return parseElixir;
  if (/\.ya?ml$/.test(path)) return parseYamlConfig;
  return /\.jsonc?$/.test(path) ? parseJsonc : parseJsonOrYaml;
}

/** An INI file in the shape of the same settings in pyproject.toml. */
function nestedSections({ data, lineOf }: Document, path: string): object {
  const root: Record<string, Record<string, unknown>> = Object.create(null);
  const overrides: unknown[] = [];
  for (const [section, values] of Object.entries(fieldsOf(data))) {
    const modules = /^mypy-(.*)/.exec(section)?.[1];
    let target: Record<string, unknown> = modules ? { module: modules } : root;
    if (modules) put(overrides, overrides.length, target, { path, line: lineOf([section]) });
    for (const name of modules ? [] : section.split(':')) {
      if (!isFields(target[name])) target[name] = Object.create(null);
      target = target[name] as Record<string, unknown>;
    }
    for (const [key, value] of Object.entries(fieldsOf(values)))
      put(target, key, value, { path, line: lineOf([section, key]) });
  }
  if (overrides[0]) root.mypy = Object.assign(root.mypy ?? {}, { overrides });
  return root;
}

function linesOf(path: string, text: string): Field {
  const lines: unknown[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*[^\s#]/.test(line)) put(lines, lines.length, line.trim(), { path, line: index + 1 });
  }
  return Field.at({ [isIgnoreFile(path) ? 'ignore' : 'line']: lines }, { path });
}

/** A wrapper such as `createJestConfig(config)` or `withA(withB(config))` is taken to keep what it is given. */
export function configsIn(field: Field): Field[] {
  if (!isOpaque(field.value)) return [field];
  const args = field.holding(field.value.args ?? []).items();
  const given = args.flatMap(configsIn).filter(({ isObject }) => isObject);
  return given[0] ? given : [field];
}

export class Loader {
  readonly files = new Set<string>();
  problem: Sensor['problem'];
  private readonly chain: string[] = [];
  private readonly modules = new Map<string, JavaScriptDocument>();
  private visits = 0;

  constructor(
    readonly tree: Tree,
    /** Whether an import can hold settings. Reading any other would put ordinary source on the slow path. */
    private readonly follows: (specifier: string) => boolean,
    /** The tool's formats are not known, so a file that does not parse is taken line by line. */
    private readonly isLenient = false,
  ) {}

  /** A file's content; one that is missing or broken holds nothing. */
  open(link: string): Field {
    const path = this.tree.realPath(link);
    this.files.add(path);
    const text = this.tree.text(path);
    if (text === undefined) return Field.at(undefined, { path });
    const parser = parserOf(nameOf(link));
    // A flag may name a config with any ending.
    const isIni = INI.test(nameOf(link)) || (parser === parseJsonOrYaml && SECTION.test(text.slice(0, 2000)));
    const document = JAVASCRIPT.test(path) ? this.evaluate(path) : this.tree.parse(path, isIni ? parseIni : parser);
    const isData = isFields(document?.data) && !path.endsWith('.xml');
    if (this.isLenient && (!isData || isIgnoreFile(path))) return linesOf(path, text);
    if (document?.error) this.problem ??= { path, ...document.error };
    if (document && isIni) return Field.at(nestedSections(document, path), { path });
    const lineOf = (keys: KeyPath, value: unknown): number | undefined => {
      if (!/\.(toml|neon|exs)/.test(link)) return document?.lineOf(keys);
      // These parsers keep no positions. A table's full name and an item's own text narrow the search.
      const names = keys[0] === 'tool' ? [keys.slice(0, 2).join('.'), ...keys.slice(2)] : keys;
      const isItem = typeof value === 'string' && keys.some((key) => typeof key === 'number');
      return lineByKeys(text, isItem ? [...names, value] : names);
    };
    return new Field(document?.data, (keys, value) => ({ path, line: lineOf(keys, value) }));
  }

  /** The files of these names in a folder and above it, nearest first. */
  above(folder: string, names: readonly string[]): string[] {
    const paths = foldersUpFrom(folder).flatMap((one) => names.map((name) => fileIn(one, name)));
    return paths.filter((path) => this.tree.has(path));
  }

  nearest(folder: string, names: readonly string[]): Field {
    const [path] = this.above(folder, names);
    return path === undefined ? Field.at(undefined, { path: folder }) : this.open(path);
  }

  /** Reads a file that another refers to, unless references loop or go on for too long. */
  within<T>(path: string, read: () => T): T | undefined {
    if (this.chain.includes(path)) return undefined;
    this.visits += 1;
    if (this.chain.length > MAX_REFERENCES || this.visits > MAX_REFERENCES ** 2) {
      this.tree.reportUnreadable(this.chain[0] ?? path, `it leads through over ${MAX_REFERENCES} references`);
      return undefined;
    }
    this.chain.push(path);
    const result = read();
    this.chain.pop();
    return result;
  }

  /** Configs share a module's syntax tree, but not its values, which each may change. */
  private evaluate(path: string): JavaScriptDocument | undefined {
    const syntax = this.modules.has(path) ? undefined : this.tree.parse(path, parseJavaScript);
    if (syntax)
      this.modules.set(
        path,
        evaluateJavaScript(syntax, path, (name) => this.imported(path, name)),
      );
    return this.modules.get(path);
  }

  private imported(importer: string, specifier: string): Exports | undefined {
    // What a file of the repository's own holds is unknown if it is not read, where a package would be a preset.
    if (!this.follows(specifier)) return specifier.startsWith('.') ? { default: UNKNOWN } : undefined;
    const path = resolveModule(this.tree, folderOf(importer), specifier, 'code');
    if (path === undefined || !(JAVASCRIPT.test(path) || path.endsWith('.json'))) return undefined;
    return this.within(path, () => {
      const { value } = this.open(path);
      return this.modules.get(this.tree.realPath(path))?.exports ?? { default: value };
    });
  }
}

/** A file's content, without what it imports. */
export const openAlone = (tree: Tree, path: string): Field => new Loader(tree, () => false).open(path);
