import { expect } from 'vitest';
import { library } from './library.mjs';
import { Repo } from './repo.ts';

export const BASELINE = '.harness-guard/baseline.yml';
export const CONFIG = '.harness-guard/config.yml';

export function update(repo, ...flags) {
  repo.git('add', '-A');
  return repo.guard(['baseline', 'update', ...flags]);
}

/** Runs "baseline update", which must succeed, and commits. */
export function lockIn(repo, ...flags) {
  const { status, output } = update(repo, ...flags);
  expect(status, output).toBe(0);
  return repo.commitUnguarded();
}

/** The library with its baseline committed, and no hook installed. */
export const recorded = (files = {}) =>
  Repo.copyOf(['recorded', files], () => lockIn(Repo.create({ ...library, ...files })));

/** The findings of "check" as "SEVERITY RULE-GROUP PATH". */
export function findings(repo, ...flags) {
  repo.git('add', '-A');
  const { status, stdout, output } = repo.guard(['check', '--json', ...flags]);
  expect(status, output).toBeLessThan(2);
  const report = JSON.parse(stdout);
  expect(report.verdict).toBe(status === 1 ? 'refuse' : 'pass');
  return report.findings.map(({ severity, rule, path }) => `${severity} ${rule.split('/')[0]} ${path}`);
}

/** The library, installed, committed and pushed, with these verify steps. */
export function guarded(verify = [], files = {}) {
  const repo = Repo.copyOf(['guarded', verify, files], () => {
    const template = Repo.create({ ...library, ...files, [CONFIG]: { verify } });
    const { status, output } = template.guard(['install']);
    expect(status, output).toBe(0);
    return template.commitUnguarded();
  });
  repo.addRemote();
  return repo;
}

export const push = (repo, args = ['HEAD'], env = {}) => repo.run('git', ['push', 'origin', ...args], { env });

/** The text of every staged accepted loss. */
export const acceptedText = (repo) =>
  repo.run('git', ['grep', '--cached', '-h', '', '--', '.harness-guard/accepted']).stdout;

/** Runs the command that a refusal prints, with a reason filled in. */
export function takeWayOut(repo, output, options = {}) {
  const [, command] = /On purpose\? +(.*)/.exec(output);
  return repo.run('sh', ['-c', command.replace('"why"', 'Unused')], options);
}
