import { secretsIn } from '../base/mask.ts';
import type { Derivation } from './derivations.ts';
import type { Tree } from './tree.ts';

/**
 * The derivations that may be stored: those that copy no secret from a file that they read, and use none that does.
 * The secrets are looked for in the files, because a reader may have taken away the words that mark them.
 * @param stored Those that have passed this test before.
 */
export function withoutSecrets(
  tree: Tree,
  derivations: ReadonlyMap<string, Derivation>,
  stored: ReadonlySet<Derivation>,
): [string, Derivation][] {
  const secretsByPath = new Map<string, string[]>();
  function secretsOf(path: string): string[] {
    const secrets = secretsByPath.get(path) ?? secretsIn(tree.textIfAny(path) ?? '');
    secretsByPath.set(path, secrets);
    return secrets;
  }

  function copiesSecret(key: string, derivation: Derivation): boolean {
    const secrets = [...secretsIn(key), ...derivation.paths.flatMap(secretsOf)];
    const json = secrets.length > 0 ? (key + JSON.stringify(derivation)).toLowerCase() : '';
    return secrets.some((secret) => json.includes(JSON.stringify(secret).slice(1, -1).toLowerCase()));
  }

  const kept = new Map<string, Derivation>();
  for (const [key, derivation] of derivations) {
    const isClean = stored.has(derivation) || !copiesSecret(key, derivation);
    if (isClean && derivation.uses.every((used) => kept.has(used))) kept.set(key, derivation);
  }
  return [...kept];
}
