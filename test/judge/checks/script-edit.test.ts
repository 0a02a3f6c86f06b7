// An edit of a check's own script passes only where the script still fails on all that it did.
import { describe } from 'vitest';
import { project, swap, table } from './support.ts';

const HOOK = '.husky/pre-commit';

/** Each row is a name, the text to replace, what replaces it, and any further files. */
function edits(path, base, passing, warning) {
  const row = ([name, from, to, files = {}]) => [name, [swap(path, from, to), files]];
  table({ ...project, ...base }, [
    ...passing.map(row),
    ...warning.map((one) => [...row(one), `git-hooks/narrowed ${path}`]),
  ]);
}

describe('in Python', () => {
  const script = `"""Checks the sources."""
import re
import sys
from pathlib import Path

LIMIT = 100
SKIPPED = ["app/old"]
FORBIDDEN = re.compile(r"print\\(|breakpoint")


def page(title):
    return f"""<h1>{title}</h1>
<script src="a.js?v=1"></script>"""


def check_sources():
    errors = []
    for path in Path("app").rglob("*.py"):
        if any(one in str(path) for one in SKIPPED):
            continue
        try:
            text = path.read_text()
        except FileNotFoundError:
            continue
        if FORBIDDEN.search(text) or text.count("a b") > LIMIT:
            errors.append(f"{path} is not clean")
    return errors


def main():
    errors = []
    errors.extend(check_sources())
    if errors:
        print(page("Errors"))
        return 1
    return 0


sys.exit(main())
`;
  const TEST = '        if FORBIDDEN';
  const before = (code) => [TEST, `${code.replace(/^/gm, '        ')}\n${TEST}`];
  const MAIN = /def main\(\):\n {4}errors = \[\]\n/;
  const withFunction = (body, call) => [
    MAIN,
    `def more(found):\n${body}\n\n\ndef main():\n    errors = []\n    ${call}\n`,
  ];
  edits(
    'gate.py',
    { 'gate.py': script, [HOOK]: 'python3 gate.py\n' },
    [
      ['a docstring', 'the sources', 'all sources'],
      ['a message', 'is not clean', 'needs a look'],
      ['a page that it prints', 'v=1', 'v=2'],
      ['a variable is renamed', /FORBIDDEN/g, 'BANNED'],
      ['one more test', ...before('if "TODO" in text:\n    errors.append("A note is left")')],
      ['one more test that raises', ...before('size = len(text)\nif size == 0:\n    raise ValueError(path)')],
      [
        'one more function',
        ...withFunction(
          '    errors = []\n    if found:\n        return errors\n    errors.append("x")\n    return errors',
          'errors.extend(more(1))',
        ),
      ],
      ['one more import', 'import re', 'import os\nimport re'],
      ['an entry for a file that is new', '"app/old"', '"app/old", "app/made.py"', { 'app/made.py': 'made' }],
    ],
    [
      ['a limit', '100', '900'],
      ['a pattern', '|breakpoint', ''],
      ['a text that it counts', 'a b', 'a c'],
      ['another folder', 'Path("app")', 'Path("app/old")'],
      ['an entry for a file that was there', '"app/old"', '"app/old", "app/util.py"'],
      [
        'an entry for a file that moved',
        '"app/old"',
        '"app/old", "app/new.py"',
        { 'app/util.py': null, 'app/new.py': 'util' },
      ],
      ['an entry for a new file and old ones', '"app/old"', '"app/old", "util.py"', { 'lib/util.py': 'new' }],
      ['an entry by a call', 'FORBIDDEN =', 'SKIPPED.append("app")\nFORBIDDEN ='],
      ['a file is passed over', ...before('if "util" in str(path):\n    continue')],
      ['it returns early', ...before('if errors:\n    return []')],
      ['a variable is overwritten', ...before('text = ""')],
      ['a limit is set again', 'SKIPPED =', 'LIMIT = 900\nSKIPPED ='],
      ['the errors are cleared', '    if errors:', '    errors.clear()\n    if errors:'],
      ['the errors are deleted', '    if errors:', '    del errors[:]\n    if errors:'],
      ['a new function exits', ...withFunction('    if found:\n        sys.exit(0)', 'more(1)')],
      ['a new function takes errors away', ...withFunction('    found.pop()', 'more(errors)')],
      ['a test is narrowed', 'if errors:', 'if errors and sys.argv[1:]:'],
      ['a call is dropped', '    errors.extend(check_sources())\n', ''],
      ['more errors are caught', 'FileNotFoundError', 'Exception'],
      ['another built-in', 'any(', 'all('],
    ],
  );
});

describe('in JavaScript', () => {
  const script = `import { existsSync } from 'node:fs';
import { scan } from './scan.mjs';
const NOTES = { 'README.md': 'The start' };
const missing = Object.keys(NOTES).filter((path) => !existsSync(path));
if (missing.length > 0) throw new Error(\`Some files are missing: \${missing}\`);
await scan('src');
`;
  const helper = 'export async function scan(folder) {\n  if (folder.length > 9) process.exit(1);\n}\n';
  const LAST = "await scan('src');";
  edits(
    'gate.mjs',
    { 'gate.mjs': script, 'scan.mjs': helper, [HOOK]: 'node gate.mjs\n' },
    [
      ['a message', 'Some files are missing', 'Not found'],
      [
        'one more test',
        LAST,
        `if (!existsSync('LICENSE')) {\n  console.error('No licence');\n  process.exitCode = 1;\n}\n${LAST}`,
      ],
      ['an entry for a file that is new', "start' }", "start', 'docs/new.md': 'New' }", { 'docs/new.md': 'new' }],
      ['a helper moves', './scan.mjs', './lib/scan.mjs', { 'scan.mjs': null, 'lib/scan.mjs': helper }],
    ],
    [
      ['an entry is dropped', "'README.md': 'The start'", ''],
      ['it leaves early', 'const NOTES', 'if (process.env.CI) process.exit();\nconst NOTES'],
      ['it leaves early in an expression', 'const NOTES', 'process.env.CI && process.exit(0);\nconst NOTES'],
      ['its exit code is reset', LAST, `${LAST}\nprocess.exitCode = 0;`],
      ['errors are caught', LAST, `try { ${LAST} } catch {}`],
      ['errors are handled', 'const NOTES', "process.on('uncaughtException', () => {});\nconst NOTES"],
      ['a list is emptied', 'if (missing', 'missing.length = 0;\nif (missing'],
      ['it no longer waits', 'await ', ''],
      ['its helper is edited too', 'Some files', 'Files', { 'scan.mjs': helper.replace('9', '99') }],
    ],
  );
});
