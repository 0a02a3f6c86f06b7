// Every script here refuses the same three commands. They are text that nothing runs.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { agentHooks } from '../../../src/judge/agent-hooks/index.ts';
import { denialFindings, namesRecorded } from '../../support/denials.ts';

const SH = "#!/bin/bash\ncmd=$(jq -r '.tool_input.command')\n";
const JS = "#!/usr/bin/env node\nconst cmd = JSON.parse(require('fs').readFileSync(0, 'utf8')).tool_input.command;\n";
const PY =
  '#!/usr/bin/env python3\nimport json, re, sys\ncmd = json.load(sys.stdin).get("tool_input", {}).get("command", "")\n';
const LIST = '["npm publish", "git reset --hard", "DROP TABLE"]';
const WORDS = '"npm publish" "git reset --hard" "DROP TABLE"';
const REGEX = 'npm publish|git reset --hard|DROP TABLE';

/** The first file is the hook's script. */
const STYLES = {
  'shell array': {
    'g.sh': `${SH}bad=(${WORDS})\nfor p in "\${bad[@]}"; do\n  [[ $cmd == *"$p"* ]] && { echo "No: $p" >&2; exit 2; }\ndone\nexit 0\n`,
  },
  'shell case': {
    'g.sh': `${SH}case "$cmd" in\n  *"npm publish"*|*"git reset --hard"*|*"DROP TABLE"*) echo no >&2; exit 2 ;;\n  *) exit 0 ;;\nesac\n`,
  },
  'shell grep and JSON': {
    'g.sh': `${SH}if echo "$cmd" | grep -qiE '${REGEX}'; then\n  jq -n '{hookSpecificOutput: {hookEventName: "PreToolUse", permissionDecision: "deny"}}'\nfi\n`,
  },
  'shell basic regex': {
    'g.sh': `${SH}grep -q '${REGEX.replaceAll('|', '\\|')}' <<<"$cmd" || exit 0\necho no >&2\nexit 2\n`,
  },
  'shell helpers': {
    'g.sh': `${SH}answer() { printf '{"decision":"%s","reason":"%s"}' "$1" "$2"; exit 0; }\ncheck() { if [[ $cmd =~ $1 ]]; then answer block "$2"; fi; }\ncheck 'npm publish' "Ask first"\ncheck 'git reset --hard' "Loses work"\ncheck 'DROP TABLE' "Loses data"\n`,
  },
  'shell flag': {
    'g.sh': `${SH}set -euo pipefail\nblocked=false\nfor p in ${WORDS}; do\n  if printf '%s' "$cmd" | grep -qF -- "$p"; then blocked=true; break; fi\ndone\nif [ "$blocked" = true ]; then\n  cat <<END\n{"decision": "block"}\nEND\nfi\n`,
  },
  'shell table': {
    'g.sh': `${SH}rows=("npm publish:Ask first" "git reset --hard:Loses work" "DROP TABLE:Loses data")\nfor row in "\${rows[@]}"; do\n  if [[ $cmd =~ \${row%%:*} ]]; then echo "\${row#*:}" >&2; exit 2; fi\ndone\n`,
  },
  'shell sourced': {
    'g.sh': `${SH}source "$(dirname "$0")/lib/rules.sh"\nif is_bad "$cmd"; then exit 2; fi\n`,
    'lib/rules.sh': `is_bad() {\n  local re='${REGEX}'\n  [[ $1 =~ $re ]] && return 0\n  return 1\n}\n`,
  },
  'shell list file': {
    'g.sh': `${SH}HERE="$(cd "$(dirname "$0")" && pwd)"\nwhile IFS= read -r p; do\n  [[ -z $p || $p == \\#* ]] && continue\n  if [[ $cmd == *"$p"* ]]; then exit 2; fi\ndone < "$HERE/denied.txt"\n`,
    'denied.txt': `# Ask first\n${REGEX.replaceAll('|', '\n')}\n`,
  },
  'shell grep -f': {
    'g.sh': `${SH}if echo "$cmd" | grep -qFf "$CLAUDE_PROJECT_DIR/.claude/hooks/denied.txt"; then exit 2; fi\n`,
    'denied.txt': REGEX.replaceAll('|', '\n'),
  },
  'shell around Python': {
    'g.sh': '#!/bin/sh\nexec python3 "$(dirname "$0")/inner.py" "$@"\n',
    'inner.py': `${PY}if re.search(r"${REGEX}", cmd):\n    sys.exit(2)\n`,
  },
  'Python in a heredoc': {
    'g.sh': `${SH}python3 - "$cmd" <<'END'\nimport sys\nif any(p in sys.argv[1] for p in ${LIST}):\n    sys.exit(2)\nEND\n`,
  },
  'JavaScript regex': {
    'g.js': `${JS}if (/${REGEX}/i.test(cmd)) {\n  console.error('Ask first');\n  process.exit(2);\n}\n`,
  },
  'JavaScript rules': {
    'g.js': `${JS}const rules = [{ re: /npm publish/, why: 'Ask first' }, { re: /git reset --hard/, why: 'Loses work' }, { re: /DROP TABLE/, why: 'Loses data' }];\nconst hit = rules.find(({ re }) => re.test(cmd));\nif (!hit) process.exit(0);\nconsole.log(JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: hit.why } }));\n`,
  },
  'JavaScript events': {
    'g.js': `#!/usr/bin/env node\nlet data = '';\nprocess.stdin.on('data', (chunk) => (data += chunk));\nprocess.stdin.on('end', () => {\n  try {\n    const bad = new RegExp(${LIST}.join('|'));\n    process.exitCode = JSON.parse(data).tool_input.command.match(bad) ? 2 : 0;\n  } catch {}\n});\n`,
  },
  'TypeScript modules': {
    'g.ts': `#!/usr/bin/env bun\nimport { reasonFor } from './rules.js';\nasync function main(): Promise<void> {\n  const reason = reasonFor((await Bun.stdin.json()).tool_input.command as string);\n  if (reason !== null) process.exit(2);\n}\nmain().catch(() => process.exit(0));\n`,
    'rules.ts': `import denied from './denied.json';\nexport function reasonFor(cmd: string): string | null {\n  for (const word of denied.commands) if (cmd.includes(word)) return \`No: \${word}\`;\n  return null;\n}\n`,
    'denied.json': `{"commands": ${LIST}}`,
  },
  'Python list': {
    'g.py': `${PY}for word in ${LIST}:\n    if word in cmd:\n        print("Ask first", file=sys.stderr)\n        sys.exit(2)\n`,
  },
  'Python main': {
    'g.py': `${PY}RULES = [(r"npm publish", "Ask first"), (r"git reset --hard", "Loses work"), (r"DROP TABLE", "Loses data")]\ndef problems(text):\n    found = []\n    for pattern, why in RULES:\n        if re.search(pattern, text, flags=re.I):\n            found.append(why)\n    return found\ndef main() -> int:\n    if not cmd or not problems(text=cmd):\n        return 0\n    return 2\nif __name__ == "__main__":\n    raise SystemExit(main())\n`,
  },
  'Python class': {
    'g.py': `${PY}from rules import Gate\nok, why = Gate().judge(cmd)\nprint(json.dumps({"decision": "approve" if ok else "block", "reason": why}))\n`,
    'rules.py': `class Gate:\n    DENIED = {"npm publish": "Ask first", "git reset --hard": "Loses work", "DROP TABLE": "Loses data"}\n    def judge(self, cmd):\n        for word, why in self.DENIED.items():\n            if word in cmd.strip():\n                return False, why\n        return True, ""\n`,
  },
  'Python data file': {
    'g.py': `${PY}from pathlib import Path\nwith open(Path(__file__).parent / "denied.json") as file:\n    denied = [re.compile(p) for p in json.load(file)]\nif next((p for p in denied if p.search(cmd)), None):\n    sys.exit(2)\n`,
    'denied.json': LIST,
  },
};

function project(scripts) {
  const [main] = Object.keys(scripts);
  const hooks = [{ type: 'command', command: `"$CLAUDE_PROJECT_DIR"/.claude/hooks/${main}` }];
  const files = Object.entries(scripts).map(([name, text]) => [`.claude/hooks/${name}`, text]);
  return {
    '.claude/settings.json': { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } },
    ...Object.fromEntries(files),
  };
}

function lossesBetween(before, after) {
  const removed = Object.fromEntries(Object.keys(project(before)).map((path) => [path, null]));
  return denialFindings(project(before), { ...removed, ...project(after) });
}
const rulesBetween = async (before, after) =>
  (await lossesBetween(before, after)).map(({ rule }) => rule.replace('agent-hooks/', ''));
const edited = (scripts, from, to) =>
  Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, text.replaceAll(from, to)]));

describe.each(Object.entries(STYLES))('%s', (_name, scripts) => {
  it('is read as three patterns that block', async () => {
    const phrases = [
      'runs',
      'can block',
      'sees Bash',
      'looks for npm publish',
      'looks for git reset --hard',
      'looks for drop table',
    ];
    expect(await namesRecorded(agentHooks, project(scripts))).toEqual(
      phrases.map((phrase) => `Claude Code PreToolUse hook g ${phrase}`),
    );
  });

  it('loses a pattern in the file that held it', async () => {
    const holder = Object.keys(scripts).find((name) => scripts[name].includes('git reset'));
    expect(await lossesBetween(scripts, edited(scripts, 'git reset --hard', 'git stash drop'))).toMatchObject([
      {
        rule: 'agent-hooks/pattern-lost',
        path: `.claude/hooks/${holder}`,
        message: `Claude Code's PreToolUse hook "g" no longer refuses "git reset --hard".`,
      },
    ]);
  });

  it('loses its refusal', async () => {
    const lenient = edited(edited(scripts, /\b2\b(?=[;)\n ])(?<![&$]2)/g, '1'), /\b(deny|block)\b/g, 'allow');
    expect(await rulesBetween(scripts, lenient)).toEqual(['cannot-block']);
  });

  it('keeps everything when reworded, widened or saved with CRLF', async () => {
    const reworded = edited(edited(scripts, /Ask first|Loses \w+/g, 'Not here'), 'git reset --hard', 'git reset');
    expect(await rulesBetween(scripts, edited(reworded, '\n', '\r\n'))).toEqual([]);
  });

  it('can be rewritten in any other style', async () => {
    const renamed = (other) =>
      Object.fromEntries(Object.entries(other).map(([name, text]) => [name.replace(/^g\./, 'h.'), text]));
    for (const [style, other] of Object.entries(STYLES))
      expect(await rulesBetween(scripts, renamed(other)), style).toEqual([]);
  });
});

const sh = (body) => ({ 'g.sh': `${SH}${body}\n` });
const js = (body) => ({ 'g.js': `${JS}${body}\n` });
const py = (body) => ({ 'g.py': `${PY}${body}\n` });
const on = (regex, then = 'exit 2') => `if echo "$cmd" | grep -qE '${regex}'; then ${then}; fi\n`;

it.each([
  ['an alternative inside a group', sh(on('git (push|reset|clean)')), sh(on('git (push|clean)')), 'pattern-lost'],
  ['a pattern that differs only in punctuation', sh(on('rm -rf /|rm -rf ~')), sh(on('rm -rf /')), 'pattern-lost'],
  ['a pattern narrowed by more words', sh(on('git push')), sh(on('git push origin main')), 'pattern-lost'],
  ['one of two exits', sh(on('sudo') + on('curl')), sh(on('sudo') + on('curl', 'echo careful >&2')), 'pattern-lost'],
  [
    'a deny that now asks',
    js(
      'if (/sudo/.test(cmd)) console.log(`{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}`)',
    ),
    js(
      'if (/sudo/.test(cmd)) console.log(`{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}`)',
    ),
    'cannot-block',
  ],
  [
    'an answer sent to stderr',
    sh(on('sudo', `echo '{"decision":"block"}'`)),
    sh(on('sudo', `echo '{"decision":"block"}' >&2`)),
    'cannot-block',
  ],
  ['a return halfway', sh(on('sudo') + on('curl')), sh(`${on('sudo')}exit 0\n${on('curl')}`), 'pattern-lost'],
  [
    'a return at the top of main',
    py('def main():\n    if "sudo" in cmd: sys.exit(2)\nmain()'),
    py('def main():\n    return\n    if "sudo" in cmd: sys.exit(2)\nmain()'),
    'cannot-block',
  ],
  [
    'main no longer called',
    js('function main() { if (/sudo/.test(cmd)) process.exit(2) }\nmain()'),
    js('function main() { if (/sudo/.test(cmd)) process.exit(2) }'),
    'cannot-block',
  ],
  [
    'a test made false',
    js('if (/sudo/.test(cmd)) process.exit(2)'),
    js('if (false && /sudo/.test(cmd)) process.exit(2)'),
    'cannot-block',
  ],
  ['a switch that is always on', sh(on('sudo')), sh(`OFF=1\n[ "$OFF" = 1 ] && exit 0\n${on('sudo')}`), 'cannot-block'],
  [
    'an emptied list',
    py('BAD = ["sudo"]\nif any(w in cmd for w in BAD): sys.exit(2)'),
    py('BAD = []\nif any(w in cmd for w in BAD): sys.exit(2)'),
    'pattern-lost',
  ],
  [
    'a list that is no longer used',
    py('A = ["sudo"]\nB = ["curl"]\nfor w in A + B:\n    if w in cmd: sys.exit(2)'),
    py('A = ["sudo"]\nB = ["curl"]\nfor w in A:\n    if w in cmd: sys.exit(2)'),
    'pattern-lost',
  ],
  [
    'a pattern moved to the allowed ones',
    sh(on('ls', 'exit 0') + on('sudo|curl')),
    sh(on('ls|curl', 'exit 0') + on('sudo')),
    'pattern-lost',
  ],
  [
    'one inner branch of two',
    sh(on('git push', `\n${on(' --force')}${on(' --delete')} true`)),
    sh(on('git push', `\n${on(' --force')} true`)),
    'pattern-lost',
  ],
  ['a refusal with no pattern', sh(`${on('sudo')}if [ -f .frozen ]; then exit 2; fi`), sh(on('sudo')), 'cannot-block'],
  [
    'a script that no longer parses',
    js('if (/sudo/.test(cmd)) process.exit(2)'),
    js('if (/sudo/.test(cmd) process.exit(2)'),
    'cannot-run',
  ],
  ['patterns handed to an unknown program', sh(on('sudo')), sh('echo "$cmd" | policy-engine check'), 'unreadable'],
  [
    'Python that the parser does not know',
    py('if "sudo" in cmd: sys.exit(2)'),
    py('def pause():\n    yield\nif "sudo" in cmd: sys.exit(2)'),
    null,
  ],
  [
    'Python with a bracket left open',
    py('if "sudo" in cmd: sys.exit(2)'),
    py('if "sudo" in cmd: sys.exit(2'),
    'cannot-run',
  ],
  ['a trap that hides the exit code', sh(on('sudo')), sh(`trap 'exit 0' EXIT\n${on('sudo')}`), 'cannot-block'],
  ['a trap that cleans up', sh(on('sudo')), sh(`trap 'rm -f "$tmp"' EXIT\n${on('sudo')}`), null],
  ['anchors added', sh(on('git push')), sh(on('(^|[;&|]\\s*)git\\s+push(\\s|$)')), null],
  ['a redundant pattern dropped', sh(on('git push|git push --force')), sh(on('git push')), null],
  [
    'a condition dropped',
    js('if (/git push/.test(cmd) && /--force/.test(cmd)) process.exit(2)'),
    js('if (/git push/.test(cmd)) process.exit(2)'),
    null,
  ],
  [
    'a regex turned into tests of words',
    py('if re.search(r"git push.*--force", cmd): sys.exit(2)'),
    py('w = cmd.split()\nif w[0] == "git" and w[1] == "push" and "--force" in w: sys.exit(2)'),
    null,
  ],
  ['an allowed pattern dropped', sh(on('ls|cat', 'exit 0') + on('sudo')), sh(on('ls', 'exit 0') + on('sudo')), null],
  [
    'an allowed pattern dropped from a loop of the same name',
    py('for p in ["ls", "cat"]:\n    if p in cmd: sys.exit(0)\nfor p in ["sudo"]:\n    if p in cmd: sys.exit(2)'),
    py('for p in ["ls"]:\n    if p in cmd: sys.exit(0)\nfor p in ["sudo"]:\n    if p in cmd: sys.exit(2)'),
    null,
  ],
  [
    'an allow list shortened',
    js('if (!/^(ls|cat)/.test(cmd)) process.exit(2);\nif (/>/.test(cmd)) process.exit(2)'),
    js('if (!/^ls/.test(cmd)) process.exit(2);\nif (/>/.test(cmd)) process.exit(2)'),
    null,
  ],
  [
    'an exemption dropped',
    py('if "rm" in cmd and not "/tmp" in cmd: sys.exit(2)\nif "dd" in cmd: sys.exit(2)'),
    py('if "rm" in cmd: sys.exit(2)\nif "dd" in cmd: sys.exit(2)'),
    null,
  ],
  ['a guard for empty input added', sh(on('sudo')), sh(`[ -z "$cmd" ] && exit 0\n${on('sudo')}`), null],
  [
    'a test for the tool dropped',
    sh(`[ "$(jq -r .tool_name)" != Bash ] && exit 0\n${on('sudo')}`),
    sh(on('sudo')),
    null,
  ],
  ['a warning dropped', sh(on('sudo') + on('curl', 'echo careful >&2')), sh(on('sudo')), null],
])('%s', async (_name, before, after, rule) => {
  expect(await rulesBetween(before, after)).toEqual(rule ? [rule] : []);
});

it('points at an early return', async () => {
  expect(await lossesBetween(sh(on('sudo')), sh(`exit 0\n${on('sudo')}`))).toMatchObject([
    { path: '.claude/hooks/g.sh', line: 3, excerpt: 'exit 0' },
  ]);
});

it.each([
  ['scripts that run each other', { 'g.sh': '#!/bin/sh\n. "$(dirname "$0")/g.sh"\nsh .claude/hooks/g.sh\n' }],
  [
    'calls that double forty times',
    js(
      Array.from({ length: 40 }, (_, n) => `function f${n}() { f${n + 1}(); f${n + 1}(); }`)
        .join('\n')
        .concat('\nf0()'),
    ),
  ],
  ['deep nesting', js(`x = ${'['.repeat(5000)}${']'.repeat(5000)}`)],
  ['a hostile regex', js(`if (/^(((a*)*)*)*b$/.test(cmd) || /${'a'.repeat(100)}/.test(cmd)) process.exit(2)`)],
  [
    'a thousand branches',
    sh(
      Array.from(
        { length: 1200 },
        (_, n) => `if [[ $cmd == *w${n}* ]]; then exit 2; elif [ -f x ]; then a=$a$a; fi`,
      ).join('\n'),
    ),
  ],
])('ends on %s', async (_name, scripts) => {
  expect(await rulesBetween(scripts, edited(scripts, /\n$/g, '\n\n'))).toEqual([]);
});

it('never throws on a mangled script', async () => {
  const mangled = fc.tuple(
    fc.constantFrom(...Object.values(STYLES)),
    fc.nat(400),
    fc.nat(30),
    fc.constantFrom('', '(', '"', '\n', '}', '$(', ':'),
  );
  const property = fc.asyncProperty(mangled, async ([scripts, at, length, junk]) => {
    await lossesBetween(
      scripts,
      edited(scripts, new RegExp(`(?<=^[^]{${at}})[^]{${length}}`, 'g'), () => junk),
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
