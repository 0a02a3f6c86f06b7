import { counted, placeOf, printable } from '../base/text.ts';
import { paragraphs } from '../install/report.ts';
import type { Style } from '../report/style.ts';
import { checkoutLines } from './checkouts.ts';
import type { Diagnosis } from './diagnose.ts';
import type { Problem } from './problem.ts';

/** Of one kind; --json has them all. */
const MAX_SHOWN = 8;

const mark = (isWell: boolean, style: Style): string => (isWell ? style.green('✔') : style.red('✖'));

function problemLines({ id, severity, path, line, message, fix }: Problem, style: Style): string[] {
  const place = path ? `${style.bold(printable(placeOf({ path, line })))}  ` : '';
  const label = severity === 'error' ? style.red(id) : style.yellow(`${id} (warning)`);
  return [`  ${place}${label}`, `  ${printable(message)}`, `  Fix: ${printable(fix)}`];
}

export function describeDiagnosis(
  { live, manager, hooksPath, hooks, problems, checkouts }: Diagnosis,
  style: Style,
): string {
  const count = problems.length > 0 ? `, ${counted(problems.length, 'problem')}` : '';
  const headline = `${mark(live, style)} harness-guard is ${live ? 'live' : 'not live'}${count}`;
  const routes = hooks.map(
    (hook) =>
      `  ${mark(hook.live, style)} ${hook.name.padEnd(16)}  ${style.dim(printable(hook.runs.join(' → ') || 'nothing'))}`,
  );
  const kinds = [...new Set(problems.map(({ id }) => id))].flatMap((id) => {
    const all = problems.filter((problem) => problem.id === id);
    const more = all.length > MAX_SHOWN ? [[`  And ${all.length - MAX_SHOWN} more of ${id}. --json lists them.`]] : [];
    return [...all.slice(0, MAX_SHOWN).map((problem) => problemLines(problem, style)), ...more];
  });
  return paragraphs(
    [headline],
    [printable(`  Git runs the hooks in ${hooksPath} (${manager}):`), ...routes],
    checkoutLines(checkouts),
    ...kinds,
  );
}
