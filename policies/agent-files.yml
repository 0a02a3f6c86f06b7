# Each agent's settings files, weakest first, relative to a project's folder.
#   format   json is strict; comments allows comments; jsonc also allows trailing commas.
#   shapes   what the tool's schema demands of a key. Any other value loses the whole file.
#   hooksOff values that switch off every hook of the tool.
claude:
  files: [.claude/settings.json, .claude/settings.local.json]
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
cursor-cli:
  files: [.cursor/cli.json]
  format: json
cursor-ide:
  files: [.cursor/permissions.json]
  format: jsonc
cursor-sandbox:
  files: [.cursor/sandbox.json]
  format: jsonc
codex:
  files: [.codex/config.toml]
  format: toml
  hooksOff:
    features.hooks: [false]
    features.codex_hooks: [false]
gemini:
  files: [.gemini/settings.json]
  format: comments
  hooksOff:
    hooksConfig.enabled: [false]
    hooks.enabled: [false]
    tools.enableHooks: [false]
gemini-env:
  files: [.gemini/.env]
  format: env
copilot:
  files: [.github/copilot/settings.json, .github/copilot/settings.local.json]
  format: jsonc
  hooksOff:
    disableAllHooks: [true]
vscode:
  files: [.vscode/settings.json]
  format: jsonc
  hooksOff:
    chat.useHooks: [false]
    chat.hookFilesLocations..github/hooks: [false]
opencode:
  files: [opencode.json, opencode.jsonc, .opencode/opencode.json, .opencode/opencode.jsonc]
  format: jsonc
continue:
  files: [.continue/settings.json, .continue/settings.local.json]
  format: json
  hooksOff:
    disableAllHooks: [true]
zed:
  files: [.zed/settings.json]
  format: jsonc
rulesync:
  files: [.rulesync/permissions.json, .rulesync/permissions.jsonc]
  format: jsonc
