# What "install --agents" writes for each agent.
#   file    the hook file
#   signs   paths that show that a repository uses the agent
#   top     shell text for the top of the repository; git is asked only where the agent does not say
#   start   what a new file begins with
#   grouped handlers stand in {matcher, hooks: [...]}
#   hooks   by event: the guard's hook, the matcher, and the handler's other fields. COMMAND stands for the command,
#           and POWERSHELL for its spelling where sh may not be on PATH.
claude:
  file: .claude/settings.json
  signs: [.claude, CLAUDE.md]
  top: ${CLAUDE_PROJECT_DIR:-$(git rev-parse --show-toplevel)}
  grouped: true
  hooks:
    PreToolUse:
      run: gate
      matcher: Bash|PowerShell|Monitor|Edit|MultiEdit|Write|NotebookEdit
      handler: &quick { type: command, command: COMMAND, timeout: 60 }
    PostToolUse: { run: feedback, matcher: Edit|MultiEdit|Write, handler: *quick }
    Stop: { run: stop, handler: &patient { type: command, command: COMMAND, timeout: 900 } }

cursor:
  file: .cursor/hooks.json
  signs: [.cursor, .cursorrules]
  top: ${CURSOR_PROJECT_DIR:-$(git rev-parse --show-toplevel)}
  start: { version: 1 }
  hooks:
    beforeShellExecution: { run: gate, handler: &closed { command: COMMAND, timeout: 60, failClosed: true } }
    preToolUse: { run: gate, matcher: ^(Write|Delete)$, handler: *closed }
    postToolUse: { run: feedback, matcher: ^Write$, handler: { command: COMMAND, timeout: 60 } }
    stop: { run: stop, handler: { command: COMMAND, timeout: 900 } }

codex:
  file: .codex/hooks.json
  signs: [.codex]
  top: $(git rev-parse --show-toplevel)
  grouped: true
  note: Codex skips a new hook until you approve it with /hooks.
  hooks:
    PreToolUse: { run: gate, matcher: Bash|apply_patch, handler: *quick }
    PostToolUse: { run: feedback, matcher: apply_patch, handler: *quick }
    Stop: { run: stop, handler: *patient }

gemini:
  file: .gemini/settings.json
  signs: [.gemini, GEMINI.md]
  top: ${GEMINI_PROJECT_DIR:-$(git rev-parse --show-toplevel)}
  grouped: true
  hooks:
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

# VS Code reads this file too.
copilot:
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
  hooks:
    preToolUse:
      run: gate
      handler: &both { type: command, bash: COMMAND, powershell: POWERSHELL, timeoutSec: 60 }
    postToolUse: { run: feedback, handler: *both }
    agentStop: { run: stop, handler: { <<: *both, timeoutSec: 900 } }
