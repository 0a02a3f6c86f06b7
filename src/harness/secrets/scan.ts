import { nameOf } from '../../base/paths.ts';
import type { Document } from '../../formats/document.ts';
import { parseJsonc } from '../../formats/json.ts';
import { parseToml } from '../../formats/toml.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { opaqueSecretsInConfig, opaqueSecretsInEnv } from './literals.ts';
import { type FoundCredential, findCredentials } from './signatures.ts';

/** harness: what the maturity model's HYG-06 looks at. other: the rest, such as workflows and scripts. */
export type FileKind = 'mcp' | 'env' | 'harness' | 'other';

export const parseConfig = (tree: Tree, path: string): Document | undefined =>
  tree.parse(path, path.endsWith('.toml') ? parseToml : parseJsonc);

/** Env files for tests and development are committed with throwaway values that look random. */
const LIVE_ENV = /^\.env(\.(local|prod|production|staging)(\.local)?)?$/;
const AGENT_CONFIG = /(^|\/)\.?(mcp|mcp_config|opencode)\.jsonc?$|(^|\/)\.(claude|gemini|codex)\/[\w.]+\.(json|toml)$/;

/** The result holds the secrets, so it must not be returned from a derivation. */
export function scanFile(tree: Tree, path: string): FoundCredential[] {
  const text = tree.text(path) ?? '';
  const shaped = findCredentials(text);
  const config = AGENT_CONFIG.test(path) ? parseConfig(tree, path) : undefined;
  const opaque = config ? opaqueSecretsInConfig(config) : LIVE_ENV.test(nameOf(path)) ? opaqueSecretsInEnv(text) : [];
  return [...shaped, ...opaque.filter((one) => !shaped.some(({ secret }) => one.secret.includes(secret)))];
}
