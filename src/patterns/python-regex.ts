import { lineSearch } from './line-search.ts';

/** Python's `re.search`. It answers undefined where the pattern does not compile, or is too costly to try. */
export function pythonSearch(pattern: string): (text: string) => boolean | undefined {
  // Python's flags stand inside the pattern, and its verbose mode allows spaces and comments.
  const [marker = '', modes = ''] = /\(\?([a-z]+)\)/.exec(pattern) ?? [];
  const source = pattern.replace(marker, '').replaceAll('(?P<', '(?<').replaceAll('\\A', '^').replaceAll('\\Z', '$');
  const bare = modes.includes('x') ? source.replace(/(\\.|\[[^\]]*\])|#.*|\s/g, '$1') : source;
  try {
    if (!modes.includes('i')) return lineSearch(bare);
    const search = lineSearch(bare.replace(/\\.|[A-Z]/g, (text) => (text.length > 1 ? text : text.toLowerCase())));
    return (text) => search(text.toLowerCase());
  } catch {
    return () => undefined;
  }
}
