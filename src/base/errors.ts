/** Bad usage, or a guard that could not run: shown without a stack trace, and exits 2. */
export class GuardError extends Error {
  constructor(
    message: string,
    readonly fix?: string,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
