# What code a check covers, which decides whether a path filter hides it and whether one check can stand in for another.

# The source files of the languages that policies/tools/checks.yml names.
extensions:
  c: [c, cc, cpp, h, hpp]
  css: [css, scss, less]
  dart: [dart]
  dotnet: [cs, fs]
  elixir: [ex, exs]
  go: [go]
  javascript: [js, jsx, mjs, cjs, ts, tsx, mts, cts, vue, svelte, astro]
  jvm: [java, kt, scala, groovy]
  php: [php]
  python: [py, pyi]
  ruby: [rb]
  rust: [rs]
  shell: [sh, bash]
  swift: [swift]
  terraform: [tf]

# Code in these folders is not the product's, so a filter may leave it out.
asideFolders:
  [
    bench,
    benches,
    benchmarks,
    contrib,
    demo,
    demos,
    doc,
    docs,
    documentation,
    hack,
    migrations,
    playground,
    script,
    scripts,
    site,
    storybook,
    tools,
    website,
  ]
testFolders: [__tests__, cypress, e2e, spec, specs, test, tests]

# Flags whose value picks a suite.
selectors:
  [
    -c,
    --config,
    --configuration,
    --config-file,
    -p,
    --project,
    --package,
    -m,
    -k,
    -t,
    -run,
    -tags,
    --tags,
    --tag,
    --testNamePattern,
    --test-name-pattern,
    --testPathPattern,
    --testPathPatterns,
    --selectProjects,
    --grep,
    --filter,
    --group,
    --testsuite,
    --features,
    --test,
    --tests,
    --manifest-path,
    --dir,
    --spec,
    -e,
    -s,
    --session,
    -scheme,
    -pl,
    -P,
    -bench,
    -fuzz,
  ]
# Flags that pick a suite, and take no value.
switches: [--doc, --ignored, --component, --browser]
# Words that say what a tool does, and not on what.
subcommands:
  [
    analyse,
    analyze,
    artisan,
    audit,
    build,
    check,
    ci,
    clean,
    clippy,
    detect,
    dir,
    exec,
    fmt,
    format,
    git,
    lint,
    nextest,
    protect,
    related,
    run,
    scan,
    test,
    tests,
    validate,
    vet,
  ]

# Tools that do all of another's work, so that the other may go while they stay.
contains:
  cargo clippy: [cargo check]
  golangci-lint: [go vet, staticcheck, errcheck]

# Tools that take over from others, as far as they are configured to. One of two kinds is listed with its kind.
replaces:
  biome format: [prettier]
  biome lint: [eslint]
  golangci-lint: [gofmt, gofumpt, goimports, golint, gosec, revive]
  oxfmt: [prettier]
  oxlint: [eslint]
  pest: [phpunit]
  pint: [php-cs-fixer, phpcs]
  ruff check: [autoflake, bandit, flake8, isort, pycodestyle, pydocstyle, pyflakes, pyupgrade, yesqa]
  ruff format: [add-trailing-comma, autopep8, black, double-quote-string-fixer, yapf]
  vitest: [jest, mocha]
