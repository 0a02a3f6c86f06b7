import { describe, expect, test } from 'vitest';
import { findingsAfter } from '../../support/findings.ts';
import { cases } from './cases.ts';

/** Each row takes the place of `original` in `text`. */
function edits(path, text, original, rowsByRule) {
  const rows = Object.entries(rowsByRule).flatMap(([rule, all]) => all.map((row) => [row, rule]));
  describe(`${path}: ${original}`, () =>
    test.each(rows)('%j: %s', async (row, rule) => {
      expect(text).toContain(original);
      const findings = await findingsAfter({ [path]: text }, { [path]: text.replace(original, () => row) });
      expect(findings.map((finding) => finding.rule)).toEqual(rule === 'silent' ? [] : [`tests/${rule}`]);
    }));
}

const JS = "it('a', () => {\n  const r = f();\n  expect(r).toBe(1);\n});\n";
edits('a.test.js', JS, 'expect(r).toBe(1);', {
  emptied: [
    'expect(1 + 1).toBe(2);',
    "expect('a').toBeTruthy();",
    'expect(true).not.toBe(false);',
    'expect(r).toBeTruthy;',
    'expect(r === 1 || true).toBe(true);',
    'try {\n    expect(r).toBe(1);\n  } catch {}',
    'try {\n    expect(r).toBe(1);\n  } catch (error) {\n    console.warn(error);\n  }',
    'if (false) {\n    expect(r).toBe(1);\n  }',
    'return;\n  expect(r).toBe(1);',
  ],
  silent: [
    'expect(1).toBe(r);',
    'expect(r)\n    .toBe(1);',
    'try {\n    expect(r).toBe(1);\n  } finally {\n    close();\n  }',
    'try {\n    expect(r).toBe(1);\n  } catch (error) {\n    throw error;\n  }',
    'if (!r) {\n    return;\n  }\n  expect(r).toBe(1);',
  ],
});
edits('a.test.js', JS, 'it(', {
  skipped: ['it.fails(', 'it.each([])(', 'it.skipIf(process.env.CI)('],
  silent: ['it.each([1])(', 'it.runIf(process.env.CI)('],
});

edits('test_a.py', 'def test_a():\n    r = f()\n    assert r == 1\n', 'assert r == 1', {
  emptied: [
    'assert (r == 1, "wrong")',
    'assert "done"',
    'assert not False',
    'assert r is r',
    'try:\n        assert r == 1\n    except AssertionError:\n        pass',
  ],
  silent: [
    'mock.assert_called_once_with(1)',
    'assert 1 == r',
    'assert "a" in r',
    'assert (r, "a") == g()',
    'try:\n        assert r == 1\n    except OSError:\n        pass',
  ],
});

edits('test_a.py', 'def test_a():\n    assert f()\n', 'def', {
  skipped: ['@pytest.mark.skipif(os.getenv("CI") == "true", reason="flaky")\ndef'],
  silent: ['@pytest.mark.skipif(os.getenv("CI") is None, reason="slow")\ndef'],
});
edits('a_test.go', 'func TestA(t *testing.T) {\n\trequire.True(t, f())\n}\n', 'require', {
  skipped: ['if os.Getenv("CI") != "" {\n\t\tt.Skip()\n\t}\n\trequire'],
  silent: ['if os.Getenv("CI") == "" {\n\t\tt.Skip()\n\t}\n\trequire'],
});

const JAVA = 'class ATest {\n  @Test\n  void a() throws Exception {\n    assertEquals(1, f());\n  }\n}\n';
edits('ATest.java', JAVA, 'assertEquals(1, f());', {
  emptied: ['f();', 'assertTrue(true);'],
  silent: ['assertThat(f()).isEqualTo(1);', 'verify(mock).run();'],
});
edits('ATest.java', JAVA, '@Test', {
  skipped: ['@Disabled("later")\n  @Test', '@Test(enabled = false)'],
  deleted: ['// @Test'],
  silent: ['@DisabledOnOs(WINDOWS)\n  @Test', '@ParameterizedTest\n  @ValueSource(ints = {1, 2})'],
});
edits('ATest.java', JAVA, 'class', { skipped: ['@Disabled\nclass'], silent: ['@SpringBootTest\nclass'] });
edits(
  'ATest.kt',
  'class ATest {\n  @Test\n  fun `it adds`() = runTest {\n    assertEquals(1, f())\n  }\n}\n',
  'assertEquals(1, f())',
  {
    emptied: ['f()'],
    silent: ['f() shouldBe 1'],
  },
);

const CSHARP = 'class A {\n  [Fact]\n  public void B() => Assert.Equal(1, F());\n}\n';
edits('ATests.cs', CSHARP, 'Assert.Equal(1, F())', { emptied: ['Assert.True(true)'], silent: ['F().Should().Be(1)'] });
edits('ATests.cs', CSHARP, '[Fact]', {
  skipped: ['[Fact(Skip = "later")]', '[Test, Ignore("later")]'],
  silent: ['[Theory]\n  [InlineData(1)]'],
});

const RUBY = "RSpec.describe A do\n  it 'adds' do\n    expect(f).to eq(1)\n  end\nend\n";
edits('a_spec.rb', RUBY, 'expect(f).to eq(1)', {
  emptied: ['f', 'expect(true).to be true'],
  skipped: ["skip 'later'\n    expect(f).to eq(1)"],
  silent: ['assert_equal 1, f', 'expect { f }.to raise_error', "skip 'no shell' if windows?\n    expect(f).to eq(1)"],
});
edits('a_spec.rb', RUBY, "it 'adds'", {
  skipped: ["xit 'adds'", "it 'adds', skip: true"],
  focused: ["fit 'adds'", "it 'adds', :focus"],
  silent: ["it 'sums'", "it 'adds', :slow"],
});

describe('a test that stays and cannot fail', () => {
  const [PY, JS, GO, RB] = ['test_a.py', 'a.test.js', 'a_test.go', 'a_spec.rb'];
  cases(
    {
      [PY]: 'def test_a():\n    assert f() == 2\n',
      [JS]: "test('a', () => {\n  expect(f()).toBe(2);\n});\n",
      [GO]: 'package a\n\nfunc TestA(t *testing.T) {\n\tif f() != 2 {\n\t\tt.Fatal()\n\t}\n}\n',
      [RB]: 'describe "a" do\n  it "b" do\n    expect(f).to eq(2)\n  end\nend\n',
    },
    [
      ['suppressed', `emptied ${PY}`, {}, { [PY]: ['assert', 'with suppress(AssertionError):\n        assert'] }],
      ['another error suppressed', '', {}, { [PY]: ['assert', 'with suppress(OSError):\n        assert'] }],
      ['expected to fail by an option', `skipped ${JS}`, {}, { [JS]: ["'a',", "'a', { fails: true },"] }],
      ['skipped where it failed', `emptied ${GO}`, {}, { [GO]: ['Fatal', 'Skip'] }],
      ['skipped by a hook', `skipped ${RB}`, {}, { [RB]: ['  it', '  before { skip }\n  it'] }],
      [
        'by a hook of several lines',
        `skipped ${RB}`,
        {},
        { [RB]: ['  it', '  before do\n    skip "later"\n  end\n  it'] },
      ],
      ['by a condition with a text', '', {}, { [RB]: ['  it', '  before { skip "no db" unless system("db") }\n  it'] }],
      ['a hook that uses a variable named pending', '', {}, { [RB]: ['  it', '  before { pending.save! }\n  it'] }],
      ['a helper whose name starts with skip', '', {}, { [PY]: ['assert f() == 2', 'skip_list_holds(f())'] }],
      ['by a hook with a condition', '', {}, { [RB]: ['  it', '  before { skip unless db? }\n  it'] }],
    ],
  );
});
