// The format of apply_patch: "*** Add File: PATH", "*** Update File: PATH" or "*** Delete File: PATH", each with its lines.
import type { FileEdit } from './tool-call.ts';

interface Hunk {
  /** The line after "@@", below which the hunk is looked for. */
  anchor: string;
  lines: string[];
  atEnd?: boolean;
}

const sideOf = (lines: readonly string[], dropped: '+' | '-'): string[] =>
  lines.filter((line) => !line.startsWith(dropped)).map((line) => line.slice(1));

function hunksOf(lines: readonly string[]): Hunk[] {
  const hunks: Hunk[] = [{ anchor: '', lines: [] }];
  for (const line of lines) {
    const last = hunks.at(-1) as Hunk;
    if (line.startsWith('@@')) hunks.push({ anchor: line.slice(2).trim(), lines: [] });
    else if (line.trim() === '*** End of File') last.atEnd = true;
    else if (!line.startsWith('***')) last.lines.push(line);
  }
  return hunks;
}

/** As apply_patch looks: exactly, then with less and less regard for white space. */
function indexOf(file: readonly string[], wanted: readonly string[], from: number): number {
  for (const trim of [String, (line: string) => line.trimEnd(), (line: string) => line.trim()]) {
    for (let start = from; start + wanted.length <= file.length; start += 1) {
      if (wanted.every((line, offset) => trim(line) === trim(file[start + offset] ?? ''))) return start;
    }
  }
  return -1;
}

function patched(before: string, hunks: readonly Hunk[]): string | undefined {
  let file = before.replace(/\n$/, '').split('\n');
  let position = 0;
  for (const { anchor, lines, atEnd } of hunks) {
    if (anchor) position = indexOf(file, [anchor], position) + 1 || position;
    if (lines.length === 0) continue;
    const [old, fresh] = [sideOf(lines, '+'), sideOf(lines, '-')];
    const start = indexOf(file, old, atEnd || old.length === 0 ? Math.max(0, file.length - old.length) : position);
    if (start === -1) return undefined;
    file = [...file.slice(0, start), ...fresh, ...file.slice(start + old.length)];
    if (old.length > 0) position = start + fresh.length;
  }
  return `${file.join('\n')}\n`;
}

function editOf(verb: string, path: string, body: string): FileEdit {
  const lines = body.replace(/^\n|\n+$/g, '').split('\n');
  const text = lines.flatMap((line) => (line.startsWith('+') ? `${line.slice(1)}\n` : [])).join('');
  if (verb !== 'Update') return { path, text, apply: () => (verb === 'Add' ? text : null) };
  const movedTo = /^\*\*\* Move to: (.+)/m.exec(body)?.[1]?.trim();
  return { path, movedTo, text, apply: (before = '') => patched(before, hunksOf(lines)) };
}

export function editsOfPatch(patch: string): FileEdit[] {
  const [content = ''] = patch.replaceAll('\r\n', '\n').split(/^\*\*\* End Patch\s*$/m);
  const [, ...parts] = content.split(/^[ \t]*\*\*\* (Add|Update|Delete) File: (.+)$/m);
  const edits: FileEdit[] = [];
  for (let index = 0; index < parts.length; index += 3) {
    const [verb = '', path = '', body = ''] = parts.slice(index, index + 3);
    edits.push(editOf(verb, path.trim(), body));
  }
  return edits;
}
