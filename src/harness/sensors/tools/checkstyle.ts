// A config is a tree of modules, which inherit their severity. https://checkstyle.org/config.html
import { fileIn, folderOf } from '../../../base/paths.ts';
import { CHECKED, LIMIT } from '../../../catalog/facets.ts';
import { type Element, elementsAt } from '../../../formats/xml.ts';
import { Field } from '../field.ts';
import { patternOf } from '../file-keys.ts';
import { type Context, ceilingOf, LayerReader } from '../keys.ts';
import type { Loader } from '../loader.ts';
import type { Layer } from '../sensor.ts';
import { unreadValues } from '../unread.ts';

const LEVELS: Record<string, number> = { ignore: 0, info: 0.5, warning: 1, error: 2 };
const CONTAINERS = /^(Checker|TreeWalker)$/;
const FILTERS = /Filter$|Holder$/;

export function readCheckstyle(context: Context, root: Field, loader: Loader): Layer {
  const reader = new LayerReader(context);
  const fieldAt = (value: unknown, element: Element, { path } = root.at): Field =>
    Field.at(value, { path, line: element.line });

  /** An entry with no more than files and checks turns those off. Any other hides only some reports. */
  function suppress({ files = '.', checks = '', ...rest }: Element['attributes'], field: Field): void {
    const names = /^(\.[*+]?)?$/.test(checks) ? [CHECKED] : checks.replace(/[()^$]/g, '').split('|');
    if (Object.keys(rest)[0] || names.some((name) => /\W/.test(name)))
      reader.read(field.holding({ suppress: JSON.stringify({ files, checks, ...rest }) }));
    else
      reader.setIn(
        [patternOf(context, files, 'regex')],
        names.map((name) => [name, 0]),
        field,
      );
  }

  function readModule(module: Element, inherited: number): void {
    const name = module.attributes.name ?? '';
    const properties = Object.fromEntries(
      elementsAt(module, 'property').map(({ attributes }) => [attributes.name, attributes.value]),
    );
    const { severity = '', max, ...options } = properties;
    const level = Object.hasOwn(LEVELS, severity) ? (LEVELS[severity] ?? inherited) : inherited;
    const field = fieldAt(options, module);
    if (name === 'SuppressionFilter') {
      // The path is usually built from a property, and the file lies beside the config.
      const file = loader.open(fileIn(folderOf(root.at.path), `${options.file}`.split('/').at(-1) ?? ''));
      for (const entry of elementsAt(file.value as Element | undefined, 'suppress'))
        suppress(entry.attributes, fieldAt('', entry, file.at));
    } else if (name === 'BeforeExecutionExclusionFileFilter') suppress({ files: options.fileNamePattern }, field);
    else if (name === 'SuppressionSingleFilter') suppress(options, field);
    else if (FILTERS.test(name)) reader.read(field.holding({ suppress: [name, ...Object.values(options)] }));
    else if (!CONTAINERS.test(name)) {
      reader.set(name, level, field);
      if (/^\d+$/.test(max ?? '')) reader.set(`${name}${LIMIT}`, ceilingOf(Number(max)), field);
      for (const value of unreadValues(name, field, [])) reader.set(...value);
    }
    for (const child of elementsAt(module, 'module')) readModule(child, level);
  }

  if (root.exists) readModule(root.value as Element, 2);
  return reader.layer;
}
