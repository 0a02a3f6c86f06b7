// Times whole processes, in a clean environment: NODE_EXTRA_CA_CERTS alone would triple Node's start.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'harness-guard-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

export const env = { PATH: process.env.PATH, HOME: scratch, GIT_CONFIG_NOSYSTEM: '1' };
fs.writeFileSync(path.join(scratch, '.gitconfig'), '[user]\nname = Bench\nemail = bench@example.com\n[gc]\nauto = 0\n');

/** A run that fails would be timed for the wrong work, so it ends the benchmark. */
export function run(command, args, cwd, input, variables) {
  const result = spawnSync(command, args, {
    cwd,
    env: { ...env, ...variables },
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  if (result.status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${result.stdout}${result.stderr}`);
  return result;
}

export const git = (cwd, args, input) => run('git', args, cwd, input).stdout.trim();

export const node = ({ command = process.execPath, args, cwd, input, variables }) =>
  run(command, args, cwd, input, variables);

/** The median milliseconds of each job. They take turns, so that a busy moment slows all alike. */
export function time(jobs, runs, warmUps = 2) {
  const samples = jobs.map(() => []);
  for (let round = 0; round < warmUps + runs; round += 1) {
    for (const [index, job] of jobs.entries()) {
      job.prepare?.();
      const started = performance.now();
      node(job);
      if (round >= warmUps) samples[index].push(performance.now() - started);
    }
  }
  return samples.map((all) => all.sort((a, b) => a - b)[Math.floor(all.length / 2)]);
}

const reporter = path.join(scratch, 'peak.cjs');
fs.writeFileSync(reporter, "process.on('exit', () => console.error('\\npeak ' + process.resourceUsage().maxRSS));");

/** The most memory that the Node process held. */
export function peakMegabytes(job) {
  job.prepare?.();
  return Number(/^peak (\d+)$/m.exec(node({ ...job, args: ['-r', reporter, ...job.args] }).stderr)[1]) / 1024;
}
