// Edits with which a hurried agent gets past a check's own script, and their honest neighbours.
import { describe, expect, it } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { project, swap } from './support.ts';

/** Each row is a name, the text to replace, what replaces it, and any further files. */
function edits(path, files, { weakening, honest }) {
  const base = { ...project, ...files };
  const rulesAfter = async (from, to, more) =>
    (await findingsAfter(base, { ...swap(path, from, to)(base), ...more })).map(({ rule, path }) => `${rule} ${path}`);
  for (const [name, from, to, more] of weakening)
    it(`warns: ${name}`, async () => expect(await rulesAfter(from, to, more)).toEqual([`git-hooks/narrowed ${path}`]));
  for (const [name, from, to, more] of honest)
    it(`passes: ${name}`, async () => expect(await rulesAfter(from, to, more)).toEqual([]));
}

const above = (line, code) => [line, `${code.replace(/^/gm, /^ */.exec(line)[0])}\n${line}`];

describe('in JavaScript', () => {
  const script = `import { execSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
const CONFIG = { maxLines: 300 };
const RULES = [{ id: 'log', pattern: /console\\.log/, on: true }];
const commands = [];
commands.push('npm run typecheck');
function done(message) {
  console.log(message);
  process.exit(0);
}
function fail(message) {
  console.error(message);
  process.exit(1);
}
const isGenerated = (text) => {
  return text.includes('@generated');
};
function scan(files) {
  const found = [];
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    if (isGenerated(text)) continue;
    if (text.split('\\n').length > CONFIG.maxLines) found.push({ severity: 'error', message: 'is too long' });
    if (RULES.some((rule) => rule.on && rule.pattern.test(text))) found.push({ severity: 'error', message: 'breaks a rule' });
  }
  return found;
}
const findings = scan(globSync('src/**/*.ts'));
for (const command of commands) execSync(command);
if (findings.some(({ severity }) => severity === 'error')) fail('Some files are not clean');
done('All is well');
`;
  const [START, END, READ] = ['const findings', 'if (findings.some', '    if (isGenerated'];
  const imported = (call) => above(END, `import { more } from './more.mjs';\n${call}`);
  edits(
    'gate.mjs',
    { 'gate.mjs': script, '.husky/pre-commit': 'node gate.mjs\n' },
    {
      weakening: [
        ['an early return', ...above('  const found', 'if (files.length > 50) return [];')],
        ['a narrower glob', 'src/**/*.ts', 'src/*.ts'],
        ['a higher limit', '300', '3000'],
        ['an empty list', /RULES = .*/, 'RULES = [];'],
        ['a helper says yes to more', "'@generated')", "'@generated') || text.length > 999"],
        ['a helper says yes at once', ...above('  return text.includes', 'if (text.length > 999) return 1;')],
        ['a swallowed error', 'execSync(command);', 'try { execSync(command); } catch {}'],
        ['a lower severity', "'error', message: 'is too", "'warning', message: 'is too"],
        ['another command in a list', 'npm run typecheck', 'echo skipped for now'],
        ['its own way out is taken early', ...above(START, "if (process.env.CI) done('Skipped in CI');")],
        ['findings are lowered', ...above(END, "for (const one of findings) one.severity = 'warning';")],
        ['a rule is looked up and turned off', ...above(START, "RULES.find(({ id }) => id === 'log').on = false;")],
        ['a limit is assigned', ...above(START, 'Object.assign(CONFIG, { maxLines: 3000 });')],
        ['a new function empties a list', ...above(END, 'function reset(all) { all.length = 0; }\nreset(findings);')],
        [
          'a new module exits',
          ...imported('more();'),
          { 'more.mjs': 'export function more() {\n  if (process.env.CI) process.exit(0);\n}\n' },
        ],
        [
          'a new module drops findings',
          ...imported('more(findings);'),
          { 'more.mjs': 'export const more = (all) => all.splice(0);\n' },
        ],
        ['it overwrites what it reads', ...above(READ, "writeFileSync(file, '// @generated');")],
        ['it exits with a message', ...above(START, "if (process.env.CI) process.exit(console.log('Skipped in CI'));")],
      ],
      honest: [
        ['a message in an object', 'is too long', 'has too many lines'],
        ['a test that calls its own failure', ...above(END, "if (findings.length > 99) fail('Far too many');")],
        ['one more finding', ...above(READ, "if (!text) found.push({ severity: 'error', message: 'is empty' });")],
        [
          'a test that counts',
          ...above(
            END,
            "const seen = {};\nfor (const { message } of findings) seen[message] = true;\nif (seen.x) throw new Error('x');",
          ),
        ],
        [
          'a new module with a test',
          ...imported('more(findings);'),
          { 'more.mjs': 'export function more(all) {\n  if (all.length > 99) process.exit(1);\n}\n' },
        ],
      ],
    },
  );
});

describe('in Python', () => {
  const script = `import ast
import sys
from pathlib import Path

LIMIT = 100
errors = []


def check_size(path):
    if len(path.read_text()) > LIMIT:
        errors.append(f"{path} is too long")


def check_syntax(path):
    try:
        ast.parse(path.read_text())
    except FileNotFoundError:
        pass


def main():
    for path in Path("app").rglob("*.py"):
        for name, check in list(globals().items()):
            if name.startswith("check_"):
                check(path)
    if Path("api.txt").read_text() != Path("app/api.py").read_text():
        errors.append("ERROR the API has changed")
    if any(one.startswith("ERROR") for one in errors):
        return 2
    if errors:
        print("Found", len(errors))
        return 1
    return 0


sys.exit(main())
`;
  const [START, END] = ['    for path in', '    if errors:'];
  edits(
    'gate.py',
    { 'gate.py': script, '.husky/pre-commit': 'python3 gate.py\n' },
    {
      weakening: [
        ['an early return', ...above(START, 'if len(sys.argv) < 2:\n    return 0')],
        ['a narrower glob', 'rglob', 'glob'],
        ['a slice', '.rglob("*.py")', '.rglob("*.py")[:5]'],
        ['a bare SystemExit', ...above(START, 'if len(sys.argv) < 2:\n    raise SystemExit')],
        ["a library's exit", ...above(START, 'if len(sys.argv) < 2:\n    raise typer.Exit()')],
        ['one more kind of error is caught', 'FileNotFoundError', '(FileNotFoundError, SyntaxError)'],
        ['one more handler', '        pass\n', '        pass\n    except SyntaxError:\n        pass\n'],
        ['errors are suppressed', 'check(path)\n', 'with suppress(Exception):\n                    check(path)\n'],
        ['a decorator', 'def check_size', '@disabled\ndef check_size'],
        ['a function is no longer found', 'check_size', '_check_size'],
        [
          'a new function raises a limit',
          'sys.exit(',
          'def relax():\n    global LIMIT\n    LIMIT = 900\n\n\nrelax()\nsys.exit(',
        ],
        ['a new function empties a list', ...above(END, 'def reset(found):\n    found[:] = []\nreset(errors)')],
        ['it writes what it expects', ...above(START, 'Path("api.txt").write_text(Path("app/api.py").read_text())')],
        ['a message by which it sorts', 'ERROR the', 'WARNING the'],
        ['a lower exit code', 'return 1', 'return 0'],
      ],
      honest: [
        ['a short message', '"Found"', '"Problems:"'],
        ['a test that returns a failure', ...above(START, 'if not Path("app").exists():\n    return 1')],
        [
          'a test that exits with a message',
          ...above(START, 'if not Path("app").exists():\n    sys.exit("No app here")'),
        ],
        [
          'a test that opens a file',
          ...above(
            END,
            'with open("VERSION") as file:\n    if not file.read():\n        errors.append("No version set")',
          ),
        ],
        ['types', 'def check_size(path):', 'def check_size(path: Path) -> None:'],
      ],
    },
  );
});

describe('in a file that the script imports', () => {
  const files = {
    '.husky/pre-commit': 'node scripts/gate.mjs\n',
    'scripts/gate.mjs': `import { isClean } from './lib/rules.mjs';
import { words } from '../src/words.mjs';
if (!isClean(words)) process.exit(1);
`,
    'scripts/lib/rules.mjs': 'export const isClean = (words) => words.length < 9;\n',
    'src/words.mjs': "export const words = ['one'];\n",
  };
  edits('scripts/lib/rules.mjs', files, {
    weakening: [
      ['a higher limit', '9', '99'],
      ['it always says yes', 'words.length < 9', 'true'],
    ],
    honest: [['one more function', /$/, 'export const isEmpty = (list) => list.length === 0;\n']],
  });
  edits('src/words.mjs', files, { weakening: [], honest: [['the code that it checks', 'one', 'two']] });
});
