# One record for each tool. src/catalog/tool-schema.ts explains the fields.
any:
  tools:
    harness-guard:
      kinds: guard
      variants:
        harness-guard install, harness-guard uninstall, harness-guard baseline, harness-guard explain, harness-guard history, harness-guard add:
          {}
        harness-guard score: { kinds: guard, only: --min-level }
      harmless: -*
      commands: harness-guard, git harness-guard
      actions:
        "*/harness-guard":
          run: harness-guard check ${{ inputs.min-level && format('--min-level {0}', inputs.min-level) }}
    harness-score:
      kinds: guard
      harmless: -*
      actions:
        "*/harness-score":
          run: harness-score ${{ inputs.min-level && format('--min-level {0}', inputs.min-level) }}
          failsIf: inputs.min-level > 0
    prek:
      commands: prek, prek run
      kinds: lint
      idle: --dry-run -V
      variants:
        prek install, prek install-hooks, prek prepare-hooks, prek uninstall, prek auto-update, prek update, prek list:
          {}
        prek cache, prek self, prek util, prek validate-config, prek validate-manifest, prek sample-config: {}
      harmless: -a --all-files --last-commit --show-diff-on-failure --refresh
      values: >-
        -c --config --color --hook-stage --stage --hook-type --files -d --directory -s --from-ref -o --to-ref --skip
        --hide-status
      narrows: --glob --group --require-group --no-group -C --cd
      variables: SKIP PREK_SKIP
    lint-staged:
      commands: lint-staged, nano-staged
      kinds: lint
      idle: -V
      harmless: >-
        -d -r -x --allow-empty --continue-on-error --fail-on-changes --no-revert --no-stash --no-hide-partially-staged
        --hide-unstaged --relative --shell
      values: -c --config -p --max-arg-length --concurrent --diff --diff-filter
      selects: --cwd
      maturity:
        title: lint-staged
        does: [hooks]
        packages: [lint-staged]
        keys: { package.json: [lint-staged] }
    vp staged: { kinds: lint }
    vp config: {}
    trunk check: { kinds: lint, actions: { trunk-io/trunk-action: { run: trunk check } } }
    qlty check: { kinds: lint }
    prettier:
      kinds: format
      only: --check -c --list-different -l
      harmless: -u --ignore-unknown --no-error-on-unmatched-pattern
      values: --plugin
      idle: --require-pragma -v --support-info --file-info --find-config-path
      preCommit: { prettier: prettier --check }
      maturity:
        title: Prettier
        does: [format]
        files: ["**/.prettierrc*", "**/prettier.config.*"]
        packages: [prettier]
        keys: { package.json: [prettier] }
      fixes: --write -w
      tightens: --with-node-modules
    pretty-quick: { kinds: format, only: --check, rewrites: true }
    treefmt:
      commands: treefmt, nix fmt
      kinds: format
      only: --fail-on-change --ci --check
      rewrites: true
    nixfmt:
      commands: nixfmt, alejandra, nixpkgs-fmt
      kinds: format
      only: --check -c
      rewrites: true
    taplo fmt: { commands: "taplo fmt, taplo format", kinds: format, only: --check, rewrites: true }
    stylua: { kinds: format, only: --check -c, rewrites: true }
    mdformat: { kinds: format, only: --check, rewrites: true, files: md mdx }
    yamlfmt: { kinds: format, only: -lint --lint, rewrites: true, files: yml yaml }
    zig fmt: { kinds: format, only: --check, rewrites: true }
    buf format: { kinds: format, only: --exit-code, rewrites: -w }
    forge fmt: { kinds: format, only: --check, rewrites: true }
    editorconfig-checker: { subject: layout, kinds: format }
    nix flake check: { runsAnything: true, kinds: test lint, idle: --no-build }
    nix build: { runsAnything: true, commands: "nix build, nix-build", kinds: build, idle: --dry-run }
    statix check: { kinds: lint }
    deadnix: { subject: unused, kinds: lint, only: --fail -f }
    bazel test: { runsAnything: true, commands: "bazel test, bazelisk test, bazel coverage", kinds: test }
    bazel build: { runsAnything: true, commands: "bazel build, bazelisk build", kinds: build }
    pants: { tasks: { test: test, lint: lint, types: check, build: package } }
    zig build test: { commands: "zig build test, zig test", kinds: test }
    zig build: { kinds: build }
    cabal test: { commands: "cabal test, stack test", kinds: test }
    cabal build: { commands: "cabal build, stack build", kinds: build }
    dune test: { commands: "dune test, dune runtest", kinds: test }
    gleam test: { kinds: test }
    forge test: { kinds: test }
    busted: { kinds: test }
    prove: { kinds: test }
    Invoke-Pester: { kinds: test }
    newman run: { kinds: test, off: -x --suppress-exit-code }
    maestro test: { kinds: test, needs: browser }
    molecule test: { kinds: test, needs: container }
    helm unittest: { kinds: test }
    opa test: { commands: "opa test, conftest test, conftest verify", kinds: test, off: --no-fail }
    supabase test: { kinds: test, needs: database }
    hlint: { kinds: lint, off: --no-exit-code }
    luacheck: { kinds: lint }
    solhint: { kinds: lint }
    actionlint:
      kinds: lint
      files: yml yaml
      harmless: -color -no-color -oneline -verbose
      preCommit: { actionlint-docker: actionlint, actionlint-system: actionlint }
      actions:
        raven-actions/actionlint:
          run: actionlint
          failsIf: "!startsWith(inputs.fail-on-error, 'false')"
        rhysd/actionlint: { run: actionlint }
    ghalint run: { kinds: lint, files: yml yaml }
    ast-grep test: { commands: "ast-grep test, sg test", kinds: test }
    license_finder: { subject: licenses, kinds: audit, unless: report }
    yamllint:
      kinds: lint
      tightens: -s --strict
      values: -f
      files: yml yaml
      idle: -v --list-files
      harmless: --no-warnings
    hadolint:
      subject: infrastructure
      kinds: lint
      off: --no-fail
      preCommit: { hadolint-docker: hadolint }
      actions:
        hadolint/hadolint-action: { run: hadolint, failsIf: "!startsWith(inputs.no-fail, 'true')" }
    ansible-lint: { subject: infrastructure, kinds: lint }
    helm lint: { subject: infrastructure, commands: "helm lint, ct lint", kinds: lint }
    kubeconform: { subject: infrastructure, commands: "kubeconform, kubeval, kube-linter", kinds: lint }
    cfn-lint: { subject: infrastructure, kinds: lint }
    buf lint:
      subject: schemas
      kinds: lint
      actions:
        bufbuild/buf-action: { run: buf lint, if: "!startsWith(inputs.setup_only, 'true')" }
        bufbuild/buf-lint-action: { run: buf lint }
    buf breaking: { subject: schemas, kinds: lint, actions: { bufbuild/buf-breaking-action: { run: buf breaking } } }
    spectral lint: { subject: schemas, commands: "spectral lint, redocly lint", kinds: lint }
    sqlfluff lint: { subject: sql, kinds: lint, off: --nofail }
    squawk: { subject: sql, kinds: lint }
    prisma validate: { subject: schemas, kinds: lint }
    taplo check: { subject: schemas, commands: "taplo check, taplo lint", kinds: lint }
    check-jsonschema: { subject: schemas, commands: "check-jsonschema, ajv validate", kinds: lint }
    ast-grep scan: { commands: "ast-grep scan, sg scan", kinds: lint }
    jscpd: { subject: duplicates, kinds: lint, tightens: -t --threshold --exitCode }
    ls-lint: { subject: layout, kinds: lint }
    markdownlint:
      commands: markdownlint, markdownlint-cli, markdownlint-cli2, mdl, pymarkdown, rumdl
      kinds: lint
      fixes: --fix -f
      files: md mdx
      preCommit: { markdownlint-fix: markdownlint }
      actions: { davidanson/markdownlint-cli2-action: { run: markdownlint-cli2 } }
      idle: -V
    textlint: { kinds: lint, fixes: --fix, files: md mdx }
    vale: { kinds: lint, off: --no-exit, idle: sync, files: md mdx }
    cspell:
      subject: spelling
      commands: cspell, cspell-cli
      kinds: lint
      off: --no-exit-code
      actions: { streetsidesoftware/cspell-action: { run: cspell } }
    codespell:
      subject: spelling
      kinds: lint
      fixes: -w --write-changes
      actions:
        codespell-project/actions-codespell: { run: codespell, failsIf: "!inputs.only_warn" }
    typos:
      subject: spelling
      kinds: lint
      fixes: -w --write-changes
      actions: { crate-ci/typos: { run: typos } }
    lychee:
      subject: links
      commands: lychee, markdown-link-check, linkinator
      kinds: lint
      files: md mdx
      actions:
        lycheeverse/lychee-action: { run: lychee, failsIf: "!startsWith(inputs.fail, 'false')" }
    reuse lint: { subject: licenses, kinds: lint }
    commitlint: { subject: commits, kinds: lint, actions: { wagoid/commitlint-github-action: { run: commitlint } } }
    gitlint: { subject: commits, kinds: lint }
    cz check: { subject: commits, commands: "cz check, commitizen check", kinds: lint }
    cog verify: { subject: commits, commands: "cog verify, cog check", kinds: lint }
    mkdocs build: { commands: "mkdocs build, zensical build", kinds: build }
    sphinx-build: { kinds: build }
    docusaurus build:
      commands: docusaurus build, vitepress build, mdbook build, jekyll build, hugo
      kinds: build
    docker build:
      runsAnything: true
      commands: docker build, docker buildx build, podman build
      kinds: build
      needs: container
      unless: --push
      harmless: --load --pull
      values: -t --tag --build-arg --platform --label
      selects: -f --file --target
    gitleaks:
      subject: secrets
      commands: gitleaks, betterleaks
      kinds: audit
      off: --exit-code=0
      harmless: --redact --no-banner
      preCommit:
        gitleaks: gitleaks detect
        gitleaks-docker: gitleaks detect
        gitleaks-system: gitleaks detect
      actions:
        gitleaks/gitleaks-action: { run: gitleaks detect }
        zricethezav/gitleaks-action: { run: gitleaks detect }
      values: --exit-code
    trufflehog:
      subject: secrets
      kinds: audit
      only: --fail
      preCommit: { trufflehog: trufflehog git --fail }
      actions: { trufflesecurity/trufflehog: { run: trufflehog git --fail } }
    detect-secrets-hook: { subject: secrets, kinds: audit }
    git-secrets:
      subject: secrets
      commands: git-secrets, git secrets
      kinds: audit
      unless: --install --register-aws --add
    ggshield secret scan: { subject: secrets, kinds: audit, off: --exit-zero }
    secretlint: { subject: secrets, kinds: audit }
    talisman: { subject: secrets, kinds: audit }
    semgrep:
      commands: semgrep, semgrep scan, opengrep
      kinds: audit
      only: --error
      variants: { semgrep ci: { kinds: audit } }
      actions: { "*/semgrep-action": { run: semgrep ci } }
    trivy:
      subject: dependencies secrets infrastructure
      kinds: audit
      only: --exit-code
      off: --exit-code=0
      actions:
        aquasecurity/trivy-action: { run: trivy fs --exit-code 1, failsIf: inputs.exit-code > 0 }
    grype:
      subject: dependencies
      kinds: audit
      only: --fail-on -f
      actions:
        anchore/scan-action:
          run: grype --fail-on medium
          failsIf: "!startsWith(inputs.fail-build, 'false')"
    osv-scanner:
      subject: dependencies
      kinds: audit
      actions: { google/osv-scanner-action/osv-scanner-action: { run: osv-scanner } }
    snyk test: { subject: dependencies, commands: "snyk test, snyk code test", kinds: audit }
    checkov:
      subject: infrastructure
      kinds: audit
      off: --soft-fail -s
      actions:
        bridgecrewio/checkov-action:
          run: checkov
          failsIf: "!startsWith(inputs.soft_fail, 'true')"
    zizmor:
      kinds: audit
      off: --no-exit-codes --format=sarif
      files: yml yaml
      actions:
        zizmorcore/zizmor-action:
          run: zizmor
          failsIf: startsWith(inputs.advanced-security, 'false')
    git diff:
      commands: git diff, git diff-index, git diff-files
      kinds: drift
      only: --exit-code --quiet
      prints: true
      unless: --name-only --name-status --numstat
    git diff --check: { subject: layout, commands: "git diff --check, git diff-index --check", kinds: lint }
    git status: { kinds: drift, prints: true }
    prisma migrate diff: { kinds: drift, only: --exit-code }
    sqlc diff: { commands: "sqlc diff, sqlc vet", kinds: drift }
    drizzle-kit check: { kinds: drift }
    dependency-review:
      subject: dependencies
      kinds: audit
      actions:
        actions/dependency-review-action:
          run: dependency-review
          failsIf: "!startsWith(inputs.warn-only, 'true')"
    semantic-pull-request:
      kinds: custom
      actions: { amannn/action-semantic-pull-request: { run: semantic-pull-request } }
    super-linter:
      kinds: lint
      actions: { "*/super-linter": { run: super-linter }, "*/super-linter/slim": { run: super-linter } }
    megalinter: { kinds: lint, actions: { oxsecurity/megalinter: { run: megalinter } } }
    pre-commit:
      commands: pre-commit run, pre_commit run
      kinds: lint
      harmless: -a --all-files --show-diff-on-failure
      values: -c --config --color --hook-stage --files -s --source --from-ref -o --origin --to-ref --commit-msg-filename
      variables: SKIP
      keys: >-
        additional_dependencies alias always_run args description entry exclude exclude_types fail_fast files id
        language language_version log_file minimum_pre_commit_version minimum_prek_version name pass_filenames priority
        groups require_serial stages types types_or verbose
    lefthook:
      commands: lefthook run
      kinds: lint
      harmless: -f --force --all-files --files-from-stdin --no-auto-install --no-tty --skip-lfs --fail-on-changes*
      values: --colors --job --jobs --tag --tags --command --commands --file --files
      narrows: --exclude
      variables: LEFTHOOK LEFTHOOK_EXCLUDE LEFTHOOK_CONFIG
      keys: >-
        args commands env exclude exclude_tags fail_on_changes fail_on_changes_diff fail_text file_types files follow
        glob group interactive jobs name only parallel piped priority root run runner script scripts setup skip
        stage_fixed tags timeout use_stdin
    dprint:
      commands: dprint check
      kinds: format
      variants: { dprint fmt: { kinds: format, only: --fail-on-change, rewrites: true } }
    codeql:
      commands: codeql database analyze
      kinds: audit
      actions: { github/codeql-action/analyze: { run: codeql database analyze } }
