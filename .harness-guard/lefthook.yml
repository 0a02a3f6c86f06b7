# "harness-guard install" rewrites this file.
assert_lefthook_installed: true
pre-commit:
  scripts:
    harness-guard.sh:
      runner: sh
pre-merge-commit:
  scripts:
    harness-guard.sh:
      runner: sh
pre-push:
  scripts:
    harness-guard.sh:
      runner: sh
      use_stdin: true
