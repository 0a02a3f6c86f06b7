// How each real agent is started against the scripted model, and what it calls its tools.
export const PORT = 4100;
const URL = `http://127.0.0.1:${PORT}`;
const KEY = 'made-up';
const PLATFORM = `linux-${process.arch}`;

// `argv` starts with a path below node_modules. `files` go into the fresh HOME.
const claude = {
  argv: [`@anthropic-ai/claude-code-${PLATFORM}/claude`, '--dangerously-skip-permissions', '-p'],
  env: ({ temp }) => ({
    ANTHROPIC_BASE_URL: URL,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_TMPDIR: temp,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_TELEMETRY: '1',
    DISABLE_AUTOUPDATER: '1',
    DISABLE_ERROR_REPORTING: '1',
  }),
  files: () => ({}),
  shell: (command) => ({ tool: 'Bash', input: { command } }),
  create: (file_path, content) => ({ tool: 'Write', input: { file_path, content } }),
};

const codex = {
  argv: ['@openai/codex/bin/codex.js', 'exec', '--dangerously-bypass-hook-trust', '-s', 'workspace-write'],
  env: () => ({ SCRIPTED_KEY: KEY }),
  files: ({ top }) => ({
    '.codex/config.toml': `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
allow_login_shell = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false
features.daemon_auto_start = false
model_providers.scripted = { name = "scripted", base_url = "${URL}/v1", env_key = "SCRIPTED_KEY", wire_api = "responses" }
projects.${JSON.stringify(top)}.trust_level = "trusted"
`,
  }),
  shell: (cmd) => ({ tool: 'exec_command', input: { cmd, yield_time_ms: 30_000 } }),
  create: (file, content) => ({
    tool: 'apply_patch',
    input: `*** Begin Patch\n*** Add File: ${file}\n${content.trimEnd().replace(/^/gm, '+')}\n*** End Patch`,
  }),
};

const gemini = {
  argv: ['@google/gemini-cli/bundle/gemini.js', '-m', 'gemini-2.5-pro', '--yolo', '-p'],
  env: () => ({ GOOGLE_GEMINI_BASE_URL: URL, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
  files: () => ({
    '.gemini/settings.json': {
      security: { auth: { selectedType: 'gemini-api-key' } },
      privacy: { usageStatisticsEnabled: false },
      telemetry: { enabled: false },
      general: { enableAutoUpdate: false },
    },
  }),
  shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
  create: (file_path, content) => ({ tool: 'write_file', input: { file_path, content } }),
};

const copilot = {
  argv: [`@github/copilot-${PLATFORM}/copilot`, '--yolo', '-p'],
  env: () => ({
    COPILOT_PROVIDER_BASE_URL: `${URL}/v1`,
    COPILOT_PROVIDER_API_KEY: KEY,
    COPILOT_MODEL: 'gpt-4.1',
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
  }),
  files: ({ top }) => ({ '.copilot/config.json': { trustedFolders: [top] } }),
  shell: (command) => ({ tool: 'bash', input: { command, description: 'A step', initial_wait: 60 } }),
  create: (path, file_text) => ({ tool: 'create', input: { path, file_text } }),
  read: (path) => ({ tool: 'view', input: { path } }),
};

const opencode = {
  argv: [`opencode-${PLATFORM}/bin/opencode`, 'run'],
  env: () => ({
    OPENCODE_DISABLE_AUTOUPDATE: 'true',
    OPENCODE_DISABLE_MODELS_FETCH: 'true',
    OPENCODE_DISABLE_DEFAULT_PLUGINS: 'true',
    OPENCODE_DISABLE_LSP_DOWNLOAD: 'true',
    npm_config_offline: 'true',
  }),
  files: () => ({
    '.config/opencode/opencode.json': {
      model: 'scripted/one',
      share: 'disabled',
      provider: {
        scripted: {
          npm: '@ai-sdk/openai-compatible',
          options: { baseURL: `${URL}/v1`, apiKey: KEY },
          models: { one: {} },
        },
      },
    },
  }),
  shell: (command) => ({ tool: 'bash', input: { command, description: 'A step' } }),
  create: (filePath, content) => ({ tool: 'write', input: { filePath, content } }),
};

export const AGENTS = { claude, codex, gemini, copilot, opencode };
