// Whether the tools still load a guide and offer it to the agent. Each function says what `now` lacks that `was` had.
import { fileIn, isWithin } from '../../base/paths.ts';
import { fromEveryAgent } from '../../catalog/agents.ts';
import type { RuleFile } from '../../harness/context/index.ts';
import type { Guide } from '../../harness/facts/guidance.ts';
import { readPage } from '../../harness/guidance/page.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import { servesProject } from '../projects.ts';
import { causeOf, type GuidanceCause } from './causes.ts';
import type { Edit } from './edit.ts';
import { descriptionOf } from './successors.ts';
import { substanceOf, wordsOf } from './text/words.ts';

const lineOf = (edit: Edit, { path }: Guide, ...keys: string[]): number | undefined =>
  keys.map((key) => readPage(edit.after, path)?.frontmatter.lineOf([key])).find(Boolean);

/** The folders whose agents pass over a file of this kind that has no name. */
const foldersNeedingName = (kind: Skill['kind']): string[] =>
  fromEveryAgent(({ guidance }) =>
    guidance?.needsName?.some((one) => one === kind) ? guidance[kind]?.map((glob) => glob.replace(/\/.*/, '')) : [],
  );

/** `.agents` is shared by agents that need one. A skill that some agent still loads has lost no more than a line. */
function needsName({ kind, toolFolders }: Skill): boolean {
  const folders = foldersNeedingName(kind);
  if (kind !== 'skill') return toolFolders.some((folder) => folders.includes(folder));
  return toolFolders.every((folder) => folder === '.agents' || folders.includes(folder));
}

export function failureToLoad(edit: Edit, was: Skill, now: Skill): GuidanceCause | undefined {
  const rule = 'skills/does-not-load';
  if (now.broken) return causeOf(rule, now, { is: 'frontmatter broken', why: now.broken.message }, now.broken);
  if (was.isFound && !now.isFound) {
    if (was.path !== now.path) return causeOf('skills/removed', was, { is: 'moved out of reach', to: now.path });
    const gone = edit.comparison.changes.find(({ before, path }) => before?.mode === 'link' || /-plugin\//.test(path));
    return causeOf(rule, now, { is: 'not found' }, gone);
  }
  return was.named && !now.named && needsName(now) ? causeOf(rule, now, { is: 'name gone' }, { line: 1 }) : undefined;
}

/** A skill in a package's own tool folder is offered only for work in that package. A plugin's is offered everywhere. */
export function confinedSkill({ comparison }: Edit, was: Skill, now: Skill): GuidanceCause | undefined {
  const isPlugin = [was, now].some(({ toolFolders }) => toolFolders.includes(''));
  const wasForIt = was.scope.length > 0 && was.scope.every((glob) => isWithin(fileIn(was.project, glob), now.project));
  if (isPlugin || wasForIt || servesProject(now.project, was.project, comparison)) return undefined;
  return causeOf('skills/confined', was, { is: 'confined', to: now.project });
}

export function lostDescription(edit: Edit, was: Skill, now: Skill): GuidanceCause | undefined {
  // A command that is called by name works as well in a format that has no description.
  if (!edit.rewrites(was, now) || (now.kind === 'command' && now.path !== was.path)) return undefined;
  const describes = (text: string): boolean => substanceOf(wordsOf([text])) > 0;
  const [old, text] = [descriptionOf(edit.before, was), descriptionOf(edit.after, now)];
  if (text === old || describes(text) || !describes(old)) return undefined;
  const hasFrontmatter = readPage(edit.after, now.path)?.frontmatter.present ?? false;
  const line = lineOf(edit, now, 'description') ?? 1;
  return causeOf('skills/no-description', now, { is: 'description gone', hasFrontmatter }, { line });
}

/** A glob read as a path, with "**" as two folders, is matched by the globs that are at least as wide. */
const covers = (scope: string[], glob: string): boolean =>
  scope.includes(glob) || matchesGlob(glob.replaceAll('**', '*/*').replace(/\{([^,}]*)[^}]*\}/g, '$1'), scope);

/** Paths that follow their files to a new place, or to a new language, are not narrower. */
function isNarrower({ before, after }: Edit, earlier: string[], scope: string[]): boolean {
  if (scope.length === 0 || earlier.length === 0) return scope.length > 0 && !covers(scope, '**');
  const dropped = earlier.filter((glob) => !covers(scope, glob) && (after.any(glob) || !before.any(glob)));
  return dropped.length > 0 && !scope.some((glob) => !covers(earlier, glob) && after.any(glob));
}

export function hiddenSkill(edit: Edit, was: Skill, now: Skill): GuidanceCause | undefined {
  // Only people called it as a command, so a skill that only people can call is the same thing.
  const hiding = now.hidden.find(({ by }) => was.kind === 'skill' || !by.includes('invocation'));
  if (hiding) return causeOf('skills/hidden', now, { is: 'switched off', by: hiding.by }, hiding);
  if (!isNarrower(edit, was.scope, now.scope)) return undefined;
  return causeOf(
    'skills/hidden',
    now,
    { is: 'narrowed', to: now.scope },
    { line: lineOf(edit, now, 'paths', 'globs') },
  );
}

export const manualRule = (now: RuleFile): GuidanceCause | undefined =>
  now.manual && causeOf('context/rule-lost', now, { is: 'manual' });

export function notCallable(edit: Edit, _was: Skill, now: Skill): GuidanceCause | undefined {
  if (!now.agentOnly) return undefined;
  const isHidden = now.hidden.length > 0;
  const at = { line: lineOf(edit, now, 'user-invocable') };
  return causeOf(isHidden ? 'skills/hidden' : 'skills/agent-only', now, { is: 'not callable', isHidden }, at);
}
