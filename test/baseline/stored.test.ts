// What each release wrote still opens whole. The folders of stored/ are never edited: a protection that is renamed
// needs a new format, a translation and a new folder.
import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { acceptedText, BASELINE, findings, update } from '../support/guarded.ts';
import { coverage, library } from '../support/library.mjs';
import { Repo } from '../support/repo.ts';
import { ACCEPTED, HARNESS, REASON, STANDING } from './stored/harness.mjs';

const STORED = path.join(import.meta.dirname, 'stored');

function restored(format) {
  const repo = Repo.create({ ...HARNESS, ...ACCEPTED, ...STANDING });
  fs.cpSync(path.join(STORED, format), repo.path('.harness-guard'), { recursive: true });
  return repo.commitUnguarded();
}

it.each(['format-1', 'format-2'])('%s opens whole, and is whole after an update', (format) => {
  const repo = restored(format);
  expect(repo.guard(['baseline', 'show']).stdout).toContain(REASON);

  const { stdout } = update(repo);
  const [, below] = /Still below the floor.*\n((?: {4}.*\n)+)/.exec(stdout);
  expect(below.match(/^ {4}(?!skill weed ).*/gm)).toBeNull();
  expect(stdout).not.toMatch(/Replaced|Obsolete|Accepted|Back/);
  expect([repo.read(BASELINE).includes('version: 2'), acceptedText(repo).includes(REASON)]).toEqual([true, true]);
  expect(findings(repo)).toEqual([]);

  repo.commitUnguarded().write({ 'vitest.config.ts': coverage(70) });
  expect(findings(repo)).toEqual(['block sensors vitest.config.ts']);
});

it('takes no difference in how format 1 read a file for a loss, and no loss for such a difference', () => {
  const SETTINGS = '.claude/settings.json';
  const gate = (script) => ({ matcher: 'Bash', hooks: [{ type: 'command', command: `go run cmd/main.go ${script}` }] });
  const gates = (...scripts) => ({ [SETTINGS]: { hooks: { PreToolUse: scripts.map(gate) } } });
  const repo = Repo.create({
    ...library,
    ...gates('audit', 'scan'),
    'cmd/main.go': 'package main\n',
  }).commitUnguarded();
  const protections = {
    'claude hook PreToolUse go audit': ['runs'],
    'claude hook PreToolUse go scan': ['runs'],
    'ci custom tools/notify.sh': ['push'],
  };
  repo.write({ [BASELINE]: { version: 1, level: 0, checks: [], protections } }).commitUnguarded();
  const { stdout } = update(repo.write(gates('audit')).commitUnguarded());
  expect(stdout).toMatch(
    /Replaced:\n.* go audit runs, by ".* main.go audit runs"\n {2}Obsolete.*\n.*notify.sh on pushes\n/,
  );
  expect(stdout).toMatch(/Still below.*\n.* go scan runs\n$/);
  expect(findings(repo)).toEqual([]);
});
