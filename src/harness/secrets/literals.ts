// Secrets with no known shape: a value that is written out under a name such as API_KEY.
import type { Document, KeyPath } from '../../formats/document.ts';
import { type FoundCredential, isPlaceholder } from './signatures.ts';

const SECRET_WORD = /^(token|key|secret|password|passwd|auth|authorization|apikey)s?$/;
const REFERENCE = /\$\{[^}]+\}|\$[A-Za-z_]\w*|\{(env|file):[^}]+\}|%\w+%|^op:\/\//;
const MAX_DEPTH = 12;

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z]+/);

function namesASecret(name: string): boolean {
  const words = wordsOf(name);
  // Codex's `bearer_token_env_var` holds the name of a variable.
  return words.some((word) => SECRET_WORD.test(word)) && words.at(-1) !== 'var';
}

/** The values under a key that names a secret, other than references to variables. */
export function literalsIn(value: unknown, keys: KeyPath = []): { keys: KeyPath; value: string }[] {
  if (typeof value === 'string') {
    const name = keys.findLast((key) => typeof key === 'string') ?? '';
    return namesASecret(name) && value !== '' && !REFERENCE.test(value) ? [{ keys, value }] : [];
  }
  if (typeof value !== 'object' || value === null || keys.length > MAX_DEPTH) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    literalsIn(item, [...keys, Array.isArray(value) ? Number(key) : key]),
  );
}

/** Long and made by a machine. Shorter or wordier values are as often settings as secrets. */
function asCredential(name: string, value: string, line: number): FoundCredential[] {
  const secret = value.replace(/^(Bearer|Basic|Token) |^base64:/i, '');
  const random = /^[\w+/=.-]{20,}$/.test(secret) && (secret.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 4;
  const meantToBeSeen = wordsOf(name).some((word) => /^(public|publishable|anon|site|id|path|file|url)$/.test(word));
  return random && !meantToBeSeen && !isPlaceholder(secret) ? [{ kind: 'secret', line, secret }] : [];
}

export const opaqueSecretsInConfig = (document: Document): FoundCredential[] =>
  literalsIn(document.data).flatMap(({ keys, value }) =>
    asCredential(String(keys.at(-1)), value, document.lineOf(keys) ?? 1),
  );

export const opaqueSecretsInEnv = (text: string): FoundCredential[] =>
  text.split('\n').flatMap((line, index) => {
    const [, name = '', value = ''] = /^\s*(?:export\s+)?(\w+)\s*=\s*["']?([^\s"']+)/.exec(line) ?? [];
    return namesASecret(name) ? asCredential(name, value, index + 1) : [];
  });
