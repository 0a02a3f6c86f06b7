import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readCacheBytes, writeCacheBytes } from '../base/cache.ts';

/**
 * Commands that share V8's compiled code. It holds only under the same V8 flags, and loading it takes time, so the
 * commands that people wait for keep their own. A run with no cache of the repository compiles every reader, which the
 * others would load for nothing.
 */
export type Profile = 'check' | 'score' | 'uncached' | 'agent' | 'history' | 'other';

/** A cache starts with a byte for each module that it has seen start. V8's data after those must stay aligned. */
const MODULE_BYTES = Math.ceil(MODULE_COUNT / 8) * 8;

interface Loaded {
  /** Whether this run has compiled code that the cache lacks. */
  hasLearnt(): boolean;
  save(): void;
}

const loaded: Loaded[] = [];

/** All of them, since a module that is new to one bundle calls functions that are new to the others. */
function saveIfLearnt(): void {
  // "uninstall" may have removed this copy of the guard.
  if (loaded.some(({ hasLearnt }) => hasLearnt()) && existsSync(__filename)) for (const { save } of loaded) save();
}

/** `require` is slow even for a module that is loaded, and each source file asks for its own. */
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
  // The build makes each bundle one function in ASCII, which is the cheapest text to read.
  const script = new Script(readFileSync(filename, 'latin1'), { filename, cachedData: stored?.subarray(MODULE_BYTES) });
  const seen = script.cachedDataRejected ? undefined : stored?.subarray(0, MODULE_BYTES);
  const started = seen ? Buffer.from(seen) : Buffer.alloc(MODULE_BYTES);
  if (loaded.length === 0) process.once('exit', saveIfLearnt);
  loaded.push({
    hasLearnt: () => !seen?.equals(started),
    save: () => writeCacheBytes(cacheFile, Buffer.concat([started, script.createCachedData()])),
  });
  const module = { exports: {} };
  script.runInThisContext()(module, module.exports, requireFor(profile), __dirname, started);
  return module.exports as Exports;
}
