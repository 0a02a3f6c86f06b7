import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard score';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"score" is not built yet.');
}
