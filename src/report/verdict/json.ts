import { jsonText } from '../../base/text.ts';
import type { Report } from '../findings/index.ts';
import type { CheckResult } from '../public-types.ts';

/** The documented fields, spelt out so that a change inside the ratchet cannot reach programs that read them. */
export function verdictAsJson({ verdict, level, findings, accepted, gains, retired, outcomes }: Report): string {
  const report: CheckResult = {
    verdict,
    level: { baseline: level.baseline, current: level.current },
    retired,
    accepted: accepted.map(({ protection, from, to, reason, until, heldBy }) => ({
      protection,
      from,
      to,
      reason,
      until,
      heldBy,
    })),
    findings: findings.map(({ rule, severity, path, line, message, fix }) => ({
      rule,
      severity,
      path,
      line,
      message,
      fix,
    })),
    gains: gains.map(({ protection, from, to }) => ({ protection, from, to })),
    outcomes,
  };
  return jsonText(report);
}
