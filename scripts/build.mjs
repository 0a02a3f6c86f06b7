// Bundles src/ into dist/, which runs without node_modules.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { constants, policyModule } from './compile.mjs';
import { inlineRequires } from './inline-requires.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const sources = ['src', 'policies']
  .flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll(path.sep, '/')}`),
  )
  .filter((file) => fs.statSync(file).isFile());
const hash = createHash('sha256');
const tools = ['scripts/build.mjs', 'scripts/inline-requires.mjs', 'package.json', 'package-lock.json'];
for (const file of [...sources.sort(), ...tools]) hash.update(fs.readFileSync(file));

const policies = {
  name: 'policies',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.yml$/ }, (file) => ({
      contents: policyModule(fs.readFileSync(file.path, 'utf8'), file.suffix),
    })),
};

/** Most runs use few of the large libraries, so each is a bundle of its own. */
const LIBRARIES = [
  '@actions/expressions',
  '@babel/parser',
  '@lezer/python',
  '@rgrove/parse-xml',
  'jsonc-parser',
  'micromatch',
  'ora',
  'simple-git',
  'smol-toml',
  'unbash',
  'valibot',
  'yaml',
];
const bundleOf = (library) => `lib-${library.replace('@', '').replace('/', '-')}`;
const libraries = {
  name: 'libraries',
  setup: ({ onResolve }) =>
    onResolve({ filter: /^[^.]/ }, ({ path }) =>
      LIBRARIES.includes(path) ? { path: `./${bundleOf(path)}.cjs`, external: true } : undefined,
    ),
};

/** The cache names readers whose modules may not have started. This gives a way to start each. */
const readerModules = {
  name: 'reader modules',
  setup: ({ onLoad }) =>
    onLoad({ filter: /reader-modules\.ts$/ }, () => {
      const starts = sources.flatMap((file) =>
        [...fs.readFileSync(file, 'utf8').matchAll(/\bderived\(\s*('.+?')/g)].map(
          ([, name]) => `${name}: () => require('../../${file}')`,
        ),
      );
      return { contents: `exports.READER_MODULES = { ${starts.join(', ')} };` };
    }),
};

fs.rmSync('dist', { recursive: true, force: true });
const options = {
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  minify: !process.argv.includes('--readable'),
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  legalComments: 'none',
  define: { ...constants(hash.digest('hex').slice(0, 16)), MODULE_COUNT: `${sources.length}` },
  metafile: true,
  logLevel: 'warning',
};
const small = { launch: 'src/launch/launch.ts', index: 'src/launch/index.ts', gate: 'src/launch/gate.ts' };
// The sources are ES modules, and are tested as such. esbuild no longer sees that once their imports are inlined.
const own = { ...options, banner: { js: '"use strict";' } };
const results = await Promise.all([
  build({ ...own, entryPoints: small, plugins: [policies, libraries, inlineRequires()] }),
  build({
    ...own,
    entryPoints: { main: 'src/cli/main.ts' },
    plugins: [policies, libraries, readerModules, inlineRequires(sources)],
  }),
  build({ ...options, entryPoints: Object.fromEntries(LIBRARIES.map((library) => [bundleOf(library), library])) }),
]);
// Into the form that src/launch/bundle.ts loads.
for (const file of fs.readdirSync('dist').filter((name) => !['launch.cjs', 'index.cjs'].includes(name))) {
  const code = fs.readFileSync(path.join('dist', file), 'utf8');
  // esbuild leaves other characters only in regular expressions.
  const ascii = code.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  fs.writeFileSync(path.join('dist', file), `(function (module, exports, require, __dirname, __started) {${ascii}\n})`);
}
fs.copyFileSync('src/report/public-types.ts', 'dist/index.d.cts');
// The runner compares it with the repository's pin, without starting Node.
fs.writeFileSync('dist/version.txt', `${JSON.parse(options.define.VERSION)}\n`);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));

const packageFolder = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [];
const notices = [...new Set(inputs.flatMap(packageFolder))].sort().map((folder) => {
  const { name, version, license } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const texts = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map((file) => fs.readFileSync(path.join(folder, file), 'utf8'))];
});
fs.writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.map((notice) => notice.join('\n\n')).join('\n\n---\n\n'));
