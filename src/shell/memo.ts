// A script is asked about again whenever a file that it calls has been fetched or has changed. It is walked once.
// So is one that several jobs or matrix legs run with variables that it does not read.
import type { ShellAnalysis, ShellOptions } from './invocation.ts';
import { invocationsOf } from './invocations.ts';

/** What is remembered is dropped past this many commands, which bounds the memory of a long history. */
const MAX_REMEMBERED = 100_000;

interface Remembered {
  analysis: ShellAnalysis;
  sourced: Map<string, string | undefined>;
  read: [name: string, value: string | undefined][];
}

const remembered = new Map<string, Remembered[]>();
let size = 0;

/** `invocationsOf`, for a caller whose `keeps` is always the same. The result is shared: do not change it. */
export function rememberedInvocationsOf(text: string, options: ShellOptions): ShellAnalysis {
  const { env = {} } = options;
  const key = `${JSON.stringify({ ...options, env: undefined })}${text}`;
  const earlier = remembered.get(key) ?? [];
  const known = earlier.find(
    ({ read, sourced }) =>
      read.every(([name, was]) => env[name] === was) &&
      [...sourced].every(([path, was]) => options.source?.(path) === was),
  );
  if (known) return known.analysis;

  const sourced: Remembered['sourced'] = new Map();
  const source = (path: string): string | undefined => sourced.set(path, options.source?.(path)).get(path);
  const read: Remembered['read'] = [];
  const analysis = invocationsOf(text, { ...options, source, onRead: (name) => read.push([name, env[name]]) });
  // A walk stops at a file that is not fetched yet, which looks like a missing or unreadable one.
  if ([...sourced.keys()].some((path) => options.isPending?.(path))) return analysis;
  size += analysis.invocations.length + 1;
  if (size > MAX_REMEMBERED) {
    remembered.clear();
    size = 0;
  } else remembered.set(key, [{ analysis, sourced, read }, ...earlier]);
  return analysis;
}
