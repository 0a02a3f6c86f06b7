import { join } from 'node:path';

export const GUARD_FOLDER = '.harness-guard';
export const BASELINE_PATH = `${GUARD_FOLDER}/baseline.yml`;
export const CONFIG_PATH = `${GUARD_FOLDER}/config.yml`;
/** Committed wiring, agent hooks included, calls `sh PATH/TO/RUNNER ARGUMENTS`, from any folder. */
export const RUNNER_PATH = `${GUARD_FOLDER}/run.sh`;
/** Holds one file for each accepted loss. */
export const ACCEPTED_FOLDER = `${GUARD_FOLDER}/accepted`;

/** Where the guard keeps what is never committed, below a git folder. */
export const stateFolder = (gitDir: string): string => join(gitDir, 'harness-guard');
/** The part of it that can be made again. With no name, the folder itself. */
export const cacheIn = (gitDir: string, name = ''): string => join(stateFolder(gitDir), 'cache', name);

/** What was derived from a commit, for all worktrees. */
export const storeIn = (commonDir: string): string => cacheIn(commonDir, 'derivations');

/** A guess that saves asking git, good only for finding a cache. In a hook, git sets GIT_DIR unless it is `.git`. */
export const presumedGitDir = (): string => process.env.GIT_DIR ?? '.git';

export const commonDirOf = (gitDir: string): string => gitDir.replace(/[/\\]worktrees[/\\][^/\\]+$/, '');
