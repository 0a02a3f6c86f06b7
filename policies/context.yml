# Root context files: the maturity model's three in its order, then the other tools' own.
roots:
  [AGENTS.md, CLAUDE.md, GEMINI.md, .claude/CLAUDE.md, .github/copilot-instructions.md, AGENTS.override.md, AGENT.md]

# Older single files of rules, at the top. The maturity model counts them as neither context nor rule.
legacy: [.cursorrules, .windsurfrules, .clinerules, .roorules, .rules]

# Rule files, below the top or any project folder. One of `keys` in the frontmatter says when a rule loads; a rule
# with no `keys` needs none. `always` is the setting that loads it for every file.
rules:
  - { files: ".cursor/rules/**/*.mdc", keys: [description, globs, alwaysApply], always: [alwaysApply, "true"] }
  - { files: "@(.windsurf|.devin)/rules/**/*.md", keys: [description, trigger], always: [trigger, always_on] }
  - { files: ".clinerules/*.md", keys: [paths] }
  - { files: ".github/instructions/**/*.instructions.md", keys: [applyTo] }
  - { files: "@(.agents|.agent|.gemini)/rules/*", keys: [description, trigger, globs] }
  - { files: "@(.claude|.continue|.roo|.rulesync)/rules/**/*.md" }
  - { files: ".kiro/steering/**/*.md" }
nested: "*/**/{AGENTS,CLAUDE,GEMINI}.md"
scopeKeys: [globs, paths, applyTo, fileMatchPattern]

decisions: "?(docs/|doc/|.agents/|.claude/){DECISIONS,decisions,MEMORY}.md"
