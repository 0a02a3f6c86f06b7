// The cache holds no secret. In its place stands a reference to the file that has it, and reading puts it back.
import { secretsIn } from '../base/mask.ts';
import { escapeRegex } from '../patterns/glob.ts';
import type { Blobs } from './blobs.ts';

/** A git object, its path, and the offsets of a secret in its text. */
export type SecretPlace = [id: string, path: string, start: number, end: number];

export interface Secret {
  text: string;
  place: SecretPlace;
}

/** A shorter one is part of so many words that hiding those would give it away. */
const MIN_LENGTH = 4;

/** Undefined until the object is fetched, and if git no longer has it. */
function textOf(blobs: Blobs, id: string, path: string): string | undefined {
  const content = blobs.get({ id, mode: 'file' }, path);
  return content && 'text' in content ? content.text : undefined;
}

/** The secrets are looked for in the files, because a reader may have taken away the words that mark them. */
export function secretsInBlob(blobs: Blobs, id: string, path: string): Secret[] {
  const file = textOf(blobs, id, path) ?? '';
  return [...new Set(secretsIn(file))]
    .filter((text) => text.length >= MIN_LENGTH)
    .map((text) => ({ text, place: [id, path, file.indexOf(text), file.indexOf(text) + text.length] }));
}

const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/**
 * How a secret may be spelled in the cache's JSON. One from a JSON file is escaped already. A derivation's key is JSON
 * within the cache, and an argument may be JSON within the key.
 */
const spellingsOf = (secret: string): string[] =>
  [secret, secret.toLowerCase(), secret.toUpperCase(), escapeRegex(secret)].flatMap((spelling) => {
    const inKey = inJson(inJson(spelling));
    return [spelling, inJson(spelling), inKey, inJson(inKey)];
  });

const secretAt = (blobs: Blobs, [id, path, start, end]: SecretPlace): string | undefined =>
  textOf(blobs, id, path)?.slice(start, end);

/** Undefined if git no longer has one of the files. */
export function fetchSecrets(blobs: Blobs, places: readonly SecretPlace[]): Secret[] | undefined {
  const secrets = blobs.settle(() => places.map((place) => ({ place, text: secretAt(blobs, place) })));
  return secrets.every((secret): secret is Secret => secret.text !== undefined) ? secrets : undefined;
}

/** JSON has no raw NUL, so one marks each reference. Returns the secrets that the text refers to. */
export function withoutSecrets(json: string, candidates: readonly Secret[]): { text: string; secrets: Secret[] } {
  const secrets: Secret[] = [];
  const references = new Map<string, string>();
  for (const secret of new Map(candidates.map((one) => [one.text, one])).values()) {
    const spellings = spellingsOf(secret.text);
    if (![...new Set(spellings)].some((spelling) => json.includes(spelling))) continue;
    for (const [form, spelling] of spellings.entries()) references.set(spelling, `\0${secrets.length} ${form}\0`);
    secrets.push(secret);
  }
  if (secrets.length === 0) return { text: json, secrets };
  const longestFirst = [...references.keys()].sort((a, b) => b.length - a.length);
  const anySecret = new RegExp(longestFirst.map(escapeRegex).join('|'), 'g');
  return { text: json.replace(anySecret, (spelling) => references.get(spelling) ?? ''), secrets };
}

export function withSecrets(text: string, secrets: readonly Secret[]): string {
  if (!text.includes('\0')) return text;
  const spellings = secrets.map((secret) => spellingsOf(secret.text));
  return text.replace(/\0(\d+) (\d+)\0/g, (_reference, secret, form) => spellings[secret]?.[form] ?? '');
}
