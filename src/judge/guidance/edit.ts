import { linesIn, readPage } from '../../harness/guidance/page.ts';
import type { Harness } from '../../harness/harness.ts';
import type { Comparison } from '../area.ts';
import { type Arrival, arrivalOf } from './retention.ts';
import { bareLine, runsOf, without, wordsOf } from './text.ts';

/** The files that an agent reads, or is sent to. */
function guidingFiles({ skills, context }: Harness): string[] {
  const linking = [...skills, ...context.roots, ...context.legacy, ...context.decisions];
  return [
    ...linking.flatMap(({ files, documents }) => [...files, ...documents]),
    ...context.rules.map(({ path }) => path),
  ];
}

/** A comparison, with what the skills and context areas both ask of it. Each answer is worked out on first use. */
export class Edit {
  readonly changed: ReadonlySet<string>;
  private readonly arrivals = new Map<string, Arrival>();

  constructor(readonly comparison: Comparison) {
    this.changed = new Set(comparison.changes.map(({ path }) => path));
  }

  touches(paths: readonly string[]): boolean {
    return paths.some((path) => this.changed.has(path));
  }

  /** The text that the change adds to the files that guide an agent, other than `except`. */
  arrivalsOutside(except: readonly string[], more: readonly string[] = []): Arrival[] {
    const paths = new Set([...guidingFiles(this.comparison.after.harness), ...more]);
    return [...paths]
      .filter((path) => this.changed.has(path) && !except.includes(path))
      .map((path) => this.arrivalIn(path));
  }

  /** Whether one of the files has nearly all of these lines. */
  hasCopyOf(lines: readonly string[], paths: readonly string[]): boolean {
    const wanted = new Set(lines.map(bareLine).filter((line) => /\p{L}/u.test(line)));
    const length = (some: Iterable<string>): number => [...new Set(some)].join('').length;
    const held = (path: string): string[] =>
      linesIn(this.comparison.after.tree, [path])
        .map(bareLine)
        .filter((line) => wanted.has(line));
    return paths.map((path) => length(held(path))).some((found) => found >= length(wanted) * 0.85);
  }

  /** The file that the change harmed most, among those that a text was made of. */
  harmed(files: readonly string[]): string | undefined {
    const { before, after } = this.comparison;
    const fall = (path: string): number =>
      (readPage(before.tree, path)?.words ?? 0) - (readPage(after.tree, path)?.words ?? 0);
    return files.filter((path) => this.changed.has(path)).sort((a, b) => fall(b) - fall(a))[0];
  }

  private arrivalIn(path: string): Arrival {
    const { before, after } = this.comparison;
    let arrival = this.arrivals.get(path);
    if (!arrival) {
      const earlier = runsOf(wordsOf(linesIn(before.tree, [path])));
      arrival = arrivalOf(path, without(wordsOf(linesIn(after.tree, [path])), earlier));
      this.arrivals.set(path, arrival);
    }
    return arrival;
  }
}
