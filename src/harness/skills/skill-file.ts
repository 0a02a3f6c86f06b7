// What one skill, command or subagent file says, with the files that it links.

import { folderOf, isWithin, nameOf } from '../../base/paths.ts';
import { type Frontmatter, isOff, isOn } from '../../formats/frontmatter.ts';
import { stringOf, stringsOf } from '../../formats/values.ts';
import { derived, type Tree } from '../../snapshot/tree.ts';
import type { Guide } from '../facts/guidance.ts';
import { linesIn, readPage, scopeOf, wordsIn } from '../guidance/page.ts';
import { documentsNamedBy, FOR_PEOPLE, reachedFrom } from '../guidance/references.ts';
import type { Hiding } from '../guidance/settings.ts';
import { basesOf, ownFolderOf } from './locations.ts';
import { readScriptFile, type ScriptFile, scriptMentions, scriptOf } from './scripts.ts';
import { stepsIn } from './steps.ts';
import { hiddenFromCodex } from './switches.ts';
import { verifies } from './verification.ts';

export interface SkillFile extends Pick<Guide, 'files' | 'documents' | 'version' | 'size' | 'unfilled' | 'scope'> {
  /** Its frontmatter's name. */
  title?: string;
  /** Whether its frontmatter has a name. */
  named: boolean;
  descriptionLength: number;
  lines: number;
  verifies: boolean;
  /** Why its frontmatter cannot be parsed. */
  broken?: { message: string; line: number };
  /** The scripts that it names and that exist. */
  scripts: ScriptFile[];
  hidden: Hiding[];
  /** People cannot call it by name. */
  agentOnly?: true;
}

/** Documents elsewhere have a life of their own, so they only make up for a skill that is shorter than this. */
const WORDS_OF_A_FULL_SKILL = 300;
const MAX_DOCUMENTS = 12;
const BUNDLED_FOLDER = /(?:^|[\s`(/])(references?|rules|resources|guides|steps|prompts)\/(?:\*[*/]*\.md)?(?:[\s`)]|$)/;
const CONTEXT_FILE = /(^|\/)(AGENTS|CLAUDE|GEMINI)\.md$/;

/** The documents in those of the skill's folders that one of its files names as a whole. */
function inNamedFolders(tree: Tree, skill: string, file: string): string[] {
  const lines = nameOf(skill) === 'SKILL.md' ? linesIn(tree, [file]) : [];
  const names = new Set(lines.flatMap((line) => BUNDLED_FOLDER.exec(line)?.[1] ?? []));
  return [...names].flatMap((name) => tree.under(`${folderOf(skill)}/${name}`)).filter((one) => one.endsWith('.md'));
}

/** A file, those in the skill's folder that it leads to, and the other documents that they name. */
export function linkedFrom(
  tree: Tree,
  start: string,
  { path, project }: Pick<Guide, 'path' | 'project'>,
): Pick<SkillFile, 'files' | 'documents'> {
  const bases = basesOf(path, project);
  const documents = new Set<string>();
  const files = reachedFrom(tree, start, (file) => {
    const named = [...documentsNamedBy(tree, file, bases), ...inNamedFolders(tree, path, file)];
    for (const one of named) if (!FOR_PEOPLE.test(one) && !CONTEXT_FILE.test(one)) documents.add(one);
    return named.filter((one) => isWithin(one, ownFolderOf(path)));
  });
  return { files, documents: [...documents].filter((one) => !files.includes(one)) };
}

function scriptsOf(tree: Tree, files: string[], skill: { path: string; project: string }): string[] {
  const mentions = files.flatMap((file) => scriptMentions(tree, file));
  return [...new Set(mentions.flatMap((mention) => scriptOf(tree, mention, skill) ?? []))].sort();
}

function hiddenByFrontmatter(path: string, { data, lineOf }: Frontmatter): Hiding[] {
  const keys = nameOf(path) === 'SKILL.md' ? ['disable-model-invocation'] : ['disable'];
  return keys.filter((key) => isOn(data[key])).map((by) => ({ by, path, line: lineOf([by]) }));
}

export const readSkillFile = derived('skill', (tree, path: string, project: string): SkillFile | null => {
  const page = readPage(tree, path);
  const codexSwitch = nameOf(path) === 'SKILL.md' ? hiddenFromCodex(tree, path) : [];
  if (!page) return null;
  const { data, error } = page.frontmatter;
  const { files, documents } = linkedFrom(tree, path, { path, project });
  const own = wordsIn(tree, files);
  const counted = own < WORDS_OF_A_FULL_SKILL ? documents.slice(0, MAX_DOCUMENTS) : [];
  const title = stringOf(data.name)?.trim() || undefined;
  return {
    title,
    named: title !== undefined,
    descriptionLength: stringsOf(data.description).join(' ').trim().length,
    lines: page.lines,
    verifies: [...files, ...counted].some((file) => stepsIn(tree, [file]).some(verifies)),
    unfilled: page.unfilled,
    broken: error,
    files,
    documents,
    version: tree.versionOf([...files, ...counted]),
    scripts: scriptsOf(tree, files, { path, project }).map((script) => readScriptFile(tree, script)),
    size: Math.max(own, Math.min(own + wordsIn(tree, counted), WORDS_OF_A_FULL_SKILL)),
    hidden: [...hiddenByFrontmatter(path, page.frontmatter), ...codexSwitch],
    agentOnly: isOff(data['user-invocable']) || undefined,
    scope: scopeOf(page),
  };
});
