// What "install --ci" of 0.1.0 wrote.
export const OLD_TARBALL = '.harness-guard/harness-guard-0.1.0-0a1b2c3d.tgz';

export const OLD_WORKFLOW = `# Refuses a change that weakens the harness. "harness-guard install --ci" updates the pinned guard.
name: harness-guard

on:
  push:
    branches: ['**']
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  harness-guard:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Find the base
        env:
          TARGET: \${{ github.base_ref }}
          QUEUE_BASE: \${{ github.event.merge_group.base_sha }}
          BEFORE: \${{ github.event.before }}
          DEFAULT_BRANCH: \${{ github.event.repository.default_branch }}
        run: |
          if [ -n "$TARGET" ]; then
            base="origin/$TARGET"
          elif [ -n "$QUEUE_BASE" ]; then
            base=$QUEUE_BASE
          elif [ "$GITHUB_REF_NAME" != "$DEFAULT_BRANCH" ]; then
            base="origin/$DEFAULT_BRANCH"
          elif [ -z "\${BEFORE//0/}" ]; then
            base=$(git rev-list --first-parent --max-parents=0 HEAD)
          else
            # After a forced push, the old tip is on no branch.
            git cat-file -e "$BEFORE" || git fetch --no-tags origin "$BEFORE"
            base=$BEFORE
          fi
          echo "BASE=$base" >> "$GITHUB_ENV"
      - name: Judge the change
        run: npx --yes --package ./.harness-guard/harness-guard-0.1.0-0a1b2c3d.tgz harness-guard check --base "$BASE" --format github
      - name: Summarise it for the reviewer
        if: \${{ !cancelled() }}
        run: npx --yes --package ./.harness-guard/harness-guard-0.1.0-0a1b2c3d.tgz harness-guard check --base "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
`;

export const OLD_JOB = `# Refuses a change that weakens the harness. "harness-guard install --ci" updates the pinned guard.
harness-guard:
  stage: "test"
  image: node:22
  needs: []
  inherit:
    default: [tags]
  variables:
    GIT_DEPTH: '0'
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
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
    - npx --yes --package ./.harness-guard/harness-guard-0.1.0-0a1b2c3d.tgz harness-guard check --base "$base"
`;
