import type { Location } from '../base/location.ts';

export interface Problem extends Partial<Location> {
  /** Such as "hook/not-wired". */
  id: string;
  /** An error means that the guard is not live. */
  severity: 'error' | 'warn';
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
