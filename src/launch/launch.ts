// The first code to run, kept small: most commits end here, before the main bundle is read.
import { messageOf } from '../base/errors.ts';
import { loadBundle } from './bundle.ts';
import { tryShortCut } from './ordinary-commit.ts';

type Bundle = typeof import('../cli/main.ts');

/**
 * V8's optimiser costs a run of a second or less more than it gains. Node's own modules are loaded first, since their
 * compiled code holds only under the flags that Node started with.
 */
function skipOptimiser(): void {
  // Bun has no V8.
  if (process.versions.bun) return;
  for (const name of ['node:child_process', 'node:os', 'node:tty']) require(name);
  (require('node:v8') as typeof import('node:v8')).setFlagsFromString('--no-turbofan');
}

async function launch(args: string[]): Promise<number> {
  const shortCut = args.join(' ') === 'hook pre-commit' ? tryShortCut() : undefined;
  if (shortCut?.isOrdinary) return 0;
  const [command = ''] = args;
  if (args[1] === 'pre-commit' || command === 'check') skipOptimiser();
  const main = (all: string[]): Promise<number> =>
    loadBundle<Bundle>('main', /^[a-z]{1,9}$/.test(command) ? command : 'other').main(all, shortCut?.staged);
  return command === 'agent' ? loadBundle<typeof import('./gate.ts')>('gate', command).agent(args, main) : main(args);
}

// Should the event loop run dry before a verdict, that must not read as a pass.
process.exitCode = 2;
launch(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error) => console.error(`✖ harness-guard could not run: ${messageOf(error)}\n  Fix: install harness-guard again.`),
);
