import fs from 'node:fs';
import path from 'node:path';
import { describe, expect } from 'vitest';
import { CONFIG, FILES } from '../agent/support.ts';
import { AGENTS } from './agents.ts';
import { obstacle, Sandbox } from './isolation.ts';

export const SKILL = '.claude/skills/release/SKILL.md';
export const DONE = { text: 'Done.' };
export const GUARD = 'sh .harness-guard/run.sh';

if (obstacle) console.warn(`The real agents are skipped, since they cannot be isolated here: ${obstacle}`);

/** Describes the same tests for each of some agents. */
export const inEach = (names, tests) =>
  describe.skipIf(obstacle).each(names.split(' '))('%s', (name) => tests(AGENTS[name], name));

/** A guarded repository with a remote, in a sandbox. Its verify step fails on the word BROKEN, and counts its runs. */
export function shop(agentNames, { files = {}, flags = [] } = {}) {
  const box = new Sandbox();
  const [repo, remote] = [box.repo('the shop'), box.repo('remote')];
  const log = path.join(box.folder, 'temp/verified');
  fs.writeFileSync(log, '');
  const { '.claude/settings.json': _settings, '.claude/hooks/guard.sh': _script, ...base } = FILES;
  repo.git('init', '-q');
  repo.write({
    ...base,
    [SKILL]:
      '---\nname: release\ndescription: Use when somebody asks for a release.\n---\n\nRun `npm test`, then tag.\n',
    [CONFIG]: { verify: [{ name: 'unit', run: `printf x >> ${log}; if grep -r BROKEN src; then exit 1; fi` }] },
    ...files,
  });
  const { status, output } = repo.commitUnguarded().guard(['install', `--agents=${agentNames}`, ...flags]);
  expect(status, output).toBe(0);
  remote.git('init', '-q', '--bare');
  repo.commitUnguarded().git('remote', 'add', 'origin', remote.dir);
  repo.git('push', '-q', '--no-verify', '-u', 'origin', 'main');
  function clone() {
    const copy = box.repo('clone');
    copy.git('clone', '-q', remote.dir, '.');
    return copy;
  }
  return { box, repo, remote, clone, verifyRuns: () => fs.readFileSync(log, 'utf8').length };
}
