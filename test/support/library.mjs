// A small repository with something in each area of the harness, for the journeys and the benchmark.

const TOPICS = ['loan', 'shelf', 'member', 'catalogue', 'fine', 'reservation', 'branch', 'barcode'];

/** Skills of different names share no wording. */
export function skill(name, steps = 8) {
  const stem = name.replaceAll('-', '');
  const lines = Array.from({ length: steps }, (_, step) => {
    const words = TOPICS.map((topic) => `${stem}${topic}${step}`);
    return `${step + 1}. ${words.join(' ')}.`;
  });
  return `---
name: ${name}
description: Use when the library's staff ask for help with the ${name} routine.
---

${lines.join('\n')}

## Verification
Run \`npm test\`.
`;
}

export const workflow = (...commands) => `on: [push, pull_request]
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm ci
${commands.map((command) => `      - run: ${command}`).join('\n')}
`;

export const coverage = (lines) => `export default { test: { coverage: { thresholds: { lines: ${lines} } } } };\n`;

const hook = (matcher, command) => [{ matcher, hooks: [{ type: 'command', command }] }];

export const library = {
  'README.md': '# Library\n',
  LICENSE: 'Public domain.\n',
  'AGENTS.md': `# Library\n\n## Rules\n${TOPICS.flatMap((topic) => ['test', 'log', 'validate'].map((verb) => `- Always ${verb} each ${topic}.`)).join('\n')}\n`,
  '.gitignore': 'node_modules\n.env\n',
  'package.json': {
    name: 'library',
    scripts: { test: 'vitest run --coverage', lint: 'eslint .', types: 'tsc --noEmit' },
    devDependencies: { eslint: '9', prettier: '3', typescript: '5', vitest: '4' },
  },
  'package-lock.json': { lockfileVersion: 3 },
  'tsconfig.json': { compilerOptions: { strict: true } },
  'eslint.config.js': "export default [{ rules: { eqeqeq: 'error' } }];\n",
  'vitest.config.ts': coverage(90),
  'src/loan.ts': 'export const days = 21;\n',
  'test/loan.test.ts': "it('lasts three weeks', () => expect(days).toBe(21));\n",
  '.cursor/rules/loans.mdc': '---\ndescription: Loans\nglobs: src/**\n---\nA loan never outlasts its member.\n',
  '.claude/skills/renew/SKILL.md': skill('renew'),
  '.claude/skills/weed/SKILL.md': skill('weed'),
  '.claude/settings.json': {
    permissions: { deny: ['Read(./.env)'] },
    hooks: { PreToolUse: hook('Bash', 'sh .claude/gate.sh'), PostToolUse: hook('Edit|Write', 'npm run lint') },
  },
  '.claude/gate.sh': 'case "$(cat)" in\n  *"npm publish"*) echo "Ask a person." >&2; exit 2 ;;\nesac\n',
  '.github/workflows/ci.yml': workflow('npm run lint', 'npm run types', 'npm test'),
};
