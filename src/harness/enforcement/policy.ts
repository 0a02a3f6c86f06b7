import table from '../../../policies/enforcement.yml';
import { isListed, wordsOf } from '../../shell/words.ts';
import type { Cursor } from '../runs/cursor.ts';
import type { Flaw, Unknown } from './guard-job.ts';

type Table = Record<string, string>;

export const POLICY = table as {
  variables: Record<'harmless' | 'runCode' | 'nodeOptions' | 'nameTheChange' | 'readByTools', string>;
  node: Record<'harmless' | 'skipTheScript', string>;
  ownHead: string;
  programs: Record<'harmless' | 'runTheProject' | 'plainWrappers' | 'interpreters', string>;
  git: Record<'harmless' | 'moveHead' | 'moveBase', string>;
  github: { jobKeys: string; stepKeys: string; values: Table; filters: Table; actions: Table };
  gitlab: { jobKeys: string; values: Table };
};

export const fits = (text: string, pattern: string | undefined): boolean =>
  pattern !== undefined && new RegExp(`^(?:${pattern})$`, 'i').test(text);

export const textOf = (value: Cursor): string => value.text ?? value.json;

/** The keys that are neither listed nor have a value that changes nothing. */
export const unknownKeys = (entries: [string, Cursor][], listed: string, values: Table = {}): Unknown[] =>
  entries
    .filter(
      ([key, value]) => !isListed(listed, key) && !(Object.hasOwn(values, key) && fits(textOf(value), values[key])),
    )
    .map(([key, value]) => ({ is: 'unknown', text: `${key}: ${textOf(value)}`, at: value.at }));

export const LOADS_MODULE = /(^|[\s"'])(-r|--require|--import|--env-file|--(experimental[-_])?loader)\b/;

/** What a variable in the job's environment means for it; undefined if nothing. */
export function effectOfVariable(name: string, value: string): (Flaw | Unknown)['is'] | undefined {
  const { harmless, runCode, nodeOptions, nameTheChange } = POLICY.variables;
  if (fits(name, harmless) || (name === 'GIT_DEPTH' && value === '0')) return undefined;
  if (fits(name, nodeOptions) && wordsOf(value).every((option) => fits(option, POLICY.node.harmless))) return undefined;
  if (fits(name, runCode) || (fits(name, nodeOptions) && LOADS_MODULE.test(value))) return 'loads code';
  return fits(name, nameTheChange) ? 'overrides the event' : 'unknown';
}
