import known from '../../../policies/maturity-tools.yml';
import { tableOf } from '../../catalog/tools.ts';

export type Job = 'test' | 'lint' | 'types' | 'format' | 'hooks';
export type Housekeeping = 'readme' | 'licence' | 'gitignore' | 'cursorrules';

/** The fields are described in the policy file. */
export interface KnownTool {
  does: Job[];
  ecosystem?: string;
  files?: string[];
  packages?: string[];
  gems?: string[];
  keys?: Record<string, string[]>;
  plugins?: string[];
}

const data = known as {
  files: Record<Housekeeping, string[]>;
  testFiles: string[];
  ecosystems: Record<string, { manifests: string[]; lockfiles?: string[] }>;
  tools: Record<string, KnownTool>;
};

const inCatalog = tableOf(({ maturity }) => maturity && { [maturity.title]: maturity });

export const KNOWN: typeof data = { ...data, tools: { ...Object.fromEntries(inCatalog), ...data.tools } };
