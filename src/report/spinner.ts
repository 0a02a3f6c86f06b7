import ora, { type Ora } from 'ora';

/** A spinner on stderr, if that is a terminal. */
export function terminalSpinner(indent = 0): Ora | undefined {
  return process.stderr.isTTY && process.stderr.columns ? ora({ discardStdin: false, indent }) : undefined;
}
