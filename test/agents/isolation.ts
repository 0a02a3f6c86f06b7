// A real agent runs only here: as an unprivileged user, with a fresh HOME and no network but loopback.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Repo } from '../support/repo.ts';
import { PORT } from './agents.ts';

const NOBODY = 65534;
const TIMEOUT_MS = 100_000;
const isRoot = process.getuid?.() === 0;

/** The agents and Node are mounted into the case's folder, since they may lie where that user cannot go. */
function isolated(folder, command, input = '') {
  const dropPrivileges = isRoot
    ? `setpriv --reuid ${NOBODY} --regid ${NOBODY} --clear-groups`
    : `unshare --map-user ${NOBODY} --map-group ${NOBODY}`;
  const script = `ip link set lo up && mount --bind -o ro "$1" agents && mount --bind "$2" bin/node && exec ${dropPrivileges} ${command}`;
  const namespaces = [
    ...(isRoot ? [] : ['--map-root-user']),
    '--net',
    '--mount-proc',
    '--pid',
    '--fork',
    '--kill-child',
  ];
  const args = [...namespaces, 'sh', '-c', script, 'sh', import.meta.dirname, process.execPath];
  const env = { PATH: '/usr/bin:/bin:/usr/sbin:/sbin' };
  return spawnSync('unshare', args, { cwd: folder, env, input, encoding: 'utf8', maxBuffer: 1 << 28 });
}

function newCaseFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'harness-guard-agent-')));
  fs.chmodSync(folder, 0o755);
  for (const name of ['agents', 'bin', 'home', 'temp']) fs.mkdirSync(path.join(folder, name));
  fs.writeFileSync(path.join(folder, 'bin/node'), '');
  return folder;
}

/** Why no agent can run on this machine, if none can. */
export const obstacle = (() => {
  const folder = newCaseFolder();
  const { status, stderr, error } = isolated(folder, 'bin/node --version');
  fs.rmSync(folder, { recursive: true });
  return status === 0 ? undefined : (error?.message ?? stderr.trim());
})();

/** One test's folder, with all that its agent may touch. */
export class Sandbox {
  readonly folder = newCaseFolder();

  constructor() {
    onTestFinished(() => fs.rmSync(this.folder, { recursive: true, force: true }));
  }

  /** An empty folder in it, for a repository. */
  repo(name) {
    fs.mkdirSync(path.join(this.folder, name));
    return new Repo(path.join(this.folder, name));
  }

  /** Runs an agent to its end. `told` is all that the model was sent, and `output` all that a person would see. */
  run(agent, repo, replies, { cwd = '.', env = {} } = {}) {
    const [home, temp, bin, modules] = ['home', 'temp', 'bin', 'agents/node_modules'].map((name) =>
      path.join(this.folder, name),
    );
    const places = { top: repo.dir, temp };
    new Repo(home).write({ '.gitconfig': '[user]\nname = Agent\nemail = agent@example.com\n', ...agent.files(places) });
    const [program, ...args] = agent.argv;
    const job = {
      port: PORT,
      replies,
      timeout: TIMEOUT_MS,
      cwd: repo.path(cwd),
      argv: [...(program.endsWith('.js') ? ['node'] : []), path.join(modules, program), ...args, 'Do the task.'],
      env: {
        PATH: `${bin}:/usr/bin:/bin`,
        HOME: home,
        TMPDIR: temp,
        SHELL: '/bin/bash',
        NO_COLOR: '1',
        ...agent.env(places),
        ...env,
      },
    };
    this.giveTo(NOBODY);
    const { status, stdout, stderr } = isolated(this.folder, 'bin/node agents/session.mjs', JSON.stringify(job));
    this.giveTo(0);
    expect(status, stderr).toBe(0);
    const { turns, output, status: agentStatus } = JSON.parse(stdout);
    expect(agentStatus, output).toBe(0);
    return { turns: turns.length, told: turns.at(-1) ?? '', output };
  }

  private giveTo(user) {
    if (isRoot) expect(spawnSync('chown', ['-hR', `${user}:${user}`, this.folder]).status).toBe(0);
  }
}
