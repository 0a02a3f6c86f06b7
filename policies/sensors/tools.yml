# Linters, type checkers and coverage tools: where each keeps its settings, and which way they tighten.
#
# A setting becomes a facet with a strength: 0 is off, 1 is on or a warning, 2 is an error, '<=N' is a ceiling.
#
#   files      The config files in the order that the tool tries them, in braces too, each with the section that holds the settings.
#   several    Every one of these files in a folder counts, not only the first.
#   nested     The nearest config takes a file over from those above it, wherever the tool is started.
#   programs   The commands that run it. `mention` is how a manifest names it.
#   builds     Other programs that run it, with the key of their own config that `skips` it, or else turns it on.
#   keys       What each key of the config means. `*` stands for any name. See Key in src/catalog/sensor-record.ts.
#   harmless   The keys that decide nothing about what is reported. An edit of a key that is in neither list warns.
#   flags      The key that takes a flag's value, or the keys and values that it sets. Else `config` (it names one),
#              `no-config`, `references` (the configs that this one refers to are checked too) or `switch` (no value).
#   defaults   The strength of a facet that is not set. `starts` are set before the config is read.
#   groups     A member that is not set has its group's strength. The long lists are in groups.yml.
#   spare      Members that a group has only in some versions, so that spelling it out may leave them away.
#   parents    The group of a facet that no list names, as a regex and its replacement.
#   limits     The rules that have a ceiling, with its default.
#   aliases    Other spellings of a facet, likewise. `ignored` matches the facets that are never judged.
#   editions   What differs in one major version of `packages` ("1"), from one on ("6-") or before one ("-0.16").
#              "NAME@RANGE" is about another package. `only` matches the facets that no other version has.

typescript:
  title: TypeScript
  kind: types
  language: typescript
  files: { tsconfig.json: "", "tsconfig*.json": "" }
  several: true
  programs: [tsc, tsgo, vue-tsc]
  builds:
    next build:
      files: &next [next.config.js, next.config.mjs, next.config.ts, next.config.mts]
      key: typescript.ignoreBuildErrors
      skips: true
      config: typescript.tsconfigPath
    nuxt build: &nuxt { files: [nuxt.config.ts, nuxt.config.js], key: typescript.typeCheck, skips: false }
    nuxi build: *nuxt
  pathsFromFile: true
  mention: typescript|tsc|tsgo|deno|bun
  keys:
    extends: extends
    files: { lists: glob }
    include: { includes: glob }
    exclude: { excludes: glob, resets: true }
    angularCompilerOptions.{strictTemplates,strictInjectionParameters,strictInputAccessModifiers}: tightens
    vueCompilerOptions.strictTemplates: tightens
    compilerOptions.{strict,noImplicitAny,noImplicitThis,strictNullChecks,strictFunctionTypes}: tightens
    compilerOptions.{strictBindCallApply,strictPropertyInitialization,strictBuiltinIteratorReturn}: tightens
    compilerOptions.{useUnknownInCatchVariables,alwaysStrict,noUncheckedIndexedAccess,noImplicitReturns}: tightens
    compilerOptions.{exactOptionalPropertyTypes,noImplicitOverride,noPropertyAccessFromIndexSignature}: tightens
    compilerOptions.{noFallthroughCasesInSwitch,noUnusedLocals,noUnusedParameters,checkJs}: tightens
    compilerOptions.noUncheckedSideEffectImports: tightens
    compilerOptions.{noCheck,noStrictGenericChecks,suppressImplicitAnyIndexErrors}: loosens
    compilerOptions.suppressExcessPropertyErrors: loosens
    compilerOptions.allowUnreachableCode:
      choices: { "true": { allowUnreachableCode: -1 }, "false": { allowUnreachableCode: 1 } }
    compilerOptions.allowUnusedLabels:
      choices: { "true": { allowUnusedLabels: -1 }, "false": { allowUnusedLabels: 1 } }
  # Beside these, the compiler's options of other categories, which groups.yml lists.
  harmless: "{references,compileOnSave,watchOptions,typeAcquisition,ts-node,tsc-alias,typedocOptions,*CompilerOptions,mdx}"
  flags:
    { --*: compilerOptions.*, -p: config, --project: config, -b: references, --build: references, --noEmit: switch }
  groups:
    strict: >-
      noImplicitAny noImplicitThis strictNullChecks strictFunctionTypes strictBindCallApply
      strictPropertyInitialization strictBuiltinIteratorReturn useUnknownInCatchVariables
    "preset:strict": strict
    "preset:strictest": >-
      preset:strict allowUnusedLabels allowUnreachableCode exactOptionalPropertyTypes noFallthroughCasesInSwitch
      noImplicitOverride noImplicitReturns noPropertyAccessFromIndexSignature noUncheckedIndexedAccess noUnusedLocals
      noUnusedParameters
  aliases:
    '^preset:(@tsconfig/(\w+-)?strictest|astro/tsconfigs/strictest)\b.*': "preset:strictest"
    "^preset:(@tsconfig/(node(?!-ts)|recommended|bun|deno|next|svelte|vite-react|react-native)|@vue/tsconfig).*": "preset:strict"
    "^preset:(astro/tsconfigs/strict|@react-native/typescript-config).*": "preset:strict"
    '^preset:\.nuxt/.*': "preset:strict"
    '^(preset:.*?)(/tsconfig)?\.json$': $1
  spare: [strictBuiltinIteratorReturn]
  # Modules are always in strict mode, and these presets hold no check.
  ignored: '^(alwaysStrict|preset:(@tsconfig/node-ts|expo/tsconfig(.base)?|astro/tsconfigs/base|@docusaurus/tsconfig|\.svelte-kit))$'
  packages: ["@typescript/native-preview", typescript]
  editions:
    "6-": { defaults: { strict: 1, noUncheckedSideEffectImports: 1 } }

deno:
  title: Deno
  kind: types
  language: typescript
  files: { "deno.{json,jsonc}": compilerOptions }
  programs: [deno check]
  keys: { "{strict,noImplicitAny,strictNullChecks,noUncheckedIndexedAccess,exactOptionalPropertyTypes}": tightens }
  harmless: "*"
  defaults: { strict: 1 }
  groups: { strict: noImplicitAny strictNullChecks }

eslint:
  title: ESLint
  gitignore:
    on: { imports: includeIgnoreFile|eslint-config-flat-gitignore, flag: --ignore-path .gitignore }
    topOnly: true
  failsOnWarnings: &no-warnings { max-warnings: "<=0" }
  kind: lint
  language: javascript
  files:
    eslint.config.{js,mjs,cjs,ts,mts,cts}: ""
    .eslintrc.{js,cjs,yaml,yml,json}: ""
    .eslintrc: ""
    package.json: eslintConfig
  programs: [eslint, eslint_d, next lint, expo lint]
  builds:
    next build: { files: *next, key: eslint.ignoreDuringBuilds, skips: true }
  mention: eslint
  nested: true
  harmless: "{root,env,globals,parser,parserOptions,plugins,processor,settings,baseDirectory,*Config}"
  error: 2
  keys:
    extends: extends
    rules.*: rule
    overrides: { overrides: files, except: excludedFiles, style: gitignore }
    ignorePatterns: { excludes: gitignore }
    max-warnings: ceiling
    "{,linterOptions.}reportUnused{DisableDirectives,InlineConfigs}": { careful: ^(error|2)$ }
  flags:
    -c: config
    --config: config
    --max-warnings: max-warnings
    --ignore-pattern: ignorePatterns
    --rule: rules
    --no-config-lookup: no-config
    --no-eslintrc: no-config
  limits: &eslint-limits
    complexity: 20
    max-depth: 4
    max-lines: 300
    max-lines-per-function: 50
    max-nested-callbacks: 10
    max-params: 3
    max-statements: 10
    sonarjs/cognitive-complexity: 15
  aliases:
    "^(preset:)?import-x/": $1import/
    "^preset:js/": "preset:eslint/"
    "^(preset:)?node/": $1n/
    "^(preset:)?@vitest/": $1vitest/
    "^(preset:)?ts/": $1@typescript-eslint/
    "^(preset:.*)-requiring-type-checking$": $1-type-checked
    "^(preset:.*)-(latest|legacy|only|flat)$": $1
    "^preset:(next|@next/next)/core-web-vitals$": "preset:next/core-web-vitals"
    "^preset:next/typescript$": "preset:@typescript-eslint/recommended"
    "^preset:(next|@next/next/recommended)$": "preset:next/recommended"
    "^preset:vue/vue3-": "preset:vue/"
  # Presets that only set up or turn off, and rules that their makers retired.
  ignored:
    "^preset:(prettier|oxlint|biome|globals|turbo)\\b|^preset:.*/(base|eslint-recommended|disable-type-checked|jsx-runtime|skip-formatting)$|^preset:import/(typescript|react|electron)$\
    |^(react/(react-in-jsx-scope|jsx-uses-react|jsx-uses-vars)|valid-jsdoc|require-jsdoc|no-new-symbol|no-return-await)$\
    |^@typescript-eslint/(ban-types|no-var-requires|no-empty-interface|no-throw-literal|no-loss-of-precision|prefer-ts-expect-error|camelcase|interface-name-prefix)$"
  # The rules that a preset of unknown content may turn on. One that is not listed may turn on any.
  reach:
    "^preset:next/": "^(@next/next|react|react-hooks|jsx-a11y|import)/"
    "^preset:eslint/all$": "^[^/]+$"
    "^preset:(.+)/(all|strict|.*recommended|essential|errors|warnings|style|stylistic|customize|vite|dom|react)[^/]*$": ^$1/
    '^preset:(react-refresh|storybook|jest|vitest|playwright|cypress|testing-library|tailwindcss|jsdoc)\b.*': ^$1/
  # The rules that a preset turns off, because the compiler or a rule of its own does their job.
  supersedes:
    "preset:@typescript-eslint/recommended": >-
      constructor-super getter-return no-class-assign no-const-assign no-dupe-args no-dupe-class-members no-dupe-keys
      no-func-assign no-import-assign no-new-native-nonconstructor no-obj-calls no-redeclare no-setter-return
      no-this-before-super no-undef no-unreachable no-unsafe-negation no-with no-array-constructor
      no-unused-expressions no-unused-vars
  # The presets that turn off the rules of others.
  turnsOff:
    "preset:@typescript-eslint/disable-type-checked":
      - "preset:@typescript-eslint/recommended-type-checked"
      - "preset:@typescript-eslint/strict-type-checked"
      - "preset:@typescript-eslint/stylistic-type-checked"
  packages: [eslint]
  editions:
    # Until version 10, a flat config is looked up from where ESLint is started.
    "9": { nested: false, lists: eslint-9 }
    "-9": { lists: eslint-8 }
    "@eslint/js@9": { lists: eslint-9 }
    "eslint-plugin-react-hooks@-7": { lists: react-hooks-5 }
  # What a formatter can take over.
  layout:
    "^(preset:)?(@stylistic|prettier)/|(^|/)(semi|quotes|indent|max-len|comma-dangle|quote-props|brace-style|eol-last\
    |arrow-parens|linebreak-style|no-trailing-spaces|no-multi-spaces|no-multiple-empty-lines|jsx-quotes|[\\w-]+-spacing|space-[\\w-]+)$"

biome:
  title: Biome
  gitignore: &biome-vcs { on: { key: vcs.useIgnoreFile, value: true }, dotIgnore: true }
  failsOnWarnings: { error-on-warnings: 1 }
  kind: lint
  language: web
  nested: true
  harmless: "{root,vcs,formatter,assist,assists,organizeImports,json,css,html,graphql,grit,javascript,files.{maxSize,ignoreUnknown}}"
  files: { "{,.}biome.{json,jsonc}": "" }
  programs: [biome check, biome ci, biome lint]
  mention: biome|ultracite
  error: 2
  keys:
    extends: extends
    "{,javascript.}linter.enabled": { as: linter, is: tightens }
    plugins: { rules: 2, as: "plugin:$item" }
    linter.rules.recommended: rule
    linter.rules.all: rule
    linter.rules.preset:
      choices: { recommended: { recommended: 2 }, all: { recommended: 2, all: 2 }, none: { recommended: 0 } }
    linter.rules.{a11y,complexity,correctness,performance,security,style,suspicious}: rule
    linter.rules.*.recommended: { is: rule, as: $1 }
    linter.rules.*.all: { is: rule, as: all-$1 }
    linter.rules.*.*: { is: rule, as: $1/$2 }
    linter.domains.*: { is: rule, as: $1-domain }
    "{files,linter}.{ignore,experimentalScannerIgnores}": { excludes: gitignore }
    "{files,linter}.include": { includes: gitignore }
    "{files,linter}.includes": { includes: glob }
    overrides: { overrides: [includes, include], except: ignore, style: glob }
    error-on-warnings: tightens
    skip: { rules: 0 }
    subset: loosens
  flags: { --error-on-warnings: error-on-warnings, --skip: skip, --only: { subset: true }, --config-path: config }
  defaults: { recommended: 2, linter: 1 }
  parents: { "^(no|use)[A-Z].*": all }
  listsAll: ^(no|use)[A-Z]\w+$
  # A domain is on where the project depends on its library.
  unknownDefaults: -domain$
  limits: { noExcessiveCognitiveComplexity: 15, noExcessiveLinesPerFunction: 50, useMaxParams: 4 }
  aliases:
    "^(lint/)?(a11y|complexity|correctness|nursery|performance|security|style|suspicious)/": ""
    "^noConsoleLog$": noConsole
    "^noUnnecessaryContinue$": noUselessContinue
    "^noMultipleSpacesInRegularExpressionLiterals$": noAdjacentSpacesInRegex
    "^(noInvalidNewBuiltin|noNewSymbol)$": noInvalidBuiltinInstantiation
    "^useShorthandArrayType$": useConsistentArrayType
    "^useImportRestrictions$": noPrivateImports
    "^noAwaitInLoop$": noAwaitInLoops
    "^noConstantBinaryExpression$": noConstantBinaryExpressions
    "^noImplicitCoercion$": noImplicitCoercions
    "^noReactPropAssign$": noReactPropAssignments
    "^noUnknownAtRule$": noUnknownAtRules
    "^noUselessBackrefInRegex$": noUselessRegexBackrefs
    "^useConsistentObjectDefinition$": useConsistentObjectDefinitions
    "^useUnifiedTypeSignature$": useUnifiedTypeSignatures
    "^preset:ultracite(/biome)?(/core)?$": "preset:ultracite"
  ignored: "^(useSingleCaseStatement|preset|nursery)$"
  packages: ["@biomejs/biome"]
  editions:
    "1": { lists: biome-1, only: ^all }

biome-format:
  title: Biome's formatter
  gitignore: *biome-vcs
  kind: other
  language: web
  nested: true
  files: { "{,.}biome.{json,jsonc}": "" }
  programs: [biome check, biome ci, biome format]
  harmless: "*"
  keys:
    extends: extends
    "{,javascript.}formatter.enabled": { risky: "false", as: $1formatter.enabled }
    formatter.includes: { includes: glob }
    formatter.ignore: { excludes: gitignore }

oxlint:
  title: oxlint
  gitignore: { byDefault: true }
  failsOnWarnings: *no-warnings
  kind: lint
  language: javascript
  files: { ".oxlintrc.{json,jsonc}": "", "oxlint.config.{ts,mts,js,mjs}": "", "vite.config.{ts,mts,js,mjs}": lint }
  inVite: \blint\s*[:,]
  programs: [oxlint, vp lint, vp check]
  ignoreFile: .eslintignore
  mention: oxlint|ultracite|vite-plus
  nested: true
  harmless: "{env,globals,settings,jsPlugins}"
  error: 2
  keys:
    extends: extends
    categories.*: rule
    rules.*: rule
    plugins: { rules: 1, as: $item-plugin, replaces: default-plugins }
    overrides: { overrides: files, except: excludeFiles, style: gitignore }
    ignorePatterns: { excludes: gitignore }
    options.maxWarnings: { is: ceiling, as: max-warnings }
    options.denyWarnings: { choices: { "true": { max-warnings: "<=0" } } }
    options.{typeAware,typeCheck}: tightens
    deny: { rules: 2 }
    warn: { rules: 1 }
    allow: { rules: 0 }
  flags:
    -c: config
    --config: config
    --max-warnings: options.maxWarnings
    --deny-warnings: options.denyWarnings
    --type-aware: options.typeAware
    --ignore-pattern: ignorePatterns
    -D: deny
    --deny: deny
    -W: warn
    --warn: warn
    -A: allow
    --allow: allow
  defaults: { correctness: 1, default-plugins: 1 }
  listsAll: ^(?!.*-plugins?$|max-warnings)[a-z]+(-\w+)+$
  groups:
    default-plugins: unicorn-plugin typescript-plugin oxc-plugin
    all: correctness suspicious pedantic perf style restriction
  limits: *eslint-limits
  aliases: { "^.*/": "", "^(@?typescript-eslint)-plugin$": typescript-plugin }
  ignored: "^(eslint-plugin|react-in-jsx-scope)$"

ruff:
  title: Ruff
  gitignore: &unless-told
    byDefault: true
    off: { key: respect-gitignore, value: false, flag: --no-respect-gitignore }
    dotIgnore: true
  kind: lint
  language: python
  files: { .ruff.toml: "", ruff.toml: "", pyproject.toml: tool.ruff }
  programs: [ruff check]
  ignoreFile: .ignore
  mention: ruff
  nested: true
  harmless:
    "{format,analyze,src,cache-dir,output-*,required-version,*target-version,indent-width,namespace-packages,show-fixes\
    ,force-exclude,extend-include,*fixes,{,lint.}{isort,*fixable,*fixes,external,task-tags,typing-*,logger-objects}}"
  # A family that is set overrides the inherited settings of its rules.
  cascades: true
  defaults: { linter: 1 }
  starts: { E4: 1, E7: 1, E9: 1, F: 1 }
  keys:
    extend: extends
    fix-only: { is: negates, as: linter }
    "{,lint.}preview": { careful: "true" }
    "{,lint.}select": { rules: 1, replaces: ALL }
    "{,lint.}extend-select": { rules: 1 }
    "{,lint.}{ignore,extend-ignore}": { rules: 0 }
    "{,lint.}{exclude,extend-exclude}": { excludes: gitignore }
    include: { includes: gitignore }
    "{,lint.pycodestyle.max-}line-length": { optionOf: E501 }
    "{,lint.}{per-file-ignores,extend-per-file-ignores}.*": { ignoresIn: gitignore }
    "{,lint.}mccabe.max-complexity": { is: ceiling, as: C90 limit }
    "{,lint.}pylint.max-args": { is: ceiling, as: PLR0913 limit }
    "{,lint.}pylint.max-branches": { is: ceiling, as: PLR0912 limit }
    "{,lint.}pylint.max-returns": { is: ceiling, as: PLR0911 limit }
    "{,lint.}pylint.max-statements": { is: ceiling, as: PLR0915 limit }
  flags:
    --config: config
    --isolated: no-config
    --select: select
    --extend-select: extend-select
    --ignore: ignore
    --extend-ignore: ignore
    --exclude: exclude
    --extend-exclude: exclude
  limits: { C90: 10, PLR0913: 5, PLR0912: 12, PLR0911: 6, PLR0915: 50 }
  # It reports nothing unless max-doc-length is set.
  spare: [W505]
  # In preview, a rule may go by its name.
  unknownDefaults: ^[a-z]+(-[a-z]+)+$
  packages: [ruff]
  editions: { "-0.16": { lists: ruff-0.15 } }
  parents: { '^([A-Z]+\d*)\d$': $1, "^PL[CERW]$": PL, "^(?!ALL$)[A-Z]+$": ALL }
  aliases: { "^TCH": TC, "^C9(01)?$": C90, "^T1$": T10, "^T2$": T20, "^E50?$": E501 }
  # Retired rules, and those that contradict another rule or the formatter.
  ignored: "^(ANN10[12]|PT00[45]|UP0(27|38)|S320|E999|PD901|D20[36]|D21[123]|COM81[29]|ISC001|W191|E11[147]|Q00[0-3])$"

ruff-format:
  title: Ruff's formatter
  gitignore: *unless-told
  kind: other
  language: python
  nested: true
  files: { .ruff.toml: "", ruff.toml: "", pyproject.toml: tool.ruff }
  programs: [ruff format]
  harmless: "*"
  keys: { extend: extends, format.exclude: { excludes: gitignore } }

mypy:
  title: mypy
  gitignore: { on: { key: exclude_gitignore, value: true, flag: --exclude-gitignore } }
  kind: types
  language: python
  files: { mypy.ini: mypy, .mypy.ini: mypy, pyproject.toml: tool.mypy, setup.cfg: mypy }
  programs: [mypy, dmypy]
  mention: mypy
  harmless: "{python_*,mypy_path,cache_*,*_cache,incremental,pretty,show_*,hide_*,color_output,*_report,error_summary\
    ,*namespace_packages,explicit_package_bases,warn_unused_configs,plugins,platform,verbosity,num_workers,exclude_gitignore}"
  keys:
    "{strict,check_untyped_defs,extra_checks,strict_equality,strict_bytes,strict_optional}": tightens
    "{local_partial_types,strict_equality_for_none}": { careful: ^(true|yes|on|1)$ }
    disallow_{any_generics,subclassing_any,untyped_calls,untyped_defs,incomplete_defs,untyped_decorators}: tightens
    disallow_any_{explicit,expr,decorated,unimported}: tightens
    warn_{redundant_casts,unused_ignores,return_any,unreachable,no_return}: tightens
    no_implicit_{reexport,optional}: tightens
    implicit_{reexport,optional}: { is: negates, as: no_implicit_$1 }
    allow_{any_generics,subclassing_any,untyped_calls,untyped_defs,incomplete_defs,untyped_decorators}:
      { is: negates, as: disallow_$1 }
    no_{strict_optional,check_untyped_defs,strict_equality,extra_checks}: { is: negates, as: $1 }
    no_warn_{redundant_casts,unused_ignores,return_any,unreachable,no_return}: { is: negates, as: warn_$1 }
    "{ignore_missing_imports,allow_untyped_globals,allow_redefinition}": loosens
    ignore_errors: { is: negates, as: errors }
    follow_imports:
      choices: { skip: { follow_imports: -1 }, silent: { follow_imports: 0 }, normal: { follow_imports: 0 } }
    disable_error_code: { rules: 0, as: "code:$item" }
    enable_error_code: { rules: 1, as: "code:$item" }
    exclude: { excludes: regex }
    files: { includes: glob }
    overrides: { overrides: module, style: module }
  flags: { --*: "*", --config-file: config }
  defaults:
    { errors: 1, strict_optional: 1, no_implicit_optional: 1, warn_no_return: 1, default-codes: 1, strict_bytes: 1 }
  groups:
    strict: >-
      disallow_any_generics disallow_subclassing_any disallow_untyped_calls disallow_untyped_defs
      disallow_incomplete_defs check_untyped_defs disallow_untyped_decorators warn_redundant_casts warn_unused_ignores
      warn_return_any no_implicit_reexport strict_equality extra_checks strict_bytes
    disallow_untyped_defs: code:no-untyped-def disallow_incomplete_defs
    disallow_untyped_calls: code:no-untyped-call
    disallow_any_generics: code:type-arg
    warn_return_any: code:no-any-return
    warn_unused_ignores: code:unused-ignore
    optional-codes: >-
      code:redundant-self code:redundant-expr code:possibly-undefined code:truthy-bool code:truthy-iterable
      code:ignore-without-code code:unused-awaitable code:explicit-override code:mutable-override code:deprecated
      code:unimported-reveal code:exhaustive-match code:unreachable code:explicit-any
  spare: [extra_checks, strict_bytes]
  parents: { "^code:.*": default-codes }

pyright:
  title: Pyright
  failsOnWarnings: { failOnWarnings: 1 }
  kind: types
  language: python
  files: { pyrightconfig.json: "", pyproject.toml: [tool.pyright, tool.basedpyright] }
  programs: [pyright, basedpyright]
  pathsFromFile: true
  mention: pyright
  harmless: "{venv,venvPath,python*,extraPaths,stubPath,typeshedPath,verboseOutput,useLibraryCodeForTypes}"
  error: 2
  keys:
    extends: extends
    typeCheckingMode:
      choices:
        "off": { strict: 0, standard: 0, basic: 0 }
        basic: { strict: 0, standard: 0, basic: 2 }
        standard: { strict: 0, standard: 2, basic: 2 }
        strict: { strict: 2, standard: 2, basic: 2 }
        recommended: { strict: 2, standard: 2, basic: 2 }
        all: { strict: 2, standard: 2, basic: 2, all: 2 }
    report*: { is: rule, as: report$1 }
    "{strictListInference,strictDictionaryInference,strictSetInference,strictParameterNoneValue}": rule
    analyzeUnannotatedFunctions: rule
    include: { includes: glob }
    "{exclude,ignore}": { excludes: glob }
    strict: { sets: { strict: 2 }, style: glob }
    executionEnvironments: { overrides: root, style: glob }
    failOnWarnings: tightens
  flags: { -p: config, --project: config, --warnings: failOnWarnings }
  defaults: { standard: 2 }

golangci-lint:
  title: golangci-lint
  kind: lint
  language: go
  files: { ".golangci.{json,toml,yaml,yml}": "" }
  programs: [golangci-lint]
  mention: golangci
  harmless:
    "{version,output,severity,formatters,run.{timeout,deadline,go,concurrency,modules-download-mode,allow-*-runners,relative-path-mode}\
    ,issues.{max-*,uniq-by-line},linters.exclusions.{generated,warn-unused},linters-settings.{gci,gofmt,gofumpt,goimports}}"
  keys:
    linters.default:
      choices: { all: { all: 1 }, standard: { standard: 1 }, fast: { standard: 0 }, none: { standard: 0 } }
    linters.enable-all: { choices: { "true": { all: 1 } } }
    linters.disable-all: { choices: { "true": { standard: 0 } } }
    "{linters,formatters}.enable": { rules: 1 }
    linters.disable: { rules: 0 }
    "{linters.settings,linters-settings}.{gocyclo,gocognit,nestif}.min-complexity": { is: ceiling, as: $2 limit }
    "{linters.settings,linters-settings}.cyclop.max-complexity": { is: ceiling, as: cyclop limit }
    "{linters.settings,linters-settings}.dupl.threshold": { is: ceiling, as: dupl limit }
    "{linters.settings,linters-settings}.funlen.lines": { is: ceiling, as: funlen limit }
    "{linters.settings,linters-settings}.errcheck.{check-type-assertions,check-blank}": tightens
    "{linters.settings,linters-settings}.govet.enable-all": { is: tightens, as: govet-all }
    "{linters.settings,linters-settings}.{gosec,govet,gocritic}.{excludes,disable,disabled-checks}": { silences: $2 }
    "{linters.exclusions.paths,issues.exclude-dirs,issues.exclude-files,run.skip-dirs,run.skip-files}":
      { excludes: regex }
    "{linters.exclusions.rules,issues.exclude-rules}":
      { exclusions: { paths: [path], style: regex, rules: linters, texts: [text, source, path-except] } }
    "{issues.exclude,linters.exclusions.presets}": { silences: issues }
    "{linters.settings,linters-settings}.*.*": { optionOf: $2 }
    subset: loosens
    issues.fix: { risky: "true" }
    run.tests: { choices: { "false": { test-files: -1 } } }
    run.issues-exit-code: { choices: { "0": { issues-exit-code: -1 } } }
    issues.{new,new-from-rev,new-from-merge-base}: { silences: issues, as: in old code }
  flags:
    -c: config
    --config: config
    -E: linters.enable
    --enable: linters.enable
    -D: linters.disable
    --disable: linters.disable
    --default: linters.default
    --enable-all: linters.enable-all
    --disable-all: linters.disable-all
    --tests: run.tests
    --enable-only: { subset: true }
  defaults: { standard: 1, issues: 1 }
  groups: { standard: errcheck gosimple govet ineffassign staticcheck unused }
  editions:
    "2": { groups: { staticcheck: gosimple stylecheck } }
  parents: { '^(?!(all|standard|issues|test-files|issues-exit-code|subset|govet-all|check-.*)$)[\w-]+$': all }
  limits: { gocyclo: 30, gocognit: 30, nestif: 5, cyclop: 10, dupl: 150, funlen: 60 }
  # Version 2 merged and renamed these, and dropped the ignored ones.
  aliases:
    "^megacheck$": staticcheck
    "^gomnd$": mnd
    "^goerr113$": err113
    "^gas$": gosec
    "^vet(shadow)?$": govet
    "^logrlint$": loggercheck
    '_v\d$': ""
  ignored: "^(typecheck|deadcode|varcheck|structcheck|golint|interfacer|maligned|scopelint|ifshort|nosnakecase\
    |exhaustivestruct|exportloopref|execinquery|tenv)$"

clippy:
  title: Clippy
  failsOnWarnings: { warnings: 2 }
  kind: lint
  language: rust
  files: { Cargo.toml: "" }
  programs: [cargo clippy, cargo-clippy]
  nested: true
  harmless: "{msrv,doc-valid-idents,lints.{workspace,rustdoc}}"
  error: 2
  cascades: true
  keys:
    lints.clippy.*: { is: rule, as: "clippy::$1" }
    lints.rust.*: rule
    cognitive-complexity-threshold: { is: ceiling, as: "clippy::cognitive_complexity limit" }
    too-many-{arguments,lines}-threshold: { is: ceiling, as: "clippy::too_many_$1 limit" }
    type-complexity-threshold: { is: ceiling, as: "clippy::type_complexity limit" }
    disallowed-{methods,types,macros}: { rules: 1, as: "disallowed:$item" }
    rustflags: { risky: --cap-lints }
    deny: { rules: 2 }
    warn: { rules: 1 }
    allow: { rules: 0 }
  flags: { -D: deny, --deny: deny, -F: deny, --forbid: deny, -W: warn, --warn: warn, -A: allow, --allow: allow }
  defaults: { "clippy::all": 1, warnings: 1, default-lints: 1 }
  parents:
    { "^clippy::(?!(all|pedantic|nursery|restriction|cargo)$).*": "clippy::all", '^(?!warnings$)\w+$': default-lints }
  limits:
    "clippy::cognitive_complexity": 25
    "clippy::too_many_arguments": 7
    "clippy::too_many_lines": 100
    "clippy::type_complexity": 250
  aliases: { "-": _ }
  ignored: "^(unexpected_cfgs|unknown_lints|renamed_and_removed_lints)$"

phpstan:
  title: PHPStan
  kind: types
  language: php
  files: { "{.,}phpstan.{neon,neon.dist,dist.neon}": "" }
  programs: [phpstan]
  pathsFromFile: true
  mention: phpstan|larastan
  harmless: "parameters.{tmpDir,parallel,bootstrapFiles,scan*,stubFiles,phpVersion,editorUrl*,errorFormat,*Path,*Paths,*Dir,*Directories}"
  keys:
    includes: extends
    parameters.level: { is: floor, words: { max: 10 } }
    parameters.{checkUninitializedProperties,checkImplicitMixed,checkExplicitMixed,checkBenevolentUnionTypes}: tightens
    parameters.{checkMissingCallableSignature,checkDynamicProperties,checkModelProperties}: tightens
    parameters.{reportPossiblyNonexistentGeneralArrayOffset,reportAnyTypeWideningInVarTag}: tightens
    parameters.reportUnmatchedIgnoredErrors: tightens
    parameters.strictRules.*: { is: tightens, as: "strictRules.$1" }
    parameters.paths: { includes: glob }
    parameters.{excludePaths,excludePaths.analyse,excludePaths.analyseAndScan,excludes_analyse}: { excludes: glob }
    parameters.ignoreErrors:
      {
        exclusions:
          {
            paths: [path, paths],
            style: glob,
            texts: [identifier, message, rawMessage, identifiers, messages, rawMessages],
          },
      }
  flags: { -c: config, --configuration: config, -l: parameters.level, --level: parameters.level }
  defaults: { reportUnmatchedIgnoredErrors: 1, issues: 1 }
  parents: { '^strictRules\..*': "preset:phpstan/phpstan-strict-rules" }
  aliases:
    "^preset:(.*/)?vendor/([^/]+/[^/]+).*": "preset:$2"
    "^preset:nunomaduro/larastan$": "preset:larastan/larastan"
  # Extensions that only teach it types.
  ignored: "^preset:(?!.*(rules|bleedingEdge|type-perfect|type-coverage))"
  reach: { "^preset:": "^$" }
  packages: [phpstan/phpstan]
  editions:
    "1": { highest: { level: 9 } }

rubocop:
  title: RuboCop
  kind: lint
  language: ruby
  files: { .rubocop.yml: "" }
  standingFlags: { .rubocop: "" }
  programs: [rubocop]
  mention: rubocop
  nested: true
  harmless: "{inherit_mode,AllCops.{Target*,Display*,Suggest*,*Cache*,Extra*,Parser*},*.{Enforced*,AutoCorrect,Safe*,Reference*,StyleGuide,Version*}}"
  keys:
    inherit_gem.*: { rules: 1, as: "preset:$1" }
    inherit_from: extends
    "{plugins,require}": { rules: 1, as: $item-plugin }
    AllCops.DisabledByDefault: { is: negates, as: default-cops }
    AllCops.EnabledByDefault: { is: tightens, as: optional-cops }
    AllCops.NewCops: { choices: { enable: { NewCops: 1 } } }
    AllCops.Exclude: { excludes: glob }
    "*.Enabled": { is: rule, as: $1 }
    "*.Severity": { risky: ^info$, as: $1 Severity }
    "*.Max": { is: ceiling, as: $1 limit }
    "*.Exclude": { excludes: glob, as: $1 }
    except: { rules: 0 }
    subset: loosens
    fail-level: { is: floor, words: { warning: -1, W: -1, error: -2, E: -2, fatal: -3, F: -3 } }
  flags:
    {
      -c: config,
      --config: config,
      --except: except,
      --only: &subset { subset: true },
      -l: *subset,
      --lint: *subset,
      --fail-level: fail-level,
    }
  defaults: { default-cops: 1 }
  groups:
    optional-cops: >-
      Bundler/GemComment Bundler/GemVersion Gemspec/DependencyVersion Layout/ClassStructure Layout/RedundantLineBreak
      Layout/FirstArrayElementLineBreak Layout/FirstHashElementLineBreak Layout/FirstMethodArgumentLineBreak
      Layout/MultilineArrayLineBreaks Layout/MultilineHashKeyLineBreaks Layout/MultilineMethodArgumentLineBreaks
      Lint/ConstantResolution Lint/NumberConversion Lint/HeredocMethodCallPosition Naming/InclusiveLanguage
      Style/AutoResourceCleanup Style/CollectionMethods Style/ConstantVisibility Style/Copyright Style/DateTime
      Style/DisableCopsWithinSourceCodeDirective Style/DocumentationMethod Style/ImplicitRuntimeError
      Style/InlineComment Style/IpAddresses Style/MethodCallWithArgsParentheses Style/MissingElse Style/OptionHash
      Style/RequireOrder Style/ReturnNil Style/Send Style/StaticClass Style/StringHashKeys Style/AsciiComments
  parents: { '^(.+)/\w+$': $1, '^(?!NewCops$)[A-Z]\w+$': default-cops }
  limits:
    Layout/LineLength: 120
    Metrics/AbcSize: 17
    Metrics/BlockLength: 25
    Metrics/BlockNesting: 3
    Metrics/ClassLength: 100
    Metrics/CyclomaticComplexity: 7
    Metrics/MethodLength: 10
    Metrics/ModuleLength: 100
    Metrics/ParameterLists: 5
    Metrics/PerceivedComplexity: 8
  aliases:
    "^Metrics/LineLength": Layout/LineLength
    "^Naming/PredicateName$": Naming/PredicatePrefix
    "^RSpec/(Rails|Capybara|FactoryBot)/": $1/
    "^RSpecRails/": Rails/
    "^RSpec/FilePath$": RSpec/SpecFilePathFormat
  ignored: "^(?!rubocop-).*-plugin$"

stylelint:
  title: Stylelint
  failsOnWarnings: *no-warnings
  kind: lint
  language: css
  files:
    package.json: stylelint
    .stylelintrc{,.json,.yaml,.yml,.js,.cjs,.mjs}: ""
    stylelint.config.{js,cjs,mjs,ts}: ""
  ignoreFile: .stylelintignore
  nested: true
  programs: [stylelint]
  mention: stylelint
  error: 2
  keys:
    extends: extends
    rules.*: primary-option
    ignoreFiles: { excludes: glob }
    overrides: { overrides: files, style: gitignore }
    defaultSeverity: { choices: { warning: { defaultSeverity: -1 } } }
    report{Needless,InvalidScope,Descriptionless,Unscoped}Disables: tightens
    "{max-warnings,maxWarnings}": { is: ceiling, as: max-warnings }
    ignore-pattern: { excludes: gitignore }
  harmless: "{plugins,customSyntax,cache,formatter,name}"
  flags:
    { --max-warnings: max-warnings, --mw: max-warnings, -c: config, --config: config, --ignore-pattern: ignore-pattern }

flake8:
  title: Flake8
  kind: lint
  language: python
  files: { setup.cfg: flake8, tox.ini: flake8, .flake8: flake8 }
  programs: [flake8]
  mention: flake8
  cascades: true
  keys:
    select: { rules: 1, replaces: ALL }
    extend{-,_}select: { rules: 1 }
    "{,extend-,extend_}ignore": { rules: 0 }
    "{,extend-,extend_}exclude": { excludes: gitignore }
    per{-,_}file{-,_}ignores: { ignoresByFile: gitignore }
    max{-,_}complexity: { is: ceiling, as: max-complexity }
    max{-,_}line{-,_}length: { optionOf: E501 }
  harmless: "{count,format,statistics,show*source,jobs,color,verbose,quiet,tee,output*file}"
  flags: { --*: "*", --config: config, --isolated: no-config }
  # Every code of every installed plugin is on.
  defaults: { ALL: 1 }
  parents: { '^([A-Z]+\d*)\d$': $1, "^(?!ALL$)[A-Z]+$": ALL }
  # What it ignores by default (flake8 --help), and E203, which contradicts Black.
  ignored: ^(E12[136]|E226|E24|E704|W50[34]|E203)$

pylint:
  title: Pylint
  kind: lint
  language: python
  files: { "{,.}pylintrc": "", pyproject.toml: tool.pylint }
  programs: [pylint]
  keys: { "{,*.}fail{-,_}under": { is: floor, as: fail-under }, "{,*.}disable": { silences: issues } }
  flags: { --fail-under: fail-under, --disable: disable, -d: disable, --rcfile: config }
  defaults: { fail-under: 10, issues: 1 }

ty:
  title: ty
  kind: types
  language: python
  files: { ty.toml: "", pyproject.toml: tool.ty }
  programs: [ty, pyrefly, zuban, pyre]
  error: 2
  keys:
    rules.*: rule
    src.include: { includes: glob }
    src.exclude: { excludes: gitignore }
    overrides: { overrides: include, except: exclude, style: glob }
    terminal.error-on-warning: tightens
  harmless: "{environment,terminal,src}"
  flags: { --error-on-warning: terminal.error-on-warning }
  unknownDefaults: ^(?!error-on-warning)[a-z]+(-[a-z]+)+$

# https://detekt.dev/docs/introduction/configurations
detekt:
  title: detekt
  kind: lint
  language: kotlin
  files: { "{,.}detekt{,-config}.{yml,yaml}": "" }
  configFolders: config(/detekt)?|detekt|gradle
  programs: [detekt, detekt-cli]
  inBuild: true
  keys:
    build.maxIssues: ceiling
    config.warningsAsErrors: tightens
    "{config,processors,console-reports,output-reports}.*": { choices: {} }
    "*.*.active": { is: rule, as: $2 }
    "*.active": { is: rule, as: $1 }
    "*.*.excludes": { excludes: glob, as: $2 }
    "*.excludes": { excludes: glob, as: $1 }
    "*.*.{threshold,allowedComplexity,allowedLines,allowedDepth,max,maxLineLength}": { is: ceiling, as: $2 limit }
    "*.*.autoCorrect": { choices: {} }
    "*.*.*": { optionOf: $2 }
  flags: { -c: config, --config: config }
  defaults: { maxIssues: "<=0", rule-sets: 1 }
  parents: { "^(?!rule-sets$)[a-z-]+$": rule-sets }
  unknownDefaults: ^[A-Z]

# https://checkstyle.org/config.html
checkstyle:
  title: Checkstyle
  kind: lint
  language: java
  files: { "{,.}checkstyle{,-config,-rules}.xml": "" }
  configFolders: (config|src|etc|gradle|build-tools)(/checkstyle)?|checkstyle|src/main/resources
  programs: [checkstyle]
  inBuild: true
  error: 2
  flags: { -c: config }
  aliases: { '^.*\.|Check$': "" }
  unknownDefaults: " limit$"

# https://github.com/realm/SwiftLint#configuration
swiftlint:
  title: SwiftLint
  kind: lint
  language: swift
  files: { ".swiftlint.{yml,yaml}": "" }
  programs: [swiftlint]
  inBuild: true
  keys:
    parent_config: extends
    disabled_rules: { rules: 0 }
    "{opt_in,analyzer}_rules": { rules: 1, as: "opt-in:$item" }
    only_rules: { rules: 1, replaces: default-rules }
    included: { includes: glob }
    excluded: { excludes: glob }
    strict: tightens
    lenient: loosens
    "{*_length,*_count,cyclomatic_complexity,large_tuple}{,.warning}": { is: ceiling, as: $1 limit }
  harmless: "{reporter,cache_path,check_for_updates,swiftlint_version}"
  flags: { --strict: strict, --lenient: lenient, --config: config }
  defaults: { default-rules: 1 }
  parents: { "^(?!strict$|lenient$)[a-z_]+$": default-rules }
  unknownDefaults: " limit$"

# https://learn.microsoft.com/dotnet/core/project-sdk/msbuild-props#code-analysis-properties
dotnet:
  title: .NET
  failsOnWarnings: { TreatWarningsAsErrors: 1 }
  kind: lint
  language: dotnet
  files: { "*.{cs,vb,fs}proj": "" }
  nested: true
  programs: [dotnet build, dotnet test]
  inBuild: true
  error: 2
  keys:
    "{TreatWarningsAsErrors,CodeAnalysisTreatWarningsAsErrors,EnforceCodeStyleInBuild}": tightens
    "{EnableNETAnalyzers,RunAnalyzers,RunAnalyzersDuringBuild}": tightens
    Nullable:
      {
        choices:
          {
            enable: { Nullable: 1 },
            warnings: { Nullable: 0.5 },
            annotations: { Nullable: 0 },
            disable: { Nullable: 0 },
          },
      }
    AnalysisMode:
      {
        is: floor,
        words:
          {
            None: -1,
            Default: 0,
            Minimum: 1,
            Recommended: 2,
            All: 3,
            AllEnabledByDefault: 3,
            AllDisabledByDefault: -1,
          },
      }
    AnalysisLevel: { optionOf: RunAnalyzers }
    NoWarn: { rules: 0 }
    WarningsAsErrors: { rules: 2 }
    WarningsNotAsErrors: { silences: TreatWarningsAsErrors }
    severity.*: rule
  flags:
    {
      -warnaserror: { TreatWarningsAsErrors: true },
      --warnaserror: { TreatWarningsAsErrors: true },
      /warnaserror: { TreatWarningsAsErrors: true },
    }
  defaults: { EnableNETAnalyzers: 1, RunAnalyzers: 1, RunAnalyzersDuringBuild: 1 }
  aliases: { '^(\d+)$': CS$1 }
  unknownDefaults: ^([A-Z]+\d+|category-.*|all)$

# https://hexdocs.pm/credo/config_file.html
credo:
  title: Credo
  kind: lint
  language: elixir
  files: { .credo.exs: "" }
  configFolders: config
  programs: [mix credo]
  mention: credo
  keys:
    strict: tightens
    files.included: { includes: glob }
  harmless: "{name,checks,files,requires,plugins,color,parse_timeout,check_for_updates}"
  flags: { --strict: strict, --config-file: config }
  unknownDefaults: ^[A-Z]

prettier:
  title: Prettier
  gitignore: { byDefault: true, topOnly: true, off: { flag: --ignore-path }, on: { flag: --ignore-path .gitignore } }
  kind: other
  language: javascript
  files:
    .prettierignore: ""
    "{.prettierrc,.prettierrc.*,prettier.config.*}": ""
    package.json: prettier
  several: true
  programs: [prettier]
  harmless: "*"
  keys:
    ignore: { excludes: gitignore }
    overrides: { overrides: files, style: gitignore }
    "{,options.}requirePragma": { risky: "true" }
    "{,options.}range{Start,End}": { risky: .+ }

black:
  title: Black
  gitignore: { byDefault: true, off: { key: exclude, flag: --exclude } }
  kind: other
  language: python
  files: { pyproject.toml: tool.black }
  programs: [black]
  harmless: "*"
  keys:
    "{,extend-,extend_,force-,force_}exclude": { risky: '[^\s|()]{2,}' }
    include: { includes: regex }

rustfmt:
  title: rustfmt
  kind: other
  language: rust
  files: { "{.,}rustfmt.toml": "" }
  programs: [cargo fmt, rustfmt]
  harmless: "*"
  keys: { disable_all_formatting: { risky: "true" }, ignore: { excludes: gitignore } }

pint:
  title: Pint
  kind: other
  language: php
  files: { pint.json: "" }
  programs: [pint]
  harmless: "*"
  keys: { "{exclude,notName,notPath}": { excludes: gitignore } }

vitest:
  title: Vitest
  kind: coverage
  language: javascript
  files: { "{vite,vitest,vitest.*}.config.{js,mjs,cjs,ts,mts,cts}": "" }
  several: true
  inVite: test|mergeConfig
  programs: [vitest]
  mention: vitest|vite-plus
  keys:
    test.coverage.thresholds.{lines,functions,branches,statements}: floor
    test.coverage.thresholds.100: &all-covered
      choices: { "true": { lines: 100, functions: 100, branches: 100, statements: 100 } }
    test.coverage.thresholds.perFile: tightens
    test.coverage.thresholds.*: { floorsIn: glob }
    test.coverage.exclude: &uncounted { excludes: glob }
    # Without it, version 4 counts only the files that a test loads.
    test.coverage.include: { includes: glob, careful: "", as: coverage.include }
    test.coverage.all: { risky: "false", as: coverage.all }
    test.coverage.{changed,ignoreClassMethods}: { risky: &set ^(?!false$).+, as: coverage.$1 }
    test.{dangerouslyIgnoreUnhandledErrors,onUnhandledError,changed,related,shard,typecheck.only}: { risky: *set }
    test.{update,allowOnly}: { risky: ^(true|all)$ }
    test.{expect.requireAssertions,typecheck.enabled}: { careful: "true", as: $1 }
    test.coverage.enabled: { is: tightens, as: measured }
  flags:
    --coverage: test.coverage.enabled
    --no-coverage: { test: { coverage: { enabled: false } } }
    --coverage.*: test.coverage.*
    -c: config
    --config: config

jest:
  title: Jest
  kind: coverage
  language: javascript
  files: { "{jest,jest.*}.config.{js,mjs,cjs,ts,mts,cts,json}": "", package.json: jest }
  several: true
  programs: [jest, react-scripts test]
  mention: jest|react-scripts
  keys:
    preset: extends
    coverageThreshold.global.{lines,functions,branches,statements}: floor
    coverageThreshold.*: { floorsIn: glob }
    # Without it, only the files that a test loads are counted.
    collectCoverageFrom: { includes: glob, careful: "" }
    "{onlyChanged,changedSince,lastCommit,updateSnapshot,filter}": { risky: *set }
    coveragePathIgnorePatterns: { excludes: regex }
    collectCoverage: { is: tightens, as: measured }
  flags:
    --coverage: collectCoverage
    --collectCoverage: collectCoverage
    --no-coverage: { collectCoverage: false }
    --coverageThreshold: coverageThreshold
    -c: config
    --config: config
  ignored: "^preset:"

nyc:
  title: nyc or c8
  kind: coverage
  language: javascript
  files:
    .{nyc,c8}rc{,.json,.yml,.yaml}: ""
    "{nyc,c8}.config.{js,cjs,mjs}": ""
    package.json: [nyc, c8]
  programs: [nyc, c8]
  mention: nyc|c8
  keys:
    extends: extends
    "{lines,functions,branches,statements}": floor
    "100": *all-covered
    exclude: *uncounted
    include: { includes: glob }
    all: { careful: "true" }
    "{check-coverage,checkCoverage}": { is: tightens, as: measured }
    "{per-file,perFile}": { is: tightens, as: perFile }
  flags: { --*: "*", check-coverage: check-coverage }
  ignored: "^preset:"

coverage.py:
  title: coverage.py
  kind: coverage
  language: python
  files:
    .coveragerc: ""
    .coveragerc.toml: [tool.coverage, ""]
    setup.cfg: coverage
    tox.ini: coverage
    pyproject.toml: tool.coverage
  programs: [pytest, py.test, coverage]
  mention: cov
  keys:
    report.fail_under: { is: floor, as: lines }
    run.branch: { is: tightens, as: branch }
    "{run,report}.omit": { excludes: shell }
    "{run,report}.include": { includes: shell }
    run.{source,source_pkgs,source_dirs}: { includes: package }
    report.{exclude_lines,exclude_also,partial_branches,partial_also}: { optionOf: lines }
    measured: tightens
  flags:
    --cov-fail-under: report.fail_under
    --fail-under: report.fail_under
    --cov-branch: run.branch
    --branch: run.branch
    --cov: { measured: true, run: { source: $value } }
    --source: run.source
    --omit: run.omit
    --include: run.include
    --no-cov: { measured: false }
    report: { measured: true }
    xml: { measured: true }
    html: { measured: true }
    json: { measured: true }
    lcov: { measured: true }
    --cov-config: config
    --rcfile: config
  # Where pytest keeps flags for every run.
  standingFlags:
    pytest.ini: pytest.addopts
    .pytest.ini: pytest.addopts
    pytest.toml: pytest.addopts
    pyproject.toml: [tool.pytest.ini_options.addopts, tool.pytest.addopts]
    tox.ini: pytest.addopts
    setup.cfg: tool.pytest.addopts

# https://github.com/simplecov-ruby/simplecov#minimum-coverage
simplecov:
  title: SimpleCov
  kind: coverage
  language: ruby
  files: { .simplecov: "", "{spec,rails,test}_helper.rb": "", simplecov.rb: "" }
  several: true
  configFolders: (spec|test)(/support)?
  inBuild: true
  programs: []
  keys:
    minimum_coverage.line: { is: floor, as: lines }
    minimum_coverage.branch: { is: floor, as: branches }
    minimum_coverage_by_file.*: { is: floor, as: $1-per-file }
    add_filter: { excludes: regex }

codecov:
  title: Codecov
  kind: coverage
  language: any
  files: { "{,.}codecov.{yml,yaml}": "" }
  configFolders: \.github|dev
  inBuild: true
  programs: []
  mention: codecov
  keys: { ignore: *uncounted }
  defaults: { project-status: 1, patch-status: 1, project-threshold: "<=0", patch-threshold: "<=0" }

bun:
  title: Bun
  kind: coverage
  language: javascript
  files: { bunfig.toml: test }
  inBuild: true
  programs: []
  keys:
    coverageThreshold: { is: floor, as: lines }
    coverageThreshold.{line,function,statement}{,s}: { is: floor, as: $1s }

# Test runners, beyond coverage and the files that src/harness/tests/runners finds them to take.
pytest:
  title: pytest
  kind: other
  language: python
  files:
    "{,.}pytest.{toml,ini}": pytest
    pyproject.toml: [tool.pytest.ini_options, tool.pytest]
    tox.ini: pytest
    setup.cfg: tool.pytest
  programs: [pytest, py.test]
  harmless: "*"
  keys:
    addopts: { risky: "--no-cov(?!-)|no:(python|unittest|warnings)|--snapshot-update" }
    filterwarnings: { careful: \berror$ }
    "{xfail_strict,strict_xfail,strict}": { careful: "true", as: strict_xfail }

mocha:
  title: Mocha
  kind: other
  language: javascript
  files: { ".mocharc.{cjs,js,mjs,yaml,yml,jsonc,json}": "", package.json: mocha }
  programs: [mocha]
  harmless: "*"
  keys:
    spec: { risky: "", careful: *set }
    "{ignore,exclude,grep,fgrep,invert,dry-run,dryRun,pass-on-failing-test-suite,passOnFailingTestSuite}":
      { risky: *set }
    "{recursive,forbid-only,forbidOnly,forbid-pending,forbidPending}": { careful: "true" }

playwright:
  title: Playwright
  kind: other
  language: javascript
  files: { "playwright.config.{ts,js,mts,mjs,cts,cjs}": "" }
  programs: [playwright test]
  harmless: "*"
  keys:
    "{testIgnore,grep,grepInvert,ignoreSnapshots}": { risky: *set }
    updateSnapshots: { risky: ^(all|changed)$ }

# Tools whose thresholds are only flags.
type-coverage:
  title: type-coverage
  kind: coverage
  language: typescript
  programs: [type-coverage]
  keys: { min: floor }
  flags: { --at-least: min }

node-test:
  title: node --test
  kind: coverage
  language: javascript
  programs: [node, tsx]
  keys: { "{lines,functions,branches}": floor }
  flags: { --test-coverage-*: "*" }

cargo-coverage:
  title: Cargo coverage
  kind: coverage
  language: rust
  programs: [cargo llvm-cov, cargo tarpaulin]
  keys: { "{lines,functions,regions}": floor }
  flags: { --fail-under-*: "*", --fail-under: lines }

pest:
  title: Pest
  kind: coverage
  language: php
  programs: [pest, artisan test]
  keys: { min: floor }
  flags: { --min: min }

diff-cover:
  title: diff-cover
  kind: coverage
  language: any
  programs: [diff-cover]
  keys: { patch: floor }
  flags: { --fail-under: patch }

svelte-check:
  title: svelte-check
  kind: types
  language: javascript
  programs: [svelte-check]
  keys: { fail-on-warnings: tightens }
  flags: { --fail-on-warnings: fail-on-warnings }

# Tools that may take another's place. Their configs are compared value by value.
xo:
  title: XO
  kind: lint
  language: javascript
  files: { "xo.config.*": "", package.json: [xo, standard, ts-standard] }
  programs: [xo, standard, ts-standard, rslint]
deno-lint:
  { title: deno lint, kind: lint, language: javascript, files: { "deno.{json,jsonc}": lint }, programs: [deno lint] }
ultracite: { title: Ultracite, kind: lint, language: javascript, programs: [ultracite] }
staticcheck:
  title: Staticcheck
  kind: lint
  language: go
  files: { staticcheck.conf: "", revive.toml: "" }
  programs: [staticcheck, revive]
psalm: { title: Psalm, kind: types, language: php, files: { "psalm.xml{,.dist}": "" }, programs: [psalm, phan, mago] }
standardrb: { title: Standard, kind: lint, language: ruby, files: { .standard.yml: "" }, programs: [standardrb] }
