# One record for each tool. src/catalog/tool-schema.ts explains the fields.
go:
  files: go
  tools:
    go test:
      commands: go test, gotestsum, gotest, richgo test
      kinds: test
      idle: -list -c -n -run=^$ -count=0 --list --run=^$ --count=0
      narrows: -run -short
      omits: -skip
      env: GOFLAGS
      harmless: -cover -failfast -trimpath -fullpath -benchmem
      values: -count -coverprofile -covermode -coverpkg -p -shuffle -ldflags -mod --jsonfile --junitfile --packages
        -parallel -cpu -outputdir -cpuprofile -memprofile -trace
      tightens: -race
      selects: -tags -bench -fuzz -C
      switches: -short
      preCommit: { go-test-mod: go test ./..., go-unit-tests: go test ./... }
      actions:
        robherley/go-test-action:
          run: go test ${{ inputs.testArguments || './...' }}
          cwd: ${{ inputs.moduleDirectory }}
          if: "!inputs.fromJSONFile && !inputs.fromJSONFiles"
      maturity: { title: go test, does: [test], files: ["**/*_test.go"] }
      fixes: -update
    ginkgo: { kinds: test, idle: --dry-run }
    go vet:
      kinds: lint
      selects: -tags
      values: -C
      preCommit: { go-vet: go vet ./..., go-vet-mod: go vet ./... }
      off: -json
      fixes: -fix
      failsOnFix: -diff
    golangci-lint:
      commands: golangci-lint, golangci-lint run
      kinds: lint
      off: --issues-exit-code=0
      variants:
        golangci-lint cache, golangci-lint config, golangci-lint linters, golangci-lint custom: {}
        golangci-lint config verify: { kinds: custom }
      fixes: --fix
      harmless: --allow-parallel-runners --show-stats --allow-serial-runners --whole-files --uniq-by-line
      values: -j --out-format --max-issues-per-linter --max-same-issues --path-prefix --color --path-mode
        --modules-download-mode --issues-exit-code
      contains: go vet, staticcheck, errcheck
      replaces: gofmt, gofumpt, goimports, golint, gosec, revive
      sensor: golangci-lint
      preCommit:
        golangci-lint: golangci-lint run
        golangci-lint-full: golangci-lint run
        golangci-lint-mod: golangci-lint run
      actions:
        golangci/golangci-lint-action:
          run: golangci-lint run ${{ inputs.args }}
          cwd: ${{ inputs.working-directory }}
          if: "!startsWith(inputs.install-only, 'true')"
      maturity: { title: golangci-lint, does: [lint], files: ["**/.golangci.*"] }
      narrows: --fast-only --fast -n --new --new-from-rev --new-from-patch --new-from-merge-base
      switches: --fast-only --fast -n --new
      selects: --build-tags
    golangci-lint fmt:
      kinds: format
      only: --diff -d
      rewrites: true
      preCommit: { golangci-lint-fmt: golangci-lint fmt }
    staticcheck:
      kinds: lint
      actions:
        dominikh/staticcheck-action:
          run: staticcheck ./...
          cwd: ${{ inputs.working-directory }}
    revive: { kinds: lint }
    errcheck: { kinds: lint }
    golint: { kinds: lint, only: -set_exit_status }
    gofmt:
      kinds: format
      prints: true
      rewrites: -w
      variants: { go fmt: { kinds: format, prints: true, rewrites: true } }
      preCommit: { go-fmt: gofmt -w }
      only: -d
      harmless: -l -e
      tightens: -s
    goimports:
      kinds: format
      prints: true
      rewrites: -w
      preCommit: { go-imports: goimports -w }
    gofumpt: { kinds: format, prints: true, rewrites: -w, preCommit: { go-fumpt: gofumpt -w } }
    go build:
      kinds: build
      harmless: -trimpath -a -race
      values: -o -ldflags -mod -C
      selects: -tags
      preCommit: { go-build: go build ./..., go-build-mod: go build ./... }
    go mod tidy: { kinds: drift, only: -diff }
    govulncheck:
      subject: dependencies
      kinds: audit
      off: -format=sarif -format=json -format=openvex -json
      actions:
        golang/govulncheck-action:
          run: govulncheck ${{ inputs.go-package || './...' }}
          cwd: ${{ inputs.work-dir }}
    gosec:
      kinds: audit
      off: -no-fail --no-fail
      actions:
        securego/gosec:
          run: gosec ${{ inputs.args }}
