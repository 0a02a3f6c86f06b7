import { stripVTControlCharacters } from 'node:util';
import { printable, printableLines, shellWord } from '../base/text.ts';
import { terminalSpinner } from '../report/spinner.ts';
import { type Style, styleFor } from '../report/style.ts';
import type { Progress } from './schedule.ts';
import { isFailure, type StepResult } from './step.ts';

const MAX_OUTPUT_LINES = 200;

const NOT_RUN: Partial<Record<StepResult['outcome'], string>> = {
  remembered: 'passed on this tree before',
  unaffected: 'not run: none of its paths changed',
  skipped: 'SKIPPED by HARNESS_GUARD_SKIP',
  blocked: 'not run: a step that it needs failed',
};

function stepLine(result: StepResult, style: Style): string {
  const { name, outcome, seconds } = result;
  const mark = isFailure(result) ? style.red('✖') : outcome === 'skipped' ? style.yellow('!') : style.green('✔');
  return `  ${mark} ${printable(name)} ${style.dim(NOT_RUN[outcome] ?? `${outcome} (${seconds.toFixed(1)} s)`)}`;
}

/** A spinner on a terminal, plain lines elsewhere. Both go to stderr, as all that a git hook prints does. */
export async function verifyProgress(): Promise<Progress> {
  const style = styleFor(process.stderr);
  const spinner = await terminalSpinner(2);
  const running = new Set<string>();
  function print(line?: string): void {
    // ora leaves the cursor at its indent.
    if (spinner?.stop()) process.stderr.cursorTo(0);
    if (line) console.error(line);
    if (running.size > 0) spinner?.start(printable([...running].join(', ')));
  }
  return {
    note: (text) => print(`  ${printable(text)}`),
    started(name) {
      running.add(name);
      print(spinner ? undefined : `  … ${printable(name)}`);
    },
    finished(result) {
      running.delete(result.name);
      print(stepLine(result, style));
    },
  };
}

/** Each failed step's command and the end of its output. */
export function failedOutputs(results: readonly StepResult[], style: Style): string[] {
  return results
    .filter(({ outcome }) => outcome === 'failed' || outcome === 'timed out')
    .map(({ name, run, outcome, output }) => {
      const lines = stripVTControlCharacters(output)
        .trimEnd()
        .split(/\r\n?|\n/);
      const cut = lines.length > MAX_OUTPUT_LINES ? ['…'] : [];
      const heading = style.bold(`${printable(name)} ${outcome}: ${printable(run.trim())}`);
      return [heading, ...cut, printableLines(lines.slice(-MAX_OUTPUT_LINES).join('\n'))].join('\n').trimEnd();
    });
}

/** @param pushing What was being pushed, if the gate ran for a push. */
export function describeVerify(
  results: readonly StepResult[],
  style: Style,
  pushing?: { ref: string; self: string },
): string {
  const names = (some: readonly StepResult[]): string[] => some.map(({ name }) => printable(name));
  const failed = results.filter((result) => isFailure(result) && result.outcome !== 'blocked');
  if (failed.length === 0) {
    const skipped = names(results.filter(({ outcome }) => outcome === 'skipped'));
    return `${style.green('✔')} harness-guard verify passed${skipped.length > 0 ? `, with ${skipped.join(', ')} SKIPPED` : ''}`;
  }
  if (failed.some(({ outcome }) => outcome === 'interrupted'))
    return `${style.red('✖')} harness-guard verify was interrupted`;
  const headline = pushing ? `refused the push of ${printable(pushing.ref)}` : 'verify did not pass';
  const slow = failed.some(({ outcome }) => outcome === 'timed out')
    ? ', or raise its "timeout" in .harness-guard/config.yml'
    : '';
  const advice = pushing
    ? [
        `  Fix: make it pass${slow}, and commit. Try it with:  ${pushing.self} verify`,
        `  A person can skip it once, and keep the ratchet:  HARNESS_GUARD_SKIP=${shellWord(names(failed).join(','))} git push`,
      ]
    : [`  Fix: make it pass${slow}.`];
  const verdict = [`${style.red('✖')} harness-guard ${headline}: ${names(failed).join(', ')} failed`, ...advice];
  return ['', ...failedOutputs(results, style).flatMap((text) => [text, '']), ...verdict].join('\n');
}
