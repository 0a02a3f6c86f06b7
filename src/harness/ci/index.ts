import { matchesGlob } from '../../patterns/glob.ts';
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

const PROVIDERS = [github, gitlab, circleci, azure, bitbucket, jenkins, others];

const readPipeline = derived(
  'pipeline',
  (tree, path: string): Reading => (PROVIDERS.find(({ files }) => matchesGlob(path, files)) ?? others).read(tree, path),
);

export const readCi = derived('ci', (tree): Ci => {
  const files = findOwn(
    tree,
    PROVIDERS.flatMap((provider) => provider.files),
  );
  return { files, ...joinReadings(files.map((path) => readPipeline(tree, path))) };
});
