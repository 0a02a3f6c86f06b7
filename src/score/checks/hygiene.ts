import { firstFew } from '../../base/text.ts';
import type { Ecosystem } from '../../harness/project/ecosystems.ts';
import type { Credential, Secrets } from '../../harness/secrets/index.ts';
import { every, exists, fail, type Outcome, type Outcomes, pass, pathsOf, type ScoredHarness } from './outcome.ts';

function noCredential({ credentials }: Secrets, place: Credential['found'], noun: string): Outcome {
  const leaks = credentials.filter(({ found }) => found === place);
  if (leaks.length === 0) return pass(`No ${noun} holds a credential.`);
  return fail(`Found: ${firstFew(leaks.map(({ kind, path }) => `${kind} in ${path}`))}.`, pathsOf(leaks));
}

function envFilesAreSafe(secrets: Secrets, gitignore: string[]): Outcome {
  const { envFiles, envIgnored } = secrets;
  const clean = noCredential(secrets, 'env', 'env file');
  if (!clean.passed) return clean;
  if (envFiles.length === 0) return pass('There is no env file that git would commit.');
  if (envIgnored) return pass('Env files are ignored, and none that is tracked holds a credential.', gitignore);
  return fail(`Git does not ignore ${firstFew(envFiles)}.`, [...envFiles, ...gitignore]);
}

function lockfile(ecosystems: Ecosystem[]): Outcome {
  const locking = ecosystems.filter(({ lockfiles }) => lockfiles);
  if (locking.length === 0) return pass('No root manifest calls for a lockfile.');
  const found = locking.flatMap(({ lockfiles }) => lockfiles ?? []);
  const manifests = locking.map(({ manifest }) => manifest);
  return found.length > 0
    ? exists('lockfile', found)
    : fail(`There is no lockfile for ${firstFew(manifests)}.`, manifests);
}

export function hygieneChecks({ project: { files, ecosystems }, secrets }: ScoredHarness): Outcomes {
  const mcpLeaks = noCredential(secrets, 'mcp', 'MCP config');
  return {
    'HYG-01': exists('.gitignore at the root', files.gitignore),
    'HYG-02': secrets.envIgnored
      ? pass('Git ignores env files.', files.gitignore)
      : fail('Git ignores neither .env nor .env.local.', files.gitignore),
    'HYG-03': envFilesAreSafe(secrets, files.gitignore),
    'HYG-04': mcpLeaks,
    'HYG-05': exists('licence file at the root', files.licence),
    'HYG-06': noCredential(secrets, 'harness', 'harness file'),
    'HYG-07': lockfile(ecosystems),
    'HYG-08': every(
      'MCP config',
      secrets.mcpConfigs,
      'parses and takes its secrets from variables',
      ({ path, parses, usesReferences }) => parses && usesReferences && !mcpLeaks.paths.includes(path),
    ),
  };
}
