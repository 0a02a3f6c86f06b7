import { clipped, counted, placeOf, printable } from '../../base/text.ts';
import { byReason } from '../../baseline/baseline.ts';
import type { Finding, Report } from '../findings/index.ts';
import type { Style } from '../style.ts';
import type { Occasion } from './occasion.ts';

const MAX_FINDINGS = 20;

export const standingIn = ({ level, score }: Report): string => `L${level.current}, ${score.earned}/${score.max}`;

/** Advice names the command as "harness-guard"; a terminal gets the spelling that runs there. */
const runnable = (advice: string, self: string): string =>
  advice.replace(/"harness-guard ([^"]*)"/g, (_all, rest) => `"${self} ${rest}"`);

function findingLines(finding: Finding, self: string, style: Style): string[] {
  const { rule, severity, line, message, fix, excerpt } = finding;
  const label = severity === 'block' ? style.red(rule) : style.yellow(`${rule} (warning)`);
  return [
    `  ${style.bold(printable(placeOf(finding)))}  ${label}`,
    `  ${printable(message)}`,
    ...(excerpt ? [style.dim(`  > ${line} | ${printable(clipped(excerpt, 160))}`)] : []),
    `  Fix: ${printable(runnable(fix, self))}`,
  ];
}

function wayOutLines({ losses }: Report, { wayOut, afterwards, forAgent }: Occasion): string[] {
  if (!losses.some(({ severity, falls }) => severity === 'block' && falls.length > 0)) return [];
  if (forAgent)
    return ['  On purpose?  Ask a person: only they may lower the baseline. Do not work around this check.'];
  return [`  On purpose?  ${printable(wayOut)}`, ...(afterwards ? [`               ${afterwards}`] : [])];
}

function passLine(verdict: Report, style: Style): string {
  const reasons = byReason(verdict.accepted).map(({ reason }) => reason);
  const notes = [
    ...(verdict.retired ? [`retired: ${verdict.retired}`] : []),
    ...(reasons.length > 0 ? [`accepted: ${reasons.join('; ')}`] : []),
    ...(verdict.findings.length > 0 ? [counted(verdict.findings.length, 'warning')] : []),
  ];
  return [`${style.green('✔')} harness-guard passed (${standingIn(verdict)})`, ...notes.map(printable)].join(', ');
}

export function verdictForTerminal(verdict: Report, occasion: Occasion, style: Style): string {
  const { findings, gains } = verdict;
  const refused = verdict.verdict === 'refuse';
  const hidden = findings.length - MAX_FINDINGS;
  const paragraphs = [
    [
      refused
        ? `${style.red('✖')} harness-guard refused ${printable(occasion.subject)} (${standingIn(verdict)})`
        : passLine(verdict, style),
    ],
    ...findings.slice(0, MAX_FINDINGS).map((finding) => findingLines(finding, occasion.self, style)),
    hidden > 0 ? [`  And ${counted(hidden, 'more finding')}; "check --json" lists them all.`] : [],
    refused ? wayOutLines(verdict, occasion) : [],
  ];
  const report = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
  if (refused || gains.length === 0) return report;
  return `${report}\n${findings.length > 0 ? '\n' : ''}  The harness improved. Lock it in:  ${occasion.self} baseline update`;
}
