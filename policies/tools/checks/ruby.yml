# One record for each tool. src/catalog/tool-schema.ts explains the fields.
ruby:
  files: rb
  tools:
    rspec:
      commands: rspec, parallel_rspec
      kinds: test
      idle: --dry-run -v --init
      off: --failure-exit-code=0
      narrows: -t --tag -e --example -E --example-matches -P --pattern --only-failures -n --next-failure
      switches: --only-failures -n --next-failure
      omits: --exclude-pattern
      env: SPEC_OPTS
      harmless: -fd* -fp* -b --backtrace --no-profile -w --warnings --force-colour --no-colour
      values: -f -o --out --order -I -r --require --deprecation-out -p --profile --failure-exit-code
      maturity:
        title: RSpec
        does: [test]
        files: ["**/.rspec", "**/spec/spec_helper.rb"]
        gems: [rspec, rspec-rails]
    rails:
      tasks:
        test: t test test:all test:db test:units test:models test:controllers test:integration spec
      variants: { "rails generate, rails g, rails runner": {} }
    parallel_test: { kinds: test }
    rails test:system: { kinds: test, needs: browser }
    cucumber: { kinds: test, idle: --dry-run }
    rubocop:
      kinds: lint format
      idle: --auto-gen-config --regenerate-todo --show-cops --show-docs-url -L --list-target-files --init -v -V
        --verbose-version
      fixes: -a -A -x --fix-layout --auto-correct* --autocorrect* --safe-auto-correct
      harmless: -P --no-parallel -D --display-cop-names -E --extra-details -S --display-style-guide --display-time -F -d
        --force-exclusion --stderr --server --no-server
      values: -f -o --out -C
      tightens: --enable-pending-cops --ignore-disable-comments --raise-cop-error
      env: RUBOCOP_OPTS
      sensor: rubocop
      maturity:
        title: RuboCop
        does: [lint, format]
        files: ["**/.rubocop.yml"]
        gems: [rubocop]
    standardrb:
      kinds: lint format
      fixes: --fix --fix-unsafely
      idle: --generate-todo
      maturity: { title: Standard Ruby, does: [lint, format], files: ["**/.standard.yml"] }
    erb_lint:
      commands: erb_lint, erblint
      kinds: lint
      fixes: -a --autocorrect
    haml-lint: { commands: "haml-lint, slim-lint", kinds: lint }
    reek: { kinds: lint }
    rails zeitwerk:check: { kinds: lint }
    srb tc:
      commands: srb tc, srb typecheck
      kinds: types
      maturity: { title: Sorbet, does: [types], files: ["**/sorbet/config"] }
    steep check:
      kinds: types
      maturity: { title: Steep, does: [types], files: ["**/Steepfile"] }
    brakeman: { kinds: audit, off: --no-exit-on-warn }
    bundler-audit: { subject: dependencies, commands: "bundler-audit, bundle-audit, bundle audit", kinds: audit }
    importmap audit: { subject: dependencies, kinds: audit }
