// The "forbid" guardrails, for a commit and for an agent's edit alike. The agent gate loads this, so it stays light.
import { lineSearch } from '../../patterns/line-search.ts';

export interface TextChange {
  path: string;
  before: string;
  after: string;
}

export interface AddedLine {
  path: string;
  line: number;
  text: string;
}

export interface Breach {
  path: string;
  line: number;
  /** The pattern was too costly to try on the line. Only the first such line of a file is listed. */
  isTooCostly: boolean;
}

/** Lines to be crossed off one by one. Indentation does not count, so a line that is only wrapped in a block is old. */
class Pool {
  private readonly counts = new Map<string, number>();

  add(line: string, count = 1): void {
    this.counts.set(line.trim(), (this.counts.get(line.trim()) ?? 0) + count);
  }

  take(line: string): boolean {
    if (!this.counts.get(line.trim())) return false;
    this.add(line, -1);
    return true;
  }
}

/** The lines that a change adds. One that it takes away elsewhere, in any of the files, has only moved. */
export function addedLines(changes: readonly TextChange[]): AddedLine[] {
  const removed = new Pool();
  const fresh = changes.flatMap(({ path, before, after }) => {
    const old = new Pool();
    const oldLines = before.split('\n');
    for (const text of oldLines) old.add(text);
    const lines = after === '' ? [] : after.replace(/\n$/, '').split(/\r?\n/);
    const added = lines.flatMap((text, index) => (old.take(text) ? [] : { path, line: index + 1, text }));
    for (const text of oldLines) if (old.take(text)) removed.add(text);
    return added;
  });
  return fresh.filter(({ text }) => !removed.take(text));
}

/** @param lines Those added to the files that the guardrail covers. */
export function breachesOf(forbid: string, lines: readonly AddedLine[]): Breach[] {
  const matches = lineSearch(forbid);
  const untried = new Set<string>();
  return lines.flatMap(({ path, line, text }) => {
    const found = matches(text);
    if (found === false || (found === undefined && untried.has(path))) return [];
    if (found === undefined) untried.add(path);
    return { path, line, isTooCostly: found === undefined };
  });
}
