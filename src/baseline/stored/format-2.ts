// The text of .harness-guard/baseline.yml: one protection a line, so that git can merge it.
import * as v from 'valibot';
import { idsOf, isWeaker, type Strength, strengthOf } from '../../harness/facts/strength.ts';
import { LEVEL, scoreCheckId } from '../../judge/score/names.ts';
import { type Baseline, holdersOf, toleranceOf } from '../floor.ts';
import { formatYaml, levelSchema } from './yaml.ts';

export const FORMAT_VERSION = 2;

const WRITTEN_STRENGTH = /: (at least|at most|about) (-?\d+(?:\.\d+)?(?:e[+-]?\d+)?)$/;

/** "NAME" for a switch that is on, else such as "NAME: at least 90". */
export function protectionLine(name: string, strength: Strength): string {
  if (typeof strength === 'string') return `${name}: at most ${strength.slice(2)}`;
  if (strength === 1 && !WRITTEN_STRENGTH.test(name)) return name;
  return `${name}: ${toleranceOf(name) < 1 ? 'about' : 'at least'} ${strength}`;
}

function readLine(line: string): [name: string, Strength] {
  const [suffix = '', bound, number = '1'] = WRITTEN_STRENGTH.exec(line) ?? [];
  return [line.slice(0, line.length - suffix.length), bound === 'at most' ? `<=${Number(number)}` : Number(number)];
}

/** A merge of two removals may leave a list with no item, which YAML reads as null. */
const listOf = <Item extends v.GenericSchema>(item: Item) => v.nullable(v.array(item), []);

const heldSchema = v.strictObject({ name: v.string(), 'held by': listOf(v.string()) });

export const format2Schema = v.strictObject({
  version: v.literal(FORMAT_VERSION),
  level: levelSchema,
  checks: listOf(v.string()),
  protections: listOf(v.union([v.string(), heldSchema], 'must be a quoted name, or a "name" with "held by"')),
});

export function fromFormat2({ level, checks, protections }: v.InferOutput<typeof format2Schema>): Baseline {
  const floor = new Map<string, Strength>([[LEVEL, level], ...checks.map((id) => [scoreCheckId(id), 1] as const)]);
  const heldBy = new Map<string, string[]>();
  for (const item of protections) {
    const [name, strength] = readLine(typeof item === 'string' ? item : item.name);
    // A conflict that was resolved with "keep both" leaves a name twice.
    if (!isWeaker(strength, floor.get(name) ?? strength)) floor.set(name, strength);
    if (typeof item !== 'string') heldBy.set(name, item['held by']);
  }
  return { floor: Object.fromEntries(floor), heldBy: Object.fromEntries(heldBy) };
}

/** The same baseline gives the same bytes. */
export function formatBaseline(baseline: Baseline): string {
  const { floor } = baseline;
  const names = idsOf(floor).filter((name) => strengthOf(floor, name) !== 0);
  const isCheck = (name: string): boolean => name.startsWith(scoreCheckId(''));
  const protections = names.flatMap((name): (string | object)[] => {
    const [line, holders] = [protectionLine(name, strengthOf(floor, name)), holdersOf(baseline, name)];
    if (holders) return [{ name: line, 'held by': holders.toSorted() }];
    return name === LEVEL || isCheck(name) ? [] : [line];
  });
  return formatYaml(
    [
      'The floor that harness-guard keeps this repository above. Editing it by hand lowers nothing:',
      '"harness-guard baseline update" writes it, and also resolves a merge conflict in it.',
    ],
    {
      version: FORMAT_VERSION,
      level: strengthOf(floor, LEVEL),
      checks: names.filter(isCheck).map((name) => name.slice(scoreCheckId('').length)),
      protections,
    },
  );
}
