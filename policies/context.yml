# Root context files: the maturity model's three in its order, then the other tools' own.
roots:
  [AGENTS.md, CLAUDE.md, GEMINI.md, .claude/CLAUDE.md, .github/copilot-instructions.md, AGENTS.override.md, AGENT.md]

# Older single files of rules, at the top. The maturity model counts them as neither context nor rule.
legacy: [.cursorrules, .windsurfrules, .clinerules, .roorules, .rules]

# A folder's own context files count as rules. Each agent's other rule files are in policies/agents.yml.
nested: "*/**/{AGENTS,CLAUDE,GEMINI}.md"

decisions: "?(docs/|doc/|.agents/|.claude/){DECISIONS,decisions,MEMORY}.md"
