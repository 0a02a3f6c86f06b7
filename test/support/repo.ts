// Real git repositories in temporary folders, with their own HOME and a clean environment.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, inject } from 'vitest';

export const PROJECT = path.resolve(import.meta.dirname, '../..');
export const ENTRY = path.join(PROJECT, 'bin/harness-guard.cjs');

const scratch = inject('scratch');

export const newFolder = () => fs.mkdtempSync(path.join(scratch, 'dir-'));

const { PATH, PATHEXT, ComSpec } = process.env;
const HOME = newFolder();
const onWindows = process.platform === 'win32' && { PATHEXT, ComSpec, USERPROFILE: HOME };
export const cleanEnv = { PATH, HOME, NO_COLOR: '1', GIT_CONFIG_NOSYSTEM: '1', ...onWindows };
fs.writeFileSync(
  path.join(cleanEnv.HOME, '.gitconfig'),
  '[user]\nname = Test\nemail = test@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n',
);

/** Without it, each repository's copy of the guard compiles itself again, which doubles the time of a hook. */
function shareCompiledCode(bundle) {
  const [shared, own] = [path.join(PROJECT, 'dist/compiled'), path.join(bundle, 'compiled')];
  if (fs.existsSync(bundle) && !fs.existsSync(own)) fs.symlinkSync(shared, own, 'junction');
}

function publish(folder, template) {
  try {
    fs.renameSync(folder, template);
  } catch (error) {
    // Another worker may have been first.
    if (!fs.existsSync(template)) throw error;
  }
}

export class Repo {
  constructor(readonly dir = newFolder()) {}

  static create(files = {}, ...initFlags) {
    const repo = new Repo();
    repo.git('init', '-q', ...initFlags);
    return repo.write(files);
  }

  /** A copy of the repository that `build` returns. All test files share one build for each key. */
  static copyOf(key, build) {
    const template = path.join(scratch, createHash('sha1').update(JSON.stringify(key)).digest('hex'));
    if (!fs.existsSync(template)) publish(build().dir, template);
    const repo = new Repo();
    fs.cpSync(template, repo.dir, { recursive: true, verbatimSymlinks: true });
    repo.git('update-index', '-q', '--refresh');
    return repo;
  }

  run(command, args, { input = '', cwd = '.', env = {}, timeout = 100_000 } = {}) {
    const options = { cwd: this.path(cwd), env: { ...cleanEnv, ...env }, input, timeout, maxBuffer: 1 << 28 };
    const { status, stdout, stderr } = spawnSync(command, args, { ...options, encoding: 'utf8' });
    return { status, stdout, stderr, output: `${stdout}${stderr}` };
  }

  /** Runs the built command. */
  guard(args, options = {}) {
    const result = this.run(process.execPath, [ENTRY, ...args], options);
    if (args[0] === 'install') shareCompiledCode(this.path('.git/harness-guard/bundle'));
    return result;
  }

  git(...args) {
    const { status, stdout, output } = this.run('git', args);
    expect(status, output).toBe(0);
    return stdout.trim();
  }

  /** Commits everything through the hooks. */
  commit(options = {}) {
    this.git('add', '-A');
    return this.run('git', ['commit', '-qm', 'change'], options);
  }

  /** Commits everything with no hook running. */
  commitUnguarded(message = 'change') {
    this.git('add', '-A');
    this.git('-c', 'core.hooksPath=/dev/null', 'commit', '-q', '--allow-empty', '-m', message);
    return this;
  }

  /** Adds a bare `origin` that has main, and returns it. */
  addRemote() {
    const remote = Repo.create({}, '--bare');
    this.git('remote', 'add', 'origin', remote.dir);
    this.git('push', '-q', '--no-verify', '-u', 'origin', 'main');
    return remote;
  }

  path(file) {
    return path.resolve(this.dir, file);
  }

  exists(file) {
    return fs.existsSync(this.path(file));
  }

  read(file) {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  /** Takes paths and contents. An object is written as JSON, null removes, and a file with #! gets its run bit. */
  write(files) {
    for (const [file, content] of Object.entries(files)) {
      fs.rmSync(this.path(file), { recursive: true, force: true });
      if (content === null) continue;
      const text = asText(content);
      fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
    }
    return this;
  }

  edit(file, from, to) {
    const edited = this.read(file).replace(from, () => to);
    expect(edited, `the edit changes nothing in ${file}`).not.toBe(this.read(file));
    return this.write({ [file]: edited });
  }
}

export const asText = (content) => (typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`);
