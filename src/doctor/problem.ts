import type { Location } from '../base/location.ts';

export interface Problem extends Partial<Location> {
  /** Such as "hook/not-wired". */
  id: string;
  /** An error means that the guard is not live. */
  severity: 'error' | 'warn';
  /** It is about how guidance is written, and no protection depends on it. */
  advice?: true;
  message: string;
  fix: string;
}

const withSeverity =
  (severity: Problem['severity']) =>
  (id: string, message: string, fix: string, at?: Location): Problem => ({
    id,
    severity,
    path: at?.path,
    line: at?.line,
    message,
    fix,
  });

export const error = withSeverity('error');
export const warning = withSeverity('warn');

export const advice = (...args: Parameters<typeof warning>): Problem => ({ ...warning(...args), advice: true });

/** Among warnings, a protection that does not work comes first. */
const FIRST = /^(hook|agent-hook|gate|agent|manager|tests|context)\/|standing-loss|overdue-loss|broken/;

const rankOf = ({ severity, id, advice }: Problem): number =>
  severity === 'error' ? 0 : advice ? 3 : FIRST.test(id) ? 1 : 2;

export const worstFirst = (problems: readonly Problem[]): Problem[] =>
  problems.toSorted((a, b) => rankOf(a) - rankOf(b));
