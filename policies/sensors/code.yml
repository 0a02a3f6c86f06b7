# The file name endings of the code that a tool checks.
languages:
  typescript: [ts, tsx, mts, cts, vue, svelte, astro]
  javascript: [js, jsx, mjs, cjs, ts, tsx, mts, cts, vue, svelte, astro]
  web: [js, jsx, mjs, cjs, ts, tsx, mts, cts, vue, svelte, astro, css]
  css: [css, scss, less]
  python: [py, pyi]
  go: [go]
  rust: [rs]
  php: [php]
  ruby: [rb, rake]
  java: [java]
  kotlin: [kt]
  swift: [swift]
  dotnet: [cs, vb, fs, razor]
  elixir: [ex, exs]

# Files that nobody needs checked: generated output, and the tools' own configuration.
unchecked:
  - "**/{generated,__generated__,_generated,gen,migrations,storybook-static,public,bootstrap/cache,tmp,.*}/**"
  - "**/*{.generated,_generated,-generated,.gen,_gen,.pb,.pb.gw,_pb,_pb2,_pb2_grpc,.min,.bundle,.d,.config,.conf}.*"
  - "**/{generated,zz_generated*,.*}.*"
  - "**/db/{schema,*_schema}.rb"

# Files whose coverage nobody measures.
uncovered:
  - "**/{test,tests,__tests__,__mocks__,mocks,spec,e2e,cypress,testdata,testing,bench,benches,benchmarks,docs}/**"
  - "**/{*[._-]{test,spec,cy,e2e,bench,stories,mock},test_*,conftest,setup,tests,types,*.types,__main__}.*"

# What a generator writes at the top of a file.
generatedHeader: "@generated|do not (edit|modify)|auto-?generated|automatically generated|generated (by|from|file)"

# Rules of different tools that catch the same thing, beyond those whose names differ only in spelling.
twins:
  - [no-unused-vars, noUnusedVariables, noUnusedLocals, noUnusedParameters]
  - [no-unused-imports, noUnusedImports]
  - [eqeqeq, noDoubleEquals]
  - [prefer-const, useConst]
  - [prefer-template, useTemplate]
  - [curly, useBlockStatements]
  - [exhaustive-deps, useExhaustiveDependencies]
  - [rules-of-hooks, useHookAtTopLevel]
  - [consistent-type-imports, useImportType]
  - [no-fallthrough, noFallthroughSwitchClause, noFallthroughCasesInSwitch]
  - [no-param-reassign, noParameterAssign]
  - [no-undef, noUndeclaredVariables]
  - [no-cycle, noImportCycles]
  - [goimports, gci]

# Where a project names the tools that it uses.
manifests:
  [
    package.json,
    deno.json,
    pyproject.toml,
    setup.cfg,
    setup.py,
    tox.ini,
    noxfile.py,
    Pipfile,
    requirements.txt,
    requirements-dev.txt,
    dev-requirements.txt,
    Gemfile,
    composer.json,
    go.mod,
    mix.exs,
    Makefile,
    justfile,
    Taskfile.yml,
    mise.toml,
    .mise.toml,
    .tool-versions,
  ]

formatters: prettier|biome|oxfmt|dprint
