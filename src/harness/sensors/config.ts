// One config, resolved through all that it extends.

import { fileIn, folderOf, nameOf, resolvePath } from '../../base/paths.ts';
import { PRESET } from '../../catalog/facets.ts';
import type { SensorTool } from '../../catalog/sensor-record.ts';
import { defaultRulesOf, regexOf, sensorToolOf } from '../../catalog/sensors.ts';
import { isOpaque } from '../../formats/javascript-values.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import { derived } from '../../snapshot/tree.ts';
import { GENERATED_FOLDERS } from '../discover.ts';
import { Field } from './field.ts';
import { readFlags } from './flags.ts';
import { type Context, LayerReader, numberOf } from './keys.ts';
import { overlay, withListed } from './layers.ts';
import { configsIn, Loader } from './loader.ts';
import { resolveModule } from './modules.ts';
import { emptyLayer, type Layer, type Sensor } from './sensor.ts';
import { readCheckstyle } from './tools/checkstyle.ts';
import { readClippy } from './tools/clippy.ts';
import { readCodecov } from './tools/codecov.ts';
import { readCredo } from './tools/credo.ts';
import { readDotnet } from './tools/dotnet.ts';
import { presetName, readFlatConfig } from './tools/eslint.ts';
import { editionOf, statedVersion } from './versions.ts';

const LEGACY_ESLINT = ['.js', '.cjs', '.yaml', '.yml', '.json', ''].map((ending) => `.eslintrc${ending}`);
const HOLDS_COVERAGE = /config|vitest|jest|coverage|threshold|preset/i;

/** For configs that a table of keys cannot describe. */
const OWN_READERS = new Map<string, (context: Context, config: Field, loader: Loader) => Layer>([
  ['checkstyle', readCheckstyle],
  ['clippy', readClippy],
  ['codecov', readCodecov],
  ['credo', readCredo],
  ['dotnet', readDotnet],
]);

/** The section of a file that a table of files names, if it is there. A file that it does not name is all one. */
export function sectionOf(files: SensorTool['files'], path: string, content: Field): Field | undefined {
  const [, names = ''] = Object.entries(files ?? {}).find(([glob]) => matchesGlob(nameOf(path), glob)) ?? [];
  return [names]
    .flat()
    .map((name) => content.section(name))
    .find((section, index) => section.exists || [names].flat()[index] === '');
}

class ConfigReader {
  readonly loader: Loader;
  private readonly definition: SensorTool;

  constructor(
    tree: Loader['tree'],
    private readonly tool: string,
    private readonly scope: string,
  ) {
    this.definition = sensorToolOf(tool);
    const isCoverage = this.definition.kind === 'coverage';
    const follows = (name: string): boolean =>
      isCoverage ? HOLDS_COVERAGE.test(name) : !/plugin(?!s)|^(node:|eslint$|eslint\/|globals$)/.test(name);
    const isUnread = this.definition.kind === 'other' || !(this.definition.keys || OWN_READERS.has(tool));
    this.loader = new Loader(tree, follows, isUnread);
  }

  contextOf(path: string, from = this.scope): Context {
    const base = this.definition.pathsFromFile ? folderOf(path) : from;
    const context: Context = {
      tool: this.tool,
      scope: this.scope,
      base,
      extend: (one) => this.extend(context, path, one),
    };
    return context;
  }

  /** Undefined if the file has no section for this tool. */
  read(path: string, from?: string): Layer | undefined {
    return this.loader.within(path, () => {
      const content = this.loader.open(path);
      const { files } = this.definition;
      const isElsewhere = !Object.keys(files ?? {}).some((glob) => matchesGlob(nameOf(path), glob));
      const section = isElsewhere ? this.guessSection(content) : sectionOf(files, path, content);
      return section && this.readSection(this.contextOf(path, from), path, section);
    });
  }

  /** For a file of any name, which a flag or `extends` points at. */
  private guessSection(content: Field): Field {
    const names = Object.values(this.definition.files ?? {})
      .flat()
      .filter(Boolean);
    return names.map((name) => content.section(name)).find(({ isObject }) => isObject) ?? content;
  }

  private readSection(context: Context, path: string, section: Field): Layer {
    const own = OWN_READERS.get(this.tool);
    if (own) return own(context, section, this.loader);
    if (this.tool === 'eslint') return this.readEslint(context, path, section);
    const reader = new LayerReader(context);
    if (this.tool === 'phpstan' && /baseline/.test(nameOf(path))) {
      const entries = section.get('parameters', 'ignoreErrors').items();
      const count = entries.reduce((sum, entry) => sum + (Number(entry.get('count').value) || 1), 0);
      return reader.tolerate(count, section).layer;
    }
    for (const config of configsIn(section)) reader.read(config);
    const { ignoreFile } = this.definition;
    if (ignoreFile && folderOf(path) === this.scope) this.readIgnoreFile(reader, fileIn(this.scope, ignoreFile));
    return reader.layer;
  }

  private readEslint(context: Context, path: string, config: Field): Layer {
    const isLegacy = config.isObject && !config.get('files').exists && !/^eslint\.config\./.test(nameOf(path));
    if (!isLegacy) return overlay(this.tool, readFlatConfig(context, config), this.suppressions(context));
    const reader = new LayerReader(context).read(config);
    if (folderOf(path) !== context.base || !(LEGACY_ESLINT.includes(nameOf(path)) || nameOf(path) === 'package.json'))
      return reader.layer;

    this.readIgnoreFile(reader, fileIn(context.base, '.eslintignore'));
    const [outer] =
      config.get('root').value === true || !context.base
        ? []
        : this.loader.above(folderOf(context.base), LEGACY_ESLINT);
    return overlay(this.tool, (outer && this.read(outer, folderOf(outer))) || emptyLayer(), reader.layer);
  }

  private readIgnoreFile(reader: LayerReader, path: string): void {
    if (this.loader.tree.has(path)) this.loader.files.add(path);
    for (const [index, line] of (this.loader.tree.text(path) ?? '').split('\n').entries()) {
      if (!line.startsWith('#')) reader.exclude(Field.at([line], { path, line: index + 1 }), 'gitignore');
    }
  }

  /** What `eslint --suppress-all` wrote: a count for each file and rule. */
  private suppressions(context: Context): Layer {
    const file = this.loader.open(fileIn(context.base, 'eslint-suppressions.json'));
    const rules = file.entries().flatMap(([, inFile]) => inFile.entries());
    const count = rules.reduce((sum, [, rule]) => sum + (numberOf(rule.get('count')) ?? 0), 0);
    return new LayerReader(context).tolerate(count, file).layer;
  }

  private extend(context: Context, path: string, reference: Field): Layer {
    const { tool, loader } = this;
    const { value } = reference;
    if (reference.isObject) return new LayerReader(context).read(reference).layer;
    const name = reference.text?.replace(/^.*node_modules\//, '') ?? (isOpaque(value) ? value.from?.module : undefined);
    if (name === undefined) return { ...emptyLayer(), computed: [`*${isOpaque(value) ? value.name : ''}`] };
    if (name === '//') {
      const root = loader.above(folderOf(path), ['biome.json', 'biome.jsonc']).at(-1);
      return (root && this.read(root, folderOf(root))) || emptyLayer();
    }
    const isJavaScriptTool = /script$|web|css/.test(this.definition.language);
    const isPath = name.startsWith('.') || (!isJavaScriptTool && !/^(\w+:|%)/.test(name));
    const names = isPath ? [`./${name}`] : tool === 'eslint' ? [name, ...shareableNames(name)] : [name, `./${name}`];
    const kind = tool === 'typescript' ? 'tsconfig' : 'code';
    const file = names.map((one) => resolveModule(loader.tree, folderOf(path), one, kind)).find(Boolean);
    if (file) return this.read(file, context.base) ?? emptyLayer();

    const missing = isPath ? resolvePath(folderOf(path), name) : undefined;
    const isBuilt = missing
      ?.split('/')
      .slice(0, -1)
      .some((part) => part.startsWith('.') || GENERATED_FOLDERS.has(part));
    if (isPath && !isBuilt) {
      if (missing) loader.files.add(missing);
      return emptyLayer();
    }
    const preset = tool === 'eslint' ? presetName(name) : `${PRESET}${name.replace(/^(\.+\/)+/, '')}`;
    return new LayerReader(context).set(preset, this.definition.error ?? 1, reference).layer;
  }
}

/** The packages that a legacy `extends` may mean. */
function shareableNames(name: string): string[] {
  const [, scope, rest = ''] = /^(@[^/]+)\/?(.*)$/.exec(name) ?? [];
  return [scope ? `${scope}/eslint-config${rest && `-${rest}`}` : `eslint-config-${name}`];
}

/** What a tool does in a folder that has no config for it. */
export function unconfigured(tool: string, path: string, scope: string, edition?: string): Sensor {
  const settings = Object.fromEntries([
    ...Object.entries(sensorToolOf(tool).starts ?? {}).map(([facet, level]) => [
      facet,
      { level, path, isDefault: true },
    ]),
    ...defaultRulesOf(tool, edition).map(([facet, level]) => [facet, { level, path, isDefault: true }]),
  ]);
  return { tool, path, scope, files: [], edition, settings, overrides: [] };
}

/** A reference names a config or its folder. Unlike the other keys, `references` is not inherited. */
function referencesIn({ tree }: Loader, path: string, content: Field): string[] {
  return content
    .get('references')
    .items()
    .flatMap((item) => resolveModule(tree, folderOf(path), `./${item.get('path').text}`, 'tsconfig') ?? []);
}

/** The sensor that a file sets up for a tool; null if it says nothing of that tool. */
export const readSensor = derived('sensor', (tree, tool: string, path: string, scope: string): Sensor | null => {
  if (nameOf(path).startsWith('vite.') && !regexOf(sensorToolOf(tool).inVite ?? '').test(tree.text(path) ?? ''))
    return null;
  const reader = new ConfigReader(tree, tool, scope);
  const layer = reader.read(path);
  const { problem, files } = reader.loader;
  if (!layer && !problem) return null;
  const content = reader.loader.open(path);
  // A config that chooses its own rules does not depend on the version, whose lockfile changes often.
  const isSelfContained = layer?.settings.ALL !== undefined;
  const isLegacyEslint = tool === 'eslint' && /^(\.eslintrc|package\.json)/.test(nameOf(path));
  const stated = isLegacyEslint ? '8' : statedVersion(content);
  const edition = isSelfContained ? undefined : editionOf(tree, tool, folderOf(path), stated);
  const start = unconfigured(tool, tree.realPath(path), scope, edition);
  const references = tool === 'typescript' ? referencesIn(reader.loader, path, content) : undefined;
  return {
    ...start,
    ...withListed(overlay(tool, start, layer ?? emptyLayer())),
    files: [...files],
    references,
    problem,
  };
});

/** The same for the flags that a file adds to every run, such as pytest's `addopts`. */
export const readStandingFlags = derived('standing-flags', (tree, tool: string, path: string): Sensor | null => {
  const reader = new ConfigReader(tree, tool, folderOf(path));
  const flags = sectionOf(sensorToolOf(tool).standingFlags, path, reader.loader.open(path));
  if (!flags) return null;
  const args = flags.texts().flatMap((text) => text.replace(/["']/g, '').split(/\s+/));
  return {
    ...unconfigured(tool, path, folderOf(path)),
    ...readFlags(reader.contextOf(path), args, flags.at).layer,
    files: [path],
  };
});
