# GitHub actions of other repositories. A key is OWNER/NAME in lower case; "*" stands for any owner.
#   run      the command that it amounts to
#   cwd      the folder in which that runs
#   kind     makes it a check even if the command is no known tool
#   if       it runs the command only then
#   failsIf  it can fail only then
# Each may use ${{ inputs.NAME }}, which is empty unless the step sets it. A switch is tested with startsWith, which reads
# true and "true" alike: "==" takes neither "true" for true nor an empty input for anything but false.
known:
  # Checks
  actions/dependency-review-action:
    { run: dependency-review, kind: audit, failsIf: "!startsWith(inputs.warn-only, 'true')" }
  amannn/action-semantic-pull-request: { run: semantic-pull-request, kind: custom }
  anchore/scan-action: { run: grype, kind: audit, failsIf: "!startsWith(inputs.fail-build, 'false')" }
  aquasecurity/trivy-action: { run: trivy fs --exit-code 1, kind: audit, failsIf: inputs.exit-code > 0 }
  aquasecurity/tfsec-action: { run: tfsec, kind: audit, failsIf: "!startsWith(inputs.soft_fail, 'true')" }
  actions-rs/audit-check: { run: cargo audit }
  actions-rs/clippy-check: { run: "cargo clippy ${{ inputs.args }}" }
  actions-rust-lang/audit: { run: cargo audit }
  actions-rust-lang/rustfmt: { run: cargo fmt --check }
  astral-sh/ruff-action: &ruff
    run: "ruff ${{ inputs.args || 'check' }} ${{ inputs.src }}"
    if: inputs.args != '--version'
  chartboost/ruff-action: *ruff
  bridgecrewio/checkov-action: { run: checkov, kind: audit, failsIf: "!startsWith(inputs.soft_fail, 'true')" }
  bufbuild/buf-action: { run: buf lint, kind: lint, if: "!startsWith(inputs.setup_only, 'true')" }
  bufbuild/buf-breaking-action: { run: buf breaking, kind: drift }
  bufbuild/buf-lint-action: { run: buf lint, kind: lint }
  codespell-project/actions-codespell: { run: codespell, kind: lint, failsIf: "!inputs.only_warn" }
  crate-ci/typos: { run: typos, kind: lint }
  cypress-io/github-action:
    run: "${{ inputs.command || 'cypress run' }}"
    cwd: ${{ inputs.working-directory }}
    if: "!startsWith(inputs.runTests, 'false')"
  davidanson/markdownlint-cli2-action: { run: markdownlint-cli2, kind: lint }
  dominikh/staticcheck-action: { run: staticcheck ./..., cwd: "${{ inputs.working-directory }}", kind: lint }
  embarkstudios/cargo-deny-action: { run: cargo deny check, kind: audit }
  github/codeql-action/analyze: { run: codeql database analyze, kind: audit }
  gitleaks/gitleaks-action: &gitleaks { run: gitleaks detect, kind: audit }
  zricethezav/gitleaks-action: *gitleaks
  golang/govulncheck-action: { run: govulncheck ./..., cwd: "${{ inputs.work-dir }}", kind: audit }
  golangci/golangci-lint-action:
    run: golangci-lint run ${{ inputs.args }}
    cwd: ${{ inputs.working-directory }}
    if: "!startsWith(inputs.install-only, 'true')"
  google/osv-scanner-action/osv-scanner-action: { run: osv-scanner, kind: audit }
  hadolint/hadolint-action: { run: hadolint, kind: lint, failsIf: "!startsWith(inputs.no-fail, 'true')" }
  isort/isort-action: { run: isort --check-only . }
  jakebailey/pyright-action: { run: pyright, cwd: "${{ inputs.working-directory }}" }
  ludeeus/action-shellcheck: { run: shellcheck, kind: lint }
  lycheeverse/lychee-action: { run: lychee, kind: lint, failsIf: "!startsWith(inputs.fail, 'false')" }
  obi1kenobi/cargo-semver-checks-action: { run: cargo semver-checks, kind: drift }
  php-actions/phpstan: { run: phpstan analyse }
  php-actions/phpunit: { run: phpunit }
  psf/black: { run: "black ${{ inputs.options || '--check --diff' }} ${{ inputs.src }}" }
  pypa/gh-action-pip-audit: { run: pip-audit, kind: audit }
  raven-actions/actionlint: { run: actionlint, kind: lint }
  rhysd/actionlint: { run: actionlint, kind: lint }
  robherley/go-test-action:
    run: "go test ${{ inputs.testArguments || './...' }}"
    cwd: ${{ inputs.moduleDirectory }}
    if: "!inputs.fromJSONFile && !inputs.fromJSONFiles"
  rustsec/audit-check: { run: cargo audit }
  securego/gosec: { run: "gosec ${{ inputs.args }}", kind: audit }
  "*/semgrep-action": { run: semgrep ci, kind: audit }
  "*/super-linter": { run: super-linter, kind: lint }
  "*/super-linter/slim": { run: super-linter, kind: lint }
  oxsecurity/megalinter: { run: megalinter, kind: lint }
  streetsidesoftware/cspell-action: { run: cspell, kind: lint }
  trufflesecurity/trufflehog: { run: trufflehog git --fail, kind: audit }
  trunk-io/trunk-action: { run: trunk check, kind: lint }
  wagoid/commitlint-github-action: { run: commitlint, kind: lint }
  zizmorcore/zizmor-action: { run: zizmor, kind: audit }

  # The harness's own floor
  "*/harness-score":
    run: harness-score ${{ inputs.min-level && format('--min-level {0}', inputs.min-level) }}
    kind: guard
    failsIf: inputs.min-level > 0
  "*/harness-guard":
    run: harness-guard check ${{ inputs.min-level && format('--min-level {0}', inputs.min-level) }}
    kind: guard

  # Actions that run a command of the user's
  actions-rs/cargo: { run: "cargo ${{ inputs.command }} ${{ inputs.args }}" }
  addnab/docker-run-action: &run { run: "${{ inputs.run }}", cwd: "${{ inputs.working-directory }}" }
  coactions/setup-xvfb: *run
  cross-platform-actions/action: *run
  gabrielbb/xvfb-action: *run
  uraimo/run-on-arch-action: *run
  vmactions/freebsd-vm: *run
  borales/actions-yarn: { run: "yarn ${{ inputs.cmd }}", cwd: "${{ inputs.dir }}" }
  devcontainers/ci: { run: "${{ inputs.runCmd }}" }
  gradle/gradle-build-action: { run: "gradle ${{ inputs.arguments }}", if: inputs.arguments }
  j178/prek-action:
    run: "prek run ${{ inputs.extra-args || inputs.extra_args || '--all-files' }}"
    if: "!startsWith(inputs.install-only, 'true')"
  nick-fields/retry: &retry { run: "${{ inputs.command }}", failsIf: "!startsWith(inputs.continue_on_error, 'true')" }
  nick-invision/retry: *retry
  wandalen/wretry.action: { run: "${{ inputs.command || inputs.action }}", cwd: "${{ inputs.current_path }}" }
  paambaati/codeclimate-action: { run: "${{ inputs.coverageCommand }}" }
  pre-commit/action: { run: "pre-commit run ${{ inputs.extra_args || '--all-files' }}" }
  reactivecircus/android-emulator-runner: { run: "${{ inputs.script }}", cwd: "${{ inputs.working-directory }}" }

# Actions that read a report of the tests, each with the condition on which it fails when a test has.
reporters:
  dorny/test-reporter: "!startsWith(inputs.fail-on-error, 'false')"
  enricomi/publish-unit-test-result-action: "startsWith(inputs.action_fail, 'true')"
  mikepenz/action-junit-report: "startsWith(inputs.fail_on_failure, 'true')"
  actions/github-script: contains(inputs.script, 'checks.create') && contains(inputs.script, 'failure')

# An action that is not listed above is no check if its name has one of these words.
inertWords:
  [
    add,
    annotate,
    approve,
    artifact,
    assign,
    assignee,
    attest,
    auth,
    autobuild,
    badge,
    cache,
    cancel,
    changed,
    changelog,
    changes,
    checkout,
    claude,
    cleanup,
    cliff,
    codecov,
    comment,
    commit,
    configure,
    coveralls,
    create,
    credentials,
    deploy,
    discord,
    dispatch,
    download,
    drafter,
    filter,
    goreleaser,
    import,
    init,
    install,
    installer,
    interaction,
    issue,
    junit,
    label,
    labeler,
    lock,
    login,
    merge,
    matcher,
    metadata,
    mise,
    notify,
    pages,
    permission,
    publish,
    push,
    release,
    releaser,
    report,
    reporter,
    results,
    runtime,
    sbom,
    script,
    setup,
    slack,
    stale,
    summary,
    sync,
    timeline,
    token,
    toolchain,
    upload,
    visibility,
    wait,
    wrangler,
  ]
