// What the baseline and the accepted-loss files have in common.
import * as v from 'valibot';
import { Document, isScalar, visit } from 'yaml';
import type { Problem } from '../../formats/validate.ts';
import type { Strength } from '../../harness/facts/strength.ts';

export const textSchema = v.pipe(v.string(), v.trim(), v.nonEmpty('must not be empty'));

export const levelSchema = v.picklist([0, 1, 2, 3, 4]);

const strengthSchema = v.union(
  [v.number(), v.custom<Strength>((value) => /^<=[\d.]+$/.test(`${value}`))],
  'must be a number, or a ceiling such as <=5',
);

export const shiftEntries = { protection: v.string(), from: strengthSchema, to: strengthSchema };

export function conflictIn(path: string, content: string): Problem | undefined {
  const marker = content.split('\n').findIndex((line) => line.startsWith('<<<<<<< '));
  return marker === -1 ? undefined : { path, line: marker + 1, message: 'it holds the markers of a merge conflict' };
}

/** The comments keep a project's formatter from failing on the file, or undoing its layout. */
export function formatYaml(heading: readonly string[], data: object): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  const comments = [...heading, 'biome-ignore-all format: generated', 'yamllint disable'];
  document.commentBefore = comments.map((line) => ` ${line}`).join('\n');
  visit(document, {
    Pair(_key, { key, value }, path) {
      const isPlain = isScalar(value) && /^[\w./-]+$/.test(`${value.value}`);
      if (path.length === 2 && isScalar(key) && !isPlain) key.commentBefore = ' prettier-ignore';
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: true });
}
