import data from '../../../policies/proposals.yml';

/** What a step is for. */
export type Role = 'test' | 'types' | 'lint' | 'format' | 'build';

export interface Language {
  name: string;
  manifests: string[];
  /** A glob for the extensions of its files. */
  sources: string;
  tools: string[];
  isCompiled?: true;
  tests?: string[];
  /** `prefix` goes before a script's name, and `exec` before a tool. */
  runners?: { file?: string; prefix?: string; exec?: string }[];
  /** Its manifest has "scripts". */
  hasScripts?: true;
  usual?: { run: string; files?: string[]; with?: string; unless?: string }[];
}

/** The file explains each key. */
export const POLICY = data as {
  taskNames: Record<Role, string[]>;
  taskRunners: { files: string[]; prefix: string }[];
  special: string[];
  partial: string[];
  reporting: string;
  sideFolders: string[];
  subcommands: Record<string, string[]>;
  sameTools: Record<string, string>;
  databases: { tools: string[]; file: string; pattern: string }[];
  languages: Language[];
};
