import { expect, it } from 'vitest';
import { invocationsOf } from '../../src/shell/invocations.ts';

const gitCalls = (text) => invocationsOf(text).invocations.filter(({ argv }) => argv[0] === 'git');

it.each([
  'g\\it "pu"\'sh\' -f',
  "git $'push' -f",
  'g=git; $g push -f',
  'g=git; name=g; ${!name} push -f',
  'a=(git push -f now); "${a[@]:0:3}"',
  'c="git push"; $c -f',
  'a=(push -f); git "${a[@]}"',
  'a=(git); a+=(push -f); "${a[@]}"',
  '${GIT:-git} push -f',
  ': "${G:=git}"; $G push -f',
  'git {push,-f}',
  'set -- push -f; git "$@"',
  'f() { git "$1" -f; }; f push',
  'f() { git push -f; }',
  'for c in push; do git $c -f; done',
  '$(echo git) push -f',
  '$(which git) push -f',
  'echo "$(git push -f)"',
  'echo `git push -f`',
  'cat <(git push -f)',
  'cat <<EOF\n$(git push -f)\nEOF',
  'echo ${X:-$(git push -f)}',
  'echo $(( $(git push -f) ))',
  '[[ -n $(git push -f) ]]',
  'eval "git push -f"',
  "bash -lc 'git push -f'",
  'sh -c \'git "$@"\' _ push -f',
  'bash <<EOF\ngit push -f\nEOF',
  'bash <<< "git push -f"',
  'echo "git push -f" | sudo sh',
  "printf '%s\\n' ls 'git push -f' | bash -s",
  'trap "git push -f" EXIT',
  'trap "git push -f" INT',
  'sudo -u me env -u CI A=1 timeout -s KILL 5 nice -n 3 nohup command git push -f',
  'env -S "git push -f"',
  'ls | xargs -n 1 -I {} git push -f',
  'find . -name x -execdir git push -f \\;',
  'npx -y -p x -- git push -f',
  'pnpm -C a exec dotenv -e .env -- cross-env A=1 git push -f',
  'uv run --with x --frozen git push -f',
  'nix develop .#ci --command git push -f',
  'docker compose -f a.yml run --rm -e A=1 app git push -f',
  'su me -c "git push -f"',
  'if false; then git push -f; fi',
  '\uFEFFls\r\ngit push -f\r\n',
])('%s runs git push -f', (text) => expect(gitCalls(text).map(({ argv }) => argv)).toEqual([['git', 'push', '-f']]));

it.each([
  'echo git push',
  "echo '$(git push)'",
  "cat <<'EOF'\n$(git push)\nEOF",
  'command -v git',
  '# git push',
  'a=git',
])('%s does not run git', (text) => expect(gitCalls(text)).toEqual([]));

it.each([
  ['git add "$HOME"/* ~ $(ls -a)', { argv: ['git', 'add', '${HOME}/*', '~', '$(ls…)'] }],
  ['export A=1; B=2; C=3 env D=4 git', { env: { A: '1', C: '3', D: '4' }, wrappers: [['env', 'D=4']] }],
  ['cd a; (cd b); pushd c; popd; cd ../d\ngit', { cwd: 'd', line: 2 }],
  [
    '{ git 2>>log; } >out',
    {
      redirections: [
        { operator: '>', target: 'out' },
        { operator: '>>', descriptor: 2, target: 'log' },
      ],
    },
  ],
  ['x=1; git <<-EOF\n\ta $x\n\tEOF', { stdin: 'a 1\n' }],
  ['echo a | git', { stdin: 'a\n', pipedFrom: { argv: ['echo', 'a'], prints: 'a\n' } }],
])('%s gives %j', (text, expected) => expect(gitCalls(text)).toMatchObject([expected]));

it('decides a test on what is left of a known text', () => {
  const isSwallowed = (entry) => 'swallowed' in gitCalls(`e=${entry}; git push || [ "\${e#*:}" = ok ]`)[0];
  expect(['lint:ok', 'lint:no'].map(isSwallowed)).toEqual([true, false]);
});

it('says when the text does not parse', () => {
  expect(['git', 'git "a', 'echo $(if)', 'bash -c "if"'].map((text) => invocationsOf(text).parsed)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
