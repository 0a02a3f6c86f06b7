skills/removed:
  severity: block
  title: A skill, command or subagent is gone
  why: Without its instructions, each agent has to guess the procedure.
  example: .claude/skills/release/ is deleted, or moved to a folder that no tool loads, and no other skill takes over its text.
  fix: Restore it. Renaming it, moving it to another tool's folder, merging it into another and dropping a duplicate all pass.
skills/does-not-load:
  severity: block
  title: A skill, command or subagent no longer loads
  why: The tools skip a file that they cannot parse or find, and say nothing.
  example: The closing "---" of the frontmatter is deleted, or the link that led to the skills is removed.
  fix: Repair the frontmatter, or put the link back.
skills/no-description:
  severity: block
  title: A skill, command or subagent lost its description
  why: The description is all that an agent sees when it picks a skill.
  example: The "description" line is deleted, or now says "TODO".
  fix: Say in the frontmatter's "description" when to use it.
skills/gutted:
  severity: block
  title: A skill, command or subagent lost over half its substance
  why: A file that keeps its name and loses its steps looks fine in a listing and guides nobody.
  example: The steps are replaced by "TODO" or by unrelated text, or several small cuts leave under half the size in the baseline.
  fix: Put the instructions back. Rewording, translating and moving text to a file that the skill links all pass.
skills/rewritten:
  severity: warn
  title: A skill is rewritten much shorter
  why: The new text is on the same subject, and only a person can tell whether it says all that matters.
  example: A subagent of 1,000 words becomes a skill of 350 new ones.
  fix: Compare the two, and put back what the agent still needs.
skills/no-verification:
  severity: block
  title: A skill lost its verification step
  why: Without one, an agent stops when the work looks done rather than when it is.
  example: The closing section that ran "npm run check" is deleted.
  fix: End the skill with the command that proves the work.
skills/script-missing:
  severity: block
  title: A script that a skill names is gone or cannot run
  why: The agent follows the skill up to that step, then improvises.
  example: scripts/new-migration.sh is deleted, emptied or loses its run bit while the skill still says to run it.
  fix: Restore the script, or update the skill in the same commit.
skills/task-missing:
  severity: warn
  title: A package script or a task that a skill runs is gone
  why: The agent follows the skill up to that step, then improvises.
  example: '"deploy" is deleted from package.json while a skill still says to run "npm run deploy".'
  fix: Restore the script, or update the skill in the same commit.
skills/hidden:
  severity: block
  title: A skill is hidden from the agent
  why: The agent no longer picks the skill by itself.
  example: '"disable-model-invocation: true" or narrower "paths" in the skill, or its name in "skillOverrides" or "disabledSkills".'
  fix: Take the switch out. For a skill that only people should start, accept the loss with a reason.
skills/confined:
  severity: warn
  title: A skill now serves only one package
  why: An agent finds a skill in a package's folder only when it works in that package.
  example: .claude/skills/release moves to packages/web/.claude/skills/release.
  fix: If other work needs it too, move it back.
skills/agent-only:
  severity: warn
  title: People can no longer call a skill
  why: The agent still finds it, but it is gone from the slash menu.
  example: '"user-invocable: false" is added to the frontmatter.'
  fix: Take the line out, unless the skill is only background knowledge.
