// What the verify gate keeps under the git folder. None of it is ever sent anywhere.

import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCache, writeCache } from '../base/cache.ts';
import { cacheIn, stateFolder } from '../base/guard-paths.ts';
import { parseJson } from '../formats/json.ts';
import { fieldsOf } from '../formats/values.ts';
import type { Repository } from '../git/repository.ts';
import { isFailure, type StepResult } from './step.ts';

export interface VerifyRun {
  /** Milliseconds since 1970. */
  at: number;
  passed: boolean;
  /** Of the whole gate. */
  seconds: number;
  /** Those that really ran. */
  steps: { name: string; passed: boolean; seconds: number }[];
}

/** People skip a gate that takes longer. */
export const SLOW_SECONDS = 60;

const MAX_PASSES = 2000;

const runsFile = ({ commonDir }: Repository): string => join(stateFolder(commonDir), 'verify-runs.jsonl');
const passesFile = ({ commonDir }: Repository): string => cacheIn(commonDir, 'verify-passes');

export function readRuns(repository: Repository): VerifyRun[] {
  const file = runsFile(repository);
  const entries = existsSync(file)
    ? readFileSync(file, 'utf8')
        .split('\n')
        .map((line) => parseJson(line).data)
    : [];
  return entries.filter((entry): entry is VerifyRun => Array.isArray(fieldsOf(entry).steps));
}

export function recordRun(repository: Repository, started: number, results: readonly StepResult[]): void {
  const ran = results.filter(({ seconds }) => seconds > 0);
  if (ran.length === 0 || results.some(({ outcome }) => outcome === 'interrupted')) return;
  const run: VerifyRun = {
    at: Date.now(),
    passed: !results.some(isFailure),
    seconds: (Date.now() - started) / 1000,
    steps: ran.map((result) => ({ name: result.name, passed: !isFailure(result), seconds: result.seconds })),
  };
  try {
    mkdirSync(dirname(runsFile(repository)), { recursive: true });
    appendFileSync(runsFile(repository), `${JSON.stringify(run)}\n`);
  } catch {
    // Statistics must not fail a push.
  }
}

/** The keys of the inputs on which a step passed, oldest first. */
export const readPasses = (repository: Repository): string[] => readCache<string[]>(passesFile(repository)) ?? [];

/** A failure makes the guard forget an earlier pass on the same content. */
export function rememberPasses(
  repository: Repository,
  { passed, failed }: Record<'passed' | 'failed', string[]>,
): void {
  const earlier = readPasses(repository).filter((key) => !passed.includes(key));
  const keys = [...earlier, ...passed].filter((key) => !failed.includes(key));
  writeCache(passesFile(repository), keys.slice(-MAX_PASSES));
}
