import { type SpawnOptions, spawn } from 'node:child_process';
import { shellCall } from '../git/shell.ts';
import type { VerifyStep } from '../harness/config/model.ts';
import { END_WITH_GUARD, endGroup, endTree } from './process-tree.ts';

export interface StepResult {
  name: string;
  /** remembered: it passed on this content before. unaffected: none of its paths changed. blocked: a step that it needs failed. */
  outcome: 'passed' | 'failed' | 'timed out' | 'interrupted' | 'blocked' | 'remembered' | 'unaffected' | 'skipped';
  run: string;
  seconds: number;
  /** The end of what it printed. */
  output: string;
}

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Turns the working tree's paths in a command into the checkout's. */
  relocate?(command: string): string;
}

const MAX_OUTPUT = 64 * 1024;
const GRACE_MS = 1000;
/** For the last output to pass through a pipe that something left running holds open. */
const DRAIN_MS = 200;

export const isFailure = ({ outcome }: Pick<StepResult, 'outcome'>): boolean =>
  ['failed', 'timed out', 'interrupted', 'blocked'].includes(outcome);

/**
 * Node's pipes are sockets, and Linux cannot open one as /dev/stderr. So there the step writes into a real pipe, and
 * its status, which a pipeline would lose, comes on a descriptor of its own.
 */
const THROUGH_PIPE = '{ sh -ec "$1" 2>&1 3>&- && echo passed >&3 || echo failed >&3; } | cat';

export function runStep({ name, run, timeout }: VerifyStep, place: Place, interrupt: AbortSignal): Promise<StepResult> {
  const started = performance.now();
  const piped = process.platform === 'linux';
  const grouped = process.platform !== 'win32';
  const script = `${grouped ? END_WITH_GUARD : ''}\n${piped ? THROUGH_PIPE : 'sh -ec "$1"'}`;
  const call = shellCall<SpawnOptions>(['-c', script, 'sh', place.relocate?.(run) ?? run], {
    cwd: place.cwd,
    env: place.env,
    detached: grouped,
    stdio: [grouped ? 'pipe' : 'ignore', 'pipe', 'pipe', piped ? 'pipe' : 'ignore'],
  });
  const child = spawn(...call);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => {
      output = (output + text).slice(-MAX_OUTPUT);
    });
  }

  let stopped: { outcome: StepResult['outcome']; force: () => void } | undefined;
  const timers: NodeJS.Timeout[] = [];
  function stop(outcome: StepResult['outcome']): void {
    if (stopped || child.pid === undefined) return;
    stopped = { outcome, force: endTree(child.pid) };
    timers.push(setTimeout(stopped.force, GRACE_MS));
  }
  const onInterrupt = (): void => stop('interrupted');
  interrupt.addEventListener('abort', onInterrupt);
  const deadline = setTimeout(() => stop('timed out'), timeout * 1000);

  child.on('error', (error) => {
    output += `Could not start sh: ${error.message}`;
  });
  function endLeftovers(): void {
    clearTimeout(deadline);
    if (child.pid !== undefined && !stopped) endGroup(child.pid);
    // A daemon that the step started may hold the pipes open for good.
    timers.push(setTimeout(() => child.stdio.map((stream) => stream?.destroy()), GRACE_MS));
  }
  let status = '';
  child.stdio[3]?.on('data', (text) => {
    status += text;
    clearTimeout(deadline);
    timers.push(setTimeout(endLeftovers, DRAIN_MS));
  });
  child.on('exit', endLeftovers);
  return new Promise((resolve) => {
    child.on('close', (code) => {
      for (const timer of [deadline, ...timers]) clearTimeout(timer);
      interrupt.removeEventListener('abort', onInterrupt);
      stopped?.force();
      const passed = piped ? status === 'passed\n' : code === 0;
      const outcome = stopped?.outcome ?? (passed ? 'passed' : 'failed');
      resolve({ name, run, outcome, seconds: (performance.now() - started) / 1000, output });
    });
  });
}
