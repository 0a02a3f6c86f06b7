// A crate's lint levels are spread over five places. https://doc.rust-lang.org/clippy/configuration.html

import { fileIn } from '../../../base/paths.ts';
import { lineAt } from '../../../formats/document.ts';
import { tokensOf } from '../../../formats/tokens.ts';
import { wordsOf } from '../../../shell/words.ts';
import { Field } from '../field.ts';
import { readFlags } from '../flags.ts';
import { type Context, LayerReader } from '../keys.ts';
import { stacked } from '../layers.ts';
import type { Loader } from '../loader.ts';
import type { Layer } from '../sensor.ts';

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
  const { scope } = context;
  const read = (field: Field, names: string[] = []): Layer => new LayerReader(context).read(field, names).layer;

  const inherits = manifest.get('lints', 'workspace').value === true;
  const workspaces = inherits
    ? loader.above(scope, ['Cargo.toml']).map((path) => loader.open(path).get('workspace'))
    : [];
  const lints = (workspaces.find(({ exists }) => exists) ?? manifest).get('lints');
  const config = loader.nearest(scope, ['.cargo/config.toml']);
  const targets = [
    config.get('build'),
    ...config
      .get('target')
      .entries()
      .map(([, target]) => target),
  ];
  const rustflags = targets.map((one) => one.get('rustflags'));
  const roots = ['src/main.rs', manifest.get('lib', 'path').text ?? 'src/lib.rs'].map((name) => fileIn(scope, name));
  return stacked(context.tool, [
    read(lints, ['lints']),
    read(loader.nearest(scope, ['.clippy.toml', 'clippy.toml'])),
    ...rustflags.map((flags) => readFlags(context, wordsOf(flags.texts().join(' ')), flags.at).layer),
    ...rustflags.map((flags) => read(flags, ['rustflags'])),
    ...roots.flatMap((path) => readAttributes(loader, context, path)),
  ]);
}
