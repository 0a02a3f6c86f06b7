# Hooks that other repositories offer to pre-commit, by id. A tool's own ids are in its record, in policies/tools/checks/.
# Any other is read as the command of its name, and is a check in any case: a hook that changes a file fails too.

# They print, or write a generated file, and guard nothing.
inert:
  [check-hooks-apply, check-useless-excludes, doctoc, identity, sync-pre-commit-deps, sync-with-uv, uv-export, uv-sync]

# The stages of hooks that do not run at a commit unless told.
stages:
  commit-msg: [commitizen, commitlint, conventional-pre-commit, gitlint]
  pre-push: [commitizen-branch]
