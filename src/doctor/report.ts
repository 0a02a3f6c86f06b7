import { groupBy } from '../base/group-by.ts';
import { counted, placeOf, printable } from '../base/text.ts';
import { paragraphs } from '../install/report.ts';
import type { Style } from '../report/style.ts';
import { checkoutLines } from './checkouts.ts';
import type { Diagnosis } from './diagnose.ts';
import type { Problem } from './problem.ts';
import type { Unread } from './unread.ts';

/** Of one kind. */
const MAX_SHOWN = 8;

const mark = (isHealthy: boolean, style: Style): string => (isHealthy ? style.green('✔') : style.red('✖'));

function problemLines({ id, severity, advice, path, line, message, fix }: Problem, style: Style): string[] {
  const place = path ? `${style.bold(printable(placeOf({ path, line })))}  ` : '';
  const label = severity === 'error' ? style.red(id) : style.yellow(`${id} (${advice ? 'advice' : 'warning'})`);
  return [`  ${place}${label}`, `  ${printable(message)}`, `  Fix: ${printable(fix)}`];
}

/** Each kind's problems together, and at most `limit` of them. */
function problemParagraphs(problems: readonly Problem[], limit: number, style: Style): string[][] {
  return [...groupBy(problems, ({ id }) => id)].flatMap(([id, all]) => [
    ...all.slice(0, limit).map((problem) => problemLines(problem, style)),
    all.length > limit ? [`  And ${all.length - limit} more of ${id}. --all lists them.`] : [],
  ]);
}

function unreadParagraph(unread: readonly Unread[], limit: number): string[] {
  if (unread.length === 0) return [];
  return [
    '  The guard cannot read these, so it does not protect what they hold:',
    ...unread.slice(0, limit).map((one) => printable(`    ${placeOf(one)}: ${one.reason}`)),
    ...(unread.length > limit ? [`    And ${unread.length - limit} more. --all lists them.`] : []),
  ];
}

/** @param showsAll Folds nothing away. */
export function describeDiagnosis(diagnosis: Diagnosis, style: Style, showsAll = false): string {
  const { live, manager, hooksPath, hooks, unread, checkouts } = diagnosis;
  const [problems, advice] = [
    diagnosis.problems.filter((one) => !one.advice),
    diagnosis.problems.filter((one) => one.advice),
  ];
  const limit = showsAll ? Infinity : MAX_SHOWN;
  const count = problems.length > 0 ? `, ${counted(problems.length, 'problem')}` : '';
  const routes = hooks.map(
    (hook) =>
      `  ${mark(hook.live, style)} ${hook.name.padEnd(16)}  ${style.dim(printable(hook.runs.join(' → ') || 'nothing'))}`,
  );
  const folded = `  ${counted(advice.length, 'piece', 'pieces')} of advice about skills and context files: add --all to read ${advice.length === 1 ? 'it' : 'them'}.`;
  return paragraphs(
    [`${mark(live, style)} harness-guard is ${live ? 'live' : 'not live'}${count}`],
    [printable(`  Git runs the hooks in ${hooksPath} (${manager}):`), ...routes],
    ...problemParagraphs(problems, limit, style),
    unreadParagraph(unread, limit),
    checkoutLines(checkouts),
    ...(showsAll ? problemParagraphs(advice, limit, style) : [advice.length > 0 ? [style.dim(folded)] : []]),
  );
}
