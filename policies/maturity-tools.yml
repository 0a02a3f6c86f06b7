# What the score recognises a project by. Paths are globs from the root.

files:
  readme: ["{README,Readme,readme,ReadMe}{,.md,.MD,.markdown,.rst,.txt,.adoc}", .github/README.md]
  licence: ["{LICENSE,LICENCE,License,Licence,license,licence,COPYING,UNLICENSE}{,.*,-*}", LICENSES/*]
  gitignore: [.gitignore]
  cursorrules: [.cursorrules]

testFiles:
  - "**/{test,tests,Tests}/**"
  - "**/*.{test,spec}.{js,jsx,ts,tsx}"
  - "**/*_test.{go,py,rb}"
  - "**/test_*.py"
  - "**/*Test.{java,kt,php}"
  - "**/*Tests.cs"
  - "**/*_spec.rb"

# An ecosystem with no `lockfiles` has no such convention.
ecosystems:
  node:
    manifests: [package.json]
    lockfiles: [package-lock.json, npm-shrinkwrap.json, pnpm-lock.yaml, yarn.lock, bun.lock, bun.lockb]
  python:
    manifests: [pyproject.toml, setup.py, setup.cfg, requirements.txt]
    lockfiles: [uv.lock, poetry.lock, Pipfile.lock, pdm.lock, pylock.toml, requirements.txt]
  go: { manifests: [go.mod], lockfiles: [go.sum] }
  rust: { manifests: [Cargo.toml], lockfiles: [Cargo.lock] }
  java: { manifests: [pom.xml, build.gradle, build.gradle.kts] }
  ruby: { manifests: [Gemfile], lockfiles: [Gemfile.lock] }
  php: { manifests: [composer.json], lockfiles: [composer.lock] }
  dotnet: { manifests: ["**/*.{csproj,sln}"] }

# A tool `does` some of test, lint, types, format and hooks. Any one sign shows that it is set up:
#   files      one of these exists
#   packages   the root package.json or composer.json depends on one of these
#   gems       the root Gemfile does
#   keys       a root manifest has this key or section, as FILE: [KEY, ...]
#   plugins    a root Maven or Gradle build names one of these
# With `ecosystem`, that ecosystem must be there too, and is enough for a tool that has no sign.
tools:
  Vitest: { does: [test], files: ["**/vitest.{config,workspace}.*"], packages: [vitest] }
  Jest: { does: [test], files: ["**/jest.config.*"], packages: [jest], keys: { package.json: [jest] } }
  Mocha: { does: [test], files: ["**/.mocharc*"], packages: [mocha] }
  AVA: { does: [test], files: ["**/ava.config.*"], packages: [ava] }
  Playwright: { does: [test], files: ["**/playwright.config.*"], packages: ["@playwright/test"] }
  pytest:
    does: [test]
    files: ["**/pytest.{ini,toml}"]
    keys: { pyproject.toml: [tool, pytest], setup.cfg: ["tool:pytest"] }
  tox: { does: [test], files: ["**/tox.{ini,toml}"], keys: { pyproject.toml: [tool, tox] } }
  go test: { does: [test], files: ["**/*_test.go"] }
  cargo test: { does: [test], ecosystem: rust, files: ["**/tests/**/*.rs"] }
  Maven: { does: [test], files: [pom.xml] }
  Gradle: { does: [test], ecosystem: java, files: ["**/src/test/**"] }
  PHPUnit: { does: [test], files: ["**/phpunit*.xml*"], packages: [phpunit/phpunit] }
  Pest: { does: [test], packages: [pestphp/pest] }
  Codeception: { does: [test], files: ["**/codeception*.yml"], packages: [codeception/codeception] }
  RSpec: { does: [test], files: ["**/.rspec", "**/spec/spec_helper.rb"], gems: [rspec, rspec-rails] }
  Minitest: { does: [test], files: ["**/test/test_helper.rb"], gems: [minitest] }
  dotnet test: { does: [test], files: ["**/*Test*.csproj"] }

  ESLint:
    does: [lint]
    files: ["**/eslint.config.*", "**/.eslintrc*"]
    packages: [eslint]
    keys: { package.json: [eslintConfig] }
  Biome: { does: [lint, format], files: ["**/biome.json*"], packages: ["@biomejs/biome"] }
  oxlint: { does: [lint], files: ["**/.oxlintrc.json*", "**/oxlint.config.*"], packages: [oxlint] }
  Ruff: { does: [lint, format], files: ["**/{,.}ruff.toml"], keys: { pyproject.toml: [tool, ruff] } }
  flake8: { does: [lint], files: ["**/.flake8"], keys: { setup.cfg: [flake8], tox.ini: [flake8] } }
  pylint: { does: [lint], files: ["**/{,.}pylintrc"], keys: { pyproject.toml: [tool, pylint] } }
  golangci-lint: { does: [lint], files: ["**/.golangci.*"] }
  Clippy: { does: [lint], files: ["**/{,.}clippy.toml"], keys: { Cargo.toml: [lints, clippy] } }
  Clippy for the workspace: { does: [lint], keys: { Cargo.toml: [workspace, lints, clippy] } }
  RuboCop: { does: [lint, format], files: ["**/.rubocop.yml"], gems: [rubocop] }
  Standard Ruby: { does: [lint, format], files: ["**/.standard.yml"] }
  Checkstyle: { does: [lint], files: ["**/checkstyle.xml"], plugins: [checkstyle] }
  SpotBugs: { does: [lint], plugins: [spotbugs] }
  detekt: { does: [lint], files: ["**/detekt.yml"], plugins: [detekt] }
  ktlint: { does: [lint, format], plugins: [ktlint] }
  PHP_CodeSniffer: { does: [lint], files: ["**/{,.}phpcs.xml*"], packages: [squizlabs/php_codesniffer] }
  .NET analysers: { does: [lint], ecosystem: dotnet, files: ["**/{stylecop.json,.globalconfig}", "**/*.ruleset"] }

  TypeScript: { does: [types], files: ["**/tsconfig*.json"] }
  mypy: { does: [types], files: ["**/{,.}mypy.ini"], keys: { pyproject.toml: [tool, mypy], setup.cfg: [mypy] } }
  pyright: { does: [types], files: ["**/pyrightconfig.json"], keys: { pyproject.toml: [tool, pyright] } }
  PHPStan:
    does: [types, lint]
    files: ["**/phpstan*.neon*"]
    packages: [phpstan/phpstan, larastan/larastan, nunomaduro/larastan]
  Psalm: { does: [types, lint], files: ["**/psalm.xml*"], packages: [vimeo/psalm] }
  Sorbet: { does: [types], files: ["**/sorbet/config"] }
  Steep: { does: [types], files: ["**/Steepfile"] }
  the Go toolchain: { does: [types, format], ecosystem: go }
  the Rust toolchain: { does: [types, format], ecosystem: rust }
  the Java compiler: { does: [types], ecosystem: java }
  the .NET compiler: { does: [types], ecosystem: dotnet }

  Prettier:
    does: [format]
    files: ["**/.prettierrc*", "**/prettier.config.*"]
    packages: [prettier]
    keys: { package.json: [prettier] }
  Black: { does: [format], keys: { pyproject.toml: [tool, black] } }
  Spotless: { does: [format], plugins: [spotless] }
  Pint: { does: [format, lint], files: ["**/pint.json"], packages: [laravel/pint] }
  PHP CS Fixer: { does: [format, lint], files: ["**/.php-cs-fixer*.php"], packages: [friendsofphp/php-cs-fixer] }
  CSharpier: { does: [format], files: ["**/.csharpierrc*"] }
  dotnet format: { does: [format], ecosystem: dotnet, files: [.editorconfig] }

  husky: { does: [hooks], packages: [husky] }
  lint-staged: { does: [hooks], packages: [lint-staged], keys: { package.json: [lint-staged] } }
  simple-git-hooks: { does: [hooks], packages: [simple-git-hooks], keys: { package.json: [simple-git-hooks] } }
