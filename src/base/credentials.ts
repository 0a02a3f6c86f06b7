// Credentials that are known by their shape. The agent gate loads this before every write, so it imports nothing heavy.
import credentials from '../../policies/credentials.yml';

interface Policy {
  shapes: { kind: string; prefix: string; secret: string }[];
  placeholders: string[];
}

let signatures: RegExp | undefined;

/** Whether a person typed this to stand for a secret: a telling word, one character over and over, or plain words. */
export function isPlaceholder(secret: string): boolean {
  const lower = secret.toLowerCase();
  return (
    (credentials as Policy).placeholders.some((word) => lower.includes(word)) ||
    new Set(lower).size < 6 ||
    // Not any run: key material has its own, such as the "AAAAAA" of zero bytes.
    /x{6}|0{10}/.test(lower) ||
    /^[a-z]+([_-][a-z]+)+$|^[A-Z]+([_-][A-Z]+)+$/.test(secret)
  );
}

/** `prefixStart` is the offset of the public part, such as "ghp_", and `start` that of the secret. */
export function credentialsIn(text: string): { kind: string; secret: string; prefixStart: number; start: number }[] {
  const { shapes } = credentials as Policy;
  signatures ??= new RegExp(`\\b(?:${shapes.map(({ prefix, secret }) => `${prefix}(${secret})`).join('|')})`, 'g');
  return [...text.matchAll(signatures)].flatMap((match) => {
    const group = match.findIndex((secret, index) => index > 0 && secret !== undefined);
    const [kind, secret] = [shapes[group - 1]?.kind, match[group]];
    if (!kind || !secret || isPlaceholder(secret)) return [];
    return { kind, secret, prefixStart: match.index, start: match.index + match[0].length - secret.length };
  });
}
