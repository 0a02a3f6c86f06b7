import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { isRealReason } from '../baseline/update/reason.ts';
import { UsageError } from './command.ts';

/** Ctrl-C and Ctrl-D give no text. */
async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: question });
  terminal.prompt();
  const { value = '' } = await terminal[Symbol.asyncIterator]().next();
  terminal.close();
  return value;
}

/** The given reason if it is one. Otherwise a person at a terminal is asked. */
export async function realReason(given = ''): Promise<string> {
  const reason = !isRealReason(given) && isatty(0) ? await ask('Your reason, for the reviewer: ') : given;
  if (isRealReason(reason)) return reason.trim();
  const what = reason.trim() === '' ? 'a reason is needed' : `"${reason}" is no reason`;
  throw new UsageError(what, 'Tell the reviewer why, as in --reason "The sandbox blocks the network now".');
}
