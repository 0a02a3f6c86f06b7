// The flags and configs of PHP's and Ruby's tools, on one faulty file.
import { inCi, partly, withFlags } from './support.ts';

const phpTest = {
  'tests/ATest.php': `<?php
class ATest extends PHPUnit\\Framework\\TestCase {
  /** @group slow */
  public function testA(): void { $this->assertSame(1, 2); }
  public function testB(): void { $this->assertSame(2, 1 + 1); }
}
`,
};
withFlags(
  'phpunit tests',
  phpTest,
  '--list-tests, --list-groups, --atleast-version 1, --testdox --stop-on-failure --order-by random --colors=never, --log-junit a.xml --no-coverage --do-not-cache-result, -d memory_limit=1G',
  '--filter testB, --exclude-group slow, --group fast, --test-suffix Check.php',
);

const ruleset = (body) => ({ 'phpcs.xml': `<ruleset name="a"><file>src</file>${body}</ruleset>\n` });
const PSR = '<rule ref="PSR12"/>';
const phpFault = { 'src/a.php': '<?php\n\necho TRUE;\n', 'src/b.php': '<?php\n\necho 1;\n' };
withFlags(
  'phpcs',
  { ...phpFault, ...ruleset(PSR) },
  '-e, -i, -ps --report=summary --parallel=2 -d memory_limit=1G, --runtime-set ignore_errors_on_exit 1, --severity=0',
  '--error-severity=0, --exclude=Generic.PHP.LowerCaseConstant, --sniffs=Generic.Files.LineLength, --ignore=a.php, --extensions=inc',
);
inCi(
  'phpcs',
  { ...phpFault, ...ruleset(PSR) },
  {
    'a file excluded': partly(ruleset(`${PSR}<exclude-pattern>a.php</exclude-pattern>`)),
    'a hidden config': partly({ '.phpcs.xml': ruleset('<rule ref="PSR1"/>')['phpcs.xml'] }),
  },
);
withFlags(
  'phpmd src text unusedcode',
  { 'src/a.php': '<?php\nfunction a() { $unused = 1; }\n' },
  '--ignore-violations-on-exit, --strict',
  '--minimumpriority 1, --exclude a.php',
);

const spec = {
  'spec/a_spec.rb':
    'RSpec.describe "a" do\n  it("b", :slow) { expect(1).to eq(2) }\n  it("c") { expect(2).to eq(1 + 1) }\nend\n',
};
withFlags(
  'rspec',
  spec,
  '--dry-run, --failure-exit-code 0, --failure-exit-code 2, -v, -b -f d --order rand --fail-fast=3, -fd, --profile 5 --no-color',
  '-t ~slow, -e c, -P none, --default-path lib',
);
inCi('rspec', spec, {
  'flags in a variable': 'SPEC_OPTS=--dry-run rspec',
  'an exit code in its file': { '.rspec': '--failure-exit-code 0\n' },
  'a local file': { '.rspec-local': '--dry-run\n' },
  'a format in its file': { '.rspec': '--format documentation\n' },
});

const rubocop = (text = '') => ({
  '.rubocop.yml': `AllCops:\n  NewCops: disable\n  SuggestExtensions: false\n${text}\n`,
});
const rubyFault = {
  'lib/a.rb': '# frozen_string_literal: true\n\nputs "a"\n',
  'b.rb': '# frozen_string_literal: true\n\nputs 1\n',
};
withFlags(
  'rubocop',
  { ...rubyFault, ...rubocop() },
  '-a, -L, --auto-gen-config, -DES -f simple --cache false, --fail-level C, --fail-level autocorrect',
  '-l, --fail-level E, --except Style, --only Lint, --display-only-fail-level-offenses',
);
inCi(
  'rubocop',
  { ...rubyFault, ...rubocop() },
  {
    'flags in a variable': partly('RUBOCOP_OPTS="--only Lint" rubocop'),
    'flags in a file': partly({ '.rubocop': '--only Lint\n' }),
    'a department off': rubocop('Style:\n  Enabled: false'),
    'a cop that only informs': partly(rubocop('Style/StringLiterals:\n  Severity: info')),
    'all off by default': rubocop('  DisabledByDefault: true'),
  },
);
