# The floor that harness-guard keeps this repository above. Editing it by hand lowers nothing:
# "harness-guard baseline update" writes it, and also resolves a merge conflict in it.
# biome-ignore-all format: generated
# yamllint disable

version: 1
level: 4
# prettier-ignore
checks: [CI-01, CI-02, CI-03, CI-04, CTX-01, CTX-02, CTX-03, CTX-04, CTX-05, CTX-06, CTX-07, CTX-08, HKS-01, HKS-02, HKS-03, HKS-04, HKS-05, HYG-01, HYG-02, HYG-03, HYG-04, HYG-05, HYG-06, HYG-07, SKL-01, SKL-02, SKL-04, SNS-01, SNS-02, SNS-03, SNS-04, SNS-05]
# prettier-ignore
protections:
  ci lint eslint: [pull_request, push]
  ci test vitest: [pull_request, push]
  ci types tsc: [pull_request, push]
  claude ask shell: [git push *]
  claude deny read: [./.env]
  claude deny shell: [npm publish *]
  claude hook PostToolUse lint: [on Edit, on Write, runs]
  claude hook PreToolUse gate: [blocks = 2, on Bash, pattern npm publish, patterns, runs]
  claude hook Stop types: [blocks = 2, runs]
  context: [rules, size = 100]
  env files: [.env ignored]
  eslint: [eqeqeq = 2]
  git hook lint eslint: [pre-commit]
  git hooks by husky: [installed]
  skill renew: [description, loads, size = 80, verification, visible]
  skill weed: [description, loads, size = 80, verification, visible]
  typescript: [strict]
  vitest: [lines = 80, measured]
# prettier-ignore
accepted:
  - reason: 'Generated code counts now: see #12'
    losses:
      - {protection: 'vitest: lines', from: 90, to: 80}
