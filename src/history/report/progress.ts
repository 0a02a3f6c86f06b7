import { terminalSpinner } from '../../report/spinner.ts';

export interface WalkProgress {
  update(done: number, total: number): void;
  stop(): void;
}

/** Without a terminal, a walk stays quiet this long between lines. */
const LINE_EVERY_MS = 10_000;

/** On stderr, so that the report can be piped: a spinner on a terminal, a line now and then elsewhere. */
export async function walkProgress(): Promise<WalkProgress> {
  const spinner = (await terminalSpinner())?.start('Reading the history');
  let lastLine = Date.now();
  return {
    update(done, total) {
      const text = `Judged ${done} of ${total} commits`;
      if (spinner) spinner.text = text;
      else if (Date.now() - lastLine > LINE_EVERY_MS) {
        lastLine = Date.now();
        console.error(text);
      }
    },
    stop: () => spinner?.stop(),
  };
}
