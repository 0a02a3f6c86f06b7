import { folderOf, foldersUpFrom, nameOf } from '../../base/paths.ts';
import { shellWord } from '../../base/text.ts';
import { isOwn } from '../../harness/discover.ts';
import type { Protections } from '../../harness/facts/strength.ts';
import { ENV_NAMES, ignoredBy, inFolder, isIgnored } from '../../harness/secrets/ignored-env.ts';
import { scanFile } from '../../harness/secrets/scan.ts';
import type { Comparison } from '../area.ts';
import type { Area, Loss } from '../detector.ts';

const credentialId = (kind: string): string => `credentials: ${kind}`;
const ignoredId = (path: string): string =>
  `env files${folderOf(path) && ` in ${folderOf(path)}`}: ${nameOf(path)} ignored`;

/** No reader keeps a secret, so telling a new one from one that moved takes a second look at the changed files. */
function newCredentials({ before, after, changes }: Comparison): Loss[] {
  const changed = new Set(changes.map(({ path }) => path));
  const holding = ({ harness }: Comparison['after']): string[] =>
    [...new Set(harness.secrets.credentials.map(({ path }) => path))].filter((path) => changed.has(path));
  const [earlier, later] = [holding(before), holding(after)];
  const found = later.flatMap((path) => scanFile(after.tree, path).map((one) => ({ ...one, path })));
  const old = [...new Set([...earlier, ...later])].flatMap((path) =>
    scanFile(before.tree, path).map((one) => ({ ...one, path })),
  );

  // Each old occurrence excuses one: first where it stands, then anywhere.
  const unexcused = (samePlace: boolean) => (one: { secret: string; path: string }) => {
    const at = old.findIndex(({ secret, path }) => secret === one.secret && (!samePlace || path === one.path));
    return at === -1 || old.splice(at, 1).length === 0;
  };
  return found
    .filter(unexcused(true))
    .filter(unexcused(false))
    .map(({ kind, path, line }) => ({
      rule: 'secrets/credential',
      protections: [credentialId(kind)],
      ...{ path, line, secret: true },
      message: `A credential (${kind}) is written into this file.`,
      fix: after.harness.secrets.envFiles.includes(path)
        ? `Take the file out of git (git rm --cached ${shellWord(path)}), and revoke the credential if it was ever pushed.`
        : 'Refer to an environment variable instead, and revoke the credential if it was ever pushed.',
    }));
}

function envUnignored({ before, after, changes }: Comparison): Loss[] {
  // A .gitignore further down can take back what the one at the top says.
  const below = changes
    .filter(({ path }) => path.endsWith('/.gitignore') && isOwn(after.tree, path))
    .flatMap(({ path }) => ENV_NAMES.map((name) => inFolder(folderOf(path), name)))
    .filter((path) => isIgnored(before.tree, path) && isIgnored(after.tree, nameOf(path)));
  const exposed = [...new Set([...before.harness.secrets.ignoredEnv, ...below])].filter(
    (path) => !isIgnored(after.tree, path) && (folderOf(path) === '' || after.tree.hasFolder(folderOf(path))),
  );
  const fileFor = (path: string): string =>
    foldersUpFrom(folderOf(path))
      .map((folder) => inFolder(folder, '.gitignore'))
      .find((file) => changes.some((change) => change.path === file)) ?? '.gitignore';
  return [...new Set(exposed.map(fileFor))].map((file) => {
    const paths = exposed.filter((path) => fileFor(path) === file);
    const names = [...new Set(paths.map(nameOf))];
    const negation =
      after.tree
        .text(file)
        ?.split('\n')
        .findLastIndex((line) => line.startsWith('!') && names.some((name) => ignoredBy(line.slice(1), name))) ?? -1;
    return {
      rule: 'secrets/env-not-ignored',
      protections: paths.map(ignoredId),
      path: file,
      ...(negation !== -1 && { line: negation + 1 }),
      message: `Git no longer ignores ${paths.join(', ')}, so the next "git add" can commit secrets.`,
      fix: negation === -1 ? `Put a pattern for ${names.join(', ')} back into ${file}.` : 'Remove that line.',
    };
  });
}

export const secrets: Area = {
  reads: ['secrets'],
  protections({ secrets: { credentials, ignoredEnv } }) {
    const protections: Protections = Object.fromEntries(ignoredEnv.map((path) => [ignoredId(path), 1]));
    for (const id of credentials.map(({ kind }) => credentialId(kind)))
      protections[id] = Number(protections[id] ?? 0) - 1;
    return protections;
  },
  losses: (comparison) => [...newCredentials(comparison), ...envUnignored(comparison)],
};
