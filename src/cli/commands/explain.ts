import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard explain';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"explain" is not built yet.');
}
