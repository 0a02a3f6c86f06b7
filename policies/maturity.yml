# The maturity model. Ids, points and gates are those of harness-score 1.6.1, so a level means the same in both tools.

dimensions:
  - { id: context, title: Context & Guides }
  - { id: skills, title: Skills & Commands }
  - { id: hooks, title: Hooks & Guardrails }
  - { id: sensors, title: Sensors & Feedback }
  - { id: ci, title: CI Feedback }
  - { id: hygiene, title: Hygiene & Safety }

# A level needs each of its gates, and every level below it. A gate is met when any one of its dimensions (or the
# total) reaches the percent.
levels:
  - name: Unharnessed
    gates: []
  - name: Documented
    gates:
      - { anyOf: [context], percent: 40 }
  - name: Guided
    gates:
      - { anyOf: [context], percent: 60 }
      - { anyOf: [skills, hooks], percent: 30 }
      - { anyOf: [hygiene], percent: 50 }
  - name: Sensing
    gates:
      - { anyOf: [sensors], percent: 60 }
      - { anyOf: [ci], percent: 50 }
  - name: Self-correcting
    gates:
      - { anyOf: [hooks], percent: 70 }
      - { anyOf: [total], percent: 80 }

# The checks that each preset turns off.
presets:
  no-hooks: [HKS-01, HKS-02, HKS-03, HKS-04, HKS-05]

# The events that the model names. For any other tool, a hook's role decides.
events:
  gate:
    claude: [PreToolUse, PermissionRequest]
    cursor: [beforeShellExecution, beforeMCPExecution, preToolUse, beforeReadFile]
  feedback:
    claude: [PostToolUse, PostToolUseFailure, PostToolBatch, Stop, StopFailure]
    cursor: [afterFileEdit, postToolUse, afterShellExecution, stop, afterAgentResponse]

# `needs` names the check without which this one cannot pass. A `mandatory` check cannot be turned off.
checks:
  CTX-01:
    dimension: context
    points: 4
    title: Root context file
    why: An agent reads this file before anything else. Without one, it guesses the layout, the commands and the rules.
    example: AGENTS.md, CLAUDE.md or GEMINI.md at the root.
    fix: Fill in the marked parts of AGENTS.md. If there is none, "harness-guard add context" writes it.
  CTX-02:
    dimension: context
    points: 3
    needs: CTX-01
    title: Context file has substance
    why: A stub tells an agent nothing that it could not see in the file listing.
    example: 20 or more non-blank lines under 2 or more headings, imported files included.
    fix: Describe the layout, the commands and the rules in the context file, in 20 or more lines under 2 or more headings.
  CTX-03:
    dimension: context
    points: 4
    title: Scoped rules
    why: Guidance for one part of the code costs attention in every task when it sits in the root file.
    example: src/api/AGENTS.md, .claude/rules/api.md or .cursor/rules/api.mdc.
    fix: Put the guidance for one part of the code in an AGENTS.md in its folder, or in a rule file such as .cursor/rules/NAME.mdc.
  CTX-04:
    dimension: context
    points: 3
    needs: CTX-03
    title: Rules say when they load
    why: A rule with no description, scope or trigger is never loaded, or only when someone names it.
    example: "globs: src/api/** in the frontmatter of a Cursor rule; applyTo in Copilot's instructions."
    fix: Give each rule the frontmatter that its tool loads it by, such as description, globs, paths or applyTo.
  CTX-05:
    dimension: context
    points: 2
    needs: CTX-03
    title: Rules are not all always-on
    why: Rules that all load for every task are one long root file in several pieces.
    example: "A rule with globs: src/api/** and alwaysApply: false."
    fix: Scope at least one rule to the paths that it is about.
  CTX-06:
    dimension: context
    points: 2
    needs: CTX-03
    title: Rules are short
    why: An agent follows a long rule less reliably, and pays for all of it each time it loads.
    example: Every rule has 500 lines or fewer.
    fix: Split each rule of over 500 lines by topic, or move its procedures into a skill.
  CTX-07:
    dimension: context
    points: 1
    title: README
    why: People and agents both start there to learn what the project is for.
    example: README.md at the root.
    fix: Add a README.md that says what the project is and how to run it.
  CTX-08:
    dimension: context
    points: 1
    title: No lone .cursorrules
    why: That legacy file cannot be scoped, and few tools read it.
    example: .cursor/rules/style.mdc in place of .cursorrules.
    fix: Move what .cursorrules says into AGENTS.md or .cursor/rules/.

  SKL-01:
    dimension: skills
    points: 4
    title: A skill
    why: A skill holds a procedure that the agent would otherwise work out again, differently, each time.
    example: .claude/skills/add-endpoint/SKILL.md
    fix: Run "harness-guard add skill NAME" for a task that you repeat, and fill in the marked parts.
  SKL-02:
    dimension: skills
    points: 3
    needs: SKL-01
    title: Skills have a name and a description
    why: An agent chooses a skill by these two fields, before it has read the rest.
    example: "name: add-endpoint and description: Use when adding an HTTP endpoint, in the frontmatter."
    fix: Give every SKILL.md a frontmatter name and description.
  SKL-03:
    dimension: skills
    points: 3
    title: A command
    why: A command lets a person start a routine task with the same wording each time.
    example: .claude/commands/review.md
    fix: Save a prompt that you often type as a command, such as .claude/commands/review.md.
  SKL-04:
    dimension: skills
    points: 2
    needs: SKL-01
    title: Skill descriptions say when to use them
    why: A few words are too little for an agent to tell when the skill applies.
    example: "description: Use when a table or a column of the database must change."
    fix: Say in each skill's description, in 40 characters or more, when to use it.
  AGT-01:
    dimension: skills
    points: 3
    title: A subagent
    why: A subagent does one job, such as a review, in a context of its own.
    example: .claude/agents/reviewer.md
    fix: If one job deserves its own context, define a subagent such as .claude/agents/reviewer.md.
  AGT-02:
    dimension: skills
    points: 2
    needs: AGT-01
    title: Subagents have a name and a description
    why: The main agent decides by these two fields when to hand work over.
    example: "name: reviewer and description: Reviews a change for broken invariants, in the frontmatter."
    fix: Give every subagent a frontmatter name and description.

  HKS-01:
    dimension: hooks
    points: 4
    title: Agent hook config
    why: A rule in prose only asks. A hook runs whether or not the agent remembers the rule.
    example: A hooks object in .claude/settings.json or .cursor/hooks.json.
    fix: Run "harness-guard install --agents", or add hooks of your own to your agent's settings.
  HKS-02:
    dimension: hooks
    points: 2
    needs: HKS-01
    title: Hooks are well formed
    why: A tool skips a handler that it cannot read, usually without a word.
    example: '{"type": "command", "command": "..."} under an event; Cursor also needs "version": 1.'
    fix: Register at least one event, and give each handler the fields that its tool requires.
  HKS-03:
    dimension: hooks
    points: 4
    needs: HKS-01
    title: A gate hook
    why: A gate runs before a command or a write, so it can stop what cannot be undone.
    example: PreToolUse in Claude Code, beforeShellExecution in Cursor.
    fix: Run "harness-guard install --agents", or register your own hook on an event such as PreToolUse.
  HKS-04:
    dimension: hooks
    points: 2
    needs: HKS-01
    title: A feedback hook
    why: An agent that hears of a mistake right after the edit corrects it while that is cheap.
    example: PostToolUse or Stop in Claude Code, afterFileEdit in Cursor.
    fix: Run "harness-guard install --agents", or register your own hook on an event such as PostToolUse or Stop.
  HKS-05:
    dimension: hooks
    points: 2
    needs: HKS-01
    title: Hook scripts exist
    why: A hook whose script is missing fails on every machine but its author's, and most tools then carry on.
    example: .claude/hooks/guard.sh is committed beside the settings that name it.
    fix: Commit each script that a hook names, or correct its path.

  SNS-01:
    dimension: sensors
    points: 6
    title: A test runner
    why: Tests are how an agent learns that its change works without asking a person.
    example: A test script in package.json, a pytest config, or *_test.go files.
    fix: Set up a test runner that starts with one command, such as a test script in package.json.
  SNS-02:
    dimension: sensors
    points: 5
    title: A linter
    why: A linter turns conventions into messages that an agent can act on.
    example: ESLint, Biome, Ruff, golangci-lint, Clippy, RuboCop or PHP_CodeSniffer.
    fix: Set up a linter for your language, such as Biome, ESLint, Ruff or golangci-lint, and commit its config.
  SNS-03:
    dimension: sensors
    points: 4
    title: Type checking
    why: Types catch an invented function or a wrong argument before anything runs.
    example: tsconfig.json, a mypy, pyright or PHPStan config, or a statically typed language.
    fix: Set up a type checker, such as TypeScript with a tsconfig.json, mypy, pyright or PHPStan.
  SNS-04:
    dimension: sensors
    points: 3
    title: A formatter
    why: With a formatter, a diff shows only what changed in meaning.
    example: Prettier, Biome, Black, Ruff or Spotless; Go and Rust bring their own.
    fix: Set up a formatter, such as Biome, Prettier or Ruff, and commit its config.
  SNS-05:
    dimension: sensors
    points: 2
    title: A test file
    why: A runner with no tests always passes, and an agent copies the style of the tests that it finds.
    example: src/total.test.ts, tests/test_total.py or total_test.go.
    fix: Write a first test, for the behaviour that would hurt most if it broke.

  CI-01:
    dimension: ci
    points: 4
    title: A CI pipeline
    why: Local checks can be skipped. A pipeline runs for every change, whoever made it.
    example: .github/workflows/ci.yml or .gitlab-ci.yml.
    fix: Run "harness-guard add ci".
  CI-02:
    dimension: ci
    points: 4
    needs: CI-01
    title: CI runs the tests
    why: Tests that no pipeline runs, or whose failure it ignores, stop no change.
    example: "run: npm test, with no || true and no continue-on-error."
    fix: Add a step that runs the tests on pushes or pull requests, and let its failure fail the job.
  CI-03:
    dimension: ci
    points: 3
    needs: CI-01
    title: CI runs a linter or a type checker
    why: Lint and type errors pile up when only some contributors run the tools.
    example: "run: npm run lint, with no || true and no continue-on-error."
    fix: Add a step that runs the linter or the type checker on pushes or pull requests, and let its failure fail the job.
  CI-04:
    dimension: ci
    points: 3
    title: Git hooks are committed
    why: A git hook reports a problem in seconds, before the commit, on every teammate's machine.
    example: lefthook.yml, .husky/pre-commit or .pre-commit-config.yaml.
    fix: Commit a hook manager's config, for example with "harness-guard install --manager lefthook".

  HYG-01:
    dimension: hygiene
    points: 2
    title: .gitignore
    why: An agent that stages everything also stages build output and local files.
    example: .gitignore at the root.
    fix: Run "harness-guard add hygiene".
  HYG-02:
    dimension: hygiene
    points: 3
    needs: HYG-01
    title: Env files are ignored
    why: Env files hold credentials, and one "git add -A" publishes them.
    example: The lines .env and .env.* in .gitignore.
    fix: Run "harness-guard add hygiene", which adds the env patterns to .gitignore.
  HYG-03:
    dimension: hygiene
    points: 4
    mandatory: true
    title: No exposed env file
    why: Everyone who can read the repository, now or later, can read a committed env file.
    example: .env is ignored, and .env.example lists its names without values.
    fix: Ignore env files, untrack them with "git rm --cached", and replace any credential that was committed.
  HYG-04:
    dimension: hygiene
    points: 4
    mandatory: true
    title: No credential in an MCP config
    why: MCP configs are shared through git, and the servers that they start hold real access.
    example: '"GITHUB_TOKEN": "${GITHUB_TOKEN}" in place of the token.'
    fix: Revoke the credential, and refer to an environment variable in its place.
  HYG-05:
    dimension: hygiene
    points: 2
    title: A licence
    why: Without one, neither a person nor an agent can tell what may be done with the code.
    example: LICENSE or COPYING at the root.
    fix: Add a LICENSE file, even if it only says that all rights are reserved.
  HYG-06:
    dimension: hygiene
    points: 2
    mandatory: true
    title: No credential in harness files
    why: Context files, rules and skills are sent to a model, as well as to everyone with a clone.
    example: A skill says "use $DEPLOY_TOKEN" and does not hold the token.
    fix: Revoke the credential, and name an environment variable in its place.
  HYG-07:
    dimension: hygiene
    points: 3
    title: A lockfile
    why: Without one, the agent, CI and each teammate may test against different dependencies.
    example: package-lock.json, uv.lock, go.sum or Cargo.lock at the root.
    fix: Install the dependencies with your package manager, and commit the lockfile that it writes.
  HYG-08:
    dimension: hygiene
    points: 3
    title: MCP configs take secrets from the environment
    why: A shared MCP config gives every agent the same tools, and references keep its secrets out of git.
    example: '"env": {"TRACKER_TOKEN": "${TRACKER_TOKEN}"} in .mcp.json.'
    fix: If the project uses MCP servers, list them in .mcp.json, with each secret written as ${NAME}.

# Which agent a harness file is written for.
agents:
  antigravity: ["**/{.agents,.agent}/**"]
  claude-code: ["**/.claude/**", "**/CLAUDE{,.local}.md"]
  cline: ["**/{.clinerules,.cline}/**"]
  codex: ["**/.codex/**", "**/.agents/skills/**"]
  continue: ["**/.continue/**"]
  copilot: ["**/.github/**"]
  cursor: ["**/.cursor/**"]
  gemini: ["**/.gemini/**", "**/GEMINI.md"]
  kiro: ["**/.kiro/**"]
  opencode: ["**/.opencode/**"]
  windsurf: ["**/{.windsurf,.devin}/**"]
  zed: ["**/.zed/**"]
