# A step with "paths" also depends on these files, in each folder above the files that it lists.
manifests:
  - "{package.json,package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,pnpm-workspace.yaml,bun.lockb,deno.json,deno.jsonc}"
  - "{pyproject.toml,setup.py,setup.cfg,requirements*.txt,Pipfile,Cargo.toml,go.mod,go.sum,go.work,go.work.sum}"
  - "{composer.json,Gemfile,*.gemspec,mix.exs,pubspec.yaml,Package.swift,Package.resolved,pom.xml,*.gradle,*.gradle.kts}"
  - "{*.csproj,*.sln,Directory.*.props,packages.lock.json,*.lock,*.lockfile}"

# What "install" proposes where CI does not show the project's commands.
taskNames: [lint, typecheck, type-check, check-types, check:types, types, analyse, test, test:unit, build]
# These run the same suite, which two steps side by side must not.
sameTools: { artisan test: phpunit, pest: phpunit }
taskRunners:
  - { files: [Makefile, makefile, GNUmakefile], prefix: "make " }
  - { files: [justfile, Justfile, .justfile], prefix: "just " }
languages:
  - name: JavaScript
    manifests: [package.json]
    tools: [vitest, jest, mocha, ava, node, bun, eslint, biome, oxlint, tsc, vue-tsc, next, vite]
    scripts: scripts
    runners:
      - { file: pnpm-lock.yaml, prefix: "pnpm run " }
      - { file: yarn.lock, prefix: "yarn run " }
      - { file: bun.lock, prefix: "bun run " }
      - { file: bun.lockb, prefix: "bun run " }
      - { prefix: "npm run " }
  - name: Python
    manifests: [pyproject.toml, setup.py, setup.cfg, requirements.txt]
    tools: [pytest, unittest, tox, nox, ruff, flake8, pylint, mypy, pyright, ty]
    runners:
      - { file: uv.lock, prefix: "uv run " }
      - { file: poetry.lock, prefix: "poetry run " }
      - { file: Pipfile.lock, prefix: "pipenv run " }
    usual:
      - { run: ruff check ., files: [ruff.toml, .ruff.toml] }
      - { run: ruff check ., files: [pyproject.toml], with: "[tool.ruff" }
      - { run: mypy ., files: [mypy.ini, .mypy.ini] }
      - { run: mypy ., files: [pyproject.toml], with: "[tool.mypy" }
      - { run: pyright, files: [pyrightconfig.json] }
      - { run: pytest, files: [pytest.ini, conftest.py, tests/conftest.py] }
      - { run: pytest, files: [pyproject.toml, setup.cfg, tox.ini, requirements*.txt], with: pytest }
  - name: Go
    manifests: [go.mod]
    tools: [go, golangci-lint, gotestsum, staticcheck]
    usual: [{ run: go vet ./... }, { run: go test ./... }]
  - name: Rust
    manifests: [Cargo.toml]
    tools: [cargo, clippy, rustfmt]
    usual: [{ run: cargo clippy }, { run: cargo test }]
  - name: PHP
    manifests: [composer.json]
    tools: [phpunit, pest, phpstan, psalm, pint, phpcs, artisan]
    scripts: scripts
    runners: [{ prefix: "composer run " }]
    usual:
      - { run: vendor/bin/phpstan analyse, files: ["phpstan.{neon,neon.dist,dist.neon}"] }
      - { run: vendor/bin/pest, files: [tests/Pest.php] }
      - { run: vendor/bin/phpunit, files: ["phpunit.{xml,xml.dist,dist.xml}"], unless: tests/Pest.php }
  - name: Ruby
    manifests: [Gemfile]
    tools: [rspec, rubocop, rails, rake, standardrb]
    runners: [{ prefix: "bundle exec " }]
    usual:
      - { run: rubocop, files: [.rubocop.yml] }
      - { run: rspec, files: [.rspec, spec/spec_helper.rb] }
      - { run: rails test, files: [test/test_helper.rb], with: rails }
      - { run: rake test, files: [test/test_helper.rb], unless: bin/rails }
  - name: Java (Maven)
    manifests: [pom.xml]
    tools: [mvn]
    runners: [{ file: mvnw, prefix: "./mvnw " }, { prefix: "mvn " }]
    usual: [{ run: --batch-mode test }]
  - name: Java (Gradle)
    manifests: [build.gradle, build.gradle.kts]
    tools: [gradle]
    runners: [{ file: gradlew, prefix: "./gradlew " }, { prefix: "gradle " }]
    usual: [{ run: test }]
  - { name: .NET, manifests: ["*.sln", "*.csproj"], tools: [dotnet], usual: [{ run: dotnet test }] }
  - { name: Elixir, manifests: [mix.exs], tools: [mix] }
  - { name: Swift, manifests: [Package.swift], tools: [swift, swiftlint, xcodebuild] }
  - { name: Dart, manifests: [pubspec.yaml], tools: [dart, flutter] }
