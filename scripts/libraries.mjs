// Most runs use few of the large libraries, so each is a bundle of its own, loaded when one of its exports is used.
const LIBRARIES = [
  '@actions/expressions',
  '@babel/parser',
  '@lezer/python',
  '@rgrove/parse-xml',
  'jsonc-parser',
  'micromatch',
  'simple-git',
  'smol-toml',
  'unbash',
  'yaml',
];

const bundleName = (library) => `lib-${library.replace('@', '').replace('/', '-')}`;

export const libraryEntries = Object.fromEntries(LIBRARIES.map((library) => [bundleName(library), library]));

async function standIn(library) {
  const exported = await import(library);
  const names = [...Object.keys(exported), ...Object.keys(exported.default ?? {})];
  // esbuild reads an import from a CommonJS module at each use, so getters are enough to delay the loading.
  return `let loaded;
    for (const name of ${JSON.stringify([...new Set(names)])}) {
      const get = () => (loaded ??= require('./${bundleName(library)}.cjs'))[name];
      Object.defineProperty(exports, name, { enumerable: true, get });
    }`;
}

export const loadedOnFirstUse = {
  name: 'libraries',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: new RegExp(`^(${LIBRARIES.join('|')})$`) }, ({ path }) => ({ path, namespace: 'library' }));
    onResolve({ filter: /^\.\/lib-/, namespace: 'library' }, () => ({ external: true }));
    onLoad({ filter: /./, namespace: 'library' }, async ({ path }) => ({ contents: await standIn(path) }));
  },
};
