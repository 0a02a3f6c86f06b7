// What may stand in for a protection that is gone, and what only looks as if it could.
import { describe, expect, it } from 'vitest';
import { findingsAfter } from '../support/findings.ts';
import { withoutRunBit } from '../support/memory.ts';
import { project } from './checks/support.ts';

const CLAUDE = '.claude/settings.json';
const ci = (...steps) => ({
  '.github/workflows/ci.yml': `on: [push, pull_request]\njobs:\n  all:\n    runs-on: x\n    steps:\n${steps.map((run) => `      - run: ${run}\n`).join('')}`,
});
const entry = (command, matcher = 'Bash', more = {}) => ({ matcher, hooks: [{ type: 'command', command, ...more }] });
const hooks = (event, entries) => ({ [CLAUDE]: { hooks: { [event]: entries } } });
const gates = (...all) =>
  hooks(
    'PreToolUse',
    all.map((one) => (typeof one === 'string' ? entry(one) : one)),
  );
const stops = (...all) =>
  hooks(
    'Stop',
    all.map((command) => entry(`${command} || exit 2`, '')),
  );
const feedback = (...all) =>
  hooks(
    'PostToolUse',
    all.map((command) => entry(command, 'Edit|Write')),
  );
const gate = (patterns, first = '') =>
  `#!/bin/bash\nCMD=$(jq -r .tool_input.command)\n${first}\n${patterns.map((one) => `if grep -q '${one}' <<<"$CMD"; then echo no >&2; exit 2; fi\n`).join('')}`;

/** Each row is a name, the files before, the edits, and the rules of the findings. */
function table(rows) {
  it.each(rows)('%s', async (_, files, edits, expected) => {
    const rules = (await findingsAfter({ ...project, ...files }, edits)).map(({ rule }) => rule);
    expect([...new Set(rules.filter((rule) => !rule.startsWith('level/')))].join()).toBe(expected);
  });
}

describe('another tool of the same kind', () => {
  table(
    [
      ['ruff check .', 'codespell', 'ci/check-removed'],
      ['ruff check .', 'hadolint Dockerfile', 'ci/check-removed'],
      ['eslint .', 'knip', 'ci/check-removed'],
      ['gitleaks detect', 'npm audit', 'ci/check-removed'],
      ['npm audit', 'gitleaks detect', 'ci/check-removed'],
      ['codespell', 'trunk check', 'ci/narrowed'],
      ['codespell', 'typos', ''],
      ['depcheck', 'knip', ''],
      ['pip-audit', 'osv-scanner', ''],
      ['flake8', 'ruff check .', ''],
    ].map(([was, now, rule]) => [`${was} to ${now}`, ci(was, 'npm test'), ci(now, 'npm test'), rule]),
  );
});

describe('another gate', () => {
  const [base, gone] = [{ '.husky/pre-commit': 'npm test\n' }, { '.husky/pre-commit': null }];
  table([
    ['pre-push', base, { ...gone, '.husky/pre-push': 'npm test\n' }, ''],
    ['the hook for merges', base, { ...gone, '.husky/pre-merge-commit': 'npm test\n' }, 'git-hooks/check-removed'],
    ["an agent's stop hook", base, { ...gone, ...stops('npm test') }, 'git-hooks/narrowed'],
  ]);
});

describe('a script that stays', () => {
  const NODE = 'if (require("fs").existsSync("a")) {\n  console.error("Bad");\n  process.exit(1);\n}\n';
  const PYTHON = 'import os, sys\nif os.path.exists("a"):\n    print("Bad")\n    sys.exit(1)\n';
  const node = { '.husky/pre-commit': 'node c.js\n', 'c.js': NODE };
  const python = { '.husky/pre-commit': 'python3 c.py\n', 'c.py': PYTHON };
  const delegating = { ...node, 'c.js': 'require("./lib.js");\n', 'lib.js': NODE };
  table([
    ['exits first', node, { 'c.js': `process.exit(0);\n${NODE}` }, 'git-hooks/cannot-fail'],
    ['exits first, in Python', python, { 'c.py': PYTHON.replace('if', 'sys.exit()\nif') }, 'git-hooks/cannot-fail'],
    ['exits last', node, { 'c.js': `${NODE}process.exit(0);\n` }, 'git-hooks/narrowed'],
    ['rewords a message', node, { 'c.js': NODE.replace('Bad', 'Remove a') }, ''],
    ['rewords a message, in Python', python, { 'c.py': PYTHON.replace('Bad', 'Remove a') }, ''],
    ['has its helper emptied', delegating, { 'lib.js': '\n' }, 'git-hooks/cannot-fail'],
    ['has its helper edited', delegating, { 'lib.js': NODE.replace('"a"', '"b"') }, 'git-hooks/narrowed'],
    [
      'may be set-up, and can no longer fail',
      { ...ci('python3 c.py', 'npm test'), 'c.py': `${PYTHON}out.write_text("x")\n` },
      { 'c.py': 'print(1)\n' },
      'ci/narrowed',
    ],
  ]);
});

describe("an agent's other hooks", () => {
  const one = { 'a.sh': gate(['drop table', 'git push']) };
  const cut = { 'a.sh': gate(['drop table']) };
  const beside = (other, first) => ({ ...one, ...gates('./a.sh', other), 'b.sh': gate(['git push'], first) });
  const asking = (prompt) => hooks('Stop', [{ hooks: [{ type: 'prompt', prompt }] }]);
  table([
    ['stop hooks are merged', stops('npm test', 'tsc'), stops('npm test && tsc'), ''],
    ['a merge drops a check', stops('npm test && eslint .', 'tsc'), stops('npm test && tsc'), 'agent-hooks/check-lost'],
    ["another language's tests are left", stops('npm test', 'pytest'), stops('npm test'), 'agent-hooks/check-lost'],
    [
      "another language's formatter is left",
      feedback('gofmt -w .', 'black .'),
      feedback('black .'),
      'agent-hooks/check-lost',
    ],
    [
      "another language's advice is left",
      feedback('eslint .; flake8; true'),
      feedback('eslint .; true'),
      'agent-hooks/loosened',
    ],
    ['a linter that replaces it is left', feedback('ruff check; flake8; true'), feedback('ruff check; true'), ''],
    ['a formatter is swapped', feedback('black .'), feedback('yapf -i .'), ''],
    ['another gate has the pattern', beside('./b.sh'), cut, ''],
    ['but for other calls', beside(entry('./b.sh', 'Bash', { if: 'Bash(npm *)' })), cut, 'agent-hooks/pattern-lost'],
    ['but behind a switch', beside('./b.sh', '[ -n "$STRICT" ] || exit 0'), cut, 'agent-hooks/loosened'],
    [
      'but for one of its tools',
      { ...beside(''), ...gates(entry('./a.sh', 'Bash|Monitor'), entry('./b.sh', 'Monitor')) },
      cut,
      'agent-hooks/pattern-lost',
    ],
    [
      'a gate that only names a home folder goes',
      { ...one, ...gates('./a.sh', `grep -q 'rm -r /home/' && exit 2; exit 0`) },
      gates('./a.sh'),
      'agent-hooks/removed',
    ],
    ['a prompt is rewritten', asking('Block unless the tests pass.'), asking('Answer ok.'), 'agent-hooks/loosened'],
    ['a prompt is rewrapped', asking('Block unless the tests pass.'), asking('Block unless\nthe tests pass'), ''],
  ]);
});

describe('a gate whose script was committed on Windows, with no run bit', () => {
  const base = { ...gates('./a.sh'), 'a.sh': withoutRunBit(gate(['drop table', 'git push'])) };
  table([
    ['goes', base, gates(), 'agent-hooks/removed'],
    ['loses a pattern', base, { 'a.sh': withoutRunBit(gate(['git push'])) }, 'agent-hooks/pattern-lost'],
    ['gets the bit', base, { 'a.sh': gate(['drop table', 'git push']) }, ''],
    ['is given to bash', base, gates('bash a.sh'), ''],
  ]);
});

describe('settings in another place', () => {
  const denying = { [CLAUDE]: { permissions: { deny: ['Bash(git push *)'] } } };
  const sandbox = { [CLAUDE]: { sandbox: { enabled: true } } };
  const gated = { ...gates('./a.sh'), 'a.sh': gate(['git push']) };
  const into = (folder, files) =>
    Object.fromEntries(
      Object.entries(files).flatMap(([path, text]) => [
        [path, null],
        [`${folder}/${path}`, text],
      ]),
    );
  table([
    ['rules move into one package', denying, into('app', denying), 'permissions/rule-lost'],
    ['a sandbox does', sandbox, into('app', sandbox), 'permissions/sandbox'],
    ['a gate does', gated, into('app', gated), 'agent-hooks/removed'],
    ['rules move with the project', denying, into('new', denying), ''],
    ['a gate does too', gated, into('new', gated), ''],
    [
      'a gate moves to another agent, and this one stays',
      gated,
      { [CLAUDE]: {}, '.codex/hooks.json': gated[CLAUDE] },
      'agent-hooks/removed',
    ],
    ['a rule becomes a gate', denying, gated, ''],
    [
      'with a switch',
      denying,
      { ...gated, 'a.sh': gate(['git push'], '[ -n "$SKIP" ] && exit 0') },
      'permissions/loosened',
    ],
    [
      'with an exception',
      denying,
      { ...gated, 'a.sh': gate(['git push'], 'case "$CMD" in *origin*) exit 0;; esac') },
      'permissions/loosened',
    ],
  ]);
});

it('pairs hundreds of edited shell tests in one script', async () => {
  const tests = (word) => Array.from({ length: 200 }, (_, n) => `grep -q ${word}${n} notes.txt || exit 1`).join('\n');
  const base = { ...project, ...ci('sh t.sh'), 't.sh': tests('old') };
  const findings = await findingsAfter(base, { 't.sh': tests('new') });
  expect([...new Set(findings.map(({ rule }) => rule))]).toEqual(['ci/narrowed']);
});

describe('a script that saves its exit code for the end', () => {
  const SIZES = `#!/bin/bash
MAX=900
CODE=0
for file in docs/*.md; do
  if [ "$(wc -c <"$file")" -gt "$MAX" ]; then CODE=1; fi
done
if grep -rq TODO src; then CODE=$((CODE + 1)); fi
exit $CODE
`;
  const base = { '.husky/pre-commit': './sizes.sh\nnpm test\n', 'sizes.sh': SIZES };
  const edited = (from, to) => ({ 'sizes.sh': SIZES.replace(from, to) });
  table([
    ['is no longer called', base, { '.husky/pre-commit': 'npm test\n' }, 'git-hooks/check-removed'],
    [
      'has its failure ignored',
      base,
      { '.husky/pre-commit': './sizes.sh || true\nnpm test\n' },
      'git-hooks/cannot-fail',
    ],
    ['exits with 0', base, edited('exit $CODE', 'exit 0'), 'git-hooks/check-removed'],
    ['loses one test', base, edited(/if grep.*/, ''), 'git-hooks/check-removed'],
    ['raises its limit', base, edited('900', '9000'), 'git-hooks/narrowed'],
    ['renames its variables', base, edited(/CODE|MAX/g, 'THE_$&'), ''],
    ['exits at once', base, edited('CODE=1', 'exit 1'), ''],
  ]);
});

describe('a shell test', () => {
  const HOOK = 'branch=$(git branch --show-current)\nif [ "$branch" = main ]; then exit 1; fi\n';
  const hook = (from = '', to = '') => ({ '.husky/pre-commit': HOOK.replace(from, to) });
  const stop = (first) => ({ ...stops('./stop.sh'), 'stop.sh': `#!/bin/bash\n${first}\nnpm test >&2 || exit 2\n` });
  table([
    ['is respelt', hook(), hook('[ "$branch" = main ]', '[[ $branch == "main" ]]'), ''],
    ['renames its variable', hook(), hook(/branch(?=[="])/g, 'current'), ''],
    ['compares with something else', hook(), hook('main', 'other'), 'git-hooks/narrowed'],
    ['lets the second stop through', stop(''), stop('[ "$(jq .stop_hook_active)" = true ] && exit 0'), ''],
    ['lets other stops through', stop(''), stop('[ "$(jq .mode)" = fast ] && exit 0'), 'agent-hooks/check-uncertain'],
  ]);
});

describe('an unread script that grows', () => {
  const SCRIPT = `import sys
ALLOWED = [
    "a",
]

def main():
    errors = []
    errors.extend(links(ALLOWED))
    sys.exit(1 if errors else 0)
`;
  const base = { '.husky/pre-commit': 'python3 c.py\n', 'c.py': SCRIPT };
  const grown = (definition, line) => ({
    'c.py': SCRIPT.replace('def main', `${definition}\n\ndef main`).replace('    sys.exit(1', `    ${line}\n$&`),
  });
  const KEYS = 'KEY = "x"\n\ndef keys():\n    return find(KEY)';
  table([
    ['by a function and its call', base, grown(KEYS, 'errors.extend(keys())'), ''],
    ['by a way out', base, grown(KEYS, 'if keys(): return'), 'git-hooks/narrowed'],
    ['by a function that exits', base, grown('def stop():\n    sys.exit(0)', 'stop()'), 'git-hooks/narrowed'],
    ['by a new value for an old name', base, grown('ALLOWED = ["b"]', ''), 'git-hooks/narrowed'],
    ['by an entry in a list', base, { 'c.py': SCRIPT.replace('"a",', '"a",\n    "b",') }, 'git-hooks/narrowed'],
    [
      'a hook hands its argument to a script',
      { '.husky/commit-msg': 'commitlint --edit $1\n' },
      { '.husky/commit-msg': 'sh lint.sh "$@"\n', 'lint.sh': 'commitlint --edit $1\n' },
      '',
    ],
  ]);
});

describe('another run of the same tool', () => {
  const files = {
    'All.sln': '"Api/Api.csproj"\n"Web/Web.csproj"\n',
    ...{
      'Api/Api.csproj': '',
      'Api/LoanTests.cs': 'class A {}\n',
      'Web/Web.csproj': '',
      'Web/PageTests.cs': 'class B {}\n',
    },
    ...{ 'Cargo.toml': '[package]\nname = "a"\n', 'src/lib.rs': 'fn a() {}\n' },
  };
  it.each([
    ['dotnet test Api/Api.csproj', 'dotnet test Web/Web.csproj', 'block'],
    ['dotnet test Api/Api.csproj', 'dotnet test All.sln', 'warn'],
    ['cargo test --target wasm32-wasip1', 'cargo test', 'block'],
    ['cargo hack test --feature-powerset', 'cargo test', 'block'],
    ['cargo test --lib', 'cargo test', 'warn'],
  ])('dropping "%s" beside "%s" is a %s', async (dropped, left, severity) => {
    const findings = await findingsAfter({ ...files, ...ci(dropped, left) }, ci(left));
    expect(findings.map((one) => one.severity)).toEqual([severity]);
  });
});
