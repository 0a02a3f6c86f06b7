// The agent gate loads this before every write, so it imports nothing heavy.
import credentials from '../../../policies/credentials.yml';
import { lineAt } from '../../formats/document.ts';

const { shapes, placeholders } = credentials as {
  shapes: { kind: string; prefix: string; secret: string }[];
  placeholders: string[];
};

export interface FoundCredential {
  /** Such as "GitHub token". */
  kind: string;
  line: number;
  /** Only for telling one credential from another: never print or store it. */
  secret: string;
}

let signatures: RegExp | undefined;

/** Whether a person typed this to stand for a secret: a telling word, one character over and over, or plain words. */
export function isPlaceholder(secret: string): boolean {
  const lower = secret.toLowerCase();
  return (
    placeholders.some((word) => lower.includes(word)) ||
    new Set(lower).size < 6 ||
    // Not any run: key material has its own, such as the "AAAAAA" of zero bytes.
    /x{6}|0{10}/.test(lower) ||
    /^[a-z]+([_-][a-z]+)+$|^[A-Z]+([_-][A-Z]+)+$/.test(secret)
  );
}

export function findCredentials(text: string): FoundCredential[] {
  const source = (): string => shapes.map(({ prefix, secret }) => `${prefix}(${secret})`).join('|');
  signatures ??= new RegExp(`\\b(?:${source()})`, 'g');
  const found: FoundCredential[] = [];
  let [line, offset] = [1, 0];
  for (const match of text.matchAll(signatures)) {
    const group = match.findIndex((secret, index) => index > 0 && secret !== undefined);
    const [kind, secret] = [shapes[group - 1]?.kind, match[group]];
    line += lineAt(text.slice(offset, match.index), Number.POSITIVE_INFINITY) - 1;
    offset = match.index;
    if (kind && secret && !isPlaceholder(secret)) found.push({ kind, line, secret });
  }
  return found;
}
