// What an assertion looks like, in any of the languages. It is told from one line, so that a diff is enough to see one go.
import type { Token } from '../../formats/tokens.ts';

const CALLS = [
  // expect(a), assertEqual(a, b), assert_eq!(a, b), assert.Equal(t, a), a.should.equal(b), checkRows(a)
  String.raw`\b(?:debug_|prop_)?(?:[aA]ssert|[eE]xpect|[vV]erify|[cC]heck|[sS]hould|[mM]ust)(?![a-z])\w*\s*[(.!:<]`,
  String.raw`^\s*assert\b|\b(?:raises|warns|panic!|unreachable!|fail)\(|\brequire\.[A-Z]`,
  // Go's testing package, AVA and tape
  String.raw`\b[tbs]\.(?:Fatal|Error|Fail|is\(|not\(|true|false|ok\(|like\(|equal|deepEqual|throws|snapshot|regex)`,
  // These throw when they find nothing.
  String.raw`\b(?:get|find)(?:All)?By[A-Z]\w+\(|\bcy\.(?:get|contains)\(`,
];

const VALUE = String.raw`[\w.]+|'[^']*'|"[^"]*"`;
const TAUTOLOGIES = [
  String.raw`expect\((?<a>${VALUE})\)(?:\.|->)to[\w.]*\(\k<a>\)`,
  String.raw`expect\((?:true|1)\)(?:\.|->)(?:toBe(?:Truthy|True|Defined)\(\)|to\.be\.(?:true|ok))`,
  String.raw`assert\w*(?:\.\w+|!)?[( ](?:t, )?(?:[tT]rue|1)\s*(?:\)|, ["']|#|$)`,
  String.raw`assert(?:Equals?|Same|_eq!|\.\w*[eE]qual)\((?:t, )?(?<b>${VALUE}), \k<b>\)`,
  String.raw`assert!?[( ](?<c>${VALUE}) ===? \k<c>\s*(?:[),#]|$)|assert .* or True\b`,
  // With no matcher, nothing is compared.
  String.raw`^\s*expect\((?!.*\)\s*(?:\.|->)).*\);\s*$`,
];

/** A line that can fail a test: it asserts, outside a comment, something that may be false. */
export const ASSERTION = new RegExp(
  String.raw`^(?!\s*\/?\*)(?!.*(?:${TAUTOLOGIES.join('|')}))(?:(?!\/\/|#\s).)*?(?:${CALLS.join('|')})`,
);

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
