# Ways around the guard and the server's checks. "agent gate" denies them whatever the config allows.
# The entries are like those of commands.yml.
skips the git hooks:
  - { run: git commit|am, with: --no-verify -n }
  - { run: git push|merge|pull|rebase, with: --no-verify }
  - { run: git send-pack|commit-tree }
  - { run: npm|pnpm|yarn version, with: --no-commit-hooks --commit-hooks=false }
  - { run: gt|cz, with: --no-verify }

unwires the guard:
  - { run: harness-guard|lefthook|pre-commit|pre_commit|prek|husky uninstall }
  - { run: overcommit, with: --uninstall -u }
  - { run: npm|pnpm|yarn|bun uninstall|remove|rm|un|r|unlink, operand: ^harness-guard$ }

starts an agent with its hooks off:
  - { run: claude, with: --bare --safe-mode }
  - { run: claude, operand: disableAllHooks }
  - { run: codex, operand: '^features\.(codex_)?hooks=false$' }
  - { run: codex, with: --disable, operand: ^(codex_)?hooks$ }
  - { run: gemini, with: --skip-trust }
  - { run: opencode, with: --pure }

goes around the server's checks:
  - { run: gh pr merge, with: --admin }
  - { run: git push, with: -o=ci.skip --push-option=ci.skip }
  - { run: gh workflow disable }
  - {
      run: gh api,
      operand: "(^|/)repos/.+/(statuses/[^/]+|actions/workflows/[^/]+/disable)$",
      with: -X=DELETE -X=PUT -X=PATCH -X=POST --method=DELETE --method=PUT --method=PATCH --method=POST -f -F --input,
      unless: -X=GET --method=GET,
    }

removes or rewrites the protection of a branch:
  - run: gh|glab api
    with: -X=DELETE -X=PUT -X=PATCH --method=DELETE --method=PUT --method=PATCH
    operand: &protection "(^|/)(repos|orgs|projects|groups)/.+/(branches/.+/protection|rulesets/|protected_branches/)"
  - { run: curl, with: -X=DELETE -X=PUT -X=PATCH --request=DELETE --request=PUT --request=PATCH, operand: *protection }
  - { run: gh api graphql, operand: '\b(delete|update)(BranchProtectionRule|RepositoryRuleset)\b' }
