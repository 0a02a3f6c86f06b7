import { derived, type Location } from '../../snapshot/tree.ts';

export interface Credential extends Location {
  /** Such as "GitHub token". Never the secret itself. */
  kind: string;
  found: 'mcp' | 'env' | 'harness';
}

export interface McpConfig {
  path: string;
  parses: boolean;
  /** Every value under a key that names a secret is a variable reference. */
  usesReferences: boolean;
}

export interface Secrets {
  credentials: Credential[];
  mcpConfigs: McpConfig[];
  /** Env files in the snapshot, examples aside. */
  envFiles: string[];
  /** Whether git's ignore rules cover `.env` or `.env.local`. */
  envIgnored: boolean;
}

export const readSecrets = derived(
  'secrets',
  (): Secrets => ({ credentials: [], mcpConfigs: [], envFiles: [], envIgnored: false }),
);
