# Shapes of credentials. `prefix` is the public part and `secret` the rest; both are regular expressions without
# capturing groups. The first shape that fits names the kind.
shapes:
  - { kind: Anthropic API key, prefix: 'sk-ant-(?:[a-z]+\d\d-)?', secret: '[\w-]{20,}' }
  - { kind: OpenRouter API key, prefix: "sk-or-v1-", secret: "[a-f0-9]{48,}" }
  - { kind: OpenAI API key, prefix: "sk-(?:proj|svcacct|admin)-", secret: '[\w-]{20,}' }
  - { kind: OpenAI API key, prefix: "sk-", secret: "[A-Za-z0-9]{20,}" }
  - { kind: GitHub token, prefix: "gh[pousr]_", secret: "[A-Za-z0-9]{30,}" }
  - { kind: GitHub token, prefix: "github_pat_", secret: '\w{22,}' }
  - { kind: GitLab token, prefix: "glpat-", secret: '[\w-]{20,}' }
  - { kind: AWS access key, prefix: "(?:AKIA|ASIA)", secret: '[A-Z0-9]{16}\b' }
  - { kind: Slack token, prefix: "(?:xox[abeprs]|xapp)-", secret: '\d[A-Za-z0-9-]{14,}' }
  - {
      kind: Slack webhook,
      prefix: 'hooks\.slack\.com/(?:services|workflows|triggers)/[A-Z0-9]+/[A-Z0-9/]+/',
      secret: "[A-Za-z0-9]{16,}",
    }
  - { kind: Google API key, prefix: "AIza", secret: '[\w-]{35}' }
  - { kind: Google OAuth secret, prefix: "GOCSPX-", secret: '[\w-]{24,}' }
  - { kind: Stripe key, prefix: "[sr]k_(?:live|test)_", secret: "[A-Za-z0-9]{20,}" }
  - { kind: Stripe webhook secret, prefix: "whsec_", secret: "[A-Za-z0-9]{32,}" }
  - { kind: npm token, prefix: "npm_", secret: '[A-Za-z0-9]{36}\b' }
  - { kind: PyPI token, prefix: "pypi-AgE", secret: '[\w-]{50,}' }
  - { kind: Hugging Face token, prefix: "hf_", secret: '[A-Za-z]{34}\b' }
  - { kind: SendGrid key, prefix: 'SG\.', secret: '[\w-]{22}\.[\w-]{43}' }
  # The header alone is documentation: key material must follow, on real or escaped lines.
  - kind: private key
    prefix: 'BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:[\s>#"'']|\\[rn]|[A-Za-z-]{1,20}: [^\n\\]{1,80}(?:\n|\\n)){0,80}'
    secret: "[A-Za-z0-9+/]{32,}"

# A secret that holds one of these is a placeholder.
placeholders:
  [
    example,
    placeholder,
    redacted,
    changeme,
    change_me,
    change-me,
    replace,
    your_,
    your-,
    yourkey,
    yourtoken,
    yourapi,
    yoursecret,
    _here,
    -here,
    keyhere,
    tokenhere,
    dummy,
    sample,
    fake_,
    fake-,
    faketoken,
    fakekey,
    notreal,
    not-a-real,
    insert,
    abcdefg,
    "1234567",
  ]

# The files that must hold no credential, below the top or any project folder, beside the context files, skills,
# pipelines and hook scripts that their own readers find.
files:
  mcp:
    - ".mcp.json"
    - "@(.cursor|.github|.vscode|.roo|.rulesync)/mcp.json"
    - ".kiro/settings/mcp.json"
    - "@(.agents|.agent|.devin)/mcp_config.json"
  # These are MCP configs where they name a server.
  settings: [".codex/config.toml", "@(.gemini|.zed)/settings.json", "opencode.json?(c)"]
  hooks:
    - "@(.claude|.continue|copilot)/settings?(.local).json"
    - "@(.cursor|.codex|.windsurf|.agents|.rulesync)/hooks.json"
    - "@(.github|.kiro)/hooks/*.json"
  other:
    - "@(.claude|.cursor|.codex|.gemini|.github|.agents|.windsurf|.clinerules|.kiro|.rulesync)/hooks/**"
    - "{.husky,.githooks,.harness-guard,.opencode/plugins,.continue/mcpServers}/**"
    - ".github/@(workflows|actions)/**/*.@(yml|yaml)"
    - "{CLAUDE.local.md,.harness-score.json,.cursor/cli.json,.vscode/settings.json}"
  env: ["*.env?(rc|.*)"]

# An env file with one of these in its name is there to be copied.
envExamples: [example, sample, template, dist]

# The env files that git should ignore, if it does today.
envNames: [.env, .env.local, .env.production, .env.production.local]
