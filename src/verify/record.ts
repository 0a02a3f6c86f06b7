// What the verify gate keeps under the git folder. None of it is ever sent anywhere.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCache, writeCache } from '../base/cache.ts';
import { parseJson } from '../formats/json.ts';
import { fieldsOf } from '../formats/values.ts';
import { type Repository, stateFolder } from '../git/repository.ts';

export interface VerifyRun {
  /** Milliseconds since 1970. */
  at: number;
  passed: boolean;
  /** Of the whole gate. */
  seconds: number;
  /** Those that really ran. */
  steps: { name: string; passed: boolean; seconds: number }[];
}

/** For each tree, the commands that passed on it; oldest first. */
type Passes = [tree: string, commands: string[]][];

const MAX_TREES = 200;

const runsFile = ({ commonDir }: Repository): string => join(stateFolder(commonDir), 'verify-runs.jsonl');
const passesFile = ({ commonDir }: Repository): string => join(stateFolder(commonDir), 'cache', 'verify-passes');

export function readRuns(repository: Repository): VerifyRun[] {
  const file = runsFile(repository);
  const entries = existsSync(file)
    ? readFileSync(file, 'utf8')
        .split('\n')
        .map((line) => parseJson(line).data)
    : [];
  return entries.filter((entry): entry is VerifyRun => Array.isArray(fieldsOf(entry).steps));
}

export function recordRun(repository: Repository, run: VerifyRun): void {
  try {
    mkdirSync(dirname(runsFile(repository)), { recursive: true });
    appendFileSync(runsFile(repository), `${JSON.stringify(run)}\n`);
  } catch {
    // Statistics must not fail a push.
  }
}

export const passesOn = (repository: Repository, tree: string): string[] =>
  new Map(readCache<Passes>(passesFile(repository))).get(tree) ?? [];

/** A command that fails on a tree is forgotten, even if it once passed there. */
export function rememberPasses(repository: Repository, tree: string, passed: string[], failed: string[]): void {
  const trees = new Map(readCache<Passes>(passesFile(repository)));
  const commands = [...new Set([...(trees.get(tree) ?? []), ...passed])].filter((command) => !failed.includes(command));
  trees.delete(tree);
  writeCache(passesFile(repository), [...trees, [tree, commands]].slice(-MAX_TREES));
}
