import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard add';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"add" is not built yet.');
}
