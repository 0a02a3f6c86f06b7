# The floor that harness-guard keeps this repository above. Editing it by hand lowers nothing:
# "harness-guard baseline update" writes it, and also resolves a merge conflict in it.
# biome-ignore-all format: generated
# yamllint disable

version: 1
level: 1
# prettier-ignore
checks: [CI-01, CI-02, CI-03, CI-04, CTX-01, CTX-02, CTX-07, CTX-08, HYG-01, HYG-02, HYG-03, HYG-04, HYG-05, HYG-06, HYG-07, SNS-01, SNS-02, SNS-03, SNS-04, SNS-05]
# prettier-ignore
protections:
  biome: [error-on-warnings, noImportCycles = 2, noTemplateCurlyInString = -1]
  ci build scripts/build.mjs: [pull_request, push]
  ci format biome: [pull_request, push]
  ci guard harness-guard: [pull_request, push]
  ci lint biome: [pull_request, push]
  ci test vitest: [pull_request, push]
  ci types tsc: [pull_request, push]
  context: [size = 300]
  env files: [.env ignored, .env.local ignored, .env.production ignored, .env.production.local ignored]
  git hook guard harness-guard: [pre-commit, pre-merge-commit, pre-push]
  typescript: [noImplicitOverride, noUncheckedIndexedAccess, noUnusedLocals, noUnusedParameters, strict]
