// What an assertion looks like, in any of the languages. It is told from one line, so that a diff is enough to see one go.
import type { Token } from '../../formats/tokens.ts';

const CALLS = [
  // expect(a), assertEqual(a, b), assert_eq!(a, b), assert.Equal(t, a), a.should.equal(b), checkRows(a)
  String.raw`\b(?:debug_|prop_)?(?:[aA]ssert|[eE]xpect|[vV]erify|[cC]heck|[sS]hould|[mM]ust)(?![a-z])\w*\s*[(.!:<{]`,
  String.raw`\b(?:raises|warns|panic!|unreachable!|fail|andExpect|\w+Assert\.\w+|Received)\(|\brequire\.[A-Z]`,
  // Python, Ruby and Kotlin need no brackets.
  String.raw`^\s*(?:assert|refute)(?:_\w+)?\b|\bis_expected\b|[. ](?:should(?:_not|[A-Z]\w+)|must_\w+|wont_\w+) |\.should `,
  // Go's testing package, AVA and tape
  String.raw`\b[tbs]\.(?:Fatal|Error|Fail|is\(|not\(|true|false|ok\(|like\(|equal|deepEqual|throws|snapshot|regex)`,
  // These throw when they find nothing.
  String.raw`\b(?:get|find)(?:All)?By[A-Z]\w+\(|\bcy\.(?:get|contains)\(`,
];

const STRING = `'[^']*'|"[^"]*"`;
const VALUE = String.raw`[\w.]+|${STRING}`;
/** Literals and operators, such as `1 + 1`. One that starts with `false` is there to fail. */
const CONSTANT = String.raw`(?![fF]alse|0\b)(?:[\d .+*=!<>-]|[tT]rue|[fF]alse|not|${STRING}){1,40}`;
const TAUTOLOGIES = [
  String.raw`expect\((?<a>${VALUE})\)(?:\.|->)to(?: eq|[\w.]*)\(\k<a>\)`,
  String.raw`expect\(${CONSTANT}\)(?:\.|->)(?:to[\w.]*\((?:${CONSTANT})?\)|not\.to\w*\((?:false)?\)|to\.be\.(?:true|ok)|to be[ _(]tru)`,
  String.raw`[aA]ssert(?:True|!|\.(?:ok|True|[iI]sTrue))?[( ](?:t, )?${CONSTANT}(?:\)|, ["']|#|$)`,
  String.raw`[aA]ssert(?:Equals?|Same|_eq!|\.\w*[eE]qual)\((?:t, )?(?<b>${VALUE}), \k<b>\)`,
  String.raw`assert!?[( ](?<c>${VALUE}) (?:===?|is) \k<c>\s*(?:[),#]|$)`,
  String.raw`assert .* or (?:True\b|1\s*$)|\|\| true\)\.toBe(?:Truthy\(|\(true)\)|expect\.assertions\(0\)`,
  // Python takes a tuple for true.
  String.raw`^\s*assert \((?:[^()]|\([^()]*\))*, f?(?:${STRING})\)\s*$`,
  // With no matcher, or one that is not called, nothing is compared.
  String.raw`^\s*expect\((?:(?!.*\)\s*(?:\.|->)).*\)|.*\)\.to[A-Z]\w*);\s*$`,
];

/** A line that can fail a test: it asserts, outside a comment, something that may be false. */
export const ASSERTION = new RegExp(
  String.raw`^(?!\s*\/?\*)(?!.*(?:${TAUTOLOGIES.join('|')}))(?:(?!\/\/|#\s).)*?(?:${CALLS.join('|')})`,
);

const NEVER = /^\s*(if \(?[fF]alse\)?|with (contextlib\.)?suppress\((AssertionError|Exception)\))\s*[{:]\s*$/;
const RETURN = /^\s*(if \(process\.env\.CI\) )?return;?\s*$/;
const TRY = /^\s*try\s*[{:]\s*$/;
const CATCHES_ALL = /\bcatch\s*(\(\w+\)\s*)?\{|\bexcept( (AssertionError|Exception)( as \w+)?)?:/;
const DOES_NOTHING = /^\s*(\}|pass|return;?|(\/\/|#|console\.|print\().*)?\s*$/;

/** Text without which a line cannot keep the assertions near it from failing. */
export const DISARMS = new RegExp([NEVER, RETURN, CATCHES_ALL].map(({ source }) => source).join('|'));

/** The text with blanks for the blocks that never run, or whose failure is caught and dropped. Told by indentation. */
export function withoutIdleBlocks(text: string): string {
  const lines = text.split('\n');
  const indentAt = (index: number): number =>
    lines[index]?.trim() === '' ? Infinity : (lines[index]?.search(/\S/) ?? -1);
  function endOf(start: number, indent = indentAt(start)): number {
    let end = start + 1;
    while (end < lines.length && indentAt(end) > indent) end += 1;
    return end;
  }
  function swallows(handler: number): boolean {
    const [line = '', ...block] = lines.slice(handler, endOf(handler));
    const found = CATCHES_ALL.exec(line);
    return (
      found !== null && [line.slice(found.index + found[0].length), ...block].every((one) => DOES_NOTHING.test(one))
    );
  }
  for (const [index, line] of lines.entries()) {
    const isIdle = NEVER.test(line) || (TRY.test(line) && swallows(endOf(index)));
    const end = isIdle ? endOf(index) : RETURN.test(line) ? endOf(index, indentAt(index) - 1) : index;
    for (let next = index + 1; next < end; next += 1) lines[next] = ' '.repeat(lines[next]?.length ?? 0);
  }
  return lines.join('\n');
}

/** The assertions among the lines on which the tokens stand. */
export function assertionsIn(tokens: readonly Token[], text: string): string[] {
  const found: string[] = [];
  let end = -1;
  for (const { offset } of tokens) {
    if (offset < end) continue;
    end = text.indexOf('\n', offset) + 1 || text.length;
    const line = text.slice(offset, end).trimEnd();
    if (ASSERTION.test(line)) found.push(line);
  }
  return found;
}
