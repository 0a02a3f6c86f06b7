# Where the effective score looks beyond the files that git tracks.

# What counts in an agent's own folder. Its other content, such as transcripts and worktrees, is never listed.
parts:
  [
    skills,
    commands,
    agents,
    rules,
    prompts,
    workflows,
    instructions,
    steering,
    hooks,
    hooks.json,
    settings.json,
    settings.local.json,
    config.toml,
    mcp.json,
    mcp_config.json,
    CLAUDE.md,
  ]

# In a project (for its git-ignored files) and in each of `extraRoots`.
project:
  folders:
    [.claude, .cursor, .codex, .gemini, .agents, .agent, .windsurf, .devin, .continue, .opencode, .zed, .cline, .kiro]
  paths:
    [
      AGENTS.md,
      AGENTS.override.md,
      CLAUDE.md,
      CLAUDE.local.md,
      GEMINI.md,
      .mcp.json,
      .vscode/mcp.json,
      .clinerules,
      .github/copilot-instructions.md,
      .github/copilot,
      .github/instructions,
      .github/prompts,
      .github/skills,
      .github/agents,
      .github/hooks,
    ]

# A folder is read `as` a project's folder of that name; `variable` moves it; `also` places what is laid out otherwise.
user:
  - { folder: ~/.claude, variable: CLAUDE_CONFIG_DIR, as: .claude, also: { CLAUDE.md: CLAUDE.md } }
  # Cursor runs a user's hooks in this folder, so their scripts are named from it.
  - { folder: ~/.cursor, variable: CURSOR_CONFIG_DIR, as: .cursor, also: { hooks: hooks } }
  - { folder: ~/.codex, variable: CODEX_HOME, as: .codex, also: { AGENTS.md: AGENTS.md } }
  - { folder: ~/.gemini, as: .gemini, also: { GEMINI.md: GEMINI.md } }
  - { folder: ~/.gemini/config, as: .agents }
  - { folder: ~/.agents, as: .agents }
  - folder: ~/.copilot
    variable: COPILOT_HOME
    as: .github
    also: { copilot-instructions.md: .github/copilot-instructions.md, mcp-config.json: .github/mcp.json }
  - { folder: ~/.codeium/windsurf, as: .windsurf }
  - { folder: ~/.config/devin, as: .devin }
  - { folder: ~/.config/opencode, as: .opencode, also: { AGENTS.md: AGENTS.md } }
  - { folder: ~/.continue, as: .continue }
  - { folder: ~/.kiro, as: .kiro }
  - { folder: ~/Documents/Cline, as: .cline, also: { Rules: .clinerules, Hooks: .clinerules/hooks } }
system:
  - {
      folder: /etc/claude-code,
      as: .claude,
      also: { managed-settings.json: .claude/settings.json, CLAUDE.md: CLAUDE.md },
    }
  - { folder: /etc/cursor, as: .cursor }
  - { folder: /etc/codex, as: .codex }
  - { folder: /etc/gemini-cli, as: .gemini }
