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
# Flags whose value picks tests by their name.
nameFilters: [-k, -t, -run, --testNamePattern, --test-name-pattern, --grep]
# Flags that pick a suite, and take no value.
switches: [--doc, --ignored, --component, --browser]
# Flags that take something away from what a tool would run.
exclusions:
  [--ignore, --ignore-glob, --deselect, --exclude, --exclude-group, --testPathIgnorePatterns, -skip, -short, --lib]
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
