# Paths that "agent gate" protects, besides the harness. Each stands for all that is below it.

# From the top of the repository. GIT is its git folder.
floor: [.harness-guard/baseline.yml, .harness-guard/accepted]
guard:
  - .harness-guard/run.sh
  - .husky/_
  - .lefthook/pre-commit/harness-guard.sh
  - .lefthook/pre-merge-commit/harness-guard.sh
  - .lefthook/pre-push/harness-guard.sh
  - GIT/hooks
  - GIT/config
  - GIT/config.worktree
  - GIT/harness-guard
# Package managers remove these with all the rest, so only a change inside them counts.
installed: [node_modules/harness-guard]
# A regular expression for the committed copy of the guard.
vendored: ^\.harness-guard/harness-guard-.*\.tgz$
history: [GIT/objects, GIT/refs, GIT/HEAD, GIT/packed-refs, GIT/logs]

# From the home folder: they can switch hooks off for every repository, so a change needs a person.
# The agents' own are in policies/agents.yml.
personal:
  - .gitconfig
  - .config/git/config
  - .config/husky
  - .huskyrc

# Regular expressions for what is never removed whole, besides the repository, the home folder and all above them.
system: >-
  ^(/private)?/(bin|boot|dev|etc|home|lib|lib64|opt|root|sbin|srv|usr|usr/(bin|lib|local)|var|var/lib|private|Applications|Library|System|Users)$|(^|/)[A-Za-z]:(/(Windows|Users(/[^/]+)?|Program Files))?$
inHome: [.ssh, .gnupg, .config, Desktop, Documents]
disks: ^/dev/(sd|hd|vd|xvd|nvme|mmcblk|r?disk\d|mapper/)

# Outside the repository, a folder may be removed only below these, below $TMPDIR, or if it is a cache.
temporary: [/tmp, /private/tmp, /var/tmp, /dev/shm]
caches: >-
  /(\.?cache|[cC]aches|node_modules|__pycache__|DerivedData|\.npm|\.pnpm-store|\.m2/repository|\.cargo/registry|go/pkg/mod|\.nuget/packages|apt/lists)(/|$)
