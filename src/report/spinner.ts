import type { Ora } from 'ora';

/** A spinner on stderr, if that is a terminal. ora is slow to load, so it is loaded only then. */
export async function terminalSpinner(indent = 0): Promise<Ora | undefined> {
  if (!process.stderr.isTTY || !process.stderr.columns) return undefined;
  return (await import('ora')).default({ discardStdin: false, indent });
}
