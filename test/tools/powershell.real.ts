// The steps with which the PowerShell reader is tested, run as GitHub's runner does.
import { expect, test } from 'vitest';
import { POWERSHELL_STEPS } from '../harness/ci/windows-steps.ts';
import { Repo } from '../support/repo.ts';
import { shell } from './support.ts';

const EPILOGUE = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }';

test.each(POWERSHELL_STEPS)('%j fails: %s', (text, fails) => {
  const repo = Repo.create({
    'bin/eslint': '#!/bin/sh\nexit 1\n',
    'bin/vitest': '#!/bin/sh\n',
    'step.ps1': `$ErrorActionPreference = 'stop'\n${text}\n${EPILOGUE}\n`,
  });
  const env = { POWERSHELL_TELEMETRY_OPTOUT: '1', DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1' };
  const { status, output } = shell(repo, 'PATH="$PWD/bin:$PATH" pwsh -NoProfile -Command ". ./step.ps1"', env);
  expect(status, output).toBe(fails ? 1 : 0);
});
