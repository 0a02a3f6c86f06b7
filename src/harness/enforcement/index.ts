// What makes the guard binding: its CI job, its committed copy, and the code owners who review changes to them.

import { ACCEPTED_FOLDER, BASELINE_PATH, CONFIG_PATH, GUARD_FOLDER, RUNNER_PATH } from '../../base/guard-paths.ts';
import { folderOf } from '../../base/paths.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { type DecidingRule, decidingRules, OWNERS_FILES, type OwnersRule, ownersRules } from './code-owners.ts';
import { githubGuardJobs, WORKFLOWS } from './github.ts';
import { GITLAB_CONFIG, GITLAB_JOB, gitlabGuardJobs } from './gitlab.ts';
import type { CiProviderName, GuardJob } from './guard-job.ts';

export const TARBALLS = `${GUARD_FOLDER}/*.tgz`;

export type Guarded = 'baseline' | 'config' | 'accepted losses' | 'runner' | 'tarball' | 'pipeline' | 'code owners';

/** Who must approve a change to one of the guard's files. */
export interface Ownership {
  provider: CiProviderName;
  of: Guarded;
  path: string;
  /** The CODEOWNERS file that the provider reads. */
  file?: string;
  rules: DecidingRule[];
}

export interface Enforcement {
  jobs: GuardJob[];
  tarballs: string[];
  ownerships: Ownership[];
  /** The GitLab job's file is there, and no pipeline has the job. */
  lacksInclude: boolean;
}

export const ownersOf = ({ rules }: Ownership): string[] => [...new Set(rules.flatMap(({ owners }) => owners))];

/** An accepted loss has no name yet, so its folder stands for it. */
export const shownPathOf = ({ of, path }: Ownership): string =>
  of === 'accepted losses' ? `${folderOf(path)}/` : path;

/** Accepted losses may be routed to each package's team, but no folder of them may go without an owner. */
function acceptedLossPaths(rules: readonly OwnersRule[]): string[] {
  const unowned = rules.filter(({ owners }) => owners.length === 0);
  const below = unowned.flatMap(({ pattern }) => /(?:^|\/)accepted(\/.+)/.exec(pattern)?.[1] ?? []);
  const samples = below.map((rest) => rest.replace(/[*?]+/g, 'x').replace(/\/$/, ''));
  return ['', '/x.yaml', ...samples].map((rest) => ACCEPTED_FOLDER + (/\.ya?ml$/.test(rest) ? rest : `${rest}/x.yml`));
}

function ownershipsOn(tree: Tree, provider: CiProviderName, jobs: GuardJob[], tarballs: string[]): Ownership[] {
  const file = OWNERS_FILES[provider].find((path) => tree.has(path));
  const all = ownersRules(provider, (file && tree.text(file)) ?? '');
  const pipelines = jobs.filter((job) => job.provider === provider).map(({ at }) => at.path);
  // GitLab merges the included job with one of the same name in this file.
  if (provider === 'gitlab' && pipelines.length > 0) pipelines.push(GITLAB_CONFIG);
  const paths: [Guarded, string[]][] = [
    ['baseline', [BASELINE_PATH]],
    ['config', [CONFIG_PATH]],
    ['accepted losses', acceptedLossPaths(all)],
    ['runner', tree.has(RUNNER_PATH) ? [RUNNER_PATH] : []],
    ['tarball', tarballs],
    ['pipeline', [...new Set(pipelines)]],
    ['code owners', file ? [file] : []],
  ];
  return paths.flatMap(([of, some]) =>
    some.map((path) => ({ provider, of, path, file, rules: decidingRules(provider, all, path) })),
  );
}

export const readEnforcement = derived('enforcement', (tree): Enforcement => {
  const workflows = tree.glob(WORKFLOWS);
  const jobs = [...githubGuardJobs(tree, workflows), ...gitlabGuardJobs(tree)];
  const tarballs = tree.glob(TARBALLS);
  const isOnGitlab = workflows.length === 0 && (tree.has(GITLAB_CONFIG) || tree.has('.gitlab/CODEOWNERS'));
  const providers = new Set(jobs.map(({ provider }) => provider));
  if (providers.size === 0) providers.add(isOnGitlab ? 'gitlab' : 'github');
  const ownerships = [...providers].flatMap((provider) => ownershipsOn(tree, provider, jobs, tarballs));
  const lacksInclude = tree.has(GITLAB_JOB) && !jobs.some(({ provider }) => provider === 'gitlab');
  return { jobs, tarballs, ownerships, lacksInclude };
});
