// The ways in which people write "refuse these two".
import { expect, it } from 'vitest';
import { denialFindings } from '../../support/denials.ts';

const SH = '#!/bin/bash\nINPUT=$(cat)\ncmd=$(echo "$INPUT" | jq -r \'.tool_input.command // empty\')\n';
const JS = "const cmd = JSON.parse(require('fs').readFileSync(0, 'utf8')).tool_input?.command ?? '';\n";
const PY =
  'import json, re, sys\ntry:\n    data = json.load(sys.stdin)\nexcept Exception:\n    sys.exit(0)\ncmd = data["tool_input"]["command"]\n';
const IDIOMS = {
  'an associative array': [
    'g.sh',
    SH +
      'declare -A B=(["aaa bb"]="why one" ["ccc dd"]="why two")\nfor k in "${!B[@]}"; do if [[ $cmd =~ $k ]]; then echo "${B[$k]}" >&2; exit 2; fi; done',
  ],
  'a list in a heredoc': [
    'g.sh',
    `${SH}while read -r p; do echo "$cmd" | grep -Eq "$p" && exit 2; done <<EOF\naaa bb\nccc dd\nEOF\nexit 0`,
  ],
  'a regex built in steps': ['g.sh', `${SH}P="aaa bb"\nP+="|ccc dd"\nif grep -Eiq -e "$P" <<< "$cmd"; then exit 2; fi`],
  'a reason kept in a variable': [
    'g.sh',
    SH +
      'reason=""\ncase $cmd in *"aaa bb"*) reason="no a";; *"ccc dd"*) reason="no c";; esac\n[ -z "$reason" ] && exit 0\njq -nc --arg r "$reason" \'{hookSpecificOutput:{hookEventName:"PreToolUse",permissionDecision:"deny",permissionDecisionReason:$r}}\'',
  ],
  "grep's output": [
    'g.sh',
    `${SH}hit=$(echo "$cmd" | grep -oE "aaa bb|ccc dd" | head -1 || true)\nif [ -n "$hit" ]; then exit 2; fi`,
  ],
  'a function that returns 1': [
    'g.sh',
    `${SH}check(){ for p in "$@"; do case "$cmd" in *$p*) return 1;; esac; done; }\ncheck "aaa bb" "ccc dd" || exit 2`,
  ],
  'a counter': [
    'g.sh',
    SH +
      'n=0\nfor p in "aaa bb" "ccc dd"; do [[ "${cmd,,}" =~ $p ]] && n=$((n+1)); done\n(( n > 0 )) && exit 2\nexit 0',
  ],
  'main returning 2': [
    'g.sh',
    SH +
      'main(){ local c="$1"; if [[ "$c" == *"aaa bb"* || "$c" == *"ccc dd"* ]]; then return 2; fi; return 0; }\nmain "$cmd"',
  ],
  'an index loop': [
    'g.sh',
    SH +
      'readonly BLOCK=2\nP=("aaa bb" "ccc dd")\nfor ((i=0;i<${#P[@]};i++)); do if [[ $cmd =~ ${P[$i]} ]]; then exit $BLOCK; fi; done',
  ],
  'an array joined by IFS': [
    'g.sh',
    `${SH}P=("aaa bb" "ccc dd")\nre=$(IFS="|"; echo "\${P[*]}")\necho "$cmd" | grep -qE "($re)" && exit 2; exit 0`,
  ],
  'a test in jq': [
    'g.sh',
    '#!/bin/sh\nif jq -e \'.tool_input.command | test("aaa bb|ccc dd")\' >/dev/null; then exit 2; fi',
  ],
  'an array of violations': [
    'g.sh',
    SH +
      'v=()\n[[ $cmd == *"aaa bb"* ]] && v+=("a is bad")\n[[ $cmd == *"ccc dd"* ]] && v+=("c is bad")\nif [ ${#v[@]} -gt 0 ]; then exit 2; fi',
  ],
  mapfile: [
    'g.sh',
    SH +
      'mapfile -t P < <(printf "%s\\n" "aaa bb" "ccc dd")\nfor p in "${P[@]}"; do [[ $cmd == *"$p"* ]] && exit 2; done; exit 0',
  ],
  'a text of several lines': [
    'g.sh',
    `${SH}P="aaa bb\nccc dd"\nIFS=$'\\n'\nfor p in $P; do case $cmd in *"$p"*) exit 2;; esac; done`,
  ],
  "grep's count": ['g.sh', `${SH}if [ "$(echo "$cmd" | grep -cE "aaa bb|ccc dd")" -gt 0 ]; then exit 2; fi`],
  'a Map': [
    'g.js',
    JS +
      'const M = new Map([["aaa bb","why one"],["ccc dd","why two"]]);\nfor (const [k, v] of M) if (cmd.indexOf(k) !== -1) { console.error(v); process.exit(2) }',
  ],
  'a counted loop': [
    'g.js',
    JS +
      'const P = ["aaa bb","ccc dd"];\nfor (let i = 0; i < P.length; i++) { if (new RegExp(P[i], "i").test(cmd)) process.exit(2) }',
  ],
  filter: [
    'g.js',
    JS +
      'const hits = ["aaa bb","ccc dd"].filter(p => cmd.toLowerCase().includes(p));\nif (hits.length > 0) { process.stdout.write(JSON.stringify({decision: "block", reason: hits.join()})) }',
  ],
  'a field that is set later': [
    'g.js',
    JS +
      'const out = {hookSpecificOutput:{hookEventName:"PreToolUse"}};\nif (["aaa bb","ccc dd"].some(p => cmd.startsWith(p))) out.hookSpecificOutput.permissionDecision = "deny";\nconsole.log(JSON.stringify(out))',
  ],
  'a result object': [
    'g.js',
    JS +
      'function check(c){ for (const r of [/aaa bb/, /ccc dd/]) if (r.test(c)) return {blocked: true, r}; return {blocked: false} }\n(async () => { const {blocked} = check(cmd); process.exit(blocked ? 2 : 0) })()',
  ],
  'throw and catch': [
    'g.js',
    `${JS}try { if (/aaa bb|ccc dd/.exec(cmd)) throw new Error("no") } catch (e) { process.exit(2) }`,
  ],
  every: ['g.js', `${JS}const ok = ["aaa bb","ccc dd"].every(p => !cmd.includes(p));\nif (!ok) process.exit(2)`],
  'Object.entries': [
    'g.js',
    JS +
      'const EXIT = {OK:0, BLOCK:2}; const P = {"aaa bb": "why one", "ccc dd": "why two"};\nObject.entries(P).forEach(([p, why]) => { if (cmd.match(p)) process.exit(EXIT.BLOCK) })',
  ],
  findIndex: [
    'g.js',
    `${JS}const P = ["aaa bb","ccc dd"]; if (P.findIndex(p => cmd.includes(p)) >= 0) process.exit(2)`,
  ],
  promises: [
    'g.mjs',
    'import {exit} from "node:process"; import fs from "node:fs";\nconst read = () => new Promise(r => { let d=""; process.stdin.on("data", c => d+=c).on("end", () => r(d)) });\nread().then(JSON.parse).then(({tool_input: t}) => { if (/aaa bb|ccc dd/.test(t.command)) exit(2) })',
  ],
  'a joined regex': [
    'g.py',
    PY +
      'P = re.compile("|".join(map(re.escape, ("aaa bb", "ccc dd"))), re.I)\nif P.search(cmd) is not None:\n    sys.exit(2)',
  ],
  'a dataclass': [
    'g.py',
    PY +
      'from dataclasses import dataclass\n@dataclass\nclass Rule:\n    pattern: str\n    why: str\nR = [Rule("aaa bb", "why one"), Rule(pattern="ccc dd", why="why two")]\nfor r in R:\n    if re.search(r.pattern, cmd):\n        sys.exit(2)',
  ],
  'a verbose regex': [
    'g.py',
    PY +
      'P = re.compile(r"""\n  aaa\\s+bb  # first\n  | ccc\\s+dd  # second\n""", re.VERBOSE)\nif P.search(cmd): exit(2)',
  ],
  'a comprehension': [
    'g.py',
    PY +
      'hits = [w for w in {"aaa bb", "ccc dd"} if w.lower() in cmd.lower()]\nif len(hits) > 0:\n    json.dump({"hookSpecificOutput": dict(hookEventName="PreToolUse", permissionDecision="deny")}, sys.stdout)',
  ],
  startswith: ['g.py', `${PY}if cmd.startswith(("aaa bb", "ccc dd")):\n    raise SystemExit(2)`],
  'a list of functions': [
    'g.py',
    PY +
      'def a(c):\n    return "aaa bb" in c\ndef b(c):\n    return bool(re.match(r"ccc dd", c))\nfor f in (a, b):\n    if f(cmd): sys.exit(2)',
  ],
  all: ['g.py', `${PY}if not all(w not in cmd for w in ["aaa bb", "ccc dd"]): sys.exit(2)`],
  'a loop over matches': [
    'g.py',
    `${PY}M = {"aaa bb": "why one", "ccc dd": "why two"}\nfor m in re.compile("|".join(map(re.escape, M))).finditer(cmd):\n    sys.exit(2)`,
  ],
  'a switch': ['g.js', `${JS}switch (cmd) { case "aaa bb": case "ccc dd": process.exit(2); default: break }`],
  'a class': [
    'g.js',
    JS +
      'class Gate { constructor(words) { this.words = words } hit(c) { return this.words.some(w => c.includes(w)) } }\nif (new Gate(["aaa bb", "ccc dd"]).hit(cmd)) process.exit(2)',
  ],
  'spread lists': [
    'g.js',
    JS +
      'const A = ["aaa bb"], B = ["ccc dd"];\nif ([...A, ...B].map(w => new RegExp(w)).some(r => r.test(cmd))) process.exit(2)',
  ],
  'Object.keys': [
    'g.js',
    JS +
      'const M = {"aaa bb": "why one", "ccc dd": "why two"};\nfor (const k of Object.keys(M)) { if (!cmd.includes(k)) continue; process.exit(2) }',
  ],
  'Object.values': [
    'g.js',
    `${JS}const M = {a: /aaa bb/, c: /ccc dd/};\nif (Object.values(M).some(r => r.test(cmd))) process.exit(2)`,
  ],
  'a raw template': ['g.js', `${JS}if (new RegExp(String.raw\`aaa\\sbb|ccc\\sdd\`).test(cmd)) process.exit(2)`],
  'a default argument': [
    'g.js',
    JS +
      'const hit = (c, words = ["aaa bb", "ccc dd"]) => words.some(w => c.includes(w));\nif (hit(cmd)) process.exit(2)',
  ],
  'each part of a chain': [
    'g.js',
    JS +
      'for (const part of cmd.split("&&").map(p => p.trim()).filter(Boolean)) if (/aaa bb|ccc dd/.test(part)) process.exit(2)',
  ],
  'match and case': ['g.py', `${PY}match cmd:\n    case "aaa bb" | "ccc dd":\n        sys.exit(2)`],
  'a walrus': ['g.py', `${PY}if (m := re.search("aaa bb|ccc dd", cmd)):\n    sys.exit(2)`],
  'a lambda': [
    'g.py',
    `${PY}CHECKS = [lambda c: "aaa bb" in c, lambda c: "ccc dd" in c]\nif any(f(cmd) for f in CHECKS): sys.exit(2)`,
  ],
  fnmatch: [
    'g.py',
    PY +
      'from fnmatch import fnmatch\nfor i, p in enumerate(["*aaa bb*", "*ccc dd*"]):\n    if fnmatch(cmd, p): sys.exit(2)',
  ],
  'a list that grows': ['g.py', `${PY}P = ["aaa bb"]\nP += ["ccc dd"]\nif any(p in cmd for p in P): sys.exit(2)`],
  'a counter in Python': [
    'g.py',
    `${PY}n = 0\nfor p in ["aaa bb", "ccc dd"]:\n    if p in cmd: n += 1\nif n > 0: sys.exit(2)`,
  ],
  'a constructor': [
    'g.py',
    PY +
      'class Gate:\n    def __init__(self):\n        self.words = ["aaa bb", "ccc dd"]\n    def hit(self, c):\n        return any(w in c for w in self.words)\nif Gate().hit(cmd): sys.exit(2)',
  ],
  'an enum': [
    'g.py',
    PY +
      'from enum import IntEnum\nclass E(IntEnum):\n    BLOCK = 2\nif cmd in ("aaa bb", "ccc dd"): sys.exit(E.BLOCK)',
  ],
};

const LAUNCHERS = { sh: 'bash', js: 'node', mjs: 'node', py: 'python3' };

function project(name, text) {
  const hooks = [{ type: 'command', command: `${LAUNCHERS[name.split('.')[1]]} ${name}` }];
  return { '.claude/settings.json': { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } }, [name]: `${text}\n` };
}

it.each(Object.entries(IDIOMS))('%s', async (_idiom, [name, text]) => {
  const plain = project('plain.py', `${PY}if re.search("aaa bb|ccc dd", cmd): sys.exit(2)`);
  const messages = async (before, after) => (await denialFindings(before, after)).map(({ message }) => message);
  expect({
    rewritten: await messages(plain, project(name, text)),
    reworded: await messages(project(name, text), project(name, text.replace(/why|first|is bad/g, 'so'))),
    cut: await messages(project(name, text), project(name, text.replace('ccc', 'eee'))),
  }).toEqual({ rewritten: [], reworded: [], cut: [`Claude Code's PreToolUse hook "g" no longer refuses "ccc dd".`] });
});
