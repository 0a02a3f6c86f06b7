import { stripVTControlCharacters } from 'node:util';
import { CONFIG_PATH } from '../base/guard-paths.ts';
import { masked } from '../base/mask.ts';
import { firstFew, printable, printableLines, shellWord } from '../base/text.ts';
import { terminalSpinner } from '../report/spinner.ts';
import { type Style, styleFor } from '../report/style.ts';
import type { Omission } from './checkout/ignored.ts';
import type { CommitResult, Obstacle } from './gate.ts';
import type { Progress } from './schedule.ts';
import { isFailure, type StepResult } from './step.ts';

const MAX_OUTPUT_LINES = 200;

const NOT_RUN: Partial<Record<StepResult['outcome'], string>> = {
  remembered: 'passed on this content before',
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
export function verifyProgress(): Progress {
  const style = styleFor(process.stderr);
  const spinner = terminalSpinner(2);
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
      const lines = masked(stripVTControlCharacters(output))
        .trimEnd()
        .split(/\r\n?|\n/);
      const cut = lines.length > MAX_OUTPUT_LINES ? ['…'] : [];
      const heading = style.bold(`${printable(name)} ${outcome}: ${printable(run.trim())}`);
      return [heading, ...cut, printableLines(lines.slice(-MAX_OUTPUT_LINES).join('\n'))].join('\n').trimEnd();
    });
}

const MAX_NAMED = 8;

const listed = (names: readonly string[]): string => printable(firstFew(names, MAX_NAMED));

function omissionLine(omission: Omission): string {
  const path = printable(omission.path);
  switch (omission.because) {
    case 'built from':
      return `${path}, which was built after ${printable(omission.source)} came to differ. Let a step build it, and name that step in "needs"`;
    case 'cache':
      return `${path}, a cache of which the checkout has its own`;
    case 'too large':
      return `${path}, which is too large to copy`;
    case 'another work tree':
      return `${path}, which holds another work tree`;
    case 'leads outside':
      return `${path}, a link to a folder that cannot be copied`;
  }
}

/** Why a step may pass in the working tree and fail on the commit. */
function checkoutLines({ folder, edited, untracked, omissions }: NonNullable<CommitResult['checkout']>): string[] {
  const leftOut = [
    ...(untracked.length > 0 ? [`files that are not committed: ${listed(untracked)}`] : []),
    ...(edited.length > 0 ? [`your versions of ${listed(edited)}`] : []),
    ...omissions.map(omissionLine),
  ];
  return [
    `  It ran in ${printable(folder)}${leftOut.length > 0 ? ', without this of your working tree:' : ''}`,
    ...leftOut.map((line) => `    - ${line}`),
  ];
}

function obstacleLines(obstacle: Obstacle): string[] {
  const [cause, alternative] =
    obstacle.is === 'container'
      ? [`${listed(obstacle.steps)} runs in a container, which sees your working tree`, '']
      : [
          `${printable(obstacle.file)} makes Python import your working tree`,
          process.platform === 'win32' ? '' : ' Or install the project in a virtual environment.',
        ];
  return [
    `  ${cause}, and these files differ from the commit: ${listed(obstacle.differing)}`,
    `  Fix: check out that commit, commit those files or set them aside (git stash --include-untracked), and try again.${alternative}`,
  ];
}

const namesOf = (results: readonly StepResult[]): string[] => results.map(({ name }) => name);

/** The push that the gate ran for. */
export interface Pushing {
  ref: string;
  commit: string;
  /** The command that runs this guard. */
  self: string;
}

export function describeCommit({ results, checkout, obstacle }: CommitResult, style: Style, pushing?: Pushing): string {
  const refusal = `${style.red('✖')} harness-guard ${pushing ? `refused the push of ${printable(pushing.ref)}` : 'verify did not pass'}`;
  const skipping = (names: string[]): string[] =>
    pushing
      ? [
          `  A person can skip it once, and keep the ratchet:  HARNESS_GUARD_SKIP=${shellWord(printable(names.join(',')))} git push`,
        ]
      : [];
  if (obstacle) {
    return [
      `${refusal}: the commit cannot be verified from here`,
      ...obstacleLines(obstacle),
      ...skipping(obstacle.steps),
    ].join('\n');
  }
  const failed = results.filter((result) => isFailure(result) && result.outcome !== 'blocked');
  if (failed.length === 0) {
    const skipped = namesOf(results.filter(({ outcome }) => outcome === 'skipped'));
    return `${style.green('✔')} harness-guard verify passed${skipped.length > 0 ? `, with ${listed(skipped)} SKIPPED` : ''}`;
  }
  if (failed.some(({ outcome }) => outcome === 'interrupted'))
    return `${style.red('✖')} harness-guard verify was interrupted`;
  const slow = failed.some(({ outcome }) => outcome === 'timed out')
    ? `, or raise its "timeout" in ${CONFIG_PATH}`
    : '';
  const retry = pushing
    ? `, and commit. Run it again with:  ${pushing.self} verify ${pushing.commit.slice(0, 12)}`
    : '.';
  return [
    '',
    ...failedOutputs(results, style).flatMap((text) => [text, '']),
    `${refusal}: ${listed(namesOf(failed))} failed`,
    ...(checkout ? checkoutLines(checkout) : []),
    `  Fix: make it pass${slow}${retry}`,
    ...skipping(namesOf(failed)),
  ].join('\n');
}

export const describeVerify = (results: StepResult[], style: Style): string => describeCommit({ results }, style);
