// The little that a script's tokens tell. Gates run many large scripts, and walking each would slow every commit.
import { fingerprintOf } from '../../patterns/condition.ts';
import { derived } from '../../snapshot/tree.ts';
import { languageOf } from './files.ts';
import { codeIn } from './index.ts';

export interface Outline {
  /** Changes with its code, and not with its comments or layout. */
  fingerprint: string;
  /** Whether it spells out an exit that may not be 0, throws or asserts. */
  hasFailingExit: boolean;
}

const FAILING_EXIT =
  /\bexit ?\((?! ?0? ?\))|\bexit [1-9$]|\bexitCode = (?!0)|\b(throw|raise|assert|abort|die|setFailed)\b/i;

export const outlineOf = derived('script outline', (tree, file: string): Outline => {
  const path = tree.realPath(file);
  const code = codeIn(tree.textIfAny(path) ?? '', languageOf(tree, path));
  return { fingerprint: fingerprintOf(code), hasFailingExit: FAILING_EXIT.test(code) };
});
