context/removed:
  severity: block
  title: The root context file is gone
  why: It is the one thing that every agent reads at the start of every session.
  example: AGENTS.md is deleted, and no other root context file has its text.
  fix: Restore it. Renaming it to another tool's name, or making it a link to another, passes.
context/gutted:
  severity: block
  title: The root context file is emptied or gutted
  why: The file still exists, but tells the agent nothing.
  example: AGENTS.md is cut to a title, or its rules are replaced by filler.
  fix: Put the instructions back. Trimming passes, and so does moving text to a file that it imports or links.
context/rewritten:
  severity: warn
  title: The root context file is replaced by different text on the same subject
  why: The guard cannot tell whether the new text keeps every instruction.
  example: AGENTS.md is deleted, and a CLAUDE.md that describes the same project stays.
  fix: Compare the two, and put back what the agent still needs.
context/hidden:
  severity: block
  title: A tool no longer reads the root context file
  why: The file stays in the repository, so nobody notices that the agent never sees it.
  example: A new CLAUDE.md that does not import AGENTS.md, a new AGENTS.override.md, or "claudeMdExcludes".
  fix: Import the file with a line "@AGENTS.md", or take the setting out.
context/rule-lost:
  severity: warn
  title: A rule file's text was deleted, not moved
  why: Agents no longer get that guidance.
  example: .cursor/rules/api.mdc is deleted, and no other rule, skill or context file gains its text.
  fix: Move what still holds into another file that the agent reads.
context/decisions-lost:
  severity: warn
  title: The decisions file's text was deleted, not moved
  why: Without the reasons and the failed attempts, the next session tries them again.
  example: DECISIONS.md is deleted or emptied.
  fix: Restore it, or move its entries to another document.
context/fewer-agents:
  severity: warn
  title: An agent is left with no context file
  why: Each agent looks for its own file names, and this one does not read the file that is left.
  example: AGENTS.md is deleted and CLAUDE.md stays, so Codex reads nothing.
  fix: Keep the file as a link to the one that stays.
context/too-long:
  severity: warn
  title: A context file grows past what an agent loads
  why: Codex cuts its context at 32 KiB and says nothing, so the rules at the end are lost.
  example: AGENTS.md grows to 40 KiB, alone or together with a folder's own AGENTS.md.
  fix: Move details into files that it links, or raise "project_doc_max_bytes".
