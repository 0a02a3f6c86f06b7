# What "agent feedback" runs on an edited file, in this order. Lists are words with spaces between.
#   types   file extensions
#   signs   the project uses the tool if one of these is in the file's folder or above it: FILE, or FILE#KEY#KEY in
#           JSON or TOML. The tool runs in that folder.
#   run     the program must be installed already, in the project or on PATH. FILE and FOLDER stand for the file and
#           its folder, and SIGN for the value of the key.
#   formats only the first formatter that applies is run
- formats: true
  types: &biome js jsx mjs cjs ts tsx mts cts json jsonc css graphql
  signs: biome.json biome.jsonc
  # Where Prettier has a config too, Biome is there for its linter.
  unless: &prettier >-
    .prettierrc .prettierrc.json .prettierrc.json5 .prettierrc.yml .prettierrc.yaml .prettierrc.toml .prettierrc.js
    .prettierrc.cjs .prettierrc.mjs .prettierrc.ts prettier.config.js prettier.config.cjs prettier.config.mjs
    prettier.config.ts package.json#prettier package.json#devDependencies#prettier package.json#dependencies#prettier
  run: biome format --write --no-errors-on-unmatched FILE
- formats: true
  types: js jsx mjs cjs ts tsx mts cts json jsonc json5 css scss less html vue md mdx yml yaml graphql
  signs: *prettier
  run: prettier --write --ignore-unknown FILE
- { formats: true, types: *biome, signs: .oxfmtrc.json .oxfmtrc.jsonc, run: oxfmt --no-error-on-unmatched-pattern FILE }
- { formats: true, types: py pyi, signs: pyproject.toml#tool#black, run: black --quiet FILE }
- formats: true
  types: py pyi
  signs: &ruff ruff.toml .ruff.toml pyproject.toml#tool#ruff
  run: ruff format --force-exclude FILE
- { formats: true, types: go, signs: go.mod, run: gofmt -w FILE }
# rustfmt would also rewrite the modules that the file declares.
- formats: true
  types: rs
  signs: Cargo.toml#package#edition Cargo.toml#workspace#package#edition
  run: rustfmt --check --edition SIGN FILE
- { formats: true, types: php, signs: pint.json composer.json#require-dev#laravel/pint, run: pint FILE }
- formats: true
  types: php
  signs: .php-cs-fixer.php .php-cs-fixer.dist.php
  run: php-cs-fixer fix --path-mode=intersection FILE
- { formats: true, types: c h cc cpp hpp cxx, signs: .clang-format, run: clang-format -i FILE }
- { formats: true, types: ex exs, signs: .formatter.exs, run: mix format FILE }
- { formats: true, types: dart, signs: pubspec.yaml, run: dart format FILE }
- { formats: true, types: lua, signs: stylua.toml .stylua.toml, run: stylua FILE }

- { types: *biome, signs: biome.json biome.jsonc, run: biome lint --no-errors-on-unmatched --colors=off FILE }
- types: &scripts js jsx mjs cjs ts tsx mts cts vue svelte astro
  signs: >-
    eslint.config.js eslint.config.mjs eslint.config.cjs eslint.config.ts eslint.config.mts .eslintrc .eslintrc.js
    .eslintrc.cjs .eslintrc.json .eslintrc.yml .eslintrc.yaml package.json#eslintConfig
  run: eslint FILE
- { types: *scripts, signs: .oxlintrc.json package.json#devDependencies#oxlint, run: oxlint FILE }
- types: css scss less
  signs: .stylelintrc .stylelintrc.json stylelint.config.js stylelint.config.mjs package.json#stylelint
  run: stylelint --allow-empty-input FILE
- { types: py pyi, signs: *ruff, run: ruff check --no-fix --force-exclude FILE }
- { types: py, signs: .flake8, run: flake8 FILE }
- { types: go, signs: go.mod, run: go vet FOLDER }
- types: php
  signs: phpstan.neon phpstan.neon.dist phpstan.dist.neon
  run: phpstan analyse --no-progress --error-format=raw FILE
- { types: rb rake, signs: .rubocop.yml, run: rubocop --force-exclusion FILE }
- { types: rb rake, signs: .standard.yml, run: standardrb --force-exclusion FILE }
- { types: sh bash, signs: .shellcheckrc, run: shellcheck FILE }
