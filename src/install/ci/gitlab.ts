import { stringsOf, valueAt } from '../../formats/values.ts';
import { parseLenientYaml } from '../../formats/yaml.ts';
import type { ReadFile } from '../edit.ts';
import type { CiProvider } from './provider.ts';

export const GITLAB_CONFIG = '.gitlab-ci.yml';
const PATH = '.gitlab/harness-guard.yml';

function pipeline(guard: string, read: ReadFile): string {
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
  variables:
    GIT_DEPTH: '0'
  rules:${mergeRequests ? '\n    - if: $CI_PIPELINE_SOURCE == "merge_request_event"' : ''}
    - if: $CI_COMMIT_BRANCH
  script:
    - |
      if [ -n "$CI_MERGE_REQUEST_DIFF_BASE_SHA" ]; then
        base=\${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}
      elif [ "$CI_COMMIT_BRANCH" != "$CI_DEFAULT_BRANCH" ]; then
        git fetch --no-tags origin "refs/heads/$CI_DEFAULT_BRANCH"
        base=FETCH_HEAD
      elif [ -z "\${CI_COMMIT_BEFORE_SHA//0/}" ]; then
        # A first push, or a pipeline that no push started.
        base=$(git rev-list --first-parent --max-count=2 HEAD | tail -n 1)
      else
        # After a forced push, the old tip is on no branch.
        git cat-file -e "$CI_COMMIT_BEFORE_SHA" || git fetch --no-tags origin "$CI_COMMIT_BEFORE_SHA"
        base=$CI_COMMIT_BEFORE_SHA
      fi
    - ${guard} check --base "$base"
`;
}

export const gitlab: CiProvider = {
  name: 'gitlab',
  path: PATH,
  pipeline,
  notes: (read) =>
    read(GITLAB_CONFIG)?.includes(PATH)
      ? []
      : [`The job runs once ${GITLAB_CONFIG} has it: include: [{ local: ${PATH} }]`],
};
