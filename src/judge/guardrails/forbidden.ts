// The "forbid" guardrails, for a commit and for an agent's edit alike. The agent gate loads this, so it stays light.
import { within } from '../../formats/watchdog.ts';
import type { Guardrail } from '../../harness/config/config.ts';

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
  /** Undefined when the pattern ran out of time on this file. */
  line?: number;
}

/** For one guardrail, and again for each MiB that it reads. */
const PATIENCE_MS = 1000;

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
  const regex = new RegExp(forbid);
  const breaches: Breach[] = [];
  const size = lines.reduce((sum, { text }) => sum + text.length, 0);
  let reading = '';
  function search(): Breach[] {
    for (const { path, line, text } of lines) {
      reading = path;
      if (regex.test(text)) breaches.push({ path, line });
    }
    return breaches;
  }
  if (lines.length === 0) return [];
  return within(PATIENCE_MS * (1 + (size >> 20)), search) ?? [...breaches, { path: reading }];
}

export function describeBreach(
  { id, reason }: Pick<Guardrail, 'id' | 'reason'>,
  { line }: Breach,
): [message: string, fix: string] {
  return line === undefined
    ? [
        `The pattern of the guardrail "${id}" is too slow to check this file.`,
        'Rewrite its "forbid" without nested repetition.',
      ]
    : [`The guardrail "${id}" forbids this line.`, /[.!?]$/.test(reason) ? reason : `${reason}.`];
}
