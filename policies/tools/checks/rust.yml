# One record for each tool. src/catalog/tool-schema.ts explains the fields.
rust:
  files: rs
  tools:
    cargo test:
      commands: cargo test, cargo t, cargo nextest run, cargo nextest r, cargo llvm-cov, cargo tarpaulin, cargo llvm-cov
        nextest, cargo insta test, cargo hack test, cross test
      kinds: test
      idle: --no-run --list --unit-graph
      off: --ignore-run-fail
      narrows: NAME -p --package --lib --bins --test -E --filterset
      omits: --skip --exclude
      harmless: --release -r --no-deps --keep-going --nocapture --no-capture --show-output --lcov --html --no-report
        --future-incompat-report --timings
      values: -j --profile --target-dir --test-threads --partition --message-format --color
      tightens: --workspace --all --all-targets --all-features --tests --benches --examples --include-ignored
      selects: --features -F --no-default-features --manifest-path --doc --ignored --target --feature-powerset
        --each-feature
      switches: --no-default-features --doc --ignored --lib --bins --feature-powerset --each-feature
      sensor: cargo-coverage
      maturity: { title: cargo test, does: [test], ecosystem: rust, files: ["**/tests/**/*.rs"] }
    cargo llvm-cov report: { kinds: custom, only: --fail-under* }
    cargo miri test: { kinds: test }
    cargo mutants: { kinds: test }
    wasm-pack test: { kinds: test }
    cargo clippy:
      commands: cargo clippy, cargo hack clippy
      kinds: lint types
      off: --cap-lints=allow --cap-lints=warn
      fixes: --fix
      harmless: --release -r --no-deps --keep-going --future-incompat-report --timings
      values: -j --profile --target --target-dir --message-format --color
      tightens: --workspace --all --all-targets --all-features --tests --benches --examples
      selects: --features -F --no-default-features --manifest-path -p --package
      switches: --no-default-features
      contains: cargo check
      sensor: clippy
      preCommit: { cargo-clippy: cargo clippy, clippy: cargo clippy }
      actions:
        actions-rs/clippy-check:
          run: cargo clippy ${{ inputs.args }}
      maturity:
        title: Clippy
        does: [lint]
        files: ["**/{,.}clippy.toml"]
        keys: { Cargo.toml: [lints, clippy] }
      idle: -V --explain
    cargo check:
      commands: cargo check, cargo c, cargo hack check
      kinds: types
      harmless: --release -r --no-deps --keep-going --future-incompat-report --timings
      values: -j --profile --target --target-dir --message-format --color
      tightens: --workspace --all --all-targets --all-features --tests --benches --examples
      selects: --features -F --no-default-features --manifest-path -p --package
      switches: --no-default-features
      preCommit: { cargo-check: cargo check }
      idle: --unit-graph
    cargo fmt:
      commands: cargo fmt, rustfmt
      kinds: format
      only: --check
      rewrites: true
      tightens: --all
      preCommit: { cargo-fmt: cargo fmt --check, fmt: cargo fmt --check }
      actions: { actions-rust-lang/rustfmt: { run: cargo fmt --check } }
      values: --message-format --color
      narrows: -p --package
    cargo build:
      commands: cargo build, cargo b, cross build, cargo zigbuild
      kinds: build
      harmless: --release -r --no-deps --keep-going --future-incompat-report --timings
      values: -j --profile --target --target-dir --message-format --color
      tightens: --workspace --all --all-targets --all-features --tests --benches --examples
      selects: --features -F --no-default-features --manifest-path -p --package
      switches: --no-default-features
      idle: --unit-graph
    cargo doc:
      kinds: build
      harmless: --release -r --no-deps --keep-going --future-incompat-report --timings
      values: -j --profile --target --target-dir --message-format --color
      tightens: --workspace --all --all-targets --all-features --tests --benches --examples
      selects: --features -F --no-default-features --manifest-path -p --package
      switches: --no-default-features
      idle: --unit-graph
    cargo audit:
      subject: dependencies
      kinds: audit
      actions:
        actions-rs/audit-check: { run: cargo audit }
        actions-rust-lang/audit: { run: cargo audit }
        rustsec/audit-check: { run: cargo audit }
    cargo deny:
      subject: dependencies licenses
      kinds: audit
      actions: { embarkstudios/cargo-deny-action: { run: cargo deny check } }
    cargo machete: { subject: unused, commands: "cargo machete, cargo udeps, cargo shear", kinds: lint }
    cargo semver-checks:
      kinds: lint
      actions: { obi1kenobi/cargo-semver-checks-action: { run: cargo semver-checks } }
    cargo: { commands: "cargo llvm-cov clean, cargo llvm-cov show-env" }
