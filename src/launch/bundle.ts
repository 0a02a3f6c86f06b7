import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCacheBytes, writeCacheBytes } from '../base/cache.ts';

/** A run this slow has probably compiled code that the cache lacked, so it saves the cache again, up to a few times. */
const SLOW_RUN_MS = 150;
const MAX_SAVES = 4;
/** The count of saves comes first, in enough bytes to keep V8's data aligned. */
const COUNT_BYTES = 8;

/** A bundle asks for the bundle of a library as "./lib-NAME.cjs". */
const requireFor =
  (command: string) =>
  (id: string): unknown =>
    id.startsWith('./') ? loadBundle(id.slice(2, -'.cjs'.length), command) : require(id);

/** Loads one of the bundles beside this one, with V8's compiled code from an earlier run of the same command. */
export function loadBundle<Exports>(name: string, command: string): Exports {
  const filename = join(__dirname, `${name}.cjs`);
  const cacheFile = join(__dirname, 'compiled', `${name}-${command}-${process.version}-${process.arch}`);
  const stored = readCacheBytes(cacheFile);
  // The build makes each bundle one function in ASCII, which is the cheapest text to read.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: stored?.subarray(COUNT_BYTES) });
  process.once('exit', () => {
    const saves = script.cachedDataRejected ? 0 : (stored?.[0] ?? 0);
    if (saves > 0 && (saves >= MAX_SAVES || process.uptime() * 1000 < SLOW_RUN_MS)) return;
    writeCacheBytes(cacheFile, Buffer.concat([Buffer.alloc(COUNT_BYTES, saves + 1), script.createCachedData()]));
  });
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, requireFor(command), __dirname);
  return module.exports as Exports;
}
