# Tools whose job is to fail on bad code, grouped by language.
# A key lists spellings, each a program and its subcommands; the first is the tool's name. The longest match wins.
# Lists are words with spaces between. "-a=b" also matches "-a b", and "*" matches any text.
#   kinds:    test, lint, types, format, build, audit, drift, guard, custom. With none, it is known and no check.
#   as:       the tool's name, where the first spelling is not
#   only:     it can fail only with one of these flags
#   armedBy:  or with one of these settings, each a file and its keys
#   prints:   without them it reports by printing, so it is a check where the script tests its output
#   unless:   flags with which it does another job
#   off:      flags that switch its failure off
#   idle:     flags with which it checks nothing
#   narrows:  flags that pick a part of the tests; NAME stands for an operand that is no path
#   omits:    flags that name tests to leave out
#   skips:    for each kind, the flags that leave it out
#   adds:     for each kind, the flags that add it
#   settings: for each kind, the JSON file and the keys of a setting that adds it
#   rewrites: flags with which it changes files; true if it does so unless told only to check
#   tasks:    for a tool that takes several tasks, the tasks of each kind
#   env:      a variable that holds more flags
#   needs:    container, browser or database
#   launcher: the repository's script of this name is the tool itself, and is not read

javascript:
  vitest, vp test:
    {
      kinds: test,
      idle: -v --mergeReports --merge-reports --clearCache,
      narrows: NAME -t --testNamePattern --project,
      omits: --exclude,
      adds: { types: --typecheck* },
      rewrites: -u --update,
    }
  vitest list, vitest init, vitest bench: { as: vitest }
  jest, react-scripts test, craco test, vue-cli-service test:unit:
    {
      kinds: test,
      idle: -v --listTests --showConfig --clearCache,
      off: --testFailureExitCode=0,
      narrows: NAME -t --testNamePattern --testPathPattern --testPathPatterns --selectProjects,
      omits: --testPathIgnorePatterns --ignoreProjects,
      rewrites: -u --updateSnapshot,
    }
  mocha, _mocha:
    {
      kinds: test,
      idle: --dry-run,
      off: --pass-on-failing-test-suite,
      narrows: -g --grep -f --fgrep,
      omits: --ignore --exclude,
    }
  node --test, tsx --test: { kinds: test, narrows: --test-name-pattern --test-only, omits: --test-skip-pattern }
  bun test: { kinds: test, narrows: -t --test-name-pattern }
  deno test: { kinds: test, idle: --no-run, narrows: --filter, omits: --ignore }
  ava: { kinds: test }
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
  ng test, ng e2e: { kinds: test, needs: browser }
  karma start: { kinds: test, needs: browser }
  playwright test:
    {
      kinds: test,
      needs: browser,
      idle: --list,
      rewrites: -u --update-snapshots,
      narrows: -g --grep,
      omits: --grep-invert,
    }
  cypress run: { kinds: test, needs: browser, narrows: -s --spec }
  wdio: { kinds: test, needs: browser }
  testcafe: { kinds: test, needs: browser }
  nightwatch: { kinds: test, needs: browser }
  web-test-runner, wtr: { kinds: test, needs: browser }
  vscode-test: { kinds: test, needs: browser }
  test-storybook: { kinds: test, needs: browser }
  detox test: { kinds: test, needs: browser }
  lhci autorun, lhci assert: { kinds: test, needs: browser }
  pa11y, pa11y-ci: { kinds: test, needs: browser }
  c8 check-coverage, nyc check-coverage: { kinds: custom }
  eslint, eslint_d, next lint, ng lint, expo lint, vue-cli-service lint:
    { kinds: lint, rewrites: --fix, idle: -v --init --print-config --env-info --inspect-config }
  oxlint, vp lint:
    kinds: lint
    adds: { types: --type-check }
    settings: { types: .oxlintrc.json options typeCheck }
    rewrites: --fix*
    idle: --rules --print-config --init
  biome, biome check, biome ci, rome check, rome ci, ultracite check, ultracite lint:
    kinds: lint format
    rewrites: --write --fix --apply --apply-unsafe
    skips: { lint: --linter-enabled=false, format: --formatter-enabled=false }
  biome lint: { as: biome, kinds: lint, rewrites: --write --fix --apply --apply-unsafe }
  biome format: { as: biome, kinds: format, unless: --write --fix, rewrites: --write --fix }
  biome migrate, biome init, biome rage, biome explain: { as: biome }
  ultracite fix: { as: biome, kinds: lint format, rewrites: true }
  vp check: { kinds: lint format types, rewrites: --fix }
  xo: { kinds: lint, rewrites: --fix }
  standard, ts-standard, semistandard: { kinds: lint, rewrites: --fix }
  tslint: { kinds: lint, rewrites: --fix, off: --force }
  jshint: { kinds: lint }
  deno lint: { kinds: lint, rewrites: --fix }
  knip: { kinds: lint, off: --no-exit-code, rewrites: --fix }
  depcheck: { kinds: lint }
  ts-prune: { kinds: lint, only: -e --error }
  dependency-cruiser, depcruise: { kinds: lint }
  madge: { kinds: lint, only: -c --circular }
  publint: { kinds: lint }
  attw: { kinds: lint }
  sherif: { kinds: lint }
  syncpack lint, syncpack list-mismatches: { kinds: lint }
  manypkg check: { kinds: lint }
  lockfile-lint: { kinds: lint }
  expo-doctor: { kinds: lint }
  size-limit, bundlesize, bundlewatch: { kinds: custom }
  tsc, tsgo, vue-tsc, tspc: { kinds: types, idle: --init --showConfig --listFilesOnly --clean --noCheck --dry -v }
  svelte-check: { kinds: types }
  astro check: { kinds: types }
  nuxt typecheck, nuxi typecheck: { kinds: types }
  deno check: { kinds: types }
  flow check: { kinds: types }
  tsd: { kinds: types }
  tsc-files: { as: tsc, kinds: types }
  type-coverage: { kinds: types }
  oxfmt, vp fmt: { kinds: format, only: --check --list-different, rewrites: true }
  deno fmt: { kinds: format, only: --check, rewrites: true }
  sort-package-json: { kinds: format, only: --check -c, rewrites: true }
  vite build, vp build: { kinds: build }
  next build: { kinds: build }
  nuxt build, nuxi build, nuxt generate: { kinds: build }
  astro build: { kinds: build }
  ng build: { kinds: build }
  nest build: { kinds: build }
  remix build, remix vite:build, react-router build: { kinds: build }
  react-scripts build, craco build, vue-cli-service build: { kinds: build }
  gatsby build: { kinds: build }
  storybook build, build-storybook: { kinds: build }
  electron-vite build: { kinds: build }
  rsbuild build, rslib build, rspack build: { kinds: build }
  parcel build: { kinds: build }
  bun build: { kinds: build }
  webpack, webpack-cli: { kinds: build }
  rollup: { kinds: build }
  rolldown: { kinds: build }
  esbuild: { kinds: build }
  tsup, tsup-node: { kinds: build }
  tsdown: { kinds: build }
  unbuild: { kinds: build }
  ncc build: { kinds: build }
  swc: { kinds: build }
  babel: { kinds: build }
  npm audit, pnpm audit, yarn audit, yarn npm audit, bun audit: { kinds: audit, off: --audit-level=none }
  npm audit fix: { as: npm }
  audit-ci, better-npm-audit: { kinds: audit }
  license-checker, license-checker-rseidelsohn: { kinds: audit, only: --failOn --onlyAllow }
  pnpm dedupe, yarn dedupe: { kinds: drift, only: --check }

css:
  stylelint: { kinds: lint, rewrites: --fix }

python:
  pytest, py.test:
    kinds: test
    idle: --collect-only --co --collectonly --fixtures --markers --setup-plan --setup-only
    off: --suppress-tests-failed-exit-code
    narrows: -k -m
    omits: --ignore --ignore-glob --deselect
    env: PYTEST_ADDOPTS
  unittest, nose2, nosetests: { kinds: test, narrows: -k }
  doctest: { kinds: test }
  behave: { kinds: test, idle: --dry-run }
  django test, manage.py test, django-admin test:
    { kinds: test, needs: database, narrows: -k --tag, omits: --exclude-tag }
  hatch test: { kinds: test }
  django check, manage.py check: { kinds: lint }
  django makemigrations, manage.py makemigrations: { kinds: drift, only: --check }
  alembic check: { kinds: drift, needs: database }
  coverage report, coverage xml, coverage json, coverage html, coverage lcov:
    kinds: custom
    only: --fail-under
    armedBy: >-
      .coveragerc report fail_under, pyproject.toml tool coverage report fail_under,
      setup.cfg coverage:report fail_under, tox.ini coverage:report fail_under
  diff-cover: { kinds: custom, only: --fail-under }
  ruff check, ruff:
    {
      kinds: lint,
      off: --exit-zero -e --fix-only,
      rewrites: --fix --fix-only --add-noqa,
      idle: --show-files --show-settings --add-noqa,
    }
  ruff format: { kinds: format, only: --check --diff --exit-non-zero-on-format, rewrites: true }
  ruff clean, ruff rule, ruff config: { as: ruff }
  flake8, flake8p, pflake8: { kinds: lint, off: --exit-zero }
  pylint: { kinds: lint, off: --exit-zero --fail-under=0 }
  pyflakes: { kinds: lint }
  pycodestyle: { kinds: lint }
  pydocstyle: { kinds: lint }
  vulture: { kinds: lint }
  deptry: { kinds: lint }
  interrogate: { kinds: lint }
  xenon: { kinds: lint }
  lint-imports: { kinds: lint }
  tach check: { kinds: lint }
  twine check: { kinds: lint }
  mypy, dmypy run: { kinds: types }
  pyright, basedpyright: { kinds: types }
  ty check: { kinds: types, off: --exit-zero }
  pyrefly check: { kinds: types }
  pyre check: { kinds: types }
  pytype: { kinds: types }
  black: { kinds: format, only: --check, rewrites: true }
  isort: { kinds: format, only: --check --check-only -c, rewrites: true }
  yapf: { kinds: format, only: --diff -d, rewrites: -i --in-place }
  autopep8: { kinds: format, only: --exit-code, rewrites: -i --in-place }
  bandit: { kinds: audit, off: --exit-zero }
  pip-audit, pip_audit: { kinds: audit, idle: --dry-run }
  safety check, safety scan: { kinds: audit, off: --continue-on-error }
  uv audit: { kinds: audit }
  uv lock: { kinds: drift, only: --check --locked }
  poetry check: { kinds: drift }
  uv build, poetry build, hatch build, pdm build, flit build, maturin build, python -m build: { kinds: build }
  compileall, py_compile: { kinds: build }

go:
  go test, gotestsum, gotest, richgo test:
    { kinds: test, idle: -list -c -n -run=^$ -count=0, narrows: -run -short, omits: -skip, env: GOFLAGS }
  ginkgo: { kinds: test, idle: --dry-run }
  go vet: { kinds: lint }
  golangci-lint, golangci-lint run: { kinds: lint, off: --issues-exit-code=0, rewrites: --fix }
  golangci-lint fmt: { kinds: format, only: --diff -d, rewrites: true }
  golangci-lint cache, golangci-lint config, golangci-lint linters, golangci-lint custom: { as: golangci-lint }
  staticcheck: { kinds: lint }
  revive: { kinds: lint }
  errcheck: { kinds: lint }
  golint: { kinds: lint, only: -set_exit_status }
  gofmt: { kinds: format, prints: true, rewrites: -w }
  go fmt: { as: gofmt, kinds: format, prints: true, rewrites: true }
  goimports: { kinds: format, prints: true, rewrites: -w }
  gofumpt: { kinds: format, prints: true, rewrites: -w }
  go build: { kinds: build }
  go mod tidy: { kinds: drift, only: -diff }
  govulncheck: { kinds: audit }
  gosec: { kinds: audit, off: -no-fail --no-fail }

rust:
  cargo test, cargo t, cargo nextest run, cargo nextest r, cargo llvm-cov, cargo tarpaulin, cargo llvm-cov nextest, cargo insta test, cargo hack test, cross test:
    kinds: test
    idle: --no-run --list
    off: --ignore-run-fail
    narrows: NAME -p --package --lib --bins --test -E --filterset
    omits: --skip --exclude
  cargo llvm-cov report: { kinds: custom, only: --fail-under* }
  cargo llvm-cov clean, cargo llvm-cov show-env: { as: cargo }
  cargo miri test: { kinds: test }
  cargo mutants: { kinds: test }
  wasm-pack test: { kinds: test }
  cargo clippy, cargo hack clippy: { kinds: lint types, rewrites: --fix, off: --cap-lints=allow --cap-lints=warn }
  cargo check, cargo c, cargo hack check: { kinds: types }
  cargo fmt, rustfmt: { kinds: format, only: --check, rewrites: true }
  cargo build, cargo b, cross build, cargo zigbuild: { kinds: build }
  cargo doc: { kinds: build }
  cargo audit: { kinds: audit }
  cargo deny: { kinds: audit }
  cargo machete, cargo udeps, cargo shear: { kinds: lint }
  cargo semver-checks: { kinds: lint }

php:
  phpunit, simple-phpunit, paratest:
    &phpunit {
      kinds: test,
      idle: --list-* --init,
      narrows: --filter --group --testsuite,
      omits: --exclude-group --exclude-testsuite --exclude-filter,
    }
  pest: *phpunit
  artisan test, sail test: *phpunit
  artisan dusk, sail dusk: { kinds: test, needs: browser }
  behat: { kinds: test, idle: --dry-run }
  codecept run: { kinds: test }
  phpspec run: { kinds: test }
  infection: { kinds: test }
  phpstan: { kinds: types lint, idle: --generate-baseline -b clear-result-cache }
  psalm: { kinds: types lint, idle: --set-baseline --init }
  phpcs: { kinds: lint, off: ignore_errors_on_exit }
  phpmd: { kinds: lint, off: --ignore-violations-on-exit }
  php -l, parallel-lint: { kinds: lint }
  deptrac: { kinds: lint }
  rector: { kinds: lint, only: --dry-run -n, rewrites: true }
  pint: { kinds: format, only: --test --bail --repair, rewrites: true }
  php-cs-fixer, php-cs-fixer fix: { kinds: format, only: --dry-run, rewrites: true }
  php-cs-fixer check: { as: php-cs-fixer, kinds: format }
  ecs: { kinds: format, rewrites: --fix }
  composer validate: { kinds: lint }
  composer audit: { kinds: audit }

ruby:
  rspec, parallel_rspec:
    {
      kinds: test,
      idle: --dry-run,
      off: --failure-exit-code=0,
      narrows: -t --tag -e --example,
      omits: --exclude-pattern,
    }
  rails: { tasks: { test: t test test:all test:db test:units test:models test:controllers test:integration spec } }
  parallel_test: { kinds: test }
  rails test:system: { kinds: test, needs: browser }
  rails generate, rails g, rails runner: { as: rails }
  cucumber: { kinds: test, idle: --dry-run }
  rubocop:
    { kinds: lint format, rewrites: -a -A -x --auto-correct* --autocorrect*, idle: --auto-gen-config --show-cops -L }
  standardrb: { kinds: lint format, rewrites: --fix }
  erb_lint, erblint: { kinds: lint, rewrites: -a --autocorrect }
  haml-lint, slim-lint: { kinds: lint }
  reek: { kinds: lint }
  rails zeitwerk:check: { kinds: lint }
  srb tc, srb typecheck: { kinds: types }
  steep check: { kinds: types }
  brakeman: { kinds: audit, off: --no-exit-on-warn }
  bundler-audit, bundle-audit, bundle audit: { kinds: audit }
  importmap audit: { kinds: audit }

jvm:
  gradle, gradlew:
    launcher: true
    idle: --dry-run -m
    narrows: --tests
    tasks:
      test: test test*UnitTest *Test *Tests check build connectedCheck kover*Report
      lint: lint lintDebug lintRelease lint*Debug lint*Release detekt* ktlintCheck checkstyle* pmd* spotbugs* check build
      format: spotless*Check ktfmtCheck
      build: build assemble* compile* bundle* jar bootJar shadowJar classes
      audit: dependencyCheck*
      custom: "*Verification *Verify* apiCheck"
    skips: { test: -x=test -x=*:test -x=check --exclude-task=test, lint: -x=check -x=lint -x=detekt }
  mvn, mvnw, mvnd:
    launcher: true
    off: -fn --fail-never
    narrows: -Dtest -Dgroups -pl --projects
    omits: -DexcludedGroups
    env: MAVEN_ARGS
    tasks:
      test: test integration-test package verify install
      lint: checkstyle:check pmd:check spotbugs:check ktlint:check
      format: spotless:check fmt:check formatter:validate
      build: compile test-compile package verify install
      audit: "*dependency-check*:check"
    skips:
      test: -DskipTests -DskipTests=true -Dmaven.test.skip -Dmaven.test.skip=true -Dmaven.test.failure.ignore -Dmaven.test.failure.ignore=true -DtestFailureIgnore=true
      lint: -Dcheckstyle.skip -Dcheckstyle.skip=true
  sbt:
    {
      tasks:
        {
          test: test +test */test testOnly* testFull *;*test,
          format: scalafmtCheck* scalafmtSbtCheck,
          build: compile */compile package assembly,
        },
    }
  lein test: { kinds: test }
  clj-kondo: { kinds: lint }
  ktlint: { kinds: lint format, rewrites: -F --format }
  detekt: { kinds: lint }
  checkstyle: { kinds: lint }
  scalafmt: { kinds: format, only: --test --check, rewrites: true }
  google-java-format: { kinds: format, only: --set-exit-if-changed, rewrites: -i --replace }

dotnet:
  dotnet test, dotnet vstest, dotnet dotcover test: { kinds: test, idle: --list-tests -t, narrows: --filter }
  dotnet build, dotnet msbuild, msbuild: { kinds: build types }
  dotnet format: { kinds: format lint, only: --verify-no-changes --check, rewrites: true }
  csharpier, dotnet csharpier, dotnet-csharpier: { kinds: format, only: --check check, rewrites: true }

swift:
  swift test: { kinds: test, idle: --list-tests, narrows: --filter, omits: --skip }
  swift build: { kinds: build types }
  xcodebuild: { tasks: { test: test test-without-building, build: build build-for-testing, lint: analyze } }
  fastlane scan, fastlane test, fastlane tests: { kinds: test }
  swiftlint: { kinds: lint, rewrites: --fix --autocorrect, off: --lenient }
  swiftformat: { kinds: format, only: --lint, off: --lenient, rewrites: true }
  swift-format, swift format: { kinds: format, only: lint, rewrites: -i --in-place }

dart:
  dart test, flutter test, very_good test: { kinds: test }
  dart analyze, flutter analyze: { kinds: lint types }
  dart format, flutter format: { kinds: format, only: --set-exit-if-changed, rewrites: true }
  flutter build, dart compile: { kinds: build }

elixir:
  mix test, mix coveralls, mix coveralls.*: { kinds: test, narrows: --only, omits: --exclude }
  mix credo: { kinds: lint, off: --mute-exit-status }
  mix dialyzer: { kinds: types, off: --ignore-exit-status }
  mix format: { kinds: format, only: --check-formatted, rewrites: true }
  mix compile: { kinds: build }
  mix do: { tasks: { test: "test test,", lint: credo*, types: dialyzer*, build: "compile compile," } }
  mix sobelow: { kinds: audit, only: --exit --config }
  mix deps.audit, mix hex.audit: { kinds: audit }
  rebar3 eunit, rebar3 ct: { kinds: test }

c:
  ctest: { kinds: test, idle: -N --show-only, narrows: -R -L, omits: -E -LE }
  meson test: { kinds: test }
  cmake --build, meson compile, ninja: { kinds: build, adds: { test: test check } }
  clang-tidy, run-clang-tidy: { kinds: lint, rewrites: -fix --fix }
  cppcheck: { kinds: lint, only: --error-exitcode, off: --error-exitcode=0 }
  cpplint: { kinds: lint }
  clang-format, clang-format-*: { kinds: format, only: -Werror --Werror, rewrites: -i }

shell:
  shellcheck: { kinds: lint }
  shfmt: { kinds: format, only: -d --diff -l --list, rewrites: -w --write }
  bats: { kinds: test, idle: --count -c }
  shellspec: { kinds: test }

terraform:
  terraform validate, tofu validate, terragrunt validate: { kinds: lint }
  terraform fmt, tofu fmt: { kinds: format, only: -check --check, rewrites: true }
  terraform test, tofu test: { kinds: test }
  tflint: { kinds: lint, off: --force, idle: --init }
  tfsec: { kinds: audit, off: --soft-fail -s }

any:
  harness-guard: { kinds: guard }
  harness-guard install, harness-guard uninstall, harness-guard baseline, harness-guard explain, harness-guard history, harness-guard add:
    { as: harness-guard }
  harness-guard score: { as: harness-guard, kinds: guard, only: --min-level }
  harness-score: { kinds: guard }
  pre-commit run, pre_commit run: { as: pre-commit, kinds: lint }
  prek, prek run: { kinds: lint }
  prek install, prek install-hooks, prek uninstall, prek auto-update: { as: prek }
  lefthook run: { as: lefthook, kinds: lint }
  lint-staged, nano-staged: { kinds: lint }
  vp staged: { kinds: lint }
  vp config: {}
  trunk check: { kinds: lint }
  qlty check: { kinds: lint }
  prettier: { kinds: format, only: --check -c --list-different -l, rewrites: --write -w }
  pretty-quick: { kinds: format, only: --check, rewrites: true }
  dprint check: { as: dprint, kinds: format }
  dprint fmt: { as: dprint, kinds: format, only: --fail-on-change, rewrites: true }
  treefmt, nix fmt: { kinds: format, only: --fail-on-change --ci --check, rewrites: true }
  nixfmt, alejandra, nixpkgs-fmt: { kinds: format, only: --check -c, rewrites: true }
  taplo fmt, taplo format: { kinds: format, only: --check, rewrites: true }
  stylua: { kinds: format, only: --check -c, rewrites: true }
  mdformat: { kinds: format, only: --check, rewrites: true }
  yamlfmt: { kinds: format, only: -lint --lint, rewrites: true }
  zig fmt: { kinds: format, only: --check, rewrites: true }
  buf format: { kinds: format, only: --exit-code, rewrites: -w }
  forge fmt: { kinds: format, only: --check, rewrites: true }
  editorconfig-checker: { kinds: format }
  nix flake check: { kinds: test lint, idle: --no-build }
  nix build, nix-build: { kinds: build, idle: --dry-run }
  statix check: { kinds: lint }
  deadnix: { kinds: lint, only: --fail -f }
  bazel test, bazelisk test, bazel coverage: { kinds: test }
  bazel build, bazelisk build: { kinds: build }
  pants: { tasks: { test: test, lint: lint, types: check, build: package } }
  zig build test, zig test: { kinds: test }
  zig build: { kinds: build }
  cabal test, stack test: { kinds: test }
  cabal build, stack build: { kinds: build }
  dune test, dune runtest: { kinds: test }
  gleam test: { kinds: test }
  forge test: { kinds: test }
  busted: { kinds: test }
  prove: { kinds: test }
  Invoke-Pester: { kinds: test }
  newman run: { kinds: test, off: -x --suppress-exit-code }
  maestro test: { kinds: test, needs: browser }
  molecule test: { kinds: test, needs: container }
  helm unittest: { kinds: test }
  opa test, conftest test, conftest verify: { kinds: test, off: --no-fail }
  supabase test: { kinds: test, needs: database }
  hlint: { kinds: lint, off: --no-exit-code }
  luacheck: { kinds: lint }
  solhint: { kinds: lint }
  actionlint: { kinds: lint }
  ghalint run: { kinds: lint }
  ast-grep test, sg test: { kinds: test }
  license_finder: { kinds: audit, unless: report }
  yamllint: { kinds: lint }
  hadolint: { kinds: lint, off: --no-fail }
  ansible-lint: { kinds: lint }
  helm lint, ct lint: { kinds: lint }
  kubeconform, kubeval, kube-linter: { kinds: lint }
  cfn-lint: { kinds: lint }
  buf lint: { kinds: lint }
  buf breaking: { kinds: lint }
  spectral lint, redocly lint: { kinds: lint }
  sqlfluff lint: { kinds: lint, off: --nofail }
  squawk: { kinds: lint }
  prisma validate: { kinds: lint }
  taplo check, taplo lint: { kinds: lint }
  check-jsonschema, ajv validate: { kinds: lint }
  ast-grep scan, sg scan: { kinds: lint }
  jscpd: { kinds: lint }
  ls-lint: { kinds: lint }
  markdownlint, markdownlint-cli, markdownlint-cli2, mdl, pymarkdown, rumdl: { kinds: lint, rewrites: --fix -f }
  textlint: { kinds: lint, rewrites: --fix }
  vale: { kinds: lint, off: --no-exit, idle: sync }
  cspell, cspell-cli: { kinds: lint, off: --no-exit-code }
  codespell: { kinds: lint, rewrites: -w --write-changes }
  typos: { kinds: lint, rewrites: -w --write-changes }
  lychee, markdown-link-check, linkinator: { kinds: lint }
  reuse lint: { kinds: lint }
  commitlint: { kinds: lint }
  gitlint: { kinds: lint }
  cz check, commitizen check: { kinds: lint }
  cog verify, cog check: { kinds: lint }
  mkdocs build, zensical build: { kinds: build }
  sphinx-build: { kinds: build }
  docusaurus build, vitepress build, mdbook build, jekyll build, hugo: { kinds: build }
  docker build, docker buildx build, podman build: { kinds: build, needs: container, unless: --push }
  gitleaks, betterleaks: { kinds: audit, off: --exit-code=0 }
  trufflehog: { kinds: audit, only: --fail }
  detect-secrets-hook: { kinds: audit }
  git-secrets, git secrets: { kinds: audit, unless: --install --register-aws --add }
  ggshield secret scan: { kinds: audit, off: --exit-zero }
  secretlint: { kinds: audit }
  talisman: { kinds: audit }
  semgrep, semgrep scan, opengrep: { kinds: audit, only: --error }
  semgrep ci: { as: semgrep, kinds: audit }
  trivy: { kinds: audit, only: --exit-code, off: --exit-code=0 }
  grype: { kinds: audit, only: --fail-on -f }
  osv-scanner: { kinds: audit }
  snyk test, snyk code test: { kinds: audit }
  checkov: { kinds: audit, off: --soft-fail -s }
  zizmor: { kinds: audit, off: --no-exit-codes }
  git diff, git diff-index, git diff-files:
    { kinds: drift, only: --exit-code --quiet, prints: true, unless: --name-only --name-status --numstat }
  git diff --check, git diff-index --check: { kinds: lint }
  git status: { kinds: drift, prints: true }
  prisma migrate diff: { kinds: drift, only: --exit-code }
  sqlc diff, sqlc vet: { kinds: drift }
  drizzle-kit check: { kinds: drift }
