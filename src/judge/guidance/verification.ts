// Whether a skill still tells the agent how to check its work.
import type { Markdown } from '../../formats/markdown.ts';
import { documentsNamedBy } from '../../harness/guidance/references.ts';
import type { Skill } from '../../harness/skills/index.ts';
import { stepsIn } from '../../harness/skills/steps.ts';
import {
  asksToVerify,
  commandsOf,
  isCheckCommand,
  type Section,
  verificationSections,
  verifies,
} from '../../harness/skills/verification.ts';
import type { Tree } from '../../snapshot/tree.ts';
import { causeOf, type GuidanceCause } from './causes.ts';
import type { Edit } from './edit.ts';
import { retentionOf } from './text/retention.ts';
import { maybeTranslated } from './text/translation.ts';
import { wordsOf } from './text/words.ts';

/** Those past the first third. A table only lists commands, and is no step. */
function lateCommandsOf(page: Markdown): string[] {
  const isLateStep = (index: number): boolean =>
    index >= Math.floor(page.lines.length / 3) && !page.lines[index]?.startsWith('|');
  return commandsOf({ ...page, code: page.code.filter(({ line }) => isLateStep(line - page.firstLine)) });
}

const timesIn = (all: string[], command: string): number => all.filter((one) => one === command).length;

/** Cheap, and true of an edit that only adds. */
function keepsEveryStep(was: Markdown[], now: Markdown[]): boolean {
  const lines = new Set(now.flatMap((page) => page.lines));
  if (!was.every((page) => page.lines.every((line) => lines.has(line)))) return false;
  const [earlier, commands] = [was.flatMap(commandsOf), now.flatMap(commandsOf)];
  return earlier.every((command) => timesIn(commands, command) >= timesIn(earlier, command));
}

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
  return remaining.length > 0 || retentionOf({ old, now: standing, needed: 1 / 2 }).isEnough;
}

/** Whether the change writes a command into a file that the skill names, such as a folder's own context file. */
function movedOut(edit: Edit, now: Skill, command: string): boolean {
  const { before, after } = edit;
  const has = (tree: Tree, path: string): boolean => stepsIn(tree, [path]).flatMap(commandsOf).includes(command);
  return documentsNamedBy(after, now.path, [now.project, '']).some(
    (path) => edit.changed.has(path) && has(after, path) && !has(before, path),
  );
}

export function lostVerification(edit: Edit, was: Skill, now: Skill): GuidanceCause | undefined {
  if (!edit.rewrites(was, now)) return undefined;
  const { before, after } = edit;
  const earlier = stepsIn(before, was.files);
  const later = stepsIn(after, now.files);
  if (keepsEveryStep(earlier, later)) return undefined;
  const sections = earlier.flatMap(verificationSections);
  const holds = (pages: Markdown[]): boolean =>
    sections.length > 0 ? isStillDone(sections, earlier, pages) : now.verifies || pages.some(verifies);
  const commands = (
    sections.length > 0 ? sections.flatMap((one) => one.commands) : earlier.flatMap(lateCommandsOf)
  ).filter(isCheckCommand);
  // A check among the first steps, or a sentence that sounds like one, is too little to hold a skill to.
  if (sections.length === 0 && commands.length === 0) return undefined;
  if (holds(later)) return undefined;
  const grown = now.documents.filter((path) => edit.changed.has(path));
  if (holds(stepsIn(after, [...now.files, ...grown, ...edit.newlyLinked(was, now)]))) return undefined;
  if (commands.length > 0 && commands.every((command) => movedOut(edit, now, command))) return undefined;
  const at = { path: edit.blamed(was, now) };
  return causeOf('skills/no-verification', now, { is: 'verification gone', command: commands[0] }, at);
}
