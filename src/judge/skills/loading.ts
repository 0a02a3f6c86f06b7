// Whether the tools still load a skill and offer it to the agent.
import { readPage } from '../../harness/guidance/page.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { matchesGlob } from '../../patterns/glob.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { substanceOf, wordsOf } from '../guidance/text.ts';
import { descriptionOf } from './heirs.ts';
import { idOf, titleOf } from './ids.ts';

export function frontmatterLoss(edit: Edit, was: Skill, now: Skill): Loss | undefined {
  const { before, after } = edit.comparison;
  const { path, broken } = now;
  const notLoading = (line: number, why: string, fix: string): Loss => ({
    rule: 'skills/does-not-load',
    protections: [idOf(was, 'loads')],
    ...{ path, line, message: `${titleOf(now)} no longer loads: ${why}.`, fix },
  });
  if (broken && !was.broken)
    return notLoading(broken.line, `its frontmatter cannot be parsed (${broken.message})`, 'Repair the frontmatter.');

  const describes = (text: string): boolean => substanceOf(wordsOf([text])) > 0;
  // A command that is called by name works as well in a format that has no description.
  const needsDescription = now.kind !== 'command' || now.path === was.path;
  if (needsDescription && describes(descriptionOf(before.tree, was)) && !describes(descriptionOf(after.tree, now))) {
    const frontmatter = readPage(after.tree, path)?.frontmatter;
    return {
      rule: 'skills/no-description',
      protections: [idOf(was, 'description')],
      path,
      line: frontmatter?.lineOf(['description']) ?? 1,
      message: `${titleOf(now)} lost its description, so an agent cannot tell when to use it.`,
      fix: frontmatter?.present
        ? 'Put "description:" back, saying when to use it.'
        : 'Put its frontmatter back, starting with "---" on the first line.',
    };
  }
  const needsName =
    now.kind === 'skill'
      ? now.toolFolders.every((folder) => ['.agents', '.codex', '.gemini', '.github'].includes(folder))
      : now.kind === 'subagent' && now.toolFolders.some((folder) => ['.claude', '.codex', '.gemini'].includes(folder));
  return needsName && was.named && !now.named
    ? notLoading(1, 'its frontmatter has no name', `Put "name: ${now.name}" back.`)
    : undefined;
}

/** A glob read as a path, with "**" as two folders, is matched by the globs that are at least as wide. */
const covers = (scope: string[], glob: string): boolean =>
  scope.includes(glob) || matchesGlob(glob.replaceAll('**', '*/*').replace(/\{([^,}]*)[^}]*\}/g, '$1'), scope);

/** Paths that follow their files to a new place, or to a new language, are not narrower. */
function isNarrower({ comparison: { before, after } }: Edit, { scope: earlier }: Skill, { scope }: Skill): boolean {
  if (scope.length === 0 || earlier.length === 0) return scope.length > 0 && !covers(scope, '**');
  const dropped = earlier.filter((glob) => !covers(scope, glob) && (after.tree.any(glob) || !before.tree.any(glob)));
  return dropped.length > 0 && !scope.some((glob) => !covers(earlier, glob) && after.tree.any(glob));
}

export function hidingLoss(edit: Edit, was: Skill, now: Skill): Loss | undefined {
  const { after } = edit.comparison;
  const lineOf = (key: string): number | undefined => readPage(after.tree, now.path)?.frontmatter.lineOf([key]);
  const loss = { rule: 'skills/hidden', protections: [idOf(was, 'visible')], path: now.path };
  // Only people called it as a command, so a skill that only people can call is the same thing.
  const staysManual = (by: string): boolean => was.kind !== 'skill' && /invocation/.test(by);
  const alreadyManual = (by: string): boolean =>
    /invocation/.test(by) && was.hidden.some((one) => /invocation/.test(one.by));
  const hiding = now.hidden.find(
    ({ by }) => !was.hidden.some((one) => one.by === by) && !staysManual(by) && !alreadyManual(by),
  );
  if (hiding) {
    const { by, path, line } = hiding;
    const message = `${titleOf(now)} is now hidden from the agent by "${by}".`;
    return { ...loss, path, line, message, fix: `Take that "${by}" entry out.` };
  }
  if (isNarrower(edit, was, now)) {
    const message = `${titleOf(now)} now loads for fewer files: only ${now.scope.join(', ')}.`;
    return { ...loss, line: lineOf('paths') ?? lineOf('globs'), message, fix: 'Widen its paths to what they were.' };
  }
  if (!now.agentOnly || was.agentOnly) return undefined;
  const line = lineOf('user-invocable');
  const fix = 'Take "user-invocable: false" out.';
  return now.hidden.length > 0
    ? { ...loss, line, message: `${titleOf(now)} can now be called neither by the agent nor by people.`, fix }
    : { ...loss, rule: 'skills/agent-only', line, message: `${titleOf(now)} can no longer be called by people.`, fix };
}
