# The floor that harness-guard keeps this repository above. Editing it by hand lowers nothing:
# "harness-guard baseline update" writes it, and also resolves a merge conflict in it.
# biome-ignore-all format: generated
# yamllint disable

version: 2
level: 4
# prettier-ignore
checks:
  - CI-01
  - CI-02
  - CI-03
  - CI-04
  - CTX-01
  - CTX-02
  - CTX-03
  - CTX-04
  - CTX-05
  - CTX-06
  - CTX-07
  - CTX-08
  - HKS-01
  - HKS-02
  - HKS-03
  - HKS-04
  - HKS-05
  - HYG-01
  - HYG-02
  - HYG-03
  - HYG-04
  - HYG-05
  - HYG-06
  - HYG-07
  - SKL-01
  - SKL-02
  - SKL-04
  - SNS-01
  - SNS-02
  - SNS-03
  - SNS-04
  - SNS-05
# prettier-ignore
protections:
  - CI runs a linter (eslint) on pull requests
  - CI runs a linter (eslint) on pushes
  - CI runs a type check (tsc) on pull requests
  - CI runs a type check (tsc) on pushes
  - CI runs tests (vitest) on pull requests
  - CI runs tests (vitest) on pushes
  - Claude Code PostToolUse hook lint runs
  - Claude Code PostToolUse hook lint sees Edit
  - Claude Code PostToolUse hook lint sees Write
  - Claude Code PreToolUse hook gate can block
  - Claude Code PreToolUse hook gate looks for npm publish
  - Claude Code PreToolUse hook gate runs
  - Claude Code PreToolUse hook gate sees Bash
  - Claude Code Stop hook types can block
  - Claude Code Stop hook types runs
  - 'Claude Code asks about shell: git push *'
  - 'Claude Code denies read: ./.env'
  - 'Claude Code denies shell: npm publish *'
  - ESLint rule eqeqeq is an error
  - TypeScript strict is on
  - 'Vitest coverage lines: at least 80'
  - Vitest measures coverage
  - context has rule files
  - 'context size in words: about 100'
  - git hook pre-commit runs a linter (eslint)
  - git hooks of husky are installed at set-up
  - git ignores .env
  - skill renew has a description
  - skill renew has a verification step
  - skill renew is offered to the agent
  - skill renew loads
  - 'skill renew size in words: about 80'
  - skill weed has a description
  - skill weed has a verification step
  - skill weed is offered to the agent
  - skill weed loads
  - 'skill weed size in words: about 80'
