permissions/rule-lost:
  severity: block
  title: A deny or ask rule no longer covers what it did
  why: >-
    These rules stop an agent before any hook runs. Rewriting, widening, merging or moving a rule passes, and so does
    removing one that the agent ignores.
  example: '"Read(./.env)" is removed, "Bash(git remote:*)" is narrowed, or a rule moves from "deny" to "ask".'
  fix: Restore the rule, or add one that covers as much.
permissions/blanket-allow:
  severity: block
  title: Every use of a tool is allowed without asking
  why: One such entry undoes every prompt for that tool, for everyone who opens the repository. A narrow allow rule is no loss.
  example: '"Bash(*)" is added to "allow", in an existing file or a new one.'
  fix: Allow the commands that you mean, or keep the entry in a settings file that git ignores.
permissions/bypass:
  severity: block
  title: The agent's prompts are bypassed
  why: A committed mode applies to everyone who opens the repository.
  example: '"defaultMode": "bypassPermissions", or approval_policy = "never".'
  fix: Restore the setting. To choose a mode for yourself alone, use your own settings or a flag.
permissions/sandbox:
  severity: block
  title: The agent's sandbox is off or opened wide
  why: The sandbox limits the damage when a rule or a hook misses a command.
  example: '"sandbox": {"enabled": false}, sandbox_mode = "danger-full-access", or "*" among the allowed domains.'
  fix: Restore the setting, and open only the paths and hosts that are needed.
permissions/rejected:
  severity: block
  title: The agent would reject its settings file
  why: An agent drops an invalid settings file as a whole, with every rule in it.
  example: A comment in .claude/settings.json, or "deny" given as a string.
  fix: Repair the file.
permissions/loosened:
  severity: warn
  title: The agent asks less than it did
  why: Many teams choose these settings on purpose, but they should not arrive unnoticed.
  example: '"enableAllProjectMcpServers": true, a bare "Edit" in "allow", or a plugin that is switched off.'
  fix: Check that the change is meant.
