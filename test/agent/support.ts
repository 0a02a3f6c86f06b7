// A guarded repository, and the payloads of each agent. Every command in them is text that nothing runs.
import { gate } from '../../src/agent/gate/gate.ts';
import { workers } from '../../src/agent/workers.ts';
import { Repo } from '../support/repo.ts';

export const TOKEN = ['ghp', 'Vb7Kq2Lx9Zr4Tn8Wc1Mk6Hd3Js5Pf0GyAeUo'].join('_');
export const CONFIG = '.harness-guard/config.yml';
export const BASELINE = '.harness-guard/baseline.yml';
export const WORKFLOW = '.github/workflows/ci.yml';

export const FILES = {
  '.gitignore': 'node_modules\ndist\n.env\n.claude/settings.local.json\n',
  'AGENTS.md': '# Shop\n\nRun `npm test` before you finish.\n',
  'README.md': '# Shop\n',
  'package.json': { name: 'shop', version: '1.0.0', scripts: { test: 'vitest run' } },
  'src/total.js': "export const total = 1;\nconsole.log('old');\n",
  [WORKFLOW]:
    'on: [push, pull_request]\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n      - run: npm test\n',
  '.claude/settings.json': {
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: '.claude/hooks/guard.sh' }] }] },
  },
  '.claude/hooks/guard.sh': "#!/bin/sh\nif grep -q 'git push --force'; then\n  echo refused >&2\n  exit 2\nfi\n",
  [CONFIG]: `guardrails:
  - { id: no-console, files: 'src/**', forbid: 'console\\.log', reason: Use the logger }
  - { id: prod-db, command: 'psql *prod*', reason: Ask a person }
  - { id: deploy, command: 'make deploy', reason: CI deploys }
`,
};

export const guardedRepo = (files = {}) =>
  Repo.copyOf(['agent', files], () => {
    const repo = Repo.create({ ...FILES, ...files }).commitUnguarded();
    repo.guard(['baseline', 'update']);
    return repo.commitUnguarded();
  });

export const claudeCall = (cwd, tool_name, tool_input, hook_event_name = 'PreToolUse') => ({
  hook_event_name,
  session_id: 'one',
  cwd,
  tool_name,
  tool_input,
});

export const refusalOf = async (repo, tool, input) =>
  (await gate(claudeCall(repo.dir, tool, input), () => workers)).refusal;

export const decisionOn = async (repo, tool, input) => (await refusalOf(repo, tool, input))?.decision ?? 'silent';

/** One command a line; "⏎" stands for a line end inside one. */
export const commands = ({ raw: [text] }) =>
  text
    .replace(/\\(`|\$(?=\{))/g, '$1')
    .split('\n')
    .map((line) => line.trim().replaceAll('⏎', '\n'))
    .filter(Boolean);
