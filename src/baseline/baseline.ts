// Reads .harness-guard/baseline.yml, in whichever format it is stored.
import * as v from 'valibot';
import { Document } from 'yaml';
import { GuardError } from '../base/errors.ts';
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { masked } from '../base/mask.ts';
import { describeProblem, type Problem, validate } from '../formats/validate.ts';
import { parseYaml } from '../formats/yaml.ts';
import { derived } from '../snapshot/tree.ts';
import type { AcceptedLoss } from './accepted.ts';
import type { Baseline } from './floor.ts';
import { format1Schema, fromFormat1 } from './format-1/parse.ts';
import { FORMAT_VERSION, format2Schema, fromFormat2 } from './stored/format-2.ts';
import { conflictIn, textSchema } from './stored/yaml.ts';

export type StoredBaseline =
  | { state: 'missing' }
  | { state: 'broken'; problem: Problem; isNewer?: boolean }
  | { state: 'retired'; reason: string }
  /** Only format 1 has `accepted`. */
  | ({ state: 'recorded'; accepted?: AcceptedLoss[] } & Baseline);

export function parseBaseline(content: string): StoredBaseline {
  const conflict = conflictIn(BASELINE_PATH, content);
  if (conflict) return { state: 'broken', problem: conflict };

  const document = parseYaml(content);
  const { version, retired } = (document.data ?? {}) as Record<string, unknown>;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const message = `its format, version ${version}, needs a newer harness-guard than ${VERSION}`;
    const problem = { path: BASELINE_PATH, line: document.lineOf(['version']), message };
    return { state: 'broken', problem, isNewer: true };
  }
  const retiredSchema = v.strictObject({ retired: textSchema });
  const schema = retired !== undefined ? retiredSchema : version === 1 ? format1Schema : format2Schema;
  const checked = validate(schema, BASELINE_PATH, document);
  if ('problem' in checked) return { state: 'broken', problem: checked.problem };
  const { value } = checked;
  if ('retired' in value) return { state: 'retired', reason: value.retired };
  return { state: 'recorded', ...(value.version === 1 ? fromFormat1(value) : fromFormat2(value)) };
}

export const readBaseline = derived('baseline', (tree): StoredBaseline => {
  if (tree.glob(BASELINE_PATH).length === 0) return { state: 'missing' };
  const unreadable = () => ({ path: BASELINE_PATH, message: tree.whyUnreadable(BASELINE_PATH) });
  return tree.parseUtf8(BASELINE_PATH, parseBaseline) ?? { state: 'broken', problem: unreadable() };
});

/** This release cannot tell what a newer format holds, so it neither passes a change nor writes over the file. */
export function assertKnownFormat(stored: StoredBaseline): void {
  if (stored.state === 'broken' && stored.isNewer) {
    throw new GuardError(describeProblem(stored.problem), 'Upgrade harness-guard.');
  }
}

export const retiredBaseline = (reason: string): string => new Document({ retired: masked(reason) }).toString();
