// Secrets with no known shape: a value that is written out under a name such as API_KEY.

import { isPlaceholder } from '../../base/credentials.ts';
import type { Document, KeyPath } from '../../formats/document.ts';
import { variablesIn } from '../../formats/env.ts';
import type { FoundCredential } from './signatures.ts';

const SECRET_WORD = /^(token|key|secret|password|passwd|auth|authorization|apikey)s?$/;
const REFERENCE = /\$\{[^}]+\}|\$[A-Za-z_]\w*|\{(env|file):[^}]+\}|%\w+%|^op:\/\//;
const ASSIGNMENT = /(?<![\w-])([\w-]{1,60})=([\w+/=.-]+)/g;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,100}:([^\s/@]+)@(?!localhost|127\.)/;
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

interface Entry {
  keys: KeyPath;
  value: string;
  /** In a list, the item before it. */
  previous?: unknown;
}

function stringsIn(value: unknown, keys: KeyPath = [], previous?: unknown): Entry[] {
  if (typeof value === 'string') return [{ keys, value, previous }];
  if (typeof value !== 'object' || value === null || keys.length > MAX_DEPTH) return [];
  if (Array.isArray(value)) return value.flatMap((item, index) => stringsIn(item, [...keys, index], value[index - 1]));
  return Object.entries(value).flatMap(([key, item]) => stringsIn(item, [...keys, key]));
}

const keyOf = ({ keys }: Entry): string => keys.findLast((key) => typeof key === 'string') ?? '';

/** The values under a key that names a secret, other than references to variables. */
export const literalsIn = (data: unknown): Entry[] =>
  stringsIn(data).filter((entry) => namesASecret(keyOf(entry)) && entry.value !== '' && !REFERENCE.test(entry.value));

/** Long and made by a machine. Shorter or wordier values are as often settings as secrets. */
function credentialIn(name: string, value: string): string[] {
  const secret = value.replace(/^(Bearer|Basic|Token) |^base64:/i, '');
  const random = /^[\w+/=.-]{20,}$/.test(secret) && (secret.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 4;
  const meantToBeSeen = wordsOf(name).some((word) =>
    /^(public|publishable|anon|site|id|path|file|url|cache|partition)$/.test(word),
  );
  return random && !meantToBeSeen && !isPlaceholder(secret) ? [secret] : [];
}

/** The value itself, and what it holds as NAME=VALUE or as a URL's password. */
function secretsIn(name: string, value: string, lineOf: () => number | undefined): FoundCredential[] {
  const assigned = [...value.matchAll(ASSIGNMENT)].map(([, key = '', text = '']) => [key, text]);
  const found = [[name, value], ...assigned, ['password', URL_PASSWORD.exec(value)?.[1]]]
    .flatMap(([key = '', text = '']) => (namesASecret(key) ? credentialIn(key, text) : []))
    .slice(0, 1);
  return found.map((secret) => ({ kind: 'secret', line: lineOf() ?? 1, secret }));
}

export const opaqueSecretsInConfig = (document: Document): FoundCredential[] =>
  stringsIn(document.data).flatMap((entry) => {
    const option = /^--[\w-]+$/.exec(`${entry.previous}`)?.[0];
    return secretsIn(option ?? keyOf(entry), entry.value, () => document.lineOf(entry.keys));
  });

export const opaqueSecretsInEnv = (text: string): FoundCredential[] =>
  variablesIn(text).flatMap(({ name, value, line }) => secretsIn(name, value, () => line));
