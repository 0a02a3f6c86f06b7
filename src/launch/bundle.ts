import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCacheBytes, writeCacheBytes } from '../base/cache.ts';

/**
 * Commands that share V8's compiled code. It holds only under the same V8 flags, and loading it takes time, so the
 * commands that people wait for keep their own. A run with no cache of the repository compiles every reader, which the
 * others would load for nothing.
 */
export type Profile = 'check' | 'score' | 'uncached' | 'agent' | 'history' | 'other';

/**
 * A run this slow, or the first to need some bundle, has probably compiled code that the caches lacked. It saves them
 * again, up to a few times.
 */
const SLOW_RUN_MS = 150;
const MAX_SAVES = 6;
/** The count of saves comes first, in enough bytes to keep V8's data aligned. */
const COUNT_BYTES = 8;

let lackedCache = false;

const exitTasks: (() => void)[] = [];

/** With one listener, since Node prints a warning from the eleventh on. */
function atExit(task: () => void): void {
  if (exitTasks.push(task) > 1) return;
  process.once('exit', () => {
    for (const run of exitTasks) run();
  });
}

/** A bundle asks for one of Node's modules once for each of its source files, and `require` is slow even then. */
const required = new Map<string, unknown>();

/** A bundle asks for the bundle of a library as "./lib-NAME.cjs". */
const requireFor =
  (profile: Profile) =>
  (id: string): unknown => {
    if (!required.has(id))
      required.set(id, id.startsWith('./') ? loadBundle(id.slice(2, -'.cjs'.length), profile) : require(id));
    return required.get(id);
  };

/** Loads one of the bundles beside this one, with V8's compiled code from an earlier run. */
export function loadBundle<Exports>(name: string, profile: Profile): Exports {
  const filename = join(__dirname, `${name}.cjs`);
  const cacheFile = join(__dirname, 'compiled', `${name}-${profile}-${process.version}-${process.arch}`);
  const stored = readCacheBytes(cacheFile);
  lackedCache ||= !stored;
  // The build makes each bundle one function in ASCII, which is the cheapest text to read.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: stored?.subarray(COUNT_BYTES) });
  atExit(() => {
    const saves = script.cachedDataRejected ? 0 : (stored?.[0] ?? 0);
    const hasLearnt = saves === 0 || lackedCache || process.uptime() * 1000 >= SLOW_RUN_MS;
    if (saves >= MAX_SAVES || !hasLearnt) return;
    writeCacheBytes(cacheFile, Buffer.concat([Buffer.alloc(COUNT_BYTES, saves + 1), script.createCachedData()]));
  });
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, requireFor(profile), __dirname);
  return module.exports as Exports;
}
