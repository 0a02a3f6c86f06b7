// Runs a real gate on a faulty project, before and after an edit. The exit code says what the verdict must be.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { findingsAfter } from '../support/findings.ts';
import { cleanEnv, Repo } from '../support/repo.ts';

const MODULES = path.join(import.meta.dirname, 'node_modules');
/** Only its build for Linux on x64 is pinned. */
export const PREK = `${MODULES}/@j178/prek-linux-x64-gnu`;
const PATH = [`${MODULES}/.bin`, PREK, `${MODULES}/.conda/bin`, cleanEnv.PATH].join(path.delimiter);
const PARTLY = Symbol('partly');

/** No tool calls home or leaves a daemon behind. */
const OFFLINE = {
  COMPOSER_ALLOW_SUPERUSER: '1',
  COMPOSER_DISABLE_NETWORK: '1',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  MISE_OFFLINE: '1',
  NX_DAEMON: 'false',
  NX_ISOLATE_PLUGINS: 'false',
  NX_NO_CLOUD: 'true',
  TOX_LIST_DEPENDENCIES: 'false',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  TURBO_TELEMETRY_DISABLED: '1',
  npm_config_update_notifier: 'false',
  VIRTUALENV_NO_SEED: '1',
  YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
  YARN_ENABLE_NETWORK: 'false',
  YARN_ENABLE_TELEMETRY: 'false',
};

const MISE_TRIES = 8;

export function shell(repo, command, env = {}) {
  const run = (timeout) => repo.run('sh', ['-ec', command], { env: { PATH, ...OFFLINE, ...env }, timeout });
  if (!/\bmise /.test(command)) return run();
  // mise 2026.4.3 hangs now and then after a task that takes no time. A run that was killed has no exit code to compare.
  for (let tries = 0; tries < MISE_TRIES; tries += 1) {
    const result = run(10_000);
    if (result.status !== null) return result;
  }
  throw new Error(`"${command}" hung ${MISE_TRIES} times`);
}

/** A repository in which the files are staged, and the tools installed. */
export function projectOf(files) {
  const repo = Repo.create(Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null)));
  repo.git('add', '-A');
  repo.write({ '.git/info/exclude': 'node_modules\n' });
  // Yarn empties this folder when it installs.
  if (!('yarn.lock' in files)) fs.symlinkSync(MODULES, repo.path('node_modules'));
  return repo;
}

/** Marks an edit whose effect depends on the code or the machine, such as a filter on tests. A warning is enough. */
export const partly = (edit) => ({ ...(typeof edit === 'string' ? { command: edit } : edit), [PARTLY]: true });

function compare(title, before, edits, run) {
  describe(title, () => {
    test('fails on the fault', () => {
      const { status, output } = run(before);
      expect(status, output).not.toBe(0);
      expect(output).not.toMatch(/: not found/);
    });
    test.each(edits)('%s', async (_name, edit) => {
      const { status, output } = run({ ...before, ...edit });
      const findings = await findingsAfter(before, edit);
      const verdict = findings.some(({ severity }) => severity === 'block') ? 'refuse' : findings[0] ? 'warn' : 'pass';
      const right = [status === 0 ? 'refuse' : 'pass', ...(edit[PARTLY] ? ['warn'] : [])];
      expect(right, `${findings.map(({ message }) => message).join('\n')}\n${output.slice(0, 600)}`).toContain(verdict);
    });
  });
}

const WORKFLOW = '.github/workflows/ci.yml';
const workflowOf = (run) => ({
  [WORKFLOW]: { on: 'pull_request', jobs: { all: { 'runs-on': 'ubuntu-latest', steps: [{ run }] } } },
});

/** An edit is another command, or files to write, which may come with a `command`. A list of edits names itself. */
export function inCi(command, files, edits) {
  const named = Array.isArray(edits) ? edits.map((edit) => [edit.command ?? edit, edit]) : Object.entries(edits);
  const asFiles = (edit) => {
    const { command: next = command, ...others } = typeof edit === 'string' ? { command: edit } : edit;
    return { ...others, ...workflowOf(next) };
  };
  compare(
    command,
    { ...files, ...workflowOf(command) },
    named.map(([name, edit]) => [name, asFiles(edit)]),
    (all) => shell(projectOf(all).commitUnguarded(), all[WORKFLOW].jobs.all.steps[0].run, { CI: 'true' }),
  );
}

/** `flags` are added to the command one at a time. So are `filters`, which may leave it some of its work. */
export function withFlags(command, files, flags, filters = '') {
  const adding = (list) => (list ? list.split(', ').map((flag) => `${command} ${flag}`) : []);
  inCi(command, files, [...adding(flags), ...adding(filters).map(partly)]);
}

/** Installs the hooks as a teammate would, and commits the whole project. */
export function atCommit(install, files, edits) {
  compare(`${install}, then git commit`, files, Object.entries(edits), (all) => {
    const repo = projectOf(all);
    expect(shell(repo, install).status).toBe(0);
    return shell(repo, 'git commit -qm change');
  });
}
