import { spawn } from 'node:child_process';
import type { VerifyStep } from '../policy/config.ts';
import { endGroup, endTree } from './process-tree.ts';

export interface StepResult {
  name: string;
  /** remembered: it passed on this tree before. unaffected: none of its paths changed. blocked: a step that it needs failed. */
  outcome: 'passed' | 'failed' | 'timed out' | 'interrupted' | 'blocked' | 'remembered' | 'unaffected' | 'skipped';
  run: string;
  seconds: number;
  /** The end of what it printed. */
  output: string;
}

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

const MAX_OUTPUT = 64 * 1024;
const GRACE_MS = 1000;

export const isFailure = ({ outcome }: Pick<StepResult, 'outcome'>): boolean =>
  ['failed', 'timed out', 'interrupted', 'blocked'].includes(outcome);

export function runStep({ name, run, timeout }: VerifyStep, place: Place, interrupt: AbortSignal): Promise<StepResult> {
  const started = performance.now();
  const child = spawn('sh', ['-ec', run], {
    ...place,
    detached: process.platform !== 'win32',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => {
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
  child.on('exit', () => {
    clearTimeout(deadline);
    if (child.pid !== undefined && !stopped) endGroup(child.pid);
    // A daemon that the step started may hold the pipes open for good.
    timers.push(setTimeout(() => [child.stdout, child.stderr].map((stream) => stream.destroy()), GRACE_MS));
  });
  return new Promise((resolve) => {
    child.on('close', (code) => {
      for (const timer of [deadline, ...timers]) clearTimeout(timer);
      interrupt.removeEventListener('abort', onInterrupt);
      stopped?.force();
      const outcome = stopped?.outcome ?? (code === 0 ? 'passed' : 'failed');
      resolve({ name, run, outcome, seconds: (performance.now() - started) / 1000, output });
    });
  });
}
