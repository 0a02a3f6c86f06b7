import { placeOf } from '../../base/text.ts';
import type { Report } from '../findings/index.ts';
import { markdownTable, markdownText } from '../markdown.ts';
import { canBeAccepted, headlineOf } from './headline.ts';
import type { Occasion } from './occasion.ts';

export function verdictAsMarkdown(verdict: Report, occasion: Occasion): string {
  const { findings, accepted, gains, retired } = verdict;
  const section = (title: string, header: string[], rows: unknown[][]): string[] =>
    rows.length > 0 ? [`### ${title}`, markdownTable(header, rows)] : [];
  return [
    `## ${headlineOf(verdict, occasion)}`,
    ...(retired ? [`**The guard is retired:** ${markdownText(retired)}`] : []),
    ...section(
      'Accepted losses, for review',
      ['Protection', 'Before', 'After', 'Reason'],
      accepted.map(({ protection, from, to, reason }) => [protection, from, to, reason]),
    ),
    ...section(
      'Findings',
      ['Severity', 'Where', 'Rule', 'What is wrong', 'Fix'],
      findings.map((one) => [one.severity, placeOf(one), one.rule, one.message, one.fix]),
    ),
    ...(canBeAccepted(verdict) ? ['On purpose? Run this, and commit the baseline:', `    ${occasion.wayOut}`] : []),
    ...section(
      'Improvements not in the baseline yet',
      ['Protection', 'Baseline', 'Now'],
      gains.map(({ protection, from, to }) => [protection, from, to]),
    ),
  ].join('\n\n');
}
