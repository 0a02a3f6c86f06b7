// Yarn's Plug'n'Play map reaches the archives of its global cache by paths relative to the project.
import { join, relative, resolve, sep } from 'node:path';

export const isPlugAndPlayMap = (name: string): boolean => /^\.pnp\.(cjs|data\.json)$/.test(name);

/** "__virtual__/NAME/3/rest" stands for "../../../rest", seen from .yarn. */
const LOCATION = /("packageLocation": ")(?:(\.\/\.yarn\/__virtual__\/[^/"]+)\/(\d+)\/)?([^"]+\.zip)\//g;

/** The map of the project in `from`, for a copy of it in `to`. Yarn never writes into an archive. */
export function movedPlugAndPlayMap(text: string, from: string, to: string): string {
  return text.replace(LOCATION, (whole, key: string, virtual: string | undefined, depth: string, path: string) => {
    const archive = virtual ? resolve(from, '.yarn', '../'.repeat(Number(depth)), path) : resolve(from, path);
    if (!relative(from, archive).startsWith('..')) return whole;
    const parts = relative(virtual ? join(to, '.yarn') : to, archive).split(sep);
    const down = parts.filter((part) => part !== '..');
    return `${key}${(virtual ? [virtual, parts.length - down.length, ...down] : parts).join('/')}/`;
  });
}
