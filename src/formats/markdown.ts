// The outline, code and links of a Markdown text, in one pass: repositories hold hundreds of skills, and none of them
// needs rendering.

export interface Heading {
  /** 7 for a line in bold that stands for a heading. */
  level: number;
  title: string;
  line: number;
}

export interface Code {
  /** A span, or one line of a block. */
  text: string;
  line: number;
  /** Set for a line of a block: its language, or ''. */
  language?: string;
}

export interface Markdown {
  /** Without HTML comments, which instruct nobody. */
  lines: string[];
  firstLine: number;
  headings: Heading[];
  code: Code[];
  /** Targets, as written. */
  links: string[];
  /** The paths of `@path` outside code. */
  imports: string[];
}

export const LABEL_LEVEL = 7;

const FENCE = /^[\s>]*(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})\s*([\w+-]*)/;
const HEADING = /^ {0,3}(#{1,6})(?:\s+|$)(.*)/;
const UNDERLINE = /^ {0,3}(={3,}|-{3,})\s*$/;
const LABEL = /^(?:[-*+] +|\d+[.)] +)?\*\*([^*]{1,60}?)(?:[:：]\*\*|\*\*[:：]|\*\*\s*$)/;
const SPAN = /``([^`].{0,500}?)``|`([^`]+)`/g;
const SPAN_OR_COMMENT = /`[^`]+`|<!--.*?(?:-->|$)/g;
const LINK = /\]\(\s*(?:<([^<>]+)>|([^\s()]+))|^ {0,3}\[[^\]]+\]:\s*(\S+)/g;
const IMPORT = /(?:^|[\s(*])@([\p{L}\p{N}_./-]+)/gu;

/** The line outside its comments, and whether one is still open at its end. */
function withoutComments(line: string, open: boolean): [string, boolean] {
  let stillOpen = false;
  const kept = (open ? `<!--${line}` : line).replace(SPAN_OR_COMMENT, (found) => {
    if (found.startsWith('`')) return found;
    stillOpen = !found.endsWith('-->');
    return '';
  });
  return [kept, stillOpen];
}

function headingOf(text: string, next: string, line: number): Heading | undefined {
  const [, marks, title = ''] = HEADING.exec(text) ?? [];
  if (marks) return { level: marks.length, title: title.trim(), line };
  const label = LABEL.exec(text)?.[1];
  if (label) return { level: LABEL_LEVEL, title: label, line };
  const underline = UNDERLINE.exec(next)?.[1];
  return underline && /^\p{L}/u.test(text) ? { level: underline[0] === '=' ? 1 : 2, title: text, line } : undefined;
}

function readInline(text: string, line: number, found: Markdown): void {
  const prose = text.replace(SPAN, (_span, double, single) => {
    found.code.push({ text: (double ?? single).trim(), line });
    return ' ';
  });
  if (prose.includes(']')) for (const [, a, b, c] of prose.matchAll(LINK)) found.links.push(a ?? b ?? c ?? '');
  if (prose.includes('@'))
    for (const [, path = ''] of prose.matchAll(IMPORT)) found.imports.push(path.replace(/\.$/, ''));
}

export function parseMarkdown(text: string, firstLine = 1): Markdown {
  const lines = text.split('\n');
  const found: Markdown = { lines, firstLine, headings: [], code: [], links: [], imports: [] };
  let block: { fence: string; language: string } | undefined;
  let inComment = false;
  lines.forEach((written, index) => {
    if (written === '') return;
    const line = firstLine + index;
    let visible = written;
    if (!block && (inComment || written.includes('<!--'))) [visible, inComment] = withoutComments(written, inComment);
    lines[index] = visible;
    const [, fence, language = ''] = (/```|~~~/.test(visible) && FENCE.exec(visible)) || [];
    if (block) {
      if (fence?.startsWith(block.fence) && !language) block = undefined;
      else found.code.push({ text: visible.trim(), line, language: block.language });
    } else if (fence) block = { fence, language: language.toLowerCase() };
    else {
      const heading = headingOf(visible, lines[index + 1] ?? '', line);
      if (heading) found.headings.push(heading);
      readInline(visible, line, found);
    }
  });
  return found;
}

const SHELLS = new Set(['sh', 'bash', 'zsh', 'shell', 'console', 'fish', 'terminal', 'powershell', 'pwsh', '!', '']);

/** Code that may be a command: spans, and the lines of shell blocks and of blocks with no language. */
export const shellCodeOf = ({ code }: Markdown): Code[] =>
  code
    .filter(({ text, language = '' }) => SHELLS.has(language) && text !== '' && !text.startsWith('#'))
    .map((one) => (one.text.startsWith('$ ') ? { ...one, text: one.text.slice(2) } : one));
