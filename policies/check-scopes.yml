# What code a check covers, which decides whether a path filter hides it and whether one check can stand in for another.

# A tool is named by its first word. One that is not listed may read anything.
languages:
  javascript:
    extensions: [js, jsx, mjs, cjs, ts, tsx, mts, cts, vue, svelte, astro]
    tools:
      [
        ava,
        astro,
        biome,
        bun,
        c8,
        deno,
        esbuild,
        eslint,
        flow,
        jasmine,
        jest,
        karma,
        knip,
        mocha,
        next,
        ng,
        node,
        nuxt,
        nuxi,
        oxfmt,
        oxlint,
        react-scripts,
        rollup,
        standard,
        svelte-check,
        tap,
        tsc,
        tsdown,
        tsgo,
        tslint,
        tsup,
        vite,
        vitest,
        vue-tsc,
        webpack,
        xo,
      ]
  python:
    extensions: [py, pyi]
    tools:
      [
        bandit,
        basedpyright,
        black,
        flake8,
        isort,
        mypy,
        nox,
        pylint,
        pyrefly,
        pyright,
        pytest,
        ruff,
        tox,
        ty,
        unittest,
        vulture,
        yapf,
      ]
  go:
    extensions: [go]
    tools: [go, gofmt, gofumpt, goimports, golangci-lint, gosec, gotestsum, ginkgo, revive, staticcheck]
  rust: { extensions: [rs], tools: [cargo, clippy, rustfmt] }
  ruby: { extensions: [rb], tools: [brakeman, rails, rspec, rubocop, srb, standardrb, steep] }
  php:
    { extensions: [php], tools: [artisan, paratest, pest, php-cs-fixer, phpcs, phpstan, phpunit, pint, psalm, rector] }
  jvm: { extensions: [java, kt, scala, groovy], tools: [detekt, gradle, gradlew, ktlint, maven, mvn, sbt] }
  dotnet: { extensions: [cs, fs], tools: [dotnet] }
  swift: { extensions: [swift], tools: [swift, swiftformat, swiftlint, xcodebuild] }
  dart: { extensions: [dart], tools: [dart, flutter] }
  elixir: { extensions: [ex, exs], tools: [mix] }
  c: { extensions: [c, cc, cpp, h, hpp], tools: [clang-format, clang-tidy, cmake, cppcheck, ctest] }
  shell: { extensions: [sh, bash], tools: [bats, shellcheck, shfmt] }
  css: { extensions: [css, scss, less], tools: [stylelint] }
  terraform: { extensions: [tf], tools: [terraform, tflint, tfsec, tofu] }
  markdown: { extensions: [md, mdx], tools: [markdownlint, markdownlint-cli2, rumdl, vale], prose: true }
  yaml: { extensions: [yml, yaml], tools: [actionlint, yamllint, zizmor], prose: true }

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
