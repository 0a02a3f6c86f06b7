import { type Document, isSeq } from 'yaml';
import { stringsOf, valueAt } from '../../formats/values.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import { GITLAB_CONFIG, GITLAB_JOB } from '../../harness/enforcement/gitlab.ts';
import type { ReadFile } from '../edit.ts';
import { indented } from './job-script.ts';
import type { CiProvider } from './provider.ts';

function pipeline(script: string, read: ReadFile): string {
  const config = read(GITLAB_CONFIG);
  const stages = stringsOf(valueAt(parseLenientYaml(config ?? '').data, ['stages'])).filter((name) => name[0] !== '.');
  const stage = stages.includes('test') ? 'test' : (stages[0] ?? 'test');
  // Among jobs that run only for branches, this rule would make a second pipeline, whose result alone decides a merge.
  const mergeRequests = config === undefined || /merge_request/i.test(config);
  return `# Refuses a change that weakens the harness. "harness-guard install --ci" updates the pinned guard.
harness-guard:
  stage: ${JSON.stringify(stage)}
  image: node:22
  needs: []
  inherit:
    default: [tags]
    variables: false
  variables:
    GIT_DEPTH: '0'
  rules:${mergeRequests ? '\n    - if: $CI_PIPELINE_SOURCE == "merge_request_event"' : ''}
    - if: $CI_COMMIT_BRANCH
  script:
    - |
${indented(script, 6)}`;
}

function upgrade(config: Document, script: string): boolean {
  const list = config.getIn(['harness-guard', 'script']);
  const [finder, call = '', ...more] = isSeq(list) ? list.items.map(String) : [];
  const isAsWritten = /^npx --yes --package \S+ harness-guard check --base "\$base"$/.test(call);
  if (!finder?.includes('CI_COMMIT_BEFORE_SHA') || !isAsWritten || more.length > 0) return false;
  config.setIn(['harness-guard', 'script'], config.createNode([script]));
  if (!config.hasIn(['harness-guard', 'inherit', 'variables']))
    config.setIn(['harness-guard', 'inherit', 'variables'], false);
  return true;
}

export const gitlab: CiProvider = {
  name: 'gitlab',
  path: GITLAB_JOB,
  otherPaths: [GITLAB_CONFIG],
  ownersFile: '.gitlab/CODEOWNERS',
  pipeline,
  upgrade,
  notes: (read) =>
    read(GITLAB_CONFIG)?.includes(GITLAB_JOB)
      ? []
      : [`The job runs once ${GITLAB_CONFIG} has it: include: [{ local: ${GITLAB_JOB} }]`],
};
