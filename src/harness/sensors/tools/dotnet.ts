// A project's analyzers are set in its own file, in the Directory.Build.props above it, and in .editorconfig files.
// https://learn.microsoft.com/dotnet/fundamentals/code-analysis/configuration-options
import { folderOf } from '../../../base/paths.ts';
import { meaningsOf } from '../../../catalog/sensors.ts';
import { parseIni } from '../../../formats/ini.ts';
import { fieldsOf } from '../../../formats/values.ts';
import type { Element } from '../../../formats/xml.ts';
import { Field } from '../field.ts';
import { patternOf } from '../file-keys.ts';
import { type Context, LayerReader } from '../keys.ts';
import { restricted, stacked } from '../layers.ts';
import type { Loader } from '../loader.ts';
import type { Layer } from '../sensor.ts';
import { unreadValues } from '../unread.ts';

function readProject(context: Context, file: Field): Layer {
  const reader = new LayerReader(context);
  const computed: string[] = [];
  for (const group of (file.value as Element | undefined)?.children ?? []) {
    for (const element of group.children) {
      const { name, attributes, text } = element;
      const field = (value: unknown): Field => Field.at(value, { path: file.at.path, line: element.line });
      const [meaning] = group.name === 'PropertyGroup' ? meaningsOf(context.tool, [name]) : [];
      if (name.endsWith('PackageReference') && /Analyzer/.test(attributes.Include ?? ''))
        reader.set(`package:${attributes.Include}`, 1, field(''));
      if (!meaning) continue;
      if (group.attributes.Condition ?? attributes.Condition) {
        // Whether the condition holds is not known.
        computed.push(meaning.as ?? name);
        for (const value of unreadValues('', field(text.replaceAll(';', ',')), [name])) reader.set(...value);
      } else reader.read(field(text.replace(/\$\(\w+\)/g, '').replaceAll(';', ',')), [name]);
    }
  }
  return { ...reader.layer, computed };
}

/** Unlike Python's INI files, these have settings before the first section, and no continued lines. */
const parseEditorConfig = (text: string) =>
  parseIni(text.replace(/^[ \t]+|^(root|is_global|global_level) *=.*/gim, '').replace(/^/, '[**]\n'));

function readEditorConfig(loader: Loader, context: Context, path: string): Layer[] {
  const document = loader.tree.parse(path, parseEditorConfig);
  if (document) loader.files.add(path);
  return Object.entries(fieldsOf(document?.data)).map(([section, values]) => {
    const reader = new LayerReader(context);
    for (const [key, value] of Object.entries(fieldsOf(values))) {
      const field = Field.at(value, { path, line: (document?.lineOf([section, key]) ?? 2) - 1 });
      const [, rule, group = ''] =
        /^dotnet_(?:diagnostic\.(\w+)|analyzer_diagnostic\.?(.*?))\.severity$/.exec(key) ?? [];
      if (key.endsWith('.severity') && /^dotnet_(analyzer_)?diagnostic/.test(key))
        reader.read(field.holding(`${value}`.split(/[\s#;]/)[0]), [
          'severity',
          rule?.toUpperCase() ?? (group || 'all'),
        ]);
    }
    return restricted(reader.layer, [patternOf({ ...context, base: folderOf(path) }, section, 'gitignore')], []);
  });
}

export function readDotnet(context: Context, project: Field, loader: Loader): Layer {
  const above = (name: string): string[] => loader.above(context.scope, [name]);
  // Only the nearest Directory.Build.props is read by itself. It may import the one above it.
  const shared = above('Directory.Build.props').map((path) => loader.open(path));
  const importsMore = ({ value }: Field): boolean =>
    (value as Element | undefined)?.children.some(({ name }) => name === 'Import') ?? false;
  const last = shared.findIndex((file) => !importsMore(file));
  const files = [
    ...shared.slice(0, last === -1 ? undefined : last + 1).reverse(),
    project,
    loader.nearest(context.scope, ['Directory.Build.targets']),
  ];
  const configs = [...above('.globalconfig'), ...above('.editorconfig').reverse()];
  return stacked(context.tool, [
    ...files.map((file) => readProject(context, file)),
    ...configs.flatMap((path) => readEditorConfig(loader, context, path)),
  ]);
}
