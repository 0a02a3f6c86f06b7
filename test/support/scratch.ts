// Vitest's global set-up: one temporary folder for a whole run.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export default function setup(project) {
  const scratch = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'harness-guard-test-')));
  project.provide('scratch', scratch);
  return () => fs.rmSync(scratch, { recursive: true, force: true });
}
