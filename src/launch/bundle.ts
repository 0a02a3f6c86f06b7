import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCacheBytes, writeCacheBytes } from '../files/cache.ts';

/** A run this slow compiled code that the cache lacked, or is too long for saving it again to be noticed. */
const SLOW_RUN_MS = 200;

/** A bundle asks for the bundle of a library as "./lib-NAME.cjs". */
const requireFor =
  (command: string) =>
  (id: string): unknown =>
    id.startsWith('./') ? loadBundle(id.slice(2, -'.cjs'.length), command) : require(id);

/** Loads one of the bundles beside this one, with V8's compiled code from an earlier run of the same command. */
export function loadBundle<Exports>(name: string, command: string): Exports {
  const filename = join(__dirname, `${name}.cjs`);
  const cacheFile = join(__dirname, 'compiled', `${name}-${command}-${process.version}-${process.arch}`);
  const cachedData = readCacheBytes(cacheFile);
  const source = `(function (module, exports, require, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  process.once('exit', () => {
    const stale = !cachedData || script.cachedDataRejected || process.uptime() * 1000 > SLOW_RUN_MS;
    if (stale) writeCacheBytes(cacheFile, script.createCachedData());
  });
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, requireFor(command), __dirname);
  return module.exports as Exports;
}
