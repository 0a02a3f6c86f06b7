import { memoizedByObjects } from '../../base/memoized.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { joinReadings, opaquePipeline, type Reading } from '../check-run.ts';
import { findOwn } from '../discover.ts';
import { azure } from './azure.ts';
import { bitbucket } from './bitbucket.ts';
import { circleci } from './circleci.ts';
import { github } from './github/index.ts';
import { gitlab } from './gitlab/index.ts';
import { jenkins } from './jenkins.ts';
import { type Provider, TRIGGERS } from './provider.ts';

export interface Ci extends Reading {
  /** Every pipeline file. */
  files: string[];
}

/** Providers whose files are not read. Each counts as a pipeline that runs something unknown. */
const others: Provider = {
  files: [
    '{.travis,.drone,.woodpecker,.cirrus,appveyor,.appveyor,cloudbuild,buildspec,codemagic,bitrise}.{yml,yaml}',
    '{.buildkite,.woodpecker,.semaphore,.tekton,.azure-pipelines}/*.{yml,yaml}',
    '.teamcity/settings.kts',
  ],
  read: (_tree: Tree, path: string): Reading => ({
    runs: TRIGGERS.map((trigger) => ({
      ...{ trigger, command: opaquePipeline(path, { path }) },
      ...{ job: { path, name: '' }, step: { at: { path }, name: '' } },
    })),
    stops: [],
  }),
};

const PROVIDERS = { github, gitlab, circleci, azure, bitbucket, jenkins, others };

type ProviderName = keyof typeof PROVIDERS;

const readPipeline = derived('pipeline', (tree, provider: ProviderName, path: string): Reading & { path: string } => ({
  path,
  ...PROVIDERS[provider].read(tree, path),
}));

const joined = memoizedByObjects(
  (...pipelines: ReturnType<typeof readPipeline>[]): Ci => ({
    files: pipelines.map(({ path }) => path),
    ...joinReadings(pipelines),
  }),
);

/** Not `derived`, which would store every run twice. It too gives the same object while no pipeline changes. */
export function readCi(tree: Tree): Ci {
  const pipelines = (Object.keys(PROVIDERS) as ProviderName[]).flatMap((name) =>
    findOwn(tree, PROVIDERS[name].files).map((path) => readPipeline(tree, name, path)),
  );
  return joined(...pipelines.sort((a, b) => (a.path < b.path ? -1 : 1)));
}
