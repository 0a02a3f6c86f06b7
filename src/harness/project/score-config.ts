import * as v from 'valibot';
import { checksOffIn, MATURITY } from '../../catalog/maturity.ts';
import type { Document } from '../../formats/document.ts';
import { parseJson } from '../../formats/json.ts';
import { type Problem, validate } from '../../formats/validate.ts';
import { derived } from '../../snapshot/tree.ts';

export const SCORE_CONFIG_PATH = '.harness-score.json';
export const GATES = ['maturity', 'effective'] as const;

const text = v.pipe(v.string(), v.nonEmpty('must not be empty'));
const severity = v.optional(v.picklist(['off', 'error']));
const alwaysOn = v.optional(
  v.literal('error', 'must stay "error": a check for leaked credentials cannot be turned off'),
);

const schema = () =>
  v.strictObject({
    $schema: v.optional(v.string()),
    scopes: v.optional(v.strictObject({ user: v.optional(v.boolean()), system: v.optional(v.boolean()) }), {}),
    extraRoots: v.optional(v.array(v.strictObject({ id: text, path: text })), []),
    gate: v.optional(v.picklist(GATES), 'maturity'),
    extends: v.optional(v.array(v.picklist(Object.keys(MATURITY.presets))), []),
    rules: v.optional(
      v.strictObject(
        Object.fromEntries(
          Object.entries(MATURITY.checks).map(([id, { mandatory }]) => [id, mandatory ? alwaysOn : severity]),
        ),
      ),
      {},
    ),
  });

export type ScoreConfig = v.InferOutput<ReturnType<typeof schema>>;

export interface ScoreConfigReading {
  /** The defaults when there is a problem. */
  config: ScoreConfig;
  /** The checks that it turns off. */
  off: string[];
  problem?: Problem;
}

const defaults = (problem?: Problem): ScoreConfigReading => ({
  config: { scopes: {}, extraRoots: [], gate: 'maturity', extends: [], rules: {} },
  off: [],
  ...(problem && { problem }),
});

export function scoreConfigFrom(path: string, document: Document): ScoreConfigReading {
  const checked = validate(schema(), path, document);
  if ('problem' in checked) return defaults(checked.problem);
  const config = checked.value;
  const byPreset = checksOffIn(config.extends);
  const isOff = (id: string): boolean => (config.rules[id] ? config.rules[id] === 'off' : byPreset.includes(id));
  return { config, off: Object.keys(MATURITY.checks).filter(isOff) };
}

export const readScoreConfig = derived('score-config', (tree): ScoreConfigReading => {
  const path = SCORE_CONFIG_PATH;
  if (tree.glob(path).length === 0) return defaults();
  const document = tree.parse(path, parseJson);
  return document ? scoreConfigFrom(path, document) : defaults({ path, message: tree.whyUnreadable(path) });
});
