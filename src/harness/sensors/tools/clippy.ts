// A crate's lint levels are spread over five places. https://doc.rust-lang.org/clippy/configuration.html

import { fileIn, foldersUpFrom } from '../../../base/paths.ts';
import { lineAt } from '../../../formats/document.ts';
import { tokensOf } from '../../../formats/tokens.ts';
import { Field } from '../field.ts';
import { readFlags } from '../flags.ts';
import { type Context, LayerReader } from '../keys.ts';
import { overlay } from '../layers.ts';
import type { Loader } from '../loader.ts';
import { emptyLayer, type Layer } from '../sensor.ts';

/** The `#![deny(a, b)]` and the like at the top of a crate. Those under `cfg_attr` hold only sometimes. */
function readAttributes(loader: Loader, context: Context, path: string): Layer[] {
  const text = loader.tree.text(path);
  if (!text?.includes('#![')) return [];
  loader.files.add(path);
  const attributes: { text: string; offset: number }[] = [];
  let depth = 0;
  for (const token of tokensOf(text, 'rust')) {
    if (depth === 0 && token.text === '#') attributes.push({ text: '', offset: token.offset });
    else if (depth === 0 && token.text !== '!' && token.text !== '[') break;
    depth += token.text === '[' ? 1 : token.text === ']' ? -1 : 0;
    const last = attributes.at(-1);
    if (last && token.kind !== 'string') last.text += token.text;
  }
  return attributes.map((attribute) => {
    const [, level = '', lints] = /^#!\[(allow|warn|deny|forbid)\((.*?)(?:,reason=)?,?\)\]$/.exec(attribute.text) ?? [];
    const field = Field.at(lints, { path, line: lineAt(text, attribute.offset) });
    return new LayerReader(context).read(field, [level === 'forbid' ? 'deny' : level]).layer;
  });
}

export function readClippy(context: Context, manifest: Field, loader: Loader): Layer {
  const above = (names: string[]): string[] =>
    foldersUpFrom(context.scope)
      .flatMap((folder) => names.map((name) => fileIn(folder, name)))
      .filter((path) => loader.tree.has(path));
  const nearest = (names: string[]): Field[] =>
    above(names)
      .slice(0, 1)
      .map((path) => loader.open(path));
  const read = (field: Field, names: string[] = []): Layer => new LayerReader(context).read(field, names).layer;

  const inherits = manifest.get('lints', 'workspace').value === true;
  const workspaces = inherits ? above(['Cargo.toml']).map((path) => loader.open(path).get('workspace')) : [];
  const lints = (workspaces.find(({ exists }) => exists) ?? manifest).get('lints');
  const rustflags = nearest(['.cargo/config.toml']).flatMap((config) =>
    [
      config.get('build'),
      ...config
        .get('target')
        .entries()
        .map(([, target]) => target),
    ].map((one) => one.get('rustflags')),
  );
  const roots = ['src/main.rs', manifest.get('lib', 'path').text ?? 'src/lib.rs'].map((name) =>
    fileIn(context.scope, name),
  );
  return [
    read(lints, ['lints']),
    ...nearest(['.clippy.toml', 'clippy.toml']).map((config) => read(config)),
    ...rustflags.map(
      (flags) =>
        readFlags(
          context,
          flags.words().flatMap(([word]) => word.split(/\s+/)),
          flags.at,
        ).layer,
    ),
    ...rustflags.map((flags) => read(flags, ['rustflags'])),
    ...roots.flatMap((path) => readAttributes(loader, context, path)),
  ].reduce((base, over) => overlay(context.tool, base, over), emptyLayer());
}
