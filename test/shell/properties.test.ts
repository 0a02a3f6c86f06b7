import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { invocationsOf } from '../../src/shell/invocations.ts';
import { trace } from './support.ts';

const PIECES =
  `if then else fi for in do done while case esac ( ) { } [ ] [[ ]] (( )) $( \` " ' \${ $x $@ $? $1 * ; ;; & && || | ! < >
  <<EOF EOF <<< = := : - @ % {{ }} x=1 f() f eval exit trap shift cd source local bash -c ./a.sh npm run pnpm --filter make just
  task mise turbo nx tox composer test lint constructor __proto__ include define endef ifeq endif $(call $(foreach , \\ #`.split(
    /\s+/,
  );
const soup = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(' ', ' ', '', '\n', '\n\t')), { maxLength: 25 })
  .map((parts) => parts.flat().join(''));
const anything = fc.jsonValue({ maxDepth: 2 });

it('never throws, whatever the scripts and the task files hold', async () => {
  const calls =
    'npm test; pnpm -r test; make test; just test; task test; mise run test; turbo test; nx test; tox; composer test; ./a.sh';
  const property = fc.asyncProperty(soup, soup, fc.oneof(soup, anything), async (text, body, value) => {
    const files = {
      'a.sh': body,
      Makefile: `test:\n\t${body}`,
      justfile: `test:\n  ${body}`,
      'tox.ini': `[testenv]\ncommands = ${body}`,
      'mise.toml': `tasks.test = ${JSON.stringify(body)}`,
      'Taskfile.yml': JSON.stringify({ includes: value, vars: value, tasks: { test: { cmds: [value], deps: value } } }),
      'package.json': { workspaces: [value], scripts: { test: value } },
      'composer.json': { scripts: { test: value } },
      'project.json': { targets: { test: { command: value } } },
      'turbo.json': { tasks: { test: { dependsOn: value } } },
    };
    const commands = await trace(`${calls}\n${text}`, files);
    expect(JSON.parse(JSON.stringify(commands))).toEqual(commands);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
}, 60_000);

const { script } = fc.letrec((tie) => ({
  script: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(
      'check',
      'check',
      'true',
      ':',
      'rc=$?',
      'rc=1',
      'exit $rc',
      'set -e',
      'set +e',
      'set -o pipefail',
      'exit 0',
      '[ $rc -eq 0 ]',
    ),
    fc
      .tuple(tie('script'), fc.constantFrom(';', ';', '&&', '||', '|'), tie('script'))
      .map(([a, join, b]) => `{ ${a} ${join} ${b}; }`),
    fc.tuple(tie('script'), tie('script'), tie('script')).map(([a, b, c]) => `if ${a}; then ${b}; else ${c}; fi`),
    tie('script').map((inner) => `( ${inner} )`),
  ),
}));

it('agrees with bash on whether a failure gets out', () => {
  const statusWith = (text, code) => spawnSync('bash', ['-c', `check() { return ${code}; }\n${text}`]).status;
  const property = fc.property(script, script, (first, second) => {
    const text = `rc=0; ${first}; ${second}`;
    fc.pre(text.split('check').length === 2 && statusWith(text, 0) === 0);
    const found = invocationsOf(text).invocations.find(({ argv }) => argv[0] === 'check');
    expect(!found.swallowed).toBe(statusWith(text, 3) !== 0);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
}, 60_000);

it.each([
  ['nested substitutions', `${'$('.repeat(5000)}a${')'.repeat(5000)}`],
  ['nested wrappers', `${'env '.repeat(5000)}a`],
  ['an eval of itself', 'x=\'eval "$x"; eval "$x"\'; eval "$x"'],
  [
    'functions that double',
    `${Array.from({ length: 40 }, (_, n) => `f${n}() { f${n + 1}; f${n + 1}; }`).join('\n')}\nf0`,
  ],
  ['arguments that double', 'set -- a; for i in {1..64}; do for j in {1..64}; do set -- "$@" "$@"; done; done'],
  ['nested loops', `${'for i in {1..64}; do '.repeat(6)}a${'; done'.repeat(6)}`],
])('gives up on %s, and says so', (_, text) => expect(invocationsOf(text).parsed).toBe(false), 60_000);

it('keeps text that doubles within bounds', () => {
  const { invocations } = invocationsOf(`x=ab; ${'x=$x$x; '.repeat(60)} a $x`);
  expect(invocations.at(-1).argv[1].length).toBeLessThan(2 ** 21);
});
