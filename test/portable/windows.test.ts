// The branches for Windows, with Node's own rules for its paths.
import { afterAll, expect, test, vi } from 'vitest';
import { resolveTyped } from '../../src/agent/typed-paths.ts';
import { isInside, pathWithin } from '../../src/base/disk-paths.ts';
import { shellCall } from '../../src/git/shell.ts';
import { withLinesFirst } from '../../src/install/hook-script.ts';
import { Relocation } from '../../src/verify/checkout/relocation.ts';

vi.mock('node:path', async (original) => (await original()).win32);
vi.mock('../../src/git/quick-git.ts', () => ({
  askGit: () => ({ output: 'C:/Program Files/Git/mingw64/libexec/git-core\n' }),
}));
const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
afterAll(() => platform.mockRestore());

test.each([
  ['C:\\work\\app\\.git\\hooks', '.git/hooks'],
  ['c:/Work/App/src', 'src'],
  ['C:\\work\\app2', undefined],
  ['D:\\work\\app\\src', undefined],
  ['\\\\server\\work\\app', undefined],
])('%s within C:\\work\\app is %s', (path, inner) => {
  expect(pathWithin('C:\\work\\app', path)).toBe(inner);
});

test('a drive holds its folders, and a folder does not hold its namesakes', () => {
  expect([isInside('C:\\work', 'C:\\'), isInside('C:\\work2', 'C:\\work')]).toEqual([true, false]);
});

test('sh is git’s own, and its arguments are quoted as git quotes them', () => {
  expect(shellCall(['-c', 'echo "a\\\\b"', '{a,b}'], { env: { PATH: 'C:\\Windows' } })).toEqual([
    'sh',
    ['"-c"', String.raw`"echo \"a\\\\b\""`, '"{a,b}"'],
    { env: { PATH: 'C:\\Program Files\\Git\\usr\\bin;C:\\Windows' }, windowsVerbatimArguments: true },
  ]);
});

test('a new hook names no /bin/sh, which pre-commit could not find', () => {
  expect(withLinesFirst(undefined, [])).toMatch(/^#!\/usr\/bin\/env sh\n/);
});

test.each([
  ['/d/other/.git', 'D:\\other\\.git'],
  ['/D:/other', 'D:\\other'],
  ['C:/work/app/D:/other', 'D:\\other'],
  ['/d', 'D:\\'],
  ['d/other', 'C:\\work\\app\\d\\other'],
  ['/data/x', 'C:\\data\\x'],
])('an agent’s %s is %s', (typed, path) => {
  expect(resolveTyped('/c/work/app', typed).toLowerCase()).toBe(path.toLowerCase());
});

test.each([
  [String.raw`set NODE_PATH=C:\work\app\lib`, String.raw`set NODE_PATH=D:\slot\lib`],
  [String.raw`MAPPING = {'app': 'C:\\work\\app\\src'}`, String.raw`MAPPING = {'app': 'D:\\slot\\src'}`],
  ['"main": "C:/work/app/x.js"', '"main": "D:/slot/x.js"'],
  ['export NODE_PATH="/c/work/app/lib"', 'export NODE_PATH="/d/slot/lib"'],
  [String.raw`C:\work\app2`, String.raw`C:\work\app2`],
])('in a copied dependency, %s becomes %s', (before, after) => {
  const relocation = new Relocation();
  relocation.add('C:\\work\\app', 'D:\\slot');
  expect(relocation.text(before)).toBe(after);
});
