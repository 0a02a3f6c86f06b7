import { expect, it } from 'vitest';
import { traceCommands } from '../../src/shell/trace.ts';
import { derived } from '../../src/snapshot/tree.ts';
import { readFrom, withoutRunBit } from '../support/memory.ts';
import { routes, summaries, trace } from './support.ts';

const files = {
  'bin/ci':
    '#!/usr/bin/env bash\nset -e\ncd "$(dirname "${BASH_SOURCE[0]}")/.."\n. lib/run.sh\nrun jest\ncd web\ntsc\n',
  'lib/run.sh': 'run() {\n  echo "+ $*"\n  "$@"\n}\n',
  'web/index.ts': '',
  'flags.sh': '#!/bin/sh -e\njest\necho done\n',
  'pick.sh': '#!/bin/sh\ncase "$1" in\n  lint) eslint ;;\n  test|t) shift; pytest "$@" ;;\n  *) exit 64 ;;\nesac\n',
  'options.sh':
    '#!/bin/sh\nmode=--check\nwhile [ $# -gt 0 ]; do\n  case $1 in --fix) mode=--write ;; esac\n  shift\ndone\nprettier $mode\n',
  'top.sh':
    '#!/bin/sh\nROOT="$(cd "${0%/*}" >/dev/null && pwd)"\n"$ROOT/pick.sh" lint && "$(git rev-parse --show-toplevel)"/pick.sh t\n',
  'check-todo.sh': '#!/bin/sh\nif grep -r TODO src; then\n  exit 1\nfi\n',
  'check-soft.sh': '#!/bin/sh\nexit 0\nif grep -r TODO src; then\n  exit 1\nfi\n',
  'check-empty.sh': '#!/bin/sh\necho ok\n',
  'test.sh': '#!/bin/sh\ncommand -v jest || exit 1\njest || true\n',
  'loop.sh': '#!/bin/sh\n./loop.sh && . ./loop.sh\n',
  'cases/a.sh': 'jest\n',
  'cases/b.sh': 'pytest\n',
  'plain.sh': withoutRunBit('jest\n'),
};

const checks = async (text) => (await summaries(text, files)).filter((line) => !/ (inert|unknown)/.test(line));

it.each([
  ['cd web && ../bin/ci', ['jest test', 'tsc types in web']],
  ['./flags.sh', ['jest test']],
  ['sh flags.sh', ['jest test muted at flags.sh:2']],
  ['bash -e flags.sh', ['jest test']],
  ['./pick.sh lint', ['eslint lint']],
  ['./pick.sh t --co', ['pytest test muted at pick.sh:4']],
  ['./pick.sh "${{ matrix.task }}"', ['eslint lint', 'pytest test']],
  ['./options.sh', ['prettier format']],
  ['./options.sh -v --fix', []],
  ['${{ github.workspace }}/top.sh', ['eslint lint', 'pytest test']],
  ['./check-todo.sh', ['check-todo.sh custom']],
  ['./check-soft.sh', ['check-soft.sh custom muted at check-soft.sh:2']],
  ['./check-empty.sh', []],
  ['./test.sh', ['jest test muted at test.sh:3']],
  ['./loop.sh', []],
  ['for t in cases/*.sh; do bash "$t"; done', ['jest test', 'pytest test']],
])('%s', async (text, expected) => expect(await checks(text)).toEqual(expected));

it('places a command where it is written, not in the helper that runs it', async () => {
  expect((await routes('bin/ci', files))[0]).toBe('bin/ci (ci.yml:1) > jest (bin/ci:5)');
});

it('tells a script that cannot start', async () => {
  expect((await trace('./plain.sh', files))[0]).toMatchObject({ file: 'plain.sh', notExecutable: true });
  expect((await trace('sh plain.sh', files))[0].notExecutable).toBeUndefined();
  expect(await trace('bash gone.sh', files)).toMatchObject([{ file: 'gone.sh', missing: true, role: 'inert' }]);
});

it('gives the same for long scripts, which are cached, even where they call each other', async () => {
  const scripts = (padding) => ({
    'a.sh': `#!/bin/sh\n./b.sh\njest\n#${padding}`,
    'b.sh': `#!/bin/sh\ntsc && ./a.sh\n#${padding}`,
  });
  const short = await trace('./a.sh; ./b.sh; ./a.sh', scripts(''));
  expect(short.map(({ tool }) => tool)).toContain('tsc');
  expect(await trace('./a.sh; ./b.sh; ./a.sh', scripts('x'.repeat(3000)))).toEqual(short);
});

it('reports a chain of scripts that is too long', async () => {
  const chain = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${n}.sh`, `sh ${n + 1}.sh\n`]));
  const read = derived('chain', (tree) => traceCommands(tree, { text: 'sh 0.sh', at: { path: 'ci.yml' }, cwd: '' }));
  expect(await readFrom(chain, (tree) => tree.unreadableIn(() => read(tree)))).toEqual([
    { path: '32.sh', cause: 'it is part of a script that is over 32 calls deep' },
  ]);
});

it('lists a script without what it runs, where that is asked for', async () => {
  const commands = await trace('sh a.sh', { 'a.sh': 'pytest\n' }, { shallow: true });
  expect(commands.map(({ tool }) => tool)).toEqual(['a.sh']);
});
