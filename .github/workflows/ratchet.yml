# The guard judges its own repository. It is built from the base, so that a change cannot choose its own judge.
name: ratchet

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ratchet:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    env:
      BASE: ${{ github.event.pull_request.base.sha || github.event.before }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build the base's guard
        run: |
          # The first push has no base.
          git cat-file -e "$BASE" || BASE=$GITHUB_SHA
          echo "BASE=$BASE" >> "$GITHUB_ENV"
          git worktree add --detach ../judge "$BASE"
          npm ci --prefix ../judge
      - run: node ../judge/bin/harness-guard.cjs check --base "$BASE" --format github
