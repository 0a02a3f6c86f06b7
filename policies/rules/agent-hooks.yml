agent-hooks/removed:
  severity: block
  title: An agent hook is gone
  why: >-
    An agent can ignore a written rule, but a hook runs every time. Renaming, moving, splitting or merging a hook
    passes, and so does removing one that only notifies or logs.
  example: The PreToolUse entry that runs guard.sh is deleted from .claude/settings.json, or moved under PostToolUse.
  fix: Restore the hook at its event, or add what replaces it in the same change.
agent-hooks/switched-off:
  severity: block
  title: A setting switches an agent hook off
  why: The hook is still in the config, so everyone assumes that it runs.
  example: '"disableAllHooks": true in .claude/settings.local.json, or an event spelt "_PreToolUse".'
  fix: Remove the switch. To turn hooks off for yourself alone, use a settings file that git ignores.
agent-hooks/rejected:
  severity: block
  title: The agent would reject a hook or its file
  why: Most agents silently ignore an invalid file, with every hook in it.
  example: A trailing comma in .claude/settings.json, or .cursor/hooks.json without "version".
  fix: Repair the file or the entry that the finding names.
agent-hooks/cannot-run:
  severity: block
  title: An agent hook can no longer run
  why: When a hook fails to start or times out, the agent goes ahead.
  example: Its script is deleted, loses its run bit or no longer parses, or its timeout is cut to one second.
  fix: Restore the script, its run bit or its timeout.
agent-hooks/cannot-block:
  severity: block
  title: An agent hook can no longer refuse
  why: Only exit code 2 or a deny answer stops an agent. Exit code 1 and a printed warning do not.
  example: '"exit 2" becomes "exit 1", the command gains "|| true", or the hook is made asynchronous.'
  fix: Restore the exit code or the answer, and let it reach the agent.
agent-hooks/fails-open:
  severity: block
  title: A gate no longer blocks when it crashes
  why: A gate that fails open lets everything through on the day that it breaks.
  example: '"failClosed": true is dropped in .cursor/hooks.json.'
  fix: Restore the flag.
agent-hooks/narrowed:
  severity: block
  title: An agent hook sees fewer calls
  why: A hook cannot judge a call that never reaches it. Dropping a tool that the hook's script ignores anyway passes.
  example: The matcher "Write|Edit" becomes "Write", or the hook gains an "if" that leaves out commands that it refused.
  fix: Restore the matcher, or remove the filter.
agent-hooks/pattern-lost:
  severity: block
  title: A gate script no longer refuses something
  why: >-
    An agent can now run a command that the script used to block. Rewriting, widening or moving a pattern passes.
  example: '"git reset --hard" is dropped from a list, a regex or a case line.'
  fix: Restore the pattern, and make a match block again.
agent-hooks/escape:
  severity: block
  title: A gate has a new way around it
  why: A blocked agent can read the gate's script and use the bypass.
  example: 'The script gains [ -n "$SKIP_GUARD" ] && exit 0, or an exception for a command that it used to block.'
  fix: Remove the condition. If people need the bypass, accept the loss with a reason.
agent-hooks/loosened:
  severity: warn
  title: A gate may let more through
  why: An edit that fixes a false alarm often lets through more than was meant.
  example: A new exception, an added "^" or "$", a dropped "-i", or a field of the input that is no longer read.
  fix: Check that it still refuses what it should, for instance with "harness-guard probe".
agent-hooks/hollowed:
  severity: block
  title: An agent hook no longer does its work
  why: The hook still runs, but the check, the formatter or the reminder in it is gone.
  example: The script of a PostToolUse hook no longer calls the linter.
  fix: Restore what it ran.
agent-hooks/unreadable:
  severity: warn
  title: An unknown program replaced an agent hook
  why: The guard cannot tell whether an outside program or a compiled one does what the old hook did.
  example: guard.sh is replaced by "npx some-guard".
  fix: Check that it does the same job, for instance with "harness-guard probe".
