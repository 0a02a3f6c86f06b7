# One record for each tool. src/catalog/tool-schema.ts explains the fields.
javascript:
  files: js jsx mjs cjs ts tsx mts cts vue svelte astro
  tools:
    vitest:
      commands: vitest, vp test
      kinds: test
      idle: -v --mergeReports --clearCache --listTags --standalone
      narrows: NAME -t --testNamePattern --project --changed --tagsFilter --shard
      omits: --exclude
      adds: { types: --typecheck --typecheck.enabled --typecheck.only }
      variants: { "vitest list, vitest init, vitest bench": {} }
      fixes: -u --update
      harmless:
        --run --ui --no-watch --watch --isolate --no-isolate --file-parallelism --no-file-parallelism --logHeapUsage
        --globals --hideSkippedTests --expandSnapshotDiff --disableConsoleIntercept --printConsoleTrace
        --includeTaskLocation --clearScreen
      values: --bail --pool --maxWorkers --minWorkers --testTimeout --hookTimeout --environment --outputFile* --mode
        --maxConcurrency --slowTestThreshold --teardownTimeout --attachmentsDir --configLoader --sequence.*
        --coverage.reportsDirectory --coverage.reporter
      selects: --dir --root -r
      replaces: jest, mocha
      sensor: vitest
      maturity:
        title: Vitest
        does: [test]
        files: ["**/vitest.{config,workspace}.*"]
        packages: [vitest]
      skips: { test: --typecheck.only }
      switches: --changed
      tightens: --no-allowOnly --strictTags
    jest:
      commands: jest, react-scripts test, craco test, vue-cli-service test:unit
      kinds: test
      idle: -v --listTests --showConfig --clearCache --collectTests
      off: --testFailureExitCode=0
      narrows: NAME -t --testNamePattern --testPathPattern --testPathPatterns --selectProjects -o --onlyChanged -f
        --onlyFailures --changedSince --lastCommit --changedFilesWithAncestor --findRelatedTests --shard --testMatch
        --testRegex --roots
      omits: --testPathIgnorePatterns --ignoreProjects --modulePathIgnorePatterns
      fixes: -u --updateSnapshot
      harmless:
        -i --runInBand --forceExit --detectOpenHandles --logHeapUsage --no-watchman --watchAll --watch --noStackTrace
        --runTestsByPath -b -e --expand --all --notify --randomize --showSeed --testLocationInResults --useStderr
        --watchman --workerThreads --clearMocks
      values:
        -w --maxWorkers --testTimeout --workerIdleMemoryLimit --coverageReporters --coverageDirectory --outputFile --env
        --cacheDirectory --maxConcurrency --coverageProvider --testResultsProcessor --openHandlesTimeout
        --testFailureExitCode
      sensor: jest
      maturity:
        title: Jest
        does: [test]
        files: ["**/jest.config.*"]
        packages: [jest]
        keys: { package.json: [jest] }
      switches: -o --onlyChanged -f --onlyFailures --lastCommit --changedFilesWithAncestor --findRelatedTests
      tightens: --errorOnDeprecated --detectLeaks --waitForUnhandledRejections
    mocha:
      commands: mocha, _mocha
      kinds: test
      idle: --dry-run -V --list-interfaces --list-reporters
      off: --pass-on-failing-test-suite
      env: MOCHA_OPTIONS
      narrows: -g --grep -f --fgrep
      omits: --ignore --exclude
      harmless: --exit -b -p -c -C -S --sort --diff --full-trace --inline-diffs --posix-exit-codes
      values: -R -t -r --require -j -O -s --slow --timeouts
      tightens: --forbid-only --forbid-pending --check-leaks --recursive --fail-zero --fail-hook-affected-tests
      maturity: { title: Mocha, does: [test], files: ["**/.mocharc*"], packages: [mocha] }
    node --test:
      commands: node --test, tsx --test
      kinds: test
      narrows: --test-name-pattern --test-only --test-shard
      omits: --test-skip-pattern
      harmless: --test --experimental-* --enable-source-maps --no-warnings --test-force-exit
      values: --import --require --loader --test-reporter* --test-concurrency --test-timeout
      switches: --test-only
      sensor: node-test
      fixes: --test-update-snapshots
    bun test: { kinds: test, narrows: -t --test-name-pattern, fixes: -u --update-snapshots }
    deno test: { kinds: test, idle: --no-run, narrows: --filter, omits: --ignore }
    ava:
      kinds: test
      maturity: { title: AVA, does: [test], files: ["**/ava.config.*"], packages: [ava] }
      fixes: -u --update-snapshots
      narrows: -m --match
    tap: { kinds: test }
    tape: { kinds: test }
    uvu: { kinds: test }
    borp: { kinds: test }
    jasmine: { kinds: test }
    qunit: { kinds: test }
    rstest: { kinds: test }
    cucumber-js: { kinds: test, idle: --dry-run }
    stryker run: { kinds: test }
    ace test: { kinds: test }
    hardhat test: { kinds: test }
    ember test: { kinds: test, needs: browser }
    ng test: { commands: "ng test, ng e2e", kinds: test, needs: browser }
    karma start: { kinds: test, needs: browser }
    playwright test:
      kinds: test
      needs: browser
      idle: --list
      narrows: -g --grep --shard --last-failed --only-changed
      omits: --grep-invert
      fixes: -u --update-snapshots
      harmless: --headed -x --fully-parallel
      values: -j --trace --max-failures
      tightens: --forbid-only --fail-on-flaky-tests
      selects: --project
      maturity:
        title: Playwright
        does: [test]
        files: ["**/playwright.config.*"]
        packages: ["@playwright/test"]
      switches: --last-failed --only-changed
    cypress run:
      kinds: test
      needs: browser
      narrows: -s --spec
      actions:
        cypress-io/github-action:
          run: ${{ inputs.command || 'cypress run' }}
          cwd: ${{ inputs.working-directory }}
          if: "!startsWith(inputs.runTests, 'false')"
    wdio: { kinds: test, needs: browser }
    testcafe: { kinds: test, needs: browser }
    nightwatch: { kinds: test, needs: browser }
    web-test-runner: { commands: "web-test-runner, wtr", kinds: test, needs: browser }
    vscode-test: { kinds: test, needs: browser }
    test-storybook: { kinds: test, needs: browser }
    detox test: { kinds: test, needs: browser }
    lhci autorun: { commands: "lhci autorun, lhci assert", kinds: test, needs: browser }
    pa11y: { commands: "pa11y, pa11y-ci", kinds: test, needs: browser }
    c8 check-coverage:
      commands: c8 check-coverage, nyc check-coverage
      kinds: custom
      sensor: nyc
    eslint:
      commands: eslint, eslint_d, next lint, ng lint, expo lint, vue-cli-service lint
      kinds: lint
      rewrites: --fix
      idle: -v --init --print-config --env-info --inspect-config --stdin --mcp
      fixes: --fix --fix-dry-run --suppress-rule
      off: --suppress-all
      harmless:
        --pass-on-no-patterns --no-warn-ignored --no-error-on-unmatched-pattern --quiet --stats --prune-suppressions
        --pass-on-unpruned-suppressions --exit-on-fatal-error
      values: -f -o --fix-type
      tightens: --report-unused-disable-directives* --no-inline-config --report-unused-inline-configs --no-ignore
      sensor: eslint
      maturity:
        title: ESLint
        does: [lint]
        files: ["**/eslint.config.*", "**/.eslintrc*"]
        packages: [eslint]
        keys: { package.json: [eslintConfig] }
      narrows: --ext
    oxlint:
      commands: oxlint, vp lint
      kinds: lint
      adds: { types: --type-check }
      settings: { types: .oxlintrc.json options typeCheck }
      idle: --rules --print-config --init -V --lsp --debug=files
      fixes: --fix*
      off: -A=all --allow=all
      harmless: --no-error-on-unmatched-pattern
      values: -f --tsconfig
      tightens: --report-unused-disable-directives* --import-plugin --react-plugin --jsdoc-plugin --jest-plugin
        --vitest-plugin --jsx-a11y-plugin --nextjs-plugin --react-perf-plugin --promise-plugin --node-plugin
        --vue-plugin --no-ignore
      replaces: eslint
      sensor: oxlint
      maturity:
        title: oxlint
        does: [lint]
        files: ["**/.oxlintrc.json*", "**/oxlint.config.*"]
        packages: [oxlint]
    biome:
      commands: biome, biome check, biome ci, rome check, rome ci, ultracite check, ultracite lint
      kinds: lint format
      skips:
        lint: --linter-enabled=false --javascript-linter-enabled=false
        format: --formatter-enabled=false --javascript-formatter-enabled=false
      variants:
        biome lint:
          kinds: lint
          rewrites: --write --fix --apply --apply-unsafe
          off: --suppress
          idle: --javascript-linter-enabled=false
        biome format:
          { kinds: format, unless: --write --fix, rewrites: --write --fix, idle: --javascript-formatter-enabled=false }
        biome migrate, biome init, biome rage, biome explain: {}
        ultracite fix: { kinds: lint format, rewrites: true }
      fixes: --write --fix --apply --apply-unsafe
      off: --suppress
      harmless: --no-errors-on-unmatched --unsafe --use-server --profile-*
      values:
        --max-diagnostics --files-ignore-unknown --diagnostic-level --colors --log-kind --log-path --log-prefix-name
        --reason --vcs-client-kind --vcs-default-branch
      narrows: --only --changed --staged --since
      switches: --changed --staged
      files: js jsx mjs cjs ts tsx mts cts vue svelte astro css
      replaces: prettier, eslint
      sensor: biome
      preCommit:
        biome-check: biome check
        biome-ci: biome ci
        biome-format: biome format
        biome-lint: biome lint
      maturity:
        title: Biome
        does: [lint, format]
        files: ["**/biome.json*"]
        packages: ["@biomejs/biome"]
      idle: -V
      hidesWarnings: { flags: --diagnostic-level=error, beside: --error-on-warnings }
    vp check: { kinds: lint format types, fixes: --fix, sensor: oxlint }
    xo: { kinds: lint, fixes: --fix }
    standard:
      commands: standard, ts-standard, semistandard
      kinds: lint
      fixes: --fix
    tslint: { kinds: lint, off: --force, fixes: --fix }
    jshint: { kinds: lint }
    deno lint: { kinds: lint, fixes: --fix }
    knip:
      subject: unused
      kinds: lint
      off: --no-exit-code
      fixes: --fix
      harmless: --no-config-hints --performance
      narrows: --include --dependencies --exports --files --workspace -W
      switches: --dependencies --exports --files
      omits: --exclude
    depcheck: { subject: unused, kinds: lint }
    ts-prune: { subject: unused, kinds: lint, only: -e --error }
    dependency-cruiser:
      subject: imports
      commands: "dependency-cruiser, depcruise"
      kinds: lint
      off: -T=json --output-type=json
      selects: -T --output-type
    madge: { subject: imports, kinds: lint, only: -c --circular }
    publint: { subject: packaging, kinds: lint }
    attw: { subject: packaging, kinds: lint }
    sherif: { subject: packaging, kinds: lint }
    syncpack lint: { subject: packaging, commands: "syncpack lint, syncpack list-mismatches", kinds: lint }
    manypkg check: { subject: packaging, kinds: lint }
    lockfile-lint: { subject: packaging, kinds: lint }
    expo-doctor: { subject: packaging, kinds: lint }
    size-limit: { commands: "size-limit, bundlesize, bundlewatch", kinds: custom }
    tsc:
      commands: tsc, tsgo, vue-tsc, tspc
      kinds: types
      idle: --init --showConfig --listFilesOnly --clean --noCheck --dry -v --all
      variants: { tsc-files: { kinds: types } }
      harmless: --noEmit -b --build --pretty --incremental --declaration --emitDeclarationOnly --sourceMap --diagnostics
        --extendedDiagnostics --skipLibCheck --force --listFiles --explainFiles --traceResolution --declarationMap
        --noErrorTruncation --preserveWatchOutput --listEmittedFiles --noEmitOnError --stopBuildOnErrors
      values: --outDir --tsBuildInfoFile --declarationDir --generateTrace --locale
      selects: -p --project
      sensor: typescript
      maturity: { title: TypeScript, does: [types], files: ["**/tsconfig*.json"] }
    svelte-check: { kinds: types, sensor: svelte-check }
    astro check: { kinds: types }
    nuxt typecheck: { commands: "nuxt typecheck, nuxi typecheck", kinds: types }
    deno check: { kinds: types }
    flow check: { kinds: types }
    tsd: { kinds: types }
    type-coverage: { kinds: types, sensor: type-coverage }
    oxfmt:
      commands: oxfmt, vp fmt
      kinds: format
      only: --check --list-different
      rewrites: true
      replaces: prettier
    deno fmt: { kinds: format, only: --check, rewrites: true }
    sort-package-json: { subject: packaging, kinds: format, only: --check -c, rewrites: true }
    vite build: { commands: "vite build, vp build", kinds: build }
    next build: { kinds: build }
    nuxt build: { commands: "nuxt build, nuxi build, nuxt generate", kinds: build }
    astro build: { kinds: build }
    ng build: { kinds: build }
    nest build: { kinds: build }
    remix build: { commands: "remix build, remix vite:build, react-router build", kinds: build }
    react-scripts build:
      commands: react-scripts build, craco build, vue-cli-service build
      kinds: build
    gatsby build: { kinds: build }
    storybook build: { commands: "storybook build, build-storybook", kinds: build }
    electron-vite build: { kinds: build }
    rsbuild build: { commands: "rsbuild build, rslib build, rspack build", kinds: build }
    parcel build: { kinds: build }
    bun build: { kinds: build }
    webpack: { commands: "webpack, webpack-cli", kinds: build }
    rollup: { kinds: build }
    rolldown: { kinds: build }
    esbuild: { kinds: build }
    tsup: { commands: "tsup, tsup-node", kinds: build }
    tsdown: { kinds: build }
    unbuild: { kinds: build }
    ncc build: { kinds: build }
    swc: { kinds: build }
    babel: { kinds: build }
    npm audit:
      subject: dependencies
      commands: npm audit, pnpm audit, yarn audit, yarn npm audit, bun audit
      kinds: audit
      off: --audit-level=none
    audit-ci: { subject: dependencies, commands: "audit-ci, better-npm-audit", kinds: audit }
    license-checker:
      subject: licenses
      commands: license-checker, license-checker-rseidelsohn
      kinds: audit
      only: --failOn --onlyAllow
    pnpm dedupe: { commands: "pnpm dedupe, yarn dedupe", kinds: drift, only: --check }
    npm: { commands: npm audit fix }
css:
  files: css scss less
  tools:
    stylelint:
      kinds: lint
      rewrites: --fix
      fixes: --fix --suppress
      harmless: --allow-empty-input --aei --quiet-deprecation-warnings --compute-edit-info
      values: -f -o --custom-formatter
      sensor: stylelint
      idle: -v --print-config --stdin
      tightens: --report-*-disables --rd --risd --rdd --ignore-disables --id --disable-default-ignores
      hidesWarnings: { flags: -q --quiet, beside: --max-warnings --mw }
