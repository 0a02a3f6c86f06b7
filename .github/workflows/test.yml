name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - name: Install the programs that the tests drive
        run: |
          sudo apt-get update
          sudo apt-get install -y pre-commit git-lfs shellcheck
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$HOME/go/bin" >> "$GITHUB_PATH"
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run test:managers

  # The judging, which needs only Node, and the journeys that need only Node and git.
  portable:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Take sh off PATH, as on a user's Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $kept = $env:PATH -split ';' | Where-Object { -not (Test-Path "$_\sh.exe") }
          "PATH=$($kept -join ';')" >> $env:GITHUB_ENV
      - run: npm ci
      - run: npx vitest run test/portable test/base/ test/formats test/patterns test/harness test/judge
      - name: Run the generated scripts with bash 3.2 and the BSD tools
        if: runner.os == 'macOS'
        run: |
          brew install shellcheck
          npx vitest run test/install/plain test/install/runner test/journeys/awkward-states

  # The suites that drive real tools, old gits and coding agents. Each installs its own.
  slow:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        suite: [tools, runtimes, agents]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        if: matrix.suite != 'agents'
        with:
          init-shell: none
      # The last command fails where the suite would skip every test.
      - name: Let the agents run in namespaces of their own
        if: matrix.suite == 'agents'
        run: |
          sudo apt-get update
          sudo apt-get install -y bubblewrap iproute2 socat
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          unshare --map-root-user --net true
      - run: npm ci
      - run: npm run test:tools
        if: matrix.suite == 'tools'
      - run: npm run test:runtimes
        if: matrix.suite == 'runtimes'
      - run: npm run test:agents -- --retry=1
        if: matrix.suite == 'agents'
