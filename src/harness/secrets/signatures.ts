// The agent gate loads this before every write, so it imports nothing heavy.
import { credentialsIn } from '../../base/credentials.ts';
import { lineAt } from '../../formats/document.ts';

export interface FoundCredential {
  /** Such as "GitHub token". */
  kind: string;
  line: number;
  /** Only for telling one credential from another: never print or store it. */
  secret: string;
}

export function findCredentials(text: string): FoundCredential[] {
  let [line, offset] = [1, 0];
  return credentialsIn(text).map(({ kind, secret, prefixStart }) => {
    line += lineAt(text.slice(offset, prefixStart), Number.POSITIVE_INFINITY) - 1;
    offset = prefixStart;
    return { kind, line, secret };
  });
}
