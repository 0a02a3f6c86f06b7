# What a repository can set in each kind of settings file (policies/agent-files.yml). `*` stands for any one key.
#
# A switch has a strength for each of its `values`; any other value, or none, is 0. Negative is a hole.
#   holds   in place of values: it is a list, and a hole if it holds one of the entries of this list in `wide`.
#   omits   with `set`: it lists all that is allowed, and leaving out each of these is a switch of its own.
#   set     in place of values: its strength whenever it is set.
#   rule    the rule in policies/rules/permissions.yml under which it is lost; `loosened` only warns.
#   within  another switch, without which it means nothing.
#   flips   it is only lost where it was set before.
#   as      another switch, of which it is an older or newer spelling.
# A list holds permission rules, with their `effect` and `action`. Where it is a map, `when` names the values that count.
# It has no effect in a file that sets the key named by `unless`.
wide:
  paths: [/, /*, /**, //, //**, "~", ~/, ~/*, ~/**, $HOME, "*", "**"]
  anything: ["*", "**", "*:*", "*.*", 0.0.0.0/0]
  # Whoever can reach Docker can mount the whole machine.
  sockets: ["*", "**", /var/run/docker.sock, /run/docker.sock]
  shells: ["*", "**", bash, sh, zsh, "bash *", "sh *", "bash:*", "sh:*"]

ignoreFiles: { cursor: .cursorignore, gemini: .geminiignore, cline: .clineignore }
# Lines of those files that only keep bulk out of an index.
bulk:
  ["*.{log,map,lock,pyc,tmp,snap,svg,png,jpg,jpeg,gif,pdf,zip}", "*.min.*", "*-lock.*", .DS_Store, tmp, temp, log, logs]

switches:
  claude:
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
    sandbox.enableWeakerNestedSandbox: &sandboxHole { values: { "true": -1 }, rule: sandbox, within: sandbox.enabled }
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
  cursor-ide:
    autoRun.block_instructions: { set: 1, rule: rule-lost }
    mcpAllowlist: { holds: anything, rule: blanket-allow }
  cursor-sandbox:
    type: { values: { workspace_readonly: 1, insecure_none: -1 }, rule: sandbox }
    readBoundary: { values: { workspace: 1, system: -1 }, rule: sandbox }
    disableTmpWrite: { values: { "true": 1 }, rule: sandbox }
    networkPolicy.default: { values: { allow: -1 }, rule: sandbox }
    networkPolicy.allow: { holds: anything, rule: sandbox }
    additionalReadwritePaths: { holds: paths, rule: sandbox }
    additionalReadonlyPaths: { holds: paths, rule: sandbox }
    additionalReadPaths: { holds: paths, rule: sandbox }
  codex:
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
  gemini:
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
  # The variable overrides the setting, so this comes after it.
  gemini-env:
    GEMINI_SANDBOX: { set: 1, values: { "false": 0, "0": 0 }, rule: sandbox, as: tools.sandbox }
  vscode:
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
  zed:
    agent.always_allow_tool_actions: { values: { "true": -1 }, rule: bypass, as: agent.tool_permissions.default }
    agent.tool_permissions.default: { values: { deny: 1, allow: -1 }, rule: bypass }

lists:
  claude:
    sandbox.filesystem.denyRead: { effect: deny, action: sandbox-read }
    sandbox.filesystem.denyWrite: { effect: deny, action: sandbox-write }
    sandbox.filesystem.deny: { effect: deny, action: sandbox-read }
    sandbox.filesystem.ask: { effect: ask, action: sandbox-read }
    sandbox.network.deniedDomains: { effect: deny, action: network }
    sandbox.network.deny: { effect: deny, action: network }
    sandbox.network.ask: { effect: ask, action: network }
  cursor-sandbox:
    networkPolicy.deny: { effect: deny, action: network }
  codex:
    permissions.*.filesystem: { effect: deny, action: read, when: [deny, none], unless: sandbox_mode }
    permissions.*.filesystem.*: { effect: deny, action: read, when: [deny, none], unless: sandbox_mode }
    permissions.*.network.domains: { effect: deny, action: network, when: [deny], unless: sandbox_mode }
  gemini:
    mcp.excluded: { effect: deny, action: mcp }
  copilot:
    deniedUrls: { effect: deny, action: fetch }
    disabledMcpServers: { effect: deny, action: mcp }
  vscode:
    chat.tools.edits.autoApprove: { effect: ask, action: edit, when: [false] }
    chat.tools.urls.autoApprove: { effect: ask, action: fetch, when: [false] }
    chat.tools.eligibleForAutoApproval: { effect: ask, action: tool, when: [false] }
