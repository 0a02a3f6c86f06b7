# The floor that harness-guard keeps this repository above. Editing it by hand lowers nothing:
# "harness-guard baseline update" writes it, and also resolves a merge conflict in it.
# biome-ignore-all format: generated
# yamllint disable

version: 2
level: 1
# prettier-ignore
checks:
  - CI-01
  - CI-02
  - CI-03
  - CI-04
  - CTX-01
  - CTX-02
  - CTX-07
  - CTX-08
  - HYG-01
  - HYG-02
  - HYG-03
  - HYG-04
  - HYG-05
  - HYG-06
  - HYG-07
  - SNS-01
  - SNS-02
  - SNS-03
  - SNS-04
  - SNS-05
# prettier-ignore
protections:
  - Biome error-on-warnings is on
  - Biome rule noImportCycles is an error
  - Biome rule noRestrictedImports is an error
  - CI runs a format check (biome) on pull requests
  - CI runs a format check (biome) on pushes
  - CI runs a harness check (harness-guard) on pull requests
  - CI runs a harness check (harness-guard) on pushes
  - CI runs a linter (biome) on pull requests
  - CI runs a linter (biome) on pushes
  - CI runs a type check (tsc) on pull requests
  - CI runs a type check (tsc) on pushes
  - CI runs tests (vitest) on pull requests
  - CI runs tests (vitest) on pushes
  - TypeScript noImplicitOverride is on
  - TypeScript noUncheckedIndexedAccess is on
  - TypeScript noUnusedLocals is on
  - TypeScript noUnusedParameters is on
  - TypeScript strict is on
  - code owners review CODEOWNERS
  - code owners review the guard's accepted losses
  - code owners review the guard's baseline
  - code owners review the guard's config
  - code owners review the guard's pipeline
  - code owners review the guard's runner
  - 'context size in words: about 300'
  - git hook pre-commit runs a harness check (harness-guard)
  - git hook pre-merge-commit runs a harness check (harness-guard)
  - git hook pre-push runs a harness check (harness-guard)
  - git ignores .env
  - git ignores .env.local
  - git ignores .env.production
  - git ignores .env.production.local
  - guard job compares a change with its base
  - guard job judges the commit of the change
  - guard job runs for every change
  - guard job runs no code of the change
  - guard job takes its guard from outside the change
