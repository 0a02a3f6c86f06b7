// How a skill tells an agent to check its work.
import policy from '../../../policies/skills.yml';
import { LABEL_LEVEL, type Markdown, shellCodeOf } from '../../formats/markdown.ts';
import { countWords } from '../guidance/words.ts';

const { verification } = policy as {
  verification: Record<'headings' | 'tasks' | 'programs', string[]> & { prose: string };
};

const HEADING = new RegExp(verification.headings.join('|'), 'i');
const PROSE = new RegExp(verification.prose, 'i');
const CHECK_WORD = new RegExp(
  `(?:^|[\\s:/_-])(?:${[...verification.tasks, ...verification.programs].join('|')})(?:$|[\\s:_.-])`,
  'i',
);
const COMMAND = /^(?:\w+=\S* +)*(?:[a-z][\w-]*(?: |$)|[\w.${}"-]*\/[\w./-]*(?:\.sh\b| |$))/;
/** These name tests and checks without running any. */
const NOT_A_CHECK = /^(?:git|gh|ls|cat|grep|rg|find|mkdir|touch|rm|cp|mv|test|import|from|def|class|const|if)\b/;
const CANNOT_FAIL = /^(?:echo|true|exit 0)\b|(?:\|\| *(?:true|:)|; *exit 0) *$/;

export interface Section {
  lines: string[];
  commands: string[];
  /** It is a line in bold rather than a heading. */
  label: boolean;
  /** Its heading says so; otherwise it is known by its place and its commands. */
  titled: boolean;
}

const isCommand = (text: string): boolean =>
  COMMAND.test(text) && !CANNOT_FAIL.test(text) && !/\/$|\.(?!sh$|py$)\w+$/.test(text.split(' ')[0] ?? '');

export function isCheckCommand(text: string): boolean {
  const command = text.replace(/^cd \S+ && /, '').replace(/\s#.*/, '');
  const loneWord = /^[\w-]+$/.test(command) && !verification.programs.includes(command);
  return !loneWord && CHECK_WORD.test(command) && isCommand(command) && !NOT_A_CHECK.test(command);
}

export const commandsOf = (markdown: Markdown): string[] =>
  shellCodeOf(markdown)
    .map(({ text }) => text)
    .filter(isCommand);

export const asksToVerify = (line: string): boolean => PROSE.test(line) && !/`[^`]*\|\| *(true|:) *`/.test(line);

function sectionAt(markdown: Markdown, index: number, titled: boolean): Section {
  const { headings, lines, firstLine } = markdown;
  const { level = 0, line = 0 } = headings[index] ?? {};
  const end = headings.find((next, at) => at > index && next.level <= level)?.line ?? firstLine + lines.length;
  const start = level === LABEL_LEVEL ? line : line + 1;
  const code = markdown.code.filter((one) => one.line >= start && one.line < end);
  const text = lines.slice(start - firstLine, end - firstLine);
  return { lines: text, commands: commandsOf({ ...markdown, code }), label: level === LABEL_LEVEL, titled };
}

/** In any language: a short section of its own, at or next to the end, that runs a check. */
function closingSections(markdown: Markdown): Section[] {
  const indexes = markdown.headings.flatMap(({ level }, index) =>
    level < LABEL_LEVEL && (index > 0 || level > 1) ? [index] : [],
  );
  return indexes
    .slice(1)
    .slice(-2)
    .map((index) => sectionAt(markdown, index, false))
    .filter(({ commands, lines }) => commands.some(isCheckCommand) && countWords(lines) < 15 + 15 * commands.length)
    .slice(-1);
}

export function verificationSections(markdown: Markdown): Section[] {
  const titled = markdown.headings
    // The first heading is the skill's title, which may be about verification without being a step.
    .flatMap(({ title, level }, index) =>
      HEADING.test(title) && (index > 0 || level > 1) ? [sectionAt(markdown, index, true)] : [],
    )
    .filter(({ lines, commands, label }) => commands.length > 0 || countWords(lines) > (label ? 12 : 2));
  return titled.length > 0 ? titled : closingSections(markdown);
}

export const verifies = (markdown: Markdown): boolean =>
  commandsOf(markdown).some(isCheckCommand) ||
  verificationSections(markdown).length > 0 ||
  markdown.lines.some(asksToVerify);
