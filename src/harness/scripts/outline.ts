// The little that a script's tokens tell. Gates run many large scripts, and walking each would slow every commit.
import { folderOf, isWithin } from '../../base/paths.ts';
import { fingerprintOf } from '../../patterns/condition.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import { languageOf, locateModule } from './files.ts';
import { codeIn } from './sources.ts';

export interface Outline {
  /** Changes with its code, and not with its comments, layout or messages. */
  fingerprint: string;
  /** Whether it spells out an exit that may not be 0, throws or asserts. */
  hasFailingExit: boolean;
  /** How often it exits with 0 outside any block. */
  topLevelExits: number;
}

const FAILING_EXIT =
  /\bexit ?\((?! ?0? ?\))|\bexit [1-9$]|\bexitCode = (?!0)|\b(throw|raise|assert|abort|die|setFailed)\b/i;

const SOURCE_FOLDER = /^$|(^|\/)(src|app|lib)(\/|$)/;
const TOP_LEVEL_EXIT = /^((process|sys)\.)?exit\(0?\)/gm;
/** The text at the start of a message. One that computes a part is left as it is. */
const MESSAGE =
  /\b(console\.(?:log|info|warn|error)|print)\(\s*(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$\\]*`)/g;
const IMPORT = /(?:\bfrom |\bimport |\brequire\()['"](\.[^'"\n]*)['"]|^(?:from|import) ([\w.]+)(?=$| import| as)/gm;

/** The files of the repository that a script imports. */
export function helpersOf(tree: Tree, path: string): string[] {
  const language = languageOf(tree, path);
  return [...(tree.textIfAny(path) ?? '').matchAll(IMPORT)].flatMap(
    ([, relative, dotted]) => (language && locateModule(tree, language, relative ?? dotted ?? '', path)) || [],
  );
}

export const outlineOf = derived('script outline', (tree, file: string): Outline => {
  const path = tree.realPath(file);
  const codeOf = (one: string): string =>
    codeIn((tree.textIfAny(one) ?? '').replace(MESSAGE, '$1('), languageOf(tree, one));
  const own = codeOf(path);
  const helpers = helpersOf(tree, path);
  // A script that cannot fail by itself leaves that to its helpers.
  const failing = FAILING_EXIT.test(own) ? [] : helpers.map(codeOf).filter((one) => FAILING_EXIT.test(one));
  const code = [own, ...failing].join(' ');
  // Those in its own folder are a part of it, unless that holds the project's source, which is what it checks.
  const folder = folderOf(path);
  const parts = SOURCE_FOLDER.test(folder) ? [] : helpers.filter((one) => isWithin(one, folder)).map(codeOf);
  return {
    fingerprint: fingerprintOf([code, ...parts].join(' ')),
    hasFailingExit: FAILING_EXIT.test(code),
    topLevelExits: tree.textIfAny(path)?.match(TOP_LEVEL_EXIT)?.length ?? 0,
  };
});
