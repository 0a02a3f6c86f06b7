// Runs inside the namespace: the model, and one agent against it. Takes the job on stdin, and prints what happened.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import { serveModel } from './model.mjs';

const { port, replies, argv, cwd, env, timeout } = JSON.parse(fs.readFileSync(0, 'utf8'));
if (process.getuid() === 0 || Object.keys(os.networkInterfaces()).join() !== 'lo') throw new Error('not isolated');

const turns = [];
await serveModel(port, replies, turns);
const agent = spawn(argv[0], argv.slice(1), {
  cwd,
  env,
  stdio: ['ignore', 'pipe', 'pipe'],
  timeout,
  killSignal: 'SIGKILL',
});
let output = '';
for (const stream of [agent.stdout, agent.stderr]) stream.on('data', (chunk) => (output += chunk));
const [status] = await once(agent, 'exit');
process.stdout.write(JSON.stringify({ status, output, turns }), () => process.exit(0));
