import { expect, it } from 'vitest';
import { traceWindowsStep } from '../../../src/harness/ci/powershell.ts';
import { readFrom } from '../../support/memory.ts';
import { POWERSHELL_STEPS } from './windows-steps.ts';

async function linterIn(shell, text) {
  const script = { text, at: { path: 'ci.yml', line: 1 }, cwd: '' };
  const commands = await readFrom({}, (tree) => traceWindowsStep(tree, shell, script));
  return commands.find(({ tool }) => tool === 'eslint');
}

it.each(POWERSHELL_STEPS)('PowerShell: %j fails: %s', async (text, fails) => {
  const linter = await linterIn('pwsh', text);
  expect(linter.muted === undefined).toBe(fails);
  expect(linter.at.line).toBe(text.split('\n').findIndex((line) => line.includes('eslint')) + 1);
});

it.each([
  ['call eslint .\ncall vitest run', false],
  ['call eslint . || exit /b 1\ncall vitest run', true],
  ['call eslint .\nif errorlevel 1 exit /b 1\ncall vitest run', true],
  ['call eslint .\nif %ERRORLEVEL% NEQ 0 exit /b %ERRORLEVEL%\ncall vitest run', true],
  ['call eslint .\nexit /b 0', false],
])('cmd: %j fails: %s', async (text, fails) => {
  expect((await linterIn('cmd', text)).muted === undefined).toBe(fails);
});

it('blames the line whose status the next program replaces', async () => {
  const { muted } = await linterIn('pwsh', 'echo start\neslint .\nvitest run');
  expect(muted).toMatchObject({ why: 'last-program-counts', at: { line: 2 } });
});
