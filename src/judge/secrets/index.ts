// No credential in a harness or env file, and env files stay ignored.
import { fileIn, folderOf, foldersUpFrom, nameOf } from '../../base/paths.ts';
import { isOwn } from '../../harness/discover.ts';
import { type Setting, settingAt } from '../../harness/facts/setting.ts';
import { ENV_NAMES, ignoredBy, isIgnored } from '../../harness/secrets/ignored-env.ts';
import { scanFile } from '../../harness/secrets/scan.ts';
import { escapeGlob } from '../../patterns/glob.ts';
import type { Area, Comparison, Side } from '../area.ts';
import type { Cause } from '../outcome.ts';
import { keptByStrength } from '../settings.ts';

/** That git ignores an env file, or that a file holds no new credential of one kind. */
export type SecretSetting = Setting & ({ envFile: string } | { credential: string });

export type SecretCause = Cause & { isEnvFile?: boolean };

export const ignoredName = (path: string): string => `git ignores ${path}`;

const ignored = (envFile: string): SecretSetting => ({
  ...settingAt(ignoredName(envFile), { path: fileIn(folderOf(envFile), '.gitignore') }),
  envFile,
});

/** No reader keeps a secret, so telling a new one from one that moved takes a second look at the changed files. */
function contradictedByCredentials({ before, after, changes }: Comparison): SecretSetting[] {
  const changed = new Set(changes.map(({ path }) => path));
  const holding = ({ harness }: Side): string[] => harness.secrets.credentials.map(({ path }) => path);
  const scan = ({ tree }: Side, paths: string[]) =>
    [...new Set(paths)].flatMap((path) =>
      changed.has(path) ? scanFile(tree, path).map((one) => ({ ...one, path })) : [],
    );
  const old = scan(before, [...holding(before), ...holding(after)]);

  // Each old occurrence excuses one: first where it stands, then anywhere.
  const isNew = (samePlace: boolean) => (one: { secret: string; path: string }) => {
    const at = old.findIndex(({ secret, path }) => secret === one.secret && (!samePlace || path === one.path));
    return at === -1 || old.splice(at, 1).length === 0;
  };
  return scan(after, holding(after))
    .filter(isNew(true))
    .filter(isNew(false))
    .map(({ kind, path, line }) => ({
      ...settingAt(`${path} holds no new ${kind}`, { path, line }),
      credential: kind,
    }));
}

/** A .gitignore further down can take back what the one at the top says. */
function ignoredBelow({ before, after, changes }: Comparison): string[] {
  return changes
    .filter(({ path }) => path.endsWith('/.gitignore') && isOwn(after.tree, path))
    .flatMap(({ path }) => ENV_NAMES.map((name) => fileIn(folderOf(path), name)))
    .filter((path) => isIgnored(before.tree, path) && isIgnored(after.tree, nameOf(path)));
}

/** The nearest .gitignore that changed, and the line in it that lets an env file back in. */
function exposure({ after, changes }: Comparison, envFile: string): SecretCause {
  const files = foldersUpFrom(folderOf(envFile)).map((folder) => fileIn(folder, '.gitignore'));
  const path = files.find((file) => changes.some((change) => change.path === file)) ?? '.gitignore';
  const lines = after.tree.text(path)?.split('\n') ?? [];
  const negation = lines.findLastIndex((line) => line.startsWith('!') && ignoredBy(line.slice(1), nameOf(envFile)));
  return { rule: 'secrets/env-not-ignored', at: { path, line: negation === -1 ? undefined : negation + 1 } };
}

export const secrets: Area<SecretSetting, SecretCause> = {
  reads: ['secrets'],
  // The reader's result is the same when one secret replaces another, or a folder takes back a pattern from above.
  watches: ({ secrets }) => ['**/.gitignore', ...secrets.credentials.map(({ path }) => escapeGlob(path))],
  recorded: ({ secrets }) => secrets.ignoredEnv.map(ignored),
  evidence(comparison) {
    const { before, after, renames } = comparison;
    const envFiles = new Set([...before.harness.secrets.ignoredEnv, ...ignoredBelow(comparison)]);
    const moved = (path: string): string => fileIn(renames.follow(folderOf(path)), nameOf(path));
    return {
      before: [...contradictedByCredentials(comparison), ...[...envFiles].map(ignored)],
      after: after.harness.secrets.ignoredEnv.map(ignored),
      identity: keptByStrength.identity,
      keptBy: (fact) =>
        'envFile' in fact && isIgnored(after.tree, moved(fact.envFile)) ? [ignored(moved(fact.envFile))] : [],
      obsolete(fact) {
        const folder = 'envFile' in fact ? folderOf(fact.envFile) : '';
        const isGone = folder !== '' && !after.tree.hasFolder(renames.follow(folder));
        return isGone ? before.tree.under(folder).filter(renames.isDeleted) : undefined;
      },
      loss: (fact) =>
        'envFile' in fact
          ? exposure(comparison, moved(fact.envFile))
          : {
              rule: 'secrets/credential',
              at: fact.at,
              secret: true,
              isEnvFile: after.harness.secrets.envFiles.includes(fact.at.path),
            },
    };
  },
};
