// The file .harness-guard/baseline.yml, read and written.

import * as v from 'valibot';
import { Document, isScalar, isSeq, visit } from 'yaml';
import { BASELINE_PATH } from '../base/guard-paths.ts';
import { type Problem, validate } from '../formats/validate.ts';
import { parseYaml } from '../formats/yaml.ts';
import type { Protections, Strength } from '../harness/facts/strength.ts';
import { idsOf, type Shift, strengthOf } from '../harness/facts/strength.ts';
import { derived } from '../snapshot/tree.ts';
import { translated } from './format-1/names.ts';

const FORMAT_VERSION = 1;

export const LEVEL = 'level';
export const scoreCheckId = (check: string): string => `score: ${check}`;

export interface AcceptedLoss extends Shift {
  reason: string;
}

export interface Baseline {
  /** The level and the passing checks of the score are protections like any other. */
  floor: Protections;
  accepted: AcceptedLoss[];
}

export type StoredBaseline =
  | { state: 'missing' }
  | { state: 'broken'; problem: Problem; fromNewerRelease?: boolean }
  | { state: 'retired'; reason: string }
  | ({ state: 'recorded' } & Baseline);

const text = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));
const strength = v.union(
  [v.number(), v.custom<Strength>((value) => /^<=[\d.]+$/.test(`${value}`))],
  'must be a number, or a ceiling such as <=5',
);
const retiredSchema = v.strictObject({ retired: text });
const recordedSchema = v.strictObject({
  version: v.literal(FORMAT_VERSION),
  level: v.picklist([0, 1, 2, 3, 4]),
  checks: v.array(v.string()),
  protections: v.record(v.string(), v.array(v.string())),
  accepted: v.optional(
    v.array(
      v.strictObject({
        reason: text,
        losses: v.array(v.strictObject({ protection: v.string(), from: strength, to: strength })),
      }),
    ),
    [],
  ),
});

/** A facet is written "name" at strength 1, else "name = 90" or "name <= 5". An id with no facet is "= 1". */
const WRITTEN_STRENGTH = /(?:^| )(<?=) (-?\d[\d.]*(?:e[+-]?\d+)?)$/;

function readFacet(subject: string, written: string): [id: string, Strength] {
  const [suffix = '', sign, number = '1'] = WRITTEN_STRENGTH.exec(written) ?? [];
  const id =
    sign && suffix.startsWith(sign) ? subject : `${subject}: ${written.slice(0, written.length - suffix.length)}`;
  return [id, sign === '<=' ? `<=${Number(number)}` : Number(number)];
}

function writeFacet(facet: string | undefined, value: Strength): string {
  if (facet !== undefined && value === 1 && !WRITTEN_STRENGTH.test(facet)) return facet;
  const written = typeof value === 'number' ? `= ${value}` : `<= ${value.slice(2)}`;
  return facet === undefined ? written : `${facet} ${written}`;
}

export function parseBaseline(content: string): StoredBaseline {
  const broken = (line: number, message: string) =>
    ({ state: 'broken', problem: { path: BASELINE_PATH, line, message } }) as const;
  const marker = content.split('\n').findIndex((line) => line.startsWith('<<<<<<< '));
  if (marker !== -1) return broken(marker + 1, 'it holds the markers of a merge conflict');

  const document = parseYaml(content);
  const { version, retired } = (document.data ?? {}) as Record<string, unknown>;
  if (typeof version === 'number' && version > FORMAT_VERSION) {
    const message = `its format, version ${version}, needs a newer harness-guard than ${VERSION}`;
    return { ...broken(document.lineOf(['version']) ?? 1, message), fromNewerRelease: true };
  }
  const checked = validate(retired === undefined ? recordedSchema : retiredSchema, BASELINE_PATH, document);
  if ('problem' in checked) return { state: 'broken', problem: checked.problem };
  if ('retired' in checked.value) return { state: 'retired', reason: checked.value.retired };

  const { level, checks, protections, accepted } = checked.value;
  const facets = Object.entries(protections).flatMap(([subject, all]) =>
    all.flatMap((one) => Object.entries(translated(...readFacet(subject, one)))),
  );
  return {
    state: 'recorded',
    floor: Object.fromEntries([[LEVEL, level], ...checks.map((check) => [scoreCheckId(check), 1]), ...facets]),
    accepted: accepted.flatMap(({ reason, losses }) =>
      losses.flatMap(({ protection, from, to }) =>
        Object.entries(translated(protection, from)).map(([name, strength]) => ({
          protection: name,
          from: strength,
          to: translated(protection, to)[name] ?? 0,
          reason,
        })),
      ),
    ),
  };
}

export const readBaseline = derived('baseline', (tree): StoredBaseline => {
  if (tree.glob(BASELINE_PATH).length === 0) return { state: 'missing' };
  const unreadable = () => ({ path: BASELINE_PATH, message: tree.whyUnreadable(BASELINE_PATH) });
  return tree.parse(BASELINE_PATH, parseBaseline) ?? { state: 'broken', problem: unreadable() };
});

/** The facets of each subject, as the file writes them. */
export function bySubject(floor: Readonly<Protections>): Map<string, string[]> {
  const subjects = new Map<string, string[]>();
  for (const id of idsOf(floor).filter((one) => one !== LEVEL && strengthOf(floor, one) !== 0)) {
    const [subject = '', ...rest] = id.split(': ');
    const facets = subjects.get(subject) ?? [];
    facets.push(writeFacet(rest.length > 0 ? rest.join(': ') : undefined, strengthOf(floor, id)));
    subjects.set(subject, facets);
  }
  return subjects;
}

export function byReason(accepted: readonly AcceptedLoss[]): { reason: string; losses: Shift[] }[] {
  const order = ({ protection, from, to }: Shift): string => `${protection}\0${from}\0${to}`;
  return [...new Set(accepted.map(({ reason }) => reason))].sort().map((reason) => ({
    reason,
    losses: accepted
      .filter((loss) => loss.reason === reason)
      .map(({ protection, from, to }) => ({ protection, from, to }))
      .sort((a, b) => (order(a) < order(b) ? -1 : 1)),
  }));
}

/** The same baseline gives the same bytes. */
export function formatBaseline({ floor, accepted }: Baseline): string {
  const protections = bySubject(floor);
  const checks = protections.get('score') ?? [];
  protections.delete('score');
  const document = new Document({
    version: FORMAT_VERSION,
    level: strengthOf(floor, LEVEL),
    checks,
    protections,
    ...(accepted.length > 0 && { accepted: byReason(accepted) }),
  });
  document.commentBefore =
    ' The floor that harness-guard keeps this repository above. Editing it by hand lowers nothing:\n' +
    ' "harness-guard baseline update" writes it, and also resolves a merge conflict in it.\n' +
    ' biome-ignore-all format: generated\n' +
    ' yamllint disable';
  visit(document, {
    // A project's formatter would otherwise fail on this file, or undo each update's layout.
    Pair(_key, { key, value }, path) {
      if (path.length === 2 && isScalar(key) && !isScalar(value)) key.commentBefore = ' prettier-ignore';
    },
    Collection(_key, node) {
      node.flow = isSeq(node) ? node.items.every(isScalar) : node.has('protection') && node.has('from');
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
}

export const retiredBaseline = (reason: string): string => new Document({ retired: reason }).toString();
