// A run uses a small part of the code, and starting every module would take longer than the work itself. So each use of
// an imported name becomes a `require` in place, and a module starts when it is first used.
import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parse } from '@babel/parser';
import { transform } from 'esbuild';

const PLACEHOLDER = /__required(\d+)__/g;

/** The name that each import binds, what it is taken from, and the property to read there. */
function bindingsOf({ source, specifiers }) {
  const whole = `require(${JSON.stringify(source.value)})`;
  return specifiers.map(({ type, local, imported }) => ({
    name: local.name,
    from: type === 'ImportDefaultSpecifier' ? `((module) => module.default ?? module)(${whole})` : whole,
    property: imported ? `.${imported.name}` : '',
  }));
}

async function withInlineRequires(path, asCommonJs) {
  const isLazy = (source) => asCommonJs || !source.startsWith('.');
  // In this format esbuild drops the types, and gathers all exports in one last statement.
  const { code } = await transform(await readFile(path, 'utf8'), { loader: 'ts', format: 'esm', sourcefile: path });
  const statements = parse(code, { sourceType: 'module' }).program.body;
  const imports = statements.filter(({ type, source }) => type === 'ImportDeclaration' && isLazy(source.value));
  const exports = asCommonJs ? statements.filter(({ type }) => type === 'ExportNamedDeclaration') : [];
  const rest = statements.filter((statement) => !imports.includes(statement) && !exports.includes(statement));
  const fields = exports.flatMap(({ specifiers }) =>
    specifiers.map((one) => `${one.exported.name}: ${one.local.name}`),
  );
  const body = rest.map(({ start, end }) => code.slice(start, end));
  if (asCommonJs) body.push(`module.exports = { ${fields.join(', ')} };`);

  const bindings = imports.flatMap(bindingsOf);
  const sources = [...new Set(bindings.map(({ from }) => from))];
  // `define` knows which names are shadowed, but takes nothing other than a dotted name.
  const define = Object.fromEntries(
    bindings.map(({ name, from, property }) => [name, `__required${sources.indexOf(from)}__${property}`]),
  );
  const defined = await transform(body.join('\n'), { define });
  const slots = sources.map((_, index) => `var __module${index};`).join('');
  return slots + defined.code.replace(PLACEHOLDER, (_, index) => `(__module${index} ??= ${sources[index]})`);
}

/**
 * An esbuild plugin. Packages and Node's modules always start late.
 * @param modules Source files that do too, which keeps esbuild from dropping their unused exports. Each notes its start
 * for src/launch/bundle.ts, under its place in this list.
 */
export const inlineRequires = (modules) => ({
  name: 'inline requires',
  setup({ onResolve, onLoad }) {
    const paths = modules?.map((file) => resolve(file));
    // Left to esbuild, the "type" in package.json would make each an ES module again.
    onResolve({ filter: /\.ts$/ }, ({ path, resolveDir }) => ({ path: resolve(resolveDir, path) }));
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const code = await withInlineRequires(path, paths !== undefined);
      return { contents: paths ? `__started[${paths.indexOf(path)}] = 1;${code}` : code };
    });
  },
});
