// The package's functions. Each goes through the code of its command, so both give the same answer.
import { realpathSync } from 'node:fs';
import { GuardError } from '../base/errors.ts';
import { openRepository } from '../git/repository.ts';
import type * as Public from '../report/public-types.ts';
import { reportOf } from '../report/score/json.ts';
import { verdictAsJson } from '../report/verdict/json.ts';
import { scan } from '../score/scan.ts';
import { Snapshots } from '../snapshot/snapshots.ts';
import { changeSince, stagedChange } from './chosen-change.ts';

export const check: typeof Public.check = async ({ cwd = '.', base, head } = {}) => {
  if (head !== undefined && base === undefined) throw new GuardError('"head" needs "base".');
  const snapshots = new Snapshots(await openRepository(realpathSync(cwd)));
  const change = base === undefined ? stagedChange(snapshots) : await changeSince(snapshots, base, head);
  return JSON.parse(verdictAsJson((await change.judge()).verdict));
};

export const score: typeof Public.score = async ({ cwd = '.' } = {}) => reportOf(await scan(realpathSync(cwd), {}));
