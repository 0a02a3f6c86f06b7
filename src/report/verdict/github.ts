import { BASELINE_PATH } from '../../base/guard-paths.ts';
import { printable } from '../../base/text.ts';
import { byReason } from '../../baseline/baseline.ts';
import type { Report } from '../findings/index.ts';
import type { Occasion } from './occasion.ts';
import { standingIn } from './terminal.ts';

// The runner also acts on "##[command]" anywhere in a line that is not a command of its own.
const data = (text: string): string => printable(text).replaceAll('%', '%25');
const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function annotation(kind: string, title: string, text: string, path?: string, line?: number): string {
  const place = [...(path ? [`file=${property(path)}`] : []), ...(line ? [`line=${line}`] : [])];
  return `::${kind} ${[...place, `title=${property(title)}`].join(',')}::${data(text)}`;
}

/** Workflow commands that annotate lines. Repository text appears only inside them, escaped. */
export function verdictForGithub(verdict: Report, { wayOut }: Occasion): string {
  const refused = verdict.verdict === 'refuse';
  const retirement = verdict.retired
    ? [annotation('warning', 'The guard is retired', verdict.retired, BASELINE_PATH)]
    : [];
  return [
    ...verdict.findings.map(({ severity, rule, message, fix, path, line }) =>
      annotation(severity === 'block' ? 'error' : 'warning', rule, `${message} Fix: ${fix}`, path, line),
    ),
    ...byReason(verdict.accepted).map(({ reason, losses }) =>
      annotation(
        'notice',
        'Accepted loss',
        `${reason} (${losses.map(({ protection }) => protection).join('; ')})`,
        BASELINE_PATH,
      ),
    ),
    ...retirement,
    `harness-guard ${refused ? 'refused this change' : 'passed'} (${standingIn(verdict)})`,
    ...(refused ? [`On purpose? ${wayOut}`] : []),
  ].join('\n');
}
