import { Script } from 'node:vm';

/** Undefined if the work did not end in time. Nothing but V8's own watchdog can interrupt a regular expression. */
export function within<T>(timeout: number, work: () => T): T | undefined {
  // A context of its own would take 5 ms to make.
  Object.assign(globalThis, { harnessGuardWork: work });
  try {
    return new Script('harnessGuardWork()').runInThisContext({ timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}
