// A script is asked about again whenever a file that it calls has been fetched or has changed. It is walked once.
import type { ShellAnalysis, ShellOptions } from './invocation.ts';
import { invocationsOf } from './invocations.ts';

/** What is remembered is dropped past this many commands, which bounds the memory of a long history. */
const MAX_REMEMBERED = 30_000;

interface Remembered {
  analysis: ShellAnalysis;
  sourced: Map<string, string | undefined>;
}

const remembered = new Map<string, Remembered>();
let size = 0;

/** `invocationsOf`, for a caller whose `keeps` is always the same. The result is shared: do not change it. */
export function rememberedInvocationsOf(text: string, options: ShellOptions): ShellAnalysis {
  const key = `${JSON.stringify(options)}${text}`;
  const known = remembered.get(key);
  if (known && [...known.sourced].every(([path, was]) => options.source?.(path) === was)) return known.analysis;

  const sourced: Remembered['sourced'] = new Map();
  const source = (path: string): string | undefined => sourced.set(path, options.source?.(path)).get(path);
  const analysis = invocationsOf(text, { ...options, source });
  // A walk stops at a file that is not fetched yet, which looks like a missing or unreadable one.
  if ([...sourced.keys()].some((path) => options.isPending?.(path))) return analysis;
  size += analysis.invocations.length + 1;
  if (size > MAX_REMEMBERED) {
    remembered.clear();
    size = 0;
  } else remembered.set(key, { analysis, sourced });
  return analysis;
}
