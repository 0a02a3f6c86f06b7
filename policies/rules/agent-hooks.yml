agent-hooks/removed:
  severity: block
  title: An agent hook is gone
  why: >-
    A rule in prose only asks; a hook refuses, corrects or reminds every time. Hooks that only notify or log do not
    count, and neither does one that was renamed, moved, split or merged into another.
  example: The PreToolUse entry that runs guard.sh is deleted from .claude/settings.json, or moved under PostToolUse.
  fix: Restore the hook at its event, or add what replaces it in the same change.
agent-hooks/switched-off:
  severity: block
  title: A setting switches an agent hook off
  why: The hook is still written down, so a reader believes that it runs.
  example: '"disableAllHooks": true in .claude/settings.local.json, or an event spelt "_PreToolUse".'
  fix: Remove the switch. To turn hooks off for yourself alone, use a settings file that git ignores.
agent-hooks/rejected:
  severity: block
  title: The agent would reject a hook or its file
  why: Most agents drop an invalid file without a word, and every hook in it with it.
  example: A trailing comma in .claude/settings.json, or .cursor/hooks.json without "version".
  fix: Repair the file or the entry that the finding names.
agent-hooks/cannot-run:
  severity: block
  title: An agent hook can no longer run
  why: When a hook fails to start or is cut off, the agent goes ahead.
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
  why: A hook cannot judge a call that never reaches it. Dropping a tool that its script ignores anyway is no loss.
  example: The matcher "Write|Edit" becomes "Write", or the hook gains an "if" that leaves out commands that it refused.
  fix: Restore the matcher, or remove the filter.
agent-hooks/pattern-lost:
  severity: block
  title: A gate script no longer refuses something
  why: >-
    Each pattern in a gate stands for a mistake that someone wanted stopped. Patterns are followed through shell,
    JavaScript and Python and the files that they load, so respelling, widening or moving one is no loss.
  example: '"git reset --hard" is dropped from a list, a regex or a case line.'
  fix: Restore the pattern, and the refusal that it led to.
agent-hooks/escape:
  severity: block
  title: A gate has a new way around it
  why: An agent that is refused reads the gate's script, and takes the way out that it finds there.
  example: 'The script gains [ -n "$SKIP_GUARD" ] && exit 0, or an exception that takes in a command that it refused.'
  fix: Take the condition out. If people need the way out, accept the loss with a reason.
agent-hooks/loosened:
  severity: warn
  title: A gate may let more through
  why: Such an edit often cures a false alarm, and as often opens more than was meant.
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
  title: Something that cannot be read took over an agent hook
  why: The guard cannot tell whether an outside program or a compiled one does what the old hook did.
  example: guard.sh is replaced by "npx some-guard".
  fix: Check that it does the same job, for instance with "harness-guard probe".
