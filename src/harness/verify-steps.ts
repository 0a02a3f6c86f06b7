import type { Command } from '../shell/command.ts';
import { traceCommands } from '../shell/trace.ts';
import { derived } from '../snapshot/tree.ts';
import { readConfig } from './config/config.ts';

/** What each verify step runs in the end, by its name. */
export const readVerifyCommands = derived('verify-commands', (tree): [name: string, commands: Command[]][] =>
  readConfig(tree).config.verify.map(({ name, run, at }) => [
    name,
    traceCommands(tree, { text: run, at, cwd: '', errexit: true }),
  ]),
);
