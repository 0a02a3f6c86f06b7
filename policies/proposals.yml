# What "install" proposes as verify steps: for each project, one command for each role.

# The names of scripts and targets that say their role, best first.
taskNames:
  test: [test:unit, test-unit, test:run, test, tests, test:ci]
  types: [typecheck, type-check, check-types, check:types, test:types, types, tsc, ts, analyse, phpstan, mypy, check]
  lint: [lint:check, lint, lint:ci, test:lint, eslint, oxlint]
  format: [format:check, fmt:check, format-check, fmt-check]
  build: [build]
taskRunners:
  - { files: [Makefile, makefile, GNUmakefile], prefix: "make " }
  - { files: [justfile, Justfile, .justfile], prefix: "just " }
  - { files: [Taskfile.yml, Taskfile.yaml], prefix: "task " }
  - { files: [mise.toml, .mise.toml], prefix: "mise run " }
# A command with one of these words runs a slow or a special suite.
special:
  [
    e2e,
    integration,
    int,
    smoke,
    acceptance,
    system,
    browser,
    bench,
    benchmark,
    benchmarks,
    perf,
    performance,
    eval,
    evals,
    fuzz,
    mutation,
    coverage,
    cov,
    docs,
    storybook,
    release,
    postgres,
    mysql,
  ]
# Flags that make a call one part of a run, or tie it to a pipeline.
partial:
  [
    --shard,
    --splits,
    --partition,
    --target,
    --package,
    -run,
    --doc,
    --changed,
    --since,
    --new-from-rev,
    --no-build,
    --no-restore,
    --no-default-features,
    --profile,
    --cargo-profile,
    --release,
    --type-coverage,
    --exclude-pattern,
  ]
# Flags that only make a report for the pipeline. A proposal leaves them off.
reporting: '\s(-v+|--verbose|--cov(-[\w-]+)?(=\S+)?|--coverage[\w-]*(=\S+)?|-cover\w*(=\S+)?|--junit[\w-]*[= ]\S+|(-f|--reporter|--format|--output-format|--error-format)[= ]github\S*)(?=\s|$)'
# Projects in these folders are not the product.
sideFolders:
  [
    docs,
    doc,
    website,
    site,
    benchmarks,
    benchmark,
    e2e,
    tests,
    test,
    spec,
    testing,
    scripts,
    tools,
    infra,
    scaffold,
    playground,
  ]
# Of these programs, only these subcommands are everyday ones.
subcommands: { cargo: [test, nextest, clippy, fmt], go: [test, vet], dotnet: [test, format] }
# These run the same suite.
sameTools: { artisan test: phpunit, pest: phpunit, cargo nextest: cargo test, gotestsum: go test }
# Tests need a database server if one of these files matches the pattern.
databases:
  - { tools: [rspec, rails, rake], file: config/database.yml, pattern: 'adapter:\s*(postg|mysql|trilogy)' }
  - { tools: [mix], file: config/test.exs, pattern: 'Ecto\.Adapters\.SQL\.Sandbox' }
  - {
      tools: [phpunit, pest, artisan],
      file: "phpunit.{xml,xml.dist,dist.xml}",
      pattern: '^\s*<(env|server) name="DB_CONNECTION" value="(pgsql|mysql|mariadb)',
    }

# `tools` and `sources` show a command or a file to be of the language.
# A compiled language needs no step for its types. A usual test command applies only if a file matches `tests`.
# A runner goes before each command: the first whose `file` exists, or that names none.
# A usual command applies if one of `files` exists and holds the text `with`, and the file `unless` does not exist.
languages:
  - name: JavaScript
    manifests: [package.json]
    sources: "{js,jsx,mjs,cjs,ts,tsx,mts,vue,svelte}"
    tools:
      [
        vitest,
        jest,
        mocha,
        ava,
        node,
        bun,
        eslint,
        biome,
        oxlint,
        oxfmt,
        prettier,
        tsc,
        tsgo,
        vue-tsc,
        svelte-check,
        next,
        vite,
        playwright,
        ng,
      ]
    runners:
      - { file: pnpm-lock.yaml, prefix: "pnpm run ", exec: "pnpm exec " }
      - { file: yarn.lock, prefix: "yarn run ", exec: "yarn run " }
      - { file: bun.lock, prefix: "bun run ", exec: "bun run " }
      - { file: bun.lockb, prefix: "bun run ", exec: "bun run " }
      - { prefix: "npm run ", exec: "npx " }
    hasScripts: true
  - name: Python
    manifests: [pyproject.toml, setup.py, setup.cfg, requirements.txt]
    sources: py
    tests: ["{,*/,src/*/}{test,tests}/**/{test_*,*_test}.py", "{,*/,src/*/}{test_*,*_test,tests,conftest}.py"]
    tools: [pytest, unittest, django, tox, nox, ruff, black, flake8, pylint, mypy, pyright, basedpyright, ty]
    runners:
      - { file: uv.lock, exec: "uv run " }
      - { file: poetry.lock, exec: "poetry run " }
      - { file: Pipfile.lock, exec: "pipenv run " }
    usual:
      - { run: ruff check ., files: [ruff.toml, .ruff.toml] }
      - { run: ruff check ., files: [pyproject.toml], with: "[tool.ruff" }
      - { run: mypy ., files: [mypy.ini, .mypy.ini] }
      - { run: mypy ., files: [pyproject.toml], with: "[tool.mypy" }
      - { run: pyright, files: [pyrightconfig.json] }
      - { run: pytest, files: [pytest.ini, conftest.py, tests/conftest.py] }
      - { run: pytest, files: [pyproject.toml, setup.cfg, tox.ini, requirements*.txt], with: pytest }
      - { run: python manage.py test, files: [manage.py] }
  - name: Go
    manifests: [go.mod]
    sources: go
    isCompiled: true
    tools: [go, golangci-lint, gotestsum, staticcheck]
    usual:
      - { run: go vet ./... }
      - { run: go test -short ./..., files: ["{test,tests,e2e,integration}/**/*_test.go"], with: testing.Short() }
      - { run: go test ./... }
  - name: Rust
    manifests: [Cargo.toml]
    sources: rs
    isCompiled: true
    tools: [cargo, clippy, rustfmt]
    usual:
      - { run: cargo clippy --workspace, files: [Cargo.toml], with: "[workspace]" }
      - { run: cargo test --workspace, files: [Cargo.toml], with: "[workspace]" }
      - { run: cargo clippy }
      - { run: cargo test }
  - name: PHP
    manifests: [composer.json]
    sources: php
    tools: [phpunit, pest, phpstan, psalm, pint, phpcs, artisan, rector]
    runners: [{ prefix: "composer run " }]
    hasScripts: true
    usual:
      - { run: vendor/bin/phpstan analyse, files: ["phpstan.{neon,neon.dist,dist.neon}"] }
      - { run: vendor/bin/pest, files: [tests/Pest.php] }
      - { run: vendor/bin/phpunit, files: ["phpunit.{xml,xml.dist,dist.xml}"], unless: tests/Pest.php }
  - name: Ruby
    manifests: [Gemfile]
    sources: rb
    tools: [rspec, rubocop, rails, rake, standardrb]
    runners: [{ exec: "bundle exec " }]
    usual:
      - { run: rubocop, files: [.rubocop.yml] }
      - { run: rails test, files: [test/test_helper.rb], with: rails }
      - { run: rspec, files: [.rspec, spec/spec_helper.rb] }
      - { run: rake test, files: [test/test_helper.rb], unless: bin/rails }
  - name: Java (Maven)
    manifests: [pom.xml]
    sources: "{java,kt,scala}"
    tools: [mvn]
    runners: [{ file: mvnw, exec: "./mvnw " }, { exec: "mvn " }]
    usual: [{ run: --batch-mode test }]
  - name: Java (Gradle)
    manifests: [build.gradle, build.gradle.kts]
    sources: "{java,kt,scala}"
    tools: [gradle]
    runners: [{ file: gradlew, exec: "./gradlew " }, { exec: "gradle " }]
    usual: [{ run: test }]
  - name: .NET
    manifests: ["*.sln", "*.slnx", "*.csproj"]
    sources: "{cs,fs}"
    isCompiled: true
    tests: ["**/*{Test,Spec}*.{cs,fs}proj"]
    tools: [dotnet]
    usual: [{ run: "dotnet test {manifest}" }]
  - name: Elixir
    manifests: [mix.exs]
    sources: "{ex,exs}"
    tools: [mix]
    usual:
      - { run: mix credo, files: [.credo.exs] }
      - { run: mix test, files: ["{,apps/*/}test/test_helper.exs"] }
  - name: Swift
    manifests: [Package.swift]
    sources: swift
    isCompiled: true
    tools: [swift, swiftlint, xcodebuild]
    usual:
      - { run: swiftlint, files: [.swiftlint.yml] }
      - { run: swift test, files: [Package.swift], with: .testTarget }
  - name: Dart
    manifests: [pubspec.yaml]
    sources: dart
    isCompiled: true
    tests: ["test/**/*_test.dart"]
    tools: [dart, flutter]
    usual:
      - { run: flutter analyze, files: [pubspec.yaml], with: "sdk: flutter" }
      - { run: flutter test, files: [pubspec.yaml], with: "sdk: flutter" }
      - { run: dart analyze }
      - { run: dart test }
