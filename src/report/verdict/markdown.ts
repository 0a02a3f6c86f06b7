import { placeOf } from '../../base/text.ts';
import { decisionText } from '../baseline.ts';
import type { Report } from '../findings/index.ts';
import { markdownTable, markdownText } from '../markdown.ts';
import { canBeAccepted, headlineOf } from './headline.ts';
import { type Occasion, overruling } from './occasion.ts';

export function verdictAsMarkdown(verdict: Report, occasion: Occasion): string {
  const { findings, accepted, temporary = [], gains, retired, suppressions = [] } = verdict;
  const section = (title: string, header: string[], rows: unknown[][]): string[] =>
    rows.length > 0 ? [`### ${title}`, markdownTable(header, rows)] : [];
  const wayOut = [
    'On purpose? Run this, and commit what it stages:',
    `    ${occasion.wayOut}`,
    'Not a loss at all? Then this:',
    `    ${overruling(occasion.wayOut)}`,
  ];
  return [
    `## ${headlineOf(verdict, occasion)}`,
    ...(retired ? [`**The guard is retired:** ${markdownText(retired)}`] : []),
    ...section(
      'Accepted losses, for review',
      ['Protection', 'Before', 'After', 'Reason'],
      accepted.map((entry) => [entry.protection, entry.from, entry.heldBy ? 'held' : entry.to, decisionText(entry)]),
    ),
    ...section(
      'Findings',
      ['Severity', 'Where', 'Rule', 'What is wrong', 'Fix'],
      findings.map((one) => [one.severity, placeOf(one), one.rule, one.message, one.fix]),
    ),
    ...(canBeAccepted(verdict) ? wayOut : []),
    ...section(
      'Temporary losses',
      ['Protection', 'Until', 'Reason'],
      temporary.map(({ protection, until, reason }) => [protection, until, reason]),
    ),
    ...section(
      'Lines excused from a tool',
      ['Tool', 'Added', 'Removed'],
      suppressions.map(({ tool, added, removed }) => [tool, added, removed]),
    ),
    ...section(
      'Improvements',
      ['Protection', 'Baseline', 'Now'],
      gains.map(({ protection, from, to }) => [protection, from, to]),
    ),
  ].join('\n\n');
}
