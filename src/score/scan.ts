// Scores a folder twice: its maturity is the repository alone, its effective score all that an agent would load.

import { resolve } from 'node:path';
import { GuardError } from '../base/errors.ts';
import { placeOf } from '../base/text.ts';
import type { Problem } from '../formats/validate.ts';
import { GitError } from '../git/git.ts';
import { findRepository, type Repository } from '../git/repository.ts';
import type { ScoreConfig, ScoreConfigReading } from '../harness/project/score-config.ts';
import { plainFolder, subfolder } from '../snapshot/folder.ts';
import { expandHome, isFolder, projectMounts, scopeMounts, withMounts } from '../snapshot/overlays.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { Snapshots } from '../snapshot/snapshots.ts';
import { derived, type Unreadable } from '../snapshot/tree.ts';
import { readScored, type Scored } from './assessment.ts';

type ExtraScope = 'user' | 'system';

export interface ScanOptions {
  /** In place of the root's `.harness-score.json`. */
  config?: ScoreConfigReading;
  /** These two take the place of the config's. */
  scopes?: ExtraScope[];
  gate?: ScoreConfig['gate'];
}

export interface Assessment extends Scored {
  /** `repo`, then whatever was laid under it. */
  scopes: string[];
  /** What could not be read, and so did not count. */
  unreadable: Unreadable[];
}

export interface Scan {
  root: string;
  config: ScoreConfig;
  maturity: Assessment;
  effective: Assessment;
  /** What may make the score differ from the ratchet's. */
  notes: string[];
}

const scoredIn = derived('scored', (tree, ...off: string[]) => readScored(tree, ...off));

function assess(snapshot: Snapshot, off?: string[]): Omit<Assessment, 'scopes'> {
  return snapshot.read((tree) => {
    const read = (): Scored => scoredIn(tree, ...(off ? [JSON.stringify(off)] : []));
    return { ...read(), unreadable: tree.unreadableIn(read) };
  });
}

interface Source {
  snapshot: Snapshot;
  /** Keeps what was learnt for the next run. */
  remember?: () => void;
}

/** HEAD is read first, because only what is derived from a commit can be kept. */
function topOf(repository: Repository): Source {
  const snapshots = new Snapshots(repository);
  const head = snapshots.head();
  assess(head);
  return { snapshot: repository.top ? snapshots.workingTree() : head, remember: () => snapshots.remember(head) };
}

async function snapshotAt(root: string, notes: string[]): Promise<Source> {
  let repository: Repository | undefined;
  try {
    repository = await findRepository(root);
  } catch (error) {
    // A CI container often has no git, or a checkout that git distrusts. A score needs only the files.
    if (!(error instanceof GitError)) throw error;
    notes.push(`Scored as a plain folder, since ${error.message}`);
  }
  if (!repository) return { snapshot: plainFolder(root) };
  return repository.top === undefined || repository.top === root
    ? topOf(repository)
    : { snapshot: await subfolder(root) };
}

const describe = (problem: Problem): string => `${placeOf(problem)}: ${problem.message}`;

export async function scan(root: string, options: ScanOptions): Promise<Scan> {
  const notes: string[] = [];
  const { snapshot, remember } = await snapshotAt(root, notes);
  const maturity = assess(snapshot, options.config?.off);
  const { config, off, problem } = options.config ?? maturity.settings;
  if (problem)
    throw new GuardError(describe(problem), 'Correct the file. "harness-guard score --help" lists its keys.');
  if (maturity.policyProblem) notes.push(`The guard's config is not applied: ${describe(maturity.policyProblem)}`);

  const scopes = options.scopes ?? (['user', 'system'] as const).filter((scope) => config.scopes[scope]);
  const extras = config.extraRoots.map(({ id, path }) => ({ id, path: resolve(root, expandHome(path)) }));
  const withPersonal = withMounts(snapshot, projectMounts(root));
  const withAll = withMounts(withPersonal, [
    ...extras.flatMap(({ path }) => projectMounts(path)),
    ...scopes.flatMap(scopeMounts),
  ]);
  const personal = withPersonal === snapshot ? [] : ['personal'];
  const effective = withAll === snapshot ? maturity : assess(withAll, off);
  remember?.();
  const missingRoots = extras
    .filter(({ path }) => !isFolder(path))
    .map(({ id, path }) => ({ path, cause: `the extra root "${id}" is not a folder` }));
  return {
    root,
    config: { ...config, gate: options.gate ?? config.gate },
    maturity: { ...maturity, scopes: ['repo'] },
    effective: {
      ...effective,
      scopes: ['repo', ...personal, ...scopes, ...extras.map(({ id }) => id)],
      unreadable: [...effective.unreadable, ...missingRoots],
    },
    notes,
  };
}
