import type { CiProvider } from './provider.ts';

// Names that somebody else chooses reach the script only as variables, never as expressions inside it.
const pipeline = (
  guard: string,
): string => `# Refuses a change that weakens the harness. "harness-guard install --ci" updates the pinned guard.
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
        run: ${guard} check --base "$BASE" --format github
      - name: Summarise it for the reviewer
        if: \${{ !cancelled() }}
        run: ${guard} check --base "$BASE" --format markdown >> "$GITHUB_STEP_SUMMARY"
`;

export const github: CiProvider = {
  name: 'github',
  path: '.github/workflows/harness-guard.yml',
  pipeline,
  notes: () => ['Make "harness-guard" a required check, and give .harness-guard/ and the workflow a code owner.'],
};
