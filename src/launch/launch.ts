// The first code to run, kept small: most commits end here, before the main bundle is read.
import { messageOf } from '../base/errors.ts';
import { loadBundle, type Profile } from './bundle.ts';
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

function profileOf([command, hook]: string[]): Profile {
  if (command === 'check' || hook === 'pre-commit') return 'check';
  return command === 'agent' || command === 'score' ? command : 'other';
}

async function launch(args: string[]): Promise<number> {
  const shortCut = args.join(' ') === 'hook pre-commit' ? tryShortCut() : undefined;
  if (shortCut?.isOrdinary) return 0;
  const profile = profileOf(args);
  if (profile === 'check') skipOptimiser();
  const main = (all: string[]): Promise<number> => loadBundle<Bundle>('main', profile).main(all, shortCut?.staged);
  return profile === 'agent' ? loadBundle<typeof import('./gate.ts')>('gate', profile).agent(args, main) : main(args);
}

// Should the event loop run dry before a verdict, that must not read as a pass.
process.exitCode = 2;
launch(process.argv.slice(2)).then(
  (status) => {
    process.exitCode = status;
  },
  (error) => console.error(`✖ harness-guard could not run: ${messageOf(error)}\n  Fix: install harness-guard again.`),
);
