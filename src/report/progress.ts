import { terminalSpinner } from './spinner.ts';

export interface Progress {
  update(done: number, total: number): void;
  stop(): void;
}

/** Without a terminal, long work stays quiet this long between lines. */
const LINE_EVERY_MS = 10_000;

/** On stderr, so that the report can be piped: a spinner on a terminal, a line now and then elsewhere. */
export function startProgress(describe: (done: number, total: number) => string): Progress {
  const spinner = terminalSpinner()?.start('Reading');
  let lastLine = Date.now();
  return {
    update(done, total) {
      const text = describe(done, total);
      if (spinner) spinner.text = text;
      else if (Date.now() - lastLine > LINE_EVERY_MS) {
        lastLine = Date.now();
        console.error(text);
      }
    },
    stop: () => spinner?.stop(),
  };
}
