// The scripts that a skill names. A source file that it only shows as an example is not one of them.

import { memoizedByObjects } from '../../base/memoized.ts';
import { isWithin, nameOf } from '../../base/paths.ts';
import { shellCodeOf } from '../../formats/markdown.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { type Page, readPage } from '../guidance/page.ts';
import { locate, pathsIn } from '../guidance/references.ts';
import { basesOf, ownFolderOf } from './locations.ts';

export interface ScriptMention {
  /** As written. */
  reference: string;
  line: number;
  /** Run by its path, which needs the run bit. */
  direct: boolean;
  /** It is a script wherever it lies, not only inside the skill's folder. */
  certain: boolean;
}

const PROGRAM_FILE = /\.(?:sh|bash|zsh|ps1|py|rb|pl|php|[cm]?[jt]s)$/;
const MAY_NAME_ONE = /\.(?:sh|bash|zsh|ps1|py|rb|pl|php|[cm]?[jt]s)\b|(?:\.|bin|scripts?)\//;
const SCRIPT_FOLDER = /(?:^|\/)(?:scripts?|bin)\/[\w-]+(?:\/[\w-]+)*(?:\.\w+)?$/;
const INTERPRETERS = new Set(
  'sh bash zsh source pwsh python python3 node tsx ts-node bun deno ruby perl php'.split(' '),
);

function mentionsIn(runs: string[], line: number, isCode: boolean): ScriptMention[] {
  return runs.flatMap((reference, index) => {
    const bare = !/\.\w+$/.test(reference);
    const direct =
      isCode && index === 0 && (reference.startsWith('./') || (runs.length > 1 && reference.includes('/')));
    const inScriptFolder = SCRIPT_FOLDER.test(reference);
    if (!PROGRAM_FILE.test(reference) && !(bare && (inScriptFolder || (direct && reference.startsWith('./')))))
      return [];
    const caller = runs.slice(Math.max(0, index - 3), index).findLast((run) => !/^(-|run$)/.test(run)) ?? '';
    const interpreted = INTERPRETERS.has(caller) || caller === 'uv';
    return [{ reference, line, direct, certain: interpreted || inScriptFolder || bare || /sh$/.test(reference) }];
  });
}

const mentionsOn = memoizedByObjects(({ markdown }: Page): ScriptMention[] => {
  const inCode = shellCodeOf(markdown).flatMap(({ text, line }) =>
    MAY_NAME_ONE.test(text) ? mentionsIn(pathsIn(text), line, true) : [],
  );
  const inProse = markdown.lines.flatMap((text, index) =>
    MAY_NAME_ONE.test(text) ? mentionsIn(pathsIn(text), markdown.firstLine + index, false) : [],
  );
  return [...inCode, ...inProse];
});

export function scriptMentions(tree: Tree, path: string): readonly ScriptMention[] {
  const page = readPage(tree, path);
  return page ? mentionsOn(page) : [];
}

/** The script that a mention means, if it exists. */
export function scriptOf(
  tree: Tree,
  { reference, certain }: ScriptMention,
  { path, project }: { path: string; project: string },
): string | undefined {
  const folder = ownFolderOf(path);
  const anywhere = certain || reference.includes(`${nameOf(folder)}/`);
  if (!anywhere && folder === path) return undefined;
  const script = locate(tree, reference, [...(anywhere ? basesOf(path, project) : [folder]), `${folder}/scripts`]);
  return script && (certain || isWithin(script, folder)) ? script : undefined;
}

export interface ScriptFile {
  path: string;
  hasRunBit: boolean;
  /** It has nothing but comments and a way out. */
  isEmpty: boolean;
}

const IDLE_LINE = /^(#.*|\/\/.*|exit( 0)?;?|true|:|pass|set -\w+( pipefail)?)?$/;

export function readScriptFile(tree: Tree, path: string): ScriptFile {
  const lines = tree.textIfAny(path)?.split('\n');
  const isEmpty = lines?.every((line) => IDLE_LINE.test(line.trim())) ?? false;
  return { path, hasRunBit: tree.isExecutable(path), isEmpty };
}
