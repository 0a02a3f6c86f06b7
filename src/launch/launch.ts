// The first code to run, kept small: most commits end here, before the main bundle is read.
import { isCached } from '../base/cache.ts';
import { messageOf } from '../base/errors.ts';
import { commonDirOf, presumedGitDir, storeIn } from '../base/guard-paths.ts';
import { loadBundle, type Profile } from './bundle.ts';
import { tryShortCut } from './ordinary-commit.ts';

type Bundle = typeof import('../cli/main.ts');

/** Another release of V8 may not know a flag, and would say so at every commit. */
const NEWEST_TRIED_V8 = 14;

/** V8's optimiser costs a run of a second or less more than it gains, and so does a heap that grows in small steps. */
const FOR_A_SHORT_RUN = '--no-turbofan --semi-space-growth-factor=16';
/**
 * Trades a little time for memory. By default the heap grows to four times what is in use, the space for new objects
 * doubles, and the optimiser takes much memory to inline calls.
 */
const FOR_A_LONG_RUN = '--heap-growing-percent=25 --semi-space-growth-factor=1 --no-turbo-inlining';

/** Node's own modules are loaded first, since their compiled code holds only under the flags that Node started with. */
function tune(flags: string): void {
  // Bun has no V8, though it names a version.
  if (process.versions.bun || Number.parseInt(process.versions.v8, 10) > NEWEST_TRIED_V8) return;
  for (const name of ['node:child_process', 'node:crypto', 'node:os', 'node:tty']) require(name);
  (require('node:v8') as typeof import('node:v8')).setFlagsFromString(flags);
}

function profileOf([command, hook]: string[]): Profile {
  if (command === 'agent' || command === 'history') return command;
  if (command !== 'score' && command !== 'check' && hook !== 'pre-commit') return 'other';
  if (!isCached(storeIn(commonDirOf(presumedGitDir())))) return 'uncached';
  return command === 'score' ? command : 'check';
}

async function launch(args: string[]): Promise<number> {
  const shortCut = args.join(' ') === 'hook pre-commit' ? tryShortCut() : undefined;
  // Nothing was printed, and exiting now skips Node's tidying up.
  if (shortCut?.isOrdinary) process.exit(0);
  const profile = profileOf(args);
  if (profile === 'check' || profile === 'uncached') tune(FOR_A_SHORT_RUN);
  if (profile === 'history') tune(FOR_A_LONG_RUN);
  const main = (all: string[]): Promise<number> => loadBundle<Bundle>('main', profile).main(all, shortCut?.staged);
  return profile === 'agent' ? loadBundle<typeof import('./gate.ts')>('gate', profile).agent(args, main) : main(args);
}

// Should the event loop run dry before a verdict, that must not read as a pass.
process.exitCode = 2;
// By then all output is written, and exiting skips the milliseconds in which Node frees its heap.
process.once('beforeExit', () => process.exit());
launch(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error) => console.error(`✖ harness-guard could not run: ${messageOf(error)}\n  Fix: install harness-guard again.`),
);
