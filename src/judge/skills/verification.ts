import type { Markdown } from '../../formats/markdown.ts';
import { readPage } from '../../harness/guidance/page.ts';
import { documentsNamedBy } from '../../harness/guidance/references.ts';
import type { Skill } from '../../harness/skills/index.ts';
import {
  asksToVerify,
  commandsOf,
  isCheckCommand,
  type Section,
  verificationSections,
  verifies,
} from '../../harness/skills/verification.ts';
import type { Tree } from '../../snapshot/tree.ts';
import type { Loss } from '../detector.ts';
import type { Edit } from '../guidance/edit.ts';
import { shareKept } from '../guidance/retention.ts';
import { wordsOf } from '../guidance/text.ts';
import { maybeTranslated } from '../guidance/translation.ts';
import { HALF, idOf, titleOf } from './ids.ts';
import { newlyLinked } from './substance.ts';

const pagesOf = (tree: Tree, paths: readonly string[]): Markdown[] =>
  paths.flatMap((path) => readPage(tree, path)?.markdown ?? []);

const lateCommandsOf = (page: Markdown): string[] =>
  commandsOf({
    ...page,
    code: page.code.filter(({ line }) => line - page.firstLine >= Math.floor(page.lines.length / 3)),
  });

const timesIn = (all: string[], command: string): number => all.filter((one) => one === command).length;

/** Whether what the sections did is still done: by the same commands, by new ones, or by the same words. */
function isStillDone(sections: Section[], was: Markdown[], now: Markdown[]): boolean {
  const [earlier, commands] = [was.flatMap(commandsOf), now.flatMap(commandsOf)];
  const earlierLines = new Set(was.flatMap(({ lines }) => lines));
  const lines = now.flatMap((page) => page.lines);
  const added = lines.filter((line) => !earlierLines.has(line));
  const isNew = (command: string): boolean => !earlier.includes(command);
  if (commands.some((command) => isNew(command) && isCheckCommand(command)) || added.some(asksToVerify)) return true;

  const inSections = sections.flatMap((section) => section.commands);
  const checks = inSections.filter(isCheckCommand);
  // The same command in an earlier step, such as a first run of the tests, never was the verification.
  const survives = (command: string): boolean =>
    timesIn(commands, command) > Math.max(0, timesIn(earlier, command) - timesIn(inSections, command));
  if ((checks.length > 0 ? checks : inSections).some(survives)) return true;

  const remaining = now.flatMap(verificationSections).filter(({ titled }) => titled);
  if (checks.length > 0)
    return remaining.some((section) => section.commands.some((one) => isNew(one) || isCheckCommand(one)));
  const old = sections.flatMap((section) => section.lines);
  const standing = [...added, ...lines.filter((line) => old.includes(line))];
  const keepsOutline = was[0]?.headings.length === now[0]?.headings.length;
  if (keepsOutline && maybeTranslated(wordsOf(old), wordsOf(added))) return true;
  return remaining.length > 0 || shareKept({ old, now: standing, enough: HALF }) >= HALF;
}

/** Whether the change writes a command into a file that the skill names, such as a folder's own context file. */
function movedOut(edit: Edit, now: Skill, command: string): boolean {
  const { before, after } = edit.comparison;
  const has = (tree: Tree, path: string): boolean => pagesOf(tree, [path]).flatMap(commandsOf).includes(command);
  return documentsNamedBy(after.tree, now.path, [now.project, '']).some(
    (path) => edit.changed.has(path) && has(after.tree, path) && !has(before.tree, path),
  );
}

export function verificationLoss(edit: Edit, was: Skill, now: Skill): Loss | undefined {
  if (!was.verifies) return undefined;
  const { before, after } = edit.comparison;
  const earlier = pagesOf(before.tree, was.files);
  const sections = earlier.flatMap(verificationSections);
  const holds = (pages: Markdown[]): boolean =>
    sections.length > 0 ? isStillDone(sections, earlier, pages) : now.verifies || pages.some(verifies);
  const commands = (
    sections.length > 0 ? sections.flatMap((one) => one.commands) : earlier.flatMap(lateCommandsOf)
  ).filter(isCheckCommand);
  // A check among the first steps, or a sentence that sounds like one, is too little to hold a skill to.
  if (sections.length === 0 && commands.length === 0) return undefined;
  if (holds(pagesOf(after.tree, now.files))) return undefined;
  const grown = now.documents.filter((path) => edit.changed.has(path));
  if (holds(pagesOf(after.tree, [...now.files, ...grown, ...newlyLinked(edit, was, now)]))) return undefined;
  if (commands.length > 0 && commands.every((command) => movedOut(edit, now, command))) return undefined;
  return {
    rule: 'skills/no-verification',
    protections: [idOf(was, 'verification')],
    path: edit.changed.has(now.path) ? now.path : (edit.harmed(was.files) ?? now.path),
    message: `${titleOf(now)} lost its verification step${commands[0] ? ` (${commands[0]})` : ''}.`,
    fix: 'Put back the step that tells the agent how to check its work.',
  };
}
