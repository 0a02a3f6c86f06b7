import { expect, it } from 'vitest';
import { readScript } from '../../src/harness/scripts/index.ts';
import { readFrom } from '../support/memory.ts';

const read = (files) => readFrom(files, (tree) => readScript(tree, Object.keys(files)[0]));
const codesOf = async (files) => (await read(files)).exits.map(({ code }) => code ?? 'computed');

it.each([
  ['a.py', 'import os, sys\nif os.path.getsize("a") > 9:\n    sys.exit(1)', [1]],
  ['a.py', 'import os\nif os.path.getsize("a") > 9:\n    print("large")', []],
  ['a.py', 'import sys\ndef main():\n    return 3 if input() else 0\nsys.exit(main())', [3]],
  ['a.py', 'import sys\ndef main():\n    sys.exit(1)', []],
  ['a.py', 'from sys import exit as stop\nstop("Too large")', [1]],
  ['a.py', 'assert input() == "ok"', [1]],
  ['a.py', 'try:\n    raise ValueError()\nexcept ValueError:\n    pass', []],
  ['a.py', 'import subprocess, sys\nsys.exit(subprocess.run(["ruff"]).returncode)', ['computed']],
  ['a.py', 'import sys\nseen = set()\nfor n in input():\n    if n in seen: sys.exit(1)\n    seen.add(n)', [1]],
  ['a.py', 'import sys\nbad = False\ndef check():\n    global bad\n    bad = True\ncheck()\nif bad: sys.exit(1)', [1]],
  ['a.js', 'if (process.argv[2]) throw new Error("no")', [1]],
  ['a.js', 'process.exit(0); process.exit(1)', []],
  ['a.js', 'if (false && process.argv[2]) process.exit(1)', []],
  ['a.js', 'let n = 0; for (const f of process.argv) if (f.length > 9) n++; process.exitCode = n > 0 ? 1 : 0', [1]],
  ['a.js', 'const errors = []; require("x").collect(errors); if (errors.length) process.exit(1)', [1]],
  ['a.ts', 'async function main(): Promise<void> {}\nmain().catch(() => process.exit(4))', [4]],
])('%s: %s', async (path, text, codes) => {
  expect(await codesOf({ [path]: text })).toEqual(codes);
});

it('follows a pattern through the files that a script loads', async () => {
  const { files, exits } = await read({
    'tools/a.mjs': 'import { isBad } from "./b.mjs";\nif (isBad(process.argv[2])) process.exit(2);',
    'tools/b.mjs': 'import words from "./c.json";\nexport const isBad = (text) => words.some((w) => text.includes(w));',
    'tools/c.json': ['sudo', 'drop table'],
  });
  expect(files).toEqual(['tools/a.mjs', 'tools/b.mjs', 'tools/c.json']);
  expect(exits[0].ways.flat(2)).toMatchObject([{ text: 'sudo', path: 'tools/c.json' }, { text: 'drop table' }]);
});

it('finds an exit behind a helper that is too large to follow', async () => {
  const calls = Array.from({ length: 12 }, (_, n) => `function f${n}() { ${`f${n + 1}();`.repeat(9)} }`).join('\n');
  const files = {
    'a.cjs': 'if (require("./b.cjs").f0()) process.exit(2)',
    'b.cjs': `${calls}\nmodule.exports = { f0 };`,
  };
  expect(await read(files)).toMatchObject({ isPartial: true, exits: [{ code: 2 }] });
});

it.each([
  ['a.js', "if (a) { f('x') }", '// Why\nif (a) {\n  f("x");\n}\n', "if (a) { f('y') }"],
  ['a.py', "if a: f('x')", '# Why\nif a:\n    f("x")\n', "if a: f('y')"],
  ['a.rb', 'exit 1 if a', '# Why\nexit 1  if a\n', 'exit 0 if a'],
])('gives %s a fingerprint that only its code changes', async (path, ...texts) => {
  const [first, restyled, edited] = await Promise.all(
    texts.map(async (text) => (await read({ [path]: text })).fingerprint),
  );
  expect(restyled).toBe(first);
  expect(edited).not.toBe(first);
});

it.each([
  ['a.rb', 'exit 1'],
  ['a.js', 'if (a process.exit(1)'],
  ['a.js', `process.exit(1);${' '.repeat(300_000)}`],
  ['a.js', `x = ${'['.repeat(5000)}${']'.repeat(5000)}`],
])('leaves %s unread (%#)', async (path, text) => {
  expect(await read({ [path]: text })).toMatchObject({ isRead: false, exits: [] });
});
