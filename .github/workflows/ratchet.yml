# The guard judges its own repository. It is built from the base, so that a change cannot choose its own judge.
name: ratchet

on:
  push:
    branches: [main]
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  ratchet:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      # First, because it runs the package managers in the workspace, and they obey the files there.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Build the base's guard
        env:
          BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        run: |
          # The first push has no base.
          git cat-file -e "$BASE" || BASE=$GITHUB_SHA
          git worktree add --detach "$RUNNER_TEMP/guard" "$BASE"
          cd "$RUNNER_TEMP/guard"
          npm ci --ignore-scripts
          node scripts/build.mjs
      - name: Judge the change
        run: node "$RUNNER_TEMP/guard/bin/harness-guard.cjs" check --ci
