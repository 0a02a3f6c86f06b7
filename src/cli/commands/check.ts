import { GuardError } from '../../errors.ts';

export const help = 'Usage: harness-guard check';

export async function run(_args: string[]): Promise<number> {
  throw new GuardError('"check" is not built yet.');
}
