import { type ParseArgsConfig, parseArgs } from 'node:util';
import { GuardError, messageOf } from '../base/errors.ts';
import { unknownName } from '../formats/validate.ts';
import type { Change } from '../git/changes.ts';

/** What each file of commands/ exports. */
export interface CliCommand {
  /** The text of `--help`. */
  help: string;
  /**
   * Resolves to the exit status: 0 passes, 1 refuses. A GuardError exits 2.
   * @param staged The staged changes, if the commit hook's short cut has asked git for them.
   */
  run(args: string[], staged?: Change[]): Promise<number>;
}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

export class UsageError extends GuardError {}

export function parseOptions<const T extends Options>(args: string[], options: T, maxPositionals = 0): Parsed<T> {
  let parsed: Parsed<T>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    const unknown = /^Unknown option '(.*?)'/.exec(messageOf(error))?.[1];
    const known = Object.keys(options).map((name) => `--${name}`);
    throw new UsageError(unknown ? unknownName('option', unknown, known) : messageOf(error));
  }
  const extra = parsed.positionals[maxPositionals];
  if (extra !== undefined) throw new UsageError(`unexpected argument "${extra}"`);
  return parsed;
}
