import { printable } from '../../base/text.ts';
import type { Report } from '../findings/index.ts';
import { concessionsOf } from './concessions.ts';
import { canBeAccepted, headlineOf } from './headline.ts';
import type { Occasion } from './occasion.ts';

// The runner also acts on "##[command]" anywhere in a line that is not a command of its own.
const data = (text: string): string => printable(text).replaceAll('%', '%25');
const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function annotation(kind: string, title: string, text: string, path?: string, line?: number): string {
  const place = [...(path ? [`file=${property(path)}`] : []), ...(line ? [`line=${line}`] : [])];
  return `::${kind} ${[...place, `title=${property(title)}`].join(',')}::${data(text)}`;
}

/** Workflow commands that annotate lines. Repository text appears only inside them, escaped. */
export function verdictForGithub(verdict: Report, occasion: Occasion): string {
  return [
    ...concessionsOf(verdict).map(({ title, text, path }) => annotation('warning', title, text, path)),
    ...verdict.findings.map(({ severity, rule, message, fix, path, line }) =>
      annotation(severity === 'block' ? 'error' : 'warning', rule, `${message} Fix: ${fix}`, path, line),
    ),
    headlineOf(verdict, occasion),
    ...(canBeAccepted(verdict) ? [`On purpose? ${occasion.wayOut}`] : []),
  ].join('\n');
}
