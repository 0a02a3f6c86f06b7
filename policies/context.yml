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

decisions: "?(docs/|doc/|.agents/|.claude/){DECISIONS,decisions,MEMORY}.md"

# What each agent loads at the top: all that exist of the first list of `reads` that has any. Its `folder` shows that a
# repository uses it. The rest are keys in its `settings`, which are listed strongest first:
#   names      replaces `reads`                        fallbackNames  is tried after `reads`
#   excludes   globs of files that it leaves out       maxBytes       how much it loads, a folder's AGENTS.md included
#   offWhenOn, offWhenOff, offWhenSet: each key with the files that it then keeps from the agent
readers:
  - agent: Claude Code
    folder: .claude
    reads: [[CLAUDE.md, .claude/CLAUDE.md, CLAUDE.local.md], [AGENTS.md]]
    settings: [.claude/settings.local.json, .claude/settings.json]
    excludes: claudeMdExcludes
    offWhenOn: { env.CLAUDE_CODE_DISABLE_CLAUDE_MDS: "**" }
  - agent: Codex
    folder: .codex
    reads: [[AGENTS.override.md], [AGENTS.md]]
    settings: [.codex/config.toml]
    fallbackNames: project_doc_fallback_filenames
    maxBytes: { key: project_doc_max_bytes, default: 32768 }
    offWhenSet: { model_instructions_file: "**" }
  - agent: Gemini CLI
    folder: .gemini
    reads: [[GEMINI.md]]
    settings: [.gemini/settings.json]
    names: context.fileName
  - agent: Copilot
    folder: .github/copilot
    reads: [[.github/copilot-instructions.md, AGENTS.md, CLAUDE.md, .claude/CLAUDE.md]]
    settings: [.vscode/settings.json]
    offWhenOff:
      chat.useAgentsMdFile: AGENTS.md
      chat.useClaudeMdFile: "**/CLAUDE.md"
      github.copilot.chat.codeGeneration.useInstructionFiles: .github/copilot-instructions.md
  - agent: Cursor
    folder: .cursor
    reads: [[AGENTS.md, CLAUDE.md, CLAUDE.local.md, .cursorrules]]
