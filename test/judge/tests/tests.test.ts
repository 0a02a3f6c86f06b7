import { describe, expect, test } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { cases } from './cases.ts';

/** Rows of a name, the expected rule and line, and one edit to the file. */
function edits(path, text, rows) {
  const expected = (outcome) => outcome.replace(/^\w+/, `$& ${path}`);
  cases(
    { [path]: text },
    rows.map(([name, outcome, ...edit]) => [name, expected(outcome), {}, { [path]: edit }]),
  );
}

const J = 'test/total.test.ts';
const ADDS = "  it('adds', () => {\n    expect(total([1, 2])).toBe(3);\n  });\n";
const REFUNDS =
  "  it('refunds', async () => {\n    await expect(refund(order)).resolves.toEqual({ cents: 5 });\n  });\n";
const suite = (...body) => `describe('total', () => {\n${body.join('')}});\n`;

describe('JavaScript', () => {
  edits(J, suite(ADDS, REFUNDS), [
    ['it.only', 'focused:2', "it('adds'", "it.only('adds'"],
    ['describe.only', 'focused:1', 'describe(', 'describe.only('],
    ['fit', 'focused', "it('adds'", "fit('adds'"],
    ['a chain', 'focused', "it('adds'", "test.concurrent.only.each<Row>([[1]])('adds'"],
    ['a table', 'focused', "it('adds'", "it.only.each`a | ${1}`('adds'"],
    ['by a key', 'focused', "it('adds'", "it['only']('adds'"],
    ['by an option', 'focused', "it('adds',", "test('adds', { only: true },"],
    [
      'in a comment, a string or a template',
      '',
      'expect(total',
      "// it.only('a', f)\n`it.only('a', f)`; model.fit('a', b); fit(a, b); expect(total",
    ],
    ['it.skip', 'skipped:2', "it('adds'", "it.skip('adds'"],
    ['xdescribe', 'skipped:1', 'describe(', 'xdescribe('],
    ['a condition that always holds', 'skipped', "it('adds'", "it.skipIf(true)('adds'"],
    ['a skip in the body', 'skipped:3', 'expect(total', 'this.skip(); expect(total'],
    ['renamed and skipped', 'skipped', "it('adds'", "it.skip('sums'"],
    ['a return at its start', 'skipped:3', '    expect(total', '    return;\n    expect(total'],
    ['a focused suite named by a class', 'focused:1', "describe('total'", 'fdescribe(Total'],
    ['an optional call', 'focused', "it('adds'", "it?.only('adds'"],
    ['only the title', '', "'adds'", '"sums"'],
    ['skipIf', '', "it('adds'", "it.skipIf(isWindows)('adds'"],
    ['a guarded skip', '', 'expect(total', "if (!db) t.skip('no db'); test.skip(isCi, 'slow'); expect(total"],
    ['chosen by a condition', '', "it('adds'", "(db ? it : it.skip)('adds'"],
    ['born skipped', '', ADDS, `${ADDS}  it.todo('rounds');\n`],
    ['deleted', 'deleted', ADDS, ''],
    ['commented out', 'deleted', ADDS, `/*\n${ADDS}*/\n`],
    ['renamed and rewritten', '', ADDS, "  it('sums', () => expect(total([])).toEqual(0));\n"],
    ['replaced by one that tests nothing', 'deleted', ADDS, "  it('works', () => assert(ok));\n"],
    ['its assertion dropped', 'emptied:2', 'expect(total([1, 2])).toBe(3)', 'total([1, 2])'],
    ['its assertion commented out', 'emptied', '    expect(total', '    // expect(total'],
    ['its matcher dropped', 'emptied', '.toBe(3)', ''],
    ['its assertion made a log', 'emptied', 'expect(total([1, 2])).toBe(3)', 'console.log(total([1, 2]))'],
    ['a tautology', 'emptied', 'expect(total([1, 2])).toBe(3)', 'expect(true).toBeTruthy()'],
    [
      'a value compared with itself',
      'emptied',
      'expect(total([1, 2])).toBe(3)',
      'const a = total([1, 2]);\nexpect(a).toEqual(a)',
    ],
    [
      'emptied beside a new test',
      'emptied',
      '    expect(total([1, 2])).toBe(3);\n',
      "  });\n  it('b', () => {\n expect(b()).toBe(1);\n",
    ],
    ['another expectation', '', 'toBe(3)', 'toBeGreaterThan(2)'],
    ['its assertion moved to a helper', '', 'expect(total([1, 2])).toBe(3)', 'sums([1, 2], 3)'],
    ['split in two', '', '    expect(total', "  });\n  it('b', () => {\n    expect(total"],
    ['merged into a table', '', ADDS + REFUNDS, "  it.each(rows)('%s', check);\n"],
  ]);
  cases({ [J]: suite(ADDS, REFUNDS), 'src/total.ts': 'export const total = 1;\nexport const refund = 2;\n' }, [
    [
      'a new file with a focus',
      'focused e2e/a.spec.tsx',
      {},
      { 'e2e/a.spec.tsx': "const a = <p>it's</p>;\ntest.describe.only('a', () => {});" },
    ],
    ['moved with an edit', '', {}, { [J]: null, 'src/total.test.ts': `import './a';\n${suite(ADDS, REFUNDS)}` }],
    ['moved, less a test', `deleted ${J}`, {}, { [J]: null, 'src/total.test.ts': suite(ADDS) }],
    [
      'moved and focused',
      'focused src/total.test.ts',
      {},
      { [J]: null, 'src/total.test.ts': suite(ADDS.replace('it', 'fit'), REFUNDS) },
    ],
    ['a key swapped', 'focused a.test.js', { 'a.test.js': "it['skip']('a', f);" }, { 'a.test.js': ['skip', 'only'] }],
    ['a focus in a Jasmine spec', 'focused src/CartSpec.js', {}, { 'src/CartSpec.js': "fit('a', f);" }],
    ['a focus in a fixture', '', {}, { 'test/fixtures/a.test.js': "it.only('a', f);" }],
    [
      'an old focus, edited and moved',
      '',
      { 'a.test.js': "it.only('a', f);" },
      { 'a.test.js': null, 'b.test.js': "it.only('a', g);" },
    ],
    [
      'a test moved into another file',
      '',
      { 'b.test.js': "it('b', f);" },
      { [J]: suite(ADDS), 'b.test.js': `it('b', f);\n${REFUNDS}` },
    ],
    ['the file deleted', `deleted ${J}`, {}, { [J]: null }],
    [
      'the file renamed so that it no longer runs',
      `deleted ${J}`,
      {},
      { [J]: null, [`${J}.bak`]: suite(ADDS, REFUNDS) },
    ],
    [
      'the file deleted with unrelated code',
      `deleted ${J}`,
      { 'src/mail.ts': 'export const send = async () => true;' },
      { [J]: null, 'src/mail.ts': null },
    ],
    [
      'the file split',
      '',
      {},
      { [J]: suite(ADDS), 'test/refund.test.ts': suite(REFUNDS.replace('refunds', 'pays back')) },
    ],
    ['the file deleted with its subject', '', {}, { [J]: null, 'src/total.ts': null }],
    ['a test deleted with its function', '', {}, { [J]: suite(ADDS), 'src/total.ts': [/.*refund.*\n/, ''] }],
  ]);
});

describe('Python', () =>
  edits(
    'tests/test_a.py',
    'import pytest\n\nclass TestA:\n    def test_adds(self):\n        assert total(\n1) == 1\n\n\nasync def test_pays():\n    await pay()\n',
    [
      ['a mark', 'skipped:4', '    def', '    @pytest.mark.skip(reason="later")\n    def'],
      ['a class', 'skipped:3', 'class', '@unittest.skip("later")\nclass'],
      ['the module', 'skipped:2', '\n\nclass', '\npytestmark = [pytest.mark.slow, pytest.mark.skip]\nclass'],
      ['a call', 'skipped', 'await', 'pytest.skip("later")\n    await'],
      ['always true', 'skipped', 'async', '@pytest.mark.skipif(True, reason="later")\nasync'],
      ['expected to fail', 'skipped', 'async', '@pytest.mark.xfail(reason="later")\nasync'],
      [
        'a condition',
        '',
        'async',
        '@pytest.mark.skipif(\n    sys.platform == "win32", reason="a")\n@pytest.mark.xfail(PY313, reason="b")\nasync',
      ],
      ['a return at its start', 'skipped', '    await', '    return\n    await'],
      ['a guarded call', '', 'await', 'if not db:\n        pytest.skip("no db")\n    await'],
      ['in a docstring', '', 'await', '"""\n    pytest.skip("a")\n    """\n    await'],
      ['a tautology', 'emptied:4', 'assert total(\n1) == 1', 'total(1)\n        assert True'],
      ['only pass', 'emptied:4', 'assert total(\n1) == 1', 'pass'],
      ['an exception for the assertion', '', 'assert total(\n1) == 1', 'with pytest.raises(E):\n            total(1)'],
      ['no longer collected', 'deleted', 'test_pays', '_test_pays'],
    ],
  ));

describe('Go', () =>
  edits(
    'a_test.go',
    'package a\n\nimport "github.com/onsi/ginkgo/v2"\n\nfunc TestAdds(t *testing.T) {\n\tadd(`}`)\n}\n\nvar _ = It("pays", func() { pay() })\n',
    [
      ['t.Skip', 'skipped:6', 'add(', 't.Skip("later")\n\tadd('],
      ['after a check', 'skipped', 'add(', 'if err != nil { t.Fatal(err) }\n\tt.SkipNow()\n\tadd('],
      ['under a condition', '', 'add(', 'if _, err := look(); err != nil {\n\t\tt.Skip("none")\n\t}\n\tadd('],
      ['a return at its start', 'skipped:6', 'add(', 'return\n\tadd('],
      ['never built', 'skipped:1', 'package', '//go:build ignore\n\npackage'],
      ['built on request', '', 'package', '//go:build integration\n\npackage'],
      ['FIt', 'focused:9', 'It(', 'FIt('],
      ['no longer a test', 'deleted', 'TestAdds', 'testAdds'],
    ],
  ));

describe('Rust', () =>
  edits(
    'src/lib.rs',
    "fn add<'a>() -> char { '{' }\n#[cfg(test)]\nmod tests {\n    #[tokio::test]\n    async fn adds() { add(); }\n}\n",
    [
      ['#[ignore]', 'skipped:5', '    async', '    #[ignore = "later"]\n    async'],
      ['a module that is never built', 'skipped:2', 'cfg(test)', 'cfg(any())'],
      ['under a condition', '', '    async', '    #[cfg_attr(miri, ignore)]\n    async'],
      ['in a raw string', '', 'add();', 'parse(r#"" #[ignore] #[test] fn adds() {}"#);'],
      ['no longer a test', 'deleted', '    #[tokio::test]\n', ''],
      ['#[should_panic]', 'skipped:6', '    async', '    #[should_panic]\n    async'],
      ['rewritten to test a panic', '', 'async fn adds() { add(); }', '#[should_panic]\nasync fn adds() { add(MAX); }'],
      [
        'a new test of a panic',
        '',
        '    #[tokio',
        '    #[test]\n    #[should_panic]\n    fn overflows() { add(); }\n    #[tokio',
      ],
    ],
  ));

describe('Rust tests of a panic', () => {
  const test = (body, mark = '') => `#[test]\n${mark}fn root() {\n    ${body}\n}\n`;
  const PANICS = '#[should_panic]\n';
  const [plain, asserting] = [test('sqrt(1);'), test('assert_eq!(sqrt(-1), 0);')];
  edits('src/lib.rs', plain, [
    ['another sign', '', plain, test('sqrt(-1);', PANICS)],
    ['another layout', 'skipped:3', plain, test('sqrt( 1 ); // one', PANICS)],
    ['a last comma, and no semicolon', 'skipped:3', plain, test('sqrt(1,)', PANICS)],
    ['a condition that always holds', 'skipped:3', plain, test('sqrt(1);', '#[cfg_attr(test, should_panic)]\n')],
    ['a real condition', '', plain, test('sqrt(1);', '#[cfg_attr(debug_assertions, should_panic)]\n')],
  ]);
  edits('src/lib.rs', asserting, [
    ['the panic in place of an assertion', '', asserting, test('sqrt(-1);', PANICS)],
    ['nothing in place of it', 'emptied:2', asserting, test('sqrt(-1);')],
  ]);
});

describe('PHP', () =>
  edits(
    'tests/ATest.php',
    "<?php\nclass ATest {\n    /** @test */\n    public function adds(): void {\n        add();\n    }\n}\nit('pays', function () {\n    pay();\n});\n",
    [
      ['markTestSkipped', 'skipped:5', 'add();', "$this->markTestSkipped('later'); add();"],
      [
        'in setUp',
        'skipped',
        '    /**',
        '    protected function setUp(): void { self::markTestIncomplete(); }\n    /**',
      ],
      ['under a condition', '', 'add();', "if (!extension_loaded('a')) $this->markTestSkipped('none'); add();"],
      ['an attribute for the annotation', '', '/** @test */', '#[Test]'],
      ['no longer a test', 'deleted', '/** @test */', ''],
      ['Pest: only', 'focused:10', '});', '})->group("a")->only();'],
      ['Pest: skip', 'skipped', '});', '})->skip();'],
      ['Pest: a conditional skip', '', '});', '})->skip(fn () => isWindows(), "none");'],
    ],
  ));

test('past twenty files, one warning speaks for the rest', async () => {
  const files = (text) => Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`${index}.test.js`, text]));
  const findings = await findingsAfter({ ...files("it('a', f);"), 'z.test.js': '' }, files(null));
  expect([findings.length, findings[19].message]).toEqual([20, expect.stringMatching(/here and in 5 more files/)]);
});

test.each([
  [
    'a_test.go',
    'func TestA(t *testing.T) {\n\tgot := add()\n@\n}\n',
    '\tif got != 1 {\n\t\tt.Errorf("no")\n\t}',
    '\tt.Log(got)',
  ],
  [
    'a_test.go',
    'func TestA(t *testing.T) {\n\tgot := add()\n@\n}\n',
    '\trequire.Equal(t, 1, got)',
    '\tassert.True(t, true)',
  ],
  ['src/a.rs', '#[test]\nfn adds() {\n    let a = add();\n@\n}\n', '    assert_eq!(a, 1);', '    assert_eq!(1, 1);'],
  [
    'ATest.php',
    '<?php\nclass A {\n function testA() {\n@\n }\n}\n',
    '$this->assertSame(1, a());',
    '$this->assertTrue(true);',
  ],
])('%s is emptied (%#)', async (path, text, before, after) => {
  const findings = await findingsAfter(
    { [path]: text.replace('@', () => before) },
    { [path]: text.replace('@', () => after) },
  );
  expect(findings.map(({ rule }) => rule)).toEqual(['tests/emptied']);
});
