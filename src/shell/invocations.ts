import type { ShellAnalysis, ShellOptions } from './invocation.ts';

/** Every simple command that a script would run, and whether its failure gets out. Never throws. */
export function invocationsOf(_text: string, _options: ShellOptions = {}): ShellAnalysis {
  return { invocations: [], parsed: false, exitCodes: [] };
}
