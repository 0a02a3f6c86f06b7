import { clipped, counted, placeOf, printable } from '../../base/text.ts';
import { byReason } from '../../baseline/accepted.ts';
import type { Finding, Report } from '../findings/index.ts';
import type { Style } from '../style.ts';
import { concessionsOf } from './concessions.ts';
import { canBeAccepted, givesSomethingUp, headlineOf, raisesLevel } from './headline.ts';
import { type Occasion, overruling } from './occasion.ts';

const MAX_FINDINGS = 20;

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

function wayOutLines(verdict: Report, { wayOut, afterwards, isForAgent }: Occasion): string[] {
  if (!canBeAccepted(verdict)) return [];
  if (isForAgent?.())
    return ['  On purpose?  Ask a person: only they may lower the baseline. Do not work around this check.'];
  return [
    `  On purpose?  ${printable(wayOut)}`,
    `  Not a loss?  ${printable(overruling(wayOut))}`,
    ...(afterwards ? [`               ${afterwards}`] : []),
  ];
}

/** The author has just written the reasons, so one line will do. A reviewer gets each with what it gives up. */
function openingLines(verdict: Report, occasion: Occasion, style: Style): string[] {
  const refused = verdict.verdict === 'refuse';
  const sign = refused ? style.red('✖') : givesSomethingUp(verdict) ? style.yellow('⚠') : style.green('✔');
  const warnings = !refused && verdict.findings.length > 0 ? `, ${counted(verdict.findings.length, 'warning')}` : '';
  const headline = `${sign} ${printable(headlineOf(verdict, occasion))}${warnings}`;
  if (refused || occasion.forReviewer)
    return [headline, ...concessionsOf(verdict).map(({ title, text }) => `  ${title}: ${printable(text)}`)];
  const reasons =
    verdict.retired ??
    byReason(verdict.accepted)
      .map(({ reason }) => reason)
      .join('; ');
  return [reasons ? `${headline}: ${printable(reasons)}` : headline];
}

export function verdictForTerminal(verdict: Report, occasion: Occasion, style: Style): string {
  const { findings } = verdict;
  const refused = verdict.verdict === 'refuse';
  const hidden = findings.length - MAX_FINDINGS;
  const paragraphs = [
    openingLines(verdict, occasion, style),
    ...findings.slice(0, MAX_FINDINGS).map((finding) => findingLines(finding, occasion.self, style)),
    hidden > 0 ? [`  And ${counted(hidden, 'more finding')}; "check --json" lists them all.`] : [],
    refused ? wayOutLines(verdict, occasion) : [],
  ];
  const report = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
  if (refused || !raisesLevel(verdict)) return report;
  return `${report}\n${findings.length > 0 ? '\n' : ''}  The level rose to L${verdict.level.current}. Lock it in:  ${occasion.self} baseline update`;
}
