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

# Tools with no command of their own. The others have a `maturity` in their record, in policies/tools/checks/.
# A tool `does` some of test, lint, types, format and hooks. Any one sign shows that it is set up:
#   files      one of these exists
#   packages   the root package.json or composer.json depends on one of these
#   gems       the root Gemfile does
#   keys       a root manifest has this key or section, as FILE: [KEY, ...]
#   plugins    a root Maven or Gradle build names one of these
# With `ecosystem`, that ecosystem must be there too, and is enough for a tool that has no sign.
tools:
  tox: { does: [test], files: ["**/tox.{ini,toml}"], keys: { pyproject.toml: [tool, tox] } }
  Minitest: { does: [test], files: ["**/test/test_helper.rb"], gems: [minitest] }
  Clippy for the workspace: { does: [lint], keys: { Cargo.toml: [workspace, lints, clippy] } }
  SpotBugs: { does: [lint], plugins: [spotbugs] }
  .NET analysers: { does: [lint], ecosystem: dotnet, files: ["**/{stylecop.json,.globalconfig}", "**/*.ruleset"] }
  the Go toolchain: { does: [types, format], ecosystem: go }
  the Rust toolchain: { does: [types, format], ecosystem: rust }
  the Java compiler: { does: [types], ecosystem: java }
  the .NET compiler: { does: [types], ecosystem: dotnet }
  Spotless: { does: [format], plugins: [spotless] }

  husky: { does: [hooks], packages: [husky] }
  simple-git-hooks: { does: [hooks], packages: [simple-git-hooks], keys: { package.json: [simple-git-hooks] } }
