import { derived } from '../../snapshot/tree.ts';

export interface ContextFile {
  path: string;
  /** With its imports. */
  nonBlankLines: number;
  headings: number;
  /** It is still the template that `add` wrote. */
  unfilled: boolean;
}

export interface RuleFile {
  path: string;
  lines: number;
  saysWhenItLoads: boolean;
  alwaysOn: boolean;
}

export interface Context {
  /** The root context files, in the maturity model's order of precedence. */
  roots: ContextFile[];
  rules: RuleFile[];
  decisions: ContextFile[];
}

export const readContext = derived('context', (): Context => ({ roots: [], rules: [], decisions: [] }));
