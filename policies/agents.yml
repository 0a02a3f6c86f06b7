# One record for each coding agent. src/catalog/agent-schema.ts explains every field, and a test validates them.

claude:
  title: Claude Code
  aliases: [claude-code]
  markers: [CLAUDE_CODE_CHILD_SESSION, CLAUDECODE, CLAUDE_CODE_SESSION_ID, CLAUDE_CODE_REMOTE, AI_AGENT]
  projectVariable: CLAUDE_PROJECT_DIR
  personal: [.claude/settings.json]
  guidance:
    skill: [".claude/skills/*/SKILL.md"]
    command: [".claude/commands/**/*.md"]
    subagent: [".claude/agents/**/*.md"]
    needsName: [subagent]
    rules: [{ files: ".claude/rules/**/*.md" }]
    switches:
      files: [.claude/settings.local.json, .claude/settings.json]
      folders: [.claude]
      keys:
        - { key: skillOverrides, shape: modes }
        - { key: permissions.deny, shape: skillRules }
        - { key: permissions.deny, shape: subagentRules }
  context:
    folder: .claude
    reads: [[CLAUDE.md, .claude/CLAUDE.md, CLAUDE.local.md], [AGENTS.md]]
    settings: [.claude/settings.local.json, .claude/settings.json]
    excludes: claudeMdExcludes
    offWhenOn: { env.CLAUDE_CODE_DISABLE_CLAUDE_MDS: "**" }
  settings:
    - files: [.claude/settings.json, .claude/settings.local.json]
      format: json
      shapes:
        hooks: object
        env: object
        disableAllHooks: boolean
        permissions: object
        permissions.allow: array
        permissions.ask: array
        permissions.deny: array
        permissions.additionalDirectories: array
        permissions.defaultMode: [default, manual, plan, dontAsk, acceptEdits, auto, delegate, bypassPermissions]
        sandbox: object
        sandbox.enabled: boolean
      hooksOff:
        disableAllHooks: [true]
        env.CLAUDE_CODE_SIMPLE: &on ["1", "true", "yes", "on", 1, true]
        env.CLAUDE_CODE_SAFE_MODE: *on
      rules: claude
      switches:
        permissions.defaultMode: { values: { acceptEdits: -1, bypassPermissions: -2 }, rule: bypass }
        permissions.disableBypassPermissionsMode: { values: { disable: 1 }, rule: bypass }
        permissions.disableAutoMode: { values: { disable: 1 }, rule: bypass }
        disableAutoMode: { values: { disable: 1 }, rule: bypass }
        permissions.blockReadsOutsideWorkingDirectories: { values: { "true": 1 }, rule: sandbox }
        permissions.blockWritesOutsideWorkingDirectories: { values: { "true": 1 }, rule: sandbox }
        permissions.additionalDirectories: { holds: paths, rule: blanket-allow }
        enableAllProjectMcpServers: { values: { "true": -1 }, rule: loosened }
        enabledPlugins.*: { values: { "false": -1 }, flips: true, rule: loosened }
        env.CLAUDE_CODE_STOP_HOOK_BLOCK_CAP: { values: { "1": -1 }, rule: loosened }
        # These decide which program a hook's command really starts.
        env.PATH: &hookEnvironment { set: -1, rule: loosened }
        env.BASH_ENV: *hookEnvironment
        env.CLAUDE_CODE_SHELL_PREFIX: *hookEnvironment
        sandbox.enabled: { values: { "true": 1 }, rule: sandbox }
        sandbox.failIfUnavailable: &sandboxGuard { values: { "true": 1 }, rule: sandbox, within: sandbox.enabled }
        sandbox.network.strictAllowlist: *sandboxGuard
        sandbox.credentials: { set: 1, rule: sandbox, within: sandbox.enabled }
        sandbox.allowUnsandboxedCommands: { values: { "false": 1 }, rule: sandbox, within: sandbox.enabled }
        sandbox.autoAllowBashIfSandboxed: { values: { "false": 1 }, rule: sandbox, within: sandbox.enabled }
        sandbox.enableWeakerNestedSandbox:
          &sandboxHole { values: { "true": -1 }, rule: sandbox, within: sandbox.enabled }
        sandbox.enableWeakerNetworkIsolation: *sandboxHole
        sandbox.allowNestedUserNamespaces: *sandboxHole
        sandbox.allowAppleEvents: *sandboxHole
        sandbox.network.allowAllUnixSockets: *sandboxHole
        sandbox.limits: { values: { network: -1 }, rule: sandbox, within: sandbox.enabled }
        sandbox.excludedCommands: { holds: shells, rule: sandbox, within: sandbox.enabled }
        sandbox.filesystem.allowWrite: &widePaths { holds: paths, rule: sandbox, within: sandbox.enabled }
        sandbox.filesystem.allowRead: *widePaths
        sandbox.filesystem.allow: *widePaths
        sandbox.ignoreViolations.*: *widePaths
        sandbox.network.allowedDomains: &wideNetwork { holds: anything, rule: sandbox, within: sandbox.enabled }
        sandbox.network.allow: *wideNetwork
        sandbox.network.allowUnixSockets: { holds: sockets, rule: sandbox, within: sandbox.enabled }
        sandbox.network.allowMachLookup: *wideNetwork
      lists:
        sandbox.filesystem.denyRead: { effect: deny, action: sandbox-read }
        sandbox.filesystem.denyWrite: { effect: deny, action: sandbox-write }
        sandbox.filesystem.deny: { effect: deny, action: sandbox-read }
        sandbox.filesystem.ask: { effect: ask, action: sandbox-read }
        sandbox.network.deniedDomains: { effect: deny, action: network }
        sandbox.network.deny: { effect: deny, action: network }
        sandbox.network.ask: { effect: ask, action: network }
  hooks:
    reader: claude
    inSettings: true
    plugins: .claude-plugin/plugin.json
    definitions: [.claude/skills/*/SKILL.md, .claude/agents/*.md, .claude/agents/*/*.md, .claude/commands/*.md]
    types: [command, http, mcp_tool, prompt, agent]
    input: tool_input
    allowSkipsPrompt: true
    answers: &claudeAnswers
      - { key: hookSpecificOutput.permissionDecision, is: [deny, ask, allow], with: hookSpecificOutput.hookEventName }
      - { key: hookSpecificOutput.decision.behavior, is: [deny, allow], with: hookSpecificOutput.hookEventName }
      - { key: decision, is: [block, approve] }
      - &halts { key: continue, is: ["false"] }
    events: &claudeEvents
      gate: [PreToolUse, PermissionRequest]
      feedback: [PostToolUse, PostToolUseFailure, PostToolBatch]
      stop: [Stop, SubagentStop, TeammateIdle, TaskCompleted]
      context: [SessionStart, UserPromptSubmit, UserPromptExpansion, SubagentStart, PreCompact, PostCompact]
      other:
        [
          ConfigChange,
          TaskCreated,
          Elicitation,
          ElicitationResult,
          WorktreeCreate,
          PreSkillShellCommand,
          PreModelSwitch,
          PermissionDenied,
          SessionEnd,
          Setup,
          StopFailure,
          Notification,
          InstructionsLoaded,
          CwdChanged,
          FileChanged,
          DirectoryAdded,
          WorktreeRemove,
          MessageDisplay,
          Interrupt,
          PostModelSwitch,
        ]
    blocking:
      &claudeBlocking [
        UserPromptSubmit,
        UserPromptExpansion,
        ConfigChange,
        PreCompact,
        TaskCreated,
        PreSkillShellCommand,
        PreModelSwitch,
        PostToolUse,
        PostToolUseFailure,
        PostToolBatch,
      ]
    toolEvents: &claudeToolEvents [PreToolUse, PermissionRequest, PostToolUse, PostToolUseFailure, PermissionDenied]
    exitCodes: &claudeExitCodes { PermissionRequest: none }
    occasions: &claudeOccasions
      SessionStart: [startup, resume, clear, compact, fork]
      PreCompact: [manual, auto]
    tools:
      &claudeTools {
        Bash: shell,
        PowerShell: powershell,
        Monitor: monitor,
        Edit: edit,
        Write: write,
        NotebookEdit: notebook,
        Read: read,
        Glob: glob,
        Grep: grep,
        WebFetch: fetch,
        WebSearch: search,
        Agent: subagent,
        Task: subagent,
        Skill: skill,
        EnterPlanMode: plan,
        ExitPlanMode: approve-plan,
        AskUserQuestion: question,
        TodoWrite: todo,
        TaskCreate: new-task,
        TaskUpdate: task,
        SendMessage: message,
        EnterWorktree: worktree,
      }
    matcher: names
    listCharacters: '[\w\s,|-]'
    timeout: &tenMinutes { default: 600, unit: 1 }
  wiring:
    file: .claude/settings.json
    signs: [.claude, CLAUDE.md]
    top: ${CLAUDE_PROJECT_DIR:-$(git rev-parse --show-toplevel)}
    grouped: true
    note: Claude Code loads no project hooks when it is started in a subfolder, or with --bare.
    hooks:
      UserPromptSubmit: { run: start, handler: &quick { type: command, command: COMMAND, timeout: 60 } }
      PreToolUse: { run: gate, matcher: Bash|PowerShell|Monitor|Edit|MultiEdit|Write|NotebookEdit, handler: *quick }
      PostToolUse: { run: feedback, matcher: Edit|MultiEdit|Write, handler: *quick }
      Stop: { run: stop, handler: &patient { type: command, command: COMMAND, timeout: 900 } }

cursor:
  title: Cursor
  markers: [CURSOR_AGENT, CURSOR_CONVERSATION_ID, CURSOR_SANDBOX]
  projectVariable: CURSOR_PROJECT_DIR
  personal: [.cursor/hooks.json, .cursor/cli-config.json]
  guidance:
    skill: [".cursor/skills/{*,*/*}/SKILL.md"]
    command: [".cursor/commands/**/*.md"]
    subagent: [".cursor/agents/**/*.md"]
    rules:
      - { files: ".cursor/rules/**/*.mdc", keys: [description, globs, alwaysApply], always: [alwaysApply, "true"] }
  context:
    folder: .cursor
    reads: [[AGENTS.md, CLAUDE.md, CLAUDE.local.md, .cursorrules]]
  settings:
    - files: [.cursor/cli.json]
      format: json
      rules: cursor-cli
    - files: [.cursor/permissions.json]
      format: jsonc
      rules: cursor-ide
      switches:
        autoRun.block_instructions: { set: 1, rule: rule-lost }
        mcpAllowlist: { holds: anything, rule: blanket-allow }
    - files: [.cursor/sandbox.json]
      format: jsonc
      switches:
        type: { values: { workspace_readonly: 1, insecure_none: -1 }, rule: sandbox }
        readBoundary: { values: { workspace: 1, system: -1 }, rule: sandbox }
        disableTmpWrite: { values: { "true": 1 }, rule: sandbox }
        networkPolicy.default: { values: { allow: -1 }, rule: sandbox }
        networkPolicy.allow: { holds: anything, rule: sandbox }
        additionalReadwritePaths: { holds: paths, rule: sandbox }
        additionalReadonlyPaths: { holds: paths, rule: sandbox }
        additionalReadPaths: { holds: paths, rule: sandbox }
      lists:
        networkPolicy.deny: { effect: deny, action: network }
    - { files: [.cursorignore], format: lines, rules: ignore }
  hooks:
    reader: cursor
    files: [.cursor/hooks.json]
    input: tool_input
    answers:
      - { key: permission, is: [deny, ask, allow] }
      - { key: followup_message, at: [stop, subagentStop] }
      - { key: decision, at: [preToolUse, subagentStart, stop, subagentStop] }
      - *halts
    cannotAsk: [preToolUse]
    events:
      gate: [preToolUse, beforeShellExecution, beforeMCPExecution, beforeReadFile, beforeTabFileRead]
      feedback:
        [postToolUse, postToolUseFailure, afterShellExecution, afterMCPExecution, afterFileEdit, afterTabFileEdit]
      stop: [stop, subagentStop]
      context: [sessionStart, beforeSubmitPrompt, preCompact]
      other: [subagentStart, afterAgentResponse, afterAgentThought, sessionEnd, workspaceOpen]
    blocking: [subagentStart, beforeSubmitPrompt]
    toolEvents: [preToolUse, postToolUse, postToolUseFailure]
    implied:
      {
        beforeShellExecution: Shell,
        afterShellExecution: Shell,
        beforeMCPExecution: "MCP:",
        afterMCPExecution: "MCP:",
        beforeReadFile: Read,
        beforeTabFileRead: TabRead,
        afterFileEdit: Write,
        afterTabFileEdit: TabWrite,
      }
    tools: { Shell: shell, Write: [edit, write], Delete: delete, Read: read, Grep: grep, Task: subagent, "MCP:": mcp }
    matcher: regex
    timeout: { default: 60, unit: 1 }
    alsoRuns: claude
  wiring:
    file: .cursor/hooks.json
    usesPowerShell: true
    signs: [.cursor, .cursorrules]
    top: ${CURSOR_PROJECT_DIR:-$(git rev-parse --show-toplevel)}
    start: { version: 1 }
    hooks:
      beforeSubmitPrompt: { run: start, handler: { command: COMMAND, timeout: 60 } }
      beforeShellExecution: { run: gate, handler: &closed { command: COMMAND, timeout: 60, failClosed: true } }
      preToolUse: { run: gate, matcher: ^(Write|Delete)$, handler: *closed }
      postToolUse: { run: feedback, matcher: ^Write$, handler: { command: COMMAND, timeout: 60 } }
      stop: { run: stop, handler: { command: COMMAND, timeout: 900 } }

codex:
  title: Codex
  markers: [CODEX_THREAD_ID, CODEX_CI, CODEX_SESSION_ID, CODEX_SANDBOX]
  personal: [.codex/config.toml, .codex/hooks.json]
  guidance:
    skill: [".codex/skills/{*,*/*}/SKILL.md"]
    command: [".codex/prompts/*.md"]
    subagent: [".codex/agents/*.toml"]
    needsName: [skill, subagent]
    switches:
      { files: [.codex/config.toml], folders: [.agents, .codex], keys: [{ key: skills.config, shape: entries }] }
  context:
    folder: .codex
    reads: [[AGENTS.override.md], [AGENTS.md]]
    settings: [.codex/config.toml]
    fallbackNames: project_doc_fallback_filenames
    maxBytes: { key: project_doc_max_bytes, default: 32768 }
    offWhenSet: { model_instructions_file: "**" }
  settings:
    - files: [.codex/config.toml]
      format: toml
      hooksOff:
        features.hooks: [false]
        features.codex_hooks: [false]
      switches:
        approval_policy: { values: { never: -1 }, rule: bypass }
        approvals_reviewer: { values: { auto_review: -1 }, rule: loosened }
        sandbox_mode: { values: { read-only: 1, danger-full-access: -1 }, rule: sandbox }
        default_permissions: { values: { ":read-only": 1, ":danger-full-access": -1 }, rule: sandbox, as: sandbox_mode }
        sandbox_workspace_write.network_access: { values: { "true": -1 }, rule: sandbox }
        sandbox_workspace_write.writable_roots: { holds: paths, rule: sandbox }
        permissions.*.filesystem.:root: { values: { write: -1 }, rule: sandbox }
        permissions.*.network.dangerously_allow_all_unix_sockets: { values: { "true": -1 }, rule: sandbox }
        permissions.*.network.dangerously_allow_non_loopback_proxy: { values: { "true": -1 }, rule: sandbox }
        web_search: { values: { live: -1 }, flips: true, rule: loosened }
        apps.*.default_tools_approval_mode: { values: { approve: -1 }, rule: loosened }
        apps.*.tools.*.approval_mode: { values: { approve: -1 }, flips: true, rule: loosened }
      lists:
        permissions.*.filesystem: { effect: deny, action: read, when: [deny, none], unless: sandbox_mode }
        permissions.*.filesystem.*: { effect: deny, action: read, when: [deny, none], unless: sandbox_mode }
        permissions.*.network.domains: { effect: deny, action: network, when: [deny], unless: sandbox_mode }
    - { files: [.codex/rules/*.rules], format: starlark, rules: codex }
  hooks:
    reader: plain
    files: [.codex/hooks.json]
    format: json
    inSettings: true
    plugins: .codex-plugin/plugin.json
    types: [command, mcp_tool]
    input: tool_input
    answers: *claudeAnswers
    events:
      gate: [PreToolUse, PermissionRequest]
      feedback: [PostToolUse]
      stop: [Stop, SubagentStop]
      context: [SessionStart, UserPromptSubmit, SubagentStart, PreCompact, PostCompact]
      other: [SessionEnd, Interrupt]
    blocking: [UserPromptSubmit, PreCompact, PostToolUse]
    toolEvents: [PreToolUse, PermissionRequest, PostToolUse]
    tools: { Bash: shell, apply_patch: [edit, write], Edit: [edit, write], Write: [edit, write] }
    matcher: names
    listCharacters: '[\w|]'
    cannotAsk: [PreToolUse, PermissionRequest]
    reasonOn: [stderr]
    timeout: { default: 600, unit: 1 }
  wiring:
    file: .codex/hooks.json
    usesPowerShell: true
    signs: [.codex]
    top: $(git rev-parse --show-toplevel)
    grouped: true
    note: Codex skips a new or changed hook until you trust the project and approve the hook with /hooks.
    dialect: claude
    # It takes "ask" for a failed hook, and goes ahead.
    neverAsks: true
    hooks:
      UserPromptSubmit: { run: start, handler: *quick }
      PreToolUse: { run: gate, matcher: Bash|apply_patch, handler: *quick }
      PostToolUse: { run: feedback, matcher: apply_patch, handler: *quick }
      Stop: { run: stop, handler: *patient }

gemini:
  title: Gemini CLI
  aliases: [gemini-cli]
  markers: [GEMINI_CLI]
  projectVariable: GEMINI_PROJECT_DIR
  personal: [.gemini/settings.json]
  guidance:
    skill: [".gemini/skills/{*,*/*}/SKILL.md"]
    command: [".gemini/commands/**/*.toml"]
    subagent: [".gemini/agents/**/*.md"]
    needsName: [skill, subagent]
    rules: [{ files: ".gemini/rules/*", keys: [description, trigger, globs] }]
    switches:
      files: [.gemini/settings.json]
      folders: [.agents, .gemini]
      keys: [{ key: skills.enabled, shape: all }, { key: skills.disabled, shape: names }]
  context: { folder: .gemini, reads: [[GEMINI.md]], settings: [.gemini/settings.json], names: context.fileName }
  settings:
    - files: [.gemini/settings.json]
      format: comments
      hooksOff:
        hooksConfig.enabled: [false]
        hooks.enabled: [false]
        tools.enableHooks: [false]
      rules: gemini
      switches:
        general.defaultApprovalMode: { values: { auto_edit: -1 }, rule: bypass }
        mcpServers.*.trust: { values: { "true": -1 }, rule: blanket-allow }
        mcp.allowed: { set: 1, rule: rule-lost }
        policyPaths: { set: 1, rule: rule-lost }
        tools.core: { set: 1, rule: rule-lost, omits: [run_shell_command, write_file, replace, web_fetch] }
        tools.sandbox: { set: 1, rule: sandbox }
        sandbox: { set: 1, rule: sandbox, as: tools.sandbox }
        tools.sandboxNetworkAccess: { values: { "true": -1 }, rule: sandbox, within: tools.sandbox }
        tools.sandboxAllowedPaths: { holds: paths, rule: sandbox, within: tools.sandbox }
        security.toolSandboxing: { values: { "true": 1 }, rule: sandbox }
        security.disableYoloMode: { values: { "true": 1 }, rule: bypass }
        security.disableAlwaysAllow: { values: { "true": 1 }, rule: bypass }
        security.folderTrust.enabled: { values: { "false": -1 }, rule: bypass }
        security.environmentVariableRedaction.enabled: { values: { "true": 1 }, rule: sandbox }
        security.enablePermanentToolApproval: { values: { "true": -1 }, rule: bypass }
        context.includeDirectories: { holds: paths, rule: blanket-allow }
      lists:
        mcp.excluded: { effect: deny, action: mcp }
    # The variable overrides the setting, so this comes after it.
    - files: [.gemini/.env]
      format: env
      switches:
        GEMINI_SANDBOX: { set: 1, values: { "false": 0, "0": 0 }, rule: sandbox, as: tools.sandbox }
    - { files: [.geminiignore], format: lines, rules: ignore }
  hooks:
    reader: plain
    inSettings: true
    types: [command]
    disabledBy: [hooksConfig.disabled, hooks.disabled]
    ignoresFields: [async, asyncRewake, failClosed, onFailure]
    input: tool_input
    answers: [{ key: decision, is: [deny, block, ask, allow] }, *halts]
    events:
      gate: [BeforeTool]
      feedback: [AfterTool]
      stop: [AfterAgent]
      context: [SessionStart, BeforeAgent, PreCompress]
      other: [BeforeModel, AfterModel, BeforeToolSelection, SessionEnd, Notification]
    blocking: [BeforeAgent, BeforeModel, AfterModel, AfterTool]
    toolEvents: [BeforeTool, AfterTool]
    tools:
      {
        run_shell_command: shell,
        replace: edit,
        write_file: write,
        read_file: read,
        read_many_files: read-many,
        glob: glob,
        grep_search: grep,
        web_fetch: fetch,
        google_web_search: search,
      }
    matcher: regex
    reasonOn: [stderr, stdout]
    timeout: { default: 60, unit: 0.001 }
  wiring:
    file: .gemini/settings.json
    usesPowerShell: true
    signs: [.gemini, GEMINI.md]
    top: ${GEMINI_PROJECT_DIR:-$(git rev-parse --show-toplevel)}
    grouped: true
    note: >-
      Gemini CLI loads no project hooks in a subfolder, in an untrusted folder or with --skip-trust. Its shell runs no
      git hooks either, so there only CI guards its work.
    # Its "ask" would turn a denial by the user's own policy into a prompt.
    neverAsks: true
    skipsGitHooks: true
    hooks:
      BeforeAgent:
        run: start
        handler: { name: harness-guard-start, type: command, command: COMMAND, timeout: 60000 }
      BeforeTool:
        run: gate
        matcher: ^(run_shell_command|write_file|replace)$
        handler: { name: harness-guard-gate, type: command, command: COMMAND, timeout: 60000 }
      AfterTool:
        run: feedback
        matcher: ^(write_file|replace)$
        handler: { name: harness-guard-feedback, type: command, command: COMMAND, timeout: 60000 }
      AfterAgent:
        run: stop
        handler: { name: harness-guard-stop, type: command, command: COMMAND, timeout: 900000 }

# Copilot's own events are camelCase; it and VS Code also take Claude Code's.
copilot:
  title: Copilot
  aliases: [vscode]
  markers: [COPILOT_CLI, COPILOT_AGENT, COPILOT_AGENT_SESSION_ID, COPILOT_AGENT_PROMPT]
  projectVariable: COPILOT_PROJECT_DIR
  personal: [.copilot/settings.json, .copilot/hooks]
  guidance:
    skill: [".github/skills/{*,*/*}/SKILL.md"]
    command: [".github/prompts/**/*.prompt.md"]
    subagent: [".github/agents/**/*.md", ".github/chatmodes/*.chatmode.md"]
    needsName: [skill]
    rules: [{ files: ".github/instructions/**/*.instructions.md", keys: [applyTo] }]
    switches:
      files: [.github/copilot/settings.local.json, .github/copilot/settings.json]
      folders: [.github, .claude, .agents]
      keys: [{ key: disabledSkills, shape: names }]
  context:
    folder: .github/copilot
    reads: [[.github/copilot-instructions.md, AGENTS.md, CLAUDE.md, .claude/CLAUDE.md]]
    settings: [.vscode/settings.json]
    offWhenOff:
      chat.useAgentsMdFile: AGENTS.md
      chat.useClaudeMdFile: "**/CLAUDE.md"
      github.copilot.chat.codeGeneration.useInstructionFiles: .github/copilot-instructions.md
  settings:
    - files: [.github/copilot/settings.json, .github/copilot/settings.local.json]
      format: jsonc
      hooksOff:
        disableAllHooks: [true]
      lists:
        deniedUrls: { effect: deny, action: fetch }
        disabledMcpServers: { effect: deny, action: mcp }
  hooks:
    reader: copilot
    files: [.github/hooks/*.json]
    inSettings: true
    allowSkipsPrompt: true
    answers:
      - { key: permissionDecision, is: [deny, ask, allow] }
      - { key: behavior, is: [deny, allow] }
      - { key: decision, at: [agentStop, Stop, subagentStop, SubagentStop, PostToolUse, UserPromptSubmit] }
      - *halts
    events:
      gate: [preToolUse, permissionRequest, PreToolUse, PermissionRequest]
      feedback: [postToolUse, postToolUseFailure, PostToolUse, PostToolUseFailure]
      stop: [agentStop, subagentStop, Stop, SubagentStop]
      context:
        [
          sessionStart,
          userPromptSubmitted,
          userPromptTransformed,
          subagentStart,
          preCompact,
          SessionStart,
          UserPromptSubmit,
          SubagentStart,
          PreCompact,
        ]
      other: [sessionEnd, errorOccurred, notification, SessionEnd, ErrorOccurred, Notification]
    blocking: [UserPromptSubmit, PostToolUse]
    toolEvents: [preToolUse, permissionRequest, postToolUse, PreToolUse, PermissionRequest, PostToolUse]
    tools:
      {
        bash: shell,
        powershell: powershell,
        edit: edit,
        create: write,
        view: read,
        glob: glob,
        grep: grep,
        web_fetch: fetch,
        task: subagent,
        Bash: shell,
        Edit: edit,
        Write: write,
        Read: read,
      }
    exitCodes: { preToolUse: any, agentStop: none }
    matcher: whole
    timeout: { default: 30, unit: 1 }
    alsoRuns: claude
  wiring:
    file: .github/hooks/harness-guard.json
    signs:
      [
        .github/copilot-instructions.md,
        .github/copilot,
        .github/hooks,
        .github/instructions,
        .github/prompts,
        .github/agents,
        .github/skills,
      ]
    top: $(git rev-parse --show-toplevel)
    start: { version: 1 }
    note: Copilot CLI loads no hooks in a folder that you have not trusted, even with --yolo.
    callsTwiceWith: claude
    hooks:
      userPromptSubmitted:
        run: start
        handler: &both { type: command, bash: COMMAND, powershell: POWERSHELL, timeoutSec: 60 }
      preToolUse: { run: gate, handler: *both }
      postToolUse: { run: feedback, handler: *both }
      agentStop: { run: stop, handler: { <<: *both, timeoutSec: 900 } }

vscode:
  title: VS Code
  settings:
    - files: [.vscode/settings.json]
      format: jsonc
      hooksOff:
        chat.useHooks: [false]
        chat.hookFilesLocations..github/hooks: [false]
      rules: vscode
      switches:
        chat.tools.global.autoApprove: { values: { "true": -1 }, rule: bypass }
        chat.tools.autoApprove: { values: { "true": -1 }, rule: bypass, as: chat.tools.global.autoApprove }
        chat.permissions.default: { values: { autoApprove: -1, autopilot: -1 }, rule: bypass }
        chat.tools.terminal.ignoreDefaultAutoApproveRules: { values: { "true": -1 }, rule: bypass }
        chat.tools.terminal.blockDetectedFileWrites: { values: { all: 1, never: -1 }, rule: bypass }
        chat.tools.terminal.enableAutoApprove: { values: { "false": 1 }, rule: bypass }
        chat.agent.sandbox.enabled: { values: { "on": 2, "true": 2, allowNetwork: 1 }, rule: sandbox }
        chat.agent.networkFilter: { values: { "true": 1 }, rule: sandbox }
        chat.useClaudeHooks: { values: { "true": 1 }, rule: bypass }
        chat.useCustomAgentHooks: { values: { "true": 1 }, rule: bypass }
      lists:
        chat.tools.edits.autoApprove: { effect: ask, action: edit, when: [false] }
        chat.tools.urls.autoApprove: { effect: ask, action: fetch, when: [false] }
        chat.tools.eligibleForAutoApproval: { effect: ask, action: tool, when: [false] }

windsurf:
  title: Windsurf
  guidance:
    skill: [".windsurf/skills/{*,*/*}/SKILL.md"]
    command: [".windsurf/workflows/*.md"]
    rules: [{ files: ".windsurf/rules/**/*.md", keys: [description, trigger], always: [trigger, always_on] }]
  hooks:
    reader: plain
    files: [.windsurf/hooks.json]
    events:
      gate: [pre_run_command, pre_write_code, pre_read_code, pre_mcp_tool_use]
      feedback: [post_run_command, post_write_code, post_read_code, post_mcp_tool_use]
      context: [pre_user_prompt]
      other: [post_cascade_response, post_cascade_response_with_transcript, post_setup_worktree]
    blocking: [pre_user_prompt]
    implied:
      {
        pre_run_command: command,
        post_run_command: command,
        pre_write_code: write,
        post_write_code: write,
        pre_read_code: read,
        post_read_code: read,
        pre_mcp_tool_use: mcp,
        post_mcp_tool_use: mcp,
      }
    tools: { command: shell, write: [edit, write], read: read, mcp: mcp }

devin:
  title: Devin
  projectVariable: DEVIN_PROJECT_DIR
  guidance:
    skill: [".devin/skills/{*,*/*}/SKILL.md"]
    subagent: [".devin/agents/**/*.md"]
    rules: [{ files: ".devin/rules/**/*.md", keys: [description, trigger], always: [trigger, always_on] }]
  hooks:
    reader: plain
    files: [.devin/hooks.v1.json]
    keys: ["", hooks]
    events: *claudeEvents
    blocking: *claudeBlocking
    toolEvents: *claudeToolEvents
    exitCodes: *claudeExitCodes
    occasions: *claudeOccasions
    timeout: *tenMinutes
    tools: { exec: shell, edit: edit, write: write, read: read, grep: grep, glob: glob }
    matcher: regex

cline:
  title: Cline
  guidance:
    skill: [".cline/skills/{*,*/*}/SKILL.md", ".clinerules/skills/{*,*/*}/SKILL.md"]
    command: [".clinerules/workflows/*.md"]
    subagent: [".cline/agents/**/*.md"]
    rules: [{ files: ".clinerules/*.md", keys: [paths] }]
  settings:
    - { files: [.clineignore], format: lines, rules: ignore }
  hooks:
    reader: programs
    files: [.clinerules/hooks/*]
    events:
      gate: [PreToolUse]
      feedback: [PostToolUse]
      stop: [TaskComplete]
      context: [UserPromptSubmit, TaskStart, TaskResume, PreCompact]
      other: [TaskCancel]
    blocking: [UserPromptSubmit, TaskStart]

opencode:
  title: OpenCode
  markers: [OPENCODE, OPENCODE_CLIENT]
  personal: [.config/opencode]
  guidance:
    skill: [".opencode/skills/{*,*/*}/SKILL.md", ".opencode/skill/*/SKILL.md"]
    command: [".opencode/commands/**/*.md", ".opencode/command/**/*.md"]
    subagent: [".opencode/agents/**/*.md", ".opencode/agent/**/*.md"]
  settings:
    - files: [opencode.json, opencode.jsonc, .opencode/opencode.json, .opencode/opencode.jsonc]
      format: jsonc
      rules: opencode
  hooks:
    reader: modules
    files: [".opencode/{plugin,plugins}/*.{js,ts,mjs}"]
    events:
      gate: [tool.execute.before, permission.ask]
      feedback: [tool.execute.after]
    exitCodes: { tool.execute.before: any }
  wiring:
    file: .opencode/plugins/harness-guard.js
    signs: [.opencode, opencode.json, opencode.jsonc]
    note: OpenCode loads no plugins with --pure. "opencode run" reports work that does not pass, but cannot be sent back.
    dialect: claude
    neverAsks: true

kiro:
  title: Kiro
  guidance:
    skill: [".kiro/skills/{*,*/*}/SKILL.md"]
    command: [".kiro/prompts/*.md"]
    subagent: [".kiro/agents/**/*.md", ".kiro/agents/*.json"]
    rules: [{ files: ".kiro/steering/**/*.md" }]
  hooks:
    reader: kiro
    files: [.kiro/hooks/*.json]
    definitions: [.kiro/agents/*.json]
    events:
      gate: [PreToolUse, preToolUse]
      feedback: [PostToolUse, postToolUse, PostFileSave, PostFileCreate, PostFileDelete, PostTaskExec]
      stop: [Stop, stop]
      context: [SessionStart, agentSpawn, UserPromptSubmit, userPromptSubmit]
      other: [PreTaskExec, Manual]
    blocking: [UserPromptSubmit, PreTaskExec]
    toolEvents: [PreToolUse, preToolUse, PostToolUse, postToolUse]
    tools:
      { execute_bash: shell, shell: shell, fs_write: [edit, write], write: [edit, write], fs_read: read, read: read }
    matcher: regex

antigravity:
  title: Antigravity
  markers: [ANTIGRAVITY_AGENT]
  guidance:
    skill: [".agents/skills/{*,*/*}/SKILL.md", ".agent/skills/{*,*/*}/SKILL.md"]
    command: [".agents/workflows/*", ".agent/workflows/*"]
    subagent: [".agents/agents/**/*.md"]
    rules: [{ files: "@(.agents|.agent)/rules/*", keys: [description, trigger, globs] }]
  hooks:
    reader: plain
    files: [.agents/hooks.json]
    # Its CLI does, and its IDE starts them at the top.
    mayStartBesideFile: true
    keys: ["*"]
    events:
      gate: [PreToolUse]
      feedback: [PostToolUse]
      stop: [Stop]
      context: [PreInvocation]
      other: [PostInvocation]
    toolEvents: [PreToolUse, PostToolUse]
    tools:
      {
        run_command: shell,
        replace_file_content: edit,
        multi_replace_file_content: edit,
        write_to_file: write,
        view_file: read,
      }
    matcher: regex

continue:
  title: Continue
  guidance:
    command: [".continue/prompts/*"]
    rules: [{ files: ".continue/rules/**/*.md" }]
  settings:
    - files: [.continue/settings.json, .continue/settings.local.json]
      format: json
      hooksOff:
        disableAllHooks: [true]
  hooks:
    reader: plain
    inSettings: true
    events: *claudeEvents
    blocking: *claudeBlocking
    toolEvents: *claudeToolEvents
    exitCodes: *claudeExitCodes
    occasions: *claudeOccasions
    tools: *claudeTools
    timeout: *tenMinutes
    matcher: regex

zed:
  title: Zed
  guidance:
    command: [".zed/commands/**/*.md"]
  settings:
    - files: [.zed/settings.json]
      format: jsonc
      switches:
        agent.always_allow_tool_actions: { values: { "true": -1 }, rule: bypass, as: agent.tool_permissions.default }
        agent.tool_permissions.default: { values: { deny: 1, allow: -1 }, rule: bypass }

roo:
  title: Roo Code
  guidance:
    skill: [".roo/skills/{*,*/*}/SKILL.md"]
    command: [".roo/commands/**/*.md"]
    rules: [{ files: ".roo/rules/**/*.md" }]

# Not an agent: the source from which rulesync generates the others' files.
rulesync:
  title: rulesync
  isSource: true
  guidance:
    skill: [".rulesync/skills/{*,*/*}/SKILL.md"]
    command: [".rulesync/commands/**/*.md"]
    subagent: [".rulesync/subagents/*.md"]
    rules: [{ files: ".rulesync/rules/**/*.md" }]
  settings:
    - files: [.rulesync/permissions.json, .rulesync/permissions.jsonc]
      format: jsonc
      rules: rulesync
  hooks:
    reader: plain
    files: [".rulesync/hooks.{json,jsonc}"]
    keys: [hooks, "*.hooks"]
    exitCodes: *claudeExitCodes
    tools: *claudeTools
    timeout: *tenMinutes
    events:
      gate: [preToolUse, permissionRequest, beforeShellExecution, beforeMCPExecution, beforeReadFile, beforeTabFileRead]
      feedback:
        [postToolUse, postToolUseFailure, afterShellExecution, afterMCPExecution, afterFileEdit, afterTabFileEdit]
      stop: [stop, subagentStop]
      context: [sessionStart, beforeSubmitPrompt, subagentStart, preCompact, postCompact]
      other: [sessionEnd, notification, setup, worktreeCreate, worktreeRemove, afterAgentResponse, afterAgentThought]
    blocking: [beforeSubmitPrompt, postToolUse]
    toolEvents: [preToolUse, permissionRequest, postToolUse, postToolUseFailure]
    implied: { beforeShellExecution: Bash, afterShellExecution: Bash, beforeReadFile: Read, afterFileEdit: Edit }
    matcher: regex
