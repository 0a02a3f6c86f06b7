import fs from 'node:fs';
import path from 'node:path';
import { CONFIG } from '../support/guarded.ts';
import { newFolder, Repo } from '../support/repo.ts';

export function logged() {
  const file = path.join(newFolder(), 'log');
  fs.writeFileSync(file, '');
  return { file, read: () => fs.readFileSync(file, 'utf8').split('\n').filter(Boolean) };
}

/** A commit with these steps. No hook is needed, since "verify HEAD" runs what a push does. */
export function project(verify, files = {}, repo = Repo.create()) {
  const steps = typeof verify === 'string' ? [{ name: 'unit', run: verify }] : verify;
  const ignored = 'node_modules\n.venv\nvendor\ndist\n.env\n__pycache__\n*.egg-info\n';
  return repo
    .write({ '.gitignore': ignored, 'src/loan.js': 'sound\n', [CONFIG]: { verify: steps }, ...files })
    .commitUnguarded();
}

/** Verifies HEAD from a tree with a stray file, which takes the guard's checkout. */
export const verifyHead = (repo, env = {}) => repo.write({ 'notes.txt': 'later\n' }).guard(['verify', 'HEAD'], { env });

export function link(repo, file, target) {
  fs.mkdirSync(path.dirname(repo.path(file)), { recursive: true });
  fs.symlinkSync(target, repo.path(file));
  return repo;
}

export const passed = { status: 0 };
export const isRunning = (pid) =>
  !/^(Z|$)/.test(fs.existsSync(`/proc/${pid}`) ? fs.readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1] : '');
